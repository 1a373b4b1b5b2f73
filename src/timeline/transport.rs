//! The clock that a timeline, or every lane of a race, follows.

use super::END;
use crate::link::Moment;

/// How long a run takes at the middle speed.
const DEFAULT_SECONDS: f64 = 10.0;

/// The steps a second that stand for "as fast as possible".
const FASTEST: u32 = 1_000_000_000;

/// Which step should be on show, and how fast that moves.
#[derive(Clone, Debug)]
pub struct Transport {
    /// The step to show; [`END`] for the finished maze.
    pub target: u64,
    /// Whether the target moves on by itself.
    pub playing: bool,
    /// 0 is one step a second, 50 makes the run last ten seconds, and 100 is as fast as possible.
    pub speed: u8,
    /// Steps a second, whatever the length of the run. It takes the place of `speed`.
    pub fixed_rate: Option<u32>,
    /// The fraction of a step that is carried over to the next tick.
    owed: f64,
}

impl Default for Transport {
    fn default() -> Self {
        Self { target: 0, playing: true, speed: 50, fixed_rate: None, owed: 0.0 }
    }
}

impl Transport {
    /// Jumps to a moment, and plays or pauses as that moment requires.
    pub fn go(&mut self, moment: Moment) {
        (self.target, self.playing) = match moment {
            Moment::Playing => (0, true),
            Moment::Step(step) => (step, false),
            Moment::End => (END, false),
        };
        self.owed = 0.0;
    }

    /// The moment at which a link to the current state should open.
    pub fn moment(&self) -> Moment {
        match self.target {
            _ if self.playing => Moment::Playing,
            END => Moment::End,
            step => Moment::Step(step),
        }
    }

    /// Steps a second for a run of this length; `None` for as fast as possible.
    pub fn rate(&self, length: u64) -> Option<f64> {
        if let Some(rate) = self.fixed_rate {
            return (rate < FASTEST).then_some(rate.into());
        }
        let (middle, speed) = ((length as f64 / DEFAULT_SECONDS).max(1.0), f64::from(self.speed) / 50.0);
        let raised = |base: f64, power: f64| libm::exp(libm::log(base) * power);
        (self.speed < 100).then(|| raised(middle, speed.min(1.0)) * raised(50.0, (speed - 1.0).max(0.0)))
    }

    /// The rate that a link should name, if one has been chosen.
    pub fn chosen_rate(&self, length: u64) -> Option<u32> {
        let is_chosen = self.fixed_rate.is_some() || self.speed != Self::default().speed;
        is_chosen.then(|| self.rate(length).map_or(FASTEST, |rate| rate.round() as u32))
    }

    /// The `speed` that is nearest to the rate.
    pub fn nearest_speed(&self, length: u64) -> u8 {
        let Some(wanted) = self.fixed_rate else { return self.speed };
        let is_enough = |&speed: &u8| {
            Self { speed, ..Self::default() }.rate(length).is_none_or(|rate| rate.round() >= wanted.into())
        };
        (0..=100).find(is_enough).unwrap_or(100)
    }

    /// How much of the wait for the next step has passed, from 0 to 1.
    pub fn share_of_step(&self) -> f64 {
        self.owed
    }

    /// Lets `seconds` pass while step `shown` is on show. If the display lags, the target does not run away from it.
    pub fn tick(&mut self, seconds: f64, shown: u64, length: u64) {
        if self.playing {
            self.target = self.rate(length).map_or(END, |rate| {
                self.owed += rate * seconds;
                let steps = self.owed.floor();
                self.owed -= steps;
                shown.min(self.target).saturating_add(steps as u64)
            });
        }
    }
}

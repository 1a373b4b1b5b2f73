//! The clock that a timeline, or every lane of a race, follows.

use super::END;
use crate::recipe::Moment;

/// How long a run takes at the middle speed.
const DEFAULT_SECONDS: f64 = 10.0;

/// Which step should be on show, and how fast that moves.
#[derive(Clone, Debug)]
pub struct Transport {
    /// The step to show; [`END`] for the finished maze.
    pub target: u64,
    /// Whether the target moves on by itself.
    pub playing: bool,
    /// 0 is one step a second, 50 makes the run last ten seconds, and 100 is as fast as possible.
    pub speed: u8,
    /// The part of a step that time has paid for.
    owed: f64,
}

impl Default for Transport {
    fn default() -> Self {
        Self { target: 0, playing: true, speed: 50, owed: 0.0 }
    }
}

impl Transport {
    /// Goes to a moment.
    pub fn go(&mut self, moment: Moment) {
        (self.target, self.playing) = match moment {
            Moment::Playing => (0, true),
            Moment::Step(step) => (step, false),
            Moment::End => (END, false),
        };
        self.owed = 0.0;
    }

    /// The moment that a link to this should open at.
    pub fn moment(&self) -> Moment {
        match self.target {
            _ if self.playing => Moment::Playing,
            END => Moment::End,
            step => Moment::Step(step),
        }
    }

    /// Steps a second for a run of this length; `None` for as fast as possible.
    pub fn rate(&self, length: u64) -> Option<f64> {
        let (middle, speed) = ((length as f64 / DEFAULT_SECONDS).max(1.0), f64::from(self.speed) / 50.0);
        let raised = |base: f64, power: f64| libm::exp(libm::log(base) * power);
        (self.speed < 100).then(|| raised(middle, speed.min(1.0)) * raised(50.0, (speed - 1.0).max(0.0)))
    }

    /// Lets `seconds` pass while step `shown` is on show. The clock waits for a picture that lags.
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

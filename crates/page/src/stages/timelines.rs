//! One or more timelines on one clock.

use mazewright::link::Moment;
use mazewright::recipe::LONG_RUN;
use mazewright::task::Budget;
use mazewright::timeline::{Stepper, Timeline};

use super::FrameContext;
use super::narration::READABLE;
use crate::state::playback::Clock;

/// The memory budget for the checkpoints of all lanes together.
pub const CHECKPOINT_BYTES: usize = 32 << 20;

pub struct Timelines<F> {
    pub lanes: Vec<Timeline<F>>,
    /// The target that every lane last reached.
    reached: Option<u64>,
}

impl<F: Stepper> Timelines<F> {
    pub fn new(lanes: Vec<Timeline<F>>) -> Self {
        Self { lanes, reached: None }
    }

    pub fn clock(&self) -> Clock {
        let most = |measure: fn(&Timeline<F>) -> u64| self.lanes.iter().map(measure).max().unwrap_or(0);
        Clock {
            shown: most(|lane| lane.shown().position()),
            length: most(Timeline::length),
            exact: self.lanes.iter().all(|lane| lane.end().is_some()),
            ended: self.at_end(),
        }
    }

    pub fn at_end(&self) -> bool {
        self.lanes.iter().all(Timeline::at_end)
    }

    /// Moves every lane toward the transport's target step, and returns whether they have all reached it.
    pub fn follow(&mut self, frame: &mut FrameContext) -> bool {
        let (transport, clock) = (&mut frame.playback.transport, self.clock());
        if let Some(mut at) = self.reached.filter(|&at| transport.playing && at == transport.target) {
            // Lanes move a slice at a time, so that they are level whenever the budget runs out.
            transport.tick(frame.seconds, at, clock.length);
            let is_quick = transport.rate(clock.length).is_none_or(|rate| rate > READABLE);
            let stride = self.lanes.iter().map(|lane| lane.shown().stride()).min().unwrap_or(1);
            while at < transport.target && !self.at_end() {
                at = transport.target.min(at + stride);
                self.seek(at, &|| true);
                if !(frame.budget)() {
                    break;
                }
            }
            // At speed, finish a two-step move: showing half of it would only flicker.
            if is_quick && self.lanes[0].shown().is_midway() {
                at += 1;
                self.seek(at, &|| true);
            }
            (transport.target, self.reached) = (at, Some(at));
        } else if self.reached != Some(transport.target) {
            self.reached = self.seek(transport.target, frame.budget).then_some(transport.target);
        }
        if self.reached.is_some() && self.at_end() && !frame.playback.carried {
            transport.go(Moment::End);
            self.reached = Some(transport.target);
        }
        self.reached.is_some()
    }

    fn seek(&mut self, target: u64, budget: Budget) -> bool {
        let mut there = true;
        self.lanes.iter_mut().for_each(|lane| there &= lane.seek(target, budget));
        there
    }

    /// Uses the rest of the budget to run ahead and find each run's length. Returns whether work remains.
    /// Skips a run that is expected to take minutes.
    pub fn look_ahead(&mut self, budget: Budget) -> bool {
        let lane = self.lanes.iter_mut().find(|lane| lane.end().is_none() && lane.length() < LONG_RUN);
        lane.map(|lane| budget() && lane.look_ahead(budget)).is_some()
    }
}

//! Play, pause and seek, in bounded memory.
//!
//! One copy of the run, `ahead`, goes in front of the step on show. It finds the run's length and leaves checkpoints, which
//! are just clones. A seek starts from the nearest earlier checkpoint, or from the beginning if there is none.

mod curve;
mod transport;
mod watchable;

pub use curve::{Curve, last_change_of_lead};
pub use transport::Transport;
pub use watchable::Watchable;

use crate::recipe::Run;
use crate::solve::Attempt;
use crate::task::{Budget, SLICE};

/// A step number past the end of any run.
pub const END: u64 = u64::MAX;

/// A deterministic process that advances step by step.
pub trait Stepper: Clone {
    /// Steps taken so far.
    fn position(&self) -> u64;
    /// Takes up to `steps` steps, and returns how many there were.
    fn advance(&mut self, steps: u64) -> u64;
    /// A count that rises as the work is done.
    fn progress(&self) -> u32;
    /// An upper bound on the bytes that a clone takes.
    fn bytes(&self) -> usize;
    /// How many steps to take between two looks at the clock.
    fn stride(&self) -> u64 {
        SLICE.into()
    }
    /// Whether the last step began a move that the next one ends.
    fn is_midway(&self) -> bool {
        false
    }
}

impl Stepper for Run {
    fn position(&self) -> u64 {
        self.steps()
    }

    fn advance(&mut self, steps: u64) -> u64 {
        Run::advance(self, steps)
    }

    fn progress(&self) -> u32 {
        self.cells_carved()
    }

    fn bytes(&self) -> usize {
        Run::bytes(self)
    }

    fn is_midway(&self) -> bool {
        Run::is_midway(self)
    }
}

impl Stepper for Attempt {
    fn position(&self) -> u64 {
        self.ticks()
    }

    fn advance(&mut self, steps: u64) -> u64 {
        self.take(steps.try_into().unwrap_or(usize::MAX)).count() as u64
    }

    fn progress(&self) -> u32 {
        self.cells_seen()
    }

    fn bytes(&self) -> usize {
        20 * self.puzzle().grid().len() as usize
    }

    fn stride(&self) -> u64 {
        Attempt::stride(self).into()
    }
}

/// A [`Stepper`] that can be shown at any step, forward or back.
pub struct Timeline<F> {
    /// Recreates the stepper at step 0, so that no copy of the start has to be kept.
    rewind: Box<dyn Fn() -> Option<F>>,
    /// The stepper at the farthest step reached so far.
    ahead: F,
    ended: bool,
    /// The stepper at the step on show, or `None` if that is `ahead` itself.
    shown: Option<F>,
    checkpoints: Vec<F>,
    capacity: usize,
    spacing: u64,
    estimate: u64,
    curve: Curve,
}

crate::text::brief_debug!(Timeline<F>);

impl<F: Stepper> Timeline<F> {
    /// A timeline at step 0 of `stepper`, which `rewind` makes again. Checkpoints share `memory` bytes.
    pub fn new(stepper: F, rewind: impl Fn() -> Option<F> + 'static, estimate: u64, memory: usize) -> Self {
        let capacity = (memory / stepper.bytes().max(1)).min(32);
        Self {
            rewind: Box::new(rewind),
            curve: Curve::new(estimate, stepper.progress()),
            ahead: stepper,
            ended: false,
            shown: None,
            checkpoints: Vec::new(),
            capacity,
            spacing: (estimate / (capacity as u64 + 1)).max(4 * u64::from(SLICE)),
            estimate,
        }
    }

    /// The stepper at the step on show.
    pub fn shown(&self) -> &F {
        self.shown.as_ref().unwrap_or(&self.ahead)
    }

    /// A new stepper, before its first step.
    pub fn beginning(&self) -> Option<F> {
        (self.rewind)()
    }

    /// The stepper after its last step, once the run ahead has got there.
    pub fn end(&self) -> Option<&F> {
        self.ended.then_some(&self.ahead)
    }

    /// Whether the last step is on show.
    pub fn at_end(&self) -> bool {
        self.ended && self.shown.is_none()
    }

    /// The number of steps; an estimate until [`Self::end`] is known.
    pub fn length(&self) -> u64 {
        let known = self.ahead.position();
        if self.ended { known } else { self.estimate.max(known + known / 8 + 1) }
    }

    /// Progress against steps, as far as the run ahead has got.
    pub fn curve(&self) -> &Curve {
        &self.curve
    }

    /// Moves the step on show toward `target`. Returns whether it has reached `target` or the end.
    pub fn seek(&mut self, target: u64, budget: Budget) -> bool {
        if target >= self.ahead.position() {
            self.shown = None;
            return self.run_ahead(target, budget);
        }
        let checkpoint = self.checkpoints.iter().rfind(|checkpoint| checkpoint.position() <= target);
        let usable = checkpoint.map_or(0, F::position)..=target;
        // The old stepper is dropped first, so that two are never held at once.
        let kept = self.shown.take().filter(|shown| usable.contains(&shown.position()));
        self.shown = kept.or_else(|| checkpoint.cloned()).or_else(&self.rewind);
        let Some(shown) = &mut self.shown else { return true };
        while shown.advance((target - shown.position()).min(shown.stride())) > 0 && budget() {}
        shown.position() == target
    }

    /// Advances the run ahead without changing the step on show. Returns whether that run has reached the end.
    pub fn look_ahead(&mut self, budget: Budget) -> bool {
        if !self.ended && self.shown.is_none() {
            self.shown = Some(self.ahead.clone());
        }
        self.run_ahead(END, budget);
        if self.ended {
            self.shown.take_if(|shown| shown.position() == self.ahead.position());
        }
        self.ended
    }

    fn run_ahead(&mut self, target: u64, budget: Budget) -> bool {
        let mut unchecked = 0;
        while !self.ended && self.ahead.position() < target {
            let position = self.ahead.position();
            let steps = (target.min(self.curve.next_sample()) - position).min(self.ahead.stride());
            self.ended = self.ahead.advance(steps) < steps;
            self.curve.record(self.ahead.position(), self.ahead.progress());
            self.keep_checkpoint();
            unchecked += steps;
            if unchecked >= self.ahead.stride() {
                unchecked = 0;
                if !budget() {
                    break;
                }
            }
        }
        self.ended || self.ahead.position() == target
    }

    fn keep_checkpoint(&mut self) {
        let last = self.checkpoints.last().map_or(0, F::position);
        if self.ended || self.capacity == 0 || self.ahead.position() - last < self.spacing {
            return;
        }
        if self.checkpoints.len() < self.capacity {
            self.checkpoints.push(self.ahead.clone());
            return;
        }
        let mut keep = true;
        self.checkpoints.retain(|_| {
            keep = !keep;
            keep
        });
        self.spacing *= 2;
    }
}

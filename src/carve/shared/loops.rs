//! The loops that take a machine's steps in bulk.

use std::ops::ControlFlow;

use crate::maze::Step;
use crate::random::BATCH;

/// What takes the steps: a closure, or a run's recorder.
pub(crate) trait Visitor {
    fn visit(&mut self, step: Step);

    /// Whether it has none of the extra work that would slow the fast loop.
    #[inline(always)]
    fn is_plain(&self) -> bool {
        true
    }
}

impl<F: FnMut(Step)> Visitor for F {
    #[inline(always)]
    fn visit(&mut self, step: Step) {
        self(step);
    }
}

/// Passes up to `steps` steps to `visitor`. Returns how many there were, and the last step unless they ran out.
///
/// It is never inlined, so that each machine gets a function of its own that keeps its state in registers.
#[inline(never)]
pub(crate) fn drive<M: Iterator<Item = Step>>(
    machine: &mut M,
    is_plain: impl Fn(&M) -> bool,
    steps: u64,
    visitor: &mut impl Visitor,
) -> (u64, Option<Step>) {
    // In WebAssembly, a second loop for each algorithm would add 20 KB to the page's first load.
    let fast_steps = if cfg!(target_arch = "wasm32") {
        0
    } else {
        match drive_plain(machine, is_plain, steps.saturating_sub(1), visitor) {
            ControlFlow::Continue(taken) => taken,
            ControlFlow::Break(taken) => return (taken, None),
        }
    };
    for left in (0..steps - fast_steps).rev() {
        let Some(step) = machine.next() else { return (steps - left - 1, None) };
        visitor.visit(step);
        if left == 0 {
            return (steps, Some(step));
        }
    }
    (0, None)
}

/// The fast path: takes up to `steps` steps, or none unless the machine and the visitor are both plain. Breaks if the steps run out.
///
/// After that one test, the compiler drops every test for a bias, a mask or a table of neighbours from the loop, which also
/// never builds a `Step` to return. If it shared a function with the loop in `drive`, the machine's fields would be reloaded at every step.
#[inline(never)]
fn drive_plain<M: Iterator<Item = Step>>(
    machine: &mut M,
    is_plain: impl Fn(&M) -> bool,
    steps: u64,
    visitor: &mut impl Visitor,
) -> ControlFlow<u64, u64> {
    if !is_plain(machine) || !visitor.is_plain() {
        return ControlFlow::Continue(0);
    }
    for taken in 0..steps {
        let Some(step) = machine.next() else { return ControlFlow::Break(taken) };
        visitor.visit(step);
    }
    ControlFlow::Continue(steps)
}

/// Like [`drive`], for steps that are scattered over the maze. Visiting a [`BATCH`] at a time overlaps the cache misses.
#[inline(never)]
pub(crate) fn drive_in_batches<M: Iterator<Item = Step>>(
    machine: &mut M,
    steps: u64,
    visitor: &mut impl Visitor,
) -> (u64, Option<Step>) {
    let (mut batch, mut taken, mut last) = ([Step::Start(0); BATCH], 0, None);
    while taken < steps {
        let (wanted, mut count) = ((steps - taken).min(BATCH as u64) as usize, 0);
        while count < wanted
            && let Some(step) = machine.next()
        {
            (batch[count], count) = (step, count + 1);
        }
        batch[..count].iter().for_each(|&step| visitor.visit(step));
        taken += count as u64;
        if count < wanted {
            return (taken, None);
        }
        last = Some(batch[count - 1]);
    }
    (taken, last)
}

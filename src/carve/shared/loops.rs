//! The loops that take a machine's steps in bulk.

use std::ops::ControlFlow;

use crate::maze::Step;
use crate::random::BATCH;

/// Passes up to `steps` steps to `visit`. Returns how many there were, and the last step unless they ran out.
///
/// It is never inlined, so that each machine gets a function of its own that keeps its state in registers.
#[inline(never)]
pub(crate) fn drive<M: Iterator<Item = Step>>(
    machine: &mut M,
    is_steered: impl Fn(&M) -> bool,
    steps: u64,
    mut visit: impl FnMut(Step),
) -> (u64, Option<Step>) {
    // In WebAssembly, a second loop for each algorithm would add 18 KB to the page's first load.
    let fast_steps = if cfg!(target_arch = "wasm32") {
        0
    } else {
        match drive_unsteered(machine, is_steered, steps.saturating_sub(1), &mut visit) {
            ControlFlow::Continue(taken) => taken,
            ControlFlow::Break(taken) => return (taken, None),
        }
    };
    for left in (0..steps - fast_steps).rev() {
        let Some(step) = machine.next() else { return (steps - left - 1, None) };
        visit(step);
        if left == 0 {
            return (steps, Some(step));
        }
    }
    (0, None)
}

/// The fast path: takes up to `steps` steps, or none if the machine has a bias or straightness. Breaks if the steps run out.
///
/// This loop has no steering to test and never builds a `Step` to return. If it shared a function with the loop in `drive`,
/// the compiler would reload the machine's fields at every step.
#[inline(never)]
fn drive_unsteered<M: Iterator<Item = Step>>(
    machine: &mut M,
    is_steered: impl Fn(&M) -> bool,
    steps: u64,
    visit: &mut impl FnMut(Step),
) -> ControlFlow<u64, u64> {
    if is_steered(machine) {
        return ControlFlow::Continue(0);
    }
    for taken in 0..steps {
        let Some(step) = machine.next() else { return ControlFlow::Break(taken) };
        visit(step);
    }
    ControlFlow::Continue(steps)
}

/// Like [`drive`], for steps that are scattered over the maze. Visiting a [`BATCH`] at a time overlaps the cache misses.
#[inline(never)]
pub(crate) fn drive_in_batches<M: Iterator<Item = Step>>(
    machine: &mut M,
    steps: u64,
    mut visit: impl FnMut(Step),
) -> (u64, Option<Step>) {
    let (mut batch, mut taken, mut last) = ([Step::Start(0); BATCH], 0, None);
    while taken < steps {
        let (wanted, mut count) = ((steps - taken).min(BATCH as u64) as usize, 0);
        while count < wanted
            && let Some(step) = machine.next()
        {
            (batch[count], count) = (step, count + 1);
        }
        batch[..count].iter().copied().for_each(&mut visit);
        taken += count as u64;
        if count < wanted {
            return (taken, None);
        }
        last = Some(batch[count - 1]);
    }
    (taken, last)
}

//! Applies a run's steps to its maze.

use crate::carve::Visitor;
use crate::grid::Sides;
use crate::maze::{Maze, Step};

/// Once it is inlined into an algorithm's loop, the match on the kind of step is optimised away.
pub(super) struct Recorder<'a> {
    open: &'a mut [Sides],
    /// How many steps have changed a wall.
    pub changes: u64,
    /// Empty unless visits are being counted.
    visits: &'a mut [u32],
    /// The sides that stay open whatever the algorithm does. Empty if there are none.
    kept: &'a [Sides],
    is_plain: bool,
}

impl<'a> Recorder<'a> {
    pub(super) fn new(maze: &'a mut Maze, visits: &'a mut [u32], kept: &'a [Sides]) -> Self {
        Self {
            open: maze.all_open(),
            changes: 0,
            is_plain: visits.is_empty() && kept.is_empty(),
            visits,
            kept,
        }
    }
}

impl Visitor for Recorder<'_> {
    #[inline(always)]
    fn visit(&mut self, step: Step) {
        self.changes += u64::from(step.apply_to(self.open));
        if !self.is_plain {
            std::hint::cold_path();
            record_more(step, self.open, self.visits, self.kept);
        }
    }

    #[inline(always)]
    fn is_plain(&self) -> bool {
        self.is_plain
    }
}

#[inline(never)]
fn record_more(step: Step, open: &mut [Sides], visits: &mut [u32], kept: &[Sides]) {
    if let Some(visits) = visits.get_mut(step.head() as usize) {
        *visits += 1;
    }
    if let Step::Wall(edge) = step
        && kept.get(edge.from as usize).is_some_and(|sides| sides.has(edge.side))
    {
        Step::Link(edge).apply_to(open);
    }
}

//! A user's own solver, played back from the steps that it printed. [`Recording::of_solver`] has checked them.

use super::state::{Sight, SolverState};
use super::{Method, Outcome};
use crate::carve::Recording;
use crate::grid::Cell;
use crate::maze::{CellLines, Explanation, Puzzle, Route, Step};
use crate::text::grouped;

#[derive(Clone)]
pub(super) struct Homework {
    recording: Recording,
    taken: usize,
    /// Whether a walk has begun since the last `Start`.
    is_walking: bool,
}

impl Homework {
    pub(super) fn new(recording: Recording, puzzle: &Puzzle) -> Self {
        // Every attempt begins with this step.
        let taken = usize::from(recording.steps().first() == Some(&Step::Start(puzzle.start().cell)));
        Self { recording, taken, is_walking: false }
    }
}

const CODE: &[&str] = &[
    "for each step in the file:",
    "  start: begin a new walk",
    "  move: cross a passage",
    "  keep: bump into a wall",
    "  look: examine a cell",
    "  leave: give up on a cell",
];

impl Method for Homework {
    fn step(&mut self, state: &mut SolverState) -> Option<Step> {
        let Some(&step) = self.recording.steps().get(self.taken) else {
            return state.give_up(Outcome::Unfinished);
        };
        self.taken += 1;
        match step {
            Step::Move(edge) => {
                if !std::mem::replace(&mut self.is_walking, true) && state.thread.cells() != [edge.from] {
                    state.thread = Route::new(state.maze().grid(), edge.from);
                }
                state.cross(edge);
                state.thread.follow(edge);
            }
            Step::Look(cell) => drop(state.examine(cell)),
            Step::Leave(cell) if state.sight(cell) != Sight::Filled => state.see(cell, Sight::Filled),
            Step::Start(_) => self.is_walking = false,
            _ => {}
        }
        let (ends, thread) = ([state.start(), state.goal()], &state.thread);
        let has_arrived =
            [[thread.cells()[0], thread.tip()], [thread.tip(), thread.cells()[0]]].contains(&ends);
        if self.taken == self.recording.steps().len() {
            state.stumble = Some(step).filter(|&step| {
                matches!(step, Step::Keep(_) | Step::Leave(_)) && step.head() == thread.tip()
            });
            if has_arrived && state.stumble.is_none() {
                state.outcome = Outcome::Solved;
            }
        }
        Some(step)
    }

    /// Marks the wall that the last step bumped into.
    fn lines(&self, cell: Cell) -> CellLines {
        match self.taken.checked_sub(1).map(|last| self.recording.steps()[last]) {
            Some(Step::Keep(edge)) if edge.from == cell => {
                CellLines { once: edge.side.into(), ..CellLines::default() }
            }
            _ => CellLines::default(),
        }
    }

    fn explain(&self, step: Step, _: &SolverState) -> Explanation {
        let (kind, cell, edge) = step.parts();
        let place = edge.map_or(format!("at cell {cell}"), |edge| format!("from cell {cell} to {}", edge.to));
        let sentence =
            format!("Step {} of the file is {}, {place}.", grouped(self.taken as u64), Step::KINDS[kind]);
        Explanation::new(CODE, &[0, kind.saturating_sub(1).max(1) as u8], &sentence)
    }
}

//! Dead-end filling: fill each dead end back to its junction, until none is left.
//!
//! In a perfect maze only the solution remains. Loops are never filled, so a breadth-first search then finds the route.

use super::Method;
use super::frontier::Order;
use super::search::Search;
use super::state::{Sight, SolverState};
use crate::grid::{Cell, Sides};
use crate::maze::{Explanation, Puzzle, Step};

#[derive(Clone)]
pub(super) struct DeadEndFilling {
    /// The next cell of the scan for dead ends.
    scan: Cell,
    /// The cell beyond the one last filled, which may have become a dead end.
    beyond: Option<Cell>,
    flood: Search,
}

impl DeadEndFilling {
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        Self { scan: 0, beyond: None, flood: Search::new(puzzle, Order::Oldest) }
    }
}

fn ways_out(state: &SolverState, cell: Cell) -> Sides {
    state.maze().open(cell) & state.maze().grid().sides_to(cell, |to| state.sight(to) != Sight::Filled)
}

fn is_dead_end(state: &SolverState, cell: Cell) -> bool {
    state.sight(cell) == Sight::Unseen
        && cell != state.goal()
        && state.maze().grid().contains(cell)
        && ways_out(state, cell).len() <= 1
}

const CODE: &[&str] = &["never fill the start or the goal", "while there is a dead end, fill it in"];

impl Method for DeadEndFilling {
    fn step(&mut self, state: &mut SolverState) -> Option<Step> {
        let cells = state.maze().grid().len();
        let next = self.beyond.take().filter(|&cell| is_dead_end(state, cell)).or_else(|| {
            self.scan = (self.scan..cells).find(|&cell| is_dead_end(state, cell)).unwrap_or(cells);
            Some(self.scan).filter(|&cell| cell < cells)
        });
        let Some(cell) = next else { return self.flood.step(state) };
        self.beyond = ways_out(state, cell).first().map(|side| state.maze().grid().edge(cell, side).to);
        state.see(cell, Sight::Filled);
        state.steps += 1;
        Some(Step::Leave(cell))
    }

    fn explain(&self, step: Step, state: &SolverState) -> Explanation {
        let search = self.flood.explain(step, state).after(CODE);
        let filled = "This cell has at most one way out left. It is a dead end that no route can use, so we fill it in.";
        match step {
            Step::Look(cell) if cell == state.start() => {
                Explanation { ran: search.ran | 1 << CODE.len(), ..search }
            }
            Step::Look(_) | Step::Move(_) => search,
            _ => Explanation::new(&search.code, &[1], filled).storing("Filled", state.spent as usize),
        }
    }
}

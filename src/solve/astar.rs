//! A* (Hart, Nilsson and Raphael 1968): a best-first search that favours cells that look nearer to the goal.
//!
//! The heuristic is the number of steps with no walls in the way (on a polar grid, the rings between). It never
//! overestimates, so the route is a shortest one. Ties go to the cell farthest from the start.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::state::{Sight, SolverState};
use super::{Method, Outcome};
use crate::grid::{Cell, Side};
use crate::maze::{Explanation, Puzzle, Step};
use crate::text::{counted, grouped};

#[derive(Clone)]
pub(super) struct AStar {
    /// Ordered by the lowest estimate for the whole route, and then by the most steps from the start.
    queue: BinaryHeap<(Reverse<u32>, u32, Cell)>,
    steps_to: Vec<u32>,
    came_by: Vec<Side>,
}

impl AStar {
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        let cells = puzzle.grid().len() as usize;
        let queue = [(Reverse(0), 0, puzzle.start().cell)].into();
        Self { queue, steps_to: vec![0; cells], came_by: vec![Side::NORTH; cells] }
    }
}

const CODE: &[&str] = &[
    "put the start in the queue",
    "until the goal comes out of the queue:",
    "  take the cell with the lowest estimate",
    "  queue neighbours that are new or now nearer",
    "trace the route back from the goal",
];

impl Method for AStar {
    fn step(&mut self, state: &mut SolverState) -> Option<Step> {
        if let Some(step) = state.trace_back(&self.came_by) {
            return Some(step);
        }
        // An entry is stale if a shorter way to its cell has been found since.
        let (steps, cell) = loop {
            let Some((_, steps, cell)) = self.queue.pop() else { return state.give_up(Outcome::NoRoute) };
            if steps == self.steps_to[cell as usize] {
                break (steps + 1, cell);
            }
        };
        for side in state.maze().open(cell).iter() {
            let edge = state.maze().grid().edge(cell, side);
            if state.sight(edge.to) == Sight::Unseen || steps < self.steps_to[edge.to as usize] {
                state.see(edge.to, Sight::Queued);
                (self.steps_to[edge.to as usize], self.came_by[edge.to as usize]) = (steps, edge.back);
                let estimate = steps + state.maze().grid().fewest_steps(edge.to, state.goal());
                self.queue.push((Reverse(estimate), steps, edge.to));
            }
        }
        Some(state.examine(cell))
    }

    fn explain(&self, step: Step, state: &SolverState) -> Explanation {
        let (steps, guess) = (
            self.steps_to[step.head() as usize],
            state.maze().grid().fewest_steps(step.head(), state.goal()),
        );
        let reason = format!(
            "This cell has the lowest estimate: {} from the start, and at least {} to go.",
            counted(steps, "step"),
            grouped(guess)
        );
        state.explain_search(CODE, step, &reason).storing("Queue", self.queue.len())
    }
}

//! Breadth-first search (Moore 1959): flood outward from the start, then trace back from the goal.
//!
//! Always a shortest route, having seen every cell that is nearer than the goal.

use std::collections::VecDeque;

use super::state::{Sight, SolverState};
use super::{Method, Outcome};
use crate::grid::{Cell, Side};
use crate::maze::{Explanation, Puzzle, Step};

#[derive(Clone)]
pub(super) struct BreadthFirst {
    queue: VecDeque<Cell>,
    came_by: Vec<Side>,
}

impl BreadthFirst {
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        Self { queue: [puzzle.start().cell].into(), came_by: vec![Side::NORTH; puzzle.grid().len() as usize] }
    }
}

const CODE: &[&str] = &[
    "put the start in the queue",
    "until the goal comes out of the queue:",
    "  take the cell that has waited longest",
    "  add its unseen neighbours to the queue",
    "trace the route back from the goal",
];

impl Method for BreadthFirst {
    fn step(&mut self, state: &mut SolverState) -> Option<Step> {
        if let Some(step) = state.trace_back(&self.came_by) {
            return Some(step);
        }
        let Some(cell) = self.queue.pop_front() else { return state.give_up(Outcome::NoRoute) };
        for side in state.maze().open(cell).iter() {
            let edge = state.maze().grid().edge(cell, side);
            if state.sight(edge.to) == Sight::Unseen {
                state.see(edge.to, Sight::Queued);
                self.came_by[edge.to as usize] = edge.back;
                self.queue.push_back(edge.to);
            }
        }
        Some(state.examine(cell))
    }

    fn explain(&self, step: Step, state: &SolverState) -> Explanation {
        let reason =
            "We take the cell that has waited longest in the queue. Its unseen neighbours join the queue.";
        state.explain_search(CODE, step, reason).storing("Queue", self.queue.len())
    }
}

//! Jump point search (Harabor and Grastien 2011), in the form that never cuts a corner.
//!
//! Across open ground many routes cost the same, and A* queues them all. This search tries only the one that takes its
//! diagonal steps first. It runs in a straight line until it passes the end of a block, since only there can a cheapest route
//! need to turn, and queues that cell alone: a jump point.
//!
//! It needs diagonal steps, equal costs and no thin walls, which [`Solver::check`](super::Solver::check) sees to.

use super::frontier::{Frontier, Order};
use super::heuristic::Guess;
use super::state::{Sight, SolverState};
use super::{Heuristic, Method, Outcome, Weight};
use crate::grid::{Cell, Side, Sides};
use crate::maze::{Cost, Explanation, Numbers, Puzzle, Queue, Step};

#[derive(Clone)]
pub(super) struct JumpPoints(Frontier);

/// The direction some eighths of a turn clockwise from `way`.
fn turned(way: Side, eighths: u8) -> Side {
    Side::new(way.index() as u8 + eighths)
}

fn is_diagonal(way: Side) -> bool {
    way.index() % 2 == 1
}

/// The sides that open up at `cell` for someone going straight in the direction `way`, having been blocked a step before.
fn openings(state: &SolverState, cell: Cell, way: Side) -> Sides {
    let before = state.maze().grid().edge(cell, turned(way, 4)).to;
    (state.maze().open(cell) - state.maze().open(before)) & (Sides::from(turned(way, 2)) | turned(way, 6))
}

/// Runs from `cell` in one direction, and returns the first jump point with the number of steps to it.
fn jump(state: &mut SolverState, mut cell: Cell, way: Side) -> Option<(Cell, u64)> {
    let mut steps = 0;
    while (if is_diagonal(way) { state.maze().diagonals(cell) } else { state.maze().open(cell) }).has(way) {
        (cell, steps) = (state.maze().grid().edge(cell, way).to, steps + 1);
        if state.sight(cell) == Sight::Unseen {
            state.see(cell, Sight::Passed);
        }
        let may_turn = if is_diagonal(way) {
            [1, 7].into_iter().any(|eighths| jump(state, cell, turned(way, eighths)).is_some())
        } else {
            !openings(state, cell, way).is_empty()
        };
        if may_turn || cell == state.goal() {
            return Some((cell, steps));
        }
    }
    None
}

impl JumpPoints {
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        let guess = Guess::new(puzzle.grid(), puzzle.goal().cell, Heuristic::Octile, Weight::default());
        Self(Frontier::new(puzzle.grid(), puzzle.start().cell, Order::Likeliest(guess)))
    }

    /// The directions in which a cheapest route may leave a jump point.
    fn directions(&self, state: &SolverState, cell: Cell) -> Sides {
        let Some(way) = self.0.came_by(cell).map(|back| turned(back, 4)) else { return state.ways(cell) };
        if is_diagonal(way) {
            return Sides::of(&[turned(way, 7), way, turned(way, 1)]);
        }
        let between = |side: Side| turned(way, if side == turned(way, 2) { 1 } else { 7 });
        openings(state, cell, way).iter().fold(way.into(), |all: Sides, side| all | side | between(side))
    }

    /// Every step from the goal back to the start. A jump ends at the first examined cell that has the cost that is left.
    fn way_back(&self, state: &SolverState, mut left: Cost) -> Vec<Side> {
        let (mut cell, mut way) = (state.goal(), Vec::new());
        while cell != state.start() {
            let is_a_turn = self.0.has_taken(cell) && self.0.cost(cell) == Some(left);
            let Some(side) = self.0.came_by(cell).filter(|_| is_a_turn).or(way.last().copied()) else {
                break;
            };
            (cell, left) =
                (state.maze().grid().edge(cell, side).to, left - Cost::of_step(1, is_diagonal(side)));
            way.push(side);
        }
        way
    }
}

const CODE: &[&str] = &[
    "put the start in the queue",
    "until the goal comes out of the queue:",
    "  take the cell with the lowest f = g + h",
    "  run on, and queue only where it could turn",
    "trace the route back from the goal",
];

impl Method for JumpPoints {
    fn step(&mut self, state: &mut SolverState) -> Option<Step> {
        if let Some(step) = state.trace_back() {
            return Some(step);
        }
        let Some((cell, so_far)) = self.0.take() else { return state.give_up(Outcome::NoRoute) };
        if cell == state.goal() {
            state.found(self.way_back(state, so_far));
            return Some(state.examine(cell));
        }
        for way in self.directions(state, cell).iter() {
            if let Some((point, steps)) = jump(state, cell, way)
                && self.0.offer(
                    point,
                    so_far + Cost(steps * Cost::of_step(1, is_diagonal(way)).0),
                    turned(way, 4),
                )
            {
                state.see(point, Sight::Queued);
            }
        }
        Some(state.examine(cell))
    }

    fn numbers(&self, cell: Cell) -> Numbers {
        self.0.numbers(cell)
    }

    fn queue(&self, most: usize) -> Option<Queue> {
        Some(self.0.queue(most))
    }

    fn explain(&self, step: Step, state: &SolverState) -> Explanation {
        let total = self.0.numbers(step.head()).total().unwrap_or_default();
        let reason = format!(
            "No waiting cell has a lower estimate than {total}. We run on, and queue only where the route could turn."
        );
        state.explain_search(CODE, step, &reason, &self.0.queue(0))
    }
}

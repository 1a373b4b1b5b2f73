//! Five searches as one: spread from the start through a [`Frontier`], then trace back from the goal.
//!
//! - Breadth-first search (Moore 1959) finds a route of the fewest steps.
//! - Depth-first search finds some route.
//! - Dijkstra's algorithm (1959) finds a cheapest route.
//! - Greedy best-first search finds some route, often after very little work.
//! - A* (Hart, Nilsson and Raphael 1968) finds a cheapest route, if its guess is never too high.

use super::frontier::{Frontier, Order};
use super::state::{Sight, SolverState};
use super::{Method, Outcome};
use crate::grid::Cell;
use crate::maze::{Cost, Explanation, Numbers, Puzzle, Queue, Step};
use crate::text::counted;

#[derive(Clone)]
pub(super) struct Search {
    frontier: Frontier,
    /// Whether it adds up the costs of cells and diagonals, or only counts steps.
    counts_costs: bool,
}

impl Search {
    pub(super) fn new(puzzle: &Puzzle, order: Order) -> Self {
        let counts_costs = !matches!(order, Order::Oldest | Order::Newest);
        Self { frontier: Frontier::new(puzzle.grid(), puzzle.start().cell, order), counts_costs }
    }

    /// The pseudocode, in which only the lines for taking and offering differ.
    fn code(&self) -> [&'static str; 5] {
        let [take, offer] = match self.frontier.order() {
            Order::Oldest => {
                ["  take the cell that has waited longest", "  add its unseen neighbours to the queue"]
            }
            Order::Newest => {
                return [
                    "put the start on the stack",
                    "until the goal comes off the stack:",
                    "  take the cell on top",
                    "  put its unexamined neighbours on top",
                    "trace the route back from the goal",
                ];
            }
            Order::Cheapest => [
                "  take the cell that is cheapest to reach",
                "  queue neighbours that are new or now cheaper",
            ],
            Order::Nearest(_) => {
                ["  take the cell that seems nearest the goal", "  add its unseen neighbours to the queue"]
            }
            Order::Likeliest(_) => [
                "  take the cell with the lowest f = g + h",
                "  queue neighbours that are new or now cheaper",
            ],
        };
        [
            "put the start in the queue",
            "until the goal comes out of the queue:",
            take,
            offer,
            "trace the route back from the goal",
        ]
    }

    /// Why `cell` was the one to take.
    fn reason(&self, cell: Cell, state: &SolverState) -> String {
        let numbers = self.frontier.numbers(cell);
        let [so_far, to_go, total] =
            [numbers.so_far, numbers.to_go, numbers.total()].map(Option::unwrap_or_default);
        match self.frontier.order() {
            Order::Oldest => format!(
                "We take the cell that has waited longest, {} from the start. Its unseen neighbours join the queue.",
                counted(so_far.value() as u32, "step")
            ),
            Order::Newest => "We take the cell on top of the stack. Its neighbours go on top, unless they have been examined.".into(),
            Order::Cheapest => format!("It costs {so_far} to reach this cell, and no waiting cell costs less. So that cost is final."),
            Order::Nearest(_) => format!("No waiting cell seems nearer to the goal than this one, at {to_go}. The cost so far is ignored."),
            Order::Likeliest(guess) => {
                let bound = if guess.may_overestimate(state.diagonal) { "a guess of" } else { "at least" };
                format!("No waiting cell has a lower estimate than this one's {total}: {so_far} to get here, and {bound} {to_go} to go.")
            }
        }
    }
}

impl Method for Search {
    fn step(&mut self, state: &mut SolverState) -> Option<Step> {
        if let Some(step) = state.trace_back() {
            return Some(step);
        }
        let Some((cell, so_far)) = self.frontier.take() else { return state.give_up(Outcome::NoRoute) };
        for side in state.ways(cell).iter() {
            let edge = state.maze().grid().edge(cell, side);
            if !matches!(state.sight(edge.to), Sight::Unseen | Sight::Queued) {
                continue;
            }
            let step = if self.counts_costs { state.cost_of(edge) } else { Cost::from(1) };
            if self.frontier.offer(edge.to, so_far + step, edge.back) {
                state.see(edge.to, Sight::Queued);
            }
        }
        if cell == state.goal() {
            state.found(self.frontier.way_back(state.maze().grid(), cell).map(|edge| edge.side).collect());
        }
        Some(state.examine(cell))
    }

    fn numbers(&self, cell: Cell) -> Numbers {
        self.frontier.numbers(cell)
    }

    fn queue(&self, most: usize) -> Option<Queue> {
        Some(self.frontier.queue(most))
    }

    fn explain(&self, step: Step, state: &SolverState) -> Explanation {
        state.explain_search(&self.code(), step, &self.reason(step.head(), state), &self.frontier.queue(0))
    }
}

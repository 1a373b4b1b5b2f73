//! Bidirectional search (Nicholson 1966): Dijkstra's algorithm from both ends at once.
//!
//! Two small discs hold fewer cells than one large one. The first meeting need not be on a cheapest route, so the search
//! goes on until the next cells of the two sides together cost as much as the best meeting.

use super::frontier::{Frontier, Order};
use super::state::{Sight, SolverState};
use super::{Method, Outcome};
use crate::grid::{Cell, Edge};
use crate::maze::{Cost, Explanation, Numbers, Puzzle, Queue, Step};

#[derive(Clone)]
pub(super) struct Bidirectional {
    /// The search from the start, and the one from the goal.
    sides: [Frontier; 2],
    /// Which of the two took the last cell.
    last: usize,
    /// The cheapest route that is known: its cost, and the edge by which it passes from the start's side to the goal's.
    meeting: Option<(Cost, Edge)>,
}

impl Bidirectional {
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        let sides = puzzle.ends().map(|end| Frontier::new(puzzle.grid(), end.cell, Order::Cheapest));
        Self { sides, last: 0, meeting: None }
    }

    fn next_costs(&mut self) -> Option<[Cost; 2]> {
        Some([self.sides[0].next_cost()?, self.sides[1].next_cost()?])
    }
}

const CODE: &[&str] = &[
    "start a queue at each end",
    "until no route can beat the best meeting:",
    "  take the cheapest cell of either queue",
    "  queue its neighbours, and note any meeting",
    "trace the route through the best meeting",
];

impl Method for Bidirectional {
    fn step(&mut self, state: &mut SolverState) -> Option<Step> {
        if let Some(step) = state.trace_back() {
            return Some(step);
        }
        let Some([forward, backward]) = self.next_costs() else { return state.give_up(Outcome::NoRoute) };
        self.last = usize::from(backward < forward);
        let (cell, so_far) = self.sides[self.last].take()?;
        for side in state.ways(cell).iter() {
            let edge = state.maze().grid().edge(cell, side);
            // The search from the goal follows each step backward.
            let onward = if self.last == 0 { edge } else { edge.reversed() };
            let cost = so_far + state.cost_of(onward);
            if self.sides[self.last].offer(edge.to, cost, edge.back) && state.sight(edge.to) == Sight::Unseen
            {
                state.see(edge.to, Sight::Queued);
            }
            let whole = self.sides[1 - self.last].cost(edge.to).map(|rest| cost + rest);
            if let Some(whole) = whole.filter(|&whole| self.meeting.is_none_or(|best| whole < best.0)) {
                self.meeting = Some((whole, onward));
            }
        }
        if let Some((best, edge)) = self.meeting
            && self.next_costs().is_none_or(|[forward, backward]| forward + backward >= best)
        {
            let grid = state.maze().grid();
            let mut way: Vec<_> = self.sides[1].way_back(grid, edge.to).map(|edge| edge.back).collect();
            way.reverse();
            way.push(edge.back);
            way.extend(self.sides[0].way_back(grid, edge.from).map(|edge| edge.side));
            state.found(way);
        }
        Some(state.examine(cell))
    }

    fn numbers(&self, cell: Cell) -> Numbers {
        let [forward, backward] = self.sides.each_ref().map(|side| side.numbers(cell));
        if backward.so_far.is_some_and(|cost| forward.so_far.is_none_or(|other| cost < other)) {
            backward
        } else {
            forward
        }
    }

    fn queue(&self, most: usize) -> Option<Queue> {
        let [mut both, backward] = self.sides.each_ref().map(|side| side.queue(most));
        for entry in backward.first {
            both.first.insert(both.first.partition_point(|other| other.1 <= entry.1), entry);
        }
        both.first.truncate(most);
        Some(Queue { name: "Both queues", len: both.len + backward.len, ..both })
    }

    fn explain(&self, step: Step, state: &SolverState) -> Explanation {
        let cost = self.sides[self.last].cost(step.head()).unwrap_or_default();
        let (ran, sentence): (&[u8], _) = match (step, self.meeting) {
            (Step::Look(_), Some((best, _))) if state.is_tracing() => (
                &[2, 3, 1],
                format!(
                    "The two sides have met on a route that costs {best}, and no waiting cells can beat it."
                ),
            ),
            (Step::Look(_), _) => {
                let end = ["the start", "the goal"][self.last];
                (
                    &[1, 3, 2],
                    format!(
                        "The way between this cell and {end} costs {cost}. No waiting cell is nearer to its own end."
                    ),
                )
            }
            _ => (
                &[4],
                "Each cell remembers which cell it was reached from. That gives one more step of the route."
                    .into(),
            ),
        };
        let waiting = self.queue(0).map_or(0, |queue| queue.len);
        Explanation::new(CODE, ran, &sentence).storing("Both queues", waiting as usize)
    }
}

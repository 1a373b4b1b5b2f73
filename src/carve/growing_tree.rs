//! The growing tree (Walter Pullen, *Think Labyrinth*): one dial from the backtracker toward Prim.
//!
//! Keep a list of active cells. Grow from the newest, or with probability `mix` from a random one;
//! retire a cell that has no unvisited neighbour. At mix 0 it tosses no coin, and so makes the
//! backtracker's very maze. Two steps a cell.
//!
//! The list must stay in order of age, and removing from its middle would be quadratic. So a retired
//! cell stays as a tombstone, a draw that hits one is made again, and the list is compacted when
//! half of it is dead.

use super::Visit;
use super::shared::explanations::entering;
use super::shared::steering::Steering;
use crate::grid::{Cell, Grid};
use crate::maze::{Explanation, Mark, Maze, Narrator, Step, Thinking};
use crate::random::Random;
use crate::stack::Stack;

const TOMBSTONE: Cell = Cell::MAX;

#[derive(Clone)]
pub(super) struct GrowingTree {
    pub grid: Grid,
    random: Random,
    pub steering: Steering,
    permille: u16,
    visits: Vec<Visit>,
    /// Oldest first. The last is never a tombstone.
    active: Stack<Cell>,
    tombstones: usize,
    first: Option<Cell>,
    /// Whether the last pick was a random one rather than the newest.
    was_random: bool,
}

impl GrowingTree {
    pub(super) fn new(grid: Grid, mut random: Random, steering: Steering, permille: u16) -> Self {
        let first = Some(grid.random_cell(&mut random));
        Self {
            visits: Visit::none_yet(&grid),
            active: Stack::new(),
            tombstones: 0,
            first,
            was_random: false,
            permille,
            grid,
            random,
            steering,
        }
    }

    #[inline(always)]
    fn choose(&mut self) -> usize {
        self.was_random = self.permille > 0 && self.random.below(1000) < self.permille.into();
        if !self.was_random {
            return self.active.len() - 1;
        }
        loop {
            let index = self.random.index(self.active.len());
            if self.active[index] != TOMBSTONE {
                return index;
            }
        }
    }

    #[inline(always)]
    fn activate(&mut self, cell: Cell) -> Cell {
        self.visits[cell as usize] = Visit::Open;
        self.active.push(cell);
        cell
    }

    #[inline(always)]
    fn retire(&mut self, index: usize) {
        self.visits[self.active[index] as usize] = Visit::Done;
        self.active[index] = TOMBSTONE;
        self.tombstones += 1;
        while self.active.top() == Some(TOMBSTONE) {
            self.active.pop();
            self.tombstones -= 1;
        }
        if 2 * self.tombstones > self.active.len() {
            self.active.retain(|cell| cell != TOMBSTONE);
            self.tombstones = 0;
        }
    }
}

impl Iterator for GrowingTree {
    type Item = Step;

    #[inline(always)]
    fn next(&mut self) -> Option<Step> {
        if self.active.is_empty() {
            let first = self.first.take()?;
            return Some(Step::Start(self.activate(first)));
        }
        let index = self.choose();
        let cell = self.active[index];
        let fresh = self.grid.sides_to(cell, |to| self.visits[to as usize] == Visit::Fresh);
        if let Some(side) = self.steering.pick(cell, fresh, &mut self.random) {
            let edge = self.grid.edge(cell, side);
            self.activate(edge.to);
            Some(Step::Link(edge))
        } else {
            self.retire(index);
            Some(Step::Leave(cell))
        }
    }
}

impl Thinking for GrowingTree {
    fn mark(&self, cell: Cell) -> Mark {
        self.visits[cell as usize].mark(Mark::Active)
    }
}

const CODE: &[&str] = &[
    "put a random cell on the active list",
    "while the list is not empty:",
    "  pick its newest cell, or sometimes any",
    "  if that cell has an unvisited neighbour:",
    "    carve to one, and add it to the list",
    "  otherwise take the cell off the list",
];

impl Narrator for GrowingTree {
    fn explain(&self, step: Step, maze: &Maze) -> Explanation {
        let picked =
            if self.was_random { "We pick a random active cell." } else { "We pick the newest active cell." };
        match step {
            Step::Link(edge) => entering(CODE, &[1, 2, 3, 4], maze, edge, &format!("{picked} It")),
            Step::Leave(_) => Explanation::new(
                CODE,
                &[1, 2, 5],
                &format!("{picked} It has no unvisited neighbour, so it comes off the list."),
            ),
            _ => Explanation::new(
                CODE,
                &[0],
                "We pick a random cell to start from, and put it on the list of active cells.",
            ),
        }
        .storing("Active cells", self.active.len() - self.tombstones)
    }
}

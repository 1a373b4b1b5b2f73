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
    grid: Grid,
    random: Random,
    pub steering: Steering,
    permille: u16,
    visits: Vec<Visit>,
    /// Oldest first. The last is never a tombstone.
    active: Stack<Cell>,
    tombstones: usize,
    first: Option<Cell>,
}

impl GrowingTree {
    pub(super) fn new(grid: Grid, mut random: Random, steering: Steering, permille: u16) -> Self {
        let first = Some(grid.random_cell(&mut random));
        Self {
            visits: Visit::none_yet(&grid),
            active: Stack::new(),
            tombstones: 0,
            first,
            permille,
            grid,
            random,
            steering,
        }
    }

    #[inline(always)]
    fn choose(&mut self) -> usize {
        if self.permille == 0 || self.random.below(1000) >= self.permille.into() {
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
    "make a random cell active",
    "while any cell is active:",
    "  pick the newest, or by the mix any",
    "  if it has fresh neighbours:",
    "    open to a random one; make it active",
    "  else retire it",
];

impl Narrator for GrowingTree {
    fn explain(&self, step: Step, maze: &Maze) -> Explanation {
        let picked = match self.permille {
            0 => "The newest active cell",
            1000 => "A random active cell",
            _ => "An active cell, the newest or by the mix a random one,",
        };
        match step {
            Step::Link(edge) => entering(CODE, &[1, 2, 3, 4], maze, edge, [picked, ""]),
            Step::Leave(_) => Explanation::new(
                CODE,
                &[1, 2, 5],
                &format!("{picked} has no fresh neighbour, so it is retired."),
            ),
            _ => Explanation::new(CODE, &[0], "A random cell is the first to be active."),
        }
        .storing("Active cells", self.active.len() - self.tombstones)
    }
}

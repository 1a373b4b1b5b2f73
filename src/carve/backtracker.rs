//! The recursive backtracker: depth-first search in random order.
//!
//! Walk to a random unvisited neighbour; with none, back up. Long winding corridors and few dead
//! ends. Exactly two steps a cell. The recursion is an explicit stack, so depth is no danger.

use super::Visit;
use super::shared::steering::Steering;
use crate::grid::{Cell, Grid};
use crate::maze::{Explanation, Mark, Maze, Narrator, Step, Thinking};
use crate::random::Random;
use crate::stack::Stack;

#[derive(Clone)]
pub(super) struct Backtracker {
    pub grid: Grid,
    random: Random,
    pub steering: Steering,
    visits: Vec<Visit>,
    stack: Stack<Cell>,
    first: Option<Cell>,
}

impl Backtracker {
    pub(super) fn new(grid: Grid, mut random: Random, steering: Steering) -> Self {
        let first = Some(grid.random_cell(&mut random));
        Self { visits: Visit::none_yet(&grid), stack: Stack::new(), first, grid, random, steering }
    }

    #[inline(always)]
    fn enter(&mut self, cell: Cell) -> Cell {
        self.visits[cell as usize] = Visit::Open;
        self.stack.push(cell);
        cell
    }
}

impl Iterator for Backtracker {
    type Item = Step;

    #[inline(always)]
    fn next(&mut self) -> Option<Step> {
        let Some(cell) = self.stack.top() else {
            let first = self.first.take()?;
            return Some(Step::Start(self.enter(first)));
        };
        let fresh = self.grid.sides_to(cell, |to| self.visits[to as usize] == Visit::Fresh);
        if let Some(side) = self.steering.pick(cell, fresh, &mut self.random) {
            let edge = self.grid.edge(cell, side);
            self.enter(edge.to);
            Some(Step::Link(edge))
        } else {
            self.stack.pop();
            self.visits[cell as usize] = Visit::Done;
            Some(Step::Leave(cell))
        }
    }
}

impl Thinking for Backtracker {
    fn mark(&self, cell: Cell) -> Mark {
        self.visits[cell as usize].mark(Mark::Active)
    }
}

impl Narrator for Backtracker {
    fn explain(&self, step: Step, maze: &Maze) -> Explanation {
        super::shared::explanations::backtracker(step, maze, self.stack.len())
    }
}

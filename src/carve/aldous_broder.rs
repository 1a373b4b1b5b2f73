//! Aldous-Broder (Broder 1989, Aldous 1990): a random walk that carves whenever it finds a new cell.
//!
//! Every perfect maze is exactly as likely as any other, on any connected grid. It takes the grid's
//! cover time: about n log² n moves on a square, and n² on a strip.

use crate::grid::{Cell, Grid};
use crate::maze::{Mark, Step, Thinking};
use crate::random::Random;

#[derive(Clone)]
pub(super) struct AldousBroder {
    grid: Grid,
    random: Random,
    visited: Vec<bool>,
    unvisited: u32,
    walker: Cell,
}

impl AldousBroder {
    pub(super) fn new(grid: Grid, mut random: Random) -> Self {
        let walker = grid.random_cell(&mut random);
        Self { visited: vec![false; grid.len() as usize], unvisited: grid.cell_count(), walker, grid, random }
    }

    #[inline(always)]
    fn visit(&mut self) {
        self.visited[self.walker as usize] = true;
        self.unvisited -= 1;
    }
}

impl Iterator for AldousBroder {
    type Item = Step;

    #[inline(always)]
    fn next(&mut self) -> Option<Step> {
        if self.unvisited == 0 {
            return None;
        }
        if self.unvisited == self.grid.cell_count() {
            self.visit();
            return Some(Step::Start(self.walker));
        }
        let edge = self.grid.random_edge(self.walker, &mut self.random)?;
        self.walker = edge.to;
        if self.visited[edge.to as usize] {
            return Some(Step::Move(edge));
        }
        self.visit();
        Some(Step::Link(edge))
    }
}

impl Thinking for AldousBroder {
    fn mark(&self, _: Cell) -> Mark {
        Mark::Plain
    }
}

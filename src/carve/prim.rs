//! Prim's algorithm, in the form that picks a random frontier *cell* (Pullen's "modified" Prim).
//!
//! Take a random cell beside the maze and join it to a random neighbour inside. The maze spreads
//! like a stain, with many short dead ends and a direct solution. One step a cell.

use super::Visit;
use crate::grid::{Cell, Grid, Sides};
use crate::maze::{Mark, Step, Thinking};
use crate::random::Random;

#[derive(Clone)]
pub(super) struct Prim {
    grid: Grid,
    random: Random,
    visits: Vec<Visit>,
    frontier: Vec<Cell>,
}

impl Prim {
    pub(super) fn new(grid: Grid, mut random: Random) -> Self {
        let frontier = vec![grid.random_cell(&mut random)];
        Self { visits: Visit::none_yet(&grid), frontier, grid, random }
    }
}

impl Iterator for Prim {
    type Item = Step;

    #[inline(always)]
    fn next(&mut self) -> Option<Step> {
        if self.frontier.is_empty() {
            return None;
        }
        let cell = self.frontier.swap_remove(self.random.index(self.frontier.len()));
        self.visits[cell as usize] = Visit::Done;
        let fresh = self.grid.sides_to(cell, |to| self.visits[to as usize] == Visit::Fresh);
        let inward: Sides = self.grid.sides_to(cell, |to| self.visits[to as usize] == Visit::Done);
        for edge in self.grid.edges(cell, fresh) {
            self.visits[edge.to as usize] = Visit::Open;
            self.frontier.push(edge.to);
        }
        Some(match inward.pick(&mut self.random) {
            Some(side) => Step::Link(self.grid.edge(cell, side).reversed()),
            None => Step::Start(cell),
        })
    }
}

impl Thinking for Prim {
    fn mark(&self, cell: Cell) -> Mark {
        self.visits[cell as usize].mark(Mark::Frontier)
    }
}

//! The binary tree: every cell opens either up or back along its row.
//!
//! No memory at all, and it shows: two unbroken corridors along the top and the left, and a diagonal
//! grain. One step a cell.

use super::rows::{Rule, Scan};
use crate::grid::Cell;
use crate::maze::{Mark, Step, Thinking};

#[derive(Clone)]
pub(super) struct BinaryTree(Scan);

impl BinaryTree {
    pub(super) fn new(scan: Scan) -> Self {
        Self(scan)
    }
}

impl Iterator for BinaryTree {
    type Item = Step;

    #[inline(always)]
    fn next(&mut self) -> Option<Step> {
        let scan = &mut self.0;
        let cell = scan.advance()?;
        let earlier = if cell == scan.row.start { scan.bearings.above } else { scan.bearings.owned() };
        Some(match (scan.grid.sides(cell) & earlier).pick(&mut scan.random) {
            Some(side) => Step::Link(scan.grid.edge(cell, side).reversed()),
            None => Step::Start(cell),
        })
    }
}

impl Rule for BinaryTree {
    fn scan_mut(&mut self) -> &mut Scan {
        &mut self.0
    }
}

impl Thinking for BinaryTree {
    fn mark(&self, _: Cell) -> Mark {
        Mark::Plain
    }
}

//! Sidewinder: rows of runs, each with one way up.
//!
//! At each cell toss a coin: extend the run along the row, or close it and open upward from a random
//! cell of it. The top row has no way up and so is one long passage. One step a cell.

use super::rows::{Rule, Scan};
use crate::grid::{Bearings, Cell};
use crate::maze::{Mark, Step, Thinking};

#[derive(Clone)]
pub(super) struct Sidewinder {
    scan: Scan,
    /// The first cell of the run, which reaches to `scan.next`.
    run: Cell,
    /// The cells of the run that have a neighbour above. A run is not closed until it has one.
    ways_up: Vec<Cell>,
}

impl Sidewinder {
    pub(super) fn new(scan: Scan) -> Self {
        Self { scan, run: 0, ways_up: Vec::new() }
    }
}

impl Iterator for Sidewinder {
    type Item = Step;

    #[inline(always)]
    fn next(&mut self) -> Option<Step> {
        let scan = &mut self.scan;
        let cell = scan.advance()?;
        if !scan.above(cell).is_empty() {
            self.ways_up.push(cell);
        }
        if scan.goes_on(cell) && (self.ways_up.is_empty() || scan.random.coin()) {
            return Some(Step::Link(scan.grid.edge(cell, Bearings::AFTER)));
        }
        self.run = cell + 1;
        if self.ways_up.is_empty() {
            return Some(Step::Leave(cell));
        }
        let member = self.ways_up[scan.random.index(self.ways_up.len())];
        self.ways_up.clear();
        let side = scan.above(member).pick(&mut scan.random)?;
        Some(Step::Link(scan.grid.edge(member, side).reversed()))
    }
}

impl Rule for Sidewinder {
    fn scan_mut(&mut self) -> &mut Scan {
        &mut self.scan
    }
}

impl Thinking for Sidewinder {
    fn mark(&self, cell: Cell) -> Mark {
        let in_run = self.run < self.scan.next && (self.run..=self.scan.next).contains(&cell);
        if in_run { Mark::Active } else { Mark::Plain }
    }
}

//! The binary tree: every cell opens either up or back along its row.
//!
//! No memory at all, and it shows: two unbroken corridors along the top and the left, and a diagonal
//! grain. One step a cell.

use super::shared::explanations::pick_of;
use super::shared::rows::{Rule, Scan};
use crate::grid::Cell;
use crate::maze::{Explanation, Mark, Maze, Narrator, Step, Thinking};

#[derive(Clone)]
pub(super) struct BinaryTree(pub Scan);

impl Iterator for BinaryTree {
    type Item = Step;

    #[inline(always)]
    fn next(&mut self) -> Option<Step> {
        let scan = &mut self.0;
        let cell = scan.advance()?;
        let earlier = if cell == scan.row.start { scan.bearings.above } else { scan.bearings.owned() };
        Some(match scan.steering.pick(cell, scan.grid.sides(cell) & earlier, &mut scan.random) {
            Some(side) => Step::Link(scan.grid.edge(cell, side).reversed()),
            None => Step::Start(cell),
        })
    }
}

impl Rule for BinaryTree {
    const CODE: &[&str] = CODE;

    fn scan_mut(&mut self) -> &mut Scan {
        &mut self.0
    }
}

impl Thinking for BinaryTree {
    fn mark(&self, _: Cell) -> Mark {
        Mark::Plain
    }
}

const CODE: &[&str] = &[
    "for each cell, row by row:",
    "  look at its neighbours above and before it",
    "  if it has any:",
    "    carve to one of them, at random",
    "  otherwise do nothing",
];

impl Narrator for BinaryTree {
    fn explain(&self, step: Step, maze: &Maze) -> Explanation {
        let (scan, cell) = (&self.0, step.head());
        let earlier = scan.grid.sides(cell)
            & if cell == scan.row.start { scan.bearings.above } else { scan.bearings.owned() };
        if earlier.is_empty() {
            return Explanation::new(
                CODE,
                &[0, 1, 4],
                "This cell has no neighbour above it or before it, so there is nothing to carve.",
            );
        }
        let pick = pick_of(earlier.len(), "neighbour above or before it", "neighbours above or before it");
        Explanation::new(CODE, &[0, 1, 2, 3], &format!("This cell carves to {pick}."))
            .among(maze, cell, earlier)
    }
}

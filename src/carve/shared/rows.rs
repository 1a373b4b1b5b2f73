//! What the row-by-row methods share: the scan, and the joining of pieces that they leave.

use std::ops::Range;

use super::explanations::ALREADY_JOINED;
use super::steering::Steering;
use crate::grid::{Bearings, Cell, Edge, Grid, Sets, Sides, Way};
use crate::maze::{Explanation, Mark, Maze, Narrator, Step, Thinking};
use crate::random::Random;
use crate::stack::Stack;

/// A cursor that moves cell by cell along rows or rings, with the grid and the random stream.
#[derive(Clone)]
pub(crate) struct Scan {
    pub grid: Grid,
    pub random: Random,
    pub steering: Steering,
    pub bearings: Bearings,
    /// The row of the cell last read.
    pub row: Range<Cell>,
    /// The cell after it.
    pub next: Cell,
}

impl Scan {
    pub(crate) fn new(grid: Grid, random: Random, steering: Steering) -> Self {
        Self { bearings: grid.bearings(), grid, random, steering, row: 0..0, next: 0 }
    }

    #[inline(always)]
    pub(crate) fn advance(&mut self) -> Option<Cell> {
        let cell = self.grid.cell_from(self.next)?;
        if cell >= self.row.end {
            self.row = self.grid.row_of(cell);
        }
        self.next = cell + 1;
        Some(cell)
    }

    #[inline(always)]
    pub(crate) fn above(&self, cell: Cell) -> Sides {
        self.grid.sides(cell) & self.bearings.above
    }

    /// Whether `cell` has a next cell in its row. A ring is cut open at twelve o'clock.
    #[inline(always)]
    pub(crate) fn goes_on(&self, cell: Cell) -> bool {
        cell + 1 < self.row.end && self.grid.sides(cell).has(Bearings::AFTER)
    }
}

/// The rule of one row-by-row algorithm. Once it has ended it keeps returning `None`.
pub(crate) trait Rule: Iterator<Item = Step> + Thinking + Narrator {
    const CODE: &[&str];

    fn scan_mut(&mut self) -> &mut Scan;
}

/// A rule, followed by the joining of the separate pieces that it leaves on triangles or in a mask.
#[derive(Clone)]
pub(crate) struct Joined<R> {
    rule: R,
    joiner: Joiner,
}

impl<R: Rule> Joined<R> {
    pub(crate) fn new(mut rule: R) -> Self {
        let grid = &rule.scan_mut().grid;
        let (pieces, piece_count) = (Sets::new(grid.len()), grid.cell_count());
        Self { rule, joiner: Joiner { pieces, piece_count, searched: 0, seams: Stack::new() } }
    }
}

impl<R: Rule> Iterator for Joined<R> {
    type Item = Step;

    #[inline(always)]
    fn next(&mut self) -> Option<Step> {
        let Some(step) = self.rule.next() else { return self.joiner.next(self.rule.scan_mut()) };
        if let Step::Link(edge) = step {
            self.joiner.join(edge);
        }
        Some(step)
    }
}

impl<R: Rule> Thinking for Joined<R> {
    fn mark(&self, cell: Cell) -> Mark {
        if cell < self.joiner.searched {
            Mark::Set(self.joiner.pieces.root(cell))
        } else {
            self.rule.mark(cell)
        }
    }
}

const CODE: &[&str] =
    &["list the walls between separate pieces", "open them at random, but never make a loop"];

impl<R: Rule> Narrator for Joined<R> {
    fn explain(&self, step: Step, maze: &Maze) -> Explanation {
        if self.joiner.searched == 0 {
            let own = self.rule.explain(step, maze);
            return Explanation { code: [&own.code, CODE].concat(), ..own };
        }
        match step {
            Step::Keep(edge) => Explanation::new(CODE, &[1], ALREADY_JOINED).closing(edge),
            Step::Link(_) => Explanation::new(
                CODE,
                &[1],
                "Nothing joined these two pieces before, so we open the wall between them.",
            ),
            _ => Explanation::new(
                CODE,
                &[0],
                "The maze is still in separate pieces. We list any walls between this cell and another piece.",
            ),
        }
        .after(R::CODE)
        .storing("Pieces", self.joiner.piece_count as usize)
    }
}

/// Lists the walls between pieces, a cell a step, then runs Kruskal's algorithm over just those.
#[derive(Clone)]
struct Joiner {
    pieces: Sets,
    piece_count: u32,
    searched: Cell,
    seams: Stack<Way>,
}

impl Joiner {
    #[inline(always)]
    fn join(&mut self, edge: Edge) -> bool {
        let joined = self.pieces.join(edge.to, edge.from);
        self.piece_count -= u32::from(joined);
        joined
    }

    #[inline(always)]
    fn next(&mut self, Scan { grid, random, bearings, .. }: &mut Scan) -> Option<Step> {
        if self.piece_count == 1 {
            return None;
        }
        if let Some(cell) = grid.cell_from(self.searched) {
            self.searched = cell + 1;
            let piece = self.pieces.find(cell);
            for side in (grid.sides(cell) & bearings.owned()).iter() {
                self.seams.push_if(self.pieces.find(grid.edge(cell, side).to) != piece, Way::new(cell, side));
            }
            return Some(Step::Look(cell));
        }
        let edge = self.seams.swap_remove(random.index(self.seams.len()))?.edge(grid);
        Some(if self.join(edge) { Step::Link(edge) } else { Step::Keep(edge) })
    }
}

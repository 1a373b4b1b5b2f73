//! What the row-by-row methods share: the scan, and the joining of pieces that they leave.

use std::ops::Range;

use crate::grid::{Bearings, Cell, Edge, Grid, Sets, Sides};
use crate::maze::{Mark, Step, Thinking};
use crate::random::Random;

/// The grid and the dice, read cell by cell along rows or rings.
#[derive(Clone)]
pub(super) struct Scan {
    pub grid: Grid,
    pub random: Random,
    pub bearings: Bearings,
    /// The row of the cell last read.
    pub row: Range<Cell>,
    /// The cell after it.
    pub next: Cell,
}

impl Scan {
    #[inline(always)]
    pub(super) fn advance(&mut self) -> Option<Cell> {
        let cell = self.grid.cell_from(self.next)?;
        if cell >= self.row.end {
            self.row = self.grid.row_of(cell);
        }
        self.next = cell + 1;
        Some(cell)
    }

    /// The sides of `cell` that lead to the row before.
    #[inline(always)]
    pub(super) fn above(&self, cell: Cell) -> Sides {
        self.grid.sides(cell) & self.bearings.above
    }

    /// Whether `cell` has a next cell in its row. A ring is cut open at twelve o'clock.
    #[inline(always)]
    pub(super) fn goes_on(&self, cell: Cell) -> bool {
        cell + 1 < self.row.end && self.grid.sides(cell).has(Bearings::AFTER)
    }
}

/// A row method's own rule. Once it has ended it keeps giving `None`.
pub(super) trait Rule: Iterator<Item = Step> + Thinking {
    fn scan_mut(&mut self) -> &mut Scan;
}

/// A rule, followed by the joining of any separate pieces that it leaves on triangles or in a mask.
#[derive(Clone)]
pub(super) struct Joined<R> {
    rule: R,
    joiner: Option<Joiner>,
}

impl<R: Rule> Joined<R> {
    pub(super) fn new(grid: Grid, random: Random, rule: impl FnOnce(Scan) -> R) -> Self {
        let joiner = grid.has_bays().then(|| Joiner {
            pieces: Sets::new(grid.len()),
            piece_count: grid.cell_count(),
            searched: 0,
            seams: Vec::new(),
        });
        Self { rule: rule(Scan { bearings: grid.bearings(), grid, random, row: 0..0, next: 0 }), joiner }
    }
}

impl<R: Rule> Iterator for Joined<R> {
    type Item = Step;

    #[inline(always)]
    fn next(&mut self) -> Option<Step> {
        let step = self.rule.next();
        let Some(joiner) = &mut self.joiner else { return step };
        match step {
            Some(Step::Link(edge)) => drop(joiner.join(edge)),
            Some(_) => {}
            None => return joiner.next(self.rule.scan_mut()),
        }
        step
    }
}

impl<R: Rule> Thinking for Joined<R> {
    fn mark(&self, cell: Cell) -> Mark {
        match &self.joiner {
            Some(joiner) if cell < joiner.searched => Mark::Set(joiner.pieces.root(cell)),
            _ => self.rule.mark(cell),
        }
    }
}

/// Lists the walls between pieces, a row a step, then runs Kruskal's algorithm over just those.
#[derive(Clone)]
struct Joiner {
    pieces: Sets,
    piece_count: u32,
    searched: Cell,
    seams: Vec<Edge>,
}

impl Joiner {
    #[inline(always)]
    fn join(&mut self, edge: Edge) -> bool {
        let joined = self.pieces.join(edge.to, edge.from);
        self.piece_count -= u32::from(joined);
        joined
    }

    #[inline(never)]
    fn next(&mut self, Scan { grid, random, bearings, .. }: &mut Scan) -> Option<Step> {
        if self.piece_count == 1 {
            return None;
        }
        if let Some(first) = grid.cell_from(self.searched) {
            self.searched = grid.row_of(first).end;
            for cell in first..self.searched {
                let piece = self.pieces.find(cell);
                let walls = grid.edges(cell, grid.sides(cell) & bearings.owned());
                self.seams.extend(walls.filter(|edge| self.pieces.find(edge.to) != piece));
            }
            return Some(Step::Look(first));
        }
        // A seam between pieces that have since been joined is dropped unseen.
        while !self.seams.is_empty() {
            let edge = self.seams.swap_remove(random.index(self.seams.len()));
            if self.join(edge) {
                return Some(Step::Link(edge));
            }
        }
        None
    }
}

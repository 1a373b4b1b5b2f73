//! Crossings: cells that a tunnel passes under. Each is a straight corridor at right angles to its tunnel.

use std::sync::Arc;

use super::{Explanation, Maze, Narrator, Step};
use crate::grid::{Cell, Edge, Grid, Side, Sides, Way};

impl Sides {
    /// The faces that these sides of a square leave by, if they are tunnels.
    #[inline(always)]
    pub(crate) fn mouths(self) -> Self {
        Self(self.0 >> 1 & 0b0101_0101)
    }
}

impl Maze {
    /// The faces of `cell` that its tunnels leave by.
    #[inline(always)]
    pub(crate) fn mouths(&self, cell: Cell) -> Sides {
        if self.grid.topology().weave { self.open(cell).mouths() } else { Sides::NONE }
    }

    /// The faces by which tunnels come under `cell`.
    pub(crate) fn under(&self, cell: Cell) -> Sides {
        let beside = self.grid.edges(cell, self.grid.sides(cell) - self.grid.beyond_faces(cell));
        let bit = |edge: Edge| u8::from(self.mouths(edge.to).has(edge.back)) << edge.side.index();
        Sides(beside.fold(0, |bits, edge| bits | bit(edge)))
    }

    /// Whether a tunnel passes under `cell`.
    pub fn is_crossing(&self, cell: Cell) -> bool {
        // One of a tunnel's mouths is to the west of the cell, or else to the north.
        let comes = |back: u32, side| cell.checked_sub(back).is_some_and(|from| self.mouths(from).has(side));
        comes(1, Side::EAST) | comes(self.grid.width(), Side::SOUTH)
    }

    /// The cells that tunnels pass under, in order.
    pub fn crossings(&self) -> impl Iterator<Item = Cell> {
        (0..if self.grid.topology().weave { self.grid.len() } else { 0 })
            .filter(|&cell| self.is_crossing(cell))
    }

    /// The crossings that are not a straight corridor over one tunnel. The corridor may itself go on as a tunnel.
    pub(crate) fn tangles(&self) -> impl Iterator<Item = Cell> {
        self.crossings().filter(|&cell| {
            let (under, over) = (self.under(cell), self.open(cell));
            let faces = (over - self.grid.beyond_faces(cell)) | over.mouths();
            (under.len(), over.len()) != (2, 2) || faces != Sides(under.0.rotate_left(2))
        })
    }
}

/// The steps that replace each tunnel under a dead end with a passage through that cell. The maze stays perfect.
#[derive(Clone)]
pub(crate) struct Untangle {
    grid: Grid,
    /// For each dead end, its one passage.
    stubs: Arc<[Way]>,
    taken: usize,
}

impl Untangle {
    pub(crate) fn new(maze: &Maze) -> Self {
        let stubs = maze.tangles().filter_map(|cell| Some(Way::new(cell, maze.open(cell).first()?)));
        Self { grid: maze.grid.clone(), stubs: stubs.collect(), taken: 0 }
    }
}

impl Iterator for Untangle {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        let stub = self.stubs.get(self.taken / 4)?.edge(&self.grid);
        let [one, other] =
            [2, 6].map(|turn| self.grid.edge(stub.from, Side::new(stub.side.index() as u8 + turn)));
        let tunnel: Edge = self.grid.edge(one.to, Side::new(one.back.index() as u8 + 1));
        self.taken += 1;
        Some(
            [Step::Wall(stub), Step::Wall(tunnel), Step::Link(one.reversed()), Step::Link(other)]
                [(self.taken - 1) % 4],
        )
    }
}

impl Narrator for Untangle {
    fn explain(&self, _: Step, _: &Maze) -> Explanation {
        const CODE: &[&str] = &[
            "for each tunnel under a dead end:",
            "  close the passage into the dead end",
            "  close the tunnel",
            "  carve from one end of it into that cell",
            "  carve from that cell to its other end",
        ];
        let part = (self.taken + 3) % 4;
        let sentence = [
            "This tunnel passes under a dead end, so it is not needed. First we close off the dead end.",
            "We close the tunnel, so that its passage can run through the cell above it instead.",
            "We carve into the cell that the tunnel used to pass under.",
            "We carve on to where the tunnel came out. Every cell is joined again.",
        ][part];
        let lines = [0, part as u8 + 1];
        Explanation::new(CODE, &lines[usize::from(part > 0)..], sentence)
            .storing("Tunnels to bring up", self.stubs.len() - self.taken / 4)
    }
}

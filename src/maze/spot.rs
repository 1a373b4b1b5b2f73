//! Where a thing lies in a maze.

use super::Maze;
use crate::grid::{Cell, Edge, Grid};

/// A place in a maze: a cell, or the passage between two cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Spot(Cell, Cell);

impl Spot {
    /// The middle of a cell.
    pub fn cell(cell: Cell) -> Self {
        Self(cell, cell)
    }

    /// The passage between two cells, in either order.
    pub fn passage(a: Cell, b: Cell) -> Self {
        Self(a.min(b), a.max(b))
    }

    /// The spot's cell, and for a passage the higher-numbered cell beyond it.
    pub fn cells(self) -> (Cell, Option<Cell>) {
        (self.0, (self.0 != self.1).then_some(self.1))
    }

    /// The steps there and back that pick up a thing in a passage, for someone who came to the spot's cell by `last`.
    pub(crate) fn detour(self, maze: &Maze, last: Option<Edge>) -> impl Iterator<Item = Edge> {
        let is_missed = last.is_none_or(|edge| edge.from != self.1);
        let across = maze.exits(self.0).filter(move |edge| is_missed && edge.to == self.1);
        across.flat_map(|edge| [edge, edge.reversed()])
    }

    /// The spot's position in the grid's layout.
    pub fn point(self, grid: &Grid) -> kurbo::Point {
        let passage = grid.edge_between(self.0, self.1);
        passage.map_or_else(|| grid.layout().centre(self.0), |edge| grid.along(edge, 0.5))
    }
}

//! A route through a maze, which a player or a solver pays out like a thread.

use crate::grid::{Cell, Edge, Grid, Sides};

/// A route from a starting cell. Stepping onto a cell that is already on the route rewinds it to that cell.
#[derive(Clone)]
pub struct Route {
    cells: Vec<Cell>,
    sides: Vec<Sides>,
    grid: Grid,
}

crate::text::brief_debug!(Route);

impl Route {
    /// A route of no steps at `start`.
    pub fn new(grid: &Grid, start: Cell) -> Self {
        Self { cells: vec![start], sides: vec![Sides::NONE; grid.len() as usize], grid: grid.clone() }
    }

    /// The cells that it passes through, from its start.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The last cell of the route.
    pub fn tip(&self) -> Cell {
        self.cells[self.cells.len() - 1]
    }

    /// The sides by which it enters and leaves `cell`.
    pub fn sides(&self, cell: Cell) -> Sides {
        self.sides[cell as usize]
    }

    /// The edge that leads from the tip back along the route.
    pub(crate) fn way_back(&self) -> Option<Edge> {
        self.sides(self.tip()).first().map(|side| self.grid.edge(self.tip(), side))
    }

    /// Adds an edge that leads from the tip, and never rewinds. A quest's solution goes to a box and comes back.
    pub(crate) fn push(&mut self, edge: Edge) {
        for Edge { from, side, .. } in [edge, edge.reversed()] {
            self.sides[from as usize] = self.sides(from) | side;
        }
        self.cells.push(edge.to);
    }

    /// Follows an edge that leads from the tip.
    pub fn follow(&mut self, edge: Edge) {
        if self.sides(edge.to).is_empty() {
            self.sides[edge.from as usize] = self.sides(edge.from) | edge.side;
            self.sides[edge.to as usize] = edge.back.into();
            self.cells.push(edge.to);
            return;
        }
        while let Some(back) = self.way_back().filter(|back| back.from != edge.to) {
            self.sides[back.from as usize] = Sides::NONE;
            self.sides[back.to as usize] = self.sides(back.to) - back.back;
            self.cells.pop();
        }
    }
}

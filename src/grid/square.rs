//! Rows of unit squares.

use std::ops::Range;

use kurbo::{Point, Rect, Size, Vec2};

use super::layout::{lattice_cell, lattice_cells_in};
use super::{Cell, Layout, Probe, Side, Sides, Wall};

pub(super) const SIDES: [Side; 4] = [Side::NORTH, Side::EAST, Side::SOUTH, Side::WEST];
pub(super) const FACES: Sides = Sides::of(&SIDES);

pub(super) struct Square {
    pub width: u32,
    pub height: u32,
}

impl Layout for Square {
    fn size(&self) -> Size {
        Size::new(self.width.into(), self.height.into())
    }

    fn faces(&self, _: Cell) -> Sides {
        FACES
    }

    fn centre(&self, cell: Cell) -> Point {
        Point::new(f64::from(cell % self.width) + 0.5, f64::from(cell / self.width) + 0.5)
    }

    fn wall(&self, cell: Cell, side: Side) -> Wall {
        const CORNERS: [(f64, f64); 4] = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)];
        let centre = self.centre(cell);
        let corner = |index: usize| centre + Vec2::from(CORNERS[index % 4]);
        Wall::straight(corner(side.index() / 2), corner(side.index() / 2 + 1))
    }

    fn probe(&self, point: Point) -> Option<Probe> {
        let cell = lattice_cell(self.width, self.height, point.x, point.y)?;
        let Vec2 { x, y } = point - point.floor();
        Some(Probe::nearest(
            cell,
            [(Side::NORTH, y), (Side::EAST, 1.0 - x), (Side::SOUTH, 1.0 - y), (Side::WEST, x)],
        ))
    }

    fn cells_in(&self, area: Rect) -> Vec<Range<Cell>> {
        lattice_cells_in(self.width, self.height, area)
    }
}

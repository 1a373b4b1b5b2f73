//! Rows of triangles with unit sides, pointing up where column plus row is even.

use std::ops::Range;

use kurbo::{Point, Rect, Size};

use super::layout::{lattice_cell, lattice_cells_in};
use super::{Cell, Layout, Probe, Side, Sides, Wall};

/// The height of a triangle with unit sides: half the square root of 3.
pub(super) const ALTITUDE: f64 = 0.866_025_403_784_438_6;

pub(super) struct Triangle {
    pub width: u32,
    pub height: u32,
}

impl Triangle {
    /// The x of a cell's middle, the y of its top, and whether it points up.
    fn place(&self, cell: Cell) -> (f64, f64, bool) {
        let (column, row) = (cell % self.width, cell / self.width);
        (f64::from(column + 1) / 2.0, f64::from(row) * ALTITUDE, (column + row) % 2 == 0)
    }
}

impl Layout for Triangle {
    fn size(&self) -> Size {
        Size::new(f64::from(self.width + 1) / 2.0, f64::from(self.height) * ALTITUDE)
    }

    fn room(&self) -> f64 {
        ALTITUDE * 2.0 / 3.0
    }

    fn faces(&self, cell: Cell) -> Sides {
        Sides::of(&[Side::EAST, Side::WEST, if self.place(cell).2 { Side::SOUTH } else { Side::NORTH }])
    }

    fn centre(&self, cell: Cell) -> Point {
        let (x, top, up) = self.place(cell);
        Point::new(x, top + ALTITUDE * if up { 2.0 / 3.0 } else { 1.0 / 3.0 })
    }

    fn wall(&self, cell: Cell, side: Side) -> Wall {
        let (x, top, up) = self.place(cell);
        let (tip_y, base_y) = if up { (top, top + ALTITUDE) } else { (top + ALTITUDE, top) };
        let (tip, left, right) =
            (Point::new(x, tip_y), Point::new(x - 0.5, base_y), Point::new(x + 0.5, base_y));
        let (from, to) = match side {
            Side::EAST => (tip, right),
            Side::WEST => (left, tip),
            _ => (right, left),
        };
        if up { Wall::straight(from, to) } else { Wall::straight(to, from) }
    }

    fn probe(&self, point: Point) -> Option<Probe> {
        let rows = point.y * (1.0 / ALTITUDE);
        let (row, down) = (rows.floor(), rows - rows.floor());
        // The two families of slanting walls lie where `rising` and `falling` are whole numbers.
        let shift = row / 2.0 - (row / 2.0).floor();
        let (rising, falling) = (point.x + shift + down / 2.0 - 0.5, point.x + shift - down / 2.0 - 0.5);
        let column = rising.floor() + falling.floor() + 1.0 - 2.0 * shift;
        let cell = lattice_cell(self.width, self.height, column, row)?;
        let (past_rising, past_falling) = (rising - rising.floor(), falling - falling.floor());
        let gaps = if rising.floor() > falling.floor() {
            [(Side::WEST, past_rising), (Side::EAST, 1.0 - past_falling), (Side::SOUTH, 1.0 - down)]
        } else {
            [(Side::WEST, past_falling), (Side::EAST, 1.0 - past_rising), (Side::NORTH, down)]
        };
        Some(Probe::nearest(cell, gaps.map(|(side, gap)| (side, gap * ALTITUDE))))
    }

    fn cells_in(&self, area: Rect) -> Vec<Range<Cell>> {
        let area = Rect::new(area.x0 * 2.0 - 1.0, area.y0 / ALTITUDE, area.x1 * 2.0, area.y1 / ALTITUDE);
        lattice_cells_in(self.width, self.height, area)
    }
}

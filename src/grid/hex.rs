//! Offset rows of hexagons, one unit across the flats and pointing up. Odd rows are shifted right.

use std::ops::Range;

use kurbo::{Point, Rect, Size, Vec2};

use super::layout::{lattice_cell, lattice_cells_in};
use super::triangle::ALTITUDE;
use super::{Cell, Layout, Probe, Side, Sides, Wall};

/// From a hexagon's centre to its corners.
const RADIUS: f64 = ALTITUDE * 2.0 / 3.0;

/// The sides in even and in odd rows, clockwise from the upper right.
const FACES: [[Side; 6]; 2] = [
    [Side::NORTH, Side::EAST, Side::SOUTH, Side::SOUTH_WEST, Side::WEST, Side::NORTH_WEST],
    [Side::NORTH_EAST, Side::EAST, Side::SOUTH_EAST, Side::SOUTH, Side::WEST, Side::NORTH],
];

pub(super) struct Hex {
    pub width: u32,
    pub height: u32,
}

impl Hex {
    fn sides(&self, cell: Cell) -> &'static [Side; 6] {
        &FACES[(cell / self.width % 2) as usize]
    }
}

impl Layout for Hex {
    fn size(&self) -> Size {
        let shift = if self.height > 1 { 0.5 } else { 0.0 };
        Size::new(f64::from(self.width) + shift, f64::from(self.height) * ALTITUDE + RADIUS / 2.0)
    }

    fn faces(&self, cell: Cell) -> Sides {
        Sides::of(self.sides(cell))
    }

    fn centre(&self, cell: Cell) -> Point {
        let row = cell / self.width;
        Point::new(
            f64::from(cell % self.width) + 0.5 + f64::from(row % 2) / 2.0,
            f64::from(row) * ALTITUDE + RADIUS,
        )
    }

    fn wall(&self, cell: Cell, side: Side) -> Wall {
        const CORNERS: [(f64, f64); 6] =
            [(0.0, -1.0), (0.5, -0.5), (0.5, 0.5), (0.0, 1.0), (-0.5, 0.5), (-0.5, -0.5)];
        let centre = self.centre(cell);
        let corner = |index: usize| centre + Vec2::new(CORNERS[index % 6].0, CORNERS[index % 6].1 * RADIUS);
        let index = self.sides(cell).iter().position(|&face| face == side).unwrap_or(0);
        Wall::straight(corner(index), corner(index + 1))
    }

    fn probe(&self, point: Point) -> Option<Probe> {
        // Find the nearest hexagon in the row above the point and in the row below. The point is in the nearer of the two.
        let upper = ((point.y - RADIUS) * (1.0 / ALTITUDE)).floor();
        let nearest_in = |row: f64| {
            let shift = row / 2.0 - (row / 2.0).floor();
            let column = (point.x - shift).floor();
            (column, row, point - Point::new(column + 0.5 + shift, row * ALTITUDE + RADIUS))
        };
        let (above, below) = (nearest_in(upper), nearest_in(upper + 1.0));
        let (column, row, offset) = if above.2.hypot2() < below.2.hypot2() { above } else { below };
        let cell = lattice_cell(self.width, self.height, column, row)?;
        let (flat, slant) = (offset.x.abs(), offset.x.abs() / 2.0 + offset.y.abs() * ALTITUDE);
        let (right_index, reach) =
            if flat > slant { (1, flat) } else { (2 * usize::from(offset.y > 0.0), slant) };
        let index = if offset.x > 0.0 { right_index } else { 5 - right_index };
        Some(Probe { cell, side: FACES[row as usize % 2][index], gap: 0.5 - reach })
    }

    fn cells_in(&self, area: Rect) -> Vec<Range<Cell>> {
        let area = Rect::new(area.x0 - 0.5, (area.y0 - RADIUS / 2.0) / ALTITUDE, area.x1, area.y1 / ALTITUDE);
        lattice_cells_in(self.width, self.height, area)
    }
}

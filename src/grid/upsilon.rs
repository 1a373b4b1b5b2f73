//! Regular octagons where column plus row is even, and squares between them, a unit apart.

use std::f64::consts::FRAC_1_SQRT_2;
use std::ops::Range;

use kurbo::{Point, Rect, Size, Vec2};

use super::layout::{lattice_cell, lattice_cells_in};
use super::{Cell, Layout, Probe, Side, Sides, Wall, square};

/// The distance from the middle of an octagon to its sides. `SHORT` is the same for a square.
const LONG: f64 = FRAC_1_SQRT_2;
const SHORT: f64 = 1.0 - LONG;

pub(super) struct Upsilon {
    pub width: u32,
    pub height: u32,
}

impl Upsilon {
    fn is_octagon(&self, cell: Cell) -> bool {
        (cell % self.width + cell / self.width).is_multiple_of(2)
    }
}

impl Layout for Upsilon {
    fn size(&self) -> Size {
        Size::new(f64::from(self.width - 1) + 2.0 * LONG, f64::from(self.height - 1) + 2.0 * LONG)
    }

    fn room(&self) -> f64 {
        2.0 * SHORT
    }

    fn faces(&self, cell: Cell) -> Sides {
        if self.is_octagon(cell) { Sides(u8::MAX) } else { square::FACES }
    }

    fn centre(&self, cell: Cell) -> Point {
        Point::new(f64::from(cell % self.width) + LONG, f64::from(cell / self.width) + LONG)
    }

    fn wall(&self, cell: Cell, side: Side) -> Wall {
        // A square is an octagon whose slanting sides have no length.
        let (far, centre) = (if self.is_octagon(cell) { LONG } else { SHORT }, self.centre(cell));
        let corner = |index: usize| {
            let first = Vec2::new(if index.is_multiple_of(2) { -SHORT } else { SHORT }, -far);
            centre + (0..index / 2).fold(first, |corner, _| corner.turn_90())
        };
        Wall::straight(corner(side.index()), corner(side.index() + 1))
    }

    fn probe(&self, point: Point) -> Option<Probe> {
        let at = point - Point::new(LONG, LONG);
        let nearest = |value: f64| (value + 0.5).floor();
        let square = Vec2::new(nearest(at.x), nearest(at.y));
        let in_square = (square.x + square.y) as i64 & 1 == 1
            && (at.x - square.x).abs().max((at.y - square.y).abs()) < SHORT;
        let (falling, rising) = (nearest(f64::midpoint(at.x, at.y)), nearest(f64::midpoint(at.x, -at.y)));
        let (centre, reach, slanted) = if in_square {
            (square, SHORT, f64::MAX)
        } else {
            (Vec2::new(falling + rising, falling - rising), LONG, LONG)
        };
        let (cell, Vec2 { x, y }) = (lattice_cell(self.width, self.height, centre.x, centre.y)?, at - centre);
        let (level, upright, slant) = match (x > 0.0, y > 0.0) {
            (true, true) => (Side::EAST, Side::SOUTH, Side::SOUTH_EAST),
            (true, false) => (Side::EAST, Side::NORTH, Side::NORTH_EAST),
            (false, true) => (Side::WEST, Side::SOUTH, Side::SOUTH_WEST),
            (false, false) => (Side::WEST, Side::NORTH, Side::NORTH_WEST),
        };
        let (x, y) = (x.abs(), y.abs());
        Some(Probe::nearest(
            cell,
            [(level, reach - x), (upright, reach - y), (slant, slanted - (x + y) * LONG)],
        ))
    }

    fn cells_in(&self, area: Rect) -> Vec<Range<Cell>> {
        lattice_cells_in(self.width, self.height, Rect::new(area.x0 - 0.5, area.y0 - 0.5, area.x1, area.y1))
    }
}

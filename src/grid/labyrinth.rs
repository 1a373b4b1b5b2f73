//! The rings of a circular labyrinth: a lattice bent into a circle and cut open at the bottom.
//!
//! Row 0 is the centre, of which only the last column is a cell; row 1 is the innermost circuit.
//! Columns run clockwise from the bottom. The first and last are lanes one unit wide that lead
//! straight in, and the rest fall into four quarters that each begin and end with a cell one unit
//! wide, so that every turn of the path is as wide as the path.

use std::ops::Range;
use std::sync::Arc;

use kurbo::{Point, Rect, Size, Vec2};

use super::turn::{direction, length, turn_of};
use super::{Cell, Grid, Layout, Probe, Side, Sides, Wall};

#[derive(Clone, Copy)]
pub(crate) struct LabyrinthLayout {
    pub circuits: u32,
    /// The radius of the centre.
    pub heart: f64,
}

impl LabyrinthLayout {
    /// Cells in a quarter of a circuit.
    pub(crate) const QUARTER: u32 = 6;
    /// Cells in a circuit, lanes included.
    pub(crate) const COLUMNS: u32 = 4 * Self::QUARTER + 2;
    pub(crate) const CENTRE: Cell = Self::COLUMNS - 1;

    pub(crate) async fn grid(self) -> Grid {
        let lattice = Grid::lattice(None, Self::COLUMNS, self.circuits + 1, Arc::new(self));
        lattice.keeping((0..lattice.len()).map(|cell| cell >= Self::CENTRE).collect()).await
    }

    fn hub(self) -> Point {
        (self.size() / 2.0).to_vec2().to_point()
    }

    /// The angle at which a column begins, at some radius.
    fn boundary(column: u32, radius: f64) -> f64 {
        let beside_axis = |units: f64| turn_of(Vec2::new(units, -(radius * radius - units * units).sqrt()));
        if column == 0 || column == Self::COLUMNS {
            return 0.5 + f64::from(column / Self::COLUMNS);
        }
        let quarter = ((column - 1) / Self::QUARTER).min(3);
        let place = column - 1 - quarter * Self::QUARTER;
        let (lane_before, lane_after) =
            (f64::from(u8::from(quarter == 0)), f64::from(u8::from(quarter == 3)));
        let within = match place {
            0 => beside_axis(lane_before),
            Self::QUARTER => 0.25 - beside_axis(lane_after),
            _ => {
                let (first, last) = (beside_axis(lane_before + 1.0), 0.25 - beside_axis(lane_after + 1.0));
                first + (last - first) * f64::from(place - 1) / f64::from(Self::QUARTER - 2)
            }
        };
        0.5 + f64::from(quarter) / 4.0 + within
    }

    /// The radius and angle of the middle of a cell that is not the centre.
    fn middle(self, cell: Cell) -> (f64, f64) {
        let (column, radius) = (cell % Self::COLUMNS, self.heart + f64::from(cell / Self::COLUMNS) - 0.5);
        (radius, Self::boundary(column, radius).midpoint(Self::boundary(column + 1, radius)))
    }
}

impl Layout for LabyrinthLayout {
    fn size(&self) -> Size {
        let diameter = 2.0 * (self.heart + f64::from(self.circuits));
        Size::new(diameter, diameter)
    }

    fn faces(&self, _: Cell) -> Sides {
        super::square::FACES
    }

    fn centre(&self, cell: Cell) -> Point {
        if cell < Self::COLUMNS {
            return self.hub();
        }
        let (radius, turn) = self.middle(cell);
        self.hub() + direction(turn) * radius
    }

    fn wall(&self, cell: Cell, side: Side) -> Wall {
        let (column, outer) = (cell % Self::COLUMNS, self.heart + f64::from(cell / Self::COLUMNS));
        let arc = |radius, from, to| {
            let start = Self::boundary(from, radius);
            Wall::arc(self.hub(), radius, start, Self::boundary(to, radius) - start)
        };
        let corner = |column, radius| self.hub() + direction(Self::boundary(column, radius)) * radius;
        // Seen from the hub the lattice is mirrored, so its sides run anticlockwise around a cell.
        match (cell < Self::COLUMNS, side) {
            (_, Side::SOUTH) => arc(outer, column + 1, column),
            (true, Side::WEST) => arc(outer, column, 17),
            (true, Side::NORTH) => arc(outer, 17, 9),
            (true, _) => arc(outer, 9, 0),
            (false, Side::NORTH) => arc(outer - 1.0, column, column + 1),
            (false, Side::EAST) => Wall::straight(corner(column + 1, outer - 1.0), corner(column + 1, outer)),
            (false, _) => Wall::straight(corner(column, outer), corner(column, outer - 1.0)),
        }
    }

    fn track(&self, from: Cell, to: Cell) -> Wall {
        if from.abs_diff(to) != 1 {
            return Wall::straight(self.centre(from), self.centre(to));
        }
        let (radius, start) = self.middle(from);
        Wall::arc(self.hub(), radius, start, self.middle(to).1 - start)
    }

    fn probe(&self, point: Point) -> Option<Probe> {
        let radius = length(point - self.hub());
        let turn = 0.5 + turn_of(self.hub() - point);
        let (row, out) = ((radius - self.heart + 1.0).floor(), radius - self.heart);
        if out < 0.0 {
            let side =
                if turn > Self::boundary(Self::CENTRE, self.heart) { Side::SOUTH } else { Side::NORTH };
            return Some(Probe { cell: Self::CENTRE, side, gap: -out });
        }
        if row > f64::from(self.circuits) {
            return None;
        }
        // A radial wall is straight, so within a circuit it deviates a little from `boundary`.
        let first = row as u32 * Self::COLUMNS;
        let within = |column: u32, side| {
            let spoke = self.wall(first + column, side);
            (point - spoke.from).cross(spoke.to - spoke.from) / length(spoke.to - spoke.from)
        };
        let column = match (0..Self::COLUMNS).rfind(|&column| Self::boundary(column, radius) <= turn)? {
            column if column > 0 && within(column, Side::WEST) < 0.0 => column - 1,
            column if column < Self::CENTRE && within(column, Side::EAST) < 0.0 => column + 1,
            column => column,
        };
        let [west, east] = [Side::WEST, Side::EAST].map(|side| (side, within(column, side).abs()));
        let gaps = [(Side::NORTH, out + 1.0 - row), east, (Side::SOUTH, row - out), west];
        Some(Probe::nearest(first + column, gaps))
    }

    fn cells_in(&self, _: Rect) -> Vec<Range<Cell>> {
        std::iter::once(Self::CENTRE..Self::COLUMNS * (self.circuits + 1)).collect()
    }
}

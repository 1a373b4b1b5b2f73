//! Where cells lie, in units of about one cell, with y pointing down.

use std::ops::Range;
use std::sync::Arc;

use kurbo::{Point, Rect, Size};

use super::turn::{direction, length};
use super::{Cell, Side, Sides};

/// The geometry of a grid, masked cells included. [`Self::probe`] maps a point back to its cell.
pub trait Layout: Send + Sync {
    /// The size of the box, with a corner at the origin, that holds every cell.
    fn size(&self) -> Size;

    /// The diameter of a mark that just fits in any cell.
    fn room(&self) -> f64 {
        1.0
    }

    /// All the sides of a cell, whether or not there is a neighbour beyond them.
    fn faces(&self, cell: Cell) -> Sides;

    /// The middle of a cell.
    fn centre(&self, cell: Cell) -> Point;

    /// One of a cell's [`faces`](Self::faces). It begins where the face before it ends.
    fn wall(&self, cell: Cell, side: Side) -> Wall;

    /// The line from the middle of a cell to the middle of its neighbour.
    fn track(&self, from: Cell, to: Cell) -> Wall {
        Wall::straight(self.centre(from), self.centre(to))
    }

    /// The layout to use when a mask keeps only the cells that are `inside`, if it is not this one.
    fn trimmed(&self, _inside: &[bool]) -> Option<Arc<dyn Layout>> {
        None
    }

    /// The cell at a point, and its nearest side.
    fn probe(&self, point: Point) -> Option<Probe>;

    /// Ranges of cell numbers that together include every cell that touches `area`.
    fn cells_in(&self, area: Rect) -> Vec<Range<Cell>>;
}

/// What lies at a point.
#[derive(Clone, Copy, Debug)]
pub struct Probe {
    /// The cell that holds the point.
    pub cell: Cell,
    /// The cell's side nearest to the point.
    pub side: Side,
    /// The distance from the point to that side.
    pub gap: f64,
}

impl Probe {
    /// The side of a convex cell that a point is nearest to or farthest beyond. The gap is negative if the point is beyond it.
    pub(super) fn in_polygon(layout: &dyn Layout, cell: Cell, point: Point) -> Self {
        let gap = |side: Side| Self { cell, side, gap: layout.wall(cell, side).depth_of(point) };
        layout
            .faces(cell)
            .iter()
            .map(gap)
            .fold(gap(Side::NORTH), |best, next| if next.gap < best.gap { next } else { best })
    }

    /// Picks the nearest of a cell's sides, given the distance to each.
    #[inline(always)]
    pub(super) fn nearest<const N: usize>(cell: Cell, gaps: [(Side, f64); N]) -> Self {
        let (side, gap) =
            gaps.into_iter().fold(gaps[0], |best, next| if next.1 < best.1 { next } else { best });
        Self { cell, side, gap }
    }
}

/// A straight line or a circular arc.
#[derive(Clone, Copy, Debug)]
pub struct Wall {
    /// Where it begins.
    pub from: Point,
    /// Where it ends.
    pub to: Point,
    /// The circle that it follows, unless it is straight.
    pub bend: Option<Bend>,
}

/// Part of a circle. Angles are in turns, clockwise from twelve o'clock.
#[derive(Clone, Copy, Debug)]
pub struct Bend {
    /// The circle's centre.
    pub hub: Point,
    /// The circle's radius.
    pub radius: f64,
    /// The angle at which the arc begins.
    pub start: f64,
    /// The angle that the arc spans; negative for anticlockwise.
    pub sweep: f64,
}

impl Bend {
    fn at(self, share: f64) -> Point {
        self.hub + direction(self.start + self.sweep * share) * self.radius
    }
}

impl Wall {
    /// The straight line between two points.
    pub fn straight(from: Point, to: Point) -> Self {
        Self { from, to, bend: None }
    }

    pub(crate) fn arc(hub: Point, radius: f64, start: f64, sweep: f64) -> Self {
        let bend = Bend { hub, radius, start, sweep };
        Self { from: bend.at(0.0), to: bend.at(1.0), bend: Some(bend) }
    }

    /// How far a point lies to the right of a straight wall, which is the inside of a cell whose walls run clockwise.
    pub(crate) fn depth_of(self, point: Point) -> f64 {
        (self.to - self.from).cross(point - self.from) / length(self.to - self.from)
    }

    /// The point a `share` of the way along.
    pub fn at(self, share: f64) -> Point {
        self.bend.map_or_else(|| self.from.lerp(self.to, share), |bend| bend.at(share))
    }

    /// The part between two fractions of the way along, reversed if `to` is the smaller.
    pub fn part(self, from: f64, to: f64) -> Self {
        match self.bend {
            Some(bend) => {
                Self::arc(bend.hub, bend.radius, bend.start + bend.sweep * from, bend.sweep * (to - from))
            }
            None => Self::straight(self.at(from), self.at(to)),
        }
    }
}

/// The cells of a `width` by `height` lattice that lie in `area`, given in columns and rows.
pub(super) fn lattice_cells_in(width: u32, height: u32, area: Rect) -> Vec<Range<Cell>> {
    let (left, right) = ((area.x0 as u32).min(width), (area.x1.ceil() as u32).min(width));
    let (top, bottom) = ((area.y0 as u32).min(height), (area.y1.ceil() as u32).min(height));
    if (left, right) == (0, width) {
        return std::iter::once(top * width..bottom * width).collect();
    }
    (top..bottom).map(|row| row * width + left..row * width + right).collect()
}

/// The number of the cell in a column and row of a lattice, if there is one.
#[inline(always)]
pub(super) fn lattice_cell(width: u32, height: u32, column: f64, row: f64) -> Option<Cell> {
    let within = column >= 0.0 && row >= 0.0 && column < f64::from(width) && row < f64::from(height);
    within.then(|| row as u32 * width + column as u32)
}

//! A cube of squares, laid flat as a cross on its side. The cells are numbered along the rows of the cross.

use std::ops::Range;

use glam::DVec3;
use kurbo::{Point, Rect, Size, Vec2};

use super::net::{Face, Net};
use super::{MOST_SIDES, Surface};
use crate::grid::{Cell, Layout, Probe, Side, Sides, Wall};

/// From the middle of a cell to its corners, clockwise from the top left.
const CORNERS: [Vec2; 4] =
    [Vec2::new(-0.5, -0.5), Vec2::new(0.5, -0.5), Vec2::new(0.5, 0.5), Vec2::new(-0.5, 0.5)];

/// Holds the number of cells along an edge.
pub(in crate::grid) struct Cube(pub u32);

impl Cube {
    /// The first cell of a row of the cross, and the row's columns.
    fn row(&self, row: u32) -> (Cell, Range<u32>) {
        let w = self.0;
        match row / w {
            0 => (row * w, w..2 * w),
            1 => (w * w + (row - w) * 4 * w, 0..4 * w),
            _ => (3 * w * w + row * w, w..2 * w),
        }
    }
}

impl Layout for Cube {
    fn size(&self) -> Size {
        Size::new(4.0, 3.0) * f64::from(self.0)
    }

    fn faces(&self, _: Cell) -> Sides {
        Sides(0b1111)
    }

    fn centre(&self, cell: Cell) -> Point {
        let w = self.0;
        let row = match cell / (w * w) {
            0 => cell / w,
            1..5 => w + (cell - w * w) / (4 * w),
            _ => cell / w - 3 * w,
        };
        let (first, columns) = self.row(row);
        Point::new(f64::from(columns.start + cell - first) + 0.5, f64::from(row) + 0.5)
    }

    fn wall(&self, cell: Cell, side: Side) -> Wall {
        let centre = self.centre(cell);
        Wall::straight(centre + CORNERS[side.index() % 4], centre + CORNERS[(side.index() + 1) % 4])
    }

    fn probe(&self, point: Point) -> Option<Probe> {
        let (first, columns) = self.size().to_rect().contains(point).then(|| self.row(point.y as u32))?;
        let column = Some(point.x as u32).filter(|column| columns.contains(column))?;
        Some(Probe::in_polygon(self, first + column - columns.start, point))
    }

    fn cells_in(&self, area: Rect) -> Vec<Range<Cell>> {
        let part = |(first, columns): (Cell, Range<u32>)| {
            let cell = |x: f64| first + (x as u32).clamp(columns.start, columns.end) - columns.start;
            cell(area.x0)..cell(area.x1.ceil())
        };
        (area.y0 as u32..(area.y1.ceil() as u32).min(3 * self.0)).map(|row| part(self.row(row))).collect()
    }
}

impl Surface for Cube {
    fn net(&self) -> Net {
        let w = f64::from(self.0);
        let face = |(x, y)| Face(CORNERS.map(|corner| ((corner + Vec2::new(x, y)) * w).to_point()).into());
        let middles = [(1.5, 0.5), (0.5, 1.5), (1.5, 1.5), (2.5, 1.5), (3.5, 1.5), (1.5, 2.5)];
        Net::new(middles.map(face).into(), 2, 0.25, w / 2.0)
    }

    fn neighbours(&self, net: &Net, cell: Cell) -> Vec<Cell> {
        let centre = self.centre(cell);
        let beyond = |side| {
            let doorway = self.wall(cell, side).at(0.5);
            self.probe(centre.lerp(doorway, 2.0)).or_else(|| {
                // Go over the edge of the solid, and half a cell down the next face.
                let face = net.face_at(centre);
                self.probe(
                    net.on_the_page(net.in_space(face, doorway) + net.closed[face].matrix3.z_axis / 2.0),
                )
            })
        };
        self.faces(cell).iter().filter_map(beyond).map(|probe| probe.cell).collect()
    }

    fn corners(&self, net: &Net, cell: Cell, _: &[DVec3]) -> [DVec3; MOST_SIDES] {
        let centre = self.centre(cell);
        let face = net.face_at(centre);
        std::array::from_fn(|corner| net.in_space(face, centre + CORNERS[corner % 4]))
    }
}

//! A sphere of hexagons and twelve pentagons. It is an icosahedron, blown up, with a pentagon on each corner.
//!
//! The cells are numbered ring by ring from the north pole. Laid flat, each ring is a row, cut into five equal runs: one for
//! each of five strips of triangles that reach from pole to pole.

use std::ops::Range;

use glam::DVec3;
use kurbo::{Point, Rect, Size, Vec2};

use super::net::{Face, Net};
use super::{MOST_SIDES, Surface};
use crate::grid::{Cell, Layout, Probe, Side, Sides, Wall, turn};

/// The distance between rows, and from the middle of a hexagon to a corner.
const ROW: f64 = 0.866_025_403_784_438_6;
const REACH: f64 = 0.5 / ROW;

/// From the middle of a hexagon to its corners, clockwise, so that side 0 faces east.
const CORNERS: [Vec2; 6] = [
    Vec2::new(0.5, -REACH / 2.0),
    Vec2::new(0.5, REACH / 2.0),
    Vec2::new(0.0, REACH),
    Vec2::new(-0.5, REACH / 2.0),
    Vec2::new(-0.5, -REACH / 2.0),
    Vec2::new(0.0, -REACH),
];

/// Of an icosahedron: the turn from one face to the next, the turn that an edge spans as seen from the middle, and the
/// distance from the middle to a face, in edges.
const FOLD: f64 = 0.116_139_763_599_385_1;
const ARC: f64 = 0.176_208_191_174_783_4;
const DEPTH: f64 = 0.755_761_314_076_170_7;
/// The radius of the sphere that has the same area, in edges.
const RADIUS: f64 = 0.830_157;

/// The strip at whose tips the poles are drawn.
const MIDDLE_STRIP: u32 = 2;

/// Holds the number of steps from one pentagon to the next.
pub(in crate::grid) struct Sphere(pub u32);

impl Sphere {
    /// How many cells a ring has in each strip. It is 0 at the poles.
    fn run(&self, ring: u32) -> u32 {
        ring.min(self.0).min(3 * self.0 - ring)
    }

    /// The first cell of a ring.
    fn first(&self, ring: u32) -> Cell {
        let (w, triangle) = (self.0, |n: u32| 5 * n * (n + 1) / 2);
        match ring {
            0 => 0,
            _ if ring <= w => 1 + triangle(ring - 1),
            _ if ring <= 2 * w => 1 + triangle(w) + 5 * w * (ring - w - 1),
            _ => 10 * w * w + 1 - triangle(3 * w - ring),
        }
    }

    /// A cell's ring, its strip, and its place in that run.
    fn place(&self, cell: Cell) -> [u32; 3] {
        let (w, from_pole) = (self.0, |cells: u32| (1 + 8 * (cells / 5)).isqrt().div_ceil(2));
        let ring = match cell {
            0 => 0,
            _ if cell < self.first(w) => from_pole(cell - 1),
            _ if cell < self.first(2 * w) => w + (cell - self.first(w)) / (5 * w),
            _ if cell <= 10 * w * w => 3 * w - from_pole(10 * w * w - cell),
            _ => 3 * w,
        };
        let (along, run) = (cell - self.first(ring), self.run(ring));
        [ring, along.checked_div(run).unwrap_or(MIDDLE_STRIP), along % run.max(1)]
    }

    /// The cell some `steps` east of the start of a run.
    fn cell(&self, ring: u32, strip: u32, steps: i32) -> Cell {
        let run = self.run(ring) as i32;
        self.first(ring) + (strip as i32 * run + steps).rem_euclid((5 * run).max(1)) as u32
    }

    /// Where a run begins.
    fn point(&self, ring: u32, strip: u32) -> Point {
        let x = f64::from(strip * self.0) + f64::from(ring.abs_diff(self.0)) / 2.0;
        Point::new(x + 0.5, f64::from(ring) * ROW + REACH)
    }

    /// The corner of a hexagon that a cell lacks, if it is a pentagon.
    fn missing_corner(&self, [ring, _, along]: [u32; 3]) -> Option<usize> {
        (along == 0 && ring.is_multiple_of(self.0)).then_some(if ring <= self.0 { 5 } else { 2 })
    }
}

impl Layout for Sphere {
    fn size(&self) -> Size {
        Size::new(5.5 * f64::from(self.0) + 1.0, 3.0 * ROW * f64::from(self.0) + 2.0 * REACH)
    }

    fn room(&self) -> f64 {
        0.85
    }

    fn faces(&self, cell: Cell) -> Sides {
        Sides(if self.missing_corner(self.place(cell)).is_some() { 0b1_1111 } else { 0b11_1111 })
    }

    fn centre(&self, cell: Cell) -> Point {
        let [ring, strip, along] = self.place(cell);
        self.point(ring, strip) + (f64::from(along), 0.0)
    }

    fn wall(&self, cell: Cell, side: Side) -> Wall {
        let place @ [ring, strip, along] = self.place(cell);
        let (centre, missing) =
            (self.point(ring, strip) + (f64::from(along), 0.0), self.missing_corner(place));
        let corner =
            |n: usize| centre + CORNERS[(n + usize::from(missing.is_some_and(|missing| n >= missing))) % 6];
        Wall::straight(corner(side.index()), corner(side.index() + 1))
    }

    fn probe(&self, point: Point) -> Option<Probe> {
        let cells = self.cells_in(Rect::from_points(point, point)).into_iter().flatten();
        let nearest = cells
            .map(|cell| (self.centre(cell).distance_squared(point), cell))
            .min_by(|a, b| a.0.total_cmp(&b.0))?;
        Some(Probe::in_polygon(self, nearest.1, point)).filter(|probe| probe.gap > -1e-9)
    }

    fn cells_in(&self, area: Rect) -> Vec<Range<Cell>> {
        let rings = ((area.y0 - 2.0 * REACH) / ROW).ceil() as u32..=((area.y1 / ROW) as u32).min(3 * self.0);
        let part = |ring: u32, strip: u32| {
            let cells = if self.run(ring) == 0 { u32::from(strip == MIDDLE_STRIP) } else { self.run(ring) };
            let cell =
                |x: f64| self.cell(ring, strip, 0) + ((x - self.point(ring, strip).x) as u32).min(cells);
            cell(area.x0 + 0.49)..cell(area.x1 + 1.51)
        };
        rings
            .flat_map(|ring| (0..5).map(move |strip| part(ring, strip)))
            .filter(|run| !run.is_empty())
            .collect()
    }
}

impl Surface for Sphere {
    fn net(&self) -> Net {
        let (w, mut faces) = (self.0, Vec::new());
        for strip in 0..5 {
            let [north, upper, lower, south] = [0, w, 2 * w, 3 * w].map(|ring| self.point(ring, strip));
            let [upper_east, lower_east] = [w, 2 * w].map(|ring| self.point(ring, strip + 1));
            let triangles = [
                [north, upper_east, upper],
                [upper, upper_east, lower],
                [upper_east, lower_east, lower],
                [lower, lower_east, south],
            ];
            faces.extend(triangles.map(|corners| Face(corners.into())));
        }
        Net::new(faces, 4 * MIDDLE_STRIP as usize + 1, FOLD, DEPTH * f64::from(w))
    }

    fn neighbours(&self, _: &Net, cell: Cell) -> Vec<Cell> {
        let [ring, strip, along] = self.place(cell);
        if self.run(ring) == 0 {
            let (next, strips) = if ring == 0 { (1, [4, 3, 2, 1, 0]) } else { (ring - 1, [4, 0, 1, 2, 3]) };
            return strips.map(|strip| self.cell(next, strip, 0)).into();
        }
        // The neighbours in the next ring to the north or the south, as steps from this cell's own place, from west to east.
        let toward = |other: u32, in_the_band: [i32; 2]| match (self.run(other).cmp(&self.run(ring)), along) {
            (std::cmp::Ordering::Equal, _) => in_the_band[0]..=in_the_band[1],
            (std::cmp::Ordering::Less, 0) => 0..=0,
            (std::cmp::Ordering::Less, _) => -1..=0,
            (std::cmp::Ordering::Greater, 0) => -1..=1,
            (std::cmp::Ordering::Greater, _) => 0..=1,
        };
        let at = |ring: u32| move |steps: i32| self.cell(ring, strip, along as i32 + steps);
        let (south, north) =
            (toward(ring + 1, [-1, 0]).rev().map(at(ring + 1)), toward(ring - 1, [0, 1]).map(at(ring - 1)));
        [at(ring)(1)].into_iter().chain(south).chain([at(ring)(-1)]).chain(north).collect()
    }

    fn corners(&self, _: &Net, _: Cell, middles: &[DVec3]) -> [DVec3; MOST_SIDES] {
        let (own, around) = (middles[0], &middles[1..]);
        std::array::from_fn(|corner| {
            (own + around[(corner + around.len() - 1) % around.len()] + around[corner % around.len()]) / 3.0
        })
    }

    /// Pushing a point straight outward would leave the cells at a face's corners much smaller than those in its middle.
    /// Weighting the corners by sines spaces the cells evenly along each edge.
    fn blown_up(&self, net: &Net, face: usize, point: Point) -> DVec3 {
        let (corners, w) = (&net.faces[face].0, f64::from(self.0));
        let pull = |(index, edge): (usize, Wall)| {
            net.in_space(face, corners[(index + 2) % 3])
                * turn::direction(ARC * edge.depth_of(point) / (ROW * w)).x
        };
        net.faces[face].edges().enumerate().map(pull).sum::<DVec3>().normalize() * RADIUS * w
    }
}

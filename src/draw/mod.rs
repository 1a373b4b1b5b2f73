//! From mazes to shapes, and from shapes to pixels and files.
//!
//! A [`Scene`] says how each cell looks. Where cells are large it becomes a [`Drawing`] of paths,
//! which the canvas and every export share; where they are tiny it is sampled pixel by pixel.

mod ages;
mod cells;
mod changes;
mod clip;
mod emblem;
mod emblem_places;
mod facets;
mod highlight;
mod inset;
pub mod legend;
pub(crate) mod lettering;
mod markers;
mod measurement;
mod net;
mod numbers;
mod palette;
mod parts;
mod pixmap;
mod quest;
mod ribbons;
mod scene;
pub(crate) mod shapes;
pub(crate) mod signs;
mod tree;

pub mod chain;
mod print_drawing;

pub mod raster;

use kurbo::{Affine, BezPath, PathEl, Point, Vec2};

pub use ages::Ages;
pub use changes::LastFrame;
pub use emblem::{Emblem, Icon};
pub use highlight::Highlight;
pub(crate) use inset::Corridor;
pub use measurement::Measurement;
pub use palette::{Colour, Palette};
pub use print_drawing::PrintDrawing;
pub use scene::{CellStyle, Scene, Trail};

use crate::grid::{Wall, turn};
use crate::text::trimmed;

/// Line widths, in the layout's units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pens {
    /// The width of a wall.
    pub wall: f64,
    /// One pixel of the output, or 0 if it has none.
    pub pixel: f64,
}

/// How a path is put on the page.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Paint {
    /// Fills the inside of the path.
    Fill,
    /// A line of some `width`, with `round` ends and corners or else square ones.
    #[expect(missing_docs, reason = "the variant's summary describes both fields")]
    Stroke { width: f64, round: bool },
}

impl Paint {
    pub(crate) fn round(width: f64) -> Self {
        Self::Stroke { width, round: true }
    }

    pub(crate) fn square(width: f64) -> Self {
        Self::Stroke { width, round: false }
    }
}

/// One shape of a drawing: a path, its colour and its paint.
#[derive(Clone, Debug)]
#[expect(missing_docs, reason = "each is named for its type")]
pub struct PaintedPath {
    pub path: BezPath,
    pub colour: Colour,
    pub paint: Paint,
    /// A name for the shape, for formats that can label their parts.
    pub name: &'static str,
}

/// A picture as a list of shapes.
#[derive(Clone, Debug, Default)]
pub struct Drawing {
    /// The shapes, from the bottom up.
    pub shapes: Vec<PaintedPath>,
}

impl Drawing {
    /// Adds a shape on top, unless its path is empty.
    pub fn add(&mut self, name: &'static str, path: BezPath, colour: Colour, paint: Paint) {
        if !path.elements().is_empty() {
            self.shapes.push(PaintedPath { path, colour, paint, name });
        }
    }

    /// Adds another drawing on top.
    pub(crate) fn with(mut self, other: Self) -> Self {
        self.shapes.extend(other.shapes);
        self
    }

    /// This drawing, enlarged by `scale` and then moved by `offset`.
    pub fn placed(self, scale: f64, offset: Vec2) -> Self {
        let mut placed = Self::default();
        placed.place(self, scale, offset);
        placed
    }

    /// Adds another drawing, enlarged by `scale` and then moved by `offset`.
    pub fn place(&mut self, other: Self, scale: f64, offset: Vec2) {
        for mut shape in other.shapes {
            shape.path.apply_affine(Affine::scale(scale).then_translate(offset));
            if let Paint::Stroke { width, .. } = &mut shape.paint {
                *width *= scale;
            }
            self.shapes.push(shape);
        }
    }
}

/// Adds a wall to a path, lifting the pen only if the path does not end where the wall begins.
pub fn trace(path: &mut BezPath, wall: Wall) {
    let end = path.elements().last().and_then(PathEl::end_point);
    if end.is_none_or(|end| end.distance_squared(wall.from) > 1e-10) {
        path.move_to(wall.from);
    }
    let Some(bend) = wall.bend else { return path.line_to(wall.to) };
    // A cubic curve for each eighth of a turn is within 0.0005% of the radius from the circle.
    let pieces = (bend.sweep.abs() * 8.0).ceil().max(1.0);
    let quarter = turn::direction(bend.sweep / pieces / 4.0);
    let handle = bend.radius * 4.0 / 3.0 * quarter.x / -quarter.y;
    let tangent = |point: Point| (point - bend.hub).turn_90() * (handle / bend.radius);
    let mut from = wall.from;
    for piece in 1..=pieces as u32 {
        let to = wall.at(f64::from(piece) / pieces);
        path.curve_to(from + tangent(from), to - tangent(to), to);
        from = to;
    }
}

/// A path in SVG's relative commands. Points are rounded before they are subtracted, so errors do not add up.
pub(crate) fn path_data(path: &BezPath, decimals: u32) -> String {
    let unit = f64::from(10_u32.pow(decimals));
    let snap = |point: Point| (point.to_vec2() * unit).round();
    let (mut data, mut last) = (String::new(), ' ');
    let (mut pen, mut home) = (snap(Point::ZERO), snap(Point::ZERO));
    for &element in path.elements() {
        let to = element.end_point().map_or(home, snap);
        let offsets = |points: &[Point]| -> Vec<f64> {
            points.iter().map(|&point| snap(point) - pen).flat_map(|step| [step.x, step.y]).collect()
        };
        let (command, numbers) = match element {
            PathEl::MoveTo(point) => ('m', offsets(&[point])),
            PathEl::LineTo(_) if (to.y - pen.y).abs() < 0.5 => ('h', vec![to.x - pen.x]),
            PathEl::LineTo(_) if (to.x - pen.x).abs() < 0.5 => ('v', vec![to.y - pen.y]),
            PathEl::LineTo(point) => ('l', offsets(&[point])),
            PathEl::QuadTo(a, b) => ('q', offsets(&[a, b])),
            PathEl::CurveTo(a, b, c) => ('c', offsets(&[a, b, c])),
            PathEl::ClosePath => ('z', Vec::new()),
        };
        if command != last || command == 'm' {
            data.push(command);
        }
        for number in numbers {
            if number >= 0.0 && data.ends_with(|c: char| c.is_ascii_digit()) {
                data.push(' ');
            }
            data.push_str(&trimmed(number / unit, decimals));
        }
        (pen, home, last) = (to, if command == 'm' { to } else { home }, command);
    }
    data
}

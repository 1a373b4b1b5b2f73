//! From mazes to shapes, and from shapes to pixels and files.
//!
//! A [`Scene`] says how each cell looks. Where cells are large it becomes a [`Drawing`] of paths,
//! which the canvas and every export share; where they are tiny it is sampled pixel by pixel.

mod cells;
mod markers;
mod palette;
mod scene;

#[cfg(feature = "files")]
mod chain;
#[cfg(feature = "files")]
mod print_drawing;

#[cfg(any(feature = "web", test))]
pub(crate) mod raster;

use kurbo::{Affine, BezPath, PathEl, Point, Vec2};

pub(crate) use cells::Pens;
pub use palette::Colour;
pub(crate) use palette::Palette;
#[cfg(feature = "files")]
pub(crate) use print_drawing::PrintDrawing;
pub(crate) use scene::{Look, Scene, Trail};

use crate::grid::{Wall, turn};
use crate::text::trimmed;

/// How a path is put on the page.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Paint {
    Fill,
    /// A line of some width, with round ends and corners or else square ones.
    Stroke {
        width: f64,
        round: bool,
    },
}

#[derive(Clone, Debug)]
pub(crate) struct PaintedPath {
    pub path: BezPath,
    pub colour: Colour,
    pub paint: Paint,
    /// What it is, for formats that can name their parts.
    pub name: &'static str,
}

/// Shapes, from the bottom up.
#[derive(Clone, Debug, Default)]
pub(crate) struct Drawing {
    pub shapes: Vec<PaintedPath>,
}

impl Drawing {
    pub(crate) fn add(&mut self, name: &'static str, path: BezPath, colour: Colour, paint: Paint) {
        if !path.elements().is_empty() {
            self.shapes.push(PaintedPath { path, colour, paint, name });
        }
    }

    /// Adds another drawing, enlarged by `scale` and then moved by `offset`.
    pub(crate) fn place(&mut self, other: Self, scale: f64, offset: Vec2) {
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
pub(crate) fn trace(path: &mut BezPath, wall: Wall) {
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

/// A path in SVG's notation, to three decimals.
pub(crate) fn path_data(path: &BezPath) -> String {
    let pair = |point: Point| [point.x, point.y].map(|value| trimmed(value, 3));
    let (mut data, mut pen) = (String::new(), [String::new(), String::new()]);
    for element in path.elements() {
        let to = element.end_point().map(pair).unwrap_or_default();
        let command = match *element {
            PathEl::MoveTo(_) => format!("M{}", to.join(" ")),
            PathEl::LineTo(_) if to[1] == pen[1] => format!("H{}", to[0]),
            PathEl::LineTo(_) if to[0] == pen[0] => format!("V{}", to[1]),
            PathEl::LineTo(_) => format!("L{}", to.join(" ")),
            PathEl::QuadTo(a, _) => format!("Q{} {}", pair(a).join(" "), to.join(" ")),
            PathEl::CurveTo(a, b, _) => {
                format!("C{} {} {}", pair(a).join(" "), pair(b).join(" "), to.join(" "))
            }
            PathEl::ClosePath => "Z".to_owned(),
        };
        data.push_str(&command);
        pen = to;
    }
    data
}

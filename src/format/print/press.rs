//! The least that a press prints well, in points. Print-on-demand services ask for lines of 0.75 and type of 7.

use kurbo::{Affine, BezPath, PathEl, Shape};

use crate::draw::{Drawing, Paint};

pub(super) const LINE: f64 = 0.75;
pub(super) const TYPE: f64 = 7.0;

/// The width of a start, a goal, an arrow or a collectible: 1.8 mm.
const MARK: f64 = 5.11;

/// The width of a cell that holds such a mark clear of its walls: 2.1 mm.
pub(super) const CELL: f64 = 5.96;

/// How far coloured paper runs on past the edge that it is trimmed to: an eighth of an inch.
pub(super) const BLEED: f64 = 9.0;

/// A drawing with every line and mark made large enough.
pub(super) fn emboldened(mut drawing: Drawing) -> Drawing {
    for shape in &mut drawing.shapes {
        if let Paint::Stroke { width, .. } = &mut shape.paint {
            *width = width.max(LINE);
        } else if matches!(shape.name, "start" | "goal" | "arrows" | "collectibles") {
            let marks = shape.path.elements().chunk_by(|_, next| !matches!(next, PathEl::MoveTo(_)));
            shape.path = marks.flat_map(enlarged).collect();
        }
    }
    drawing
}

fn enlarged(mark: &[PathEl]) -> BezPath {
    let bounds = mark.bounding_box();
    let growth = (MARK / bounds.size().max_side().max(1e-6)).max(1.0);
    Affine::scale_about(growth, bounds.center()) * BezPath::from_vec(mark.to_vec())
}

//! Cuts a drawing down to a convex region. Not every format that we write can clip, so the paths themselves are cut.

use kurbo::{BezPath, PathEl, Point};

use super::{Drawing, Paint, trace};
use crate::grid::{Face, Wall};

/// How far a flattened curve may stray, in cells.
const TOLERANCE: f64 = 0.002;

/// How far a point is inside an edge of the region. A line that runs along the edge counts as inside.
fn depth(edge: Wall, point: Point) -> f64 {
    edge.depth_of(point) + 1e-7
}

/// The part of a line that is inside an edge, if any is.
fn inside(line: Wall, edge: Wall) -> Option<Wall> {
    let [from, to] = [line.from, line.to].map(|point| depth(edge, point));
    let crossing = from / (from - to);
    (from.max(to) >= 0.0)
        .then(|| line.part(if from < 0.0 { crossing } else { 0.0 }, if to < 0.0 { crossing } else { 1.0 }))
}

/// Each subpath as a list of points.
fn polylines(path: &BezPath) -> Vec<Vec<Point>> {
    let mut lines: Vec<Vec<Point>> = Vec::new();
    kurbo::flatten(path, TOLERANCE, |element| {
        lines.extend(matches!(element, PathEl::MoveTo(_)).then(Vec::new));
        if let Some(line) = lines.last_mut() {
            line.extend(element.end_point().or(line.first().copied()));
        }
    });
    lines
}

/// The part of a polygon that is inside an edge: one step of Sutherland and Hodgman's algorithm.
fn cut(polygon: &[Point], edge: Wall) -> Vec<Point> {
    let sides = Face(polygon.to_vec());
    let mut corners: Vec<Point> =
        sides.edges().filter_map(|side| inside(side, edge)).flat_map(|side| [side.from, side.to]).collect();
    corners.dedup_by(|a, b| a.distance_squared(*b) < 1e-12);
    corners
}

impl Drawing {
    /// What is inside a region. A stroke is cut by its centre line, and keeps its width and its caps.
    pub(crate) fn clipped(self, region: &Face) -> Self {
        let mut drawing = Self::default();
        for shape in self.shapes {
            let mut path = BezPath::new();
            for points in polylines(&shape.path) {
                if shape.paint == Paint::Fill {
                    let corners = region.edges().fold(points, |polygon, edge| cut(&polygon, edge));
                    path.extend(corners.first().map(|&first| PathEl::MoveTo(first)));
                    path.extend(corners.iter().skip(1).map(|&corner| PathEl::LineTo(corner)));
                    path.extend(corners.first().map(|_| PathEl::ClosePath));
                } else {
                    let lines = points
                        .windows(2)
                        .filter_map(|pair| region.edges().try_fold(Wall::straight(pair[0], pair[1]), inside));
                    // A line that only touches the region would leave a dot.
                    lines
                        .filter(|line| line.from.distance_squared(line.to) > 1e-10)
                        .for_each(|line| trace(&mut path, line));
                }
            }
            drawing.add(shape.name, path, shape.colour, shape.paint);
        }
        drawing
    }
}

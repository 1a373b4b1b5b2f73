//! The plain shapes that markers are made of.

use kurbo::{BezPath, Point};

use super::trace;
use crate::grid::{Cell, Grid, Wall, turn};

pub(super) fn add_outline(path: &mut BezPath, grid: &Grid, cell: Cell) {
    let layout = grid.layout();
    layout.faces(cell).iter().for_each(|side| trace(path, layout.wall(cell, side)));
    path.close_path();
}

pub(super) fn disc(path: &mut BezPath, centre: Point, radius: f64) {
    trace(path, Wall::arc(centre, radius, 0.0, 1.0));
    path.close_path();
}

/// A star whose notches are `inner` times as far out as its points. Two points make a diamond.
pub(crate) fn star(path: &mut BezPath, centre: Point, radius: f64, points: u32, inner: f64) {
    for corner in 0..2 * points {
        let reach = if corner % 2 == 0 { radius } else { radius * inner };
        let point = centre + turn::direction(f64::from(corner) / f64::from(2 * points)) * reach;
        if corner == 0 { path.move_to(point) } else { path.line_to(point) }
    }
    path.close_path();
}

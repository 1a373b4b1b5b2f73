//! Joins separate walls into as few strokes as possible, for small files and for plotters and cutters.

use kurbo::{BezPath, Point};

use super::trace;
use crate::grid::{Bend, Wall};

/// One end of a wall: twice its index, plus one for the far end.
type Tip = u32;

const LOOSE: Tip = Tip::MAX;

/// The wall that `tip` belongs to, leading away from that end.
fn leaving(walls: &[Wall], tip: Tip) -> Wall {
    let wall = walls[tip as usize / 2];
    if tip.is_multiple_of(2) {
        return wall;
    }
    let bend = wall.bend.map(|bend| Bend { start: bend.start + bend.sweep, sweep: -bend.sweep, ..bend });
    Wall { from: wall.to, to: wall.from, bend }
}

/// The two walls as one, if the second continues along the line or circle of the first.
fn merged(first: Wall, second: Wall) -> Option<Wall> {
    let (before, after) = (first.to - first.from, second.to - second.from);
    let bend = match (first.bend, second.bend) {
        _ if first.to.distance_squared(second.from) > 1e-3 => return None,
        (None, None) if before.cross(after).abs() < 1e-6 && before.dot(after) > 0.0 => None,
        (Some(a), Some(b)) if (a.radius - b.radius).abs() < 1e-6 && a.sweep * b.sweep > 0.0 => {
            Some(Bend { sweep: a.sweep + b.sweep, ..a })
        }
        _ => return None,
    };
    Some(Wall { from: first.from, to: second.to, bend })
}

/// Appends walls that are already in order to `path`, merging each straight or circular run into one piece.
pub(super) fn extend(path: &mut BezPath, walls: impl Iterator<Item = Wall>) {
    let last = walls.reduce(|run, wall| {
        merged(run, wall).unwrap_or_else(|| {
            trace(path, run);
            wall
        })
    });
    if let Some(run) = last {
        trace(path, run);
    }
}

/// Joins walls given in any order into one path. Where several meet, those that are in line are joined first.
pub fn join(walls: &[Wall]) -> BezPath {
    let key = |point: Point| [point.y, point.x].map(|value| (value * 64.0).round() as i64);
    let count = 2 * walls.len() as Tip;
    let mut tips: Vec<_> = (0..count).map(|tip| (key(leaving(walls, tip).from), tip)).collect();
    tips.sort_unstable();
    let mut partner = vec![LOOSE; count as usize];
    for corner in tips.chunk_by(|a, b| a.0 == b.0) {
        for in_line_only in [true, false] {
            for (index, &(_, a)) in corner.iter().enumerate() {
                for &(_, b) in &corner[..index] {
                    let free = partner[a as usize] == LOOSE && partner[b as usize] == LOOSE;
                    if free && (!in_line_only || merged(leaving(walls, a ^ 1), leaving(walls, b)).is_some()) {
                        (partner[a as usize], partner[b as usize]) = (b, a);
                    }
                }
            }
        }
    }

    // Strokes begin at loose ends; what is left after those is closed rings.
    let (mut path, mut drawn) = (BezPath::new(), vec![false; walls.len()]);
    let tips = tips.iter().map(|&(_, tip)| tip);
    for first in tips.clone().filter(|&tip| partner[tip as usize] == LOOSE).chain(tips) {
        let onward = |&tip: &Tip| Some(partner[tip as usize ^ 1]).filter(|&next| next != LOOSE);
        let stroke = std::iter::successors(Some(first), onward)
            .take_while(|&tip| !std::mem::replace(&mut drawn[tip as usize / 2], true));
        extend(&mut path, stroke.map(|tip| leaving(walls, tip)));
    }
    path
}

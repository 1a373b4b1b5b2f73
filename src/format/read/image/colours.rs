//! The ends of a maze, where a picture marks them in colour.

use std::collections::BTreeSet;

use super::pixels::{Rgb, distance, quantile};
use crate::format::read::tiles::Tiles;
use crate::tiles::Position;

pub(crate) fn is_strong([red, green, blue]: Rgb) -> bool {
    red.max(green).max(blue) - red.min(green).min(blue) > 80
}

/// If just two places on the floor stand out in strong colours, makes them the ends. The redder is the start.
pub(crate) fn mark_ends(tiles: &mut Tiles, colour: &dyn Fn(Position) -> Rgb) {
    let some: Vec<Rgb> = tiles.floors().take(10_000).map(colour).collect();
    let usual = [0, 1, 2].map(|channel| quantile(some.iter().map(|colour| colour[channel]).collect(), 0.5));
    let stands_out = |at: &Position| {
        let own = colour(*at);
        // The end of a gradient differs from the usual floor too, but not from its neighbours.
        let is_sudden = || near(*at).any(|other| tiles.is_floor(other) && distance(own, colour(other)) > 120);
        is_strong(own) && distance(own, usual) > 150 && is_sudden()
    };
    let mut marks: Vec<Position> = Vec::new();
    let is_lattice = tiles.is_lattice();
    let may_be_an_end = |&(x, y): &Position| {
        !is_lattice || x % 2 + y % 2 == 2 || x % (tiles.width - 1) == 0 || y % (tiles.height - 1) == 0
    };
    let mut coloured: BTreeSet<Position> =
        tiles.floors().filter(may_be_an_end).filter(stands_out).map(|(x, y)| (y, x)).collect();
    // A mark may cover several tiles. Anything longer is a route.
    let reach = if is_lattice && tiles.gaps().len() == 2 { 2 } else { 16 };
    while let Some((y, x)) = coloured.pop_first() {
        let (mut patch, mut is_route) = (vec![(x, y)], false);
        while let Some(at) = patch.pop() {
            is_route |= at.0.abs_diff(x) + at.1.abs_diff(y) > reach;
            let is_same = |next: &Position| {
                coloured.contains(&(next.1, next.0))
                    && distance(colour(*next), colour((x, y))) < 90
                    && coloured.remove(&(next.1, next.0))
            };
            patch.extend(near(at).filter(is_same));
        }
        marks.extend((!is_route).then_some((x, y)));
    }
    // Two patches of one colour may be all that shows of a route between the doors.
    if let [one, other] = marks[..]
        && (reach > 2 || distance(colour(one), colour(other)) > 90)
    {
        let redness = |at| i32::from(colour(at)[0]) - i32::from(colour(at)[1]);
        let (start, goal) = if redness(other) > redness(one) + 60 { (other, one) } else { (one, other) };
        (tiles.start, tiles.goals) = (Some(start), vec![goal]);
    }
}

/// The tiles that are at most two steps from one.
fn near((x, y): Position) -> impl Iterator<Item = Position> {
    [(0, -2), (-2, 0), (2, 0), (0, 2), (0, -1), (-1, 0), (1, 0), (0, 1), (1, 1), (1, -1), (-1, 1), (-1, -1)]
        .into_iter()
        .map(move |(dx, dy)| (x.wrapping_add_signed(dx), y.wrapping_add_signed(dy)))
}

//! The ends of a maze, where a picture marks them in colour.

use super::super::tiles::Tiles;
use super::pixels::{Rgb, distance, quantile};
use crate::format::picture::Position;

/// If just two places on the floor stand out in strong colours, makes them the ends. The redder is the start.
pub(super) fn mark_ends(tiles: &mut Tiles, colour: &dyn Fn(Position) -> Rgb) {
    let some: Vec<Rgb> = tiles.floors().take(10_000).map(colour).collect();
    let usual = [0, 1, 2].map(|channel| quantile(some.iter().map(|colour| colour[channel]).collect(), 0.5));
    let stands_out = |at: &Position| {
        let own @ [red, green, blue] = colour(*at);
        let near = [(0, -2), (-2, 0), (2, 0), (0, 2), (0, -1), (-1, 0), (1, 0), (0, 1)]
            .map(|(dx, dy)| (at.0.wrapping_add_signed(dx), at.1.wrapping_add_signed(dy)));
        // The end of a gradient differs from the usual floor too, but not from its neighbours.
        let is_sudden =
            || near.iter().any(|&other| tiles.is_floor(other) && distance(own, colour(other)) > 120);
        red.max(green).max(blue) - red.min(green).min(blue) > 110 && distance(own, usual) > 150 && is_sudden()
    };
    let mut marks: Vec<Position> = Vec::new();
    let is_lattice = tiles.is_lattice();
    let may_be_an_end = |&(x, y): &Position| {
        !is_lattice || x % 2 + y % 2 == 2 || x % (tiles.width - 1) == 0 || y % (tiles.height - 1) == 0
    };
    for at in tiles.floors().filter(may_be_an_end).filter(stands_out).take(200) {
        // A mark may cover several tiles.
        let is_same = |mark: &Position| {
            mark.0.abs_diff(at.0) + mark.1.abs_diff(at.1) <= 8 && distance(colour(*mark), colour(at)) < 90
        };
        marks.extend((!marks.iter().any(is_same)).then_some(at));
    }
    if let [one, other] = marks[..] {
        let redness = |at| i32::from(colour(at)[0]) - i32::from(colour(at)[1]);
        let (start, goal) = if redness(other) > redness(one) + 60 { (other, one) } else { (one, other) };
        (tiles.start, tiles.goals) = (Some(start), vec![goal]);
    }
}

//! Eight keys that reach every neighbour on every grid.

use kurbo::Vec2;

use crate::grid::{Cell, Edge, Grid, Tiling, turn};
use crate::text::{Keyed, keyed};

keyed! {
    /// A direction on the screen. Its key is the letter for it in the block around S on a keyboard.
    pub enum Compass {
        /// Up.
        Up = "w" | "arrowup" | "8",
        /// Up and to the right.
        UpRight = "e" | "9",
        /// Right.
        Right = "d" | "arrowright" | "6",
        /// Down and to the right.
        DownRight = "c" | "3",
        /// Down.
        Down = "s" | "x" | "arrowdown" | "2",
        /// Down and to the left.
        DownLeft = "z" | "1",
        /// Left.
        Left = "a" | "arrowleft" | "4",
        /// Up and to the left.
        UpLeft = "q" | "7",
    }
}

impl Compass {
    /// The direction in words.
    pub fn name(self) -> &'static str {
        ["up", "up right", "right", "down right", "down", "down left", "left", "up left"][self as usize]
    }

    /// The direction as a vector of length 1.
    pub fn vector(self) -> Vec2 {
        turn::direction(f64::from(self as u8) / 8.0)
    }
}

/// The cosine of the angle between an edge and a direction; 0 for a stair.
pub(super) fn agreement(grid: &Grid, edge: Edge, direction: Vec2) -> f64 {
    let heading = grid.heading(edge);
    heading.dot(direction) / (turn::length(heading) * turn::length(direction)).max(f64::MIN_POSITIVE)
}

/// The keys for a pebble or a cell of a sphere, whose neighbours lie in any direction. Taking the best fit first could leave the last neighbour a key
/// that points away from it, so this tries every way of pairing keys and neighbours in their order round the cell.
fn keys_in_turn(grid: &Grid, cell: Cell) -> Vec<(Compass, Edge)> {
    use Compass::{Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
    let clockwise = [Up, UpRight, Right, DownRight, Down, DownLeft, Left, UpLeft];
    let edges: Vec<Edge> = grid.edges(cell, grid.sides(cell)).collect();
    let paired = |chosen: u8, first: usize| -> Vec<(Compass, Edge)> {
        let keys = (0..8).filter(|place| chosen >> place & 1 == 1).map(|place| clockwise[place]);
        keys.zip(edges.iter().copied().cycle().skip(first)).collect()
    };
    let fit = |pairs: &[(Compass, Edge)]| {
        pairs.iter().map(|&(key, edge)| agreement(grid, edge, key.vector())).sum::<f64>()
    };
    let choices = (0..=u8::MAX).filter(|chosen| chosen.count_ones() as usize == edges.len());
    let ways = choices.flat_map(|chosen| (0..edges.len()).map(move |first| paired(chosen, first)));
    ways.map(|pairs| (fit(&pairs), pairs))
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|best| best.1)
        .unwrap_or_default()
}

/// Assigns a different key to each neighbour of `cell`, best fit first. Stairs and tunnels get none.
pub fn keys_at(grid: &Grid, cell: Cell) -> Vec<(Compass, Edge)> {
    if grid.pattern().is_some() || grid.tiling() == Some(Tiling::Sphere) {
        return keys_in_turn(grid, cell);
    }
    // A triangle's side neighbours lie 30 degrees off level, and should still be left and right.
    let fit = |&(key, edge): &(Compass, Edge)| {
        agreement(grid, edge, key.vector())
            + if matches!(key, Compass::Left | Compass::Right) { 0.11 } else { 0.0 }
    };
    let edges = || grid.edges(cell, grid.sides(cell) - grid.beyond_faces(cell));
    // However a cube is turned, the four arrows are enough.
    let is_used = |key: &&Compass| grid.tiling() != Some(Tiling::Cube) || (**key as u8).is_multiple_of(2);
    let mut pairs: Vec<_> =
        Compass::ALL.iter().filter(is_used).flat_map(|&key| edges().map(move |edge| (key, edge))).collect();
    let mut keys = Vec::new();
    while let Some(best) = pairs.iter().copied().max_by(|a, b| fit(a).total_cmp(&fit(b))) {
        pairs.retain(|pair| pair.0 != best.0 && pair.1 != best.1);
        keys.push(best);
    }
    keys
}

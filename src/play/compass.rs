//! Eight keys that reach every neighbour on every grid.

use kurbo::Vec2;

use crate::grid::{Cell, Edge, Grid, turn};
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

/// Assigns a different key to each neighbour of `cell`, best fit first. Stairs and tunnels get none.
pub fn keys_at(grid: &Grid, cell: Cell) -> Vec<(Compass, Edge)> {
    // A triangle's side neighbours lie 30 degrees off level, and should still be left and right.
    let fit = |&(key, edge): &(Compass, Edge)| {
        agreement(grid, edge, key.vector())
            + if matches!(key, Compass::Left | Compass::Right) { 0.11 } else { 0.0 }
    };
    let edges = || grid.edges(cell, grid.sides(cell) - grid.beyond_faces(cell));
    let mut pairs: Vec<_> =
        Compass::ALL.iter().flat_map(|&key| edges().map(move |edge| (key, edge))).collect();
    let mut keys = Vec::new();
    while let Some(best) = pairs.iter().copied().max_by(|a, b| fit(a).total_cmp(&fit(b))) {
        pairs.retain(|pair| pair.0 != best.0 && pair.1 != best.1);
        keys.push(best);
    }
    keys
}

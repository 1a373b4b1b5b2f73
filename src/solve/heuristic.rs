//! Heuristics: a search's guess at the cost from a cell to the goal, made as if there were no walls and no terrain.

use super::Weight;
use crate::grid::{Cell, Grid};
use crate::maze::Cost;
use crate::text::keyed;

keyed! {
    /// A way to guess the cost from a cell to the goal.
    #[non_exhaustive]
    pub enum Heuristic {
        /// The number of steps with no diagonals: on squares, columns plus rows. With diagonals it can be too high.
        Manhattan = "manhattan",
        /// The cost of the steps with diagonals. On a grid that has none, it is the same as `Manhattan`.
        Octile = "octile",
        /// The length of the straight line.
        Euclidean = "euclidean",
        /// No guess at all, which makes A* into Dijkstra's algorithm.
        Zero = "zero",
    }
}

impl Heuristic {
    /// The tightest heuristic that never overestimates.
    pub fn tightest(diagonal: bool) -> Self {
        if diagonal { Self::Octile } else { Self::Manhattan }
    }
}

/// A heuristic, aimed at one goal.
#[derive(Clone)]
pub(super) struct Guess {
    grid: Grid,
    goal: Cell,
    /// The goal's column and row, on flat squares.
    place: Option<[u32; 2]>,
    heuristic: Heuristic,
    weight: Weight,
}

impl Guess {
    pub(super) fn new(grid: &Grid, goal: Cell, heuristic: Heuristic, weight: Weight) -> Self {
        let place = grid.is_flat_squares().then(|| [goal % grid.width(), goal / grid.width()]);
        Self { grid: grid.clone(), goal, place, heuristic, weight }
    }

    /// The guess for a cell, times the weight.
    #[inline(always)]
    pub(super) fn from(&self, cell: Cell) -> Cost {
        let plain = match (self.heuristic, self.place) {
            (Heuristic::Zero, _) => 0,
            (Heuristic::Euclidean, _) => {
                (self.grid.straight_line(cell, self.goal) * Cost::STRAIGHT as f64) as u64
            }
            (heuristic, Some([column, row])) => {
                let width = self.grid.width();
                let [across, down] =
                    [(cell % width).abs_diff(column), (cell / width).abs_diff(row)].map(u64::from);
                let diagonals = if heuristic == Heuristic::Octile { across.min(down) } else { 0 };
                (across + down - 2 * diagonals) * Cost::STRAIGHT + diagonals * Cost::DIAGONAL
            }
            (_, None) => u64::from(self.grid.fewest_steps(cell, self.goal)) * Cost::STRAIGHT,
        };
        Cost(if self.weight == Weight::default() { plain } else { plain * u64::from(self.weight.0) / 100 })
    }

    /// Whether the guess can be more than the true cost, for a search that may or may not take `diagonal` steps.
    pub(super) fn may_overestimate(&self, diagonal: bool) -> bool {
        self.heuristic != Heuristic::Zero && self.weight > Weight::default()
            || self.heuristic == Heuristic::Manhattan && diagonal
    }
}

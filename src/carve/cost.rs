//! What an algorithm is expected to cost on a grid, for warnings, timelines and checkpoints.

use super::Algorithm;
use crate::grid::{Grid, Sets};
use crate::maze::{Flood, Maze};

impl Algorithm {
    /// Roughly how many steps it takes on a grid.
    pub fn expected_steps(self, grid: &Grid) -> u64 {
        let cells = f64::from(grid.cell_count());
        let log = f64::from(grid.cell_count().ilog2()) + 0.5;
        // A walk along a strip takes the square of its length.
        let long_side = f64::from(grid.width().max(grid.height()));
        let crossing = || {
            if grid.is_masked() {
                (long_side * long_side).max(winding_walk(grid))
            } else {
                long_side * long_side
            }
        };
        (match self {
            Self::AldousBroder => (0.22 * cells * log * log).max(2.0 * crossing()),
            // About half of its moves take two steps.
            Self::OriginShift => (0.33 * cells * log * log).max(3.0 * crossing()),
            Self::Houston => (0.45 * cells * log).max(crossing() / 2.0),
            Self::Wilson => (0.7 * cells * log).max(crossing()),
            Self::HuntAndKill if grid.is_masked() => 2.0 * cells + repeated_scans(grid),
            Self::Division if !grid.is_rectangle() => 1.2 * cells * log,
            // Finding the walls between the pieces takes a step a cell, and trying them about half as many.
            Self::BinaryTree | Self::Sidewinder if grid.rows_may_disconnect() => 2.5 * cells,
            Self::Eller if grid.rows_may_disconnect() => 3.0 * cells,
            Self::HuntAndKill
            | Self::Backtracker
            | Self::GrowingTree
            | Self::Eller
            | Self::Kruskal
            | Self::TruePrim => 2.0 * cells,
            _ => cells,
        }) as u64
    }

    /// An upper bound on the bytes of state per cell, for budgeting checkpoints.
    pub(crate) fn bytes_per_cell(self, grid: &Grid) -> usize {
        match self {
            Self::Kruskal => 4 + 4 * grid.bearings().owned().len() as usize,
            Self::Division if !grid.is_rectangle() => 8,
            Self::BinaryTree | Self::Sidewinder | Self::Eller if grid.rows_may_disconnect() => 9,
            Self::TruePrim => 12,
            _ => 5,
        }
    }
}

/// Estimates the steps that a random walk takes from one end of a winding mask to the other: the mask's cells, times its
/// length, divided by its mean width. Returns 0 for a mask that is too wide for this to matter.
fn winding_walk(grid: &Grid) -> f64 {
    let cells = f64::from(grid.cell_count());
    let width = (2.0 * cells / f64::from(grid.cut_sides().max(1))).max(1.0);
    if 16.0 * width > cells.sqrt() {
        return 0.0;
    }
    let (open, first) = (Maze::empty(grid), grid.cell_from(0).unwrap_or(0));
    let end = Flood::new(&open, first).farthest();
    cells * f64::from(Flood::new(&open, end).depth()) / width
}

/// Estimates how many cells hunt-and-kill scans again. Each peak in a mask's upper outline sends the hunt back up, and the
/// hunt then scans from there down to where that peak joins an earlier one.
fn repeated_scans(grid: &Grid) -> f64 {
    let (mut parts, mut peaks, mut total) = (Sets::new(grid.len()), vec![0_u32; grid.len() as usize], 0.0);
    for (scanned, cell) in (0..).zip(grid.cells()) {
        peaks[cell as usize] = scanned;
        for edge in grid.edges(cell, grid.sides(cell)).filter(|edge| edge.to < cell) {
            let [own, other] = [cell, edge.to].map(|cell| peaks[parts.find(cell) as usize]);
            if parts.join(edge.to, cell) {
                total += f64::from(scanned - own.max(other));
                peaks[parts.find(cell) as usize] = own.min(other);
            }
        }
    }
    total
}

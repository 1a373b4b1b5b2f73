//! The built-in outlines.

use kurbo::Vec2;

use super::turn::{direction, length, turn_of};
use super::{Cell, Grid, Tiling};
use crate::text::keyed;

keyed! {
    /// An outline that is fitted to the grid.
    #[non_exhaustive]
    pub enum Shape {
        /// A disc.
        Circle = "circle",
        /// A regular hexagon. On hex and triangle grids it follows the cells' own lines.
        Hexagon = "hexagon",
        /// An equilateral triangle. On hex and triangle grids it follows the cells' own lines.
        Triangle = "triangle",
        /// A square on its corner.
        Diamond = "diamond",
        /// A disc with a hole.
        Ring = "ring",
        /// A heart.
        Heart = "heart",
        /// A five-pointed star.
        Star = "star",
    }
}

impl Shape {
    /// Whether the shape, as large as fits the grid, covers a cell.
    pub(super) fn covers(self, grid: &Grid, cell: Cell) -> bool {
        if let Some(covered) = self.covers_along_lines(grid, cell) {
            return covered;
        }
        let size = grid.layout().size();
        let point = (grid.layout().centre(cell).to_vec2() - size.to_vec2() / 2.0) / (size.min_side() / 2.0);
        let (x, y) = (point.x.abs(), point.y);
        match self {
            Self::Circle => length(point) <= 1.0,
            Self::Hexagon => y.abs() <= 0.866 && x + y.abs() * 0.577 <= 1.0,
            Self::Triangle => y <= 0.866 && x <= (y + 0.866) * 0.577,
            Self::Diamond => x + y.abs() <= 1.0,
            Self::Ring => (0.4..=1.0).contains(&length(point)),
            Self::Heart => {
                length(Vec2::new(x - 0.45, y + 0.4)) <= 0.55 || (y >= -0.4 && x + y <= 0.95 && x <= 0.85)
            }
            Self::Star => {
                // Fold the point into half of one arm, and test it against that arm's edge.
                let point = point - Vec2::new(0.0, 0.1);
                let arms = turn_of(point) * 5.0;
                let folded = direction((arms - arms.round()).abs() / 5.0) * length(point);
                let (tip, notch) = (direction(0.0) * 1.1, direction(0.1) * 0.52);
                (notch - tip).cross(folded - tip) >= 0.0
            }
        }
    }

    /// Coverage for a hexagon or a triangle on a hex or triangle grid, counted in cells so that its edges are straight.
    fn covers_along_lines(self, grid: &Grid, cell: Cell) -> Option<bool> {
        let (width, height) = (grid.width(), grid.height());
        let (column, row) = (cell % width, cell / width);
        let half_cells = 2 * column + row % 2;
        Some(match (grid.tiling()?, self) {
            (Tiling::Hex, Self::Hexagon) => {
                let radius = (width.min(height) - 1) / 2;
                grid.fewest_steps(cell, (height - 1) / 2 * width + (width - 1) / 2) <= radius
            }
            (Tiling::Hex, Self::Triangle) => row < width && half_cells.abs_diff(width / 2 * 2) <= row,
            (Tiling::Triangle, Self::Triangle) => {
                let apex = width / 4 * 2;
                row <= apex.min(width - 1 - apex) && column.abs_diff(apex) <= row
            }
            (Tiling::Triangle, Self::Hexagon) => {
                let side = (width / 4).min(height / 2).max(1);
                let middle = width / 2 - (width / 2 + side) % 2 * u32::from(width > 1);
                row < 2 * side && column.abs_diff(middle) <= side + row.min(2 * side - 1 - row)
            }
            _ => return None,
        })
    }
}

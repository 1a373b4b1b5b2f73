//! Ends that keep their places when the grid changes.

use kurbo::{Point, Rect};

use super::Ends;
use crate::grid::{Cell, Grid};

/// The positions of the start and the goal, as fractions of a grid's width and height.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RelativeEnds([Point; 2]);

/// The box through the middles of the outermost cells, so that an end on an edge stays on that edge.
fn span(grid: &Grid) -> Rect {
    let size = grid.layout().size();
    Rect::new(0.5, 0.5, (size.width - 0.5).max(1.0), (size.height - 0.5).max(1.0))
}

impl RelativeEnds {
    /// Toward the left and the right, well clear of the edges, so that a search can spread all round them.
    pub const ACROSS: Self = Self([Point::new(0.18, 0.6), Point::new(0.82, 0.4)]);

    /// Where ends lie on their grid, if they are two cells of it.
    pub fn of(ends: Ends, grid: &Grid) -> Option<Self> {
        let (Ends::Cells(start, goal), span) = (ends, span(grid)) else { return None };
        let share = |cell| {
            let offset = grid.layout().centre(cell) - span.origin();
            Point::new(offset.x / span.width(), offset.y / span.height())
        };
        (start.max(goal) < grid.len()).then(|| Self([start, goal].map(share)))
    }

    /// Encodes both positions as integers, for storage.
    pub fn to_numbers(self) -> [u32; 4] {
        let [start, goal] = self.0;
        [start.x, start.y, goal.x, goal.y].map(|share| (share as f32).to_bits())
    }

    /// Decodes what [`Self::to_numbers`] returned.
    pub fn from_numbers(numbers: [u32; 4]) -> Self {
        let [a, b, c, d] = numbers.map(|bits| f64::from(f32::from_bits(bits)));
        Self([Point::new(a, b), Point::new(c, d)])
    }

    /// The cells of `grid` that are `inside` and nearest to the two positions, or `None` if no cell is inside.
    pub fn ends(self, grid: &Grid, inside: &dyn Fn(Cell) -> bool) -> Option<Ends> {
        let span = span(grid);
        let [start, goal] = self.0.map(|end| span.origin() + (end.x * span.width(), end.y * span.height()));
        let start = nearest(grid, start, inside)?;
        Some(Ends::Cells(start, nearest(grid, goal, &|cell| cell != start && inside(cell)).unwrap_or(start)))
    }
}

/// Searches ever wider circles, so that the cost depends on the distance and not on the size of the grid.
fn nearest(grid: &Grid, point: Point, inside: &dyn Fn(Cell) -> bool) -> Option<Cell> {
    let layout = grid.layout();
    let radii = std::iter::successors(Some(2.0), |radius| Some(radius * 4.0));
    radii.take_while(|&radius| radius < 8.0 * layout.size().max_side().max(1.0)).find_map(|radius: f64| {
        let mut best = (radius * radius, None);
        for cell in
            layout.cells_in(Rect::from_center_size(point, (2.0 * radius, 2.0 * radius))).into_iter().flatten()
        {
            let gap = layout.centre(cell).distance_squared(point);
            if gap < best.0 - 1e-6 && inside(cell) {
                best = (gap, Some(cell));
            }
        }
        best.1
    })
}

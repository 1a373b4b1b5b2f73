//! Where a maze starts and ends.

use std::fmt;
use std::str::FromStr;

use kurbo::Point;

use super::{Flood, Maze};
use crate::grid::{Cell, Grid, Side, Sides, Tiling, Wrap};
use crate::random::{Random, Seed, Stream};
use crate::task::in_slices;
use crate::text::refusal;
use crate::{Error, Result};

/// The start or the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct End {
    /// Its cell.
    pub cell: Cell,
    /// The side of the cell on which the outer wall is open, if it is.
    pub door: Option<Side>,
}

/// The rule for choosing the start and the goal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ends {
    /// The two cells farthest apart before braiding.
    #[default]
    Farthest,
    /// Top left and bottom right, or opposite edges.
    Corners,
    /// From the rim to the middle of the top floor.
    Centre,
    /// These two cells.
    Cells(Cell, Cell),
    /// The two cells of the outer wall that are farthest apart before braiding, so that both have doors.
    Rim,
    /// Two cells that are drawn from the seed. Neither has a door.
    Random,
    /// The two cells that are farthest apart before braiding, of those with doors on opposite sides of the maze.
    Across,
}

impl Ends {
    /// Refuses cells that are not part of the grid, and a goal that is the start.
    pub fn check(self, grid: &Grid) -> Result<()> {
        self.fault(grid).map_or(Ok(()), |fault| Err(Error::Setting(format!("ends: {fault}"))))
    }

    /// The same for ends from a file, which may share a cell.
    pub(crate) fn check_saved(self, grid: &Grid) -> Result<()> {
        match self {
            Self::Cells(start, goal) if start == goal && grid.contains(start) => Ok(()),
            _ => self.check(grid),
        }
    }

    /// Whether the rule asks for two doors in the outer wall.
    pub fn needs_a_rim(self) -> bool {
        matches!(self, Self::Rim | Self::Across)
    }

    /// Why these ends do not suit a grid, if they do not.
    pub fn fault(self, grid: &Grid) -> Option<String> {
        if self.needs_a_rim() && grid.topology().wrap == Wrap::Torus {
            return Some("a torus has no outer wall for its ends to be in".into());
        }
        if self.needs_a_rim() && grid.is_solid() {
            return Some("a cube or a sphere has no outer wall for its ends to be in".into());
        }
        let Self::Cells(start, goal) = self else { return None };
        if start == goal && grid.contains(start) && grid.cell_count() > 1 {
            return Some(format!("the start and the goal cannot both be cell {start}"));
        }
        let cell = [start, goal].into_iter().find(|&cell| !grid.contains(cell))?;
        Some(if cell < grid.len() && grid.is_block(cell) {
            format!("cell {cell} is a block")
        } else if cell < grid.len() {
            format!("the mask leaves out cell {cell}")
        } else {
            format!("there is no cell {cell}; the last is {}", grid.len() - 1)
        })
    }

    /// The start and the goal, each with a door if it is on the boundary. Only [`Self::Random`] uses the `seed`.
    pub async fn place(self, maze: &Maze, seed: &Seed) -> (End, End) {
        let grid = maze.grid();
        let away = |cell, point: Point| grid.layout().centre(cell).distance_squared(point);
        let (start, goal) = match self {
            Self::Farthest => farthest_pair(maze).await,
            // A solid has no rim and no middle, so the ends go on opposite sides.
            Self::Corners | Self::Centre if let Some(front) = grid.front_cell() => {
                let is_corner = self == Self::Corners && grid.tiling() == Some(Tiling::Cube);
                let start = grid.cell_from(if is_corner { 0 } else { front }).unwrap_or(rim_start(grid));
                (start, goal_for(grid, start, &|cell| -grid.straight_line(start, cell)).await)
            }
            Self::Corners if grid.tiling() == Some(Tiling::Polar) => {
                let (start, from) = (rim_start(grid), grid.layout().centre(rim_start(grid)));
                (start, goal_for(grid, start, &|cell| -away(cell, from)).await)
            }
            // The corners of the page meet at the seam, so the goal is the cell farthest from the start instead.
            Self::Corners if matches!(grid.topology().wrap, Wrap::Torus | Wrap::Mobius) => {
                let start = rim_start(grid);
                (start, goal_for(grid, start, &|cell| -f64::from(grid.fewest_steps(start, cell))).await)
            }
            Self::Corners => (rim_start(grid), grid.cells().next_back().unwrap_or(0)),
            Self::Centre => {
                let (start, layout) = (rim_start(grid), grid.layout());
                let middle = match grid.topology().levels {
                    1 => layout.size().to_rect().center(),
                    _ => layout.centre(grid.len() - grid.floor_len()).midpoint(layout.centre(grid.len() - 1)),
                };
                (start, goal_for(grid, start, &|cell| away(cell, middle)).await)
            }
            Self::Cells(start, goal) => (start, goal),
            Self::Rim => return super::rim::ends(maze).await,
            Self::Across => return super::rim::across(maze).await,
            Self::Random => {
                let mut random = Random::new(seed, Stream::Ends);
                let mut cells = std::iter::repeat_with(|| grid.random_cell(&mut random));
                let start = cells.next().unwrap_or(0);
                let goal = cells.find(|&cell| cell != start || grid.cell_count() == 1).unwrap_or(start);
                return [start, goal].map(|cell| End { cell, door: None }).into();
            }
        };
        End::with_doors(grid, start, goal, &|cell| grid.rim(cell))
    }
}

impl End {
    /// The start's door faces up if it can and the goal's down; on rings both face out.
    pub(super) fn with_doors(
        grid: &Grid,
        start: Cell,
        goal: Cell,
        rim: &dyn Fn(Cell) -> Sides,
    ) -> (Self, Self) {
        if grid.pattern().is_some() {
            let end = |cell, down: f64| {
                let lowness = |side: &Side| down * grid.layout().wall(cell, *side).at(0.5).y;
                Self { cell, door: rim(cell).iter().max_by(|a, b| lowness(a).total_cmp(&lowness(b))) }
            };
            return (end(start, -1.0), end(goal, 1.0));
        }
        let (start_order, goal_order) = match grid.tiling() {
            Some(Tiling::Polar) => ([0, 1, 7, 2, 6, 3, 4, 5], [1, 0, 2, 7, 6, 3, 4, 5]),
            _ => ([0, 7, 1, 6, 2, 4, 5, 3], [4, 3, 5, 2, 6, 0, 1, 7]),
        };
        let end = |cell, order: [u8; 8]| {
            let on_a_circle = grid.tiling().is_none() && cell == goal;
            let door = order.map(Side::new).into_iter().find(|&side| rim(cell).has(side) && !on_a_circle);
            Self { cell, door }
        };
        let start_order = if grid.tiling().is_none() { goal_order } else { start_order };
        (end(start, start_order), end(goal, goal_order))
    }
}

/// Finds the ends by two breadth-first searches: exact for a perfect maze, and a good pair in the largest part of any other.
pub(super) async fn farthest_pair(maze: &Maze) -> (Cell, Cell) {
    let one = {
        let mut flood = Flood::new_async(maze, maze.grid().cell_from(0).unwrap_or(0)).await;
        match flood.parts(maze).await {
            (1, _) => flood.farthest(),
            (_, in_largest) => Flood::new_async(maze, in_largest).await.farthest(),
        }
    };
    let other = Flood::new_async(maze, one).await.farthest();
    (one.min(other), one.max(other))
}

/// The first cell of the top row, or of the outermost ring.
fn rim_start(grid: &Grid) -> Cell {
    let last = grid.cells().next_back().filter(|_| grid.tiling() == Some(Tiling::Polar));
    grid.cell_from(last.map_or(0, |last| grid.row_of(last).start)).unwrap_or(0)
}

/// The first cell with the lowest score. The start is chosen only if there is no other cell.
async fn goal_for(grid: &Grid, start: Cell, score: &(dyn Fn(Cell) -> f64 + Sync)) -> Cell {
    let mut best = (f64::INFINITY, start);
    in_slices(grid.len(), |cells| {
        for cell in cells.filter(|&cell| grid.contains(cell) && cell != start) {
            let score = score(cell);
            if score < best.0 - 1e-6 {
                best = (score, cell);
            }
        }
    })
    .await;
    best.1
}

impl fmt::Display for Ends {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Farthest => f.write_str("farthest"),
            Self::Corners => f.write_str("corners"),
            Self::Centre => f.write_str("centre"),
            Self::Rim => f.write_str("rim"),
            Self::Across => f.write_str("across"),
            Self::Random => f.write_str("random"),
            Self::Cells(start, goal) => write!(f, "{start}-{goal}"),
        }
    }
}

impl FromStr for Ends {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let cells = |(start, goal): (&str, &str)| Some(Self::Cells(start.parse().ok()?, goal.parse().ok()?));
        match text.trim().to_ascii_lowercase().as_str() {
            "farthest" => Some(Self::Farthest),
            "corners" => Some(Self::Corners),
            "centre" | "center" => Some(Self::Centre),
            "rim" => Some(Self::Rim),
            "across" => Some(Self::Across),
            "random" => Some(Self::Random),
            other => other.split_once('-').and_then(cells),
        }
        .ok_or_else(|| {
            refusal(text, "farthest, corners, centre, rim, across, random or two cell numbers such as 0-99")
        })
    }
}

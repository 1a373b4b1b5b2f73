//! Hunt-and-kill (Walter Pullen, *Think Labyrinth*): the backtracker without a stack.
//!
//! Walk to random unvisited neighbours until stuck. Then hunt, row by row, for an unvisited cell
//! beside the maze, join it, and walk on from there. Long corridors and the fewest dead ends.
//!
//! The hunt resumes at the first cell that might qualify rather than at the top, which keeps it to
//! about two steps a cell where the textbook form is quadratic.

use super::shared::explanations::{entering, pick_of};
use super::shared::steering::Steering;
use crate::grid::{Cell, Grid};
use crate::maze::{Explanation, Mark, Maze, Narrator, Step, Thinking};
use crate::random::Random;

#[derive(Clone)]
pub(super) struct HuntAndKill {
    pub grid: Grid,
    random: Random,
    pub steering: Steering,
    visited: Vec<bool>,
    unvisited: u32,
    /// Where the walk is, unless it is stuck.
    walker: Option<Cell>,
    /// No unvisited cell before this one is beside the maze.
    hunter: Cell,
}

impl HuntAndKill {
    pub(super) fn new(grid: Grid, random: Random, steering: Steering) -> Self {
        let visited = vec![false; grid.len() as usize];
        Self { visited, unvisited: grid.cell_count(), walker: None, hunter: 0, grid, random, steering }
    }

    #[inline(always)]
    fn enter(&mut self, cell: Cell) {
        self.visited[cell as usize] = true;
        self.unvisited -= 1;
        self.walker = Some(cell);
    }

    #[inline(always)]
    fn hunt(&mut self) -> Option<Step> {
        let cell = self.grid.cell_from(self.hunter)?;
        self.hunter = cell + 1;
        if self.visited[cell as usize] {
            return Some(Step::Look(cell));
        }
        let inward = self.grid.sides_to(cell, |to| self.visited[to as usize]);
        let step = match self.steering.pick(cell, inward, &mut self.random) {
            Some(side) => Step::Link(self.grid.edge(cell, side).reversed()),
            None if self.unvisited == self.grid.cell_count() => Step::Start(cell),
            None => return Some(Step::Look(cell)),
        };
        self.enter(cell);
        Some(step)
    }
}

impl Iterator for HuntAndKill {
    type Item = Step;

    #[inline(always)]
    fn next(&mut self) -> Option<Step> {
        if self.unvisited == 0 {
            return None;
        }
        let Some(cell) = self.walker.take() else { return self.hunt() };
        let fresh = self.grid.sides_to(cell, |to| !self.visited[to as usize]);
        let Some(side) = self.steering.pick(cell, fresh, &mut self.random) else {
            return self.hunt();
        };
        if self.grid.rows_may_disconnect() {
            self.hunter = self.grid.edges(cell, fresh).fold(self.hunter, |hunter, edge| hunter.min(edge.to));
        }
        let edge = self.grid.edge(cell, side);
        self.enter(edge.to);
        Some(Step::Link(edge))
    }
}

impl Thinking for HuntAndKill {
    fn mark(&self, cell: Cell) -> Mark {
        let scanning =
            self.walker.is_none() && cell < self.hunter && cell >= self.grid.row_of(self.hunter - 1).start;
        if scanning { Mark::Frontier } else { Mark::Plain }
    }
}

const CODE: &[&str] = &[
    "put a walker on the first cell",
    "until every cell has been visited:",
    "  if the walker has an unvisited neighbour:",
    "    carve to one, and move there",
    "  otherwise hunt along the rows, cell by cell",
    "    join the first cell that touches the maze",
];

impl Narrator for HuntAndKill {
    fn explain(&self, step: Step, maze: &Maze) -> Explanation {
        let cell = step.head();
        match step {
            Step::Link(_) if self.hunter == cell + 1 => {
                let inward = self.grid.sides_to(cell, |to| self.visited[to as usize]);
                let pick = pick_of(inward.len(), "neighbour in the maze", "neighbours in the maze");
                Explanation::new(
                    CODE,
                    &[1, 4, 5],
                    &format!(
                        "The hunt finds an unvisited cell, and joins it to {pick}."
                    ),
                )
                .among(maze, cell, inward)
            }
            Step::Link(edge) => entering(CODE, &[1, 2, 3], maze, edge, "The walker"),
            Step::Look(_) => {
                let sentence = if self.visited[cell as usize] {
                    "The walker is stuck, so we hunt for a new place to start. This cell is already in the maze."
                } else {
                    "The hunt skips this unvisited cell, because it is not beside the maze."
                };
                Explanation::new(CODE, &[1, 4], sentence)
            }
            _ => Explanation::new(CODE, &[0], "The walker starts on the first cell."),
        }
        .storing("Unvisited cells", self.unvisited as usize)
    }
}

//! Labyrinths: one path through every cell, drawn as it is walked.

use std::sync::Arc;

use crate::grid::{Cell, Grid, LabyrinthLayout};
use crate::maze::{Explanation, Mark, Maze, Narrator, Step, Thinking};

/// A design: each circuit, numbered from the outside, and how many quarters of it are walked. The
/// path enters at the bottom, turns left, and reverses with each change of circuit.
type Design = [(u32, u32)];

const CLASSICAL: &Design = &[(3, 4), (2, 4), (1, 4), (4, 4), (7, 4), (6, 4), (5, 4)];

#[rustfmt::skip]
const CHARTRES: &Design = &[
    (5, 1), (6, 1), (11, 2), (10, 2), (9, 1), (8, 1), (7, 2), (8, 1), (9, 2), (10, 1), (11, 2),
    (10, 1), (9, 1), (8, 2), (7, 1), (6, 2), (5, 1), (4, 2), (3, 1), (2, 1), (1, 2), (2, 1), (3, 2),
    (4, 1), (5, 2), (4, 1), (3, 1), (2, 2), (1, 2), (6, 1), (7, 1),
];

#[derive(Clone)]
pub(crate) struct Path {
    pub maze: Arc<Maze>,
    pub start: Cell,
    pub goal: Cell,
}

pub(crate) async fn classical() -> Path {
    lay_out(CLASSICAL, LabyrinthLayout { circuits: 7, heart: 2.6 }).await
}

pub(crate) async fn chartres() -> Path {
    lay_out(CHARTRES, LabyrinthLayout { circuits: 11, heart: 3.5 }).await
}

async fn lay_out(design: &Design, layout: LabyrinthLayout) -> Path {
    let cell =
        |circuit: u32, column: u32| (layout.circuits + 1 - circuit) * LabyrinthLayout::COLUMNS + column;
    // The corners of the path, as cells. Between circuits that are not adjacent, it takes the lane beside the entrance.
    let mut corners = vec![cell(1, 0)];
    let (mut circuit, mut column, mut quarter) = (1_u32, 0, 0);
    for (index, &(next, quarters)) in design.iter().enumerate() {
        if circuit.abs_diff(next) > 1 {
            column = if quarter == 0 { 0 } else { LabyrinthLayout::COLUMNS - 1 };
        }
        corners.extend([cell(circuit, column), cell(next, column)]);
        let clockwise = index % 2 == 0;
        quarter = if clockwise { quarter + quarters } else { quarter - quarters };
        (circuit, column) = (next, quarter * LabyrinthLayout::QUARTER + u32::from(!clockwise));
    }
    corners.extend([cell(circuit, LabyrinthLayout::COLUMNS - 1), LabyrinthLayout::CENTRE]);

    let grid = layout.grid().await;
    let mut maze = Maze::walled(&grid);
    for pair in corners.windows(2) {
        let (low, high) = (pair[0].min(pair[1]), pair[0].max(pair[1]));
        let stride = if high - low < LabyrinthLayout::COLUMNS { 1 } else { LabyrinthLayout::COLUMNS };
        for from in (low..high).step_by(stride as usize) {
            link(&mut maze, &grid, from, from + stride);
        }
    }
    Path { maze: Arc::new(maze), start: corners[0], goal: LabyrinthLayout::CENTRE }
}

pub(super) fn link(maze: &mut Maze, grid: &Grid, from: Cell, to: Cell) {
    if let Some(edge) = grid.edge_between(from, to) {
        maze.link(edge);
    }
}

/// Walks a path from its start.
#[derive(Clone)]
pub(super) struct Walker {
    path: Path,
    last: Option<Step>,
}

impl Walker {
    pub(super) fn new(path: Path) -> Self {
        Self { path, last: None }
    }
}

impl Iterator for Walker {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        self.last = Some(match self.last {
            None => Step::Start(self.path.start),
            Some(Step::Link(edge)) => Step::Link(self.path.maze.through(edge)?),
            Some(_) => Step::Link(self.path.maze.exits(self.path.start).next()?),
        });
        self.last
    }
}

impl Thinking for Walker {
    fn mark(&self, _: Cell) -> Mark {
        Mark::Plain
    }
}

const CODE: &[&str] = &[
    "start at the entrance of the design",
    "until the path ends:",
    "  find the only way forward",
    "  open the wall",
    "  step through",
];

impl Narrator for Walker {
    fn explain(&self, step: Step, _: &Maze) -> Explanation {
        let (ran, sentence): (&[u8], _) = match step {
            Step::Link(_) => {
                (&[1, 3, 4, 2], "The design has only one way forward, so there is no choice to make.")
            }
            _ => (&[0], "The path begins at the entrance."),
        };
        Explanation::new(CODE, ran, sentence)
    }
}

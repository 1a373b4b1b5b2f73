//! Aldous-Broder (Broder 1989, Aldous 1990): a random walk that carves whenever it finds a new cell.
//!
//! Every perfect maze is exactly as likely as any other, on any connected grid. It takes the grid's
//! cover time: about n log² n moves on a square, and n² on a strip.

use super::shared::steering::Steering;
use crate::grid::{Cell, Grid};
use crate::maze::{Explanation, Mark, Maze, Narrator, Step, Thinking};
use crate::random::Random;

#[derive(Clone)]
pub(super) struct AldousBroder {
    pub grid: Grid,
    pub random: Random,
    pub steering: Steering,
    pub visited: Vec<bool>,
    pub unvisited: u32,
    walker: Cell,
}

impl AldousBroder {
    pub(super) fn new(grid: Grid, mut random: Random, steering: Steering) -> Self {
        let walker = grid.random_cell(&mut random);
        Self {
            visited: vec![false; grid.len() as usize],
            unvisited: grid.cell_count(),
            walker,
            grid,
            random,
            steering,
        }
    }

    #[inline(always)]
    fn visit(&mut self) {
        self.visited[self.walker as usize] = true;
        self.unvisited -= 1;
    }
}

impl Iterator for AldousBroder {
    type Item = Step;

    #[inline(always)]
    fn next(&mut self) -> Option<Step> {
        if self.unvisited == 0 {
            return None;
        }
        if self.unvisited == self.grid.cell_count() {
            self.visit();
            return Some(Step::Start(self.walker));
        }
        let edge = self.steering.wander(&self.grid, self.walker, &mut self.random)?;
        self.walker = edge.to;
        if self.visited[edge.to as usize] {
            return Some(Step::Move(edge));
        }
        self.visit();
        Some(Step::Link(edge))
    }
}

impl Thinking for AldousBroder {
    fn mark(&self, _: Cell) -> Mark {
        Mark::Plain
    }
}

pub(super) const CODE: &[&str] = &[
    "put a walker on a random cell",
    "until every cell has been visited:",
    "  move to a random neighbour",
    "  if it is unvisited, open the wall crossed",
    "  otherwise change nothing",
];

impl Narrator for AldousBroder {
    fn explain(&self, step: Step, maze: &Maze) -> Explanation {
        let moved = |ran: &[u8], sentence, edge: crate::grid::Edge| {
            Explanation::new(CODE, ran, sentence).among(maze, edge.from, self.grid.sides(edge.from))
        };
        match step {
            Step::Link(edge) => moved(
                &[1, 2, 3],
                "The walker moves at random and finds an unvisited cell, so the wall it crossed opens.",
                edge,
            ),
            Step::Move(edge) => moved(
                &[1, 2, 4],
                "The walker moves at random to a cell that is already in the maze, so no wall changes.",
                edge,
            ),
            _ => Explanation::new(CODE, &[0], "The walker starts on a random cell."),
        }
        .storing("Unvisited cells", self.unvisited as usize)
    }
}

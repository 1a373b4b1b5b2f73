//! Origin shift (popularised by CaptainLuma): change a perfect maze one arrow at a time.
//!
//! Every cell but the origin has an arrow, and the arrows all lead to the origin. Point the origin at a
//! random neighbour, which drops its own arrow and is the new origin. The maze is perfect after every
//! such move, which takes a step to open a wall and a step to close one.
//!
//! Stopped once every cell has been the origin, every maze is equally likely (Hu, Lyons and Tang, *A
//! reverse Aldous-Broder algorithm*). That takes the grid's cover time, as Aldous-Broder does.

use super::shared::steering::Steering;
use crate::grid::{Cell, Edge, Grid, Side, Sides};
use crate::maze::{Explanation, Mark, Maze, Narrator, Step, Thinking};
use crate::random::Random;

#[derive(Clone)]
pub(super) struct OriginShift {
    grid: Grid,
    random: Random,
    steering: Steering,
    arrows: Vec<Option<Side>>,
    origin: Cell,
    /// The passage that the last move has still to close.
    dropped: Option<Edge>,
    visited: Vec<bool>,
    unvisited: u32,
    /// Moves to make after every cell has been the origin.
    shifts: u32,
}

/// The first origin, which is the last cell, and arrows that lead to it by shortest routes.
fn first_arrows(grid: &Grid) -> (Cell, Vec<Option<Side>>) {
    let origin = grid.cells().next_back().unwrap_or(0);
    let (mut arrows, mut queue, mut done) = (vec![None; grid.len() as usize], vec![origin], 0);
    while let Some(&cell) = queue.get(done) {
        for edge in grid.edges(cell, grid.sides(cell)) {
            if edge.to != origin && arrows[edge.to as usize].is_none() {
                arrows[edge.to as usize] = Some(edge.back);
                queue.push(edge.to);
            }
        }
        done += 1;
    }
    (origin, arrows)
}

impl OriginShift {
    pub(super) fn new(grid: Grid, random: Random, steering: Steering, shifts: u32) -> Self {
        let ((origin, arrows), visited) = (first_arrows(&grid), vec![false; grid.len() as usize]);
        Self {
            arrows,
            origin,
            dropped: None,
            visited,
            unvisited: grid.cell_count(),
            shifts,
            grid,
            random,
            steering,
        }
    }

    pub(super) fn first_maze(grid: &Grid) -> Maze {
        let mut maze = Maze::walled(grid);
        for (cell, arrow) in (0..).zip(first_arrows(grid).1) {
            if let Some(side) = arrow {
                maze.link(grid.edge(cell, side));
            }
        }
        maze
    }

    /// How many cells have been the origin.
    pub(super) fn progress(&self) -> u32 {
        self.grid.cell_count() - self.unvisited
    }

    pub(super) fn is_midway(&self) -> bool {
        self.dropped.is_some()
    }

    #[inline(always)]
    fn visit(&mut self) {
        self.unvisited -= u32::from(!std::mem::replace(&mut self.visited[self.origin as usize], true));
    }
}

impl Iterator for OriginShift {
    type Item = Step;

    #[inline(always)]
    fn next(&mut self) -> Option<Step> {
        if let Some(edge) = self.dropped.take() {
            return Some(Step::Wall(edge));
        }
        if self.unvisited == self.grid.cell_count() {
            self.visit();
            return Some(Step::Start(self.origin));
        }
        if self.unvisited == 0 {
            self.shifts = self.shifts.checked_sub(1)?;
        }
        let edge = self.steering.wander(&self.grid, self.origin, &mut self.random)?;
        (self.arrows[edge.from as usize], self.origin) = (Some(edge.side), edge.to);
        self.visit();
        let old = self.arrows[edge.to as usize].take().filter(|&side| side != edge.back);
        self.dropped = old.map(|side| self.grid.edge(edge.to, side));
        Some(if old.is_some() { Step::Link(edge) } else { Step::Move(edge) })
    }
}

impl Thinking for OriginShift {
    fn mark(&self, cell: Cell) -> Mark {
        if self.visited[cell as usize] { Mark::Settled } else { Mark::Frontier }
    }

    fn arrow(&self, cell: Cell) -> Sides {
        let dropping = self.dropped.filter(|edge| edge.from == cell).map(|edge| edge.side);
        self.arrows[cell as usize].or(dropping).map_or(Sides::NONE, Sides::from)
    }
}

const CODE: &[&str] = &[
    "start with a maze of arrows to one origin",
    "until every cell has been the origin:",
    "  point the origin at a random neighbour",
    "  if a wall is between them, open it",
    "  remove that neighbour's own arrow",
    "  make that neighbour the origin",
];

impl Narrator for OriginShift {
    fn explain(&self, step: Step, maze: &Maze) -> Explanation {
        let highlight = |ran: &[u8], then: &str, edge: Edge| {
            Explanation::new(CODE, ran, &format!("The origin points at a random neighbour{then}")).among(
                maze,
                edge.from,
                self.grid.sides(edge.from),
            )
        };
        match step {
            Step::Link(edge) => highlight(
                &[1, 2, 3],
                ", and the wall between them opens. For now there is a loop.",
                edge,
            )
            .closing(edge),
            Step::Move(edge) => highlight(
                &[1, 4, 5, 2],
                " that was pointing at it, so the arrow just turns round.",
                edge,
            ),
            Step::Wall(_) => Explanation::new(
                CODE,
                &[5, 4],
                "The new origin loses its own arrow, and the passage under it closes. That breaks the loop.",
            ),
            _ => Explanation::new(
                CODE,
                &[0],
                "We start with a simple maze. Following the arrows from any cell leads to one cell, the origin.",
            ),
        }
        .storing("Yet to be the origin", self.unvisited as usize)
    }
}

//! Prim's algorithm, in the form that picks a random frontier *cell* (Pullen's "modified" Prim).
//!
//! Take a random cell beside the maze and join it to a random neighbour inside. The maze spreads
//! like a stain, with many short dead ends and a direct solution. One step a cell.

use super::Visit;
use super::shared::explanations::pick_of;
use super::shared::steering::Steering;
use crate::grid::{Cell, Grid, Sides};
use crate::maze::{Explanation, Mark, Maze, Narrator, Step, Thinking};
use crate::random::Random;
use crate::stack::Stack;

#[derive(Clone)]
pub(super) struct Prim {
    pub grid: Grid,
    random: Random,
    pub steering: Steering,
    visits: Vec<Visit>,
    frontier: Stack<Cell>,
}

impl Prim {
    pub(super) fn new(grid: Grid, mut random: Random, steering: Steering) -> Self {
        let mut frontier = Stack::new();
        frontier.push(grid.random_cell(&mut random));
        Self { visits: Visit::none_yet(&grid), frontier, grid, random, steering }
    }

    /// Picks an index into the frontier, weighting each cell by its most favoured way into the maze.
    #[cold]
    #[inline(never)]
    fn weighted_index(&mut self) -> usize {
        while !self.frontier.is_empty() {
            let index = self.random.index(self.frontier.len());
            if self.steering.accepts(self.inward(self.frontier[index]), &mut self.random) {
                return index;
            }
        }
        0
    }

    #[inline(never)]
    fn inward(&self, cell: Cell) -> Sides {
        self.grid.sides_to(cell, |to| self.visits[to as usize] == Visit::Done)
    }
}

impl Iterator for Prim {
    type Item = Step;

    #[inline(always)]
    fn next(&mut self) -> Option<Step> {
        let index = if self.steering.is_on() {
            self.weighted_index()
        } else {
            self.random.index(self.frontier.len())
        };
        let cell = self.frontier.swap_remove(index)?;
        self.visits[cell as usize] = Visit::Done;
        self.grid.for_each_neighbour(
            cell,
            #[inline(always)]
            |_, to| {
                let visit = &mut self.visits[to as usize];
                self.frontier.push_if(*visit == Visit::Fresh, to);
                *visit = Visit::Open.max(*visit);
            },
        );
        let inward = self.grid.sides_to(cell, |to| self.visits[to as usize] == Visit::Done);
        Some(match self.steering.pick(cell, inward, &mut self.random) {
            Some(side) => Step::Link(self.grid.edge(cell, side).reversed()),
            None => Step::Start(cell),
        })
    }
}

impl Thinking for Prim {
    fn mark(&self, cell: Cell) -> Mark {
        self.visits[cell as usize].mark(Mark::Frontier)
    }
}

const CODE: &[&str] = &[
    "put a random cell in the maze",
    "while the frontier is not empty:",
    "  pick a random cell from the frontier",
    "  join it to a neighbour in the maze",
    "  add its other neighbours to the frontier",
];

impl Narrator for Prim {
    fn explain(&self, step: Step, maze: &Maze) -> Explanation {
        let inward = self.inward(step.head());
        let pick = pick_of(inward.len(), "neighbour in the maze", "neighbours in the maze");
        let (ran, sentence): (&[u8], &str) = if inward.is_empty() {
            (&[0], "A random cell starts the maze. The cells that touch the maze are called the frontier.")
        } else {
            (&[1, 2, 4, 3], &format!("We pick a random frontier cell, and join it to {pick}."))
        };
        Explanation::new(CODE, ran, sentence)
            .among(maze, step.head(), inward)
            .storing("Frontier", self.frontier.len())
    }
}

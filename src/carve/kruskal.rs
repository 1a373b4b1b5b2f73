//! Kruskal's algorithm (1956), with the walls in random order.
//!
//! Every cell begins as a set of its own. Open a wall if the cells on its two sides are in different
//! sets, and merge them. Many short dead ends and no grain; every maze can come out, but not evenly.
//! At most one step a wall, and nearly constant time each.

use std::hint::black_box;

use super::shared::explanations::ALREADY_JOINED;
use super::shared::steering::Steering;
use super::shared::walls::Walls;
use crate::grid::{Cell, Edge, Grid, Sets};
use crate::maze::{Explanation, Mark, Maze, Narrator, Step, Thinking};
use crate::random::{BATCH, Random};
use crate::stack::Stack;

#[derive(Clone)]
pub(super) struct Kruskal {
    grid: Grid,
    random: Random,
    steering: Steering,
    walls: Walls,
    /// Walls that have been drawn but not yet tried, with the next on top.
    batch: Stack<Edge>,
    sets: Sets,
    set_count: u32,
}

impl Kruskal {
    pub(super) fn new(grid: Grid, random: Random, steering: Steering) -> Self {
        let (walls, sets) = (Walls::new(&grid), Sets::new(grid.len()));
        Self { walls, batch: Stack::new(), sets, set_count: grid.cell_count(), grid, random, steering }
    }

    /// Draws a [`BATCH`] of walls and prefetches the sets on both sides of each. Returns `None` if no walls are left.
    fn draw_batch(&mut self) -> Option<()> {
        let mut cards = [0; BATCH];
        let count = self.walls.deal_batch(&self.steering, &mut self.random, &mut cards);
        // Each loop prefetches what the next needs. Short loops keep more loads in flight at once.
        let mut sum = 0;
        for &card in &cards[..count] {
            let cell = self.walls.way(card).cell();
            sum ^= self.sets.parent(cell) ^ u32::from(self.grid.sides(cell).0);
        }
        for &card in cards[..count].iter().rev() {
            let way = self.walls.way(card);
            if self.grid.sides(way.cell()).has(way.side()) {
                self.batch.push(way.edge(&self.grid));
            }
        }
        for edge in self.batch.iter() {
            sum ^= self.sets.parent(edge.to);
        }
        for edge in self.batch.iter() {
            sum ^=
                self.sets.parent(self.sets.parent(edge.from)) ^ self.sets.parent(self.sets.parent(edge.to));
        }
        black_box(sum);
        (count > 0).then_some(())
    }
}

impl Iterator for Kruskal {
    type Item = Step;

    #[inline(always)]
    fn next(&mut self) -> Option<Step> {
        while self.set_count > 1 {
            let Some(edge) = self.batch.pop() else {
                self.draw_batch()?;
                continue;
            };
            let is_joined = self.sets.join(edge.to, edge.from);
            self.set_count -= u32::from(is_joined);
            return Some(Step::link_if(is_joined, edge));
        }
        None
    }
}

impl Thinking for Kruskal {
    fn mark(&self, cell: Cell) -> Mark {
        if self.sets.is_alone(cell) { Mark::Plain } else { Mark::Set(self.sets.root(cell)) }
    }
}

const CODE: &[&str] = &[
    "put each cell in a set of its own",
    "until there is one set:",
    "  pick a random wall, not tried before",
    "  if its cells are in one set, keep it",
    "  otherwise open it, and merge their sets",
];

impl Narrator for Kruskal {
    fn explain(&self, step: Step, _: &Maze) -> Explanation {
        let opens =
            "Nothing joined these two cells before, so we open the wall and their two sets become one.";
        match step {
            Step::Keep(edge) => Explanation::new(CODE, &[1, 2, 3], ALREADY_JOINED).closing(edge),
            _ => Explanation::new(CODE, &[1, 2, 4], opens),
        }
        .storing("Sets", self.set_count as usize)
    }
}

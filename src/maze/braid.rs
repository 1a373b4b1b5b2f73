//! Braiding: opening a wall at dead ends, which makes loops.

use std::collections::VecDeque;
use std::hint::black_box;

use super::{Explanation, Maze, Narrator, Step};
use crate::grid::Cell;
use crate::random::{BATCH, Random, Seed, Stream};

/// The steps that remove a share of a maze's dead ends.
///
/// The dead ends are taken in an order that does not depend on the share, so raising the share only
/// opens more walls. A wall to another dead end removes two at once and may overshoot by one, so it
/// is taken only when there is no other. It makes no stairs and no tunnels.
#[derive(Clone)]
pub struct Braid {
    maze: Maze,
    order: Random,
    openings: Random,
    dead_ends: Vec<Cell>,
    /// Dead ends that have been drawn but not yet tried.
    batch: VecDeque<Cell>,
    to_remove: u32,
}

crate::text::brief_debug!(Braid);

impl Braid {
    /// Prepares to remove `permille` thousandths of the dead ends, rounded to the nearest.
    pub fn new(maze: &Maze, seed: &Seed, permille: u16) -> Self {
        let dead_ends: Vec<Cell> =
            (0..maze.grid().len()).filter(|&cell| maze.open(cell).len() == 1).collect();
        let to_remove = ((dead_ends.len() as u64 * u64::from(permille) + 500) / 1000) as u32;
        let [order, openings] = [Stream::Braid, Stream::Openings].map(|stream| Random::new(seed, stream));
        Self { maze: maze.clone(), order, openings, dead_ends, batch: VecDeque::new(), to_remove }
    }

    /// Draws a [`BATCH`] of dead ends, and prefetches the cells around each.
    fn draw_batch(&mut self) {
        for _ in 0..BATCH.min(self.dead_ends.len()) {
            self.batch.push_back(self.dead_ends.swap_remove(self.order.index(self.dead_ends.len())));
        }
        let maze = &self.maze;
        for &cell in &self.batch {
            black_box((maze.open(cell), maze.grid().sides_to(cell, |to| maze.open(to).is_empty())));
        }
    }
}

impl Iterator for Braid {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        while self.to_remove > 0 {
            if self.batch.is_empty() {
                self.draw_batch();
            }
            let cell = self.batch.pop_front()?;
            let maze = &self.maze;
            if maze.open(cell).len() != 1 {
                continue;
            }
            let walls = maze.walls(cell);
            let plain = walls & maze.grid().sides_to(cell, |to| maze.open(to).len() != 1);
            let choices = if plain.is_empty() { walls } else { plain };
            if let Some(side) = choices.pick(&mut self.openings) {
                let edge = maze.grid().edge(cell, side);
                self.to_remove = self.to_remove.saturating_sub(1 + u32::from(plain.is_empty()));
                self.maze.link(edge);
                return Some(Step::Link(edge.reversed()));
            }
        }
        None
    }
}

/// Explains a wall opened at a dead end. `choosy` says whether the braid avoids walls that lead to another dead end.
pub(crate) fn braiding(step: Step, maze: &Maze, choosy: bool) -> Explanation {
    let Step::Link(edge) = step else { return Explanation::default() };
    let code = [
        "until enough dead ends are gone:",
        "  pick a random dead end",
        "  look at its inner walls",
        if choosy { "  prefer those that face no other dead end" } else { "  allow any of them" },
        "  open one at random, which makes a loop",
    ];
    let removes_two = maze.open(edge.from).len() == 2;
    let wanted = maze.grid().sides_to(edge.to, |to| !choosy || removes_two || maze.open(to).len() != 1);
    let sentence =
        "We open a wall of a random dead end. The two cells were already joined, so this makes a loop.";
    Explanation::new(&code, &[0, 1, 2, 3, 4], sentence)
        .among(maze, edge.to, (maze.walls(edge.to) & wanted) | edge.back)
        .closing(edge)
}

impl Narrator for Braid {
    fn explain(&self, step: Step, maze: &Maze) -> Explanation {
        braiding(step, maze, true).storing("Dead ends to remove", self.to_remove as usize)
    }
}

//! Braiding: opening a wall at dead ends, which makes loops.

use super::{Maze, Step};
use crate::grid::Cell;
use crate::random::{Random, Seed, Stream};

/// The steps that remove a share of a maze's dead ends.
///
/// The dead ends are taken in an order that does not depend on the share, so raising the share only
/// opens more walls. A wall to another dead end removes two at once and may overshoot by one, so it
/// is taken only when there is no other.
#[derive(Clone)]
pub struct Braid {
    maze: Maze,
    random: Random,
    dead_ends: Vec<Cell>,
    to_remove: u32,
}

impl Braid {
    /// Prepares to remove `permille` thousandths of the dead ends, rounded to the nearest.
    pub fn new(maze: &Maze, seed: &Seed, permille: u16) -> Self {
        let dead_ends: Vec<Cell> =
            (0..maze.grid().len()).filter(|&cell| maze.open(cell).len() == 1).collect();
        let to_remove = ((dead_ends.len() as u64 * u64::from(permille) + 500) / 1000) as u32;
        Self { maze: maze.clone(), random: Random::new(seed, Stream::Braid), dead_ends, to_remove }
    }
}

impl Iterator for Braid {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        while self.to_remove > 0 && !self.dead_ends.is_empty() {
            let cell = self.dead_ends.swap_remove(self.random.index(self.dead_ends.len()));
            let maze = &self.maze;
            if maze.open(cell).len() != 1 {
                continue;
            }
            let plain = maze.closed(cell) & maze.grid().sides_to(cell, |to| maze.open(to).len() != 1);
            let choices = if plain.is_empty() { maze.closed(cell) } else { plain };
            if let Some(side) = choices.pick(&mut self.random) {
                let edge = maze.grid().edge(cell, side);
                self.to_remove = self.to_remove.saturating_sub(1 + u32::from(plain.is_empty()));
                self.maze.link(edge);
                return Some(Step::Link(edge.reversed()));
            }
        }
        None
    }
}

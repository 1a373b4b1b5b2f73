//! Effort: a rough guide to how hard a maze is for a person, which tells apart mazes of one size.

use super::{Maze, Puzzle};
use crate::grid::{Cell, Grid, Wrap};
use crate::task::{SLICE, pause};

impl Puzzle {
    /// The steps, backtracking included, of a depth-first search that tries the unvisited neighbour nearest its target
    /// first. People also solve backwards, so this is the lower count of the two directions. `None` without a route.
    pub fn effort(&self) -> Option<u32> {
        crate::task::finish(self.effort_async())
    }

    /// Like [`Self::effort`], as a [resumable task](crate::task).
    pub async fn effort_async(&self) -> Option<u32> {
        let [start, goal] = self.ends().map(|end| end.cell);
        let onward = walk(self.maze(), start, goal, u32::MAX).await?;
        Some(walk(self.maze(), goal, start, onward).await.unwrap_or(onward))
    }
}

/// The greedy search's steps from one cell to another, or `None` if it finds no way in fewer than `most`.
async fn walk(maze: &Maze, from: Cell, target: Cell, most: u32) -> Option<u32> {
    let (mut seen, mut way_back) = (vec![false; maze.grid().len() as usize], Vec::new());
    let (mut cell, away) = (from, distance_to(maze.grid(), target));
    for steps in 0..most {
        if cell == target {
            return Some(steps);
        }
        seen[cell as usize] = true;
        let fresh = maze.exits(cell).map(|edge| edge.to).filter(|&to| !seen[to as usize]);
        cell = match fresh
            .reduce(|one, other| if (away(other), other) < (away(one), one) { other } else { one })
        {
            Some(next) => {
                way_back.push(cell);
                next
            }
            None => way_back.pop()?,
        };
        if steps % SLICE == SLICE - 1 {
            pause().await;
        }
    }
    None
}

/// Returns a measure of distance to `target`, rounded so that equal distances tie. A straight line means nothing across
/// floors and seams, so there the measure is the number of steps with no walls in the way.
fn distance_to(grid: &Grid, target: Cell) -> impl Fn(Cell) -> u64 {
    let (point, topology) = (grid.layout().centre(target), grid.topology());
    move |cell| match (topology.levels, topology.wrap) {
        _ if grid.is_solid() => (grid.straight_line(cell, target) * 1000.0 + 0.5) as u64,
        (1, Wrap::Flat) => (grid.layout().centre(cell).distance_squared(point) * 1000.0 + 0.5) as u64,
        _ => grid.fewest_steps(cell, target).into(),
    }
}

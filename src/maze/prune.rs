//! Pruning: filling dead ends back in, from their tips.

use super::{Maze, Step};
use crate::Share;
use crate::grid::Cell;
use crate::random::{Random, Seed, Stream};

/// The steps that wall off a `share` of the cells that lead nowhere. Each closes the one passage of the cell that it is at.
///
/// Every dead end is shortened by a cell before any is by two, so a larger share only fills in more. The `ends` and the
/// rooms are never filled, and so neither is any way between them.
pub(crate) fn prune(maze: &Maze, ends: [Cell; 2], seed: &Seed, share: Share) -> Vec<Step> {
    let (mut maze, mut random) = (maze.clone(), Random::new(seed, Stream::Prune));
    let is_tip = |maze: &Maze, cell: Cell| {
        maze.open(cell).len() == 1 && !ends.contains(&cell) && maze.grid().room_of(cell).is_none()
    };
    let (mut tips, mut steps): (Vec<Cell>, _) =
        (maze.grid().cells().filter(|&cell| is_tip(&maze, cell)).collect(), Vec::new());
    while !tips.is_empty() {
        let mut uncovered = Vec::new();
        while !tips.is_empty() {
            let cell = tips.swap_remove(random.index(tips.len()));
            let Some(side) = maze.open(cell).first() else { continue };
            let edge = maze.grid().edge(cell, side);
            maze.wall(edge);
            steps.push(Step::Wall(edge));
            uncovered.extend(is_tip(&maze, edge.to).then_some(edge.to));
        }
        tips = uncovered;
    }
    steps.truncate(((steps.len() as u64 * u64::from(share.thousandths()) + 500) / 1000) as usize);
    steps
}

//! The two cells of the outer wall that are farthest apart, so that a maze has a way in and a way out.

use super::{End, Flood, Maze};
use crate::grid::{Cell, Grid, Sides};
use crate::task::in_slices;

/// Finds the ends by two breadth-first searches, which is exact for a perfect maze.
pub(super) async fn ends(maze: &Maze) -> (End, End) {
    let (grid, mut rim) = (maze.grid(), Vec::new());
    let holes = holes(grid.unblocked()).await;
    let outer = |cell: Cell| {
        grid.rim(cell) - holes.get((cell % grid.floor_len()) as usize).copied().unwrap_or_default()
    };
    in_slices(grid.len(), |cells| {
        rim.extend(cells.filter(|&cell| grid.contains(cell) && !outer(cell).is_empty()));
    })
    .await;
    // Obstacles may have cut the maze off from its outer wall.
    if rim.len() < 2 && grid.has_blocks() {
        let (start, goal) = super::ends::farthest_pair(maze).await;
        return End::with_doors(grid, start, goal, &outer);
    }
    let mut pair = [rim.first().copied().unwrap_or(0); 2];
    for _ in 0..2 {
        let flood = Flood::new_async(maze, pair[1]).await;
        let farthest = rim.iter().rev().copied().max_by_key(|&cell| flood.distance(cell));
        pair = [pair[1], farthest.unwrap_or(pair[1])];
    }
    End::with_doors(grid, pair[0].min(pair[1]), pair[0].max(pair[1]), &outer)
}

/// For each cell of one floor, the sides that face a hole in the mask, where a door would lead nowhere.
async fn holes(grid: &Grid) -> Vec<Sides> {
    let whole = grid.is_masked().then(|| grid.whole_floor()).flatten();
    let Some(whole) = whole else { return Vec::new() };
    let (mut outside, mut queue) = (vec![false; whole.len() as usize], Vec::new());
    in_slices(whole.len(), |cells| {
        queue.extend(cells.filter(|&cell| !grid.contains(cell) && !whole.rim(cell).is_empty()));
        while let Some(cell) = queue.pop() {
            if !std::mem::replace(&mut outside[cell as usize], true) {
                queue.extend(
                    whole.edges(cell, whole.sides(cell)).map(|edge| edge.to).filter(|&to| !grid.contains(to)),
                );
            }
        }
    })
    .await;
    let facing = |cell| whole.sides_to(cell, |to| !grid.contains(to) && !outside[to as usize]);
    (0..whole.len()).map(facing).collect()
}

//! A random labyrinth: a wall down the middle of every passage of a perfect maze.
//!
//! Each cell of a maze of half the size becomes a block of four, and the way round its walls is one
//! loop through them all. An odd last column or row is taken in by detours from that loop, and the
//! loop is then cut open at the entrance.

use std::sync::Arc;

use super::Tuning;
use super::backtracker::Backtracker;
use super::labyrinth::{Path, link};
use super::shared::steering::Steering;
use crate::Result;
use crate::grid::{Cell, Grid, Side, Tiling};
use crate::maze::Maze;
use crate::random::{Random, Seed, Stream};
use crate::task::{SLICE, in_slices, pause};

pub(crate) async fn unicursal(width: u32, height: u32, seed: &Seed) -> Result<Path> {
    let grid = Grid::new(Tiling::Square, width, height)?;
    let last = grid.len() - 1;
    if width == 1 || height == 1 {
        return Ok(Path { maze: Arc::new(Maze::empty(&grid)), start: 0, goal: last });
    }
    let half = Grid::new(Tiling::Square, width / 2, height / 2)?;
    let (mut plan, steering) = (Maze::walled(&half), Steering::new(&half, Tuning::default()));
    let mut carver = Backtracker::new(half.clone(), Random::new(seed, Stream::Carve), steering);
    while carver.by_ref().take(SLICE as usize).map(|step| plan.apply(step)).count() > 0 {
        pause().await;
    }

    let mut maze = Maze::walled(&grid);
    in_slices(half.len(), |blocks| {
        for block in blocks {
            let (column, row) = (block % half.width() * 2, block / half.width() * 2);
            let corner = row * width + column;
            let faces: [(Side, Cell, Cell, bool); 4] = [
                (Side::NORTH, corner, corner + 1, false),
                (Side::WEST, corner, corner + width, false),
                (Side::EAST, corner + 1, corner + width + 1, column + 3 == width),
                (Side::SOUTH, corner + width, corner + width + 1, row + 3 == height),
            ];
            for (side, a, b, detour) in faces {
                if plan.open(block).has(side) || detour {
                    let (out_a, out_b) = (grid.edge(a, side), grid.edge(b, side));
                    maze.link(out_a);
                    maze.link(out_b);
                    if detour {
                        link(&mut maze, &grid, out_a.to, out_b.to);
                    }
                } else {
                    link(&mut maze, &grid, a, b);
                }
            }
        }
    })
    .await;

    // With both sides odd the last corner is left over, and the path ends there.
    let spare_corner = width % 2 == 1 && height % 2 == 1;
    let cut = if spare_corner { grid.edge(last - 2, Side::EAST) } else { grid.edge(0, Side::EAST) };
    maze.wall(cut);
    if spare_corner {
        link(&mut maze, &grid, cut.to, last);
    }
    Ok(Path { maze: Arc::new(maze), start: cut.from, goal: if spare_corner { last } else { cut.to } })
}

//! Joins the separate pieces of a mask, such as the letters of a word, with short bridges.
//!
//! A breadth-first search spreads from every piece at once. Where two frontiers first meet, the path back to each piece
//! becomes a bridge. This is Kruskal's algorithm on the gaps between pieces, to within a cell.

use super::{Cell, Grid, Sets, Side};
use crate::task::in_slices;

/// Adds cells to `inside` until it is connected, and returns the number of pieces that it had.
pub(crate) async fn join_pieces(grid: &Grid, inside: &mut [bool]) -> u32 {
    let owned = grid.bearings().owned();
    let (mut sets, mut pieces) = (Sets::new(grid.len()), 0_i64);
    let mut queue: Vec<Cell> = Vec::new();
    in_slices(grid.len(), |cells| {
        for cell in cells.filter(|&cell| inside[cell as usize]) {
            let inward = grid.sides_to(cell, |to| inside[to as usize]);
            pieces +=
                1 - grid.edges(cell, inward & owned).filter(|edge| sets.join(edge.to, cell)).count() as i64;
            if inward != grid.sides(cell) {
                queue.push(cell);
            }
        }
    })
    .await;
    if pieces < 2 {
        return pieces as u32;
    }

    // For each cell that the search has reached, the side that leads back toward its piece.
    let mut way_back: Vec<Option<Side>> = vec![None; inside.len()];
    let mut apart = pieces;
    in_slices(grid.len(), |turns| {
        for turn in turns {
            let Some(&cell) = queue.get(turn as usize).filter(|_| apart > 1) else { return };
            for edge in grid.edges(cell, grid.sides(cell)) {
                if !inside[edge.to as usize] && way_back[edge.to as usize].is_none() {
                    way_back[edge.to as usize] = Some(edge.back);
                    sets.join(cell, edge.to);
                    queue.push(edge.to);
                } else if sets.join(cell, edge.to) {
                    apart -= 1;
                    for mut end in [cell, edge.to] {
                        while let Some(side) = way_back[end as usize].filter(|_| !inside[end as usize]) {
                            inside[end as usize] = true;
                            end = grid.edge(end, side).to;
                        }
                    }
                }
            }
        }
    })
    .await;
    pieces as u32
}

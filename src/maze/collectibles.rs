//! Scatters collectibles: things for the player to pick up on the way.

use super::{Puzzle, Spot, Tally};
use crate::grid::{Cell, Edge, EdgeKind};
use crate::random::{Random, Seed, Stream};
use crate::task::in_slices;

/// Chooses `count` spots uniformly, or all of them if there are fewer, by selection sampling (Knuth's Algorithm S).
///
/// The player starts and finishes in the doorway where an end has a door, so only the cell of an
/// end without one is kept clear. Nothing lies on a stair, in a tunnel or in a seam.
pub(crate) async fn scatter(puzzle: &Puzzle, seed: &Seed, count: u32) -> Vec<Spot> {
    let mut spots = Vec::new();
    if count == 0 {
        return spots;
    }
    let (maze, grid) = (puzzle.maze(), puzzle.grid());
    let mut clear: Vec<Cell> = puzzle
        .ends()
        .iter()
        .filter(|end| end.door.is_none() && grid.contains(end.cell))
        .map(|end| end.cell)
        .collect();
    clear.dedup();
    let mut random = Random::new(seed, Stream::Collectibles);
    let is_flat = |edge: &Edge| grid.kind(*edge) == EdgeKind::Flat;
    let passages = if grid.topology().is_flat() && !grid.is_solid() {
        Tally::of(maze).passages
    } else {
        maze.passages().filter(is_flat).count() as u32
    };
    let mut places = grid.cell_count() + passages - clear.len() as u32;
    in_slices(grid.len(), |cells| {
        for cell in cells.filter(|&cell| grid.contains(cell)) {
            let middle = (!clear.contains(&cell)).then(|| Spot::cell(cell));
            for spot in middle
                .into_iter()
                .chain(maze.onward(cell).filter(is_flat).map(|edge| Spot::passage(cell, edge.to)))
            {
                if random.below(places) < count - spots.len() as u32 {
                    // A cell's passages are not ordered by their far cells, so insert in sorted position.
                    let later = spots.iter().rev().take_while(|&&other| other > spot).count();
                    spots.insert(spots.len() - later, spot);
                }
                places -= 1;
            }
        }
    })
    .await;
    spots
}

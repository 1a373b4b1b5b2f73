//! Chooses where stairs and tunnels may be. An algorithm carves a grid that has only those, and treats them as any edge.

use crate::grid::{Cell, Edge, Grid, Side};
use crate::random::{Random, Seed, Stream};

/// Each floor has one place for a stair up, and one more for every `CELLS_A_STAIR` cells.
const CELLS_A_STAIR: u32 = 64;

/// A grid with few enough stairs for them to be landmarks.
pub(crate) fn with_few_stairs(grid: &Grid, seed: &Seed) -> Grid {
    let (mut random, levels, floor) =
        (Random::new(seed, Stream::Sites), grid.topology().levels, grid.floor_len());
    let mut stairs = Vec::new();
    for level in 0..levels - 1 {
        for _ in 0..=grid.cell_count() / levels / CELLS_A_STAIR {
            let cell = level * floor + grid.random_cell(&mut random) % floor;
            stairs.push(grid.edge(cell, grid.stairs(cell)[1]));
        }
    }
    grid.thinned(&stairs, std::iter::empty())
}

/// A grid in which each eligible cell, with a chance of `weave` in 1,000, has a tunnel under it in place of two facing
/// sides.
///
/// No two such cells are neighbours, and each has cells all round it, so the grid stays connected: the cells north and west
/// of each are joined through its north-west neighbour, or by the same argument if that one has a tunnel too.
pub(crate) fn with_tunnels(grid: &Grid, seed: &Seed, weave: u16) -> Grid {
    let (mut random, width) = (Random::new(seed, Stream::Sites), grid.width());
    let (mut is_site, mut tunnels) = (vec![false; grid.len() as usize], Vec::new());
    let has = |cell: Cell, sides: [Side; 2]| sides.iter().all(|&side| grid.sides(cell).has(side));
    for cell in grid.cells() {
        // Every cell draws, so that a higher weave keeps most of the places that a lower one has.
        let (is_drawn, is_level) = (random.below(1000) < weave.into(), random.coin());
        if is_drawn
            && has(cell, [Side::NORTH, Side::SOUTH])
            && [cell - width, cell, cell + width].iter().all(|&cell| has(cell, [Side::WEST, Side::EAST]))
            && !(is_site[cell as usize - 1] || is_site[(cell - width) as usize])
        {
            is_site[cell as usize] = true;
            let (mouth, face) = if is_level { (cell - 1, Side::EAST) } else { (cell - width, Side::SOUTH) };
            tunnels.push(grid.edge(mouth, Side::new(face.index() as u8 + 1)));
        }
    }
    let on_top = |&tunnel: &Edge| {
        [tunnel, tunnel.reversed()].map(|end| grid.edge(end.from, Side::new(end.side.index() as u8 - 1)))
    };
    grid.thinned(&tunnels, tunnels.iter().flat_map(on_top))
}

//! Obstacles and terrain from a seed.
//!
//! Each gives every cell a height, and takes the lowest cells. So the share is exact, and a larger share keeps all that a
//! smaller one has.

use kurbo::Point;

use super::Costs;
use crate::Share;
use crate::grid::{Cell, Grid};
use crate::random::{Random, Seed, Stream};
use crate::task::in_slices;

/// The largest share of the cells that obstacles may block.
pub(crate) const MOST_OBSTACLES: Share = Share::from_thousandths(600);

/// Heights are whole numbers under this.
const HEIGHTS: u32 = 1024;

/// Calls `visit` with each cell under `end` and its rank by height, from 0. Cells of one height rank in their own order.
async fn rank(
    grid: &Grid,
    end: Cell,
    mut height_of: impl FnMut(Cell) -> u32,
    mut visit: impl FnMut(Cell, u64),
) {
    let (mut heights, mut counts) = (vec![0_u16; end as usize], vec![0_u64; HEIGHTS as usize]);
    in_slices(end, |cells| {
        for cell in cells.filter(|&cell| grid.contains(cell)) {
            heights[cell as usize] = height_of(cell).min(HEIGHTS - 1) as u16;
            counts[usize::from(heights[cell as usize])] += 1;
        }
    })
    .await;
    let mut lower = 0;
    for count in &mut counts {
        lower += std::mem::replace(count, lower);
    }
    in_slices(end, |cells| {
        for cell in cells.filter(|&cell| grid.contains(cell)) {
            let next = &mut counts[usize::from(heights[cell as usize])];
            visit(cell, *next);
            *next += 1;
        }
    })
    .await;
}

fn part_of(cells: u32, share: Share) -> u64 {
    u64::from(cells) * u64::from(share.thousandths()) / 1000
}

/// The grid with a `share` of its cells blocked, but never the `spared` ones. Every floor has the same blocks.
pub(crate) async fn with_obstacles(grid: &Grid, seed: &Seed, share: Share, spared: &[Cell]) -> Grid {
    let (floor, mut random) = (grid.floor_len(), Random::new(seed, Stream::Obstacles));
    let (mut blocked, count) =
        (vec![false; floor as usize], part_of(grid.cell_count() / grid.topology().levels, share));
    rank(grid, floor, |_| random.below(HEIGHTS), |cell, rank| blocked[cell as usize] = rank < count).await;
    for cell in spared {
        blocked[(cell % floor) as usize] = false;
    }
    grid.blocking(|cell| blocked[(cell % floor) as usize]).await
}

/// Value noise: a random height at each corner of a coarse lattice, blended smoothly in between.
struct Hills {
    spacing: f64,
    columns: usize,
    heights: Vec<u16>,
}

impl Hills {
    fn new(grid: &Grid, spacing: f64, random: &mut Random) -> Self {
        let size = grid.layout().size() / spacing;
        let (columns, rows) = (size.width as usize + 2, size.height as usize + 2);
        Self {
            spacing,
            columns,
            heights: (0..columns * rows).map(|_| random.below(HEIGHTS) as u16).collect(),
        }
    }

    fn at(&self, point: Point) -> f64 {
        let (x, y) = (point.x / self.spacing, point.y / self.spacing);
        let blend = |near: f64, far: f64, at: f64| {
            let share = at - at.floor();
            near + (far - near) * (share * share * (3.0 - 2.0 * share))
        };
        let along = |row: usize| {
            let pair = &self.heights[row * self.columns + x as usize..];
            blend(pair[0].into(), pair[1].into(), x)
        };
        blend(along(y as usize), along(y as usize + 1), y)
    }
}

impl Costs {
    /// Patches of costly cells that cover a `share` of the grid. The cost is 2 at the edge of a patch, and rises inward.
    pub(crate) async fn of_terrain(grid: &Grid, seed: &Seed, share: Share) -> Self {
        let muddy = part_of(grid.cell_count(), share);
        if muddy == 0 {
            return Self::default();
        }
        let mut random = Random::new(seed, Stream::Terrain);
        let spacing = (grid.layout().size().area().sqrt() / 5.0).max(4.0);
        let [broad, fine] = [spacing, 0.43 * spacing].map(|spacing| Hills::new(grid, spacing, &mut random));
        let at = |point| 0.72 * broad.at(point) + 0.28 * fine.at(point);
        let middle = grid.layout().size().to_rect().center();
        let height = |cell| match grid.point_in_space(cell) {
            // The hills are cast through a solid along each axis, so that patches carry on over its seams.
            Some([x, y, z]) => {
                ((at(middle + (x, y)) + at(middle + (y, z)) + at(middle + (z, x))) / 3.0) as u32
            }
            None => at(grid.layout().centre(cell)) as u32,
        };
        let mut costs = vec![1; grid.len() as usize];
        rank(grid, grid.len(), height, |cell, rank| {
            if rank < muddy {
                costs[cell as usize] = Self::MOST - (u64::from(Self::MOST - 1) * rank / muddy) as u8;
            }
        })
        .await;
        Self::trusted(costs)
    }
}

//! Laying a Voronoi grid, against the triangulations that it is made of.

use mazewright::{Grid, Tiling};

use crate::Result;
use crate::clock::{Job, best_of};
use crate::table::{self, figure, within};

/// Five rounds of relaxation and the final one. Any more that a grid needs are counted against it.
const LEAST_TRIANGULATIONS: f64 = 6.0;

pub fn report(_: &[mazewright::Algorithm]) -> Result<()> {
    let columns = ["Cells", "Laying", "One triangulation", "Against six (target 2×)", "Laying, over log₂ n"];
    table::begin("Laying pebbles (ns a cell)", &columns);
    for side in [32, 100, 316, 1000] {
        let (grid, cells) = (Grid::new(Tiling::Voronoi, side, side)?, u64::from(side * side));
        let centres = grid.cells().map(|cell| grid.layout().centre(cell));
        let sites: Vec<_> = centres.map(|centre| delaunator::Point { x: centre.x, y: centre.y }).collect();
        let lay: Job = Box::new(|_| Grid::new(Tiling::Voronoi, side, side).map_or(0, |_| cells));
        let triangulate: Job = Box::new(|_| if delaunator::triangulate(&sites).is_empty() { 0 } else { cells });
        let times = best_of(vec![lay, triangulate]);
        let against = within(times[0] / times[1] / LEAST_TRIANGULATIONS, 2.0);
        table::row(&[cells.to_string(), figure(times[0]), figure(times[1]), against, figure(times[0] / (cells as f64).log2())]);
    }
    Ok(())
}

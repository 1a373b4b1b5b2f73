//! Hex, triangle and polar grids against squares.

use mazewright::{Algorithm, Keyed, Tiling};

use crate::clock::best_of;
use crate::table::{self, figure, within};
use crate::{Result, ours};

pub fn report(algorithms: &[Algorithm]) -> Result<()> {
    let title = "Other grids against square at a million cells (ns a step; target 2.5×)";
    table::begin(title, &[&["Algorithm"], &Tiling::keys()[..]].concat());
    for &algorithm in algorithms {
        let job = |&grid: &Tiling| ours::steps(algorithm, grid, 1000, ours::WALK_CAP);
        let times = best_of(Tiling::ALL.iter().map(job).collect());
        let mut row = vec![algorithm.about().name.to_owned(), figure(times[0])];
        row.extend(
            times[1..].iter().map(|time| format!("{}, {}", figure(*time), within(time / times[0], 2.5))),
        );
        table::row(&row);
    }
    Ok(())
}

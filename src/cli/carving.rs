//! Runs a recipe, with a progress bar.

use mazewright::recipe::{LONG_RUN, Site};
use mazewright::text::{Keyed, grouped};
use mazewright::{Algorithm, Grid, Recipe, Run, Source};

use crate::failure::Result;
use crate::terminal::progress::Progress;
use crate::terminal::reporter::note;

/// Steps between two updates of the progress bar: a few milliseconds.
const BATCH: u64 = 1 << 18;

/// Lays out a recipe's grid, which can then be reused for every seed.
pub fn site(recipe: &Recipe) -> Result<Site> {
    let cells = recipe.cell_count().min(u32::MAX.into()) as u32;
    let site = Progress::during("Laying out", cells, || Site::new(recipe))?;
    site.note().iter().for_each(note);
    Ok(site)
}

/// Warns of a slow run, since the progress bar alone would not say why it is slow. A random walk on a thin grid can take
/// hours, and hunt-and-kill in some masks can take hundreds of times as long as usual.
pub fn warn_if_long(algorithms: &[Algorithm], grid: &Grid) {
    for &algorithm in algorithms {
        if let Some(steps) = long_run(algorithm, grid) {
            warn(algorithm, steps);
        }
    }
}

/// Warns of each algorithm's slowest run among `recipes`, if it is slow.
pub fn warn_if_any_is_long(recipes: &[Recipe]) {
    for &algorithm in Algorithm::ALL {
        // A recipe that has no site is refused when its maze is made.
        let sites = recipes.iter().filter(|it| it.algorithm == algorithm).filter_map(|it| Site::new(it).ok());
        let longest = sites.filter_map(|site| long_run(algorithm, site.grid())).max();
        if let Some(steps) = longest {
            warn(algorithm, steps);
        }
    }
}

/// The number of steps that a run is expected to take, if that deserves a warning.
fn long_run(algorithm: Algorithm, grid: &Grid) -> Option<u64> {
    let is_masked_hunt = algorithm == Algorithm::HuntAndKill && grid.is_masked();
    let long = if is_masked_hunt { 100_000_000_u64.max(20 * u64::from(grid.cell_count())) } else { LONG_RUN };
    Some(algorithm.expected_steps(grid)).filter(|&steps| steps > long)
}

fn warn(algorithm: Algorithm, steps: u64) {
    let (unit, name) = if steps > LONG_RUN { (1_000_000_000, "billion") } else { (1_000_000, "million") };
    note(format_args!(
        "{} needs about {} {name} steps on this grid; Ctrl-C stops it",
        algorithm.about().name,
        grouped(steps / unit)
    ));
}

/// Takes every remaining step.
pub fn drain(run: &mut Run) {
    let (progress, cells) = (Progress::new("Carving"), run.maze().grid().cell_count());
    while run.advance(BATCH) > 0 {
        progress.set(f64::from(run.cells_carved()) / f64::from(cells));
    }
}

/// Takes every remaining step, then places the ends and the collectibles.
pub fn complete(mut run: Run) -> Source {
    drain(&mut run);
    let (recipe, cells) = (run.recipe().clone(), run.maze().grid().len());
    Source::made(Progress::during("Placing the ends", cells, || run.complete()), &recipe)
}

//! Finding the steps that made a finished maze.

use crate::{Grid, Run, Source};

/// A carving is not animated past this many steps, which only a random walk on a thin grid takes.
pub(crate) const MOST_STEPS: u64 = 2_000_000_000;

/// The most steps that are spent on making a file's maze again. Only a random walk on a thin grid needs more.
pub(crate) fn quick_steps(grid: &Grid) -> u64 {
    20_000_000 + 500 * u64::from(grid.len())
}

/// A run that makes the source's maze, and its length: its recorded steps, or its recipe if that takes under `most` steps.
pub(crate) fn replay(source: &Source, most: u64) -> Option<(Run, u64)> {
    if let Some(recording) = source.carving() {
        return Some((Run::replaying(recording, &source.puzzle), recording.steps().len() as u64));
    }
    let (recipe, grid) = (source.recipe.as_ref()?, source.puzzle.grid());
    recipe.check(grid.len()).ok()?;
    let run = recipe.run().ok()?;
    let mut trial = run.clone();
    let steps = trial.advance(most);
    // A packed maze does not keep the picture.
    (steps < most && trial.complete().with_picture(source.puzzle.picture().to_vec()) == source.puzzle)
        .then_some((run, steps))
}

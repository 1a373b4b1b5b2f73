//! Finding the steps that made a finished maze.

use crate::{Grid, Puzzle, Recipe, Run, Source};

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
    let run = run_within(source.recipe.as_ref()?, source.puzzle.grid())?;
    let (made, steps) = complete_within(run.clone(), most)?;
    // A packed maze does not keep the picture.
    (made.with_picture(source.puzzle.picture().to_vec()) == source.puzzle).then_some((run, steps))
}

/// The run of a file's recipe, unless that is unsound or asks for more cells than the file's `grid` has.
pub(crate) fn run_within(recipe: &Recipe, grid: &Grid) -> Option<Run> {
    recipe.check(grid.len()).and_then(|()| recipe.run()).ok()
}

/// A run's puzzle and its length, if that is under `most` steps.
pub(crate) fn complete_within(mut run: Run, most: u64) -> Option<(Puzzle, u64)> {
    let steps = run.advance(most);
    (steps < most).then(|| (run.complete(), steps))
}

//! Mazewright, driven through its public interface.

use std::hint::black_box;

use mazewright::{Algorithm, Recipe, Seed, Tiling};

use crate::clock::Job;

/// A random walk is timed over at most this many steps where only its pace matters.
pub const WALK_CAP: u64 = 100_000_000;

/// A recipe of about `side` by `side` cells.
pub fn recipe(algorithm: Algorithm, grid: Tiling, side: u32, seed: u32) -> Recipe {
    let mut recipe = Recipe::new(Seed::from(u64::from(seed)));
    let rings = || (1..).find(|&rings| grid.cell_count(rings, rings) >= u64::from(side * side));
    let side = if grid == Tiling::Polar { rings().unwrap_or(side) } else { side };
    (recipe.algorithm, recipe.grid, recipe.width, recipe.height) = (algorithm, grid, side, side);
    recipe
}

/// Lays out a recipe's grid and takes up to `cap` steps of its run, as the page and the command line
/// do. Gives how many there were.
pub fn carve(recipe: &Recipe, cap: u64) -> u64 {
    let mut run = recipe.run().expect("a valid recipe");
    let steps = run.advance(cap);
    black_box(run);
    steps
}

/// Carving, counted in steps, with a new seed each round.
pub fn steps(algorithm: Algorithm, grid: Tiling, side: u32, cap: u64) -> Job<'static> {
    let recipe = recipe(algorithm, grid, side, 1);
    Box::new(move |round| carve(&recipe.nth(round), cap))
}

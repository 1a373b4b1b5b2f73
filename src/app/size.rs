//! The size slider, and the room that a picture needs.

use crate::grid::{Stencil, Tiling};
use crate::recipe::Recipe;

/// Round sizes in steps of about an eighth, which makes the slider logarithmic.
pub(super) const STOPS: [u32; 48] = [
    2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 18, 20, 22, 24, 26, 28, 30, 32, 36, 40, 45, 50, 55,
    60, 64, 70, 80, 90, 100, 110, 125, 140, 160, 180, 200, 225, 250, 280, 320, 360, 400, 450, 500,
];

/// The side that the slider measures: the longer one, or the number of rings.
fn measure(grid: Tiling, (width, height): (u32, u32)) -> u32 {
    if grid == Tiling::Polar { height } else { width.max(height) }
}

/// The stop nearest to a recipe's size.
pub(super) fn stop_of(recipe: &Recipe) -> usize {
    let size = measure(recipe.grid, (recipe.width, recipe.height));
    (0..STOPS.len()).min_by_key(|&stop| STOPS[stop].abs_diff(size)).unwrap_or(0)
}

/// Gives a recipe a size, in the proportions of `aspect`.
pub(super) fn resize(recipe: &mut Recipe, size: u32, aspect: (u32, u32)) {
    let factor = f64::from(size) / f64::from(measure(recipe.grid, aspect));
    let scaled = |length: u32| ((f64::from(length) * factor).round() as u32).max(length.min(2));
    (recipe.width, recipe.height) = (scaled(aspect.0), scaled(aspect.1));
}

/// Enlarges a grid, if it must, until a picture fitted into it is `rows` cells tall.
pub(super) fn make_room(recipe: &mut Recipe, picture: &Stencil, rows: u32) {
    let (width, height) = picture.size();
    let columns = (u64::from(rows) * u64::from(width) / u64::from(height)).min(1000) as u32;
    let (columns, rows) = match recipe.grid {
        Tiling::Polar => (recipe.width, columns.max(rows) * 3 / 5),
        Tiling::Triangle => (columns * 7 / 4, rows),
        _ => (columns, rows),
    };
    (recipe.width, recipe.height) = (recipe.width.max(columns), recipe.height.max(rows));
}

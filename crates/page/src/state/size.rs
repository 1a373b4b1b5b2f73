//! The size slider, and enlarging the grid to fit a word or an image.

use mazewright::link::Link;
use mazewright::recipe::MAX_PAGE_CELLS;
use mazewright::{Mask, Recipe, Tiling};

/// Round sizes in steps of about an eighth, which makes the slider logarithmic.
pub const STOPS: [u32; 48] = [
    2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 18, 20, 22, 24, 26, 28, 30, 32, 36, 40, 45, 50, 55,
    60, 64, 70, 80, 90, 100, 110, 125, 140, 160, 180, 200, 225, 250, 280, 320, 360, 400, 450, 500,
];

/// The fewest rows of cells in which a route can draw a built-in shape well.
const ROUTE_ROWS: u32 = 32;

/// The side that the slider measures: the longer one, the number of rings, or a solid's size.
fn measure(grid: Tiling, (width, height): (u32, u32)) -> u32 {
    match grid {
        Tiling::Polar => height,
        _ if grid.is_solid() => width,
        _ => width.max(height),
    }
}

/// The stop nearest to a recipe's size.
pub fn stop_of(recipe: &Recipe) -> usize {
    let size = measure(recipe.grid, (recipe.width, recipe.height));
    (0..STOPS.len()).min_by_key(|&stop| STOPS[stop].abs_diff(size)).unwrap_or(0)
}

/// The most cells that the page makes of a kind. Laying pebbles cannot always pause, and a solid is painted whole as it turns.
pub fn limit(grid: Tiling) -> u32 {
    if grid.has_rows() { MAX_PAGE_CELLS } else { grid.most_cells() / 4 }
}

/// The most cells over all the lanes of a link.
pub fn limit_of(address: &str) -> u32 {
    let link = Link::mend(address, 0.into(), MAX_PAGE_CELLS).0;
    MAX_PAGE_CELLS.min(link.lanes() * limit(link.recipe.grid))
}

/// The last stop that a grid can be made at.
pub fn last_stop(grid: Tiling) -> usize {
    STOPS
        .iter()
        .rposition(|&size| !grid.is_solid() || grid.check_size(size, size, limit(grid)).is_ok())
        .unwrap_or(0)
}

/// The state behind the size slider.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sizing {
    /// The proportions that the slider keeps.
    pub aspect: (u32, u32),
    /// The size that the user chose, remembered while a word or an image forces a larger one.
    pub own: Option<(u32, u32)>,
}

impl Sizing {
    pub fn of(recipe: &Recipe) -> Self {
        Self { aspect: (recipe.width, recipe.height), own: None }
    }

    /// Sets the recipe's longer side (or rings) to `size`, keeping the aspect ratio.
    pub fn resize(&mut self, recipe: &mut Recipe, size: u32) {
        if recipe.grid.is_solid() {
            (recipe.width, recipe.height) = (size, size);
            return;
        }
        let factor = f64::from(size) / f64::from(measure(recipe.grid, self.aspect));
        let scaled = |length: u32| ((f64::from(length) * factor).round() as u32).max(length.min(2));
        (recipe.width, recipe.height, self.own) = (scaled(self.aspect.0), scaled(self.aspect.1), None);
    }

    /// Sizes a recipe that has just become a solid, or stopped being one, so that it has about as many `cells` as it had.
    pub fn keep_cells(&mut self, recipe: &mut Recipe, cells: u64) {
        let (grid, (across, down)) = (recipe.grid, self.aspect);
        let size = if grid.has_one_size() {
            grid.size_for(cells).min(STOPS[last_stop(grid)])
        } else {
            (cells as f64 * f64::from(across.max(down)) / f64::from(across.min(down)))
                .sqrt()
                .round()
                .min(1000.0) as u32
        };
        self.resize(recipe, size);
    }

    /// Restores the size that the user chose, then enlarges it if needed so that the shape's picture is at least
    /// `rows` squares tall.
    pub fn make_room(&mut self, recipe: &mut Recipe, rows: u32) {
        let before = (recipe.width, recipe.height);
        (recipe.width, recipe.height) = self.own.take().unwrap_or(before);
        let picture = match recipe.shape() {
            Some(Mask::Stencil(picture)) if rows > 0 => Some((picture.size(), rows)),
            Some(Mask::Shape(_)) if recipe.draws() => Some(((1, 1), ROUTE_ROWS)),
            _ => None,
        };
        if let Some(((width, height), rows)) = picture {
            let columns = (u64::from(rows) * u64::from(width) / u64::from(height)).min(1000);
            let (width, height) = recipe.grid.size_to_cover(columns as f64, rows.into());
            self.own = Some((recipe.width, recipe.height));
            (recipe.width, recipe.height) =
                (recipe.width.max(width as u32), recipe.height.max(height as u32));
        }
        if before != (recipe.width, recipe.height) {
            self.aspect = (recipe.width, recipe.height);
        }
    }
}

//! Lays out the grid that a recipe is carved on.

use super::Recipe;
use crate::Result;
use crate::carve::{Algorithm, labyrinth, unicursal};
use crate::grid::{Grid, MAX_CELLS};
use crate::maze::{Ends, with_obstacles};
use crate::random::Seed;

/// The grid that a recipe is carved on, with its mask cut, its pieces bridged, its topology applied and its obstacles placed.
#[derive(Clone)]
pub struct Site {
    grid: Grid,
    /// The largest connected piece of the grid, if obstacles have cut it up.
    pub(super) largest: Option<Grid>,
    /// How many pieces the mask had.
    pieces: u32,
    pub(super) path: Option<labyrinth::Path>,
    /// The seed and the ends that it was laid out for, if they made a difference.
    laid_for: Option<(Seed, Ends)>,
}

crate::text::brief_debug!(Site, grid, pieces);

impl Site {
    /// Lays out a recipe's grid. The site can be reused for any seed, and for any algorithm except a labyrinth.
    pub fn new(recipe: &Recipe) -> Result<Self> {
        crate::task::finish(Self::new_async(recipe))
    }

    /// Like [`Self::new`], as a [resumable task](crate::task).
    pub async fn new_async(recipe: &Recipe) -> Result<Self> {
        recipe.check(MAX_CELLS)?;
        let path = match recipe.algorithm {
            Algorithm::Classical => labyrinth::classical().await,
            Algorithm::Chartres => labyrinth::chartres().await,
            Algorithm::Unicursal => unicursal(recipe.width, recipe.height, &recipe.seed).await?,
            _ => return Self::of_cells(recipe).await,
        };
        let laid_for = Some((recipe.seed.clone(), recipe.ends));
        Ok(Self { grid: path.maze.grid().clone(), largest: None, pieces: 1, path: Some(path), laid_for })
    }

    async fn of_cells(recipe: &Recipe) -> Result<Self> {
        let grid = recipe.whole_grid().await?;
        let (grid, pieces) = match &recipe.mask {
            Some(mask) => mask.cut(&grid).await?,
            None => (grid, 1),
        };
        let site = Self {
            grid: grid.folded(recipe.topology()).await?,
            largest: None,
            pieces,
            path: None,
            laid_for: recipe.has_pebbles().then(|| (recipe.seed.clone(), recipe.ends)),
        };
        if !recipe.has_obstacles() {
            return Ok(site);
        }
        let spared = if let Ends::Cells(start, goal) = recipe.ends { vec![start, goal] } else { Vec::new() };
        let grid = with_obstacles(&site.grid, &recipe.seed, recipe.obstacles, &spared).await;
        let largest = Some(grid.largest_piece().await).filter(|piece| piece.cell_count() < grid.cell_count());
        Ok(Self { grid, largest, laid_for: Some((recipe.seed.clone(), recipe.ends)), ..site })
    }

    /// Whether this is the site that a recipe would have, given that only its seed and its ends may differ.
    pub(super) fn suits(&self, recipe: &Recipe) -> bool {
        self.laid_for.as_ref().is_none_or(|(seed, ends)| (seed, ends) == (&recipe.seed, &recipe.ends))
    }

    /// The grid.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// A sentence for the user, if separate pieces of the mask had to be bridged.
    pub fn note(&self) -> Option<String> {
        (self.pieces > 1).then(|| {
            format!("The shape had {} separate pieces; bridges join them into one maze.", self.pieces)
        })
    }
}

//! Lays out the grid that a recipe is carved on.

use std::sync::Arc;

use super::Recipe;
use super::groundwork::{Drawn, Groundwork};
use crate::Result;
use crate::carve::{Algorithm, labyrinth, unicursal};
use crate::grid::{Grid, MAX_CELLS, Mask};
use crate::maze::{Ends, drawn_route, rooms, with_obstacles};
use crate::random::{Random, Seed, Stream};
use crate::task::Boxed;

/// The grid that a recipe is carved on, with its mask cut, its pieces bridged, its topology applied and its obstacles placed.
#[derive(Clone)]
pub struct Site {
    grid: Grid,
    /// The largest connected piece of the grid, if obstacles have cut it up.
    pub(super) largest: Option<Grid>,
    pub(super) groundwork: Option<Arc<Groundwork>>,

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
    #[inline(never)]
    pub fn new_async(recipe: &Recipe) -> Boxed<'_, Result<Self>> {
        Box::pin(Self::lay_out(recipe))
    }

    async fn lay_out(recipe: &Recipe) -> Result<Self> {
        recipe.check(MAX_CELLS)?;
        let path = match recipe.algorithm {
            Algorithm::Classical => labyrinth::classical().await,
            Algorithm::Chartres => labyrinth::chartres().await,
            Algorithm::Unicursal => unicursal(recipe.width, recipe.height, &recipe.seed).await?,
            _ if let Some(picture) = &recipe.route => {
                return Self::of_cells(recipe).await?.with_route(picture, recipe).await;
            }
            _ => return Self::of_cells(recipe).await?.with_rooms(recipe).await,
        };
        let laid_for = Some((recipe.seed.clone(), recipe.ends));
        Ok(Self {
            grid: path.maze.grid().clone(),
            largest: None,
            groundwork: None,
            pieces: 1,
            path: Some(path),
            laid_for,
        })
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
            groundwork: None,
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

    async fn with_rooms(self, recipe: &Recipe) -> Result<Self> {
        if recipe.rooms == 0 {
            return Ok(self);
        }
        let mut random = Random::new(&recipe.seed, Stream::Rooms);
        let placed = rooms::place(
            self.largest.as_ref().unwrap_or(&self.grid),
            recipe.rooms,
            recipe.room_size,
            &mut random,
        )
        .await;
        let largest = self.largest.as_ref().map(|piece| piece.with_rooms(placed.clone())).transpose()?;
        let grid = self.grid.with_rooms(placed)?;
        let piece = largest.as_ref().filter(|_| recipe.algorithm.is_carver()).unwrap_or(&grid);
        let edges = piece.rooms().iter().flatten().flat_map(|&cell| piece.edges(cell, piece.sides(cell)));
        let floors = edges.filter(|&edge| edge.from < edge.to && piece.is_in_a_room(edge)).collect();
        let blind = rooms::blind_walls(piece, &mut random).await;
        let groundwork = Some(Arc::new(Groundwork::new(piece.without(blind.into_iter()), floors)));
        Ok(Self { grid, largest, groundwork, laid_for: Some((recipe.seed.clone(), recipe.ends)), ..self })
    }

    async fn with_route(self, picture: &Mask, recipe: &Recipe) -> Result<Self> {
        let (grid, inside) = (&self.grid, picture.sample(&self.grid).await);
        let (route, ends) =
            drawn_route::draw(grid, &inside, &mut Random::new(&recipe.seed, Stream::Route)).await?;
        let passages = route.windows(2).filter_map(|pair| grid.edge_between(pair[0], pair[1])).collect();
        let drawn = Drawn { ends, picture: grid.cells().filter(|&cell| inside[cell as usize]).collect() };
        let groundwork = Some(Arc::new(Groundwork::new(grid.clone(), passages).drawing(drawn)));
        Ok(Self { groundwork, laid_for: Some((recipe.seed.clone(), recipe.ends)), ..self })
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

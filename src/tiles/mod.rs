//! A square maze as a map of tiles, in which a wall takes up room just as a cell does.
//!
//! Games want a [`TileMap`]. Text is written from a [`Picture`], which is the map with corridors one tile wide.

mod map;
mod picture;
mod places;

pub use map::TileMap;
pub use picture::{Picture, Position, Style, Tile};
pub use places::{Area, Places, Room};

use crate::grid::{Grid, Tiling};
use crate::{Error, Result};

const OTHER_FORMATS: &str = "this maze can be json, svg, png, pdf or gif";

/// Refuses any tiling but squares. `what` names the tile-based format, for the error message.
pub fn check_squares(what: &str, tiling: Option<Tiling>) -> Result<()> {
    if tiling == Some(Tiling::Square) {
        return Ok(());
    }
    Err(Error::Unsupported(format!("{what} is for square grids only; {OTHER_FORMATS}")))
}

/// Like [`check_squares`], and refuses tunnels, stairs and seams too.
pub fn check_flat_squares(what: &str, grid: &Grid) -> Result<()> {
    check_squares(what, grid.tiling())?;
    grid.topology().feature().map_or(Ok(()), |feature| {
        Err(Error::Unsupported(format!("{what} is a flat map, and cannot show {feature}; {OTHER_FORMATS}")))
    })
}

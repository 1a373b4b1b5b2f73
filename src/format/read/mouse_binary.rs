//! Micromouse's `.maz`: a byte for each cell of 16 × 16 or 32 × 32, column by column from the bottom left.

use super::ends::Custom;
use super::tiles::Tiles;
use super::{Loaded, ReadOptions, cell_walls};
use crate::Result;

fn tiles(bytes: &[u8], limit: u32) -> Result<Tiles> {
    let side = bytes.len().isqrt() as u32;
    let cells: Vec<_> =
        (0..).zip(bytes).map(|(index, byte)| ((index / side, index % side), byte & 15)).collect();
    cell_walls::upward(&cells, limit)
}

/// A byte's low four bits are the walls. If the rest hold a program's own flags, only walls that agree tell it from text.
pub(crate) fn recognises(bytes: &[u8], _: &ReadOptions) -> bool {
    let is_sound = || {
        tiles(bytes, 1024).is_ok_and(|tiles| tiles.gaps().len() <= 2 && tiles.floors().count() > bytes.len())
    };
    matches!(bytes.len(), 256 | 1024)
        && (bytes.iter().all(|&byte| byte < 16) && bytes.iter().any(|&byte| byte < 9) || is_sound())
}

pub(crate) fn read(bytes: &[u8], options: &ReadOptions) -> Result<Loaded> {
    tiles(bytes, options.limit)?.load("a binary micromouse maze", Custom::Micromouse, options.limit)
}

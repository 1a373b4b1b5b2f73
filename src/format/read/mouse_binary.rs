//! Micromouse's `.maz`: a byte for each cell of 16 × 16 or 32 × 32, column by column from the bottom left.

use super::text::mouse_numbers::upward;
use super::verify::Reading;
use crate::Result;

/// A byte's low four bits are the walls. If the rest hold a program's own flags, only walls that agree tell it from text.
pub(crate) fn offer(bytes: &[u8], limit: u32) -> Option<Result<Reading>> {
    let side = [16, 32].into_iter().find(|side| side * side == bytes.len())? as u32;
    let cells: Vec<_> =
        (0..).zip(bytes).map(|(index, byte)| ((index / side, index % side), byte & 15)).collect();
    let read = |limit| upward("a binary micromouse maze", &cells, limit);
    let is_sound = |it: Reading| it.tiles.gaps().len() <= 2 && it.tiles.floor_count() > bytes.len();
    let is_plain = bytes.iter().all(|&byte| byte < 16) && bytes.iter().any(|&byte| byte < 9);
    (is_plain || read(1024).is_ok_and(is_sound)).then(|| read(limit))
}

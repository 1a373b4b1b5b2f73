//! Forms that list the walls of each cell, and so give each inner wall twice.

use super::tiles::Tiles;
use super::{check_area, unreadable};
use crate::Result;
use crate::tiles::Position;

const SIDES: [(&str, i32, i32); 4] = [("north", 0, -1), ("east", 1, 0), ("south", 0, 1), ("west", -1, 0)];

/// A cell's place, from the top left, and its walls: north 1, east 2, south 4 and west 8.
pub(crate) type CellWalls = (Position, u8);

/// The tile in the middle of a cell.
pub(crate) fn middle((x, y): Position) -> Position {
    (x.saturating_mul(2).saturating_add(1), y.saturating_mul(2).saturating_add(1))
}

/// The tiles of some cells, which must fill a rectangle and agree about the walls that they share.
/// `name` says where a cell is, as the file would.
pub(crate) fn tiles(cells: &[CellWalls], limit: u32, name: &dyn Fn(Position) -> String) -> Result<Tiles> {
    if cells.is_empty() {
        return Err(unreadable("the file lists no cells"));
    }
    let extent =
        |part: fn(&CellWalls) -> u32| cells.iter().map(part).max().map_or(0, |last| last as usize + 1);
    let (width, height) = (extent(|cell| cell.0.0), extent(|cell| cell.0.1));
    if width as u64 * height as u64 > 2 * cells.len() as u64 {
        return Err(unreadable(format!(
            "the cells reach to {width} × {height}, but only {} are listed",
            cells.len()
        )));
    }
    check_area(2 * width + 1, 2 * height + 1, limit)?;
    let mut listed = vec![None; width * height];
    for &((x, y), walls) in cells {
        if listed[y as usize * width + x as usize].replace(walls).is_some() {
            return Err(unreadable(format!("cell {} is listed twice", name((x, y)))));
        }
    }
    if let Some(index) = listed.iter().position(Option::is_none) {
        return Err(unreadable(format!(
            "cell {} is missing; is the file cut short?",
            name(((index % width) as u32, (index / width) as u32))
        )));
    }
    let mut tiles = Tiles::open(2 * width as u32 + 1, 2 * height as u32 + 1);
    tiles.build_posts();
    let sides = || {
        cells.iter().flat_map(|&(at, walls)| {
            (0..).zip(SIDES).map(move |(bit, side)| (at, side, walls >> bit & 1 == 1))
        })
    };
    let tile = |at, (_, dx, dy)| (middle(at).0.wrapping_add_signed(dx), middle(at).1.wrapping_add_signed(dy));
    for (at, side, _) in sides().filter(|side| side.2) {
        tiles.build_wall(tile(at, side));
    }
    match sides().find(|&(at, side, is_wall)| !is_wall && !tiles.is_floor(tile(at, side))) {
        Some((at, (side, ..), _)) => Err(unreadable(format!(
            "cell {} is open to the {side}, but its neighbour has a wall there",
            name(at)
        ))),
        None => Ok(tiles),
    }
}

/// The same, for cells that are counted from the bottom left, as a micromouse does.
pub(crate) fn upward(cells: &[CellWalls], limit: u32) -> Result<Tiles> {
    let top = cells.iter().map(|cell| cell.0.1).max().unwrap_or(0);
    let flipped: Vec<CellWalls> = cells.iter().map(|&((x, y), walls)| ((x, top - y), walls)).collect();
    tiles(&flipped, limit, &|(x, y)| format!("{x},{}", top - y))
}

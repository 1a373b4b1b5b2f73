//! Micromouse's `.num`: a line for each cell, with x and y from the bottom left, then 1 for a wall to the
//! north, east, south and west.

use std::collections::BTreeSet;

use super::lines::Line;
use crate::Result;
use crate::format::read::ends::Custom;
use crate::format::read::verify::{CellWalls, Reading};
use crate::format::read::{ReadOptions, on_line};

fn cell(line: &Line) -> Option<CellWalls> {
    let fields = line.text.split([' ', '\t', ',', ';']).filter(|field| !field.is_empty());
    let numbers: Vec<u32> = fields.take(7).map(|field| field.parse().ok()).collect::<Option<_>>()?;
    let [x, y, north @ 0..2, east @ 0..2, south @ 0..2, west @ 0..2] = numbers[..] else { return None };
    Some(((x, y), (north + 2 * east + 4 * south + 8 * west) as u8))
}

/// Verifies cells that are counted from the bottom left.
pub(crate) fn upward(form: &str, cells: &[CellWalls], limit: u32) -> Result<Reading> {
    let top = cells.iter().map(|cell| cell.0.1).max().unwrap_or(0);
    let flipped: Vec<CellWalls> = cells.iter().map(|&((x, y), walls)| ((x, top - y), walls)).collect();
    let meaning = "A 1 is a wall, and cells are counted from the bottom left.";
    let reading = Reading::of_cells([form, meaning], &flipped, &|(x, y)| format!("{x},{}", top - y), limit)?;
    Ok(Reading { custom: Custom::Micromouse, ..reading })
}

/// Six columns of digits may also be a picture, but the first two of a picture soon repeat.
pub(crate) fn recognises(lines: &[Line]) -> bool {
    let cells: Vec<CellWalls> = lines.iter().take(64).filter_map(cell).collect();
    let places = cells.iter().map(|cell| cell.0).collect::<BTreeSet<_>>().len();
    let is_sound = || places > 1 && upward("", &cells, 64).is_ok_and(|it| it.tiles.gaps().len() <= 2);
    2 * cells.len() > lines.len().min(64)
        && (places > 6 || places == cells.len() && (places > 4 || is_sound()))
}

pub(crate) fn read(lines: &[Line], options: &ReadOptions) -> Result<Reading> {
    let is_cell = |line: &Line| cell(line).is_some();
    let lines =
        &lines[lines.iter().position(is_cell).unwrap_or(0)..=lines.iter().rposition(is_cell).unwrap_or(0)];
    let read =
        |line| cell(line).ok_or_else(|| on_line(line.number, "a cell is x, y and four walls, each 0 or 1"));
    let cells: Vec<CellWalls> = lines.iter().map(read).collect::<Result<_>>()?;
    let reading = upward("a micromouse list of walls", &cells, options.limit)?;
    Reading { lines: lines.iter().map(|line| line.index).collect(), ..reading }
        .walled_up_to(&lines[lines.len() - 1])
}

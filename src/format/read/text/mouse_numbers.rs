//! Micromouse's `.num`: a line for each cell, with x and y from the bottom left, then 1 for a wall to the
//! north, east, south and west.

use super::lines::{Line, TextLines};
use crate::Result;
use crate::format::read::cell_walls::{self, CellWalls};
use crate::format::read::ends::Custom;
use crate::format::read::{Loaded, ReadOptions, on_line};

fn cell(line: &Line) -> Option<CellWalls> {
    let fields = line.text.split([' ', '\t', ',', ';']).filter(|field| !field.is_empty());
    let numbers: Vec<u32> = fields.take(7).map(|field| field.parse().ok()).collect::<Option<_>>()?;
    let [x, y, north @ 0..2, east @ 0..2, south @ 0..2, west @ 0..2] = numbers[..] else { return None };
    Some(((x, y), (north + 2 * east + 4 * south + 8 * west) as u8))
}

/// Six columns of digits may also be a picture, but the first two of a picture soon repeat.
pub(crate) fn recognises(file: &TextLines, options: &ReadOptions) -> bool {
    let cells: Vec<CellWalls> = file.lines.iter().take(64).filter_map(cell).collect();
    let new = (0..cells.len())
        .filter(|&index| cells[..index].iter().all(|earlier| earlier.0 != cells[index].0))
        .count();
    let is_list = new > 6
        || new == cells.len()
            && (new > 4
                || new > 1 && cell_walls::upward(&cells, 64).is_ok_and(|tiles| tiles.gaps().len() <= 2));
    file.is_to_be_guessed(options) && is_list && 2 * cells.len() > file.lines.len().min(64)
}

pub(crate) fn read(file: &TextLines, options: &ReadOptions) -> Result<Loaded> {
    let is_cell = |line: &Line| cell(line).is_some();
    let (first, last) =
        (file.lines.iter().position(is_cell).unwrap_or(0), file.lines.iter().rposition(is_cell).unwrap_or(0));
    let read = |line: &Line| {
        cell(line).ok_or_else(|| on_line(line.number, "a cell is x, y and four walls, each 0 or 1"))
    };
    let cells: Vec<CellWalls> = file.lines[first..=last].iter().map(read).collect::<Result<_>>()?;
    let tiles = cell_walls::upward(&cells, options.limit)?;
    if tiles.gaps().len() > 2 {
        return Err(on_line(
            file.lines[last].number,
            "the list ends here without a whole outer wall; is the file cut short?",
        ));
    }
    tiles.load("a micromouse list of walls", Custom::Micromouse, options.limit)
}

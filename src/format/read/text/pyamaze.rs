//! The CSV of pyamaze: a cell as `(row, column)` from 1, then 1 for each side that is open.

use super::fields::bit;
use super::lines::{Line, TextLines};
use crate::Result;
use crate::format::read::cell_walls::{self, CellWalls};
use crate::format::read::ends::Custom;
use crate::format::read::{Loaded, ReadOptions, on_line, unreadable};

/// A line's fields. A comma inside brackets separates none.
fn fields<'a>(line: &'a Line) -> Vec<&'a str> {
    let mut is_inside = false;
    let separates = move |c: char| {
        is_inside = c == '(' || is_inside && c != ')';
        !is_inside && ",;\t".contains(c)
    };
    line.text.split(separates).map(|field| field.trim_matches([' ', '"'])).collect()
}

/// The columns of the cell, and of its sides to the north, east, south and west.
fn header(line: &Line) -> [Option<usize>; 5] {
    let names = fields(line);
    ["cell", "n", "e", "s", "w"].map(|wanted| names.iter().position(|name| name.eq_ignore_ascii_case(wanted)))
}

fn is_header(line: &Line) -> bool {
    header(line).iter().flatten().count() > 3
}

pub(crate) fn recognises(file: &TextLines, _: &ReadOptions) -> bool {
    file.lines.iter().take(16).any(is_header)
}

pub(crate) fn read(file: &TextLines, options: &ReadOptions) -> Result<Loaded> {
    let mut lines = file.lines.iter().filter(|line| fields(line).iter().any(|field| !field.is_empty()));
    let Some([Some(own), Some(north), Some(east), Some(south), Some(west)]) =
        lines.find(|line| is_header(line)).map(header)
    else {
        return Err(unreadable("a pyamaze table has the columns cell, E, W, N and S, and one is missing"));
    };
    let cell = |line: &Line| -> Option<CellWalls> {
        let fields = fields(line);
        let (row, column) = fields.get(own)?.trim_matches(['(', ')']).split_once([',', ';'])?;
        let place = |number: &str| number.trim().parse::<u32>().ok()?.checked_sub(1);
        let wall = |(side, column): (u8, usize)| {
            Some(u8::from(bit(fields.get(column)?).filter(|&open| open < '2')? == '0') << side)
        };
        Some((
            (place(column)?, place(row)?),
            (0..).zip([north, east, south, west]).map(wall).sum::<Option<u8>>()?,
        ))
    };
    let read = |line| {
        cell(line)
            .ok_or_else(|| on_line(line.number, "a row is a cell such as (1, 1) and four sides, each 0 or 1"))
    };
    let cells: Vec<CellWalls> = lines.map(read).collect::<Result<_>>()?;
    let tiles = cell_walls::tiles(&cells, options.limit, &|(x, y)| format!("({}, {})", y + 1, x + 1))?;
    if !tiles.gaps().is_empty() {
        return Err(unreadable("a side in the outer wall is open; is the file cut short?"));
    }
    tiles.load("a pyamaze table", Custom::Pyamaze, options.limit)
}

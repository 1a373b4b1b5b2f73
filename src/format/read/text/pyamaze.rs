//! The CSV of pyamaze: a cell as `(row, column)` from 1, then 1 for each side that is open.

use super::fields::bit;
use super::lines::Line;
use crate::Result;
use crate::format::read::ends::Custom;
use crate::format::read::verify::{CellWalls, Reading};
use crate::format::read::{ReadOptions, on_line, unreadable};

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

pub(crate) fn recognises(lines: &[Line]) -> bool {
    lines.iter().take(16).any(is_header)
}

pub(crate) fn read(lines: &[Line], options: &ReadOptions) -> Result<Reading> {
    let table = &lines[lines.iter().position(is_header).unwrap_or(0)..];
    let [Some(own), Some(north), Some(east), Some(south), Some(west)] = header(&table[0]) else {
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
    let rows = table[1..].iter().filter(|line| fields(line).iter().any(|field| !field.is_empty()));
    let cells: Vec<CellWalls> = rows.map(read).collect::<Result<_>>()?;
    let words = ["a pyamaze table", "A 0 is a wall, and a 1 an open side."];
    let reading =
        Reading::of_cells(words, &cells, &|(x, y)| format!("({}, {})", y + 1, x + 1), options.limit)?;
    if !reading.tiles.gaps().is_empty() {
        return Err(unreadable("a side in the outer wall is open; is the file cut short?"));
    }
    Ok(Reading { custom: Custom::Pyamaze, lines: table.iter().map(|line| line.index).collect(), ..reading })
}

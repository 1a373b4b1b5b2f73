//! The CSV of pyamaze: a cell as `(row, column)` from 1, then 1 for each side that is open.

use super::cell_walls::{self, CellWalls};
use super::ends::Custom;
use super::fields::bit;
use super::text_lines::{Line, TextLines};
use super::{Loaded, ReadOptions, on_line, unreadable};
use crate::Result;

fn fields<'a>(line: &'a Line) -> impl Iterator<Item = &'a str> {
    line.text.split([',', ';', '\t', ' ', '"', '(', ')']).filter(|field| !field.is_empty())
}

/// The bit of the wall that each of a header's columns is for.
fn header(line: &Line) -> Option<Vec<usize>> {
    let mut names = fields(line);
    names.next().filter(|first| first.eq_ignore_ascii_case("cell"))?;
    let bits: Vec<usize> = names
        .map(|name| ["n", "e", "s", "w"].iter().position(|side| side.eq_ignore_ascii_case(name)))
        .collect::<Option<_>>()?;
    (bits.len() == 4 && (0..4).all(|bit| bits.contains(&bit))).then_some(bits)
}

pub(super) fn recognises(file: &TextLines, _: &ReadOptions) -> bool {
    file.lines.iter().take(16).any(|line| header(line).is_some())
}

pub(super) fn read(file: &TextLines, options: &ReadOptions) -> Result<Loaded> {
    let mut lines = file.lines.iter().filter(|line| fields(line).next().is_some());
    let bits = lines.by_ref().find_map(header).ok_or_else(|| unreadable("the table has no header"))?;
    let cell = |line: &Line| -> Option<CellWalls> {
        let [row, column, ref sides @ ..] = fields(line).collect::<Vec<_>>()[..] else { return None };
        let place = |number: &str| number.parse::<u32>().ok()?.checked_sub(1);
        let walls = sides
            .iter()
            .zip(&bits)
            .map(|(open, side)| Some(u8::from(bit(open)? == '0') << side))
            .sum::<Option<u8>>();
        Some(((place(column)?, place(row)?), walls.filter(|_| sides.len() == 4)?))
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

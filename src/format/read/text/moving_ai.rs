//! The grid maps of the MovingAI pathfinding benchmarks.

use super::letters::{Marks, is_prose};
use super::lines::Line;
use super::rows::Row;
use crate::Result;
use crate::format::read::ends::Custom;
use crate::format::read::verify::{Pen, Reading};
use crate::format::read::{ReadOptions, check_area, on_line, unreadable};
use crate::text::{counted, quoted};
use crate::tiles::Position;

struct Terrain;

impl Pen for Terrain {
    const HAS_POSTS: bool = false;

    fn tile(&self, column: usize, depth: usize) -> Position {
        (column as u32, depth as u32)
    }

    /// Walls are out of bounds, trees and water. Floor is ground and swamp.
    fn draws(&self, _: Position, is_wall: bool, c: char) -> bool {
        if is_wall { matches!(c, '@' | 'O' | 'T' | 'W') } else { matches!(c, '.' | 'G' | 'S') }
    }
}

/// Where the header begins, which may be under a title.
fn header(lines: &[Line]) -> Option<usize> {
    lines.iter().take(16).position(|line| line.text.split_whitespace().eq(["type", "octile"]))
}

pub(crate) fn recognises(lines: &[Line]) -> bool {
    header(lines).is_some()
}

pub(crate) fn read(lines: &[Line], &ReadOptions { limit, .. }: &ReadOptions) -> Result<Reading> {
    let lacks = |what: &str| unreadable(format!("this MovingAI map has no \"{what}\" line"));
    let lines = &lines[header(lines).unwrap_or(0)..];
    let map = lines.iter().position(|line| line.text.trim() == "map").ok_or_else(|| lacks("map"))?;
    let (header, rest) = lines.split_at(map + 1);
    let size = |key: &str| {
        let found = header.iter().find_map(|line| Some((line, line.text.trim().strip_prefix(key)?.trim())));
        let (line, value) = found.ok_or_else(|| lacks(key))?;
        let size = value.parse::<u32>().ok().filter(|&size| size > 0).map(|size| size as usize);
        size.ok_or_else(|| on_line(line.number, format!("{} is not a {key}", quoted(value))))
    };
    let (width, height) = (size("width")?, size("height")?);
    check_area(width, height, limit)?;
    let rows: Vec<Row> =
        (0..height).zip(rest).map(|(depth, line)| Row::new(line, usize::MAX, depth)).collect();
    if let Some(row) = rows.iter().find(|row| row.width != width) {
        let found = counted(row.width as u64, "tile");
        return Err(on_line(
            row.line.number,
            format!("this row has {found}, and the width is given as {width}"),
        ));
    }
    if rest.len() < height || rest.get(height).is_some_and(|line| !is_prose(&line.text)) {
        let found = counted(rest.len() as u64, "row");
        let cause = format!("the map ends after {found}, and the height is given as {height}");
        return Err(on_line(lines[lines.len() - 1].number, cause));
    }
    let reading = Reading::of_picture("a MovingAI map", &Terrain, (&rows, width), Marks::default(), limit)?;
    let lines = lines[..header.len() + height].iter().map(|line| line.index).collect();
    Ok(Reading { custom: Custom::NoDoors, lines, ..reading })
}

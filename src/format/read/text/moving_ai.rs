//! The grid maps of the MovingAI pathfinding benchmarks.

use super::letters::is_prose;
use super::lines::TextLines;
use super::rows::{indent, unexpected};
use crate::Result;
use crate::format::read::ends::Custom;
use crate::format::read::tiles::Tiles;
use crate::format::read::{Loaded, ReadOptions, check_area, on_line, unreadable};
use crate::text::{counted, quoted};

/// How far down the header may be, under titles.
const HEAD: usize = 16;

pub(crate) fn recognises(file: &TextLines, _: &ReadOptions) -> bool {
    file.lines.iter().take(HEAD).any(|line| line.text.split_whitespace().eq(["type", "octile"]))
}

pub(crate) fn read(file: &TextLines, &ReadOptions { limit, .. }: &ReadOptions) -> Result<Loaded> {
    let lacks = |what: &str| unreadable(format!("this MovingAI map has no \"{what}\" line"));
    let map = file.lines.iter().position(|line| line.text.trim() == "map").ok_or_else(|| lacks("map"))?;
    let (header, rows) = file.lines.split_at(map + 1);
    let size = |key: &str| {
        let found =
            header.iter().find_map(|line| Some((line.number, line.text.trim().strip_prefix(key)?.trim())));
        let (number, value) = found.ok_or_else(|| lacks(key))?;
        let size = value.parse::<u32>().ok().filter(|&size| size > 0);
        size.map(|size| size as usize)
            .ok_or_else(|| on_line(number, format!("{} is not a {key}", quoted(value))))
    };
    let (width, height) = (size("width")?, size("height")?);
    check_area(width, height, limit)?;
    if let Some(line) = rows.iter().take(height).find(|line| line.text.trim().chars().count() != width) {
        let found = counted(line.text.trim().chars().count() as u64, "tile");
        return Err(on_line(line.number, format!("this row has {found}, and the width is given as {width}")));
    }
    if rows.len() < height || rows.get(height).is_some_and(|line| !is_prose(&line.text)) {
        let (last, found) = (&file.lines[file.lines.len() - 1], counted(rows.len() as u64, "row"));
        return Err(on_line(
            last.number,
            format!("the map ends after {found}, and the height is given as {height}"),
        ));
    }

    let mut tiles = Tiles::open(width as u32, height as u32);
    for (y, line) in (0..height as u32).zip(rows) {
        for (x, c) in (0..).zip(line.text.trim().chars()) {
            match c {
                // Ground, and swamp.
                '.' | 'G' | 'S' => {}
                // Out of bounds, trees and water.
                '@' | 'O' | 'T' | 'W' => tiles.build_wall((x, y)),
                _ => return Err(unexpected(line, indent(line) + x as usize, c, "a MovingAI map")),
            }
        }
    }
    tiles.load("a MovingAI map", Custom::NoDoors, limit)
}

//! A hexadecimal digit for each cell's walls, then perhaps the start and the goal as `x,y`, and a route.

use super::lines::{Line, TextLines};
use crate::Result;
use crate::format::read::cell_walls::{self, CellWalls, middle};
use crate::format::read::ends::Custom;
use crate::format::read::{Loaded, ReadOptions, on_line};
use crate::text::quoted;
use crate::tiles::Position;

fn digits(line: &Line) -> Option<Vec<u8>> {
    let spaced = line.text.split_whitespace().all(|field| field.len() == 1);
    line.text.trim().chars().filter(|&c| !(spaced && c == ' ')).map(|c| Some(c.to_digit(16)? as u8)).collect()
}

fn position(line: &Line) -> Option<Position> {
    let (x, y) = line.text.split('#').next()?.trim().trim_matches(['(', ')']).split_once(',')?;
    x.trim().parse().ok().zip(y.trim().parse().ok())
}

/// The first row: one that is walled on the north, but for a door, and is not of 0 and 1.
fn top(file: &TextLines) -> Option<usize> {
    let is_top = |row: Vec<u8>| {
        row.len() > 1
            && row.iter().filter(|&walls| walls & 1 == 0).count() <= 1
            && row.iter().any(|&walls| walls > 7)
            && row[row.len() - 1] > 1
    };
    let width = |index: usize| file.lines.get(index).and_then(digits).map(|row| row.len());
    let is_followed = |index: usize| {
        width(index + 1).is_some_and(|next| (next.div_ceil(2)..2 * next).contains(&width(index).unwrap_or(0)))
            || file.lines.get(index + 1).and_then(position).is_some()
    };
    (0..file.lines.len().min(16))
        .find(|&index| digits(&file.lines[index]).is_some_and(is_top) && is_followed(index))
}

pub(crate) fn recognises(file: &TextLines, options: &ReadOptions) -> bool {
    // The top wall of a picture in 1 and 0 may have a letter in it.
    let is_picture = |line: &Line| {
        line.text.trim().chars().filter(|c| !"01 ".contains(*c)).count() < 2 && line.text.contains("11")
    };
    file.is_to_be_guessed(options) && top(file).is_some_and(|top| !is_picture(&file.lines[top]))
}

pub(crate) fn read(file: &TextLines, options: &ReadOptions) -> Result<Loaded> {
    let lines = &file.lines[top(file).unwrap_or(0)..];
    let is_route = |line: &Line| {
        line.text.trim().chars().all(|c| "NESW".contains(c)) && line.text.contains(['N', 'S', 'W'])
    };
    let (rows, rest) = lines.split_at(
        lines.iter().position(|line| position(line).is_some() || is_route(line)).unwrap_or(lines.len()),
    );
    let (mut cells, width): (Vec<CellWalls>, _) =
        (Vec::new(), lines.first().and_then(digits).map_or(0, |row| row.len()));
    for (y, line) in (0..).zip(rows) {
        let refuse = || {
            on_line(
                line.number,
                format!("{} is not a row of {width} hexadecimal digits", quoted(line.text.trim())),
            )
        };
        cells.extend(
            (0..)
                .zip(digits(line).filter(|row| row.len() == width).ok_or_else(refuse)?)
                .map(|(x, walls)| ((x, y), walls)),
        );
    }
    let mut tiles = cell_walls::tiles(&cells, options.limit, &|(x, y)| format!("{x},{y}"))?;
    if tiles.gaps().len() > 2 {
        return Err(on_line(
            rows[rows.len() - 1].number,
            "the maze ends here without a whole outer wall; is the file cut short?",
        ));
    }
    let mut ends = Vec::new();
    for (line, (x, y)) in rest.iter().map_while(|line| Some((line, position(line)?))).take(2) {
        if !tiles.is_floor(middle((x, y))) {
            return Err(on_line(
                line.number,
                format!("there is no cell {x},{y} in a maze of {width} × {}", rows.len()),
            ));
        }
        ends.push(middle((x, y)));
    }
    (tiles.start, tiles.goals) = (ends.first().copied(), ends.into_iter().skip(1).collect());
    let several = rest.iter().filter_map(digits).filter(|row| row.len() > 2).nth(1).is_some();
    Ok(tiles
        .load("a hexadecimal digit for each cell's walls", Custom::Gaps, options.limit)?
        .first_of_several(several))
}

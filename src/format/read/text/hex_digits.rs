//! A hexadecimal digit for each cell's walls, then perhaps the start and the goal as `x,y`, and a route.

use super::lines::Line;
use crate::Result;
use crate::format::read::verify::{CellWalls, Reading, middle};
use crate::format::read::{ReadOptions, Topic, on_line};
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
fn top(lines: &[Line]) -> Option<usize> {
    let is_top = |row: Vec<u8>| {
        row.len() > 1
            && row.iter().filter(|&walls| walls & 1 == 0).count() <= 1
            && row.iter().any(|&walls| walls > 7)
            && row[row.len() - 1] > 1
    };
    let width = |index: usize| lines.get(index).and_then(digits).map(|row| row.len());
    let is_followed = |index: usize| {
        width(index + 1).is_some_and(|next| (next.div_ceil(2)..2 * next).contains(&width(index).unwrap_or(0)))
            || lines.get(index + 1).and_then(position).is_some()
    };
    (0..lines.len().min(16)).find(|&index| digits(&lines[index]).is_some_and(is_top) && is_followed(index))
}

pub(crate) fn recognises(lines: &[Line]) -> bool {
    // The top wall of a picture in 1 and 0 may have a letter in it.
    let is_picture = |line: &Line| {
        line.text.trim().chars().filter(|c| !"01 ".contains(*c)).count() < 2 && line.text.contains("11")
    };
    top(lines).is_some_and(|top| !is_picture(&lines[top]))
}

pub(crate) fn read(lines: &[Line], options: &ReadOptions) -> Result<Reading> {
    let lines = &lines[top(lines).unwrap_or(0)..];
    let is_route = |line: &Line| {
        line.text.trim().chars().all(|c| "NESW".contains(c)) && line.text.contains(['N', 'S', 'W'])
    };
    let height =
        lines.iter().skip(1).take_while(|line| position(line).is_none() && !is_route(line)).count() + 1;
    let (mut cells, width) =
        (Vec::<CellWalls>::new(), digits(&lines[0]).map_or(lines[0].width(), |row| row.len()));
    for (y, line) in (0..).zip(&lines[..height]) {
        let cause = || format!("{} is not a row of {width} hexadecimal digits", quoted(line.text.trim()));
        let row =
            digits(line).filter(|row| row.len() == width).ok_or_else(|| on_line(line.number, cause()))?;
        cells.extend((0..).zip(row).map(|(x, walls)| ((x, y), walls)));
    }
    let words = [
        "a hexadecimal digit for each cell's walls",
        "A wall to the north is 1, east 2, south 4 and west 8.",
    ];
    let reading = Reading::of_cells(words, &cells, &|(x, y)| format!("{x},{y}"), options.limit)?;
    let (mut reading, mut ends) = (reading.walled_up_to(&lines[height - 1])?, Vec::new());
    for (line, (x, y)) in lines[height..].iter().map_while(|line| Some((line, position(line)?))).take(2) {
        if !reading.tiles.is_floor(middle((x, y))) {
            return Err(on_line(
                line.number,
                format!("there is no cell {x},{y} in a maze of {width} × {height}"),
            ));
        }
        ends.push(middle((x, y)));
    }
    let has_route = lines.get(height + ends.len()).is_some_and(is_route);
    reading.lines =
        lines[..height + ends.len() + usize::from(has_route)].iter().map(|line| line.index).collect();
    (reading.tiles.start, reading.tiles.goals) = (ends.first().copied(), ends.into_iter().skip(1).collect());
    Ok(reading.assuming(has_route.then(|| Topic::PassedOver.said("Its route was passed over."))))
}

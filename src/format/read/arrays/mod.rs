//! Mazes pasted from a program's source. [`grammar`] finds the arrays, and the rows of one are then read as a picture.

mod grammar;
mod tokens;

use super::text::lines::{Frame, Line, TextLines};
use super::tiles::Tiles;
use super::verify::Reading;
use super::{ReadOptions, Topic, on_line, text, unreadable};
use crate::{Error, Result};
use grammar::{Array, Row, computed_row};

/// The reading of the array that is wanted, or else of the last, if the file has any.
pub(crate) fn offer(file: &TextLines, options: &ReadOptions) -> Option<Result<Reading>> {
    let is_code = |line: &Line| line.text.contains(['[', '{', '(', '"', '\'', '“', '‘']);
    if file.frame != Frame::None || file.is_unwrapped || !file.lines.iter().take(64).any(is_code) {
        return None;
    }
    let (mut arrays, literals) = grammar::parse(&file.lines)?;
    // A small array beside a much larger one is something else, such as a table of colours.
    let largest = arrays.iter().map(Array::area).max()?;
    arrays.retain(|array| 2 * array.area() > largest || array.rows.len().min(array.rows[0].width) > 4);
    let mazes = arrays.len();
    let array = arrays.swap_remove((options.nth as usize).clamp(1, mazes) - 1);
    let used: usize = array.rows.iter().map(|row| if row.is_list { row.width } else { 1 }).sum();
    let (is_doubtful, remark) = match array.unread {
        Some(line) => (true, format!("If the code on line {line} makes a row, that row is missing.")),
        None if array.is_unclosed => {
            (true, "The array has no closing bracket, so rows may be missing.".into())
        }
        None => (array.has_a_stray_row, "What is around the array was passed over.".into()),
    };
    let is_news = is_doubtful || mazes == 1 && (literals > used || !file.outside.is_empty());
    let remark = is_news.then(|| Topic::PassedOver.doubted_if(is_doubtful, remark));
    Some(read(array, options).map(|reading| Reading { mazes, ..reading }.assuming(remark)))
}

fn read(mut array: Array, options: &ReadOptions) -> Result<Reading> {
    if let Some(error) = array.fault.or_else(|| array.rows.iter_mut().find_map(|row| row.fault.take())) {
        return Err(error);
    }
    // Only an outer wall, all one symbol but for a door, shows that no row is missing at the top or the bottom.
    let is_wall = |row: &Row| row.text.chars().filter(|&c| !row.text.starts_with(c)).count() < 2;
    if !(is_wall(&array.rows[0]) && is_wall(&array.rows[array.rows.len() - 1])) {
        array.unread.map_or(Ok(()), |line| Err(computed_row(line)))?;
        if array.is_unclosed {
            return Err(grammar::cut_short());
        }
    }
    let rewrapped = if array.is_flat { rewrapped(&array.rows, options)? } else { None };
    let rows = rewrapped.as_ref().unwrap_or(&array.rows);
    let first = rows.iter().find(|row| row.is_list).map_or(0, |row| row.width);
    if let Some(row) = rows.iter().find(|row| row.is_list && row.width != first) {
        return Err(on_line(
            row.line,
            format!("this row has {} items, and the first has {first}", row.width),
        ));
    }
    let lines = rows.iter().enumerate().map(|(index, row)| Line::new(row.line, index, &row.text)).collect();
    let file = TextLines { lines, is_unwrapped: true, ..TextLines::default() };
    let reading = text::read(&file, &ReadOptions { format: None, nth: 1, ..options.clone() })?;
    let mut lists = rows.iter().enumerate().filter(|(_, row)| row.is_list);
    if let Some((_, row)) = lists.find(|(index, _)| reading.lines.binary_search(index).is_err()) {
        return Err(on_line(row.line, "this row is not drawn with the symbols of the others"));
    }
    let remark = "Its lines are not its rows, so its width was found from its outer wall.";
    Ok(reading.assuming((rewrapped.is_some() && options.cells.is_none()).then(|| Topic::Size.said(remark))))
}

/// The rows of one list of tiles, if they are not its lines: a formatter may have filled those to some other width.
fn rewrapped(lines: &[Row], options: &ReadOptions) -> Result<Option<Vec<Row>>> {
    let all: Vec<char> = lines.iter().flat_map(|line| line.text.chars()).collect();
    let own = lines[0].width;
    // Whether the tiles, at this width, are in one piece inside an outer wall with at most two doors.
    let is_a_maze = |&width: &usize| {
        let sides = all[width..all.len() - width].chunks(width).flat_map(|row| [&row[0], &row[width - 1]]);
        let edge = all[..width].iter().chain(&all[all.len() - width..]).chain(sides);
        edge.filter(|&&c| c != all[0]).nth(2).is_none() && {
            let floor = all.iter().map(|&c| c != all[0]).collect();
            let tiles = Tiles { floor, ..Tiles::open(width as u32, (all.len() / width) as u32) };
            tiles.joined() > 0.9 && 5 * tiles.floor_count() > all.len()
        }
    };
    let is_filled =
        lines.iter().rev().skip(1).all(|line| line.width == own) && lines[lines.len() - 1].width <= own;
    let widths = (3..=all.len() / 3).filter(|&width| is_filled && all.len().is_multiple_of(width));
    let named = options.cells.map(|(x, y)| [u64::from(x), u64::from(y)]).into_iter();
    let mut named = named.flat_map(|size| [size, size.map(|side| 2 * side + 1)]);
    let widths: Vec<usize> = match named.find(|[x, y]| x.checked_mul(*y) == Some(all.len() as u64)) {
        Some([width, _]) => vec![width as usize],
        None => widths.filter(is_a_maze).collect(),
    };
    match widths[..] {
        [] if lines.len() == 1 => {
            Err(unreadable("this is one list of tiles with no outer wall; give its size with --cells"))
        }
        _ if widths.is_empty() || widths.contains(&own) => Ok(None),
        [one, other, ..] => {
            let [one, other] = [one, other].map(|width| format!("--cells {width}x{}", all.len() / width));
            Err(Error::Ambiguous(format!("this list of tiles can be read at two sizes: {one} or {other}")))
        }
        _ => Ok(Some(
            all.chunks(widths[0]).map(|row| Row::list(lines[0].line, row.iter().collect())).collect(),
        )),
    }
}

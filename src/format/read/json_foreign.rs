//! Other programs' JSON: an object for each cell, a list of edges, or an array of tiles.

use std::collections::BTreeSet;

use serde_json::Value;

use super::ends::Custom;
use super::json_fields::{COORDINATES, Fields, GOALS, Place, STARTS, entries, plain, small};
use super::text::lines::TextLines;
use super::verify::{CellWalls, Reading, middle};
use super::{ReadOptions, Topic, arrays, unreadable};
use crate::text::{grouped, quoted};
use crate::tiles::Position;
use crate::{Error, Result};

const SIDES: [&[&str]; 4] = [
    &["north", "n", "top", "up"],
    &["east", "e", "right"],
    &["south", "s", "bottom", "down"],
    &["west", "w", "left"],
];

/// Words for what is not a wall, as in `"exits": ["north"]` or `"openTop": true`.
const OPENINGS: [&str; 8] = ["open", "opening", "passage", "exit", "door", "link", "connection", "path"];

/// The reading of a valid JSON document, if it has a maze in one of these forms.
pub(super) fn offer(document: &str, options: &ReadOptions) -> Option<Result<Reading>> {
    let mut fields = Fields::of(document);
    let size = fields.size();
    let size = options.cells.map_or(size, |(width, height)| [Some(width), Some(height)]);
    let first = |list| entries(list).next();
    let has_cells = |list| {
        let cell = first(list).and_then(|entry| small(first(entry).unwrap_or(entry)));
        Cell::of(&cell?, &mut BTreeSet::new()).map(|cell| (list, cell.is_wall.is_some()))
    };
    let has_edges = |list| edge(first(list)?).map(|_| list);
    let reading = if let Some((list, are_tiles)) = fields.take(&[], has_cells) {
        if are_tiles {
            tile_objects(list, &mut fields, options)
        } else {
            cells(list, size, &mut fields, options)
        }
    } else if let Some(list) = fields.take(&["edges", "passages", "links", "connections"], has_edges) {
        edges(list, size, &mut fields, options)
    } else if document.starts_with('{') {
        return tiles(document, &mut fields, options);
    } else {
        return None;
    };
    Some(reading.map(|reading| reading.assuming(fields.left_over())))
}

/// Reads an array of tiles, with the ends that the other keys name.
fn tiles(text: &str, fields: &mut Fields, options: &ReadOptions) -> Option<Result<Reading>> {
    let file = TextLines::new(text, 1).ok()?;
    let read = |invert, fields: &mut Fields| {
        let mut reading = arrays::offer(&file, &ReadOptions { invert, ..options.clone() })?;
        if let Some(reading) = reading.as_mut().ok().filter(|it| it.custom == Custom::Gaps && it.mazes == 1) {
            let width = reading.tiles.width;
            fields.mark_ends(reading, |place, is_row_first| Some(place.position(width, is_row_first)));
        }
        Some(reading)
    };
    let (reading, keys) = (read(options.invert, fields)?, fields.0.len());
    // Ends that are named, and that lie on the usual floor, show that it is the floor.
    let usual =
        matches!(reading, Err(Error::Ambiguous(_))).then(|| read(Some(false), fields)?.ok()).flatten();
    Some(usual.filter(|it| fields.0.len() < keys && it.tiles.start.is_some()).map_or(reading, Ok))
}

/// Reads rows of objects such as `{"wall": true}`, by way of an array of digits.
fn tile_objects(list: &str, fields: &mut Fields, options: &ReadOptions) -> Result<Reading> {
    let (mut array, mut others) = (String::new(), BTreeSet::new());
    for row in entries(list) {
        array.push('[');
        for text in entries(row) {
            array += match small(text).and_then(|value| Cell::of(&value, &mut others)) {
                Some(Cell { is_wall: Some(true), .. }) => "1 ",
                Some(Cell { is_wall: Some(false), is_end: [start, goal], .. }) => {
                    if start {
                        "2 "
                    } else if goal {
                        "3 "
                    } else {
                        "0 "
                    }
                }
                _ => return Err(unreadable(format!("{} does not say whether it is a wall", quoted(text)))),
            };
        }
        array.push(']');
    }
    fields.0.extend(others.into_iter().map(|key| (key, "")));
    let options = ReadOptions { invert: options.invert.or(Some(false)), ..options.clone() };
    let lacks_rows =
        || Err(unreadable("a list of tiles needs three rows or more, each in a list of its own"));
    let mut reading = tiles(&format!("[{array}]"), fields, &options).unwrap_or_else(lacks_rows)?;
    reading.assumptions[0] = Topic::Walls.said("The walls are as its keys name them.");
    Ok(Reading { form: "JSON with an object for each tile".into(), ..reading })
}

#[derive(Default)]
struct Cell {
    place: Option<Place>,
    /// As in [`CellWalls`].
    walls: u8,
    /// Whether its keys say what true means, as `walls` does and a bare `north` does not.
    is_explicit: bool,
    is_end: [bool; 2],
    /// If it is a tile rather than a room, whether it is a wall.
    is_wall: Option<bool>,
}

impl Cell {
    /// Reads an object that names some of its sides or is a tile, and adds the keys that mean nothing here to `others`.
    fn of(value: &Value, others: &mut BTreeSet<String>) -> Option<Self> {
        let mut cell = Self { place: Place::of(value), walls: 0xf0, ..Self::default() };
        let side = |name: &str| SIDES.iter().position(|names| names.contains(&name));
        let flag = |value: &Value| value.as_bool().or(value.as_u64().filter(|&it| it < 2).map(|it| it == 1));
        for (key, value) in value.as_object()? {
            let name = plain(key);
            // A key such as `wallNorth` has a word for what true means, and perhaps a side.
            let split = |word: &&str| {
                let rest = name.strip_prefix(word).or(name.strip_suffix(word))?;
                (matches!(rest, "" | "s") && flag(value).is_none() || side(rest).is_some())
                    .then_some((*word == "wall", rest))
            };
            let meaning = ["wall"].iter().chain(&OPENINGS).find_map(split);
            let (is_wall, rest) = meaning.unwrap_or((true, &name));
            let stated: Option<Vec<(usize, bool)>> = match (value, meaning) {
                (Value::Object(all), Some(_)) => {
                    all.iter().map(|(key, it)| side(&plain(key)).zip(flag(it))).collect()
                }
                (Value::Array(all), Some(_)) if all.iter().all(Value::is_string) => {
                    let named: Option<Vec<usize>> = all.iter().map(|it| side(&plain(it.as_str()?))).collect();
                    named.map(|named| (0..4).map(|side| (side, named.contains(&side))).collect())
                }
                (Value::Array(all), Some(_)) if all.len() == 4 => {
                    (0..).zip(all).map(|(at, it)| Some((at, flag(it)?))).collect()
                }
                _ => side(rest).zip(flag(value)).map(|stated| vec![stated]),
            };
            for &(side, is) in stated.iter().flatten() {
                cell.walls = cell.walls & !(17 << side) | u8::from(is == is_wall) << side;
                cell.is_explicit |= meaning.is_some();
            }
            let is_solid = name.ends_with("wall") || ["blocked", "obstacle"].contains(&&*name);
            cell.is_wall = cell.is_wall.or(flag(value).filter(|_| is_solid));
            let role = value.as_str().map_or(name.clone(), plain);
            match [STARTS, GOALS].iter().position(|names| names.contains(&&*role)) {
                Some(end) => cell.is_end[end] |= value.is_string() || flag(value) == Some(true),
                None if stated.is_some() || is_solid || COORDINATES.contains(&&*name) => {}
                None => others.extend((others.len() < 9).then(|| key.clone())),
            }
        }
        cell.is_wall = cell.is_wall.filter(|_| cell.walls >= 0xf0);
        (cell.is_wall.is_some() || (cell.walls >> 4).count_ones() < 3).then_some(cell)
    }
}

fn cells(
    list: &str,
    [width, height]: [Option<u32>; 2],
    fields: &mut Fields,
    options: &ReadOptions,
) -> Result<Reading> {
    let (mut all, mut others, mut marked) = (Vec::<CellWalls>::new(), BTreeSet::new(), [None, None]);
    let mut is_explicit = false;
    for (outer, entry) in (0..).zip(entries(list)) {
        let is_row = entry.starts_with('[');
        for (inner, text) in (0..).zip(entries(entry).chain((!is_row).then_some(entry))) {
            let cell = small(text).and_then(|value| Cell::of(&value, &mut others));
            let cell = cell.ok_or_else(|| {
                unreadable(format!("{} is not a cell with its walls by name", quoted(text)))
            })?;
            let place = cell.place.or(is_row.then_some(Place::Named((inner, outer))));
            let place = place.or(width.map(|_| Place::Number(outer))).ok_or_else(lacks_a_width)?;
            let at = place.position(width.unwrap_or(1), true);
            (0..2).filter(|&end| cell.is_end[end]).for_each(|end| marked[end] = Some(at));
            is_explicit |= cell.is_explicit;
            all.push((at, cell.walls));
        }
    }
    fields.0.extend(others.into_iter().map(|key| (key, "")));

    // Rows may be counted from 1 or from the bottom, or be listed as columns. Only the right way makes the walls agree.
    let first = all.iter().map(|cell| cell.0.0.max(cell.0.1)).min().unwrap_or(0).min(1);
    let last = all.iter().map(|cell| cell.0.1).max().unwrap_or(0);
    let turned = |way: usize, (x, y): Position| {
        let (x, y, up) = (x.checked_sub(first)?, y.checked_sub(first)?, last.checked_sub(y));
        [Some((x, y)), Some((y, x)), up.map(|up| (x, up))][way]
    };
    let verify = |way: usize, is_inverted: bool| {
        let flipped = |walls: u8| if is_inverted { walls ^ (!walls >> 4) } else { walls };
        let cells: Vec<CellWalls> =
            all.iter().filter_map(|it| Some((turned(way, it.0)?, flipped(it.1)))).collect();
        let meaning = match (is_explicit, is_inverted) {
            (true, false) => "The walls are as its keys name them.",
            (_, false) => "A side that is true is a wall.",
            (_, true) => "A side that is true is open.",
        };
        let name = |(x, y): Position| format!("at column {}, row {}", x + first, y + first);
        Reading::of_cells(["JSON with an object for each cell", meaning], &cells, &name, options.limit)
    };
    let is_inverted = options.invert == Some(true);
    let (mut way, mut reading) = (0, verify(0, is_inverted));
    for other in 1..3 {
        let turned = reading.is_err().then(|| verify(other, is_inverted).ok()).flatten();
        if let Some(turned) = turned.filter(|it| it.tiles.gaps().len() <= 2 && it.tiles.joined() > 0.9) {
            (way, reading) = (other, Ok(turned));
        }
    }
    let mut reading = reading?;
    let found = [reading.tiles.width / 2, reading.tiles.height / 2];
    if let (Some(x), Some(y)) = (width, height)
        && found != [x, y]
        && found != [y, x]
    {
        return Err(unreadable(format!(
            "the size is given as {x} × {y}, but the cells fill {} × {}",
            found[0], found[1]
        )));
    }
    // With bare sides, the outer wall shows what true means. A maze that lists none of it has one both ways round.
    if options.invert.is_none() && !is_explicit {
        let rival = verify(way, true)?;
        let [gaps, rival_gaps] =
            [&reading, &rival].map(|it| it.tiles.edge().iter().filter(|&&at| it.tiles.is_floor(at)).count());
        let [joined, rival_joined] = [&reading, &rival].map(|it| it.tiles.joined() > 0.9);
        match (gaps <= 2, rival_gaps <= 2) {
            (true, false) if joined || !rival_joined => {}
            (false, true) if rival_joined => reading = rival,
            _ => {
                let both =
                    "this can be read with true for a wall (--invert=false) or for an opening (--invert)";
                return Err(Error::Ambiguous(both.into()));
            }
        }
    }
    let tile = |at| turned(way, at).map(middle);
    (reading.tiles.start, reading.tiles.goals) =
        (marked[0].and_then(tile), marked[1].and_then(tile).into_iter().collect());
    let width = reading.tiles.width / 2;
    fields.mark_ends(&mut reading, |place, is_row_first| match place {
        Place::Named(_) if way == 1 => Some(middle(place.position(width, true))),
        _ => tile(place.position(width, is_row_first)),
    });
    Ok(reading)
}

fn lacks_a_width() -> Error {
    unreadable("the JSON numbers its cells but has no \"width\"; give its size with --cells")
}

/// The two places of an edge, which is a pair, or an object with nothing else but a weight or a name.
fn edge(text: &str) -> Option<[Place; 2]> {
    let ends: Vec<Value> = match small(text)? {
        Value::Array(pair) => pair,
        Value::Object(all) => {
            let is_an_end = |key: &str| !["weight", "cost", "id", "key"].contains(&&*plain(key));
            all.into_iter().filter(|it| is_an_end(&it.0)).map(|it| it.1).collect()
        }
        _ => return None,
    };
    let [one, other] = &ends[..] else { return None };
    Some([Place::of(one)?, Place::of(other)?])
}

fn edges(
    list: &str,
    [width, height]: [Option<u32>; 2],
    fields: &mut Fields,
    options: &ReadOptions,
) -> Result<Reading> {
    let refuse = |text: &str, cause: &str| unreadable(format!("the edge {} {cause}", quoted(text)));
    let read = |text| edge(text).ok_or_else(|| refuse(text, "is not a pair of cells"));
    let all: Vec<[Place; 2]> = entries(list).map(read).collect::<Result<_>>()?;
    let places = || all.iter().flatten();
    if width.is_none() && places().any(|place| matches!(place, Place::Number(_))) {
        return Err(lacks_a_width());
    }
    let at = |place: Place, is_row_first| place.position(width.unwrap_or(1), is_row_first);
    let size = |is_row_first| {
        let (x, y) = places()
            .map(|&it| at(it, is_row_first))
            .fold((0, 0), |far, it| (far.0.max(it.0), far.1.max(it.1)));
        let size = (width.unwrap_or(x.saturating_add(1)), height.unwrap_or(y.saturating_add(1)));
        (x < size.0 && y < size.1).then_some(size)
    };
    let (by_row, by_column) = (size(true), size(false));
    let (columns, rows) =
        by_row.or(by_column).ok_or_else(|| unreadable("an edge leads outside the size that is given"))?;
    if u64::from(columns) * u64::from(rows) > 10_000 + 2 * all.len() as u64 {
        let count = grouped(all.len() as u64);
        return Err(unreadable(format!(
            "the cells reach to {columns} × {rows}, but the edges number only {count}"
        )));
    }
    let mut cells: Vec<CellWalls> =
        (0..columns * rows).map(|cell| ((cell % columns, cell / columns), 15)).collect();
    for (text, edge) in entries(list).zip(&all) {
        let [one, other] = edge.map(|place| at(place, by_row.is_some()));
        let step = (i64::from(other.0) - i64::from(one.0), i64::from(other.1) - i64::from(one.1));
        let side = [(0, -1), (1, 0), (0, 1), (-1, 0)].iter().position(|&it| it == step);
        let side = side.ok_or_else(|| refuse(text, "does not join two neighbouring cells"))?;
        cells[(one.1 * columns + one.0) as usize].1 &= !(1 << side);
        cells[(other.1 * columns + other.0) as usize].1 &= !(1 << (side ^ 2));
    }
    let words = ["JSON with a list of edges", "An edge is a passage, and every other side is a wall."];
    let mut reading = Reading::of_cells(words, &cells, &|(x, y)| format!("{x},{y}"), options.limit)?;
    let has_pairs = places().any(|place| matches!(place, Place::Pair(..)));
    fields.mark_ends(&mut reading, |place, order| {
        Some(middle(at(place, if has_pairs { by_row.is_some() } else { order })))
    });
    let may_be_turned = has_pairs && by_row.and(by_column).is_some();
    let doubt = "A pair was read as a row and a column; if it is x and y, this is the maze's mirror image.";
    let has_lone_cells = cells.iter().any(|cell| cell.1 == 15);
    let lone = has_lone_cells.then(|| Topic::Size.doubted("Some cells are in no edge, and were walled in."));
    Ok(reading.assuming(may_be_turned.then(|| Topic::Size.doubted(doubt))).assuming(lone))
}

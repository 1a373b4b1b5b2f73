//! JSON with an object for each cell, which names its walls, or for each tile, which says whether it is one.

use std::collections::BTreeSet;

use serde_json::Value;

use super::fields::{COORDINATES, Fields, GOALS, Place, STARTS, entries, number, plain, small};
use super::{lacks_a_width, tiles};
use crate::format::read::verify::{CellWalls, Reading, middle};
use crate::format::read::{ReadOptions, Topic, unreadable};
use crate::text::quoted;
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

#[derive(Default)]
pub(super) struct Cell {
    place: Option<Place>,
    /// As in [`CellWalls`].
    walls: u8,
    /// Whether its keys say what true means, as `walls` does and a bare `north` does not.
    is_explicit: bool,
    is_end: [bool; 2],
    /// If it is a tile rather than a room, whether it is a wall.
    pub is_wall: Option<bool>,
}

impl Cell {
    /// Reads an object that names some of its sides or is a tile, and adds the keys that mean nothing here to `others`.
    pub(super) fn of(value: &Value, others: &mut BTreeSet<String>) -> Option<Self> {
        let mut cell = Self { place: Place::of(value), walls: 0xf0, ..Self::default() };
        let side = |name: &str| SIDES.iter().position(|names| names.contains(&name));
        let flag = |value: &Value| value.as_bool().or(number(value).filter(|&it| it < 2).map(|it| it == 1));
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

/// Reads a list of cells, or a list of rows of them.
pub(super) fn read_rooms(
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
    let bottom = all.iter().map(|cell| cell.0.1).max().unwrap_or(0);
    let turned = |way: usize, (x, y): Position| {
        let (x, y, up) = (x.checked_sub(first)?, y.checked_sub(first)?, bottom.checked_sub(y));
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

/// Reads rows of objects such as `{"wall": true}`, by way of an array of digits.
pub(super) fn read_tiles(list: &str, fields: &mut Fields, options: &ReadOptions) -> Result<Reading> {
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

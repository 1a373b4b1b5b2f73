//! The keys of another program's JSON, in their usual spellings: its size, its ends, and what is left over.

use std::collections::BTreeMap;

use serde_json::value::RawValue;
use serde_json::{Deserializer, Value};

use crate::format::read::verify::Reading;
use crate::format::read::{Assumption, Topic};
use crate::text::{listed, quoted};
use crate::tiles::Position;

pub(super) const STARTS: [&str; 6] = ["start", "entrance", "entry", "begin", "source", "origin"];
pub(super) const GOALS: [&str; 6] = ["goal", "end", "exit", "finish", "target", "destination"];

/// The keys of a cell that give its place.
pub(super) const COORDINATES: [&str; 13] =
    ["x", "y", "posx", "posy", "i", "j", "row", "col", "column", "r", "c", "pos", "position"];

/// A key in lower case, without its punctuation or a word that adds nothing: `is_start` and `startPos` are `start`.
pub(super) fn plain(key: &str) -> String {
    let key: String = key.to_lowercase().chars().filter(|c| c.is_alphanumeric()).collect();
    let key = ["is", "has", "num"].iter().find_map(|word| key.strip_prefix(word)).unwrap_or(&key);
    let stem = ["position", "pos", "point", "cell", "node"].iter().find_map(|word| key.strip_suffix(word));
    stem.filter(|stem| !stem.is_empty()).unwrap_or(key).to_owned()
}

fn is_an_end(key: &str) -> bool {
    [STARTS, GOALS].as_flattened().contains(&&*plain(key))
}

/// Parses one cell, edge or place. A whole document is never parsed this way, which would take too much memory.
pub(super) fn small(text: &str) -> Option<Value> {
    serde_json::from_str(Some(text).filter(|text| text.len() < 10_000)?).ok()
}

/// The text of each entry of a valid list. Anything else has none.
pub(super) fn entries(list: &str) -> impl Iterator<Item = &str> {
    let mut rest = list.strip_prefix('[').unwrap_or_default();
    std::iter::from_fn(move || {
        let mut stream = Deserializer::from_str(rest).into_iter::<&RawValue>();
        let entry = stream.next()?.ok()?.get();
        rest = rest[stream.byte_offset()..].trim_start().strip_prefix(',').unwrap_or_default();
        Some(entry)
    })
}

/// A whole number, which may be written as `3.0` or `"3"`.
pub(super) fn number(value: &Value) -> Option<u32> {
    let number = value.as_f64().or_else(|| value.as_str()?.parse().ok())?;
    (number.fract() == 0.0 && (0.0..4e9).contains(&number)).then_some(number as u32)
}

/// A place, as a file gives it.
#[derive(Clone, Copy)]
pub(super) enum Place {
    /// Counted row by row from 0.
    Number(u32),
    /// A row and a column, or else x and y.
    Pair(u32, u32),
    Named(Position),
}

impl Place {
    pub(super) fn of(value: &Value) -> Option<Self> {
        match value {
            Value::Array(pair) if pair.len() == 2 => Some(Self::Pair(number(&pair[0])?, number(&pair[1])?)),
            Value::String(text) if text.contains(',') => {
                Self::of(&small(&format!("[{}]", text.trim_matches(['(', ')'])))?)
            }
            Value::Object(all) => {
                let get = |names: &[&str]| Some(all.iter().find(|it| names.contains(&&*plain(it.0)))?.1);
                let named = |x, y| Some(Self::Named((number(get(x)?)?, number(get(y)?)?)));
                (named(&["col", "column", "c"], &["row", "r"])
                    .or_else(|| named(&["x", "posx", "i"], &["y", "posy", "j"])))
                .or_else(|| Self::of(get(&["position", "pos"])?))
            }
            _ => number(value).map(Self::Number),
        }
    }

    pub(super) fn position(self, width: u32, is_row_first: bool) -> Position {
        match self {
            Self::Number(number) => (number % width.max(1), number / width.max(1)),
            Self::Pair(y, x) if is_row_first => (x, y),
            Self::Pair(x, y) | Self::Named((x, y)) => (x, y),
        }
    }
}

/// The keys of a document that have not been used yet, each with the text of its value.
pub(super) struct Fields<'a>(pub Vec<(String, &'a str)>);

impl<'a> Fields<'a> {
    /// The keys of the objects in a document count as its own, three deep. A document that is a list has one, `edges`.
    pub(super) fn of(document: &'a str) -> Self {
        let mut all = vec![("edges".to_owned(), document)];
        let opened = |(key, text): (String, &'a str)| match serde_json::from_str::<BTreeMap<String, &RawValue>>(
            text,
        ) {
            Ok(inner) if !is_an_end(&key) => {
                inner.into_iter().map(|(key, value)| (key, value.get())).collect()
            }
            _ => vec![(key, text)],
        };
        for _ in 0..3 {
            all = all.into_iter().flat_map(opened).collect();
        }
        Self(all)
    }

    /// Uses up the first key with one of these names whose value `read` accepts.
    pub(super) fn take<T>(&mut self, names: &[&str], read: impl Fn(&'a str) -> Option<T>) -> Option<T> {
        let mut keys =
            self.0.iter().enumerate().filter(|it| names.is_empty() || names.contains(&&*plain(&it.1.0)));
        let (index, found) = keys.find_map(|(index, field)| Some((index, read(field.1)?)))?;
        self.0.remove(index);
        Some(found)
    }

    /// The columns and the rows, where they are given.
    pub(super) fn size(&mut self) -> [Option<u32>; 2] {
        let mut count = |names: &[&str]| self.take(names, |text| number(&small(text)?).filter(|&it| it > 0));
        let side = count(&["size"]);
        [count(&["cols", "columns", "width", "w"]).or(side), count(&["rows", "height", "h"]).or(side)]
    }

    /// Marks the ends that the document names, if they are on the floor. `tile` finds a place in one order of a pair.
    pub(super) fn mark_ends(
        &mut self,
        reading: &mut Reading,
        tile: impl Fn(Place, bool) -> Option<Position>,
    ) {
        let ends = [STARTS, GOALS].map(|names| self.take(&names, |text| Place::of(&small(text)?)));
        let tiles = &mut reading.tiles;
        if let Some((key, _)) = self.0.iter().find(|it| is_an_end(&it.0) && tiles.marks().next().is_none()) {
            reading
                .assumptions
                .push(Topic::Ends.doubted(format!("{} is not a place that can be read.", quoted(key))));
        }
        let placed = |is_row_first| {
            let found =
                ends.map(|end| end.map(|end| tile(end, is_row_first).filter(|&at| tiles.is_floor(at))));
            (!found.contains(&Some(None))).then(|| found.map(Option::flatten))
        };
        let (by_row, by_column) = (placed(true), placed(false));
        let doubt = match by_row.or(by_column) {
            // Marks in the maze itself come first.
            _ if tiles.marks().next().is_some() => None,
            Some([start, goal]) => {
                (tiles.start, tiles.goals) = (start, goal.into_iter().collect());
                let is_open = by_row.zip(by_column).is_some_and(|(one, other)| one != other);
                is_open.then_some("An end was read as a row and a column, and may be meant as x and y.")
            }

            None => Some("The ends that it names are not on the floor, and were passed over."),
        };
        reading.assumptions.extend(doubt.map(|sentence| Topic::Ends.doubted(sentence)));
    }

    pub(super) fn left_over(&self) -> Option<Assumption> {
        let mut keys: Vec<String> = self.0.iter().take(8).map(|field| quoted(&field.0)).collect();
        keys.extend((self.0.len() > 8).then(|| "other keys".to_owned()));
        (!keys.is_empty())
            .then(|| Topic::PassedOver.said(format!("Nothing was read from {}.", listed(&keys, "or"))))
    }
}

//! Other programs' JSON: an object for each cell or tile, a list of edges, or an array of tiles.

mod cells;
mod edges;
mod fields;

use std::collections::BTreeSet;

use super::ends::Custom;
use super::text::lines::TextLines;
use super::verify::Reading;
use super::{ReadOptions, arrays, unreadable};
use crate::{Error, Result};
use cells::Cell;
use edges::edge;
use fields::{Fields, entries, small};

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
            cells::read_tiles(list, &mut fields, options)
        } else {
            cells::read_rooms(list, size, &mut fields, options)
        }
    } else if let Some(list) = fields.take(&["edges", "passages", "links", "connections"], has_edges) {
        edges::read(list, size, &mut fields, options)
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

fn lacks_a_width() -> Error {
    unreadable("the JSON numbers its cells but has no \"width\"; give its size with --cells")
}

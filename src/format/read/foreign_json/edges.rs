//! JSON with a list of edges: each is a pair of cells with a passage between them.

use serde_json::Value;

use super::fields::{Fields, Place, entries, plain, small};
use super::lacks_a_width;
use crate::Result;
use crate::format::read::verify::{CellWalls, Reading, middle};
use crate::format::read::{ReadOptions, Topic, unreadable};
use crate::text::{grouped, quoted};

/// The two places of an edge, which is a pair, or an object with nothing else but a weight or a name.
pub(super) fn edge(text: &str) -> Option<[Place; 2]> {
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

pub(super) fn read(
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
    let extent = |is_row_first| {
        let (x, y) = places()
            .map(|&it| at(it, is_row_first))
            .fold((0, 0), |far, it| (far.0.max(it.0), far.1.max(it.1)));
        let size = (width.unwrap_or(x.saturating_add(1)), height.unwrap_or(y.saturating_add(1)));
        (x < size.0 && y < size.1).then_some(size)
    };
    let (by_row, by_column) = (extent(true), extent(false));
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

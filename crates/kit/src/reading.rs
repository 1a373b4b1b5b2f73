//! Reading a maze for the page and for npm, with what was assumed and where it lies in its picture.

use std::fmt::Write;

use js_sys::{Array, Object};
use mazewright::format::{self, Loaded, ReadOptions, Tracing};
use mazewright::recipe::MAX_PAGE_CELLS;
use mazewright::text::{Keyed, refusal};
use mazewright::{Cell, Ends, Error, Puzzle, Side};
use wasm_bindgen::prelude::*;

use crate::object;

/// Reads a file as `{maze, recipe, seed, same, note, assumptions, tracing}`, where `same` says that the recipe makes
/// exactly this maze. The two fixed labyrinths have no packed form: their `maze` is empty and `same` is true.
///
/// `options` is a query of [`ReadOptions::set`]'s keys, and of `start` and `goal`, which move an end to a cell. If the
/// file can be read in two ways, the error that is thrown is named `AmbiguousError`.
#[wasm_bindgen(js_name = readMaze)]
pub fn read_maze(bytes: &[u8], options: Option<String>) -> Result<Object, JsValue> {
    described(bytes, &options.unwrap_or_default()).map_err(|error| {
        let thrown = js_sys::Error::new(error.message());
        thrown.set_name(if matches!(error, Error::Ambiguous(_)) { "AmbiguousError" } else { "Error" });
        thrown.into()
    })
}

fn described(bytes: &[u8], query: &str) -> mazewright::Result<Object> {
    let (mut options, mut ends) =
        (ReadOptions { limit: MAX_PAGE_CELLS, ..ReadOptions::default() }, [None; 2]);
    for (key, value) in form_urlencoded::parse(query.as_bytes()) {
        match ["start", "goal"].iter().position(|&end| end == key) {
            Some(end) => {
                ends[end] = Some(value.trim().parse().map_err(|_| refusal(&value, "the number of a cell"))?);
            }
            None => options.set(&key, &value)?,
        }
    }
    let mut loaded = format::read(bytes, &options)?;
    if ends != [None; 2] {
        let [start, goal] = loaded.source.puzzle.ends().map(|end| end.cell);
        loaded = loaded.with_ends(Ends::Cells(ends[0].unwrap_or(start), ends[1].unwrap_or(goal)))?;
    }
    let (same, Loaded { source, note, assumptions, tracing, .. }) = (loaded.matches_recipe(), loaded);
    let maze = if same && source.puzzle.grid().tiling().is_none() { String::new() } else { source.pack()? };
    let assumption = |it: format::Assumption| {
        object([
            ("topic", it.topic.key().into()),
            ("sentence", it.sentence.into()),
            ("doubtful", it.is_doubtful.into()),
        ])
    };
    Ok(object([
        ("maze", maze.into()),
        ("recipe", source.recipe.map(|recipe| recipe.to_string()).unwrap_or_default().into()),
        ("seed", source.seed.as_ref().map_or("", |seed| seed.as_str()).into()),
        ("same", same.into()),
        ("note", note.into()),
        ("assumptions", assumptions.into_iter().map(assumption).collect::<Array>().into()),
        ("tracing", tracing.map_or(JsValue::NULL, |tracing| traced(&tracing, &source.puzzle).into())),
    ]))
}

/// The most cells whose walls are drawn over a picture.
const MOST_TRACED: u32 = 100_000;

/// `{size, lines, ends, paths}`, where the paths are SVG's, in the picture's pixels.
fn traced(Tracing { size, lines: lines @ [columns, rows], hidden, .. }: &Tracing, puzzle: &Puzzle) -> Object {
    let (grid, mut walls) = (puzzle.grid(), String::new());
    let edges = |cell: Cell| {
        let (x, y) = ((cell % grid.width()) as usize, (cell / grid.width()) as usize);
        [columns[x], rows[y], columns[x + 1], rows[y + 1]]
    };
    for cell in grid.cells().filter(|_| grid.len() <= MOST_TRACED) {
        let ([left, top, right, bottom], open) = (edges(cell), puzzle.maze().open(cell) | puzzle.doors(cell));
        let sides = [
            (Side::NORTH, [left, top, right, top]),
            (Side::WEST, [left, top, left, bottom]),
            (Side::SOUTH, [left, bottom, right, bottom]),
            (Side::EAST, [right, top, right, bottom]),
        ];
        for (_, [x, y, to_x, to_y]) in sides.into_iter().filter(|side| !open.has(side.0)) {
            _ = write!(walls, "M{x:.1} {y:.1}L{to_x:.1} {to_y:.1}");
        }
    }
    let middle = |cell: Cell| {
        let [left, top, right, bottom] = edges(cell);
        format!("{:.1} {:.1}", left.midpoint(right), top.midpoint(bottom))
    };
    let route = puzzle
        .solution()
        .map(|route| route.cells().iter().copied().map(middle).collect::<Vec<_>>().join("L"));
    let [start, goal] = puzzle.ends().map(|end| format!("M{}h0", middle(end.cell)));
    let paths = object([
        ("walls", walls.into()),
        ("route", route.map(|route| format!("M{route}")).unwrap_or_default().into()),
        (
            "hidden",
            hidden.iter().map(|[x, y]| format!("M{x:.1} {y:.1}h0")).collect::<Vec<_>>().concat().into(),
        ),
        ("start", start.into()),
        ("goal", goal.into()),
    ]);
    let numbers = |all: &[f64]| all.iter().copied().map(JsValue::from).collect::<Array>();
    object([
        ("size", numbers(&size.map(f64::from)).into()),
        ("lines", lines.iter().map(|lines| numbers(lines)).collect::<Array>().into()),
        ("ends", numbers(&puzzle.ends().map(|end| end.cell.into())).into()),
        ("paths", paths.into()),
    ])
}

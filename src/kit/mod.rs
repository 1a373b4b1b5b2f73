//! The module that JavaScript calls: the page's files, in a worker, and the npm package.
//!
//! Settings cross as query strings and mazes in their packed form. Every function throws an `Error`
//! whose message is fit to show.

mod request;

use js_sys::{Array, Function, Object, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;

use crate::format::{self, ReadOptions};
use crate::lab_worker::sample_findings;
use crate::{MAX_PAGE_CELLS, Run, Setting, Step, ValueKind};

fn object<const N: usize>(fields: [(&str, JsValue); N]) -> Object {
    let object = Object::new();
    for (key, value) in fields {
        // Setting a field of a plain new object cannot fail.
        let _ = Reflect::set(&object, &key.into(), &value);
    }
    object
}

/// Writes a maze, or with `format=book` a book, as `[{name, type, bytes}]`.
///
/// The maze is `packed`, with `recipe` as its record; or if `packed` is empty, the one that `recipe` makes. A PDF
/// needs the usual font. With `preview=1` the file is an SVG of how it would look, if there can be one.
#[wasm_bindgen(js_name = exportFiles)]
#[expect(clippy::needless_pass_by_value, reason = "wasm-bindgen cannot pass an optional reference")]
pub fn export_files(
    recipe: &str,
    packed: &str,
    options: &str,
    progress: Option<Function>,
    usual_font: Option<Vec<u8>>,
    font: Option<Vec<u8>>,
) -> Result<Array, JsError> {
    let mut told = -1.0;
    let files = request::export(recipe, packed, options, [usual_font, font], |share| {
        if let Some(progress) = progress.as_ref().filter(|_| share >= told + 0.005 || share >= 1.0) {
            // A fault in a progress bar is no reason to lose the file.
            let _ = progress.call1(&JsValue::NULL, &share.into());
            told = share;
        }
    })?;
    let file = |file: format::File| {
        let bytes = Uint8Array::from(file.bytes.as_slice());
        object([("name", file.name.into()), ("type", file.media_type.into()), ("bytes", bytes.into())])
    };
    Ok(files.into_iter().map(file).collect())
}

/// Reads a file as `{maze, recipe, seed, same, note, doubtful}`, where `same` says that the recipe makes exactly
/// this maze. The two fixed labyrinths have no packed form: their `maze` is empty and `same` is true.
#[wasm_bindgen(js_name = readMaze)]
pub fn read_maze(bytes: &[u8]) -> Result<Object, JsError> {
    let loaded = format::read(bytes, &ReadOptions { limit: MAX_PAGE_CELLS, ..ReadOptions::default() })?;
    let (same, source) = (loaded.matches_recipe(), loaded.source);
    let maze = if same && source.puzzle.grid().tiling().is_none() { String::new() } else { source.pack()? };
    Ok(object([
        ("maze", maze.into()),
        ("recipe", source.recipe.map(|recipe| recipe.to_string()).unwrap_or_default().into()),
        ("seed", source.seed.as_ref().map_or("", |seed| seed.as_str()).into()),
        ("same", same.into()),
        ("note", loaded.note.into()),
        ("doubtful", loaded.may_be_a_shape.into()),
    ]))
}

/// Measures a file of at least `least` mazes for the lab, as `{ground, findings}`: the recipe of its grid, and what
/// the lab's worker would answer. Gives nothing for any other file.
#[wasm_bindgen(js_name = readSample)]
pub fn read_sample(bytes: &[u8], least: u32) -> Result<Option<Object>, JsError> {
    if !format::has_lines_of_mazes(bytes, least as usize) {
        return Ok(None);
    }
    let sample =
        format::read_sample(bytes, &ReadOptions { limit: MAX_PAGE_CELLS, ..ReadOptions::default() })?;
    let (ground, findings) = (sample.ground().to_string(), sample_findings(&sample).to_string());
    Ok((sample.mazes() >= least).then(|| object([("ground", ground.into()), ("findings", findings.into())])))
}

/// For a file that [`read_maze`] refuses: `{mayBeAShape, looksLikeAMaze}`.
#[wasm_bindgen(js_name = otherUses)]
pub fn other_uses(bytes: &[u8]) -> Object {
    let (shape, maze) = format::other_uses(bytes);
    object([("mayBeAShape", shape.into()), ("looksLikeAMaze", maze.into())])
}

/// Each setting of a recipe, as `{name, key, share}`: its name in the package, its key in a link, and
/// if it is a share, which a link has as a percentage, its least and its most.
#[wasm_bindgen]
pub fn settings() -> Array {
    let entry = |setting: &Setting| {
        let range = match setting.kind {
            ValueKind::Share(_) => Some([0, 1000]),
            ValueKind::Strength(least, most) => Some([least, most]),
            _ => None,
        };
        let share = range
            .map(|range| range.iter().map(|&it| JsValue::from(f64::from(it) / 1000.0)).collect::<Array>());
        object([("name", setting.name.into()), ("key", setting.key.into()), ("share", share.into())])
    };
    Setting::in_link_order().map(entry).collect()
}

/// The size of the largest file that is read.
#[wasm_bindgen(js_name = maxFileBytes)]
pub fn max_file_bytes() -> usize {
    format::MAX_FILE_BYTES
}

/// A recipe with every setting named, and a fresh seed if it had none. With `by_name`, an error calls
/// the settings by their names in the package rather than their keys.
#[wasm_bindgen(js_name = fullRecipe)]
pub fn full_recipe(recipe: &str, by_name: Option<bool>) -> Result<String, JsError> {
    let name: fn(&Setting) -> &str =
        if by_name == Some(true) { |setting| setting.name } else { |setting| setting.key };
    Ok(request::recipe_within(recipe, MAX_PAGE_CELLS, name)?.to_string())
}

/// A maze in the making.
#[derive(Debug)]
#[wasm_bindgen]
pub struct Carving(Run);

#[wasm_bindgen]
impl Carving {
    /// The run of a recipe, before its first step.
    #[wasm_bindgen(constructor)]
    pub fn new(recipe: &str) -> Result<Self, JsError> {
        Ok(Self(request::recipe(recipe)?.run()?))
    }

    /// The passages that are open now, as two cells each.
    pub fn passages(&self) -> Vec<u32> {
        self.0.maze().passages().flat_map(|edge| [edge.from, edge.to]).collect()
    }

    /// Up to `count` more steps, as three numbers each: the kind (start, link, wall, move, keep, look,
    /// leave, from 0) and the two cells of an edge, or one cell twice.
    pub fn take(&mut self, count: usize) -> Vec<u32> {
        let numbers = |step: Step| {
            let (kind, cell, edge) = step.parts();
            [kind as u32, cell, edge.map_or(cell, |edge| edge.to)]
        };
        self.0.by_ref().take(count).flat_map(numbers).collect()
    }
}

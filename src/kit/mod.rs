//! The module that JavaScript calls: the page's files, in a worker, and the npm package.
//!
//! Settings cross as query strings and mazes in their packed form. Every function throws an `Error`
//! whose message is fit to show.

mod request;

use js_sys::{Array, Function, Object, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;

use crate::format::{self, ReadOptions};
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
/// The maze is `packed`, with `recipe` as its record; or if `packed` is empty, the one that `recipe` makes.
#[wasm_bindgen(js_name = exportFiles)]
#[expect(clippy::needless_pass_by_value, reason = "wasm-bindgen cannot pass an optional reference")]
pub fn export_files(
    recipe: &str,
    packed: &str,
    options: &str,
    progress: Option<Function>,
) -> Result<Array, JsError> {
    let mut told = -1.0;
    let files = request::export(recipe, packed, options, |share| {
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
    let maze =
        if same && source.puzzle.grid().tiling().is_none() { String::new() } else { source.puzzle.pack()? };
    Ok(object([
        ("maze", maze.into()),
        ("recipe", source.recipe.map(|recipe| recipe.to_string()).unwrap_or_default().into()),
        ("seed", source.seed.as_ref().map_or("", |seed| seed.as_str()).into()),
        ("same", same.into()),
        ("note", loaded.note.into()),
        ("doubtful", loaded.may_be_a_shape.into()),
    ]))
}

/// For a file that [`read_maze`] refuses: `{mayBeAShape, looksLikeAMaze}`.
#[wasm_bindgen(js_name = otherUses)]
pub fn other_uses(bytes: &[u8]) -> Object {
    let (shape, maze) = format::other_uses(bytes);
    object([("mayBeAShape", shape.into()), ("looksLikeAMaze", maze.into())])
}

/// Each setting of a recipe, as `{name, key, share}`: its name in the package, its key in a link, and
/// whether it is a share from 0 to 1, which a link has as a percentage.
#[wasm_bindgen]
pub fn settings() -> Array {
    let entry = |setting: &Setting| {
        let share = matches!(setting.kind, ValueKind::Share(_));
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

    /// Up to `count` more steps, as three numbers each: the kind (start, link, wall, move, keep, look,
    /// leave, from 0) and the two cells of an edge, or one cell twice.
    pub fn take(&mut self, count: usize) -> Vec<u32> {
        let numbers = |step| match step {
            Step::Start(cell) => [0, cell, cell],
            Step::Link(edge) => [1, edge.from, edge.to],
            Step::Wall(edge) => [2, edge.from, edge.to],
            Step::Move(edge) => [3, edge.from, edge.to],
            Step::Keep(edge) => [4, edge.from, edge.to],
            Step::Look(cell) => [5, cell, cell],
            Step::Leave(cell) => [6, cell, cell],
        };
        self.0.by_ref().take(count).flat_map(numbers).collect()
    }
}

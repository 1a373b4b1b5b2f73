//! Recipes, and queries on a finished maze. A maze is passed as a query and a packed form: see [`request::source`].

use js_sys::{Array, Object};
use mazewright::format::{self, Format, Options};
use mazewright::grid::Wall;
use mazewright::maze::Flood;
use mazewright::recipe::{MAX_PAGE_CELLS, Setting, ValueKind};
use wasm_bindgen::prelude::*;

use crate::{object, request};

/// Lists the settings of a recipe as `{name, key, share}`: the name in the npm package, the key in a link, and
/// for a fraction (which a link writes as a percentage) its minimum and maximum.
#[wasm_bindgen]
pub fn settings() -> Array {
    let entry = |setting: &Setting| {
        let range = match setting.kind {
            ValueKind::Share(_) => Some(mazewright::Share::WHOLE_RANGE),
            ValueKind::Strength(limits) => Some(limits),
            _ => None,
        };
        let share =
            range.map(|range| range.iter().map(|&it| JsValue::from(it.as_fraction())).collect::<Array>());
        object([("name", setting.name.into()), ("key", setting.key.into()), ("share", share.into())])
    };
    Setting::in_link_order().map(entry).collect()
}

/// Returns the recipe with defaults filled in, and a fresh seed if it had none. With `by_name`, error messages use
/// the settings' npm names rather than their link keys.
#[wasm_bindgen(js_name = fullRecipe)]
pub fn full_recipe(recipe: &str, by_name: Option<bool>) -> Result<String, JsError> {
    let name: fn(&Setting) -> &str =
        if by_name == Some(true) { |setting| setting.name } else { |setting| setting.key };
    mazewright::link::address::check_keys(recipe)?;
    Ok(request::recipe_within(recipe, MAX_PAGE_CELLS, name)?.to_string())
}

/// A maze as `{json, packed, shortfall}`. The two fixed labyrinths have no packed form.
#[wasm_bindgen(js_name = mazeDocument)]
pub fn maze_document(recipe: &str, packed: &str) -> Result<Object, JsError> {
    let source = request::source(recipe, packed)?;
    let shortfall = packed.is_empty().then(|| source.shortfall()).flatten();
    let json = format::export_json_or_svg(&source, &Options::new(Format::Json))?;
    let packed = if source.puzzle.grid().tiling().is_some() { source.pack()? } else { String::new() };
    Ok(object([
        ("json", json.into()),
        ("packed", packed.into()),
        ("shortfall", shortfall.map_or(JsValue::NULL, Into::into)),
    ]))
}

/// A maze as our JSON or as plain SVG.
#[wasm_bindgen(js_name = writeLight)]
pub fn write_light(recipe: &str, packed: &str, options: &str) -> Result<String, JsError> {
    Ok(format::export_json_or_svg(&request::source(recipe, packed)?, &request::options(options)?.options)?)
}

/// Each wall as nine numbers: its two ends; then its arc's centre, radius, start and sweep, or zeros.
#[wasm_bindgen]
pub fn walls(recipe: &str, packed: &str) -> Result<Vec<f64>, JsError> {
    let numbers = |Wall { from, to, bend }: Wall| {
        let [x, y, radius, start, sweep] =
            bend.map_or([0.0; 5], |bend| [bend.hub.x, bend.hub.y, bend.radius, bend.start, bend.sweep]);
        [from.x, from.y, to.x, to.y, x, y, radius, start, sweep]
    };
    Ok(format::walls(&request::source(recipe, packed)?.puzzle).into_iter().flat_map(numbers).collect())
}

/// The distance in steps from the start to each cell, or -1 where the cell cannot be reached.
#[wasm_bindgen]
pub fn distances(recipe: &str, packed: &str) -> Result<Vec<i32>, JsError> {
    let puzzle = request::source(recipe, packed)?.puzzle;
    let flood = Flood::new(puzzle.maze(), puzzle.start().cell);
    Ok((0..puzzle.grid().len()).map(|cell| flood.distance(cell).map_or(-1, |steps| steps as i32)).collect())
}

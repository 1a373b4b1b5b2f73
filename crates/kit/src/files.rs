//! Exports and reads maze files, in every format.

use js_sys::{Array, Function, Object, Uint8Array};
use mazewright::format::{self, File, Font, Format, ReadOptions};
use mazewright::lab::jobs::sample_findings;
use mazewright::recipe::{MAX_PAGE_CELLS, Site};
use mazewright::text::{Keyed, quoted};
use mazewright::{Error, Run, Solver, SolverOptions, Source};
use wasm_bindgen::prelude::*;

use crate::object;
use crate::request::{self, recipe};

/// No preview is made of a maze that is expected to take more carving steps than this.
const MOST_PREVIEW_STEPS: u64 = 20_000_000;

/// Writes a maze, or with `format=book` a book, as `[{name, type, bytes, warning}]`.
///
/// If `packed` is empty, `recipe` generates the maze. Otherwise `packed` is the maze, and `recipe` only records its origin.
/// With `preview=1` the result is an SVG preview of the file, or an empty list if no preview is possible.
#[wasm_bindgen(js_name = exportFiles)]
#[expect(clippy::needless_pass_by_value, reason = "wasm-bindgen cannot pass an optional reference")]
pub fn export_files(
    recipe: &str,
    packed: &str,
    options: &str,
    progress: Option<Function>,
    font: Option<Vec<u8>>,
    start_picture: Option<Vec<u8>>,
    goal_picture: Option<Vec<u8>>,
) -> Result<Array, JsError> {
    let (mut asked, mut told) = (request::options(options)?, -1.0);
    asked.options.font = font.as_deref().map(Font::new).transpose()?;
    for (emblem, file) in asked.options.emblems.iter_mut().zip([start_picture, goal_picture]) {
        *emblem = file.as_deref().map(format::read_emblem).transpose()?.or(emblem.take());
    }
    let files = export(recipe, packed, asked, |share| {
        if let Some(progress) = progress.as_ref().filter(|_| share >= told + 0.005 || share >= 1.0) {
            // A fault in a progress bar is no reason to lose the file.
            let _ = progress.call1(&JsValue::NULL, &share.into());
            told = share;
        }
    })?;
    let file = |file: format::File| {
        let bytes = Uint8Array::from(file.bytes.as_slice());
        let warning = file.warning.map_or(JsValue::NULL, JsValue::from);
        object([
            ("name", file.name.into()),
            ("type", file.media_type.into()),
            ("bytes", bytes.into()),
            ("warning", warning),
        ])
    };
    Ok(files.into_iter().map(file).collect())
}

/// Measures a file of at least `least` mazes for the lab. Returns `{grid, findings}`: the recipe of the mazes' grid,
/// and results in the format that the lab's worker uses. Returns nothing for any other file.
#[wasm_bindgen(js_name = readSample)]
pub fn read_sample(bytes: &[u8], least: u32) -> Result<Option<Object>, JsError> {
    if !format::has_lines_of_mazes(bytes, least as usize) {
        return Ok(None);
    }
    let sample =
        format::read_sample(bytes, &ReadOptions { limit: MAX_PAGE_CELLS, ..ReadOptions::default() })?;
    let (grid, findings) =
        (sample.ground().to_string(), serde_wasm_bindgen::to_value(&sample_findings(&sample))?);
    Ok((sample.mazes() >= least).then(|| object([("grid", grid.into()), ("findings", findings)])))
}

/// Guesses what a file that `readMaze` refused might be, as `{mayBeAShape, looksLikeAMaze}`.
#[wasm_bindgen(js_name = otherUses)]
pub fn other_uses(bytes: &[u8]) -> Object {
    let (shape, maze) = format::other_uses(bytes);
    object([("mayBeAShape", shape.into()), ("looksLikeAMaze", maze.into())])
}

/// A word in bold letters, as a packed mask.
#[wasm_bindgen(js_name = wordMask)]
pub fn word_mask(word: &str) -> Result<String, JsError> {
    Ok(format::word_mask(word)?.to_string())
}

/// A picture or a text drawing, as a packed mask.
#[wasm_bindgen(js_name = readMask)]
pub fn read_mask(bytes: &[u8]) -> Result<String, JsError> {
    Ok(format::read_mask(bytes)?.to_string())
}

/// The size of the largest file that is read.
#[wasm_bindgen(js_name = maxFileBytes)]
pub fn max_file_bytes() -> usize {
    format::MAX_FILE_BYTES
}

fn export(
    query: &str,
    packed: &str,
    request::Asked { mut options, book, list, preview }: request::Asked,
    progress: impl FnMut(f64),
) -> mazewright::Result<Vec<File>> {
    let picture = |svg: String| File::new("preview.svg".into(), Format::Svg, svg.into());
    if let Some(list) = list {
        let mazes = format::book_list(list.as_bytes(), |name| {
            Err(Error::Setting(format!(
                "{} is not a link, and only the command can open the files of a list",
                quoted(name)
            )))
        })?;
        return if preview {
            Ok(format::preview_book_of(mazes, &options)?.map(picture).into_iter().collect())
        } else {
            format::book_of(mazes, &options, progress)
        };
    }
    if book && !packed.is_empty() && !request::is_a_recipe(query) {
        return Err(Error::Setting(
            "a book is made from a recipe or a list, and this loaded maze has no recipe".into(),
        ));
    }
    if book && preview {
        return Ok(format::preview_book(&recipe(query)?, &options)?.map(picture).into_iter().collect());
    } else if book {
        return format::book(&recipe(query)?, &options, progress);
    }
    let source = if packed.is_empty() {
        let recipe = recipe(query)?;
        let site = Site::new(&recipe)?;
        options.check_for(site.grid(), recipe.items.into())?;
        if preview && recipe.expected_steps(site.grid()) > MOST_PREVIEW_STEPS {
            return Ok(Vec::new());
        }
        options.trusts_recipe = true;
        Source::made(Run::new(&recipe, &site)?.complete(), &recipe)
    } else {
        request::source(query, packed)?
    };
    if preview {
        return Ok(format::preview(&source, &options)?.map(picture).into_iter().collect());
    }
    format::export(&source, &options, progress)
}

/// Runs a search on every line of a MovingAI scenario file, and returns `[{expected, cost, expanded}]`.
#[wasm_bindgen]
pub fn scenarios(map: &[u8], map_name: &str, scenarios: &[u8], solver: &str) -> Result<Array, JsError> {
    let (solver, mut options) = (Solver::from_key(solver)?, SolverOptions::default());
    options.diagonal = true;
    let result = |scenario: format::Scenario| {
        let attempt = Source::new(scenario.puzzle).checked_attempt(solver, options)?.finished();
        let cost = attempt.cost().map_or(JsValue::NULL, |cost| cost.value().into());
        Ok(object([
            ("expected", scenario.expected.into()),
            ("cost", cost),
            ("expanded", (attempt.expanded() as f64).into()),
        ]))
    };
    format::read_scenarios(map, map_name, scenarios)?.into_iter().map(result).collect()
}

//! What JavaScript asks for, from query strings to files.

use crate::format::{self, File, Font, Format, Options};
use crate::task::finish;
use crate::{Error, Link, MAX_PAGE_CELLS, Recipe, Result, Run, Seed, Setting, Site, Source};

/// A maze that takes longer than this is not made for a preview.
const MOST_PREVIEW_STEPS: u64 = 20_000_000;

fn names(query: &str, wanted: impl Fn(&str) -> bool) -> bool {
    let query = query.split_once('?').map_or(query, |parts| parts.1);
    form_urlencoded::parse(query.as_bytes()).any(|(key, _)| wanted(&key))
}

/// The recipe of a query or a link, of up to `limit` cells. Entropy is asked for only if it has no seed.
pub(super) fn recipe_within(query: &str, limit: u32, name: fn(&Setting) -> &str) -> Result<Recipe> {
    let fresh = if names(query, |key| key == "seed") { Seed::from(0) } else { Seed::fresh()? };
    let (link, problems) = Link::mend(query, fresh, limit);
    if !problems.is_empty() {
        let worded: Vec<String> = problems.iter().map(|problem| problem.worded(name)).collect();
        return Err(Error::Setting(worded.join("; ")));
    }
    if link.maze.is_some() {
        return Err(Error::Setting("this link holds a loaded maze, which has no recipe".into()));
    }
    Ok(link.recipe)
}

pub(super) fn recipe(query: &str) -> Result<Recipe> {
    recipe_within(query, MAX_PAGE_CELLS, |setting| setting.key)
}

pub(super) fn export(
    query: &str,
    packed: &str,
    settings: &str,
    fonts: [Option<Vec<u8>>; 2],
    progress: impl FnMut(f64),
) -> Result<Vec<File>> {
    let (mut options, mut book, mut preview) = (Options::default(), false, false);
    let [usual_font, font] = fonts.map(|bytes| bytes.map(|bytes| Font::new(&bytes)).transpose());
    (options.usual_font, options.font) = (usual_font?, font?);
    let picture = |svg: String| File {
        name: "preview.svg".into(),
        media_type: Format::Svg.media_type(),
        bytes: svg.into(),
    };
    for (key, value) in form_urlencoded::parse(settings.as_bytes()) {
        if key == "format" && value == "book" {
            book = true;
        } else if key == "preview" {
            preview = true;
        } else {
            options
                .set(&key, &value)
                .map_err(|error| Error::Setting(format!("{}: {error}", crate::text::printable(&key))))?;
        }
    }
    let has_recipe = packed.is_empty() || names(query, |key| key != "seed");
    if book && !has_recipe {
        return Err(Error::Setting("a book is made from a recipe, and this loaded maze has none".into()));
    }
    if book && preview {
        return Ok(format::preview_book(&recipe(query)?, &options)?.map(picture).into_iter().collect());
    } else if book {
        return format::book(&recipe(query)?, &options, progress);
    }
    let source = if packed.is_empty() {
        let recipe = recipe(query)?;
        let site = finish(Site::new(&recipe))?;
        options.check_for(site.grid(), recipe.items.into())?;
        if preview && recipe.expected_steps(site.grid()) > MOST_PREVIEW_STEPS {
            return Ok(Vec::new());
        }
        Source::made(finish(Run::new(&recipe, &site)?.complete()), &recipe)
    } else {
        let mut source = finish(Source::unpacking(packed, MAX_PAGE_CELLS))?;
        if names(query, |key| key == "seed") {
            // Here the recipe is only a record, so its size is not held to the limit.
            let recipe = recipe_within(query, crate::MAX_CELLS, |setting| setting.key)?;
            (source.seed, source.recipe) = (Some(recipe.seed.clone()), has_recipe.then_some(recipe));
        }
        source
    };
    if preview {
        return Ok(format::preview(&source, &options)?.map(picture).into_iter().collect());
    }
    format::export(&source, &options, progress)
}

//! Parses the query strings that JavaScript passes in: recipes, mazes and export options.

use mazewright::format::Options;
use mazewright::link::Link;
use mazewright::recipe::{MAX_PAGE_CELLS, Setting};
use mazewright::{Error, Recipe, Result, Seed, Source};

fn names(query: &str, wanted: impl Fn(&str) -> bool) -> bool {
    let query = query.split_once('?').map_or(query, |parts| parts.1);
    form_urlencoded::parse(query.as_bytes()).any(|(key, _)| wanted(&key))
}

/// Parses the recipe in a query or a link, allowing up to `limit` cells. Uses system randomness only if there is no seed.
pub fn recipe_within(query: &str, limit: u32, name: fn(&Setting) -> &str) -> Result<Recipe> {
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

pub fn recipe(query: &str) -> Result<Recipe> {
    recipe_within(query, MAX_PAGE_CELLS, |setting| setting.key)
}

/// Whether the query that accompanies a packed maze is a recipe, rather than only a seed or empty.
pub fn is_a_recipe(query: &str) -> bool {
    names(query, |key| key != "seed")
}

/// Unpacks `packed`, with `query` as the record of its origin. If `packed` is empty, generates the maze from `query`.
pub fn source(query: &str, packed: &str) -> Result<Source> {
    if packed.is_empty() {
        return Source::build(&recipe(query)?);
    }
    let mut source = Source::unpack(packed, MAX_PAGE_CELLS)?;
    if names(query, |key| key == "seed") {
        // Here the recipe is only a record, so its size is not held to the limit.
        let recipe = recipe_within(query, mazewright::MAX_CELLS, |setting| setting.key)?;
        (source.seed, source.recipe) = (Some(recipe.seed.clone()), is_a_recipe(query).then_some(recipe));
    }
    Ok(source)
}

/// A parsed export request.
#[derive(Default)]
pub struct Asked {
    pub options: Options,
    pub book: bool,
    /// The list of a book of the user's own mazes.
    pub list: Option<String>,
    pub preview: bool,
}

/// Parses export options. Besides the library's options it accepts `format=book`, `list`, `preview`, and `made`, which promises
/// that the recipe generates exactly this maze.
pub fn options(query: &str) -> Result<Asked> {
    let mut asked = Asked::default();
    for (key, value) in form_urlencoded::parse(query.as_bytes()) {
        match &*key {
            "format" if value == "book" => asked.book = true,
            "list" => asked.list = Some(value.into_owned()),
            "preview" => asked.preview = true,
            "made" => asked.options.trusts_recipe = true,
            _ => asked
                .options
                .set(&key, &value)
                .map_err(|error| Error::Setting(format!("{}: {error}", mazewright::text::printable(&key))))?,
        }
    }
    Ok(asked)
}

//! Reading mazes. The form is told from the content, and the work is linear in the size of the file.
//!
//! Every picture, in characters or pixels, first becomes [`tiles::Tiles`], and those become a maze.

mod blocks;
mod decode;
mod ends;
mod fields;
mod image;
mod json;
mod letters;
mod mask;
mod moving_ai;
mod posts;
mod rows;
mod text_lines;
mod tiles;

#[cfg(feature = "cli")]
pub(crate) use mask::is_crossed_out;
pub use mask::read_mask;

use std::fmt::Display;

use crate::text::{grouped, printable, quoted};
use crate::{Error, FORMAT_VERSION, Link, MAX_CELLS, Puzzle, Recipe, Result, Seed, Source};
use text_lines::{Frame, TextLines};

/// The largest file that is read: 512 MiB, which holds the text of the largest maze.
pub const MAX_FILE_BYTES: usize = 512 << 20;

/// How to read a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadOptions {
    /// The character of the walls in a picture with no header, if it is not to be guessed.
    pub wall_char: Option<char>,
    /// A character for the floor of such a picture, besides the usual ones.
    pub open_char: Option<char>,
    /// The most cells that the maze may have.
    pub limit: u32,
}

impl Default for ReadOptions {
    fn default() -> Self {
        Self { wall_char: None, open_char: None, limit: MAX_CELLS }
    }
}

/// A maze from a file.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Loaded {
    /// The maze, with the recipe and seed that the file records.
    pub source: Source,
    /// What was recognised and where the ends came from, in a sentence or two.
    pub note: String,
}

impl Loaded {
    /// Whether the file records a recipe that makes exactly this maze. It makes the maze to find out,
    /// but gives up on a random walk far longer than usual, which on a thin grid could take days.
    pub fn matches_recipe(&self) -> bool {
        let most = 20_000_000 + 500 * u64::from(self.source.puzzle.grid().len());
        super::animation::replay(&self.source, most).is_some()
    }

    fn new(puzzle: Puzzle, note: String) -> Self {
        Self { source: Source::new(puzzle), note }
    }

    /// Adds what the file says of the maze's origin. A damaged recipe does not spoil the maze.
    fn with_record(mut self, recipe: Option<&str>, seed: Option<Seed>) -> Self {
        let parse = |query: &str| -> Result<Recipe> {
            let names_seed = form_urlencoded::parse(query.as_bytes()).any(|(key, _)| key == "seed");
            let seed = seed.clone().or(names_seed.then(|| Seed::from(0)));
            Ok(Link::parse(query, seed.ok_or_else(|| unreadable("it has no seed"))?, MAX_CELLS)?.recipe)
        };
        let grid = self.source.puzzle.grid();
        let fits = |recipe: &Recipe| {
            let cells = recipe.grid.cell_count(recipe.width, recipe.height);
            recipe.algorithm.is_labyrinth()
                || (grid.tiling(), u64::from(grid.len())) == (Some(recipe.grid), cells)
        };
        match recipe.map(parse) {
            Some(Ok(recipe)) if !fits(&recipe) => {
                let size = recipe.grid.size_label(recipe.width, recipe.height);
                self.note = format!(
                    "{} Its recipe is for {size}, so rows may be missing; the recipe is left out.",
                    self.note
                );
            }
            Some(Ok(recipe)) => self.source = Source::made(self.source.puzzle, &recipe),
            Some(Err(_)) => self.note.push_str(" Its recipe could not be read, and is left out."),
            None => {}
        }
        self.source.seed = self.source.seed.or(seed);
        self
    }

    fn first_of_several(mut self, several: bool) -> Self {
        self.note.push_str(if several {
            " The file holds several mazes, and this is the first."
        } else {
            ""
        });
        self
    }
}

/// Reads a maze: ours or py_maze's, as text or JSON; a picture of posts and walls or of blocks; a
/// MovingAI map; or a black-and-white PNG.
pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Loaded> {
    check_length(bytes)?;
    if let Some(wall) =
        options.wall_char.filter(|&wall| wall.is_whitespace() || Some(wall) == options.open_char)
    {
        let wall = quoted(&wall.to_string());
        return Err(Error::Setting(format!(
            "the wall character, {wall}, must be visible and differ from the floor's"
        )));
    }
    if image::is_png(bytes) {
        return image::read(bytes, options.limit);
    }
    let text = decode::text(bytes)?;
    if let Some(start) = json::start(&text) {
        return json::read(&text, start, options.limit);
    }
    let file = TextLines::new(&text)?;
    let guessing = file.frame != Frame::Save && options.wall_char.is_none();
    let loaded = if moving_ai::recognises(&file) {
        moving_ai::read(&file, options.limit)
    } else if let Some(post) = posts::post(&file.lines).filter(|_| guessing) {
        posts::read(&file, post, options.limit)
    } else {
        blocks::read(&file, options)
    }?;
    Ok(loaded.with_record(file.recipe, file.seed).first_of_several(file.several))
}

/// Whether a file that holds no maze to read may be meant as a shape: it is not a drawing of a maze
/// that we made, nor a damaged PNG.
#[cfg(feature = "kit")]
pub(crate) fn may_be_a_shape(bytes: &[u8]) -> bool {
    if image::is_png(bytes) {
        return image::is_too_large(bytes) || image::Image::decode(bytes).is_ok_and(|image| !image.ours);
    }
    let has = |mark: &[u8]| bytes[..bytes.len().min(1 << 16)].windows(mark.len()).any(|part| part == mark);
    let is_our_svg = has(b"role=\"img\">\n<title>") && has(b"\n<path id=\"");
    let is_animation = bytes.starts_with(b"GIF8") && has(b"NETSCAPE2.0");
    !is_our_svg && !is_animation
}

fn check_length(bytes: &[u8]) -> Result<()> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(unreadable(format!("the file is larger than the limit of {} MiB", MAX_FILE_BYTES >> 20)));
    }
    Ok(())
}

/// Refuses a version of a program's files other than the one that is known.
fn check_version(program: &str, version: &str) -> Result<()> {
    let known = if program == "py_maze" { 1 } else { FORMAT_VERSION };
    match version.trim().parse::<u64>() {
        Ok(version) if version == u64::from(known) => Ok(()),
        Ok(version @ 1..) => Err(unreadable(format!(
            "this file is version {version}, from a later {program}; this Mazewright reads version {known}, so update it"
        ))),
        _ => {
            let found: String = printable(version.trim()).chars().take(40).collect();
            Err(unreadable(format!(
                "the version of a {program} file is a whole number such as 1, not {found}"
            )))
        }
    }
}

/// Refuses a picture that is too large to hold a maze of `limit` cells, before it is laid out.
fn check_area(width: usize, height: usize, limit: u32) -> Result<()> {
    // The thinnest maze has six tiles to a cell.
    if width as u64 * height as u64 > 6 * u64::from(limit.min(MAX_CELLS)) + 3 {
        let limit = grouped(limit.min(MAX_CELLS));
        return Err(unreadable(format!(
            "a picture of {width} × {height} is more than the limit of {limit} cells"
        )));
    }
    Ok(())
}

fn unreadable(cause: impl Display) -> Error {
    Error::Unreadable(cause.to_string())
}

fn on_line(number: usize, cause: impl Display) -> Error {
    unreadable(format_args!("line {number}: {cause}"))
}

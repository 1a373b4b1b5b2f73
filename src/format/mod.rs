//! Mazes as files: text, JSON, pictures, print and maps on the way out, and many forms on the way in.
//!
//! ```
//! use mazewright::format::{self, Options, ReadOptions};
//! use mazewright::{Recipe, Seed, Source};
//!
//! let source = Source::build(&Recipe::new(Seed::from(2026)))?;
//! let mut options = Options::default();
//! options.format = format::Format::Json;
//! let files = format::export(&source, &options, |_share| ())?;
//!
//! let loaded = format::read(&files[0].bytes, &ReadOptions::default())?;
//! assert_eq!(loaded.source, source);
//! # Ok::<(), mazewright::Error>(())
//! ```

mod options;
mod print;
mod read;
mod write;

pub use options::{
    EXPORT_OPTIONS, ExportOption, Field, Font, Format, Length, Options, PaperSize, Walk, Words,
};
pub use print::book::{book, book_of};
pub use print::book_list::book_list;
pub use print::book_mazes::{BookMaze, book_recipes};
pub use read::{
    Assumption, InputFormat, Loaded, MAX_FILE_BYTES, ReadOptions, Scenario, Topic, Tracing,
    has_lines_of_mazes, is_crossed_out, other_uses, read, read_emblem, read_mask, read_mask_at, read_sample,
    read_scenarios, word_mask,
};
pub use write::json_text::to_json;
pub use write::preview::{preview, preview_book, preview_book_of};
pub use write::text::write_text;

pub use crate::draw::{Colour, Emblem, Icon};
pub use crate::link::{Look, Scheme};
pub use crate::tiles::{Picture, Style, Tile};
use crate::{Error, Grid, Result, Source};
use print::pdf;
use write::{gif, json, names, png, py_maze, stl, svg, text, tiled};

/// A file, ready to be saved.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct File {
    /// A name that is safe on any system, and differs between mazes and between the ways of writing one.
    pub name: String,
    /// Its media type, such as `image/svg+xml`.
    pub media_type: &'static str,
    /// Its content.
    pub bytes: Vec<u8>,
    /// A sentence for the user, if the file cannot keep all of the maze. See [`Options::losses`].
    pub warning: Option<String>,
}

impl File {
    /// A file of some format, with no warning.
    pub fn new(name: String, format: Format, bytes: Vec<u8>) -> Self {
        Self { name, media_type: format.media_type(), bytes, warning: None }
    }
}

/// A callback that receives the fraction of the work that is done, from 0 to 1.
type OnProgress<'a> = &'a mut dyn FnMut(f64);

/// Writes a maze in the format that `options` names, passing `progress` the fraction that is done.
///
/// Returns one file, except for a Tiled map: the second file is its tileset, to be saved beside it under its own name.
pub fn export(source: &Source, options: &Options, mut progress: impl FnMut(f64)) -> Result<Vec<File>> {
    let (options, format, grid) =
        (&*options.styled(source.puzzle.grid()), options.format, source.puzzle.grid());
    options.check_for(grid, source.puzzle.collectibles().len() as u64)?;
    options.check_emblems(&source.puzzle)?;
    progress(0.0);
    let bytes = match format {
        Format::Text => text::file(source, options)?,
        Format::Json if options.compat.is_some() => py_maze::json(source, options)?.into_bytes(),
        Format::Json => json::ours(source, options, &mut progress)?.into_bytes(),
        Format::Steps => json::steps(source)?.into_bytes(),
        Format::Svg => svg::document(source, options)?.into_bytes(),
        Format::Png => png::picture(source, options, &mut progress)?,
        Format::Pdf => pdf::single_page(source, options)?,
        Format::Gif => gif::animation(source, options, &mut progress)?,
        Format::Tiles => text::csv(&source.puzzle.tiles(options.corridor)?),
        Format::Stl => stl::solid(source, options),
        Format::Tiled => tiled::map(source, options)?.into_bytes(),
    };
    let name = names::maze(source, options, &bytes);
    let mut files = vec![File { warning: options.losses(source), ..File::new(name, format, bytes) }];
    if format == Format::Tiled {
        files.push(tiled::tileset(options)?);
    }
    progress(1.0);
    Ok(files)
}

impl Source {
    /// The maze as the content of a file, with the default options. For a Tiled map, which has two files, use [`export`].
    pub fn save(&self, format: Format) -> Result<Vec<u8>> {
        Ok(export(self, &Options::new(format), |_| ())?.swap_remove(0).bytes)
    }

    /// The maze in a file's content, in any form that [`read`] knows. `read` also says what it recognised.
    pub fn load(bytes: &[u8]) -> Result<Self> {
        Ok(read(bytes, &ReadOptions::default())?.source)
    }
}

/// Like [`export`], for our JSON and for plain SVG only. A program that calls this and not `export` is linked without
/// the other writers, which is what keeps the npm package's `mazewright/lite` small.
pub fn export_json_or_svg(source: &Source, options: &Options) -> Result<String> {
    let (options, grid) = (&*options.styled(source.puzzle.grid()), source.puzzle.grid());
    options.check_for(grid, source.puzzle.collectibles().len() as u64)?;
    options.check_emblems(&source.puzzle)?;
    match options.format {
        Format::Json if options.compat.is_none() => json::ours(source, options, &mut |_| ()),
        Format::Svg if options.view.is_none() && !options.outline => Ok(svg::finished(source, options)),
        _ => Err(Error::Unsupported("that is in mazewright/full, and not in mazewright/lite".into())),
    }
}

/// The centre lines of a maze's walls, each once.
pub fn walls(puzzle: &crate::Puzzle) -> Vec<crate::grid::Wall> {
    let (print, mut walls) = (Options::default().print_drawing(puzzle), Vec::new());
    puzzle.grid().unblocked().cells().for_each(|cell| print.add_walls(cell, &mut walls));
    walls
}

fn grid_key(grid: &Grid) -> &'static str {
    grid.tiling().map_or("labyrinth", crate::text::Keyed::key)
}

/// The error for an encoder that fails. They all write to memory, so none is expected to.
fn unwritable(error: impl std::fmt::Display) -> Error {
    Error::Setting(format!("the file could not be written: {error}"))
}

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

mod animation;
mod book;
mod book_mazes;
mod font;
mod gif;
mod json;
pub(crate) mod json_text;
mod kind;
mod length;
mod limits;
mod look;
mod names;
mod option_table;
mod options;
mod outline;
mod pdf;
mod pdf_font;
mod picture;
mod pixels;
mod png;
mod preview;
mod py_maze;
mod read;
mod record;
mod sheet;
mod stl;
mod svg;
mod text;
mod tiled;
mod tiles;
mod typeset;
mod view;

pub use book::book;
pub use font::Font;
pub use kind::Format;
pub use length::Length;
#[cfg(feature = "cli")]
pub(crate) use option_table::{EXPORT_OPTIONS, ExportOption, Field};
pub use options::{Options, PaperSize, Style, Walk, Words};
pub use picture::{Picture, Tile};
pub use preview::{preview, preview_book};
pub use read::{Loaded, MAX_FILE_BYTES, ReadOptions, read, read_mask, read_sample};
#[cfg(feature = "kit")]
pub(crate) use read::{has_lines_of_mazes, other_uses};
#[cfg(feature = "cli")]
pub(crate) use read::{has_remarks, is_crossed_out};
pub use text::write_text;

pub use crate::draw::Colour;
use crate::{Error, Grid, Result, Source};

/// A file, ready to be saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    /// A name that is safe on any system, and differs between mazes and between a maze and its key.
    pub name: String,
    /// Its media type, such as `image/svg+xml`.
    pub media_type: &'static str,
    /// Its content.
    pub bytes: Vec<u8>,
}

/// Is told the share of the work that is done, from 0 to 1.
type OnProgress<'a> = &'a mut dyn FnMut(f64);

/// Writes a maze in the format that `options` names, telling `progress` the share that is done.
///
/// That is one file, except for a Tiled map: its tileset follows it, and must be saved beside it
/// under its own name.
pub fn export(source: &Source, options: &Options, mut progress: impl FnMut(f64)) -> Result<Vec<File>> {
    let (format, grid) = (options.format, source.puzzle.grid());
    options.check_for(grid, source.puzzle.collectibles().len() as u64)?;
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
        Format::Tiles => tiles::TileMap::new(&source.puzzle, options, false)?.csv(),
        Format::Stl => stl::solid(source, options),
        Format::Tiled => tiled::map(source, options)?.into_bytes(),
    };
    let mut files = vec![File { name: names::maze(source, options), media_type: format.media_type(), bytes }];
    if format == Format::Tiled {
        files.push(tiled::tileset(options)?);
    }
    progress(1.0);
    Ok(files)
}

/// The formats that the light npm module has, by a way that leads to none of the others.
#[cfg(feature = "lite")]
pub(crate) fn light(source: &Source, options: &Options) -> Result<String> {
    let grid = source.puzzle.grid();
    options.check_for(grid, source.puzzle.collectibles().len() as u64)?;
    match options.format {
        Format::Json if options.compat.is_none() => json::ours(source, options, &mut |_| ()),
        Format::Svg if options.view.is_none() && !options.outline => Ok(svg::finished(source, options)),
        _ => Err(Error::Setting("that is in mazewright/full, and not in mazewright/lite".into())),
    }
}

/// The centre lines of a maze's walls, each once.
#[cfg(feature = "lite")]
pub(crate) fn walls(puzzle: &crate::Puzzle) -> Vec<crate::Wall> {
    let (print, mut walls) = (Options::default().print_drawing(puzzle), Vec::new());
    puzzle.grid().cells().for_each(|cell| print.add_walls(cell, &mut walls));
    walls
}

fn not_square(what: &str) -> Error {
    Error::Setting(format!("{what} is for square grids only; this maze can be json, svg, png, pdf or gif"))
}

fn not_flat(what: &str, grid: &Grid) -> Error {
    let feature = grid.form().feature().unwrap_or_default();
    Error::Setting(format!(
        "{what} is a flat map, and cannot show {feature}; this maze can be json, svg, png, pdf or gif"
    ))
}

/// The grid's name in files.
fn grid_key(grid: &Grid) -> &'static str {
    grid.tiling().map_or("labyrinth", crate::Keyed::key)
}

/// The error for an encoder that fails. They all write to memory, so none is expected to.
fn unwritable(error: impl std::fmt::Display) -> Error {
    Error::Setting(format!("the file could not be written: {error}"))
}

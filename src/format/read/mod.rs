//! Reading mazes. The form is told from the content, and the work is linear in the size of the file.
//!
//! Each form's reader offers a reading or says why not. [`verify`] draws a reading again and compares it with the source,
//! and whatever it cannot find in the maze is an [`Assumption`] or a refusal. Two good readings are an error.

mod arrays;
mod decode;
mod emblem;
mod ends;
mod foreign_json;
mod image;
mod json;
mod likeness;
mod loaded;
mod mask;
mod mouse_binary;
mod options;
mod own_drawing;
mod scenarios;
mod steps;
mod text;
mod tiles;
mod verify;
mod word;

pub(crate) use decode::text;
pub use emblem::read_emblem;
pub use word::word_mask;

pub use loaded::{Assumption, Loaded, Topic, Tracing};
pub use mask::{is_crossed_out, read_mask, read_mask_at};
pub use options::{InputFormat, ReadOptions};
pub use scenarios::{Scenario, read_scenarios};

use std::fmt::Display;

use crate::lab::Sample;
use crate::recipe::FORMAT_VERSION;
use crate::text::{counted, grouped, printable, quoted};
use crate::{Error, MAX_CELLS, Result, Source};
use text::lines::{Frame, TextLines};

/// The largest file that is read: 512 MiB, which holds the text of the largest maze.
pub const MAX_FILE_BYTES: usize = 512 << 20;

/// The most lines in a file. More would take more memory to list than the file takes to hold.
pub(crate) const MAX_LINES: usize = 10_000_000;

/// Reads a maze: ours or py_maze's, in any format but GIF and Tiled; a picture in characters, or in a
/// PNG, a JPEG or a GIF; an array from a program; or a list of each cell's walls.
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
    let drawing = match options.format {
        None if own_drawing::recognises(bytes, options) => own_drawing::read,
        None if image::recognises(bytes, options) => image::read,
        Some(InputFormat::Picture) => image::read,
        _ => return check_size(read_data(bytes, options)?, options),
    };
    if options.nth != 1 {
        return Err(Error::Setting(
            "--nth: only the first maze of a picture or a drawing can be read".into(),
        ));
    }
    drawing(bytes, options)
}

/// Reads anything but a picture of pixels or a drawing of ours.
fn read_data(bytes: &[u8], options: &ReadOptions) -> Result<Loaded> {
    let may_be = |format| options.format.is_none_or(|named| named == format);
    if options.nth == 0 {
        return Err(Error::Setting("--nth counts from 1".into()));
    } else if let Some(reading) =
        mouse_binary::offer(bytes, options.limit).filter(|_| may_be(InputFormat::Micromouse))
    {
        return reading?.load(options)?.one_of(1, options.nth);
    }
    let text = decode::text(bytes)?;
    if may_be(InputFormat::Json) {
        if let Some(loaded) = json::offer_a_list(&text, options) {
            return loaded;
        } else if json::recognises(&text, options)
            || options.format.is_some() && !text.trim_start().starts_with('[')
        {
            return json::read(&text, options);
        }
    }
    let mut file = TextLines::new(&text, options.nth)?;
    // A seed that has lost letters to another encoding would name another maze.
    file.seed.take_if(|seed| {
        seed.as_str().contains(char::REPLACEMENT_CHARACTER) && str::from_utf8(bytes).is_err()
    });
    let format =
        options.format.map(|named| if named == InputFormat::Json { InputFormat::Array } else { named });
    let reading = text::read(&file, &ReadOptions { format, ..options.clone() })?;
    let mazes = file.mazes.max(reading.mazes);
    let loaded = reading.load(options)?;
    let loaded = if file.frame == Frame::Save { loaded.stated() } else { loaded };
    loaded.with_record(file.recipe, file.seed).with_what_text_lacks().one_of(mazes, options.nth)
}

/// Refuses a maze that is not of the size that was named.
fn check_size(loaded: Loaded, options: &ReadOptions) -> Result<Loaded> {
    let (width, height) = (loaded.source.puzzle.grid().width(), loaded.source.puzzle.grid().height());
    match options.cells.filter(|&named| named != (width, height)) {
        Some((x, y)) => {
            Err(unreadable(format!("this maze is {width} × {height}, and cannot be read as --cells {x}x{y}")))
        }
        None => Ok(loaded),
    }
}

fn no_such_maze(mazes: usize, nth: u32) -> Error {
    Error::Setting(format!("--nth {nth} is past the end: the file holds {}", counted(mazes as u64, "maze")))
}

/// Measures every maze of a file of JSON documents, or the one that [`read`] finds in any other file.
pub fn read_sample(bytes: &[u8], options: &ReadOptions) -> Result<Sample> {
    check_length(bytes)?;
    let mut sample: Option<Sample> = None;
    let mut add = |source: Source| match &mut sample {
        Some(sample) => sample.add(&source),
        None => Sample::new(&source).map(|first| sample = Some(first)),
    };
    match decode::text(bytes) {
        Ok(text) if json::recognises(&text, options) => json::read_each(&text, options, &mut add)?,
        _ => add(read(bytes, options)?.source)?,
    }
    sample.ok_or_else(|| unreadable("the file has no maze in it"))
}

/// Whether at least some lines of a file are documents of ours.
pub fn has_lines_of_mazes(bytes: &[u8], least: usize) -> bool {
    let count = |text: &str| text.lines().filter(|line| line.contains("\"mazewright\"")).take(least).count();
    check_length(bytes).is_ok() && decode::text(bytes).is_ok_and(|text| count(&text) == least)
}

/// For a file that was refused: whether it may be meant as a shape, and whether it looks like a maze.
pub fn other_uses(bytes: &[u8]) -> (bool, bool) {
    match image::kind(bytes) {
        _ if own_drawing::recognises(bytes, &ReadOptions::default()) => (false, true),
        Some(_) => image::other_uses(bytes),
        None => (true, false),
    }
}

fn check_length(bytes: &[u8]) -> Result<()> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(Error::TooLarge(format!(
            "the file is larger than the limit of {} MiB",
            MAX_FILE_BYTES >> 20
        )));
    }
    Ok(())
}

/// Refuses a version of a program's files other than the one that is known.
fn check_version(program: &str, version: &str) -> Result<()> {
    let known = if program == "py_maze" { 1 } else { FORMAT_VERSION };
    match version.trim().parse::<u64>() {
        Ok(version) if (1..=known.into()).contains(&version) => Ok(()),
        Ok(version @ 1..) => Err(Error::NewerVersion(format!(
            "this file is version {version}, from a later {program}; this Mazewright reads up to version {known}, so update it"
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
        return Err(Error::TooLarge(format!(
            "a picture of {width} × {height} is more than the limit of {limit} cells"
        )));
    }
    Ok(())
}

fn unreadable(cause: impl Display) -> Error {
    Error::Unreadable(cause.to_string())
}

/// The error for a file whose own settings were refused. One that is only too large stays so.
fn blame_the_file(error: Error) -> Error {
    if let Error::Setting(cause) = error { Error::Unreadable(cause) } else { error }
}

fn on_line(number: usize, cause: impl Display) -> Error {
    unreadable(format_args!("line {number}: {cause}"))
}

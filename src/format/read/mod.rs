//! Reading mazes. The form is told from the content, and the work is linear in the size of the file.
//!
//! A form is one file, with `recognises` and `read`, and one row in a table here. Every picture, in
//! characters or pixels, first becomes [`tiles::Tiles`], and those become a maze.

mod arrays;
mod cell_walls;
mod decode;
mod ends;
mod image;
mod json;
mod likeness;
mod loaded;
mod mask;
mod mouse_binary;
mod options;
mod own_drawing;
mod steps;
mod text;
mod tiles;

use arrays::{listing, matrix};
pub use loaded::{Assumption, Loaded, Topic, Tracing};
pub use mask::{is_crossed_out, read_mask, read_mask_at};
pub use options::{InputFormat, ReadOptions};
use text::{blocks, hex_digits, letters, mouse_numbers, moving_ai, posts, pyamaze, underscores};

use std::fmt::Display;

use crate::lab::Sample;
use crate::recipe::FORMAT_VERSION;
use crate::text::{grouped, printable, quoted};
use crate::{Error, MAX_CELLS, Result, Source};
use text::lines::TextLines;

/// The largest file that is read: 512 MiB, which holds the text of the largest maze.
pub const MAX_FILE_BYTES: usize = 512 << 20;

/// The most lines in a file. More would take more memory to list than the file takes to hold.
pub(crate) const MAX_LINES: usize = 10_000_000;

/// Whether some input is of a form, and how to read it if it is.
type Reader<Input> = (fn(&Input, &ReadOptions) -> bool, fn(&Input, &ReadOptions) -> Result<Loaded>);

fn read_as<Input: ?Sized>(
    readers: &[Reader<Input>],
    input: &Input,
    options: &ReadOptions,
) -> Option<Result<Loaded>> {
    readers.iter().find(|reader| reader.0(input, options)).map(|reader| reader.1(input, options))
}

const BINARY_READERS: &[Reader<[u8]>] = &[
    (own_drawing::recognises, own_drawing::read),
    (image::recognises, image::read),
    (mouse_binary::recognises, mouse_binary::read),
];

fn read_lines(file: &TextLines, options: &ReadOptions) -> Result<Loaded> {
    let readers: &[Reader<TextLines>] = &[
        (moving_ai::recognises, moving_ai::read),
        (pyamaze::recognises, pyamaze::read),
        (matrix::recognises, matrix::read),
        (listing::recognises, listing::read),
        (mouse_numbers::recognises, mouse_numbers::read),
        (hex_digits::recognises, hex_digits::read),
        (underscores::recognises, underscores::read),
        (posts::recognises, posts::read),
    ];
    // Anything else is taken for blocks, whose reader says what is wrong with it.
    read_as(readers, file, options).unwrap_or_else(|| blocks::read(file, options))
}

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
    if options.format == Some(InputFormat::Picture) {
        return image::read(bytes, options);
    }
    if let Some(loaded) = read_as(BINARY_READERS, bytes, options) {
        return loaded;
    }
    let text = decode::text(bytes)?;
    if let Some(loaded) = read_as(&[(json::recognises, json::read)], &*text, options) {
        return loaded;
    }
    json::refuse_a_bare_list(&text)?;
    let mut file = TextLines::new(&text)?;
    // A seed that has lost letters to another encoding would name another maze.
    file.seed.take_if(|seed| {
        seed.as_str().contains(char::REPLACEMENT_CHARACTER) && str::from_utf8(bytes).is_err()
    });
    Ok(read_lines(&file, options)?
        .with_record(file.recipe, file.seed)
        .with_its_quest()
        .first_of_several(file.several))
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

/// Whether a text holds a title, notes or code beside its picture, which a save over it would lose.
pub fn has_remarks(bytes: &[u8]) -> bool {
    let options = ReadOptions::default();
    let is_picture =
        |text: &_| !own_drawing::recognises(bytes, &options) && !json::recognises(text, &options);
    let has_words = |file: TextLines| file.lines.iter().any(|line| letters::is_prose(&line.text));
    decode::text(bytes).is_ok_and(|text| {
        is_picture(&text)
            && (text.contains(['"', '`']) && !text.contains("# py_maze save")
                || TextLines::new(&text).is_ok_and(has_words))
    })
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

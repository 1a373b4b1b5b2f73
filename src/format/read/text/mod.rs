//! Mazes drawn or listed in plain text. Each form offers a verified reading or says why not, and one of those wins.

mod alphabet;
mod arrows;
mod blocks;
pub(crate) mod fields;
mod hex_digits;
pub(crate) mod letters;
pub(crate) mod lines;
pub(crate) mod mouse_numbers;
mod moving_ai;
pub(crate) mod posts;
mod pyamaze;
pub(crate) mod rows;
mod underscores;

use super::verify::Reading;
use super::{InputFormat, ReadOptions, arrays, unreadable};
use crate::text::Keyed;
use crate::{Error, Result};
use lines::{Frame, Line, TextLines};

/// A form, whether some lines show a sign of it, and its reader.
type Form = (InputFormat, fn(&[Line]) -> bool, fn(&[Line], &ReadOptions) -> Result<Reading>);

const FORMS: [Form; 6] = [
    (InputFormat::MovingAi, moving_ai::recognises, moving_ai::read),
    (InputFormat::Pyamaze, pyamaze::recognises, pyamaze::read),
    (InputFormat::Micromouse, mouse_numbers::recognises, mouse_numbers::read),
    (InputFormat::HexDigits, hex_digits::recognises, hex_digits::read),
    (InputFormat::Underscores, underscores::recognises, underscores::read),
    (InputFormat::Posts, posts::recognises, posts::read),
];

/// The one reading of a text. Nearly anything can be taken for blocks, so those are tried only if no other form shows.
pub(crate) fn read(file: &TextLines, options: &ReadOptions) -> Result<Reading> {
    let may_guess = file.frame != Frame::Save && options.wall_char.is_none();
    let is_tried = |(format, recognises, _): &&Form| match options.format {
        Some(named) => named == *format,
        None => may_guess && recognises(&file.lines),
    };
    let mut offers: Vec<_> =
        FORMS.iter().filter(is_tried).map(|form| (form.0, nth(form, file, options))).collect();
    if options.format.is_none_or(|named| named == InputFormat::Array) {
        let after_headers =
            offers.iter().filter(|it| matches!(it.0, InputFormat::MovingAi | InputFormat::Pyamaze));
        let place = after_headers.count();
        offers.splice(place..place, arrays::offer(file, options).map(|offer| (InputFormat::Array, offer)));
    }
    let mut readings = offers.iter().filter_map(|(format, offer)| Some((format, offer.as_ref().ok()?)));
    if let Some((format, one)) = readings.next()
        && let Some((other_format, other)) = readings.find(|other| other.1.tiles != one.tiles)
    {
        let [one, other] = [(format, one), (other_format, other)]
            .map(|(format, reading)| format!("as {} (--input-format {})", reading.form, format.key()));
        return Err(Error::Ambiguous(format!("this can be read {one} or {other}")));
    }
    // The reading if there is one, or else the first refusal.
    match offers.into_iter().min_by_key(|offer| offer.1.is_err()) {
        Some((_, offer)) => offer,
        None if options.format == Some(InputFormat::Array) => {
            Err(unreadable("no array of three or more rows was found"))
        }
        None => Ok(blocks::read(file, options)?.passing_over(file.all())),
    }
}

/// Reads one maze after another to count them, and returns the one that is wanted, or else the last.
fn nth((_, recognises, read): &Form, file: &TextLines, options: &ReadOptions) -> Result<Reading> {
    let after = |reading: &Reading| reading.lines.last().map_or(&[][..], |last| &file.lines[last + 1..]);
    let mut wanted = read(&file.lines, options)?;
    let (mut rest, mut mazes) = (after(&wanted), 1);
    while recognises(rest) {
        let is_wanted = mazes < options.nth as usize;
        let next = match read(rest, options) {
            Err(_) if !is_wanted => break,
            next => next?,
        };
        (rest, mazes) = (after(&next), mazes + 1);
        wanted = if is_wanted { next } else { wanted };
    }
    Ok(if mazes > 1 { Reading { mazes, ..wanted } } else { wanted.passing_over(file.all()) })
}

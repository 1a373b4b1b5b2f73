//! Text: the save that py_maze opens too, and the form that a terminal shows.

use std::io::{self, Write};

use crate::format::{Options, Picture, Style, unwritable};
use crate::recipe::Mode;
use crate::{Result, Source};

/// Writes a square maze as text, a row at a time.
///
/// By default that is a save: py_maze's header, the record in comments, and the rows in `*`, space and
/// `$`. With [`Options::printed`] it is `start`, the rows in the chosen style with any route, and `end`.
/// Any other grid is refused, as [`io::ErrorKind::InvalidInput`], before anything is written.
pub fn write_text(source: &Source, options: &Options, mut out: impl Write) -> io::Result<()> {
    let puzzle = &source.puzzle;
    let picture = Picture::new(puzzle).map_err(|error| io::Error::new(io::ErrorKind::InvalidInput, error))?;
    if options.printed {
        writeln!(out, "start")?;
        picture.with_route(&options.route(puzzle)).write(options.style, &mut out)?;
        return writeln!(out, "end");
    }

    writeln!(out, "# py_maze save 1")?;
    if let Some(seed) = &source.seed {
        writeln!(out, "# seed: {seed}")?;
        if seed.to_string() != seed.as_str() {
            let encoded: String = form_urlencoded::byte_serialize(seed.as_str().as_bytes()).collect();
            writeln!(out, "# encoded seed: {encoded}")?;
        }
    }
    // The recipe is all that records a quest, a chase or terrain.
    let has_rules = source
        .recipe
        .as_ref()
        .is_some_and(|recipe| recipe.rules.mode != Mode::Plain || !recipe.terrain.is_none());
    if options.compat.is_none() || has_rules {
        writeln!(out, "# mazewright: {}", source.version())?;
        source.recipe.iter().try_for_each(|recipe| writeln!(out, "# recipe: {recipe}"))?;
    }
    let [start, goal] = puzzle.ends().map(|end| picture.end_position(end));
    if [start, goal] != [(1, 0), (picture.width() - 2, picture.height() - 1)] {
        writeln!(out, "# start: {},{}\n# goal: {},{}", start.0, start.1, goal.0, goal.1)?;
    }
    picture.without_letters().write(Style::Ascii, out)
}

pub(crate) fn file(source: &Source, options: &Options) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    write_text(source, options, &mut bytes).map_err(unwritable)?;
    if let Some(seed) = source.seed.as_ref().filter(|_| options.printed) {
        bytes.extend(format!("seed: {seed}\n").bytes());
    }
    Ok(bytes)
}

/// Rows of 1 for wall and 0 for floor.
pub(crate) fn csv(map: &crate::tiles::TileMap) -> Vec<u8> {
    let mut text = Vec::new();
    for y in 0..map.height() {
        text.extend(map.bits(y).flat_map(|bit| [b'0' + bit, b',']));
        text.pop();
        text.push(b'\n');
    }
    text
}

//! A book of the user's own mazes, from a list of links and files.

use super::book_mazes::{BookMaze, MAX_BOOK_CELLS};
use crate::format::options::limits::MOST_MAZES;
use crate::format::{Format, Options, read};
use crate::link::Link;
use crate::link::address::{check_keys, has_seed};
use crate::text::{grouped, quoted};
use crate::{Error, Result, Seed, Source};

/// Reads a list of mazes for [`book_of`](crate::format::book_of). `open` is given each name that is not a link.
///
/// A line is a link or a file's name, and then ` | ` and a title if it has one. A line that starts with `#` begins a chapter.
///
/// ```
/// use mazewright::format::{self, Options};
///
/// let list = "# Warming up\n?w=6&h=6&seed=1 | The burrow\n?w=9&h=9&seed=2";
/// let mazes = format::book_list(list.as_bytes(), |name| Err(mazewright::Error::Unreadable(name.into())))?;
/// assert_eq!(format::book_of(mazes, &Options::default(), |_| ())?.len(), 1);
/// # Ok::<(), mazewright::Error>(())
/// ```
pub fn book_list(list: &[u8], mut open: impl FnMut(&str) -> Result<Source>) -> Result<Vec<BookMaze>> {
    let (mut mazes, mut chapter, mut cells) = (Vec::new(), String::new(), 0);
    for (number, line) in
        (1..).zip(read::text(list)?.lines().map(str::trim)).filter(|line| !line.1.is_empty())
    {
        let on_line = |error: Error| error.reworded(|cause| format!("line {number} of the list: {cause}"));
        if let Some(name) = line.strip_prefix('#') {
            chapter = Options::checked_title(name.trim_start_matches('#')).map_err(on_line)?;
            continue;
        }
        let (place, title) = line.split_once('|').unwrap_or((line, ""));
        let (place, title) = (place.trim(), Options::checked_title(title).map_err(on_line)?);
        let source = if place.contains('?') { linked(place) } else { open(place) }.map_err(on_line)?;
        cells += u64::from(source.puzzle.grid().len());
        if cells > MAX_BOOK_CELLS || mazes.len() == MOST_MAZES as usize {
            let [mazes, cells] = [MOST_MAZES.into(), MAX_BOOK_CELLS].map(grouped);
            return Err(on_line(Error::TooLarge(format!(
                "a book has at most {mazes} mazes, and {cells} cells in all"
            ))));
        }
        mazes.push(BookMaze { source, title, chapter: chapter.clone(), grade: None });
    }
    Ok(mazes)
}

fn linked(address: &str) -> Result<Source> {
    check_keys(address)?;
    let limit = Format::Pdf.max_cells();
    let link = Link::parse(address, Seed::from(0), limit)?;
    match &link.maze {
        Some(packed) => Source::unpack(packed, limit),
        None if has_seed(address) => Source::build(&link.recipe),
        None => Err(Error::Setting(format!("{} has no seed, so it names no maze", quoted(address)))),
    }
}

//! A text file as lines, less its blank lines, its code fences and what it says about the maze.

use std::borrow::Cow;

use super::letters::is_prose;
use crate::format::read::{MAX_LINES, ReadOptions, blame_the_file, check_version, unreadable};
use crate::text::{grouped, quoted};
use crate::tiles::Position;
use crate::{Result, Seed};

/// A line that is not blank, without its trailing spaces.
#[derive(Clone)]
pub(crate) struct Line<'a> {
    /// From 1, as an editor counts.
    pub number: usize,
    pub text: Cow<'a, str>,
    /// How many blank lines come just before it.
    pub blanks: u32,
    /// How many spaces were trimmed from its end.
    pub trimmed: u32,
    /// How many spaces are in the blank line just before it, and in the one just after.
    pub padding: [u32; 2],
}

impl Line<'_> {
    pub(crate) fn is_after_blank(&self) -> bool {
        self.blanks > 0
    }
}

/// What surrounds the picture.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Frame {
    #[default]
    None,
    /// py_maze's header.
    Save,
    /// `start` and `end`, as a terminal shows them.
    Printed,
}

#[derive(Default)]
pub(crate) struct TextLines<'a> {
    pub lines: Vec<Line<'a>>,
    pub frame: Frame,
    /// Whether the save is one of ours.
    pub ours: bool,
    /// Whether another maze follows this one.
    pub several: bool,
    /// Whether the lines have been taken out of a program's brackets and quotes.
    pub is_unwrapped: bool,
    pub seed: Option<Seed>,
    pub recipe: Option<&'a str>,
    /// Where a save's comments put the start and the goal.
    pub ends: [Option<Position>; 2],
}

impl<'a> TextLines<'a> {
    pub(crate) fn new(text: &'a str) -> Result<Self> {
        let (mut file, mut blanks, mut ended) = (Self::default(), 0, false);
        let (quoted, mut spaces, mut in_string) = (is_quoted(text), 0, false);
        for (number, line) in (1..).zip(text.lines()) {
            let line = line.strip_prefix('>').filter(|_| quoted).unwrap_or(line);
            let line = match ["\"\"\"", "'''", "`"].iter().find_map(|quote| line.split_once(quote)) {
                // A program's long string begins and ends on the lines of its first and last rows.
                Some((before, after)) if !line.contains("``") && !after.contains(['"', '\'', '`']) => {
                    in_string = !in_string;
                    if in_string { after.trim_start_matches('\\') } else { before }
                }
                _ => line,
            };
            let (trimmed, line, words) =
                ((line.len() - line.trim_end().len()) as u32, line.trim_end(), line.trim());
            let comment = words.strip_prefix('#').map(str::trim_start);
            let header = comment.and_then(|comment| comment.strip_prefix("py_maze save"));
            if header.is_some() || (words == "start" && file.frame != Frame::Save) {
                file.several = file.frame != Frame::None && !file.lines.is_empty();
                if file.several {
                    break;
                }
                header.map(|version| check_version("py_maze", version)).transpose()?;
                file.frame = if header.is_some() { Frame::Save } else { Frame::Printed };
                file.lines.clear();
            } else if words == "end" && file.frame == Frame::Printed {
                ended = true;
            } else if file
                .note(comment.unwrap_or(words), comment.is_some())
                .map_err(|error| blame_the_file(error).reworded(|cause| format!("line {number}: {cause}")))?
            {
                // `note` has already recorded this line.
            } else if words.is_empty() {
                if let Some(above) = file.lines.last_mut().filter(|_| blanks == 0) {
                    above.padding[1] = trimmed;
                }
                (blanks, spaces) = (blanks + 1, trimmed);
            } else if !(ended || is_fence(words) || (comment.is_some() && file.frame == Frame::Save)) {
                if file.lines.len() == MAX_LINES {
                    return Err(crate::Error::TooLarge(format!(
                        "the file has more than the limit of {} lines",
                        grouped(MAX_LINES as u64)
                    )));
                }
                // Web pages and word processors turn runs of spaces into no-break ones.
                let text =
                    if line.contains('\u{a0}') { line.replace('\u{a0}', " ").into() } else { line.into() };
                let padding = [std::mem::take(&mut spaces), 0];
                file.lines.push(Line { number, text, blanks: std::mem::take(&mut blanks), trimmed, padding });
            }
        }
        if file.lines.is_empty() {
            return Err(unreadable(if text.trim().is_empty() {
                "the file is empty"
            } else {
                "the file has no maze in it"
            }));
        }
        Ok(file)
    }

    /// Whether nothing says how the maze is drawn: no header, and no character that was named.
    pub(crate) fn is_to_be_guessed(&self, options: &ReadOptions) -> bool {
        self.frame != Frame::Save && options.wall_char.is_none()
    }

    /// Takes in a line such as `seed: 2024`, and says whether it was one.
    fn note(&mut self, line: &'a str, in_comment: bool) -> Result<bool> {
        let Some((key, value)) = line.split_once(':') else { return Ok(false) };
        let position = |value: &str| {
            let (x, y) = value.split_once(',')?;
            x.trim().parse().ok().zip(y.trim().parse().ok())
        };
        match (key, in_comment) {
            // With its control characters spelt out a seed can be too long, but then it is also encoded.
            ("seed", _) if value.contains("\\u{") => self.seed = value.parse().ok(),
            ("seed", _) => self.seed = Some(value.parse()?),
            ("encoded seed", true) => {
                let decoded = form_urlencoded::parse(value.trim().as_bytes()).next().unwrap_or_default().0;
                self.seed = Some(decoded.parse()?);
            }
            ("mazewright", true) => self.ours = check_version("Mazewright", value).map(|()| true)?,
            ("recipe", true) => self.recipe = Some(value.trim()),
            // In anyone else's file these may be remarks.
            ("start" | "goal", true)
                if self.ours || position(value).is_some() && self.frame == Frame::Save =>
            {
                let refuse =
                    || unreadable(format!("{} is not a column and a row, such as 1,0", quoted(value.trim())));
                self.ends[usize::from(key == "goal")] = Some(position(value).ok_or_else(refuse)?);
            }
            _ => return Ok(false),
        }
        Ok(true)
    }
}

/// Enough of the first lines that are not prose to tell how the picture is drawn.
pub(crate) fn sample<'a>(lines: &'a [Line]) -> impl Iterator<Item = &'a str> {
    lines.iter().take(1000).map(|line| &*line.text).filter(|text| !is_prose(text)).take(64)
}

/// Whether most lines begin with `>`, as in a reply. In one or two it may be an arrow at a door.
fn is_quoted(text: &str) -> bool {
    let lines = || text.lines().filter(|line| !line.trim().is_empty()).take(64);
    let marked = lines().filter(|line| line.starts_with('>')).count();
    marked > 2 && 2 * marked > lines().count()
}

pub(crate) fn is_fence(line: &str) -> bool {
    line.starts_with("```") || line == "~~~"
}

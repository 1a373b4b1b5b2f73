//! A text file as lines, less its blank lines, its code fences and what it says about the maze.

use std::borrow::Cow;
use std::mem::take;

use super::letters::is_prose;
use crate::format::read::{MAX_LINES, blame_the_file, check_version, no_such_maze, unreadable};
use crate::text::{grouped, quoted};
use crate::tiles::Position;
use crate::{Error, Result, Seed};

/// A line that is not blank, without its trailing spaces.
#[derive(Clone)]
pub(crate) struct Line<'a> {
    /// From 1, as an editor counts.
    pub number: usize,
    /// Its place among the lines that may be rows, from 0.
    pub index: usize,
    pub text: Cow<'a, str>,
    /// How many blank lines come just before it.
    pub blanks: u32,
    /// How many spaces were trimmed from its end.
    pub trimmed: u32,
    /// How many spaces are in the blank line just before it, and in the one just after.
    pub padding: [u32; 2],
}

impl<'a> Line<'a> {
    /// A line with one character for each symbol that is seen.
    pub(crate) fn new(number: usize, index: usize, whole: &'a str) -> Self {
        let line = whole.trim_end();
        // Web pages and word processors turn runs of spaces into no-break ones.
        let is_a_space = |c: char| matches!(c, '\u{a0}' | '\u{3000}');
        // An emoji may be followed by a variation selector, a keycap, a skin tone, or a joiner and another emoji.
        let is_attached =
            |c: char| matches!(c, '\u{fe0e}' | '\u{fe0f}' | '\u{20e3}' | '\u{1f3fb}'..='\u{1f3ff}');
        let text = if !line.is_ascii()
            && line.contains(|c| is_a_space(c) || is_attached(c) || c == '\u{200d}')
        {
            let parts = (0..).zip(line.split('\u{200d}')).flat_map(|(at, part)| part.chars().skip(at.min(1)));
            parts.filter(|&c| !is_attached(c)).map(|c| if is_a_space(c) { ' ' } else { c }).collect()
        } else {
            line.into()
        };
        let trimmed = whole[line.len()..].chars().count() as u32;
        Self { number, index, text, blanks: 0, trimmed, padding: [0; 2] }
    }

    pub(crate) fn width(&self) -> usize {
        self.text.chars().count()
    }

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
    /// How many saves or printed mazes the file holds, or 1.
    pub mazes: usize,
    /// The lines that are outside the frame, or outside a program's long string.
    pub outside: Vec<Line<'a>>,
    /// Whether the lines have been taken out of a program's brackets and quotes.
    pub is_unwrapped: bool,
    pub seed: Option<Seed>,
    pub recipe: Option<&'a str>,
    /// Where a save's comments put the start and the goal.
    pub ends: [Option<Position>; 2],
}

impl<'a> TextLines<'a> {
    /// The lines of the `nth` save or printed maze, or of the whole text if it has no such frame.
    pub(crate) fn new(text: &'a str, nth: u32) -> Result<Self> {
        let (mut file, mut blanks, mut ended) = (Self { mazes: 1, ..Self::default() }, 0, false);
        let (quoted, mut spaces, mut in_string, mut has_rows) = (is_quoted(text), 0, false, false);
        let (mut frame, outside) = (Frame::None, |number, text| Line::new(number, usize::MAX, text));
        for (number, line) in (1..).zip(text.lines()) {
            let mut line = line.strip_prefix('>').filter(|_| quoted).unwrap_or(line);
            // A program's long string begins and ends on the lines of its first and last rows.
            if let Some((before, after)) =
                ["\"\"\"", "'''", "`"].iter().find_map(|quote| line.split_once(quote))
                && !line.contains("``")
                && !after.contains(['"', '\'', '`'])
            {
                in_string = !in_string;
                let (inside, code) =
                    if in_string { (after.trim_start_matches('\\'), before) } else { (before, after) };
                file.outside.extend(Some(outside(number, code)).filter(|code| !code.text.is_empty()));
                line = inside;
            }
            let words = line.trim();
            let comment = words.strip_prefix('#').map(str::trim_start);
            let header = comment.and_then(|comment| comment.strip_prefix("py_maze save"));
            let begins = header.is_some() || (words == "start" && frame != Frame::Save);
            if begins {
                file.mazes += usize::from(frame != Frame::None && has_rows);
                frame = if header.is_some() { Frame::Save } else { Frame::Printed };
            }
            has_rows =
                !begins && (has_rows || !words.is_empty() && (comment.is_none() || frame != Frame::Save));
            if frame != Frame::None && file.mazes != nth as usize {
                // This line belongs to another maze.
            } else if begins {
                header.map(|version| check_version("py_maze", version)).transpose()?;
                file.outside.extend(file.lines.drain(..).map(|line| Line { index: usize::MAX, ..line }));
                file.frame = frame;
            } else if words == "end" && frame == Frame::Printed {
                ended = true;
            } else if file
                .note(comment.unwrap_or(words), comment.is_some())
                .map_err(|error| blame_the_file(error).reworded(|cause| format!("line {number}: {cause}")))?
            {
                // `note` has already recorded this line.
            } else if words.is_empty() {
                spaces = line.chars().count() as u32;
                file.lines
                    .last_mut()
                    .filter(|_| blanks == 0)
                    .into_iter()
                    .for_each(|above| above.padding[1] = spaces);
                blanks += 1;
            } else if ended && !is_fence(words) {
                file.outside.push(outside(number, line));
            } else if !(is_fence(words) || (comment.is_some() && frame == Frame::Save)) {
                let (blanks, padding) = (take(&mut blanks), [take(&mut spaces), 0]);
                file.lines.push(Line { blanks, padding, ..Line::new(number, file.lines.len(), line) });
            }
            if file.lines.len() + file.outside.len() > MAX_LINES {
                let limit = grouped(MAX_LINES as u64);
                return Err(Error::TooLarge(format!("the file has more than the limit of {limit} lines")));
            }
        }
        if frame != file.frame && file.frame == Frame::None {
            return Err(no_such_maze(file.mazes, nth));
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

    pub(crate) fn all(&self) -> impl Iterator<Item = &Line<'a>> {
        self.outside.iter().chain(&self.lines)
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

//! Finding a picture's rows among titles and remarks.

use super::letters::{is_letter, is_prose};
use super::lines::Line;
use crate::format::read::{on_line, unreadable};
use crate::text::quoted;
use crate::{Error, Result};

/// A line of a picture, without its indentation.
pub(crate) struct Row<'a> {
    pub line: &'a Line<'a>,
    pub text: &'a str,
    pub margin: usize,
    pub width: usize,
    /// How many spaces were trimmed from its end.
    pub trimmed: usize,
    /// How many lines of the picture are above it.
    pub depth: usize,
    /// 2 if every other character only spreads the picture out, and otherwise 1.
    pub step: usize,
}

impl<'a> Row<'a> {
    /// The line without up to `margin` characters of white space.
    pub(crate) fn new(line: &'a Line, margin: usize, depth: usize) -> Self {
        let margin = margin.min(indent(line));
        let text = &line.text[line.text.chars().take(margin).map(char::len_utf8).sum()..];
        Self {
            line,
            text,
            margin,
            width: text.chars().count(),
            trimmed: line.trimmed as usize,
            depth,
            step: 1,
        }
    }

    /// A row of spaces, for a blank line next to `line`.
    pub(crate) fn blank(line: &'a Line, width: usize, depth: usize) -> Self {
        Self { line, text: "", margin: 0, width, trimmed: 0, depth, step: 1 }
    }

    pub(crate) fn narrow(&mut self) {
        (self.step, self.trimmed, self.width) = (2, self.trimmed / 2, self.width.div_ceil(2));
    }

    /// Each column and its character, with spaces to make up a width.
    pub(crate) fn chars(&self, width: usize) -> impl Iterator<Item = (usize, char)> + use<'a> {
        let (mut chars, is_spread) = (self.text.chars(), self.step == 2);
        (0..width).map(move |column| {
            (column, if is_spread && column > 0 { chars.nth(1) } else { chars.next() }.unwrap_or(' '))
        })
    }

    /// A column of the picture, as an editor counts it.
    pub(crate) fn column(&self, column: usize) -> usize {
        self.margin + column * self.step + 1
    }
}

/// Whether a line is a Markdown heading such as `## A`, rather than a top wall with a mark in its gap.
fn is_heading(line: &Line, next: &Line) -> bool {
    let Some((hashes, words)) = line.text.trim_start().split_once(' ') else { return false };
    let letters = words.chars().filter(|c| c.is_alphanumeric()).count();
    let apart = next.is_after_blank() || line.width() != next.width();
    hashes.len() <= 6
        && hashes.chars().all(|c| c == '#')
        && !words.contains('#')
        && letters > usize::from(!apart)
}

/// The lines from the first row of a picture to its last. A row has a wall in it and only characters
/// that `fit`; a line that is mostly wall counts too, so that a damaged row is not passed over as a title.
pub(crate) fn picture<'s, 'a>(
    lines: &'s [Line<'a>],
    is_wall: impl Fn(char) -> bool,
    fits: impl Fn(char) -> bool,
) -> Result<Vec<&'s Line<'a>>> {
    let is_row = |line: &Line| {
        let walls = line.text.chars().filter(|&c| is_wall(c)).count();
        let damaged = || 2 * walls > line.text.chars().filter(|&c| c != ' ').count() && !is_prose(&line.text);
        walls > 0 && (line.text.trim_start().chars().all(&fits) || damaged())
    };
    let (Some(mut first), Some(mut last)) = (lines.iter().position(is_row), lines.iter().rposition(is_row))
    else {
        return Err(no_maze(lines));
    };
    while first < last && is_heading(&lines[first], &lines[first + 1]) {
        first += 1 + lines[first + 1..].iter().position(is_row).unwrap_or(0);
    }
    // A map with no outer wall may begin or end with rows of bare floor.
    let widths = |line: &Line| [line.width(), line.width() + line.trimmed as usize];
    let [width, full] = widths(&lines[first]);
    let is_floor = |line: &Line| {
        (widths(line)[0] == width || widths(line)[1] == full) && line.text.trim_start().chars().all(&fits)
    };
    // A rule under a title is not one, and neither is anything beyond a blank line.
    let is_rule = |at: usize| {
        at > 0 && lines[at].text.trim().chars().all(|c| "-_".contains(c)) && !is_floor(&lines[at - 1])
    };
    let spaced = lines[first..=last].get(1).is_some_and(Line::is_after_blank);
    let joins = |at: usize| spaced || !lines[at].is_after_blank();
    first -= (0..first).rev().take_while(|&at| is_floor(&lines[at]) && joins(at + 1) && !is_rule(at)).count();
    last += (last + 1..lines.len()).take_while(|&at| is_floor(&lines[at]) && joins(at)).count();
    // Without an outer wall, a row may have a mark and nothing else, and so be short.
    let has_gaps =
        |at: usize| lines[at].text.trim_start().split(&is_wall).filter(|gap| !gap.is_empty()).count() > 1;
    let is_mark = |at: usize| {
        let mark = lines[at].text.trim();
        mark.len() == 1
            && mark.chars().all(is_letter)
            && !lines[first..=last].iter().any(|line| line.text.contains(mark))
    };
    let above = first > 0 && has_gaps(first) && joins(first) && is_mark(first - 1);
    let below = last + 1 < lines.len() && has_gaps(last) && joins(last + 1) && is_mark(last + 1);
    let (first, last) = (first - usize::from(above), last + usize::from(below));
    let is_comment =
        |line: &Line| !is_wall('#') && line.text.trim_start().starts_with("# ") && is_prose(&line.text);
    Ok(lines[first..=last].iter().filter(|line| !is_comment(line)).collect())
}

/// The error for the first row whose width is not the usual one, if there is such a row.
pub(crate) fn ragged(rows: &[Row]) -> Option<Error> {
    let mut widths: Vec<usize> = rows.iter().map(|row| row.width).collect();
    let usual = *widths.select_nth_unstable(rows.len() / 2).1;
    let Row { line, width, .. } = rows.iter().find(|row| row.width != usual)?;
    Some(on_line(line.number, format!("this row is {width} characters wide, and most are {usual}")))
}

pub(crate) fn no_maze(lines: &[Line]) -> Error {
    let first = lines
        .first()
        .map_or(String::new(), |line| format!("; line {} is {}", line.number, quoted(line.text.trim())));
    unreadable(format!("no maze was found: no line is drawn with walls such as #, *, +--+, 1 or 0{first}"))
}

/// How many characters of white space a line begins with.
pub(crate) fn indent(line: &Line) -> usize {
    line.text.chars().take_while(|c| c.is_whitespace()).count()
}

//! Finding a picture's rows among titles and remarks, and the ends that are marked on them.

use super::letters::{GOALS, STARTS, is_letter, is_prose};
use super::lines::Line;
use crate::format::read::tiles::Tiles;
use crate::format::read::{on_line, unreadable};
use crate::text::quoted;
use crate::tiles::Position;
use crate::{Error, Result};

/// Whether a line is a Markdown heading such as `## A`, rather than a top wall with a mark in its gap.
fn is_heading(line: &Line, next: &Line) -> bool {
    let Some((hashes, words)) = line.text.trim_start().split_once(' ') else { return false };
    let letters = words.chars().filter(|c| c.is_alphanumeric()).count();
    let apart = next.is_after_blank() || line.text.chars().count() != next.text.chars().count();
    hashes.len() <= 6
        && hashes.chars().all(|c| c == '#')
        && !words.contains('#')
        && letters > usize::from(!apart)
}

pub(crate) fn unexpected(line: &Line, column: usize, c: char, form: &str) -> Error {
    on_line(
        line.number,
        format!("unexpected character {} in column {} of {form}", quoted(&c.to_string()), column + 1),
    )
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
    let width = lines[first].text.chars().count();
    let is_floor =
        |line: &Line| line.text.chars().count() == width && line.text.trim_start().chars().all(&fits);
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

/// The rows with the lines of spaces among and around them that are just as wide, if there are any.
/// Those are rows of floor, unless they lie against nothing but outer walls.
pub(crate) fn with_padded<'a>(rows: &[&Line<'a>], wall: char) -> Option<Vec<Line<'a>>> {
    let width = rows.iter().map(|line| line.text.chars().count()).max()?;
    let margin = rows.iter().map(|line| indent(line)).min()?;
    let is_open = |line: &Line| width - margin > line.text.matches(wall).count() + 1;
    let floor = |line: &Line| Line { text: " ".repeat(width).into(), blanks: 0, trimmed: 0, ..*line };
    let is_padded = |line: &Line, side: usize| line.padding[side] as usize == width;
    if !rows.iter().any(|line| (is_padded(line, 0) || is_padded(line, 1)) && is_open(line))
        || rows[1..].iter().all(|line| line.is_after_blank()) && rows.len() > 2
    {
        return None;
    }
    let mut all = Vec::new();
    for (index, &line) in rows.iter().enumerate() {
        let is_row = is_padded(line, 0) && (is_open(line) || index > 0 && is_open(rows[index - 1]));
        let count = if is_row { line.blanks.min(if index == 0 { 1 } else { 8 }) } else { 0 };
        all.extend((0..count).map(|_| floor(line)));
        all.push(Line { blanks: line.blanks - count, ..line.clone() });
    }
    all.extend(rows.last().filter(|last| is_padded(last, 1) && is_open(last)).map(|last| floor(last)));
    Some(all)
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

/// The letters found in a picture, each with its tile and its line.
#[derive(Default)]
pub(crate) struct Letters(pub Vec<(char, Position, usize)>);

impl Letters {
    /// Marks the start and the goals. A letter that can be neither is refused, and so is a second start.
    pub(crate) fn mark(&self, tiles: &mut Tiles) -> Result<()> {
        let present = |letter: &char| self.0.iter().any(|found| found.0 == *letter);
        let has_exit = "xX".chars().any(|letter| present(&letter));
        let start = STARTS.chars().filter(|letter| has_exit || !"eE".contains(*letter)).find(present);
        let goal = GOALS.chars().filter(|&letter| Some(letter) != start).find(present);
        for &(letter, position, line) in &self.0 {
            if Some(letter) == goal {
                tiles.goals.push(position);
            } else if Some(letter) != start {
                let known: Vec<String> = start.into_iter().chain(goal).map(String::from).collect();
                let known = crate::text::listed(&known, "and");
                return Err(on_line(line, format!("it is not clear what {letter} marks, beside {known}")));
            } else if tiles.start.replace(position).is_some_and(|earlier| earlier != position) {
                return Err(on_line(line, format!("a second start, {letter}; a maze has only one")));
            }
        }
        Ok(())
    }
}

//! Pictures with a line for each row of cells: `_` is the wall under a cell, and `|` the wall beside it.

use super::letters::Marks;
use super::lines::{Line, sample};
use super::posts::gcd;
use super::rows::{Row, indent};
use crate::Result;
use crate::format::read::verify::{Pen, Reading};
use crate::format::read::{ReadOptions, on_line, unreadable};
use crate::tiles::Position;

/// How many characters there are from one bar to the next.
struct Pitch(usize);

impl Pen for Pitch {
    const HAS_POSTS: bool = true;

    fn tile(&self, column: usize, depth: usize) -> Position {
        let (x, y) = ((column / self.0 * 2) as u32, 2 * depth as u32);
        if column.is_multiple_of(self.0) { (x, y.saturating_sub(1)) } else { (x + 1, y) }
    }

    fn draws(&self, (x, y): Position, is_wall: bool, c: char) -> bool {
        match (x % 2, is_wall) {
            (1, _) => c == if is_wall { '_' } else { ' ' },
            (_, true) if y > 0 => c == '|',
            _ => " _.,".contains(c),
        }
    }
}

fn is_row(line: &Line) -> bool {
    2 * line.text.matches(['_', '|']).count() > line.text.chars().filter(|&c| c != ' ').count()
}

pub(crate) fn recognises(lines: &[Line]) -> bool {
    let count = |has: &dyn Fn(&str) -> bool| sample(lines).filter(|line| has(line)).count();
    count(&|line| line.contains('|') && line.contains('_'))
        > count(&|line| line.contains(['+', '#', '*', '-']))
}

pub(crate) fn read(all: &[Line], options: &ReadOptions) -> Result<Reading> {
    let first = all.iter().position(|line| is_row(line) && line.text.contains('|'));
    let first = first.ok_or_else(|| unreadable("no line is drawn with underscores and bars"))?;
    let top = first.checked_sub(1).map(|top| &all[top]).filter(|top| top.text.contains('_'));
    let top = top.ok_or_else(|| on_line(all[first].number, "the maze begins here without a top wall"))?;
    // Below a bottom wall, a line with no bar is a rule, or the top of another maze.
    let is_bottom = |&at: &usize| {
        let next = all.get(at + 1).map_or("", |next| &next.text);
        all[at].text.split_whitespace().count() <= 2
            && !next.contains('|')
            && next.matches('_').count() + 3 > top.text.matches('_').count()
    };
    let end = (first..all.len()).find(is_bottom).unwrap_or(all.len() - 1);
    let lines = &all[first..=all[..=end].iter().rposition(is_row).unwrap_or(first)];
    let margin = lines.iter().map(indent).min().unwrap_or(0);
    let rows: Vec<Row> = (1..).zip(lines).map(|(depth, line)| Row::new(line, margin, depth)).collect();
    let bars = |row: &Row| row.chars(row.width).filter(|it| it.1 == '|').map(|it| it.0).collect::<Vec<_>>();
    let (span, spacing) =
        rows.iter().flat_map(bars).fold((0, 0), |(last, all), at| (at.max(last), gcd(all, at)));

    // A small maze may have no bar on some of its lines. Of the pitches that verify, the best leads down from every row.
    let leads_down = |pitch: usize, row: &Row| row.text.chars().skip(1).step_by(pitch).any(|c| c == ' ');
    let mut pitches: Vec<usize> = (2..=spacing.min(8)).rev().filter(|pitch| spacing % pitch == 0).collect();
    pitches.sort_by_key(|&pitch| {
        let is_named = options.cells.is_some_and(|size| size.0 as usize == span / pitch);
        (!is_named, !rows[..rows.len() - 1].iter().all(|row| leads_down(pitch, row)))
    });
    // A paste often leaves the indentation off the first line, and with it the space over the left wall.
    let is_slipped = indent(top) == 0 && top.width() + 1 == span;
    let top = Line {
        text: format!("{}{}", " ".repeat(usize::from(is_slipped) * (margin + 1)), top.text).into(),
        ..*top
    };
    let rows: Vec<Row> = [Row::new(&top, margin, 0)].into_iter().chain(rows).collect();
    let form = "a picture of underscores and bars";
    let verify =
        |pitch| Reading::of_picture(form, &Pitch(pitch), (&rows, span + 1), Marks::default(), options.limit);
    let slipped = rows.iter().find(|row| bars(row).iter().any(|column| column % 2 == 1)).unwrap_or(&rows[1]);
    let uneven = || Err(on_line(slipped.line.number, "its bars and underscores are not evenly spaced"));
    let reading = pitches.into_iter().map(verify).min_by_key(Result::is_err).unwrap_or_else(uneven)?;
    reading.walled_up_to(&lines[lines.len() - 1])
}

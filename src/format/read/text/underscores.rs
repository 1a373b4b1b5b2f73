//! Pictures with a line for each row of cells: `_` is the wall under a cell, and `|` the wall beside it.

use super::lines::{Line, TextLines, sample};
use super::posts::gcd;
use super::rows::{indent, unexpected};
use crate::Result;
use crate::format::read::ends::Custom;
use crate::format::read::tiles::Tiles;
use crate::format::read::{Loaded, ReadOptions, check_area, on_line, unreadable};

const FORM: &str = "a picture of underscores and bars";

fn is_row(line: &Line) -> bool {
    2 * line.text.chars().filter(|c| "_|".contains(*c)).count()
        > line.text.chars().filter(|&c| c != ' ').count()
}

pub(crate) fn recognises(file: &TextLines, options: &ReadOptions) -> bool {
    let count = |has: &dyn Fn(&str) -> bool| sample(&file.lines).filter(|line| has(line)).count();
    let drawn = count(&|line| line.contains('|') && line.contains('_'));
    file.is_to_be_guessed(options) && drawn > count(&|line| line.contains(['+', '#', '*', '-']))
}

pub(crate) fn read(file: &TextLines, options: &ReadOptions) -> Result<Loaded> {
    let is_barred = |line: &Line| is_row(line) && line.text.contains('|');
    let (Some(first), Some(last)) =
        (file.lines.iter().position(is_barred), file.lines.iter().rposition(is_row))
    else {
        return Err(unreadable("the file has no maze in it"));
    };
    let top = first.checked_sub(1).map(|top| &file.lines[top]).filter(|top| top.text.contains('_'));
    let top =
        top.ok_or_else(|| on_line(file.lines[first].number, "the maze begins here without a top wall"))?;
    // Below a bottom wall, a line with no bar is a rule, or the top of another maze.
    let is_closed = |line: &Line| line.text.trim().split(' ').filter(|part| !part.is_empty()).count() <= 2;
    let ends = |&at: &usize| {
        at == last
            || is_closed(&file.lines[at])
                && !file.lines[at + 1].text.contains('|')
                && file.lines[at + 1].text.matches('_').count() + 3 > top.text.matches('_').count()
    };
    let last = (first..=last).find(ends).unwrap_or(last);
    let rows = &file.lines[first..=last];
    let margin = rows.iter().map(indent).min().unwrap_or(0);
    let bars = || {
        rows.iter().flat_map(|line| {
            line.text.chars().skip(margin).enumerate().filter(|found| found.1 == '|').map(|found| found.0)
        })
    };
    let (span, spacing) = (bars().max().unwrap_or(0), bars().fold(0, gcd));
    // A small maze may have no bar on some of its lines. The wall under a cell is whole, or is not there.
    let is_whole = |pitch: usize, line: &Line| {
        let chars: Vec<char> = line.text.chars().skip(margin).collect();
        chars.chunks(pitch).all(|cell| cell.len() < 2 || cell[1..].iter().all(|&c| c == cell[1]))
    };
    let leads_down =
        |pitch: usize, line: &Line| line.text.chars().skip(margin + 1).step_by(pitch).any(|c| c == ' ');
    let fitting = (2..=spacing.min(8))
        .filter(|&pitch| spacing % pitch == 0 && rows.iter().all(|line| is_whole(pitch, line)));
    let pitch = fitting
        .max_by_key(|&pitch| rows[..rows.len() - 1].iter().all(|line| leads_down(pitch, line)))
        .unwrap_or(0);
    if pitch < 2 {
        let slipped = rows.iter().find(|line| {
            line.text.chars().skip(margin).enumerate().any(|(column, c)| c == '|' && column % 2 == 1)
        });
        return Err(on_line(
            slipped.unwrap_or(&rows[0]).number,
            "its bars and underscores are not evenly spaced",
        ));
    }
    let (width, height) = (span / pitch * 2 + 1, 2 * rows.len() + 1);
    check_area(width, height, options.limit)?;
    let mut tiles = Tiles::open(width as u32, height as u32);
    tiles.build_posts();
    // A paste often leaves the indentation off the first line. It then lines up with the right wall.
    let slip = if indent(top) == 0 && top.text.chars().count() < margin + span {
        margin + span - top.text.chars().count()
    } else {
        0
    };
    let slip = if slip == margin + 1 { slip } else { slip.min(margin) };
    for (y, line) in (0..).zip([top].into_iter().chain(rows)) {
        let shift = if y == 0 { slip } else { 0 };
        for (index, c) in line.text.chars().enumerate().filter(|found| found.1 != ' ') {
            let column = (index + shift).checked_sub(margin).filter(|&column| column <= span);
            match (column.map(|column| ((column / pitch * 2) as u32, column % pitch)), c) {
                (Some((x, 0)), '|') if y > 0 => tiles.build_wall((x, 2 * y - 1)),
                (Some((_, 0)), '_' | '.' | ',') => {}
                (Some((x, _)), '_') => tiles.build_wall((x + 1, 2 * y)),
                _ => return Err(unexpected(line, index, c, FORM)),
            }
        }
    }
    if tiles.gaps().len() > 2 {
        return Err(on_line(
            rows[rows.len() - 1].number,
            "the maze ends here without a whole outer wall; is the file cut short?",
        ));
    }
    let several = file.lines[last + 1..].iter().any(is_barred);
    Ok(tiles.load(FORM, Custom::Gaps, options.limit)?.first_of_several(several))
}

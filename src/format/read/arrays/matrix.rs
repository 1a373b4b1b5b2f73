//! Mazes pasted from a program as one list of digits, whose rows end at semicolons or at the ends of lines.

use super::code::{Token, beginning, computed_row, is_digit, live, not_a_tile, read_rows, row, tile, tokens};
use super::wrapping;
use crate::format::read::text::letters::is_prose;
use crate::format::read::text::lines::{Frame, Line, TextLines};
use crate::format::read::{Loaded, ReadOptions, unreadable};
use crate::{Error, Result};

/// What follows a bracket, up to the next.
#[derive(Default)]
struct Matrix {
    /// Each with its line.
    rows: Vec<(usize, String)>,
    is_mid_row: bool,
    has_semicolons: bool,
    /// Whether it is given a name, as the rows of an array are not.
    is_named: bool,
    /// The first thing in it that is not a tile, and how many rows had begun by then.
    fault: Option<(usize, Error)>,
}

impl Matrix {
    fn refuse(&mut self, error: impl FnOnce() -> Error) {
        self.fault.get_or_insert_with(|| (self.rows.len(), error()));
    }

    fn add(&mut self, number: usize, item: &Token) {
        match (tile(item), item, self.rows.last_mut()) {
            (Some(c), _, Some((_, text))) if self.is_mid_row => text.push(c),
            (Some(c), ..) => {
                self.rows.push((number, c.into()));
                self.is_mid_row = true;
            }
            (None, Token::Word(word) | Token::Quoted(word), _) => {
                self.refuse(|| not_a_tile(number, word));
            }
            _ => (self.is_mid_row, self.has_semicolons) = (false, true),
        }
    }

    /// Whether it begins as a maze does. The rest may be wrong.
    fn is_a_maze(&self) -> bool {
        let is_row = |text: &str| text.len() > 2 && 2 * text.matches(['0', '1']).count() > text.len();
        self.rows.iter().take(8).filter(|row| is_row(&row.1)).count() > 2
            && self.fault.as_ref().is_none_or(|fault| fault.0 > 0)
    }

    fn area(&self) -> usize {
        self.rows.iter().map(|row| row.1.len()).sum()
    }
}

/// The matrices in some lines. A list that lies against another is a long row of an array, and not one of them.
fn matrices<'a>(lines: &[Line<'a>], split: fn(&Line<'a>) -> Vec<Token>) -> Vec<Matrix> {
    let (mut found, mut open, mut closed): (Vec<Matrix>, Option<Matrix>, Option<Matrix>) = Default::default();
    let (mut is_after_digit, mut is_after_list, mut is_named) = (false, false, false);
    for line in live(lines) {
        let mut goes_on = false;
        for token in split(line) {
            let is_open = matches!(token, Token::Open);
            found.extend(closed.take().filter(|_| !is_open));
            match (&token, &mut open) {
                (Token::Open, _) => {
                    let mut outer = std::mem::replace(
                        &mut open,
                        (!is_after_list).then(|| Matrix { is_named, ..Matrix::default() }),
                    );
                    if let Some(outer) = &mut outer {
                        outer.refuse(|| computed_row(line.number));
                    }
                    found.extend(outer.filter(Matrix::is_a_maze));
                }
                (Token::Close, _) => closed = open.take().filter(Matrix::is_a_maze),
                (Token::Word(word), _) if word == "..." => goes_on = true,
                (item, Some(matrix)) => matrix.add(line.number, item),
                (_, None) => {}
            }
            is_after_list = is_after_digit && matches!(token, Token::Close);
            is_after_digit = is_digit(&token);
            is_named &= !is_after_list;
            is_named |= matches!(&token, Token::Word(word) if word.contains(['=', '<']));
        }
        if let Some(matrix) = &mut open {
            matrix.is_mid_row &= goes_on;
        }
    }
    if let Some(matrix) = &mut open {
        matrix.refuse(|| unreadable("the array has no closing bracket; is the file cut short?"));
    }
    found.extend(closed.or(open.filter(Matrix::is_a_maze)));
    found
}

pub(crate) fn recognises(file: &TextLines, _: &ReadOptions) -> bool {
    let lines = &file.lines[..file.lines.len().min(400)];
    let has_brackets = lines.iter().any(|line| line.text.contains(['[', '{', '(']));
    if file.frame != Frame::None || file.is_unwrapped || !has_brackets {
        return false;
    }
    // A small one may lie beside a maze in another form.
    let size = |token: Token| match token {
        Token::Quoted(text) if !is_prose(&text) => text.len(),
        token => usize::from(is_digit(&token)),
    };
    let all = matrices(lines, beginning);
    let area: usize = all.iter().map(Matrix::area).sum();
    area > 0
        && all.iter().filter(|matrix| !matrix.is_named).count() < 2
        && 2 * area > live(lines).flat_map(beginning).map(size).sum()
}

pub(crate) fn read(file: &TextLines, options: &ReadOptions) -> Result<Loaded> {
    let mut all = matrices(&file.lines, |line| tokens(&line.text));
    // One much smaller than the largest is something else, such as a table of colours.
    let largest = all.iter().map(Matrix::area).max().unwrap_or(0);
    all.retain(|matrix| 2 * matrix.area() > largest);
    let several = all.len() > 1;
    let Matrix { rows, fault, has_semicolons, .. } =
        all.into_iter().next().ok_or_else(|| unreadable("the array has no maze in it"))?;
    if let Some((_, error)) = fault {
        return Err(error);
    }
    let rewrapped = if has_semicolons { None } else { wrapping::rewrapped(&rows) };
    let listed = |(number, text): &(usize, String)| (row(*number, text), Some(text.chars().count()));
    let mut loaded = read_rows(rewrapped.as_ref().unwrap_or(&rows).iter().map(listed).collect(), options)?;
    loaded.note.extend(
        rewrapped.map(|_| " Its lines are not its rows, so its width was found from its outer wall."),
    );
    Ok(loaded.first_of_several(several))
}

//! Which of a program's brackets holds the array of rows, and whether all its rows are written out.

use super::code::Token;

/// What C and others put after the last row.
const TERMINATORS: [&str; 5] = ["NULL", "nullptr", "null", "nil", "None"];

/// What lies between two commas.
#[derive(Default)]
struct Item {
    rows_before: usize,
    /// The line of its first name or operator.
    code: Option<usize>,
    /// Whether it is like `dtype=int` or `width: 9`.
    is_a_setting: bool,
}

struct Bracket {
    rows_before: usize,
    item: Item,
    /// The line of its first item that has code and no row, or of a `+` before it.
    computed: Option<usize>,
}

impl Bracket {
    fn end_item(&mut self, rows: usize) {
        let item = std::mem::replace(&mut self.item, Item { rows_before: rows, ..Item::default() });
        self.computed =
            self.computed.or(item.code.filter(|_| item.rows_before == rows && !item.is_a_setting));
    }
}

/// What a closing bracket ends.
pub(super) enum Closed {
    /// The first list of three rows or more, with the line of any other row that the program would compute.
    Array { rows_before: usize, computed: Option<usize> },
    /// Nothing that was opened.
    Unopened,
}

/// The brackets that are open.
#[derive(Default)]
pub(super) struct Nesting {
    brackets: Vec<Bracket>,
    is_after_plus: bool,
}

impl Nesting {
    /// Takes a token on a line, given how many rows came before it.
    pub(super) fn take(&mut self, token: &Token, line: usize, rows: usize) -> Option<Closed> {
        let is_added =
            std::mem::replace(&mut self.is_after_plus, matches!(token, Token::Word(it) if it == "+"));
        match (token, self.brackets.last_mut()) {
            (Token::Open, _) => self.brackets.push(Bracket {
                rows_before: rows,
                item: Item { rows_before: rows, ..Item::default() },
                computed: is_added.then_some(line),
            }),
            (Token::Close, _) => return self.close(rows),
            (Token::Comma, Some(bracket)) => bracket.end_item(rows),
            // As in Rust's `[1; 9]`.
            (Token::Semicolon, Some(Bracket { item, .. })) => item.code = item.code.or(Some(line)),
            (Token::Word(word), Some(Bracket { item, .. })) => {
                let is_code = word.contains(|c: char| c.is_alphabetic() || c == '*');
                item.code = item.code.or((is_code && !TERMINATORS.contains(&&**word)).then_some(line));
                item.is_a_setting |= word.contains(['=', ':']) && !word.contains("::");
            }
            _ => {}
        }
        None
    }

    fn close(&mut self, rows: usize) -> Option<Closed> {
        let Some(mut bracket) = self.brackets.pop() else { return Some(Closed::Unopened) };
        bracket.end_item(rows);
        let Bracket { rows_before, computed, .. } = bracket;
        if let Some(Bracket { item, .. }) = self.brackets.last_mut() {
            item.code = item.code.or(computed);
        }
        (rows > rows_before + 2).then_some(Closed::Array { rows_before, computed })
    }
}

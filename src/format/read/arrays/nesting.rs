//! Which of a program's brackets holds the array of rows, and what else in it may stand for a row.

use super::code::Token;

/// What C and others put after the last row.
const TERMINATORS: [&str; 5] = ["NULL", "nullptr", "null", "nil", "None"];

/// What lies between two commas or semicolons.
#[derive(Default)]
struct Item {
    rows_before: usize,
    /// The line of its first name or bracket.
    code: Option<usize>,
    /// Whether it is like `dtype=int` or `width: 9`.
    is_a_setting: bool,
    has_a_name: bool,
}

pub(crate) struct Bracket {
    pub rows_before: usize,
    /// The line of its first item that has code and no row, or of a `+` before it.
    pub unread: Option<usize>,
    item: Item,
    /// Whether it holds statements that add a row each, such as `maze.push([1, 0, 1]);`, and is no list.
    is_a_block: bool,
}

impl Bracket {
    fn end_item(&mut self, rows: usize) {
        let item = std::mem::replace(&mut self.item, Item { rows_before: rows, ..Item::default() });
        self.unread = self.unread.or(item.code.filter(|_| item.rows_before == rows && !item.is_a_setting));
    }
}

/// The brackets that are open.
#[derive(Default)]
pub(crate) struct Nesting {
    brackets: Vec<Bracket>,
    is_after_plus: bool,
    /// Whether one that was never opened has been closed after a row.
    pub lacks_opening: bool,
}

impl Nesting {
    /// Consumes a token, given how many rows came before it. Returns the bracket that it closes, if that holds three rows or
    /// more.
    pub(crate) fn take(&mut self, token: &Token, line: usize, rows: usize) -> Option<Bracket> {
        let is_added =
            std::mem::replace(&mut self.is_after_plus, matches!(token, Token::Word(it) if it == "+"));
        match (token, self.brackets.last_mut()) {
            (Token::Open, outer) => {
                if let Some(Bracket { item, .. }) = outer {
                    item.code.get_or_insert(line);
                }
                let item = Item { rows_before: rows, ..Item::default() };
                self.brackets.push(Bracket {
                    rows_before: rows,
                    unread: is_added.then_some(line),
                    item,
                    is_a_block: false,
                });
            }
            (Token::Close, None) => self.lacks_opening |= rows > 0,
            (Token::Close, Some(bracket)) => {
                bracket.end_item(rows);
                bracket.unread.take_if(|_| bracket.is_a_block);
                return self.brackets.pop().filter(|bracket| rows > bracket.rows_before + 2);
            }
            (Token::Comma, Some(bracket)) => bracket.end_item(rows),
            (Token::Semicolon, Some(bracket)) => {
                bracket.is_a_block |= bracket.item.has_a_name && rows > bracket.item.rows_before;
                bracket.end_item(rows);
            }
            (Token::Word(word), Some(Bracket { item, .. })) => {
                let is_code = word.contains(|c: char| c.is_alphabetic() || c == '*');
                item.code = item.code.or((is_code && !TERMINATORS.contains(&&**word)).then_some(line));
                item.has_a_name |= is_code;
                item.is_a_setting |= word.contains(['=', ':']) && !word.contains("::");
            }
            _ => {}
        }
        None
    }
}

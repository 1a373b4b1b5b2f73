//! One grammar for the arrays of every language. Any kind of bracket will do, and commas are optional.
//!
//! ```text
//! tile  = one character, bare or in quotes | 0 to 3, however spelt | true | false
//! row   = a string | "[" tile tile tile... "]" | "[" row "]"
//! array = "[" row row row... "]" | "[" tiles, in rows that end at semicolons or with their lines "]"
//! ```
//!
//! Rows that no bracket gathers, such as strings that are added together, make an array too.

use std::collections::{BTreeMap, BTreeSet};
use std::mem::take;

use super::tokens::{Token, tile, tokens};
use crate::Error;
use crate::format::read::text::letters::is_prose;
use crate::format::read::text::lines::Line;
use crate::format::read::{on_line, unreadable};
use crate::text::quoted;

/// What C and others put after the last row.
const TERMINATORS: [&str; 5] = ["NULL", "nullptr", "null", "nil", "None"];

/// Brackets that nest more deeply than this are not a program's.
const MOST_DEPTH: usize = 1000;

#[derive(Default)]
pub(super) struct Row {
    pub line: usize,
    pub text: String,
    pub width: usize,
    pub is_list: bool,
    /// Why it cannot be read. That matters only if its array is the one that is wanted.
    pub fault: Option<Error>,
    /// Its lines, if it is a list that is laid out like a whole maze.
    lines: Vec<Row>,
}

#[derive(Default)]
pub(super) struct Array {
    /// There is at least one.
    pub rows: Vec<Row>,
    pub fault: Option<Error>,
    /// The line of some code that may stand for another row.
    pub unread: Option<usize>,
    /// Whether it is one list, whose lines may not be its rows.
    pub is_flat: bool,
    pub is_unclosed: bool,
    /// Whether a row just as wide lies outside it.
    pub has_a_stray_row: bool,
}

/// What lies between two commas or semicolons.
#[derive(Default)]
struct Item {
    has_rows: bool,
    has_a_name: bool,
    /// Whether it is like `dtype=int` or `width: 9`.
    is_a_setting: bool,
    /// The line of its first name or bracket.
    code: Option<usize>,
}

/// What has been found since a bracket opened.
#[derive(Default)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent facts")]
struct Bracket {
    array: Array,
    item: Item,
    /// Its tiles, in runs that end at semicolons and with lines.
    runs: Vec<Row>,
    is_mid_run: bool,
    has_semicolons: bool,
    /// How many things in it are not tiles, and the error for the first.
    others: (usize, Option<Error>),
    /// Whether it holds statements, such as `maze.push([1, 0, 1]);`, and is no list.
    is_a_block: bool,
    has_settings: bool,
    /// The line of a `+` or a `+=` before it.
    added: Option<usize>,
}

pub(super) fn computed_row(line: usize) -> Error {
    on_line(line, "a row that is named or computed cannot be read; print the array, and paste that")
}

pub(super) fn cut_short() -> Error {
    unreadable("the array has no closing bracket; is the file cut short?")
}

impl Row {
    pub(super) fn list(line: usize, text: String) -> Self {
        Self { line, width: text.chars().count(), text, is_list: true, ..Self::default() }
    }

    /// A list as an array of its own.
    fn unfolded(mut self, is_flat: bool) -> Array {
        let (fault, lines) = (self.fault.take(), take(&mut self.lines));
        Array { rows: if lines.is_empty() { vec![self] } else { lines }, fault, is_flat, ..Array::default() }
    }
}

impl Array {
    pub(super) fn area(&self) -> usize {
        self.rows.iter().map(|row| row.width).sum()
    }

    /// Whether its lists are mostly of two symbols, or most of its strings are about as wide as each other.
    fn may_be_a_maze(&self) -> bool {
        let mut counts = BTreeMap::<char, usize>::new();
        for c in self.rows.iter().take(1000).flat_map(|row| row.text.chars().take(1000)) {
            *counts.entry(c).or_default() += 1;
        }
        let mut counts: Vec<usize> = counts.into_values().collect();
        counts.sort_unstable();
        let (common, total) = (counts.iter().rev().take(2).sum::<usize>(), counts.iter().sum::<usize>());
        let has_twin = self.rows.windows(2).any(|pair| pair[0].width == pair[1].width);
        counts.len() > 1 && if self.rows[0].is_list { 5 * common > 3 * total } else { has_twin }
    }
}

impl Bracket {
    fn end_item(&mut self) {
        let item = take(&mut self.item);
        self.array.unread = self.array.unread.or(item.code.filter(|_| !item.has_rows && !item.is_a_setting));
    }

    fn add_other(&mut self, error: impl FnOnce() -> Error) {
        self.others.0 += 1;
        self.others.1.get_or_insert_with(error);
    }

    fn add_rows(&mut self, rows: impl IntoIterator<Item = Row>, sign: Option<char>) {
        for mut row in rows {
            row.fault = row.fault.or((sign == Some('*')).then(|| computed_row(row.line)));
            self.array.rows.push(row);
            self.item.has_rows = true;
        }
    }

    /// Takes a word or a string. `sign` begins the next word, and is a colon after a key.
    fn add(&mut self, line: usize, token: Token, sign: Option<char>) {
        let (Token::Quoted(text) | Token::Word(text)) = token else { return };
        let (is_word, tile) = (matches!(token, Token::Word(_)), tile(token));
        let fits = || self.array.rows.last().is_some_and(|row| row.width == text.chars().count());
        let is_long = !is_word && tile.is_none() && text.chars().nth(2).is_some();
        if is_long && sign != Some(':') && (!is_prose(text) || fits()) {
            let rows = text.trim_end_matches("\\n").split("\\n");
            return self
                .add_rows(rows.map(|row| Row { is_list: false, ..Row::list(line, row.into()) }), sign);
        }
        let is_code =
            if is_word { text.contains(|c: char| c.is_alphabetic() || c == '*') } else { tile.is_none() };
        self.item.code = self.item.code.or((is_code && !TERMINATORS.contains(&text)).then_some(line));
        self.item.has_a_name |= is_code;
        self.item.is_a_setting |=
            is_word && (text.contains(['=', ':']) && !text.contains("::") || text == "<-");
        self.has_settings |= self.item.is_a_setting;
        match (tile, self.runs.last_mut().filter(|_| self.is_mid_run)) {
            (Some(c), Some(run)) => run.text.push(c),
            (Some(c), None) => self.runs.push(Row::list(line, c.into())),
            (None, _) => self.add_other(|| on_line(line, format!("{} is not one tile", quoted(text)))),
        }
        self.is_mid_run |= tile.is_some();
    }

    /// Its tiles as one list, if it is mostly tiles. A list of two or fewer is a size or a position.
    fn list(&mut self) -> Option<Row> {
        let runs: Vec<Row> =
            take(&mut self.runs).into_iter().map(|run| Row::list(run.line, run.text)).collect();
        let mut list = Row::list(runs.first()?.line, runs.iter().map(|run| &*run.text).collect());
        list.fault =
            self.array.fault.take().or(self.others.1.take()).or(self.array.is_unclosed.then(cut_short));
        if runs.iter().take(8).filter(|run| run.width > 2).count() > 2 {
            list.lines = runs;
        }
        (list.width + self.others.0 > 2 && list.width > self.others.0 && !self.has_settings).then_some(list)
    }

    /// Takes a bracket that has closed inside this one, and returns it if it is an array. `sign` begins the next word.
    fn close(&mut self, mut inner: Self, line: usize, sign: Option<char>) -> Option<Array> {
        inner.end_item();
        self.add_other(|| computed_row(line));
        if inner.array.rows.len() > 2 {
            let mut array = inner.array;
            array.unread = array.unread.filter(|_| !inner.is_a_block);
            let width = array.rows[0].width;
            let above =
                self.array.rows.iter().rev().take_while(|row| inner.added.is_some() && row.width == width);
            let above = self.array.rows.split_off(self.array.rows.len() - above.count());
            let goes_on = matches!(sign, Some('*' | '+')).then_some(line);
            array.unread = inner.added.filter(|_| above.is_empty()).or(array.unread).or(goes_on);
            array.rows.splice(..0, above);
            return Some(array);
        }
        let mut rows = take(&mut inner.array.rows);
        // A string in a record is the value of a field.
        rows.retain(|row| row.is_list || !inner.has_settings);
        if rows.is_empty() {
            rows.extend(inner.list());
        }
        // A list that is laid out like a maze is one if it has semicolons or a name. Otherwise it may be one long row.
        if matches!(&rows[..], [row] if !row.lines.is_empty())
            && (inner.has_semicolons || self.item.is_a_setting)
        {
            return rows.pop().map(|row| row.unfolded(!inner.has_semicolons));
        }
        self.add_rows(rows, sign);
        None
    }
}

/// The arrays that may be mazes, and how many words, strings and comments there are in all.
pub(super) fn parse(lines: &[Line]) -> Option<(Vec<Array>, usize)> {
    let (mut top, mut open, mut arrays) = (Bracket::default(), Vec::<Bracket>::new(), Vec::new());
    let (mut all, mut literals, mut before) = (tokens(lines).peekable(), 0, (0, Token::Comma));
    let mut unopened = false;
    while let Some((line, token)) = all.next() {
        let next = all.peek().filter(|next| next.0 == line && next.1 != Token::Comment).map(|next| next.1);
        let sign = if let Some(Token::Word(word)) = next { word.chars().next() } else { None };
        let closed = if token == Token::Close { open.pop() } else { None };
        let (depth, bracket) = (open.len(), open.last_mut().unwrap_or(&mut top));
        bracket.is_mid_run &= line == before.0 || before.1 == Token::Word("...");
        literals += usize::from(matches!(token, Token::Word(_) | Token::Quoted(_) | Token::Comment));
        match (token, closed) {
            (_, Some(inner)) => arrays.extend(bracket.close(inner, line, sign)),
            (Token::Close, None) => unopened |= !bracket.array.rows.is_empty(),
            (Token::Open, _) if depth == MOST_DEPTH => return None,
            (Token::Open, _) => {
                bracket.item.code.get_or_insert(line);
                let added = matches!(before.1, Token::Word("+" | "+=")).then_some(line);
                open.push(Bracket { added, ..Bracket::default() });
            }
            (Token::Comma, _) => bracket.end_item(),
            (Token::Semicolon, _) => {
                bracket.is_a_block |= bracket.item.has_a_name && bracket.item.has_rows;
                (bracket.is_mid_run, bracket.has_semicolons) = (false, true);
                bracket.end_item();
            }
            // At the end of a line, MATLAB's dots continue it.
            (Token::Word("..."), _) if depth == 0 || next.is_none() && line == before.0 => {}
            (Token::Word("..."), _) => {
                let cause = "the array was shortened with ... when it was printed; print all of it";
                bracket.array.fault.get_or_insert(on_line(line, cause));
            }
            _ => bracket.add(line, token, sign),
        }
        before = if token == Token::Comment && line == before.0 { before } else { (line, token) };
    }
    while let Some(mut inner) = open.pop() {
        inner.array.is_unclosed = true;
        arrays.extend(open.last_mut().unwrap_or(&mut top).close(inner, before.0, None));
    }

    // Rows outside any array are the maze only if there is no array.
    let loose = top.array.rows;
    arrays.retain(Array::may_be_a_maze);
    let widths: BTreeSet<usize> = loose.iter().map(|row| row.width).collect();
    for array in &mut arrays {
        array.has_a_stray_row = widths.contains(&array.rows[0].width);
    }
    if arrays.is_empty() && loose.len() > 2 && 2 * widths.len() <= loose.len() + 1 {
        let opens = |line: &&Line| {
            line.text.matches(['[', '{', '(']).count() > line.text.matches([']', '}', ')']).count()
        };
        let comment = lines.iter().take_while(|line| unopened && line.number < loose[0].line).find(opens);
        let cause = "the array begins in what seems a comment; take away what is before its bracket";
        arrays.push(Array {
            rows: loose,
            fault: comment.map(|line| on_line(line.number, cause)),
            ..Array::default()
        });
    } else if arrays.is_empty() {
        let is_whole = |row: &Row| !row.lines.is_empty() || row.is_list && row.width >= 25;
        arrays.extend(loose.into_iter().filter(is_whole).map(|row| row.unfolded(true)));
    }
    arrays.retain(Array::may_be_a_maze);
    Some((arrays, literals))
}

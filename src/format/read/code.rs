//! A program's source, as far as the arrays in it need.

use super::fields::bit;
use super::letters::is_prose;
use super::text_lines::{Line, TextLines};
use super::{Loaded, ReadOptions, on_line, read_lines};
use crate::Result;

pub(super) enum Token {
    Open,
    Close,
    Semicolon,
    Quoted(String),
    Word(String),
}

/// The tokens of a line, less its comments. A quote that is not closed on it is part of a word.
pub(super) fn tokens(line: &str) -> Vec<Token> {
    let (mut tokens, mut rest) = (Vec::new(), line.trim_start());
    while let Some(first) = rest.chars().next() {
        let after = &rest[first.len_utf8()..];
        let closing =
            [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')].into_iter().find(|pair| pair.0 == first);
        rest = if let Some((inside, beyond)) = closing.and_then(|pair| after.split_once(pair.1)) {
            tokens.push(Token::Quoted(inside.trim_end_matches("\\n").to_owned()));
            beyond
        } else if "[{(".contains(first) || "]})".contains(first) {
            tokens.push(if "[{(".contains(first) { Token::Open } else { Token::Close });
            after
        } else if let Some(comment) = rest.strip_prefix("/*") {
            comment.split_once("*/").map_or("", |parts| parts.1)
        } else if is_a_comment(rest, tokens.last()) {
            ""
        } else if first == ';' {
            tokens.push(Token::Semicolon);
            after
        } else if first == ',' || first.is_whitespace() {
            after
        } else {
            let end = rest.len()
                - after.trim_start_matches(|c: char| !"[]{}(),;".contains(c) && !c.is_whitespace()).len();
            tokens.push(Token::Word(rest[..end].to_owned()));
            &rest[end..]
        };
    }
    tokens
}

/// Whether the rest of a line is a comment. In a list of bare characters, `#` and `%` are tiles.
fn is_a_comment(rest: &str, before: Option<&Token>) -> bool {
    let Some(after) = rest.strip_prefix(['#', '%']) else {
        return rest.starts_with("//") || rest.starts_with("-- ");
    };
    // `%w[` begins a list in Ruby.
    if after.starts_with([',', ']']) || after.starts_with("w[") {
        return false;
    }
    let (items, is_closed) = after.split_once(']').map_or((after, false), |parts| (parts.0, true));
    let may_be_a_tile = match before {
        Some(Token::Open) => true,
        Some(word @ Token::Word(_)) => !is_digit(word) || is_closed && !items.contains('['),
        _ => false,
    };
    !may_be_a_tile || is_prose(items)
}

/// The lines that are not in a comment of several lines.
pub(super) fn live<'a, 'b>(lines: &'a [Line<'b>]) -> impl Iterator<Item = &'a Line<'b>> {
    let mut ending = None;
    lines.iter().filter(move |line| {
        let text = line.text.trim_start();
        let opens = |pair: &(&str, &str)| text.starts_with(pair.0) && !text.contains(pair.1);
        let inside =
            ending.or([("/*", "*/"), ("%{", "%}"), ("#=", "=#")].into_iter().find(opens).map(|pair| pair.1));
        ending = inside.filter(|&end| !text.contains(end));
        inside.is_none()
    })
}

/// Enough of a line's tokens to tell what it is.
pub(super) fn beginning(line: &Line) -> Vec<Token> {
    tokens(line.text.get(..line.text.floor_char_boundary(20_000)).unwrap_or_default())
}

/// The character of an item that is one tile.
pub(super) fn tile(token: &Token) -> Option<char> {
    let (Token::Quoted(text) | Token::Word(text)) = token else { return None };
    let truth = || {
        ["false", "true"]
            .iter()
            .position(|word| word.eq_ignore_ascii_case(text))
            .map(|value| ['0', '1'][value])
    };
    let number =
        text.trim_end_matches('0').strip_suffix('.').filter(|whole| whole.len() == 1).unwrap_or(text);
    number.parse().ok().or_else(|| bit(text)).or_else(truth)
}

pub(super) fn is_digit(token: &Token) -> bool {
    tile(token).is_some_and(|c| c.is_ascii_digit())
}

/// A row of an array, as the line of a picture.
pub(super) fn row(number: usize, text: &str) -> Line<'static> {
    Line {
        number,
        text: text.trim_end().to_owned().into(),
        blanks: 0,
        trimmed: (text.len() - text.trim_end().len()) as u32,
        padding: [0; 2],
    }
}

/// Reads an array's rows as a picture. `lengths` are how many items they had, if they were lists.
pub(super) fn read_rows(lines: Vec<Line>, lengths: &[usize], options: &ReadOptions) -> Result<Loaded> {
    if let Some((line, length)) = lines.iter().zip(lengths).find(|row| *row.1 != lengths[0]) {
        return Err(on_line(
            line.number,
            format!("this row has {length} items, and the first has {}", lengths[0]),
        ));
    }
    let loaded = read_lines(&TextLines { lines, is_unwrapped: true, ..TextLines::default() }, options)?;
    Ok(Loaded { is_partial: true, ..loaded })
}

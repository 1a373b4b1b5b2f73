//! Tokenises a program's source, just well enough to find the arrays in it.

use crate::format::read::text::fields::bit;
use crate::format::read::text::letters::is_prose;
use crate::format::read::text::lines::{Line, TextLines};
use crate::format::read::{Loaded, ReadOptions, on_line, read_lines};
use crate::text::quoted;
use crate::{Error, Result};

pub(crate) enum Token {
    Open,
    Close,
    Comma,
    Semicolon,
    Quoted(String),
    Word(String),
}

/// The tokens of a line, less its comments and commas.
pub(crate) fn tokens(line: &str) -> Vec<Token> {
    tokens_and_commas(line).filter(|token| !matches!(token, Token::Comma)).collect()
}

/// The tokens of a line, less its comments. A quote that is not closed on it is part of a word.
pub(crate) fn tokens_and_commas(line: &str) -> impl Iterator<Item = Token> {
    let (mut rest, mut before) = (line.trim_end_matches('\\'), Before::Other);
    std::iter::from_fn(move || {
        rest = rest.trim_start();
        while let Some(comment) = rest.strip_prefix("/*") {
            rest = comment.split_once("*/").map_or("", |parts| parts.1).trim_start();
        }
        let first = rest.chars().next().filter(|_| !is_a_comment(rest, &mut before))?;
        let after = &rest[first.len_utf8()..];
        let closing =
            [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')].into_iter().find(|pair| pair.0 == first);
        let (token, beyond) = match (first, closing.and_then(|pair| after.split_once(pair.1))) {
            (_, Some((inside, beyond))) => (Token::Quoted(inside.trim_end_matches("\\n").to_owned()), beyond),
            ('[' | '{' | '(', _) => (Token::Open, after),
            (']' | '}' | ')', _) => (Token::Close, after),
            (',', _) => (Token::Comma, after),
            (';', _) => (Token::Semicolon, after),
            _ => {
                let beyond =
                    after.trim_start_matches(|c: char| !"[]{}(),;".contains(c) && !c.is_whitespace());
                (Token::Word(rest[..rest.len() - beyond.len()].to_owned()), beyond)
            }
        };
        before = match (&token, before) {
            (Token::Comma, _) | (Token::Word(_), Before::Tiles) => before,
            (Token::Word(_), _) if is_digit(&token) => Before::Digit,
            (Token::Open | Token::Word(_), _) => Before::OpenOrWord,
            _ => Before::Other,
        };
        rest = beyond;
        Some(token)
    })
}

/// What comes before a `#` or a `%`, as far as that tells a tile from a comment.
#[derive(Clone, Copy)]
enum Before {
    OpenOrWord,
    Digit,
    /// An earlier `#` or `%` in the same list, which has already been scanned and holds only tiles.
    Tiles,
    Other,
}

/// Whether the rest of a line is a comment. In a list of bare characters, `#` and `%` are tiles.
fn is_a_comment(rest: &str, before: &mut Before) -> bool {
    let Some(after) = rest.strip_prefix(['#', '%']) else {
        let is_lua = |after: &str| after.starts_with(|c: char| c == ' ' || c.is_alphabetic());
        return rest.starts_with("//") || rest.strip_prefix("--").is_some_and(is_lua);
    };
    // `%w[` begins a list in Ruby, and a macro may begin one in C.
    let is_a_macro = after.starts_with("define ") && after.matches('{').count() > after.matches('}').count();
    if matches!(before, Before::Tiles)
        || is_a_macro
        || [",", "]", "w["].iter().any(|it| after.starts_with(it))
    {
        return false;
    }
    let (items, is_closed) = after.split_once(']').map_or((after, false), |parts| (parts.0, true));
    let may_be_a_tile = match before {
        Before::OpenOrWord => true,
        Before::Digit => is_closed && !items.contains('['),
        _ => false,
    };
    if !may_be_a_tile || is_prose(items) {
        return true;
    }
    *before = Before::Tiles;
    false
}

/// The lines that are not in a comment of several lines.
pub(crate) fn live<'a, 'b>(lines: &'a [Line<'b>]) -> impl Iterator<Item = &'a Line<'b>> {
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
pub(crate) fn beginning(line: &Line) -> Vec<Token> {
    tokens(line.text.get(..line.text.floor_char_boundary(20_000)).unwrap_or_default())
}

/// The character of an item that is one tile.
pub(crate) fn tile(token: &Token) -> Option<char> {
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

pub(crate) fn is_digit(token: &Token) -> bool {
    tile(token).is_some_and(|c| c.is_ascii_digit())
}

/// A row of an array, as the line of a picture.
pub(crate) fn row(number: usize, text: &str) -> Line<'static> {
    Line {
        number,
        text: text.trim_end().to_owned().into(),
        blanks: 0,
        trimmed: (text.len() - text.trim_end().len()) as u32,
        padding: [0; 2],
    }
}

pub(crate) fn not_a_tile(number: usize, word: &str) -> Error {
    on_line(number, format!("{} is not one tile", quoted(word)))
}

pub(crate) fn computed_row(number: usize) -> Error {
    on_line(number, "a row that is named or computed cannot be read; print the array, and paste that")
}

/// Reads an array's rows as a picture. Each comes with how many items it had, if it was a list.
pub(crate) fn read_rows(rows: Vec<(Line, Option<usize>)>, options: &ReadOptions) -> Result<Loaded> {
    let mut lists = rows.iter().filter_map(|(line, length)| Some((line.number, (*length)?)));
    if let Some((_, first)) = lists.next()
        && let Some((number, length)) = lists.find(|list| list.1 != first)
    {
        return Err(on_line(number, format!("this row has {length} items, and the first has {first}")));
    }
    let lines = rows.into_iter().map(|row| row.0).collect();
    let loaded = read_lines(&TextLines { lines, is_unwrapped: true, ..TextLines::default() }, options)?;
    Ok(Loaded { is_partial: true, ..loaded })
}

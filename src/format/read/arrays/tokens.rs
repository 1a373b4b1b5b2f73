//! Tokenises a program's source, just well enough to find the arrays in it.

use crate::format::read::text::fields::bit;
use crate::format::read::text::letters::is_prose;
use crate::format::read::text::lines::Line;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Token<'a> {
    Open,
    Close,
    Comma,
    Semicolon,
    Comment,
    Quoted(&'a str),
    Word(&'a str),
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

/// Each token, with the number of its line.
pub(super) fn tokens<'a>(lines: &'a [Line]) -> impl Iterator<Item = (usize, Token<'a>)> {
    let mut ending = None;
    lines.iter().flat_map(move |line| {
        // A comment of several lines is one token on each.
        let text = line.text.trim_start();
        let opens = |pair: &(&str, &str)| text.starts_with(pair.0) && !text.contains(pair.1);
        let inside =
            ending.or([("/*", "*/"), ("%{", "%}"), ("#=", "=#")].into_iter().find(opens).map(|it| it.1));
        ending = inside.filter(|&end| !text.contains(end));
        of_line(if inside.is_some() { "//" } else { text }).map(|token| (line.number, token))
    })
}

/// The tokens of a line. A quote that is not closed on it is part of a word.
fn of_line(line: &str) -> impl Iterator<Item = Token<'_>> {
    let (mut rest, mut before) = (line.trim_end_matches('\\'), Before::Other);
    // A quote that is found to have no closing one is not looked for again.
    let mut quotes = vec![('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];
    std::iter::from_fn(move || {
        rest = rest.trim_start();
        let first = rest.chars().next()?;
        let after = &rest[first.len_utf8()..];
        let string = quotes.iter().find(|pair| pair.0 == first).map(|pair| after.split_once(pair.1));
        quotes.retain(|pair| pair.0 != first || string != Some(None));
        let (token, beyond) = match (first, string.flatten()) {
            ('/', _) if after.starts_with('*') => {
                (Token::Comment, after.split_once("*/").map_or("", |it| it.1))
            }
            ('/' | '-' | '#' | '%', _) if is_a_comment(rest, &mut before) => (Token::Comment, ""),
            (_, Some((inside, beyond))) => (Token::Quoted(inside), beyond),
            ('[' | '{' | '(', _) => (Token::Open, after),
            (']' | '}' | ')', _) => (Token::Close, after),
            (',', _) => (Token::Comma, after),
            (';', _) => (Token::Semicolon, after),
            _ => {
                let beyond =
                    after.trim_start_matches(|c: char| !"[]{}(),;\"".contains(c) && !c.is_whitespace());
                (Token::Word(&rest[..rest.len() - beyond.len()]), beyond)
            }
        };
        before = match (token, before) {
            (Token::Comma | Token::Comment, _) | (Token::Word(_), Before::Tiles) => before,
            (Token::Word(_), _) if tile(token).is_some_and(|c| c.is_ascii_digit()) => Before::Digit,
            (Token::Open | Token::Word(_), _) => Before::OpenOrWord,
            _ => Before::Other,
        };
        rest = beyond;
        Some(token)
    })
}

/// Whether the rest of a line is a comment. In a list of bare characters, `#` and `%` are tiles.
fn is_a_comment(rest: &str, before: &mut Before) -> bool {
    let Some(after) = rest.strip_prefix(['#', '%']) else {
        let is_lua = |after: &str| after.starts_with(|c: char| c == ' ' || c.is_alphabetic());
        return rest.starts_with("//") || rest.strip_prefix("--").is_some_and(is_lua);
    };
    // `%w[` begins a list in Ruby, and a macro may begin one in C.
    let is_a_macro =
        || after.starts_with("define ") && after.matches('{').count() > after.matches('}').count();
    if matches!(before, Before::Tiles) || [",", "]", "w["].iter().any(|it| after.starts_with(it)) {
        return false;
    } else if matches!(before, Before::Other) {
        return !is_a_macro();
    }
    let (items, is_closed) = after.split_once(']').map_or((after, false), |parts| (parts.0, true));
    let may_be_a_tile = matches!(before, Before::OpenOrWord) || is_closed && !items.contains('[');
    *before = Before::Tiles;
    !may_be_a_tile || is_prose(items)
}

/// The character of an item that is one tile.
pub(super) fn tile(token: Token) -> Option<char> {
    let (Token::Quoted(text) | Token::Word(text)) = token else { return None };
    let truth = || [("false", '0'), ("true", '1')].into_iter().find(|it| it.0.eq_ignore_ascii_case(text));
    let number =
        text.trim_end_matches('0').strip_suffix('.').filter(|whole| whole.len() == 1).unwrap_or(text);
    number.parse().ok().or_else(|| bit(text)).or_else(|| Some(truth()?.1))
}

//! Mazes pasted from a program: an array of rows in quotes, or of rows in brackets, wrapped or on one line.

use super::fields::bit;
use super::letters::is_prose;
use super::text_lines::{Frame, Line, TextLines};
use super::{Loaded, ReadOptions, on_line, read_lines, unreadable};
use crate::Result;
use crate::text::quoted;

enum Token {
    Open,
    Close,
    /// MATLAB's end of a row.
    Semicolon,
    Quoted(String),
    Word(String),
}

/// The tokens of a line. A quote that is not closed on it is part of a word.
fn tokens(line: &str) -> Vec<Token> {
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

fn has_row(token: &Token) -> bool {
    matches!(token, Token::Quoted(text) if text.chars().nth(2).is_some() && !is_prose(text) && bit(text).is_none())
}

pub(super) fn recognises(file: &TextLines, _: &ReadOptions) -> bool {
    let is_marked = |line: &Line| line.text.contains(['[', '{', '(', '"', '\'', '“', '‘']);
    file.frame == Frame::None
        && !file.is_unwrapped
        && file.lines.iter().take(64).any(is_marked)
        && (has_parted_rows(file) || has_a_row_a_line(file))
}

fn beginning(line: &Line) -> Vec<Token> {
    tokens(line.text.get(..line.text.floor_char_boundary(20_000)).unwrap_or_default())
}

/// Whether quotes, brackets or semicolons say where the rows end.
fn has_parted_rows(file: &TextLines) -> bool {
    let tokens: Vec<Token> = file.lines.iter().flat_map(beginning).take(20_000).collect();
    let rows = tokens.iter().filter(|token| has_row(token)).count();
    let begins_a_row = |three: &&[Token]| match three[0] {
        Token::Open => three[1..].iter().all(|item| tile(item).is_some()),
        Token::Semicolon => are_digits(&three[1..]),
        _ => false,
    };
    rows.max(tokens.windows(3).filter(begins_a_row).count()) > 2
}

/// Whether one list holds lines of digits, of which the first follows the bracket and would else be taken for a title.
fn has_a_row_a_line(file: &TextLines) -> bool {
    let lines: Vec<Vec<Token>> = file.lines.iter().take(64).map(beginning).collect();
    let is_row = |tokens: &[Token]| tokens.get(..3).is_some_and(are_digits);
    let opens_a_row = |tokens: &[Token]| {
        let open = tokens.iter().rposition(|token| matches!(token, Token::Open));
        open.is_some_and(|at| is_row(&tokens[at + 1..]) && are_digits(&tokens[at + 1..]))
    };
    lines.windows(3).any(|three| opens_a_row(&three[0]) && is_row(&three[1]) && is_row(&three[2]))
}

/// The character of an item that is one tile.
fn tile(token: &Token) -> Option<char> {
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

fn are_digits(items: &[Token]) -> bool {
    items.iter().all(|item| tile(item).is_some_and(|c| c.is_ascii_digit()))
}

pub(super) fn read(file: &TextLines, options: &ReadOptions) -> Result<Loaded> {
    let row = |number, text: &str| Line {
        number,
        text: text.trim_end().to_owned().into(),
        blanks: 0,
        trimmed: (text.len() - text.trim_end().len()) as u32,
        padding: [0; 2],
    };
    let (mut lines, mut lengths, mut list): (Vec<Line>, Vec<usize>, Option<Vec<Token>>) = Default::default();
    let is_comment = |line: &Line| line.text.trim_start().starts_with(['#', '/']);
    let code = file.lines.iter().filter(|line| !is_comment(line));
    let lines_are_rows = !has_parted_rows(file);
    let mut all = code.flat_map(|line| {
        let ending = lines_are_rows.then_some(Token::Semicolon);
        tokens(&line.text).into_iter().chain(ending).map(|token| (line.number, token))
    });
    // For each bracket that is open, the rows that came before it.
    let mut brackets = Vec::new();
    for (number, token) in all.by_ref() {
        let before = if matches!(token, Token::Close) { brackets.pop() } else { None };
        brackets.extend(matches!(token, Token::Open).then_some(lines.len()));
        match (token, &mut list) {
            (Token::Word(word), _) if word == "..." => {
                return Err(on_line(
                    number,
                    "the array was shortened with ... when it was printed; print all of it",
                ));
            }
            (ref token @ Token::Quoted(ref text), _) if has_row(token) => {
                lines.push(row(number, text));
                list = None;
            }
            (Token::Open, _) => list = Some(Vec::new()),
            // Any other ends a statement.
            (Token::Semicolon, items) if !items.as_ref().is_some_and(|it| it.len() > 2 && are_digits(it)) => {
            }
            (end @ (Token::Close | Token::Semicolon), _) => {
                let next = matches!(end, Token::Semicolon).then(Vec::new);
                // A shorter list is a size or a position.
                let items = std::mem::replace(&mut list, next).filter(|it| it.len() > 2).unwrap_or_default();
                let text: String = items.iter().filter_map(tile).collect();
                match items.iter().find(|item| tile(item).is_none()) {
                    Some(Token::Word(word) | Token::Quoted(word)) if 2 * text.len() > items.len() => {
                        return Err(on_line(number, format!("{} is not one tile", quoted(word))));
                    }
                    None if !items.is_empty() => {
                        lengths.push(items.len());
                        lines.push(row(number, &text));
                    }
                    _ => {}
                }
            }
            (item, Some(items)) => items.push(item),
            (_, None) => {}
        }
        if before.is_some_and(|before| lines.len() > before + 2) {
            break;
        }
    }
    if list.is_some_and(|items| items.len() > 2) || lines.is_empty() {
        return Err(unreadable("the array ends in the middle of a row; is the file cut short?"));
    }
    if let Some((line, length)) = lines.iter().zip(&lengths).find(|row| *row.1 != lengths[0]) {
        return Err(on_line(
            line.number,
            format!("this row has {length} items, and the first has {}", lengths[0]),
        ));
    }
    let rest: Vec<Token> = all.map(|found| found.1).take(20_000).collect();
    let is_a_row = |tokens: &&[Token]| tokens.iter().filter_map(tile).count() > 4;
    let more = rest.iter().filter(|token| has_row(token)).count()
        + rest.split(|token| matches!(token, Token::Close | Token::Semicolon)).filter(is_a_row).count();
    let loaded = read_lines(&TextLines { lines, is_unwrapped: true, ..TextLines::default() }, options)?;
    Ok(Loaded { is_partial: true, ..loaded }.first_of_several(more > 2))
}

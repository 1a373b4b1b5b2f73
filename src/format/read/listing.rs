//! Mazes pasted from a program: an array of rows in quotes, or of rows in brackets, wrapped or on one line.

use super::code::{Token, beginning, computed_row, live, read_rows, row, tile, tokens_and_commas};
use super::fields::bit;
use super::letters::is_prose;
use super::nesting::{Closed, Nesting};
use super::text_lines::{Frame, Line, TextLines};
use super::{Loaded, ReadOptions, on_line, unreadable};
use crate::Result;
use crate::text::quoted;

fn has_row(token: &Token) -> bool {
    matches!(token, Token::Quoted(text) if text.chars().nth(2).is_some() && !is_prose(text) && bit(text).is_none())
}

pub(super) fn recognises(file: &TextLines, _: &ReadOptions) -> bool {
    let is_marked = |line: &Line| line.text.contains(['[', '{', '(', '"', '\'', '“', '‘']);
    if !file.lines.iter().take(64).any(is_marked) {
        return false;
    }
    let tokens: Vec<Token> = live(&file.lines).flat_map(beginning).take(20_000).collect();
    let rows = tokens.iter().filter(|token| has_row(token)).count();
    let lists = tokens
        .windows(3)
        .filter(
            |three| matches!(three, [Token::Open, first, second] if tile(first).and(tile(second)).is_some()),
        )
        .count();
    file.frame == Frame::None && !file.is_unwrapped && rows.max(lists) > 2
}

pub(super) fn read(file: &TextLines, options: &ReadOptions) -> Result<Loaded> {
    let (mut rows, mut nesting, mut above, mut unopened) = (Vec::new(), Nesting::default(), 0, false);
    let mut list: Option<Vec<Token>> = None;
    let mut all = live(&file.lines)
        .flat_map(|line| tokens_and_commas(&line.text).map(|token| (line.number, token)))
        .peekable();
    while let Some((number, token)) = all.next() {
        match nesting.take(&token, number, rows.len()) {
            Some(Closed::Array { rows_before, computed }) => {
                let goes_on = matches!(all.peek(), Some((_, Token::Word(word))) if word == "+");
                if let Some(number) = computed.or(goes_on.then_some(number)) {
                    return Err(computed_row(number));
                }
                above = rows_before;
                break;
            }
            Some(Closed::Unopened) => unopened = true,
            None => {}
        }
        match (token, &mut list) {
            (Token::Word(word), _) if word == "..." => {
                return Err(on_line(
                    number,
                    "the array was shortened with ... when it was printed; print all of it",
                ));
            }
            (ref token @ Token::Quoted(ref text), _) if has_row(token) => {
                rows.push((row(number, text), None));
                list = None;
            }
            (Token::Open, _) => list = Some(Vec::new()),
            (Token::Close, _) => {
                // A shorter list is a size or a position.
                let items = list.take().filter(|items| items.len() > 2).unwrap_or_default();
                let text: String = items.iter().filter_map(tile).collect();
                match items.iter().find(|item| tile(item).is_none()) {
                    Some(Token::Word(word) | Token::Quoted(word)) if 2 * text.len() > items.len() => {
                        return Err(on_line(number, format!("{} is not one tile", quoted(word))));
                    }
                    None if !items.is_empty() => rows.push((row(number, &text), Some(items.len()))),
                    _ => {}
                }
            }
            (Token::Comma | Token::Semicolon, _) | (_, None) => {}
            (item, Some(items)) => items.push(item),
        }
    }
    if list.is_some_and(|items| items.len() > 2) || rows.is_empty() {
        return Err(unreadable("the array ends in the middle of a row; is the file cut short?"));
    }
    if unopened {
        refuse_a_comment_that_opens(file, rows[0].0.number)?;
    }
    // A few lists above the array are something else, such as directions or colours.
    let others = rows.drain(..if 2 * above < rows.len() { above } else { 0 }).count();
    let loaded = read_rows(rows, options)?.leaving_out(others > 0, "What is listed above it is left out.");
    let rest: Vec<Token> =
        all.map(|found| found.1).filter(|token| !matches!(token, Token::Comma)).take(20_000).collect();
    let is_a_row = |tokens: &&[Token]| tokens.iter().filter_map(tile).count() > 4;
    let more = rest.iter().filter(|token| has_row(token)).count()
        + rest.split(|token| matches!(token, Token::Close)).filter(is_a_row).count();
    Ok(loaded.first_of_several(more > 2))
}

/// Refuses an array whose opening bracket, and so perhaps its first row, is in what was taken for a comment.
fn refuse_a_comment_that_opens(file: &TextLines, first_row: usize) -> Result<()> {
    let opens = |line: &&Line| {
        line.text.matches(['[', '{', '(']).count() > line.text.matches([']', '}', ')']).count()
    };
    let comment = file.lines.iter().take_while(|line| line.number < first_row).find(opens);
    comment.map_or(Ok(()), |line| {
        Err(on_line(
            line.number,
            "the array begins in what seems a comment; take away what is before its bracket",
        ))
    })
}

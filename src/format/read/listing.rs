//! Mazes pasted from a program: an array of rows in quotes, or of rows in brackets, wrapped or on one line.

use super::code::{Token, beginning, live, read_rows, row, tile, tokens};
use super::fields::bit;
use super::letters::is_prose;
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
    let (mut lines, mut lengths, mut list): (Vec<Line>, Vec<usize>, Option<Vec<Token>>) = Default::default();
    let mut all =
        live(&file.lines).flat_map(|line| tokens(&line.text).into_iter().map(|token| (line.number, token)));
    // For each bracket that is open, the rows that came before it.
    let mut brackets = Vec::new();
    for (number, token) in all.by_ref() {
        match token {
            Token::Open => brackets.push(lines.len()),
            Token::Close if brackets.pop().is_some_and(|before| lines.len() > before + 2) => break,
            _ => {}
        }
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
            (Token::Close, _) => {
                // A shorter list is a size or a position.
                let items = list.take().filter(|items| items.len() > 2).unwrap_or_default();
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
            (Token::Semicolon, _) | (_, None) => {}
            (item, Some(items)) => items.push(item),
        }
    }
    if list.is_some_and(|items| items.len() > 2) || lines.is_empty() {
        return Err(unreadable("the array ends in the middle of a row; is the file cut short?"));
    }
    let loaded = read_rows(lines, &lengths, options)?;
    let rest: Vec<Token> = all.map(|found| found.1).take(20_000).collect();
    let is_a_row = |tokens: &&[Token]| tokens.iter().filter_map(tile).count() > 4;
    let more = rest.iter().filter(|token| has_row(token)).count()
        + rest.split(|token| matches!(token, Token::Close)).filter(is_a_row).count();
    Ok(loaded.first_of_several(more > 2))
}

//! Mazes pasted from a program: an array of rows in quotes, or of rows in brackets, wrapped or on one line.

use std::iter::Peekable;

use super::code::{
    Token, beginning, computed_row, live, not_a_tile, read_rows, row, tile, tokens_and_commas,
};
use super::nesting::Nesting;
use crate::Result;
use crate::format::read::text::fields::bit;
use crate::format::read::text::letters::is_prose;
use crate::format::read::text::lines::{Frame, Line, TextLines};
use crate::format::read::{Loaded, ReadOptions, on_line, unreadable};

fn has_row(token: &Token) -> bool {
    matches!(token, Token::Quoted(text) if text.chars().nth(2).is_some() && !is_prose(text) && bit(text).is_none())
}

pub(crate) fn recognises(file: &TextLines, _: &ReadOptions) -> bool {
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

/// The rows that are written out, as far as the end of the first array.
#[derive(Default)]
struct Listing {
    /// Each with how many items it had, if it was a list.
    rows: Vec<(Line<'static>, Option<usize>)>,
    /// How many of them came before the array's bracket.
    above: usize,
    /// The line of some code that may stand for another row.
    unread: Option<usize>,
}

impl Listing {
    fn new(file: &TextLines, all: &mut Peekable<impl Iterator<Item = (usize, Token)>>) -> Result<Self> {
        let (mut listing, mut nesting) = (Self::default(), Nesting::default());
        let mut list: Option<Vec<Token>> = None;
        while let Some((number, token)) = all.next() {
            let sign = match all.peek() {
                Some((line, Token::Word(word))) if *line == number => word.chars().next(),
                _ => None,
            };
            let is_repeated = matches!(token, Token::Close | Token::Quoted(_)) && sign == Some('*');
            if let Some(array) = nesting.take(&token, number, listing.rows.len()) {
                let goes_on = is_repeated || sign == Some('+');
                (listing.above, listing.unread) =
                    (array.rows_before, array.unread.or(goes_on.then_some(number)));
                break;
            }
            if is_repeated {
                listing.unread.get_or_insert(number);
            }
            match (token, &mut list) {
                (Token::Word(word), _) if word == "..." => {
                    return Err(on_line(
                        number,
                        "the array was shortened with ... when it was printed; print all of it",
                    ));
                }
                (ref token @ Token::Quoted(ref text), _) if has_row(token) => {
                    listing.rows.push((row(number, text), None));
                    list = None;
                }
                (Token::Open, _) => list = Some(Vec::new()),
                (Token::Close, _) => listing.add(number, &list.take().unwrap_or_default())?,
                (Token::Comma | Token::Semicolon, _) | (_, None) => {}
                (item, Some(items)) => items.push(item),
            }
            // A repeated row leaves the outer wall whole, so nothing else would show it.
            if is_repeated
                && listing.rows.len() > 1
                && listing.rows.last().is_some_and(|row| row.0.number == number)
            {
                return Err(computed_row(number));
            }
        }
        if list.is_some_and(|items| items.len() > 2) || listing.rows.is_empty() {
            return Err(unreadable("the array ends in the middle of a row; is the file cut short?"));
        }
        if nesting.lacks_opening {
            refuse_a_comment_that_opens(file, listing.rows[0].0.number)?;
        }
        Ok(listing)
    }

    /// Adds a list, if it is of tiles. One of two items or fewer is a size or a position.
    fn add(&mut self, number: usize, items: &[Token]) -> Result<()> {
        let text: String = items.iter().filter_map(tile).collect();
        match items.iter().find(|item| tile(item).is_none()) {
            _ if items.len() < 3 => {}
            Some(Token::Word(word) | Token::Quoted(word)) if 2 * text.len() > items.len() => {
                return Err(not_a_tile(number, word));
            }
            None => self.rows.push((row(number, &text), Some(items.len()))),
            Some(_) => {}
        }
        Ok(())
    }

    /// Whether a row could be the outer wall: all one character, but for a door.
    fn is_a_wall(&self, index: usize) -> bool {
        let text = &self.rows[index].0.text;
        text.chars().filter(|&c| !text.starts_with(c)).count() < 2
    }

    /// Drops the lists above the array if they are something else, such as directions, and says what became of them.
    fn settle_what_is_above(&mut self) -> Option<&'static str> {
        let above = Some(self.above).filter(|&above| above > 0 && 2 * above < self.rows.len())?;
        if self.rows[0].1 == self.rows[above].1 && !self.is_a_wall(above) {
            return Some(" What is listed above the array was taken as part of it.");
        }
        self.rows.drain(..above);
        Some(" What is listed above the array is left out.")
    }
}

pub(crate) fn read(file: &TextLines, options: &ReadOptions) -> Result<Loaded> {
    let mut all = live(&file.lines)
        .flat_map(|line| tokens_and_commas(&line.text).map(|token| (line.number, token)))
        .peekable();
    let mut listing = Listing::new(file, &mut all)?;
    let (above, unread) = (listing.settle_what_is_above(), listing.unread);
    if let Some(number) =
        unread.filter(|_| !(listing.is_a_wall(0) && listing.is_a_wall(listing.rows.len() - 1)))
    {
        return Err(computed_row(number));
    }
    let mut loaded = read_rows(listing.rows, options)?;
    loaded.note.extend(above);
    loaded.note.extend(
        unread.map(|number| format!(" If the code on line {number} makes a row, that row is missing.")),
    );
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

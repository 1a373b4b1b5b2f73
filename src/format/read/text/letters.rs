//! The letters and symbols that mark a picture's ends, and how to tell them from words.

use std::collections::BTreeSet;

use super::alphabet::WALLS;
use super::lines::Line;
use crate::Result;
use crate::format::read::tiles::Tiles;
use crate::format::read::{Assumption, Topic, on_line, unreadable};
use crate::text::{is_unprintable, listed};
use crate::tiles::Position;

/// Marks for the start and for the goal, the likeliest first. `e` and `E` may be entrance or end.
const STARTS: &str = "Ss2AP@eE";
const GOALS: &str = "Gg3BFXxEe🏁🚩🎯🧀";

pub(crate) fn is_letter(c: char) -> bool {
    c.is_ascii_alphabetic() && (STARTS.contains(c) || GOALS.contains(c))
}

/// Whether a line has a word in it: three different letters or more, two of which no picture is usually drawn with.
pub(crate) fn is_prose(line: &str) -> bool {
    let foreign = |c: &char| !is_letter(*c) && !"oOWÛÅ".contains(*c);
    line.split(|c: char| !c.is_alphabetic()).filter(|word| word.len() > 2).any(|word| {
        let mut others = word.chars().filter(|&c| !word.starts_with(c));
        others.next().is_some_and(|second| others.any(|c| c != second))
            && word.chars().filter(foreign).nth(1).is_some()
    })
}

/// What may lie on a picture's floor. Each level allows those before it too.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub(crate) enum Allowed {
    #[default]
    Nothing,
    Collectibles,
    Letters,
    /// `@` for the start, and a few letters and symbols with no known meaning.
    Strays,
    /// 2 for the start and 3 for the goal.
    Digits,
}

/// The marks found in a picture.
#[derive(Default)]
pub(crate) struct Marks {
    allowed: Allowed,
    items: Vec<Position>,
    /// Each with its line.
    ends: Vec<(char, Position, usize)>,
    strays: Vec<(char, Position)>,
    /// The last line that was found to have no word in it.
    wordless: Option<usize>,
}

impl Marks {
    pub(crate) fn new(allowed: Allowed) -> Self {
        Self { allowed, ..Self::default() }
    }

    /// Keeps a character that is neither wall nor floor, and says whether it can be a mark.
    pub(crate) fn take(&mut self, c: char, at: Position, line: &Line) -> bool {
        let is_symbol = !c.is_ascii()
            && !c.is_alphanumeric()
            && !is_unprintable(c)
            && !('\u{2500}'..='\u{259f}').contains(&c);
        let (needs, is_end) = match c {
            '$' => (Allowed::Collectibles, false),
            '2' | '3' => (Allowed::Digits, true),
            _ if is_letter(c) => (Allowed::Letters, true),
            _ if c == '@' || GOALS.contains(c) => (Allowed::Strays, true),
            _ if (c.is_ascii_alphabetic() || is_symbol) && !WALLS.contains(c) => (Allowed::Strays, false),
            _ => return false,
        };
        if c == '$' {
            self.items.push(at);
        } else if is_end {
            self.ends.push((c, at, line.number));
        } else if self.wordless.replace(line.index) == Some(line.index) || !is_prose(&line.text) {
            self.strays.push((c, at));
        } else {
            return false;
        }
        needs <= self.allowed
    }

    /// Puts the marks on the tiles. A letter that can be neither end is refused, and so is a second start.
    pub(crate) fn place(self, tiles: &mut Tiles) -> Result<Option<Assumption>> {
        let present = |letter: &char| self.ends.iter().any(|found| found.0 == *letter);
        let has_exit = "xX".chars().any(|letter| present(&letter));
        let start = STARTS.chars().filter(|letter| has_exit || !"eE".contains(*letter)).find(present);
        let goal = GOALS.chars().filter(|&letter| Some(letter) != start).find(present);
        for &(letter, at, line) in &self.ends {
            if letter == '3' && !tiles.goals.is_empty() {
                return Err(on_line(line, "a second 3; 2 and 3 mark the start and the goal, once each"));
            } else if Some(letter) == goal {
                tiles.goals.push(at);
            } else if Some(letter) != start {
                let known: Vec<String> = start.into_iter().chain(goal).map(String::from).collect();
                let known = listed(&known, "and");
                return Err(on_line(line, format!("it is not clear what {letter} marks, beside {known}")));
            } else if tiles.start.replace(at).is_some_and(|earlier| earlier != at) {
                return Err(on_line(line, format!("a second start, {letter}; a maze has only one")));
            }
        }
        tiles.items = self.items;
        let sentence = match (&self.strays[..], start, goal) {
            ([], ..) => return Ok(None),
            (&[(c, at)], Some(_), None) => {
                tiles.goals.push(at);
                format!("{c} was taken as the goal.")
            }
            (&[(c, at)], None, Some(_)) if !c.is_ascii() => {
                tiles.start = Some(at);
                format!("{c} was taken as the start.")
            }
            (&[(c, at), (other, other_at)], None, None) if !c.is_ascii() && !other.is_ascii() => {
                (tiles.start, tiles.goals) = (Some(at), vec![other_at]);
                format!("The first mark, {c}, was taken as the start, and the second, {other}, as the goal.")
            }
            (strays, ..) => {
                let mut seen = BTreeSet::new();
                let kinds = strays.iter().map(|stray| stray.0).filter(|&c| seen.insert(c));
                let names: Vec<String> = kinds.take(52).map(String::from).collect();
                let (were, names) = (if names.len() == 1 { "was" } else { "were" }, listed(&names, "and"));
                if strays.len() > 4 + tiles.floor.len() / 10 || !names.is_ascii() {
                    let cause = format!("it is not clear whether {names} {were} meant as wall or as floor");
                    return Err(unreadable(cause));
                }
                return Ok(Some(Topic::PassedOver.doubted(format!("{names} {were} taken as floor."))));
            }
        };
        Ok(Some(Topic::Ends.doubted(sentence)))
    }
}

//! Which symbol of a picture in blocks is wall, and which is floor. Any two can be.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::letters::is_letter;
use super::lines::{Line, sample};
use crate::format::read::tiles::Tiles;
use crate::format::read::verify::{Pen, Reading};
use crate::format::read::{ReadOptions, Topic};
use crate::text::quoted;
use crate::tiles::Position;
use crate::{Error, Result};

/// The usual walls. U+FFFD is what `█` or `┼` from a DOS code page is decoded as, and `Û` and `Å` are
/// what an editor makes of them.
pub(super) const WALLS: &str = "*#█┼▓▒■⬛@%XxW+OÛÅ\u{fffd}1";

/// The usual floors, and the marks of a route or a player on them.
const FLOORS: &str = " .·•0_-░□⬜o*+^v<>";

/// A map with fewer tiles than this has floor all round its edge too often for that to show which symbol is wall.
const SMALL: usize = 36;

#[derive(Clone, Copy)]
pub(super) struct Alphabet {
    pub wall: char,
    pub floor: char,
    /// Whether the usual floors are not allowed as well, as in a save.
    pub is_strict: bool,
}

impl Pen for Alphabet {
    const HAS_POSTS: bool = false;

    fn tile(&self, column: usize, depth: usize) -> Position {
        (column as u32, depth as u32)
    }

    #[inline]
    fn draws(&self, _: Position, is_wall: bool, c: char) -> bool {
        if is_wall { c == self.wall } else { self.is_floor(c) }
    }
}

impl Alphabet {
    pub(super) const SAVE: Self = Self { wall: '*', floor: ' ', is_strict: true };

    /// The symbols that were named, or else the commonest, with the usual walls preferred.
    pub(super) fn of(lines: &[Line], options: &ReadOptions) -> Option<Self> {
        let mut counts = BTreeMap::<char, usize>::new();
        for c in sample(lines).flat_map(|line| line.trim_start().chars().take(10_000)) {
            *counts.entry(c).or_default() += 1;
        }
        let count = |c: char| counts.get(&c).copied().unwrap_or(0);
        let commonest = |is_wanted: &dyn Fn(char) -> bool| {
            let all =
                counts.keys().copied().filter(|&c| c != ' ' && Some(c) != options.open_char && is_wanted(c));
            all.max_by_key(|&c| (count(c), Reverse(WALLS.find(c))))
        };
        let lines_with = |c: char| sample(lines).filter(|line| line.contains(c)).count();
        let (total, spaces) = (counts.values().sum::<usize>(), count(' '));
        // A symbol that is not a usual wall must draw much of the picture. Bars and box-drawing lines are not blocks.
        let is_drawn_with = |&c: &char| {
            let next = commonest(&|other| other != c).map_or(0, count);
            let is_line = c == '|' || c.is_control() || ('\u{2500}'..='\u{257f}').contains(&c);
            !is_line
                && lines_with(c) > 2
                && 8 * count(c) > total
                && 4 * (count(c) + next) > 3 * (total - spaces)
        };
        // Beside `X` or `#`, `O` stands for open.
        let usual = commonest(&|c| WALLS.contains(c) && (c != 'O' || count('X') + count('#') < 3));
        let unusual = commonest(&|c| !WALLS.contains(c) && !FLOORS.contains(c)).filter(is_drawn_with);
        // Zeros on spaces, for example. A usual wall on one line is then in a title.
        let of_floors =
            commonest(&|_| true).filter(|&c| is_drawn_with(&c) && 5 * count(c) < 4 * total).filter(|_| {
                usual.is_none_or(|usual| lines_with(usual) < 2 && sample(lines).any(|it| it.contains("  ")))
            });
        let unusual = unusual.filter(|&c| count(c) > 4 * usual.map_or(0, count));
        let wall = options.wall_char.or(unusual).or(of_floors).or(usual)?;
        let is_plentiful =
            |&c: &char| FLOORS.contains(c) || (count(c) > 4 || c == 'O') && 3 * count(c) > count(wall);
        let floor = commonest(&|c| c != wall && c != '$').filter(is_plentiful);
        let floor = options.open_char.or((wall == '0' && count('1') > 0).then_some('1')).or(floor);
        let found = Self { wall, floor: floor.unwrap_or(' '), is_strict: false };
        // Where neither is a usual wall, the one that begins more lines is tried first.
        let beginning = |c: char| sample(lines).filter(|line| line.trim_start().starts_with(c)).count();
        let is_free = options.wall_char.or(options.open_char).is_none() && found.are_alike();
        Some(if is_free && beginning(found.floor) > beginning(wall) { found.inverted() } else { found })
    }

    pub(super) fn inverted(self) -> Self {
        Self { wall: self.floor, floor: self.wall, ..self }
    }

    /// Whether custom says nothing about which of the two is wall.
    fn are_alike(self) -> bool {
        let kind = |c| (WALLS.contains(c), FLOORS.contains(c));
        self.floor != ' ' && !kind(self.wall).0 && kind(self.wall) == kind(self.floor)
    }

    #[inline]
    pub(super) fn is_floor(self, c: char) -> bool {
        c == self.floor || c != self.wall && (c == ' ' || !self.is_strict && FLOORS.contains(c))
    }

    pub(super) fn has_digits(self) -> bool {
        "01".contains(self.wall)
    }

    /// Whether a character is at home in a row.
    pub(super) fn fits(self, c: char) -> bool {
        let is_mark = || !self.is_strict && (is_letter(c) || self.has_digits() && "23".contains(c));
        c == self.wall || self.is_floor(c) || c == '$' || is_mark()
    }

    /// Chooses between the usual reading and the one with wall and floor swapped. The second is a rival only if it has an
    /// outer wall, and its floor holds together at least as well.
    pub(super) fn choose(
        self,
        usual: Reading,
        read: impl Fn(Self) -> Result<Reading>,
    ) -> Result<(Reading, Self)> {
        let [wall, floor] = [self.wall, self.floor].map(|c| quoted(&c.to_string()));
        let ambiguous = Err(Error::Ambiguous(format!(
            "this can be read with {wall} for walls (--invert=false) or with {floor} for walls (--invert)"
        )));
        let doubt = |is: bool, flag: &str| {
            is.then(|| {
                Topic::Walls
                    .doubted(format!("Wall and floor may be the other way round, as {flag} reads them."))
            })
        };
        // `#` on `.` is seldom meant the other way round, but 1 on 0 often is.
        let is_usual = self.floor == 'O' || FLOORS.contains(self.floor) && !"0░□⬜".contains(self.floor);
        let is_firm = is_usual && WALLS.contains(self.wall);
        let tiles = &usual.tiles;
        let rival = (self.floor != ' ' && tiles.is_enclosed_by_floor()).then(|| read(self.inverted()).ok());
        let is_whole = |tiles: &Tiles| tiles.joins_its_marks().unwrap_or_else(|| tiles.joined() >= 0.9);
        let (is_small, is_marked) = (tiles.floor.len() < SMALL, tiles.marks().count() > 1);
        let rival = rival.flatten().filter(|Reading { tiles: other, .. }| {
            if is_small && is_marked {
                return is_whole(other);
            }
            other.joined() >= tiles.joined().min(0.9) || other.is_lattice() && other.width > 5
        });
        let Some(rival) = rival else {
            let is_open = !is_firm && !tiles.is_walled() && !tiles.is_lattice();
            return if is_open && self.are_alike() {
                ambiguous
            } else {
                Ok((usual.assuming(doubt(is_open, "--invert")), self))
            };
        };
        let other = &rival.tiles;
        let (has_rooms, side) = (other.is_lattice() && other.floor.len() > 9, other.width.min(other.height));
        // A maze in a margin of floor, when it is swapped, is a maze with a corridor all round it.
        let inner = || other.sampled(1..other.width - 1, 1..other.height - 1);
        let may_be_a_margin =
            has_rooms && side > 7 && other.gaps().is_empty() && inner().is_enclosed_by_floor();
        if is_firm && (!has_rooms || side < 7 || may_be_a_margin) {
            Ok((usual.assuming(doubt(has_rooms && !may_be_a_margin, "--invert")), self))
        } else if is_firm || may_be_a_margin || is_small && !has_rooms && (is_marked || is_whole(tiles)) {
            ambiguous
        } else {
            let is_close = (is_small || !has_rooms) && is_whole(tiles);
            Ok((rival.assuming(doubt(is_close, "--invert=false")), self.inverted()))
        }
    }
}

//! Pictures with a character for each tile: py_maze's and ours, `#` and `█`, 0 and 1.

use super::ends::Custom;
use super::letters::is_letter;
use super::rows::{self, Letters, indent};
use super::text_lines::{Frame, Line, TextLines, sample};
use super::tiles::Tiles;
use super::{Loaded, ReadOptions, check_area, fields, on_line};
use crate::text::quoted;
use crate::{Error, Result};

/// The usual walls. `Û` and `Å` are `█` and `┼` from a DOS code page, read as Latin-1.
const WALLS: &str = "*#█┼▓▒■⬛@%XxW+OÛÅ1";

/// The usual floors, and the marks of a route or a player on them.
const FLOORS: &str = " .·•0_-░□⬜o*+^v<>";

#[derive(Clone, Copy)]
struct Alphabet {
    wall: char,
    floor: Option<char>,
    /// A save has nothing but walls, spaces and collectibles.
    strict: bool,
}

impl Alphabet {
    const SAVE: Self = Self { wall: '*', floor: None, strict: true };

    /// The characters that were named, or else the commonest of the usual walls.
    fn of(lines: &[Line], options: &ReadOptions) -> Result<Self> {
        let count = |c: char| sample(lines).map(|line| line.matches(c).count()).sum::<usize>();
        let usual = WALLS.chars().rev().filter(|&c| Some(c) != options.open_char && count(c) > 0);
        let wall = options.wall_char.or_else(|| usual.max_by_key(|&c| count(c)));
        let wall = wall.ok_or_else(|| rows::no_maze(lines))?;
        Ok(Self { wall, floor: options.open_char.or((wall == '0').then_some('1')), strict: false })
    }

    fn is_floor(self, c: char) -> bool {
        c == ' ' || c == '$' || Some(c) == self.floor || (!self.strict && FLOORS.contains(c))
    }

    fn fits(self, c: char) -> bool {
        c == self.wall || self.is_floor(c) || (!self.strict && is_letter(c))
    }

    fn named(self) -> String {
        format!("a picture with {} for walls", quoted(&self.wall.to_string()))
    }
}

pub(super) fn read(file: &TextLines, options: &ReadOptions) -> Result<Loaded> {
    let is_save = file.frame == Frame::Save;
    let fields = if is_save { None } else { fields::squeezed(file, [options.wall_char, options.open_char])? };
    let lines = fields.as_deref().unwrap_or(&file.lines);
    let mut alphabet = if is_save { Alphabet::SAVE } else { Alphabet::of(lines, options)? };
    let mut rows = rows::picture(lines, |c| c == alphabet.wall, |c| alphabet.fits(c))?;
    if matches!(rows[..], [first, second, ..] if is_size_line(first, second)) {
        rows.remove(0);
    }
    let block = Block::new(rows);
    block.check_widths(alphabet)?;
    check_area(block.width.div_ceil(2), block.rows.len(), options.limit)?;

    let mut tiles = block.tiles(alphabet)?;
    if alphabet.wall == '1' && options.wall_char.is_none() && tiles.is_enclosed_by_floor() {
        alphabet = Alphabet { wall: '0', floor: Some('1'), strict: false };
        tiles = block.tiles(alphabet)?;
    }
    if !tiles.is_lattice() {
        tiles = block.hidden_lattice(&tiles).unwrap_or(tiles);
    }
    if let [Some(start), Some(goal)] = file.ends {
        (tiles.start, tiles.goals) = (Some(start), vec![goal]);
    }
    block.check_whole(&tiles, file)?;
    let form = match file.frame {
        Frame::Save if file.ours => "a Mazewright text save".to_owned(),
        Frame::Save => "a py_maze save".to_owned(),
        Frame::Printed => "a printed maze".to_owned(),
        Frame::None => alphabet.named(),
    };
    tiles.load(&form, Custom::Gaps, options.limit)
}

/// Whether a line such as `11 11` gives the size of a picture in 0 and 1, rather than beginning it.
fn is_size_line(first: &Line, second: &Line) -> bool {
    let numbers: Vec<&str> = first.text.split([' ', 'x']).filter(|part| !part.is_empty()).take(3).collect();
    let is_size = |number: &&str| number.len() < 5 && number.parse::<u32>().is_ok();
    matches!(numbers.len(), 1 | 2) && numbers.iter().all(is_size) && first.text.len() < second.text.len()
}

/// The rows of a picture, measured. There is at least one.
struct Block<'a> {
    rows: Vec<&'a Line<'a>>,
    /// The indentation of the first row, and of the others.
    margins: [usize; 2],
    widths: Vec<usize>,
    width: usize,
}

impl<'a> Block<'a> {
    fn new(rows: Vec<&'a Line<'a>>) -> Self {
        let lengths: Vec<usize> = rows.iter().map(|line| line.text.chars().count()).collect();
        let (first, others) = (indent(rows[0]), rows[1..].iter().map(|line| indent(line)).min().unwrap_or(0));
        // A paste often leaves the indentation off its first line alone.
        let first_is_bare = first == 0 && lengths.last() == Some(&(lengths[0] + others));
        let margins = if first_is_bare { [0, others] } else { [first.min(others); 2] };
        let widths: Vec<usize> =
            lengths.iter().enumerate().map(|(y, length)| length - margins[y.min(1)]).collect();
        Self { rows, margins, width: widths.iter().copied().max().unwrap_or(0), widths }
    }

    fn chars(&self, y: usize) -> impl Iterator<Item = char> {
        self.rows[y].text.chars().skip(self.margins[y.min(1)])
    }

    /// The error for the first row whose width is not the usual one, if there is such a row.
    fn ragged(&self) -> Option<Error> {
        let usual = *self.widths.clone().select_nth_unstable(self.widths.len() / 2).1;
        let (line, width) = self.rows.iter().zip(&self.widths).find(|row| *row.1 != usual)?;
        Some(on_line(line.number, format!("this row is {width} characters wide, and most are {usual}")))
    }

    /// Rows may fall short of the widest only where trailing spaces could have been trimmed.
    fn check_widths(&self, alphabet: Alphabet) -> Result<()> {
        let full = self.widths.iter().filter(|&&width| width == self.width).count();
        if full == self.rows.len() {
            return Ok(());
        }
        let has = |wanted: &dyn Fn(char) -> bool| {
            self.rows.iter().any(|line| line.text.trim_start().contains(wanted))
        };
        // Between py_maze's walls, dots are a route over a floor of spaces; elsewhere they are the floor.
        let is_floor = |c: char| c != alphabet.wall && alphabet.is_floor(c) && !"*█┼".contains(alphabet.wall);
        let solid_floor = has(&is_floor) && !has(&|c| c == ' ');
        let area = self.width as u64 * self.rows.len() as u64;
        let mostly_padding = area > 8 * self.widths.iter().sum::<usize>() as u64 + (1 << 16);
        self.ragged().filter(|_| solid_floor || mostly_padding || full == 1).map_or(Ok(()), Err)
    }

    fn tiles(&self, alphabet: Alphabet) -> Result<Tiles> {
        let (mut tiles, mut letters) =
            (Tiles::open(self.width as u32, self.rows.len() as u32), Letters::default());
        for (y, line) in self.rows.iter().enumerate() {
            for (x, c) in self.chars(y).enumerate() {
                let at = (x as u32, y as u32);
                match c {
                    _ if c == alphabet.wall => tiles.build_wall(at),
                    '$' if alphabet.floor != Some(c) => tiles.items.push(at),
                    _ if alphabet.is_floor(c) => {}
                    _ if alphabet.fits(c) => letters.0.push((c, at, line.number)),
                    _ => {
                        return Err(rows::unexpected(line, x + self.margins[y.min(1)], c, &alphabet.named()));
                    }
                }
            }
        }
        letters.mark(&mut tiles)?;
        // A space after every tile only spreads the picture out.
        let spread = self.width > 3
            && !alphabet.strict
            && (0..self.rows.len()).all(|y| self.chars(y).skip(1).step_by(2).all(|c| c == ' '));
        Ok(if spread { tiles.narrowed() } else { tiles })
    }

    /// The row under the picture's only run of blank lines, if it has just one.
    fn after_blank(&self) -> Option<usize> {
        let mut rows = (1..self.rows.len()).filter(|&y| self.rows[y].after_blank);
        rows.next().filter(|_| rows.next().is_none())
    }

    /// The lattice of tiles drawn two characters wide, or of a picture with a row of nothing but spaces:
    /// a straight corridor between two side doors.
    fn hidden_lattice(&self, tiles: &Tiles) -> Option<Tiles> {
        let restored = self.after_blank().map(|y| tiles.with_open_row(y as u32));
        let restored = restored.filter(|tiles| tiles.is_lattice() && tiles.gaps().len() == 2);
        restored.or_else(|| tiles.halved().filter(Tiles::is_lattice))
    }

    /// Refuses a picture that reads as a maze, but as one that has been damaged.
    fn check_whole(&self, tiles: &Tiles, file: &TextLines) -> Result<()> {
        let (flaw, leaks) = (tiles.flaw(), tiles.gaps().len() > 2);
        let short = self.widths.iter().filter(|&&width| width < self.width).count();
        let framed = file.frame != Frame::None;
        if let Some(error) = self.ragged().filter(|_| flaw.is_some() && (framed || (leaks && short == 1))) {
            return Err(error);
        }
        let line = |y: usize| self.rows[y.min(self.rows.len() - 1)].number;
        if framed && (leaks || tiles.height.is_multiple_of(2)) {
            return Err(on_line(
                line(usize::MAX),
                "the maze ends here without a whole outer wall; is the file cut short?",
            ));
        }
        let is_seam = |&y: &usize| tiles.is_outer_wall(y as u32 - 1) && tiles.is_outer_wall(y as u32);
        match (flaw, self.after_blank().filter(is_seam)) {
            (Some((x, y)), _) if file.ours => Err(on_line(
                line(y as usize),
                format!("column {} does not fit the pattern of rooms and walls", x + 1),
            )),
            (Some(_), Some(y)) => {
                Err(on_line(line(y), "a second maze seems to begin here; a file holds one"))
            }
            _ => Ok(()),
        }
    }
}

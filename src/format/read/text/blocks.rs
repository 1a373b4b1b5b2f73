//! Pictures with a character for each tile: py_maze's and ours, `#` and `█`, 0 and 1.

use super::letters::{is_letter, is_prose, of_digit};
use super::lines::{Frame, Line, TextLines, sample};
use super::rows::{self, Letters, indent};
use super::{arrows, fields};
use crate::format::read::ends::Custom;
use crate::format::read::tiles::Tiles;
use crate::format::read::{Loaded, ReadOptions, check_area, likeness, on_line};
use crate::text::{listed, quoted};
use crate::{Error, Result};

/// The usual walls. U+FFFD is what `█` or `┼` from a DOS code page is decoded as, and `Û` and `Å` are
/// what an editor makes of them.
const WALLS: &str = "*#█┼▓▒■⬛@%XxW+OÛÅ\u{fffd}1";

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
        let usual = usual.max_by_key(|&c| count(c));
        // Where zeros are drawn on spaces, a 1 is at most in a line that gives the size.
        let lines_with = |c: char| sample(lines).filter(|line| line.contains(c)).count();
        let in_zeros = lines_with('0') > 2
            && usual
                .is_none_or(|usual| lines_with(usual) < 2 && sample(lines).any(|line| line.contains("0  ")));
        let wall = options.wall_char.or(in_zeros.then_some('0')).or(usual);
        let wall = wall.ok_or_else(|| rows::no_maze(lines))?;
        let floor = if wall == '0' {
            Some('1')
        } else {
            Some('O').filter(|&c| c != wall && 3 * count(c) > count(wall))
        };
        Ok(Self { wall, floor: options.open_char.or(floor), strict: false })
    }

    /// The same two characters the other way round, where either may be the wall.
    fn inverted(self) -> Option<Self> {
        let (_, wall) = [('1', '0'), ('⬛', '⬜'), ('█', '░'), ('■', '□')]
            .into_iter()
            .find(|pair| pair.0 == self.wall)?;
        Some(Self { wall, floor: Some(self.wall), strict: false })
    }

    fn is_floor(self, c: char) -> bool {
        c == ' ' || c == '$' || Some(c) == self.floor || (!self.strict && FLOORS.contains(c))
    }

    fn fits(self, c: char) -> bool {
        c == self.wall
            || self.is_floor(c)
            || (!self.strict && is_letter(c))
            || "01".contains(self.wall) && of_digit(c).is_some()
    }

    fn named(self) -> String {
        format!("a picture with {} for walls", quoted(&self.wall.to_string()))
    }
}

pub(crate) fn read(file: &TextLines, options: &ReadOptions) -> Result<Loaded> {
    let is_save = file.frame == Frame::Save;
    let fields = if is_save { None } else { fields::squeezed(file, [options.wall_char, options.open_char])? };
    let changed = fields.or_else(|| arrows::erased(&file.lines).filter(|_| file.frame == Frame::None));
    let lines = changed.as_deref().unwrap_or(&file.lines);
    let mut alphabet = if is_save { Alphabet::SAVE } else { Alphabet::of(lines, options)? };
    let mut rows = rows::picture(lines, |c| c == alphabet.wall, |c| alphabet.fits(c))?;
    let numbers = rows.iter().take(3).take_while(|row| is_size_line(row, rows[rows.len() - 1])).count();
    rows.drain(..numbers);
    let padded = (file.frame == Frame::None).then(|| rows::with_padded(&rows, alphabet.wall)).flatten();
    let block =
        Block::new(padded.as_ref().map_or(rows, |rows| rows.iter().collect()), file.frame == Frame::None);
    block.check_widths(alphabet)?;
    check_area(block.width.div_ceil(2), block.rows.len(), options.limit)?;

    let (mut tiles, others) = block.tiles(alphabet)?;
    let mut is_inverted = false;
    if let Some(other) = alphabet.inverted().filter(|_| options.wall_char.is_none() && tiles.is_enclosed_by_floor())
        && let Ok((inverted, _)) = block.tiles(other)
        // Floor in one piece round a few obstacles is a map with no outer wall.
        && (inverted.joined() >= tiles.joined().min(0.9) || inverted.is_lattice() && inverted.width > 5)
    {
        (alphabet, tiles, is_inverted) = (other, inverted, true);
    }
    let mut remarks = String::new();
    remarks.extend((numbers > 1).then_some(" The lines of numbers above it are left out."));
    // The underline of a title may be drawn as the walls are.
    if !tiles.is_lattice() && block.is_bare && (0..tiles.width).all(|x| !tiles.is_floor((x, 0))) {
        tiles = Some(tiles.sampled(0..tiles.width, 1..tiles.height))
            .filter(|rest| {
                rest.is_lattice()
                    && rest.is_outer_wall(0)
                    && block.rows[0].number > file.lines[0].number
                    && block.blank_rows().iter().all(|&count| count == 0)
            })
            .unwrap_or(tiles);
    }
    let restored = block.with_blank_rows(&tiles, alphabet);
    if !restored.as_ref().is_some_and(Tiles::is_lattice) {
        block.check_single(&tiles)?;
    }
    if let Some(restored) = restored {
        let is_news = !restored.is_lattice();
        remarks.extend(is_news.then_some(" A blank line among the rows was taken as a row of floor."));
        tiles = restored;
    }
    if !tiles.is_lattice() {
        tiles = tiles.halved().filter(Tiles::is_lattice).unwrap_or(tiles);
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
    let mut loaded = tiles.load(&form, Custom::Gaps, options.limit)?;
    remarks.extend((block.is_bare && likeness::is_a_shape(&tiles, is_inverted)).then_some(likeness::DOUBT));
    loaded.note.push_str(&remarks);
    let were = if others.len() == 1 { "was" } else { "were" };
    Ok(loaded.leaving_out(!others.is_empty(), &format!("{} {were} taken as floor.", listed(&others, "and"))))
}

/// Whether a line such as `11 11` gives the size of a picture in 0 and 1, rather than beginning it.
fn is_size_line(first: &Line, last: &Line) -> bool {
    let numbers: Vec<&str> = first.text.split([' ', 'x']).filter(|part| !part.is_empty()).take(3).collect();
    let is_size = |number: &&str| number.len() < 5 && number.parse::<u32>().is_ok();
    matches!(numbers.len(), 1 | 2) && numbers.iter().all(is_size) && first.text.len() < last.text.len()
}

/// The rows of a picture, measured. There is at least one.
struct Block<'a> {
    rows: Vec<&'a Line<'a>>,
    /// The indentation of the first row, and of the others.
    margins: [usize; 2],
    widths: Vec<usize>,
    width: usize,
    /// Whether it has no header or frame, and so may have been typed.
    is_bare: bool,
}

impl<'a> Block<'a> {
    fn new(rows: Vec<&'a Line<'a>>, is_bare: bool) -> Self {
        let lengths: Vec<usize> = rows.iter().map(|line| line.text.chars().count()).collect();
        let (first, others) = (indent(rows[0]), rows[1..].iter().map(|line| indent(line)).min().unwrap_or(0));
        // A paste often leaves the indentation off its first line alone.
        let first_is_bare = first == 0 && lengths.last() == Some(&(lengths[0] + others));
        let margins = if first_is_bare { [0, others] } else { [first.min(others); 2] };
        let widths: Vec<usize> =
            lengths.iter().enumerate().map(|(y, length)| length - margins[y.min(1)]).collect();
        Self { rows, margins, width: widths.iter().copied().max().unwrap_or(0), widths, is_bare }
    }

    fn chars(&self, y: usize) -> impl Iterator<Item = char> {
        self.rows[y].text.chars().skip(self.margins[y.min(1)])
    }

    /// Whether a row falls short of the widest, and its own trailing spaces do not make that up exactly.
    fn is_short(&self, y: usize) -> bool {
        self.widths[y] < self.width && self.widths[y] + self.rows[y].trimmed as usize != self.width
    }

    /// Whether the floor is drawn with a character, such as a dot, rather than left blank.
    fn has_solid_floor(&self, alphabet: Alphabet) -> bool {
        let has = |wanted: &dyn Fn(char) -> bool| {
            self.rows.iter().any(|line| line.text.trim_start().contains(wanted))
        };
        // Between py_maze's walls, dots are a route over a floor of spaces; elsewhere they are the floor.
        has(&|c| c != alphabet.wall && alphabet.is_floor(c) && !"*█┼".contains(alphabet.wall))
            && !has(&|c| c == ' ')
    }

    /// The error for the first row whose width is not the usual one, if there is such a row.
    fn ragged(&self) -> Option<Error> {
        let usual = *self.widths.clone().select_nth_unstable(self.widths.len() / 2).1;
        let (line, width) = self.rows.iter().zip(&self.widths).find(|row| *row.1 != usual)?;
        Some(on_line(line.number, format!("this row is {width} characters wide, and most are {usual}")))
    }

    /// Rows may fall short of the widest only where trailing spaces could have been trimmed.
    fn check_widths(&self, alphabet: Alphabet) -> Result<()> {
        let full = (0..self.rows.len()).filter(|&y| !self.is_short(y)).count();
        if self.widths.iter().all(|&width| width == self.width) {
            return Ok(());
        }
        let area = self.width as u64 * self.rows.len() as u64;
        let mostly_padding = area > 8 * self.widths.iter().sum::<usize>() as u64 + (1 << 16);
        self.ragged()
            .filter(|_| self.has_solid_floor(alphabet) || mostly_padding || full == 1)
            .map_or(Ok(()), Err)
    }

    /// The tiles, and the few letters in them that are neither wall nor end.
    fn tiles(&self, alphabet: Alphabet) -> Result<(Tiles, Vec<String>)> {
        let (mut others, mut strays, mut spare) =
            (Vec::new(), Vec::new(), 4 + self.width * self.rows.len() / 10);
        let (mut tiles, mut letters) =
            (Tiles::open(self.width as u32, self.rows.len() as u32), Letters::default());
        for (y, line) in self.rows.iter().enumerate() {
            for (x, c) in self.chars(y).enumerate() {
                let at = (x as u32, y as u32);
                match c {
                    _ if c == alphabet.wall => tiles.build_wall(at),
                    '$' if alphabet.floor != Some(c) => tiles.items.push(at),
                    _ if alphabet.is_floor(c) => {}
                    _ if letters.0.iter().any(|found| Some(found.0) == of_digit(c)) => {
                        return Err(on_line(
                            line.number,
                            format!("a second {c}; 2 and 3 mark the start and the goal, once each"),
                        ));
                    }
                    '@' if self.is_bare => letters.0.push(('P', at, line.number)),
                    _ if alphabet.fits(c) => letters.0.push((of_digit(c).unwrap_or(c), at, line.number)),
                    _ if self.is_bare
                        && spare > 0
                        && c.is_ascii_alphabetic()
                        && !WALLS.contains(c)
                        && !is_prose(&line.text) =>
                    {
                        spare -= 1;
                        strays.push(at);
                        others.extend(Some(c.to_string()).filter(|letter| !others.contains(letter)));
                    }
                    _ => {
                        return Err(rows::unexpected(line, x + self.margins[y.min(1)], c, &alphabet.named()));
                    }
                }
            }
        }
        letters.mark(&mut tiles)?;
        // Beside a start, one other letter is the goal, whatever it stands for.
        if let [at] = strays[..]
            && tiles.start.is_some()
            && tiles.goals.is_empty()
        {
            (tiles.goals, others) = (vec![at], Vec::new());
        }
        // A space after every tile only spreads the picture out.
        let spread = self.width > 3
            && !alphabet.strict
            && (0..self.rows.len()).all(|y| self.chars(y).skip(1).step_by(2).all(|c| c == ' '));
        Ok((if spread { tiles.narrowed() } else { tiles }, others))
    }

    /// For each row, how many blank lines before it are more than the spacing that all the rows have.
    fn blank_rows(&self) -> Vec<usize> {
        if let [_, last] = self.rows[..] {
            // Two rows show no spacing: they are the walls of one corridor.
            return vec![0, usize::from(last.is_after_blank())];
        }
        let spacing = self.rows[1..].iter().map(|line| line.blanks).min().unwrap_or(0);
        let count = |line: &&Line| ((line.blanks - spacing) / (spacing + 1)) as usize;
        [0].into_iter().chain(self.rows[1..].iter().map(count)).collect()
    }

    /// The tiles with the blank lines among them as rows of floor, if that is what they are. In a picture
    /// of rooms and walls they are only if they are needed, as a straight corridor between two side doors.
    fn with_blank_rows(&self, tiles: &Tiles, alphabet: Alphabet) -> Option<Tiles> {
        let counts = self.blank_rows();
        let is_lattice = tiles.is_lattice() || tiles.halved().is_some_and(|tiles| tiles.is_lattice());
        if is_lattice || !(1..=counts.len()).contains(&counts.iter().sum()) {
            return None;
        }
        let restored = tiles.with_open_rows(&counts);
        let may_be_open =
            self.is_bare && !self.has_solid_floor(alphabet) && restored.width as usize == self.width;
        if restored.is_lattice() { restored.gaps().len() == 2 } else { may_be_open }.then_some(restored)
    }

    /// Refuses two mazes with a blank line between them.
    fn check_single(&self, tiles: &Tiles) -> Result<()> {
        let is_seam =
            |&(y, count): &(u32, usize)| count > 0 && tiles.is_outer_wall(y - 1) && tiles.is_outer_wall(y);
        match (0..)
            .zip(self.blank_rows())
            .find(is_seam)
            .filter(|_| tiles.flaw().is_some() && tiles.height > 5)
        {
            Some((y, _)) => Err(on_line(
                self.rows[y as usize].number,
                "a second maze seems to begin here; a file holds one",
            )),
            None => Ok(()),
        }
    }

    /// Refuses a picture that reads as a maze, but as one that has been damaged.
    fn check_whole(&self, tiles: &Tiles, file: &TextLines) -> Result<()> {
        let (flaw, leaks, framed) = (tiles.flaw(), tiles.gaps().len() > 2, !self.is_bare);
        // One short row, which alone spoils a picture of rooms and walls, has lost a character.
        let short: Vec<usize> = (0..self.rows.len()).filter(|&y| self.is_short(y)).collect();
        let is_odd = tiles.width % 2 == 1 && tiles.height % 2 == 1;
        let has_slipped = matches!(short[..], [row] if leaks && is_odd && tiles.flaws().all(|(_, y)| row.abs_diff(y as usize) <= 1));
        if let Some(error) = self.ragged().filter(|_| flaw.is_some() && (framed || has_slipped)) {
            return Err(error);
        }
        let line = |y: usize| self.rows[y.min(self.rows.len() - 1)].number;
        if framed && (leaks || tiles.height.is_multiple_of(2)) {
            return Err(on_line(
                line(usize::MAX),
                "the maze ends here without a whole outer wall; is the file cut short?",
            ));
        }
        match flaw.filter(|_| file.ours) {
            Some((x, y)) => Err(on_line(
                line(y as usize),
                format!("column {} does not fit the pattern of rooms and walls", x + 1),
            )),
            None => Ok(()),
        }
    }
}

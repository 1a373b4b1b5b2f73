//! Pictures with a character for each tile: py_maze's and ours, `#` and `█`, 0 and 1.

use super::ends::Custom;
use super::rows::{self, Letters, indent};
use super::sheet::{Frame, Line, Sheet};
use super::tiles::Tiles;
use super::{Loaded, ReadOptions, check_area, on_line, unreadable};
use crate::Result;
use crate::text::quoted;

/// The usual walls. `Û` and `Å` are `█` and `┼` from a DOS code page, read as Latin-1.
const WALLS: &str = "*#█┼▓▒■⬛@%XxW+OÛÅ1";

/// The usual floors, and the marks of a route or a player on them.
const FLOORS: &str = " .·•0_-░□⬜o*+^v<>";

struct Alphabet {
    wall: char,
    floor: Option<char>,
    /// A save has nothing but walls, spaces and collectibles.
    strict: bool,
}

impl Alphabet {
    fn is_floor(&self, c: char) -> bool {
        c == ' ' || c == '$' || Some(c) == self.floor || (!self.strict && FLOORS.contains(c))
    }

    fn fits(&self, c: char) -> bool {
        c == self.wall || self.is_floor(c) || (!self.strict && rows::is_letter(c))
    }
}

pub(super) fn read(sheet: &Sheet, options: &ReadOptions) -> Result<Loaded> {
    let count = |c: char| sheet.sample().map(|line| line.matches(c).count()).sum::<usize>();
    let usual = WALLS.chars().rev().filter(|&c| Some(c) != options.open_char && count(c) > 0);
    let (strict, floor) = (sheet.frame == Frame::Save, options.open_char);
    let wall = if strict { Some('*') } else { options.wall_char.or_else(|| usual.max_by_key(|&c| count(c))) };
    let wall = wall.ok_or_else(|| rows::no_maze(&sheet.lines))?;
    let floor = floor.filter(|_| !strict).or((wall == '0').then_some('1'));
    let alphabet = Alphabet { wall, floor, strict };

    let delimiter = [',', ';', '\t'].into_iter().filter(|&c| !strict && !alphabet.fits(c)).find(|&c| {
        2 * sheet.sample().filter(|line| line.trim_start().contains(c)).count() > sheet.sample().count()
    });
    let fields: Option<Vec<Line>> = delimiter
        .map(|delimiter| sheet.lines.iter().filter_map(|line| undelimited(line, delimiter)).collect());
    let lines = fields.as_deref().unwrap_or(&sheet.lines);
    let mut rows = rows::picture(lines, |c| c == wall, |c| alphabet.fits(c))?;
    if matches!(rows[..], [first, second, ..] if is_size_line(first, second)) {
        rows.remove(0);
    }
    let mut tiles = lay_out(&rows, &alphabet, options.limit)?;
    if let [Some(start), Some(goal)] = sheet.ends {
        (tiles.start, tiles.goals) = (Some(start), vec![goal]);
    }
    let mut wall = wall;
    if wall == '1' && options.wall_char.is_none() && tiles.is_enclosed_by_floor() {
        (tiles, wall) =
            (lay_out(&rows, &Alphabet { wall: '0', floor: Some('1'), strict }, options.limit)?, '0');
    }
    let tiles = settle(tiles, &rows, sheet)?;
    let form = match sheet.frame {
        Frame::Save if sheet.ours => "a Mazewright text save".to_owned(),
        Frame::Save => "a py_maze save".to_owned(),
        Frame::Printed => "a printed maze".to_owned(),
        Frame::None => format!("a picture with {} for walls", quoted(&wall.to_string())),
    };
    tiles.load(&form, Custom::Gaps, options.limit)
}

/// A row of a table as one character for each field, unless it has none. Any other line is left as it is.
fn undelimited<'a>(line: &Line<'a>, delimiter: char) -> Option<Line<'a>> {
    let tile = |field: &str| {
        let field = field.trim().trim_matches(['"', '\'']).trim();
        let mut chars = field.strip_suffix(".0").unwrap_or(field).chars();
        let first = chars.next().unwrap_or(' ');
        chars.next().is_none().then_some(first)
    };
    let inner = line.text.trim_start_matches([' ', '[', '{']).trim_end_matches([delimiter, ' ', ']', '}']);
    let Some(text) = inner.split(delimiter).map(tile).collect::<Option<String>>() else {
        return Some(line.clone());
    };
    (!text.trim().is_empty()).then(|| Line { text: text.trim_end().to_owned().into(), ..*line })
}

/// Whether a line such as `11 11` gives the size of a picture in 0 and 1, rather than beginning it.
fn is_size_line(first: &Line, second: &Line) -> bool {
    let numbers: Vec<&str> = first.text.split([' ', 'x']).filter(|part| !part.is_empty()).take(3).collect();
    let is_size = |number: &&str| number.len() < 5 && number.parse::<u32>().is_ok();
    numbers.len() < 3
        && numbers.iter().all(is_size)
        && !numbers.is_empty()
        && first.text.len() < second.text.len()
}

fn lay_out(rows: &[&Line], alphabet: &Alphabet, limit: u32) -> Result<Tiles> {
    let length = |line: &Line| line.text.chars().count();
    let lengths: Vec<usize> = rows.iter().map(|line| length(line)).collect();
    // A paste often leaves the indentation off its first line alone.
    let inner = rows.iter().skip(1).map(|line| indent(line)).min().unwrap_or(0);
    let first_is_bare = indent(rows[0]) == 0 && lengths.last() == Some(&(lengths[0] + inner));
    let margin = if first_is_bare { inner } else { inner.min(indent(rows[0])) };
    let margin_of = |y: usize| if y == 0 && first_is_bare { 0 } else { margin };
    let widths: Vec<usize> = lengths.iter().enumerate().map(|(y, length)| length - margin_of(y)).collect();
    let width = check_widths(rows, &widths, alphabet)?;
    check_area(width, rows.len(), limit.saturating_mul(2))?;

    let (mut tiles, mut letters) = (Tiles::open(width as u32, rows.len() as u32), Letters::default());
    for (y, line) in rows.iter().enumerate() {
        for (x, c) in line.text.chars().skip(margin_of(y)).enumerate() {
            let at = (x as u32, y as u32);
            match c {
                _ if c == alphabet.wall => tiles.build_wall(at),
                '$' if alphabet.floor != Some(c) => tiles.items.push(at),
                _ if alphabet.is_floor(c) => {}
                _ if alphabet.fits(c) => letters.0.push((c, at, line.number)),
                _ => {
                    let hint =
                        format!(", in a picture whose walls are {}", quoted(&alphabet.wall.to_string()));
                    return Err(rows::unexpected(line, x + margin_of(y), c, &hint));
                }
            }
        }
    }
    letters.mark(&mut tiles)?;
    // A space after every tile only spreads the picture out.
    let spread =
        |(y, line): (usize, &&Line)| line.text.chars().skip(margin_of(y) + 1).step_by(2).all(|c| c == ' ');
    if width > 1 && rows.iter().enumerate().all(spread) {
        return Ok(tiles.narrowed());
    }
    Ok(tiles)
}

/// The width of the picture. Rows may fall short of it only where spaces could have been trimmed.
fn check_widths(rows: &[&Line], widths: &[usize], alphabet: &Alphabet) -> Result<usize> {
    let width = widths.iter().copied().max().unwrap_or(0);
    let usual = *widths.to_vec().select_nth_unstable(widths.len() / 2).1;
    let has_spaces = rows.iter().any(|line| line.text.trim_start().contains(' '));
    // Where walls are py_maze's, dots are a route on a floor of spaces; elsewhere they are the floor.
    let is_dotted = !"*█┼".contains(alphabet.wall)
        && rows
            .iter()
            .any(|line| line.text.contains(|c| c != alphabet.wall && c != ' ' && alphabet.is_floor(c)));
    let lone_longest = widths.iter().filter(|&&other| other == width).count() == 1 && widths.len() > 2;
    let sparse = width as u64 * widths.len() as u64 > 8 * widths.iter().sum::<usize>() as u64 + (1 << 16);
    let odd = if lone_longest {
        widths.iter().position(|&other| other == width)
    } else if sparse || !has_spaces && is_dotted {
        widths.iter().position(|&other| other != usual)
    } else {
        None
    };
    odd.map_or(Ok(width), |y| Err(ragged(rows[y], widths[y], usual)))
}

fn ragged(line: &Line, width: usize, usual: usize) -> crate::Error {
    on_line(line.number, format!("this row is {width} characters wide, and the others are {usual}"))
}

/// Finds the lattice in tiles that blank lines or double width have hidden it in, and refuses those that
/// have lost it by damage.
fn settle(tiles: Tiles, rows: &[&Line], sheet: &Sheet) -> Result<Tiles> {
    let blanks: Vec<usize> = (1..rows.len()).filter(|&y| rows[y].after_blank).collect();
    let tiles = if tiles.is_lattice() {
        tiles
    } else {
        // A straight corridor between two side doors is a row of nothing but spaces.
        let restored = blanks.first().filter(|_| blanks.len() == 1).map(|&y| tiles.with_open_row(y as u32));
        restored
            .filter(Tiles::is_lattice)
            .or_else(|| tiles.halved().filter(Tiles::is_lattice))
            .unwrap_or(tiles)
    };
    let last = rows[rows.len() - 1];
    if sheet.frame != Frame::None && (tiles.height.is_multiple_of(2) || tiles.gaps().len() > 2) {
        let width = |line: &Line| line.text.chars().count();
        let short = rows.iter().find(|line| width(line) != width(rows[0]) && !tiles.is_lattice());
        return Err(short.map_or_else(
            || on_line(last.number, "the maze ends here without a whole outer wall; is the file cut short?"),
            |line| ragged(line, width(line), width(rows[0])),
        ));
    }
    if tiles.is_lattice() {
        return Ok(tiles);
    }
    if sheet.ours {
        return Err(tiles.flaw().map_or_else(
            || unreadable("the picture is not one of rooms and walls"),
            |(x, y)| {
                on_line(
                    rows[y as usize].number,
                    format!("column {} does not fit the pattern of rooms and walls", x + 1),
                )
            },
        ));
    }
    if let [y] = blanks[..]
        && tiles.is_outer_wall(y as u32 - 1)
        && tiles.is_outer_wall(y as u32)
    {
        return Err(on_line(rows[y].number, "a second maze seems to begin here; a file holds one"));
    }
    Ok(tiles)
}

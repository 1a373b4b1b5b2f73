//! Pictures with a symbol for each tile: py_maze's and ours, `#` and `█`, 0 and 1, or any other two.

use super::alphabet::Alphabet;
use super::letters::{Allowed, Marks};
use super::lines::{Frame, Line, TextLines};
use super::rows::{self, Row, indent};
use super::{arrows, fields};
use crate::Result;
use crate::format::read::ends::Custom;
use crate::format::read::tiles::Tiles;
use crate::format::read::verify::{Reading, cut_short};
use crate::format::read::{ReadOptions, Topic, likeness, on_line};
use crate::text::quoted;

pub(crate) fn read(file: &TextLines, options: &ReadOptions) -> Result<Reading> {
    let (is_save, is_bare) = (file.frame == Frame::Save, file.frame == Frame::None);
    let fields = if is_save { None } else { fields::squeezed(file, [options.wall_char, options.open_char])? };
    let erased = (is_bare && fields.is_none()).then(|| arrows::erased(&file.lines)).flatten();
    let lines = fields.as_ref().or(erased.as_ref()).unwrap_or(&file.lines);
    let usual = if is_save { Some(Alphabet::SAVE) } else { Alphabet::of(lines, options) };
    let usual = usual.ok_or_else(|| rows::no_maze(lines))?;
    let mut rows = rows::picture(lines, |c| c == usual.wall, |c| usual.fits(c))?;
    let numbers = rows.iter().take(3).take_while(|row| is_size_line(row, rows[rows.len() - 1])).count();
    rows.drain(..numbers);

    let read = |alphabet| Block::new(file, &rows, alphabet, false).read(&rows, options.limit);
    let (mut reading, alphabet) = match options.invert {
        _ if is_save || options.wall_char.is_some() => (read(usual)?, usual),
        Some(true) if usual.wall != '0' => (read(usual.inverted())?, usual.inverted()),
        Some(_) => (read(usual)?, usual),
        None => usual.choose(read(usual)?, read)?,
    };
    if !is_bare {
        let own = if file.ours { "a Mazewright text save" } else { "a py_maze save" };
        (if is_save { own } else { "a printed maze" }).clone_into(&mut reading.form);
        reading.custom = Custom::Saved;
    } else if likeness::is_a_shape(&reading.tiles, alphabet.wall != usual.wall) {
        reading.assumptions.push(Topic::Walls.doubted(likeness::DOUBT.trim()));
    }
    Ok(reading.assuming(erased.and_then(|erased| arrows::remark(&file.lines, &erased))))
}

/// Whether a line such as `11 11` gives the size of a picture in 0 and 1, rather than beginning it.
fn is_size_line(first: &Line, last: &Line) -> bool {
    let numbers: Vec<&str> = first.text.split([' ', 'x']).filter(|part| !part.is_empty()).take(3).collect();
    let is_size = |number: &&str| number.len() < 5 && number.parse::<u32>().is_ok();
    matches!(numbers.len(), 1 | 2) && numbers.iter().all(is_size) && first.text.len() < last.text.len()
}

/// One way to lay out the rows of a picture. There is at least one row.
struct Block<'a> {
    file: &'a TextLines<'a>,
    alphabet: Alphabet,
    rows: Vec<Row<'a>>,
    width: usize,
    /// The depth of each row that follows a blank line, if that line was not taken as a row.
    seams: Vec<usize>,
}

impl<'a> Block<'a> {
    /// A line of spaces that is exactly as wide as the picture is a row of floor, unless it lies against an outer wall.
    /// With `keeps_blanks` so is any other blank line among the rows, beyond the spacing that they all have.
    fn new(file: &'a TextLines, lines: &[&'a Line], alphabet: Alphabet, keeps_blanks: bool) -> Self {
        let (first, others) =
            (indent(lines[0]), lines[1..].iter().map(|line| indent(line)).min().unwrap_or(0));
        // A paste often leaves the indentation off its first line alone.
        let is_slipped = first == 0 && lines[lines.len() - 1].width() == lines[0].width() + others;
        let margin = if is_slipped { others } else { first.min(others) };
        let full = lines.iter().map(|line| line.width()).max().unwrap_or(0);
        // Two rows show no spacing: they are the walls of one corridor.
        let spacing =
            lines[1..].iter().map(|line| line.blanks).min().filter(|_| lines.len() > 2).unwrap_or(0);
        let is_padded = |line: &Line, side: usize| {
            file.frame == Frame::None && spacing == 0 && line.padding[side] as usize == full
        };
        let is_open = |line: &Line| full - margin > line.text.matches(alphabet.wall).count() + 1;
        let (mut rows, mut seams) = (Vec::new(), Vec::new());
        for (index, &line) in lines.iter().enumerate() {
            let extra = if index == 0 { 0 } else { (line.blanks - spacing) / (spacing + 1) };
            let blanks = if is_padded(line, 0) && (is_open(line) || index > 0 && is_open(lines[index - 1])) {
                if index == 0 { 1 } else { line.blanks }
            } else if keeps_blanks {
                if lines.len() == 2 { extra.min(1) } else { extra }
            } else {
                seams.extend((extra > 0).then_some(rows.len()));
                0
            };
            (0..blanks.min(8)).for_each(|_| rows.push(Row::blank(line, full - margin, rows.len())));
            rows.push(Row::new(line, margin, rows.len()));
            if index + 1 == lines.len() && is_padded(line, 1) && is_open(line) {
                rows.push(Row::blank(line, full - margin, rows.len()));
            }
        }
        // A space after every tile only spreads the picture out.
        let is_spread = |row: &Row| row.text.chars().skip(1).step_by(2).all(|c| c == ' ');
        if full - margin > 3 && !alphabet.is_strict && rows.iter().all(is_spread) {
            rows.iter_mut().for_each(Row::narrow);
        }
        Self { file, alphabet, width: rows.iter().map(|row| row.width).max().unwrap_or(0), rows, seams }
    }

    fn verify(&self, limit: u32) -> Result<Reading> {
        // Rows may fall short of the widest only where trailing spaces could have been trimmed.
        let is_ragged = || self.has_solid_floor() || self.short_rows().count() + 1 == self.rows.len();
        rows::ragged(&self.rows).filter(|_| is_ragged()).map_or(Ok(()), Err)?;
        let marks = Marks::new(match self.file.frame {
            Frame::Save => Allowed::Collectibles,
            Frame::Printed => Allowed::Letters,
            Frame::None if self.alphabet.has_digits() => Allowed::Digits,
            Frame::None => Allowed::Strays,
        });
        let form = format!("a picture with {} for walls", quoted(&self.alphabet.wall.to_string()));
        let mut reading = Reading::of_picture(&form, &self.alphabet, (&self.rows, self.width), marks, limit)?;
        if let Some(halved) = reading.tiles.halved().filter(Tiles::is_lattice) {
            reading.tiles = halved;
        }
        if let [Some(start), Some(goal)] = self.file.ends {
            (reading.tiles.start, reading.tiles.goals) = (Some(start), vec![goal]);
        }
        Ok(reading)
    }

    /// The reading of this layout if it gives rooms and walls, or else of another layout that does, or else a map of tiles.
    fn read(self, lines: &[&'a Line], limit: u32) -> Result<Reading> {
        let (plain, file) = (self.verify(limit)?, self.file);
        let (tiles, is_bare) = (&plain.tiles, file.frame == Frame::None);
        if tiles.is_lattice() {
            return if is_bare { Ok(plain) } else { plain.walled_up_to(lines[lines.len() - 1]) };
        }
        // The underline of a title may be drawn as the walls are.
        if is_bare && self.seams.is_empty() && lines.len() > 3 && lines[0].index > 0 && tiles.openings(0) == 0
        {
            let rest = Block::new(file, &lines[1..], self.alphabet, false).verify(limit);
            if let Some(rest) = rest.ok().filter(|rest| rest.tiles.is_lattice() && rest.tiles.openings(0) < 2)
            {
                return Ok(rest);
            }
        }
        let Some(&seam) = self.seams.first() else { return self.map_of_tiles(plain, limit) };
        let restored = Block::new(file, lines, self.alphabet, true);
        let reading = restored.verify(limit)?;
        // A straight corridor between two side doors is a blank line.
        if reading.tiles.is_lattice() && reading.tiles.gaps().len() == 2 {
            return Ok(reading);
        }
        let divides =
            |&&y: &&usize| tiles.height > 5 && [y - 1, y].iter().all(|&y| tiles.openings(y as u32) < 2);
        if let Some(&y) = self.seams.iter().find(divides) {
            return Err(on_line(
                self.rows[y].line.number,
                "a second maze seems to begin here; a file holds one",
            ));
        }
        let is_floor =
            is_bare && !self.has_solid_floor() && self.rows[0].step == 1 && !reading.tiles.is_lattice();
        let fate = if is_floor { "taken as a row of floor" } else { "passed over" };
        let sentence = format!("The blank line above line {} was {fate}.", self.rows[seam].line.number);
        let reading =
            if is_floor { restored.map_of_tiles(reading, limit) } else { self.map_of_tiles(plain, limit) };
        Ok(reading?.assuming(Topic::Size.doubted(sentence)))
    }

    /// Checks a reading that is not rooms and walls, since that is what most damage leads to.
    fn map_of_tiles(self, reading: Reading, limit: u32) -> Result<Reading> {
        let (tiles, is_framed) = (&reading.tiles, self.file.frame != Frame::None);
        let (short, leaks): (Vec<&Row>, _) = (self.short_rows().collect(), tiles.gaps().len() > 2);
        // One short row, which alone spoils a picture of rooms and walls, has lost a character.
        let is_alone = |row: &Row| tiles.flaws().all(|(_, y)| row.depth.abs_diff(y as usize) <= 1);
        let has_slipped =
            leaks && tiles.width & tiles.height & 1 == 1 && matches!(short[..], [row] if is_alone(row));
        if let Some(error) =
            rows::ragged(&self.rows).filter(|_| tiles.flaw().is_some() && (is_framed || has_slipped))
        {
            return Err(error);
        } else if is_framed && (leaks || tiles.height.is_multiple_of(2)) {
            return Err(cut_short(self.rows[self.rows.len() - 1].line));
        } else if let Some((x, y)) = tiles.flaw().filter(|_| self.file.ours) {
            let cause = format!("column {} does not fit the pattern of rooms and walls", x + 1);
            return Err(on_line(self.rows[y as usize].line.number, cause));
        }

        let has_margin = self.rows.iter().all(|row| row.width + row.trimmed > self.width);
        let is_indented = self.rows.iter().any(|row| row.margin > 0);
        let is_padded = self.rows[0].line.padding[0] + self.rows[self.rows.len() - 1].line.padding[1] > 0;
        let doubt = if (has_margin || is_indented || is_padded)
            && !tiles.is_walled()
            && !self.has_solid_floor()
        {
            // With no outer wall, blank columns are part of the map if they are in an array, or if the route needs one.
            if self.file.is_unwrapped && self.rows[0].step == 1 {
                let rows: Vec<Row> = self.rows.iter().map(|row| Row::new(row.line, 0, row.depth)).collect();
                let width = rows.iter().map(|row| row.width + row.trimmed).max().unwrap_or(0);
                return Block { rows, width, ..self }.verify(limit);
            } else if has_margin && tiles.joins_its_marks() == Some(false) {
                let wider = Block { width: self.width + 1, ..self }.verify(limit);
                if let Some(wider) = wider.ok().filter(|it| it.tiles.joins_its_marks() == Some(true)) {
                    return Ok(wider.assuming(Topic::Size.said("The blank last column was taken as floor.")));
                }
            }
            Some("The map has no outer wall, so the blank space around it may be meant as floor.".to_owned())
        } else if let Some(row) = short.iter().find(|row| row.width + row.trimmed < self.width) {
            Some(format!("Line {} is short, and was taken to end in floor.", row.line.number))
        } else {
            let is_broken = tiles.halved().as_ref().unwrap_or(tiles).has_rows_of_a_lattice();
            is_broken
                .then(|| "Its rows are those of rooms and walls, but one seems missing or extra.".to_owned())
        };
        Ok(reading.assuming(doubt.map(|sentence| Topic::Size.doubted(sentence))))
    }

    /// The rows that fall short of the widest, and whose own trailing spaces do not make that up exactly.
    fn short_rows(&self) -> impl Iterator<Item = &Row<'a>> {
        self.rows.iter().filter(|row| row.width < self.width && row.width + row.trimmed != self.width)
    }

    /// Whether the floor is drawn with a symbol rather than left blank. Between py_maze's walls, dots are a route.
    fn has_solid_floor(&self) -> bool {
        let Alphabet { wall, floor, .. } = self.alphabet;
        let has_spaces =
            || self.rows.iter().any(|row| row.text.trim_start().chars().step_by(row.step).any(|c| c == ' '));
        floor != ' ' && wall != ' ' && !(floor == '.' && "*█┼".contains(wall)) && !has_spaces()
    }
}

//! The verifier, which is the only way to make a [`Reading`].
//!
//! A reader says where it thinks the maze lies. The verifier builds that maze, draws it again in the source's own terms,
//! and compares the two. Every character must be a wall, floor or a mark, and every other line is reported as passed over.

use super::ends::Custom;
use super::text::letters::{Marks, is_letter, is_prose};
use super::text::lines::Line;
use super::text::rows::{Row, ragged};
use super::tiles::Tiles;
use super::{Assumption, Loaded, ReadOptions, Topic, check_area, on_line, unreadable};
use crate::Result;
use crate::text::{grouped, listed, quoted};
use crate::tiles::Position;

/// A maze that accounts for its source.
pub(crate) struct Reading {
    /// What kind of file this is, as in "Read a MovingAI map".
    pub form: String,
    pub tiles: Tiles,
    pub custom: Custom,
    /// The first says what a wall is.
    pub assumptions: Vec<Assumption>,
    /// The index of each line that it accounts for, in order.
    pub lines: Vec<usize>,
    /// How many mazes the file holds.
    pub mazes: usize,
}

/// How a form draws tiles as characters.
pub(crate) trait Pen {
    /// Whether every tile at an even column and row is a post, drawn or not.
    const HAS_POSTS: bool;

    /// The tile that is drawn at a column and a depth of the picture.
    fn tile(&self, column: usize, depth: usize) -> Position;

    /// Whether `c` is a way to draw a tile as wall, or as floor.
    fn draws(&self, at: Position, is_wall: bool, c: char) -> bool;
}

/// A cell's place, from the top left, and its walls: north 1, east 2, south 4 and west 8. The same bits times 16 are the
/// sides that the file says nothing about.
pub(crate) type CellWalls = (Position, u8);

const SIDES: [(&str, i32, i32); 4] = [("north", 0, -1), ("east", 1, 0), ("south", 0, 1), ("west", -1, 0)];

/// The tile in the middle of a cell.
pub(crate) fn middle((x, y): Position) -> Position {
    (x.saturating_mul(2).saturating_add(1), y.saturating_mul(2).saturating_add(1))
}

impl Reading {
    /// Verifies a picture whose rows are `width` characters wide. A shorter row is taken to end in spaces.
    pub(crate) fn of_picture<P: Pen>(
        form: &str,
        pen: &P,
        (rows, width): (&[Row], usize),
        mut marks: Marks,
        limit: u32,
    ) -> Result<Self> {
        // Making up short rows must not take much longer than reading the file.
        if width as u64 * rows.len() as u64
            > 8 * rows.iter().map(|row| row.width as u64).sum::<u64>() + (1 << 16)
        {
            ragged(rows).map_or(Ok(()), Err)?;
        }
        let (right, bottom) = pen.tile(width.max(1) - 1, rows.last().map_or(0, |row| row.depth));
        let size = (right + 1, if P::HAS_POSTS { bottom + bottom % 2 + 1 } else { bottom + 1 });
        // A tile may be drawn two characters wide.
        check_area(size.0.div_ceil(if P::HAS_POSTS { 1 } else { 2 }) as usize, size.1 as usize, limit)?;
        let mut tiles = Tiles::open(size.0, size.1);
        for row in rows {
            if row.width > width {
                let cause = format!("this line is {} characters wide, and the maze is {width}", row.width);
                return Err(on_line(row.line.number, cause));
            }
            for (column, c) in row.chars(width) {
                let at = pen.tile(column, row.depth);
                tiles.set_wall_if(at, pen.draws(at, true, c));
            }
        }
        if P::HAS_POSTS {
            tiles.build_posts();
        }

        // The first few symbols that were taken as floor, and as wall.
        let mut symbols = [Vec::new(), Vec::new()];
        for row in rows {
            for (column, c) in row.chars(width) {
                let at = pen.tile(column, row.depth);
                let is_wall = !tiles.is_floor(at);
                if pen.draws(at, is_wall, c) {
                    let known = &mut symbols[usize::from(is_wall)];
                    if !known.contains(&c) && known.len() < 8 && !(P::HAS_POSTS && (at.0 | at.1) % 2 == 0) {
                        known.push(c);
                    }
                } else if is_wall && c == ' ' {
                    let cause = format!("the wall in column {} is part open", row.column(column));
                    return Err(on_line(row.line.number, cause));
                } else if is_wall || !marks.take(c, at, row.line) {
                    let (c, column) = (quoted(&c.to_string()), row.column(column));
                    let cause = format!("unexpected character {c} in column {column} of {form}");
                    return Err(on_line(row.line.number, cause));
                }
            }
        }
        let [floor, wall] = symbols.map(|mut all| {
            all.sort_unstable();
            let names: Vec<String> = all.iter().map(|c| quoted(&c.to_string())).collect();
            if names.is_empty() { "nothing".to_owned() } else { listed(&names, "or") }
        });
        let mut assumptions = vec![Topic::Walls.said(format!("A wall is {wall}, and floor is {floor}."))];
        assumptions.extend(marks.place(&mut tiles)?);
        let lines = rows.iter().map(|row| row.line.index).collect();
        Ok(Self { form: form.to_owned(), tiles, custom: Custom::Gaps, assumptions, lines, mazes: 1 })
    }

    /// Verifies a list of cells, which must fill a rectangle and agree about the walls that they share. `meaning` says how
    /// the file spells a wall, and `name` says where a cell is, as the file would.
    pub(crate) fn of_cells(
        [form, meaning]: [&str; 2],
        cells: &[CellWalls],
        name: &dyn Fn(Position) -> String,
        limit: u32,
    ) -> Result<Self> {
        let extent = |part: fn(&CellWalls) -> u32| cells.iter().map(|cell| u64::from(part(cell)) + 1).max();
        let (width, height) = (extent(|cell| cell.0.0).zip(extent(|cell| cell.0.1)))
            .ok_or_else(|| unreadable("the file lists no cells"))?;
        if width.saturating_mul(height) > 2 * cells.len() as u64 {
            let count = cells.len();
            return Err(unreadable(format!(
                "the cells reach to {width} × {height}, but only {count} are listed"
            )));
        }
        let (width, height) = (width as usize, height as usize);
        check_area(2 * width + 1, 2 * height + 1, limit)?;
        let refuse = |at, cause: &str| Err(unreadable(format!("cell {} {cause}", name(at))));
        let mut is_listed = vec![false; width * height];
        for &((x, y), _) in cells {
            if std::mem::replace(&mut is_listed[y as usize * width + x as usize], true) {
                return refuse((x, y), "is listed twice");
            }
        }
        if let Some(index) = is_listed.iter().position(|&is| !is) {
            return refuse(
                ((index % width) as u32, (index / width) as u32),
                "is missing; is the file cut short?",
            );
        }

        // Each side of each cell: its name, its tile, and whether it is a wall, if the file says.
        let sides = || {
            cells.iter().flat_map(|&(at, walls)| {
                (0..).zip(SIDES).map(move |(bit, (side, dx, dy))| {
                    let tile = (middle(at).0.wrapping_add_signed(dx), middle(at).1.wrapping_add_signed(dy));
                    (at, side, tile, (walls >> bit & 16 == 0).then_some(walls >> bit & 1 == 1))
                })
            })
        };
        let [mut tiles, mut unstated] =
            [(); 2].map(|()| Tiles::open(2 * width as u32 + 1, 2 * height as u32 + 1));
        tiles.build_posts();
        for (_, _, tile, is_wall) in sides() {
            tiles.set_wall_if(tile, is_wall == Some(true));
            unstated.set_wall_if(tile, is_wall.is_some());
        }
        for (at, side, (x, y), is_wall) in sides() {
            if is_wall == Some(false) && !tiles.is_floor((x, y)) {
                return refuse(at, &format!("is open to the {side}, but its neighbour has a wall there"));
            } else if unstated.is_floor((x, y)) {
                if (1..tiles.width - 1).contains(&x) && (1..tiles.height - 1).contains(&y) {
                    return refuse(at, &format!("does not say whether it has a wall to the {side}"));
                }
                tiles.build_wall((x, y));
            }
        }
        let (form, assumptions) = (form.to_owned(), vec![Topic::Walls.said(meaning)]);
        Ok(Self { form, tiles, custom: Custom::Gaps, assumptions, lines: Vec::new(), mazes: 1 })
    }

    /// Refuses a maze with more than two gaps, for a form in which that means that its end is lost.
    pub(crate) fn walled_up_to(self, last: &Line) -> Result<Self> {
        if self.tiles.gaps().len() > 2 { Err(cut_short(last)) } else { Ok(self) }
    }

    /// Reports the lines that are not part of the maze. One with no word in it may have been a row, which is doubtful.
    pub(crate) fn passing_over<'a>(mut self, all: impl Iterator<Item = &'a Line<'a>>) -> Self {
        let others: Vec<&Line> = all.filter(|line| self.lines.binary_search(&line.index).is_err()).collect();
        let may_be_a_row = |line: &&&Line| {
            let text = line.text.trim();
            let symbols = text.chars().filter(|c| !" =-_~".contains(*c)).count();
            let is_below = self.lines.last().is_some_and(|&last| line.index > last);
            !is_prose(text) && symbols > if is_below { 1 } else { 4 } || text.parse().is_ok_and(is_letter)
        };
        let suspect = others.iter().find(may_be_a_row);
        if let Some(line) = suspect.or(others.first()) {
            let line = format!("{}, {},", line.number, quoted(line.text.trim()));
            let sentence = match others.len() as u64 - 1 {
                0 => format!("Line {line} was passed over."),
                more => format!("Line {line} and {} more were passed over.", grouped(more)),
            };
            self.assumptions.push(Topic::PassedOver.doubted_if(suspect.is_some(), sentence));
        }
        self
    }

    pub(crate) fn assuming(mut self, assumption: impl Into<Option<Assumption>>) -> Self {
        self.assumptions.extend(assumption.into());
        self
    }

    pub(crate) fn load(self, options: &ReadOptions) -> Result<Loaded> {
        let Self { form, tiles, custom, .. } = &self;
        let has_rooms = options.cells != Some((tiles.width, tiles.height));
        let mut loaded = tiles.load_as(form, *custom, has_rooms, options.limit)?;
        // The note names the form, which says enough about its walls.
        let mut assumptions = self.assumptions.into_iter();
        loaded.assumptions.splice(..0, assumptions.next());
        Ok(assumptions.fold(loaded, Loaded::assuming))
    }
}

pub(crate) fn cut_short(last: &Line) -> crate::Error {
    on_line(last.number, "the maze ends here without a whole outer wall; is the file cut short?")
}

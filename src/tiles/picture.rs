//! A square maze as py_maze draws it: a tile for each room, each wall and each post between walls.

use std::io;

use super::check_flat_squares;
use crate::text::keyed;
use crate::{Cell, End, Maze, Puzzle, Result, Side, Sides, Spot};

/// A tile's column and row, from the top left.
pub type Position = (u32, u32);

keyed! {
    /// The character that walls are printed with.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Style {
        /// `*`
        #[default]
        Ascii = "ascii",
        /// `┼`
        Box = "box",
        /// `█`
        Block = "block",
    }
}

/// What a tile shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    /// A wall, a post, or a cell that a mask leaves out.
    Wall,
    /// A room, a passage or a doorway.
    Floor,
    /// Floor on the route.
    Route,
    /// Floor with a collectible.
    Collectible,
    /// The start, where a gap in the picture's edge does not already say so.
    Start,
    /// The goal, likewise.
    Goal,
}

impl Tile {
    /// The character that it is printed as.
    pub fn glyph(self, style: Style) -> char {
        match (self, style) {
            (Self::Wall, Style::Ascii) => '*',
            (Self::Wall, Style::Box) => '┼',
            (Self::Wall, Style::Block) => '█',
            (Self::Floor, _) => ' ',
            (Self::Route, _) => '.',
            (Self::Collectible, _) => '$',
            (Self::Start, _) => 'S',
            (Self::Goal, _) => 'G',
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Cleared {
    None,
    InRooms,
    All,
}

/// The `2W + 1` by `2H + 1` tiles of a square maze. Tiles are worked out as they are asked for, so
/// making a picture costs nothing.
///
/// ```
/// use mazewright::tiles::{Picture, Style};
/// use mazewright::{Ends, Recipe, Seed};
///
/// let mut recipe = Recipe::new(Seed::from(1));
/// (recipe.width, recipe.height, recipe.ends) = (3, 1, Ends::Corners);
/// let (puzzle, mut rows) = (recipe.build()?, Vec::new());
/// Picture::new(&puzzle)?.write(Style::Ascii, &mut rows)?;
/// assert_eq!(rows, b"* *****\n*     *\n***** *\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Picture<'a> {
    maze: &'a Maze,
    collectibles: &'a [Spot],
    /// Where the player starts and finishes, and the letter there, if one is needed.
    ends: Vec<(Position, Option<Tile>)>,
    /// For each cell, the sides that the route crosses; empty without a route.
    route: Vec<Sides>,
    /// Which of the posts that no wall touches are left out.
    cleared: Cleared,
}

impl<'a> Picture<'a> {
    /// The walls of a maze, finished or not. Only a flat square grid has a picture.
    pub fn of_maze(maze: &'a Maze) -> Result<Self> {
        check_flat_squares("text", maze.grid())?;
        Ok(Self { maze, collectibles: &[], ends: Vec::new(), route: Vec::new(), cleared: Cleared::None })
    }

    /// A finished maze with its doors, ends and collectibles.
    pub fn new(puzzle: &'a Puzzle) -> Result<Self> {
        let plain = Self::of_maze(puzzle.maze())?;
        let [start, goal] = puzzle.ends().map(|end| plain.end_position(end));
        let is_gap = |(x, y)| x == 0 || y == 0 || x + 1 == plain.width() || y + 1 == plain.height();
        // A letter is needed unless a reader would infer the ends: the first of two gaps is the start, and a gap by a letter
        // its door.
        let clear = if is_gap(start) && is_gap(goal) {
            (start.1, start.0) < (goal.1, goal.0)
        } else {
            puzzle.start().cell != puzzle.goal().cell
        };
        let ends = [(start, Tile::Start), (goal, Tile::Goal)]
            .map(|(position, letter)| (position, (!clear || !is_gap(position)).then_some(letter)));
        Ok(Self { collectibles: puzzle.collectibles(), ends: ends.into(), ..plain })
    }

    /// This picture with a route from the start to the goal, doorways included.
    pub fn with_route(mut self, cells: &[Cell]) -> Self {
        let grid = self.maze.grid();
        // There is a post at every corner, so a diagonal step goes round it.
        let turn = |pair: &[Cell]| pair[0] - pair[0] % grid.width() + pair[1] % grid.width();
        let steps = cells.windows(2).flat_map(|pair| {
            grid.is_diagonal(pair[0], pair[1]).then(|| turn(pair)).into_iter().chain([pair[1]])
        });
        let cells: Vec<Cell> = cells.first().copied().into_iter().chain(steps).collect();
        self.route = vec![Sides::NONE; if cells.is_empty() { 0 } else { grid.len() as usize }];
        // A side that no square has marks a cell as on the route, even a route of one cell.
        let visits = cells.iter().filter(|&&cell| grid.contains(cell)).map(|&cell| (cell, Side::NORTH_EAST));
        let edges = cells.windows(2).filter_map(|pair| grid.edge_between(pair[0], pair[1]));
        for (cell, side) in
            visits.chain(edges.flat_map(|edge| [(edge.from, edge.side), (edge.to, edge.back)]))
        {
            self.route[cell as usize] = self.route[cell as usize] | side;
        }
        self
    }

    /// This picture with no posts standing alone in its rooms, or in an open field.
    pub(super) fn without_pillars(self) -> Self {
        let cleared = match self.maze {
            maze if maze.has_no_thin_walls() && !maze.is_tile_map() => Cleared::All,
            maze if maze.grid().rooms().is_empty() => Cleared::None,
            _ => Cleared::InRooms,
        };
        Self { cleared, ..self }
    }

    /// Whether the post at a tile has been left out.
    fn is_cleared(&self, x: u32, y: u32) -> bool {
        let is_inner_post = (x | y).is_multiple_of(2)
            && (1..self.width() - 1).contains(&x)
            && (1..self.height() - 1).contains(&y);
        let grid = self.maze.grid();
        is_inner_post && {
            let cell = (y / 2 - 1) * grid.width() + x / 2 - 1;
            self.maze.diagonals(cell).has(Side::SOUTH_EAST)
                && (self.cleared == Cleared::All || grid.is_in_a_room(grid.edge(cell, Side::SOUTH_EAST)))
        }
    }

    pub(crate) fn without_letters(mut self) -> Self {
        self.ends.iter_mut().for_each(|end| end.1 = None);
        self
    }

    pub(crate) fn without_collectibles(self) -> Self {
        Self { collectibles: &[], ..self }
    }

    /// Tiles in a row.
    pub fn width(&self) -> u32 {
        2 * self.maze.grid().width() + 1
    }

    /// Rows of tiles.
    pub fn height(&self) -> u32 {
        2 * self.maze.grid().height() + 1
    }

    /// The column and row of a cell's tile.
    pub fn position(&self, cell: Cell) -> (u32, u32) {
        let width = self.maze.grid().width();
        (cell % width * 2 + 1, cell / width * 2 + 1)
    }

    /// The column and row of a cell or a passage.
    pub fn spot_position(&self, spot: Spot) -> (u32, u32) {
        let (cell, beyond) = spot.cells();
        let (near, far) = (self.position(cell), self.position(beyond.unwrap_or(cell)));
        (near.0.midpoint(far.0), near.1.midpoint(far.1))
    }

    /// The column and row of an end: its doorway if it has one, and else its cell.
    pub fn end_position(&self, end: End) -> (u32, u32) {
        let (x, y) = self.position(end.cell);
        match end.door {
            Some(Side::NORTH) => (x, y - 1),
            Some(Side::EAST) => (x + 1, y),
            Some(Side::SOUTH) => (x, y + 1),
            Some(_) => (x - 1, y),
            None => (x, y),
        }
    }

    /// The cell or open passage at a tile. Walls and doorways are neither.
    #[inline]
    pub fn spot(&self, x: u32, y: u32) -> Option<Spot> {
        if !(1..self.width()).contains(&x) || !(1..self.height()).contains(&y) {
            return None;
        }
        let width = self.maze.grid().width();
        let cell = (y - 1) / 2 * width + (x - 1) / 2;
        match (x % 2, y % 2) {
            (1, 1) => self.maze.grid().contains(cell).then(|| Spot::cell(cell)),
            (0, 1) => self.maze.open(cell).has(Side::EAST).then(|| Spot::passage(cell, cell + 1)),
            (1, 0) => self.maze.open(cell).has(Side::SOUTH).then(|| Spot::passage(cell, cell + width)),
            _ => None,
        }
    }

    /// What is at a column and row. Outside the picture there is only wall.
    #[inline]
    pub fn tile(&self, x: u32, y: u32) -> Tile {
        let end = self.ends.iter().find(|end| end.0 == (x, y));
        match (end, self.spot(x, y)) {
            (Some(&(_, Some(letter))), _) => letter,
            (None, None) if self.cleared != Cleared::None && self.is_cleared(x, y) => Tile::Floor,
            (None, None) => Tile::Wall,
            (_, Some(spot)) if self.collectibles.binary_search(&spot).is_ok() => Tile::Collectible,
            _ if self.route.is_empty() => Tile::Floor,
            (_, Some(spot)) => {
                let side = [Side::EAST, Side::SOUTH, Side::NORTH_EAST][(x % 2 * (1 + y % 2)) as usize];
                if self.route[spot.cells().0 as usize].has(side) { Tile::Route } else { Tile::Floor }
            }
            (Some(_), None) => Tile::Route,
        }
    }

    /// Writes the rows, each with its line feed, holding only one in memory.
    pub fn write(&self, style: Style, mut out: impl io::Write) -> io::Result<()> {
        let mut line = String::new();
        for y in 0..self.height() {
            line.clear();
            line.extend((0..self.width()).map(|x| self.tile(x, y).glyph(style)));
            line.push('\n');
            out.write_all(line.as_bytes())?;
        }
        Ok(())
    }
}

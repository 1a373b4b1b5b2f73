//! A square maze as the array that games and notebooks want: walls one tile thick, and corridors as wide as asked.

use super::picture::Position;
use super::{Options, Picture, Tile};
use crate::text::grouped;
use crate::{Error, Grid, Puzzle, Result};

/// The most tiles in a map. Those of 2048 by 2048 cells just fit.
const MOST_TILES: u64 = 17_000_000;

pub(super) struct TileMap<'a> {
    pub picture: Picture<'a>,
    /// A corridor and the wall beside it.
    pitch: u32,
}

impl Options {
    /// The width and height of a grid's map, in tiles, unless that is too many.
    pub(super) fn tile_map_size(&self, grid: &Grid) -> Result<[u64; 2]> {
        let [width, height] =
            [grid.width(), grid.height()].map(|cells| u64::from(cells) * u64::from(self.corridor + 1) + 1);
        if width * height > MOST_TILES {
            let [tiles, most] = [width * height, MOST_TILES].map(grouped);
            return Err(Error::Setting(format!(
                "this map would have {tiles} tiles, and the limit is {most}"
            )));
        }
        Ok([width, height])
    }
}

impl<'a> TileMap<'a> {
    /// Walls and floor, with any route that the options ask for if it `may_show_route`.
    pub(super) fn new(puzzle: &'a Puzzle, options: &Options, may_show_route: bool) -> Result<Self> {
        let route = if may_show_route { options.route(puzzle) } else { Vec::new() };
        let picture = Picture::new(puzzle)?.unlettered().swept().with_route(&route);
        options.tile_map_size(puzzle.grid())?;
        Ok(Self { picture, pitch: options.corridor + 1 })
    }

    pub(super) fn width(&self) -> u32 {
        self.picture.width() / 2 * self.pitch + 1
    }

    pub(super) fn height(&self) -> u32 {
        self.picture.height() / 2 * self.pitch + 1
    }

    pub(super) fn row(&self, y: u32) -> impl Iterator<Item = Tile> {
        let narrowed = |at: u32| at / self.pitch * 2 + u32::from(!at.is_multiple_of(self.pitch));
        (0..self.width()).map(move |x| self.picture.tile(narrowed(x), narrowed(y)))
    }

    /// A row, with 1 for wall and 0 for floor.
    pub(super) fn bits(&self, y: u32) -> impl Iterator<Item = u8> {
        self.row(y).map(|tile| u8::from(tile == Tile::Wall))
    }

    /// The tile in the middle of what one of the picture's has become.
    pub(super) fn widened(&self, (x, y): Position) -> Position {
        [x, y].map(|at| at / 2 * self.pitch + at % 2 * (self.pitch / 2)).into()
    }

    /// The first and the number of the columns or rows that one of the picture's has become.
    pub(super) fn span(&self, at: u32) -> (u32, u32) {
        (at / 2 * self.pitch + at % 2, if at % 2 == 1 { self.pitch - 1 } else { 1 })
    }

    pub(super) fn csv(&self) -> Vec<u8> {
        let mut text = Vec::new();
        for y in 0..self.height() {
            text.extend(self.bits(y).flat_map(|bit| [b'0' + bit, b',']));
            text.pop();
            text.push(b'\n');
        }
        text
    }
}

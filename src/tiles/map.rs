//! A square maze as the array that games and notebooks want: walls one tile thick, and corridors as wide as asked.

use super::{Picture, Position, Tile, check_flat_squares};
use crate::grid::{Cell, Grid};
use crate::maze::{Puzzle, Spot};
use crate::text::grouped;
use crate::{Error, Result};

/// The most tiles in a map. Those of 2048 by 2048 cells just fit.
const MOST_TILES: u64 = 17_000_000;

/// A square maze as tiles of wall and floor. A position is a column and a row, from the top left.
#[derive(Clone, Debug)]
pub struct TileMap<'a> {
    picture: Picture<'a>,
    pub(super) puzzle: &'a Puzzle,
    /// The width of a corridor and the wall beside it.
    pitch: u32,
}

impl Puzzle {
    /// The maze as tiles, with corridors `corridor` tiles wide. Only a flat maze of squares has them.
    pub fn tiles(&self, corridor: u32) -> Result<TileMap<'_>> {
        check_flat_squares("a map of tiles", self.grid())?;
        TileMap::size(self.grid(), corridor)?;
        Ok(TileMap {
            picture: Picture::new(self)?.without_letters().without_collectibles().without_pillars(),
            puzzle: self,
            pitch: corridor + 1,
        })
    }
}

impl TileMap<'_> {
    /// The width and the height of a grid's map, in tiles. It refuses a map that would be too large.
    pub fn size(grid: &Grid, corridor: u32) -> Result<[u64; 2]> {
        if corridor == 0 {
            return Err(Error::Setting("a corridor is at least 1 tile wide".into()));
        }
        let [width, height] =
            [grid.width(), grid.height()].map(|cells| u64::from(cells) * (u64::from(corridor) + 1) + 1);
        if width.saturating_mul(height) > MOST_TILES {
            let [tiles, most] = [width.saturating_mul(height), MOST_TILES].map(grouped);
            return Err(Error::TooLarge(format!(
                "this map would have {tiles} tiles, and the limit is {most}"
            )));
        }
        Ok([width, height])
    }

    /// This map with [`Tile::Route`] along some cells, such as those of the solution.
    pub fn with_route(self, cells: &[Cell]) -> Self {
        Self { picture: self.picture.with_route(cells), ..self }
    }

    /// The number of tiles in a row.
    pub fn width(&self) -> u32 {
        self.picture.width() / 2 * self.pitch + 1
    }

    /// The number of rows.
    pub fn height(&self) -> u32 {
        self.picture.height() / 2 * self.pitch + 1
    }

    /// The tile at a column and a row. Outside the map there is only wall.
    pub fn tile(&self, x: u32, y: u32) -> Tile {
        self.picture.tile(self.narrowed(x), self.narrowed(y))
    }

    /// The column or row of [`Self::picture`] that one of this map lies in.
    fn narrowed(&self, at: u32) -> u32 {
        at / self.pitch * 2 + u32::from(!at.is_multiple_of(self.pitch))
    }

    /// The tiles of a row, from the left.
    pub fn row(&self, y: u32) -> impl Iterator<Item = Tile> {
        (0..self.width()).map(move |x| self.tile(x, y))
    }

    /// A row as numbers: 1 for wall and 0 for floor.
    pub fn bits(&self, y: u32) -> impl Iterator<Item = u8> {
        let (row, pitch) = (self.narrowed(y), self.pitch as usize);
        let bit = move |x: u32| u8::from(self.picture.tile(x, row) == Tile::Wall);
        (0..self.picture.width())
            .flat_map(move |x| std::iter::repeat_n(bit(x), if x % 2 == 1 { pitch - 1 } else { 1 }))
    }

    /// The tile in the middle of a cell.
    pub fn position(&self, cell: Cell) -> Position {
        self.spot_position(Spot::cell(cell))
    }

    /// The tile in the middle of a cell or a passage, such as where a collectible lies.
    pub fn spot_position(&self, spot: Spot) -> Position {
        self.widened(self.picture.spot_position(spot))
    }

    /// The same map with corridors one tile wide.
    pub fn picture(&self) -> &Picture<'_> {
        &self.picture
    }

    /// Maps a tile of [`Self::picture`] to the middle of the tiles that it covers in this map.
    pub fn widened(&self, (x, y): Position) -> Position {
        [x, y].map(|at| at / 2 * self.pitch + at % 2 * (self.pitch / 2)).into()
    }

    /// The first of the columns that column `at` of [`Self::picture`] covers here, and their number. Rows work the same way.
    pub fn span(&self, at: u32) -> (u32, u32) {
        (at / 2 * self.pitch + at % 2, if at % 2 == 1 { self.pitch - 1 } else { 1 })
    }
}

//! The viewport: the part of a maze's picture that fits the terminal.

use crossterm::style::Color;
use mazewright::format::{Picture, Style, Tile};

use super::screen::{Glyph, Terminal};

/// Rows kept free under the maze.
const CAPTION_ROWS: u16 = 2;

/// The walker or the player.
pub const HEAD: Glyph = ('@', Some(Color::Cyan));

/// The column and row of the tile at the top left.
#[derive(Default)]
pub struct Window(u32, u32);

impl Window {
    fn size(picture: &Picture) -> (u32, u32) {
        let (columns, rows) = Terminal::size();
        let rows = rows.saturating_sub(CAPTION_ROWS).max(1);
        (picture.width().min(columns.into()), picture.height().min(rows.into()))
    }

    /// Scrolls by the least amount that keeps a tile a quarter of the viewport away from its edges.
    pub fn follow(&mut self, picture: &Picture, (x, y): (u32, u32)) {
        let (columns, rows) = Self::size(picture);
        let scrolled = |origin: u32, at: u32, extent: u32| {
            origin.min(at.saturating_sub(extent / 4)).max((at + extent / 4 + 1).saturating_sub(extent))
        };
        *self = Self(scrolled(self.0, x, columns), scrolled(self.1, y, rows));
    }

    /// The lines in view, asking `glyph` about each column and row.
    pub fn lines(&mut self, picture: &Picture, glyph: impl Fn(u32, u32) -> Glyph) -> Vec<Vec<Glyph>> {
        let (columns, rows) = Self::size(picture);
        *self = Self(self.0.min(picture.width() - columns), self.1.min(picture.height() - rows));
        (self.1..self.1 + rows).map(|y| (self.0..self.0 + columns).map(|x| glyph(x, y)).collect()).collect()
    }
}

/// A tile as it is printed, with colour for what is not wall or floor.
pub fn coloured(tile: Tile, style: Style) -> Glyph {
    let colour = match tile {
        Tile::Wall | Tile::Floor => None,
        Tile::Collectible => Some(Color::Yellow),
        Tile::Route | Tile::Start | Tile::Goal => Some(Color::Magenta),
    };
    (tile.glyph(style), colour)
}

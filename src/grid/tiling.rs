//! The shapes that cells can have, and the sizes of their grids.

use std::sync::Arc;

use super::{Layout, hex, polar, square, triangle, upsilon};
use crate::text::{grouped, keyed};
use crate::{Error, Result};

keyed! {
    /// The shape of the cells.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Tiling {
        /// Rows of squares.
        #[default]
        Square = "square",
        /// Offset rows of hexagons; odd rows are shifted to the right.
        Hex = "hex" | "sigma",
        /// Rows of triangles; the top left one points up.
        Triangle = "triangle" | "delta",
        /// `height` rings around a centre cell; `width` is unused.
        Polar = "polar" | "theta",
        /// Octagons where column plus row is even, and squares between them.
        Upsilon = "upsilon",
        /// Pebbles: irregular cells whose shapes come from the seed, numbered roughly row by row.
        Voronoi = "voronoi" | "pebbles",
    }
}

impl Tiling {
    /// Whether the cells differ in shape, from each other and from seed to seed. Such a grid has no rows.
    pub fn is_irregular(self) -> bool {
        self == Self::Voronoi
    }

    /// How many cells a grid of this size has, without building it.
    pub fn cell_count(self, width: u32, height: u32) -> u64 {
        match self {
            Self::Polar => polar::cell_count(height),
            _ => u64::from(width) * u64::from(height),
        }
    }

    /// Refuses a size with no cells, or with more than `limit`. Pebbles are slow to lay, so they have lower limits: 1,048,576
    /// in place of [`MAX_CELLS`](super::MAX_CELLS), and 262,144 in place of any other.
    pub fn check_size(self, width: u32, height: u32, limit: u32) -> Result<()> {
        let most_pebbles = if limit < super::MAX_CELLS { 1 << 18 } else { 1 << 20 };
        let limit = if self.is_irregular() { limit.min(most_pebbles) } else { limit };
        // The triangulation slows down on a long, thin strip.
        if self.is_irregular() && width.max(height) > 4096 {
            return Err(Error::TooLarge("a grid of pebbles is at most 4,096 cells wide or high".into()));
        }
        if height == 0 || (width == 0 && self != Self::Polar) {
            return Err(Error::Setting("a maze is at least 1 cell wide and 1 high".into()));
        }
        if self.cell_count(width, height) > limit.into() {
            let size = self.size_label(width, height);
            return Err(Error::TooLarge(format!(
                "{size} is more than the limit of {} cells",
                grouped(limit)
            )));
        }
        Ok(())
    }

    /// The width and height, in cells, that cover an area of `across` by `down` unit squares. A polar grid's width is 1.
    pub fn size_to_cover(self, across: f64, down: f64) -> (f64, f64) {
        match self {
            Self::Square | Self::Upsilon | Self::Voronoi => (across, down),
            Self::Hex => (across, down / 0.866),
            Self::Triangle => (across * 2.0, down / 0.866),
            Self::Polar => (1.0, across.max(down) / 2.0),
        }
    }

    /// `16 × 16`, or `8 rings`.
    pub fn size_label(self, width: u32, height: u32) -> String {
        match self {
            Self::Polar => crate::text::counted(height, "ring"),
            _ => format!("{width} × {height}"),
        }
    }

    /// Where the cells lie. For pebbles that is only roughly, as the squares that they are numbered by.
    pub(super) fn layout(self, width: u32, height: u32) -> Arc<dyn Layout> {
        match self {
            Self::Square | Self::Voronoi => Arc::new(square::Square { width, height }),
            Self::Hex => Arc::new(hex::Hex { width, height }),
            Self::Triangle => Arc::new(triangle::Triangle { width, height }),
            Self::Polar => Arc::new(polar::Polar::new(height)),
            Self::Upsilon => Arc::new(upsilon::Upsilon { width, height }),
        }
    }
}

//! The shapes that cells can have, and the sizes of their grids.

use std::sync::Arc;

use super::{Layout, hex, polar, solid, square, triangle, upsilon};
use crate::text::{Keyed, grouped, keyed};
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
        /// A cube with `width` by `width` squares on each face; `height` is unused.
        Cube = "cube",
        /// A sphere of twelve pentagons that are `width` steps apart, with hexagons between them; `height` is unused.
        Sphere = "sphere" | "globe",
    }
}

impl Tiling {
    /// Whether the cells differ in shape, from each other and from seed to seed.
    pub fn is_irregular(self) -> bool {
        self == Self::Voronoi
    }

    /// Whether the cells cover a solid, and not a flat page.
    pub fn is_solid(self) -> bool {
        matches!(self, Self::Cube | Self::Sphere)
    }

    /// Whether the cells lie in rows or rings.
    pub fn has_rows(self) -> bool {
        !self.is_irregular() && !self.is_solid()
    }

    /// Whether one number gives its size: the rings of a polar grid, or the width of a solid.
    pub fn has_one_size(self) -> bool {
        self == Self::Polar || self.is_solid()
    }

    /// Says that it has no rows, for the end of a sentence, if it has none.
    pub(crate) fn lack_of_rows(self) -> Option<String> {
        let subject =
            if self.is_solid() { format!("a {} has", self.key()) } else { "pebbles have".to_owned() };
        (!self.has_rows()).then(|| subject + " no rows")
    }

    /// How many cells a grid of this size has, without building it.
    pub fn cell_count(self, width: u32, height: u32) -> u64 {
        match self {
            Self::Polar => polar::cell_count(height),
            Self::Cube => u64::from(width).pow(2).saturating_mul(6),
            Self::Sphere => u64::from(width).pow(2).saturating_mul(10).saturating_add(2),
            _ => u64::from(width) * u64::from(height),
        }
    }

    /// The most cells that a grid of this kind may have. Pebbles are slow to lay, and a solid takes much memory.
    pub fn most_cells(self) -> u32 {
        match self {
            Self::Voronoi => 1 << 20,
            Self::Cube | Self::Sphere => 1 << 18,
            _ => super::MAX_CELLS,
        }
    }

    /// The size at which a grid that [has one size](Self::has_one_size) has nearest to some number of `cells`.
    pub fn size_for(self, cells: u64) -> u32 {
        (1..1000).min_by_key(|&size| self.cell_count(size, size).abs_diff(cells)).unwrap_or(1)
    }

    /// Refuses a size with no cells, or with more than `limit` or than its [own limit](Self::most_cells).
    pub fn check_size(self, width: u32, height: u32, limit: u32) -> Result<()> {
        let limit = limit.min(self.most_cells());
        // The triangulation slows down on a long, thin strip.
        if self.is_irregular() && width.max(height) > 4096 {
            return Err(Error::TooLarge("a grid of pebbles is at most 4,096 cells wide or high".into()));
        }
        if (height == 0 && !self.is_solid()) || (width == 0 && self != Self::Polar) {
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
            Self::Square | Self::Upsilon | Self::Voronoi | Self::Cube | Self::Sphere => (across, down),
            Self::Hex => (across, down / 0.866),
            Self::Triangle => (across * 2.0, down / 0.866),
            Self::Polar => (1.0, across.max(down) / 2.0),
        }
    }

    /// `16 × 16`, `8 rings`, `6 × 8 × 8` for a cube, or `642 cells` for a sphere.
    pub fn size_label(self, width: u32, height: u32) -> String {
        match self {
            Self::Polar => crate::text::counted(height, "ring"),
            Self::Cube => format!("6 × {width} × {width}"),
            Self::Sphere => crate::text::counted(self.cell_count(width, height), "cell"),
            _ => format!("{width} × {height}"),
        }
    }

    /// Its size and its kind: `16 × 16`, `16 × 16 hex`, `8 rings`, or `sphere of 642 cells`.
    pub fn label(self, width: u32, height: u32) -> String {
        let size = self.size_label(width, height);
        match self {
            Self::Square | Self::Polar => size,
            Self::Sphere => format!("sphere of {size}"),
            _ => format!("{size} {}", self.key()),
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
            Self::Cube => Arc::new(solid::Cube(width)),
            Self::Sphere => Arc::new(solid::Sphere(width)),
        }
    }
}

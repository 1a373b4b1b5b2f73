//! The kinds of file.

use crate::MAX_CELLS;
use crate::recipe::MAX_PAGE_CELLS;
use crate::text::{Keyed, keyed};

keyed! {
    /// A kind of file that a maze can be written as.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Format {
        /// A picture in characters, which py_maze opens too. Square grids only.
        #[default]
        Text = "text" | "txt",
        /// Passages, ends and measures, for programs.
        Json = "json",
        /// A vector picture.
        Svg = "svg",
        /// A picture in pixels.
        Png = "png",
        /// A page to print.
        Pdf = "pdf",
        /// An animation of the carving.
        Gif = "gif",
        /// A map for the Tiled editor and the engines that read it. Square grids only.
        Tiled = "tiled" | "tmj",
        /// The steps that make it, as JSON.
        Steps = "steps",
        /// Walls on a base, for a 3D printer. Flat grids only.
        Stl = "stl",
        /// Rows of 1 for wall and 0 for floor, as CSV. Square grids only.
        Tiles = "tiles" | "csv",
    }
}

impl Format {
    /// The format that a file name's extension stands for, in any letter case and without its dot.
    pub fn from_extension(extension: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|format| format.extension().eq_ignore_ascii_case(extension))
    }

    /// The format's name in running text, its extension, its media type and its limit on cells.
    fn row(self) -> (&'static str, &'static str, &'static str, u32) {
        match self {
            Self::Text => ("text", "txt", "text/plain;charset=utf-8", MAX_CELLS),
            Self::Json => ("JSON", "json", "application/json", 10_000_000),
            Self::Svg => ("SVG", "svg", "image/svg+xml", 1 << 20),
            Self::Png => ("PNG", "png", "image/png", MAX_PAGE_CELLS),
            Self::Pdf => ("PDF", "pdf", "application/pdf", 1 << 20),
            Self::Gif => ("a GIF", "gif", "image/gif", 1 << 16),
            Self::Tiled => ("a Tiled map", "tmj", "application/json", MAX_PAGE_CELLS),
            Self::Steps => ("a file of steps", "json", "application/json", 1 << 20),
            Self::Tiles => ("an array of tiles", "csv", "text/csv", MAX_PAGE_CELLS),
            Self::Stl => ("STL", "stl", "model/stl", crate::format::write::outline::MOST_CELLS),
        }
    }

    /// Whether its files are one line of JSON, so that several mazes can share a file.
    pub fn is_a_line(self) -> bool {
        matches!(self, Self::Json | Self::Steps)
    }

    pub(crate) fn name(self) -> &'static str {
        self.row().0
    }

    /// The extension of its files, without the dot.
    pub fn extension(self) -> &'static str {
        self.row().1
    }

    /// The media type of its files, such as `image/svg+xml`.
    pub fn media_type(self) -> &'static str {
        self.row().2
    }

    /// The most cells that a maze may have to be written this way, masked cells included.
    pub fn max_cells(self) -> u32 {
        self.row().3
    }
}

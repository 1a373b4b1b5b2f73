//! What a caller can say about a file, where the readers would otherwise have to choose.

use crate::text::{Keyed, keyed, refusal};
use crate::{MAX_CELLS, Result};

keyed! {
    /// A form in which a maze may be written.
    pub enum InputFormat {
        /// A character for each tile, as in a text save.
        Blocks = "blocks",
        /// `+--+`, `o---o` or box-drawing lines.
        Posts = "posts",
        /// `_` under a cell and `|` beside it.
        Underscores = "underscores",
        /// An array from a program.
        Array = "array",
        /// A JSON document.
        Json = "json",
        /// A hexadecimal digit for each cell's walls.
        HexDigits = "hex-digits",
        /// The CSV of pyamaze.
        Pyamaze = "pyamaze",
        /// A micromouse list of walls: `.num` or `.maz`.
        Micromouse = "micromouse",
        /// A map of the MovingAI benchmarks.
        MovingAi = "movingai",
        /// The pixels of a picture, whatever its metadata says.
        Picture = "picture",
    }
}

/// How to read a file. The default is to work everything out from its content.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadOptions {
    /// The only form to try.
    pub format: Option<InputFormat>,
    /// The columns and rows of the maze: of its cells, or of its tiles if it is a map of tiles.
    pub cells: Option<(u32, u32)>,
    /// Whether the walls are the light pixels or the 0s, rather than the dark pixels or the 1s.
    pub invert: Option<bool>,
    /// The character of the walls in a text with no header.
    pub wall_char: Option<char>,
    /// A character for the floor of such a text, besides the usual ones.
    pub open_char: Option<char>,
    /// Which maze to read from a file of several, from 1.
    pub nth: u32,
    /// The most cells that the maze may have.
    pub limit: u32,
}

impl Default for ReadOptions {
    fn default() -> Self {
        Self {
            format: None,
            cells: None,
            invert: None,
            wall_char: None,
            open_char: None,
            nth: 1,
            limit: MAX_CELLS,
        }
    }
}

impl ReadOptions {
    /// Sets an option by the name of its flag: `input-format`, `cells`, `invert`, `wall-char`, `open-char` or `nth`.
    pub fn set(&mut self, key: &str, value: &str) -> Result<()> {
        self.set_unnamed(key, value).map_err(|error| error.reworded(|cause| format!("{key}: {cause}")))
    }

    fn set_unnamed(&mut self, key: &str, value: &str) -> Result<()> {
        let counting = |text: &str| text.trim().parse().ok().filter(|&number: &u32| number > 0);
        let character = || value.parse().map_err(|_| refusal(value, "one character"));
        match key {
            "input-format" => self.format = Some(InputFormat::from_key(value)?),
            "cells" => {
                let size = value.split_once(['x', 'X', '×']).and_then(|(x, y)| counting(x).zip(counting(y)));
                self.cells = Some(size.ok_or_else(|| refusal(value, "columns by rows, such as 20x15"))?);
            }
            "invert" => self.invert = Some(value.parse().map_err(|_| refusal(value, "true or false"))?),
            "wall-char" => self.wall_char = Some(character()?),
            "open-char" => self.open_char = Some(character()?),
            "nth" => self.nth = counting(value).ok_or_else(|| refusal(value, "a whole number from 1"))?,
            _ => return Err(crate::Error::Setting("there is no such option for reading".into())),
        }
        Ok(())
    }
}

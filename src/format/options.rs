//! The formats, and the settings of an export.

use std::ops::RangeInclusive;

use crate::draw::{Colour, Palette, PrintDrawing};
use crate::text::{Keyed, grouped, keyed, listed, printable, refusal};
use crate::{Attempt, Cell, Compat, Error, MAX_CELLS, MAX_PAGE_CELLS, Outcome, Puzzle, Result};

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
    }
}

impl Format {
    /// The format that a file name's extension stands for, in any letter case and without its dot.
    pub fn from_extension(extension: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|format| format.extension().eq_ignore_ascii_case(extension))
    }

    /// Its name in running text, extension, media type and most cells.
    fn row(self) -> (&'static str, &'static str, &'static str, u32) {
        match self {
            Self::Text => ("text", "txt", "text/plain;charset=utf-8", MAX_CELLS),
            Self::Json => ("JSON", "json", "application/json", 10_000_000),
            Self::Svg => ("SVG", "svg", "image/svg+xml", 1 << 20),
            Self::Png => ("PNG", "png", "image/png", MAX_PAGE_CELLS),
            Self::Pdf => ("PDF", "pdf", "application/pdf", 1 << 20),
            Self::Gif => ("a GIF", "gif", "image/gif", 1 << 16),
            Self::Tiled => ("a Tiled map", "tmj", "application/json", MAX_PAGE_CELLS),
        }
    }

    pub(super) fn name(self) -> &'static str {
        self.row().0
    }

    /// The extension of its files, without the dot.
    pub fn extension(self) -> &'static str {
        self.row().1
    }

    pub(super) fn media_type(self) -> &'static str {
        self.row().2
    }

    /// The most cells that a maze may have to be written this way, masked cells included.
    pub fn max_cells(self) -> u32 {
        self.row().3
    }
}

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

keyed! {
    /// A size of paper.
    pub(super) enum PaperSize {
        A4 = "a4",
        Letter = "letter",
    }
}

/// What a solver did, for JSON's `walk`. Pictures show its route instead of a shortest one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Walk {
    pub(super) solved: bool,
    pub(super) steps: u64,
    pub(super) route: Vec<Cell>,
}

impl From<&Attempt> for Walk {
    fn from(attempt: &Attempt) -> Self {
        Self { solved: attempt.outcome() == Outcome::Solved, steps: attempt.steps(), route: attempt.route() }
    }
}

/// The settings of an export. Each format uses those that make sense for it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(clippy::struct_excessive_bools, reason = "they are separate switches")]
pub struct Options {
    /// The kind of file.
    pub format: Format,
    /// Whether the route is drawn. Our JSON always has it, and a text save never.
    pub solution: bool,
    /// A solver's finished attempt.
    pub walk: Option<Walk>,
    /// Whose text and JSON to write instead of ours.
    pub compat: Option<Compat>,
    /// Whether text is the form that a terminal shows, with the route and in `style`, or else a save.
    pub printed: bool,
    /// The walls of printed text.
    pub style: Style,
    pub(super) wall: u32,
    pub(super) ink: Option<Colour>,
    pub(super) paper: Option<Colour>,
    pub(super) transparent: bool,
    pub(super) size: Option<u32>,
    pub(super) page: PaperSize,
    pub(super) title: String,
    pub(super) seconds: u32,
    pub(super) count: u32,
    pub(super) per_page: u32,
    pub(super) grow: bool,
    pub(super) keys: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            format: Format::default(),
            solution: false,
            walk: None,
            compat: None,
            printed: false,
            style: Style::default(),
            wall: 12,
            ink: None,
            paper: None,
            transparent: false,
            size: None,
            page: PaperSize::A4,
            title: String::new(),
            seconds: 8,
            count: 12,
            per_page: 1,
            grow: false,
            keys: true,
        }
    }
}

impl Options {
    /// The longest side of a picture, in pixels.
    pub(super) const MAX_SIZE: u32 = 8192;

    /// Sets one option from its text. A bad value changes nothing, and the error says what is accepted.
    ///
    /// | Key | Values |
    /// |---|---|
    /// | `format`, `style`, `compat` | The keys of [`Format`], [`Style`] and [`Compat`] |
    /// | `solution`, `printed`, `transparent`, `grow`, `keys` | `1` or `0`, `true` or `false` |
    /// | `wall` | Thickness, 1 to 60 percent of a cell |
    /// | `ink`, `paper` | `#1d4ed8`, `#000`, `black` or `white` |
    /// | `size` | The longer side, 16 to 8,192 pixels |
    /// | `page` | `a4` or `letter` |
    /// | `title` | Up to 100 characters |
    /// | `seconds` | The length of a GIF, 1 to 60 |
    /// | `count`, `per-page` | Mazes in a book, 1 to 1,000, and on each page, 1 to 6 |
    pub fn set(&mut self, key: &str, value: &str) -> Result<()> {
        const KEYS: [&str; 17] = [
            "format",
            "solution",
            "printed",
            "style",
            "compat",
            "wall",
            "ink",
            "paper",
            "transparent",
            "size",
            "page",
            "title",
            "seconds",
            "count",
            "per-page",
            "grow",
            "keys",
        ];
        match key {
            "format" => self.format = Keyed::from_key(value)?,
            "solution" => self.solution = switch(value)?,
            "printed" => self.printed = switch(value)?,
            "style" => self.style = Keyed::from_key(value)?,
            "compat" => self.compat = Some(Keyed::from_key(value)?),
            "wall" => self.wall = within(value, 1..=60)?,
            "ink" => self.ink = Some(value.parse()?),
            "paper" => self.paper = Some(value.parse()?),
            "transparent" => self.transparent = switch(value)?,
            "size" => self.size = Some(within(value, 16..=Self::MAX_SIZE)?),
            "page" => self.page = Keyed::from_key(value)?,
            "title" => self.title = title(value)?,
            "seconds" => self.seconds = within(value, 1..=60)?,
            "count" => self.count = within(value, 1..=1000)?,
            "per-page" => self.per_page = within(value, 1..=6)?,
            "grow" => self.grow = switch(value)?,
            "keys" => self.keys = switch(value)?,
            _ => return Err(refusal(key, &format!("one of the options {}", listed(&KEYS, "and")))),
        }
        Ok(())
    }

    /// The colours: those chosen, and for the rest the theme that shows on that paper.
    pub(super) fn palette(&self) -> Palette {
        let paper = self.paper.unwrap_or(Colour(0xff_ffff));
        let [red, green, blue, _] = paper.rgba();
        let dark = luma(red, green, blue) < 110;
        let theme = Palette::new(dark);
        let ink = self.ink.unwrap_or(if dark { theme.ink } else { Colour(0) });
        theme.with_ink_and_paper(ink, paper)
    }

    /// Refuses colours in which the walls could not be seen.
    pub(super) fn check_colours(&self) -> Result<()> {
        let Palette { ink, paper, .. } = self.palette();
        if ink == paper && !self.transparent {
            return Err(Error::Setting(format!("the walls and the background are both {ink}; change one")));
        }
        Ok(())
    }

    /// The route to draw, from the start; empty if none is wanted or there is none.
    pub(super) fn route(&self, puzzle: &Puzzle) -> Vec<Cell> {
        match &self.walk {
            _ if !self.solution => Vec::new(),
            Some(walk) => walk.route.iter().copied().filter(|&cell| puzzle.grid().contains(cell)).collect(),
            None => puzzle.solution().map(|thread| thread.cells().to_vec()).unwrap_or_default(),
        }
    }

    /// A maze as these options would have it drawn.
    pub(super) fn print_drawing<'a>(&self, puzzle: &'a Puzzle) -> PrintDrawing<'a> {
        let wall = f64::from(self.wall) / 100.0 * puzzle.grid().layout().room();
        PrintDrawing {
            puzzle,
            palette: self.palette(),
            wall,
            route: self.route(puzzle),
            tiles: puzzle.maze().is_tile_map(),
        }
    }
}

/// How light a colour looks, from 0 to 255.
pub(super) fn luma(red: u8, green: u8, blue: u8) -> u8 {
    ((54 * u32::from(red) + 183 * u32::from(green) + 19 * u32::from(blue)) >> 8) as u8
}

fn switch(value: &str) -> Result<bool> {
    match value.trim().to_ascii_lowercase().as_str() {
        "1" | "true" | "on" | "yes" => Ok(true),
        "0" | "false" | "off" | "no" => Ok(false),
        _ => Err(refusal(value, "1, 0, true or false")),
    }
}

fn within(value: &str, range: RangeInclusive<u32>) -> Result<u32> {
    let number = value.trim().parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| {
        refusal(value, &format!("a whole number from {} to {}", range.start(), grouped(*range.end())))
    })
}

fn title(value: &str) -> Result<String> {
    match value.trim().chars().count() {
        0..=100 => Ok(printable(value.trim())),
        length => {
            Err(Error::Setting(format!("a title has at most 100 characters, not {}", grouped(length as u64))))
        }
    }
}

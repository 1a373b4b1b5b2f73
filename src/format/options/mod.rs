//! The options of an export.

mod appearance;
mod colour;
pub(super) mod font;
mod format;
mod length;
pub(super) mod limits;
mod table;

pub use font::Font;
pub use format::Format;
pub use length::Length;
pub use table::{EXPORT_OPTIONS, ExportOption, Field};

use crate::draw::{Colour, Emblem};
use crate::link::{Link, Look, Scheme};
use crate::recipe::{Compat, Extreme};
use crate::text::keyed;
use crate::tiles::Style;
use crate::{Algorithm, Attempt, Cell, Cost, Mask, Outcome, Tiling};

keyed! {
    /// A size of paper.
    #[non_exhaustive]
    pub enum PaperSize {
        /// 210 by 297 mm.
        A4 = "a4",
        /// 8.5 by 11 inches.
        Letter = "letter",
    }
}

/// What a solver did, for JSON's `walk`. Pictures show its route instead of the solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Walk {
    pub(crate) solved: bool,
    pub(crate) steps: u64,
    pub(crate) route: Vec<Cell>,
    pub(crate) cost: Option<Cost>,
    pub(crate) expanded: u64,
}

impl From<&Attempt> for Walk {
    fn from(attempt: &Attempt) -> Self {
        Self {
            solved: attempt.outcome() == Outcome::Solved,
            steps: attempt.steps(),
            route: attempt.route(),
            cost: attempt.cost(),
            expanded: attempt.expanded(),
        }
    }
}

/// The words on a printed page.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is named for what it is in English")]
#[non_exhaustive]
pub struct Words {
    pub maze: String,
    pub answers: String,
    /// A word before a maze's stars. There is none by default.
    pub grade: String,
    pub start: String,
    pub goal: String,
    pub collect: String,
    pub up: String,
    pub down: String,
}

impl Default for Words {
    fn default() -> Self {
        let [maze, answers, grade, start, goal, collect, up, down] =
            ["Maze", "Answers", "", "start", "goal", "to collect", "up a floor", "down a floor"]
                .map(str::to_owned);
        Self { maze, answers, grade, start, goal, collect, up, down }
    }
}

/// The settings of an export. Each format uses those that make sense for it.
///
/// ```
/// use mazewright::format::{Colour, Format, Options};
///
/// let mut options = Options::default();
/// (options.format, options.wall, options.ink) = (Format::Svg, 30, Some(Colour(0x1d4ed8)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(clippy::struct_excessive_bools, reason = "they are separate switches")]
#[non_exhaustive]
pub struct Options {
    /// The kind of file.
    pub format: Format,
    /// Whether the route is drawn. Our JSON always has it, and a text save never.
    pub solution: bool,
    /// A solver's finished attempt.
    pub walk: Option<Walk>,
    /// A link whose view and overlays an SVG, a PNG, a PDF or a GIF is to show. The link's own maze is ignored.
    pub view: Option<Link>,
    /// How the cells are drawn; by default, as the view has them, or with walls.
    pub look: Option<Look>,
    /// The scale of colours; by default, the view's.
    pub palette: Option<Scheme>,
    /// Another program whose text and JSON formats to write instead of ours.
    pub compat: Option<Compat>,
    /// Whether text is the form that a terminal shows, with the route and in `style`, or else a save.
    pub printed: bool,
    /// The walls of printed text.
    pub style: Style,
    /// The thickness of the walls, 1 to 60 percent of a cell.
    pub wall: u32,
    /// Whether the corridors of a square maze are inset, as those of a weave always are.
    pub inset: bool,
    /// The colour of the walls; by default, one that shows on the background.
    pub ink: Option<Colour>,
    /// The colour of the background; by default, white.
    pub paper: Option<Colour>,
    /// Whether an SVG or a PNG has no background.
    pub transparent: bool,
    /// The longer side of a picture, 16 to 8,192 pixels; by default, a size that suits the maze.
    pub size: Option<u32>,
    /// The paper of a PDF.
    pub page: PaperSize,
    /// A title of up to 100 characters.
    pub title: String,
    /// The length of a GIF, 1 to 60 seconds.
    pub seconds: u32,
    /// Mazes in a book, 1 to 1,000.
    pub count: u32,
    /// Mazes on a page of a book, 1 to 6.
    pub per_page: u32,
    /// Whether each maze of a book is larger than the last.
    pub grow: bool,
    /// Whether a book has its answers at the back.
    pub keys: bool,
    /// The width and height of a PDF's pages, in place of `page`.
    pub trim: Option<[Length; 2]>,
    /// The blank border of a page; by default 40 points, with the legend inside it.
    pub margin: Option<Length>,
    /// How much wider a book's margin is on the binding side.
    pub gutter: Option<Length>,
    /// Whether a book begins with a title page, and a blank one behind it.
    pub title_page: bool,
    /// A second line for the title page.
    pub subtitle: String,
    /// The number of a book's first maze.
    pub first: u32,
    /// The number of a book's first page.
    pub first_page: u32,
    /// Whether everything is drawn in black, and the route in grey.
    pub black: bool,
    /// Whether a printed maze has its recipe under it, and any advice.
    pub small_print: bool,
    /// The words on a page.
    pub words: Words,
    /// A font for a PDF. The built-in font supplies any letters that it lacks.
    pub font: Option<Font>,
    /// Whether a book is put in order of effort, with the grades printed.
    pub graded: bool,
    /// The grids that a book's mazes cycle through. If this is empty, they keep the recipe's.
    pub grids: Vec<Tiling>,
    /// The outlines that they cycle through, likewise.
    pub shapes: Vec<Option<Mask>>,
    /// The algorithms that they cycle through, likewise.
    pub algorithms: Vec<Algorithm>,
    /// Whether each maze of a book is the easiest or the hardest of several seeds.
    pub pick: Option<Extreme>,
    /// How many seeds each is picked from.
    pub of: u32,
    /// Whether a book skips any seed whose walls are those of an earlier maze.
    pub unique: bool,
    /// Up to 4,000 characters for a page at the front of a book, such as a dedication or a copyright notice.
    pub front: String,
    /// Whether a book keeps its lines, marks and type large enough for a press, and lets coloured paper bleed.
    pub press: bool,
    /// The pictures outside the start's door and the goal's.
    pub emblems: [Option<Emblem>; 2],
    /// The physical width of a cell. For an STL the default is 10 mm.
    pub cell: Option<Length>,
    /// Whether an SVG has the closed outlines of the walls and of their base, rather than their centre lines.
    pub outline: bool,
    /// The width of the cut. Outlines lie half of it farther out.
    pub kerf: Option<Length>,
    /// How far an STL's walls rise from its base; by default, 0.6 of a cell.
    pub wall_height: Option<Length>,
    /// The thickness of an STL's base; by default, 0.2 of a cell.
    pub base: Option<Length>,
    /// How many tiles wide a corridor is, in tiles, a Tiled map and a PNG of tiles.
    pub corridor: u32,
    /// The side of a tile in pixels, if a PNG is to be of tiles rather than lines.
    pub tile: Option<u32>,
    /// The only keys to write in our JSON. If this is empty, the usual keys are written.
    pub(crate) fields: Vec<&'static str>,
    /// Whether py_maze's JSON has its `stats`.
    pub stats: bool,
    /// Whether the source's recipe is known to reproduce its maze, so that it need not be run to check.
    pub trusts_recipe: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            format: Format::default(),
            solution: false,
            walk: None,
            view: None,
            look: None,
            palette: None,
            compat: None,
            printed: false,
            style: Style::default(),
            wall: 12,
            inset: false,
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
            trim: None,
            margin: None,
            gutter: None,
            title_page: false,
            subtitle: String::new(),
            first: 1,
            first_page: 1,
            black: false,
            small_print: true,
            words: Words::default(),
            font: None,
            graded: false,
            grids: Vec::new(),
            shapes: Vec::new(),
            algorithms: Vec::new(),
            pick: None,
            of: 200,
            unique: false,
            front: String::new(),
            press: true,
            emblems: [None, None],
            cell: None,
            outline: false,
            kerf: None,
            wall_height: None,
            base: None,
            corridor: 1,
            tile: None,
            fields: Vec::new(),
            stats: false,
            trusts_recipe: false,
        }
    }
}

impl Options {
    /// The default options of a format.
    pub fn new(format: Format) -> Self {
        Self { format, ..Self::default() }
    }

    /// The longest side of a picture, in pixels.
    pub(crate) const MAX_SIZE: u32 = 8192;
}

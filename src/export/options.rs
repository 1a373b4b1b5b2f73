//! The options of an export, and the one table of them.

use std::ops::RangeInclusive;

use super::Format::{self, Gif, Json, Pdf, Png, Svg, Text, Tiled};
use crate::draw::Colour;
use crate::text::{Keyed, grouped, keyed, listed, printable, refusal};
use crate::{Attempt, Cell, Compat, Error, Link, MAX_CELLS, Outcome, Result};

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
    #[non_exhaustive]
    pub enum PaperSize {
        /// 210 by 297 mm.
        A4 = "a4",
        /// 8.5 by 11 inches.
        Letter = "letter",
    }
}

/// What a solver did, for JSON's `walk`. Pictures show its route instead of a shortest one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Walk {
    pub(crate) solved: bool,
    pub(crate) steps: u64,
    pub(crate) route: Vec<Cell>,
}

impl From<&Attempt> for Walk {
    fn from(attempt: &Attempt) -> Self {
        Self { solved: attempt.outcome() == Outcome::Solved, steps: attempt.steps(), route: attempt.route() }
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
    /// How the page shows the maze, if an SVG, a PNG or a GIF is to show that. The link's own maze is ignored.
    pub view: Option<Link>,
    /// Whose text and JSON to write instead of ours.
    pub compat: Option<Compat>,
    /// Whether text is the form that a terminal shows, with the route and in `style`, or else a save.
    pub printed: bool,
    /// The walls of printed text.
    pub style: Style,
    /// The thickness of the walls, 1 to 60 percent of a cell.
    pub wall: u32,
    /// Whether the corridors of a square maze are inset, as those of a weave always are.
    pub inset: bool,
    /// The colour of the walls, unless it is to suit the paper.
    pub ink: Option<Colour>,
    /// The colour of the background, unless it is white.
    pub paper: Option<Colour>,
    /// Whether an SVG or a PNG has no background.
    pub transparent: bool,
    /// The longer side of a picture, 16 to 8,192 pixels, unless it is to suit the maze.
    pub size: Option<u32>,
    /// The paper of a PDF.
    pub page: PaperSize,
    /// A title of up to 100 characters.
    pub title: String,
    /// The length of a GIF, 1 to 60.
    pub seconds: u32,
    /// Mazes in a book, 1 to 1,000.
    pub count: u32,
    /// Mazes on a page of a book, 1 to 6.
    pub per_page: u32,
    /// Whether each maze of a book is larger than the last.
    pub grow: bool,
    /// Whether a book has its answers at the back.
    pub keys: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            format: Format::default(),
            solution: false,
            walk: None,
            view: None,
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
        }
    }
}

impl Options {
    /// The longest side of a picture, in pixels.
    pub(crate) const MAX_SIZE: u32 = 8192;
    /// The most cells in all the lanes of a view, where every cell may have a colour of its own.
    pub(crate) const MOST_VIEW_CELLS: u64 = 1 << 18;

    /// Sets one option from its text. A bad value changes nothing, and the error says what is accepted.
    ///
    /// A key is a field's name, with `-` for `_`. A switch is `1` or `0`, `true` or `false`; a colour
    /// is `#1d4ed8`, `#000`, `black` or `white`; and a choice is its [key](Keyed::key).
    pub fn set(&mut self, key: &str, value: &str) -> Result<()> {
        let Some(option) = EXPORT_OPTIONS.iter().find(|option| option.key == key) else {
            let keys: Vec<&str> = EXPORT_OPTIONS.iter().map(|option| option.key).collect();
            return Err(refusal(key, &format!("one of the options {}", listed(&keys, "and"))));
        };
        match &option.field {
            Field::Switch(field) => *field(self) = switch(value)?,
            Field::Number(field, range) => *field(self) = within(value, range)?,
            Field::Automatic(field, range) => *field(self) = Some(within(value, range)?),
            Field::Colour(field) => *field(self) = Some(value.parse()?),
            Field::Text(field) => *field(self) = title(value)?,
            Field::Choice(set, _) => set(self, value)?,
        }
        Ok(())
    }

    /// Refuses fields that were given values past their limits.
    pub(crate) fn check(&self) -> Result<()> {
        let mut copy = Self { walk: None, view: None, title: self.title.clone(), ..*self };
        for option in EXPORT_OPTIONS {
            if let Some(value) = option.value(&mut copy) {
                let key = option.key;
                copy.set(key, &value).map_err(|error| Error::Setting(format!("{key}: {error}")))?;
            }
        }
        Ok(())
    }
}

/// Where an option is kept, and what it takes.
pub(crate) enum Field {
    Switch(fn(&mut Options) -> &mut bool),
    Number(fn(&mut Options) -> &mut u32, RangeInclusive<u32>),
    /// A number that the writer chooses unless it is given.
    Automatic(fn(&mut Options) -> &mut Option<u32>, RangeInclusive<u32>),
    Colour(fn(&mut Options) -> &mut Option<Colour>),
    Text(fn(&mut Options) -> &mut String),
    /// Holds the key and the label of each choice that the page offers.
    Choice(fn(&mut Options, &str) -> Result<()>, &'static [(&'static str, &'static str)]),
}

/// One option of an export.
pub(crate) struct ExportOption {
    /// Its name in [`Options::set`], its flag and its field in the page. In npm it is in camel case.
    pub key: &'static str,
    pub field: Field,
    /// The formats that it changes, and whether it changes a book.
    pub formats: &'static [Format],
    pub book: bool,
    /// What its flag's help calls the value, and that help; `None` if a command declares its own.
    pub flag: Option<(&'static str, &'static str)>,
    /// Its label in the page, and its first value there if that is not the default.
    pub label: Option<(&'static str, Option<&'static str>)>,
}

impl ExportOption {
    /// Its value as text, if it has one that is not a choice.
    pub(crate) fn value(&self, options: &mut Options) -> Option<String> {
        match self.field {
            Field::Switch(field) => Some(field(options).to_string()),
            Field::Number(field, _) => Some(field(options).to_string()),
            Field::Automatic(field, _) => field(options).map(|number| number.to_string()),
            Field::Colour(field) => field(options).map(|colour| colour.to_string()),
            Field::Text(field) => Some(field(options).clone()),
            Field::Choice(..) => None,
        }
    }
}

/// Every option, in the order of the page's dialog. The flags and npm read it too.
pub(crate) static EXPORT_OPTIONS: &[ExportOption] = &[
    ExportOption {
        key: "format",
        field: Field::Choice(|options, key| Format::from_key(key).map(|format| options.format = format), &[]),
        formats: &[],
        book: false,
        flag: None,
        label: None,
    },
    ExportOption {
        key: "title",
        field: Field::Text(|options| &mut options.title),
        formats: &[Svg, Pdf],
        book: true,
        flag: Some(("TEXT", "A title, up to 100 characters")),
        label: Some(("Title", None)),
    },
    ExportOption {
        key: "count",
        field: Field::Number(|options| &mut options.count, 1..=1000),
        formats: &[],
        book: true,
        flag: Some(("N", "Mazes in the book, 1 to 1,000 [default: 12]")),
        label: Some(("Mazes", Some("20"))),
    },
    ExportOption {
        key: "per-page",
        field: Field::Number(|options| &mut options.per_page, 1..=6),
        formats: &[],
        book: true,
        flag: Some(("N", "Mazes on a page, 1 to 6 [default: 1]")),
        label: Some(("On each page", Some("2"))),
    },
    ExportOption {
        key: "page",
        field: Field::Choice(
            |options, key| PaperSize::from_key(key).map(|page| options.page = page),
            &[("a4", "A4"), ("letter", "Letter")],
        ),
        formats: &[Pdf],
        book: true,
        flag: Some(("SIZE", "Paper size of a PDF: a4 or letter [default: a4]")),
        label: Some(("Paper", None)),
    },
    ExportOption {
        key: "seconds",
        field: Field::Number(|options| &mut options.seconds, 1..=60),
        formats: &[Gif],
        book: false,
        flag: None,
        label: Some(("Seconds", None)),
    },
    ExportOption {
        key: "size",
        field: Field::Automatic(|options| &mut options.size, 16..=Options::MAX_SIZE),
        formats: &[Svg, Png, Gif],
        book: false,
        flag: Some(("PIXELS", "The longer side of an SVG, PNG or GIF, 16 to 8,192 pixels")),
        label: Some(("Size, pixels", None)),
    },
    ExportOption {
        key: "wall",
        field: Field::Number(|options| &mut options.wall, 1..=60),
        formats: &[Svg, Png, Pdf, Gif],
        book: true,
        flag: Some(("PERCENT", "Thickness of the walls, 1 to 60 percent of a cell [default: 12]")),
        label: Some(("Walls, % of a cell", None)),
    },
    ExportOption {
        key: "ink",
        field: Field::Colour(|options| &mut options.ink),
        formats: &[Svg, Png, Pdf, Gif, Tiled],
        book: true,
        flag: Some(("COLOUR", "Colour of the walls, such as '#1d4ed8' [default: black]")),
        label: Some(("Walls", Some("#000000"))),
    },
    ExportOption {
        key: "paper",
        field: Field::Colour(|options| &mut options.paper),
        formats: &[Svg, Png, Pdf, Gif, Tiled],
        book: true,
        flag: Some(("COLOUR", "Colour of the background [default: white]")),
        label: Some(("Background", Some("#ffffff"))),
    },
    ExportOption {
        key: "style",
        field: Field::Choice(
            |options, key| Style::from_key(key).map(|style| options.style = style),
            &[("ascii", "ASCII"), ("box", "Box lines"), ("block", "Blocks")],
        ),
        formats: &[Text],
        book: false,
        flag: None,
        label: Some(("Style", None)),
    },
    ExportOption {
        key: "solution",
        field: Field::Switch(|options| &mut options.solution),
        formats: &[Text, Svg, Png, Pdf, Gif, Tiled],
        book: false,
        flag: None,
        label: Some(("With the solution", None)),
    },
    ExportOption {
        key: "inset",
        field: Field::Switch(|options| &mut options.inset),
        formats: &[Svg, Png, Pdf, Gif],
        book: true,
        flag: Some(("", "Draw the corridors of a square maze inset, each with walls of its own")),
        label: Some(("Inset corridors", None)),
    },
    ExportOption {
        key: "transparent",
        field: Field::Switch(|options| &mut options.transparent),
        formats: &[Svg, Png],
        book: false,
        flag: Some(("", "Leave the background clear")),
        label: Some(("Transparent background", None)),
    },
    ExportOption {
        key: "keys",
        field: Field::Switch(|options| &mut options.keys),
        formats: &[],
        book: true,
        flag: Some(("", "Leave out the answers")),
        label: Some(("Answer keys at the back", None)),
    },
    ExportOption {
        key: "grow",
        field: Field::Switch(|options| &mut options.grow),
        formats: &[],
        book: true,
        flag: Some(("", "Make each maze larger than the last, up to twice the first's width and height")),
        label: Some(("Growing in size", None)),
    },
    ExportOption {
        key: "view",
        field: Field::Choice(|options, keys| view(keys).map(|link| options.view = Some(link)), &[]),
        formats: &[Svg, Png, Gif],
        book: false,
        flag: Some((
            "KEYS",
            "Draw it as the page shows it, given some keys of a link: 'view=race&vs=prim&show=flood&t=40'",
        )),
        label: None,
    },
    ExportOption {
        key: "printed",
        field: Field::Switch(|options| &mut options.printed),
        formats: &[Text],
        book: false,
        flag: None,
        label: None,
    },
    ExportOption {
        key: "compat",
        field: Field::Choice(
            |options, key| Compat::from_key(key).map(|compat| options.compat = Some(compat)),
            &[],
        ),
        formats: &[Text, Json],
        book: false,
        flag: None,
        label: None,
    },
];

/// The link of some keys that say how a maze is shown. Naming rivals or solvers implies their view.
fn view(keys: &str) -> Result<Link> {
    const KEYS: [&str; 7] = ["view", "vs", "solver", "solvers", "hand", "show", "t"];
    let mut implied = "carve";
    for (key, _) in form_urlencoded::parse(keys.as_bytes()) {
        implied = match &*key {
            "vs" => "race",
            "solver" | "solvers" => "solve",
            key if KEYS.contains(&key) => implied,
            key => {
                return Err(refusal(
                    key,
                    &format!("one of the keys {}; the maze itself is given apart", listed(&KEYS, "and")),
                ));
            }
        };
    }
    Link::parse(&format!("view={implied}&{keys}"), 0.into(), MAX_CELLS)
}

fn switch(value: &str) -> Result<bool> {
    match value.trim().to_ascii_lowercase().as_str() {
        "1" | "true" | "on" | "yes" => Ok(true),
        "0" | "false" | "off" | "no" => Ok(false),
        _ => Err(refusal(value, "1, 0, true or false")),
    }
}

fn within(value: &str, range: &RangeInclusive<u32>) -> Result<u32> {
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

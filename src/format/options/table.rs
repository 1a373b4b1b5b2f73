//! The one table of export options, which the flags and npm read, and the page's dialog is tested against.

use std::ops::RangeInclusive;

use crate::draw::{Colour, Emblem, Icon};
use crate::format::Format::{self, Gif, Json, Pdf, Png, Stl, Svg, Text, Tiled, Tiles};
use crate::format::{Length, Options, PaperSize, Style};
use crate::link::{Link, Look, Scheme};
use crate::recipe::{Compat, Extreme};
use crate::text::{Keyed, grouped, listed, printable, refusal};
use crate::{Algorithm, Error, MAX_CELLS, Mask, Result, Tiling};

/// The type of an option's value, with an accessor for its field in [`Options`] and any limits.
#[derive(Debug)]
#[expect(missing_docs, reason = "each is named for the type of value that it takes")]
pub enum Field {
    Switch(fn(&mut Options) -> &mut bool),
    Number(fn(&mut Options) -> &mut u32, RangeInclusive<u32>),
    /// A number that the writer chooses unless it is given.
    Automatic(fn(&mut Options) -> &mut Option<u32>, RangeInclusive<u32>),
    /// A length, with limits in thousandths of a millimetre.
    Length(fn(&mut Options) -> &mut Option<Length>, RangeInclusive<u32>),
    Colour(fn(&mut Options) -> &mut Option<Colour>),
    Text(fn(&mut Options) -> &mut String),
    Choice(fn(&mut Options, &str) -> Result<()>),
    /// A built-in picture's name, or the content of a file, for the start (0) or the goal (1).
    Emblem(usize),
    /// The content of a file, which cannot be given as text.
    Font,
}

/// One option of an export.
#[derive(Debug)]
pub struct ExportOption {
    /// Its name in [`Options::set`], its flag and its field in the page. In npm it is in camel case.
    pub key: &'static str,
    /// Where the option is stored, and what values it takes.
    pub field: Field,
    /// The formats that it changes, and whether it changes a book.
    pub used_by: (&'static [Format], bool),
    /// The value's name and the help text for the option's flag; `None` if a command declares the flag itself.
    pub flag: Option<(&'static str, &'static str)>,
}

const fn row(
    key: &'static str,
    field: Field,
    formats: &'static [Format],
    book: bool,
    flag: Option<(&'static str, &'static str)>,
) -> ExportOption {
    ExportOption { key, field, used_by: (formats, book), flag }
}

/// Every option, in the order of the command's help.
#[rustfmt::skip]
pub static EXPORT_OPTIONS: &[ExportOption] = &[
    row("format", Field::Choice(|it, key| Format::from_key(key).map(|format| it.format = format)), &[], false, None),
    row("title", Field::Text(|it| &mut it.title), &[Svg, Pdf], true,
        Some(("TEXT", "A title, up to 100 characters"))),
    row("count", Field::Number(|it| &mut it.count, 1..=super::limits::MOST_MAZES), &[], true,
        Some(("N", "Mazes in the book, 1 to 1,000 [default: 12]"))),
    row("per-page", Field::Number(|it| &mut it.per_page, 1..=6), &[], true,
        Some(("N", "Mazes on a page, 1 to 6 [default: 1]"))),
    row("page", Field::Choice(page), &[Pdf], true,
        Some(("SIZE", "Paper size of a PDF: a4, letter, or a trim size such as 6x9in or 148x210mm [default: a4]"))),
    row("seconds", Field::Number(|it| &mut it.seconds, 1..=60), &[Gif], false, None),
    row("size", Field::Automatic(|it| &mut it.size, 16..=Options::MAX_SIZE), &[Svg, Png, Gif], false,
        Some(("PIXELS", "The longer side of an SVG, PNG or GIF, 16 to 8,192 pixels"))),
    row("wall", Field::Number(|it| &mut it.wall, 1..=60), &[Svg, Png, Pdf, Gif, Stl], true,
        Some(("PERCENT", "Thickness of the walls, 1 to 60 percent of a cell [default: 12]"))),
    row("ink", Field::Colour(|it| &mut it.ink), &[Svg, Png, Pdf, Gif, Tiled], true,
        Some(("COLOUR", "Colour of the walls, such as '#1d4ed8' [default: black]"))),
    row("paper", Field::Colour(|it| &mut it.paper), &[Svg, Png, Pdf, Gif, Tiled], true,
        Some(("COLOUR", "Colour of the background [default: white]"))),
    row("black", Field::Switch(|it| &mut it.black), &[Svg, Png, Pdf], true,
        Some(("", "Use no ink but black, for a black-and-white press"))),
    row("style", Field::Choice(|it, key| Style::from_key(key).map(|style| it.style = style)), &[Text], false, None),
    row("solution", Field::Switch(|it| &mut it.solution), &[Text, Svg, Png, Pdf, Gif, Tiled], false, None),
    row("inset", Field::Switch(|it| &mut it.inset), &[Svg, Png, Pdf, Gif], true,
        Some(("", "Draw the corridors of a square maze inset, each with walls of its own"))),
    row("transparent", Field::Switch(|it| &mut it.transparent), &[Svg, Png], false,
        Some(("", "Leave the background clear"))),
    row("keys", Field::Switch(|it| &mut it.keys), &[], true,
        Some(("", "Leave out the answers"))),
    row("grow", Field::Switch(|it| &mut it.grow), &[], true,
        Some(("", "Make each maze larger than the last, up to twice the first's width and height"))),
    row("graded", Field::Switch(|it| &mut it.graded), &[], true,
        Some(("", "Put the mazes in order of effort, and give each from 1 to 5 stars"))),
    row("pick", Field::Choice(|it, key| Extreme::from_key(key).map(|extreme| it.pick = Some(extreme))), &[], true,
        Some(("WHICH", "Make each maze the easiest or the hardest of several seeds"))),
    row("of", Field::Number(|it| &mut it.of, 1..=10_000), &[], true,
        Some(("N", "How many seeds to pick each from [default: 200]"))),
    row("unique", Field::Switch(|it| &mut it.unique), &[], true,
        Some(("", "Skip any seed whose walls are those of an earlier maze"))),
    row("grids", Field::Choice(|it, key| list(key, Tiling::from_key).map(|grids| it.grids = grids)), &[], true,
        Some(("LIST", "Take turns at these grids: square,hex,polar"))),
    row("shapes", Field::Choice(|it, key| list(key, shape).map(|shapes| it.shapes = shapes)), &[], true,
        Some(("LIST", "Take turns at these outlines, which may be files: none,heart,cat.png"))),
    row("algorithms", Field::Choice(|it, key| list(key, Algorithm::from_key).map(|algorithms| it.algorithms = algorithms)), &[], true,
        Some(("LIST", "Take turns at these algorithms: wilson,prim"))),
    row("title-page", Field::Switch(|it| &mut it.title_page), &[], true,
        Some(("", "Begin with a title page, and a blank one behind it"))),
    row("subtitle", Field::Text(|it| &mut it.subtitle), &[], true,
        Some(("TEXT", "A second line for the title page"))),
    row("front", Field::Choice(front), &[], true,
        Some(("TEXT", "A page of front matter, such as a dedication; it goes behind any title page"))),
    row("press", Field::Switch(|it| &mut it.press), &[], true,
        Some(("", "Allow lines, marks and type that are too fine for a press, and leave out the bleed"))),
    row("first", Field::Number(|it| &mut it.first, 0..=1_000_000), &[], true,
        Some(("N", "The number of the first maze [default: 1]"))),
    row("first-page", Field::Number(|it| &mut it.first_page, 1..=10_000), &[], true,
        Some(("N", "The number of the first page; odd pages are on the right [default: 1]"))),
    row("margin", Field::Length(|it| &mut it.margin, 0..=200_000), &[Pdf], true,
        Some(("LENGTH", "The blank border of a page, such as 0.5in [default: 40pt, with the legend in it]"))),
    row("gutter", Field::Length(|it| &mut it.gutter, 0..=200_000), &[], true,
        Some(("LENGTH", "How much wider the margin is on the binding side [default: 0]"))),
    row("small-print", Field::Switch(|it| &mut it.small_print), &[Pdf], true,
        Some(("", "Leave out the line with each maze's algorithm and seed, and any advice"))),
    row("maze-word", Field::Text(|it| &mut it.words.maze), &[], true,
        Some(("TEXT", "What to print for 'Maze'"))),
    row("answers-word", Field::Text(|it| &mut it.words.answers), &[], true,
        Some(("TEXT", "What to print for 'Answers'"))),
    row("grade-word", Field::Text(|it| &mut it.words.grade), &[], true,
        Some(("TEXT", "A word to print before a maze's stars"))),
    row("start-word", Field::Text(|it| &mut it.words.start), &[Pdf], true,
        Some(("TEXT", "What to print for 'start'"))),
    row("goal-word", Field::Text(|it| &mut it.words.goal), &[Pdf], true,
        Some(("TEXT", "What to print for 'goal'"))),
    row("collect-word", Field::Text(|it| &mut it.words.collect), &[Pdf], true,
        Some(("TEXT", "What to print for 'to collect'"))),
    row("up-word", Field::Text(|it| &mut it.words.up), &[Pdf], true,
        Some(("TEXT", "What to print for 'up a floor'"))),
    row("down-word", Field::Text(|it| &mut it.words.down), &[Pdf], true,
        Some(("TEXT", "What to print for 'down a floor'"))),
    row("start-picture", Field::Emblem(0), &[Svg, Png, Pdf], true,
        Some(("NAME|FILE", "A picture outside the way in: mouse, cheese, bee, flower, rocket, planet, or an image"))),
    row("goal-picture", Field::Emblem(1), &[Svg, Png, Pdf], true,
        Some(("NAME|FILE", "A picture outside the way out"))),
    row("font", Field::Font, &[Pdf], true,
        Some(("FILE", "A TrueType or OpenType font, for a script other than Latin, Greek and Cyrillic"))),
    row("cell", Field::Length(|it| &mut it.cell, 100..=1_000_000), &[Svg, Pdf, Stl], true,
        Some(("LENGTH", "The real width of a cell, such as 10mm [default: to fit; in an STL, 10mm]"))),
    row("outline", Field::Switch(|it| &mut it.outline), &[Svg], false,
        Some(("", "Draw the walls and their base as closed outlines, for a cutter"))),
    row("kerf", Field::Length(|it| &mut it.kerf, 0..=20_000), &[Svg], false,
        Some(("LENGTH", "The width of the cut, which the outlines allow for [default: 0]"))),
    row("wall-height", Field::Length(|it| &mut it.wall_height, 10..=1_000_000), &[Stl], false,
        Some(("LENGTH", "How far an STL's walls rise from its base [default: 0.6 of a cell]"))),
    row("base", Field::Length(|it| &mut it.base, 10..=1_000_000), &[Stl], false,
        Some(("LENGTH", "The thickness of an STL's base [default: 0.2 of a cell]"))),
    row("corridor", Field::Number(|it| &mut it.corridor, 1..=64), &[Json, Png, Tiled, Tiles], false,
        Some(("N", "How many tiles wide a corridor is, in tiles, a Tiled map or a PNG of tiles [default: 1]"))),
    row("tile", Field::Automatic(|it| &mut it.tile, 1..=64), &[Png], false,
        Some(("PIXELS", "Make a PNG of tiles, each exactly this many pixels a side"))),
    row("fields", Field::Choice(|it, keys| list(keys, field).map(|fields| it.fields = fields)), &[Json], false,
        Some(("LIST", "Write only these keys of the JSON: seed,tiles,solution"))),
    row("stats", Field::Switch(|it| &mut it.stats), &[Json], false, None),
    row("view", Field::Choice(|it, key| view(key).map(|link| it.view = Some(link))), &[Svg, Png, Pdf, Gif], false,
        Some(("KEYS", "Draw it as the page shows it, given some keys of a link: 'view=race&vs=prim&show=flood&t=40'"))),
    row("look", Field::Choice(|it, key| Look::from_key(key).map(|look| it.look = Some(look))), &[Svg, Png, Pdf, Gif], false,
        Some(("LOOK", "Draw walls, ribbons (passages as lines) or solid (cells coloured by distance) [default: walls]"))),
    row("palette", Field::Choice(|it, key| Scheme::from_key(key).map(|scheme| it.palette = Some(scheme))), &[Svg, Png, Pdf, Gif], false,
        Some(("NAME", "The colours: viridis, dusk, ember, ocean or graphite [default: viridis]"))),
    row("printed", Field::Switch(|it| &mut it.printed), &[Text], false, None),
    row("compat", Field::Choice(|it, key| Compat::from_key(key).map(|compat| it.compat = Some(compat))), &[Text, Json], false, None),
];

impl Options {
    /// Sets one option from its text. A bad value changes nothing, and the error says what is accepted.
    ///
    /// A key is a field's name, with `-` for `_`, or a word's name and `-word`. A switch is `1` or `0`, `true` or
    /// `false`; a colour is as in CSS; and a choice is its [key](Keyed::key).
    pub fn set(&mut self, key: &str, value: &str) -> Result<()> {
        let Some(option) = EXPORT_OPTIONS.iter().find(|option| option.key == key) else {
            let keys: Vec<&str> = EXPORT_OPTIONS.iter().map(|option| option.key).collect();
            return Err(refusal(key, &format!("one of the options {}", listed(&keys, "and"))));
        };
        match &option.field {
            Field::Switch(field) => *field(self) = switch(value)?,
            Field::Number(field, range) => *field(self) = within(value, range)?,
            Field::Automatic(field, range) => *field(self) = Some(within(value, range)?),
            Field::Length(field, range) => *field(self) = Some(length(value, range)?),
            Field::Colour(field) => *field(self) = Some(value.parse()?),
            Field::Text(field) => *field(self) = Self::checked_title(value)?,
            Field::Emblem(end) => self.emblems[*end] = Some(Emblem::Icon(Icon::from_key(value)?)),
            Field::Choice(set) => set(self, value)?,
            Field::Font => return Err(Error::Setting("a font is given as the bytes of its file".into())),
        }
        Ok(())
    }

    /// A title without any control characters, unless it is too long.
    pub(crate) fn checked_title(value: &str) -> Result<String> {
        match value.trim().chars().count() {
            0..=100 => Ok(printable(value.trim())),
            length => Err(Error::Setting(format!(
                "a title has at most 100 characters, not {}",
                grouped(length as u64)
            ))),
        }
    }

    /// Refuses fields that were given values past their limits.
    pub(crate) fn check(&self) -> Result<()> {
        let mut copy = self.clone();
        for option in EXPORT_OPTIONS {
            let value = match option.field {
                Field::Number(field, _) => Some(field(&mut copy).to_string()),
                Field::Automatic(field, _) => field(&mut copy).map(|number| number.to_string()),
                Field::Length(field, _) => field(&mut copy).map(|length| length.to_string()),
                Field::Text(field) => Some(field(&mut copy).clone()),
                _ => self
                    .trim
                    .filter(|_| option.key == "page")
                    .map(|[width, height]| format!("{width}x{height}")),
            };
            let key = option.key;
            value
                .map_or(Ok(()), |value| copy.set(key, &value))
                .map_err(|error| Error::Setting(format!("{key}: {error}")))?;
        }
        Ok(())
    }
}

fn page(options: &mut Options, value: &str) -> Result<()> {
    // PDF readers take pages of up to 200 inches.
    let sides = Length::from_millimetres(50)..=Length::from_millimetres(5080);
    match (
        PaperSize::from_key(value),
        Length::pair(value).filter(|pair| pair.iter().all(|it| sides.contains(it))),
    ) {
        (Ok(page), _) => (options.page, options.trim) = (page, None),
        (_, Some(trim)) => options.trim = Some(trim),
        _ => {
            return Err(refusal(
                value,
                "a4, letter or a trim size such as 6x9in or 148x210mm, from 50mm to 200in a side",
            ));
        }
    }
    Ok(())
}

fn list<T>(value: &str, read: fn(&str) -> Result<T>) -> Result<Vec<T>> {
    value.split(',').map(str::trim).filter(|key| !key.is_empty()).map(read).collect()
}

fn field(key: &str) -> Result<&'static str> {
    let known = crate::format::write::json::FIELDS;
    known.into_iter().find(|&it| it == key).ok_or_else(|| refusal(key, &listed(&known, "or")))
}

fn shape(key: &str) -> Result<Option<Mask>> {
    if key.eq_ignore_ascii_case("none") { Ok(None) } else { key.parse().map(Some) }
}

fn length(value: &str, range: &RangeInclusive<u32>) -> Result<Length> {
    let limits =
        || refusal(value, &format!("a length from {} to {}", Length(*range.start()), Length(*range.end())));
    Some(value.parse::<Length>()?).filter(|length| range.contains(&length.0)).ok_or_else(limits)
}

/// Parses the keys of a link that say how a maze is shown. `vs` implies the race view, and a solver the solve view.
fn view(keys: &str) -> Result<Link> {
    let mut implied = "carve";
    for (key, _) in form_urlencoded::parse(keys.as_bytes()) {
        implied = match &*key {
            "vs" => "race",
            "solver" | "solvers" => "solve",
            key if Link::VIEW_KEYS.contains(&key) => implied,
            key => {
                return Err(refusal(
                    key,
                    &format!(
                        "one of the keys {}; the maze itself is given apart",
                        listed(&Link::VIEW_KEYS, "and")
                    ),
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

fn front(options: &mut Options, value: &str) -> Result<()> {
    if value.chars().count() > 4000 {
        return Err(Error::Setting("front matter has at most 4,000 characters".into()));
    }
    options.front = value.trim().lines().map(printable).collect::<Vec<_>>().join("\n");
    Ok(())
}

//! The recipe's settings, and the one table of them that links, flags, the page and npm read.

use std::fmt;

use super::{Mode, Rules};
use crate::Result;
use crate::carve::{Algorithm, Tuning};
use crate::grid::{Form, Mask, Tiling, Wrap};
use crate::maze::Ends;
use crate::random::Seed;
use crate::text::{Keyed, keyed, percentage, refusal, trimmed};

keyed! {
    /// Another program whose random draws can be followed.
    #[non_exhaustive]
    pub enum Compat {
        /// py_maze 1.0.0a19.
        PyMaze = "py_maze",
    }
}

/// Every setting that shapes a maze. The same recipe gives the same maze for good, everywhere.
///
/// ```
/// use mazewright::{Algorithm, Recipe, Seed};
///
/// let mut recipe = Recipe::new(Seed::from(2026));
/// recipe.algorithm = Algorithm::Prim;
/// recipe.braid = 500;
/// assert!(recipe.build()?.stats().loops > 0);
/// # Ok::<(), mazewright::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Recipe {
    /// The shape of the cells.
    pub grid: Tiling,
    /// Cells in a row; unused on a polar grid.
    pub width: u32,
    /// Rows, or rings.
    pub height: u32,
    /// The algorithm or labyrinth. A labyrinth ignores `grid`, `mask`, `braid`, `ends` and the [form](Self::form).
    pub algorithm: Algorithm,
    /// The seed of every random draw.
    pub seed: Seed,
    /// How often the growing tree picks a random cell rather than the newest, in thousandths.
    pub mix: u16,
    /// The share of dead ends to remove, in thousandths.
    pub braid: u16,
    /// How many collectibles to place.
    pub items: u32,
    /// Where the start and the goal go.
    pub ends: Ends,
    /// The outline, if the maze does not fill the grid.
    pub mask: Option<Mask>,
    /// Whose random draws to follow instead of ours. Its ends are always the corners.
    pub compat: Option<Compat>,
    /// How much passages along rows or rings are favoured, from -900 to 900 thousandths.
    pub bias: i16,
    /// The odds that a walker goes straight on where it can, up to 900 thousandths.
    pub straight: u16,
    /// How many more moves origin shift makes, once every cell has been the origin.
    pub shifts: u32,
    /// How freely passages cross under each other, in thousandths.
    pub weave: u16,
    /// How many floors there are.
    pub levels: u32,
    /// Which edges of each floor are joined.
    pub wrap: Wrap,
    /// How it is played. Of the modes, only a quest adds anything to the maze.
    pub rules: Rules,
}

impl Recipe {
    /// The default recipe: the backtracker on 16 by 16 squares.
    pub fn new(seed: Seed) -> Self {
        Self {
            grid: Tiling::Square,
            width: 16,
            height: 16,
            algorithm: Algorithm::Backtracker,
            seed,
            mix: 500,
            braid: 0,
            items: 0,
            ends: Ends::Farthest,
            mask: None,
            compat: None,
            bias: 0,
            straight: 0,
            shifts: 0,
            weave: 0,
            levels: 1,
            wrap: Wrap::Flat,
            rules: Rules::default(),
        }
    }

    /// The settings that tune its algorithm.
    pub fn tuning(&self) -> Tuning {
        Tuning {
            mix: self.mix,
            bias: self.bias,
            straight: self.straight,
            shifts: self.shifts,
            weave: self.weave,
        }
    }

    /// The floors, seams and tunnels that its grid will have.
    pub fn form(&self) -> Form {
        let form = Form { levels: self.levels, wrap: self.wrap, weave: self.weave > 0 };
        if self.algorithm.is_labyrinth() { Form::FLAT } else { form }
    }

    /// The earliest version of links and files that can name its maze.
    pub fn version(&self) -> u32 {
        let has_octagons = self.grid == Tiling::Upsilon
            || matches!(&self.mask, Some(Mask::Stencil(stencil)) if stencil.tiling() == Tiling::Upsilon);
        let is_later =
            Algorithm::MORE.contains(&self.algorithm) || self.is_steered() || !self.form().is_flat();
        1 + u32::from(is_later || has_octagons || self.ends == Ends::Rim || self.rules.mode != Mode::Plain)
    }

    /// Whether bias or straightness makes any difference to it.
    pub fn is_steered(&self) -> bool {
        self.bias != 0 && !self.algorithm.is_labyrinth()
            || self.straight > 0 && self.algorithm.carves_as_it_walks()
    }

    /// The default recipe with seed 0, but for those of this one's settings that are `wanted`.
    pub fn only(&self, wanted: impl Fn(&Setting) -> bool) -> Self {
        let mut recipe = Self::new(Seed::from(0));
        for setting in SETTINGS.iter().filter(|setting| wanted(setting)) {
            // A setting reads whatever it writes.
            let _ = (setting.set)(&mut recipe, &(setting.get)(self));
        }
        recipe
    }
}

/// What a setting decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// Which cells there are.
    Ground,
    /// Which algorithm carves, and whose version of it.
    Method,
    /// How the algorithm draws its choices.
    Carving,
    /// What is done to the carved maze.
    Finishing,
}

/// What a setting's value is like.
#[derive(Clone, Copy, Debug)]
pub enum ValueKind {
    /// A whole number from this one up.
    Count(u32),
    /// A percentage in a link, and a share from 0 to 1 elsewhere. Holds what the flag alone means.
    Share(Option<&'static str>),
    /// Like a share, but from the first of these thousandths to the second.
    Strength(i16, i16),
    /// One of some keys, each with its aliases.
    Choice(fn() -> Vec<(&'static str, &'static [&'static str])>),
    /// Text, and the words that a slip may have been meant for.
    Text(&'static [&'static str]),
    /// A mask, which the command line may read from a file.
    Mask,
}

/// One setting of a recipe.
#[derive(Debug)]
pub struct Setting {
    /// Its key in a link, and the name of its control in the page.
    pub key: &'static str,
    /// Its flag, and its name in the npm package.
    pub name: &'static str,
    /// Its flag's letter.
    pub short: Option<char>,
    /// What its flag's help calls the value.
    pub value_name: &'static str,
    /// Its flag's help.
    pub help: &'static str,
    /// The label of the field that the page makes for it, unless it has a control of its own.
    pub label: Option<&'static str>,
    /// What its value is like.
    pub kind: ValueKind,
    /// What it decides.
    pub part: Part,
    /// Whether it makes any difference to an algorithm.
    pub alters: fn(Algorithm) -> bool,
    /// Its value, as a link has it.
    pub get: fn(&Recipe) -> String,
    /// Reads a value as a link has it. A bad one changes nothing.
    pub set: fn(&mut Recipe, &str) -> Result<()>,
}

/// Only the command has a use for these words, so the WebAssembly modules are spared them.
const fn help(words: &'static str) -> &'static str {
    if cfg!(target_arch = "wasm32") { "" } else { words }
}

const MOST: i16 = Tuning::MOST as i16;

/// Every setting, in the order of the command's help.
pub static SETTINGS: &[Setting] = &[
    Setting {
        key: "w",
        name: "width",
        short: Some('w'),
        value_name: "N",
        help: help("Cells in a row"),
        label: None,
        kind: ValueKind::Count(1),
        part: Part::Ground,
        alters: |algorithm| !algorithm.is_fixed(),
        get: |recipe| recipe.width.to_string(),
        set: |recipe, text| whole(text, 1).map(|width| recipe.width = width),
    },
    Setting {
        key: "h",
        name: "height",
        short: Some('H'),
        value_name: "N",
        help: help("Rows, or rings on a polar grid"),
        label: None,
        kind: ValueKind::Count(1),
        part: Part::Ground,
        alters: |algorithm| !algorithm.is_fixed(),
        get: |recipe| recipe.height.to_string(),
        set: |recipe, text| whole(text, 1).map(|height| recipe.height = height),
    },
    Setting {
        key: "seed",
        name: "seed",
        short: Some('s'),
        value_name: "SEED",
        help: help("Any number or words, up to 200 characters; a fresh one if left out"),
        label: None,
        kind: ValueKind::Text(&[]),
        part: Part::Carving,
        alters: |_| true,
        get: |recipe| recipe.seed.as_str().to_owned(),
        set: |recipe, text| text.parse().map(|seed| recipe.seed = seed),
    },
    Setting {
        key: "grid",
        name: "grid",
        short: None,
        value_name: "GRID",
        help: help("The shape of the cells [default: square]"),
        label: None,
        kind: ValueKind::Choice(choices::<Tiling>),
        part: Part::Ground,
        alters: |algorithm| !algorithm.is_labyrinth(),
        get: |recipe| recipe.grid.key().to_owned(),
        set: |recipe, text| Tiling::from_key(text).map(|grid| recipe.grid = grid),
    },
    Setting {
        key: "mask",
        name: "mask",
        short: None,
        value_name: "FILE|SHAPE",
        help: help(
            "An outline: a text file, a picture, or circle, hexagon, triangle, diamond, ring, heart or star",
        ),
        label: None,
        kind: ValueKind::Mask,
        part: Part::Ground,
        alters: |algorithm| !algorithm.is_labyrinth(),
        get: |recipe| recipe.mask.as_ref().map(Mask::to_string).unwrap_or_default(),
        set: |recipe, text| optional(text, str::parse).map(|mask| recipe.mask = mask),
    },
    Setting {
        key: "weave",
        name: "weave",
        short: None,
        value_name: "0..1",
        help: help("Let passages cross under each other, on squares [default: 0]"),
        label: None,
        kind: ValueKind::Share(Some("1")),
        part: Part::Ground,
        alters: |algorithm| !algorithm.is_labyrinth(),
        get: |recipe| percentage(recipe.weave),
        set: |recipe, text| permille(text).map(|weave| recipe.weave = weave),
    },
    Setting {
        key: "levels",
        name: "levels",
        short: None,
        value_name: "N",
        help: help("Floors, joined by stairs, on squares, hexagons or triangles [default: 1]"),
        label: None,
        kind: ValueKind::Count(1),
        part: Part::Ground,
        alters: |algorithm| !algorithm.is_labyrinth(),
        get: |recipe| recipe.levels.to_string(),
        set: |recipe, text| whole(text, 1).map(|levels| recipe.levels = levels),
    },
    Setting {
        key: "wrap",
        name: "wrap",
        short: None,
        value_name: "SURFACE",
        help: help("Join the edges of a grid of squares [default: none]"),
        label: None,
        kind: ValueKind::Choice(choices::<Wrap>),
        part: Part::Ground,
        alters: |algorithm| !algorithm.is_labyrinth(),
        get: |recipe| recipe.wrap.key().to_owned(),
        set: |recipe, text| optional(text, Wrap::from_key).map(|wrap| recipe.wrap = wrap.unwrap_or_default()),
    },
    Setting {
        key: "mix",
        name: "mix",
        short: None,
        value_name: "0..1",
        help: help("How often the growing tree picks a random cell rather than the newest [default: 0.5]"),
        label: None,
        kind: ValueKind::Share(None),
        part: Part::Carving,
        alters: |algorithm| algorithm == Algorithm::GrowingTree,
        get: |recipe| percentage(recipe.mix),
        set: |recipe, text| permille(text).map(|mix| recipe.mix = mix),
    },
    Setting {
        key: "bias",
        name: "bias",
        short: None,
        value_name: "-0.9..0.9",
        help: help("Stretch passages along rows or rings, or with a minus across them [default: 0]"),
        label: None,
        kind: ValueKind::Strength(-MOST, MOST),
        part: Part::Carving,
        alters: |algorithm| !algorithm.is_labyrinth(),
        get: |recipe| trimmed(f64::from(recipe.bias) / 10.0, 1),
        set: |recipe, text| strength(text, -MOST).map(|bias| recipe.bias = bias),
    },
    Setting {
        key: "straight",
        name: "straight",
        short: None,
        value_name: "0..0.9",
        help: help(
            "How often an algorithm that carves as it walks goes straight on, where it can [default: 0]",
        ),
        label: None,
        kind: ValueKind::Strength(0, MOST),
        part: Part::Carving,
        alters: Algorithm::carves_as_it_walks,
        get: |recipe| percentage(recipe.straight),
        set: |recipe, text| strength(text, 0).map(|straight| recipe.straight = straight as u16),
    },
    Setting {
        key: "shifts",
        name: "shifts",
        short: None,
        value_name: "N",
        help: help("More moves for origin shift to make, once every cell has been the origin [default: 0]"),
        label: None,
        kind: ValueKind::Count(0),
        part: Part::Carving,
        alters: |algorithm| algorithm == Algorithm::OriginShift,
        get: |recipe| recipe.shifts.to_string(),
        set: |recipe, text| whole(text, 0).map(|shifts| recipe.shifts = shifts),
    },
    Setting {
        key: "algo",
        name: "algorithm",
        short: Some('A'),
        value_name: "NAME",
        help: help("How it is carved [default: backtracker]"),
        label: None,
        kind: ValueKind::Choice(choices::<Algorithm>),
        part: Part::Method,
        alters: |_| true,
        get: |recipe| recipe.algorithm.key().to_owned(),
        set: |recipe, text| Algorithm::from_key(text).map(|algorithm| recipe.algorithm = algorithm),
    },
    Setting {
        key: "braid",
        name: "braid",
        short: Some('b'),
        value_name: "0..1",
        help: help("Remove this share of the dead ends, which makes loops; all of them if no share is given"),
        label: None,
        kind: ValueKind::Share(Some("1")),
        part: Part::Finishing,
        alters: |algorithm| !algorithm.is_labyrinth(),
        get: |recipe| percentage(recipe.braid),
        set: |recipe, text| permille(text).map(|braid| recipe.braid = braid),
    },
    Setting {
        key: "items",
        name: "collectibles",
        short: Some('c'),
        value_name: "N",
        help: help("Scatter this many things to pick up"),
        label: Some("Collectibles"),
        kind: ValueKind::Count(0),
        part: Part::Finishing,
        alters: |_| true,
        get: |recipe| recipe.items.to_string(),
        set: |recipe, text| whole(text, 0).map(|items| recipe.items = items),
    },
    Setting {
        key: "ends",
        name: "ends",
        short: None,
        value_name: "ENDS",
        help: help(
            "Where the start and goal go: corners, farthest, centre, rim, or two cells such as 0-98 [default: corners]",
        ),
        label: None,
        kind: ValueKind::Text(&["farthest", "corners", "centre", "rim"]),
        part: Part::Finishing,
        alters: |algorithm| !algorithm.is_labyrinth(),
        get: |recipe| recipe.ends.to_string(),
        set: |recipe, text| text.parse().map(|ends| recipe.ends = ends),
    },
    Setting {
        key: "compat",
        name: "compat",
        short: None,
        value_name: "PROGRAM",
        help: help("Draw random numbers as another program does, so that its seeds give its mazes"),
        label: None,
        kind: ValueKind::Choice(choices::<Compat>),
        part: Part::Method,
        alters: |_| true,
        get: |recipe| recipe.compat.map_or("", Keyed::key).to_owned(),
        set: |recipe, text| optional(text, Compat::from_key).map(|compat| recipe.compat = compat),
    },
    Setting {
        key: "mode",
        name: "mode",
        short: Some('m'),
        value_name: "MODE",
        help: help("How it is played: chased, or as a quest with doors and boxes [default: plain]"),
        label: None,
        kind: ValueKind::Choice(choices::<Mode>),
        part: Part::Finishing,
        alters: |_| true,
        get: |recipe| recipe.rules.mode.key().to_owned(),
        set: |recipe, text| Mode::from_key(text).map(|mode| recipe.rules.mode = mode),
    },
    Setting {
        key: "chase-point",
        name: "chase-point",
        short: None,
        value_name: "20..90",
        help: help("How many percent of the way you are when the chaser appears [default: 55]"),
        label: None,
        kind: ValueKind::Text(&[]),
        part: Part::Finishing,
        alters: |_| true,
        get: |recipe| recipe.rules.chase_point.to_string(),
        set: |recipe, text| {
            small(text).map(|chase_point| recipe.rules = Rules { chase_point, ..recipe.rules }.clamped())
        },
    },
    Setting {
        key: "chase-speed",
        name: "chase-speed",
        short: None,
        value_name: "0..5",
        help: help(
            "The chaser takes half a step a second, and half a step more for each of these [default: 2]",
        ),
        label: None,
        kind: ValueKind::Text(&[]),
        part: Part::Finishing,
        alters: |_| true,
        get: |recipe| recipe.rules.chase_speed.to_string(),
        set: |recipe, text| {
            small(text).map(|chase_speed| recipe.rules = Rules { chase_speed, ..recipe.rules }.clamped())
        },
    },
    Setting {
        key: "quest-stages",
        name: "quest-stages",
        short: None,
        value_name: "1..9",
        help: help("How many doors a quest has [default: 3]"),
        label: None,
        kind: ValueKind::Text(&[]),
        part: Part::Finishing,
        alters: |_| true,
        get: |recipe| recipe.rules.quest_stages.to_string(),
        set: |recipe, text| {
            small(text).map(|quest_stages| recipe.rules = Rules { quest_stages, ..recipe.rules }.clamped())
        },
    },
];

/// The keys that every link names, in its order. The rest follow, unless they are at their defaults.
pub(super) const ALWAYS_NAMED: [&str; 9] =
    ["grid", "w", "h", "algo", "seed", "mix", "braid", "items", "ends"];

impl Setting {
    /// The setting that has a key.
    pub fn by_key(key: &str) -> Option<&'static Self> {
        SETTINGS.iter().find(|setting| setting.key == key)
    }

    /// Every setting, in the order of a link.
    pub fn in_link_order() -> impl Iterator<Item = &'static Self> {
        let rest = SETTINGS.iter().filter(|setting| !ALWAYS_NAMED.contains(&setting.key));
        ALWAYS_NAMED.into_iter().filter_map(Self::by_key).chain(rest)
    }
}

/// The recipe as a query string that names every setting.
impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let default = Self::new(self.seed.clone());
        write!(f, "v={}", self.version())?;
        for Setting { key, get, .. } in Setting::in_link_order() {
            let value = get(self);
            if ALWAYS_NAMED.contains(key) || value != get(&default) {
                write!(f, "&{key}=")?;
                form_urlencoded::byte_serialize(value.as_bytes()).try_for_each(|part| f.write_str(part))?;
            }
        }
        Ok(())
    }
}

fn choices<T: Keyed>() -> Vec<(&'static str, &'static [&'static str])> {
    T::ALL.iter().map(|choice| (choice.key(), choice.aliases())).collect()
}

/// Nothing for blank text, or else what `read` makes of it.
fn optional<T>(text: &str, read: fn(&str) -> Result<T>) -> Result<Option<T>> {
    Some(text.trim()).filter(|text| !text.is_empty()).map(read).transpose()
}

pub(super) fn whole(value: &str, least: u32) -> Result<u32> {
    let number = value.trim().parse().ok().filter(|&number| number >= least);
    number.ok_or_else(|| refusal(value, &format!("a whole number from {least} up to the limit")))
}

/// A whole number, moved into the range of a byte.
fn small(value: &str) -> Result<u8> {
    let digits = value.trim().strip_prefix('-');
    let number: u32 = digits.unwrap_or(value.trim()).parse().map_err(|_| refusal(value, "a whole number"))?;
    Ok(if digits.is_some() { 0 } else { number.min(255) as u8 })
}

/// A percentage, rounded to one decimal, as thousandths.
fn permille(value: &str) -> Result<u16> {
    let (units, decimals) = value.trim().split_once('.').unwrap_or((value.trim(), ""));
    let digits =
        units.len() + decimals.len() > 0 && units.bytes().chain(decimals.bytes()).all(|b| b.is_ascii_digit());
    let hundredths =
        format!("{units}{decimals:0<2.2}").parse::<u32>().ok().filter(|&number| digits && number <= 10_000);
    hundredths
        .map(|number| ((number + 5) / 10) as u16)
        .ok_or_else(|| refusal(value, "a percentage from 0 to 100"))
}

/// A percentage from `least` thousandths up to [`MOST`], as thousandths.
fn strength(value: &str, least: i16) -> Result<i16> {
    let (sign, digits) = value.trim().strip_prefix(['-', '−']).map_or((1, value), |digits| (-1, digits));
    let number =
        permille(digits).ok().map(|size| sign * size as i16).filter(|it| (least..=MOST).contains(it));
    number.ok_or_else(|| refusal(value, &format!("a percentage from {} to 90", least / 10)))
}

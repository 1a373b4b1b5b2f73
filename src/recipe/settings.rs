//! The recipe's settings, and the one table of them that links, flags, the page and npm read.

use std::fmt;

use super::{Mode, Rules};
use crate::carve::{Algorithm, Tuning};
use crate::grid::{Mask, Tiling, Topology, Wrap};
use crate::maze::{Ends, MOST_OBSTACLES, RoomSize};
use crate::random::Seed;
use crate::text::{Keyed, keyed, refusal};
use crate::{Result, Share};

keyed! {
    /// Another program whose random draws can be followed.
    #[non_exhaustive]
    pub enum Compat {
        /// py_maze 1.0.0a19.
        PyMaze = "py_maze",
    }
}

/// Every setting that shapes a maze. The same recipe makes the same maze on every platform and in every release.
///
/// ```
/// use mazewright::{Algorithm, Recipe, Seed, Share};
///
/// let mut recipe = Recipe::new(Seed::from(2026));
/// recipe.algorithm = Algorithm::Prim;
/// recipe.braid = Share::percent(50);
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
    /// Rows, or rings; unused on a cube or a sphere.
    pub height: u32,
    /// The algorithm or labyrinth. A labyrinth ignores `grid`, `mask`, `braid`, `ends` and the [topology](Self::topology).
    pub algorithm: Algorithm,
    /// The seed of every random draw.
    pub seed: Seed,
    /// How often the growing tree picks a random cell rather than the newest.
    pub mix: Share,
    /// The share of dead ends to remove. Opening a dead end makes a loop.
    pub braid: Share,
    /// How many collectibles to place.
    pub items: u32,
    /// Where the start and the goal go.
    pub ends: Ends,
    /// The outline, if the maze does not fill the grid.
    pub mask: Option<Mask>,
    /// Another program whose random draws to follow instead of ours. The ends are then always the corners.
    pub compat: Option<Compat>,
    /// How much passages along rows or rings are favoured, from -90% to 90%.
    pub bias: Share,
    /// How often a walker goes straight on where it can, up to 90%.
    pub straight: Share,
    /// How many more moves origin shift makes, once every cell has been the origin.
    pub shifts: u32,
    /// How freely passages cross under each other.
    pub weave: Share,
    /// How many floors there are.
    pub levels: u32,
    /// Which edges of each floor are joined.
    pub wrap: Wrap,
    /// How it is played. Of the modes, only a quest adds anything to the maze.
    pub rules: Rules,
    /// The share of the cells that are blocked at random, up to 60%. The maze is made in the largest piece that is left.
    pub obstacles: Share,
    /// The share of the cells that cost more than 1 to enter.
    pub terrain: Share,
    /// How many rooms to try to place, up to 10,000.
    pub rooms: u32,
    /// The range of the rooms' sides.
    pub room_size: RoomSize,
    /// The share of the cells that lead nowhere to fill back in.
    pub prune: Share,
    /// The picture that the solution draws, on plain squares. The route then decides the ends.
    pub route: Option<Mask>,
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
            mix: Share::percent(50),
            braid: Share::NONE,
            items: 0,
            ends: Ends::Farthest,
            mask: None,
            compat: None,
            bias: Share::NONE,
            straight: Share::NONE,
            shifts: 0,
            weave: Share::NONE,
            levels: 1,
            wrap: Wrap::Flat,
            rules: Rules::default(),
            obstacles: Share::NONE,
            terrain: Share::NONE,
            rooms: 0,
            room_size: RoomSize::default(),
            prune: Share::NONE,
            route: None,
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
    pub fn topology(&self) -> Topology {
        let topology = Topology { levels: self.levels, wrap: self.wrap, weave: !self.weave.is_none() };
        if self.algorithm.is_labyrinth() { Topology::FLAT } else { topology }
    }

    /// The earliest version of links and files that can name its maze.
    pub fn version(&self) -> u32 {
        let lacks_rows = !self.grid.has_rows()
            || matches!(&self.mask, Some(Mask::Stencil(stencil)) if !stencil.tiling().has_rows());
        if self.algorithm == Algorithm::Open
            || self.has_obstacles()
            || !self.terrain.is_none()
            || lacks_rows
            || self.is_a_dungeon()
            || self.draws()
            || matches!(self.ends, Ends::Random | Ends::Across)
        {
            return 3;
        }
        let has_octagons = self.grid == Tiling::Upsilon
            || matches!(&self.mask, Some(Mask::Stencil(stencil)) if stencil.tiling() == Tiling::Upsilon);
        let is_later =
            Algorithm::MORE.contains(&self.algorithm) || self.is_steered() || !self.topology().is_flat();
        1 + u32::from(is_later || has_octagons || self.ends == Ends::Rim || self.rules.mode != Mode::Plain)
    }

    /// Whether it has rooms or is pruned.
    pub fn is_a_dungeon(&self) -> bool {
        (self.rooms > 0 || !self.prune.is_none()) && !self.algorithm.is_labyrinth()
    }

    /// Whether its solution draws a picture.
    pub fn draws(&self) -> bool {
        self.route.is_some() && !self.algorithm.is_labyrinth()
    }

    /// The picture that its solution draws, or else its outline. It cannot have both.
    pub fn shape(&self) -> Option<&Mask> {
        self.route.as_ref().or(self.mask.as_ref())
    }

    /// Whether any of its cells are blocked at random.
    pub fn has_obstacles(&self) -> bool {
        !self.obstacles.is_none() && !self.algorithm.is_labyrinth()
    }

    /// Whether bias or straightness makes any difference to it.
    pub fn is_steered(&self) -> bool {
        !self.bias.is_none() && self.algorithm.is_carver()
            || !self.straight.is_none() && self.algorithm.carves_as_it_walks()
    }

    /// The default recipe with seed 0, plus this recipe's values for the settings that are `wanted`.
    pub fn only(&self, wanted: impl Fn(&Setting) -> bool) -> Self {
        let mut recipe = Self::new(Seed::from(0));
        for setting in SETTINGS.iter().filter(|setting| wanted(setting)) {
            // This cannot fail, since `set` accepts whatever `get` returns.
            let _ = (setting.set)(&mut recipe, &(setting.get)(self));
        }
        recipe
    }
}

/// What a setting decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// Which cells there are.
    Grid,
    /// Which algorithm carves, whose version of it, and what stands in its way.
    Method,
    /// How the algorithm draws its choices.
    Carving,
    /// What is done to the carved maze.
    Finishing,
}

/// The type of a setting's value.
#[derive(Clone, Copy, Debug)]
pub enum ValueKind {
    /// A whole number, with its minimum.
    Count(u32),
    /// A percentage in a link, and a fraction from 0 to 1 elsewhere. Holds the value that the flag has when given alone.
    Share(Option<&'static str>),
    /// Like a share, but between these two limits.
    Strength([Share; 2]),
    /// One of some keys, each with its aliases.
    Choice(fn() -> Vec<(&'static str, &'static [&'static str])>),
    /// Free text, with the words to suggest after a typo.
    Text(&'static [&'static str]),
    /// A mask, which the command line may read from a file or make from a word.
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
    /// The type of its value.
    pub kind: ValueKind,
    /// What it decides.
    pub part: Part,
    /// Whether it makes any difference to an algorithm.
    pub alters: fn(Algorithm) -> bool,
    /// Returns the setting's value as a link writes it.
    pub get: fn(&Recipe) -> String,
    /// Sets the value from a link's text. A bad value changes nothing.
    pub set: fn(&mut Recipe, &str) -> Result<()>,
}

/// Every setting, in the order of the command's help.
pub static SETTINGS: &[Setting] = &[
    Setting {
        name: "width",
        short: Some('w'),
        help: "Cells in a row, or the size of a cube or a sphere",
        kind: ValueKind::Count(1),
        part: Part::Grid,
        alters: |algorithm| !algorithm.is_fixed(),
        get: |recipe| recipe.width.to_string(),
        set: |recipe, text| whole(text, 1).map(|width| recipe.width = width),
        ..Setting::with_key("w")
    },
    Setting {
        name: "height",
        short: Some('H'),
        help: "Rows, or rings on a polar grid",
        kind: ValueKind::Count(1),
        part: Part::Grid,
        alters: |algorithm| !algorithm.is_fixed(),
        get: |recipe| recipe.height.to_string(),
        set: |recipe, text| whole(text, 1).map(|height| recipe.height = height),
        ..Setting::with_key("h")
    },
    Setting {
        short: Some('s'),
        value_name: "SEED",
        help: "Any number or words, up to 200 characters; a fresh one if left out",
        part: Part::Carving,
        get: |recipe| recipe.seed.as_str().to_owned(),
        set: |recipe, text| text.parse().map(|seed| recipe.seed = seed),
        ..Setting::with_key("seed")
    },
    Setting {
        value_name: "GRID",
        help: "The shape of the cells [default: square]",
        kind: ValueKind::Choice(choices::<Tiling>),
        part: Part::Grid,
        alters: |algorithm| !algorithm.is_labyrinth(),
        get: |recipe| recipe.grid.key().to_owned(),
        set: |recipe, text| Tiling::from_key(text).map(|grid| recipe.grid = grid),
        ..Setting::with_key("grid")
    },
    Setting {
        value_name: "FILE|SHAPE",
        help: "An outline: a text file, a picture, or circle, hexagon, triangle, diamond, ring, heart or star",
        kind: ValueKind::Mask,
        part: Part::Grid,
        alters: |algorithm| !algorithm.is_labyrinth(),
        get: |recipe| recipe.mask.as_ref().map(Mask::to_string).unwrap_or_default(),
        set: |recipe, text| optional(text, str::parse).map(|mask| recipe.mask = mask),
        ..Setting::with_key("mask")
    },
    Setting {
        value_name: "FILE|SHAPE",
        help: "A picture for the solution to draw, on squares: anything that --mask takes",
        kind: ValueKind::Mask,
        part: Part::Method,
        alters: |algorithm| !algorithm.is_labyrinth(),
        get: |recipe| recipe.route.as_ref().map(Mask::to_string).unwrap_or_default(),
        set: |recipe, text| optional(text, str::parse).map(|route| recipe.route = route),
        ..Setting::with_key("route")
    },
    Setting {
        value_name: "0..1",
        help: "Let passages cross under each other, on squares [default: 0]",
        kind: ValueKind::Share(Some("1")),
        part: Part::Grid,
        alters: |algorithm| !algorithm.is_labyrinth(),
        get: |recipe| recipe.weave.as_percent().to_string(),
        set: |recipe, text| share(text, Share::WHOLE_RANGE).map(|weave| recipe.weave = weave),
        ..Setting::with_key("weave")
    },
    Setting {
        help: "Floors, joined by stairs, on squares, hexagons or triangles [default: 1]",
        kind: ValueKind::Count(1),
        part: Part::Grid,
        alters: |algorithm| !algorithm.is_labyrinth(),
        get: |recipe| recipe.levels.to_string(),
        set: |recipe, text| whole(text, 1).map(|levels| recipe.levels = levels),
        ..Setting::with_key("levels")
    },
    Setting {
        value_name: "SURFACE",
        help: "Join the edges of a grid of squares [default: none]",
        kind: ValueKind::Choice(choices::<Wrap>),
        part: Part::Grid,
        alters: |algorithm| !algorithm.is_labyrinth(),
        get: |recipe| recipe.wrap.key().to_owned(),
        set: |recipe, text| optional(text, Wrap::from_key).map(|wrap| recipe.wrap = wrap.unwrap_or_default()),
        ..Setting::with_key("wrap")
    },
    Setting {
        value_name: "0..1",
        help: "How often the growing tree picks a random cell rather than the newest [default: 0.5]",
        kind: ValueKind::Share(None),
        part: Part::Carving,
        alters: |algorithm| algorithm == Algorithm::GrowingTree,
        get: |recipe| recipe.mix.as_percent().to_string(),
        set: |recipe, text| share(text, Share::WHOLE_RANGE).map(|mix| recipe.mix = mix),
        ..Setting::with_key("mix")
    },
    Setting {
        value_name: "-0.9..0.9",
        help: "Stretch passages along rows or rings, or with a minus across them [default: 0]",
        kind: ValueKind::Strength(Tuning::BIAS),
        part: Part::Carving,
        alters: Algorithm::is_carver,
        get: |recipe| recipe.bias.as_percent().to_string(),
        set: |recipe, text| share(text, Tuning::BIAS).map(|bias| recipe.bias = bias),
        ..Setting::with_key("bias")
    },
    Setting {
        value_name: "0..0.9",
        help: "How often an algorithm that carves as it walks goes straight on, where it can [default: 0]",
        kind: ValueKind::Strength(Tuning::STRAIGHT),
        part: Part::Carving,
        alters: Algorithm::carves_as_it_walks,
        get: |recipe| recipe.straight.as_percent().to_string(),
        set: |recipe, text| share(text, Tuning::STRAIGHT).map(|straight| recipe.straight = straight),
        ..Setting::with_key("straight")
    },
    Setting {
        help: "More moves for origin shift to make, once every cell has been the origin [default: 0]",
        kind: ValueKind::Count(0),
        part: Part::Carving,
        alters: |algorithm| algorithm == Algorithm::OriginShift,
        get: |recipe| recipe.shifts.to_string(),
        set: |recipe, text| whole(text, 0).map(|shifts| recipe.shifts = shifts),
        ..Setting::with_key("shifts")
    },
    Setting {
        name: "algorithm",
        short: Some('A'),
        value_name: "NAME",
        help: "How it is carved [default: backtracker]",
        kind: ValueKind::Choice(choices::<Algorithm>),
        part: Part::Method,
        get: |recipe| recipe.algorithm.key().to_owned(),
        set: |recipe, text| Algorithm::from_key(text).map(|algorithm| recipe.algorithm = algorithm),
        ..Setting::with_key("algo")
    },
    Setting {
        short: Some('b'),
        value_name: "0..1",
        help: "Remove this share of the dead ends, which makes loops; all of them if no share is given",
        kind: ValueKind::Share(Some("1")),
        part: Part::Finishing,
        alters: Algorithm::is_carver,
        get: |recipe| recipe.braid.as_percent().to_string(),
        set: |recipe, text| share(text, Share::WHOLE_RANGE).map(|braid| recipe.braid = braid),
        ..Setting::with_key("braid")
    },
    Setting {
        value_name: "0..0.6",
        help: "Block this share of the cells at random; the ends go in the largest piece that is left [default: 0]",
        kind: ValueKind::Strength([Share::NONE, MOST_OBSTACLES]),
        part: Part::Method,
        alters: |algorithm| !algorithm.is_labyrinth(),
        get: |recipe| recipe.obstacles.as_percent().to_string(),
        set: |recipe, text| {
            share(text, [Share::NONE, MOST_OBSTACLES]).map(|obstacles| recipe.obstacles = obstacles)
        },
        ..Setting::with_key("obstacles")
    },
    Setting {
        help: "Place up to this many rooms, and carve corridors between them [default: 0]",
        kind: ValueKind::Count(0),
        part: Part::Method,
        alters: |algorithm| !algorithm.is_labyrinth(),
        get: |recipe| recipe.rooms.to_string(),
        set: |recipe, text| whole(text, 0).map(|rooms| recipe.rooms = rooms),
        ..Setting::with_key("rooms")
    },
    Setting {
        value_name: "MIN..MAX",
        help: "The least and the greatest side of a room, in cells [default: 3..5]",
        part: Part::Method,
        alters: |algorithm| !algorithm.is_labyrinth(),
        get: |recipe| recipe.room_size.to_string(),
        set: |recipe, text| text.parse().map(|size| recipe.room_size = size),
        ..Setting::with_key("room-size")
    },
    Setting {
        value_name: "0..1",
        help: "Fill in this share of the cells that lead nowhere; all of them if no share is given",
        kind: ValueKind::Share(Some("1")),
        part: Part::Finishing,
        alters: |algorithm| !algorithm.is_labyrinth(),
        get: |recipe| recipe.prune.as_percent().to_string(),
        set: |recipe, text| share(text, Share::WHOLE_RANGE).map(|prune| recipe.prune = prune),
        ..Setting::with_key("prune")
    },
    Setting {
        value_name: "0..1",
        help: "Make this share of the cells cost from 2 to 9 to enter, in smooth patches [default: 0]",
        kind: ValueKind::Share(None),
        part: Part::Finishing,
        get: |recipe| recipe.terrain.as_percent().to_string(),
        set: |recipe, text| share(text, Share::WHOLE_RANGE).map(|terrain| recipe.terrain = terrain),
        ..Setting::with_key("terrain")
    },
    Setting {
        name: "collectibles",
        short: Some('c'),
        help: "Scatter this many things to pick up",
        label: Some("Collectibles"),
        kind: ValueKind::Count(0),
        part: Part::Finishing,
        get: |recipe| recipe.items.to_string(),
        set: |recipe, text| whole(text, 0).map(|items| recipe.items = items),
        ..Setting::with_key("items")
    },
    Setting {
        value_name: "ENDS",
        help: "Where the start and goal go: corners, farthest, centre, rim, across, random, or two cells such as 0-98 [default: corners]",
        kind: ValueKind::Text(&["farthest", "corners", "centre", "rim", "across", "random"]),
        part: Part::Finishing,
        alters: |algorithm| !algorithm.is_labyrinth(),
        get: |recipe| recipe.ends.to_string(),
        set: |recipe, text| text.parse().map(|ends| recipe.ends = ends),
        ..Setting::with_key("ends")
    },
    Setting {
        value_name: "PROGRAM",
        help: "Draw random numbers as another program does, so that its seeds give its mazes",
        kind: ValueKind::Choice(choices::<Compat>),
        part: Part::Method,
        get: |recipe| recipe.compat.map_or("", Keyed::key).to_owned(),
        set: |recipe, text| optional(text, Compat::from_key).map(|compat| recipe.compat = compat),
        ..Setting::with_key("compat")
    },
    Setting {
        short: Some('m'),
        value_name: "MODE",
        help: "How it is played: chased, or as a quest with doors and boxes [default: plain]",
        kind: ValueKind::Choice(choices::<Mode>),
        part: Part::Finishing,
        get: |recipe| recipe.rules.mode.key().to_owned(),
        set: |recipe, text| Mode::from_key(text).map(|mode| recipe.rules.mode = mode),
        ..Setting::with_key("mode")
    },
    Setting {
        value_name: "20..90",
        help: "How many percent of the way you are when the chaser appears [default: 55]",
        part: Part::Finishing,
        get: |recipe| recipe.rules.chase_point.to_string(),
        set: |recipe, text| {
            small(text).map(|chase_point| recipe.rules = Rules { chase_point, ..recipe.rules }.clamped())
        },
        ..Setting::with_key("chase-point")
    },
    Setting {
        value_name: "0..5",
        help: "The chaser takes half a step a second, and half a step more for each of these [default: 2]",
        part: Part::Finishing,
        get: |recipe| recipe.rules.chase_speed.to_string(),
        set: |recipe, text| {
            small(text).map(|chase_speed| recipe.rules = Rules { chase_speed, ..recipe.rules }.clamped())
        },
        ..Setting::with_key("chase-speed")
    },
    Setting {
        value_name: "1..9",
        help: "How many doors a quest has [default: 3]",
        part: Part::Finishing,
        get: |recipe| recipe.rules.quest_stages.to_string(),
        set: |recipe, text| {
            small(text).map(|quest_stages| recipe.rules = Rules { quest_stages, ..recipe.rules }.clamped())
        },
        ..Setting::with_key("quest-stages")
    },
];

/// The keys that every link names, in its order. The rest follow, unless they are at their defaults.
pub(crate) const ALWAYS_NAMED: [&str; 9] =
    ["grid", "w", "h", "algo", "seed", "mix", "braid", "items", "ends"];

impl Setting {
    /// The defaults for a row of the table: a setting that alters every algorithm, and whose flag is its key.
    const fn with_key(key: &'static str) -> Self {
        let (kind, part) = (ValueKind::Text(&[]), Part::Grid);
        let (get, set) = (|_: &Recipe| String::new(), |_: &mut Recipe, _: &str| Ok(()));
        Self {
            key,
            name: key,
            short: None,
            value_name: "N",
            help: "",
            label: None,
            kind,
            part,
            alters: |_| true,
            get,
            set,
        }
    }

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

/// `None` for blank text, and otherwise the result of `read`.
fn optional<T>(text: &str, read: fn(&str) -> Result<T>) -> Result<Option<T>> {
    Some(text.trim()).filter(|text| !text.is_empty()).map(read).transpose()
}

pub(crate) fn whole(value: &str, least: u32) -> Result<u32> {
    let number = value.trim().parse().ok().filter(|&number| number >= least);
    number.ok_or_else(|| refusal(value, &format!("a whole number from {least} up to the limit")))
}

/// A number, rounded and moved into the range of a byte. py_maze takes any number for its rules, and clamps it.
fn small(value: &str) -> Result<u8> {
    let hundredths = crate::text::hundredths(value).ok_or_else(|| refusal(value, "a number"))?;
    Ok(((hundredths + 50) / 100).clamp(0, 255) as u8)
}

/// A percentage between two limits.
fn share(value: &str, [least, most]: [Share; 2]) -> Result<Share> {
    let share = value.parse().ok().filter(|share| (least..=most).contains(share));
    let accepts = || format!("a percentage from {} to {}", least.as_percent(), most.as_percent());
    share.ok_or_else(|| refusal(value, &accepts()))
}

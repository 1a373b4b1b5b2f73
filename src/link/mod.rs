//! The link: a recipe, and how the page shows it.

pub mod address;
mod style;

use std::fmt;

pub use style::{Look, Scheme};

use crate::carve::Algorithm;
use crate::random::Seed;
use crate::recipe::settings::whole;
use crate::recipe::{FORMAT_VERSION, Recipe, Rules, Setting, packed};
use crate::solve::{Solver, SolverOptions};
use crate::text::{Keyed, grouped, keyed, listed, quoted, refusal};
use crate::{Error, Result};

/// The longest address that servers can be expected to take.
pub const LONGEST_ADDRESS: usize = 8000;

keyed! {
    /// What the page is doing with the maze.
    #[derive(Default)]
    pub enum View {
        /// Watching it being made.
        #[default]
        Carve = "carve",
        /// Racing algorithms.
        Race = "race",
        /// Watching it being solved.
        Solve = "solve",
        /// Playing it.
        Play = "play",
        /// Measuring many mazes.
        Lab = "lab",
        /// Looking at pictures of other mazes.
        Gallery = "gallery",
    }
}

keyed! {
    /// Something shown over the maze.
    pub enum Overlay {
        /// A cheapest route.
 Solution = "solution",
        /// The dead ends.
        DeadEnds = "dead-ends",
        /// The longest corridor.
        Corridor = "corridor",
        /// Colour by distance from the start.
        Flood = "flood",
        /// Colour by the order in which cells were carved.
        Age = "age",
        /// In a race, colour by number of visits.
        Visits = "visits",
        /// In a game, fog over what has not been seen.
        Fog = "fog",
        /// The pseudocode of the algorithm or the solver, beside the maze.
        Code = "code",
        /// The cells as nodes and the passages as edges, over faded walls.
        Tree = "tree",
        /// With `Tree`, a finished maze is redrawn as a tree that hangs from its start.
        Unfolded = "unfolded",
        /// On squares, each corridor has walls of its own, as in a weave.
        Inset = "inset",
        /// For Kruskal and true Prim, the weight of each wall.
        Weights = "weights",
        /// A search's distances or estimates, and an arrow from each cell to its parent.
        Numbers = "numbers",
        /// A search's waiting cells in order, with the next one marked.
        Queue = "queue",
        /// A cube or a sphere is unfolded and laid flat.
        Net = "net",
    }
}

impl Overlay {
    /// Whether it changes the picture of a maze that is not being played.
    pub fn is_drawn(self) -> bool {
        !matches!(self, Self::Fog | Self::Code)
    }
}

keyed! {
    /// One of the lab's studies.
    #[derive(Default)]
    pub enum Study {
        /// Every maze of 3 by 3 cells.
        #[default]
        Census = "census",
        /// Every maze of 2 by 2 cells.
        SmallCensus = "census-2",
        /// All the algorithms, measured.
        Textures = "textures",
        /// How often each wall is open.
        Grain = "grain",
        /// How the route grows with the size of the maze.
        Growth = "growth",
        /// The share of cells with each number of passages.
        Passages = "passages",
        /// The census of the mazes in a file.
        File = "file",
    }
}

impl Study {
    /// Whether the study measures several algorithms, whichever one the recipe names.
    pub fn is_of_many(self) -> bool {
        matches!(self, Self::Textures | Self::Passages | Self::Growth)
    }
}

/// Where on the timeline a link opens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Moment {
    /// Playing from the start.
    #[default]
    Playing,
    /// Paused after this many steps.
    Step(u64),
    /// Finished.
    End,
}

/// A part of a link that could not be used.
#[derive(Debug)]
pub struct Problem {
    keys: Vec<String>,
    error: Error,
}

impl Problem {
    /// A problem with the given keys of a link.
    pub fn new(keys: &[&str], error: Error) -> Self {
        Self { keys: keys.iter().map(|&key| key.to_owned()).collect(), error }
    }

    /// The keys at fault and the cause, as a message. `name` chooses what each setting is called.
    pub fn worded(&self, name: fn(&Setting) -> &str) -> String {
        let names: Vec<&str> =
            self.keys.iter().map(|key| Setting::by_key(key).map_or(key.as_str(), name)).collect();
        format!("{}: {}", names.join(", "), self.error)
    }
}

/// Everything that a link holds. `Display` writes it as a query string, without the `?`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    /// The maze.
    pub recipe: Recipe,
    /// A loaded maze, [packed](crate::Puzzle::pack), which is shown instead of the recipe's.
    pub maze: Option<String>,
    /// What is being done with the maze.
    pub view: View,
    /// The one to three algorithms that race against the recipe's.
    pub rivals: Vec<Algorithm>,
    /// The solver to watch.
    pub solver: Solver,
    /// Up to three more solvers that race against `solver`.
    pub solvers: Vec<Solver>,
    /// How the solvers are tuned.
    pub solver_options: SolverOptions,
    /// The lab's study.
    pub study: Study,
    /// What is shown over the maze.
    pub overlays: Vec<Overlay>,
    /// How the cells are drawn.
    pub look: Look,
    /// The scale of colours.
    pub scheme: Scheme,
    /// How a cube or a sphere is turned, as for [`Pose::of_degrees`](crate::grid::Pose::of_degrees).
    pub turn: Option<[i16; 3]>,
    /// Whether a finished carving is flooded with colour, and then begins again with the next seed.
    pub loops: bool,
    /// Whether only the maze and its playback controls are shown.
    pub embed: bool,
    /// The page of the lesson that is open, from 1.
    pub lesson: Option<u32>,
    /// Whether the text is enlarged for presenting to a room.
    pub present: bool,
    /// Steps a second; by default, the speed at which a run lasts ten seconds.
    pub speed: Option<u32>,
    /// Where on the timeline it opens.
    pub moment: Moment,
}

impl Link {
    /// The most cells in all the lanes of a view that is exported, where every cell may have a colour of its own.
    pub const MOST_DRAWN_CELLS: u64 = 1 << 18;

    /// The keys that say how a maze is drawn.
    pub const VIEW_KEYS: [&str; 13] = [
        "view",
        "vs",
        "solver",
        "solvers",
        "hand",
        "diagonal",
        "heuristic",
        "weight",
        "show",
        "look",
        "palette",
        "turn",
        "t",
    ];

    /// A link that plays the carving of a recipe.
    pub fn new(recipe: Recipe) -> Self {
        Self {
            recipe,
            maze: None,
            view: View::default(),
            rivals: vec![Algorithm::Wilson],
            solver: Solver::default(),
            solvers: Vec::new(),
            solver_options: SolverOptions::default(),
            study: Study::default(),
            overlays: Vec::new(),
            look: Look::default(),
            scheme: Scheme::default(),
            turn: None,
            loops: false,
            embed: false,
            lesson: None,
            present: false,
            speed: None,
            moment: Moment::default(),
        }
    }

    /// Reads a whole address or just its query, with `fresh` as the seed if it names none.
    ///
    /// A key may be in any letter case, or be its setting's flag, and unknown keys are ignored. A bad value falls back to
    /// its default, and so does a size over `limit` cells. The returned messages name each such key and what it accepts.
    pub fn read(address: &str, fresh: Seed, limit: u32) -> (Self, Vec<String>) {
        let (link, problems) = Self::mend(address, fresh, limit);
        (link, problems.iter().map(|problem| problem.worded(|setting| setting.key)).collect())
    }

    /// Like [`Self::read`], with the problems not yet put into words.
    pub fn mend(address: &str, fresh: Seed, limit: u32) -> (Self, Vec<Problem>) {
        let (mut link, mut problems) = (Self::new(Recipe::new(fresh)), Vec::new());
        let (mut names_algorithm, mut names_rivals) = (false, false);
        for (name, value) in address::pairs(address) {
            let Some(key) = address::key(&name) else { continue };
            match link.set(key, &value) {
                Ok(()) => {
                    (names_algorithm, names_rivals) =
                        (names_algorithm || key == "algo", names_rivals || key == "vs");
                }
                Err(error) => problems.push(Problem::new(&[key], error)),
            }
        }
        if link.view == View::Race && !names_algorithm {
            link.recipe.algorithm = Algorithm::AldousBroder;
        }
        if link.view == View::Race && !names_rivals {
            link.avoid_racing_itself();
        }
        if let Err(error) = link.recipe.algorithm.check_rows(link.recipe.grid) {
            problems.push(Problem::new(&["algo"], error));
            link.recipe.algorithm = Algorithm::Backtracker;
        }
        if let Some(error) = link.racing().iter().find_map(|rival| rival.check_rows(link.recipe.grid).err()) {
            problems.push(Problem::new(&["vs"], error));
            link.rivals = vec![Algorithm::Wilson];
            link.avoid_racing_itself();
        }
        // These settings may conflict with the rest. They are restored one at a time, so that an error names the right key.
        let (keys, asked) =
            (["mask", "bias", "levels", "wrap", "weave", "compat", "rooms", "prune"], link.recipe.clone());
        link.recipe = asked.only(|setting| !keys.contains(&setting.key));
        if let Err(error) = link.check(limit) {
            problems.push(Problem::new(&["w", "h"], error));
            let Recipe { width, height, .. } = Recipe::new(Seed::from(0));
            (link.recipe.width, link.recipe.height) = (width, height);
        }
        for Setting { key, get, set, .. } in keys.into_iter().filter_map(Setting::by_key) {
            let before = link.recipe.clone();
            if let Err(error) = set(&mut link.recipe, &get(&asked)).and_then(|()| link.check(limit)) {
                problems.push(Problem::new(&[key], error));
                link.recipe = before;
            }
        }
        (link, problems)
    }

    /// Like [`Self::read`], but any bad value is an error.
    pub fn parse(address: &str, fresh: Seed, limit: u32) -> Result<Self> {
        let (link, problems) = Self::read(address, fresh, limit);
        if problems.is_empty() { Ok(link) } else { Err(Error::Setting(problems.join("; "))) }
    }

    /// Whether it holds a loaded maze with the steps that made it.
    pub fn has_steps(&self) -> bool {
        self.maze.as_ref().is_some_and(|packed| packed.starts_with('~')) && !self.has_solvers_steps()
    }

    /// Whether it holds a loaded maze with the steps of a user's own solver.
    pub fn has_solvers_steps(&self) -> bool {
        self.maze.as_ref().is_some_and(|packed| packed.starts_with(packed::SOLVER))
    }

    /// Whether it holds a loaded maze with a quest of its own.
    pub fn has_quest(&self) -> bool {
        self.maze.as_ref().is_some_and(|packed| packed.contains(packed::QUEST))
    }

    /// Whether the link has a carving to show: a recipe, or a loaded maze with its steps.
    pub fn has_carving(&self) -> bool {
        self.maze.is_none() || self.has_steps()
    }

    /// How many mazes are on show.
    pub fn lanes(&self) -> u32 {
        1 + match self.view {
            View::Race => self.rivals.len() as u32,
            View::Solve => self.solvers.len() as u32,
            _ => 0,
        }
    }

    /// The rivals, if there is a race.
    pub fn racing(&self) -> &[Algorithm] {
        if self.view == View::Race { &self.rivals } else { &[] }
    }

    /// The solver of each lane.
    pub fn all_solvers(&self) -> Vec<Solver> {
        [&[self.solver], self.solvers.as_slice()].concat()
    }

    /// Takes [`Solver::Yours`] out of the lanes, unless the maze has its steps.
    pub fn drop_absent_solver(&mut self) {
        if !self.has_solvers_steps() {
            let mut solvers = self.all_solvers().into_iter().filter(|&solver| solver != Solver::Yours);
            (self.solver, self.solvers) = (solvers.next().unwrap_or_default(), solvers.collect());
        }
    }

    /// Changes the rival to Aldous-Broder if the default rival would race itself. Call it only when no rival was named.
    pub fn avoid_racing_itself(&mut self) {
        if self.rivals == [self.recipe.algorithm] {
            self.rivals = vec![Algorithm::AldousBroder];
        }
    }

    /// Refuses a link whose maze, or all of whose lanes together, would pass `limit` cells.
    pub fn check(&self, limit: u32) -> Result<()> {
        let lanes = self.lanes();
        self.recipe.check(limit)?;
        self.racing().iter().try_for_each(|&rival| self.recipe.admits(rival))?;
        self.recipe.check(limit / lanes).map_err(|error| {
            error.reworded(|cause| format!("{cause} for each of {lanes} lanes ({} in all)", grouped(limit)))
        })
    }

    /// Sets one key from its text. An unknown key is ignored, and a bad value changes nothing.
    pub fn set(&mut self, key: &str, value: &str) -> Result<()> {
        if let Some(setting) = Setting::by_key(key) {
            return (setting.set)(&mut self.recipe, value);
        }
        let optional = Some(value.trim()).filter(|value| !value.is_empty());
        match key {
            "v" => check_version(value)?,
            "maze" => self.maze = optional.map(str::to_owned),
            "view" => self.view = Keyed::from_key(value)?,
            "vs" => self.rivals = rivals(value)?,
            "solver" => self.solver = Keyed::from_key(value)?,
            "solvers" => {
                let solvers = list(value).ok().filter(|solvers| solvers.len() <= 3);
                self.solvers = solvers.ok_or_else(|| {
                    refusal(value, &format!("up to three of {}", listed(&Solver::keys(), "and")))
                })?;
            }
            "lesson" => self.lesson = optional.map(|page| whole(page, 1)).transpose()?,
            "present" => self.present = whole(optional.unwrap_or("0"), 0)? > 0,
            key if SolverOptions::KEYS.contains(&key) => self.solver_options.set(key, value)?,
            "lab" => self.study = Keyed::from_key(value)?,
            "show" => self.overlays = list(value)?,
            "look" => self.look = Keyed::from_key(value)?,
            "palette" => self.scheme = Keyed::from_key(value)?,
            "turn" => self.turn = optional.map(degrees).transpose()?,
            "loop" => self.loops = whole(optional.unwrap_or("0"), 0)? > 0,
            "embed" => self.embed = whole(value, 0)? > 0,
            "speed" => self.speed = Some(whole(value, 1)?),
            "t" if value == "end" => self.moment = Moment::End,
            "t" => {
                self.moment =
                    Moment::Step(value.parse().map_err(|_| refusal(value, "a step number or end"))?);
            }
            _ => {}
        }
        Ok(())
    }
}

fn check_version(value: &str) -> Result<()> {
    match value.trim().parse::<u64>() {
        Ok(version) if version > FORMAT_VERSION.into() => Err(Error::Setting(format!(
            "this link is version {}, from a later Mazewright; this one reads up to version {FORMAT_VERSION}, so the maze may differ",
            quoted(value)
        ))),
        Ok(1..) => Ok(()),
        _ => Err(refusal(value, "a version such as 1")),
    }
}

/// Two or three angles. The third is 0 if it is left off.
fn degrees(value: &str) -> Result<[i16; 3]> {
    let angles: Option<Vec<i16>> = value.split(',').map(|angle| angle.trim().parse().ok()).collect();
    match angles.as_deref() {
        Some(&[spin, tip]) => Ok([spin, tip, 0]),
        Some(&[spin, tip, roll]) => Ok([spin, tip, roll]),
        _ => Err(refusal(value, "two or three angles in whole degrees, such as 30,20")),
    }
}

fn list<T: Keyed>(value: &str) -> Result<Vec<T>> {
    value.split(',').filter(|key| !key.is_empty()).map(T::from_key).collect()
}

fn rivals(value: &str) -> Result<Vec<Algorithm>> {
    let fit = |rivals: &Vec<Algorithm>| {
        (1..=3).contains(&rivals.len()) && rivals.iter().all(|rival| rival.is_carver())
    };
    let keys: Vec<_> = Algorithm::carvers().into_iter().map(Keyed::key).collect();
    list(value)
        .ok()
        .filter(fit)
        .ok_or_else(|| refusal(value, &format!("one to three of {}", listed(&keys, "and"))))
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fn joined<T: Keyed>(items: &[T]) -> String {
            items.iter().map(|item| item.key()).collect::<Vec<_>>().join(",")
        }
        let (mut query, mut version) = (self.recipe.to_string(), self.recipe.version());
        if let Some(maze) = &self.maze {
            // Of the settings, only the rules of the game bear on a loaded maze.
            let rules = self.recipe.only(|setting| Rules::KEYS.contains(&setting.key));
            version = rules.version().max(packed::version(maze));
            query = format!(
                "v=1&maze={maze}{}",
                rules.to_string().split_once("&ends=farthest").unwrap_or_default().1
            );
        }
        // A rival may need a later version than the recipe does.
        let rivals = self.racing().iter().map(|&algorithm| self.recipe.with_algorithm(algorithm).version());
        write!(f, "v={}{}", rivals.fold(version, u32::max), &query[3..])?;
        write!(f, "&view={}", self.view.key())?;
        match self.view {
            View::Race => write!(f, "&vs={}", joined(&self.rivals))?,
            View::Solve => {
                write!(f, "&solver={}", self.solver.key())?;
                if !self.solvers.is_empty() {
                    write!(f, "&solvers={}", joined(&self.solvers))?;
                }
                f.write_str(&self.solver_options.query(&self.all_solvers()))?;
            }
            View::Lab => write!(f, "&lab={}", self.study.key())?,
            View::Carve | View::Play | View::Gallery => {}
        }
        if !self.overlays.is_empty() {
            write!(f, "&show={}", joined(&self.overlays))?;
        }
        if self.look != Look::default() {
            write!(f, "&look={}", self.look.key())?;
        }
        if self.scheme != Scheme::default() {
            write!(f, "&palette={}", self.scheme.key())?;
        }
        self.turn.iter().try_for_each(|[spin, tip, roll]| write!(f, "&turn={spin},{tip},{roll}"))?;
        if self.loops {
            f.write_str("&loop=1")?;
        }
        if self.embed {
            f.write_str("&embed=1")?;
        }
        self.lesson.iter().try_for_each(|page| write!(f, "&lesson={page}"))?;
        if self.present {
            f.write_str("&present=1")?;
        }
        self.speed.iter().try_for_each(|speed| write!(f, "&speed={speed}"))?;
        match self.moment {
            Moment::Playing => Ok(()),
            Moment::Step(step) => write!(f, "&t={step}"),
            Moment::End => f.write_str("&t=end"),
        }
    }
}

//! The settings of a maze, their limits, and the run that makes the maze from them.

mod efforts;
mod groundwork;
pub(crate) mod packed;
mod recorder;
mod rules;
mod run;
mod script;
pub(crate) mod settings;
mod site;
mod source;

pub use efforts::Extreme;
pub use rules::{Mode, Rules};
pub use run::Run;
pub use script::Stage;
pub use settings::{Compat, Part, Recipe, SETTINGS, Setting, ValueKind};
pub use site::Site;
pub use source::Source;

use crate::carve::{Algorithm, PyMaze};
use crate::grid::{Grid, MAX_CELLS, MOST_ROOMS, Mask, Stencil, Tiling, Topology};
use crate::maze::{MOST_OBSTACLES, Puzzle, drawn_route};
use crate::random::{Random, Stream};
use crate::text::{Keyed, counted, listed};
use crate::{Error, Result, Share};

/// The latest version of links and files that this release reads. It writes the earliest that will do.
pub const FORMAT_VERSION: u32 = 3;

/// The most cells that the page makes, in all lanes of a race together.
pub const MAX_PAGE_CELLS: u32 = 1 << 22;

/// Runs that are expected to take more steps than this deserve a warning.
pub const LONG_RUN: u64 = 10_000_000_000;

impl Recipe {
    /// Refuses, without allocating, a recipe that cannot be made or has more than `limit` cells.
    pub fn check(&self, limit: u32) -> Result<()> {
        self.braid.check("braid", Share::WHOLE_RANGE)?;
        self.terrain.check("terrain", Share::WHOLE_RANGE)?;
        self.prune.check("prune", Share::WHOLE_RANGE)?;
        if self.rooms > MOST_ROOMS {
            return Err(Error::Setting("rooms: a maze has at most 10,000".into()));
        }
        if self.is_a_dungeon() && (self.topology().weave || self.compat.is_some()) {
            let other = if self.compat.is_some() { "py_maze's seeds" } else { "a weave" };
            return Err(Error::Setting(format!("rooms and pruning cannot go with {other}")));
        }
        self.obstacles.check("obstacles", [Share::NONE, MOST_OBSTACLES])?;
        self.check_route()?;
        self.tuning().check()?;
        let in_py_maze = self.grid == Tiling::Square
            && self.mask.is_none()
            && self.obstacles.is_none()
            && PyMaze::ALGORITHMS.contains(&self.algorithm);
        if self.compat.is_some() && !in_py_maze {
            let algorithms = listed(&PyMaze::ALGORITHMS.map(Keyed::key), "or");
            return Err(Error::Setting(format!(
                "seeds are read as py_maze does only on whole square grids, with {algorithms}"
            )));
        }
        if self.compat.is_some() && self.is_steered() {
            return Err(Error::Setting(
                "py_maze has no bias or straightness, so its seeds cannot be read with them".into(),
            ));
        }
        if let Some(feature) = self.topology().feature().filter(|_| self.compat.is_some()) {
            return Err(Error::Setting(format!("py_maze's seeds cannot be read with {feature}")));
        }
        self.admits(self.algorithm)?;
        if let Some(lack) = self.tiling().and_then(Tiling::lack_of_rows).filter(|_| !self.bias.is_none()) {
            return Err(Error::Setting(format!("a bias favours rows, and {lack}")));
        }
        if self.is_solid() && self.mask.is_some() {
            return Err(Error::Setting(format!(
                "a {} has no outline, so it cannot be cut to a shape",
                self.grid.key()
            )));
        }
        self.tiling().map_or(Ok(()), |tiling| {
            self.topology().check(tiling, self.width, self.height, limit.min(MAX_CELLS))
        })
    }

    /// Refuses whatever would spoil the picture that the route draws.
    fn check_route(&self) -> Result<()> {
        if !self.draws() {
            return Ok(());
        }
        let clashes = [
            (self.grid != Tiling::Square, "needs square cells"),
            (self.width.min(self.height) < 2, "needs at least 2 cells each way"),
            (self.cell_count() > drawn_route::MOST_CELLS.into(), "has a limit of 65,536 cells in its maze"),
            (!self.braid.is_none(), "cannot go with a braid, whose loops would be short cuts"),
            (self.mask.is_some(), "cannot go with a mask"),
            (!self.topology().is_flat(), "cannot go with a weave, levels or a wrap"),
            (self.is_a_dungeon() || self.has_obstacles(), "cannot go with rooms, pruning or obstacles"),
            (self.compat.is_some(), "cannot go with py_maze's seeds"),
            (!self.algorithm.is_carver(), "needs walls, which an open field lacks"),
        ];
        let clash = clashes.into_iter().find(|clash| clash.0);
        clash.map_or(Ok(()), |(_, why)| Err(Error::Setting(format!("a solution that draws a picture {why}"))))
    }

    /// Refuses an algorithm that cannot carve this recipe's grid, with the reason.
    pub fn admits(&self, algorithm: Algorithm) -> Result<()> {
        algorithm.check(self.topology())?;
        algorithm.check_rows(self.grid)
    }

    /// Whether its cells are pebbles, whose shapes come from the seed.
    pub fn has_pebbles(&self) -> bool {
        self.tiling().is_some_and(Tiling::is_irregular)
    }

    /// Whether its grid is a cube or a sphere.
    pub fn is_solid(&self) -> bool {
        self.tiling().is_some_and(Tiling::is_solid)
    }

    /// One flat floor of its grid, before any mask, as a [resumable task](crate::task).
    pub async fn whole_grid(&self) -> Result<Grid> {
        let pattern = if self.grid.is_irregular() {
            Random::new(&self.seed, Stream::Pebbles).below(u32::MAX)
        } else {
            0
        };
        Grid::patterned(self.grid, self.width, self.height, pattern).await
    }

    /// The shape of the cells that the maze will have; `None` for a fixed labyrinth's own rings.
    pub fn tiling(&self) -> Option<Tiling> {
        match self.algorithm {
            Algorithm::Unicursal => Some(Tiling::Square),
            algorithm => (!algorithm.is_fixed()).then_some(self.grid),
        }
    }

    /// The number of cells that count toward a limit. It is 0 for a fixed labyrinth, which is always small.
    pub fn cell_count(&self) -> u64 {
        let floor = self.tiling().map_or(0, |tiling| tiling.cell_count(self.width, self.height));
        floor.saturating_mul(self.topology().levels.into())
    }

    /// Makes the maze.
    pub fn build(&self) -> Result<Puzzle> {
        Ok(self.run()?.complete())
    }

    /// The steps of the carving and then of the braid.
    pub fn run(&self) -> Result<Run> {
        Run::new(self, &Site::new(self)?)
    }

    /// Roughly how many steps its carving takes on its grid.
    pub fn expected_steps(&self, grid: &Grid) -> u64 {
        let shifts =
            if self.algorithm == Algorithm::OriginShift { u64::from(self.shifts) * 3 / 2 } else { 0 };
        self.algorithm.expected_steps(grid) + shifts
    }

    /// What to expect of its maze, in a sentence or two.
    pub fn texture(&self, grid: &Grid) -> String {
        let tuning = self.tuning().straight_only_if(self.algorithm.carves_as_it_walks());
        let remark = tuning.remark(grid);
        match (self.is_steered(), self.algorithm.is_uniform()) {
            _ if self.shifts > 0 && self.algorithm == Algorithm::OriginShift => format!(
                "Once every cell has been the origin, it makes {}.{remark}",
                counted(self.shifts, "more move")
            ),
            _ if self.draws() => {
                "The solution is laid first, so the algorithm shapes only the false paths.".to_owned()
            }
            (_, true) if self.rooms > 0 => {
                format!("The rooms are placed first, so not every maze is equally likely.{remark}")
            }
            (_, true) if grid.topology().weave => format!(
                "The places for crossings are drawn first, so not every woven maze is equally likely.{remark}"
            ),
            (false, _) => self.algorithm.about().texture.to_owned(),
            (true, false) if !tuning.straight.is_none() && self.algorithm == Algorithm::Houston => {
                format!("Straightness holds only until it changes over.{remark}")
            }
            (true, false) => remark.trim_start().to_owned(),
            (true, true) => format!("It is no longer uniform, as the lab's census shows.{remark}"),
        }
    }

    /// A sentence for the user, if the maze that it made has fewer rooms or doors than it asks for, or lacks its quest.
    pub fn shortfall(&self, puzzle: &Puzzle) -> Option<String> {
        let (fitted, mut sentences) = (puzzle.grid().rooms().len() as u32, Vec::new());
        if fitted < self.rooms && self.is_a_dungeon() {
            sentences.push(format!(
                "There was space for {} of the {} asked for.",
                counted(fitted, "room"),
                self.rooms
            ));
        }
        if self.rules.mode == Mode::Quest && puzzle.quest().is_none() {
            sentences.push(
                "This maze has no quest, because its route has no place for a door and a box.".to_owned(),
            );
        }
        let (doors, wanted) =
            (puzzle.quest().map_or(0, |quest| quest.doors.len() as u32), self.rules.quest_stages);
        if self.is_a_dungeon() && (1..wanted.into()).contains(&doors) {
            sentences.push(format!(
                "The route had space for {} of the {wanted} asked for.",
                counted(doors, "door")
            ));
        }
        (!sentences.is_empty()).then(|| sentences.join(" "))
    }

    /// This recipe, on the cells of a grid instead of its own.
    pub fn on(&self, grid: &Grid) -> Result<Self> {
        let mask = grid.unblocked().is_masked().then(|| Stencil::of(grid).map(Mask::Stencil)).transpose()?;
        let (width, height) = (grid.width(), grid.height());
        let Topology { levels, wrap, weave } = grid.topology();
        let weave = match weave {
            true if self.weave.is_none() => Share::ALL,
            true => self.weave,
            false => Share::NONE,
        };
        Ok(Self {
            grid: grid.tiling().unwrap_or_default(),
            width,
            height,
            mask,
            route: None,
            levels,
            wrap,
            weave,
            ..self.clone()
        })
    }

    /// This recipe with another algorithm.
    pub fn with_algorithm(&self, algorithm: Algorithm) -> Self {
        Self { algorithm, ..self.clone() }
    }

    /// This recipe with the seed `offset` places on.
    pub fn nth(&self, offset: u32) -> Self {
        Self { seed: self.seed.nth(offset), ..self.clone() }
    }

    /// A few words that say what its grid is, whatever the algorithm: `16 × 16 hex, cut to a heart`.
    pub fn grid_label(&self) -> String {
        let shape = match &self.mask {
            None => String::new(),
            Some(Mask::Shape(shape)) => format!(", cut to a {}", shape.key()),
            Some(Mask::Stencil(_)) => ", cut to your shape".to_owned(),
        };
        let topology =
            Topology { levels: self.levels, wrap: self.wrap, weave: !self.weave.is_none() }.label();
        format!("{}{topology}{shape}", self.grid.label(self.width, self.height))
    }

    /// A few words that say what the maze is: `Prim, 16 × 16 hex`.
    pub fn label(&self) -> String {
        let (name, topology) = (self.algorithm.about().name, self.topology().label());
        match self.algorithm {
            Algorithm::Classical | Algorithm::Chartres => format!("{name} labyrinth"),
            Algorithm::Unicursal => {
                format!("{name} labyrinth, {}", Tiling::Square.size_label(self.width, self.height))
            }
            _ => format!("{name}, {}{topology}", self.grid.label(self.width, self.height)),
        }
    }
}

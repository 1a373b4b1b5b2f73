//! The algorithms, one a file.
//!
//! Each algorithm is written once, as a state machine that is an `Iterator` of [`Step`]s. It borrows nothing, so a clone is
//! a checkpoint. An instant maze is the same iterator run to its end, so an animation cannot differ from its result.

mod aldous_broder;
mod algorithm;
mod backtracker;
mod binary_tree;
mod cost;
mod division;
mod eller;
mod growing_tree;
mod houston;
mod hunt_and_kill;
mod kruskal;
pub(crate) mod labyrinth;
mod open;
mod origin_shift;
mod prim;
mod py_maze;
mod recording;
mod region_division;
mod shared;
mod sidewinder;
mod true_prim;
mod unicursal;
mod wilson;

pub use algorithm::{About, Algorithm};
pub(crate) use py_maze::PyMaze;
pub use recording::Recording;
pub use shared::steering::Tuning;
pub use true_prim::WallWeights;
pub(crate) use unicursal::unicursal;

use crate::grid::{Cell, Edge, Grid, Sides};
use crate::maze::{Explanation, Mark, Maze, Narrator, Step, Thinking};
use crate::random::{BATCH, Random, Seed, Stream};
use crate::text::Keyed;
use crate::{Error, Result};
use aldous_broder::AldousBroder;
use backtracker::Backtracker;
use binary_tree::BinaryTree;
use division::Division;
use eller::Eller;
use growing_tree::GrowingTree;
use houston::Houston;
use hunt_and_kill::HuntAndKill;
use kruskal::Kruskal;
use origin_shift::OriginShift;
use prim::Prim;
use region_division::RegionDivision;
pub(crate) use shared::loops::{Visitor, drive};
use shared::rows::{Joined, Rule, Scan};
use shared::steering::Steering;
use shared::{explanations, loops, stairs_and_tunnels};
use sidewinder::Sidewinder;
use true_prim::TruePrim;
use wilson::Wilson;

/// Declares `Machine` from each state machine and the paths to its `Steering` and its `Grid`. It dispatches once per loop, not per step.
macro_rules! machines {
    ($($name:ident($machine:ty $(, $($steering:tt).+ $(, $($grid:tt).+)?)?),)*) => {
        #[derive(Clone)]
        enum Machine { $($name($machine),)* }

        impl Machine {
            fn thinking(&self) -> &dyn Thinking {
                match self { $(Self::$name(machine) => machine,)* }
            }

            fn narrator(&self) -> &dyn Narrator {
                match self { $(Self::$name(machine) => machine,)* }
            }

            fn advance(&mut self, steps: u64, visitor: &mut impl Visitor) -> (u64, Option<Step>) {
                if steps >= BATCH as u64 && let Self::Kruskal(machine) = self {
                    return loops::drive_in_batches(machine, steps, visitor);
                }
                match self { $(Self::$name(machine) => {
                    let is_plain = |_it: &$machine| true $(&& !_it.$($steering).+.is_on() $(&& _it.$($grid).+.is_plain())?)?;
                    drive(machine, is_plain, steps, visitor)
                })* }
            }
        }
    };
}

machines! {
    HuntAndKill(HuntAndKill, steering, grid),
    Backtracker(Backtracker, steering, grid),
    GrowingTree(GrowingTree, steering, grid),
    BinaryTree(BinaryTree, 0 . steering, 0 . grid),
    JoinedBinaryTree(Joined<BinaryTree>),
    Division(Division, steering),
    RegionDivision(RegionDivision, steering),
    Sidewinder(Sidewinder, scan.steering, scan.grid),
    JoinedSidewinder(Joined<Sidewinder>),
    AldousBroder(AldousBroder, steering, grid),
    Wilson(Wilson, steering, grid),
    Eller(Eller, scan.steering, scan.grid),
    JoinedEller(Joined<Eller>),
    Kruskal(Kruskal),
    Prim(Prim, steering, grid),
    OriginShift(OriginShift),
    Houston(Houston),
    TruePrim(TruePrim),
    Open(open::Open),
    Recorded(recording::Playback),
    Labyrinth(labyrinth::Walker),
    PyMaze(Box<PyMaze>),
}

/// The machine for a row-by-row algorithm: its rule alone, or with a joining pass if the rule may leave separate pieces.
fn by_rows<R: Rule>(
    scan: Scan,
    rule: fn(Scan) -> R,
    alone: fn(R) -> Machine,
    joined: fn(Joined<R>) -> Machine,
) -> Machine {
    let (rows_may_disconnect, rule) = (scan.grid.rows_may_disconnect(), rule(scan));
    if rows_may_disconnect { joined(Joined::new(rule)) } else { alone(rule) }
}

/// The steps of any algorithm.
///
/// `for_each` and [`advance`](Self::advance) dispatch on the algorithm once, so they are up to twice as fast as `next`.
///
/// ```
/// use mazewright::carve::{Carver, Tuning};
/// use mazewright::{Algorithm, Grid, Seed, Tiling};
///
/// let grid = Grid::new(Tiling::Hex, 8, 6)?;
/// let carver = Carver::new(Algorithm::Wilson, &grid, &Seed::from(2026), Tuning::default())?;
/// let mut maze = carver.blank(&grid);
/// for step in carver {
///     maze.apply(step);
/// }
/// assert_eq!(maze.passages().count(), 8 * 6 - 1);
/// # Ok::<(), mazewright::Error>(())
/// ```
#[derive(Clone)]
pub struct Carver {
    machine: Machine,
    /// The tuning, with straightness cleared unless the algorithm carves as it walks.
    tuning: Tuning,
    /// The grid that is carved, if it has fewer stairs or tunnels than the grid that was passed in.
    thinned: Option<Grid>,
}

crate::text::brief_debug!(Carver);

impl Carver {
    /// Prepares to carve a connected grid.
    ///
    /// Labyrinths lay out their own grids, so they are refused here: make them with a [`Recipe`](crate::Recipe).
    pub fn new(algorithm: Algorithm, grid: &Grid, seed: &Seed, tuning: Tuning) -> Result<Self> {
        tuning.check()?;
        let tuning = tuning.straight_only_if(algorithm.carves_as_it_walks());
        algorithm.check(grid.topology())?;
        algorithm.check_rows(grid.tiling().unwrap_or_default())?;
        let thinned = match grid.topology() {
            topology if topology.weave => {
                Some(stairs_and_tunnels::with_tunnels(grid, seed, tuning.weave.thousandths()))
            }
            topology if topology.levels > 1 && !algorithm.is_uniform() && algorithm != Algorithm::Open => {
                Some(stairs_and_tunnels::with_few_stairs(grid, seed))
            }
            _ => None,
        };
        let grid = thinned.as_ref().unwrap_or(grid).clone();
        let (steering, random) = (Steering::new(&grid, tuning), Random::new(seed, Stream::Carve));
        let machine = match algorithm {
            Algorithm::HuntAndKill => Machine::HuntAndKill(HuntAndKill::new(grid, random, steering)),
            Algorithm::Backtracker => Machine::Backtracker(Backtracker::new(grid, random, steering)),
            Algorithm::GrowingTree => {
                Machine::GrowingTree(GrowingTree::new(grid, random, steering, tuning.mix.thousandths()))
            }
            Algorithm::BinaryTree => by_rows(
                Scan::new(grid, random, steering),
                BinaryTree,
                Machine::BinaryTree,
                Machine::JoinedBinaryTree,
            ),
            Algorithm::Division if grid.is_rectangle() => {
                Machine::Division(Division::new(&grid, random, steering))
            }
            Algorithm::Division => Machine::RegionDivision(RegionDivision::new(grid, random, steering)),
            Algorithm::Sidewinder => by_rows(
                Scan::new(grid, random, steering),
                Sidewinder::new,
                Machine::Sidewinder,
                Machine::JoinedSidewinder,
            ),
            Algorithm::AldousBroder => Machine::AldousBroder(AldousBroder::new(grid, random, steering)),
            Algorithm::Wilson => Machine::Wilson(Wilson::new(grid, random, steering)),
            Algorithm::Eller => {
                by_rows(Scan::new(grid, random, steering), Eller::new, Machine::Eller, Machine::JoinedEller)
            }
            Algorithm::Kruskal => Machine::Kruskal(Kruskal::new(grid, random, steering)),
            Algorithm::Prim => Machine::Prim(Prim::new(grid, random, steering)),
            Algorithm::OriginShift => {
                Machine::OriginShift(OriginShift::new(grid, random, steering, tuning.shifts))
            }
            Algorithm::Houston => Machine::Houston(Houston::new(AldousBroder::new(grid, random, steering))),
            Algorithm::TruePrim => Machine::TruePrim(TruePrim::new(grid, random, &steering)),
            Algorithm::Open => Machine::Open(open::Open),
            Algorithm::Unicursal | Algorithm::Classical | Algorithm::Chartres => {
                return Err(Error::Setting(format!(
                    "{} is a labyrinth, with a grid of its own",
                    algorithm.key()
                )));
            }
        };
        Ok(Self { machine, tuning, thinned })
    }

    /// The maze before the first step: all walls, none for division and the open field, and a perfect maze for origin shift.
    pub fn blank(&self, grid: &Grid) -> Maze {
        let grid = self.thinned.as_ref().unwrap_or(grid);
        match &self.machine {
            Machine::Division(_) | Machine::RegionDivision(_) | Machine::Open(_) => Maze::empty(grid),
            Machine::PyMaze(machine) if machine.starts_open() => Maze::empty(grid),
            Machine::OriginShift(_) => OriginShift::first_maze(grid),
            _ => Maze::walled(grid),
        }
    }

    /// How many cells are finished, for an algorithm whose progress cannot be told from the walls that it has changed.
    pub(crate) fn progress(&self) -> Option<u32> {
        if let Machine::OriginShift(machine) = &self.machine { Some(machine.progress()) } else { None }
    }

    /// Whether the last step was the first half of a move.
    pub(crate) fn is_midway(&self) -> bool {
        matches!(&self.machine, Machine::OriginShift(machine) if machine.is_midway())
    }

    /// Passes up to `steps` steps to `visit`, and returns how many there were.
    pub fn advance(&mut self, steps: u64, mut visit: impl FnMut(Step)) -> u64 {
        self.advance_with_last(steps, &mut visit).0
    }

    /// Like [`Self::advance`], but also returns the last step, unless the steps ran out.
    pub(crate) fn advance_with_last(
        &mut self,
        steps: u64,
        visitor: &mut impl Visitor,
    ) -> (u64, Option<Step>) {
        self.machine.advance(steps, visitor)
    }

    fn plain(machine: Machine) -> Self {
        Self { machine, tuning: Tuning::default(), thinned: None }
    }

    pub(crate) fn labyrinth(path: labyrinth::Path) -> Self {
        Self::plain(Machine::Labyrinth(labyrinth::Walker::new(path)))
    }

    pub(crate) fn py_maze(machine: PyMaze) -> Self {
        Self::plain(Machine::PyMaze(Box::new(machine)))
    }

    pub(crate) fn recorded(recording: Recording, grid: &Grid) -> Self {
        Self::plain(Machine::Recorded(recording::Playback::new(recording, grid.len())))
    }

    /// The weights of true Prim's walls.
    pub(crate) fn weights(&self) -> Option<WallWeights> {
        if let Machine::TruePrim(machine) = &self.machine { Some(machine.weights.clone()) } else { None }
    }

    pub(crate) fn as_py_maze(&self) -> Option<&PyMaze> {
        if let Machine::PyMaze(machine) = &self.machine { Some(machine) } else { None }
    }
}

impl Iterator for Carver {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        self.advance_with_last(1, &mut drop).1
    }

    fn for_each<F: FnMut(Step)>(mut self, visit: F) {
        self.advance(u64::MAX, visit);
    }
}

impl Thinking for Carver {
    fn mark(&self, cell: Cell) -> Mark {
        self.machine.thinking().mark(cell)
    }

    fn arrow(&self, cell: Cell) -> Sides {
        self.machine.thinking().arrow(cell)
    }

    fn target(&self) -> Option<Cell> {
        self.machine.thinking().target()
    }

    fn trail(&self) -> Vec<Edge> {
        self.machine.thinking().trail()
    }
}

impl Narrator for Carver {
    fn explain(&self, step: Step, maze: &Maze) -> Explanation {
        let mut explanation = self.machine.narrator().explain(step, maze);
        // Only a step that follows from a weighted draw gets a remark on the tuning. Wilson's carving follows earlier draws.
        let is_a_choice = match self.machine {
            Machine::Wilson(_) | Machine::Houston(_) | Machine::OriginShift(_) => {
                explanation.choices.len() > 1
            }
            Machine::Division(_) | Machine::RegionDivision(_) => explanation.has_run(2),
            _ => explanation.choices.len() != 1 && matches!(step, Step::Link(_) | Step::Move(_)),
        };
        let is_walking = !matches!(&self.machine, Machine::Houston(machine) if machine.has_handed_over());
        let tuning = self.tuning.straight_only_if(is_walking);
        explanation
            .aside
            .push_str(step.parts().2.map_or("", |edge| explanations::of_kind(maze.grid().kind(edge))));
        explanation.aside.extend(is_a_choice.then(|| tuning.remark(maze.grid())));
        explanation.aside.push_str(explanations::of_rows(&explanation, maze.grid()));
        explanation
    }
}

/// How far a growing algorithm has got with a cell.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Visit {
    Fresh,
    Open,
    Done,
}

impl Visit {
    fn none_yet(grid: &Grid) -> Vec<Self> {
        vec![Self::Fresh; grid.len() as usize]
    }

    /// A cell's mark: `open` while the cell is open, and otherwise plain.
    fn mark(self, open: Mark) -> Mark {
        if self == Self::Open { open } else { Mark::Plain }
    }
}

//! The algorithms, one a file.
//!
//! Each is written once, as a state machine that is an `Iterator` of [`Step`]s. It borrows nothing,
//! so a clone is a checkpoint, and an instant maze is the iterator drained, so an animation cannot
//! differ from its result.

mod accounts;
mod aldous_broder;
mod algorithm;
mod backtracker;
mod binary_tree;
mod cost;
mod division;
mod eller;
mod growing_tree;
mod hunt_and_kill;
mod kruskal;
pub(crate) mod labyrinth;
mod prim;
mod py_maze;
mod region_division;
mod rows;
mod sidewinder;
mod unicursal;
mod wilson;

pub use algorithm::{About, Algorithm};
pub(crate) use py_maze::PyMaze;
pub(crate) use unicursal::unicursal;

use crate::grid::{Cell, Edge, Grid};
use crate::maze::{Account, Mark, Maze, Narrator, Step, Thinking};
use crate::random::{Random, Seed, Stream};
use crate::text::Keyed;
use crate::{Error, Result};
use binary_tree::BinaryTree;
use eller::Eller;
use rows::{Joined, Scan};
use sidewinder::Sidewinder;

/// Lists the state machines, and matches on them once outside each loop rather than once a step.
macro_rules! machines {
    ($($name:ident($machine:ty),)*) => {
        #[derive(Clone)]
        enum Machine { $($name($machine),)* }

        impl Machine {
            fn thinking(&self) -> &dyn Thinking {
                match self { $(Self::$name(machine) => machine,)* }
            }

            fn narrator(&self) -> &dyn Narrator {
                match self { $(Self::$name(machine) => machine,)* }
            }

            fn advance(&mut self, steps: u64, visit: impl FnMut(Step)) -> (u64, Option<Step>) {
                match self { $(Self::$name(machine) => drive(machine, steps, visit),)* }
            }
        }
    };
}

machines! {
    HuntAndKill(hunt_and_kill::HuntAndKill),
    Backtracker(backtracker::Backtracker),
    GrowingTree(growing_tree::GrowingTree),
    BinaryTree(BinaryTree),
    JoinedBinaryTree(Joined<BinaryTree>),
    Division(division::Division),
    RegionDivision(region_division::RegionDivision),
    Sidewinder(Sidewinder),
    JoinedSidewinder(Joined<Sidewinder>),
    AldousBroder(aldous_broder::AldousBroder),
    Wilson(wilson::Wilson),
    Eller(Eller),
    JoinedEller(Joined<Eller>),
    Kruskal(kruskal::Kruskal),
    Prim(prim::Prim),
    Labyrinth(labyrinth::Walker),
    PyMaze(Box<PyMaze>),
}

/// The machine for a row method: its rule alone, unless the grid has bays that the rule may pass by.
fn by_rows<R: rows::Rule>(
    grid: Grid,
    random: Random,
    rule: fn(Scan) -> R,
    alone: fn(R) -> Machine,
    joined: fn(Joined<R>) -> Machine,
) -> Machine {
    let (rows_may_disconnect, rule) = (grid.rows_may_disconnect(), rule(Scan::new(grid, random)));
    if rows_may_disconnect { joined(Joined::new(rule)) } else { alone(rule) }
}

/// Hands up to `steps` steps to `visit`. Gives how many there were, and the last unless they ran out.
///
/// One function for each machine keeps its state in registers.
#[inline(never)]
pub(crate) fn drive(
    machine: &mut impl Iterator<Item = Step>,
    steps: u64,
    mut visit: impl FnMut(Step),
) -> (u64, Option<Step>) {
    for left in (0..steps).rev() {
        let Some(step) = machine.next() else { return (steps - left - 1, None) };
        visit(step);
        if left == 0 {
            return (steps, Some(step));
        }
    }
    (0, None)
}

/// The steps of any algorithm.
///
/// `for_each` and [`advance`](Self::advance) choose the algorithm once, and so are up to twice as
/// fast as calling `next` in a loop.
///
/// ```
/// use mazewright::{Algorithm, Carver, Grid, Seed, Tiling};
///
/// let grid = Grid::new(Tiling::Hex, 8, 6)?;
/// let carver = Carver::new(Algorithm::Wilson, &grid, &Seed::from(2026), 0)?;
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
    algorithm: Algorithm,
}

crate::text::brief_debug!(Carver);

impl Carver {
    /// Prepares to carve a connected grid. `mix` is the growing tree's, in thousandths.
    ///
    /// Labyrinths lay out their own grids, and are refused here: use a [`Recipe`](crate::Recipe).
    pub fn new(algorithm: Algorithm, grid: &Grid, seed: &Seed, mix: u16) -> Result<Self> {
        let (grid, random) = (grid.clone(), Random::new(seed, Stream::Carve));
        let machine = match algorithm {
            Algorithm::HuntAndKill => Machine::HuntAndKill(hunt_and_kill::HuntAndKill::new(grid, random)),
            Algorithm::Backtracker => Machine::Backtracker(backtracker::Backtracker::new(grid, random)),
            Algorithm::GrowingTree => Machine::GrowingTree(growing_tree::GrowingTree::new(grid, random, mix)),
            Algorithm::BinaryTree => {
                by_rows(grid, random, BinaryTree::new, Machine::BinaryTree, Machine::JoinedBinaryTree)
            }
            Algorithm::Division if grid.is_rectangle() => {
                Machine::Division(division::Division::new(&grid, random))
            }
            Algorithm::Division => {
                Machine::RegionDivision(region_division::RegionDivision::new(grid, random))
            }
            Algorithm::Sidewinder => {
                by_rows(grid, random, Sidewinder::new, Machine::Sidewinder, Machine::JoinedSidewinder)
            }
            Algorithm::AldousBroder => Machine::AldousBroder(aldous_broder::AldousBroder::new(grid, random)),
            Algorithm::Wilson => Machine::Wilson(wilson::Wilson::new(grid, random)),
            Algorithm::Eller => by_rows(grid, random, Eller::new, Machine::Eller, Machine::JoinedEller),
            Algorithm::Kruskal => Machine::Kruskal(kruskal::Kruskal::new(grid, random)),
            Algorithm::Prim => Machine::Prim(prim::Prim::new(grid, random)),
            Algorithm::Unicursal | Algorithm::Classical | Algorithm::Chartres => {
                return Err(Error::Setting(format!(
                    "{} is a labyrinth, with a grid of its own",
                    algorithm.key()
                )));
            }
        };
        Ok(Self { machine, algorithm })
    }

    /// The maze before the first step: all walls, or none for division.
    pub fn blank(&self, grid: &Grid) -> Maze {
        if self.algorithm == Algorithm::Division { Maze::empty(grid) } else { Maze::walled(grid) }
    }

    /// Hands up to `steps` steps to `visit`, and gives how many there were.
    pub fn advance(&mut self, steps: u64, visit: impl FnMut(Step)) -> u64 {
        self.stride(steps, visit).0
    }

    /// Like [`Self::advance`], and gives the last step too unless they ran out.
    pub(crate) fn stride(&mut self, steps: u64, visit: impl FnMut(Step)) -> (u64, Option<Step>) {
        self.machine.advance(steps, visit)
    }

    pub(crate) fn labyrinth(algorithm: Algorithm, path: labyrinth::Path) -> Self {
        Self { machine: Machine::Labyrinth(labyrinth::Walker::new(path)), algorithm }
    }

    pub(crate) fn py_maze(algorithm: Algorithm, machine: PyMaze) -> Self {
        Self { machine: Machine::PyMaze(Box::new(machine)), algorithm }
    }

    pub(crate) fn as_py_maze(&self) -> Option<&PyMaze> {
        if let Machine::PyMaze(machine) = &self.machine { Some(machine) } else { None }
    }
}

impl Iterator for Carver {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        self.stride(1, drop).1
    }

    fn for_each<F: FnMut(Step)>(mut self, visit: F) {
        self.advance(u64::MAX, visit);
    }
}

impl Thinking for Carver {
    fn mark(&self, cell: Cell) -> Mark {
        self.machine.thinking().mark(cell)
    }

    fn target(&self) -> Option<Cell> {
        self.machine.thinking().target()
    }

    fn trail(&self) -> Vec<Edge> {
        self.machine.thinking().trail()
    }
}

impl Narrator for Carver {
    fn account(&self, step: Step, maze: &Maze) -> Account {
        self.machine.narrator().account(step, maze)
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

    /// The mark for a cell, given the one for those that are open.
    fn mark(self, open: Mark) -> Mark {
        if self == Self::Open { open } else { Mark::Plain }
    }
}

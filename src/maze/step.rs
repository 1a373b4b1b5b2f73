//! The steps and marks that every carver and solver reports.

use super::Cost;
use crate::grid::{Cell, Edge, Sides};

/// One tick of the clock: one unit of real work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// Work begins at a cell.
    Start(Cell),
    /// A wall is opened.
    Link(Edge),
    /// A passage is closed.
    Wall(Edge),
    /// The walker crosses to a neighbour and changes nothing.
    Move(Edge),
    /// A wall is considered and left as it is.
    Keep(Edge),
    /// A cell is examined.
    Look(Cell),
    /// A cell is finished with.
    Leave(Cell),
}

impl Step {
    /// The names of the kinds of step, in files and in the npm package.
    pub const KINDS: [&str; 7] = ["start", "link", "wall", "move", "keep", "look", "leave"];

    /// The index of the step's kind in [`Self::KINDS`], its cell, and its edge if it has one.
    pub fn parts(self) -> (usize, Cell, Option<Edge>) {
        let between = |kind, edge: Edge| (kind, edge.from, Some(edge));
        match self {
            Self::Start(cell) => (0, cell, None),
            Self::Link(edge) => between(1, edge),
            Self::Wall(edge) => between(2, edge),
            Self::Move(edge) => between(3, edge),
            Self::Keep(edge) => between(4, edge),
            Self::Look(cell) => (5, cell, None),
            Self::Leave(cell) => (6, cell, None),
        }
    }

    /// Rebuilds a step from its [parts](Self::parts). Returns `None` if the kind is unknown or needs a missing edge.
    pub fn of_parts(kind: usize, cell: Cell, edge: Option<Edge>) -> Option<Self> {
        Some(match kind {
            0 => Self::Start(cell),
            1 => Self::Link(edge?),
            2 => Self::Wall(edge?),
            3 => Self::Move(edge?),
            4 => Self::Keep(edge?),
            5 => Self::Look(cell),
            6 => Self::Leave(cell),
            _ => return None,
        })
    }

    /// `Link` if `opened` and otherwise `Keep`, for callers whose condition the branch predictor cannot guess.
    #[inline(always)]
    pub(crate) fn link_if(opened: bool, edge: Edge) -> Self {
        if opened { Self::Link(edge) } else { Self::Keep(edge) }
    }

    /// Applies this step to each cell's open sides, and returns whether it changed them. `Link` and `Keep` share a branch.
    #[inline(always)]
    pub(crate) fn apply_to(self, open: &mut [Sides]) -> bool {
        let (edge, is_link) = match self {
            Self::Link(edge) | Self::Keep(edge) => (edge, matches!(self, Self::Link(_))),
            Self::Wall(edge) => {
                open[edge.from as usize] = open[edge.from as usize] - edge.side;
                open[edge.to as usize] = open[edge.to as usize] - edge.back;
                return true;
            }
            _ => return false,
        };
        open[edge.from as usize].0 |= u8::from(is_link) << edge.side.index();
        open[edge.to as usize].0 |= u8::from(is_link) << edge.back.index();
        is_link
    }

    /// The cell that the algorithm is at after this step.
    #[inline(always)]
    pub fn head(self) -> Cell {
        match self {
            Self::Start(cell) | Self::Look(cell) | Self::Leave(cell) => cell,
            Self::Link(edge) | Self::Move(edge) => edge.to,
            Self::Wall(edge) | Self::Keep(edge) => edge.from,
        }
    }
}

/// What a cell means to an algorithm at this moment. Each algorithm's legend names the marks that it uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// Nothing special: it looks carved if it has a passage, and uncarved if not.
    Plain,
    /// Part of the maze, even with no passage yet.
    Settled,
    /// Being worked on: a stack, a run, a trail, a search's queue.
    Active,
    /// In view: a frontier, a scan, a region, the cells that a solver has seen.
    Frontier,
    /// Given up: an erased loop, a filled dead end.
    Spent,
    /// One of a set with this number.
    Set(u32),
}

/// Lines drawn in a cell, each toward some of its sides.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellLines {
    /// A route that is being followed.
    pub thread: Sides,
    /// Passages that have been marked at least once, or walls that have been touched.
    pub once: Sides,
    /// Passages that have been marked twice.
    pub twice: Sides,
}

/// What a search has noted about a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Numbers {
    /// The distance or the cost of the way that it has found there: g.
    pub so_far: Option<Cost>,
    /// Its guess at the cost from there to the goal: h.
    pub to_go: Option<Cost>,
    /// The side that leads back toward the cell that it was reached from.
    pub parent: Sides,
}

impl Numbers {
    /// The number that the search orders its cells by: g, h, or their sum f.
    pub fn total(self) -> Option<Cost> {
        self.so_far.into_iter().chain(self.to_go).reduce(std::ops::Add::add)
    }
}

/// The cells that a search has waiting.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Queue {
    /// What kind of collection it is: `Queue`, `Stack` or `Priority queue`.
    pub name: &'static str,
    /// How many cells are waiting.
    pub len: u32,
    /// The first few, in the order in which they would be taken, each with its [number](Numbers::total).
    pub first: Vec<(Cell, Cost)>,
}

/// Shows an algorithm's state. It is asked only about the cells in view, and only when a frame is
/// drawn, so showing its thinking costs the algorithm nothing.
pub trait Thinking {
    /// What `cell` means to the algorithm.
    fn mark(&self, cell: Cell) -> Mark;

    /// Lines that the algorithm has drawn in `cell`.
    fn lines(&self, _cell: Cell) -> CellLines {
        CellLines::default()
    }

    /// The side that `cell` points to, if it does.
    fn arrow(&self, _cell: Cell) -> Sides {
        Sides::NONE
    }

    /// What a search has noted about `cell`.
    fn numbers(&self, _cell: Cell) -> Numbers {
        Numbers::default()
    }

    /// The cells that a search has waiting, with at `most` this many listed.
    fn queue(&self, _most: usize) -> Option<Queue> {
        None
    }

    /// The cell that a random walk must find, while the maze has only that one cell.
    fn target(&self) -> Option<Cell> {
        None
    }

    /// The edges of a walk that the algorithm stores only implicitly.
    fn trail(&self) -> Vec<Edge> {
        Vec::new()
    }
}

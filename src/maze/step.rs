//! The vocabulary that every carver and solver speaks.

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
    /// Where the work is after this step.
    #[inline(always)]
    pub fn head(self) -> Cell {
        match self {
            Self::Start(cell) | Self::Look(cell) | Self::Leave(cell) => cell,
            Self::Link(edge) | Self::Move(edge) => edge.to,
            Self::Wall(edge) | Self::Keep(edge) => edge.from,
        }
    }
}

/// What a cell means to an algorithm at this moment. Each algorithm's legend gives these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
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
pub struct Etching {
    /// A route that is being followed.
    pub thread: Sides,
    /// Passages that have been marked at least once, or walls that have been touched.
    pub once: Sides,
    /// Passages that have been marked twice.
    pub twice: Sides,
}

/// Shows an algorithm's state. It is asked only about the cells in view, and only when a frame is
/// drawn, so showing its thinking costs the algorithm nothing.
pub trait Thinking {
    /// What `cell` means to the algorithm.
    fn mark(&self, cell: Cell) -> Mark;

    /// Lines that the algorithm has drawn in `cell`.
    fn etching(&self, _cell: Cell) -> Etching {
        Etching::default()
    }

    /// The one cell that a walker is looking for, while there is only one.
    fn target(&self) -> Option<Cell> {
        None
    }

    /// A walk that the algorithm holds only implicitly, spelt out.
    fn trail(&self) -> Vec<Edge> {
        Vec::new()
    }
}

//! What a front end needs in order to show either a carving or a solver's attempt.

use super::Stepper;
use crate::grid::Cell;
use crate::maze::{Explanation, Maze, Step, Thinking};
use crate::recipe::Run;
use crate::solve::Attempt;

/// A [`Stepper`] that works on a maze and can be drawn.
pub trait Watchable: Stepper + Thinking + 'static {
    /// The algorithm's or the solver's name.
    fn name(&self) -> &'static str;

    /// The maze as it stands.
    fn maze(&self) -> &Maze;

    /// The cell that the algorithm is at, unless it has not begun or has ended.
    fn head(&self) -> Option<Cell>;

    /// The last step, and what it did and why.
    fn explained_step(&self) -> Option<(Step, Explanation)>;
}

impl Watchable for Run {
    fn name(&self) -> &'static str {
        self.about().name
    }

    fn maze(&self) -> &Maze {
        self.maze()
    }

    fn head(&self) -> Option<Cell> {
        self.head()
    }

    fn explained_step(&self) -> Option<(Step, Explanation)> {
        self.last_step().zip(self.explain())
    }
}

impl Watchable for Attempt {
    fn name(&self) -> &'static str {
        self.solver().name()
    }

    fn maze(&self) -> &Maze {
        self.puzzle().maze()
    }

    fn head(&self) -> Option<Cell> {
        self.head()
    }

    fn explained_step(&self) -> Option<(Step, Explanation)> {
        self.last_step().zip(self.explain())
    }
}

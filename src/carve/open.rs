//! The open field. It begins with no inner walls, and takes no steps.

use crate::grid::Cell;
use crate::maze::{Explanation, Mark, Maze, Narrator, Step, Thinking};

#[derive(Clone)]
pub(super) struct Open;

impl Iterator for Open {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        None
    }
}

impl Thinking for Open {
    fn mark(&self, _: Cell) -> Mark {
        Mark::Settled
    }
}

impl Narrator for Open {
    fn explain(&self, _: Step, _: &Maze) -> Explanation {
        Explanation::default()
    }
}

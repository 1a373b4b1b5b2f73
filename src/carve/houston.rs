//! Houston's hybrid (Robin Houston): Aldous-Broder for a third of the cells, and Wilson for the rest.
//!
//! Each is used where it is quick. Both are uniform, and the hybrid is not: where Aldous-Broder would
//! go next depends on where its walker stands, and the change forgets that.

use super::aldous_broder::{self, AldousBroder};
use super::wilson::{self, Wilson};
use crate::grid::{Cell, Edge};
use crate::maze::{Explanation, Mark, Maze, Narrator, Step, Thinking};

#[derive(Clone)]
pub(super) struct Houston {
    wanderer: AldousBroder,
    /// How many cells are left to Wilson.
    rest: u32,
    wilson: Option<Box<Wilson>>,
}

impl Houston {
    pub(super) fn new(wanderer: AldousBroder) -> Self {
        Self { rest: wanderer.unvisited - wanderer.unvisited.div_ceil(3), wanderer, wilson: None }
    }

    pub(super) fn has_handed_over(&self) -> bool {
        self.wilson.is_some()
    }

    #[cold]
    fn hand_over(&mut self) {
        let AldousBroder { grid, random, steering, visited, .. } = &self.wanderer;
        self.wilson = Some(Box::new(Wilson::joining(
            grid.clone(),
            random.clone(),
            steering.without_heading(),
            visited,
        )));
    }
}

impl Iterator for Houston {
    type Item = Step;

    #[inline(always)]
    fn next(&mut self) -> Option<Step> {
        if self.wanderer.unvisited > self.rest {
            return self.wanderer.next();
        }
        if self.wilson.is_none() {
            self.hand_over();
        }
        self.wilson.as_deref_mut()?.next()
    }
}

impl Thinking for Houston {
    fn mark(&self, cell: Cell) -> Mark {
        self.wilson.as_ref().map_or(Mark::Plain, |wilson| wilson.mark(cell))
    }

    fn trail(&self) -> Vec<Edge> {
        self.wilson.as_deref().map(Wilson::trail).unwrap_or_default()
    }
}

impl Narrator for Houston {
    fn explain(&self, step: Step, maze: &Maze) -> Explanation {
        let mut first = aldous_broder::CODE.to_vec();
        first[1] = "until a third of the cells are visited:";
        // Wilson's first line is left out, since its maze has begun.
        let mut code = [&first, &wilson::CODE[1..]].concat();
        code[first.len()] = "then switch: from each cell not in the maze:";
        let (name, own) = match &self.wilson {
            None => ("Aldous-Broder", self.wanderer.explain(step, maze)),
            Some(wilson) => ("Wilson", wilson.explain(step, maze).after(&first[1..])),
        };
        if self.wilson.is_none() && self.wanderer.unvisited == self.rest && self.rest > 0 {
            let sentence =
                "With this cell, a third of the maze is carved. Aldous-Broder stops, and Wilson takes over."
                    .to_owned();
            return Explanation {
                sentence,
                code,
                ran: own.ran | 1 << first.len(),
                line: Some(first.len()),
                ..own
            };
        }
        Explanation { sentence: format!("{name}: {}", own.sentence), code, ..own }
    }
}

//! The stages of a run whose steps are all worked out at once, and then played.

use std::sync::Arc;

use crate::maze::{Explanation, Maze, Narrator, Step};

/// What a run is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stage {
    /// Opening the floors of rooms.
    Laying,
    /// Laying a route through a picture.
    Drawing,
    /// Following its algorithm.
    Carving,
    /// Walling up the doorways that make a second way between two places.
    Closing,
    /// Opening dead ends into loops.
    Braiding,
    /// Filling dead ends in.
    Pruning,
    /// Nothing more.
    Done,
}

impl Stage {
    /// What is happening, in a sentence, unless the algorithm's own description says it.
    pub fn caption(self) -> Option<&'static str> {
        match self {
            Self::Laying => Some("First the rooms are placed, at random and apart from each other."),
            Self::Drawing => {
                Some("First the solution is wound through the picture, from the start to the goal.")
            }
            Self::Closing => Some(
                "The maze is carved; now spare doors are walled up, to leave one way between any two places.",
            ),
            Self::Braiding => Some("The maze is carved; now the braid opens dead ends into loops."),
            Self::Pruning => Some("The maze is carved; now its dead ends are filled back in."),
            Self::Carving | Self::Done => None,
        }
    }
}

#[derive(Clone)]
pub(super) struct Script {
    pub stage: Stage,
    pub steps: Arc<[Step]>,
    taken: usize,
}

impl Script {
    pub(super) fn new(stage: Stage, steps: Vec<Step>) -> Self {
        Self { stage, steps: steps.into(), taken: 0 }
    }
}

impl Iterator for Script {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        let step = *self.steps.get(self.taken)?;
        self.taken += 1;
        Some(step)
    }
}

impl Narrator for Script {
    fn explain(&self, step: Step, _: &Maze) -> Explanation {
        let (code, sentence, store): ([&str; 3], _, _) = match self.stage {
            Stage::Laying => (
                ["for each room:", "  find a free place of a random size", "  open every wall inside it"],
                "These two cells are in one room, so there is no wall between them.",
                "Walls left inside rooms",
            ),
            Stage::Drawing => (
                [
                    "walk round a tree of 2 × 2 blocks in the picture",
                    "shuffle the walk, and lead its end to the far side",
                    "open each wall along it",
                ],
                "The solution goes from this cell to the next, so we open the wall between them.",
                "Steps left on the route",
            ),
            Stage::Closing => (
                [
                    "for each door, in random order:",
                    "  count each room, or the drawn route, as one cell",
                    "  if the door makes a loop, wall it up",
                ],
                "There is another way between the two sides of this door, so we wall it up.",
                "Doors to wall up",
            ),
            _ => (
                [
                    "until enough cells are filled:",
                    "  take a dead end that is not an end or in a room",
                    "  close its one passage",
                ],
                "This cell leads nowhere, so we close its one passage and fill it in.",
                "Cells to fill",
            ),
        };
        let closing = step.parts().2.filter(|_| self.stage == Stage::Closing);
        Explanation { closing, ..Explanation::new(&code, &[0, 1, 2], sentence) }
            .storing(store, self.steps.len() - self.taken)
    }
}

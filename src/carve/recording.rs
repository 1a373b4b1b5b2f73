//! The steps of a user's own algorithm or solver, played back as if it were built in.

use std::sync::Arc;

use super::About;
use crate::grid::Cell;
use crate::maze::{Explanation, Mark, Maze, Narrator, Puzzle, Step, Thinking};
use crate::text::grouped;
use crate::{Error, Result};

/// The steps that made a maze, or that a solver took in it. Every `Link` and `Wall` really changes the maze, so they can be undone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Recording {
    steps: Arc<Vec<Step>>,
    is_solvers: bool,
}

impl Recording {
    /// The most steps that a file may hold.
    pub const MOST_STEPS: u32 = 5_000_000;

    /// The name, description and legend that are shown for a recording.
    pub fn about() -> About {
        About {
            name: "Your algorithm",
            how: "These are the steps in your file, in its order.",
            texture: "",
            legend: &[(Mark::Active, "Reached, and not yet left")],
            pullen: None,
        }
    }

    /// Applies `steps` to `maze` and records them. Opening an open wall becomes a `Move`, and closing a closed one a `Keep`.
    pub fn of(mut steps: Vec<Step>, maze: &mut Maze) -> Self {
        for step in &mut steps {
            *step = match *step {
                Step::Link(edge) if maze.open(edge.from).has(edge.side) => Step::Move(edge),
                Step::Wall(edge) if !maze.open(edge.from).has(edge.side) => Step::Keep(edge),
                step => step,
            };
            maze.apply(*step);
        }
        Self::trusted(steps)
    }

    pub(crate) fn trusted(steps: Vec<Step>) -> Self {
        Self { steps: Arc::new(steps), is_solvers: false }
    }

    /// Records a solver's steps. Its moves must make a walk through open passages, from the start or back from the goal; a
    /// `Start` begins a new walk. The error has the number of the first step that breaks those rules.
    pub fn of_solver(steps: Vec<Step>, puzzle: &Puzzle) -> Result<Self> {
        let (maze, ends, mut at) = (puzzle.maze(), puzzle.ends().map(|end| end.cell), None);
        for (number, &step) in (1_u32..).zip(&steps) {
            let fault = match (step, at) {
                (Step::Link(_) | Step::Wall(_), _) => "a solver cannot change a wall".to_owned(),
                (Step::Move(edge), _)
                    if maze.grid().is_diagonal(edge.from, edge.to)
                        && !maze.diagonals(edge.from).has(edge.side) =>
                {
                    format!("the move from cell {} to {} cuts the corner of a wall", edge.from, edge.to)
                }
                (Step::Move(edge), _)
                    if !maze.grid().is_diagonal(edge.from, edge.to)
                        && !maze.open(edge.from).has(edge.side) =>
                {
                    format!("the move from cell {} to {} goes through a wall", edge.from, edge.to)
                }
                (Step::Keep(edge), _) if maze.grid().is_diagonal(edge.from, edge.to) => {
                    format!("cells {} and {} have no wall between them to bump into", edge.from, edge.to)
                }
                (Step::Move(edge), Some(at)) if edge.from != at => {
                    format!(
                        "the move is from cell {}, but the last move ended in cell {at}; to examine a cell, use look",
                        edge.from
                    )
                }
                (Step::Move(edge), None) if !ends.contains(&edge.from) => {
                    format!(
                        "the first move is from cell {}, which is neither the start nor the goal",
                        edge.from
                    )
                }
                (Step::Move(edge), _) => {
                    at = Some(edge.to);
                    continue;
                }
                _ => {
                    at = at.filter(|_| !matches!(step, Step::Start(_)));
                    continue;
                }
            };
            return Err(Error::Unreadable(format!("step {}: {fault}", grouped(number))));
        }
        Ok(Self { steps: Arc::new(steps), is_solvers: true })
    }

    /// Whether these are a solver's steps, and not those that made the maze.
    pub fn is_solvers(&self) -> bool {
        self.is_solvers
    }

    /// The steps, in order.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// Returns the maze before the first step, by undoing every step from the `last` maze.
    pub fn first_maze(&self, last: &Maze) -> Maze {
        let mut maze = last.clone();
        for step in self.steps.iter().rev() {
            match *step {
                Step::Link(edge) => maze.wall(edge),
                Step::Wall(edge) => maze.link(edge),
                _ => {}
            }
        }
        maze
    }
}

#[derive(Clone)]
pub(super) struct Playback {
    recording: Recording,
    taken: usize,
    /// The cells that have been reached and not yet left. Empty if the recording has no `Leave` step.
    active: Vec<bool>,
}

impl Playback {
    pub(super) fn new(recording: Recording, cells: u32) -> Self {
        let leaves = recording.steps().iter().any(|step| matches!(step, Step::Leave(_)));
        Self { recording, taken: 0, active: vec![false; if leaves { cells as usize } else { 0 }] }
    }
}

impl Iterator for Playback {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        let step = *self.recording.steps().get(self.taken)?;
        self.taken += 1;
        if let (Step::Start(_) | Step::Link(_) | Step::Leave(_), Some(active)) =
            (step, self.active.get_mut(step.head() as usize))
        {
            *active = !matches!(step, Step::Leave(_));
        }
        Some(step)
    }
}

impl Thinking for Playback {
    fn mark(&self, cell: Cell) -> Mark {
        if self.active.get(cell as usize) == Some(&true) { Mark::Active } else { Mark::Plain }
    }
}

/// A line for each kind of step, after the first.
const CODE: &[&str] = &[
    "for each step in the file:",
    "  start: begin at a cell",
    "  link: open a wall",
    "  wall: close a passage",
    "  move: cross to a neighbour",
    "  keep: leave a wall as it is",
    "  look: examine a cell",
    "  leave: finish with a cell",
];

impl Narrator for Playback {
    fn explain(&self, step: Step, _: &Maze) -> Explanation {
        let (kind, cell, edge) = step.parts();
        let place = edge.map_or(format!("at cell {cell}"), |edge| format!("from cell {cell} to {}", edge.to));
        let sentence =
            format!("Step {} of the file is {}, {place}.", grouped(self.taken as u64), Step::KINDS[kind]);
        let closing = edge.filter(|_| matches!(step, Step::Link(_) | Step::Keep(_)));
        Explanation { closing, ..Explanation::new(CODE, &[0, kind as u8 + 1], &sentence) }
    }
}

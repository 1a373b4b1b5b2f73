//! Theseus, after Claude Shannon's mechanical mouse of 1950.
//!
//! It knows only the walls that it has bumped into. It explores depth-first, remembering the side by
//! which it last left each cell. Put back at the start, it follows those exits with no wrong turn,
//! though in a maze with loops not always by the shortest way.

use super::state::{Sight, SolverState};
use super::{Method, Outcome};
use crate::grid::{Cell, Edge, Side, Sides};
use crate::maze::{CellLines, Explanation, Puzzle, Step};

#[derive(Clone)]
pub(super) struct Theseus {
    puzzle: Puzzle,
    cell: Cell,
    tried: Vec<Sides>,
    last_exits: Vec<Side>,
    /// The way back from each cell of the current descent.
    stack: Vec<Side>,
    turning_round: bool,
    second_trip: bool,
}

impl Theseus {
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        let cells = puzzle.grid().len() as usize;
        Self {
            puzzle: puzzle.clone(),
            cell: puzzle.start().cell,
            tried: vec![Sides::NONE; cells],
            last_exits: vec![Side::NORTH; cells],
            stack: Vec::new(),
            turning_round: false,
            second_trip: false,
        }
    }

    fn leave(&mut self, state: &mut SolverState, edge: Edge) -> Step {
        self.last_exits[edge.from as usize] = edge.side;
        self.cell = edge.to;
        state.cross(edge)
    }

    fn explore(&mut self, state: &mut SolverState) -> Option<Step> {
        let grid = self.puzzle.grid();
        let untried = grid.sides(self.cell) - self.tried[self.cell as usize];
        let Some(side) = untried.first().filter(|_| !self.turning_round) else {
            self.turning_round = false;
            let Some(back) = self.stack.pop() else { return state.give_up(Outcome::NoRoute) };
            return Some(self.leave(state, grid.edge(self.cell, back)));
        };
        let edge = grid.edge(self.cell, side);
        for Edge { from, side, .. } in [edge, edge.reversed()] {
            self.tried[from as usize] = self.tried[from as usize] | side;
        }
        if !self.puzzle.maze().open(self.cell).has(side) {
            return Some(Step::Keep(edge));
        }
        self.turning_round = state.sight(edge.to) != Sight::Unseen;
        self.stack.push(edge.back);
        Some(self.leave(state, edge))
    }
}

const CODE: &[&str] = &[
    "put the mouse at the start",
    "until the goal, remembering each last exit:",
    "  try a new side; if it is a wall, stay put",
    "  if it is open, go through",
    "  if nothing here is new, go back",
    "put the mouse back at the start",
    "follow the remembered exits to the goal",
];

impl Method for Theseus {
    fn step(&mut self, state: &mut SolverState) -> Option<Step> {
        if self.second_trip {
            let cell = state.thread.tip();
            let exit = self.puzzle.grid().edge(cell, self.last_exits[cell as usize]);
            return Some(state.extend_thread(exit, state.goal()));
        }
        if self.cell != state.goal() {
            return self.explore(state);
        }
        self.second_trip = true;
        Some(Step::Start(state.start()))
    }

    fn lines(&self, cell: Cell) -> CellLines {
        CellLines { once: self.tried[cell as usize] - self.puzzle.maze().open(cell), ..CellLines::default() }
    }

    fn explain(&self, step: Step, _: &SolverState) -> Explanation {
        let (ran, sentence): (&[u8], _) = match step {
            Step::Keep(_) => {
                (&[1, 2], "The mouse tries a side that it has not tried before, and bumps into a wall.")
            }
            Step::Move(_) if self.second_trip => (
                &[6],
                "The mouse takes the exit that it last used from this cell, so it makes no wrong turn.",
            ),
            Step::Move(edge) if self.stack.last() != Some(&edge.back) => (
                &[1, 4],
                "There is nothing new to try from that cell, so the mouse goes back the way it came.",
            ),
            Step::Move(_) if self.turning_round => {
                (&[1, 2, 3], "The mouse tries a side and finds it open, but it has been in this cell before.")
            }
            Step::Move(_) => {
                (&[1, 2, 3], "The mouse tries a side and finds it open, so it enters a new cell.")
            }
            _ => (&[5], "The mouse has found the goal. We put it back where it started, for a second trip."),
        };
        Explanation::new(CODE, ran, sentence).storing("Cells to go back by", self.stack.len())
    }
}

//! Trémaux's method (published by Lucas in 1882): chalk each passage as you cross it.
//!
//! Take an unmarked passage if there is one, or else go back by the one marked once. If a new passage
//! leads somewhere you have been, turn round. No passage is crossed more than twice, and those
//! marked once are the way home.

use super::state::{Sight, SolverState};
use super::{Method, Outcome};
use crate::grid::{Cell, Edge, Sides};
use crate::maze::{CellLines, Explanation, Puzzle, Step};

#[derive(Clone)]
pub(super) struct Tremaux {
    once: Vec<Sides>,
    twice: Vec<Sides>,
    turning_round: Option<Edge>,
}

impl Tremaux {
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        let unmarked = vec![Sides::NONE; puzzle.grid().len() as usize];
        Self { once: unmarked.clone(), twice: unmarked, turning_round: None }
    }

    fn chalk(&mut self, edge: Edge) -> Edge {
        let marks =
            if self.once[edge.from as usize].has(edge.side) { &mut self.twice } else { &mut self.once };
        for Edge { from, side, .. } in [edge, edge.reversed()] {
            marks[from as usize] = marks[from as usize] | side;
        }
        edge
    }
}

const CODE: &[&str] = &[
    "stand at the start with a piece of chalk",
    "until the goal, marking each passage used:",
    "  take an unmarked passage, if there is one",
    "  if it led to a visited cell, turn back",
    "  if there is none, go back the way you came",
];

impl Method for Tremaux {
    fn step(&mut self, state: &mut SolverState) -> Option<Step> {
        if let Some(edge) = self.turning_round.take() {
            return Some(state.cross(self.chalk(edge)));
        }
        let cell = state.thread.tip();
        let Some(side) = (state.maze().open(cell) - self.once[cell as usize]).first() else {
            let Some(back) = state.thread.way_back() else { return state.give_up(Outcome::NoRoute) };
            return Some(state.walk(self.chalk(back)));
        };
        let edge = self.chalk(state.maze().grid().edge(cell, side));
        if state.sight(edge.to) == Sight::Unseen {
            return Some(state.walk(edge));
        }
        self.turning_round = Some(edge.reversed());
        Some(state.cross(edge))
    }

    fn lines(&self, cell: Cell) -> CellLines {
        CellLines { once: self.once[cell as usize], twice: self.twice[cell as usize], ..CellLines::default() }
    }

    fn explain(&self, step: Step, state: &SolverState) -> Explanation {
        let Step::Move(edge) = step else { return Explanation::new(CODE, &[], "") };
        let unmarked = (state.maze().open(edge.from) - self.once[edge.from as usize]) | edge.side;
        let forward =
            |sentence| Explanation::new(CODE, &[1, 2], sentence).among(state.maze(), edge.from, unmarked);
        let (stuck, looped) = (
            "Every passage there is chalked, so the walker goes back the way it came, and adds a second mark.",
            "That passage led to a visited cell, so the walker turns back and gives it a second mark.",
        );
        match self.twice[edge.from as usize].has(edge.side) {
            false if self.turning_round.is_some() => {
                forward("The walker chalks an unmarked passage. It leads to a cell where it has been before.")
            }
            false => forward("The walker chalks an unmarked passage. It leads to a new cell."),
            true if state.thread.sides(edge.from).is_empty() => Explanation::new(CODE, &[1, 4], stuck),
            true => Explanation::new(CODE, &[1, 3], looped),
        }
        .storing("Thread", state.thread.cells().len() - 1)
    }
}

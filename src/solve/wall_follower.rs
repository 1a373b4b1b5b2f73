//! The wall follower: keep one hand on the wall.
//!
//! In a perfect maze all walls are one piece, so it visits every cell. With loops the start or the goal
//! may be on an island. The walk is a cycle, so leaving the start by the first passage again proves that.

use super::state::SolverState;
use super::{Hand, Method, Outcome};
use crate::grid::{Cell, Edge, Side};
use crate::maze::{Account, Puzzle, Step};
use crate::text::Keyed;

#[derive(Clone)]
pub(super) struct WallFollower {
    hand: Hand,
    cell: Cell,
    /// The side that it came in by.
    behind: Side,
    first: Option<Edge>,
    /// Twice the area that the walk encloses, which is positive if it goes round clockwise.
    area: f64,
}

impl WallFollower {
    pub(super) fn new(puzzle: &Puzzle, hand: Hand) -> Self {
        let cell = puzzle.start().cell;
        let wall = (puzzle.grid().layout().faces(cell) - puzzle.maze().open(cell)).first();
        Self {
            hand,
            cell,
            behind: puzzle.start().door.or(wall).unwrap_or(Side::NORTH),
            first: None,
            area: 0.0,
        }
    }
}

const CODE: &[&str] = &[
    "put a hand on a wall",
    "until the goal, or the first step again:",
    "  sweep round from that hand",
    "  take the first open passage",
    "  with only one, there is no choice",
];

impl Method for WallFollower {
    fn step(&mut self, state: &mut SolverState) -> Option<Step> {
        // Sides are numbered clockwise, and the first one clockwise from behind is on the left.
        let stride = if self.hand == Hand::Left { 1 } else { 7 };
        let mut sweep = (1..=8).map(|turn| Side::new(self.behind.index() as u8 + turn * stride));
        let Some(side) = sweep.find(|&side| state.maze().open(self.cell).has(side)) else {
            return state.give_up(Outcome::NoRoute);
        };
        let edge = state.maze().grid().edge(self.cell, side);
        if self.first == Some(edge) {
            // A left hand goes clockwise round the inside of the outer wall, and the other way round an island.
            state.circled_an_island = (self.area > 0.0) != (self.hand == Hand::Left);
            return state.give_up(Outcome::Stranded);
        }
        self.first.get_or_insert(edge);
        let [from, to] = [edge.from, edge.to].map(|cell| state.maze().grid().layout().centre(cell).to_vec2());
        self.area += from.cross(to);
        (self.cell, self.behind) = (edge.to, edge.back);
        Some(state.walk(edge))
    }

    fn account(&self, step: Step, state: &SolverState) -> Account {
        let Step::Move(edge) = step else { return Account::new(CODE, &[], "") };
        match state.maze().open(edge.from) {
            exits if exits.len() == 1 => Account::new(
                CODE,
                &[1, 2, 4],
                "The cell that it left has only one passage, so following the wall leads out by it.",
            ),
            exits => {
                let sentence = format!(
                    "Of the last cell's {} passages it takes the first on its {}, which keeps its hand on the wall.",
                    exits.len(),
                    self.hand.key()
                );
                Account::new(CODE, &[1, 2, 3], &sentence).among(state.maze(), edge.from, exits)
            }
        }
    }

    fn fork(&self) -> Box<dyn Method> {
        Box::new(self.clone())
    }
}

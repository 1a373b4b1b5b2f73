//! The wall follower: keep one hand on the wall.
//!
//! In a perfect maze all walls are one piece, so it visits every cell. With loops the start or the goal
//! may be on an island. The walk is a cycle, so leaving the start by the first passage again proves that.
//! With stairs, tunnels or seams, a loop can bring it back to the start even where there is no island.

use super::state::SolverState;
use super::{Hand, Method, Outcome};
use crate::grid::{Cell, Edge, EdgeKind, Side, Wrap};
use crate::maze::{Explanation, Puzzle, Step};
use crate::text::Keyed;

#[derive(Clone)]
pub(super) struct WallFollower {
    hand: Hand,
    cell: Cell,
    /// The side that the walker came in by.
    behind: Side,
    /// Whether the walker has crossed a Möbius seam an odd number of times, which swaps its left and right.
    is_mirrored: bool,
    first: Option<Edge>,
    /// Twice the area that the walk encloses, which is positive if it goes round clockwise.
    area: f64,
}

impl WallFollower {
    pub(super) fn new(puzzle: &Puzzle, hand: Hand) -> Self {
        let cell = puzzle.start().cell;
        let wall =
            (puzzle.grid().layout().faces(cell) - puzzle.maze().open(cell) - puzzle.maze().mouths(cell))
                .first();
        Self {
            hand,
            cell,
            behind: puzzle.start().door.or(wall).unwrap_or(Side::NORTH),
            is_mirrored: false,
            first: None,
            area: 0.0,
        }
    }
}

const CODE: &[&str] = &[
    "put one hand on a wall",
    "until the goal, or the walk repeats itself:",
    "  look round, starting on that hand's side",
    "  take the first open passage",
    "  if there is only one passage, take it",
];

impl Method for WallFollower {
    fn step(&mut self, state: &mut SolverState) -> Option<Step> {
        // Sides are numbered clockwise, and the first one clockwise from behind is on the left.
        let rotation = if (self.hand == Hand::Left) == self.is_mirrored { 7 } else { 1 };
        let mut sweep = (1..=8).map(|turn| Side::new(self.behind.index() as u8 + turn * rotation));
        let Some(side) = sweep.find(|&side| state.maze().open(self.cell).has(side)) else {
            return state.give_up(Outcome::NoRoute);
        };
        let edge = state.maze().grid().edge(self.cell, side);
        if self.first == Some(edge) && !self.is_mirrored {
            // A left hand goes clockwise round the inside of the outer wall, and the other way round an island.
            state.circled_an_island = (self.area > 0.0) != (self.hand == Hand::Left);
            return state.give_up(Outcome::Stranded);
        }
        self.first.get_or_insert(edge);
        let grid = state.maze().grid();
        self.is_mirrored ^= grid.topology().wrap == Wrap::Mobius && grid.kind(edge) == EdgeKind::Seam;
        let [from, to] = [edge.from, edge.to].map(|cell| grid.layout().centre(cell).to_vec2());
        self.area += from.cross(to);
        (self.cell, self.behind) = (edge.to, edge.back);
        Some(state.walk(edge))
    }

    fn explain(&self, step: Step, state: &SolverState) -> Explanation {
        let Step::Move(edge) = step else { return Explanation::new(CODE, &[], "") };
        match state.maze().open(edge.from) {
            exits if exits.len() == 1 => Explanation::new(
                CODE,
                &[1, 2, 4],
                "That cell has only one passage, so following the wall leads the walker out through it.",
            ),
            exits => {
                let sentence = format!(
                    "That cell has {} passages. The walker takes the first on its {}, to keep its hand on the wall.",
                    exits.len(),
                    self.hand.key()
                );
                Explanation::new(CODE, &[1, 2, 3], &sentence).among(state.maze(), edge.from, exits)
            }
        }
    }
}

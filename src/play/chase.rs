//! The chaser: it appears at the start once the player is far enough along, and follows a shortest route to the player.

use crate::grid::{Cell, Edge};
use crate::maze::{Flood, Maze};
use crate::recipe::Rules;

pub(super) struct Chaser {
    pub at: Cell,
    /// The chaser's last step.
    pub came_by: Option<Edge>,
    /// Milliseconds since that step.
    pub waited: f64,
    /// A cached route: its target cell, and its steps in reverse order.
    way: (Cell, Vec<Edge>),
}

impl Chaser {
    pub(super) fn new(start: Cell) -> Self {
        Self { at: start, came_by: None, waited: 0.0, way: (start, Vec::new()) }
    }

    /// Milliseconds from one step to the next. py_maze's chaser moves by characters, which are half steps.
    pub(super) fn pace(rules: Rules) -> f64 {
        2000.0 / f64::from(rules.chase_speed + 1)
    }

    pub(super) fn step_toward(&mut self, maze: &Maze, player: Cell) {
        if self.way.0 != player {
            self.way = (player, Flood::new(maze, player).way_from(maze, self.at));
            self.way.1.reverse();
        }
        if let Some(edge) = self.way.1.pop() {
            (self.at, self.came_by) = (edge.to, Some(edge));
        }
    }
}

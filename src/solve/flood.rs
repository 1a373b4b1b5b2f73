//! Breadth-first search (Moore 1959): flood outward from the start, then trace back from the goal.
//!
//! Always a shortest route, having seen every cell that is nearer than the goal.

use std::collections::VecDeque;

use super::trip::{Sight, Trip};
use super::{Method, Outcome};
use crate::grid::{Cell, Side};
use crate::maze::{Puzzle, Step};

#[derive(Clone)]
pub(super) struct Flood {
    queue: VecDeque<Cell>,
    came_by: Vec<Side>,
}

impl Flood {
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        Self { queue: [puzzle.start().cell].into(), came_by: vec![Side::NORTH; puzzle.grid().len() as usize] }
    }
}

impl Method for Flood {
    fn step(&mut self, trip: &mut Trip) -> Option<Step> {
        if let Some(step) = trip.trace_back(&self.came_by) {
            return Some(step);
        }
        let Some(cell) = self.queue.pop_front() else { return trip.give_up(Outcome::NoRoute) };
        for side in trip.maze().open(cell).iter() {
            let edge = trip.maze().grid().edge(cell, side);
            if trip.sight(edge.to) == Sight::Unseen {
                trip.see(edge.to, Sight::Queued);
                self.came_by[edge.to as usize] = edge.back;
                self.queue.push_back(edge.to);
            }
        }
        Some(trip.examine(cell))
    }

    fn fork(&self) -> Box<dyn Method> {
        Box::new(self.clone())
    }
}

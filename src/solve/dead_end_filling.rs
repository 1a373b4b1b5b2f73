//! Dead-end filling: fill each dead end back to its junction, until none is left.
//!
//! In a perfect maze only the solution remains. Loops have no dead end and stay standing, so a flood
//! then finds a route through what is left.

use super::Method;
use super::flood::Flood;
use super::trip::{Sight, Trip};
use crate::grid::{Cell, Sides};
use crate::maze::{Puzzle, Step};

#[derive(Clone)]
pub(super) struct DeadEndFilling {
    /// The next cell of the scan for dead ends.
    scan: Cell,
    /// The cell beyond the one last filled, which may have become a dead end.
    beyond: Option<Cell>,
    flood: Flood,
}

impl DeadEndFilling {
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        Self { scan: 0, beyond: None, flood: Flood::new(puzzle) }
    }
}

fn ways_out(trip: &Trip, cell: Cell) -> Sides {
    trip.maze().open(cell) & trip.maze().grid().sides_to(cell, |to| trip.sight(to) != Sight::Filled)
}

fn is_dead_end(trip: &Trip, cell: Cell) -> bool {
    trip.sight(cell) == Sight::Unseen
        && cell != trip.goal()
        && trip.maze().grid().contains(cell)
        && ways_out(trip, cell).len() <= 1
}

impl Method for DeadEndFilling {
    fn step(&mut self, trip: &mut Trip) -> Option<Step> {
        let cells = trip.maze().grid().len();
        let next = self.beyond.take().filter(|&cell| is_dead_end(trip, cell)).or_else(|| {
            self.scan = (self.scan..cells).find(|&cell| is_dead_end(trip, cell)).unwrap_or(cells);
            Some(self.scan).filter(|&cell| cell < cells)
        });
        let Some(cell) = next else { return self.flood.step(trip) };
        self.beyond = ways_out(trip, cell).first().map(|side| trip.maze().grid().edge(cell, side).to);
        trip.see(cell, Sight::Filled);
        trip.steps += 1;
        Some(Step::Leave(cell))
    }

    fn fork(&self) -> Box<dyn Method> {
        Box::new(self.clone())
    }
}

//! Rooms: groups of cells that count as one. The passages between the cells of a room are its floor.

use std::sync::Arc;

use super::{Cell, Edge, Grid, Sides};
use crate::{Error, Result};

/// The most rooms that a grid may have.
pub const MOST_ROOMS: u32 = 10_000;

#[derive(PartialEq)]
pub(super) struct Rooms {
    cells: Vec<Vec<Cell>>,
    /// For each cell, the number of its room from 1, or 0.
    numbers: Vec<u16>,
}

impl Grid {
    /// This grid with some rooms, each a list of its cells. Refuses a cell that is not in the grid, or is in two rooms.
    pub fn with_rooms(&self, mut rooms: Vec<Vec<Cell>>) -> Result<Self> {
        if rooms.is_empty() {
            return Ok(self.clone());
        } else if rooms.len() > MOST_ROOMS as usize || rooms.iter().any(Vec::is_empty) {
            return Err(Error::Unreadable("there are at most 10,000 rooms, and each has a cell".into()));
        }
        let mut numbers = vec![0; self.len() as usize];
        for (number, room) in (1..).zip(&mut rooms) {
            room.sort_unstable();
            for &cell in &*room {
                if !self.unblocked().contains(cell)
                    || std::mem::replace(&mut numbers[cell as usize], number) != 0
                {
                    return Err(Error::Unreadable(format!(
                        "cell {cell} of a room is not in the maze, or is listed twice"
                    )));
                }
            }
        }
        let rooms = Some(Arc::new(Rooms { cells: rooms, numbers }));
        let unblocked =
            self.unblocked.as_deref().map(|whole| Arc::new(Self { rooms: rooms.clone(), ..whole.clone() }));
        Ok(Self { unblocked, rooms, ..self.clone() })
    }

    /// The cells of each room, in order.
    pub fn rooms(&self) -> &[Vec<Cell>] {
        self.rooms.as_ref().map_or(&[], |rooms| &rooms.cells)
    }

    /// The place in [`Self::rooms`] of the room that a cell is in, if it is in one.
    #[inline]
    pub fn room_of(&self, cell: Cell) -> Option<usize> {
        usize::from(self.rooms.as_ref()?.numbers[cell as usize]).checked_sub(1)
    }

    /// Whether an edge joins two cells of one room.
    pub fn is_in_a_room(&self, edge: Edge) -> bool {
        self.room_of(edge.from).is_some_and(|room| self.room_of(edge.to) == Some(room))
    }

    /// This grid with some of its edges walled off for good.
    pub(crate) fn without(&self, edges: impl Iterator<Item = Edge>) -> Self {
        let mut table: Vec<Sides> = self.sides.to_vec();
        for Edge { from, side, .. } in edges.flat_map(|edge| [edge, edge.reversed()]) {
            table[from as usize] = table[from as usize] - side;
        }
        Self { sides: table.into(), has_gaps: true, ..self.clone() }
    }
}

//! Places rooms from a seed, and measures a maze that has them.

use std::fmt;
use std::str::FromStr;

use super::Maze;
use crate::grid::{Cell, Edge, Grid, Sets, Sides, Tiling};
use crate::random::Random;
use crate::task::{in_slices, pause};
use crate::text::refusal;
use crate::{Error, Result};

/// How many places are tried for a room before it is given up.
const TRIES: u32 = 60;
/// After this many rooms in a row have been given up, the grid is taken to be full.
const PATIENCE: u32 = 20;

/// The least and the greatest length of a room's side, in cells. It is written `3..5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoomSize {
    least: u32,
    most: u32,
}

impl RoomSize {
    /// Sides from `least` to `most` cells long. Both are from 2 to 50.
    pub fn new(least: u32, most: u32) -> Result<Self> {
        let is_sound = 2 <= least && least <= most && most <= 50;
        is_sound.then_some(Self { least, most }).ok_or_else(|| Self::refusal(&format!("{least}..{most}")))
    }

    fn refusal(text: &str) -> Error {
        refusal(text, "a range of sides such as 3..5, from 2 to 50 cells")
    }
}

impl Default for RoomSize {
    fn default() -> Self {
        Self { least: 3, most: 5 }
    }
}

impl fmt::Display for RoomSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}..{}", self.least, self.most)
    }
}

impl FromStr for RoomSize {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (least, most) = text.split_once("..").or(text.split_once('-')).unwrap_or((text, text));
        let sides = least.trim().parse().ok().zip(most.trim().parse().ok());
        sides.and_then(|(least, most)| Self::new(least, most).ok()).ok_or_else(|| Self::refusal(text))
    }
}

/// The edges of a cell that stay on its floor.
fn level_edges(grid: &Grid, cell: Cell) -> impl Iterator<Item = Edge> {
    grid.edges(cell, grid.sides(cell) - grid.beyond_faces(cell))
}

/// A rectangle of squares with `corner` at its top left, if all its cells are `free`.
fn rectangle(grid: &Grid, corner: Cell, [across, down]: [u32; 2], free: &[bool]) -> Option<Vec<Cell>> {
    let (width, height) = (grid.width(), grid.height());
    let fits = corner % width + across <= width && corner / width % height + down <= height;
    let cells = (0..across * down).map(|place| corner + place / across * width + place % across);
    (fits && cells.clone().all(|cell| free[cell as usize])).then(|| cells.collect())
}

/// The `count` cells that are nearest to `middle`, if all are `free`.
fn patch(grid: &Grid, middle: Cell, count: u32, free: &[bool]) -> Option<Vec<Cell>> {
    let (mut cells, mut frontier) = (Vec::new(), vec![(0.0, middle)]);
    while cells.len() < count as usize {
        let nearest = (0..frontier.len())
            .reduce(|best, next| if frontier[next].0 < frontier[best].0 - 1e-9 { next } else { best })?;
        let cell = Some(frontier.remove(nearest).1).filter(|&cell| free[cell as usize])?;
        cells.push(cell);
        for Edge { to, .. } in level_edges(grid, cell) {
            if !cells.contains(&to) && frontier.iter().all(|waiting| waiting.1 != to) {
                frontier.push((grid.straight_line(middle, to), to));
            }
        }
    }
    Some(cells)
}

/// Up to `count` rooms, no two of which touch. A larger count keeps the rooms that a smaller one has.
pub(crate) async fn place(grid: &Grid, count: u32, size: RoomSize, random: &mut Random) -> Vec<Vec<Cell>> {
    let (mut free, mut rooms, mut failures) = (Vec::new(), Vec::new(), 0);
    in_slices(grid.len(), |cells| free.extend(cells.map(|cell| grid.contains(cell)))).await;
    while rooms.len() < count as usize && failures < PATIENCE {
        let attempt = |_| {
            let sides = [(); 2].map(|()| size.least + random.below(size.most - size.least + 1));
            match (grid.random_cell(random), grid.tiling()) {
                (cell, Some(Tiling::Square)) => rectangle(grid, cell, sides, &free),
                (cell, _) => patch(grid, cell, sides[0] * sides[1], &free),
            }
        };
        let room = (0..TRIES).find_map(attempt);
        failures = if room.is_some() { 0 } else { failures + 1 };
        for edge in room.iter().flatten().flat_map(|&cell| level_edges(grid, cell)) {
            // A corridor must be able to pass between two rooms, even where only their corners are near.
            let beside =
                level_edges(grid, edge.to).map(|next| next.to).filter(|&to| grid.is_diagonal(edge.from, to));
            beside.chain([edge.to]).for_each(|cell| free[cell as usize] = false);
        }
        rooms.extend(room);
        pause().await;
    }
    rooms
}

/// The walls of the rooms that are not to become doors. Each room keeps two to four that may, and more if the grid would
/// otherwise fall apart.
pub(crate) async fn blind_walls(grid: &Grid, random: &mut Random) -> Vec<Edge> {
    let (mut sets, mut blind) = (Sets::new(grid.len()), Vec::new());
    let is_wall = |edge: &Edge| grid.room_of(edge.from) != grid.room_of(edge.to);
    in_slices(grid.len(), |cells| {
        for edge in cells.flat_map(|cell| level_edges(grid, cell)).filter(|edge| !is_wall(edge)) {
            sets.join(edge.to, edge.from);
        }
    })
    .await;
    for room in grid.rooms() {
        let mut walls: Vec<Edge> =
            room.iter().flat_map(|&cell| level_edges(grid, cell)).filter(is_wall).collect();
        let (mut doors, wanted): (Vec<Edge>, _) = (Vec::new(), 2 + random.index(3));
        while !walls.is_empty() {
            let wall = walls.swap_remove(random.index(walls.len()));
            let is_apart =
                doors.iter().all(|door| door.to != wall.to && grid.edge_between(door.to, wall.to).is_none());
            if sets.join(wall.to, wall.from) || doors.len() < wanted && is_apart {
                doors.push(wall);
            } else {
                blind.push(wall);
            }
        }
    }
    blind
}

impl Maze {
    /// The passages that lead out of one of the grid's [rooms](Grid::rooms).
    pub fn doors_of(&self, room: &[Cell]) -> Vec<Edge> {
        room.iter().flat_map(|&cell| self.exits(cell)).filter(|&edge| !self.grid.is_in_a_room(edge)).collect()
    }

    /// The open sides of each cell of a room.
    pub(super) fn open_in_rooms(&self) -> impl Iterator<Item = Sides> {
        self.grid.rooms().iter().flatten().map(|&cell| self.open(cell))
    }

    /// How many loops lie wholly within the floors of rooms.
    pub(super) fn loops_in_rooms(&self) -> u32 {
        let mut sets = Sets::new(if self.grid.rooms().is_empty() { 0 } else { self.grid.len() });
        let passages = self.grid.rooms().iter().flatten().flat_map(|&cell| self.onward(cell));
        passages.filter(|&edge| self.grid.is_in_a_room(edge) && !sets.join(edge.to, edge.from)).count() as u32
    }
}

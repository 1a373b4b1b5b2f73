//! Recursive division of a rectangle: the one method here that adds walls.
//!
//! Cut the region across its longer side (a coin decides for a square), leave one gap, and divide
//! both parts. Long straight walls and boxes within boxes. One step a wall.

use super::steering::Steering;
use crate::grid::{Cell, Edge, Grid, Side, Sides};
use crate::maze::{Account, Mark, Maze, Narrator, Step, Thinking};
use crate::random::Random;
use crate::stack::Stack;

/// A rectangle of cells.
#[derive(Clone, Copy, Default)]
pub(super) struct Region {
    pub corner: Cell,
    pub width: u32,
    pub height: u32,
}

/// A wall across a region, which is an iterator of its pieces.
#[derive(Clone, Default)]
pub(super) struct Cut {
    region: Region,
    vertical: bool,
    /// The cell before the next piece, and what to add for the one after and the one beyond.
    cell: Cell,
    along: u32,
    across: u32,
    gap: Cell,
    pieces: u32,
}

impl Cut {
    /// Draws a cut with `below`, and gives the two parts, the top or left first.
    #[inline(always)]
    pub(super) fn draw(
        region: Region,
        vertical: bool,
        pitch: u32,
        mut below: impl FnMut(u32) -> u32,
    ) -> (Self, [Region; 2]) {
        let Region { corner, width, height } = region;
        let (extent, length, along, across) =
            if vertical { (width, height, pitch, 1) } else { (height, width, 1, pitch) };
        let near = below(extent - 1) + 1;
        let cell = corner + (near - 1) * across;
        let cut = Self {
            region,
            vertical,
            cell,
            along,
            across,
            gap: cell + below(length) * along,
            pieces: length - 1,
        };
        let part = |corner, extent| {
            if vertical {
                Region { corner, width: extent, height }
            } else {
                Region { corner, width, height: extent }
            }
        };
        (cut, [part(corner, near), part(cell + across, extent - near)])
    }

    #[inline(always)]
    pub(super) fn next_piece(&mut self) -> Option<Edge> {
        self.pieces = self.pieces.checked_sub(1)?;
        let from = self.cell + if self.cell == self.gap { self.along } else { 0 };
        self.cell = from + self.along;
        let (side, back) = if self.vertical { (Side::EAST, Side::WEST) } else { (Side::SOUTH, Side::NORTH) };
        Some(Edge { from, to: from + self.across, side, back })
    }

    /// The account of the piece that has just been raised, while `rooms` wait their turn.
    pub(super) fn account(&self, maze: &Maze, rooms: usize) -> Account {
        let Region { width, height, .. } = self.region;
        let is_new = self.pieces + 2 == if self.vertical { height } else { width };
        let (ran, sentence): (&[u8], _) = if is_new {
            (
                &[1, 2, 3, 4],
                format!(
                    "A new wall begins across this room of {width} × {height}, at a random place and with one random gap."
                ),
            )
        } else {
            (
                &[4],
                format!(
                    "The wall across this room of {width} × {height} grows. Its one gap keeps the two parts joined."
                ),
            )
        };
        let gap = Sides::NONE | if self.vertical { Side::EAST } else { Side::SOUTH };
        Account::new(CODE, ran, &sentence).among(maze, self.gap, gap).storing("Rooms waiting", rooms)
    }

    pub(super) fn mark(&self, cell: Cell, pitch: u32) -> Mark {
        let Region { corner, width, height } = self.region;
        let within =
            (cell % pitch).wrapping_sub(corner % pitch) < width && cell.wrapping_sub(corner) < height * pitch;
        if within { Mark::Frontier } else { Mark::Plain }
    }
}

impl Region {
    pub(super) fn whole(grid: &Grid) -> Self {
        Self { corner: 0, width: grid.width(), height: grid.height() }
    }

    /// Whether the cut across its longer side is vertical. A coin from `below` decides for a square.
    #[inline(always)]
    pub(super) fn is_cut_vertically(self, below: impl FnOnce(u32) -> u32) -> bool {
        self.width > self.height || (self.width == self.height && below(2) == 1)
    }

    /// A strip one cell wide is a corridor already.
    #[inline(always)]
    pub(super) fn is_room(self) -> bool {
        self.width > 1 && self.height > 1
    }
}

#[derive(Clone)]
pub(super) struct Division {
    random: Random,
    steering: Steering,
    pitch: u32,
    rooms: Stack<Region>,
    cut: Cut,
}

impl Division {
    pub(super) fn new(grid: &Grid, random: Random, steering: Steering) -> Self {
        let (mut rooms, whole) = (Stack::new(), Region::whole(grid));
        rooms.push_if(whole.is_room(), whole);
        Self { random, steering, pitch: grid.width(), rooms, cut: Cut::default() }
    }

    /// With a bias, a room seems shorter along the way that is favoured, and so is cut into strips that way.
    #[cold]
    #[inline(never)]
    fn leans_vertical(&mut self, Region { width, height, .. }: Region) -> bool {
        let [between, along] = self.steering.weights().map(u64::from);
        if width == height {
            self.steering.coin(false, &mut self.random)
        } else {
            u64::from(width) * between > u64::from(height) * along
        }
    }
}

impl Iterator for Division {
    type Item = Step;

    #[inline(always)]
    fn next(&mut self) -> Option<Step> {
        loop {
            if let Some(edge) = self.cut.next_piece() {
                return Some(Step::Wall(edge));
            }
            let room = self.rooms.pop()?;
            let vertical = if self.steering.is_on() {
                self.leans_vertical(room)
            } else {
                room.is_cut_vertically(|bound| self.random.below(bound))
            };
            let (cut, [first, second]) =
                Cut::draw(room, vertical, self.pitch, |bound| self.random.below(bound));
            self.cut = cut;
            for part in [second, first] {
                self.rooms.push_if(part.is_room(), part);
            }
        }
    }
}

impl Thinking for Division {
    fn mark(&self, cell: Cell) -> Mark {
        self.cut.mark(cell, self.pitch)
    }
}

const CODE: &[&str] = &[
    "start with one room and no inner walls",
    "while a room is over a cell each way:",
    "  pick a line across its longer side",
    "  pick a random gap in the line",
    "  raise the rest, a wall at a time",
];

impl Narrator for Division {
    fn account(&self, _: Step, maze: &Maze) -> Account {
        let mut account = self.cut.account(maze, self.rooms.len());
        if self.steering.is_on() {
            account.code[2] = "  pick a line, more often the bias's way";
        }
        account
    }
}

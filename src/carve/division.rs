//! Recursive division of a rectangle: the one method here that adds walls.
//!
//! Cut the region across its longer side (a coin decides for a square), leave one gap, and divide
//! both parts. Long straight walls and boxes within boxes. One step a wall.

use std::hint::select_unpredictable as select;

use super::shared::steering::Steering;
use crate::grid::{Cell, Edge, Grid, Side, Sides};
use crate::maze::{Explanation, Mark, Maze, Narrator, Step, Thinking};
use crate::random::{Lent, Random};
use crate::stack::Stack;

/// A rectangle of cells.
#[derive(Clone, Copy, Default)]
pub(super) struct Region {
    pub corner: Cell,
    pub width: u32,
    pub height: u32,
}

/// A dividing wall across a region, raised one cell-long piece at a time.
#[derive(Clone)]
pub(super) struct Cut {
    region: Region,
    /// The side of the cells that the wall is on.
    side: Side,
    /// The cell beside the next piece, and the offsets from a cell to the next along the wall and to the one across it.
    cell: Cell,
    along: u32,
    across: u32,
    gap: Cell,
    pieces: u32,
}

impl Default for Cut {
    fn default() -> Self {
        Self { region: Region::default(), side: Side::SOUTH, cell: 0, along: 0, across: 0, gap: 0, pieces: 0 }
    }
}

impl Cut {
    /// Chooses a random cut with `below`. Returns the cut and the two parts, the top or left part first.
    #[inline(always)]
    pub(super) fn draw(
        region: Region,
        vertical: bool,
        pitch: u32,
        mut below: impl FnMut(u32) -> u32,
    ) -> (Self, [Region; 2]) {
        // Indexed by the direction of the cut, because a branch on it would be unpredictable.
        let (sizes, strides, way) = ([region.height, region.width], [pitch, 1], usize::from(vertical));
        let (extent, length, along, across) = (sizes[way], sizes[1 - way], strides[1 - way], strides[way]);
        let near = below(extent - 1) + 1;
        let cell = region.corner + (near - 1) * across;
        let side = Side::new(Side::SOUTH.index() as u8 - 2 * u8::from(vertical));
        let cut =
            Self { region, side, cell, along, across, gap: cell + below(length) * along, pieces: length - 1 };
        let part = |corner, extent| {
            let sizes = [length, extent];
            Region { corner, width: sizes[way], height: sizes[1 - way] }
        };
        (cut, [part(region.corner, near), part(cell + across, extent - near)])
    }

    #[inline(always)]
    pub(super) fn next_piece(&mut self) -> Option<Edge> {
        self.pieces = self.pieces.checked_sub(1)?;
        let from = self.cell + select(self.cell == self.gap, self.along, 0);
        self.cell = from + self.along;
        let (side, back) = (self.side, Side::new(self.side.index() as u8 ^ 4));
        Some(Edge { from, to: from + self.across, side, back })
    }

    /// Explains the piece that has just been raised. `rooms` is how many rooms are waiting to be cut.
    pub(super) fn explain(&self, maze: &Maze, rooms: usize) -> Explanation {
        let Region { width, height, .. } = self.region;
        let is_new = self.pieces + 2 == if self.side == Side::EAST { height } else { width };
        let (ran, sentence): (&[u8], _) = if is_new {
            (
                &[1, 3, 4, 2],
                format!(
                    "We pick a line across this room of {width} × {height} cells, and start a wall on it that will have one gap."
                ),
            )
        } else {
            (
                &[4],
                "The wall grows by one piece. Its gap will keep the two parts of the room joined.".to_owned(),
            )
        };
        let gap = Sides::from(self.side);
        Explanation::new(CODE, ran, &sentence).among(maze, self.gap, gap).storing("Rooms waiting", rooms)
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

    /// Whether the cut across the longer side is vertical. `coin` breaks the tie for a square, and must return 0 otherwise.
    #[inline(always)]
    pub(super) fn is_cut_vertically(self, coin: impl FnOnce(bool) -> u32) -> bool {
        self.width + coin(self.width == self.height) > self.height
    }

    /// A strip one cell wide is a corridor already.
    #[inline(always)]
    pub(super) fn is_room(self) -> bool {
        self.width.min(self.height) > 1
    }
}

#[derive(Clone)]
pub(super) struct Division {
    random: Random,
    pub steering: Steering,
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
}

/// With a bias, a room counts as shorter in the favoured direction, and so is cut into strips that run that way.
#[cold]
#[inline(never)]
fn biased_cut_is_vertical([width, height]: [u32; 2], [between, along]: [u32; 2], random: &mut Lent) -> bool {
    if width == height {
        random.below(2000) < between
    } else {
        u64::from(width) * u64::from(between) > u64::from(height) * u64::from(along)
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
                let weights = self.steering.weights();
                self.random.lend(|random| biased_cut_is_vertical([room.width, room.height], weights, random))
            } else {
                room.is_cut_vertically(|is_square| self.random.below_if(is_square, 2))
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
    "start with one big room and no inner walls",
    "for each room of at least 2 × 2 cells:",
    "  pick a line that cuts its longer side",
    "  pick a random place on the line for a gap",
    "  build a wall along the rest of the line",
];

impl Narrator for Division {
    fn explain(&self, _: Step, maze: &Maze) -> Explanation {
        let mut explanation = self.cut.explain(maze, self.rooms.len());
        if self.steering.is_on() {
            explanation.code[2] = "  pick a line, favouring the bias's direction";
        }
        explanation
    }
}

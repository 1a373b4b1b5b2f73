//! A maze as the open passages of a grid, with its ends, its measures and the steps that change it.

mod braid;
mod collectibles;
mod costs;
pub(crate) mod drawn_route;
mod effort;
mod ends;
mod explanation;
mod flaws;
mod flood;
mod ground;
mod prune;
mod puzzle;
mod quest;
mod relative_ends;
mod rim;
pub(crate) mod rooms;
mod route;
mod sketch;
mod spot;
mod stats;
mod step;
mod tree;
mod weave;

pub use braid::Braid;
pub(crate) use braid::braiding;
pub(crate) use collectibles::scatter;
pub use costs::{Cost, Costs};
pub use ends::{End, Ends};
pub use explanation::Explanation;
pub(crate) use explanation::Narrator;
pub use flaws::Flaws;
pub use flood::Flood;
pub(crate) use ground::{MOST_OBSTACLES, with_obstacles};
pub(crate) use prune::prune;
pub use puzzle::Puzzle;
pub(crate) use quest::Leg;
pub use quest::Quest;
pub use relative_ends::RelativeEnds;
pub use rooms::RoomSize;
pub use route::Route;
pub use sketch::Sketch;
pub use spot::Spot;
pub use stats::{Difficulty, Stats, Survey, Tally};
pub use step::{CellLines, Mark, Numbers, Queue, Step, Thinking};
pub use tree::Tree;
pub(crate) use weave::Untangle;

use sha2::{Digest, Sha256};

use crate::grid::{Cell, Edge, Grid, Sides};

/// Which walls of a grid are open. It takes one byte a cell.
#[derive(Clone)]
pub struct Maze {
    grid: Grid,
    open: Vec<Sides>,
}

impl Maze {
    /// A grid with every wall standing.
    pub fn walled(grid: &Grid) -> Self {
        Self { grid: grid.clone(), open: vec![Sides::NONE; grid.len() as usize] }
    }

    /// A grid with only its outer wall.
    pub fn empty(grid: &Grid) -> Self {
        Self { grid: grid.clone(), open: grid.all_sides().to_vec() }
    }

    /// The grid that the maze is on.
    #[inline(always)]
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The sides of `cell` that are passages. Doors in the outer wall are not.
    #[inline(always)]
    pub fn open(&self, cell: Cell) -> Sides {
        self.open[cell as usize]
    }

    /// The sides of `cell` that are walls between it and a neighbour.
    pub fn closed(&self, cell: Cell) -> Sides {
        self.grid.sides(cell) - self.open(cell)
    }

    /// The closed sides that are drawn as walls: not an unused stair or tunnel, and not a face that a tunnel leaves by.
    #[inline(always)]
    pub(crate) fn walls(&self, cell: Cell) -> Sides {
        self.closed(cell) - self.grid.beyond_faces(cell) - self.mouths(cell)
    }

    /// Keeps the passages and swaps in `grid`, which must have every edge that the present grid has.
    pub(crate) fn move_to(&mut self, grid: &Grid) {
        self.grid = grid.clone();
    }

    /// The passages of this maze that lie within `grid`, which is its own grid with more blocks.
    pub(crate) fn within(&self, grid: &Grid) -> Self {
        let open = self.open.iter().zip(grid.all_sides()).map(|(&open, &sides)| open & sides).collect();
        Self { grid: grid.clone(), open }
    }

    /// On flat squares, the corners that can be crossed from `cell`: those with all four passages round them open.
    #[inline(always)]
    pub fn diagonals(&self, cell: Cell) -> Sides {
        let own = self.open(cell).0;
        // A corner needs the two sides beside it, and from the cell beyond it the two that face them.
        let mut found = own.rotate_left(1) & own.rotate_right(1) & 0b1010_1010;
        for corner in Sides(found).iter() {
            let beyond = self.open(self.grid.edge(cell, corner).to).0;
            found &= beyond.rotate_left(3) & beyond.rotate_right(3) | !Sides::from(corner).0;
        }
        Sides(found)
    }

    /// Whether the only walls are the outer wall and the sides of cells that are left out.
    pub fn has_no_thin_walls(&self) -> bool {
        self.open == self.grid.all_sides()
    }

    /// The passages that lead from `cell`.
    #[inline(always)]
    pub fn exits(&self, cell: Cell) -> impl Iterator<Item = Edge> {
        self.grid.edges(cell, self.open(cell))
    }

    /// The passages from `cell` to higher-numbered cells.
    pub(crate) fn onward(&self, cell: Cell) -> impl Iterator<Item = Edge> {
        self.exits(cell).filter(|edge| edge.from < edge.to)
    }

    /// Every passage once, from its lower-numbered cell.
    pub fn passages(&self) -> impl Iterator<Item = Edge> {
        (0..self.grid.len()).flat_map(|cell| self.onward(cell))
    }

    /// Opens a wall.
    #[inline(always)]
    pub fn link(&mut self, edge: Edge) {
        self.open[edge.from as usize] = self.open(edge.from) | edge.side;
        self.open[edge.to as usize] = self.open(edge.to) | edge.back;
    }

    /// Closes a passage.
    #[inline(always)]
    pub fn wall(&mut self, edge: Edge) {
        self.open[edge.from as usize] = self.open(edge.from) - edge.side;
        self.open[edge.to as usize] = self.open(edge.to) - edge.back;
    }

    /// Applies a step to the walls, and returns whether it changed one.
    #[inline(always)]
    pub fn apply(&mut self, step: Step) -> bool {
        step.apply_to(&mut self.open)
    }

    /// Each cell's open sides, for a step loop to change directly.
    pub(crate) fn all_open(&mut self) -> &mut [Sides] {
        &mut self.open
    }

    /// A hash of the walls alone, which is the same in every release. Use it to tell whether two mazes of one size are the same.
    pub fn digest(&self) -> u128 {
        let walls: Vec<u8> = self.open.iter().map(|open| open.bits()).collect();
        let hash = Sha256::new()
            .chain_update(self.grid.pattern().unwrap_or(0).to_le_bytes())
            .chain_update(walls)
            .finalize();
        u128::from_le_bytes(std::array::from_fn(|index| hash[index]))
    }

    /// Whether the maze is a tile map, as some files are: every side is open, and the walls are masked-out cells.
    pub fn is_tile_map(&self) -> bool {
        self.grid.is_masked()
            && !self.grid.has_blocks()
            && self.grid.is_flat_squares()
            && self.has_no_thin_walls()
    }

    /// In a tile map, whether `cell` is a block of wall inside the bounding box of the floor tiles.
    pub fn is_block(&self, cell: Cell) -> bool {
        !self.grid.contains(cell) && self.grid.bounds().contains(self.grid.layout().centre(cell))
    }
}

/// Mazes are equal when they have the same cells and the same passages.
impl PartialEq for Maze {
    fn eq(&self, other: &Self) -> bool {
        self.open == other.open && self.grid.is_like(&other.grid)
    }
}

impl std::fmt::Debug for Maze {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_list().entries(self.passages().map(|edge| (edge.from, edge.to))).finish()
    }
}

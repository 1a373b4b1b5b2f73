//! A maze that is being drawn on.

use std::sync::Arc;

use super::{Costs, End, Maze, Puzzle, Spot};
use crate::grid::{Cell, Edge, EdgeKind, Grid, Tiling};

/// A puzzle in a form that is quick to change: every change takes constant time, and [`Self::puzzle`] adds them up.
///
/// A change that would spoil the puzzle does nothing: blocking an end or a cell that holds something, or altering a
/// crossing. Each method returns whether it changed anything.
#[derive(Clone)]
pub struct Sketch {
    /// The puzzle that it began as, for its collectibles and its quest.
    first: Puzzle,
    /// The passages on the grid with no blocks. A block's own are of no account.
    maze: Maze,
    blocked: Vec<bool>,
    costs: Vec<u8>,
    ends: [End; 2],
}

crate::text::brief_debug!(Sketch, ends);

impl Sketch {
    /// Begins with a puzzle. The walls of a tile map become blocks.
    pub fn new(puzzle: &Puzzle) -> Self {
        let grid = puzzle.grid();
        let whole =
            puzzle.maze().is_tile_map().then(|| Grid::new(Tiling::Square, grid.width(), grid.height()).ok());
        let (whole, mut maze) =
            (whole.flatten().unwrap_or_else(|| grid.unblocked().clone()), puzzle.maze().clone());
        let blocked: Vec<bool> =
            (0..grid.len()).map(|cell| whole.contains(cell) && !grid.contains(cell)).collect();
        maze.move_to(&whole);
        let ends = puzzle
            .ends()
            .map(|end| End { door: end.door.filter(|&door| whole.rim(end.cell).has(door)), ..end });
        let costs = (0..grid.len()).map(|cell| puzzle.costs().of(cell)).collect();
        Self { first: puzzle.clone(), maze, blocked, costs, ends }
    }

    /// Every cell that can be drawn on, blocks included.
    pub fn grid(&self) -> &Grid {
        self.maze.grid()
    }

    /// Whether `cell` is a block.
    pub fn is_blocked(&self, cell: Cell) -> bool {
        self.blocked[cell as usize]
    }

    /// The cost of entering `cell`.
    pub fn cost(&self, cell: Cell) -> u8 {
        self.costs[cell as usize]
    }

    /// Whether a thin wall stands on an edge.
    pub fn has_wall(&self, edge: Edge) -> bool {
        !(self.maze.open(edge.from).has(edge.side) || self.is_blocked(edge.from) || self.is_blocked(edge.to))
    }

    fn is_crossing(&self, cell: Cell) -> bool {
        self.first.grid().contains(cell) && self.first.maze().is_crossing(cell)
    }

    fn holds_something(&self, cell: Cell) -> bool {
        let spots = self.first.collectibles();
        let next = spots.get(spots.partition_point(|&spot| spot < Spot::cell(cell))).copied();
        let things = self.first.quest().into_iter().flat_map(super::quest::Quest::spots).chain(next);
        things.map(|spot| spot.cells().0).chain(self.ends.map(|end| end.cell)).any(|held| held == cell)
    }

    /// Builds a wall, or opens it.
    pub fn set_wall(&mut self, edge: Edge, stands: bool) -> bool {
        let is_fixed =
            [edge.from, edge.to].into_iter().any(|cell| self.is_blocked(cell) || self.is_crossing(cell));
        if is_fixed || self.has_wall(edge) == stands || self.grid().kind(edge) == EdgeKind::Tunnel {
            return false;
        }
        if stands {
            self.maze.wall(edge);
        } else {
            self.maze.link(edge);
        }
        true
    }

    /// Blocks a cell, or frees it. A block takes the place of the walls round it, so a freed cell is open on every side.
    pub fn set_block(&mut self, cell: Cell, blocked: bool) -> bool {
        let grid = self.grid();
        let mut around =
            grid.edges(cell, grid.sides(cell) - grid.beyond_faces(cell)).map(|edge| edge.to).chain([cell]);
        if self.is_blocked(cell) == blocked
            || self.holds_something(cell)
            || around.any(|cell| self.is_crossing(cell))
        {
            return false;
        }
        drop(around);
        (self.blocked[cell as usize], self.costs[cell as usize]) = (blocked, 1);
        let grid = self.grid().clone();
        let ways = grid
            .edges(cell, grid.sides(cell))
            .filter(|&edge| !blocked && !matches!(grid.kind(edge), EdgeKind::Tunnel | EdgeKind::Stair));
        ways.for_each(|edge| self.maze.link(edge));
        true
    }

    /// Gives a cell a cost from 1 to 9, in place of any block there.
    pub fn set_cost(&mut self, cell: Cell, cost: u8) -> bool {
        let (is_freed, cost) = (self.set_block(cell, false), cost.clamp(1, Costs::MOST));
        !self.is_blocked(cell) && std::mem::replace(&mut self.costs[cell as usize], cost) != cost || is_freed
    }

    /// Moves the start (0) or the goal (1) to a free cell.
    pub fn move_end(&mut self, end: usize, cell: Cell) -> bool {
        let (grid, mut cells) = (self.grid(), self.ends.map(|end| end.cell));
        let is_in_the_quest =
            self.first.quest().is_some_and(|quest| quest.spots().any(|spot| spot.cells().0 == cell));
        if cells.contains(&cell) || !grid.contains(cell) || self.is_blocked(cell) || is_in_the_quest {
            return false;
        }
        cells[end] = cell;
        self.ends[end] =
            <[End; 2]>::from(End::with_doors(grid, cells[0], cells[1], &|cell| grid.rim(cell)))[end];
        true
    }

    /// The puzzle as it is now drawn, as a [resumable task](crate::task).
    pub async fn puzzle(self) -> Puzzle {
        let grid = self.grid().blocking(|cell| self.is_blocked(cell)).await;
        self.first.redrawn(Arc::new(self.maze.within(&grid)), self.ends, Costs::trusted(self.costs))
    }
}

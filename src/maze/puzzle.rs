//! A finished maze, ready to be solved.

use std::sync::Arc;

use super::{End, Flood, Maze, Spot, Stats, Survey, Thread};
use crate::grid::{Cell, Edge, EdgeKind, Grid, Sides};
use crate::task::finish;
use crate::{Error, Result};

/// A maze with its start, its goal and its collectibles. Clones are cheap.
#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    maze: Arc<Maze>,
    start: End,
    goal: End,
    collectibles: Arc<[Spot]>,
}

impl Puzzle {
    /// Puts the parts together, refusing ends, doors and collectibles that are not in the maze, and
    /// crossings that could not be drawn.
    pub fn new(maze: Maze, start: End, goal: End, collectibles: Vec<Spot>) -> Result<Self> {
        let grid = maze.grid();
        for (name, end) in [("start", start), ("goal", goal)] {
            if !grid.contains(end.cell) {
                return Err(Error::Unreadable(format!("the {name}, cell {}, is not in the maze", end.cell)));
            }
            if end.door.is_some_and(|door| !grid.rim(end.cell).has(door)) {
                return Err(Error::Unreadable(format!("the {name}'s door is not in the outer wall")));
            }
        }
        for spot in &collectibles {
            let (cell, beyond) = spot.cells();
            if !grid.contains(cell)
                || beyond.is_some_and(|beyond| maze.exits(cell).all(|edge| edge.to != beyond))
            {
                return Err(Error::Unreadable(format!(
                    "a collectible at cell {cell} is not in a cell or a passage"
                )));
            }
            if beyond
                .and_then(|to| grid.edge_between(cell, to))
                .is_some_and(|edge| grid.kind(edge) != EdgeKind::Flat)
            {
                return Err(Error::Unreadable(format!(
                    "a collectible at cell {cell} is on a stair, in a tunnel or in a seam, where it could not be seen"
                )));
            }
        }
        if let Some(cell) = maze.tangles().next() {
            return Err(Error::Unreadable(format!(
                "a tunnel passes under cell {cell}, which is not a straight corridor across it"
            )));
        }
        Ok(Self::bare(Arc::new(maze), (start, goal)).with_collectibles(collectibles))
    }

    pub(crate) fn bare(maze: Arc<Maze>, (start, goal): (End, End)) -> Self {
        Self { maze, start, goal, collectibles: Arc::new([]) }
    }

    pub(crate) fn with_collectibles(self, mut spots: Vec<Spot>) -> Self {
        // They nearly always come in order. A heap's sort is much less code for the page than the usual one.
        if !spots.is_sorted() {
            spots = std::collections::BinaryHeap::from(spots).into_sorted_vec();
        }
        spots.dedup();
        Self { collectibles: spots.into(), ..self }
    }

    /// This puzzle with a wall opened, or closed if it was open. What lay in that passage moves into a cell.
    pub fn with_wall_changed(&self, edge: Edge) -> Self {
        let mut maze = self.maze().clone();
        if maze.open(edge.from).has(edge.side) {
            maze.wall(edge);
        } else {
            maze.link(edge);
        }
        let moved = |&spot: &Spot| {
            if spot == Spot::passage(edge.from, edge.to) { Spot::cell(spot.cells().0) } else { spot }
        };
        Self::bare(Arc::new(maze), (self.start, self.goal))
            .with_collectibles(self.collectibles.iter().map(moved).collect())
    }

    /// Whether it is another or its clone, which can be told at once.
    #[allow(dead_code, reason = "it is for the page")]
    pub(crate) fn is_clone_of(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.maze, &other.maze) && self.ends() == other.ends()
    }

    /// The passages.
    #[inline(always)]
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// The grid that the maze is on.
    #[inline(always)]
    pub fn grid(&self) -> &Grid {
        self.maze.grid()
    }

    /// Where the player begins.
    pub fn start(&self) -> End {
        self.start
    }

    /// Where the player is going.
    pub fn goal(&self) -> End {
        self.goal
    }

    /// The start and the goal.
    pub fn ends(&self) -> [End; 2] {
        [self.start, self.goal]
    }

    /// The sides of `cell` that are doors.
    #[inline]
    pub fn doors(&self, cell: Cell) -> Sides {
        let door = |end: End| end.door.filter(|_| end.cell == cell).map_or(Sides::NONE, Sides::from);
        door(self.start) | door(self.goal)
    }

    /// Whether an end or a collectible is in `cell`.
    #[allow(dead_code, reason = "the front ends draw it")]
    pub(crate) fn is_marked(&self, cell: Cell) -> bool {
        [self.start.cell, self.goal.cell].contains(&cell)
            || self.collectibles.binary_search(&Spot::cell(cell)).is_ok()
    }

    /// The collectibles, in order of their cells.
    pub fn collectibles(&self) -> &[Spot] {
        &self.collectibles
    }

    /// Measures the maze, resumably.
    pub async fn survey(&self) -> Survey {
        Survey::new(&self.maze, Some((self.start.cell, self.goal.cell))).await
    }

    /// Measures the maze.
    pub fn stats(&self) -> Stats {
        finish(self.survey()).stats
    }

    /// A shortest route from the start to the goal, if there is one.
    pub fn solution(&self) -> Option<Thread> {
        finish(async {
            Flood::new(&self.maze, self.goal.cell).await.route_from(&self.maze, self.start.cell).await
        })
    }
}

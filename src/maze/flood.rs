//! Breadth-first distances.

use super::{Maze, Thread};
use crate::grid::{Cell, Edge};
use crate::task::{SLICE, in_slices, pause};

/// Depths from here up belong to parts of the maze that the source does not reach.
const ELSEWHERE: u32 = 1 << 31;

/// The number of steps from one cell to every cell that it can reach.
pub struct Flood {
    /// One more than the distance, or 0 where the flood has not been.
    depths: Vec<u32>,
    farthest: Cell,
    reached: u32,
}

impl Flood {
    /// Floods a maze from `source`.
    pub async fn new(maze: &Maze, source: Cell) -> Self {
        let mut flood = Self { depths: vec![0; maze.grid().len() as usize], farthest: source, reached: 0 };
        let mut queue = Vec::with_capacity(maze.grid().cell_count() as usize);
        flood.fill(maze, source, 1, &mut queue).await;
        flood.farthest = queue.last().copied().unwrap_or(source);
        flood.reached = queue.len() as u32;
        flood
    }

    async fn fill(&mut self, maze: &Maze, source: Cell, depth: u32, queue: &mut Vec<Cell>) {
        let mut next = queue.len();
        self.depths[source as usize] = depth;
        queue.push(source);
        while next < queue.len() {
            let slice = next / SLICE as usize;
            next = spread(maze, &mut self.depths, queue, next);
            if next / SLICE as usize > slice {
                pause().await;
            }
        }
    }

    /// Floods every other connected part too. Gives the number of parts and a cell of the largest.
    pub(crate) async fn parts(&mut self, maze: &Maze) -> (u32, Cell) {
        let grid = maze.grid();
        let (mut parts, mut largest) = (1, (self.reached as usize, self.farthest));
        let (mut queue, mut left) = (Vec::new(), grid.cell_count() - self.reached);
        let mut cell = 0;
        while left > 0 {
            if self.depths[cell as usize] == 0 && grid.contains(cell) {
                let before = queue.len();
                let size = if maze.open(cell).is_empty() {
                    1
                } else {
                    self.fill(maze, cell, ELSEWHERE, &mut queue).await;
                    queue.len() - before
                };
                (parts, left, largest) = (parts + 1, left - size as u32, largest.max((size, cell)));
            }
            cell += 1;
            if cell % SLICE == 0 {
                pause().await;
            }
        }
        (parts, largest.1)
    }

    /// Steps from the source to `cell`, if there is a route.
    #[inline]
    pub fn distance(&self, cell: Cell) -> Option<u32> {
        Some(self.depths[cell as usize]).filter(|depth| (1..ELSEWHERE).contains(depth)).map(|depth| depth - 1)
    }

    /// A cell as far from the source as any.
    pub fn farthest(&self) -> Cell {
        self.farthest
    }

    /// Steps from the source to the farthest cell.
    #[inline]
    pub fn depth(&self) -> u32 {
        self.depths[self.farthest as usize] - 1
    }

    /// The passage from `cell` that leads toward the source.
    pub fn downhill(&self, maze: &Maze, cell: Cell) -> Option<Edge> {
        let nearer = self.distance(cell)?.checked_sub(1);
        maze.exits(cell).find(|edge| self.distance(edge.to) == nearer)
    }

    /// A shortest route from `cell` to the source, if there is one.
    pub async fn route_from(&self, maze: &Maze, cell: Cell) -> Option<Thread> {
        let steps = self.distance(cell)?;
        let mut route = Thread::new(maze.grid(), cell);
        in_slices(steps, |slice| {
            for _ in slice {
                if let Some(edge) = self.downhill(maze, route.tip()) {
                    route.follow(edge);
                }
            }
        })
        .await;
        Some(route)
    }
}

/// Expands a slice of the queue from `next`, and gives where to go on.
fn spread(maze: &Maze, depths: &mut [u32], queue: &mut Vec<Cell>, mut next: usize) -> usize {
    for _ in 0..SLICE {
        let Some(&cell) = queue.get(next) else { break };
        next += 1;
        let depth = depths[cell as usize] + 1;
        for edge in maze.exits(cell) {
            if depths[edge.to as usize] == 0 {
                depths[edge.to as usize] = depth;
                queue.push(edge.to);
            }
        }
    }
    next
}

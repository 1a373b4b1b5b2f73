//! Distances from one cell to all the others.

use super::{Costs, Maze, Route};
use crate::grid::{Cell, Edge, Sides, Way};
use crate::stack::Stack;
use crate::task::{SLICE, in_slices, pause};

/// Depths from here up belong to parts of the maze that the source does not reach.
const ELSEWHERE: u32 = 1 << 31;

/// The distance from one cell to every cell that it can reach: the number of steps or, [over](Self::over) terrain, the cost.
pub struct Flood {
    /// For each cell, its distance plus one, or 0 if the search has not reached it.
    depths: Vec<u32>,
    farthest: Cell,
    reached: u32,
    costs: Costs,
}

crate::text::brief_debug!(Flood);

impl Flood {
    /// Floods a maze from `source`.
    pub fn new(maze: &Maze, source: Cell) -> Self {
        crate::task::finish(Self::new_async(maze, source))
    }

    /// Like [`Self::new`], as a [resumable task](crate::task).
    pub async fn new_async(maze: &Maze, source: Cell) -> Self {
        let mut flood = Self::dry(maze, Costs::default(), source);
        (flood.reached, flood.farthest) = flood.fill(maze, source, 1, &mut Stack::new()).await;
        flood
    }

    fn dry(maze: &Maze, costs: Costs, source: Cell) -> Self {
        Self { depths: vec![0; maze.grid().len() as usize], farthest: source, reached: 0, costs }
    }

    /// Floods a maze whose cells have costs, by Dial's algorithm: Dijkstra's, with a bucket of cells for each distance.
    ///
    /// A cell costs the same from every side, so the first way that is found to it is the cheapest.
    pub async fn over(maze: &Maze, costs: &Costs, source: Cell) -> Self {
        const BUCKETS: u32 = Costs::MOST as u32 + 1;
        if costs.are_even() {
            return Self::new_async(maze, source).await;
        }
        let (mut flood, mut buckets) =
            (Self::dry(maze, costs.clone(), source), vec![Vec::new(); BUCKETS as usize]);
        let (mut depth, mut waiting) = (1, 1);
        flood.depths[source as usize] = depth;
        buckets[depth as usize].push(source);
        while waiting > 0 {
            let Some(cell) = buckets[(depth % BUCKETS) as usize].pop() else {
                depth += 1;
                continue;
            };
            for Edge { to, .. } in maze.exits(cell) {
                if flood.depths[to as usize] == 0 {
                    flood.depths[to as usize] = depth + u32::from(costs.of(to));
                    buckets[(flood.depths[to as usize] % BUCKETS) as usize].push(to);
                    waiting += 1;
                }
            }
            (flood.farthest, flood.reached, waiting) = (cell, flood.reached + 1, waiting - 1);
            if flood.reached % SLICE == 0 {
                pause().await;
            }
        }
        flood
    }

    /// Searches the connected part that holds `source`. Returns its number of cells, and the last cell reached.
    async fn fill(&mut self, maze: &Maze, source: Cell, depth: u32, queue: &mut Stack<Way>) -> (u32, Cell) {
        self.depths[source as usize] = depth;
        reach(maze, &mut self.depths, queue, source, maze.open(source));
        let mut found = (1, source);
        while spread(maze, &mut self.depths, queue, &mut found) {
            pause().await;
        }
        found
    }

    /// Floods every other connected part too. Returns the number of parts and a cell of the largest.
    pub(crate) async fn parts(&mut self, maze: &Maze) -> (u32, Cell) {
        let grid = maze.grid();
        let (mut parts, mut largest) = (1, (self.reached, self.farthest));
        let (mut queue, mut left) = (Stack::new(), grid.cell_count() - self.reached);
        let (mut cell, mut work) = (0, 0);
        while left > 0 {
            if self.depths[cell as usize] == 0 && grid.contains(cell) {
                let alone = maze.open(cell).is_empty();
                let size = if alone { 1 } else { self.fill(maze, cell, ELSEWHERE, &mut queue).await.0 };
                (parts, left, largest) = (parts + 1, left - size, largest.max((size, cell)));
                work += size - 1;
            }
            (cell, work) = (cell + 1, work + 1);
            if work >= SLICE {
                work = 0;
                pause().await;
            }
        }
        (parts, largest.1)
    }

    /// The distance from the source to `cell`, if there is a route.
    #[inline]
    pub fn distance(&self, cell: Cell) -> Option<u32> {
        Some(self.depths[cell as usize]).filter(|depth| (1..ELSEWHERE).contains(depth)).map(|depth| depth - 1)
    }

    /// A cell as far from the source as any.
    pub fn farthest(&self) -> Cell {
        self.farthest
    }

    /// The distance from the source to the farthest cell.
    #[inline]
    pub fn depth(&self) -> u32 {
        self.depths[self.farthest as usize] - 1
    }

    /// The passage from `cell` that leads toward the source.
    pub fn downhill(&self, maze: &Maze, cell: Cell) -> Option<Edge> {
        let nearer = Some(self.distance(cell)?.checked_sub(self.costs.of(cell).into())?);
        maze.exits(cell).find(|edge| self.distance(edge.to) == nearer)
    }

    /// How many cells the source reaches, itself included.
    pub fn reached(&self) -> u32 {
        self.reached
    }

    /// The passages of a cheapest route from `cell` to the source; none if there is no route.
    pub fn way_from(&self, maze: &Maze, cell: Cell) -> Vec<Edge> {
        std::iter::successors(self.downhill(maze, cell), |edge| self.downhill(maze, edge.to)).collect()
    }

    /// A cheapest route from `cell` to the source, if there is one.
    pub fn route_from(&self, maze: &Maze, cell: Cell) -> Option<Route> {
        crate::task::finish(self.route_from_async(maze, cell))
    }

    /// Like [`Self::route_from`], but it can be paused.
    pub async fn route_from_async(&self, maze: &Maze, cell: Cell) -> Option<Route> {
        let steps = self.distance(cell)?;
        let mut route = Route::new(maze.grid(), cell);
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

/// Queues the cells beyond some of a cell's passages, each with the side that leads back.
#[inline(always)]
fn reach(maze: &Maze, depths: &mut [u32], queue: &mut Stack<Way>, cell: Cell, passages: Sides) {
    let depth = depths[cell as usize] + 1;
    for edge in maze.grid().edges(cell, passages) {
        if depths[edge.to as usize] == 0 {
            depths[edge.to as usize] = depth;
            queue.push(Way::new(edge.to, edge.back));
        }
    }
}

/// Expands a batch of the queue, keeping a count and the last cell in `found`. Returns whether any cells are still queued.
///
/// The way back is never looked at, so the test for a new cell fails only where there is a loop, and
/// the processor can predict it.
#[inline(never)]
fn spread(maze: &Maze, depths: &mut [u32], lent: &mut Stack<Way>, found: &mut (u32, Cell)) -> bool {
    // As a local, the queue stays in registers.
    let mut queue = std::mem::replace(lent, Stack::new());
    // It is read in place and shifted once per batch, so a long queue gets a longer batch.
    let (mut taken, mut last, slice) = (0, found.1, (SLICE as usize).max(queue.len() / 8));
    while taken < slice && taken < queue.len() {
        let back = queue[taken];
        (taken, last) = (taken + 1, back.cell());
        reach(maze, depths, &mut queue, last, maze.open(last) - back.side());
    }
    queue.drop_first(taken);
    (*lent, *found) = (queue, (found.0 + taken as u32, last));
    !lent.is_empty()
}

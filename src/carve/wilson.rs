//! Wilson's algorithm (1996): loop-erased random walks.
//!
//! From a cell outside the maze, walk at random until the maze is hit, remembering only the last
//! exit from each cell: that alone erases the loops. Then carve along those exits. Every perfect
//! maze is exactly as likely as any other, on any connected grid. About n log n moves on a square,
//! most of them in the first walk, and n² on a strip.

use super::shared::steering::Steering;
use crate::grid::{Cell, Edge, Grid, Side};
use crate::maze::{Explanation, Mark, Maze, Narrator, Step, Thinking};
use crate::random::Random;
use crate::text::grouped;

const IN_MAZE: u32 = u32::MAX;

#[derive(Clone, Copy)]
enum Doing {
    Rooting,
    Choosing,
    Walking(Cell),
    Carving(Cell),
}

#[derive(Clone)]
pub(super) struct Wilson {
    pub grid: Grid,
    random: Random,
    pub steering: Steering,
    /// `IN_MAZE`, or the last exit in the low three bits. The higher bits hold `origin + 1` of the walk that took that exit,
    /// which is used only to show that walk's erased loops.
    exits: Vec<u32>,
    /// Where the current walk began. Every cell before it is in the maze.
    origin: Cell,
    doing: Doing,
    root: Cell,
}

impl Wilson {
    pub(super) fn new(grid: Grid, mut random: Random, steering: Steering) -> Self {
        let root = grid.random_cell(&mut random);
        Self {
            exits: vec![0; grid.len() as usize],
            origin: 0,
            doing: Doing::Rooting,
            root,
            grid,
            random,
            steering,
        }
    }

    /// Continues from a maze that already has the cells flagged `in_maze`.
    pub(super) fn joining(grid: Grid, random: Random, steering: Steering, in_maze: &[bool]) -> Self {
        let exits = in_maze.iter().map(|&is_in| if is_in { IN_MAZE } else { 0 }).collect();
        Self { exits, origin: 0, doing: Doing::Choosing, root: 0, grid, random, steering }
    }

    #[inline(always)]
    fn in_maze(&self, cell: Cell) -> bool {
        self.exits[cell as usize] == IN_MAZE
    }

    #[inline(always)]
    fn last_exit(&self, cell: Cell) -> Edge {
        self.grid.edge(cell, Side::new(self.exits[cell as usize] as u8))
    }
}

impl Iterator for Wilson {
    type Item = Step;

    #[inline(always)]
    fn next(&mut self) -> Option<Step> {
        let walker = match self.doing {
            Doing::Walking(walker) => walker,
            Doing::Choosing => {
                let outside = |&cell: &Cell| !self.in_maze(cell) && self.grid.contains(cell);
                self.origin = (self.origin..self.grid.len()).find(outside)?;
                self.origin
            }
            Doing::Carving(cell) => {
                let edge = self.last_exit(cell);
                self.exits[cell as usize] = IN_MAZE;
                self.doing = if self.in_maze(edge.to) { Doing::Choosing } else { Doing::Carving(edge.to) };
                return Some(Step::Link(edge));
            }
            Doing::Rooting => {
                self.exits[self.root as usize] = IN_MAZE;
                self.doing = Doing::Choosing;
                return Some(Step::Start(self.root));
            }
        };
        let edge = self.steering.wander(&self.grid, walker, &mut self.random)?;
        self.exits[walker as usize] = (self.origin + 1) << 3 | edge.side.index() as u32;
        self.doing =
            if self.in_maze(edge.to) { Doing::Carving(self.origin) } else { Doing::Walking(edge.to) };
        Some(Step::Move(edge))
    }
}

impl Thinking for Wilson {
    fn mark(&self, cell: Cell) -> Mark {
        match self.exits[cell as usize] {
            IN_MAZE => Mark::Settled,
            exit if exit >> 3 == self.origin + 1 => Mark::Spent,
            _ => Mark::Plain,
        }
    }

    fn target(&self) -> Option<Cell> {
        let is_alone =
            self.grid.edges(self.root, self.grid.sides(self.root)).all(|edge| !self.in_maze(edge.to));
        (self.in_maze(self.root) && is_alone).then_some(self.root)
    }

    fn trail(&self) -> Vec<Edge> {
        let (mut cell, walker) = match self.doing {
            Doing::Walking(walker) => (self.origin, Some(walker)),
            Doing::Carving(cell) => (cell, None),
            Doing::Rooting | Doing::Choosing => return Vec::new(),
        };
        let mut trail = Vec::new();
        while Some(cell) != walker && !self.in_maze(cell) {
            let edge = self.last_exit(cell);
            trail.push(edge);
            cell = edge.to;
        }
        trail
    }
}

pub(super) const CODE: &[&str] = &[
    "put a random cell in the maze",
    "from each cell that is not in the maze:",
    "  walk to a random neighbour, leaving a trail",
    "  if it is on the trail, erase the loop",
    "  if it is in the maze, stop walking",
    "  then carve along the trail",
];

impl Narrator for Wilson {
    fn explain(&self, step: Step, maze: &Maze) -> Explanation {
        let trail = self.trail();
        let explanation = match step {
            Step::Move(edge) => {
                let explanation = if self.in_maze(edge.to) {
                    Explanation::new(
                        CODE,
                        &[2, 4],
                        "The walker reaches the maze, so it stops. Its trail will now be carved.",
                    )
                } else if trail.last() == Some(&edge) {
                    let ran: &[u8] = if trail.len() == 1 { &[1, 2] } else { &[2] };
                    Explanation::new(
                        CODE,
                        ran,
                        "The walker takes a random step. It meets neither the maze nor the trail, so the trail grows.",
                    )
                } else {
                    let onward = |last: &Edge| (last.to != edge.to).then(|| self.last_exit(last.to));
                    let erased: Vec<Edge> =
                        std::iter::successors(Some(self.last_exit(edge.to)), onward).collect();
                    let sentence = format!(
                        "The walker steps onto its own trail, so that loop of {} steps is erased.",
                        grouped(erased.len() as u64)
                    );
                    Explanation { erased, ..Explanation::new(CODE, &[2, 3], &sentence) }
                };
                explanation.among(maze, edge.from, self.grid.sides(edge.from))
            }
            Step::Link(_) => {
                Explanation::new(CODE, &[5], "The trail is carved into the maze, one wall at a time.")
            }
            _ => Explanation::new(
                CODE,
                &[0],
                "A random cell starts the maze. The first walker must wander until it finds this cell.",
            ),
        };
        explanation.storing("Trail", trail.len())
    }
}

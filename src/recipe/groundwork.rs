//! Passages that are open before the carving, which are the floors of rooms, or a route that draws a picture.
//!
//! No algorithm knows of them. It carves a spanning tree of every cell as usual, while the run keeps these passages open
//! whatever it does. That may leave two ways between places, so afterwards the spare doorways are walled up again.

use crate::grid::{Cell, Edge, Grid, Sets, Sides};
use crate::maze::{End, Maze, Step};
use crate::random::{Random, Seed, Stream};

pub(super) struct Groundwork {
    /// The passages, in the order in which they are opened.
    passages: Vec<Edge>,
    /// For each cell, its sides that are among them.
    pub open: Vec<Sides>,
    /// The grid that the algorithm is given, in which only some of the walls beside them can be opened.
    pub grid: Grid,
    pub drawn: Option<Drawn>,
}

/// What else is settled when the passages are a route that draws.
pub(super) struct Drawn {
    pub ends: (End, End),
    pub picture: Vec<Cell>,
}

impl Groundwork {
    pub(super) fn new(grid: Grid, passages: Vec<Edge>) -> Self {
        let mut maze = Maze::walled(&grid);
        for &edge in &passages {
            maze.link(edge);
        }
        Self { passages, open: maze.all_open().to_vec(), grid, drawn: None }
    }

    pub(super) fn drawing(self, drawn: Drawn) -> Self {
        Self { drawn: Some(drawn), ..self }
    }

    /// What an algorithm's step comes to: it cannot open one of these passages again, or close it.
    pub(super) fn outcome(&self, step: Step) -> Step {
        match step {
            Step::Link(edge) if self.holds(edge) => Step::Move(edge),
            Step::Wall(edge) if self.holds(edge) => Step::Keep(edge),
            step => step,
        }
    }

    pub(super) fn holds(&self, edge: Edge) -> bool {
        self.open[edge.from as usize].has(edge.side)
    }

    /// The steps that open the passages in the maze that an algorithm begins with.
    pub(super) fn opening(&self, blank: &Maze) -> Vec<Step> {
        let step = |&edge: &Edge| {
            if blank.open(edge.from).has(edge.side) { Step::Move(edge) } else { Step::Link(edge) }
        };
        self.passages.iter().map(step).collect()
    }

    /// The steps that wall up the spare doorways of a carved maze. This is Kruskal's algorithm, with the doorways tried last.
    pub(super) fn closing(&self, maze: &Maze, seed: &Seed) -> Vec<Step> {
        let (mut sets, mut doorways, mut steps) = (Sets::new(maze.grid().len()), Vec::new(), Vec::new());
        for edge in maze.passages() {
            if !self.holds(edge)
                && [edge.from, edge.to].iter().any(|&cell| !self.open[cell as usize].is_empty())
            {
                doorways.push(edge);
            } else {
                sets.join(edge.to, edge.from);
            }
        }
        let mut random = Random::new(seed, Stream::Doorways);
        while !doorways.is_empty() {
            let edge = doorways.swap_remove(random.index(doorways.len()));
            steps.extend((!sets.join(edge.to, edge.from)).then_some(Step::Wall(edge)));
        }
        steps
    }
}

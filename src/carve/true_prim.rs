//! Prim's algorithm as Jarník (1930) and Prim (1957) gave it: the minimum spanning tree of random weights.
//!
//! Give every wall a weight once, and always open the lightest at the edge of the maze. A wall's weight
//! is its place in the order that Kruskal would try it, so one seed gives both the very same maze.
//! At most one step a wall, and log n time each.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::Arc;

use super::Visit;
use super::shared::steering::Steering;
use super::shared::walls::Walls;
use crate::grid::{Cell, Edge, Grid, Side, Way};
use crate::maze::{Explanation, Mark, Maze, Narrator, Step, Thinking};
use crate::random::Random;
use crate::text::grouped;

#[derive(Clone)]
pub(super) struct TruePrim {
    grid: Grid,
    pub weights: WallWeights,
    visits: Vec<Visit>,
    unvisited: u32,
    first: Cell,
    /// The walls that led out of the maze when their cells joined it: a weight, a cell and a side each.
    frontier: BinaryHeap<Reverse<u64>>,
}

/// The weight of every wall, as Kruskal and true Prim have them for one seed. Clones are cheap.
#[derive(Clone)]
pub struct WallWeights {
    grid: Grid,
    walls: Walls,
    by_card: Arc<Vec<u32>>,
}

crate::text::brief_debug!(WallWeights);

impl WallWeights {
    /// The weights of the walls between `cell` and its lower-numbered neighbours.
    pub fn behind(&self, cell: Cell) -> impl Iterator<Item = (Edge, u32)> {
        let edges = self.grid.edges(cell, self.grid.sides(cell));
        edges.filter(|edge| edge.to < edge.from).map(|edge| (edge, self.of(edge)))
    }

    /// A wall's rank, from 1 for the lightest.
    fn of(&self, edge: Edge) -> u32 {
        let card = |edge: Edge| self.walls.card(Way::new(edge.from, edge.side));
        card(edge).or_else(|| card(edge.reversed())).map_or(0, |card| self.by_card[card])
    }
}

impl TruePrim {
    pub(super) fn new(grid: Grid, mut random: Random, steering: &Steering) -> Self {
        let mut walls = Walls::new(&grid);
        let (mut by_card, mut weight) = (vec![0; walls.cards(&grid)], 0);
        while let Some(card) = walls.deal(steering, &mut random) {
            let way = walls.way(card);
            weight += u32::from(grid.sides(way.cell()).has(way.side()));
            by_card[card as usize] = weight;
        }
        Self {
            weights: WallWeights { grid: grid.clone(), walls: walls.emptied(), by_card: Arc::new(by_card) },
            visits: Visit::none_yet(&grid),
            unvisited: grid.cell_count(),
            first: grid.random_cell(&mut random),
            frontier: BinaryHeap::new(),
            grid,
        }
    }

    #[inline(never)]
    fn enter(&mut self, cell: Cell) {
        (self.visits[cell as usize], self.unvisited) = (Visit::Done, self.unvisited - 1);
        for edge in self.grid.edges(cell, self.grid.sides(cell)) {
            if self.visits[edge.to as usize] != Visit::Done {
                self.visits[edge.to as usize] = Visit::Open;
                let place = u64::from(cell) << 3 | edge.side.index() as u64;
                self.frontier.push(Reverse(u64::from(self.weights.of(edge)) << 32 | place));
            }
        }
    }
}

impl Iterator for TruePrim {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        if self.unvisited == self.grid.cell_count() {
            self.enter(self.first);
            return Some(Step::Start(self.first));
        }
        let Reverse(lightest) = self.frontier.pop().filter(|_| self.unvisited > 0)?;
        let edge = self.grid.edge(lightest as u32 >> 3, Side::new(lightest as u8));
        if self.visits[edge.to as usize] == Visit::Done {
            return Some(Step::Keep(edge));
        }
        self.enter(edge.to);
        Some(Step::Link(edge))
    }
}

impl Thinking for TruePrim {
    fn mark(&self, cell: Cell) -> Mark {
        self.visits[cell as usize].mark(Mark::Frontier)
    }
}

const CODE: &[&str] = &[
    "give each wall a random weight; pick a cell",
    "until every cell is in the maze:",
    "  take the frontier wall of lowest weight",
    "  if both its cells are in the maze, keep it",
    "  otherwise open it, and add the new walls",
];

impl Narrator for TruePrim {
    fn explain(&self, step: Step, _: &Maze) -> Explanation {
        let lightest = |edge, then: &str| {
            format!("The lowest weight on the frontier is {}. {then}", grouped(self.weights.of(edge)))
        };
        match step {
            Step::Keep(edge) => Explanation::new(
                CODE,
                &[1, 2, 3],
                &lightest(edge, "Its two cells are already joined, so this wall stays."),
            )
            .closing(edge),
            Step::Link(edge) => Explanation::new(
                CODE,
                &[1, 2, 4],
                &lightest(edge, "That wall leads to an unvisited cell, so we open it."),
            ),
            _ => Explanation::new(
                CODE,
                &[0],
                "Every wall gets a random number, called its weight. A random cell starts the maze.",
            ),
        }
        .storing("Frontier walls", self.frontier.len())
    }
}

#[cfg(test)]
mod tests {
    use super::super::Tuning;
    use super::*;
    use crate::Tiling;
    use crate::random::{Seed, Stream};
    use crate::text::Keyed;

    #[test]
    fn it_makes_the_minimum_spanning_tree_of_its_weights() {
        for (seed, &tiling) in (0..40).zip(Tiling::ALL.iter().cycle()) {
            let grid = Grid::new(tiling, 7, 4).unwrap();
            let steering = Steering::new(
                &grid,
                Tuning { bias: crate::Share::percent(30 * (seed as i16 % 3)), ..Tuning::default() },
            );
            let prim = TruePrim::new(grid.clone(), Random::new(&Seed::from(seed), Stream::Carve), &steering);
            // Close each wall, heaviest first, unless that cuts the maze in two.
            let mut naive = Maze::empty(&grid);
            let mut walls: Vec<Edge> = naive.passages().collect();
            walls.sort_by_key(|&wall| Reverse(prim.weights.of(wall)));
            for wall in walls {
                naive.wall(wall);
                if crate::maze::Flood::new(&naive, wall.from).distance(wall.to).is_none() {
                    naive.link(wall);
                }
            }
            let mut carved = Maze::walled(&grid);
            prim.for_each(|step| _ = carved.apply(step));
            assert_eq!(carved, naive, "{tiling:?} {seed}");
        }
    }
}

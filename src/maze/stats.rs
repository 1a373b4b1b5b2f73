//! Measures of a maze's texture.

use std::ops::Range;

use super::{Costs, Flood, Maze, Puzzle, Route};
use crate::grid::{Cell, Edge};
use crate::task::in_slices;

/// The counts that need only one look at each cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Openings between neighbours.
    pub passages: u32,
    /// Cells with exactly one passage.
    pub dead_ends: u32,
    /// Cells with three or more passages.
    pub junctions: u32,
}

impl Tally {
    /// Counts a whole maze at once: under a nanosecond a cell.
    pub fn of(maze: &Maze) -> Self {
        const LOW: u64 = 0x0101_0101_0101_0101;
        let sum_bytes = |word: u64| (word.wrapping_mul(LOW) >> 56) as u32;
        let (mut ends, mut tally) = (0, Self::default());
        let (words, rest) = maze.open.as_chunks::<8>();
        let last = std::array::from_fn(|index| rest.get(index).copied().unwrap_or_default());
        // Eight cells at a time: each byte becomes its own count of passages.
        for word in words.iter().chain([&last]) {
            let mut counts = u64::from_le_bytes(word.map(|sides| sides.0));
            counts -= counts >> 1 & (0x55 * LOW);
            counts = (counts & (0x33 * LOW)) + (counts >> 2 & (0x33 * LOW));
            counts = (counts + (counts >> 4)) & (0x0f * LOW);
            let at_least = |count: u64| (counts + (16 - count) * LOW) >> 4 & LOW;
            ends += sum_bytes(counts);
            tally.dead_ends += sum_bytes(at_least(1) - at_least(2));
            tally.junctions += sum_bytes(at_least(3));
        }
        for open in maze.open_in_rooms() {
            tally.dead_ends -= u32::from(open.len() == 1);
            tally.junctions -= u32::from(open.len() >= 3);
        }
        Self { passages: ends / 2, ..tally }
    }
}

/// The measures of a maze. The cells of a room are not dead ends, junctions or corridors, and its floor makes no loops.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// Cells in the maze.
    pub cells: u32,
    /// Cells with exactly one passage. Doors do not count as passages.
    pub dead_ends: u32,
    /// Cells with three or more passages.
    pub junctions: u32,
    /// Passages, less cells, plus connected parts.
    pub loops: u32,
    /// Steps in the [solution](Puzzle::solution), if there is one.
    pub solution: Option<u32>,
    /// What the solution costs. Where every cell costs 1, that is its steps.
    pub cost: Option<u32>,
    /// Cells in the longest chain of cells that each have exactly two passages.
    pub longest_corridor: u32,
}

impl Stats {
    /// A rough guide to how hard the maze is; `None` without a route.
    pub fn difficulty(&self) -> Option<Difficulty> {
        Some(Difficulty((f64::from(self.dead_ends) * f64::from(self.solution?)).sqrt()))
    }
}

/// The square root of dead ends times solution length.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Difficulty(pub f64);

impl Difficulty {
    /// Which of five named bands it falls in.
    pub fn band(self) -> &'static str {
        const BANDS: [(f64, &str); 4] =
            [(15.0, "very easy"), (40.0, "easy"), (120.0, "medium"), (400.0, "hard")];
        BANDS.iter().find(|band| self.0 < band.0).map_or("very hard", |band| band.1)
    }
}

/// A maze's stats, with the distances and the corridor that were found while measuring it.
pub struct Survey {
    /// The measures.
    pub stats: Stats,
    /// Distances from the start.
    pub flood: Flood,
    /// A cell in the longest corridor.
    corridor: Option<Cell>,
    goal: Option<Cell>,
    /// The solution, where doors or costs keep it from being read off the flood.
    solution: Option<Route>,
}

crate::text::brief_debug!(Survey, stats);

impl Survey {
    /// Measures a maze, finished or not. Without a start and goal there is no solution.
    pub async fn new(maze: &Maze, ends: Option<(Cell, Cell)>) -> Self {
        Self::over(maze, &Costs::default(), ends).await
    }

    async fn over(maze: &Maze, costs: &Costs, ends: Option<(Cell, Cell)>) -> Self {
        let (cells, tally) = (maze.grid().cell_count(), Tally::of(maze));
        let start = ends.map_or_else(|| maze.grid().cell_from(0).unwrap_or(0), |ends| ends.0);
        let mut flood = Flood::over(maze, costs, start).await;
        let parts = flood.parts(maze).await.0;
        let (mut seen, mut longest) = (in_rooms(maze), (0, None));
        in_slices(maze.grid().len(), |cells| longest_corridor(maze, cells, &mut seen, &mut longest)).await;
        let goal = ends.map(|ends| ends.1);
        let stats = Stats {
            cells,
            dead_ends: tally.dead_ends,
            junctions: tally.junctions,
            loops: tally.passages + parts - cells - maze.loops_in_rooms(),
            solution: goal.and_then(|goal| flood.distance(goal)),
            cost: goal.and_then(|goal| flood.distance(goal)),
            longest_corridor: longest.0,
        };
        Self { stats, flood, corridor: longest.1, goal, solution: None }
    }

    /// Measures a maze, finished or not, with a puzzle's ends, doors and costs.
    pub async fn of_puzzle(maze: &Maze, puzzle: &Puzzle) -> Self {
        let ends = puzzle.ends().map(|end| end.cell);
        let mut survey = Self::over(maze, puzzle.costs(), Some(ends.into())).await;
        let is_plain = puzzle.quest().is_none() && puzzle.costs().are_even();
        if survey.stats.solution.is_some() && !is_plain {
            (survey.solution, survey.goal) = (puzzle.solution_in(maze).await, None);
            let entered = survey.solution.as_ref().map(|route| &route.cells()[1..]);
            survey.stats.solution = entered.map(|cells| cells.len() as u32);
            survey.stats.cost =
                entered.map(|cells| cells.iter().map(|&cell| u32::from(puzzle.costs().of(cell))).sum());
        }
        survey
    }

    /// The solution of the surveyed maze. It may run from the goal back to the start.
    pub async fn route(&self, maze: &Maze) -> Option<Route> {
        let Some(goal) = self.goal else { return self.solution.clone() };
        self.flood.route_from_async(maze, goal).await
    }

    /// For each cell of the surveyed maze, whether it is in the longest corridor.
    pub fn corridor(&self, maze: &Maze) -> Vec<bool> {
        let mut cells = in_rooms(maze);
        if let Some(cell) = self.corridor {
            trace_corridor(maze, cell, &mut cells);
        }
        maze.grid().rooms().iter().flatten().for_each(|&cell| cells[cell as usize] = false);
        cells
    }
}

/// For each cell, whether it is in a room, where no corridor goes.
fn in_rooms(maze: &Maze) -> Vec<bool> {
    let mut cells = vec![false; maze.open.len()];
    maze.grid().rooms().iter().flatten().for_each(|&cell| cells[cell as usize] = true);
    cells
}

impl Maze {
    /// The mean steps from a dead end to the first cell that is not a corridor. Walter Pullen calls a high value "river".
    pub async fn river(&self) -> f64 {
        let (mut branches, mut steps) = (0_u32, 0);
        in_slices(self.grid.len(), |cells| {
            for edge in cells.filter(|&cell| self.open(cell).len() == 1).flat_map(|cell| self.exits(cell)) {
                branches += 1;
                steps += std::iter::successors(Some(edge), |&edge| self.through(edge)).count();
            }
        })
        .await;
        steps as f64 / f64::from(branches.max(1))
    }

    /// The way on, if `edge` leads into a cell with exactly one other passage.
    #[inline(always)]
    pub(crate) fn through(&self, edge: Edge) -> Option<Edge> {
        let onward = self.open(edge.to) - edge.back;
        onward.first().filter(|&side| onward == side.into()).map(|side| self.grid.edge(edge.to, side))
    }
}

fn longest_corridor(maze: &Maze, cells: Range<Cell>, seen: &mut [bool], longest: &mut (u32, Option<Cell>)) {
    for cell in cells {
        // Both conditions are folded into one test, which is mispredicted less often than two.
        if maze.open(cell).len() + 8 * u32::from(seen[cell as usize]) == 2 {
            let length = trace_corridor(maze, cell, seen);
            if length > longest.0 {
                *longest = (length, Some(cell));
            }
        }
    }
}

/// Marks the corridor that `cell` is in as seen, and returns its length.
#[inline]
fn trace_corridor(maze: &Maze, cell: Cell, seen: &mut [bool]) -> u32 {
    let mut length = 1;
    seen[cell as usize] = true;
    for mut edge in maze.exits(cell) {
        while let Some(next) = maze.through(edge).filter(|_| !seen[edge.to as usize]) {
            seen[edge.to as usize] = true;
            length += 1;
            edge = next;
        }
    }
    length
}

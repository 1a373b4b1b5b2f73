//! Compatibility with py_maze 1.0.0a19: its random draws, in its order, so that its seeds give its mazes.
//!
//! One Mersenne Twister, seeded as CPython's `random.Random` is, serves the carving, then the braid,
//! then the collectibles. Its directions go up, right, down, left, which is the order of our sides.

use rand_mt::Mt;
use sha2::{Digest, Sha512};

use super::division::{Cut, Region};
use super::shared::explanations::{ALREADY_JOINED, backtracker};
use super::{Algorithm, Visit};
use crate::grid::{Cell, Edge, Grid, Side, Sides};
use crate::maze::{Explanation, Mark, Maze, Narrator, Spot, Step, Thinking, braiding};
use crate::random::Seed;

#[derive(Clone)]
struct Twister(Mt);

impl Twister {
    /// Python seeds with an integer's absolute value, or with a text's bytes followed by their SHA-512.
    fn new(seed: &Seed) -> Self {
        let text = seed.as_str();
        let digits = text.strip_prefix(['-', '+']).unwrap_or(text);
        let is_integer =
            digits.split('_').all(|part| !part.is_empty() && part.bytes().all(|b| b.is_ascii_digit()));
        let (base, places): (u64, Vec<u8>) = if is_integer {
            (10, digits.bytes().filter(u8::is_ascii_digit).map(|digit| digit - b'0').collect())
        } else {
            (256, text.bytes().chain(Sha512::digest(text)).collect())
        };
        let mut key = vec![0_u32];
        for place in places {
            let mut carry = u64::from(place);
            for word in &mut key {
                carry += u64::from(*word) * base;
                (*word, carry) = (carry as u32, carry >> 32);
            }
            key.extend((carry > 0).then_some(carry as u32));
        }
        Self(Mt::new_with_key(key))
    }

    fn below(&mut self, bound: usize) -> usize {
        loop {
            let value = (self.0.next_u32() >> (bound as u32).leading_zeros()) as usize;
            if value < bound {
                return value;
            }
        }
    }

    fn choose(&mut self, sides: Sides) -> Option<Side> {
        sides.first().and_then(|_| sides.iter().nth(self.below(sides.len() as usize)))
    }

    /// Python's `random.sample`, which uses one algorithm for dense samples and another for sparse ones.
    fn sample(&mut self, mut pool: Vec<Spot>, count: usize) -> Vec<Spot> {
        let (size, count) = (pool.len(), count.min(pool.len()));
        let mut table = usize::from(count > 5);
        while table > 0 && table < 3 * count {
            table *= 4;
        }
        if size <= 21 + table {
            return (0..count).map(|_| pool.swap_remove(self.below(pool.len()))).collect();
        }
        let (mut chosen, mut left) = (vec![false; size], count);
        while left > 0 {
            left -= usize::from(!std::mem::replace(&mut chosen[self.below(size)], true));
        }
        pool.into_iter().zip(chosen).filter_map(|(spot, chosen)| chosen.then_some(spot)).collect()
    }
}

#[derive(Clone)]
enum Pass {
    Backtracker(Vec<Cell>),
    Prim(Vec<Edge>),
    Division(Vec<Region>, Cut),
    /// The dead ends still to be braided, last first.
    Braid(Vec<Cell>),
}

/// py_maze's carving and then its braid, as ordinary steps.
#[derive(Clone)]
pub(crate) struct PyMaze {
    twister: Twister,
    maze: Maze,
    visits: Vec<Visit>,
    pass: Pass,
    braid: u16,
}

impl PyMaze {
    pub(crate) const ALGORITHMS: [Algorithm; 3] =
        [Algorithm::Backtracker, Algorithm::Prim, Algorithm::Division];

    pub(super) fn starts_open(&self) -> bool {
        matches!(self.pass, Pass::Division(..))
    }

    pub(crate) fn new(algorithm: Algorithm, grid: &Grid, seed: &Seed, braid: u16) -> Self {
        let (maze, pass) = match algorithm {
            Algorithm::Division => {
                (Maze::empty(grid), Pass::Division(vec![Region::whole(grid)], Cut::default()))
            }
            Algorithm::Prim => (Maze::walled(grid), Pass::Prim(grid.edges(0, grid.sides(0)).collect())),
            _ => (Maze::walled(grid), Pass::Backtracker(vec![0])),
        };
        let mut visits = Visit::none_yet(grid);
        visits[0] = Visit::Open;
        Self { twister: Twister::new(seed), maze, visits, pass, braid }
    }

    fn carve(&mut self) -> Option<Step> {
        let Self { twister, maze, visits, pass, .. } = self;
        let grid = maze.grid();
        let fresh = |visits: &[Visit], cell| grid.sides_to(cell, |to| visits[to as usize] == Visit::Fresh);
        match pass {
            Pass::Backtracker(stack) => {
                let cell = *stack.last()?;
                let Some(side) = twister.choose(fresh(visits, cell)) else {
                    visits[cell as usize] = Visit::Done;
                    return stack.pop().map(Step::Leave);
                };
                let edge = grid.edge(cell, side);
                visits[edge.to as usize] = Visit::Open;
                stack.push(edge.to);
                Some(Step::Link(edge))
            }
            Pass::Prim(edges) if !edges.is_empty() => {
                let edge = edges.swap_remove(twister.below(edges.len()));
                if visits[edge.to as usize] != Visit::Fresh {
                    return Some(Step::Keep(edge));
                }
                visits[edge.to as usize] = Visit::Done;
                edges.extend(grid.edges(edge.to, fresh(visits, edge.to)));
                Some(Step::Link(edge))
            }
            Pass::Division(regions, cut) => loop {
                if let Some(edge) = cut.next_piece() {
                    return Some(Step::Wall(edge));
                }
                let region = regions.pop()?;
                if region.is_room() {
                    let parts;
                    let mut below = |bound| twister.below(bound as usize) as u32;
                    (*cut, parts) = Cut::draw(
                        region,
                        region.is_cut_vertically(|is_square| if is_square { below(2) } else { 0 }),
                        grid.width(),
                        below,
                    );
                    regions.extend(parts);
                }
            },
            Pass::Prim(_) | Pass::Braid(_) => None,
        }
    }

    /// To py_maze the two gaps in the outer wall are openings too.
    fn is_dead_end(&self, cell: Cell) -> bool {
        self.maze.open(cell).len() + u32::from(cell == 0) + u32::from(cell + 1 == self.maze.grid().len()) == 1
    }

    fn choose_dead_ends(&mut self) -> Vec<Cell> {
        let cells = if self.braid == 0 { 0 } else { self.maze.grid().len() };
        let mut dead_ends: Vec<Cell> = (0..cells).filter(|&cell| self.is_dead_end(cell)).collect();
        for index in (1..dead_ends.len()).rev() {
            dead_ends.swap(index, self.twister.below(index + 1));
        }
        dead_ends
            .truncate((dead_ends.len() as f64 * (f64::from(self.braid) / 1000.0)).round_ties_even() as usize);
        dead_ends.reverse();
        dead_ends
    }

    fn braid(&mut self) -> Option<Step> {
        loop {
            let Pass::Braid(dead_ends) = &mut self.pass else {
                self.pass = Pass::Braid(self.choose_dead_ends());
                continue;
            };
            let cell = dead_ends.pop()?;
            if self.is_dead_end(cell)
                && let Some(side) = self.twister.choose(self.maze.closed(cell))
            {
                return Some(Step::Link(self.maze.grid().edge(cell, side).reversed()));
            }
        }
    }

    /// The collectibles, once every step has been taken.
    pub(crate) fn collectibles(&self, count: u32) -> Vec<Spot> {
        if count == 0 {
            return Vec::new();
        }
        // The open positions of the printed picture, in reading order.
        let (grid, mut pool) = (self.maze.grid(), Vec::new());
        let passage = |cell, side| {
            self.maze.open(cell).has(side).then(|| Spot::passage(cell, grid.edge(cell, side).to))
        };
        for row in (0..grid.height()).map(|row| grid.row_of(row * grid.width())) {
            pool.extend(
                row.clone().flat_map(|cell| [Some(Spot::cell(cell)), passage(cell, Side::EAST)]).flatten(),
            );
            pool.extend(row.filter_map(|cell| passage(cell, Side::SOUTH)));
        }
        self.twister.clone().sample(pool, count as usize)
    }
}

impl Iterator for PyMaze {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        let step = self.carve().or_else(|| self.braid())?;
        self.maze.apply(step);
        Some(step)
    }
}

impl Thinking for Box<PyMaze> {
    fn mark(&self, cell: Cell) -> Mark {
        let (grid, visit) = (self.maze.grid(), |cell: Cell| self.visits[cell as usize]);
        match &self.pass {
            Pass::Backtracker(_) => visit(cell).mark(Mark::Active),
            Pass::Division(_, cut) => cut.mark(cell, grid.width()),
            Pass::Prim(_) if visit(cell) == Visit::Fresh => {
                let alone = grid.sides_to(cell, |to| visit(to) != Visit::Fresh).is_empty();
                if alone { Mark::Plain } else { Mark::Frontier }
            }
            Pass::Prim(_) | Pass::Braid(_) => Mark::Plain,
        }
    }
}

const CODE: &[&str] = &[
    "list the walls of the first cell",
    "while the list is not empty:",
    "  take a random wall off the list",
    "  if both its cells are in the maze, keep it",
    "  otherwise open it, and list the new walls",
];

impl Narrator for Box<PyMaze> {
    fn explain(&self, step: Step, maze: &Maze) -> Explanation {
        match (&self.pass, step) {
            (Pass::Backtracker(stack), _) => backtracker(step, maze, stack.len()),
            (Pass::Division(regions, cut), _) => {
                cut.explain(maze, regions.iter().filter(|region| region.is_room()).count())
            }
            (Pass::Prim(walls), Step::Keep(edge)) => Explanation::new(CODE, &[1, 2, 3], ALREADY_JOINED)
                .closing(edge)
                .storing("Walls listed", walls.len()),
            (Pass::Prim(walls), _) => Explanation::new(
                CODE,
                &[1, 2, 4],
                "We pick a random wall from the list. It has an unvisited cell behind it, so we open it.",
            )
            .storing("Walls listed", walls.len()),
            (Pass::Braid(left), _) => braiding(step, maze, false).storing("Dead ends to try", left.len()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seeds_as_python_does() {
        for (seed, outputs) in [
            ("2024", [2_019_024_262, 780_421_486]),
            ("-2_024", [2_019_024_262, 780_421_486]),
            ("winter", [2_094_574_974, 3_535_130_742]),
            ("1099511627781", [2_166_296_868, 2_220_160_828]),
        ] {
            let mut twister = Twister::new(&seed.parse().unwrap());
            assert_eq!([twister.0.next_u32(), twister.0.next_u32()], outputs, "{seed}");
        }
    }
}

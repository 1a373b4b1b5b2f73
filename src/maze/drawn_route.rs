//! A route that fills a picture, on a rectangle of squares.
//!
//! It begins as in Okamoto and Uehara's "How to make a picturesque maze" (2009): cover the picture with blocks of two by
//! two cells, and walk round a spanning tree of the blocks. That walk ends beside its start, and its corridors run in
//! telltale pairs. So its end then wanders by "backbite" moves, which keep every cell on the route, until it is on the
//! far side. Last, the route is trimmed to the picture's outline.

use std::collections::VecDeque;

use crate::grid::{Cell, Edge, Grid, Side, Tiling, join_pieces};
use crate::maze::{End, Maze};
use crate::random::Random;
use crate::task::pause;
use crate::{Error, Result};

/// The most cells in a maze whose route draws. A backbite move takes time in proportion to the route's length.
pub const MOST_CELLS: u32 = 1 << 16;

/// The share of the picture's cells that is left off the route, in percent. They become its dead ends.
const SPARED: usize = 4;

/// The route's end makes this many moves for each of its cells, unless that would shift more than `MOST_SHIFTS` cells.
const MOVES: usize = 40;
const MOST_SHIFTS: usize = 60_000_000;

/// How many trees are tried. Round a hole or through a narrow neck, the end of a walk may never reach the far side.
const TRIES: usize = 12;

/// The cells of a route through `picture`, which has a flag for each cell, and its two ends.
///
/// It runs from left to right, unless the picture is upright and much nearer to the top and the bottom.
pub(crate) async fn draw(
    grid: &Grid,
    picture: &[bool],
    random: &mut Random,
) -> Result<(Vec<Cell>, (End, End))> {
    let (width, height) = (grid.width(), grid.height());
    let extent = |place: &dyn Fn(Cell) -> u32| {
        let places = || grid.cells().filter(|&cell| picture[cell as usize]).map(place);
        places().max().zip(places().min()).map_or(0, |(most, least)| most - least + 1)
    };
    let (across, down) = (extent(&|cell| cell % width), extent(&|cell| cell / width));
    let (route, [near, far]) = if 4 * across <= 5 * down && width - across > height - down + 4 {
        let (turned, back) =
            (Grid::new(Tiling::Square, height, width)?, |cell: Cell| cell % height * width + cell / height);
        let picture: Vec<bool> = turned.cells().map(|cell| picture[back(cell) as usize]).collect();
        (
            rightward(&turned, &picture, random).await?.into_iter().map(back).collect(),
            [Side::NORTH, Side::SOUTH],
        )
    } else {
        (rightward(grid, picture, random).await?, [Side::WEST, Side::EAST])
    };
    let end = |cell| End { cell, door: Some(if grid.rim(cell).has(near) { near } else { far }) };
    let ends = (end(route[0]), end(route[route.len() - 1]));
    Ok((route, ends))
}

/// A route that starts in the first column, and ends in the last or, failing that, in the first.
async fn rightward(grid: &Grid, picture: &[bool], random: &mut Random) -> Result<Vec<Cell>> {
    let (blocks, entrance) = blocks_over(grid, picture).await?;
    let fresh = |random: &mut Random| Walk::round(&spanning_tree(&blocks, entrance, random), entrance, grid);
    for _ in 0..TRIES {
        let mut walk = fresh(random);
        walk.mix(random).await;
        if walk.lead_to(2 * blocks.width() - 1, random).await {
            let last_step = (grid.width() % 2 == 1).then_some(walk.end() + 1);
            walk.cells.extend(last_step);
            return Ok(fitted(grid, &walk.cells, picture, random));
        }
    }
    Ok(fitted(grid, &fresh(random).cells, picture, random))
}

/// The blocks that hold any of the picture, joined into one piece that reaches the left and right edges; and its block at the left.
async fn blocks_over(grid: &Grid, picture: &[bool]) -> Result<(Grid, Cell)> {
    let (width, height) = (grid.width() / 2, grid.height() / 2);
    let whole = Grid::new(Tiling::Square, width, height)?;
    let mut inside = vec![false; whole.len() as usize];
    for cell in grid.cells().filter(|&cell| picture[cell as usize]) {
        let (x, y) = (cell % grid.width() / 2, cell / grid.width() / 2);
        inside[(y.min(height - 1) * width + x.min(width - 1)) as usize] = true;
    }
    join_pieces(&whole, &mut inside).await;
    let outermost = |from_edge: &dyn Fn(u32) -> u32| {
        let blocks = whole.cells().filter(|&block| inside[block as usize]);
        blocks.min_by_key(|block| (from_edge(block % width), (block / width).abs_diff(height / 2)))
    };
    let (Some(left), Some(right)) = (outermost(&|x| x), outermost(&|x| width - x)) else {
        return Err(Error::Setting("the route's picture is empty: it covers no cell at this size".into()));
    };
    let ends = [left - left % width, right - right % width + width - 1];
    for block in (ends[0]..left).chain(right..=ends[1]) {
        inside[block as usize] = true;
    }
    Ok((whole.keeping(inside).await, ends[0]))
}

fn spanning_tree(grid: &Grid, root: Cell, random: &mut Random) -> Maze {
    let (mut tree, mut frontier): (_, Vec<Edge>) =
        (Maze::walled(grid), grid.edges(root, grid.sides(root)).collect());
    while !frontier.is_empty() {
        let edge = frontier.swap_remove(random.index(frontier.len()));
        if edge.to != root && tree.open(edge.to).is_empty() {
            tree.link(edge);
            frontier.extend(grid.edges(edge.to, grid.sides(edge.to)));
        }
    }
    tree
}

/// A route whose end can wander.
#[derive(Clone)]
struct Walk<'a> {
    grid: &'a Grid,
    cells: Vec<Cell>,
    /// For each cell of the grid, its place on the route.
    places: Vec<Option<u32>>,
}

impl<'a> Walk<'a> {
    /// The walk clockwise round a tree of blocks, from the top left cell of the block `root`.
    fn round(tree: &Maze, root: Cell, grid: &'a Grid) -> Self {
        let (width, across) = (grid.width(), tree.grid().width());
        let mut walk = Self { grid, cells: Vec::new(), places: vec![None; grid.len() as usize] };
        let mut cell = 2 * (root / across * width + root % across);
        while walk.places[cell as usize].is_none() {
            walk.places[cell as usize] = Some(walk.cells.len() as u32);
            walk.cells.push(cell);
            let (x, y) = (cell % width, cell / width);
            let (outward, onward) = match (x % 2, y % 2) {
                (0, 0) => (Side::NORTH, Side::EAST),
                (_, 0) => (Side::EAST, Side::SOUTH),
                (0, _) => (Side::WEST, Side::NORTH),
                _ => (Side::SOUTH, Side::WEST),
            };
            let leaves_block = tree.open(y / 2 * across + x / 2).has(outward);
            cell = grid.edge(cell, if leaves_block { outward } else { onward }).to;
        }
        walk
    }

    fn end(&self) -> Cell {
        self.cells[self.cells.len() - 1]
    }

    /// The place of the cell after a random neighbour of the end, if that neighbour is on the route.
    fn random_bite(&self, random: &mut Random) -> Option<usize> {
        let neighbour = self.grid.random_edge(self.end(), random)?.to;
        Some(self.places[neighbour as usize]? as usize + 1)
    }

    /// Joins the end to the cell before `place`, so that the cell at `place` becomes the end. Returns how many cells shifted.
    fn bite(&mut self, place: usize) -> usize {
        self.cells[place..].reverse();
        for (place, &cell) in (place as u32..).zip(&self.cells[place..]) {
            self.places[cell as usize] = Some(place);
        }
        self.cells.len() - place
    }

    async fn mix(&mut self, random: &mut Random) {
        let mut shifts = 0;
        for turn in 0..MOVES * self.cells.len() {
            shifts += self.random_bite(random).map_or(0, |place| self.bite(place));
            if shifts > MOST_SHIFTS {
                return;
            } else if turn % 64 == 0 {
                pause().await;
            }
        }
    }

    /// Lets the end wander, more often toward a column than away. Returns whether it has reached it.
    async fn lead_to(&mut self, column: u32, random: &mut Random) -> bool {
        let distances = self.distances_from(column);
        for turn in 0..10_000 + 4 * self.cells.len() {
            if distances[self.end() as usize] == 0 {
                return true;
            } else if turn % 64 == 0 {
                pause().await;
            }
            if let Some(place) = self.random_bite(random)
                && (distances[self.cells[place] as usize] <= distances[self.end() as usize] || random.coin())
            {
                self.bite(place);
            }
        }
        false
    }

    /// The fewest steps from a column to each cell of the route, over the route's cells and through any walls.
    fn distances_from(&self, column: u32) -> Vec<u32> {
        let mut distances = vec![u32::MAX; self.places.len()];
        let mut queue: VecDeque<_> =
            (0..self.grid.height()).map(|row| (row * self.grid.width() + column, 0)).collect();
        while let Some((cell, distance)) = queue.pop_front() {
            if self.places[cell as usize].is_some() && distances[cell as usize] == u32::MAX {
                distances[cell as usize] = distance;
                queue
                    .extend(self.grid.edges(cell, self.grid.sides(cell)).map(|edge| (edge.to, distance + 1)));
            }
        }
        distances
    }
}

/// A route as the cell that follows each, so that a U-turn of two cells can be cut out of it or added.
struct Chain<'a> {
    grid: &'a Grid,
    next: Vec<Option<Cell>>,
    goal: Cell,
}

impl Chain<'_> {
    fn has(&self, cell: Cell) -> bool {
        cell == self.goal || self.next[cell as usize].is_some()
    }

    /// Cuts out the U-turn that follows `cell`, if there is one and its cells are `unwanted`.
    fn cut(&mut self, cell: Cell, unwanted: impl Fn([Cell; 2]) -> bool) -> Option<[Cell; 2]> {
        let one = self.next[cell as usize]?;
        let other = self.next[one as usize]?;
        let after = self.next[other as usize]?;
        self.grid.edge_between(cell, after).filter(|_| unwanted([one, other]))?;
        [self.next[cell as usize], self.next[one as usize], self.next[other as usize]] =
            [Some(after), None, None];
        Some([one, other])
    }

    /// Adds a U-turn after `cell`, if there are two free cells for it that are `wanted`.
    fn add(&mut self, cell: Cell, wanted: impl Fn([Cell; 2]) -> bool) -> Option<[Cell; 2]> {
        let after = self.next[cell as usize]?;
        let sides = self.grid.sides(cell) & self.grid.sides(after);
        let mut pairs = sides.iter().map(|side| [cell, after].map(|from| self.grid.edge(from, side).to));
        let [one, other] = pairs.find(|&pair| !pair.iter().any(|&cell| self.has(cell)) && wanted(pair))?;
        [self.next[cell as usize], self.next[one as usize], self.next[other as usize]] =
            [Some(one), Some(other), Some(after)];
        Some([one, other])
    }
}

/// The route less its detours outside the picture, with detours into any of the picture that it missed, and then less a few
/// cells at random.
fn fitted(grid: &Grid, route: &[Cell], picture: &[bool], random: &mut Random) -> Vec<Cell> {
    let mut chain = Chain { grid, next: vec![None; picture.len()], goal: route[route.len() - 1] };
    for pair in route.windows(2) {
        chain.next[pair[0] as usize] = Some(pair[1]);
    }
    let inside = |pair: [Cell; 2]| pair.iter().filter(|&&cell| picture[cell as usize]).count();
    let mut refit =
        |cell| chain.cut(cell, |pair| inside(pair) == 0).or_else(|| chain.add(cell, |pair| inside(pair) > 0));
    while grid.cells().filter_map(&mut refit).count() > 0 {}

    let cells = || grid.cells().filter(|&cell| picture[cell as usize]);
    let missed = cells().filter(|&cell| !chain.has(cell)).count();
    let mut spare = (cells().count() * SPARED / 100).saturating_sub(missed);
    // The U-turns that stick half out of the picture go first.
    for wanted in [1, 2] {
        let mut untried: Vec<Cell> = grid.cells().filter(|&cell| chain.has(cell)).collect();
        while spare >= wanted && !untried.is_empty() {
            let cell = untried.swap_remove(random.index(untried.len()));
            spare -= chain.cut(cell, |pair| inside(pair) == wanted).map_or(0, inside);
        }
    }
    std::iter::successors(Some(route[0]), |&cell| chain.next[cell as usize]).collect()
}

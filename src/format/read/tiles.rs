//! A picture as walls and floor, and the ways in which one can be reshaped.

use std::collections::BTreeSet;
use std::ops::Range;

use crate::grid::Sets;
use crate::tiles::Position;

/// What every picture is read into.
#[derive(PartialEq)]
pub(crate) struct Tiles {
    pub width: u32,
    pub height: u32,
    pub floor: Vec<bool>,
    pub start: Option<Position>,
    /// There may be several; the nearest counts.
    pub goals: Vec<Position>,
    pub items: Vec<Position>,
}

impl Tiles {
    pub(crate) fn open(width: u32, height: u32) -> Self {
        let floor = vec![true; width as usize * height as usize];
        Self { width, height, floor, start: None, goals: Vec::new(), items: Vec::new() }
    }

    fn index(&self, (x, y): Position) -> usize {
        y as usize * self.width as usize + x as usize
    }

    pub(crate) fn build_wall(&mut self, at: Position) {
        self.set_wall_if(at, true);
    }

    #[inline]
    pub(crate) fn set_wall_if(&mut self, at: Position, is_wall: bool) {
        let index = self.index(at);
        self.floor[index] &= !is_wall;
    }

    /// Outside the picture there is no floor.
    #[inline]
    pub(crate) fn is_floor(&self, at: Position) -> bool {
        at.0 < self.width && at.1 < self.height && self.floor[self.index(at)]
    }

    /// Makes a wall of every tile whose column and row are even.
    pub(crate) fn build_posts(&mut self) {
        for y in (0..self.height).step_by(2) {
            (0..self.width).step_by(2).for_each(|x| self.build_wall((x, y)));
        }
    }

    /// Every tile, in reading order.
    pub(crate) fn positions(&self) -> impl Iterator<Item = Position> {
        (0..self.height).flat_map(|y| (0..self.width).map(move |x| (x, y)))
    }

    pub(crate) fn floors(&self) -> impl Iterator<Item = Position> {
        self.positions().filter(|&at| self.is_floor(at))
    }

    pub(crate) fn floor_count(&self) -> usize {
        self.floor.iter().filter(|&&floor| floor).count()
    }

    fn pieces(&self) -> Sets {
        let mut sets = Sets::new(self.width * self.height);
        for (x, y) in self.floors() {
            for next in [(x + 1, y), (x, y + 1)].into_iter().filter(|&next| self.is_floor(next)) {
                sets.join(self.index((x, y)) as u32, self.index(next) as u32);
            }
        }
        sets
    }

    /// Whether a route joins the start to a goal, if both are marked.
    pub(crate) fn joins_its_marks(&self) -> Option<bool> {
        let (start, goal) = (self.index(self.start?) as u32, self.index(*self.goals.first()?) as u32);
        Some(!self.pieces().join(start, goal))
    }

    /// The share of the floor that is in its largest piece.
    pub(crate) fn joined(&self) -> f64 {
        let sets = self.pieces();
        let largest = (0..self.width * self.height).map(|tile| sets.size(tile)).max().unwrap_or(0);
        f64::from(largest) / self.floor_count().max(1) as f64
    }

    /// The columns and rows that are left without a margin of floor, and with an outer wall one tile thick.
    pub(crate) fn within_margins(&self) -> Option<(Range<u32>, Range<u32>)> {
        let around = |tiles: &mut dyn Iterator<Item = Position>| {
            let grow = |[left, top, right, bottom]: [u32; 4], (x, y): Position| {
                [left.min(x), top.min(y), right.max(x + 1), bottom.max(y + 1)]
            };
            Some(tiles.fold([u32::MAX, u32::MAX, 0, 0], grow)).filter(|found| found[2] > 0)
        };
        let [left, top, right, bottom] = around(&mut self.positions().filter(|&at| !self.is_floor(at)))?;
        let inner = around(
            &mut self.floors().filter(|(x, y)| (left..right).contains(x) && (top..bottom).contains(y)),
        )?;
        Some((
            left.max(inner[0].saturating_sub(1))..right.min(inner[2] + 1),
            top.max(inner[1].saturating_sub(1))..bottom.min(inner[3] + 1),
        ))
    }

    pub(crate) fn marks(&self) -> impl Iterator<Item = Position> {
        self.start.into_iter().chain(self.goals.iter().copied())
    }

    /// The tiles around the edge, clockwise from the top left.
    pub(crate) fn edge(&self) -> Vec<Position> {
        let (right, bottom) = (self.width - 1, self.height - 1);
        if right == 0 || bottom == 0 {
            return (0..=right + bottom).map(|along| (along.min(right), along.min(bottom))).collect();
        }
        let (top, down) = ((0..right).map(|x| (x, 0)), (0..bottom).map(|y| (right, y)));
        top.chain(down)
            .chain((1..=right).rev().map(|x| (x, bottom)))
            .chain((1..=bottom).rev().map(|y| (0, y)))
            .collect()
    }

    /// The middle of each stretch of floor along the edge, in reading order.
    pub(crate) fn gaps(&self) -> Vec<Position> {
        let mut edge = self.edge();
        let Some(wall) = edge.iter().position(|&at| !self.is_floor(at)) else { return Vec::new() };
        edge.rotate_left(wall);
        let stretches = edge.split(|&at| !self.is_floor(at));
        let mut gaps: Vec<Position> = stretches.filter_map(|run| run.get(run.len() / 2).copied()).collect();
        gaps.sort_unstable_by_key(|&(x, y)| (y, x));
        gaps
    }

    /// Whether floor runs round the edge with at most two short breaks, as an outer wall would.
    pub(crate) fn is_enclosed_by_floor(&self) -> bool {
        let edge = self.edge();
        let breaks =
            edge.chunk_by(|&a, &b| self.is_floor(a) == self.is_floor(b)).filter(|run| !self.is_floor(run[0]));
        let lengths: Vec<usize> = breaks.map(<[_]>::len).collect();
        lengths.len() <= 2 && 4 * lengths.iter().sum::<usize>() <= edge.len()
    }

    /// Whether three quarters of the edge are wall.
    pub(crate) fn is_walled(&self) -> bool {
        let edge = self.edge();
        4 * edge.iter().filter(|&&at| self.is_floor(at)).count() <= edge.len()
    }

    /// How many tiles of a row are floor.
    pub(crate) fn openings(&self, y: u32) -> usize {
        (0..self.width).filter(|&x| self.is_floor((x, y))).count()
    }

    /// Whether each row, on its own, could be a row of rooms or a row of posts.
    pub(crate) fn has_rows_of_a_lattice(&self) -> bool {
        let all = |y: u32, first: u32| {
            (first..self.width).step_by(2).all(|x| self.is_floor((x, y)) == (first == 1))
        };
        self.width > 3 && self.width % 2 == 1 && (0..self.height).all(|y| all(y, 0) || all(y, 1))
    }

    /// Whether this is rooms at odd columns and rows with walls between them. A room may be filled in.
    pub(crate) fn is_lattice(&self) -> bool {
        [self.width, self.height].iter().all(|&side| side >= 3 && side % 2 == 1) && self.flaw().is_none()
    }

    pub(crate) fn flaw(&self) -> Option<Position> {
        self.flaws().next()
    }

    /// The tiles that are off the lattice: missing posts, and openings that lead to no room.
    pub(crate) fn flaws(&self) -> impl Iterator<Item = Position> {
        let mut marks: Vec<Position> = self.marks().collect();
        marks.sort_unstable();
        let is_flaw = move |&(x, y): &Position| {
            let (before, after, inner) = match (x % 2, y % 2) {
                _ if !self.is_floor((x, y)) => return false,
                (1, 1) => return false,
                (0, 0) => return true,
                (0, _) => ((x.wrapping_sub(1), y), (x + 1, y), x > 0 && x + 1 < self.width),
                _ => ((x, y.wrapping_sub(1)), (x, y + 1), y > 0 && y + 1 < self.height),
            };
            // An opening in the edge has a room on one side only, and so may a marked one, which is then a door.
            let rooms = u8::from(self.is_floor(before)) + u8::from(self.is_floor(after));
            rooms == 0 || rooms == 1 && inner && marks.binary_search(&(x, y)).is_err()
        };
        let marked: BTreeSet<u32> = self.marks().map(|(_, y)| y).collect();
        let rows = (0..self.height).filter(move |y| marked.contains(y) || !self.is_plain_row(*y));
        rows.flat_map(|y| (0..self.width).map(move |x| (x, y))).filter(is_flaw)
    }

    /// Whether an inner row is certainly on the lattice. It avoids branches that would be unpredictable on a maze.
    #[expect(clippy::needless_bitwise_bool, reason = "a lazy operator is a branch")]
    fn is_plain_row(&self, y: u32) -> bool {
        if y == 0 || y + 1 >= self.height {
            return false;
        }
        let row = |y: u32| &self.floor[self.index((0, y))..self.index((0, y + 1))];
        let own = row(y);
        let is_off = if y % 2 == 1 {
            let openings = own.windows(3).skip(1).step_by(2);
            openings.fold(own.first() != Some(&false) || own.last() != Some(&false), |off, it| {
                off | it[1] & !(it[0] & it[2])
            })
        } else {
            let columns = own.iter().zip(row(y - 1).iter().zip(row(y + 1))).enumerate();
            columns
                .fold(false, |off, (x, (open, (above, below)))| off | open & !(above & below & (x % 2 == 1)))
        };
        !is_off
    }

    /// The tiles at some columns and rows. Each mark goes to the last of those that is not past it.
    pub(crate) fn sampled(
        &self,
        columns: impl Iterator<Item = u32>,
        rows: impl Iterator<Item = u32>,
    ) -> Self {
        let (columns, rows): (Vec<u32>, Vec<u32>) = (columns.collect(), rows.collect());
        let place =
            |lines: &[u32], at: u32| lines.partition_point(|&line| line <= at).saturating_sub(1) as u32;
        let moved = |&(x, y): &Position| (place(&columns, x), place(&rows, y));
        Self {
            width: columns.len() as u32,
            height: rows.len() as u32,
            floor: rows.iter().flat_map(|&y| columns.iter().map(move |&x| self.is_floor((x, y)))).collect(),
            start: self.start.as_ref().map(moved),
            goals: self.goals.iter().map(moved).collect(),
            items: self.items.iter().map(moved).collect(),
        }
    }

    /// Every other column, if each tile is drawn two characters wide.
    pub(crate) fn halved(&self) -> Option<Self> {
        let doubled = self.width.is_multiple_of(2) && self.floor.as_chunks().0.iter().all(|[a, b]| a == b);
        doubled.then(|| self.sampled((0..self.width).step_by(2), 0..self.height))
    }
}

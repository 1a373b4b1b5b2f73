//! Recursive division of any connected region (after Jamis Buck's "blobby" division, 2015).
//!
//! A straight cut through a mask or a ring may leave more than two pieces. Instead two random cells
//! grow until they have shared out the region, so that both parts are connected. The border between
//! them becomes a wall with one gap. About n log n steps: one for each cell claimed or wall raised.

use std::ops::Range;

use super::shared::steering::Steering;
use crate::grid::{Cell, Grid, Sides, Way};
use crate::maze::{Explanation, Mark, Maze, Narrator, Step, Thinking};
use crate::random::Random;
use crate::stack::Stack;
use crate::text::grouped;

#[derive(Clone)]
pub(super) struct RegionDivision {
    grid: Grid,
    random: Random,
    pub steering: Steering,
    /// Which region each cell is in.
    labels: Vec<u32>,
    /// The cells, ordered so that each region is one contiguous range. The first part of a split fills that range from its
    /// start and the second from its end, and each uses its own portion as its breadth-first queue.
    order: Vec<Cell>,
    waiting: Vec<Range<u32>>,
    /// The region being split, and its label. Its parts are `newest - 1` and `newest`.
    region: Range<u32>,
    label: u32,
    newest: u32,
    /// For each part, how many cells it has spread from and how many it has claimed.
    parts: [Range<u32>; 2],
    turn: usize,
    border: Stack<Way>,
}

impl RegionDivision {
    pub(super) fn new(grid: Grid, random: Random, steering: Steering) -> Self {
        Self {
            labels: vec![0; grid.len() as usize],
            order: grid.cells().collect(),
            waiting: std::iter::once(0..grid.cell_count()).collect(),
            region: 0..0,
            label: 0,
            newest: 0,
            parts: [0..0, 0..0],
            turn: 0,
            border: Stack::new(),
            grid,
            random,
            steering,
        }
    }

    #[inline(always)]
    fn slot(&self, part: usize, index: u32) -> usize {
        (if part == 0 { self.region.start + index } else { self.region.end - 1 - index }) as usize
    }

    #[inline(always)]
    fn claim(&mut self, part: usize, cell: Cell) {
        let slot = self.slot(part, self.parts[part].end);
        self.order[slot] = cell;
        self.parts[part].end += 1;
        self.labels[cell as usize] = self.newest - 1 + part as u32;
    }

    /// With a probability set by the bias, picks a neighbour in the region whose border with `cell` runs the favoured way.
    #[cold]
    fn biased_neighbour(&mut self, cell: Cell) -> Option<Cell> {
        let within = self.grid.sides_to(cell, |to| self.labels[to as usize] == self.labels[cell as usize]);
        let side = self
            .steering
            .crosswise(within - self.grid.beyond_faces(cell), &mut self.random)
            .pick(&mut self.random)?;
        Some(self.grid.edge(cell, side).to)
    }

    fn split(&mut self, region: Range<u32>) {
        let size = region.len() as u32;
        let first = self.random.below(size);
        let second = (first + 1 + self.random.below(size - 1)) % size;
        let mut seeds = [first, second].map(|index| self.order[(region.start + index) as usize]);
        if self.steering.is_on() {
            seeds[1] = self.biased_neighbour(seeds[0]).unwrap_or(seeds[1]);
        }
        (self.label, self.newest) = (self.labels[seeds[0] as usize], self.newest + 2);
        (self.region, self.parts) = (region, [0..0, 0..0]);
        self.claim(0, seeds[0]);
        self.claim(1, seeds[1]);
    }

    /// Takes one wall out of the border, weighted by the bias.
    fn leave_a_gap(&mut self) {
        let mut gap = self.random.index(self.border.len());
        while self.steering.is_on()
            && !self.steering.accepts(self.border[gap].side().into(), &mut self.random)
        {
            gap = self.random.index(self.border.len());
        }
        self.border.swap_remove(gap);
    }

    /// Spreads from one cell, the parts taking turns.
    #[inline(always)]
    fn grow(&mut self) -> Option<Step> {
        self.turn ^= usize::from(!self.parts[self.turn ^ 1].is_empty());
        let (part, index) = (self.turn, self.parts[self.turn].next()?);
        let cell = self.order[self.slot(part, index)];
        // The first part keeps a list of where it touches the second.
        let (other, mut free, mut across) = (self.newest + part as u32, 0, 0);
        self.grid.for_each_neighbour(
            cell,
            #[inline(always)]
            |side, to| {
                free |= u8::from(self.labels[to as usize] == self.label) << side.index();
                across |= u8::from(self.labels[to as usize] == other) << side.index();
            },
        );
        for side in Sides(free).iter() {
            self.claim(part, self.grid.edge(cell, side).to);
        }
        for side in Sides(across).iter() {
            self.border.push(Way::new(cell, side));
        }
        if self.parts.iter().all(Range::is_empty) {
            self.leave_a_gap();
            let middle = self.region.start + self.parts[0].end;
            self.waiting.extend([middle..self.region.end, self.region.start..middle]);
        }
        Some(Step::Look(cell))
    }
}

impl Iterator for RegionDivision {
    type Item = Step;

    #[inline(always)]
    fn next(&mut self) -> Option<Step> {
        loop {
            if let Some(step) = self.grow() {
                return Some(step);
            }
            if let Some(way) = self.border.pop() {
                return Some(Step::Wall(way.edge(&self.grid)));
            }
            // Two cells cannot hold a loop.
            let region = self.waiting.pop()?;
            if region.len() > 2 {
                self.split(region);
            }
        }
    }
}

impl Thinking for RegionDivision {
    fn mark(&self, cell: Cell) -> Mark {
        match self.labels[cell as usize] {
            label if label == self.label => Mark::Frontier,
            label if label + 1 >= self.newest => Mark::Set(self.newest - label),
            _ => Mark::Plain,
        }
    }
}

const CODE: &[&str] = &[
    "start with one big region and no inner walls",
    "for each region of three cells or more:",
    "  pick two of its cells at random",
    "  grow a part from each until they fill it",
    "  build a wall between them, with one gap",
];

impl Narrator for RegionDivision {
    fn explain(&self, step: Step, _: &Maze) -> Explanation {
        let raised = "We build a wall where the two parts meet. One random gap in it will keep them joined.";
        let claims = "One part grows: it takes any neighbours of this cell that belong to neither part yet.";
        let size = grouped(self.region.len() as u64);
        match step {
            Step::Wall(_) => Explanation::new(CODE, &[4], raised),
            _ if self.parts[0].start + self.parts[1].start == 1 => Explanation::new(
                CODE,
                &[1, 2],
                &format!(
                    "We pick two random cells in this region of {size} cells. A part will grow from each."
                ),
            ),
            _ => Explanation::new(CODE, &[3], claims),
        }
        .storing("Regions waiting", self.waiting.iter().filter(|region| region.len() > 2).count())
    }
}

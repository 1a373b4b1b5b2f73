//! Eller's algorithm (Marlin Eller, 1982): a maze one row at a time, remembering only that row.
//!
//! Track which cells of the row are already connected. Join neighbours of different sets on a coin
//! toss; then drop passages to the next row on a coin toss, forcing one from any set that has none.
//! The last row joins everything. About two steps a cell.

use std::ops::Range;

use super::accounts::ALREADY_JOINED;
use super::rows::{Rule, Scan};
use crate::grid::{Bearings, Cell, Edge, Sets};
use crate::maze::{Account, Mark, Maze, Narrator, Step, Thinking};

const NONE: u32 = u32::MAX;

#[derive(Clone)]
pub(super) struct Eller {
    scan: Scan,
    /// Sets of places in the row, and a name for each that lasts from row to row.
    sets: Sets,
    names: Vec<Cell>,
    /// The next row; empty if this is the last.
    below: Range<Cell>,
    /// Each possible drop and whether to take it, last first.
    drops: Vec<(Edge, bool)>,
    /// For each place in the next row, the place in this row that dropped into it.
    sources: Vec<u32>,
}

impl Eller {
    pub(super) fn new(scan: Scan) -> Self {
        let below = scan.grid.row_of(0);
        let sources = vec![NONE; below.len()];
        Self { scan, sets: Sets::new(0), names: Vec::new(), below, drops: Vec::new(), sources }
    }

    /// Moves to the next row, carrying the sets down through the drops.
    fn descend(&mut self) {
        let (grid, row) = (&self.scan.grid, self.below.clone());
        let (mut sets, mut names) = (Sets::new(row.len() as u32), row.clone().collect::<Vec<_>>());
        let mut heirs = vec![NONE; self.names.len()];
        for (place, &source) in (0..).zip(&self.sources).filter(|(_, source)| **source != NONE) {
            let set = self.sets.find(source) as usize;
            heirs[set] = heirs[set].min(place);
            sets.join(heirs[set], place);
            names[place as usize] = self.names[set];
        }
        self.below = if grid.cell_from(row.end).is_some() { grid.row_of(row.end) } else { 0..0 };
        (self.sets, self.names, self.sources) = (sets, names, vec![NONE; self.below.len()]);
        (self.scan.next, self.scan.row) = (row.start, row);
    }

    fn plan_drops(&mut self) {
        let Scan { grid, random, steering, row, .. } = &mut self.scan;
        // For each set: how many cells could drop, and whether any does.
        let mut plans = vec![(0_u32, false); row.len()];
        for cell in row.clone().rev() {
            if let Some(side) = grid.sides_to(cell, |to| to >= row.end).pick(random) {
                let (plan, taken) =
                    (&mut plans[self.sets.find(cell - row.start) as usize], steering.coin(false, random));
                *plan = (plan.0 + 1, plan.1 | taken);
                self.drops.push((grid.edge(cell, side), taken));
            }
        }
        // In a set with none, each cell takes the forced drop with one chance in those left.
        for (edge, taken) in &mut self.drops {
            let (left, dropped) = &mut plans[self.sets.find(edge.from - row.start) as usize];
            if !*dropped {
                *taken = random.below(*left) == 0;
                (*left, *dropped) = (*left - 1, *taken);
            }
        }
    }

    #[inline(always)]
    fn drop_down(&mut self, edge: Edge, taken: bool) -> Step {
        let (place, source) =
            (edge.from - self.scan.row.start, &mut self.sources[(edge.to - self.below.start) as usize]);
        // Two hexagons can drop into one, which joins their sets, or would close a loop.
        if !taken || (*source != NONE && !self.sets.join(*source, place)) {
            return Step::Keep(edge);
        }
        *source = place;
        Step::Link(edge)
    }
}

impl Iterator for Eller {
    type Item = Step;

    #[inline(always)]
    fn next(&mut self) -> Option<Step> {
        loop {
            if let Some((edge, taken)) = self.drops.pop() {
                return Some(self.drop_down(edge, taken));
            }
            let (cell, last_row) = (self.scan.next, self.below.is_empty());
            if cell == self.scan.row.end {
                if last_row {
                    return None;
                }
                self.descend();
                continue;
            }
            self.scan.next += 1;
            if self.scan.goes_on(cell) {
                let (edge, place) = (self.scan.grid.edge(cell, Bearings::AFTER), cell - self.scan.row.start);
                let joined = (last_row || self.scan.steering.coin(true, &mut self.scan.random))
                    && self.sets.join(place, place + 1);
                return Some(if joined { Step::Link(edge) } else { Step::Keep(edge) });
            }
            if self.scan.next == self.scan.row.end {
                self.plan_drops();
            }
        }
    }
}

impl Rule for Eller {
    const CODE: &[&str] = CODE;

    fn scan_mut(&mut self) -> &mut Scan {
        &mut self.scan
    }
}

impl Thinking for Eller {
    fn mark(&self, cell: Cell) -> Mark {
        let place = match cell {
            _ if self.scan.row.contains(&cell) => cell - self.scan.row.start,
            _ if self.below.contains(&cell) => self.sources[(cell - self.below.start) as usize],
            _ => NONE,
        };
        if place == NONE { Mark::Plain } else { Mark::Set(self.names[self.sets.root(place) as usize]) }
    }
}

const CODE: &[&str] = &[
    "for each row, and each wall along it:",
    "  if both cells are in one set, keep it",
    "  else open on a coin, or in the last row",
    "then for each cell of the row:",
    "  open down by coin; each set at least once",
];

impl Narrator for Eller {
    fn account(&self, step: Step, _: &Maze) -> Account {
        let (Step::Link(edge) | Step::Keep(edge)) = step else { return Account::default() };
        let (row, is_joined) = (&self.scan.row, self.mark(edge.from) == self.mark(edge.to));
        let place = |cell: Cell| cell - row.start;
        let sets = row
            .clone()
            .filter(|&cell| self.scan.grid.contains(cell) && self.sets.root(place(cell)) == place(cell))
            .count();
        let (along, down): (&[u8], &[u8]) = (&[0, 2], &[3, 4]);
        let (ran, sentence) = match (step, row.contains(&edge.to)) {
            (Step::Keep(_), true) if is_joined => (&[0_u8, 1][..], ALREADY_JOINED),
            (Step::Keep(_), false) if is_joined => (down, ALREADY_JOINED),
            (Step::Keep(_), true) => (along, KEPT_ALONG),
            (Step::Keep(_), false) => (down, KEPT_DOWN),
            (_, true) if self.below.is_empty() => (along, OPENED_LAST),
            (_, true) => (along, OPENED_ALONG),
            (_, false) => (down, OPENED_DOWN),
        };
        let closing = (is_joined && matches!(step, Step::Keep(_))).then_some(edge);
        Account { closing, ..Account::new(CODE, ran, sentence).storing("Sets in this row", sets) }
    }
}

const KEPT_ALONG: &str = "These cells are in different sets, but the coin says that the wall stays.";
const KEPT_DOWN: &str =
    "The coin keeps this wall. Another cell of the set opens downward, so the set goes on.";
const OPENED_LAST: &str =
    "These cells are in different sets and this is the last row, so the wall must open.";
const OPENED_ALONG: &str =
    "These cells are in different sets, and the coin opens the wall. The sets are now one.";
const OPENED_DOWN: &str =
    "This cell carries its set into the next row, by the coin or because no other cell of it does.";

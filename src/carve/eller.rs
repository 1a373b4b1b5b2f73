//! Eller's algorithm (Marlin Eller, 1982): a maze one row at a time, remembering only that row.
//!
//! Track which cells of the row are already connected. Join neighbours of different sets on a coin
//! toss; then drop passages to the next row on a coin toss, forcing one from any set that has none.
//! The last row joins everything. About two steps a cell.
//!
//! A branch on a coin toss is unpredictable, so the code uses branchless selects instead.
#![expect(clippy::needless_bitwise_bool, reason = "a lazy operator is a branch")]

use std::hint::select_unpredictable as select;
use std::ops::Range;

use super::shared::explanations::ALREADY_JOINED;
use super::shared::rows::{Rule, Scan};
use crate::grid::{Bearings, Cell, Sets, Sides, Way};
use crate::maze::{Explanation, Mark, Maze, Narrator, Step, Thinking};
use crate::stack::Stack;

const NONE: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Descent {
    way: Way,
    set: u32,
    taken: bool,
    /// Whether no coin opened a way down from its set, so that one has to be forced.
    is_stranded: bool,
}

#[derive(Clone)]
pub(super) struct Eller {
    pub scan: Scan,
    /// The sets of the row's cells, by index in the row. `names` gives each set a label that lasts from row to row.
    sets: Sets,
    names: Vec<Cell>,
    /// The next row; empty if this is the last.
    below: Range<Cell>,
    /// The passages that may be opened down to the next row, last first.
    drops: Stack<Descent>,
    /// For each place in the next row, the set in this row that dropped into it.
    sources: Vec<u32>,
    /// The set of the next cell to be read, or of the last cell once the row has ended.
    last_set: u32,
    /// Whether the last drop was from a stranded set.
    was_stranded: bool,
}

impl Eller {
    pub(super) fn new(scan: Scan) -> Self {
        let below = scan.grid.row_of(0);
        let sources = vec![NONE; below.len()];
        Self {
            scan,
            sets: Sets::new(0),
            names: Vec::new(),
            below,
            drops: Stack::new(),
            sources,
            last_set: 0,
            was_stranded: false,
        }
    }

    /// Moves to the next row, carrying the sets down through the drops.
    fn descend(&mut self) {
        let (grid, row) = (&self.scan.grid, self.below.clone());
        let (mut sets, mut names) = (Sets::new(row.len() as u32), row.clone().collect::<Vec<_>>());
        // For each set, the first place that it drops into.
        let (mut heirs, any_set) = (vec![NONE; self.names.len()], self.last_set);
        for (place, &source) in (0..).zip(&self.sources).filter(|_| !self.names.is_empty()) {
            let is_reached = source != NONE;
            let set = self.sets.root(select(is_reached, source, any_set)) as usize;
            heirs[set] = heirs[set].min(select(is_reached, place, NONE));
            let heir = heirs[set].min(place);
            sets.put_under(is_reached & (heir != place), heir, place);
            names[place as usize] = select(is_reached, self.names[set], row.start + place);
        }
        self.below = if grid.cell_from(row.end).is_some() { grid.row_of(row.end) } else { 0..0 };
        (self.sets, self.names, self.sources) = (sets, names, vec![NONE; self.below.len()]);
        (self.scan.next, self.scan.row, self.last_set) = (row.start, row, 0);
    }

    fn plan_drops(&mut self) {
        let Scan { grid, random, steering, bearings, row, .. } = &mut self.scan;
        // For each set: how many cells could drop, and whether any does.
        let mut plans = vec![(0_u32, false); row.len()];
        // The centre of a polar grid has a row to itself, and all of its sides lead on.
        let downward =
            Sides(!if row.len() > 1 { bearings.owned() | Bearings::AFTER } else { bearings.owned() }.0);
        for cell in row.clone().rev() {
            if let Some(side) = (grid.sides(cell) & downward).pick(random) {
                let (set, taken) = (self.sets.find(cell - row.start), steering.coin(false, random));
                let plan = &mut plans[set as usize];
                *plan = (plan.0 + 1, plan.1 | taken);
                self.drops.push(Descent { way: Way::new(cell, side), set, taken, is_stranded: false });
            }
        }
        // A set with no drop is forced to make one: each of its cells takes it with a chance of one in the cells remaining.
        let (mut stranded, mut count) = (vec![0; self.drops.len()], 0);
        for (index, descent) in (0_u32..).zip(&*self.drops) {
            stranded[count] = index;
            count += usize::from(!plans[descent.set as usize].1);
        }
        for &index in &stranded[..count] {
            let Descent { set, taken, is_stranded, .. } = &mut self.drops[index as usize];
            *is_stranded = true;
            let (left, dropped) = &mut plans[*set as usize];
            *taken = !*dropped & (random.below_if(!*dropped, *left) == 0);
            (*left, *dropped) = (*left - 1, *dropped | *taken);
        }
    }

    #[inline(always)]
    fn drop_down(&mut self, Descent { way, set, taken, is_stranded }: Descent) -> Step {
        self.was_stranded = is_stranded;
        let edge = way.edge(&self.scan.grid);
        let source = &mut self.sources[(edge.to - self.below.start) as usize];
        // Two hexagons can drop into one, which joins their sets, or would close a loop.
        let opens = if *source == NONE { taken } else { taken && self.sets.join(*source, set) };
        *source = select(opens, set, *source);
        Step::link_if(opens, edge)
    }
}

impl Iterator for Eller {
    type Item = Step;

    #[inline(always)]
    fn next(&mut self) -> Option<Step> {
        loop {
            if let Some(descent) = self.drops.pop() {
                return Some(self.drop_down(descent));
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
                let is_tried = last_row || self.scan.steering.coin(true, &mut self.scan.random);
                let next_set = self.sets.find(place + 1);
                let opens = is_tried & (next_set != self.last_set);
                self.last_set = self.sets.merge_if(opens, self.last_set, next_set);
                return Some(Step::link_if(opens, edge));
            }
            if self.scan.next == self.scan.row.end {
                self.plan_drops();
            } else {
                self.last_set = self.sets.find(self.scan.next - self.scan.row.start);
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
    "for each row, look at each wall along it:",
    "  if its cells are in one set, keep it",
    "  otherwise toss a coin to open it",
    "  in the last row, open it without a toss",
    "then, to reach the next row:",
    "  toss a coin to open down from each cell",
    "  if a set has no way down, open one anyway",
];

impl Narrator for Eller {
    fn explain(&self, step: Step, _: &Maze) -> Explanation {
        let (Step::Link(edge) | Step::Keep(edge)) = step else { return Explanation::default() };
        let (row, is_joined) = (&self.scan.row, self.mark(edge.from) == self.mark(edge.to));
        let place = |cell: Cell| cell - row.start;
        let sets = row
            .clone()
            .filter(|&cell| self.scan.grid.contains(cell) && self.sets.root(place(cell)) == place(cell))
            .count();
        let (ran, sentence): (&[u8], _) = match (step, row.contains(&edge.to)) {
            (Step::Keep(_), true) if is_joined => (&[0, 1], ALREADY_JOINED),
            (Step::Keep(_), false) if is_joined => (&[4, 1], ALREADY_JOINED),
            (Step::Keep(_), true) => (&[0, 2], KEPT_ALONG),
            (Step::Keep(_), false) => (&[4, 5], KEPT_DOWN),
            (_, true) if self.below.is_empty() => (&[0, 3], OPENED_LAST),
            (_, true) => (&[0, 2], OPENED_ALONG),
            (_, false) if self.was_stranded => (&[4, 5, 6], FORCED_DOWN),
            (_, false) => (&[4, 5], OPENED_DOWN),
        };
        let closing = (is_joined && matches!(step, Step::Keep(_))).then_some(edge);
        Explanation { closing, ..Explanation::new(CODE, ran, sentence).storing("Sets in this row", sets) }
    }
}

const KEPT_ALONG: &str =
    "These cells are in different sets, but the coin toss says to keep the wall between them.";
const KEPT_DOWN: &str =
    "The coin toss says not to open downward here. Another cell of this set has a way down.";
const OPENED_LAST: &str =
    "This is the last row and these cells are in different sets, so the wall must open.";
const OPENED_ALONG: &str =
    "These cells are in different sets, and the coin toss says to open the wall. The sets become one.";
const OPENED_DOWN: &str = "The coin toss says to open downward here, so the cell below joins this set.";
const FORCED_DOWN: &str =
    "No coin toss gave this set a way down, so we open one here. Otherwise the set would be cut off.";

//! Sidewinder: rows of runs, each with one way up.
//!
//! At each cell toss a coin: extend the run along the row, or close it and open upward from a random
//! cell of it. The top row has no way up and so is one long passage. One step a cell.

use std::hint::select_unpredictable as select;

use super::shared::explanations::pick_of;
use super::shared::rows::{Rule, Scan};
use crate::grid::{Bearings, Cell, Side, Way};
use crate::maze::{Explanation, Mark, Maze, Narrator, Step, Thinking};

#[derive(Clone)]
pub(super) struct Sidewinder {
    pub scan: Scan,
    /// The first cell of the run, which reaches to `scan.next`.
    run: Cell,
    /// How many ways up the run has. It is not closed until it has one.
    ways_up: u32,
    /// One of the ways up, by reservoir sampling: the nth replaces it with a chance of one in n.
    way_up: Way,
}

impl Sidewinder {
    pub(super) fn new(scan: Scan) -> Self {
        Self { scan, run: 0, ways_up: 0, way_up: Way::new(0, Side::NORTH) }
    }
}

impl Iterator for Sidewinder {
    type Item = Step;

    /// A branch on a coin toss is unpredictable, so each choice here is a branchless select.
    #[expect(clippy::needless_bitwise_bool, reason = "a lazy operator is a branch")]
    #[inline(always)]
    fn next(&mut self) -> Option<Step> {
        let scan = &mut self.scan;
        let cell = scan.advance()?;
        let goes_on = scan.goes_on(cell);
        for side in scan.above(cell).iter() {
            self.ways_up += 1;
            self.way_up = select(scan.random.below_few(self.ways_up) == 0, Way::new(cell, side), self.way_up);
        }
        if self.ways_up == 0 && !goes_on {
            self.run = cell + 1;
            return Some(Step::Leave(cell));
        }
        let heads = scan.steering.coin(true, &mut scan.random);
        let extend = goes_on & (heads | (self.ways_up == 0));
        let way = select(extend, Way::new(cell, Bearings::AFTER), self.way_up);
        self.run = select(extend, self.run, cell + 1);
        self.ways_up *= u32::from(extend);
        Some(Step::Link(way.edge(&scan.grid)))
    }
}

impl Rule for Sidewinder {
    const CODE: &[&str] = CODE;

    fn scan_mut(&mut self) -> &mut Scan {
        &mut self.scan
    }
}

impl Thinking for Sidewinder {
    fn mark(&self, cell: Cell) -> Mark {
        let in_run = self.run < self.scan.next && (self.run..=self.scan.next).contains(&cell);
        if in_run { Mark::Active } else { Mark::Plain }
    }
}

const CODE: &[&str] = &[
    "for each cell, row by row:",
    "  add it to the current run, and toss a coin",
    "  if the run has no way up, carve onward",
    "  on heads, carve onward",
    "  on tails, end the run and carve up from it",
    "  if the row stops here, end the run too",
];

impl Narrator for Sidewinder {
    fn explain(&self, step: Step, maze: &Maze) -> Explanation {
        let (scan, cell) = (&self.scan, self.scan.next - 1);
        if self.run <= cell {
            let (line, why) = match self.ways_up {
                0 => (2, "No cell of this run has a way up"),
                _ => (3, "The coin comes up heads"),
            };
            return Explanation::new(
                CODE,
                &[0, 1, line],
                &format!("{why}, so the run grows by one cell along the row."),
            )
            .storing("Run", (cell + 2 - self.run) as usize);
        }
        if !matches!(step, Step::Link(_)) {
            return Explanation::new(
                CODE,
                &[0, 5],
                "The row stops here and the run has no way up, so the run simply ends.",
            )
            .storing("Run", 0);
        }
        let first = (scan.row.start..cell)
            .rev()
            .take_while(|&before| maze.open(before).has(Bearings::AFTER))
            .last()
            .unwrap_or(cell);
        let choices: Vec<_> =
            (first..=cell).flat_map(|cell| scan.grid.edges(cell, scan.above(cell))).collect();
        let (ran, why): (&[u8], _) = if scan.goes_on(cell) {
            (&[0, 1, 4], "The coin comes up tails")
        } else {
            (&[0, 5], "The row stops here")
        };
        let sentence = format!(
            "{why}, so the run ends and opens {}.",
            pick_of(choices.len() as u32, "way up", "ways up")
        );
        Explanation { choices, ..Explanation::new(CODE, ran, &sentence).storing("Run", 0) }
    }
}

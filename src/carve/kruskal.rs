//! Kruskal's algorithm (1956), with the walls in random order.
//!
//! Every cell begins as a set of its own. Open a wall if the cells on its two sides are in different
//! sets, and merge them. Many short dead ends and no grain; every maze can come out, but not evenly.
//! At most one step a wall, and nearly constant time each.

use std::hint::black_box;

use super::accounts::ALREADY_JOINED;
use crate::grid::{Cell, Edge, Grid, Sets, Side};
use crate::maze::{Account, Mark, Maze, Narrator, Step, Thinking};
use crate::random::{Deck, HAND, Random};
use crate::stack::Stack;

#[derive(Clone)]
pub(super) struct Kruskal {
    grid: Grid,
    random: Random,
    /// Card `cell << shift | n` is the wall on `owned[n]` of that cell, where there is one.
    walls: Deck,
    owned: [Side; 4],
    shift: u32,
    /// Walls dealt and not yet tried, the next on top.
    hand: Stack<Edge>,
    sets: Sets,
    set_count: u32,
}

impl Kruskal {
    pub(super) fn new(grid: Grid, random: Random) -> Self {
        let sides = grid.bearings().owned();
        let owned = std::array::from_fn(|n| sides.iter().nth(n).unwrap_or(Side::NORTH));
        // A cell owns two sides, or four on a hex grid.
        let shift = sides.len().ilog2();
        let (walls, sets) = (Deck::new(grid.len() << shift), Sets::new(grid.len()));
        Self { walls, owned, shift, hand: Stack::new(), sets, set_count: grid.cell_count(), grid, random }
    }

    /// Deals a [`HAND`] of cards, if any are left, and looks at the sets on both sides of each wall.
    fn deal(&mut self) -> Option<()> {
        let (mut cards, mut count) = ([0; HAND], 0);
        while count < HAND
            && let Some(card) = self.walls.deal(&mut self.random)
        {
            (cards[count], count) = (card, count + 1);
        }
        for &card in cards[..count].iter().rev() {
            let (cell, side) = (card >> self.shift, self.owned[card as usize & ((1 << self.shift) - 1) & 3]);
            if self.grid.sides(cell).has(side) {
                self.hand.push(self.grid.edge(cell, side));
            }
        }
        let mut sum = 0;
        for edge in self.hand.iter() {
            sum ^=
                self.sets.parent(self.sets.parent(edge.from)) ^ self.sets.parent(self.sets.parent(edge.to));
        }
        black_box(sum);
        (count > 0).then_some(())
    }
}

impl Iterator for Kruskal {
    type Item = Step;

    #[inline(always)]
    fn next(&mut self) -> Option<Step> {
        while self.set_count > 1 {
            let Some(edge) = self.hand.pop() else {
                self.deal()?;
                continue;
            };
            if !self.sets.join(edge.to, edge.from) {
                return Some(Step::Keep(edge));
            }
            self.set_count -= 1;
            return Some(Step::Link(edge));
        }
        None
    }
}

impl Thinking for Kruskal {
    fn mark(&self, cell: Cell) -> Mark {
        if self.sets.is_alone(cell) { Mark::Plain } else { Mark::Set(self.sets.root(cell)) }
    }
}

const CODE: &[&str] = &[
    "put each cell in a set of its own",
    "until there is one set:",
    "  take a random wall not yet tried",
    "  if its cells are in one set, keep it",
    "  else open it, and merge their sets",
];

impl Narrator for Kruskal {
    fn account(&self, step: Step, _: &Maze) -> Account {
        match step {
 Step::Keep(edge) => Account::new(CODE, &[1, 2, 3], ALREADY_JOINED).closing(edge),
 _ => Account::new(CODE, &[1, 2, 4], "Nothing joined the cells on either side of this random wall, so it opens and their sets become one."),
}.storing("Sets", self.set_count as usize)
    }
}

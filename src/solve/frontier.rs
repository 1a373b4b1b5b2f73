//! The frontier: the cells that a search has reached and not yet examined.
//!
//! Every search here is one loop: take a cell from the frontier, and offer the frontier its neighbours. They differ only in
//! the [`Order`] in which the frontier gives its cells back.

use std::collections::{BinaryHeap, VecDeque};

use super::heuristic::Guess;
use crate::grid::{Cell, Edge, Grid, Side, Sides};
use crate::maze::{Cost, Numbers, Queue};

/// Which waiting cell is taken next.
#[derive(Clone)]
pub(super) enum Order {
    /// The one that has waited longest: breadth-first search.
    Oldest,
    /// The one that was offered last: depth-first search.
    Newest,
    /// The one that is cheapest to reach: Dijkstra's algorithm.
    Cheapest,
    /// The one that seems nearest to the goal: greedy best-first search.
    Nearest(Guess),
    /// The one with the lowest cost so far plus guess: A*.
    Likeliest(Guess),
}

/// What is known of a cell, in one word so that it takes one load: its cost so far, the side that leads back, and its state.
#[derive(Clone, Copy)]
struct Note(u64);

impl Note {
    const WAITING: u64 = 1;
    const TAKEN: u64 = 2;

    fn is_reached(self) -> bool {
        self.0 != 0
    }

    fn is_taken(self) -> bool {
        self.0 & Self::TAKEN != 0
    }

    fn cost(self) -> Cost {
        Cost(self.0 >> 5)
    }

    fn back(self) -> Side {
        Side::new(self.0 as u8 >> 2)
    }
}

#[derive(Clone)]
pub(super) struct Frontier {
    order: Order,
    source: Cell,
    notes: Vec<u64>,
    /// The waiting cells, for the orders that go by time.
    line: VecDeque<Cell>,
    /// The waiting cells, for the others: see [`Self::entry`]. In both, a cell that is offered again leaves a stale entry behind.
    heap: BinaryHeap<u128>,
    /// The greatest entry since the last was taken, or 0. It is often the next to be taken, and so never enters the heap.
    newest: u128,
    waiting: u32,
}

impl Frontier {
    /// A frontier that holds only the `source`.
    pub(super) fn new(grid: &Grid, source: Cell, order: Order) -> Self {
        let notes = vec![0; grid.len() as usize];
        let mut frontier = Self {
            order,
            source,
            notes,
            line: VecDeque::new(),
            heap: BinaryHeap::new(),
            newest: 0,
            waiting: 0,
        };
        frontier.offer(source, Cost::ZERO, Side::NORTH);
        frontier
    }

    pub(super) fn order(&self) -> &Order {
        &self.order
    }

    #[inline(always)]
    fn note(&self, cell: Cell) -> Note {
        Note(self.notes[cell as usize])
    }

    /// A cell as the heap holds it. The greatest entry has the lowest priority, and of equals the highest cost so far, since
    /// that cell is nearest to the goal.
    #[inline(always)]
    fn entry(priority: Cost, cost: Cost, cell: Cell) -> u128 {
        u128::from(!priority.0) << 80 | u128::from(cost.0) << 32 | u128::from(cell)
    }

    /// Offers a way to `cell` that has a `cost`, and arrives by its side `back`. Returns whether the frontier took it.
    #[inline(always)]
    pub(super) fn offer(&mut self, cell: Cell, cost: Cost, back: Side) -> bool {
        let known = self.note(cell);
        let is_better = match self.order {
            Order::Oldest | Order::Nearest(_) => false,
            Order::Newest => true,
            Order::Cheapest | Order::Likeliest(_) => cost < known.cost(),
        };
        if known.is_reached() && (!is_better || known.is_taken()) {
            return false;
        }
        self.waiting += u32::from(!known.is_reached());
        self.notes[cell as usize] = cost.0 << 5 | (back.index() as u64) << 2 | Note::WAITING;
        match &self.order {
            Order::Oldest => self.line.push_back(cell),
            Order::Newest => self.line.push_front(cell),
            Order::Cheapest => self.push(Self::entry(cost, cost, cell)),
            Order::Nearest(guess) => self.push(Self::entry(guess.from(cell), cost, cell)),
            Order::Likeliest(guess) => self.push(Self::entry(cost + guess.from(cell), cost, cell)),
        }
        true
    }

    #[inline(always)]
    fn push(&mut self, entry: u128) {
        let lesser = entry.min(self.newest);
        self.newest = entry.max(self.newest);
        if lesser > 0 {
            self.heap.push(lesser);
        }
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<Cell> {
        let entry = match std::mem::take(&mut self.newest) {
            0 => self.heap.pop()?,
            newest => self
                .heap
                .peek_mut()
                .filter(|top| **top > newest)
                .map_or(newest, |mut top| std::mem::replace(&mut *top, newest)),
        };
        Some(entry as Cell)
    }

    /// Takes the next cell, with its cost so far. No cell is taken twice.
    #[inline(always)]
    pub(super) fn take(&mut self) -> Option<(Cell, Cost)> {
        loop {
            let cell = self.line.pop_front().or_else(|| self.pop())?;
            let note = self.note(cell);
            if !note.is_taken() {
                (self.notes[cell as usize], self.waiting) = (note.0 | Note::TAKEN, self.waiting - 1);
                return Some((cell, note.cost()));
            }
        }
    }

    /// The cost so far of the cell that a heap will give next.
    pub(super) fn next_cost(&mut self) -> Option<Cost> {
        self.heap.extend(Some(std::mem::take(&mut self.newest)).filter(|&entry| entry > 0));
        while self.note(*self.heap.peek()? as Cell).is_taken() {
            self.heap.pop();
        }
        self.cost(*self.heap.peek()? as Cell)
    }

    /// The cost of the best way that is known to `cell`, if one is.
    #[inline(always)]
    pub(super) fn cost(&self, cell: Cell) -> Option<Cost> {
        Some(self.note(cell)).filter(|note| note.is_reached()).map(Note::cost)
    }

    pub(super) fn has_taken(&self, cell: Cell) -> bool {
        self.note(cell).is_taken()
    }

    /// The side by which `cell` was reached, unless it is the source or has not been reached.
    pub(super) fn came_by(&self, cell: Cell) -> Option<Side> {
        (self.note(cell).is_reached() && cell != self.source).then(|| self.note(cell).back())
    }

    /// The way from `cell` back to the source.
    pub(super) fn way_back(&self, grid: &Grid, cell: Cell) -> impl Iterator<Item = Edge> {
        let back = |cell| self.came_by(cell).map(|side| grid.edge(cell, side));
        std::iter::successors(back(cell), move |edge| back(edge.to))
    }

    pub(super) fn numbers(&self, cell: Cell) -> Numbers {
        let (cost, parent) = (self.cost(cell), self.came_by(cell).map_or(Sides::NONE, Sides::from));
        match &self.order {
            Order::Nearest(guess) => Numbers { so_far: None, to_go: cost.map(|_| guess.from(cell)), parent },
            Order::Likeliest(guess) => {
                Numbers { so_far: cost, to_go: cost.map(|_| guess.from(cell)), parent }
            }
            _ => Numbers { so_far: cost, to_go: None, parent },
        }
    }

    pub(super) fn queue(&self, most: usize) -> Queue {
        let (mut heap, mut first) =
            (if most > 0 { self.heap.clone() } else { BinaryHeap::new() }, Vec::new());
        heap.extend(Some(self.newest).filter(|&entry| entry > 0));
        for cell in
            self.line.iter().copied().chain(std::iter::from_fn(|| heap.pop().map(|entry| entry as Cell)))
        {
            if first.len() == most {
                break;
            } else if !self.has_taken(cell) && first.iter().all(|&(listed, _)| listed != cell) {
                first.push((cell, self.numbers(cell).total().unwrap_or_default()));
            }
        }
        let name = match self.order {
            Order::Oldest => "Queue",
            Order::Newest => "Stack",
            _ => "Priority queue",
        };
        Queue { name, len: self.waiting, first }
    }
}

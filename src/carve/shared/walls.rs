//! The inner walls of a grid in random order, which Kruskal tries and true Prim takes for weights.

use std::sync::Arc;

use super::steering::Steering;
use crate::grid::{Grid, Side, Way};
use crate::random::{BATCH, Deck, Random};

#[derive(Clone)]
pub(crate) struct Walls {
    /// Card `cell << shift | n` is the wall on `owned[n]` of that cell, where there is one.
    deck: Deck,
    owned: [Side; 4],
    shift: u32,
    /// On a grid with no rows, a card is instead a place in this sorted list of the walls.
    listed: Option<Arc<[Way]>>,
}

impl Walls {
    pub(crate) fn new(grid: &Grid) -> Self {
        if !grid.has_rows() {
            let edges = grid
                .cells()
                .flat_map(|cell| grid.edges(cell, grid.sides(cell)))
                .filter(|edge| edge.to < edge.from);
            let walls: Arc<[Way]> = edges.map(|edge| Way::new(edge.from, edge.side)).collect();
            return Self {
                deck: Deck::new(walls.len() as u32),
                owned: [Side::NORTH; 4],
                shift: 0,
                listed: Some(walls),
            };
        }
        let sides = grid.bearings().owned();
        let owned = std::array::from_fn(|n| sides.iter().nth(n).unwrap_or(Side::NORTH));
        // A cell owns two sides, or four among hexagons, octagons, stairs or tunnels.
        let shift = sides.len().ilog2();
        Self { deck: Deck::new(grid.len() << shift), owned, shift, listed: None }
    }

    /// Frees the deck's memory, and keeps the numbering of the cards.
    pub(crate) fn emptied(self) -> Self {
        Self { deck: Deck::new(0), ..self }
    }

    /// One more than the highest card.
    pub(crate) fn cards(&self, grid: &Grid) -> usize {
        self.listed.as_ref().map_or((grid.len() as usize) << self.shift, |walls| walls.len())
    }

    /// The card of a wall, if `way` starts from the cell that owns the wall.
    pub(crate) fn card(&self, way: Way) -> Option<usize> {
        if let Some(walls) = &self.listed {
            return walls.binary_search(&way).ok();
        }
        let n = self.owned.iter().take(1 << self.shift).position(|&side| side == way.side())?;
        Some((way.cell() as usize) << self.shift | n)
    }

    /// Where a card's wall would be. The cell may have no neighbour there.
    #[inline(always)]
    pub(crate) fn way(&self, card: u32) -> Way {
        if let Some(walls) = &self.listed {
            return walls[card as usize];
        }
        Way::new(card >> self.shift, self.owned[card as usize & ((1 << self.shift) - 1) & 3])
    }

    /// Deals cards until `batch` is full or none are left, and returns how many were dealt.
    #[inline(always)]
    pub(crate) fn deal_batch(
        &mut self,
        steering: &Steering,
        random: &mut Random,
        batch: &mut [u32; BATCH],
    ) -> usize {
        if !steering.is_on() {
            return self.deck.deal_batch(random, batch);
        }
        batch.iter_mut().map_while(|card| self.deal(steering, random).map(|dealt| *card = dealt)).count()
    }

    /// The next card. With a bias, the walls that it favours tend to come first.
    #[inline(always)]
    pub(crate) fn deal(&mut self, steering: &Steering, random: &mut Random) -> Option<u32> {
        let mut place = self.deck.cut(random)?;
        while steering.is_on() && !steering.accepts(self.way(self.deck.card(place)).side().into(), random) {
            place = self.deck.cut(random)?;
        }
        Some(self.deck.take(place))
    }
}

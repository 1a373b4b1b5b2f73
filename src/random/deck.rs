//! A lazy shuffle, which is done as the cards are dealt.

use std::hint::black_box;

use super::{BATCH, Random};

/// The numbers `0..count` in random order, by Fisher-Yates one card at a time.
#[derive(Clone)]
pub(crate) struct Deck {
    /// Each card XOR its position, so that a new deck is zeroed memory and needs no initialisation.
    cards: Vec<u32>,
}

impl Deck {
    pub(crate) fn new(count: u32) -> Self {
        Self { cards: vec![0; count as usize] }
    }

    /// A random place among the cards that are left.
    #[inline(always)]
    pub(crate) fn cut(&self, random: &mut Random) -> Option<usize> {
        if self.cards.is_empty() { None } else { Some(random.index(self.cards.len())) }
    }

    /// Deals until `batch` is full or no cards are left, and returns how many were dealt. It prefetches all the cards first.
    #[inline(always)]
    pub(crate) fn deal_batch(&mut self, random: &mut Random, batch: &mut [u32; BATCH]) -> usize {
        let batch = &mut batch[..BATCH.min(self.cards.len())];
        for (dealt, place) in batch.iter_mut().enumerate() {
            *place = random.index(self.cards.len() - dealt) as u32;
        }
        black_box(batch.iter().fold(0, |sum, &place| sum ^ self.cards[place as usize]));
        for place in &mut *batch {
            *place = self.take(*place as usize);
        }
        batch.len()
    }

    #[inline(always)]
    pub(crate) fn card(&self, place: usize) -> u32 {
        self.cards[place] ^ place as u32
    }

    #[inline(always)]
    pub(crate) fn take(&mut self, place: usize) -> u32 {
        let card = self.card(place);
        self.cards[place] = self.card(self.cards.len() - 1) ^ place as u32;
        self.cards.pop();
        card
    }
}

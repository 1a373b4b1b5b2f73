//! A shuffle that is done as it is dealt.

use super::Random;

/// The numbers `0..count` in random order, by Fisher-Yates one card at a time.
#[derive(Clone)]
pub(crate) struct Deck {
    /// Each card XOR its position, so that a new deck is zeroed memory and costs nothing to set out.
    cards: Vec<u32>,
}

impl Deck {
    pub(crate) fn new(count: u32) -> Self {
        Self { cards: vec![0; count as usize] }
    }

    #[inline(always)]
    pub(crate) fn deal(&mut self, random: &mut Random) -> Option<u32> {
        let last = self.cards.len().checked_sub(1)?;
        let pick = random.index(last + 1);
        let card = self.cards[pick] ^ pick as u32;
        self.cards[pick] = self.cards[last] ^ last as u32 ^ pick as u32;
        self.cards.pop();
        Some(card)
    }
}

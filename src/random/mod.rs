//! The seed, and the draws made from it.
//!
//! Every draw is defined here in terms of ChaCha8's bytes, because `rand` may change its own
//! methods in a minor release and a link must give the same maze for good. The one exception is
//! `carve/py_maze.rs`, which follows CPython's draws from its Mersenne Twister.

mod deck;
mod seed;

use std::ops::DerefMut;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

pub(crate) use deck::Deck;
pub use seed::Seed;

/// The independent streams of one seed, so that braid and collectibles never disturb the carving.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Stream {
    /// Draws made by the algorithm.
    Carve = 0,
    /// Draws that choose which dead ends go.
    Braid = 1,
    /// Draws that place collectibles.
    Collectibles = 2,
    /// Draws that choose which wall of a dead end opens.
    Openings = 3,
    /// Draws that choose where stairs and tunnels may be.
    Sites = 4,
    /// Draws that hide the boxes of a quest.
    Quest = 5,
    /// Draws that choose the cells that obstacles block.
    Obstacles = 6,
    /// Draws that shape the terrain.
    Terrain = 7,
    /// Draws that choose a pattern of pebbles, and that scatter its sites.
    Pebbles = 8,
    /// Draws that place rooms, and choose where their doors may be.
    Rooms = 9,
    /// Draws that choose which doorways are walled up again.
    Doorways = 10,
    /// Draws that choose the order in which dead ends are filled in.
    Prune = 11,
    /// Draws that choose a start and a goal.
    Ends = 12,
    /// Draws that wind a route through its picture.
    Route = 13,
}

/// How many random places in a maze are drawn ahead of their use. This affects the speed, but not the order.
///
/// Random places in a large maze are far apart in memory. Touching a batch of them early overlaps their cache misses.
pub(crate) const BATCH: usize = 64;

const BUFFER: usize = 256;
const DRAW_AGAIN: u8 = u8::MAX;

/// `PICK[bits][byte]` is set bit number `byte % count`, unless that byte would make the odds uneven.
static PICK: [[u8; 256]; 256] = {
    let mut table = [[DRAW_AGAIN; 256]; 256];
    let mut bits = 1_usize;
    while bits < 256 {
        let (mut byte, mut bit) = (0, 0);
        while byte < 256 - 256 % bits.count_ones() as usize {
            if bits >> bit & 1 == 1 {
                table[bits][byte] = bit;
                byte += 1;
            }
            bit = (bit + 1) % 8;
        }
        bits += 1;
    }
    table
};

/// One stream of a seed. Small draws take one byte of it and large ones four.
#[derive(Clone)]
pub(crate) struct Random<P = Box<Pool>> {
    /// Boxed, so that a refill does not force the compiler to reload the caller's other fields.
    pool: P,
    used: usize,
}

/// A stream that has been [lent](Random::lend).
pub(crate) type Lent<'a> = Random<&'a mut Pool>;

#[derive(Clone)]
pub(crate) struct Pool {
    generator: ChaCha8Rng,
    bytes: [u8; BUFFER],
}

impl Pool {
    #[cold]
    #[inline(never)]
    fn refill(&mut self) {
        self.generator.fill_bytes(&mut self.bytes);
    }
}

impl Random {
    pub(crate) fn new(seed: &Seed, stream: Stream) -> Self {
        let mut generator = ChaCha8Rng::from_seed(seed.key());
        generator.set_stream(stream as u64);
        Self { pool: Box::new(Pool { generator, bytes: [0; BUFFER] }), used: BUFFER }
    }

    /// Lends the stream to a function that is not inlined, without letting the address of the caller's fields escape.
    #[inline(always)]
    pub(crate) fn lend<T>(&mut self, draw: impl FnOnce(&mut Lent) -> T) -> T {
        let mut lent = Random { pool: &mut *self.pool, used: self.used };
        let drawn = draw(&mut lent);
        self.used = lent.used;
        drawn
    }
}

impl<P: DerefMut<Target = Pool>> Random<P> {
    #[inline(always)]
    fn take<const N: usize>(&mut self) -> [u8; N] {
        if self.used > BUFFER - N {
            self.pool.refill();
            self.used = 0;
        }
        let mut bytes = [0; N];
        bytes.copy_from_slice(&self.pool.bytes[self.used..self.used + N]);
        self.used += N;
        bytes
    }

    #[inline(always)]
    pub(crate) fn coin(&mut self) -> bool {
        self.take::<1>()[0] & 1 == 1
    }

    /// One of four, as [`Self::bit`] would pick among four set bits.
    #[inline(always)]
    pub(crate) fn quarter(&mut self) -> usize {
        usize::from(self.take::<1>()[0] & 3)
    }

    /// A uniform number under `bound`, by Lemire's multiply-and-reject method. Returns 0 for a bound of 0.
    #[inline(always)]
    pub(crate) fn below(&mut self, bound: u32) -> u32 {
        loop {
            let product = u64::from(u32::from_le_bytes(self.take())) * u64::from(bound);
            let low = product as u32;
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 32) as u32;
            }
        }
    }

    /// Like [`Self::below`] if `wanted`, and otherwise returns 0 and draws nothing. The fast path does not branch on which.
    #[inline(always)]
    pub(crate) fn below_if(&mut self, wanted: bool, bound: u32) -> u32 {
        if let Some(&bytes) = self.pool.bytes.get(self.used..).and_then(<[u8]>::first_chunk) {
            let product = u64::from(u32::from_le_bytes(bytes)) * u64::from(bound);
            if product as u32 >= bound {
                self.used += 4 * usize::from(wanted);
                return (product >> 32) as u32 * u32::from(wanted);
            }
        }
        if wanted { self.below(bound) } else { 0 }
    }

    /// Like [`Self::below`], from one byte if the bound is small.
    #[inline(always)]
    pub(crate) fn below_few(&mut self, bound: u32) -> u32 {
        if bound > 64 {
            return self.below(bound);
        }
        loop {
            let product = u32::from(self.take::<1>()[0]) * bound;
            let low = product & 255;
            if low >= bound || low >= 256 % bound {
                return product >> 8;
            }
        }
    }

    /// A uniform index into a list of `length` items.
    #[inline(always)]
    pub(crate) fn index(&mut self, length: usize) -> usize {
        self.below(length as u32) as usize
    }

    /// The position of one of the set bits, uniformly. With none set, nothing is drawn.
    #[inline(always)]
    pub(crate) fn bit(&mut self, bits: u8) -> Option<u8> {
        if bits == 0 {
            return None;
        }
        loop {
            let bit = PICK[usize::from(bits)][usize::from(self.take::<1>()[0])];
            if bit != DRAW_AGAIN {
                return Some(bit);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_set_bit_has_the_same_odds() {
        for (bits, row) in PICK.iter().enumerate().skip(1) {
            for bit in 0..8 {
                let odds: usize = row.iter().map(|&pick| usize::from(pick == bit)).sum();
                assert_eq!(odds, (bits >> bit & 1) * (256 / bits.count_ones() as usize));
            }
        }
    }

    #[test]
    fn a_deck_deals_each_card_once() {
        let mut random = Random::new(&Seed::from(1), Stream::Carve);
        let mut deck = Deck::new(100);
        let mut cards: Vec<u32> =
            std::iter::from_fn(|| deck.cut(&mut random).map(|place| deck.take(place))).collect();
        assert!(!cards.is_sorted());
        cards.sort_unstable();
        assert_eq!(cards, (0..100).collect::<Vec<_>>());
    }
}

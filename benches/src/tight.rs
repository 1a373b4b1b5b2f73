//! Against plain loops that know only square grids and yield no steps.
//!
//! They draw from the same generator, ChaCha8, but take only the bits that they need. A cell is one
//! byte, and a border of padding saves every test of position.

use std::hint::black_box;

use mazewright::{Algorithm, Tiling};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::clock::best_of;
use crate::{Result, ours};
use crate::table::{figure, within, self};

/// Above a cell's four passage bits: the last exit, in two bits, and these.
const IN_MAZE: u8 = 0x40;
const BORDER: u8 = 0x80;

struct Field {
    cells: Vec<u8>,
    offsets: [usize; 4],
    side: usize,
    generator: ChaCha8Rng,
    bits: u64,
    bits_left: u32,
}

impl Field {
    fn new(side: u32, seed: u32) -> Self {
        let (side, pitch) = (side as usize, side as usize + 2);
        let mut cells = vec![BORDER | IN_MAZE; pitch * pitch];
        (1..=side).for_each(|row| cells[row * pitch + 1..][..side].fill(0));
        let offsets = [pitch.wrapping_neg(), 1, pitch, usize::MAX];
        Self {
            cells,
            offsets,
            side,
            generator: ChaCha8Rng::seed_from_u64(seed.into()),
            bits: 0,
            bits_left: 0,
        }
    }

    #[inline(always)]
    fn draw(&mut self, bits: u32) -> usize {
        if self.bits_left < bits {
            (self.bits, self.bits_left) = (self.generator.next_u64(), 64);
        }
        let value = self.bits & ((1 << bits) - 1);
        (self.bits, self.bits_left) = (self.bits >> bits, self.bits_left - bits);
        value as usize
    }

    fn plant(&mut self) -> usize {
        let cell = (1 + self.draw(32) % self.side) * (self.side + 2) + 1 + self.draw(32) % self.side;
        self.cells[cell] |= IN_MAZE;
        cell
    }

    #[inline(always)]
    fn beyond(&self, cell: usize, way: usize) -> usize {
        cell.wrapping_add(self.offsets[way & 3])
    }

    #[inline(always)]
    fn wander(&mut self, cell: usize) -> (usize, usize) {
        loop {
            let way = self.draw(2);
            if self.cells[self.beyond(cell, way)] & BORDER == 0 {
                return (way, self.beyond(cell, way));
            }
        }
    }

    #[inline(always)]
    fn link(&mut self, cell: usize, way: usize) -> usize {
        let next = self.beyond(cell, way);
        self.cells[cell] |= IN_MAZE | 1 << way;
        self.cells[next] |= 1 << (way ^ 2);
        next
    }
}

fn backtracker(field: &mut Field) -> u64 {
    let (mut stack, mut steps) = (vec![field.plant() as u32], 1);
    while let Some(&cell) = stack.last() {
        let (mut ways, mut count) = ([0; 4], 0);
        for way in 0..4 {
            ways[count & 3] = way;
            count += usize::from(field.cells[field.beyond(cell as usize, way)] & IN_MAZE == 0);
        }
        if count == 0 {
            stack.pop();
        } else {
            let way = ways[((field.draw(16) * count) >> 16) & 3];
            let next = field.link(cell as usize, way);
            field.cells[next] |= IN_MAZE;
            stack.push(next as u32);
        }
        steps += 1;
    }
    steps
}

fn aldous_broder(field: &mut Field) -> u64 {
    let (mut cell, mut left, mut steps) = (field.plant(), field.side * field.side - 1, 1);
    while left > 0 {
        let (way, next) = field.wander(cell);
        if field.cells[next] & IN_MAZE == 0 {
            field.link(next, way ^ 2);
            left -= 1;
        }
        (cell, steps) = (next, steps + 1);
    }
    steps
}

fn wilson(field: &mut Field) -> u64 {
    let mut steps = 1;
    field.plant();
    for origin in 0..field.cells.len() {
        let mut cell = origin;
        while field.cells[cell] & IN_MAZE == 0 {
            let (way, next) = field.wander(cell);
            field.cells[cell] = (way as u8) << 4;
            (cell, steps) = (next, steps + 1);
        }
        cell = origin;
        while field.cells[cell] & IN_MAZE == 0 {
            (cell, steps) = (field.link(cell, usize::from(field.cells[cell] >> 4 & 3)), steps + 1);
        }
    }
    steps
}

pub fn report(algorithms: &[Algorithm]) -> Result<()> {
    let columns = ["Algorithm", "Size", "Mazewright", "Tight loop", "Ratio", "Target"];
    table::begin("Against a tight loop (ns a step)", &columns);
    for &algorithm in algorithms {
        let (tight, target): (fn(&mut Field) -> u64, f64) = match algorithm {
            Algorithm::Backtracker => (backtracker, 1.5),
            Algorithm::AldousBroder => (aldous_broder, 2.5),
            Algorithm::Wilson => (wilson, 2.5),
            _ => continue,
        };
        // A loop that is fast because it is wrong would prove nothing.
        let mut field = Field::new(100, 1);
        tight(&mut field);
        let openings: u32 = field.cells.iter().map(|cell| (cell & 15).count_ones()).sum();
        if openings != 2 * (100 * 100 - 1) || field.cells.iter().any(|cell| cell & IN_MAZE == 0) {
            return Err(format!("the tight {} makes no perfect maze", algorithm.about().name).into());
        }
        for side in [316, 1000] {
            let times = best_of(vec![
                ours::steps(algorithm, Tiling::Square, side, u64::MAX),
                Box::new(|round| tight(black_box(&mut Field::new(side, round)))),
            ]);
            table::row(&[
                algorithm.about().name.into(),
                format!("{side} × {side}"),
                figure(times[0]),
                figure(times[1]),
                within(times[0] / times[1], target),
                format!("{target}×"),
            ]);
        }
    }
    Ok(())
}

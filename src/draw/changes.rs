//! Tells which cells look different from the last frame, so that only those are repainted.

use std::ops::Range;

use super::{CellStyle, Scene};
use crate::grid::Cell;
use crate::maze::Numbers;

/// How the cells in view last looked.
#[derive(Debug, Default)]
pub struct LastFrame {
    styles: Vec<CellStyle>,
    /// For each cell, its numbers. Empty if none are written.
    numbers: Vec<Numbers>,
    /// The cell that a search was to take next.
    next: Option<Cell>,
}

impl LastFrame {
    /// Notes how the cells of `runs` look now, and returns those that have changed. The runs must be the same each time.
    #[inline(never)]
    pub fn update(&mut self, scene: &Scene, runs: &[Range<Cell>]) -> Vec<Cell> {
        let (grid, mut changed, mut place) = (scene.grid(), Vec::new(), 0);
        let count = runs.iter().map(ExactSizeIterator::len).sum();
        self.styles.resize(count, CellStyle::default());
        if scene.numbers && scene.has_room_for_numbers() {
            self.numbers.resize(count, Numbers::default());
        }
        for run in runs {
            for cell in run.clone() {
                let is_in = grid.contains(cell);
                let style = if is_in {
                    scene.cell_style(cell)
                } else {
                    CellStyle { fill: scene.outside(cell), ..CellStyle::default() }
                };
                let mut differs = style != std::mem::replace(&mut self.styles[place], style);
                if is_in && let Some(old) = self.numbers.get_mut(place) {
                    let numbers = scene.numbers_in(cell);
                    differs |= numbers != std::mem::replace(old, numbers);
                }
                if differs {
                    changed.push(cell);
                }
                place += 1;
            }
        }
        if self.next != scene.next {
            changed.extend([std::mem::replace(&mut self.next, scene.next), scene.next].into_iter().flatten());
        }
        changed
    }
}

//! The order in which a run carves its cells, for colouring them by age.
//!
//! It is found by a second copy of the run, so that a carving that is not coloured pays nothing for it.

use crate::grid::Cell;
use crate::maze::Step;
use crate::recipe::Run;

/// How early each cell was carved. For an algorithm that adds walls, it is when the cell got its first wall.
#[derive(Clone)]
pub struct Ages {
    run: Run,
    /// For each cell, from 1 for the first carved to 255 for the last; 0 until it is carved.
    shades: Vec<u8>,
    carved: u64,
}

crate::text::brief_debug!(Ages, run, carved);

impl Ages {
    /// Begins to follow a run that has taken no steps.
    pub fn new(run: Run) -> Self {
        Self { shades: vec![0; run.maze().grid().len() as usize], run, carved: 0 }
    }

    /// The steps that have been followed.
    pub fn steps(&self) -> u64 {
        self.run.steps()
    }

    /// Follows up to `steps` more steps.
    pub fn advance(&mut self, steps: u64) {
        let cells = u64::from(self.run.maze().grid().cell_count());
        for step in (0..steps).map_while(|_| self.run.next()) {
            let (Step::Link(edge) | Step::Wall(edge)) = step else { continue };
            for cell in [edge.from, edge.to] {
                if self.shades[cell as usize] == 0 {
                    self.shades[cell as usize] = 1 + (self.carved * 255 / cells) as u8;
                    self.carved += 1;
                }
            }
        }
    }

    /// A cell's place on a scale of 256 colours, if it has been carved.
    #[inline(always)]
    pub(super) fn shade(&self, cell: Cell) -> Option<u8> {
        Some(self.shades[cell as usize]).filter(|&shade| shade > 0)
    }
}

//! Blocks: cells that are left out as obstacles.
//!
//! A mask gives a maze its outline, and what it leaves out is blank paper. A block stands inside that outline and is drawn
//! solid. Blocks may cut a grid into pieces, and may differ from floor to floor.

use std::sync::Arc;

use super::{Cell, Grid, Sets, Sides, square};
use crate::task::in_slices;

impl Grid {
    /// This grid as it would be with no blocks.
    #[inline]
    pub fn unblocked(&self) -> &Self {
        self.unblocked.as_deref().unwrap_or(self)
    }

    /// Whether any cell is a block.
    pub fn has_blocks(&self) -> bool {
        self.unblocked.is_some()
    }

    /// Whether `cell` is a block.
    #[inline]
    pub fn is_block(&self, cell: Cell) -> bool {
        !self.contains(cell) && self.unblocked().contains(cell)
    }

    /// This grid with exactly the cells that are `blocked` as its blocks.
    pub(crate) async fn blocking(&self, blocked: impl Fn(Cell) -> bool) -> Self {
        let whole = self.unblocked();
        let (mut inside, mut sides) =
            (Vec::with_capacity(whole.sides.len()), Vec::with_capacity(whole.sides.len()));
        in_slices(whole.len(), |cells| {
            inside.extend(cells.map(|cell| whole.contains(cell) && !blocked(cell)));
        })
        .await;
        let (mut cell_count, mut cut_sides) = (0, whole.cut_sides);
        in_slices(whole.len(), |cells| {
            for cell in cells {
                let is_kept = inside[cell as usize];
                let mut kept =
                    if is_kept { whole.sides_to(cell, |to| inside[to as usize]) } else { Sides::NONE };
                if whole.topology.weave {
                    // No tunnel passes under a block.
                    kept = kept & (square::FACES | Sides((kept & square::FACES).0 << 1));
                }
                cell_count += u32::from(is_kept);
                cut_sides += u32::from(is_kept) * (whole.sides(cell) - kept).len();
                sides.push(kept);
            }
        })
        .await;
        if cell_count == whole.cell_count {
            return whole.clone();
        }
        let unblocked = Some(Arc::new(whole.clone()));
        Self {
            sides: sides.into(),
            inside: Some(inside.into()),
            unblocked,
            cell_count,
            cut_sides,
            ..whole.clone()
        }
    }

    /// This grid with every cell blocked that is not in its largest connected piece. Of equal pieces, the first is kept.
    pub(crate) async fn largest_piece(&self) -> Self {
        let (mut sets, owned, mut largest) = (Sets::new(self.len()), self.bearings().owned(), (0, 0));
        in_slices(self.len(), |cells| {
            for edge in cells.flat_map(|cell| self.edges(cell, self.sides(cell) & owned)) {
                sets.join(edge.to, edge.from);
            }
        })
        .await;
        in_slices(self.len(), |cells| {
            for cell in cells.filter(|&cell| self.contains(cell)) {
                let root = sets.find(cell);
                if sets.size(root) > largest.0 {
                    largest = (sets.size(root), root);
                }
            }
        })
        .await;
        self.blocking(|cell| sets.root(cell) != largest.1).await
    }
}

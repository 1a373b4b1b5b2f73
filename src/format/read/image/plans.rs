//! The ways in which a region of a picture might be cut up, from the spacing of its edges.

use super::regions::Region;
use super::spacing::{Edges, Spacing};
use crate::format::read::text::posts::gcd;

#[derive(Clone, Copy)]
pub(super) struct Plan {
    /// The spacing across and down.
    pub axes: [Spacing; 2],
    /// Whether it is the spacing of lines, with rooms between them, or else of squares.
    pub has_lines: bool,
}

impl Plan {
    /// The pixels in an average tile. Lines come just before the squares that have as many tiles.
    pub(super) fn tile_area(self) -> f64 {
        self.axes[0].pitch * self.axes[1].pitch / if self.has_lines { 3.9 } else { 1.0 }
    }
}

/// The plans for a region, those with the fewest tiles first. One that `is_part` of a picture is not cut into single pixels.
pub(super) fn plans(
    edges: &[Edges; 2],
    region: &Region,
    cells: Option<(u32, u32)>,
    is_part: bool,
) -> Vec<Plan> {
    let [columns, rows] = [0, 1].map(|axis| edges[axis].likely_spacings(cells.map(|(x, y)| [x, y][axis])));
    // Every edge falls between blocks of this many pixels.
    let block = (0..2)
        .flat_map(|axis| edges[axis].places().map(move |at| at - region[axis].start))
        .fold(0, gcd)
        .max(1);
    let is_a_few_blocks = region.iter().all(|pixels| pixels.len() <= 32 * block);
    let mut plans = Vec::new();
    for axes @ [across, down] in
        columns.iter().flat_map(|&across| rows.iter().map(move |&down| [across, down]))
    {
        let stretch = (across.pitch / down.pitch).max(down.pitch / across.pitch);
        let agree =
            |scale: f64| (across.thickness - scale * down.thickness).abs() < 1.0 + 0.2 * across.thickness;
        // A handful of cells can be fitted to almost anything, if they may be stretched too.
        let fewest = (region[0].len() as f64 / across.pitch).min(region[1].len() as f64 / down.pitch);
        let are_alike = stretch < if fewest < 3.9 { 1.12 } else { 2.5 }
            && (agree(1.0) || agree(across.pitch / down.pitch));
        // Among a few blocks, or between close lines, the verifier's tolerance would let anything pass.
        let fits = axes.iter().all(|axis| axis.is_exact() || axis.pitch >= 4.0 && !is_a_few_blocks);
        match across.equal_bands().filter(|_| down.equal_bands() == across.equal_bands()) {
            Some(side) => plans.push(Plan {
                axes: axes.map(|it| Spacing::of_tiles(side, it.origin.round())),
                has_lines: false,
            }),
            None => plans.extend((are_alike && fits).then_some(Plan { axes, has_lines: true })),
        }
        plans.extend(
            (stretch < 1.15 && (fits || !is_a_few_blocks)).then_some(Plan { axes, has_lines: false }),
        );
    }
    for side in
        [block, 2].into_iter().filter(|&side| !is_part && (side == block || block == 1 && !is_a_few_blocks))
    {
        let axes = region.each_ref().map(|pixels| Spacing::of_tiles(side as f64, pixels.start as f64));
        plans.push(Plan { axes, has_lines: false });
    }
    plans.sort_by(|a, b| b.tile_area().total_cmp(&a.tile_area()));
    plans
}

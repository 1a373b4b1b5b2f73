//! A print drawing a part at a time. The paths of a whole maze take many times the memory of the file that they become.

use std::ops::Range;

use super::{Drawing, PrintDrawing};

/// The most cells, steps or collectibles in one part. Walls are joined end to end only within a part.
const PART: usize = 1 << 16;

/// One layer of a drawing: how many cells, steps or collectibles it has, and how to draw a range of them.
type Layer<'a> = (usize, fn(&PrintDrawing<'a>, Range<usize>) -> Drawing);

fn cells(range: Range<usize>) -> Range<u32> {
    range.start as u32..range.end as u32
}

impl<'a> PrintDrawing<'a> {
    /// The picture of [`Self::drawing`], as parts to be drawn in order.
    pub fn into_parts(self) -> impl Iterator<Item = Drawing> + use<'a> {
        let marks: [Layer<'a>; 4] = [
            (self.route.len(), Self::solution),
            (1, |print, _| print.ends()),
            (self.puzzle.collectibles().len(), |print, part| {
                print.collectibles(&print.puzzle.collectibles()[part])
            }),
            (self.puzzle.grid().len() as usize, |print, part| print.signs(cells(part))),
        ];
        let layers = self.wall_layers().into_iter().chain(marks);
        self.net_parts(true).chain(self.parts_of(layers))
    }

    /// The picture of [`Self::walls`] for every cell, as parts to be drawn in order.
    pub fn into_wall_parts(self) -> impl Iterator<Item = Drawing> + use<'a> {
        let layers = self.wall_layers().into_iter();
        self.net_parts(false).chain(self.parts_of(layers))
    }

    fn wall_layers(&self) -> [Layer<'a>; 6] {
        let count = self.puzzle.grid().len() as usize;
        [
            (count, |print, part| print.picture(cells(part))),
            (count, |print, part| print.mud(cells(part))),
            (count, |print, part| print.verges(cells(part))),
            (count, |print, part| print.shadows(cells(part))),
            (count, |print, part| print.blocks(cells(part))),
            (count, |print, part| print.wall_lines(cells(part))),
        ]
    }

    /// Each layer is finished before the next is begun, so that no part covers one that belongs above it. A solid has
    /// no layers, since it is drawn a face at a time.
    fn parts_of<L: Iterator<Item = Layer<'a>>>(
        self,
        layers: L,
    ) -> impl Iterator<Item = Drawing> + use<'a, L> {
        let is_flat = !self.puzzle.grid().is_solid();
        layers
            .filter(move |_| is_flat)
            .flat_map(|(count, draw)| {
                (0..count).step_by(PART).map(move |at| (draw, at..count.min(at + PART)))
            })
            .map(move |(draw, part)| draw(&self, part))
    }
}

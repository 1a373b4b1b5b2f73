//! One way to read a picture: where its tiles lie, and which of them are wall.

use std::ops::Range;

use super::ink::{Inks, LEAST_CONTRAST, apart};
use super::pixels::{Image, Rgb, quantile, shade};
use crate::format::read::likeness::Likeness;
use crate::format::read::tiles::Tiles;
use crate::tiles::Position;

/// Where a column or a row of tiles begins and ends, in pixels.
pub(super) type Band = [f64; 2];

pub(super) struct Reading<'a> {
    pub image: &'a Image,
    /// The columns and the rows.
    pub bands: [Vec<Band>; 2],
    /// Whether the even bands are lines and the odd ones rooms. Otherwise all are alike, as the squares of a map.
    pub has_lines: bool,
    pub inks: Inks,
    /// How inky a usual wall is along its length: see [`Self::along`].
    pub usual: f32,
    /// The same for the left, right, top and bottom walls. The picture's edge or a pale margin can make them fainter.
    pub usual_outer: [f32; 4],
    pub tiles: Tiles,
    pub likeness: Likeness,
    /// The sides on which the picture has no outer wall.
    pub unwalled: Vec<&'static str>,
    /// Whether walls carry on a little way past the outer wall.
    pub goes_on: bool,
}

/// The pixels of a band that are at least `clear` from its edges. There is always one.
pub(super) fn inside([from, to]: Band, clear: f64) -> Range<usize> {
    let middle = from.midpoint(to) as usize;
    ((from + clear).round() as usize).min(middle)..((to - clear).round() as usize).max(middle + 1)
}

/// At most `most` of some pixels, evenly spread.
fn some_of(pixels: Range<usize>, most: usize) -> impl Iterator<Item = usize> + Clone {
    let step = pixels.len().div_ceil(most).max(1);
    pixels.skip(step / 2).step_by(step)
}

/// The pixels of a band that no blur or wobble of its edges reaches.
pub(super) fn core(band: Band) -> Range<usize> {
    inside(band, 1.0 + 0.12 * (band[1] - band[0]))
}

impl<'a> Reading<'a> {
    /// A reading in which every tile is floor.
    pub(super) fn new(image: &'a Image, bands: [Vec<Band>; 2], has_lines: bool, inks: Inks) -> Self {
        let tiles = Tiles::open(bands[0].len() as u32, bands[1].len() as u32);
        let (likeness, unwalled) = (Likeness::Sure, Vec::new());
        Self {
            image,
            bands,
            has_lines,
            inks,
            usual: 1.0,
            usual_outer: [1.0; 4],
            tiles,
            likeness,
            unwalled,
            goes_on: false,
        }
    }

    pub(super) fn band(&self, axis: usize, (x, y): Position) -> Band {
        self.bands[axis][[x, y][axis] as usize]
    }

    pub(super) fn middle(&self, at: Position) -> [f64; 2] {
        [0, 1].map(|axis| self.band(axis, at)).map(|[from, to]| from.midpoint(to))
    }

    /// From the near side of the first tile to the far side of the last, along each axis.
    pub(super) fn extent(&self) -> [Band; 2] {
        self.bands.each_ref().map(|bands| [bands[0][0], bands[bands.len() - 1][1]])
    }

    pub(super) fn has_dark_walls(&self) -> bool {
        shade(self.inks.wall) < shade(self.inks.floor)
    }

    pub(super) fn area(&self) -> f64 {
        self.extent().map(|[from, to]| to - from).iter().product()
    }

    /// The columns and rows of the maze: its rooms, or its tiles if it is not rooms with walls between them.
    pub(super) fn cells(&self) -> (u32, u32) {
        let per_cell = 1 + u32::from(self.tiles.is_lattice());
        (self.tiles.width / per_cell, self.tiles.height / per_cell)
    }

    pub(super) fn is_on_whole_pixels(&self) -> bool {
        self.bands.iter().flatten().flatten().all(|edge| (edge - edge.round()).abs() < 0.05)
    }

    /// For a tile that is a stretch of a line, the axis that the line crosses.
    pub(super) fn crossed_axis(&self, (x, y): Position) -> Option<usize> {
        (self.has_lines && (x + y) % 2 == 1).then_some(x as usize % 2)
    }

    /// How inky a stretch of a line would be if it were wall.
    pub(super) fn usual_at(&self, (x, y): Position) -> f32 {
        let sides = [x == 0, x + 1 == self.tiles.width, y == 0, y + 1 == self.tiles.height];
        sides.iter().position(|&is_on| is_on).map_or(self.usual, |side| self.usual_outer[side])
    }

    /// The colour that most of a tile has.
    pub(super) fn colour(&self, at: Position) -> Rgb {
        let [columns, rows] = [0, 1].map(|axis| core(self.band(axis, at)));
        if columns.len() * rows.len() == 1 {
            return self.image.at(columns.start, rows.start);
        }
        let pixels =
            some_of(rows, 5).flat_map(|y| some_of(columns.clone(), 5).map(move |x| self.image.at(x, y)));
        quantile(pixels.map(|colour| (shade(colour), colour)).collect(), 0.5).1
    }

    /// Some places along a stretch of a line, each with the share of the line's thickness that is ink there.
    pub(super) fn along(&self, at: Position, axis: usize) -> Vec<([f64; 2], f32)> {
        let [from, to] = self.band(axis, at);
        let across = (from - 0.3) as usize..(to + 0.3).ceil() as usize;
        let size = [self.image.width, self.image.height][axis] as usize;
        let [before, after] = [across.start.checked_sub(1), Some(across.end).filter(|&it| it < size)];
        let flanks = [before.or(after), after.or(before)].map(Option::unwrap_or_default);
        let place = |along: usize| {
            let pixel = |across: usize| {
                if axis == 0 { self.image.at(across, along) } else { self.image.at(along, across) }
            };
            // The floor may be tinted, so the line is compared with what lies just beside it.
            let beside = flanks.map(|it| self.inks.on(pixel(it)));
            let [one, other] = beside.map(|inks| apart(inks.floor, inks.wall));
            let inks = beside[usize::from(other < one)];
            let ink: f32 = (across.start..across.end.min(size)).map(|it| inks.share(pixel(it))).sum();
            let (across, along) = (from.midpoint(to), along as f64 + 0.5);
            (if axis == 0 { [across, along] } else { [along, across] }, ink / (to - from).max(1.0) as f32)
        };
        some_of(core(self.band(1 - axis, at)), 16).map(place).collect()
    }

    /// Whether a stretch of a line has a stroke of any colour from post to post, with the same floor on both sides.
    pub(super) fn has_stroke(&self, at: Position, axis: usize) -> bool {
        let [from, to] = self.band(axis, at);
        some_of(core(self.band(1 - axis, at)), 8).all(|along| {
            let [before, own, after] =
                [from - 2.0, from.midpoint(to), to + 2.0].map(|across| across as usize).map(|across| {
                    if axis == 0 { self.image.at(across, along) } else { self.image.at(along, across) }
                });
            apart(before, after) < LEAST_CONTRAST
                && apart(own, before).min(apart(own, after)) > 1.5 * LEAST_CONTRAST
        })
    }

    /// Keeps only some of the columns and rows.
    pub(super) fn crop(&mut self, columns: Range<u32>, rows: Range<u32>) {
        self.tiles = self.tiles.sampled(columns.clone(), rows.clone());
        for (bands, kept) in self.bands.iter_mut().zip([columns, rows]) {
            *bands = bands[kept.start as usize..kept.end as usize].to_vec();
        }
    }
}

//! Samples a scene pixel by pixel, for cells too small to draw as paths. The cost depends on the pixels, not on the maze.

use std::ops::Range;

use kurbo::{Point, Vec2};

use super::{CellStyle, Colour, Scene, ribbons};
use crate::grid::{Cell, Side, Sides, Tiling};
use crate::link::Look;

/// Where a maze lies on a surface: pixel = unit × `scale` + `origin`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Placement {
    /// Pixels to one unit of the layout.
    pub scale: f64,
    /// Where the layout's origin lies, in pixels.
    pub origin: Vec2,
}

impl Placement {
    /// Converts a position in pixels to the layout's units.
    pub fn to_units(self, pixel: Point) -> Point {
        ((pixel.to_vec2() - self.origin) / self.scale).to_point()
    }

    /// Converts a position in the layout's units to pixels.
    pub fn to_pixels(self, point: Point) -> Point {
        (point.to_vec2() * self.scale + self.origin).to_point()
    }

    /// The width of walls, in whole pixels.
    pub fn wall(self, room: f64) -> f64 {
        (self.scale * room * 0.11).round().max(1.0)
    }
}

/// Under this many pixels per cell, single walls cannot be shown, so each cell is shaded by how many walls it has.
const RESOLVABLE: f64 = 2.0;

/// How many cells' tints are kept while pixels are painted: enough for a few rows of cells.
const KEPT_TINTS: usize = 1024;

/// What a pixel shows on a grid that is not square: 22 bits of cell, 3 of side, 7 of wall cover.
#[derive(Clone, Copy, Debug)]
pub struct Sample(u32);

impl Sample {
    pub(crate) const NOTHING: Self = Self(u32::MAX);
}

/// A cell reduced to its two colours.
#[derive(Clone, Copy)]
struct Tint {
    floor: Colour,
    wall: Colour,
    open: Sides,
}

impl Scene<'_> {
    #[inline(always)]
    fn tint(&self, cell: Cell, dense: bool) -> Tint {
        let palette = self.palette;
        if !self.grid().contains(cell) {
            let colour = self.outside(cell);
            return Tint { floor: colour, wall: colour, open: Sides::NONE };
        }
        let CellStyle { fill, carved, open, lines, route, .. } = self.cell_style(cell);
        let line = [(route, palette.route), (lines.thread, palette.head)]
            .into_iter()
            .find(|line| !line.0.is_empty());
        let floor = line.map_or(fill, |(_, colour)| fill.toward(colour, if dense { 256 } else { 170 }));
        let has_stair =
            self.grid().topology().levels > 1 && !(open & self.grid().beyond_faces(cell)).is_empty();
        let floor = if has_stair && line.is_none() { floor.toward(palette.stair, 110) } else { floor };
        if palette.look != Look::Walls {
            // The gaps between ribbons are walls in the colour of the paper.
            let is_ribbon = palette.look == Look::Ribbons;
            let floor = if is_ribbon && floor == palette.uncarved { palette.paper } else { floor };
            return Tint { floor, wall: if is_ribbon && !dense { palette.paper } else { floor }, open };
        }
        if dense {
            let walls = u32::from(!open.has(Side::NORTH)) + u32::from(!open.has(Side::WEST));
            let per_wall = if fill == palette.paper { 72 } else { 20 };
            let floor =
                floor.toward(palette.ink, if carved && line.is_none() { walls * per_wall } else { 0 });
            return Tint { floor, wall: floor, open };
        }
        let hidden = if self.fog { floor } else { floor.toward(palette.paper, 90) };
        Tint { floor, wall: if carved { palette.ink } else { hidden }, open }
    }

    /// The width of walls in pixels. Between inset corridors they are the whole gap.
    fn thickness(&self, at: Placement) -> f64 {
        let room = self.grid().layout().room();
        match self.palette.look {
            Look::Ribbons => (at.scale * room * (1.0 - ribbons::WIDTH)).round().max(1.0),
            _ => at.wall(room * if self.is_inset() { 3.0 } else { 1.0 }),
        }
    }

    /// Paints some `columns` of some `rows` of a picture that is `width` pixels wide. `samples` caches what lies under those
    /// rows: it is filled if it is empty, and the caller must empty it when the placement changes.
    pub fn rasterize(
        &self,
        at: Placement,
        width: usize,
        (columns, rows): (Range<usize>, Range<u32>),
        samples: &mut Vec<Sample>,
        out: &mut Vec<[u8; 4]>,
    ) {
        out.clear();
        out.resize(columns.len() * rows.len(), self.palette.paper.rgba());
        if self.grid().tiling() == Some(Tiling::Square) && self.grid().topology().levels == 1 {
            return self.rasterize_squares(at, columns, rows, out);
        }
        if samples.is_empty() {
            *samples = self.samples(at, width, rows);
        }
        let dense = at.scale * self.grid().layout().room() < RESOLVABLE;
        // A cell lies under a few rows of pixels, so its tint is kept, in a slot that its number picks.
        let mut tints = [(Cell::MAX, self.blank()); KEPT_TINTS];
        for (pixels, samples) in out.chunks_exact_mut(columns.len().max(1)).zip(samples.chunks_exact(width)) {
            for (pixel, &Sample(sample)) in pixels.iter_mut().zip(&samples[columns.clone()]) {
                if sample == Sample::NOTHING.0 {
                    continue;
                }
                let (cell, side) = (sample >> 10, Side::new((sample >> 7) as u8));
                let (known, tint) = &mut tints[cell as usize % KEPT_TINTS];
                if *known != cell {
                    (*known, *tint) = (cell, self.tint(cell, dense));
                }
                let cover = if tint.open.has(side) { 0 } else { (sample & 127) * 2 };
                *pixel = tint.floor.toward(tint.wall, cover).rgba();
            }
        }
    }

    /// Finds what lies under each pixel of some rows.
    fn samples(&self, at: Placement, width: usize, rows: Range<u32>) -> Vec<Sample> {
        let layout = self.grid().layout();
        let most = at.scale * layout.room() / if self.is_inset() { 3.0 } else { 4.0 };
        let reach = self.thickness(at).min(most) / 2.0 + 0.5;
        let mut samples = vec![Sample::NOTHING; width * rows.len()];
        let (left, right) =
            (at.origin.x.max(0.0) as usize, (layout.size().width * at.scale + at.origin.x).ceil() as usize);
        for (y, row) in rows.zip(samples.chunks_exact_mut(width)) {
            let first = at.to_units(Point::new(0.5, f64::from(y) + 0.5));
            for (x, sample) in row.iter_mut().enumerate().take(right).skip(left) {
                if let Some(probe) = layout.probe(Point::new(first.x + x as f64 * at.scale.recip(), first.y))
                {
                    let cover = ((reach - probe.gap * at.scale).clamp(0.0, 1.0) * 126.0) as u32;
                    *sample = Sample(probe.cell << 10 | (probe.side.index() as u32) << 7 | cover);
                }
            }
        }
        samples
    }

    fn blank(&self) -> Tint {
        Tint { floor: self.palette.paper, wall: self.palette.paper, open: Sides::NONE }
    }

    /// Each cell paints its own north and west walls, on whole pixels, so they stay crisp.
    fn rasterize_squares(&self, at: Placement, across: Range<usize>, rows: Range<u32>, out: &mut [[u8; 4]]) {
        let width = across.len();
        let (grid, dense) = (self.grid(), at.scale < RESOLVABLE || self.palette.look == Look::Solid);
        let thickness = if dense { 0.0 } else { self.thickness(at) };
        // Finds the row or column under a pixel, and whether the pixel is on a wall. The far wall is one past the last line.
        let locate = |pixel: f64, origin: f64, lines: u32| {
            let along = pixel + 0.5 + thickness / 2.0 - origin;
            let line = (along / at.scale).floor();
            let on_wall = !dense && along - line * at.scale < thickness;
            (line >= 0.0 && line < f64::from(lines + u32::from(on_wall))).then_some((line as u32, on_wall))
        };
        let columns: Vec<(usize, u32, bool)> = (0..width)
            .filter_map(|x| {
                locate((across.start + x) as f64, at.origin.x, grid.width())
                    .map(|(column, wall)| (x, column, wall))
            })
            .collect();
        let (Some(first), Some(last)) = (columns.first(), columns.last()) else { return };
        let blank = self.blank();
        // The tints of a row of cells, from the one before the first in view.
        let tints = |row: u32| -> Vec<Tint> {
            let is_cell = |column: u32| column < grid.width() && row < grid.height();
            let in_view = std::iter::once(first.1.wrapping_sub(1)).chain(first.1..=last.1);
            in_view
                .map(
                    |column| {
                        if is_cell(column) { self.tint(row * grid.width() + column, false) } else { blank }
                    },
                )
                .collect()
        };
        // Of the two cells beside a wall, the one that is carved gives its colour.
        let between = |near: Tint, side: Side, far: Tint, back: Side| {
            let closed = !near.open.has(side) && !far.open.has(back);
            closed.then(|| {
                if near.open.mouths().has(side) || far.open.mouths().has(back) {
                    self.palette.shadow()
                } else if far.wall == self.palette.ink || near.wall == blank.wall {
                    far.wall
                } else {
                    near.wall
                }
            })
        };
        let (mut previous, mut tinted, mut this_row, mut row_above) = (None, None, Vec::new(), Vec::new());
        for (index, y) in rows.enumerate() {
            let Some((row, on_row_wall)) = locate(y.into(), at.origin.y, grid.height()) else { continue };
            if previous.replace((row, on_row_wall)) == Some((row, on_row_wall)) {
                out.copy_within((index - 1) * width..index * width, index * width);
                continue;
            }
            let pixels = &mut out[index * width..][..width];
            if dense {
                for &(x, column, _) in &columns {
                    pixels[x] = self.tint(row * grid.width() + column, true).floor.rgba();
                }
                continue;
            }
            if tinted != Some(row) {
                let follows = tinted.replace(row).is_some_and(|before| before + 1 == row);
                row_above = if follows { this_row } else { tints(row.wrapping_sub(1)) };
                this_row = tints(row);
            }
            let mut left = (this_row[0], row_above[0]);
            for span in columns.chunk_by(|a, b| a.1 == b.1) {
                let place = (span[0].1 - first.1) as usize + 1;
                let (here, above) = (this_row[place], row_above[place]);
                let west = between(here, Side::WEST, left.0, Side::EAST);
                let (edge, middle) = if on_row_wall {
                    let north = between(here, Side::NORTH, above, Side::SOUTH);
                    let post = [
                        west,
                        north,
                        between(above, Side::WEST, left.1, Side::EAST),
                        between(left.0, Side::NORTH, left.1, Side::SOUTH),
                    ];
                    (
                        post.into_iter().flatten().reduce(|a, b| if b == self.palette.ink { b } else { a }),
                        north,
                    )
                } else {
                    (west, None)
                };
                for &(x, _, wall) in span {
                    pixels[x] = if wall { edge } else { middle }.unwrap_or(here.floor).rgba();
                }
                left = (here, above);
            }
        }
    }
}

#[cfg(all(test, feature = "files"))]
mod tests;

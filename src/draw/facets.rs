//! Paints a posed solid into pixels, for the screen.
//!
//! A solid that turns shows a new cell under every pixel, so there is nothing to gain by caching samples, as the flat
//! [raster](super::raster) does. Instead each cell that is in sight fills its own polygon.

use std::ops::Range;

use kurbo::{PathEl, Point};

use super::pixmap::{Pixel, Pixmap, least};
use super::raster::Placement;
use super::{CellStyle, Paint, Pens, Scene, ribbons};
use crate::grid::{Cell, Layout, MOST_SIDES, Posed, Side};
use crate::link::Look;

/// The width of a wall, as a share of a cell.
const WALL: f32 = 0.11;
/// In cells this many pixels wide, the steps along an edge would show, so it is smoothed.
const SMOOTHED: f32 = 20.0;
/// In cells narrower than this, the walls of uncarved cells would be only a haze.
const GRIDDED: f32 = 13.0;

#[inline(always)]
fn pixel(point: Point, at: Placement) -> Pixel {
    [(point.x * at.scale + at.origin.x) as f32, (point.y * at.scale + at.origin.y) as f32]
}

/// A cell that is in sight.
struct Facet {
    cell: Cell,
    /// `None` for a block.
    style: Option<CellStyle>,
    corners: [Pixel; MOST_SIDES],
    sides: usize,
}

impl Facet {
    #[inline(always)]
    fn wall(&self, side: usize) -> (Pixel, Pixel) {
        (self.corners[side], self.corners[if side + 1 < self.sides { side + 1 } else { 0 }])
    }
}

impl Scene<'_> {
    /// Paints some runs of a posed solid's cells, and the lines in them, on a picture whose `size` is its width and height.
    pub fn rasterize_solid(
        &self,
        runs: &[Range<Cell>],
        at: Placement,
        size: [usize; 2],
        out: &mut Vec<[u8; 4]>,
    ) {
        let grid = self.grid();
        out.clear();
        out.resize(size[0] * size[1], self.palette.paper.rgba());
        let (Some(posed), mut pixmap) = (grid.posed_layout(), Pixmap::new(out, size)) else { return };
        let (mut facets, mut is_carved) = (Vec::new(), vec![false; grid.len() as usize]);
        for cell in runs.iter().cloned().flatten() {
            let style = if grid.contains(cell) { Some(self.cell_style(cell)) } else { None };
            let mut facet = Facet {
                cell,
                style,
                corners: [[0.0; 2]; MOST_SIDES],
                sides: grid.layout().faces(cell).len() as usize,
            };
            for side in 0..facet.sides {
                facet.corners[side] = pixel(posed.corner(cell, side), at);
            }
            is_carved[cell as usize] = style.is_some_and(|style| style.carved);
            facets.push(facet);
        }
        let cell_size = (at.scale * grid.layout().room()) as f32;
        for facet in &facets {
            self.fill_facet(facet, cell_size, &mut pixmap);
        }
        // Ink goes on last, so that no faint wall cuts into it.
        for (facet, inked) in
            [false, true].into_iter().flat_map(|inked| facets.iter().map(move |facet| (facet, inked)))
        {
            // Lines narrow where the surface turns away, or they would run together.
            let width = || cell_size * least(1.0, 0.3 + 0.9 * posed.facing(facet.cell));
            match (facet.style, self.palette.look) {
                (Some(style), Look::Walls)
                    if style.carved == inked && (inked || cell_size >= GRIDDED && !self.fog) =>
                {
                    self.draw_facet_walls(facet, style, WALL * width(), &is_carved, &mut pixmap);
                }
                (Some(style), Look::Ribbons) if inked => {
                    self.draw_facet_ribbon(facet, style, width(), (posed, at), &mut pixmap);
                }
                _ => {}
            }
        }
        for shape in self.draw_lines(runs, Pens { wall: 0.0, pixel: at.scale.recip() }).shapes {
            for pair in shape.path.elements().windows(2) {
                if let (Some(from), PathEl::LineTo(to), Paint::Stroke { width, .. }) =
                    (pair[0].end_point(), pair[1], shape.paint)
                {
                    pixmap.line(pixel(from, at), pixel(to, at), (width * at.scale) as f32, shape.colour);
                }
            }
        }
    }

    fn fill_facet(&self, facet: &Facet, cell_size: f32, pixmap: &mut Pixmap) {
        let fill = match facet.style {
            Some(_) if self.palette.look == Look::Ribbons => self.palette.paper,
            Some(style) => style.fill,
            None => self.outside(facet.cell),
        };
        let colour = self.lit(fill, facet.cell);
        pixmap.fill(&facet.corners[..facet.sides], colour);
        let grid = self.grid();
        for side in
            if cell_size < SMOOTHED { grid.seams(facet.cell) } else { grid.layout().faces(facet.cell) }.iter()
        {
            let (from, to) = facet.wall(side.index());
            pixmap.line(from, to, 1.2, colour);
        }
    }

    /// A wall between two cells that are alike is drawn with the higher-numbered one, and otherwise with the carved one.
    fn draw_facet_walls(
        &self,
        facet: &Facet,
        style: CellStyle,
        width: f32,
        is_carved: &[bool],
        pixmap: &mut Pixmap,
    ) {
        let (grid, cell) = (self.grid(), facet.cell);
        let (colour, width) = if style.carved {
            (self.palette.ink, width)
        } else {
            (self.lit(self.palette.faint(), cell), width / 2.0)
        };
        let shared = grid.sides(cell) - grid.seams(cell);
        for side in (0..facet.sides as u8).map(Side::new).filter(|&side| !style.open.has(side)) {
            let other = shared.has(side).then(|| grid.edge(cell, side).to);
            if other.is_none_or(|other| {
                if is_carved[other as usize] == style.carved { other < cell } else { style.carved }
            }) {
                let (from, to) = facet.wall(side.index());
                pixmap.line(from, to, width, colour);
            }
        }
    }

    fn draw_facet_ribbon(
        &self,
        facet: &Facet,
        style: CellStyle,
        cell_size: f32,
        (posed, at): (&Posed, Placement),
        pixmap: &mut Pixmap,
    ) {
        let (middle, colour) = (pixel(posed.centre(facet.cell), at), self.lit(style.fill, facet.cell));
        if style.fill == self.palette.uncarved {
            return pixmap.line(middle, middle, 0.16 * cell_size, colour);
        }
        let width = 1.1 * ribbons::SOLID_WIDTH as f32 * cell_size;
        if style.open.is_empty() {
            pixmap.line(middle, middle, width, colour);
        }
        for side in style.open.iter() {
            let (from, to) = facet.wall(side.index());
            pixmap.line(
                middle,
                [f32::midpoint(from[0], to[0]), f32::midpoint(from[1], to[1])],
                width,
                colour,
            );
        }
    }
}

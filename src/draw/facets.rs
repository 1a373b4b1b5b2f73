//! Paints a posed solid pixel by pixel, where it has too many cells to draw as paths.
//!
//! A solid that turns shows a new cell under every pixel, so there is nothing to gain by caching samples, as the flat
//! [raster](super::raster) does. Instead each cell that is in sight fills its own polygon.

use std::ops::Range;

use super::raster::Placement;
use super::{Colour, Scene, ribbons};
use crate::grid::{Cell, MOST_SIDES, Side, Sides};
use crate::link::Look;

/// Farther than any pixel of a cell.
const FAR: f32 = 1e9;

/// The width of a wall, as a share of a cell.
const WALL: f32 = 0.11;

/// A comparison is faster than `f32::min`, which has to look out for NaN.
#[inline(always)]
fn least(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

/// A side of a cell, as the function that gives a pixel's distance inside it.
#[derive(Clone, Copy)]
struct Border {
    across: f32,
    down: f32,
    offset: f32,
    /// 0 if the side has a wall, and otherwise [`FAR`].
    gap: f32,
}

/// A cell, in pixels, and how it looks.
struct Polygon {
    borders: [Border; MOST_SIDES],
    /// For a ribbon: the cell's middle, and for each open side the direction to it, of length 1.
    middle: [f32; 2],
    arms: [[f32; 2]; MOST_SIDES],
    arm_count: Option<usize>,
    /// The colour under the walls or the ribbon, and theirs.
    colours: [Colour; 2],
    /// How far a wall or a ribbon reaches from its centre line.
    reach: f32,
}

impl Polygon {
    /// How far a pixel is inside the cell, and how far it is from the nearest wall.
    #[inline(always)]
    fn depths(&self, x: f32, y: f32) -> (f32, f32) {
        let (mut inside, mut wall, mut side) = (FAR, FAR, 0);
        while side < MOST_SIDES {
            let Border { across, down, offset, gap } = self.borders[side];
            let depth = across * x + down * y + offset;
            (inside, wall, side) = (least(inside, depth), least(wall, depth + gap), side + 1);
        }
        (inside, wall)
    }

    /// How far a pixel is from the centre line of the ribbon, which has some `arms`.
    #[inline(always)]
    fn distance_to_ribbon(&self, x: f32, y: f32, arms: usize) -> f32 {
        let (x, y, mut along) = (x - self.middle[0], y - self.middle[1], 0.0);
        for &[across, down] in &self.arms[..arms] {
            along = -least(-along, -across * x - down * y);
        }
        (x * x + y * y - along * along).abs().sqrt()
    }

    /// Paints a row of pixels, the first of which is at `x` and `y`.
    #[inline(always)]
    fn paint(&self, row: &mut [[u8; 4]], mut x: f32, y: f32, paper: Colour) {
        // A line that is thinner than a pixel is fainter instead.
        let (reach, strength) = (0.5 - least(-self.reach, -0.5), least(2.6 * self.reach, 1.0) * 256.0);
        let [under, over] = self.colours;
        for pixel in row {
            let (inside, wall) = self.depths(x, y);
            // A pixel that is just outside is blended into the background, unless a neighbour claims it.
            if inside >= 0.0 || inside > -0.5 && *pixel == paper.rgba() {
                let distance = if let Some(arms) = self.arm_count { self.distance_to_ribbon(x, y, arms) } else { wall };
                let colour = if distance < reach { under.toward(over, (least(reach - distance, 1.0) * strength) as u32) } else { under };
                *pixel = if inside >= 0.0 { colour } else { colour.toward(paper, (128.0 - 256.0 * inside) as u32) }.rgba();
            }
            x += 1.0;
        }
    }
}

impl Scene<'_> {
    /// A cell whose `corners` are given in pixels. Seen square-on, it would be `size` pixels wide.
    #[inline(always)]
    fn polygon(&self, cell: Cell, corners: &[[f32; 2]], size: f32) -> Polygon {
        let (palette, all) = (self.palette, Sides(u8::MAX));
        let style = if self.grid().contains(cell) { Some(self.cell_style(cell)) } else { None };
        let fill = if let Some(style) = style { style.fill } else { self.outside(cell) };
        let ([under, over], walls, arms) = match (style, palette.look) {
            (Some(style), Look::Walls) if style.carved => ([fill, palette.ink], all - style.open, None),
            (Some(_), Look::Walls) if !self.fog => ([fill, palette.faint()], all, None),
            (Some(style), Look::Ribbons) if fill != palette.uncarved => ([palette.paper, fill], Sides::NONE, Some(style.open)),
            (Some(_), Look::Ribbons) => ([palette.paper; 2], Sides::NONE, None),
            _ => ([fill; 2], Sides::NONE, None),
        };
        let (last, half) = (corners.len() - 1, corners.len() / 2);
        // Opposite corners are opposite about the middle. That is near enough in a pentagon too.
        let middle = [f32::midpoint(corners[0][0], corners[half][0]), f32::midpoint(corners[0][1], corners[half][1])];
        let mut polygon = Polygon {
            borders: [Border { across: 0.0, down: 0.0, offset: FAR, gap: FAR }; MOST_SIDES],
            middle,
            arms: [[0.0; 2]; MOST_SIDES],
            arm_count: arms.map(|_| 0),
            colours: [self.lit(under, cell), self.lit(over, cell)],
            reach: 0.0,
        };
        let mut narrowest = FAR;
        for side in 0..corners.len() {
            let ([x, y], [next_x, next_y]) = (corners[side], corners[if side < last { side + 1 } else { 0 }]);
            let [across, down] = of_length_1(y - next_y, next_x - x);
            let gap = if walls.has(Side::new(side as u8)) { 0.0 } else { FAR };
            polygon.borders[side] = Border { across, down, offset: -across * x - down * y, gap };
            narrowest = least(narrowest, across * (middle[0] - x) + down * (middle[1] - y));
            if let (Some(open), Some(count)) = (arms, &mut polygon.arm_count) && open.has(Side::new(side as u8)) {
                polygon.arms[*count] = of_length_1(x + next_x - 2.0 * middle[0], y + next_y - 2.0 * middle[1]);
                *count += 1;
            }
        }
        // Lines narrow where the surface turns away, or they would run together.
        let radius = least(size / 2.0, 0.15 * size + 0.8 * narrowest);
        polygon.reach = radius * if arms.is_some() { 1.15 * ribbons::SOLID_WIDTH as f32 } else { WALL };
        polygon
    }

    /// Paints the fills and the walls or ribbons of some runs of a posed solid's cells, on a picture of some width and height.
    pub fn rasterize_solid(&self, runs: &[Range<Cell>], at: Placement, [width, height]: [usize; 2], out: &mut Vec<[u8; 4]>) {
        let (grid, paper) = (self.grid(), self.palette.paper);
        out.clear();
        out.resize(width * height, paper.rgba());
        let Some(posed) = grid.posed_layout() else { return };
        let size = (at.scale * grid.layout().room()) as f32;
        for cell in runs.iter().cloned().flatten() {
            let mut corners = [[0.0; 2]; MOST_SIDES];
            let corners = &mut corners[..grid.layout().faces(cell).len() as usize];
            let [mut left, mut top, mut right, mut bottom] = [FAR, FAR, -FAR, -FAR];
            for (side, corner) in corners.iter_mut().enumerate() {
                let point = posed.corner(cell, side);
                let (x, y) = ((point.x * at.scale + at.origin.x) as f32, (point.y * at.scale + at.origin.y) as f32);
                (*corner, left, top, right, bottom) = ([x, y], least(left, x), least(top, y), -least(-right, -x), -least(-bottom, -y));
            }
            let (polygon, first, end) = (self.polygon(cell, corners, size), left as usize, width.min((right + 1.0) as usize));
            for row in (top as usize..height.min((bottom + 1.0) as usize)).take_while(|_| first < end) {
                polygon.paint(&mut out[row * width..][first..end], first as f32 + 0.5, row as f32 + 0.5, paper);
            }
        }
    }
}

#[inline(always)]
fn of_length_1(x: f32, y: f32) -> [f32; 2] {
    let scale = 1.0 / (x * x + y * y + 1e-12).sqrt();
    [x * scale, y * scale]
}

//! Fills convex polygons and draws round-ended lines, and nothing else. For the thousands of tiny shapes on a turning solid,
//! that is several times faster than a browser's canvas without a GPU.

use super::Colour;

/// A position in pixels.
pub(super) type Pixel = [f32; 2];

/// Comparisons are faster than `f32::min` and `f32::max`, which have to look out for NaN.
#[inline(always)]
pub(super) fn least(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

#[inline(always)]
fn most(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

/// The pixels, of `count` in a line, whose middles lie between two positions.
#[inline(always)]
fn between(from: f32, to: f32, count: usize) -> (usize, usize) {
    let end = ((to + 0.5) as usize).min(count);
    (((from + 0.5) as usize).min(end), end)
}

pub(super) struct Pixmap<'a> {
    pixels: &'a mut [[u8; 4]],
    width: usize,
    /// For each row, where the polygon that is being filled begins.
    starts: Vec<f32>,
}

impl<'a> Pixmap<'a> {
    pub(super) fn new(pixels: &'a mut [[u8; 4]], [width, height]: [usize; 2]) -> Self {
        Self { pixels, width, starts: vec![0.0; height] }
    }

    /// Fills a convex polygon whose corners run clockwise. Its edges are not smoothed, so neighbours meet with no gap.
    pub(super) fn fill(&mut self, corners: &[Pixel], colour: Colour) {
        // The sides that run upward are on the left, and are traced first.
        for is_left in [true, false] {
            let mut from = corners[corners.len() - 1];
            for &to in corners {
                let (top, bottom) = if is_left { (to, from) } else { (from, to) };
                let ((first, end), slope) = (
                    between(top[1], bottom[1], self.starts.len()),
                    (bottom[0] - top[0]) / (bottom[1] - top[1]),
                );
                for row in first..end {
                    let x = top[0] + slope * (row as f32 + 0.5 - top[1]);
                    if is_left {
                        self.starts[row] = x;
                    } else {
                        let (left, right) = between(self.starts[row], x, self.width);
                        self.pixels[row * self.width + left..row * self.width + right].fill(colour.rgba());
                    }
                }
                from = to;
            }
        }
    }

    /// Draws a smooth line with round ends. One that is thinner than a pixel is fainter instead.
    pub(super) fn line(&mut self, from: Pixel, to: Pixel, width: f32, colour: Colour) {
        let (reach, strength) = (most(width, 1.0) / 2.0 + 0.5, 256.0 * least(1.3 * width, 1.0));
        let (across, down) = (to[0] - from[0], to[1] - from[1]);
        let per_length = 1.0 / (across * across + down * down + 1e-9);
        let (solid, per_row) =
            (if width > 1.0 { (reach - 1.0) * (reach - 1.0) } else { 0.0 }, 1.0 / (down + 1e-6));
        let (first, end) =
            between(least(from[1], to[1]) - reach, most(from[1], to[1]) + reach, self.starts.len());
        for row in first..end {
            // Only the stretch of the line that is within reach of this row can touch it.
            let y = row as f32 + 0.5 - from[1];
            let (one, other) = (
                across * least(most((y - reach) * per_row, 0.0), 1.0),
                across * least(most((y + reach) * per_row, 0.0), 1.0),
            );
            let (left, right) =
                between(from[0] + least(one, other) - reach, from[0] + most(one, other) + reach, self.width);
            let mut x = left as f32 - 0.5 - from[0];
            for pixel in &mut self.pixels[row * self.width + left..row * self.width + right] {
                x += 1.0;
                let share = least(most((x * across + y * down) * per_length, 0.0), 1.0);
                let squared =
                    (x - share * across) * (x - share * across) + (y - share * down) * (y - share * down);
                if squared < solid {
                    *pixel = colour.rgba();
                } else if squared < reach * reach {
                    let under = Colour(u32::from_be_bytes(*pixel) >> 8);
                    *pixel =
                        under.toward(colour, (least(reach - squared.sqrt(), 1.0) * strength) as u32).rgba();
                }
            }
        }
    }
}

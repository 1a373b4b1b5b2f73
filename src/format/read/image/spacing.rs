//! How far apart a picture's walls or tiles are, from the places along an axis where its ink begins and ends.

use std::f64::consts::TAU;

use kurbo::Vec2;

use super::regions::{InkMap, Region};

/// The search takes time as the square of a picture's side. Past this, only tiles of a pixel or two are tried.
const LONGEST_SEARCHED: usize = 10_000;
const LEAST_PITCH: f64 = 2.5;
/// How well the edges must line up with a spacing for it to be tried, out of 1.
const LEAST_FIT: f64 = 0.55;
/// How many spacings are tried.
const TRIED: usize = 6;

/// Evenly spaced bands of ink along an axis.
#[derive(Clone, Copy)]
pub(super) struct Spacing {
    pub pitch: f64,
    /// Where one of the bands begins.
    pub origin: f64,
    /// How thick the bands are. For tiles, whose ink begins and ends at the same places, it is near 0 or the pitch.
    pub thickness: f64,
    fit: f64,
}

impl Spacing {
    /// Tiles whose edges are at `origin` and every `pitch` from it.
    pub(super) fn of_tiles(pitch: f64, origin: f64) -> Self {
        Self { pitch, origin, thickness: 0.0, fit: 1.0 }
    }

    /// Whether every edge is in its place, with bands and gaps of whole pixels.
    pub(super) fn is_exact(self) -> bool {
        self.fit > 0.99 && [self.pitch, self.thickness].iter().all(|it| (it - it.round()).abs() < 0.02)
    }

    /// The size of the tiles, if the bands and the gaps between them are the same whole number of pixels.
    pub(super) fn equal_bands(self) -> Option<f64> {
        let whole = self.thickness.round();
        [self.thickness - whole, self.pitch - 2.0 * whole].iter().all(|off| off.abs() < 0.02).then_some(whole)
    }
}

/// The edges that cross an axis: first those where ink begins, then those where it ends. Each is a place and a weight.
pub(super) struct Edges {
    sides: [Vec<(f64, f64)>; 2],
    length: f64,
}

impl Edges {
    pub(super) fn new(map: &InkMap, region: &Region, axis: usize) -> Self {
        let places = region[axis].start.max(1)..(region[axis].end + 1).min(map.size()[axis]);
        let [columns, rows] = if axis == 0 { [&places, &region[1]] } else { [&region[0], &places] };
        let mut sums = vec![[0_u32; 2]; map.size()[axis]];
        for y in rows.clone() {
            let (row, before) = (map.row(y), map.row(y - axis));
            let at = |x: usize, step: isize| {
                let moved = [x, y][axis].saturating_add_signed(step).min(map.size()[axis] - 1);
                i16::from(if axis == 0 { row[moved] } else { map.row(moved)[x] })
            };
            for x in columns.clone() {
                let (own, earlier) = (row[x], before[x + axis - 1]);
                // A small change is noise, unless it is part of a steady slope, as an enlarged picture's edges are.
                let (change, sign) = (own.abs_diff(earlier), if own > earlier { 1 } else { -1 });
                let is_a_slope =
                    || (-2..=2).all(|step| (5..=26).contains(&(sign * (at(x, step) - at(x, step - 1)))));
                if change > 22 || change > 4 && is_a_slope() {
                    sums[[x, y][axis]][usize::from(own < earlier)] += u32::from(change);
                }
            }
        }
        let strongest = sums.iter().flatten().copied().max().unwrap_or(0);
        let side = |side: usize| {
            let strong = places.clone().filter(|&at| sums[at][side] > strongest / 100);
            strong.map(|at| (at as f64, f64::from(sums[at][side]))).collect()
        };
        Self { sides: [side(0), side(1)], length: region[axis].len() as f64 }
    }

    pub(super) fn places(&self) -> impl Iterator<Item = usize> {
        self.sides.iter().flatten().map(|edge| edge.0 as usize)
    }

    /// The spacings that repeat `from` times over the region and then `step` more times each, by a Fourier sum.
    fn spacings(&self, from: f64, step: f64) -> impl Iterator<Item = Spacing> {
        let turn = |share: f64| Vec2::new(libm::cos(TAU * share), libm::sin(TAU * share));
        let arrow = |&(at, weight): &(f64, f64)| {
            [turn(at * from / self.length) * weight, turn(at * step / self.length)]
        };
        let mut arrows = self.sides.each_ref().map(|side| side.iter().map(arrow).collect::<Vec<_>>());
        let weight: f64 = self.sides.iter().flatten().map(|edge| edge.1).sum();
        (0..).map(move |index| {
            let advance = |[arrow, by]: &mut [Vec2; 2]| std::mem::replace(arrow, super::times(*arrow, *by));
            let sums = arrows.each_mut().map(|side| side.iter_mut().map(advance).sum::<Vec2>());
            let pitch = self.length / (from + step * f64::from(index));
            let [begins, ends] = sums.map(|sum| libm::atan2(sum.y, sum.x) / TAU * pitch);
            let fit = sums.iter().map(|sum| sum.hypot2().sqrt()).sum::<f64>() / weight.max(1.0);
            Spacing { pitch, origin: begins, thickness: (ends - begins).rem_euclid(pitch), fit }
        })
    }

    /// The widest few spacings that the edges line up with, or the best for about `cells` repeats if that is known.
    pub(super) fn likely_spacings(&self, cells: Option<u32>) -> Vec<Spacing> {
        let best = |from: f64, steps: usize| {
            self.spacings(from, 0.005).take(steps).max_by(|a, b| a.fit.total_cmp(&b.fit))
        };
        let most = if self.length as usize > LONGEST_SEARCHED { 0.0 } else { self.length / LEAST_PITCH };
        let (mut found, mut earlier) = (Vec::new(), [0.0; 2]);
        for rough in self.spacings(1.5, 0.25).take((4.0 * most) as usize) {
            let is_after_a_peak =
                earlier[1] > LEAST_FIT && earlier[1] >= earlier[0] && earlier[1] > rough.fit;
            found.extend(is_after_a_peak.then(|| best(self.length / rough.pitch - 0.5, 100)).flatten());
            earlier = [earlier[1], rough.fit];
            if found.len() == TRIED {
                break;
            }
        }
        found.extend(cells.and_then(|cells| best(f64::from(cells) - 0.2, 200)));
        found
    }

    /// The middle of the edges within `reach` of a place where ink should begin (`side` 0) or end (1). A scan, or
    /// rounding to whole pixels, puts each wall a little out.
    pub(super) fn snapped(&self, side: usize, at: f64, reach: f64) -> f64 {
        let edges = &self.sides[side];
        let near = edges[edges.partition_point(|edge| edge.0 < at - reach)..]
            .iter()
            .take_while(|edge| edge.0 <= at + reach);
        let (moment, weight) =
            near.fold((0.0, 0.0), |(moment, sum), edge| (moment + edge.0 * edge.1, sum + edge.1));
        if weight > 0.0 { moment / weight } else { at }
    }
}

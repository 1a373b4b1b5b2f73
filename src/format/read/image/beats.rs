//! Finding the pitch of a map's squares, from the places along an axis where its colour changes.

use std::f64::consts::TAU;

use super::pixels::{Image, SAME, distance};

const LEAST_PITCH: f64 = 2.5;

/// The middles of the squares along an axis, and their pitch.
pub(crate) fn middles(image: &Image, axis: usize) -> Option<(Vec<f64>, f64)> {
    let size = f64::from([image.width, image.height][axis]);
    let Beat { pitch, phase, .. } = Edges::new(image, axis)?.longest_beat()?;
    let all =
        (-1..).map(|square| (f64::from(square) + phase + 0.5) * pitch).skip_while(|&middle| middle < 0.0);
    Some((all.take_while(|&middle| middle < size).collect(), pitch))
}

/// Evenly spaced places along an axis.
struct Beat {
    pitch: f64,
    /// Where one falls, as a share of the pitch.
    phase: f64,
    /// How well the edges line up with these places, up to 1.
    fit: f64,
}

struct Edges {
    /// The place of each, and how much changes there.
    all: Vec<(f64, f64)>,
    /// From the first to the last.
    span: f64,
    /// How much changes at them all.
    weight: f64,
}

impl Edges {
    fn new(image: &Image, axis: usize) -> Option<Self> {
        let (width, size) = (image.width as usize, [image.width, image.height][axis] as usize);
        let (mut changes, step) = (vec![0.0; size], [1, width][axis]);
        for (index, (colour, before)) in image.colours().skip(step).zip(image.colours()).enumerate() {
            let change = distance(colour, before);
            changes[[(index + 1) % width, index / width + 1][axis]] +=
                if 3 * change > SAME { f64::from(change) } else { 0.0 };
        }
        let strong = changes[1..].iter().copied().fold(0.0, f64::max) / 25.0;
        let all: Vec<(f64, f64)> =
            (1..size).map(|at| (at as f64, changes[at])).filter(|edge| edge.1 > strong).collect();
        Some(Self { span: all.last()?.0 - all.first()?.0, weight: all.iter().map(|edge| edge.1).sum(), all })
    }

    /// The spacing that repeats `beats` times over the span.
    fn beat(&self, beats: f64) -> Beat {
        let turn = |(sin, cos), &(at, change): &(f64, f64)| {
            let own = libm::sincos(TAU * at * beats / self.span);
            (sin + change * own.0, cos + change * own.1)
        };
        let (sin, cos) = self.all.iter().fold((0.0, 0.0), turn);
        Beat {
            pitch: self.span / beats,
            phase: libm::atan2(sin, cos) / TAU,
            fit: libm::hypot(sin, cos) / self.weight,
        }
    }

    /// The best spacing among those that repeat from a little under `rough` times to nearly `rough + 1` times.
    fn best_beat_from(&self, rough: f64) -> Option<Beat> {
        let near = (-10..40).map(|fiftieths| self.beat(rough + f64::from(fiftieths) / 50.0));
        near.max_by(|a, b| a.fit.total_cmp(&b.fit))
    }

    /// The widest spacing that the edges line up with.
    fn longest_beat(&self) -> Option<Beat> {
        let mut counts =
            (8..(4.0 * self.span / LEAST_PITCH) as u32).map(|quarters| f64::from(quarters) / 4.0);
        let rough = counts.find(|&beats| self.beat(beats).fit > 0.65)?;
        // A few edges can roughly line up with a spacing that has one repeat too few.
        let (first, next) = (self.best_beat_from(rough)?, self.best_beat_from(rough + 1.0)?);
        Some(if next.fit > first.fit + 0.05 { next } else { first })
    }
}

//! Finding the lines on which a drawn maze's walls lie, from the mean shade of each column or row.
//!
//! Every such line is darker than the rooms on either side of it, so it is a trough in that profile.

use std::f64::consts::TAU;

use super::pixels::quantile;

/// The lines that cross one axis.
pub(crate) struct Lines {
    /// The middle of each, in pixels, the two outer walls included.
    pub middles: Vec<f64>,
    pub thickness: f64,
}

impl Lines {
    pub(crate) fn pitch(&self) -> f64 {
        (self.middles[self.rooms()] - self.middles[0]) / self.rooms() as f64
    }

    pub(crate) fn rooms(&self) -> usize {
        self.middles.len() - 1
    }

    /// The middle of a tile: of a line if it is even, and of a room if it is odd.
    pub(crate) fn middle(&self, tile: u32) -> f64 {
        self.middles[tile as usize / 2].midpoint(self.middles[tile.div_ceil(2) as usize])
    }

    /// The pixels of a room that keep `clear` of its walls. There is always one.
    pub(crate) fn inside(&self, room: usize, clear: f64) -> std::ops::Range<usize> {
        let (from, to, reach) = (self.middles[room], self.middles[room + 1], self.thickness / 2.0 + clear);
        let (first, end, middle) =
            ((from + reach).round() as usize, (to - reach).round() as usize, from.midpoint(to) as usize);
        first.min(middle)..end.max(middle + 1)
    }
}

/// The troughs of a profile, between the inner faces of the first and the last.
pub(crate) struct Troughs {
    pub faces: (f64, f64),
    /// The middle, the width and the depth of each.
    inner: Vec<[f64; 3]>,
}

/// The places of the lows and the highs between them, which differ by `least` or more. It begins with a low.
fn turns(profile: &[f64], first: usize, least: f64) -> Vec<usize> {
    let (mut turns, mut extreme) = (Vec::new(), first);
    for (at, &value) in profile.iter().enumerate().skip(first) {
        let onward = (value - profile[extreme]) * if turns.len() % 2 == 0 { -1.0 } else { 1.0 };
        if onward < -least {
            turns.push(extreme);
        }
        if !(-least..=0.0).contains(&onward) {
            extreme = at;
        }
    }
    turns.extend((turns.len() % 2 == 0).then_some(extreme));
    turns
}

impl Troughs {
    pub(crate) fn new(profile: &[f64]) -> Option<Self> {
        let low = profile.iter().copied().reduce(f64::min)?;
        let under = |level: f64| {
            Some(profile.iter().position(|&it| it < level)?..=profile.iter().rposition(|&it| it < level)?)
        };
        // Titles and arrows beside the maze are short, so they hardly darken a column.
        let rough = under(low + 0.7 * (quantile(profile.to_vec(), 0.98) - low))?;
        let room = quantile(profile[rough].to_vec(), 0.9);
        let walled = under(room - 0.3 * (room - low))?;
        // A door through a thick wall makes it uneven, but not two walls.
        let levelled: Vec<f64> =
            profile[..=*walled.end()].iter().map(|shade| shade.max(low + 0.25 * (room - low))).collect();
        let mut turns = turns(&levelled, *walled.start(), (0.06 * (room - low)).max(1.0));
        for at in turns.iter_mut().step_by(2) {
            *at = (*at..levelled.len())
                .take_while(|&next| levelled[next] <= levelled[*at])
                .min_by(|&a, &b| profile[a].total_cmp(&profile[b]))?;
        }
        let [first, first_room, .., last_room, last] = turns[..] else { return None };

        // How far a wall reaches from the middle of its trough toward a room: whole pixels, and part of one or two.
        let reach = |trough: usize, room: usize, top: f64| {
            let pixel = |step: usize| if room > trough { trough + step } else { trough - step };
            let share = |step| ((top - profile[pixel(step)]) / (top - profile[trough])).clamp(0.0, 1.0);
            let whole = (1..trough.abs_diff(room)).take_while(|&step| share(step) > 0.5).count();
            0.5 + (1..trough.abs_diff(room)).take(whole + 1).map(share).sum::<f64>()
        };
        let faces = (
            first as f64 + 0.5 + reach(first, first_room, profile[first_room]),
            last as f64 + 0.5 - reach(last, last_room, profile[last_room]),
        );
        let trough = |turns: &[usize]| {
            let top = profile[turns[0]].min(profile[turns[2]]);
            let (before, after) = (reach(turns[1], turns[0], top), reach(turns[1], turns[2], top));
            [turns[1] as f64 + 0.5 + (after - before) / 2.0, before + after, top - profile[turns[1]]]
        };
        Some(Self { faces, inner: turns[1..].windows(3).step_by(2).map(trough).collect() })
    }

    /// The two coarsest sets of evenly spaced lines that the troughs lie on. In a scan, or after rounding
    /// to pixels, each line is a little out, and must be `snapped` to its trough.
    pub(crate) fn lattices(&self, snapped: bool) -> Vec<Lines> {
        let deep = quantile(self.inner.iter().map(|trough| trough[2]).collect(), 0.8) / 2.0;
        let thickness = quantile(
            self.inner.iter().filter(|trough| trough[2] >= deep).map(|trough| trough[1]).collect(),
            0.5,
        );
        let (first, span) = (self.faces.0 - thickness / 2.0, self.faces.1 - self.faces.0 + thickness);
        // A line with few walls along it may run into the rooms beside it, and then says little.
        let inner: Vec<_> = self.inner.iter().filter(|trough| trough[1] < 1.3 * thickness + 1.0).collect();
        let fits = |rooms: &u32| {
            let vote = |&&[at, _, depth]: &&[f64; 3]| {
                depth * (libm::cos(TAU * (at - first) / span * f64::from(*rooms)) - 0.6)
            };
            inner.iter().map(vote).sum::<f64>() > 0.0
        };
        let lines = |rooms: u32| {
            let pitch = span / f64::from(rooms);
            let mut middles: Vec<f64> = (0..=rooms).map(|line| first + pitch * f64::from(line)).collect();
            for &&[at, ..] in inner.iter().filter(|_| snapped) {
                let line = ((at - first) / pitch).round();
                if (1.0..f64::from(rooms)).contains(&line) && (at - first - line * pitch).abs() < pitch / 6.0
                {
                    middles[line as usize] = at;
                }
            }
            Lines { middles, thickness }
        };
        (2..=(span / (thickness + 1.5)) as u32).filter(fits).take(2).map(lines).collect()
    }
}

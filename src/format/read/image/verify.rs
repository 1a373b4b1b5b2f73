//! The verifier. Whatever proposed a reading, it is accepted only if its walls, drawn again, account for the ink.
//!
//! Each wall must have ink along all of it, and the floor must have none. Edges may be out by a pixel and an eighth of
//! a tile. A few rooms may hold a blot, such as a letter, so long as it keeps clear of their sides.

use super::marks::Marks;
use super::pixels::quantile;
use super::reading::{Reading, core, inside};
use crate::tiles::Position;

/// A pixel is ink from this share of a usual wall's darkness.
const INK: f32 = 0.55;

/// What a reading leaves unexplained, where that is little enough to accept.
#[derive(Default)]
pub(super) struct Leftovers {
    /// Stretches of a line that a spot of colour covers, so that they may be wall or gap.
    pub hidden: Vec<Position>,
    /// Gaps that are closed by a stroke that is not in the walls' colour.
    pub strokes: Vec<Position>,
    /// How many floor tiles have a blot of ink.
    pub blots: usize,
    /// Whether there is a line between every two squares of floor.
    pub is_ruled: bool,
}

/// Returns what is left over. If the reading is wrong in only a few places, the error is one of them.
pub(super) fn verify(reading: &Reading, marks: &Marks) -> Result<Leftovers, Option<[f64; 2]>> {
    let (tiles, mut leftovers) = (&reading.tiles, Leftovers::default());
    let most_blots = (tiles.floor.len() / 32).max(2);
    let (mut wrong, mut gaps, is_lattice) = (Vec::new(), 0, tiles.is_lattice());
    for at in tiles.positions() {
        let is_outer = at.0 % (tiles.width - 1) == 0 || at.1 % (tiles.height - 1) == 0;
        let fits = match (reading.crossed_axis(at), tiles.is_floor(at)) {
            (Some(axis), _) if reading.band(axis, at)[1] <= reading.band(axis, at)[0] => true,
            (Some(axis), is_floor) => {
                let (places, usual) = (reading.along(at, axis), reading.usual_at(at));
                let seen =
                    places.iter().filter(|place| !is_floor && place.1 > INK * usual || !marks.hide(place.0));
                let ink: Vec<f32> = seen.map(|place| place.1 / usual).collect();
                let (least, most) =
                    (quantile(ink.clone(), 0.1), quantile(ink.clone(), if is_outer { 0.5 } else { 0.65 }));
                // Under a spot, a stump of wall is all that there may be to see.
                let is_hidden =
                    8 * ink.len() < places.len() || is_floor && least > INK && ink.len() < places.len();
                gaps += usize::from(is_floor && !is_outer);
                leftovers.hidden.extend(is_hidden.then_some(at));
                leftovers.strokes.extend(
                    (is_floor && !is_outer && !is_hidden && reading.has_stroke(at, axis)).then_some(at),
                );
                is_hidden || if is_floor { most < 0.4 } else { least > if is_outer { 0.25 } else { 0.42 } }
            }
            // A post may be left out, or be drawn in another way.
            (None, _) if is_lattice && at.0 % 2 + at.1 % 2 == 0 => true,
            (None, is_floor) => {
                let is_covered = !reading.has_lines && is_floor && marks.covers(reading, at);
                leftovers.hidden.extend(is_covered.then_some(at));
                let (inside, at_sides) = wrong_pixels(reading, marks, at, is_floor);
                leftovers.blots += usize::from(inside > 2);
                at_sides <= usize::from(!reading.has_lines) && leftovers.blots <= most_blots
            }
        };
        wrong.extend((!fits).then_some(at));
        if wrong.len() > 3 + tiles.floor.len() / 12 {
            return Err(None);
        }
    }
    if let Some(&at) = wrong.first() {
        return Err(Some(reading.middle(at)));
    }
    // Strokes across most of the gaps are the lines of squared paper.
    if 2 * leftovers.strokes.len() > gaps {
        leftovers.strokes.clear();
    }
    if !reading.has_lines {
        leftovers.is_ruled = is_ruled(reading).ok_or(None)?;
    }
    Ok(leftovers)
}

/// How many pixels of a tile are not what it is said to be, and how many of those are at its sides.
fn wrong_pixels(reading: &Reading, marks: &Marks, at: Position, is_floor: bool) -> (usize, usize) {
    // A square of two pixels is looked at whole, or it would pass for four squares of one.
    let [columns, rows] = [0, 1].map(|axis| match reading.band(axis, at) {
        band @ [from, to] if !reading.has_lines && from.fract() == 0.0 && (to - from - 2.0).abs() < 1e-9 => {
            inside(band, 0.0)
        }
        band => core(band),
    });
    if columns.len() * rows.len() == 1 {
        return (0, 0);
    }
    let inks = if is_floor { reading.inks.on(reading.colour(at)) } else { reading.inks };
    let (mut inside, mut at_sides) = (0, 0);
    for (x, y) in rows.clone().flat_map(|y| columns.clone().map(move |x| (x, y))) {
        let share = inks.share(reading.image.at(x, y));
        let is_ink = share > INK * reading.usual.clamp(0.75, 1.0);
        // Compression leaves a dark fringe round a coloured route.
        let around = [(x + 2, y), (x, y + 2), (x.saturating_sub(2), y), (x, y.saturating_sub(2)), (x, y)];
        let is_a_fringe = || is_floor && around.iter().any(|&(x, y)| inks.is_foreign(reading.image.at(x, y)));
        if is_ink == is_floor && !is_a_fringe() && !marks.hide([x as f64, y as f64]) {
            let [across, down] =
                [(x, &columns), (y, &rows)].map(|(at, all)| (at - all.start).min(all.end - 1 - at));
            // The blur of two walls adds up in the corner of a room.
            let is_blur =
                reading.has_lines && share < 0.7 && across + down < columns.len().min(rows.len()) / 3;
            inside += usize::from(!is_blur);
            at_sides += usize::from(across.min(down) == 0 && !is_blur);
        }
    }
    (inside, at_sides)
}

/// Whether there is a line between every two squares of floor, or between none. If only some have one, those are walls.
fn is_ruled(reading: &Reading) -> Option<bool> {
    let (tiles, mut pairs, mut faint, mut dark) = (&reading.tiles, 0, 0, false);
    let is_small = reading.band(0, (0, 0))[1] - reading.band(0, (0, 0))[0] < 2.5;
    for from in tiles.floors().take_while(|_| !is_small) {
        for to in [(from.0 + 1, from.1), (from.0, from.1 + 1)].into_iter().filter(|&to| tiles.is_floor(to)) {
            let ([left, top], [right, bottom]) = (reading.middle(from), reading.middle(to));
            let inks = [from, to].map(|at| reading.inks.on(reading.colour(at)));
            let between = (left as usize..=right as usize)
                .flat_map(|x| (top as usize..=bottom as usize).map(move |y| (x, y)));
            let [columns, rows] = [0, 1].map(|axis| [from, to].map(|at| core(reading.band(axis, at))));
            let is_between = |&(x, y): &(usize, usize)| {
                (0..2).all(|end| !(columns[end].contains(&x) && rows[end].contains(&y)))
            };
            let shares =
                between.filter(is_between).map(|(x, y)| inks.map(|it| it.share(reading.image.at(x, y))));
            let ink = shares.map(|[one, other]| one.min(other)).fold(0.0, f32::max);
            // A thin line that falls between two pixels is pale.
            (pairs, faint) = (pairs + 1, faint + usize::from(ink > 0.2));
            dark |= ink > 0.4;
        }
    }
    let is_ruled = pairs > 0 && 10 * faint > 9 * pairs;
    (is_ruled || !dark).then_some(is_ruled)
}

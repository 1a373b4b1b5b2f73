//! Reads a picture as a map of coloured squares, of any size down to one pixel, with or without lines between them.

use super::ink::{Inks, LEAST_CONTRAST, apart};
use super::pixels::{Image, Rgb, shade};
use super::reading::{Band, Reading};
use super::regions::Region;
use super::spacing::Spacing;
use crate::format::read::likeness::{self, Likeness};

/// A square is wall if it is more than this like one, and floor if it is less than the second.
const WALL: f32 = 0.8;
const FLOOR: f32 = 0.65;

/// The squares whose middles are in a range of pixels, less any lines between them.
fn bands(Spacing { pitch, origin, thickness, .. }: Spacing, pixels: &std::ops::Range<usize>) -> Vec<Band> {
    let line = if thickness > pitch / 2.0 { thickness - pitch } else { thickness };
    let (edge, clear) = (origin + line / 2.0, line.abs() / 2.0);
    let first = ((pixels.start as f64 - edge) / pitch - 0.5).ceil();
    let edges = (0..).map(|square| edge + pitch * (first + f64::from(square)));
    edges
        .take_while(|at| at + pitch / 2.0 < pixels.end as f64)
        .map(|at| [at + clear, at + pitch - clear])
        .collect()
}

/// The colour that the most of some colours are close to.
fn commonest(colours: &[Rgb]) -> Option<Rgb> {
    let candidates = colours.iter().step_by(colours.len() / 61 + 1).copied();
    candidates
        .max_by_key(|&one| colours.iter().filter(|&&other| apart(one, other) < LEAST_CONTRAST / 2.0).count())
}

pub(super) fn reading<'a>(
    image: &'a Image,
    inks: Inks,
    region: &Region,
    axes: [Spacing; 2],
) -> Option<Reading<'a>> {
    // Ink that is much narrower than its square is a line.
    if axes
        .iter()
        .all(|axis| (0.5 * axis.pitch..(0.85 * axis.pitch).min(axis.pitch - 0.7)).contains(&axis.thickness))
    {
        return None;
    }
    let mut reading = Reading::new(image, [0, 1].map(|axis| bands(axes[axis], &region[axis])), false, inks);
    // The picture's darkest ink may be that of the lines, so the walls' colour is taken from the squares.
    let step = (reading.tiles.floor.len() / 2000) | 1;
    let (walls, floors): (Vec<Rgb>, Vec<Rgb>) =
        (reading.tiles.positions().step_by(step).map(|at| reading.colour(at)))
            .partition(|&colour| inks.share(colour) > 0.4);
    reading.inks = Inks { wall: commonest(&walls)?, floor: commonest(&floors)? };
    if shade(reading.inks.wall).abs_diff(shade(reading.inks.floor)) < 8 {
        return None;
    }
    let mut is_unclear = false;
    let shares = reading.tiles.positions().map(|at| reading.inks.share(reading.colour(at)));
    let floor = shares
        .inspect(|share| is_unclear |= (FLOOR..WALL).contains(share))
        .map(|share| share < FLOOR)
        .collect();
    reading.tiles.floor = floor;

    // What is round an outer wall is a margin. With no outer wall, it is floor.
    let (columns, rows) = reading.tiles.within_margins()?;
    if likeness::is_enclosed(&reading.tiles.sampled(columns.clone(), rows.clone())) {
        reading.crop(columns, rows);
    }
    // Where walls as thick as a room are drawn as lines, a post that stands alone is left out.
    let mut with_posts = reading.tiles.sampled(0..reading.tiles.width, 0..reading.tiles.height);
    with_posts.build_posts();
    let is_unruled = reading.bands[0].windows(2).all(|pair| pair[1][0] - pair[0][1] < 0.7);
    if is_unruled
        && !reading.is_on_whole_pixels()
        && with_posts.is_lattice()
        && likeness::is_a_drawn_maze(&with_posts)
    {
        reading.tiles = with_posts;
    }
    // On a lattice the pattern confirms each tile. Elsewhere a smudge would become a wrong one.
    let is_small = (9..=10_000).contains(&reading.tiles.floor.len())
        && reading.tiles.width.min(reading.tiles.height) > 2;
    let likeness = likeness::of(&reading.tiles).or(is_small.then_some(Likeness::Slight));
    let is_unclear = is_unclear || axes[0].pitch < 4.0 && !reading.is_on_whole_pixels();
    reading.likeness = likeness.filter(|_| !is_unclear || reading.tiles.is_lattice())?;
    Some(reading)
}

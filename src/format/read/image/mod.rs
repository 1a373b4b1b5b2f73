//! Pictures of square mazes, as PNG, JPEG or GIF. A picture is a maze only if it looks like one.

mod beats;
mod colours;
mod crop;
mod diagnosis;
mod exact;
mod lattice;
mod lines;
mod pixels;
mod squares;

pub(crate) use pixels::{Image, kind};

use super::ends::Custom;
use super::likeness::{self, Likeness};
use super::tiles::Tiles;
use super::{Loaded, ReadOptions, unreadable};
use crate::Result;
use crop::largest_drawing;
use diagnosis::Subject;

/// Finding a pitch takes time as the square of a picture's side.
const MOST_DRAWN_SIDE: u32 = 10_000;

/// The first reading that looks like a maze, and what it is of.
fn reading(image: &Image) -> Option<(Tiles, Likeness, &'static str)> {
    let exact = |dark_walls| {
        let mut tiles = exact::tiles(image, dark_walls)?;
        if (tiles.width, tiles.height) == (image.width, image.height)
            && image.colours().any(colours::is_strong)
        {
            colours::mark_ends(&mut tiles, &|(x, y)| image.at(x.into(), y.into()));
        }
        let likeness = likeness::of(&tiles)?;
        Some((tiles, likeness, if dark_walls { "with black walls" } else { "with white walls" }))
    };
    let is_plain =
        || image.colours().all(|[red, green, blue]| red.abs_diff(green) < 80 && green.abs_diff(blue) < 80);
    let (dark, light) = (exact(true), || exact(false));
    // The walls are the dark pixels, unless only the light ones make rooms and walls.
    let exact = if dark.as_ref().is_some_and(|dark| dark.0.is_lattice()) {
        dark
    } else {
        light().filter(|light| light.0.is_lattice()).or(dark)
    };
    match exact {
        // Blocks of several pixels are left to the other readers if some may mark the ends.
        Some(exact) if exact.1 == Likeness::Sure && (exact.0.width == image.width || is_plain()) => {
            Some(exact)
        }
        exact if image.width.max(image.height) > MOST_DRAWN_SIDE => exact,
        exact => lines_or_squares(image).or(exact),
    }
}

fn lines_or_squares(image: &Image) -> Option<(Tiles, Likeness, &'static str)> {
    let squares = || squares::tiles(image).map(|(tiles, likeness)| (tiles, likeness, "of tiles"));
    let Some(drawn) = lines::tiles(image) else { return squares() };
    // In a few cells with thick walls, the corridors can pass for the walls of a maze one cell smaller.
    let around = (drawn.width.min(drawn.height) < 20).then(squares).flatten().filter(|(tiles, ..)| {
        (tiles.width, tiles.height) == (drawn.width + 2, drawn.height + 2) && tiles.is_lattice()
    });
    around.or(Some((drawn, Likeness::Sure, "of drawn walls")))
}

pub(crate) fn recognises(bytes: &[u8], _: &ReadOptions) -> bool {
    kind(bytes).is_some()
}

pub(crate) fn read(bytes: &[u8], options: &ReadOptions) -> Result<Loaded> {
    let (image, kind) = (Image::decode(bytes)?.flattened(), kind(bytes).unwrap_or("picture"));
    let whole = reading(&image);
    let is_part = whole.is_none();
    let part =
        || reading(&largest_drawing(&image)?).filter(|part| part.1 == Likeness::Sure && part.0.is_lattice());
    let Some((tiles, likeness, what)) = whole.or_else(part) else {
        return Err(unreadable(format!("the {kind} {}", Subject::of(&image).refusal())));
    };
    let mut loaded = tiles.load(&format!("a {kind} {what}"), Custom::Gaps, options.limit)?;
    loaded.note.push_str(if is_part { " Only the largest drawing in the picture was read." } else { "" });
    // Saving over this file would replace it with a different picture.
    loaded.is_partial = true;
    if likeness == Likeness::Doubtful {
        loaded.may_be_a_shape = true;
        loaded.note.push_str(likeness::DOUBT);
    }
    Ok(loaded)
}

/// Whether a picture that was refused may be meant as a shape, and whether it looks like a maze.
pub fn other_uses(bytes: &[u8]) -> (bool, bool) {
    match Image::decode(bytes) {
        Ok(image) => (true, Subject::of(&image.flattened()).is_a_maze()),
        Err(error) => (matches!(error, crate::Error::TooLarge(_)), false),
    }
}

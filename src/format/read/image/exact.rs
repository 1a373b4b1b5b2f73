//! Pictures in which each tile is a block of whole pixels, down to one.

use std::hint::select_unpredictable as select;

use super::pixels::{Image, Rgb, distance, shade};
use crate::format::read::text::posts::gcd;
use crate::format::read::tiles::Tiles;

/// The tiles, if the walls are the commonest of the dark colours, or else of the light ones.
pub(crate) fn tiles(image: &Image, dark_walls: bool) -> Option<Tiles> {
    let [dark, light] = [true, false].map(|dark| commonest(image, dark));
    let (wall, ground) = if dark_walls { (dark?, light.unwrap_or([255; 3])) } else { (light?, dark?) };
    // Any other colour is floor, such as that of a route, unless it is a blend of those two.
    let span = distance(wall, ground);
    let is_between = |colour: Rgb| {
        let (near, far) = (distance(colour, wall), distance(colour, ground));
        let mixed = |channel: usize| {
            (u32::from(wall[channel]) * far + u32::from(ground[channel]) * near) / (near + far).max(1)
        };
        distance(colour, [0, 1, 2].map(|channel| mixed(channel) as u8)) < 90
    };
    let is_blend =
        |&colour: &Rgb| 4 * distance(colour, wall).min(distance(colour, ground)) > span && is_between(colour);
    if 50 * image.colours().filter(is_blend).count() > image.colours().len() {
        return None;
    }
    let is_floor = |colour: Rgb| {
        let (near, far) = (distance(colour, wall), distance(colour, ground));
        if near.min(far) == 0 { near > far } else { near > far || near > 30 && !is_between(colour) }
    };
    let floor = image.colours().map(is_floor).collect();
    let tiles = shrunk(&Tiles { width: image.width, height: image.height, floor, ..Tiles::open(0, 0) })?;
    // On a lattice the pattern confirms each tile. Otherwise a pixel smudged by compression would become a wrong tile.
    let is_smudged = |colour: Rgb| (30..span / 2).contains(&distance(colour, wall)) && is_between(colour);
    (tiles.is_lattice() || !image.colours().any(is_smudged)).then_some(tiles)
}

/// By Boyer and Moore's vote, which finds any colour that most of the dark or the light pixels have.
fn commonest(image: &Image, dark: bool) -> Option<Rgb> {
    const NOBODY: u32 = u32::MAX;
    let (mut leader, mut lead) = (NOBODY, 0_u32);
    for colour @ [red, green, blue] in image.colours() {
        let (own, votes) =
            (u32::from_le_bytes([red, green, blue, 0]), u32::from((shade(colour) < 128) == dark));
        leader = select(lead < votes, own, leader);
        lead = select(leader == own, lead + votes, lead.wrapping_sub(votes));
    }
    let [colour @ .., _] = leader.to_le_bytes();
    (leader != NOBODY).then_some(colour)
}

/// One tile for each block of pixels, less any margin.
fn shrunk(pixels: &Tiles) -> Option<Tiles> {
    let (width, height) = (pixels.width, pixels.height);
    let changes = |at: &dyn Fn(u32, u32) -> bool, along: u32, across: u32| -> Vec<u32> {
        // Beyond the picture is floor, so the first and last change are the outside of the outer wall.
        let is_wall = |line: u32, other: u32| line < along && !at(line, other);
        (0..=along)
            .filter(|&line| {
                (0..across).any(|other| is_wall(line, other) != is_wall(line.wrapping_sub(1), other))
            })
            .collect()
    };
    let columns = changes(&|x, y| pixels.is_floor((x, y)), width, height);
    let rows = changes(&|y, x| pixels.is_floor((x, y)), height, width);
    let [left, top, right, bottom] = [*columns.first()?, *rows.first()?, *columns.last()?, *rows.last()?];
    let offsets: Vec<u32> = columns.iter().map(|x| x - left).chain(rows.iter().map(|y| y - top)).collect();
    let sample = |wall: u32, pitch: u32| {
        let lines = |first: u32, end: u32| {
            (first..end)
                .step_by(pitch as usize)
                .flat_map(move |line| [line, line + wall])
                .filter(move |&line| line < end)
        };
        pixels.sampled(lines(left, right), lines(top, bottom))
    };

    // Thin walls between wide rooms: every change is at the near or far side of a wall.
    let wall = (columns[1] - left).min(rows[1] - top);
    let pitch = offsets.iter().filter(|&&offset| offset > wall).min().filter(|&&pitch| pitch > 2 * wall);
    let thin = pitch.filter(|&&pitch| offsets.iter().all(|offset| [0, wall].contains(&(offset % pitch))));
    if let Some(tiles) = thin.map(|&pitch| sample(wall, pitch)).filter(Tiles::is_lattice) {
        return Some(tiles);
    }
    let block = offsets.iter().fold(0, |block, &offset| gcd(block as usize, offset as usize) as u32);
    let finest = columns.windows(2).chain(rows.windows(2)).map(|pair| pair[1] - pair[0]).min();
    (finest? <= block).then(|| sample(block, 2 * block))
}

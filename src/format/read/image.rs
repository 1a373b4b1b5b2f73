//! Black-and-white PNG mazes, with one pixel or an even block of pixels for each tile.

use std::io::Cursor;

use png::{Decoder, Limits, Transformations};

use super::ends::Custom;
use super::tiles::Tiles;
use super::{Loaded, unreadable};
use crate::Result;
use crate::format::Options;
use crate::format::png::SOFTWARE;
use crate::grid::luma;
use crate::text::{grouped, printable};

/// As many as our own largest picture has.
const MAX_PIXELS: u64 = (Options::MAX_SIZE as u64).pow(2);

pub(super) fn is_png(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\x89PNG")
}

#[cfg(feature = "kit")]
pub(super) fn is_too_large(bytes: &[u8]) -> bool {
    let mut decoder = Decoder::new(Cursor::new(bytes));
    decoder.read_header_info().is_ok_and(|info| u64::from(info.width) * u64::from(info.height) > MAX_PIXELS)
}

/// A picture in shades from black, 0, to white. What is transparent is white.
pub(super) struct Image {
    pub width: u32,
    pub height: u32,
    pub shades: Vec<u8>,
    /// Whether it is a drawing that we made.
    pub ours: bool,
}

impl Image {
    pub(super) fn decode(bytes: &[u8]) -> Result<Self> {
        let damaged = |error: png::DecodingError| {
            unreadable(format!("the PNG is damaged: {}", printable(&error.to_string())))
        };
        let mut decoder = Decoder::new_with_limits(Cursor::new(bytes), Limits { bytes: 16 << 20 });
        decoder.set_transformations(Transformations::normalize_to_color8());
        decoder.set_ignore_iccp_chunk(true);
        let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
        let pixels = u64::from(width) * u64::from(height);
        if pixels > MAX_PIXELS {
            return Err(unreadable(format!(
                "a PNG of {width} × {height} is more than the limit of {} pixels",
                grouped(MAX_PIXELS)
            )));
        }
        // A byte holds at most 1,032 bytes of one-bit pixels.
        if pixels > 8 * 1032 * bytes.len() as u64 {
            return Err(unreadable(format!(
                "the PNG is too short for its {width} × {height} pixels; is it cut short?"
            )));
        }
        let mut reader = decoder.read_info().map_err(damaged)?;
        let ours = reader.info().uncompressed_latin1_text.iter().any(|chunk| chunk.text == SOFTWARE);
        let mut buffer = vec![0; reader.output_buffer_size().unwrap_or(0)];
        let frame = reader.next_frame(&mut buffer).map_err(damaged)?;
        let shade = |pixel: &[u8]| match *pixel {
            [_, alpha] | [_, _, _, alpha] if alpha < 128 => 255,
            [red, green, blue, ..] => luma(red, green, blue),
            _ => pixel[0],
        };
        let shades =
            buffer[..frame.buffer_size()].chunks_exact(frame.color_type.samples()).map(shade).collect();
        Ok(Self { width: frame.width, height: frame.height, shades, ours })
    }

    fn tiles(&self, dark_walls: bool) -> Tiles {
        let floor = self.shades.iter().map(|&shade| (shade >= 128) == dark_walls).collect();
        Tiles { width: self.width, height: self.height, floor, ..Tiles::open(0, 0) }
    }
}

pub(super) fn read(bytes: &[u8], limit: u32) -> Result<Loaded> {
    let image = Image::decode(bytes)?;
    if image.ours {
        return Err(unreadable(
            "this PNG is a drawing that Mazewright made; load the maze's JSON or text instead",
        ));
    }
    if 50 * image.shades.iter().filter(|shade| (64..192).contains(*shade)).count() > image.shades.len() {
        return Err(unreadable(
            "the PNG has shades of grey or colour; only a black-and-white one is read as a maze",
        ));
    }
    let (dark, light) = (shrunk(&image.tiles(true)), || shrunk(&image.tiles(false)));
    // The walls are the dark pixels, unless only the light ones make rooms and walls.
    let light = (!dark.as_ref().is_ok_and(Tiles::is_lattice))
        .then(light)
        .and_then(Result::ok)
        .filter(Tiles::is_lattice);
    let (tiles, walls) =
        light.map_or_else(|| dark.map(|tiles| (tiles, "black")), |tiles| Ok((tiles, "white")))?;
    tiles.load(&format!("a PNG with {walls} walls"), Custom::Gaps, limit)
}

/// One tile for each block of pixels, less any margin.
fn shrunk(pixels: &Tiles) -> Result<Tiles> {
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
    let [Some(&left), Some(&top), Some(&right), Some(&bottom)] =
        [columns.first(), rows.first(), columns.last(), rows.last()]
    else {
        return Err(unreadable("no maze was found: the PNG is blank"));
    };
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
        return Ok(tiles);
    }
    let block =
        offsets.iter().fold(0, |block, &offset| super::posts::gcd(block as usize, offset as usize) as u32);
    let finest = columns.windows(2).chain(rows.windows(2)).map(|pair| pair[1] - pair[0]).min();
    if finest.is_some_and(|finest| finest > block) {
        return Err(unreadable(
            "the PNG's tiles are not all the same whole number of pixels; was it resized?",
        ));
    }
    Ok(sample(block, 2 * block))
}

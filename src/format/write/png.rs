//! PNG.

use png::{BitDepth, ColorType, Compression, Encoder};

use super::pixels::Bitmap;
use super::view::Lanes;
use crate::draw::{Pens, PrintDrawing};
use crate::format::{OnProgress, Options, Tile, unwritable};
use crate::{Result, Source};

/// The `Software` tag in our PNGs, by which the reader recognises them.
pub(crate) const SOFTWARE: &str = "Mazewright";

/// Cells, steps or collectibles drawn at once, which bounds the memory that their outlines take.
const BAND: u32 = 1 << 13;

pub(crate) fn picture(source: &Source, options: &Options, progress: OnProgress) -> Result<Vec<u8>> {
    let recipe = source.recipe.as_ref().map(ToString::to_string);
    if let Some(side) = options.tile {
        return encoded(of_tiles(source, options, side)?, recipe, super::record::of(source, options));
    }
    let mut print = options.print_drawing(&source.puzzle);
    let view = options.view.as_ref().map(|link| Lanes::at_its_moment(source, link)).transpose()?;
    let frame = view.as_ref().map_or(print.frame(), Lanes::frame);
    let mut bitmap = Bitmap::fitting(&mut print, frame, options)?;
    if !options.transparent {
        bitmap.fill(print.palette.paper);
    }
    if let Some(lanes) = view {
        bitmap.draw(lanes.drawing(options, Pens { wall: print.wall, pixel: bitmap.scale.recip() }, true));
    } else if source.puzzle.grid().is_solid() {
        print.into_parts().for_each(|part| bitmap.draw(part));
    } else {
        let cells = source.puzzle.grid().len();
        for first in (0..cells).step_by(BAND as usize) {
            progress(0.8 * f64::from(first) / f64::from(cells));
            bitmap.draw(print.walls(first..cells.min(first + BAND)));
        }
        for first in (0..print.route.len()).step_by(BAND as usize) {
            bitmap.draw(print.solution(first..print.route.len().min(first + BAND as usize)));
        }
        bitmap.draw(print.ends());
        for spots in source.puzzle.collectibles().chunks(BAND as usize) {
            bitmap.draw(print.collectibles(spots));
        }
        for first in (0..cells).step_by(BAND as usize) {
            bitmap.draw(print.signs(first..cells.min(first + BAND)));
        }
    }
    progress(0.8);
    encoded(bitmap, recipe, super::record::of(source, options))
}

/// Draws each tile as a square of exactly `side` pixels.
fn of_tiles(source: &Source, options: &Options, side: u32) -> Result<Bitmap> {
    let (map, palette) = (options.tile_map(&source.puzzle)?, options.palette());
    let mut bitmap = Bitmap::new(map.width() * side, map.height() * side, 1.0)?;
    let pixel = |tile| match tile {
        Tile::Wall => palette.ink.rgba(),
        Tile::Route => PrintDrawing::route_colour(&palette).rgba(),
        _ if options.transparent => [0; 4],
        _ => palette.paper.rgba(),
    };
    let rows = (0..map.height() * side)
        .flat_map(|y| map.row(y / side).flat_map(|tile| std::iter::repeat_n(pixel(tile), side as usize)));
    bitmap.pixmap.data_mut().as_chunks_mut().0.iter_mut().zip(rows).for_each(|(place, pixel)| *place = pixel);
    Ok(bitmap)
}

pub(crate) fn encoded(bitmap: Bitmap, recipe: Option<String>, record: Option<String>) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut encoder = Encoder::new(&mut bytes, bitmap.pixmap.width(), bitmap.pixmap.height());
    encoder.set_color(ColorType::Rgba);
    encoder.set_depth(BitDepth::Eight);
    encoder.set_compression(Compression::Balanced);
    for (key, text) in [("Software", Some(SOFTWARE.to_owned())), ("Description", recipe), ("Maze", record)] {
        text.map(|text| encoder.add_text_chunk(key.to_owned(), text)).transpose().map_err(unwritable)?;
    }
    let mut writer = encoder.write_header().map_err(unwritable)?;
    writer.write_image_data(&bitmap.pixmap.take_demultiplied()).map_err(unwritable)?;
    writer.finish().map_err(unwritable)?;
    Ok(bytes)
}

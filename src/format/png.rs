//! PNG.

use png::{BitDepth, ColorType, Compression, Encoder};

use super::pixels::Canvas;
use super::{Options, Progress, unwritable};
use crate::{Result, Source};

/// The `Software` that our pictures name, by which the reader knows them.
pub(super) const SOFTWARE: &str = "Mazewright";

/// Cells drawn between two reports of progress.
const BAND: u32 = 1 << 13;

pub(super) fn picture(source: &Source, options: &Options, progress: Progress) -> Result<Vec<u8>> {
    let mut plate = options.plate(&source.puzzle);
    let mut canvas = Canvas::fitting(&mut plate, options.size, 1200, Options::MAX_SIZE)?;
    if !options.transparent {
        canvas.fill(plate.palette.paper);
    }
    let cells = source.puzzle.grid().len();
    for first in (0..cells).step_by(BAND as usize) {
        progress(0.8 * f64::from(first) / f64::from(cells));
        canvas.draw(plate.walls(first..cells.min(first + BAND)));
    }
    canvas.draw(plate.marks());
    progress(0.8);
    encoded(canvas, source.recipe.as_ref().map(ToString::to_string))
}

pub(super) fn encoded(canvas: Canvas, recipe: Option<String>) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut encoder = Encoder::new(&mut bytes, canvas.pixmap.width(), canvas.pixmap.height());
    encoder.set_color(ColorType::Rgba);
    encoder.set_depth(BitDepth::Eight);
    encoder.set_compression(Compression::Balanced);
    for (key, text) in [("Software", Some(SOFTWARE.to_owned())), ("Description", recipe)] {
        text.map(|text| encoder.add_text_chunk(key.to_owned(), text)).transpose().map_err(unwritable)?;
    }
    let mut writer = encoder.write_header().map_err(unwritable)?;
    writer.write_image_data(&canvas.pixmap.take_demultiplied()).map_err(unwritable)?;
    writer.finish().map_err(unwritable)?;
    Ok(bytes)
}

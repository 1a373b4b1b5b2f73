//! The user's own picture for the start or the goal.

use ::image::{RgbaImage, imageops};

use super::image::Image;
use super::{check_length, unreadable};
use crate::Result;
use crate::draw::{Colour, Emblem};

/// The most pixels that are kept on the longer side. At an inch across, they print at 256 to the inch.
const MOST_PIXELS: u32 = 256;

/// Reads a PNG, JPEG, GIF, BMP or WebP as a picture for the start or the goal.
pub fn read_emblem(bytes: &[u8]) -> Result<Emblem> {
    check_length(bytes)?;
    let Image { width, height, rgba } = Image::decode(bytes)?;
    let whole = RgbaImage::from_raw(width, height, rgba.into_flattened())
        .ok_or_else(|| unreadable("the picture is damaged"))?;
    let longer = width.max(height).max(MOST_PIXELS);
    let [width, height] = [width, height]
        .map(|side| (u64::from(side) * u64::from(MOST_PIXELS) / u64::from(longer)).max(1) as u32);
    // Sixteen levels of each part make longer runs of one colour, and so a smaller file.
    let level = |part: u8| (u32::from(part) + 8) / 17 * 17;
    let colour = |[red, green, blue, alpha]: [u8; 4]| {
        (alpha >= 128).then(|| Colour(level(red) << 16 | level(green) << 8 | level(blue)))
    };
    Ok(Emblem::Image(
        width,
        imageops::thumbnail(&whole, width, height).pixels().map(|pixel| colour(pixel.0)).collect(),
    ))
}

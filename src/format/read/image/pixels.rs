//! A picture's file, decoded.

use std::fmt::Display;
use std::io::Cursor;

use image::codecs::gif::GifDecoder;
use image::{AnimationDecoder, DynamicImage, ImageDecoder, ImageFormat, ImageReader, ImageResult};

use crate::format::Options;
use crate::format::read::unreadable;
use crate::grid::luma;
use crate::text::{grouped, printable};
use crate::{Error, Result};

/// As many as our own largest picture has.
const MAX_PIXELS: u64 = (Options::MAX_SIZE as u64).pow(2);

pub(crate) type Rgb = [u8; 3];

pub(crate) fn shade([red, green, blue]: Rgb) -> u8 {
    luma(red, green, blue)
}

/// The value that a share of some values are under.
pub(crate) fn quantile<T: Copy + PartialOrd + Default>(mut values: Vec<T>, share: f64) -> T {
    let index = ((values.len() as f64 * share) as usize).min(values.len().saturating_sub(1));
    let order = |a: &T, b: &T| a.partial_cmp(b).unwrap_or(std::cmp::Ordering::Equal);
    if values.is_empty() { T::default() } else { *values.select_nth_unstable_by(index, order).1 }
}

/// The formats that are read: each with its name, and the most pixels that one byte of a file can stand for.
const FORMATS: [(ImageFormat, &str, u64); 5] = [
    (ImageFormat::Png, "PNG", 8 * 1032),
    (ImageFormat::Jpeg, "JPEG", 8 * 64),
    (ImageFormat::Gif, "GIF", 3000),
    (ImageFormat::Bmp, "BMP", 128),
    (ImageFormat::WebP, "WebP", MAX_PIXELS),
];

fn format_of(bytes: &[u8]) -> Option<(ImageFormat, &'static str, u64)> {
    let format = image::guess_format(bytes).ok()?;
    // A text can begin with BM too, but a bitmap's header has zeros.
    FORMATS.into_iter().find(|known| {
        known.0 == format && (format != ImageFormat::Bmp || bytes.iter().take(18).any(|&byte| byte == 0))
    })
}

/// The name of a picture's format.
pub(crate) fn kind(bytes: &[u8]) -> Option<&'static str> {
    format_of(bytes).map(|format| format.1)
}

/// Refuses too many pixels, and more than the file could hold, before any memory is set aside for them.
fn check_size(kind: &str, bytes: &[u8], most_pixels_a_byte: u64) -> Result<()> {
    // If there is no size to be found, the decoder says what is wrong.
    let Ok(imagesize::ImageSize { width, height }) = imagesize::blob_size(bytes) else { return Ok(()) };
    let pixels = width as u64 * height as u64;
    if pixels > MAX_PIXELS {
        let limit = grouped(MAX_PIXELS);
        return Err(Error::TooLarge(format!(
            "a {kind} of {width} × {height} is more than the limit of {limit} pixels"
        )));
    }
    if pixels == 0 || pixels > most_pixels_a_byte * bytes.len() as u64 {
        return Err(unreadable(format!(
            "the {kind} is too short for its {width} × {height} pixels; is it cut short?"
        )));
    }
    Ok(())
}

/// Whether a JPEG stops before its last scan does. The decoder would fill in the rest with grey.
fn is_cut_short(jpeg: &[u8]) -> bool {
    let (start_of_scan, end_of_image) = ([0xff, 0xda], [0xff, 0xd9]);
    let has_further_pictures = jpeg.windows(4).any(|part| part == b"MPF\0");
    !has_further_pictures
        && !jpeg.windows(2).rev().take_while(|pair| *pair != start_of_scan).any(|pair| pair == end_of_image)
}

/// The pixels, turned the way up that the camera recorded.
fn upright(bytes: &[u8], format: ImageFormat) -> ImageResult<DynamicImage> {
    let mut decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder()?;
    let orientation = decoder.orientation()?;
    let mut image = DynamicImage::from_decoder(decoder)?;
    image.apply_orientation(orientation);
    Ok(image)
}

pub(crate) struct Image {
    pub width: u32,
    pub height: u32,
    pub rgba: Vec<[u8; 4]>,
}

impl Image {
    pub(crate) fn decode(bytes: &[u8]) -> Result<Self> {
        let (format, kind, most_pixels_a_byte) =
            format_of(bytes).ok_or_else(|| unreadable("this is not a picture"))?;
        let damaged = |cause: &dyn Display| {
            unreadable(format!("the {kind} is damaged: {}", printable(cause.to_string().trim())))
        };
        check_size(kind, bytes, most_pixels_a_byte)?;
        let is_animated = |gif: GifDecoder<_>| gif.into_frames().nth(1).is_some_and(|frame| frame.is_ok());
        match format {
            ImageFormat::Jpeg if is_cut_short(bytes) => return Err(damaged(&"it is cut short")),
            ImageFormat::Gif if GifDecoder::new(Cursor::new(bytes)).is_ok_and(is_animated) => {
                return Err(unreadable("this GIF is an animation; a maze is read from a still picture"));
            }
            _ => {}
        }
        let image = upright(bytes, format).map_err(|error| damaged(&error))?.into_rgba8();
        Ok(Self {
            width: image.width(),
            height: image.height(),
            rgba: image.pixels().map(|pixel| pixel.0).collect(),
        })
    }

    /// The picture laid on white, or on black if it would not show on white.
    pub(crate) fn flattened(mut self) -> Self {
        let is_pale = |&[red, green, blue, alpha]: &[u8; 4]| alpha >= 128 && luma(red, green, blue) > 190;
        let is_light = |&[red, green, blue, alpha]: &[u8; 4]| {
            alpha < 128
                || luma(red, green, blue) > 190
                || red.max(green).max(blue) - red.min(green).min(blue) > 200
        };
        let ground = if self.rgba.iter().all(is_light) && self.rgba.iter().any(is_pale) { 0 } else { 255 };
        for [colour @ .., alpha] in self.rgba.iter_mut().filter(|pixel| pixel[3] < 255) {
            let alpha = u32::from(*alpha);
            *colour = colour.map(|part| ((u32::from(part) * alpha + ground * (255 - alpha)) / 255) as u8);
        }
        self
    }

    pub(crate) fn colours(&self) -> impl ExactSizeIterator<Item = Rgb> {
        self.rgba.iter().map(|&[colour @ .., _]| colour)
    }

    /// The colour of a pixel, or of the nearest one in the picture.
    #[inline]
    pub(crate) fn at(&self, x: usize, y: usize) -> Rgb {
        let (width, height) = (self.width as usize, self.height as usize);
        let [colour @ .., _] = self.rgba[y.min(height - 1) * width + x.min(width - 1)];
        colour
    }
}

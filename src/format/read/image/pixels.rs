//! A PNG, a JPEG or a GIF, decoded.

use std::fmt::Display;
use std::io::Cursor;

use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::{bytestream::ZCursor, colorspace::ColorSpace, options::DecoderOptions};

use super::super::unreadable;
use crate::Error;
use crate::format::Options;
use crate::grid::luma;
use crate::text::{grouped, printable};

/// As many as our own largest picture has.
const MAX_PIXELS: u64 = (Options::MAX_SIZE as u64).pow(2);

pub(super) type Rgb = [u8; 3];

pub(super) fn shade([red, green, blue]: Rgb) -> u8 {
    luma(red, green, blue)
}

/// Colours at less than this [`distance`] are one.
pub(super) const SAME: u32 = 90;

pub(super) fn distance(one: Rgb, other: Rgb) -> u32 {
    (0..3).map(|channel| u32::from(one[channel].abs_diff(other[channel]))).sum()
}

/// The value that a share of some values are under.
pub(super) fn quantile<T: Copy + PartialOrd + Default>(mut values: Vec<T>, share: f64) -> T {
    let index = ((values.len() as f64 * share) as usize).min(values.len().saturating_sub(1));
    let order = |a: &T, b: &T| a.partial_cmp(b).unwrap_or(std::cmp::Ordering::Equal);
    if values.is_empty() { T::default() } else { *values.select_nth_unstable_by(index, order).1 }
}

/// The name of a picture's format.
pub(in super::super) fn kind(bytes: &[u8]) -> Option<&'static str> {
    match bytes {
        [0x89, b'P', b'N', b'G', ..] => Some("PNG"),
        [0xff, 0xd8, 0xff, ..] => Some("JPEG"),
        [b'G', b'I', b'F', b'8', ..] => Some("GIF"),
        _ => None,
    }
}

/// Why a picture was not decoded.
pub(in super::super) enum Fault {
    TooLarge(Error),
    Other(Error),
}

impl From<Fault> for Error {
    fn from((Fault::TooLarge(error) | Fault::Other(error)): Fault) -> Self {
        error
    }
}

fn damaged(kind: &str, error: impl Display) -> Fault {
    Fault::Other(unreadable(format!("the {kind} is damaged: {}", printable(error.to_string().trim()))))
}

/// Refuses too many pixels, and more than a file could hold at `most` a byte.
fn check_size(kind: &str, (width, height): (u32, u32), bytes: &[u8], most: u64) -> Result<(), Fault> {
    let pixels = u64::from(width) * u64::from(height);
    if pixels > MAX_PIXELS {
        let limit = grouped(MAX_PIXELS);
        return Err(Fault::TooLarge(unreadable(format!(
            "a {kind} of {width} × {height} is more than the limit of {limit} pixels"
        ))));
    }
    if pixels == 0 || pixels > most * bytes.len() as u64 {
        return Err(Fault::Other(unreadable(format!(
            "the {kind} is too short for its {width} × {height} pixels; is it cut short?"
        ))));
    }
    Ok(())
}

pub(in super::super) struct Image {
    pub width: u32,
    pub height: u32,
    pub rgba: Vec<[u8; 4]>,
}

impl Image {
    pub(in super::super) fn decode(bytes: &[u8]) -> Result<Self, Fault> {
        match kind(bytes) {
            Some("JPEG") => jpeg(bytes),
            Some("GIF") => gif(bytes),
            _ => png(bytes),
        }
    }

    fn new((width, height): (u32, u32), samples: &[u8]) -> Self {
        let pixel = |pixel: &[u8]| match *pixel {
            [red, green, blue, alpha] => [red, green, blue, alpha],
            [red, green, blue] => [red, green, blue, 255],
            [grey, alpha] => [grey, grey, grey, alpha],
            _ => [pixel[0], pixel[0], pixel[0], 255],
        };
        let count = width as usize * height as usize;
        Self { width, height, rgba: samples.chunks_exact(samples.len() / count).map(pixel).collect() }
    }

    /// The picture laid on white, or on black if it would not show on white.
    pub(super) fn flattened(mut self) -> Self {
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

    pub(super) fn colours(&self) -> impl ExactSizeIterator<Item = Rgb> {
        self.rgba.iter().map(|&[colour @ .., _]| colour)
    }

    /// The colour at a point, or at the nearest one in the picture.
    pub(super) fn at(&self, x: f64, y: f64) -> Rgb {
        let (x, y) = ((x as u32).min(self.width - 1), (y as u32).min(self.height - 1));
        let [colour @ .., _] = self.rgba[y as usize * self.width as usize + x as usize];
        colour
    }
}

fn png(bytes: &[u8]) -> Result<Image, Fault> {
    let damaged = |error| damaged("PNG", error);
    let mut decoder = png::Decoder::new_with_limits(Cursor::new(bytes), png::Limits { bytes: 16 << 20 });
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    decoder.set_ignore_iccp_chunk(true);
    // A byte holds at most 1,032 bytes of one-bit pixels.
    check_size("PNG", decoder.read_header_info().map_err(damaged)?.size(), bytes, 8 * 1032)?;
    let mut reader = decoder.read_info().map_err(damaged)?;
    let mut buffer = vec![0; reader.output_buffer_size().unwrap_or(0)];
    let frame = reader.next_frame(&mut buffer).map_err(damaged)?;
    Ok(Image::new((frame.width, frame.height), &buffer[..frame.buffer_size()]))
}

fn jpeg(bytes: &[u8]) -> Result<Image, Fault> {
    let damaged = |error| damaged("JPEG", error);
    let options = DecoderOptions::default().jpeg_set_out_colorspace(ColorSpace::RGB);
    let mut decoder = JpegDecoder::new_with_options(
        ZCursor::new(bytes),
        options.set_max_width(1 << 16).set_max_height(1 << 16),
    );
    decoder.decode_headers().map_err(damaged)?;
    let size = decoder.info().map_or((0, 0), |info| (info.width.into(), info.height.into()));
    // Each block of 64 pixels takes a bit at least.
    check_size("JPEG", size, bytes, 8 * 64)?;
    // The decoder would fill in what is missing with grey.
    if !bytes.windows(2).rev().take_while(|pair| *pair != [0xff, 0xda]).any(|pair| pair == [0xff, 0xd9])
        && !bytes.windows(4).any(|part| part == b"MPF\0")
    {
        return Err(self::damaged("JPEG", "it is cut short"));
    }
    Ok(Image::new(size, &decoder.decode().map_err(damaged)?))
}

fn gif(bytes: &[u8]) -> Result<Image, Fault> {
    let damaged = |error| damaged("GIF", error);
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(bytes).map_err(damaged)?;
    let size = decoder
        .next_frame_info()
        .map_err(damaged)?
        .map_or((0, 0), |frame| (frame.width.into(), frame.height.into()));
    // A code of twelve bits stands for at most 4,096 pixels.
    check_size("GIF", size, bytes, 3000)?;
    let mut buffer = vec![0; decoder.buffer_size()];
    decoder.read_into_buffer(&mut buffer).map_err(damaged)?;
    if decoder.next_frame_info().is_ok_and(|frame| frame.is_some()) {
        return Err(Fault::Other(unreadable(
            "this GIF is an animation; a maze is read from a still picture",
        )));
    }
    Ok(Image::new(size, &buffer))
}

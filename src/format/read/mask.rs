//! The outline of a maze, from a text or a picture.

use super::image::{self, Image};
use super::text::lines::is_fence;
use super::{check_length, decode, unreadable};
use crate::grid::{Stencil, shape_threshold};
use crate::{Mask, Result, Tiling};

/// The largest text mask, in characters. A mask is scaled to its grid, so it need not be large.
const MAX_AREA: u64 = 1 << 24;

/// Reads a mask. In a picture, what is darker than its ground is inside, and what is light or transparent is outside.
///
/// In a text, spaces, `.`, `-`, `_` and `0` are outside and any other character is inside. The one
/// exception is the form in Jamis Buck's *Mazes for Programmers*: where there is nothing but `X` and
/// `.`, the `X`s are the cells left out.
pub fn read_mask(bytes: &[u8]) -> Result<Mask> {
    read_mask_at(bytes, None)
}

/// Like [`read_mask`]. If there is a `threshold`, the pixels that are darker than it are inside.
pub fn read_mask_at(bytes: &[u8], threshold: Option<u8>) -> Result<Mask> {
    check_length(bytes)?;
    let stencil = if image::kind(bytes).is_some() {
        let Image { width, height, rgba } = Image::decode(bytes)?;
        let (threshold, invert) =
            threshold.map_or_else(|| shape_threshold(rgba.as_flattened()), |it| (it, false));
        Stencil::from_pixels(width, height, rgba.as_flattened(), threshold, invert)
    } else {
        let (width, height, inside) = from_text(&decode::text(bytes)?)?;
        Stencil::new(Tiling::Square, width, height, inside)
    };
    let stencil = stencil.ok().filter(|stencil| !stencil.is_empty());
    stencil
        .map(Mask::Stencil)
        .ok_or_else(|| unreadable("the mask is empty: it has no dark pixel or character"))
}

/// Whether a text mask is in Buck's form, where `X` is outside.
pub fn is_crossed_out(text: &str) -> bool {
    let mut lines =
        text.lines().map(|line| line.trim_start_matches('\u{feff}').trim()).filter(|line| !is_fence(line));
    text.contains('.') && text.contains('X') && lines.all(|line| line.chars().all(|c| c == 'X' || c == '.'))
}

fn from_text(text: &str) -> Result<(u32, u32, Vec<bool>)> {
    let all = || text.trim_end().lines().map(str::trim_end).filter(|line| !is_fence(line.trim_start()));
    let lines = || all().skip_while(|line| line.is_empty());
    let margin = lines().filter_map(|line| line.chars().position(|c| !c.is_whitespace())).min().unwrap_or(0);
    let width = lines().map(|line| line.chars().count()).max().unwrap_or(0) - margin;
    let height = lines().count();
    if width as u64 * height as u64 > MAX_AREA {
        let limit = crate::text::grouped(MAX_AREA);
        return Err(crate::Error::TooLarge(format!(
            "a mask of {width} × {height} is more than the limit of {limit} characters"
        )));
    }
    let crossed_out = is_crossed_out(text);
    let is_inside = |c: char| if crossed_out { c == '.' } else { !c.is_whitespace() && !".-_0".contains(c) };
    let row = |line| str::chars(line).skip(margin).chain(std::iter::repeat(' ')).take(width).map(is_inside);
    Ok((width as u32, height as u32, lines().flat_map(row).collect()))
}

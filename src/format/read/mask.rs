//! The outline of a maze, from a text or a picture.

use super::image::{self, Image};
use super::text::lines::is_fence;
use super::{check_length, decode, unreadable};
use crate::grid::Stencil;
use crate::{Mask, Result, Tiling};

/// The largest text mask, in characters. A mask is scaled to its grid, so it need not be large.
const MAX_AREA: u64 = 1 << 24;

/// Reads a mask. In a PNG, a JPEG or a GIF the dark pixels are inside, and light or transparent ones outside.
///
/// In a text, spaces, `.`, `-`, `_` and `0` are outside and any other character is inside. The one
/// exception is the form in Jamis Buck's *Mazes for Programmers*: where there is nothing but `X` and
/// `.`, the `X`s are the cells left out.
pub fn read_mask(bytes: &[u8]) -> Result<Mask> {
    check_length(bytes)?;
    let (width, height, inside) = if image::kind(bytes).is_some() {
        let image = Image::decode(bytes)?;
        let is_dark =
            |&[red, green, blue, alpha]: &[u8; 4]| alpha >= 128 && crate::grid::luma(red, green, blue) < 128;
        (image.width, image.height, image.rgba.iter().map(is_dark).collect())
    } else {
        from_text(&decode::text(bytes)?)?
    };
    if !inside.contains(&true) {
        return Err(unreadable("the mask is empty: it has no dark pixel or character"));
    }
    Stencil::new(Tiling::Square, width, height, inside).map(Mask::Stencil).map_err(unreadable)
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

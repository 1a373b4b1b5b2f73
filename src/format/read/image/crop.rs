//! The maze in a screenshot or on a page, without the bars, buttons and captions around it.

use std::ops::Range;

use super::pixels::{Image, distance};

/// The part of a picture that is left by keeping its widest band, across and down in turn, with bare
/// paper on both sides. Nothing if that is all of it.
pub(crate) fn largest_drawing(image: &Image) -> Option<Image> {
    let mut area = [0..image.width, 0..image.height];
    for axis in [1, 0, 1, 0] {
        let at = |along: u32, across: u32| {
            let (x, y) = if axis == 0 { (along, across) } else { (across, along) };
            image.at(x.into(), y.into())
        };
        // An outer wall is even too, so a line is bare only if it is like the paper beside the drawing.
        let paper = image.at(0.0, f64::from(image.height) / 2.0);
        let is_bare = |along| area[1 - axis].clone().all(|across| distance(at(along, across), paper) < 60);
        let lines: Vec<(u32, bool)> = area[axis].clone().map(|along| (along, is_bare(along))).collect();
        let band = lines.split(|line| line.1).max_by_key(|band| band.len())?;
        area[axis] = band.first()?.0..band.last()?.0 + 1;
    }
    let with_margin = |side: &Range<u32>, end: u32| side.start.saturating_sub(2)..(side.end + 2).min(end);
    let (columns, rows) = (with_margin(&area[0], image.width), with_margin(&area[1], image.height));
    let (width, height) = (columns.len() as u32, rows.len() as u32);
    let pixel = |x: u32, y: u32| image.rgba[y as usize * image.width as usize + x as usize];
    ((width, height) != (image.width, image.height)).then(|| Image {
        width,
        height,
        rgba: rows.flat_map(|y| columns.clone().map(move |x| pixel(x, y))).collect(),
    })
}

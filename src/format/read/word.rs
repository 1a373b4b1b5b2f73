//! A word as the outline of a maze, or as the picture that its route draws.

use kurbo::{Affine, Shape as _};

use crate::draw::{Colour, Drawing, Paint};
use crate::format::Options;
use crate::format::options::font::Fonts;
use crate::format::write::pixels::Bitmap;
use crate::grid::Stencil;
use crate::{Error, Mask, Result};

/// Cells to an em, and the cells of space round the word.
const EM: f64 = 30.0;
const MARGIN: f64 = 4.0;

/// The cells by which each stroke is thickened all round, and then to each side. More all round would join an i to its dot.
const BOLDER: f64 = 0.9;
const WIDER: f64 = 0.8;

/// The space that is added between letters, in ems, so that they stay apart when they are thickened.
const TRACKING: f64 = 0.1;

const MOST_LETTERS: usize = 24;

/// A word in bold letters, with a cell for each of its pixels. It may be in the Latin, Greek or Cyrillic script.
///
/// ```
/// use mazewright::{Recipe, format};
///
/// let mut recipe = Recipe::new(1.into());
/// (recipe.width, recipe.height, recipe.route) = (60, 30, Some(format::word_mask("MIA")?));
/// assert!(!recipe.build()?.picture().is_empty());
/// # Ok::<(), mazewright::Error>(())
/// ```
pub fn word_mask(word: &str) -> Result<Mask> {
    let (options, word) = (Options::default(), word.trim());
    if !(1..=MOST_LETTERS).contains(&word.chars().count()) {
        return Err(Error::Setting(format!("a word has from 1 to {MOST_LETTERS} characters")));
    }
    let fonts = Fonts::of(&options)?;
    if let Some(letter) = word.chars().find(|&letter| fonts.find(letter).is_none()) {
        let letter = crate::text::quoted(&letter.to_string());
        return Err(Error::Setting(format!(
            "a word can have only Latin, Greek and Cyrillic letters, and not {letter}"
        )));
    }
    let mut line = fonts.line(word)?;
    for (index, cluster) in (0..).zip(&mut line.clusters) {
        for (_, at) in &mut cluster.glyphs {
            at.x += TRACKING * f64::from(index);
        }
    }
    let letters = Affine::scale(EM) * fonts.outlines(&line);
    let frame = letters.bounding_box().inflate(MARGIN, MARGIN);
    let [width, height] = [frame.width(), frame.height()].map(|side| 2 * (side / 2.0).round() as u32);
    let (mut drawing, mut bitmap) = (Drawing::default(), Bitmap::new(width, height, 1.0)?);
    for shift in [-WIDER, WIDER] {
        for paint in [Paint::Fill, Paint::round(BOLDER)] {
            drawing.add("word", Affine::translate((shift, 0.0)) * letters.clone(), Colour(0), paint);
        }
    }
    bitmap.draw(drawing.placed(1.0, -frame.origin().to_vec2()));
    Stencil::from_pixels(width, height, bitmap.pixmap.data(), 128, false).map(Mask::Stencil)
}

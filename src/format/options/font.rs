//! Fonts, and which of them has each character.

use std::sync::Arc;

use rustybuzz::Face;
use rustybuzz::ttf_parser::Permissions;

use crate::format::Options;
use crate::text::quoted;
use crate::{Error, Result};

/// A TrueType or OpenType font that may be embedded in a PDF. Of a collection it is the first.
#[derive(Clone, PartialEq, Eq)]
pub struct Font(Arc<[u8]>);

crate::text::brief_debug!(Font);

impl Font {
    /// The size of the largest file that is taken.
    pub const MAX_BYTES: usize = 64 << 20;

    /// Takes the content of a font's file, unless it cannot be used.
    pub fn new(bytes: &[u8]) -> Result<Self> {
        let refuse = |why: &str| Err(Error::Setting(why.to_owned()));
        if bytes.len() > Self::MAX_BYTES {
            return refuse("a font is at most 64 MiB");
        }
        let face = parse(bytes)?;
        if face.tables().glyf.is_none() && face.tables().cff.is_none() {
            return refuse(
                "this font has pictures or variable CFF outlines, which a PDF cannot hold; use a plain one",
            );
        }
        if face.permissions() == Some(Permissions::Restricted)
            || (face.tables().os2.is_some() && !face.is_subsetting_allowed())
        {
            return refuse("this font's licence flags forbid embedding a part of it");
        }
        Ok(Self(bytes.into()))
    }
}

fn parse(bytes: &[u8]) -> Result<Face<'_>> {
    let refusal =
        || Error::Setting("this is not a whole TrueType or OpenType font (.ttf, .otf or .ttc)".into());
    Face::from_slice(bytes, 0).ok_or_else(refusal)
}

/// The fonts of a document, each with its file: the user's font, if any, and then the built-in one.
pub(crate) struct Fonts<'a>(pub Vec<(Face<'a>, &'a [u8])>);

impl<'a> Fonts<'a> {
    pub(crate) fn of(options: &'a Options) -> Result<Self> {
        let files = options.font.iter().map(|font| &*font.0).chain([notosans::REGULAR_TTF]);
        Ok(Self(files.map(|bytes| Ok((parse(bytes)?, bytes))).collect::<Result<_>>()?))
    }

    pub(crate) fn has(&self, font: usize, letter: char) -> bool {
        self.0[font].0.glyph_index(letter).is_some_and(|glyph| glyph.0 > 0)
    }

    /// The index of the first font that has `letter`.
    pub(crate) fn find(&self, letter: char) -> Option<usize> {
        (0..self.0.len()).find(|&font| self.has(font, letter))
    }

    /// The error for a `letter` of `text` that no font has.
    pub(crate) fn lacking(&self, letter: char, text: &str) -> Error {
        let remedy = if self.0.len() > 1 {
            "the font that was given lacks"
        } else {
            "cannot be printed: leave it out, or give a font that has it"
        };
        Error::Setting(format!(
            "{} has {} (U+{:04X}), which {remedy}",
            quoted(text),
            quoted(&letter.to_string()),
            u32::from(letter)
        ))
    }
}

//! A font in a PDF: the subset of it that is used, and the characters that its glyphs stand for.

use std::collections::BTreeMap;

use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Name, Pdf, Rect, Ref, Str};
use rustybuzz::Face;
use rustybuzz::ttf_parser::{GlyphId, RawFace, Tag, name_id};
use subsetter::GlyphRemapper;

use crate::{Error, Result};

const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

/// How many of the document's objects a font takes.
pub(crate) const OBJECTS: i32 = 5;

/// A glyph's width, in thousandths of an em.
pub(crate) fn advance(face: &Face, glyph: u16) -> f32 {
    (f32::from(face.glyph_hor_advance(GlyphId(glyph)).unwrap_or(0)) * 1000.0 / face.units_per_em() as f32)
        .round()
}

pub(crate) struct Subset {
    glyphs: GlyphRemapper,
    meanings: BTreeMap<u16, String>,
}

impl Subset {
    pub(crate) fn new() -> Self {
        Self { glyphs: GlyphRemapper::new(), meanings: BTreeMap::new() }
    }

    pub(crate) fn is_used(&self) -> bool {
        self.glyphs.num_gids() > 1
    }

    /// The code that shows a glyph.
    pub(crate) fn code(&mut self, glyph: u16) -> u16 {
        self.glyphs.remap(glyph)
    }

    /// Maps a glyph to `text`, unless it is mapped already. Returns whether the glyph now stands for `text`.
    pub(crate) fn means(&mut self, glyph: u16, text: &str) -> bool {
        let code = self.code(glyph);
        self.meanings.entry(code).or_insert_with(|| text.to_owned()) == text
    }

    /// Writes the font as consecutive PDF objects, starting at `first`.
    pub(crate) fn write(&self, pdf: &mut Pdf, first: Ref, (face, file): &(Face, &[u8])) -> Result<()> {
        let [descendant, descriptor, program, meanings] =
            [1, 2, 3, 4].map(|offset| Ref::new(first.get() + offset));
        let subset = subsetter::subset(file, 0, &self.glyphs)
            .map_err(|error| Error::Setting(format!("the font could not be embedded: {error}")))?;
        let compact = RawFace::parse(&subset, 0).ok().and_then(|it| it.table(Tag::from_bytes(b"CFF ")));
        let name = self.name(face);
        let name = Name(name.as_bytes());
        pdf.type0_font(first)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(descendant)
            .to_unicode(meanings);

        let mut font = pdf.cid_font(descendant);
        font.subtype(if compact.is_some() { CidFontType::Type0 } else { CidFontType::Type2 });
        font.base_font(name).system_info(IDENTITY).font_descriptor(descriptor);
        if compact.is_none() {
            font.cid_to_gid_map_predefined(Name(b"Identity"));
        }
        font.widths().consecutive(0, self.glyphs.remapped_gids().map(|glyph| advance(face, glyph)));
        drop(font);

        let (scaled, bounds) =
            (|units: i16| f32::from(units) * 1000.0 / face.units_per_em() as f32, face.global_bounding_box());
        let mut about = pdf.font_descriptor(descriptor);
        about.name(name).flags(FontFlags::SYMBOLIC).italic_angle(face.italic_angle());
        about.bbox(Rect::new(
            scaled(bounds.x_min),
            scaled(bounds.y_min),
            scaled(bounds.x_max),
            scaled(bounds.y_max),
        ));
        about.ascent(scaled(face.ascender())).descent(scaled(face.descender()));
        // No font says how thick its stems are, and only a viewer that lacks the font would ask.
        about.cap_height(scaled(face.capital_height().unwrap_or(face.ascender()))).stem_v(80.0);
        if compact.is_some() {
            about.font_file3(program)
        } else {
            about.font_file2(program)
        };
        drop(about);

        let packed = compress_to_vec_zlib(compact.unwrap_or(&subset), 6);
        let mut stream = pdf.stream(program, &packed);
        stream.filter(Filter::FlateDecode);
        match compact {
            Some(_) => stream.pair(Name(b"Subtype"), Name(b"CIDFontType0C")),
            None => stream.pair(Name(b"Length1"), subset.len() as i32),
        };
        drop(stream);

        let mut map = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        self.meanings.iter().for_each(|(&code, text)| map.pair_with_multiple(code, text.chars()));
        pdf.cmap(meanings, &compress_to_vec_zlib(&map.finish(), 6)).filter(Filter::FlateDecode);
        Ok(())
    }

    /// The subset's name: six capitals that tell it from other subsets, and then the font's own name.
    fn name(&self, face: &Face) -> String {
        let hash = crate::text::fingerprint(self.glyphs.remapped_gids().map(u32::from));
        let tag: String =
            (0..6).map(|place| char::from(b'A' + (hash >> (5 * place) & 31) as u8 % 26)).collect();
        let mut names = face.names().into_iter().filter(|name| name.name_id == name_id::POST_SCRIPT_NAME);
        let own = names.find_map(|name| name.to_string()).unwrap_or_else(|| "Font".to_owned());
        format!(
            "{tag}+{}",
            own.chars().filter(|&c| c.is_ascii_alphanumeric() || c == '-').take(60).collect::<String>()
        )
    }
}

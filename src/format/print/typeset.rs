//! From text to glyphs: direction, script, shaping and line breaks. Lengths are in ems.

use std::ops::Range;

use kurbo::{Affine, BezPath, Vec2};
use rustybuzz::ttf_parser::{GlyphId, OutlineBuilder};
use rustybuzz::{Direction, UnicodeBuffer};
use unicode_bidi::ParagraphBidiInfo;
use unicode_script::{Script, UnicodeScript};

use crate::Result;
use crate::format::options::font::Fonts;

/// Characters, and the glyphs that stand for them together, each with its place in the line.
pub(crate) struct Cluster {
    pub text: String,
    pub font: usize,
    pub glyphs: Vec<(u16, Vec2)>,
}

/// A line of type, from left to right.
#[derive(Default)]
pub(crate) struct Line {
    pub clusters: Vec<Cluster>,
    pub width: f64,
}

impl Fonts<'_> {
    /// Sets text in one line.
    pub(crate) fn line(&self, text: &str) -> Result<Line> {
        self.part(&ParagraphBidiInfo::new(text, None), 0..text.len())
    }

    /// Sets text in lines no wider than `room`, breaking between words, or within one that is too long alone.
    pub(crate) fn lines(&self, text: &str, room: f64) -> Result<Vec<Line>> {
        let (paragraph, mut lines, mut start) = (ParagraphBidiInfo::new(text, None), Vec::new(), 0);
        while start < text.len() {
            let between_words: Vec<usize> =
                unicode_linebreak::linebreaks(text).map(|it| it.0).filter(|&end| end > start).collect();
            let mut best = None;
            for end in between_words.iter().copied() {
                let line = self.part(&paragraph, start..start + text[start..end].trim_end().len())?;
                if line.width > room {
                    break;
                }
                best = Some((end, line));
            }
            if best.is_none() {
                let ends = text[start..between_words[0]]
                    .char_indices()
                    .map(|(at, letter)| start + at + letter.len_utf8());
                for end in ends {
                    let line = self.part(&paragraph, start..end)?;
                    if line.width > room && best.is_some() {
                        break;
                    }
                    best = Some((end, line));
                }
            }
            let Some((end, line)) = best else { break };
            lines.push(line);
            start = end;
        }
        Ok(lines)
    }

    fn part(&self, paragraph: &ParagraphBidiInfo, part: Range<usize>) -> Result<Line> {
        let mut line = Line::default();
        if part.is_empty() {
            return Ok(line);
        }
        let (levels, runs) = paragraph.visual_runs(part);
        for run in runs {
            let (is_backwards, mut pieces) = (levels[run.start].is_rtl(), self.pieces(&paragraph.text[run]));
            if is_backwards {
                pieces.reverse();
            }
            for (font, piece) in pieces {
                self.shape(font, piece, is_backwards, &mut line)
                    .map_err(|letter| self.lacking(letter, paragraph.text))?;
            }
        }
        Ok(line)
    }

    /// Splits text into runs of one script and one font. Marks, spaces and punctuation join the run before, where they can.
    fn pieces<'t>(&self, text: &'t str) -> Vec<(usize, &'t str)> {
        let mut starts: Vec<(usize, usize, Script)> = Vec::new();
        for (at, letter) in text.char_indices() {
            let (script, font) = (letter.script(), self.find(letter));
            let is_shared = matches!(script, Script::Common | Script::Inherited);
            match starts.last_mut() {
                Some((_, before, _))
                    if script == Script::Inherited
                        || font.is_none()
                        || is_shared && self.has(*before, letter) => {}
                Some((_, before, own)) if Some(*before) == font && [script, Script::Common].contains(own) => {
                    *own = script;
                }
                _ => starts.push((at, font.unwrap_or(0), script)),
            }
        }
        let ends = starts.iter().skip(1).map(|start| start.0).chain([text.len()]);
        starts.iter().zip(ends).map(|(&(start, font, _), end)| (font, &text[start..end])).collect()
    }

    /// Shapes a run and appends it to `line`. The error is a character that the font lacks.
    fn shape(
        &self,
        font: usize,
        text: &str,
        is_backwards: bool,
        line: &mut Line,
    ) -> std::result::Result<(), char> {
        let (face, mut buffer) = (&self.0[font].0, UnicodeBuffer::new());
        buffer.push_str(text);
        buffer.set_direction(if is_backwards { Direction::RightToLeft } else { Direction::LeftToRight });
        let (shaped, em) = (rustybuzz::shape(face, &[], buffer), f64::from(face.units_per_em()));
        let (infos, mut last) = (shaped.glyph_infos(), None);
        for (info, place) in infos.iter().zip(shaped.glyph_positions()) {
            let end = infos.iter().map(|other| other.cluster).filter(|&other| other > info.cluster).min();
            let own = &text[info.cluster as usize..end.map_or(text.len(), |end| end as usize)];
            if info.glyph_id == 0 {
                return Err(own.chars().find(|&letter| !self.has(font, letter)).unwrap_or('?'));
            }
            if last.replace(info.cluster) != Some(info.cluster) {
                line.clusters.push(Cluster { text: own.to_owned(), font, glyphs: Vec::new() });
            }
            let at = Vec2::new(line.width + f64::from(place.x_offset) / em, -f64::from(place.y_offset) / em);
            if let Some(cluster) = line.clusters.last_mut() {
                cluster.glyphs.push((info.glyph_id as u16, at));
            }
            line.width += f64::from(place.x_advance) / em;
        }
        Ok(())
    }

    /// The outlines of a line's glyphs, from the origin along its baseline.
    pub(crate) fn outlines(&self, line: &Line) -> BezPath {
        let mut path = BezPath::new();
        for Cluster { font, glyphs, .. } in &line.clusters {
            let face = &self.0[*font].0;
            for &(glyph, at) in glyphs {
                let (mut pen, unit) = (Pen(BezPath::new()), f64::from(face.units_per_em()).recip());
                face.outline_glyph(GlyphId(glyph), &mut pen);
                path.extend(Affine::scale_non_uniform(unit, -unit).then_translate(at) * pen.0);
            }
        }
        path
    }
}

struct Pen(BezPath);

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to((x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to((x, y));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to((x1, y1), (x, y));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.curve_to((x1, y1), (x2, y2), (x, y));
    }

    fn close(&mut self) {
        self.0.close_path();
    }
}

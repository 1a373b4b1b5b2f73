//! PDF: a document of vector pages, with its fonts embedded.

use kurbo::{PathEl, Point, Size};
use miniz_oxide::DataFormat;
use miniz_oxide::deflate::core::{CompressorOxide, TDEFLFlush, TDEFLStatus, compress_to_output};
use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Filter, Name, Pdf, Ref, Str, TextStr};

use super::pdf_font::{self, Subset};
use super::sheet::{Sheet, Text};
use super::typeset::Cluster;
use crate::draw::{Colour, Drawing, Paint};
use crate::format::options::font::Fonts;
use crate::format::write::record;
use crate::format::{Options, unwritable};
use crate::{Result, Source};

/// The resource name of each font.
const FONTS: [Name; 3] = [Name(b"A"), Name(b"B"), Name(b"C")];

pub(crate) fn single_page(source: &Source, options: &Options) -> Result<Vec<u8>> {
    let fonts = Fonts::of(options)?;
    let mut document = PdfDocument::new(&fonts);
    document.add(Sheet::single(source, options, &fonts)?)?;
    let title = if options.title.is_empty() { source.label() } else { options.title.clone() };
    document.finish(&title, source.recipe.as_ref().map(ToString::to_string), record::of(source, options))
}

/// Pages, each compressed as it is added.
pub(crate) struct PdfDocument<'a> {
    fonts: &'a Fonts<'a>,
    subsets: Vec<Subset>,
    /// Each page's trimmed size, its bleed and its content.
    pages: Vec<(Size, f64, Vec<u8>)>,
}

impl<'a> PdfDocument<'a> {
    pub(crate) fn new(fonts: &'a Fonts) -> Self {
        Self { fonts, subsets: fonts.0.iter().map(|_| Subset::new()).collect(), pages: Vec::new() }
    }

    pub(crate) fn add(&mut self, mut sheet: Sheet) -> Result<()> {
        let mut stream = Stream::new(sheet.size.height);
        if sheet.bleed > 0.0 {
            stream.content.transform([1.0, 0.0, 0.0, 1.0, rounded(sheet.bleed), rounded(sheet.bleed)]);
        }
        for part in sheet.take_parts() {
            stream.draw(&part);
            stream.compress(TDEFLFlush::None)?;
        }
        for text in &sheet.texts {
            stream.write(text, self.fonts, &mut self.subsets);
        }
        stream.compress(TDEFLFlush::Finish)?;
        self.pages.push((sheet.size, sheet.bleed, stream.compressed));
        Ok(())
    }

    pub(crate) fn finish(
        self,
        title: &str,
        recipe: Option<String>,
        record: Option<String>,
    ) -> Result<Vec<u8>> {
        let mut pdf = Pdf::new();
        let ([catalog, tree, info], pages) = ([1, 2, 3].map(Ref::new), self.pages.len() as i32);
        let ids = (0..pages).map(|index| (Ref::new(4 + 2 * index), Ref::new(5 + 2 * index)));
        let used = (0..self.subsets.len()).filter(|&font| self.subsets[font].is_used());
        let fonts: Vec<(usize, Ref)> =
            used.zip((0..).map(|index| Ref::new(4 + 2 * pages + pdf_font::OBJECTS * index))).collect();
        pdf.catalog(catalog).pages(tree);
        pdf.pages(tree).kids(ids.clone().map(|ids| ids.0)).count(pages);
        let mut about = pdf.document_info(info);
        // Our record is written before the title, so that our reader cannot mistake text in the title for it.
        about.creator(TextStr("Mazewright"));
        if let Some(recipe) = recipe {
            about.subject(TextStr(&recipe));
        }
        if let Some(record) = record {
            about.keywords(TextStr(&record));
        }
        about.title(TextStr(title));
        drop(about);
        for ((id, content), (size, bleed, bytes)) in ids.zip(self.pages) {
            let [whole, trimmed] = [0.0, bleed].map(|inset| {
                let [right, top] = [size.width, size.height].map(|side| rounded(side + 2.0 * bleed - inset));
                pdf_writer::Rect::new(rounded(inset), rounded(inset), right, top)
            });
            let mut page = pdf.page(id);
            page.parent(tree).media_box(whole).trim_box(trimmed).contents(content);
            if bleed > 0.0 {
                page.bleed_box(whole);
            }
            page.resources().fonts().pairs(fonts.iter().map(|&(font, id)| (FONTS[font], id)));
            drop(page);
            pdf.stream(content, &bytes).filter(Filter::FlateDecode);
        }
        for (font, id) in fonts {
            self.subsets[font].write(&mut pdf, id, &self.fonts.0[font])?;
        }
        Ok(pdf.finish())
    }
}

fn rounded(value: f64) -> f32 {
    ((value * 1000.0).round() / 1000.0) as f32
}

/// The content of a page.
struct Stream {
    /// The operators that have not been compressed yet.
    content: Content,
    compressor: Box<CompressorOxide>,
    compressed: Vec<u8>,
    is_empty: bool,
    height: f64,
}

/// Glyphs that follow each other along one baseline in one font: runs of codes, each after a gap.
type Glyphs = Vec<(f32, Vec<u8>)>;

impl Stream {
    fn new(height: f64) -> Self {
        let mut compressor = Box::<CompressorOxide>::default();
        compressor.set_format_and_level(DataFormat::Zlib, 6);
        Self { content: Content::new(), compressor, compressed: Vec::new(), is_empty: true, height }
    }

    /// Compresses the operators that have been written since the last call.
    fn compress(&mut self, flush: TDEFLFlush) -> Result<()> {
        let operators = std::mem::replace(&mut self.content, Content::new()).finish();
        let separator: &[u8] = if self.is_empty || operators.is_empty() { b"" } else { b"\n" };
        self.is_empty &= operators.is_empty();
        for (bytes, flush) in [(separator, TDEFLFlush::None), (operators.as_slice(), flush)] {
            let (status, _) = compress_to_output(&mut self.compressor, bytes, flush, |output| {
                self.compressed.extend_from_slice(output);
                true
            });
            if !matches!(status, TDEFLStatus::Okay | TDEFLStatus::Done) {
                return Err(unwritable("a page could not be compressed"));
            }
        }
        Ok(())
    }

    /// A point as PDF has it, from the bottom left.
    fn flipped(&self, point: Point) -> [f32; 2] {
        [point.x, self.height - point.y].map(rounded)
    }

    /// A grey is written in the grey colour space, so that a press prints it with black ink alone.
    fn colour(&mut self, colour: Colour) {
        let [red, green, blue, _] = colour.rgba();
        let [r, g, b] = [red, green, blue].map(|part| f32::from(part) / 255.0);
        if red == green && green == blue {
            self.content.set_fill_gray(r).set_stroke_gray(r);
        } else {
            self.content.set_fill_rgb(r, g, b).set_stroke_rgb(r, g, b);
        }
    }

    fn write(&mut self, Text { line, at, size, colour }: &Text, fonts: &Fonts, subsets: &mut [Subset]) {
        self.colour(*colour);
        self.content.begin_text();
        // The font, and where its next glyph would go, in thousandths of an em.
        let (mut pen, mut waiting) = (None, Glyphs::new());
        for Cluster { text, font, glyphs } in &line.clusters {
            let is_plain = matches!(glyphs[..], [(glyph, _)] if subsets[*font].means(glyph, text));
            if !is_plain {
                self.show(&mut waiting);
                self.content
                    .begin_marked_content_with_properties(Name(b"Span"))
                    .properties()
                    .actual_text(TextStr(text));
            }
            for &(glyph, place) in glyphs {
                let [x, y] = [place.x, place.y].map(|ems| (ems * 1000.0).round() as i32);
                let gap =
                    pen.filter(|&(own, _, level)| (own, level) == (*font, y)).map(|(_, next, _)| next - x);
                if gap.is_none() {
                    self.show(&mut waiting);
                    let [x, y] = self.flipped(*at + place * *size);
                    self.content
                        .set_font(FONTS[*font], rounded(*size))
                        .set_text_matrix([1.0, 0.0, 0.0, 1.0, x, y]);
                }
                let code = subsets[*font].code(glyph).to_be_bytes();
                match waiting.last_mut().filter(|_| gap == Some(0)) {
                    Some((_, codes)) => codes.extend(code),
                    None => waiting.push((gap.unwrap_or(0) as f32, code.into())),
                }
                pen = Some((*font, x + pdf_font::advance(&fonts.0[*font].0, glyph) as i32, y));
            }
            if !is_plain {
                self.show(&mut waiting);
                self.content.end_marked_content();
            }
        }
        self.show(&mut waiting);
        self.content.end_text();
    }

    fn show(&mut self, glyphs: &mut Glyphs) {
        if glyphs.is_empty() {
            return;
        }
        let mut operation = self.content.show_positioned();
        let mut items = operation.items();
        for (gap, codes) in glyphs.drain(..) {
            if gap != 0.0 {
                items.adjust(gap);
            }
            items.show(Str(&codes));
        }
    }

    fn draw(&mut self, drawing: &Drawing) {
        for shape in &drawing.shapes {
            self.colour(shape.colour);
            if let Paint::Stroke { width, round } = shape.paint {
                let (cap, join) = if round {
                    (LineCapStyle::RoundCap, LineJoinStyle::RoundJoin)
                } else {
                    (LineCapStyle::ProjectingSquareCap, LineJoinStyle::MiterJoin)
                };
                self.content.set_line_width(width as f32).set_line_cap(cap).set_line_join(join);
            }
            for element in shape.path.elements() {
                let [x, y] = self.flipped(element.end_point().unwrap_or_default());
                match *element {
                    PathEl::MoveTo(_) => self.content.move_to(x, y),
                    // No drawing has quadratic curves.
                    PathEl::LineTo(_) | PathEl::QuadTo(..) => self.content.line_to(x, y),
                    PathEl::CurveTo(a, b, _) => {
                        let (a, b) = (self.flipped(a), self.flipped(b));
                        self.content.cubic_to(a[0], a[1], b[0], b[1], x, y)
                    }
                    PathEl::ClosePath => self.content.close_path(),
                };
            }
            if shape.paint == Paint::Fill {
                self.content.fill_nonzero()
            } else {
                self.content.stroke()
            };
        }
    }
}

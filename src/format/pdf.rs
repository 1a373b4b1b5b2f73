//! PDF: pages of vector drawings and a little text. Lengths are in points, from the top left.

use kurbo::{PathEl, Point, Rect, Size};
use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Filter, Name, Pdf, Ref, Str, TextStr};

use super::options::Page;
use super::{Options, type_face};
use crate::draw::{Colour, Drawing, Paint, Palette, Plate};
use crate::{Result, Source};

const MARGIN: f64 = 40.0;
const FONTS: [(Name, Name); 2] = [(Name(b"R"), Name(b"Helvetica")), (Name(b"B"), Name(b"Helvetica-Bold"))];

/// The room above a maze for its number, and below it for its small print.
const HEADING: f64 = 16.0;
const CAPTION: f64 = 12.0;

/// One maze on one page, which is turned on its side for a wide maze.
pub(super) fn sheet(source: &Source, options: &Options) -> Result<Vec<u8>> {
    let plate = options.plate(&source.puzzle);
    let mut document = Document::new(options, plate.frame().width() > 1.25 * plate.frame().height())?;
    let mut leaf = document.leaf(&options.title)?;
    leaf.maze(source, &plate, leaf.body, "")?;
    document.add(leaf);
    let title = if options.title.is_empty() { source.label() } else { options.title.clone() };
    Ok(document.finish(&title, source.recipe.as_ref().map(ToString::to_string)))
}

/// Pages, each compressed as it is added.
pub(super) struct Document {
    size: Size,
    palette: Palette,
    tinted: bool,
    pages: Vec<Vec<u8>>,
}

impl Document {
    pub(super) fn new(options: &Options, landscape: bool) -> Result<Self> {
        type_face::encoded(&options.title)?;
        let (short, long) = if options.page == Page::A4 { (595.276, 841.89) } else { (612.0, 792.0) };
        let size = if landscape { Size::new(long, short) } else { Size::new(short, long) };
        Ok(Self { size, palette: options.palette(), tinted: options.paper.is_some(), pages: Vec::new() })
    }

    /// A new page under a heading, if that is not empty.
    pub(super) fn leaf(&self, heading: &str) -> Result<Leaf> {
        let (Size { width, height }, palette) = (self.size, &self.palette);
        let (body, grey) = (self.size.to_rect().inset(-MARGIN), palette.ink.toward(palette.paper, 100));
        let mut leaf = Leaf { content: Content::new(), height, body, ink: palette.ink, grey };
        if self.tinted {
            leaf.colour(palette.paper);
            leaf.content.rect(0.0, 0.0, width as f32, height as f32).fill_nonzero();
        }
        if !heading.is_empty() {
            leaf.text(heading, Point::new(body.x0, body.y0 + 16.0), 20.0, true, body.width())?;
            leaf.body.y0 += 36.0;
        }
        Ok(leaf)
    }

    pub(super) fn add(&mut self, leaf: Leaf) {
        self.pages.push(miniz_oxide::deflate::compress_to_vec_zlib(&leaf.content.finish(), 6));
    }

    pub(super) fn finish(self, title: &str, recipe: Option<String>) -> Vec<u8> {
        let mut pdf = Pdf::new();
        let [catalog, tree, info, regular, bold] = [1, 2, 3, 4, 5].map(Ref::new);
        let ids =
            (0..self.pages.len() as i32).map(|index| (Ref::new(6 + 2 * index), Ref::new(7 + 2 * index)));
        pdf.catalog(catalog).pages(tree);
        pdf.pages(tree).kids(ids.clone().map(|ids| ids.0)).count(self.pages.len() as i32);
        let mut about = pdf.document_info(info);
        about.title(TextStr(title)).creator(TextStr("Mazewright"));
        if let Some(recipe) = recipe {
            about.subject(TextStr(&recipe));
        }
        drop(about);
        for (id, (_, font)) in [regular, bold].into_iter().zip(FONTS) {
            pdf.type1_font(id).base_font(font).encoding_predefined(Name(b"WinAnsiEncoding"));
        }
        let area = pdf_writer::Rect::new(0.0, 0.0, self.size.width as f32, self.size.height as f32);
        for ((id, content), bytes) in ids.zip(&self.pages) {
            let mut page = pdf.page(id);
            page.parent(tree).media_box(area).contents(content);
            page.resources().fonts().pair(FONTS[0].0, regular).pair(FONTS[1].0, bold);
            drop(page);
            pdf.stream(content, bytes).filter(Filter::FlateDecode);
        }
        pdf.finish()
    }
}

/// A page being drawn.
pub(super) struct Leaf {
    content: Content,
    height: f64,
    /// What is left inside the margins and under the heading.
    pub body: Rect,
    ink: Colour,
    grey: Colour,
}

impl Leaf {
    /// The points to a cell at which a maze in `frame` fits a slot, with its heading and caption.
    pub(super) fn scale(frame: Size, slot: Size) -> f64 {
        (slot.width / frame.width).min((slot.height - HEADING - CAPTION) / frame.height)
    }

    /// Draws a maze in the middle of a slot, with a heading over it and its record in small print under it.
    pub(super) fn maze(&mut self, source: &Source, plate: &Plate, slot: Rect, heading: &str) -> Result<()> {
        let (frame, mut drawing) = (plate.frame(), Drawing::default());
        let scale = Self::scale(frame.size(), slot.size());
        let middle = slot.center() + (0.0, (HEADING - CAPTION) / 2.0);
        let offset = middle.to_vec2() - frame.center().to_vec2() * scale;
        drawing.place(plate.drawing(), scale, offset);
        self.draw(&drawing);

        let placed = frame.scale_from_origin(scale) + offset;
        let left = source.puzzle.grid().bounds().x0 * scale + offset.x;
        self.text(heading, Point::new(left, placed.y0 - 3.0), 14.0, true, slot.x1 - left)?;
        let seed = source.seed.as_ref().filter(|_| source.puzzle.grid().tiling().is_some());
        let caption: Vec<String> =
            [source.label()].into_iter().chain(seed.map(type_face::seed_line)).collect();
        self.text(&caption.join("  ·  "), Point::new(left, placed.y1 + 8.0), 7.0, false, slot.x1 - left)
    }

    /// Puts a page number in the middle of the bottom margin.
    pub(super) fn number(&mut self, number: u32) -> Result<()> {
        let digits = number.to_string();
        let left = self.body.center().x - 9.0 * type_face::width(digits.as_bytes()) / 2.0;
        self.text(&digits, Point::new(left, self.body.y1 + 16.0), 9.0, false, self.body.width())
    }

    /// Writes from a point on the baseline, in bold ink or plain grey. Text that is wider than `room`
    /// shrinks, down to half its size, and then goes on in further lines.
    fn text(&mut self, text: &str, at: Point, size: f64, bold: bool, room: f64) -> Result<()> {
        let codes = type_face::encoded(text)?;
        let size = size.min(room / type_face::width(&codes)).max(size / 2.0);
        let mut used = 0.0;
        let lines = codes.split_inclusive(|&code| {
            used += size * type_face::width(&[code]);
            let full = used > room + 0.01;
            used = if full { 0.0 } else { used };
            full
        });
        self.colour(if bold { self.ink } else { self.grey });
        for (index, line) in (0..).zip(lines) {
            let [x, y] = self.flipped(at + (0.0, f64::from(index) * size * 1.1));
            self.content.begin_text().set_font(FONTS[usize::from(bold)].0, size as f32);
            self.content.next_line(x, y).show(Str(line)).end_text();
        }
        Ok(())
    }

    /// A point as PDF has it, from the bottom left, to a thousandth.
    fn flipped(&self, point: Point) -> [f32; 2] {
        [point.x, self.height - point.y].map(|value| ((value * 1000.0).round() / 1000.0) as f32)
    }

    fn colour(&mut self, colour: Colour) {
        let [red, green, blue, _] = colour.rgba().map(|part| f32::from(part) / 255.0);
        self.content.set_fill_rgb(red, green, blue).set_stroke_rgb(red, green, blue);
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

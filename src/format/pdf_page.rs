//! One page of a PDF: drawings and a little text. Lengths are in points, from the top left.

use kurbo::{BezPath, Line, PathEl, Point, Rect, Shape, Size};
use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Name, Str};

use super::type_face;
use crate::draw::signs::stair;
use crate::draw::{Colour, Drawing, Paint, Palette, PrintDrawing};
use crate::{Result, Source, Wrap};

const MARGIN: f64 = 40.0;

/// The plain and the bold font: the name on a page, and the standard one.
pub(super) const FONTS: [(Name, Name); 2] =
    [(Name(b"R"), Name(b"Helvetica")), (Name(b"B"), Name(b"Helvetica-Bold"))];

/// The room above a maze for its number, and below it for its small print.
const HEADING: f64 = 16.0;
const CAPTION: f64 = 12.0;

/// From the foot of the body to the baseline of the legend.
const FOOTER: f64 = 16.0;

/// A page being drawn.
pub(super) struct PdfPage {
    content: Content,
    height: f64,
    /// What is left inside the margins and under the heading.
    pub body: Rect,
    ink: Colour,
    grey: Colour,
}

impl PdfPage {
    /// A page under a heading, if that is not empty. Unless it is `tinted`, the paper is left bare.
    pub(super) fn new(size: Size, palette: &Palette, tinted: bool, heading: &str) -> Result<Self> {
        let (body, grey) = (size.to_rect().inset(-MARGIN), palette.ink.toward(palette.paper, 100));
        let mut page = Self { content: Content::new(), height: size.height, body, ink: palette.ink, grey };
        let mut drawing = Drawing::default();
        if tinted {
            drawing.add("paper", size.to_rect().to_path(0.1), palette.paper, Paint::Fill);
        }
        if !heading.is_empty() {
            let rule = Line::new((body.x0, body.y0 + 31.0), (body.x1, body.y0 + 31.0));
            drawing.add("rule", rule.to_path(0.1), grey, Paint::Stroke { width: 0.4, round: false });
            page.body.y0 += 44.0;
        }
        page.draw(&drawing);
        page.text(heading, Point::new(body.x0, body.y0 + 16.0), 20.0, true, body.width())?;
        Ok(page)
    }

    /// The page's content stream.
    pub(super) fn finish(self) -> Vec<u8> {
        self.content.finish().into_vec()
    }

    /// The points to a cell at which a maze in `frame` fits a slot, with its heading and caption.
    pub(super) fn scale(frame: Size, slot: Size) -> f64 {
        (slot.width / frame.width).min((slot.height - HEADING - CAPTION) / frame.height)
    }

    /// Draws a maze in the middle of a slot, with a heading over it and its record in small print under it.
    pub(super) fn maze(
        &mut self,
        source: &Source,
        print: &PrintDrawing,
        slot: Rect,
        heading: &str,
    ) -> Result<()> {
        let (frame, mut drawing) = (print.frame(), Drawing::default());
        let scale = Self::scale(frame.size(), slot.size());
        let middle = slot.center() + (0.0, (HEADING - CAPTION) / 2.0);
        let offset = middle.to_vec2() - frame.center().to_vec2() * scale;
        drawing.place(print.drawing(), scale, offset);
        self.draw(&drawing);

        let placed = frame.scale_from_origin(scale) + offset;
        let left = source.puzzle.grid().bounds().x0 * scale + offset.x;
        self.text(heading, Point::new(left, placed.y0 - 3.0), 14.0, true, slot.x1 - left)?;
        let seed = source.seed.as_ref().filter(|_| source.puzzle.grid().tiling().is_some());
        let caption: Vec<String> =
            [source.label()].into_iter().chain(seed.map(type_face::seed_line)).collect();
        self.text(&caption.join("  ·  "), Point::new(left, placed.y1 + 8.0), 7.0, false, slot.x1 - left)
    }

    /// Says in the bottom margin what the marks on a maze mean.
    pub(super) fn legend(&mut self, print: &PrintDrawing) -> Result<()> {
        let palette = &print.palette;
        let (form, has_collectibles) = (print.puzzle.grid().form(), !print.puzzle.collectibles().is_empty());
        let outline = Paint::Stroke { width: 0.7, round: true };
        let marks = [
            (true, "start", PrintDrawing::start as fn(&mut BezPath, Point, f64), palette.route, Paint::Fill),
            (true, "goal", PrintDrawing::goal, palette.route, Paint::Fill),
            (has_collectibles, "to collect", PrintDrawing::collectible, palette.collectible, Paint::Fill),
            (
                form.levels > 1,
                "up a floor",
                |path, at, room| stair(path, at, room, true),
                palette.stair,
                Paint::Fill,
            ),
            (
                form.levels > 1,
                "down a floor",
                |path, at, room| stair(path, at, room, false),
                palette.stair,
                outline,
            ),
        ];
        let mut at = Point::new(self.body.x0, self.body.y1 + FOOTER);
        for (_, name, outline, colour, paint) in marks.into_iter().filter(|mark| mark.0) {
            let (mut path, mut drawing) = (BezPath::new(), Drawing::default());
            outline(&mut path, at + (4.0, -3.0), 11.0);
            drawing.add(name, path, colour, paint);
            self.draw(&drawing);
            self.text(name, at + (12.0, 0.0), 9.0, false, self.body.width())?;
            at.x += if name.len() > 5 { 70.0 } else { 42.0 };
        }
        let advice = match form.wrap {
            Wrap::Flat if form.weave => "Passages go straight on under a bridge, and cannot turn there.",
            Wrap::Flat => return Ok(()),
            Wrap::Cylinder => {
                "Matching numbers join up. Or cut along the left edge, roll, and glue it over the tab."
            }
            _ => "A passage that leaves at a mark comes back at the same mark.",
        };
        self.text(advice, at, 9.0, false, self.body.x1 - 24.0 - at.x)
    }

    /// Puts a page number at the right of the bottom margin.
    pub(super) fn number(&mut self, number: u32) -> Result<()> {
        let digits = number.to_string();
        let left = self.body.x1 - 9.0 * type_face::width(digits.as_bytes());
        self.text(&digits, Point::new(left, self.body.y1 + FOOTER), 9.0, false, self.body.width())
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

//! One printed page, laid out: drawings and a little type. Lengths are in points, from the top left.

mod labels;
mod legend;

use kurbo::{Affine, Point, Rect, Shape, Size, Vec2};

use super::press;
use super::typeset::Line;

use crate::draw::{Colour, Drawing, Paint, Pens, PrintDrawing};
use crate::format::options::font::Fonts;
use crate::format::write::view::Lanes;
use crate::format::{Length, Options, PaperSize};

use crate::text::{quoted, trimmed};
use crate::{Error, Result, Source};

const MARGIN: f64 = 40.0;

/// The room above a maze for its number, and below it for its small print.
const HEADING: f64 = 16.0;
const CAPTION: f64 = 12.0;

/// From the foot of the body to the baseline of the legend, and the room at its side for the page's number.
const FOOTER: f64 = 16.0;
const FOLIO: f64 = 30.0;

/// From one baseline to the next, in ems.
const LEADING: f64 = 1.25;

pub(crate) struct Text {
    pub line: Line,
    /// Where its baseline begins.
    pub at: Point,
    pub size: f64,
    pub colour: Colour,
}

/// The parts of a picture, which are drawn only as they are taken.
type Parts<'a> = Box<dyn Iterator<Item = Drawing> + 'a>;

/// The picture of a maze, in cells.
pub(crate) struct Artwork<'a> {
    parts: Parts<'a>,
    /// The box that holds it all, and the box round its walls.
    frame: Rect,
    walls: Rect,
}

impl<'a> Artwork<'a> {
    pub(crate) fn of(print: PrintDrawing<'a>) -> Self {
        Self {
            frame: print.frame(),
            walls: print.puzzle.grid().bounds(),
            parts: Box::new(print.into_parts()),
        }
    }

    /// This picture on its side, so that its left is at the bottom.
    pub(crate) fn turned(self) -> Self {
        let turn = Affine::new([0.0, -1.0, 1.0, 0.0, 0.0, 0.0]);
        let parts = self.parts.map(move |mut part| {
            for shape in &mut part.shapes {
                shape.path.apply_affine(turn);
            }
            part
        });
        let [frame, walls] = [self.frame, self.walls].map(|area| turn.transform_rect_bbox(area));
        Self { parts: Box::new(parts), frame, walls }
    }
}

/// What is printed over a maze.
#[derive(Clone, Copy, Default)]
pub(crate) struct Label<'a> {
    pub name: &'a str,
    pub grade: Option<u32>,
}

pub(crate) struct Sheet<'a> {
    fonts: &'a Fonts<'a>,
    options: &'a Options,
    pub size: Size,
    /// How far the paper runs on past each edge.
    pub bleed: f64,
    drawing: Drawing,
    /// The mazes, which lie over the rest of the drawing.
    mazes: Vec<Parts<'a>>,
    pub texts: Vec<Text>,
    /// What is left inside the margins, under the heading and over the legend.
    pub body: Rect,
    /// The baseline of the legend.
    foot: f64,
    /// The page's number in a book. Odd pages are bound on their left.
    number: Option<u32>,
    ink: Colour,
    grey: Colour,
}

impl<'a> Sheet<'a> {
    /// One maze on a page of its own. Standard paper is turned on its side for a wide maze.
    pub(crate) fn single(source: &'a Source, options: &'a Options, fonts: &'a Fonts) -> Result<Self> {
        let print = options.print_drawing(&source.puzzle);
        let view = options.view.as_ref().map(|link| Lanes::at_its_moment(source, link)).transpose()?;
        // The thinnest line, and the seam between two colours, is as wide as a pixel of a cell that is 40 across.
        let pens = Pens { wall: print.wall, pixel: 0.025 };
        let frame = view.as_ref().map_or(print.frame(), Lanes::frame);
        let mut sheet = Self::new(options, fonts, frame.width() > 1.25 * frame.height(), None)?;
        sheet.heading(&options.title)?;
        sheet.legend(std::slice::from_ref(&print))?;
        let artwork = match view {
            Some(lanes) => Artwork {
                parts: Box::new(std::iter::once(lanes.drawing(options, pens, true))),
                frame,
                walls: source.puzzle.grid().bounds(),
            },
            None => Artwork::of(print),
        };
        sheet.maze(source, artwork, sheet.body, Label::default(), options.cell)?;
        Ok(sheet)
    }

    pub(crate) fn new(
        options: &'a Options,
        fonts: &'a Fonts,
        is_wide: bool,
        number: Option<u32>,
    ) -> Result<Self> {
        let (short, long) = if options.page == PaperSize::A4 { (595.276, 841.89) } else { (612.0, 792.0) };
        let standard = if is_wide { Size::new(long, short) } else { Size::new(short, long) };
        let size =
            options.trim.map_or(standard, |[width, height]| Size::new(width.points(), height.points()));
        let margin = options.margin.map_or(MARGIN, Length::points);
        let mut body = Rect::new(margin, margin, size.width - margin, size.height - margin);
        let gutter = options.gutter.map_or(0.0, Length::points);
        match number.map(|number| number % 2) {
            Some(1) => body.x0 += gutter,
            Some(_) => body.x1 -= gutter,
            None => {}
        }
        // An explicit margin stays blank, so the legend and its descenders go inside the body.
        body.y1 -= options.margin.map_or(0.0, |_| FOOTER + 3.0);
        if body.width().min(body.height()) < 60.0 {
            return Err(Error::Setting("the margins leave no room on a page of this size".into()));
        }
        let (palette, mut drawing) = (options.palette(), Drawing::default());
        let is_coloured = palette.paper != Colour(0xff_ffff);
        let bleed = if is_coloured && options.press && number.is_some() { press::BLEED } else { 0.0 };
        if is_coloured {
            drawing.add(
                "paper",
                size.to_rect().inflate(bleed, bleed).to_path(0.1),
                palette.paper,
                Paint::Fill,
            );
        }
        let (ink, grey) =
            (palette.ink, palette.ink.toward(palette.paper, if options.black { 0 } else { 100 }));
        Ok(Self {
            fonts,
            options,
            size,
            bleed,
            drawing,
            mazes: Vec::new(),
            texts: Vec::new(),
            body,
            foot: body.y1 + FOOTER,
            number,
            ink,
            grey,
        })
    }

    /// Puts a heading and a rule over the body, unless `text` is empty.
    pub(crate) fn heading(&mut self, text: &str) -> Result<()> {
        if !text.is_empty() {
            let Rect { x0, y0, x1, .. } = self.body;
            let last = self.write(text, Point::new(x0, y0 + 20.0), [20.0, 14.0], self.ink, x1 - x0, 0.0)?;
            let rule = kurbo::Line::new((x0, last + 11.0), (x1, last + 11.0));
            self.drawing.add("rule", rule.to_path(0.1), self.grey, Paint::square(0.4));
            self.body.y0 = last + 24.0;
        }
        Ok(())
    }

    /// Makes this sheet a title page, with a maze for its picture.
    pub(crate) fn title(&mut self, print: PrintDrawing<'a>) -> Result<()> {
        let (body, Options { title, subtitle, .. }) = (self.body, self.options);
        let size = (body.width() / 10.0).min(40.0);
        let mut centred =
            |text, y, sizes| self.write(text, Point::new(body.x0, y), sizes, self.ink, body.width(), 0.5);
        let last = centred(title, body.y0 + 0.2 * body.height(), [size, 0.7 * size])?;
        let last = centred(subtitle, last + size, [0.45 * size; 2])?;
        let (room, frame) = (Rect { y0: last + size, ..body }, print.frame());
        let scale = 0.6 * (room.width() / frame.width()).min(room.height() / frame.height());
        if scale > 0.0 {
            let offset = room.center().to_vec2() - frame.center().to_vec2() * scale;
            self.place(print.into_wall_parts(), scale, offset);
        }
        Ok(())
    }

    /// Fills the sheet with text, a paragraph to each line of it.
    pub(crate) fn paragraphs(&mut self, text: &str) -> Result<()> {
        let (body, mut baseline) = (self.body, self.body.y0 + 0.1 * self.body.height());
        for paragraph in text.lines() {
            baseline = self.write(
                paragraph,
                Point::new(body.x0, baseline + 11.0 * LEADING),
                [11.0; 2],
                self.ink,
                body.width(),
                0.0,
            )?;
        }
        if baseline > body.y1 {
            return Err(Error::Setting("front: this is too long for one page".into()));
        }
        Ok(())
    }

    /// Whether this is a page of a book that is to suit a press.
    fn is_for_press(&self) -> bool {
        self.options.press && self.number.is_some()
    }

    /// The size that type may shrink to, where it would `otherwise` have another limit.
    fn least_type(&self, otherwise: f64) -> f64 {
        if self.is_for_press() { otherwise.max(press::TYPE) } else { otherwise }
    }

    fn place(&mut self, parts: impl Iterator<Item = Drawing> + 'a, scale: f64, offset: Vec2) {
        self.mazes.push(Box::new(parts.map(move |part| part.placed(scale, offset))));
    }

    /// Takes all but the type off the sheet, as parts to be drawn in order.
    pub(crate) fn take_parts(&mut self) -> impl Iterator<Item = Drawing> + use<'a> {
        let finish = if self.is_for_press() { press::emboldened } else { std::convert::identity };
        std::iter::once(std::mem::take(&mut self.drawing))
            .chain(std::mem::take(&mut self.mazes).into_iter().flatten())
            .map(finish)
    }

    /// The scale, in points per cell, at which a maze in `frame` fits a slot with its heading and caption.
    pub(crate) fn scale(frame: Size, slot: Size) -> f64 {
        (slot.width / frame.width).min((slot.height - HEADING - CAPTION) / frame.height)
    }

    /// The slot that gives an upright maze the scale that it would have on its side in this one.
    pub(crate) fn on_its_side(slot: Size) -> Size {
        Size::new(slot.height - HEADING - CAPTION, slot.width + HEADING + CAPTION)
    }

    /// Draws a maze in the middle of a slot, with its name and grade over it and its record in small print under it.
    pub(crate) fn maze(
        &mut self,
        source: &Source,
        Artwork { parts, frame, walls }: Artwork<'a>,
        slot: Rect,
        label: Label,
        cell: Option<Length>,
    ) -> Result<()> {
        let most = Self::scale(frame.size(), slot.size());
        let scale = cell.map_or(most, Length::points);
        if most <= 0.0 {
            return Err(Error::Setting("there is no room for so many mazes on a page of this size".into()));
        } else if scale > most {
            let most = trimmed((most * 254.0 / 72.0).floor() / 10.0, 1);
            return Err(Error::Setting(format!(
                "cell: this maze fits the page with cells of up to {most}mm"
            )));
        }
        let middle = slot.center() + (0.0, (HEADING - CAPTION) / 2.0);
        let offset = middle.to_vec2() - frame.center().to_vec2() * scale;
        self.place(parts, scale, offset);

        let [placed, walls] = [frame, walls].map(|area| area.scale_from_origin(scale) + offset);
        self.label(label, Point::new(walls.x0, placed.y0 - 3.0), walls.x1, slot)?;
        let record = self.record(source);
        // A long line starts farther left, rather than shrink or wrap.
        let left = walls.x0.min(slot.x1 - 7.0 * self.fonts.line(&record)?.width).max(slot.x0);
        if self.options.small_print {
            self.write(
                &record,
                Point::new(left, placed.y1 + 8.0),
                [7.0, self.least_type(3.5)],
                self.grey,
                slot.x1 - left,
                0.0,
            )?;
        }
        Ok(())
    }

    /// Writes one line, shrunk if it must be to fit `room`. Returns its width.
    fn write_fitted(&mut self, text: &str, at: Point, size: f64, colour: Colour, room: f64) -> Result<f64> {
        let line = self.fonts.line(text)?;
        let (size, ems) = (size.min(room.max(0.0) / line.width), line.width);
        if ems > 0.0 && size < self.least_type(0.0) {
            return Err(Error::Setting(format!(
                "press: {} would be in type under 7pt; shorten it, put fewer mazes on a page, or turn this off",
                quoted(text)
            )));
        }
        self.texts.extend((ems > 0.0 && size > 0.0).then_some(Text { line, at, size, colour }));
        Ok(size * ems)
    }

    /// Writes text from a point on the baseline, and returns the last baseline. Text wider than `room` shrinks from `most`
    /// to `smallest`, and then wraps. `share` aligns each line: 0 is left, 0.5 is centred and 1 is right.
    fn write(
        &mut self,
        text: &str,
        at: Point,
        [most, smallest]: [f64; 2],
        colour: Colour,
        room: f64,
        share: f64,
    ) -> Result<f64> {
        let whole = self.fonts.line(text)?;
        let (size, mut last) = ((room / whole.width).min(most).max(self.least_type(smallest)), at.y);
        let ems = room / size + 1e-9;
        let lines =
            if whole.width <= ems && !text.is_empty() { vec![whole] } else { self.fonts.lines(text, ems)? };
        for (index, line) in (0..).zip(lines) {
            last = at.y + f64::from(index) * LEADING * size;
            self.texts.push(Text {
                at: Point::new(at.x + share * (room - size * line.width), last),
                line,
                size,
                colour,
            });
        }
        Ok(last)
    }

    /// The page as one drawing, with its type as outlines.
    pub(crate) fn outlined(mut self) -> Drawing {
        let mut drawing = self.take_parts().fold(Drawing::default(), Drawing::with);
        for Text { line, at, size, colour } in &self.texts {
            let place = Affine::scale(*size).then_translate(at.to_vec2());
            drawing.add("text", place * self.fonts.outlines(line), *colour, Paint::Fill);
        }
        drawing
    }
}

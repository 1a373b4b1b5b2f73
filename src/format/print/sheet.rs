//! One printed page, laid out: drawings and a little type. Lengths are in points, from the top left.

use kurbo::{Affine, BezPath, Point, Rect, Shape, Size, Vec2};

use super::typeset::Line;
use crate::draw::signs::stair;
use crate::draw::{Colour, Drawing, Paint, Pens, PrintDrawing};
use crate::format::options::font::Fonts;
use crate::format::write::view::Lanes;
use crate::format::{Length, Options, PaperSize};
use crate::grid::Topology;
use crate::text::{Keyed, trimmed};
use crate::{Error, Mask, Result, Source, Wrap};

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
pub(crate) type Parts<'a> = Box<dyn Iterator<Item = Drawing> + 'a>;

pub(crate) struct Sheet<'a> {
    fonts: &'a Fonts<'a>,
    options: &'a Options,
    pub size: Size,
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
        sheet.legend(&print)?;
        let parts: Parts = match view {
            Some(lanes) => Box::new(std::iter::once(lanes.drawing(options, pens, true))),
            None => Box::new(print.into_parts()),
        };
        sheet.maze(source, (parts, frame), sheet.body, ["", ""], options.cell)?;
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
        if palette.paper != Colour(0xff_ffff) {
            drawing.add("paper", size.to_rect().to_path(0.1), palette.paper, Paint::Fill);
        }
        let (ink, grey) =
            (palette.ink, palette.ink.toward(palette.paper, if options.black { 0 } else { 100 }));
        Ok(Self {
            fonts,
            options,
            size,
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

    fn place(&mut self, parts: impl Iterator<Item = Drawing> + 'a, scale: f64, offset: Vec2) {
        self.mazes.push(Box::new(parts.map(move |part| part.placed(scale, offset))));
    }

    /// Takes all but the type off the sheet, as parts to be drawn in order.
    pub(crate) fn take_parts(&mut self) -> impl Iterator<Item = Drawing> + use<'a> {
        std::iter::once(std::mem::take(&mut self.drawing))
            .chain(std::mem::take(&mut self.mazes).into_iter().flatten())
    }

    /// The scale, in points per cell, at which a maze in `frame` fits a slot with its heading and caption.
    pub(crate) fn scale(frame: Size, slot: Size) -> f64 {
        (slot.width / frame.width).min((slot.height - HEADING - CAPTION) / frame.height)
    }

    /// Draws a maze in the middle of a slot, with its name and grade over it and its record in small print under it.
    pub(crate) fn maze(
        &mut self,
        source: &Source,
        (parts, frame): (Parts<'a>, Rect),
        slot: Rect,
        [name, grade]: [&str; 2],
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

        let (placed, walls) = (
            frame.scale_from_origin(scale) + offset,
            source.puzzle.grid().bounds().scale_from_origin(scale) + offset,
        );
        let (top, room) = (Point::new(walls.x0, placed.y0 - 3.0), slot.x1 - walls.x0);
        let grade_width = if grade.is_empty() { 0.0 } else { 10.0 * (self.fonts.line(grade)?.width + 1.0) };
        let name_width =
            self.write_fitted(name, top, 14.0, self.ink, (room - grade_width).max(room / 2.0))?;
        let grade_left = (walls.x1 - grade_width).max(top.x + name_width) + 10.0;
        self.write_fitted(grade, Point::new(grade_left, top.y), 10.0, self.ink, slot.x1 - grade_left)?;
        if self.options.small_print {
            self.write(
                &self.record(source),
                Point::new(walls.x0, placed.y1 + 8.0),
                [7.0, 3.5],
                self.grey,
                room,
                0.0,
            )?;
        }
        Ok(())
    }

    /// The small print from which a maze can be made again. A seed that could not be typed from the page is percent-encoded.
    fn record(&self, source: &Source) -> String {
        let shape = match source.recipe.as_ref().and_then(|recipe| recipe.mask.as_ref()) {
            Some(Mask::Shape(shape)) if source.puzzle.grid().is_masked() => format!(", {}", shape.key()),
            _ => String::new(),
        };
        let seed = source.seed.as_ref().filter(|_| source.puzzle.grid().tiling().is_some()).map(|seed| {
            let text = seed.as_str();
            if text.chars().all(|c| self.fonts.find(c).is_some() && (c == ' ' || !c.is_whitespace()))
                && self.fonts.line(text).is_ok()
            {
                return format!("  ·  seed {text}");
            }
            format!(
                "  ·  seed, as in a link: {}",
                form_urlencoded::byte_serialize(text.as_bytes()).collect::<String>()
            )
        });
        format!("{}{shape}{}", source.label(), seed.unwrap_or_default())
    }

    /// Says at the foot what the marks on a maze mean, beside the page's number on its outer edge.
    pub(crate) fn legend(&mut self, print: &PrintDrawing) -> Result<()> {
        let (palette, words, topology) =
            (&print.palette, &self.options.words, print.puzzle.grid().topology());
        let (mut left, mut right) = (self.body.x0, self.body.x1);
        if let Some(number) = self.number {
            let (at, is_odd) = (Point::new(left, self.foot), number % 2 == 1);
            self.write(&number.to_string(), at, [9.0; 2], self.grey, right - left, u8::from(is_odd).into())?;
            if is_odd { right -= FOLIO } else { left += FOLIO }
        }
        let (has_items, has_stairs) = (!print.puzzle.collectibles().is_empty(), topology.levels > 1);
        let (solid, open) = (Paint::Fill, Paint::round(0.7));
        let marks = [
            (true, &words.start, PrintDrawing::start as fn(&mut BezPath, Point, f64), palette.route, solid),
            (true, &words.goal, PrintDrawing::goal, palette.route, solid),
            (has_items, &words.collect, PrintDrawing::collectible, palette.collectible, solid),
            (has_stairs, &words.up, |path, at, room| stair(path, at, room, true), palette.stair, solid),
            (has_stairs, &words.down, |path, at, room| stair(path, at, room, false), palette.stair, open),
        ];
        let marks: Vec<_> = marks.into_iter().filter(|mark| mark.0 && !mark.1.is_empty()).collect();
        let ems = marks.iter().map(|mark| Ok(self.fonts.line(mark.1)?.width + 2.6)).sum::<Result<f64>>()?;
        let size = ((right - left) / ems).min(9.0);
        for (_, label, outline, colour, paint) in marks {
            let mut path = BezPath::new();
            outline(&mut path, Point::new(left + 0.6 * size, self.foot - size / 3.0), 1.2 * size);
            self.drawing.add("legend", path, colour, paint);
            left += self.write_fitted(
                label,
                Point::new(left + 1.4 * size, self.foot),
                size,
                self.grey,
                f64::MAX,
            )? + 2.6 * size;
        }
        let quest = print
            .puzzle
            .quest()
            .map(|_| "Visit each hollow box before you pass the solid door with its number.");
        let is_net = print.puzzle.grid().is_solid() && self.options.view.is_none();
        let net = is_net.then_some("Edges with the same letter meet. Cut round the outside, fold along the dashes, and glue the tabs inside.");
        for advice in
            [net, advice(topology).or(quest)].into_iter().flatten().filter(|_| self.options.small_print)
        {
            self.write_fitted(
                advice,
                Point::new(self.body.x0, self.body.y1),
                9.0,
                self.grey,
                self.body.width(),
            )?;
            self.body.y1 -= 14.0;
        }
        Ok(())
    }

    /// Writes one line, shrunk if it must be to fit `room`. Returns its width.
    fn write_fitted(&mut self, text: &str, at: Point, size: f64, colour: Colour, room: f64) -> Result<f64> {
        let line = self.fonts.line(text)?;
        let (size, ems) = (size.min(room.max(0.0) / line.width), line.width);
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
        let (size, mut last) = ((room / self.fonts.line(text)?.width).clamp(smallest, most), at.y);
        for (index, line) in (0..).zip(self.fonts.lines(text, room / size + 1e-9)?) {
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

fn advice(topology: Topology) -> Option<&'static str> {
    match topology.wrap {
        Wrap::Flat => {
            topology.weave.then_some("Passages go straight on under a bridge, and cannot turn there.")
        }
        Wrap::Cylinder => {
            Some("Matching numbers join up. Or cut along the left edge, roll, and glue it over the tab.")
        }
        _ => Some("A passage that leaves at a mark comes back at the same mark."),
    }
}

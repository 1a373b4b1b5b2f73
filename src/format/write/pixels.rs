//! Drawings as pixels, for PNG, GIF and the tileset.

use kurbo::{BezPath, PathEl, Rect, Size, Vec2};
use tiny_skia::{Color, FillRule, LineCap, LineJoin, PathBuilder, Pixmap, Stroke, Transform};

use crate::draw::{Colour, Drawing, Paint, PrintDrawing};
use crate::format::{Format, Options, unwritable};
use crate::text::grouped;
use crate::{Error, Grid, Result, Tiling};

/// Elements of a path that are stroked at once. The outline of a stroke takes many times the memory of its path.
const BATCH: usize = 1 << 17;

/// Pixels, and where a drawing's units fall on them.
pub(crate) struct Bitmap {
    pub pixmap: Pixmap,
    pub scale: f64,
    pub origin: Vec2,
}

impl Bitmap {
    pub(crate) fn new(width: u32, height: u32, scale: f64) -> Result<Self> {
        let pixmap = Pixmap::new(width, height).ok_or_else(|| unwritable("the picture has no area"))?;
        Ok(Self { pixmap, scale, origin: Vec2::ZERO })
    }

    /// The longer side of a picture in pixels: the chosen size, or else the default, enlarged if the cells need more room.
    pub(crate) fn side(grid: &Grid, frame: Rect, options: &Options) -> Result<u32> {
        let (usual, most) = match options.format {
            Format::Gif if options.view.as_ref().is_some_and(|link| link.lanes() > 1) => (900, 2048),
            Format::Gif => (560, 2048),
            _ => (1200, Options::MAX_SIZE),
        };
        let (longer, square) = (frame.size().max_side(), grid.tiling() == Some(Tiling::Square));
        let side_for = |cell: f64| (cell * longer / grid.layout().room()).ceil() as u32;
        let (least, clear) = match square {
            true if options.is_inset(grid) => (5.0, 14.0),
            true => (2.0, 8.0),
            false => (3.0, 8.0),
        };
        let least = side_for(least);
        let side = options.size.unwrap_or_else(|| side_for(clear).clamp(usual, most));
        if side > most {
            return Err(Error::Setting(format!("size: this format takes at most {} pixels", grouped(most))));
        }
        if least > side {
            let [least, most] = [least, most].map(grouped);
            return Err(Error::TooLarge(format!(
                "this maze needs a size of at least {least} pixels to show its walls, and the limit is {most}"
            )));
        }
        Ok(side)
    }

    /// A bitmap that fits `frame`. The walls of `print` are adjusted to a whole number of pixels.
    pub(crate) fn fitting(print: &mut PrintDrawing, frame: Rect, options: &Options) -> Result<Self> {
        let (grid, square) = (print.puzzle.grid(), print.puzzle.grid().tiling() == Some(Tiling::Square));
        let exact = f64::from(Self::side(grid, frame, options)?) / frame.size().max_side();
        let Size { width, height } = (frame.size() * exact).round();
        // Squares are a whole number of pixels wide and their walls lie on whole pixels, so they are crisp.
        let scale = if square { exact.floor() } else { exact };
        let wall = (print.wall * scale).round().max(1.0);
        print.wall = wall / scale;
        let origin = Vec2::new(width, height) / 2.0 - frame.center().to_vec2() * scale;
        let half = Vec2::new(wall, wall) / 2.0;
        Ok(Self { origin: (origin - half).round() + half, ..Self::new(width as u32, height as u32, scale)? })
    }

    pub(crate) fn fill(&mut self, colour: Colour) {
        self.pixmap.fill(opaque(colour));
    }

    pub(crate) fn draw(&mut self, drawing: Drawing) {
        for shape in drawing.placed(self.scale, self.origin).shapes {
            let mut paint = tiny_skia::Paint::default();
            paint.set_color(opaque(shape.colour));
            let mut fill = |outline: tiny_skia::Path| {
                self.pixmap.fill_path(&outline, &paint, FillRule::Winding, Transform::identity(), None);
            };
            let Paint::Stroke { width, round } = shape.paint else {
                converted(shape.path.elements()).into_iter().for_each(fill);
                continue;
            };
            let (line_cap, line_join) =
                if round { (LineCap::Round, LineJoin::Round) } else { (LineCap::Square, LineJoin::Miter) };
            let stroke = Stroke { width: width as f32, line_cap, line_join, ..Stroke::default() };
            // Outlined here, because `stroke_path` draws lines of one pixel as blurred hairlines.
            batches(&shape.path)
                .filter_map(|batch| converted(batch)?.stroke(&stroke, 1.0))
                .for_each(&mut fill);
        }
    }
}

/// A path in runs of whole subpaths, each of about [`BATCH`] elements.
fn batches(path: &BezPath) -> impl Iterator<Item = &[PathEl]> {
    let mut length = 0;
    path.elements().chunk_by(move |_, next| {
        length += 1;
        let ends = length >= BATCH && matches!(next, PathEl::MoveTo(_));
        length = if ends { 0 } else { length };
        !ends
    })
}

fn opaque(colour: Colour) -> Color {
    let [red, green, blue, alpha] = colour.rgba();
    Color::from_rgba8(red, green, blue, alpha)
}

fn converted(path: &[PathEl]) -> Option<tiny_skia::Path> {
    let mut builder = PathBuilder::new();
    for &element in path {
        match element {
            PathEl::MoveTo(to) => builder.move_to(to.x as f32, to.y as f32),
            PathEl::LineTo(to) => builder.line_to(to.x as f32, to.y as f32),
            PathEl::QuadTo(a, to) => builder.quad_to(a.x as f32, a.y as f32, to.x as f32, to.y as f32),
            PathEl::CurveTo(a, b, to) => {
                builder.cubic_to(a.x as f32, a.y as f32, b.x as f32, b.y as f32, to.x as f32, to.y as f32);
            }
            PathEl::ClosePath => builder.close(),
        }
    }
    builder.finish()
}

//! SVG: plain paths with presentation attributes, which any editor or cutter reads.

use std::fmt::Write;

use kurbo::Rect;

use super::outline::Outlines;
use super::view::Lanes;
use crate::draw::{Colour, Drawing, Paint, PaintedPath, Pens, path_data};
use crate::format::Options;
use crate::text::{printable, trimmed};
use crate::{Result, Source};

/// User units to a cell: enough for whole numbers to do, and few enough to keep them short.
const UNIT: f64 = 30.0;

/// The longer side in pixels, unless one is chosen or the cells would be too small.
const SIZE: f64 = 800.0;

pub(crate) fn document(source: &Source, options: &Options) -> Result<String> {
    let print = options.print_drawing(&source.puzzle);
    Ok(if let Some(link) = &options.view {
        let lanes = Lanes::at_its_moment(source, link)?;
        let pens = Pens { wall: print.wall, pixel: (lanes.frame().size().max_side() / SIZE).min(0.1) };
        framed(source, options, [lanes.drawing(options, pens, true)], lanes.frame())
    } else if options.outline {
        framed(source, options, [Outlines::drawing(&print, options)], print.frame().inflate(0.5, 0.5))
    } else {
        finished(source, options)
    })
}

/// The maze as it is printed.
pub(crate) fn finished(source: &Source, options: &Options) -> String {
    let print = options.print_drawing(&source.puzzle);
    let frame = print.frame();
    framed(source, options, print.into_parts(), frame)
}

/// The parts of a drawing of a maze, in cells, with its size, its title and its record.
fn framed(
    source: &Source,
    options: &Options,
    parts: impl IntoIterator<Item = Drawing>,
    frame: Rect,
) -> String {
    let frame = frame.scale_from_origin(UNIT).expand();
    let (width, height, longer) = (frame.width() as u64, frame.height() as u64, frame.size().max_side());
    let size = options.size.map_or(SIZE.max(4.0 * longer / UNIT), f64::from);
    let [across, down] = [width, height].map(|side| match options.cell {
        Some(cell) => format!("{}mm", trimmed(side as f64 / UNIT * cell.millimetres(), 4)),
        None => ((side as f64 * size / longer).round().max(1.0) as u64).to_string(),
    });
    let title = if options.title.is_empty() { source.label() } else { options.title.clone() };
    let mut out = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{across}\" height=\"{down}\" viewBox=\"0 0 {width} {height}\" role=\"img\">\n<title>{}</title>\n",
        escaped(&title)
    );
    let seed = source.seed.as_ref().map(|seed| format!("seed: {seed}"));
    if let Some(record) = source.recipe.as_ref().map(ToString::to_string).or(seed) {
        let _ = writeln!(out, "<desc>{}</desc>", escaped(&record));
    }
    if let Some(record) = super::record::of(source, options) {
        let _ = writeln!(out, "<metadata>{}</metadata>", escaped(&record));
    }
    if !(options.transparent || options.outline) {
        let _ = writeln!(
            out,
            r#"<path id="paper" fill="{}" d="M0 0H{width}V{height}H0z"/>"#,
            options.palette().paper
        );
    }
    // In a large maze half a unit cannot be seen, and decimals would double the size.
    let is_exact = options.view.is_some() || options.cell.is_some() || options.outline;
    let is_coarse = !is_exact && source.puzzle.grid().cell_count() > 1000;
    let mut paths = Paths::after(out, is_coarse);
    for part in parts {
        paths.add(part.placed(UNIT, -frame.origin().to_vec2()));
    }
    paths.finish()
}

/// Any drawing, with no size or title.
pub(crate) fn bare(drawing: Drawing, frame: Rect) -> String {
    let scale = SIZE / frame.size().max_side();
    let [width, height] = [frame.width(), frame.height()].map(|side| trimmed(side * scale, 1));
    let head = format!("<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\">\n");
    let mut paths = Paths::after(head, false);
    paths.add(drawing.placed(scale, -frame.origin().to_vec2() * scale));
    paths.finish()
}

/// A document that is being written, up to its latest `<path>`.
struct Paths {
    out: String,
    is_coarse: bool,
    /// The name and style of each `<path>` so far.
    written: Vec<(&'static str, Colour, Paint)>,
}

impl Paths {
    const PATH_END: &str = "\"/>\n";

    fn after(head: String, is_coarse: bool) -> Self {
        Self { out: head, is_coarse, written: Vec::new() }
    }

    /// Adds a part of the drawing. If it begins with more of the shape that the last part ended with, they share a `<path>`.
    fn add(&mut self, part: Drawing) {
        for (index, PaintedPath { path, colour, paint, name }) in part.shapes.into_iter().enumerate() {
            let decimals = if self.is_coarse && matches!(name, "walls" | "solution") { 0 } else { 2 };
            let mut data = path_data(&path, decimals);
            if index == 0 && self.written.last() == Some(&(name, colour, paint)) {
                self.out.truncate(self.out.len() - Self::PATH_END.len());
                // Its first move is from the origin, and not from where the last part ended.
                data.replace_range(..1, "M");
            } else {
                self.begin(name, colour, paint);
            }
            self.out.extend([&data, Self::PATH_END]);
        }
    }

    fn begin(&mut self, name: &'static str, colour: Colour, paint: Paint) {
        let is_first = self.written.iter().all(|earlier| earlier.0 != name);
        let id = if is_first { name.to_owned() } else { format!("{name}-{}", self.written.len()) };
        let attributes = match paint {
            Paint::Fill => format!(r#"fill="{colour}""#),
            Paint::Stroke { width, round } => {
                let (cap, join) = if round { ("round", "round") } else { ("square", "miter") };
                let width = trimmed(width, 2);
                format!(
                    r#"fill="none" stroke="{colour}" stroke-width="{width}" stroke-linecap="{cap}" stroke-linejoin="{join}""#
                )
            }
        };
        let _ = write!(self.out, r#"<path id="{id}" {attributes} d=""#);
        self.written.push((name, colour, paint));
    }

    fn finish(self) -> String {
        self.out + "</svg>\n"
    }
}

fn escaped(text: &str) -> String {
    printable(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

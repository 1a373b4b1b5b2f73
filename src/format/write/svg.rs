//! SVG: plain paths with presentation attributes, which any editor or cutter reads.

use std::fmt::Write;

use kurbo::Rect;

use super::outline::Outlines;
use super::view::Lanes;
use crate::draw::{Drawing, Paint, Pens, path_data};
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
        framed(source, options, lanes.drawing(options, pens, true), lanes.frame())
    } else if options.outline {
        framed(source, options, Outlines::drawing(&print, options), print.frame().inflate(0.5, 0.5))
    } else {
        finished(source, options)
    })
}

/// The maze as it is printed.
pub(crate) fn finished(source: &Source, options: &Options) -> String {
    let print = options.print_drawing(&source.puzzle);
    framed(source, options, print.drawing(), print.frame())
}

/// A drawing of a maze, in cells, with its size, its title and its record.
fn framed(source: &Source, options: &Options, maze: Drawing, frame: Rect) -> String {
    let (frame, mut drawing) = (frame.scale_from_origin(UNIT).expand(), Drawing::default());
    drawing.place(maze, UNIT, -frame.origin().to_vec2());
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
    out + &paths(&drawing, is_coarse) + "</svg>\n"
}

/// Any drawing, with no size or title.
pub(crate) fn bare(drawing: Drawing, frame: Rect) -> String {
    let (scale, mut placed) = (SIZE / frame.size().max_side(), Drawing::default());
    placed.place(drawing, scale, -frame.origin().to_vec2() * scale);
    let [width, height] = [frame.width(), frame.height()].map(|side| trimmed(side * scale, 1));
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\">\n{}</svg>\n",
        paths(&placed, false)
    )
}

fn paths(drawing: &Drawing, is_coarse: bool) -> String {
    let mut out = String::new();
    for (index, shape) in drawing.shapes.iter().enumerate() {
        let is_first = drawing.shapes[..index].iter().all(|earlier| earlier.name != shape.name);
        let (name, colour) =
            (if is_first { shape.name.to_owned() } else { format!("{}-{index}", shape.name) }, shape.colour);
        let attributes = match shape.paint {
            Paint::Fill => format!(r#"fill="{colour}""#),
            Paint::Stroke { width, round } => {
                let (cap, join) = if round { ("round", "round") } else { ("square", "miter") };
                let width = trimmed(width, 2);
                format!(
                    r#"fill="none" stroke="{colour}" stroke-width="{width}" stroke-linecap="{cap}" stroke-linejoin="{join}""#
                )
            }
        };
        let decimals = if is_coarse && matches!(shape.name, "walls" | "solution") { 0 } else { 2 };
        let _ = writeln!(out, r#"<path id="{name}" {attributes} d="{}"/>"#, path_data(&shape.path, decimals));
    }
    out
}

fn escaped(text: &str) -> String {
    printable(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

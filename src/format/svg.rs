//! SVG: plain paths with presentation attributes, which any editor or cutter reads.

use std::fmt::Write;

use super::Options;
use super::view::Lanes;
use crate::draw::{Drawing, Paint, Pens, path_data};
use crate::text::{printable, trimmed};
use crate::{Result, Source};

/// User units to a cell: enough for whole numbers to do, and few enough to keep them short.
const UNIT: f64 = 30.0;

/// The longer side in pixels, unless one is chosen or the cells would be too small.
const SIZE: f64 = 800.0;

pub(super) fn document(source: &Source, options: &Options) -> Result<String> {
    let print = options.print_drawing(&source.puzzle);
    let view = options.view.as_ref().map(|link| Lanes::at_its_moment(source, link)).transpose()?;
    let frame = view.as_ref().map_or(print.frame(), Lanes::frame);
    let pens = Pens { wall: print.wall, pixel: (frame.size().max_side() / SIZE).min(0.1) };
    let frame = frame.scale_from_origin(UNIT).expand();
    let mut drawing = Drawing::default();
    drawing.place(
        view.as_ref().map_or_else(|| print.drawing(), |lanes| lanes.drawing(options, pens, true)),
        UNIT,
        -frame.origin().to_vec2(),
    );

    let (width, height, longer) = (frame.width() as u64, frame.height() as u64, frame.size().max_side());
    let size = options.size.map_or(SIZE.max(4.0 * longer / UNIT), f64::from);
    let [across, down] = [width, height].map(|side| (side as f64 * size / longer).round().max(1.0) as u64);
    let title = if options.title.is_empty() { source.label() } else { options.title.clone() };
    let mut out = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{across}\" height=\"{down}\" viewBox=\"0 0 {width} {height}\" role=\"img\">\n<title>{}</title>\n",
        escaped(&title)
    );
    let seed = source.seed.as_ref().map(|seed| format!("seed: {seed}"));
    if let Some(record) = source.recipe.as_ref().map(ToString::to_string).or(seed) {
        let _ = writeln!(out, "<desc>{}</desc>", escaped(&record));
    }
    if let Some(record) = super::record::of(source) {
        let _ = writeln!(out, "<metadata>{}</metadata>", escaped(&record));
    }
    if !options.transparent {
        let _ = writeln!(
            out,
            r#"<path id="paper" fill="{}" d="M0 0H{width}V{height}H0z"/>"#,
            print.palette.paper
        );
    }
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
        // In a large maze half a unit cannot be seen, and decimals would double the size.
        let is_coarse = view.is_none()
            && shape.paint != Paint::Fill
            && source.puzzle.grid().cell_count() > 1000
            && matches!(shape.name, "walls" | "solution");
        let decimals = if is_coarse { 0 } else { 2 };
        let _ = writeln!(out, r#"<path id="{name}" {attributes} d="{}"/>"#, path_data(&shape.path, decimals));
    }
    Ok(out + "</svg>\n")
}

fn escaped(text: &str) -> String {
    printable(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

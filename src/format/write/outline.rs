//! Walls as closed outlines, and the base that they stand on, for cutters and printers.

use i_triangle::i_overlay::core::{fill_rule::FillRule, overlay::Overlay, overlay_rule::OverlayRule};
use i_triangle::i_overlay::i_float::int::point::IntPoint;
use kurbo::{BezPath, Cap, Join, PathEl, Point, Stroke, StrokeOpts};

use crate::draw::{Drawing, Paint, PaintedPath, PrintDrawing, chain};
use crate::format::Options;
use crate::text::grouped;
use crate::{Error, Grid, Result, Tiling};

pub(crate) const MOST_CELLS: u32 = 1 << 16;

/// Corners are rounded to this many integer units per cell, so that the union of shapes is exact.
const FINENESS: f64 = 4000.0;

/// How far a flattened curve may stray, and how far the base reaches beyond the walls, in cells.
const TOLERANCE: f64 = 0.002;
const LIP: f64 = 0.15;

pub(crate) type Corner = IntPoint<i32>;

/// Separate pieces, each as its outer ring and then its holes. With y up, the piece is on the left of each ring.
pub(crate) type Pieces = Vec<Vec<Vec<Corner>>>;

/// Where a corner is, in cells.
pub(crate) fn point(corner: Corner) -> Point {
    Point::new(f64::from(corner.x) / FINENESS, f64::from(corner.y) / FINENESS)
}

pub(crate) struct Outlines {
    pub walls: Pieces,
    /// One ring round everything. The walls lie strictly inside it.
    pub base: Pieces,
}

impl Options {
    /// Refuses a grid whose walls cannot be outlined as these options ask.
    pub(crate) fn check_outline(&self, grid: &Grid) -> Result<()> {
        let refuse = |why: String| Err(Error::Setting(why));
        if let Some(feature) = grid.topology().feature() {
            return refuse(format!(
                "only a flat maze can be cut out or made solid, and this one has {feature}"
            ));
        } else if grid.len() > MOST_CELLS {
            return refuse(format!("the limit for outlines is {} cells", grouped(MOST_CELLS)));
        } else if self.kerf_in_cells() + self.wall_width(grid) > 0.9 * grid.layout().room() {
            return refuse("kerf: a cut so wide would not fit between the walls".into());
        }
        Ok(())
    }

    fn kerf_in_cells(&self) -> f64 {
        self.kerf
            .zip(self.cell)
            .filter(|_| self.outline)
            .map_or(0.0, |(kerf, cell)| kerf.millimetres() / cell.millimetres())
    }
}

impl Outlines {
    /// The outlines of a print's walls, half a `kerf` farther out than the walls themselves.
    pub(crate) fn of(print: &PrintDrawing, kerf: f64) -> Self {
        let (grid, shapes) = (print.puzzle.grid(), print.walls(0..print.puzzle.grid().len()).shapes);
        let is_round = grid.tiling() != Some(Tiling::Square);
        let grown = |by: f64| -> Pieces {
            let shape = |shape: &PaintedPath| match shape.paint {
                Paint::Stroke { width, .. } => pieces(&thickened(&shape.path, width + by, is_round)),
                // A map of tiles has these too.
                Paint::Fill if shape.name == "blocks" => {
                    [pieces(&shape.path), pieces(&thickened(&shape.path, by, false))].concat()
                }
                Paint::Fill => Vec::new(),
            };
            shapes.iter().flat_map(shape).collect()
        };
        let rim = grid
            .cells()
            .flat_map(|cell| grid.rim(cell).iter().map(move |side| grid.layout().wall(cell, side)));
        let lip = 2.0 * LIP + kerf;
        let mut edge = pieces(&thickened(&chain::join(&rim.collect::<Vec<_>>()), print.wall + lip, is_round));
        if print.tiles {
            edge.extend(grown(lip));
        }
        let outer_rings =
            united(&edge).into_iter().map(|piece| piece.into_iter().take(1).collect()).collect();
        Self { walls: united(&grown(kerf)), base: united(&outer_rings) }
    }

    /// Draws `print` with outlines to cut along in place of its walls. Its markers stay, to be engraved.
    pub(crate) fn drawing(print: &PrintDrawing, options: &Options) -> Drawing {
        let (outlines, mut drawing) = (Self::of(print, options.kerf_in_cells()), Drawing::default());
        // Cutters take a line of a tenth of a millimetre for a cut.
        let line = Paint::round(options.cell.map_or(0.02, |cell| 0.1 / cell.millimetres()));
        drawing.add("base", path(&outlines.base), print.palette.collectible, line);
        drawing.add("walls", path(&outlines.walls), print.palette.ink, line);
        let mut marks = print.solution(0..print.route.len()).with(print.ends());
        marks.shapes.retain(|shape| shape.name != "arrows");
        drawing.with(marks).with(print.collectibles(print.puzzle.collectibles()))
    }
}

/// Each straight or curved piece of a path, thickened on its own, so that all wind the same way.
fn thickened(path: &BezPath, width: f64, round: bool) -> BezPath {
    let style = if round {
        Stroke::new(width)
    } else {
        Stroke::new(width).with_caps(Cap::Square).with_join(Join::Miter)
    };
    path.segments()
        .filter(|_| width > 0.0)
        .flat_map(|piece| {
            kurbo::stroke(
                kurbo::Shape::path_elements(&piece, TOLERANCE),
                &style,
                &StrokeOpts::default(),
                TOLERANCE,
            )
        })
        .collect()
}

fn united(pieces: &Pieces) -> Pieces {
    Overlay::from_subj(pieces).overlay(OverlayRule::Subject, FillRule::NonZero)
}

/// The region that a path encloses. The path's rings must all wind the same way.
fn pieces(path: &BezPath) -> Pieces {
    let mut rings: Vec<Vec<Corner>> = Vec::new();
    kurbo::flatten(path, TOLERANCE, |element| {
        rings.extend(matches!(element, PathEl::MoveTo(_)).then(Vec::new));
        if let Some((ring, to)) = rings.last_mut().zip(element.end_point()) {
            ring.push(Corner::new((to.x * FINENESS).round() as i32, (to.y * FINENESS).round() as i32));
        }
    });
    united(&vec![rings])
}

pub(crate) fn path(pieces: &Pieces) -> BezPath {
    let ring = |ring: &Vec<Corner>| {
        let draw = |(index, &corner)| {
            if index == 0 { PathEl::MoveTo(point(corner)) } else { PathEl::LineTo(point(corner)) }
        };
        ring.iter().enumerate().map(draw).chain([PathEl::ClosePath]).collect::<Vec<_>>()
    };
    pieces.iter().flatten().flat_map(ring).collect()
}

//! Walls as closed outlines, and the base that they stand on, for cutters and printers.

use i_triangle::i_overlay::core::{fill_rule::FillRule, overlay::Overlay, overlay_rule::OverlayRule};
use i_triangle::i_overlay::i_float::int::point::IntPoint;
use kurbo::{BezPath, Cap, Join, ParamCurve, PathEl, PathSeg, Point, Stroke, StrokeOpts};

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

/// Converts between a drawing's points and the corners that outlines are computed with.
///
/// The union of shapes and their triangulation both sweep from left to right, and take quadratic time and memory if the
/// sweep line crosses most of the edges at once. So a tall maze is given a quarter turn, which keeps the rings' winding.
#[derive(Clone, Copy)]
pub(crate) struct Axes {
    is_turned: bool,
}

impl Axes {
    fn corner(self, Point { x, y }: Point) -> Corner {
        let [x, y] = [x, y].map(|cells| (cells * FINENESS).round() as i32);
        if self.is_turned { Corner::new(y, -x) } else { Corner::new(x, y) }
    }

    /// Where a corner is, in cells.
    pub(crate) fn point(self, Corner { x, y }: Corner) -> Point {
        let (x, y) = if self.is_turned { (-y, x) } else { (x, y) };
        Point::new(f64::from(x) / FINENESS, f64::from(y) / FINENESS)
    }

    /// The region that a path encloses. The path's rings must all wind the same way.
    fn pieces(self, path: &BezPath) -> Pieces {
        let mut rings: Vec<Vec<Corner>> = Vec::new();
        kurbo::flatten(path, TOLERANCE, |element| {
            rings.extend(matches!(element, PathEl::MoveTo(_)).then(Vec::new));
            if let Some((ring, to)) = rings.last_mut().zip(element.end_point()) {
                ring.push(self.corner(to));
            }
        });
        united(&vec![rings])
    }

    pub(crate) fn path(self, pieces: &Pieces) -> BezPath {
        let mut path = BezPath::new();
        for ring in pieces.iter().flatten() {
            let mut points = ring.iter().map(|&corner| self.point(corner));
            path.extend(points.next().map(PathEl::MoveTo));
            path.extend(points.map(PathEl::LineTo).chain([PathEl::ClosePath]));
        }
        path
    }
}

pub(crate) struct Outlines {
    pub walls: Pieces,
    /// One ring round everything. The walls lie strictly inside it.
    pub base: Pieces,
    pub axes: Axes,
}

impl Options {
    /// Refuses a grid whose walls cannot be outlined as these options ask.
    pub(crate) fn check_outline(&self, grid: &Grid) -> Result<()> {
        let refuse = |why: String| Err(Error::Setting(why));
        if let Some(feature) = grid.topology().feature() {
            return refuse(format!(
                "only a flat maze can be cut out or made solid, and this one has {feature}"
            ));
        } else if grid.is_solid() {
            return refuse("only a flat maze can be cut out or made solid; print a cube or a sphere as a PDF, and fold it".into());
        } else if grid.len() > MOST_CELLS {
            return refuse(format!("the limit for outlines is {} cells", grouped(MOST_CELLS)));
        } else if self.kerf_in_cells() + self.wall_width(grid) > 0.9 * grid.layout().room() {
            return refuse("kerf: a cut so wide would not fit between the walls".into());
        }
        Ok(())
    }

    pub(crate) fn kerf_in_cells(&self) -> f64 {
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
        let axes = Axes { is_turned: grid.bounds().height() > grid.bounds().width() };
        let pieces = |path: &BezPath| axes.pieces(path);
        let grown = |by: f64| -> Pieces {
            let shape = |shape: &PaintedPath| match shape.paint {
                Paint::Stroke { .. } if shape.name == "costs" => Vec::new(),
                Paint::Stroke { width, .. } => pieces(&thickened(&shape.path, width + by, is_round)),
                // A map of tiles and a grid with obstacles have these too.
                Paint::Fill if shape.name == "blocks" => {
                    [pieces(&shape.path), pieces(&thickened(&shape.path, by, false))].concat()
                }
                Paint::Fill => Vec::new(),
            };
            shapes.iter().flat_map(shape).collect()
        };
        let rim = grid
            .unblocked()
            .cells()
            .flat_map(|cell| grid.rim(cell).iter().map(move |side| grid.layout().wall(cell, side)));
        let lip = 2.0 * LIP + kerf;
        let mut edge = pieces(&thickened(&chain::join(&rim.collect::<Vec<_>>()), print.wall + lip, is_round));
        if print.tiles {
            edge.extend(grown(lip));
        }
        let outer_rings =
            united(&edge).into_iter().map(|piece| piece.into_iter().take(1).collect()).collect();
        Self { walls: united(&grown(kerf)), base: united(&outer_rings), axes }
    }

    /// Draws `print` with outlines to cut along in place of its walls. Its markers stay, to be engraved.
    pub(crate) fn drawing(print: &PrintDrawing, options: &Options) -> Drawing {
        let (outlines, mut drawing) = (Self::of(print, options.kerf_in_cells()), Drawing::default());
        // Cutters take a line of a tenth of a millimetre for a cut.
        let line = Paint::round(options.cell.map_or(0.02, |cell| 0.1 / cell.millimetres()));
        drawing.add("base", outlines.axes.path(&outlines.base), print.palette.collectible, line);
        drawing.add("walls", outlines.axes.path(&outlines.walls), print.palette.ink, line);
        let mut marks = print.solution(0..print.route.len()).with(print.ends());
        marks.shapes.retain(|shape| shape.name != "arrows");
        drawing.with(marks).with(print.collectibles(print.puzzle.collectibles()))
    }
}

/// The outline of a path drawn with a pen of some `width`, as rings that all wind the same way.
fn thickened(path: &BezPath, width: f64, round: bool) -> BezPath {
    let style = if round {
        Stroke::new(width)
    } else {
        Stroke::new(width).with_caps(Cap::Square).with_join(Join::Miter)
    };
    // A join has far fewer corners than two overlapping caps.
    let (mut strokes, mut last) = (BezPath::new(), None);
    for piece in path.segments().filter(|_| width > 0.0) {
        if !last.replace(piece).is_some_and(|last| can_join(last, piece, width)) {
            strokes.move_to(piece.start());
        }
        strokes.push(piece.as_path_el());
    }
    kurbo::stroke(strokes, &style, &StrokeOpts::default(), TOLERANCE)
}

/// Whether two pieces of a path can be stroked as one. Unless both are lines that reach past the inside of the bend,
/// the outline can cross itself there and leave a hole.
fn can_join(first: PathSeg, second: PathSeg, width: f64) -> bool {
    let (PathSeg::Line(first), PathSeg::Line(second)) = (first, second) else { return false };
    let (before, after) = (first.p1 - first.p0, second.p1 - second.p0);
    let lengths = [before, after].map(|line| line.hypot2().sqrt());
    let sine =
        if before.dot(after) > 0.0 { before.cross(after).abs() / (lengths[0] * lengths[1]) } else { 1.0 };
    first.p1 == second.p0 && lengths[0].min(lengths[1]) > sine * width / 2.0
}

fn united(pieces: &Pieces) -> Pieces {
    Overlay::from_subj(pieces).overlay(OverlayRule::Subject, FillRule::NonZero)
}

//! The ribbons look: each passage is a thick line between two cells, and there are no walls.

use std::ops::Range;

use kurbo::{BezPath, Point};

use super::shapes::disc;
use super::tree::path_of;
use super::{CellStyle, Drawing, Paint, Scene, trace};
use crate::grid::{Cell, EdgeKind, Layout, Posed, Sides, Wall, turn};

/// The width of a ribbon, as a share of a cell.
pub(super) const WIDTH: f64 = 0.62;
/// The same in a weave, which needs room to show one ribbon passing under another.
const WOVEN_WIDTH: f64 = 0.42;
/// The same on a solid, as a share of the circle that fits in a cell. A hexagon's side is 0.58 of that.
pub(super) const SOLID_WIDTH: f64 = 0.54;

impl Scene<'_> {
    /// Draws the ribbons of some runs of cells. A cell with no passages yet is a dot.
    pub(super) fn draw_ribbons(&self, runs: &[Range<Cell>]) -> Drawing {
        let (grid, palette) = (self.grid(), self.palette);
        if let Some(posed) = grid.posed_layout() {
            return self.draw_slanted_ribbons(runs, posed);
        }
        let (mut ribbons, mut dots) = (Vec::new(), BezPath::new());
        for cell in runs.iter().cloned().flatten().filter(|&cell| grid.contains(cell)) {
            let (style, centre) = (self.cell_style(cell), grid.layout().centre(cell));
            let dot = Wall::straight(centre, centre + (1e-3, 0.0));
            let is_reached = self.opening.is_none_or(|(edge, _)| !self.is_being_entered(edge, cell));
            if style.fill == palette.uncarved || !is_reached {
                trace(&mut dots, dot);
            } else if style.open.is_empty() {
                trace(path_of(&mut ribbons, style.fill), dot);
            }
            if style.fill != palette.uncarved {
                self.add_arms(cell, style, path_of(&mut ribbons, style.fill));
            }
        }
        let (mut drawing, room) = (Drawing::default(), grid.layout().room());
        drawing.add("grid", dots, palette.uncarved.toward(palette.ink, 24), Paint::round(0.16 * room));
        for (colour, path) in ribbons {
            drawing.add(
                "ribbons",
                path,
                colour,
                Paint::round(room * if grid.topology().weave { WOVEN_WIDTH } else { WIDTH }),
            );
        }
        drawing
    }

    /// On a solid, ribbons are filled shapes, so that they narrow where the surface turns away.
    fn draw_slanted_ribbons(&self, runs: &[Range<Cell>], posed: &Posed) -> Drawing {
        let (mut ribbons, mut drawing) = (Vec::new(), Drawing::default());
        for cell in runs.iter().cloned().flatten().filter(|&cell| self.grid().contains(cell)) {
            let (style, centre, slant) = (self.cell_style(cell), posed.centre(cell), posed.slant(cell));
            let (path, mut hub) = (path_of(&mut ribbons, self.lit(style.fill, cell)), BezPath::new());
            disc(&mut hub, Point::ZERO, if style.fill == self.palette.uncarved { 0.16 } else { SOLID_WIDTH });
            path.extend(slant.then_translate(centre.to_vec2()) * hub);
            for wall in style.open.iter().map(|side| posed.wall(cell, side)) {
                let along = (slant.inverse() * (wall.to - wall.from).to_point()).to_vec2();
                let half = (wall.to - wall.from) * (SOLID_WIDTH / turn::length(along));
                // It reaches a little past the wall, or a hairline would show where two arms meet.
                let end = centre.lerp(wall.at(0.5), 1.04);
                path.move_to(centre - half);
                path.extend([end - half, end + half, centre + half].map(kurbo::PathEl::LineTo));
                path.close_path();
            }
        }
        for (colour, path) in ribbons {
            drawing.add("ribbons", path, colour, Paint::Fill);
        }
        drawing
    }

    /// Adds a cell's half of each of its passages.
    fn add_arms(&self, cell: Cell, style: CellStyle, path: &mut BezPath) {
        let (grid, layout) = (self.grid(), self.grid().layout());
        for edge in grid.edges(cell, style.open & grid.sides(cell)) {
            let arm = match (grid.kind(edge), self.opening) {
                (EdgeKind::Stair, _) => grid.track(edge).part(0.0, 0.001),
                // It stops short, so that the bridge is seen to pass over it.
                (EdgeKind::Tunnel, _) => Wall::straight(
                    layout.centre(cell),
                    layout.centre(cell).lerp(layout.centre(edge.to), 0.21),
                ),
                (EdgeKind::Seam, _) if grid.is_solid() => grid.track(edge),
                (EdgeKind::Seam, _) => grid.track(edge).part(0.0, 0.5),
                (_, Some((new, grown))) if new == edge => grid.track(edge).part(0.0, grown.min(0.5)),
                (_, Some((new, grown))) if new == edge.reversed() && grown <= 0.5 => continue,
                (_, Some((new, grown))) if new == edge.reversed() => grid.track(new).part(0.5, grown),
                _ => grid.track(edge).part(0.0, 0.5),
            };
            trace(path, arm);
        }
        let doors: Sides = (style.open - grid.sides(cell)) & layout.faces(cell);
        for side in doors.iter() {
            trace(path, Wall::straight(layout.centre(cell), layout.wall(cell, side).at(0.5)));
        }
    }
}

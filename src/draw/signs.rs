//! Signs that show where a passage continues: stairs, the names of floors, and labels at seams.

use kurbo::{BezPath, Point, Vec2};

use super::{Drawing, Paint, Palette, lettering};
use crate::grid::{Cell, Edge, EdgeKind, Grid, Side, Sides, turn};

/// The height of the mark at a seam.
const MARK: f64 = 0.4;

/// A triangle that points `up`, or else down, in a space `room` across.
pub(crate) fn stair(path: &mut BezPath, centre: Point, room: f64, up: bool) {
    let sign = if up { 1.0 } else { -1.0 };
    let corner =
        |third: f64| centre + (turn::direction(third / 3.0) * 0.36 + Vec2::new(0.0, 0.06)) * sign * room;
    path.move_to(corner(0.0));
    path.line_to(corner(1.0));
    path.line_to(corner(2.0));
    path.close_path();
}

#[derive(Default)]
pub(super) struct Signs {
    /// Stairs down, and stairs up.
    stairs: [BezPath; 2],
    marks: BezPath,
}

impl Signs {
    /// Adds the signs for a cell's `open` sides. If the cell `is_taken` by a marker, its stairs are small and to one side.
    pub(super) fn add(&mut self, grid: &Grid, cell: Cell, open: Sides, is_taken: bool) {
        let (centre, room) = (grid.layout().centre(cell), grid.layout().room());
        let stairs = open & grid.beyond_faces(cell);
        for edge in grid.edges(cell, stairs | (open & grid.seams(cell))) {
            let up = edge.to > cell;
            match grid.kind(edge) {
                EdgeKind::Stair if is_taken || stairs.len() > 1 => {
                    let aside = Vec2::new(if up { 0.2 } else { -0.2 }, if is_taken { 0.18 } else { 0.0 });
                    stair(&mut self.stairs[usize::from(up)], centre + aside * room, 0.62 * room, up);
                }
                EdgeKind::Stair => stair(&mut self.stairs[usize::from(up)], centre, 0.92 * room, up),
                EdgeKind::Seam => {
                    let (text, way) = (seam_mark(grid, edge), grid.heading(edge));
                    let half = if way.x == 0.0 { 0.5 } else { lettering::width(&text) / 2.0 };
                    let middle = centre + way * (0.72 + half * MARK);
                    self.marks.extend(lettering::line(&text, middle - (0.0, MARK / 2.0), MARK));
                }
                _ => {}
            }
        }
    }

    /// A stair up is solid and a stair down hollow, so that they differ in black and white.
    pub(super) fn drawing(self, grid: &Grid, palette: &Palette) -> Drawing {
        let (mut drawing, [down, up]) = (Drawing::default(), self.stairs);
        if palette.look != crate::link::Look::Walls {
            drawing.add("halo", up.clone(), palette.paper, Paint::round(0.16 * grid.layout().room()));
        }
        drawing.add("stairs-up", up, palette.stair, Paint::Fill);
        drawing.add("stairwells", down.clone(), palette.paper, Paint::Fill);
        drawing.add("stairs-down", down, palette.stair, Paint::round(0.07 * grid.layout().room()));
        drawing.add("seam-marks", self.marks, palette.stair, Paint::round(0.15 * MARK));
        drawing
    }
}

/// The label at both ends of a passage through a seam: the row number at its left end, or the column's letters.
fn seam_mark(grid: &Grid, edge: Edge) -> String {
    let row = |cell: Cell| (cell / grid.width() % grid.height() + 1).to_string();
    match edge.side {
        Side::WEST => row(edge.from),
        Side::EAST => row(edge.to),
        _ => letters(edge.from % grid.width()),
    }
}

/// A to Z, and then AA.
fn letters(column: u32) -> String {
    let before = (column / 26).checked_sub(1).map(letters).unwrap_or_default();
    format!("{before}{}", char::from(b'A' + (column % 26) as u8))
}

/// The name over each floor, if there are several.
pub(super) fn floor_names(grid: &Grid, palette: &Palette) -> Drawing {
    let (mut drawing, mut path, levels) = (Drawing::default(), BezPath::new(), grid.topology().levels);
    let height =
        (0.45 * grid.heading_room()).min(grid.bounds_of_floor(0).width() / lettering::width("Floor 100"));
    for level in (0..levels).filter(|_| levels > 1) {
        let floor = grid.bounds_of_floor(level);
        let top = Point::new(floor.center().x, floor.y0 + 0.5 * grid.heading_room() - height);
        path.extend(lettering::line(&format!("Floor {}", level + 1), top, height));
    }
    drawing.add("floors", path, palette.stair, Paint::round(0.13 * height));
    drawing
}

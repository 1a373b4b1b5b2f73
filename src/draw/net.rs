//! A cube or a sphere as a paper net, to cut out, fold and glue.

use kurbo::{BezPath, Vec2};

use super::{Drawing, Paint, Palette, PrintDrawing, lettering, trace};
use crate::grid::{Net, Wall, turn};

/// The vector of length 1 that leads out of the net across one of its edges.
fn outward(edge: Wall) -> Vec2 {
    -(edge.to - edge.from).turn_90() / turn::length(edge.to - edge.from)
}

/// A letter beside each edge of a net, the same for two edges that meet. The edges of a ragged net are `ragged` farther out.
pub(super) fn letters(net: &Net, palette: &Palette, ragged: f64) -> Drawing {
    let (mut drawing, mut path, height) = (Drawing::default(), BezPath::new(), 0.45 * net.tab_depth());
    for (letter, edges) in ('A'..='Z').zip(net.glued_edges()) {
        for edge in edges {
            let middle = edge.at(0.5) + outward(edge) * (0.55 * net.tab_depth() + ragged);
            path.extend(lettering::fitted(&letter.to_string(), middle, height, height));
        }
    }
    drawing.add("edge-letters", path, palette.shadow(), Paint::round(0.12 * height));
    drawing
}

/// The lines to cut along, with a tab on one edge of each pair, and dashed lines to fold along.
fn guides(net: &Net, palette: &Palette) -> Drawing {
    const DASHES: u32 = 24;
    let (mut drawing, depth) = (Drawing::default(), net.tab_depth());
    let [mut tabs, mut cuts, mut folds] = [(); 3].map(|()| BezPath::new());
    let glued = net.glued_edges();
    for &[edge, partner] in &glued {
        let (out, along) = (outward(edge) * depth, outward(edge).turn_90() * depth);
        let corners = [edge.from, edge.from + out + along, edge.to + out - along, edge.to];
        for path in [&mut tabs, &mut cuts] {
            path.move_to(corners[0]);
            corners[1..].iter().for_each(|&corner| path.line_to(corner));
        }
        tabs.close_path();
        trace(&mut cuts, partner);
    }
    for edge in net.hinges.iter().map(|hinge| hinge.1).chain(glued.iter().map(|pair| pair[0])) {
        for dash in (0..DASHES).map(f64::from) {
            trace(&mut folds, edge.part((dash + 0.3) / f64::from(DASHES), (dash + 0.7) / f64::from(DASHES)));
        }
    }
    let line = Paint::round(0.025 * depth);
    drawing.add("tabs", tabs, palette.ink.toward(palette.paper, 238), Paint::Fill);
    drawing.add("cuts", cuts, palette.ink.toward(palette.paper, 150), line);
    drawing.add("folds", folds, palette.ink.toward(palette.paper, 150), line);
    drawing.with(letters(net, palette, 0.0))
}

impl PrintDrawing<'_> {
    /// A solid's net as parts to be drawn in order: the guides, and then each face's walls, and its marks if they are wanted.
    /// A flat maze has none.
    pub(super) fn net_parts(&self, with_marks: bool) -> impl Iterator<Item = Drawing> + use<> {
        let (grid, wall) = (self.puzzle.grid(), self.wall);
        let parts = |net| {
            let (puzzle, palette, route) = (self.puzzle.clone(), self.palette.clone(), self.route.clone());
            std::iter::once(guides(net, &palette)).chain(grid.face_by_face().map(move |(face, grid)| {
                let (puzzle, palette, route) = (&puzzle.laid_out(&grid), palette.clone(), route.clone());
                let print = PrintDrawing {
                    puzzle,
                    palette,
                    wall,
                    route,
                    tiles: false,
                    inset: false,
                    emblems: [None, None],
                };
                if with_marks { print.drawing() } else { print.walls(0..grid.len()) }.clipped(&face)
            }))
        };
        grid.net().map(parts).into_iter().flatten()
    }
}

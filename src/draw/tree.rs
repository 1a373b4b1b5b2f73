//! The tree as nodes and edges: lying in the maze, or lifted out of it to hang from its root.

use std::ops::Range;

use kurbo::{BezPath, Point};

use super::{Colour, Drawing, Paint, Pens, Scene, trace};
use crate::grid::{Cell, EdgeKind, Sides, Wall};

/// How many colours stand for depth.
const SHADES: usize = 24;

/// Returns the path for `colour` in `paths`, adding an empty one if there is none yet.
///
/// The paths are kept in order of colour, so that where two overlap they do so alike, whichever part of the maze is drawn.
pub(super) fn path_of(paths: &mut Vec<(Colour, BezPath)>, colour: Colour) -> &mut BezPath {
    let index = paths.binary_search_by_key(&colour.0, |path| path.0.0).unwrap_or_else(|index| {
        paths.insert(index, (colour, BezPath::new()));
        index
    });
    &mut paths[index].1
}

impl Scene<'_> {
    /// Where a cell is drawn.
    pub(crate) fn centre(&self, cell: Cell) -> Point {
        let (flat, area) = (self.grid().layout().centre(cell), self.grid().bounds().inset(-0.4));
        let hung = |place: Point| area.origin() + (place.x * area.width(), place.y * area.height());
        self.tree
            .filter(|_| self.unfolded > 0.0)
            .map_or(flat, |tree| flat.lerp(hung(tree.place(cell)), self.unfolded))
    }

    /// Draws the nodes of some runs of cells, and the edges from them to lower-numbered cells.
    pub fn draw_tree(&self, runs: &[Range<Cell>], pens: Pens) -> Drawing {
        let (grid, palette, mut drawing) = (self.grid(), self.palette, Drawing::default());
        let Some(tree) = self.tree else { return drawing };
        let (is_lifted, room) = (self.unfolded > 0.0, grid.layout().room());
        // In the unfolded tree, lines get thinner as the nodes get closer.
        let gap = (grid.bounds().width() / tree.width)
            .min(2.5 * grid.bounds().height() / f64::from(tree.depth + 1));
        let scale = room + ((2.0 * gap).min(room) - room) * self.unfolded;
        let line = |share: f64, least: f64| Paint::Stroke {
            width: (share * scale).max(least * pens.pixel),
            round: share * scale > 2.0 * pens.pixel,
        };
        let has_nodes = scale > 9.0 * pens.pixel;

        let (mut fills, mut branches, mut nodes) = (Vec::new(), Vec::new(), Vec::new());
        let (mut loops, mut route) = (BezPath::new(), BezPath::new());
        for cell in runs.iter().cloned().flatten().filter(|&cell| grid.contains(cell)) {
            let (style, centre) = (self.cell_style(cell), self.centre(cell));
            let shade = (tree.place(cell).y * (SHADES - 1) as f64) as usize * 255 / SHADES;
            let colour = palette.branch.toward(palette.ramp[shade], (256.0 * self.unfolded) as u32);
            let dot = Wall::straight(centre, centre + (1e-3, 0.0));
            if is_lifted && style.fill != palette.carved() {
                trace(path_of(&mut fills, style.fill), dot);
            }
            if has_nodes {
                trace(path_of(&mut nodes, if style.carved { colour } else { palette.ink }), dot);
            }
            for edge in self.maze.exits(cell) {
                let track = match grid.kind(edge) {
                    EdgeKind::Seam | EdgeKind::Tunnel if !is_lifted => grid.track(edge),
                    _ if edge.to > cell => continue,
                    _ if is_lifted => Wall::straight(self.centre(edge.to), centre),
                    EdgeKind::Flat => grid.track(edge.reversed()),
                    _ => continue,
                };
                let has = |sides: Sides| sides.has(edge.side);
                match () {
                    () if has(style.route) => trace(&mut route, track),
                    () if has(style.loops) => trace(&mut loops, track),
                    () if has(style.lines.thread) => {}
                    () => trace(path_of(&mut branches, colour), track),
                }
            }
        }
        for (colour, path) in fills {
            drawing.add("cells", path, colour, Paint::round((0.7 * scale).max(4.0 * pens.pixel)));
        }
        drawing.add("loops", loops, palette.lanes[3], line(0.2 - 0.14 * self.unfolded, 2.0 - self.unfolded));
        for (name, paths, paint) in
            [("branches", branches, line(0.09, 1.0 + 0.7 * self.unfolded)), ("nodes", nodes, line(0.3, 1.0))]
        {
            for (colour, path) in paths {
                drawing.add(name, path, colour, paint);
            }
        }
        drawing.add("solution", route, palette.route, line(0.26, 2.5));
        drawing
    }
}

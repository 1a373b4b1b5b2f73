//! Cells as paths: their fills, their walls and the lines drawn in them.

use std::ops::Range;

use kurbo::{BezPath, Rect, Shape as _};

use super::shapes::add_outline;
use super::tree::path_of;
use super::{CellStyle, Colour, Corridor, Drawing, Paint, Palette, Pens, Scene, inset, trace};
use crate::grid::{Cell, EdgeKind, Face, Sides, Tiling, Wall, turn};
use crate::link::Look;

#[derive(Default)]
struct Paths {
    fills: Vec<(Colour, BezPath)>,
    /// The floors of inset corridors, which lie over the other fills.
    floors: Vec<(Colour, BezPath)>,
    shadows: BezPath,
    faint: BezPath,
    walls: BezPath,
    lines: Lines,
}

#[derive(Default)]
struct Lines {
    thread: BezPath,
    route: BezPath,
    ticks: BezPath,
    arrows: BezPath,
}

impl Scene<'_> {
    /// The paint for walls: square caps on squares, and round caps elsewhere, unless the walls are too thin for it to show.
    pub(crate) fn wall_paint(&self, pens: Pens) -> Paint {
        let round = self.grid().tiling() != Some(Tiling::Square) && pens.wall > 2.5 * pens.pixel;
        let thin = (pens.wall * inset::THINNER).max(pens.pixel.min(pens.wall));
        Paint::Stroke { width: if self.is_inset() { thin } else { pens.wall }, round }
    }

    /// The colour of the thread, and its width as a share of a cell. Under numbers it is broad and pale, so that they can be read.
    pub(super) fn thread(&self) -> (Colour, f64) {
        let Palette { head, paper, .. } = *self.palette;
        if self.numbers && self.has_room_for_numbers() {
            (head.toward(paper, 160), 0.52)
        } else {
            (head, 0.14)
        }
    }

    /// Draws some runs of cells. A wall between two cells is drawn with the higher-numbered one.
    pub(crate) fn draw_cells(&self, runs: &[Range<Cell>], pens: Pens) -> Drawing {
        let (grid, palette, mut paths) = (self.grid(), self.palette, Paths::default());
        let (layout, square) = (grid.layout(), grid.tiling() == Some(Tiling::Square));
        // Squares of one colour that are side by side are filled as one strip.
        let mut strip: Option<(Colour, Rect)> = None;
        for cell in runs.iter().cloned().flatten() {
            let inside = grid.contains(cell);
            let style = if inside {
                self.cell_style(cell)
            } else {
                CellStyle { fill: self.outside(cell), ..CellStyle::default() }
            };
            if inside {
                self.draw_walls(cell, style, &mut paths);
                self.add_lines(cell, style, &mut paths.lines);
            }
            let style = match palette.look {
                Look::Ribbons if !grid.is_block(cell) => CellStyle { fill: palette.paper, ..style },
                _ => style,
            };
            let style = CellStyle { fill: self.lit(style.fill, cell), ..style };
            // Inset corridors are cut out of what is uncarved.
            let style =
                if inside && self.is_inset() { CellStyle { fill: palette.uncarved, ..style } } else { style };
            if style.fill != palette.paper && square {
                let tile = Rect::from_center_size(layout.centre(cell), (1.0, 1.0));
                let extended = strip.filter(|(colour, rect)| {
                    *colour == style.fill && (rect.x1, rect.y0) == (tile.x0, tile.y0)
                });
                if let Some((colour, rect)) = strip.filter(|_| extended.is_none()) {
                    path_of(&mut paths.fills, colour).extend(rect.path_elements(1.0));
                }
                strip = Some((style.fill, extended.map_or(tile, |(_, rect)| rect.union(tile))));
            } else if style.fill != palette.paper {
                add_outline(path_of(&mut paths.fills, style.fill), grid, cell);
            }
        }
        if let Some((colour, rect)) = strip {
            path_of(&mut paths.fills, colour).extend(rect.path_elements(1.0));
        }

        // A wall that is opening slides apart from its middle.
        if let Some((edge, share)) =
            self.opening.filter(|it| it.1 < 0.5 && palette.look == Look::Walls && !self.is_inset())
        {
            for (wall, end) in grid.wall_of(edge).into_iter().flat_map(|wall| [(wall, 0.0), (wall, 1.0)]) {
                trace(&mut paths.walls, wall.part(end, end + (0.5 - end) * (1.0 - 2.0 * share)));
            }
        }

        // A block lies over the ends of ribbons, and a solid's surface lies under them.
        let ribbons =
            if palette.look == Look::Ribbons { self.draw_ribbons(runs) } else { Drawing::default() };
        let (mut drawing, over) =
            if grid.is_posed() { (Drawing::default(), ribbons) } else { (ribbons, Drawing::default()) };
        for (colour, path) in paths.fills {
            // Smoothed edges would let a hairline of paper show between two colours.
            if (!square || self.is_colourful()) && colour != palette.uncarved && pens.pixel > 0.0 {
                drawing.add("seams", path.clone(), colour, Paint::square(pens.pixel));
            }
            drawing.add("cells", path, colour, Paint::Fill);
        }
        drawing = drawing.with(over);
        for (colour, path) in paths.floors {
            drawing.add("corridors", path, colour, Paint::Fill);
        }
        drawing.add("shadows", paths.shadows, palette.shadow(), Paint::Fill);
        drawing.add("grid", paths.faint, palette.faint(), Paint::square(pens.pixel.max(pens.wall / 3.0)));
        drawing.add("walls", paths.walls, palette.ink, self.wall_paint(pens));
        drawing.with(self.painted(paths.lines, pens))
    }

    /// Draws only the lines in some runs of cells: threads, routes, arrows and chalk marks.
    pub(super) fn draw_lines(&self, runs: &[Range<Cell>], pens: Pens) -> Drawing {
        let mut lines = Lines::default();
        for cell in runs.iter().cloned().flatten().filter(|&cell| self.grid().contains(cell)) {
            self.add_lines(cell, self.cell_style(cell), &mut lines);
        }
        self.painted(lines, pens)
    }

    fn painted(&self, lines: Lines, pens: Pens) -> Drawing {
        let (mut drawing, palette) = (Drawing::default(), self.palette);
        let line = |share: f64| Paint::round((share * self.grid().layout().room()).max(pens.pixel));
        drawing.add("arrows", lines.arrows, palette.route, line(0.045));
        if self.is_colourful() {
            drawing.add("halo", lines.route.clone(), palette.paper, line(0.4));
        }
        drawing.add("solution", lines.route, palette.route, line(0.26));
        drawing.add("thread", lines.thread, self.thread().0, line(self.thread().1));
        drawing.add("ticks", lines.ticks, palette.route, line(0.09));
        drawing
    }

    /// Draws everything in `runs` of cells except the markers.
    pub fn draw(&self, runs: &[Range<Cell>], pens: Pens) -> Drawing {
        if self.unfolded <= 0.0 {
            let cells = self.draw_cells(runs, pens);
            return if self.tree.is_some() { cells.with(self.draw_tree(runs, pens)) } else { cells };
        }
        // As the tree lifts, the maze is left bare and fades away. A large one is gone at once.
        let fading = self.palette.with_faded_walls((self.unfolded * 3.0 * 256.0).min(256.0) as u32);
        let is_seen = self.unfolded < 1.0 / 3.0 && self.grid().len() <= 3000;
        let maze = Scene { inset: self.inset, grid: self.grid, ..Scene::new(self.maze, &fading) }
            .draw_cells(if is_seen { runs } else { &[] }, pens);
        maze.with(self.draw_tree(runs, pens))
    }

    /// Draws all that is in sight, with the markers.
    pub fn draw_whole(&self, pens: Pens) -> Drawing {
        let (grid, least) = (self.grid(), 8.0 * pens.pixel);
        let runs = if grid.is_posed() {
            grid.layout().cells_in(grid.bounds())
        } else {
            std::iter::once(0..grid.len()).collect()
        };
        let mut markers = self.draw_markers(&runs, least, 1);
        if grid.is_posed() {
            let Rect { x0, y0, x1, y1 } = grid.bounds().inset(least + 1.0);
            markers = markers.clipped(&Face([(x0, y0), (x1, y0), (x1, y1), (x0, y1)].map(Into::into).into()));
        }
        self.draw(&runs, pens).with(markers)
    }

    fn draw_walls(&self, cell: Cell, style: CellStyle, paths: &mut Paths) {
        let (grid, layout) = (self.grid(), self.grid().layout());
        let mouths = if grid.topology().weave { style.open.mouths() } else { Sides::NONE };
        for side in (layout.faces(cell) & (style.lines.once - style.open - mouths)).iter() {
            trace(&mut paths.lines.ticks, layout.wall(cell, side).part(0.25, 0.75));
        }
        if self.palette.look != Look::Walls {
            return;
        }
        if self.is_inset() {
            let corridor = Corridor { centre: layout.centre(cell), open: style.open, mouths };
            if style.fill != self.palette.uncarved {
                path_of(&mut paths.floors, style.fill)
                    .extend(corridor.floor().iter().flat_map(|it| it.path_elements(1.0)));
            }
            paths.shadows.extend(corridor.shadows().flat_map(|shadow| shadow.path_elements(1.0)));
            for wall in corridor.walls().filter(|_| style.carved || !self.fog) {
                trace(if style.carved { &mut paths.walls } else { &mut paths.faint }, wall);
            }
            return;
        }
        // Faint lines across its open seams give a solid's flat drawing an outline.
        for side in (grid.seams(cell) & style.open).iter().take_while(|_| grid.net().is_some()) {
            trace(&mut paths.faint, layout.wall(cell, side));
        }
        // Each side of a seam has a wall of its own.
        let shared = grid.sides(cell) - grid.seams(cell);
        for side in (layout.faces(cell) - style.open).iter() {
            let edge = shared.has(side).then(|| grid.edge(cell, side));
            if edge.is_some_and(|edge| edge.to > cell) {
                continue;
            }
            let beyond = edge.filter(|_| !style.carved).map(|edge| (self.cell_style(edge.to), edge.back));
            if beyond.is_none_or(|(style, back)| !style.open.has(back)) {
                // Under fog only the walls of cells that have been seen are known.
                let inked = style.carved
                    || beyond.is_some_and(|(style, _)| style.carved)
                    || (!grid.sides(cell).has(side) && !self.fog);
                if inked || !self.fog {
                    trace(if inked { &mut paths.walls } else { &mut paths.faint }, layout.wall(cell, side));
                }
            }
        }
    }

    fn add_lines(&self, cell: Cell, style: CellStyle, paths: &mut Lines) {
        let (grid, layout) = (self.grid(), self.grid().layout());
        if let Some(wall) = style.arrow.first().and_then(|side| grid.wall_of(grid.edge(cell, side))) {
            let centre = layout.centre(cell);
            let way = wall.at(0.5) - centre;
            let way = way * (0.2 * layout.room() / turn::length(way));
            let tip = centre + way;
            for from in [centre - way, centre + 0.8 * way.turn_90(), centre - 0.8 * way.turn_90()] {
                trace(&mut paths.arrows, Wall::straight(from, tip));
            }
        }
        let ticked = style.lines.once & style.open;
        for edge in grid
            .edges(cell, (grid.sides(cell) | grid.corners()) & (style.lines.thread | style.route | ticked))
        {
            // Each cell draws its own end of a passage through a tunnel or a seam.
            let (track, middle) = match grid.kind(edge) {
                EdgeKind::Flat if edge.to < cell => (grid.track(edge.reversed()), 0.5),
                EdgeKind::Flat | EdgeKind::Stair => continue,
                _ => (grid.track(edge), 0.75),
            };
            for (sides, path) in [(style.lines.thread, &mut paths.thread), (style.route, &mut paths.route)] {
                if sides.has(edge.side) {
                    trace(path, track);
                }
            }
            if ticked.has(edge.side) {
                let across = (track.to - track.from).turn_90();
                let (apart, length) = (0.1 / turn::length(across).min(1.0), turn::length(across));
                let shifts: &[f64] = if style.lines.twice.has(edge.side) { &[-apart, apart] } else { &[0.0] };
                let across = across * (0.24 * layout.room() / length);
                for point in shifts.iter().map(|shift| track.at(middle + shift)) {
                    trace(&mut paths.ticks, Wall::straight(point - across, point + across));
                }
            }
        }
    }
}

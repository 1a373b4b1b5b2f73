//! Paints a scene into one pane of the canvas, repainting as little as possible.
//!
//! The pane is cut into horizontal bands. Each cell's `CellStyle` is compared with the last frame's, and only the changed
//! part of a band is repainted: as paths when cells are large, and otherwise as pixels, until the frame's time runs out.

use std::ops::Range;

use kurbo::{Affine, Point, Rect, Vec2};
use mazewright::draw::raster::{Placement, Sample};
use mazewright::draw::{Colour, Drawing, LastFrame, Paint, Pens, Scene};
use mazewright::grid::Pose;
use mazewright::task::Budget;
use mazewright::{Cell, Edge, End, Grid, Spot, Tiling};

use super::chart::Label;
use super::solid::SolidPainter;

/// With more cells than this in view, paths are slower than rasterizing. Squares are the cheapest to draw.
const MOST_PATH_CELLS: f64 = 2000.0;
const MOST_PATH_SQUARES: f64 = 3000.0;
/// With more cells than this in view, comparing them takes about as long as rasterizing them all.
const MOST_COMPARED_CELLS: f64 = 40_000.0;
/// After this many changed cells, rasterizing the whole maze is quicker than finding where each lies.
const MOST_CHANGES: usize = 300;
const MOST_COLLECTIBLES: f64 = 6400.0;
const BANDS: usize = 32;

/// Something to paint on, in device pixels.
pub trait Surface {
    /// Confines drawing to `area` until the next call.
    fn clip(&mut self, area: Rect);
    fn fill(&mut self, area: Rect, colour: Colour);
    fn draw(&mut self, drawing: &Drawing, at: Placement);
    fn label(&mut self, label: &Label, at: Placement);
    fn put(&mut self, area: Rect, pixels: &[[u8; 4]]);
    /// Copies the pixels of `from` into `to`, scaling them to fit.
    fn copy(&mut self, from: Rect, to: Rect);
}

#[derive(Default)]
struct Band {
    stale: Option<Rect>,
    samples: Vec<Sample>,
}

#[derive(Default)]
pub struct Painter {
    pane: Rect,
    at: Placement,
    /// As last painted: the ends, whether the maze was finished, the count of things picked up, and the target.
    markers: (Option<[End; 2]>, bool, usize, Option<Spot>),
    /// Where the walker and the chaser were.
    movers: [Option<Point>; 2],
    /// The passage that was opening.
    opening: Option<Edge>,
    /// As last painted: how far the tree was unfolded, and whether there were a tree, inset corridors and weights.
    manner: (f64, [bool; 3]),
    /// The bounding box of the last `Highlight` that was painted.
    pointed_at: Option<Rect>,
    revision: Option<u64>,
    last_frame: LastFrame,
    bands: [Band; BANDS],
    next: usize,
    pixels: Vec<[u8; 4]>,
    solid: SolidPainter,
}

/// Where, and at what scale, to paint in this frame.
#[derive(Clone, Copy)]
pub struct Viewport {
    pub pane: Rect,
    pub at: Placement,
    /// The device pixel ratio.
    pub ratio: f64,
    /// Changes whenever the scene may have changed.
    pub revision: u64,
    /// How the maze is held, if it is a solid.
    pub pose: Pose,
}

pub(super) fn units(at: Placement, area: Rect) -> Rect {
    Rect::from_points(at.to_units(area.origin()), at.to_units(Point::new(area.x1, area.y1)))
}

pub(super) fn pixels(at: Placement, area: Rect) -> Rect {
    Rect::from_points(at.to_pixels(area.origin()), at.to_pixels(Point::new(area.x1, area.y1)))
}

/// The cells whose drawing may reach into `area`. For a labyrinth that is all of them: they are few, and some are long.
fn cells_near(grid: &Grid, at: Placement, area: Rect) -> Vec<Range<Cell>> {
    match grid.tiling() {
        Some(_) => {
            let reach = grid.seam_margin() + Vec2::new(1.2, 1.2);
            grid.layout().cells_in(units(at, area).inflate(reach.x, reach.y))
        }
        None => std::iter::once(0..grid.len()).collect(),
    }
}

pub(super) fn pens(grid: &Grid, at: Placement) -> Pens {
    Pens { wall: at.wall(grid.layout().room()) / at.scale, pixel: at.scale.recip() }
}

fn cell_box(grid: &Grid, cell: Cell) -> Rect {
    let layout = grid.layout();
    let walls = layout.faces(cell).iter().map(|side| layout.wall(cell, side));
    let centre = Rect::from_center_size(layout.centre(cell), (0.0, 0.0));
    let marks = if grid.seams(cell).is_empty() { Vec2::ZERO } else { grid.seam_margin() };
    let area = walls.fold(centre, |area, wall| area.union_pt(wall.from).union_pt(wall.at(0.5)));
    area.inflate(0.3 + marks.x, 0.3 + marks.y)
}

/// The pixels that the maze and the markers on it may cover.
fn maze_box(grid: &Grid, viewport: Viewport) -> Rect {
    pixels(viewport.at, grid.bounds().inset(1.0)).inset(least_marker(viewport))
}

impl Painter {
    fn band(&self, index: usize) -> Rect {
        let edge = |index: usize| self.pane.y0 + (self.pane.height() * index as f64 / BANDS as f64).round();
        Rect::new(self.pane.x0, edge(index), self.pane.x1, edge(index + 1))
    }

    fn invalidate(&mut self, area: Rect) {
        for index in 0..BANDS {
            let part = self.band(index).intersect(area.expand());
            if !part.is_zero_area() {
                let stale = &mut self.bands[index].stale;
                *stale = Some(stale.map_or(part, |stale| stale.union(part)));
            }
        }
    }

    /// Paints what has changed, and returns whether the pane is now up to date.
    pub fn paint(
        &mut self,
        surface: &mut dyn Surface,
        scene: &Scene,
        viewport: Viewport,
        budget: Budget,
    ) -> bool {
        let Viewport { pane, at, .. } = viewport;
        if scene.grid().is_solid() && viewport.pose.flatness < 1.0 {
            self.solid.paint(surface, scene, viewport);
            // The flat drawing will have to be painted afresh.
            self.pane = Rect::ZERO;
            return true;
        }
        self.solid.forget();
        let grid = scene.grid();
        let in_view = f64::from(grid.len()) * share_in_view(grid, viewport);
        let most = if grid.tiling() == Some(Tiling::Square) { MOST_PATH_SQUARES } else { MOST_PATH_CELLS };
        let hangs = scene.unfolded > 0.0;
        let by_paths = hangs || in_view <= most && at.scale * grid.layout().room() >= 6.0;
        let manner = (scene.unfolded, [scene.tree.is_some(), scene.is_inset(), scene.weights.is_some()]);
        if std::mem::replace(&mut self.manner, manner) != manner {
            self.forget();
        }
        if (pane, at) != (self.pane, self.at) {
            surface.clip(pane);
            if pane == self.pane && !by_paths && self.revision.is_some() {
                // Show the old picture, moved and scaled, until the bands have been rasterized again.
                surface.copy(pane, pixels(at, units(self.at, pane)));
            }
            (self.pane, self.at) = (pane, at);
            self.forget();
        }
        if self.revision.replace(viewport.revision) != Some(viewport.revision) {
            if hangs {
                self.invalidate(pane);
            } else if in_view <= MOST_COMPARED_CELLS {
                self.compare(scene, viewport, if by_paths { usize::MAX } else { MOST_CHANGES });
            } else {
                self.invalidate(maze_box(grid, viewport));
            }
        }
        if by_paths && (0..BANDS).all(|index| self.bands[index].stale == Some(self.band(index))) {
            self.bands.iter_mut().for_each(|band| band.stale = None);
            Self::draw_paths(surface, scene, viewport, pane);
        }
        for _ in 0..BANDS {
            let index = self.next;
            self.next = (index + 1) % BANDS;
            let Some(stale) = self.bands[index].stale.take() else { continue };
            if by_paths {
                Self::draw_paths(surface, scene, viewport, stale);
            } else {
                self.sample(surface, scene, viewport, index, stale);
                if !budget() {
                    break;
                }
            }
        }
        self.bands.iter().all(|band| band.stale.is_none())
    }

    /// Clears the caches, so that the whole pane is repainted. The old picture stays until it is painted over.
    pub fn forget(&mut self) {
        self.revision = None;
        self.solid.forget();
        self.last_frame = LastFrame::default();
        self.bands.iter_mut().for_each(|band| band.samples.clear());
        self.invalidate(self.pane);
    }

    /// Invalidates whatever differs from the last frame: the whole maze, if that is over `most` cells.
    fn compare(&mut self, scene: &Scene, viewport: Viewport, most: usize) {
        let (grid, found) =
            (scene.grid(), scene.game.map_or(0, |game| game.found() as usize + game.items().len()));
        let target = scene.target.map(Spot::cell).or(scene.game.and_then(mazewright::play::Game::errand));
        let markers = (scene.puzzle.map(mazewright::maze::Puzzle::ends), scene.finished, found, target);
        if std::mem::replace(&mut self.markers, markers) != markers {
            self.invalidate(viewport.pane);
        }
        let pointed_at = scene.highlight.and_then(|highlight| highlight.bounds(grid));
        for area in [std::mem::replace(&mut self.pointed_at, pointed_at), pointed_at].into_iter().flatten() {
            // A clip changes the antialiasing of slanted edges. Highlighted steps play slowly, so repaint the whole pane.
            let is_square = grid.tiling() == Some(Tiling::Square);
            self.invalidate(if is_square { pixels(viewport.at, area) } else { viewport.pane });
        }
        let reach = viewport.at.scale.max(least_marker(viewport));
        let movers = [scene.head, scene.chaser];
        if self.movers != movers {
            for mover in [std::mem::replace(&mut self.movers, movers), movers].into_iter().flatten().flatten()
            {
                self.invalidate(Rect::from_center_size(
                    viewport.at.to_pixels(mover),
                    (1.2 * reach, 1.2 * reach),
                ));
            }
        }
        let opening = scene.opening.map(|opening| opening.0);
        for edge in [std::mem::replace(&mut self.opening, opening), opening].into_iter().flatten() {
            for cell in [edge.from, edge.to] {
                self.invalidate(pixels(viewport.at, cell_box(grid, cell)));
            }
        }
        let changed = self.last_frame.update(scene, &cells_near(grid, viewport.at, viewport.pane));
        if changed.len() > most {
            return self.invalidate(maze_box(grid, viewport));
        }
        let overhang = if markers_fit(grid, viewport) { 0.0 } else { least_marker(viewport) / 2.0 };
        for cell in changed {
            self.invalidate(pixels(viewport.at, cell_box(grid, cell)).inset(overhang));
        }
    }

    fn draw_paths(surface: &mut dyn Surface, scene: &Scene, viewport: Viewport, area: Rect) {
        // In an unfolded tree, any cell may be drawn anywhere.
        let near = if scene.unfolded > 0.0 { pixels(viewport.at, scene.grid().bounds()) } else { area };
        let (at, runs) = (viewport.at, cells_near(scene.grid(), viewport.at, near));
        surface.clip(area);
        surface.fill(area, scene.palette.paper);
        let mut cells = scene.draw(&runs, pens(scene.grid(), at));
        // Walls of an odd width are centred on half pixels, where two fills would leave a seam.
        let onto_pixels = Affine::translate((at.origin.floor() - at.origin) / at.scale);
        for fill in cells.shapes.iter_mut().filter(|shape| shape.paint == Paint::Fill) {
            fill.path.apply_affine(onto_pixels);
        }
        let is_square = scene.grid().tiling() == Some(Tiling::Square);
        cells.shapes.retain(|shape| !(is_square && shape.name == "seams"));
        surface.draw(&cells, at);
        let least = least_marker(viewport) / at.scale;
        let fits = markers_fit(scene.grid(), viewport);
        surface.draw(&scene.draw_markers(&runs, if fits { 0.0 } else { least }, 1), at);
        // An end that is larger than its cell must not hide the walls round it.
        for end in
            scene.puzzle.iter().flat_map(|puzzle| puzzle.ends()).filter(|_| !fits && scene.unfolded <= 0.0)
        {
            let around =
                Rect::from_center_size(scene.grid().layout().centre(end.cell), (1.5 * least, 1.5 * least));
            let mut walls =
                scene.draw(&cells_near(scene.grid(), at, pixels(at, around)), pens(scene.grid(), at));
            walls.shapes.retain(|shape| shape.name == "walls");
            surface.draw(&walls, at);
        }
    }

    fn sample(
        &mut self,
        surface: &mut dyn Surface,
        scene: &Scene,
        viewport: Viewport,
        index: usize,
        stale: Rect,
    ) {
        let (band, at) = (self.band(index), viewport.at);
        let area = Rect { x0: stale.x0, x1: stale.x1, ..band };
        let local = Placement { origin: at.origin - band.origin().to_vec2(), ..at };
        let part = ((area.x0 - band.x0) as usize..(area.x1 - band.x0) as usize, 0..band.height() as u32);
        scene.rasterize(local, band.width() as usize, part, &mut self.bands[index].samples, &mut self.pixels);
        surface.put(area, &self.pixels);
        surface.clip(area);
        // A marker may be much larger than its cell.
        let runs = cells_near(scene.grid(), at, area.inset(least_marker(viewport) / 2.0));
        if scene.tree.is_some() {
            surface.draw(&scene.draw_tree(&runs, pens(scene.grid(), at)), at);
        }
        let every = thinning(scene, share_in_view(scene.grid(), viewport));
        surface.draw(&scene.draw_markers(&runs, least_marker(viewport) / at.scale, every), at);
    }
}

fn share_in_view(grid: &Grid, viewport: Viewport) -> f64 {
    let whole = grid.layout().size().to_rect();
    units(viewport.at, viewport.pane).intersect(whole).area() / whole.area()
}

/// Where a `share` of the maze holds too many collectibles to draw, one in this many is drawn.
pub(super) fn thinning(scene: &Scene, share: f64) -> usize {
    let count = scene.puzzle.map_or(0, |puzzle| puzzle.collectibles().len());
    1 + (count as f64 * share / MOST_COLLECTIBLES) as usize
}

/// In cells of this many CSS pixels or more, the markers keep within the walls.
const LEAST_MARKED_CELL: f64 = 9.0;

pub(super) fn markers_fit(grid: &Grid, viewport: Viewport) -> bool {
    viewport.at.scale * grid.layout().room() >= LEAST_MARKED_CELL * viewport.ratio
}

/// The minimum width of the start, goal and walker markers in device pixels, however small the cells are.
pub(super) fn least_marker(viewport: Viewport) -> f64 {
    16.0 * viewport.ratio
}

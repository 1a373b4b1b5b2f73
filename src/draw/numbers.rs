//! Numbers on the maze: the costs of cells, what a search has noted in them, and the weights of walls.

use std::ops::Range;

use kurbo::{BezPath, Point, Vec2};

use super::shapes::{add_outline, disc};
use super::{Drawing, Paint, Scene, lettering};
use crate::grid::{Cell, Grid, turn};
use crate::maze::{Cost, Numbers};
use crate::text::trimmed;

/// The least [`Scene::cell_size`] at which one number can be read in a cell, and at which three can.
const ROOM_FOR_ONE: f64 = 17.0;
const ROOM_FOR_THREE: f64 = 34.0;

/// The most cells in a file that has its numbers written whatever its size, since a reader can enlarge it.
const MOST_NUMBERED: u32 = 2500;

/// A cost with a decimal only where there is room for one.
fn brief(cost: Cost) -> String {
    trimmed(cost.value(), u32::from(cost.value() < 100.0))
}

/// Whether a file of this grid has its numbers written.
pub(crate) fn are_written(grid: &Grid) -> bool {
    grid.cell_count() <= MOST_NUMBERED
}

#[derive(Default)]
struct Paths {
    large: BezPath,
    small: BezPath,
    costs: BezPath,
    parents: BezPath,
    /// The weights of the walls that stand, and of those that have been opened.
    weights: [BezPath; 2],
    plates: BezPath,
}

impl Scene<'_> {
    /// The [`Self::cell_size`] for a file of `grid` in which one pixel is `pixel` units wide.
    pub fn cell_size_in_a_file(grid: &Grid, pixel: f64) -> f64 {
        (grid.layout().room() / pixel).max(if are_written(grid) { ROOM_FOR_THREE } else { 0.0 })
    }

    /// Whether the cells are large enough to hold numbers.
    pub fn has_room_for_numbers(&self) -> bool {
        self.cell_size >= ROOM_FOR_ONE && self.unfolded <= 0.0
    }

    /// Whether there is room for g and h beside f.
    pub fn has_room_for_three(&self) -> bool {
        self.cell_size >= ROOM_FOR_THREE
    }

    /// The search's numbers that are shown in `cell`.
    pub fn numbers_in(&self, cell: Cell) -> Numbers {
        let thinking = self.thinking.filter(|_| self.numbers && self.has_room_for_numbers());
        thinking.map(|thinking| thinking.numbers(cell)).unwrap_or_default()
    }

    pub(super) fn draw_numbers(&self, runs: &[Range<Cell>]) -> Drawing {
        let (grid, palette, mut paths, mut drawing) =
            (self.grid(), self.palette, Paths::default(), Drawing::default());
        let room = grid.layout().room();
        let is_facing = |cell| grid.posed_layout().is_none_or(|posed| posed.facing(cell) > 0.55);
        let is_shown = |&cell: &Cell| grid.contains(cell) && !self.is_fogged(cell) && is_facing(cell);
        for cell in
            runs.iter().cloned().flatten().take_while(|_| self.has_room_for_numbers()).filter(is_shown)
        {
            self.add_numbers(cell, &mut paths);
            for (edge, weight) in self.weights.iter().flat_map(|weights| weights.behind(cell)) {
                let Some(wall) = grid.wall_of(edge) else { continue };
                let is_open = self.maze.open(cell).has(edge.side);
                disc(&mut paths.plates, wall.at(0.5), 0.23 * room);
                paths.weights[usize::from(is_open)].extend(lettering::fitted(
                    &weight.to_string(),
                    wall.at(0.5),
                    0.22 * room,
                    0.38 * room,
                ));
            }
        }
        let (pen, [standing, opened]) = (|share: f64| Paint::round(share * room), paths.weights);
        drawing.add("plates", paths.plates, palette.paper, Paint::Fill);
        drawing.add("weights", standing, palette.branch, pen(0.032));
        drawing.add("tree-weights", opened, palette.route, pen(0.042));
        drawing.add("costs", paths.costs, palette.branch.toward(palette.mud, 90), pen(0.04));
        drawing.add("parents", paths.parents, palette.branch, Paint::Fill);
        drawing.add("parts", paths.small, palette.branch, pen(0.026));
        drawing.add("numbers", paths.large, palette.branch, pen(0.05));
        drawing
    }

    fn add_numbers(&self, cell: Cell, paths: &mut Paths) {
        let (grid, numbers, cost) = (self.grid(), self.numbers_in(cell), self.cost(cell));
        let (centre, room) = (grid.layout().centre(cell), grid.layout().room());
        // Corners are farther in where a cell is not a square.
        let spread = if grid.tiling() == Some(crate::Tiling::Square) { 1.0 } else { 0.85 };
        let write = |text: &str, (x, y): (f64, f64), height: f64, width: f64| {
            lettering::fitted(
                text,
                centre + Vec2::new(x, y) * room * spread,
                height * room,
                width * room * spread,
            )
        };
        if let Some(side) = numbers.parent.first() {
            let track = grid.track(grid.edge(cell, side));
            let is_flat = track.to.distance_squared(grid.layout().centre(grid.edge(cell, side).to)) < 1e-6;
            let [near, far] = if is_flat { [0.45, 0.55] } else { [0.8, 1.0] }.map(|share| track.at(share));
            arrowhead(&mut paths.parents, near.midpoint(far), far - near, 0.085 * room);
        }
        if self.puzzle.is_some_and(|puzzle| puzzle.is_marked(cell)) {
            return;
        }
        let Some(total) = numbers.total() else {
            return paths.costs.extend(if cost > 1 {
                write(&cost.to_string(), (0.0, 0.0), 0.3, 1.0)
            } else {
                BezPath::new()
            });
        };
        match numbers.so_far.zip(numbers.to_go).filter(|_| self.has_room_for_three()) {
            Some((so_far, to_go)) => {
                paths.small.extend(write(&brief(so_far), (-0.23, -0.25), 0.16, 0.34));
                paths.small.extend(write(&brief(to_go), (0.23, -0.25), 0.16, 0.34));
                paths.large.extend(write(&brief(total), (0.0, 0.1), 0.29, 0.66));
            }
            None => paths.large.extend(write(&brief(total), (0.0, 0.0), 0.35, 0.68)),
        }
    }

    /// Outlines a cell, so that it is marked without its numbers being covered.
    pub(super) fn outline(&self, cell: Cell) -> BezPath {
        let (layout, mut path) = (self.grid().layout(), BezPath::new());
        add_outline(&mut path, self.grid(), cell);
        let centre = layout.centre(cell).to_vec2();
        kurbo::Affine::translate(-centre).then_scale(0.9).then_translate(centre) * path
    }
}

/// A triangle about `middle` that points along `way`. A stair has no way, and gets none.
pub(super) fn arrowhead(path: &mut BezPath, middle: Point, way: Vec2, size: f64) {
    if way != Vec2::ZERO {
        let way = way * (size / turn::length(way));
        path.move_to(middle + way);
        path.line_to(middle - way + 0.9 * way.turn_90());
        path.line_to(middle - way - 0.9 * way.turn_90());
        path.close_path();
    }
}

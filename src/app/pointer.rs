//! Mouse and fingers on the canvas: panning, pinching, dragging an end, and the stage's own gestures.

use kurbo::{Point, Rect, Vec2};

use super::App;
use super::stage::{PointerPhase, Stage, Touch};
use crate::grid::{Cell, turn};
use crate::maze::Ends;
use crate::recipe::View;

/// How near a pointer must be to take hold of an end, in CSS pixels, where cells are smaller.
const REACH: f64 = 18.0;

/// What a drag has hold of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Grip {
    #[default]
    View,
    /// The start (0) or the goal (1).
    End(usize),
    Stage,
}

#[derive(Default)]
pub(super) struct Pointers {
    /// Each pointer that is down, and where, in device pixels.
    down: Vec<(i32, Point)>,
    grip: Grip,
    over_an_end: bool,
}

impl App {
    /// Takes a pointer event at a point in CSS pixels, and says whether anything changed.
    pub(crate) fn pointer(&mut self, id: i32, phase: PointerPhase, spot: Point) -> bool {
        let at = (spot.to_vec2() * self.screen.ratio).to_point();
        let index = self.pointers.down.iter().position(|pointer| pointer.0 == id);
        match (phase, index) {
            (PointerPhase::Down, _) => {
                self.pointers.down.retain(|pointer| pointer.0 != id);
                self.pointers.down.push((id, at));
                self.pointers.grip = match self.end_at(at) {
                    _ if self.pointers.down.len() > 1 => Grip::View,
                    Some(end) => Grip::End(end),
                    None if self.touch_stage(phase, spot) => Grip::Stage,
                    None => Grip::View,
                };
            }
            (PointerPhase::Move, Some(index)) => self.drag(index, at, spot),
            (PointerPhase::Up, Some(index)) => {
                self.pointers.down.remove(index);
                self.take_painting();
            }
            (_, None) => {
                let over = self.end_at(at).is_some();
                return std::mem::replace(&mut self.pointers.over_an_end, over) != over;
            }
        }
        true
    }

    fn drag(&mut self, index: usize, to: Point, spot: Point) {
        let from = std::mem::replace(&mut self.pointers.down[index].1, to);
        let pane = self.pane_at(to);
        match (self.pointers.grip, self.pointers.down.get(usize::from(index == 0))) {
            (Grip::View, Some(&(_, other))) if index < 2 => {
                self.screen.camera.pan(pane, (to - from) / 2.0);
                let factor = turn::length(to - other).max(1.0) / turn::length(from - other).max(1.0);
                self.screen.camera.zoom(pane, to.midpoint(other), factor);
            }
            (Grip::View, _) if self.screen.camera.is_zoomed() => self.screen.camera.pan(pane, to - from),
            (Grip::View, _) => {}
            (Grip::Stage, _) => drop(self.touch_stage(PointerPhase::Move, spot)),
            (Grip::End(end), _) => {
                if let Some(cell) = self.cell_at(to) {
                    self.control(["start", "goal"][end], &cell.to_string(), true);
                }
            }
        }
    }

    fn touch_stage(&mut self, phase: PointerPhase, spot: Point) -> bool {
        let (at, ratio) = (self.screen.placement(), self.screen.ratio);
        let touch = Touch {
            phase,
            spot,
            point: at.to_units((spot.to_vec2() * ratio).to_point()),
            pixel: ratio / at.scale,
        };
        self.staging.current().is_some_and(|built| built.stage.touch(touch))
    }

    fn pane_at(&self, point: Point) -> Rect {
        self.screen.pane_at(self.staging.built.as_ref().map_or(1, |built| built.link.lanes() as usize), point)
    }

    fn cell_at(&self, point: Point) -> Option<Cell> {
        let (grid, at) = (self.staging.stage()?.grid()?, self.screen.camera.placement(self.pane_at(point)));
        Some(grid.layout().probe(at.to_units(point))?.cell).filter(|&cell| grid.contains(cell))
    }

    /// The cells of the start and the goal, if they are known.
    pub(super) fn ends(&self) -> Option<[Cell; 2]> {
        match self.link.recipe.ends {
            Ends::Cells(start, goal) if self.can_move_ends() => Some([start, goal]),
            _ => self.staging.stage().and_then(Stage::puzzle).map(|puzzle| puzzle.ends().map(|end| end.cell)),
        }
    }

    pub(super) fn can_move_ends(&self) -> bool {
        let recipe = &self.link.recipe;
        self.link.maze.is_none() && recipe.compat.is_none() && !recipe.algorithm.is_labyrinth()
    }

    /// The end that a pointer would take hold of. In a game, dragging moves the player instead.
    fn end_at(&self, point: Point) -> Option<usize> {
        let movable = self.can_move_ends() && matches!(self.link.view, View::Carve | View::Solve);
        let puzzle = self.staging.stage()?.puzzle().filter(|_| movable)?;
        let (layout, at) = (puzzle.grid().layout(), self.screen.placement());
        let reach = (at.scale * layout.room() / 2.0).max(REACH * self.screen.ratio);
        let [start, goal] =
            puzzle.ends().map(|end| at.to_pixels(layout.centre(end.cell)).distance_squared(point));
        (start.min(goal) < reach * reach).then_some(usize::from(goal < start))
    }

    /// Whether the fingers that are down are at work on the maze, rather than free to scroll the page.
    pub(crate) fn has_grip(&self) -> bool {
        self.pointers.grip != Grip::View || self.pointers.down.len() > 1 || self.screen.camera.is_zoomed()
    }

    /// The mouse's cursor over the canvas, as the stylesheet names it.
    pub(super) fn cursor(&self) -> &'static str {
        match self.link.view {
            _ if self.painting => "crosshair",
            _ if self.pointers.over_an_end => "move",
            View::Play => "pointer",
            _ if self.screen.camera.is_zoomed() => "grab",
            _ => "default",
        }
    }

    /// Zooms about a point in CSS pixels.
    pub(crate) fn zoom_at(&mut self, spot: Point, factor: f64) {
        let pivot = (spot.to_vec2() * self.screen.ratio).to_point();
        self.screen.camera.zoom(self.pane_at(pivot), pivot, factor);
    }

    /// Zooms or pans by a button or a key.
    pub(super) fn move_camera(&mut self, name: &str, value: &str) {
        let (pane, camera) = (self.pane_at(Point::ZERO), &mut self.screen.camera);
        let by = |x, y| Vec2::new(x, y) * pane.size().min_side() / 6.0;
        match (name, value) {
            ("zoom", "in") => camera.zoom(pane, pane.center(), 1.6),
            ("zoom", "out") => camera.zoom(pane, pane.center(), 1.0 / 1.6),
            ("pan", "arrowleft") => camera.pan(pane, by(1.0, 0.0)),
            ("pan", "arrowright") => camera.pan(pane, by(-1.0, 0.0)),
            ("pan", "arrowup") => camera.pan(pane, by(0.0, 1.0)),
            ("pan", _) => camera.pan(pane, by(0.0, -1.0)),
            _ => *camera = camera.fitted(),
        }
    }
}

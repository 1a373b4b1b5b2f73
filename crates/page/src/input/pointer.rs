//! Mouse and fingers on the canvas: panning, pinching, dragging an end, and the stage's own gestures.

use kurbo::{Point, Rect};
use mazewright::draw::raster::Placement;
use mazewright::grid::turn;
use mazewright::{Cell, Grid};

use crate::canvas::screen::Screen;
use crate::stages::{PointerPhase, Touch};
use crate::viewer::Staging;

/// How near a pointer must be to grab the start or the goal, in CSS pixels. Large cells extend this to half a cell.
const REACH: f64 = 18.0;
/// A pointer that strays this many CSS pixels is dragging, and not tapping.
const SLOP: f64 = 8.0;

/// What is being dragged.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Grip {
    #[default]
    View,
    /// The start (0) or the goal (1).
    End(usize),
    Stage,
}

#[derive(Default)]
pub struct Pointers {
    /// Each pointer that is down, and where, in device pixels.
    down: Vec<(i32, Point)>,
    grip: Grip,
    /// The pane in which the drag began.
    pane: Rect,
    /// Where a single pointer came down, in CSS pixels. Cleared once it moves too far to be a tap.
    tap: Option<Point>,
    /// Whether this drag has moved an end yet.
    has_moved_an_end: bool,
    pub over_an_end: bool,
}

/// What pointers act on.
pub struct Board<'a> {
    pub screen: &'a mut Screen,
    pub staging: &'a mut Staging,
    /// Whether the start and the goal can be dragged.
    pub ends_move: bool,
    /// Whether a brush is in hand, which must be able to draw close to them.
    pub has_brush: bool,
    pub run_on: bool,
}

/// Where the maze is seen in the pane that a pointer is in.
struct Sight {
    placement: Placement,
    /// The grid, as it is posed.
    seen: Option<Grid>,
}

impl Sight {
    /// The point of the flat maze that is under a pixel, unless the pixel misses a solid.
    fn point_at(&self, pixel: Point) -> Option<Point> {
        self.seen.as_ref()?.flat_point(self.placement.to_units(pixel))
    }
}

/// The outcome of a pointer event.
pub enum Gesture {
    Nothing,
    /// The camera, the stage or the cursor has changed.
    Moved,
    Lifted,
    /// The start (0) or the goal (1) has been dragged to a cell. The flag is true for the first move of a drag.
    End(usize, Cell, bool),
}

impl Pointers {
    /// Handles a pointer event at `spot`, in CSS pixels.
    pub fn take(&mut self, id: i32, phase: PointerPhase, spot: Point, mut board: Board) -> Gesture {
        let at = board.screen.to_device(spot);
        if self.down.is_empty() {
            self.pane = board.screen.pane_at(board.staging.lanes(), at);
        }
        let placement = board.screen.camera.placement(self.pane);
        let lane = board.screen.panes(board.staging.lanes()).iter().position(|&pane| pane == self.pane);
        let seen = board.staging.grid().map(|grid| grid.posed(board.screen.poses[lane.unwrap_or(0)]));
        let sight = &Sight { placement, seen };
        self.tap = self.tap.filter(|began| began.distance_squared(spot) < SLOP * SLOP);
        match (phase, self.down.iter().position(|pointer| pointer.0 == id)) {
            (PointerPhase::Down, _) => {
                self.down.retain(|pointer| pointer.0 != id);
                self.down.push((id, at));
                self.has_moved_an_end = false;
                self.tap = (self.down.len() == 1).then_some(spot);
                self.grip = match board.end_at(at, sight) {
                    _ if self.down.len() > 1 => Grip::View,
                    Some(end) => Grip::End(end),
                    None if board.touch(phase, spot, sight) => Grip::Stage,
                    None => Grip::View,
                };
                Gesture::Moved
            }
            (PointerPhase::Move, Some(index)) => self.drag(index, spot, board, sight),
            (PointerPhase::Up, Some(index)) => {
                self.down.remove(index);
                board.touch(phase, spot, sight);
                let is_a_tap = self.tap.take().is_some() && !matches!(self.grip, Grip::End(_));
                if let Some((stage, point)) =
                    board.staging.interactive().filter(|_| is_a_tap).zip(sight.point_at(at))
                {
                    stage.tap(point);
                }
                Gesture::Lifted
            }
            (_, None) => {
                let over = board.end_at(at, sight).is_some();
                if std::mem::replace(&mut self.over_an_end, over) == over {
                    Gesture::Nothing
                } else {
                    Gesture::Moved
                }
            }
        }
    }

    fn drag(&mut self, index: usize, spot: Point, mut board: Board, sight: &Sight) -> Gesture {
        let to = board.screen.to_device(spot);
        let from = std::mem::replace(&mut self.down[index].1, to);
        let pane = board.screen.pane_at(board.staging.lanes(), to);

        match (self.grip, self.down.get(usize::from(index == 0))) {
            (Grip::View, Some(&(_, other))) if index < 2 => {
                board.screen.push(pane, (to - from) / 2.0);
                let factor = turn::length(to - other).max(1.0) / turn::length(from - other).max(1.0);
                board.screen.camera.zoom(pane, to.midpoint(other), factor);
            }
            (Grip::View, _) => board.screen.push(pane, to - from),
            (Grip::Stage, _) => {
                // A straight line over a solid is not straight in its flat drawing, so it is passed on half a cell at a time.
                let cells = turn::length(to - from) / sight.placement.scale;
                let steps =
                    if board.screen.is_posed() { (2.0 * cells).ceil().clamp(1.0, 200.0) } else { 1.0 };
                for back in (0..steps as u32).rev() {
                    board.touch(
                        PointerPhase::Move,
                        spot - (to - from) / board.screen.ratio * f64::from(back) / steps,
                        sight,
                    );
                }
            }
            (Grip::End(end), _) => {
                // The ends cannot share a cell, so one that is dragged onto the other waits beside it.
                let other = board.staging.puzzle().map(|puzzle| puzzle.ends()[1 - end].cell);
                return sight
                    .point_at(to)
                    .and_then(|point| board.cell_at(point))
                    .filter(|&cell| Some(cell) != other)
                    .map_or(Gesture::Nothing, |cell| {
                        Gesture::End(end, cell, !std::mem::replace(&mut self.has_moved_an_end, true))
                    });
            }
        }
        Gesture::Moved
    }

    pub fn are_down(&self) -> bool {
        !self.down.is_empty()
    }

    /// Whether the pointers are dragging an end or the stage, or are pinching.
    pub fn has_grip(&self) -> bool {
        self.grip != Grip::View || self.down.len() > 1
    }
}

impl Board<'_> {
    /// Passes a pointer event to the stage. A drag that begins beside a solid is left to turn it.
    fn touch(&mut self, phase: PointerPhase, spot: Point, sight: &Sight) -> bool {
        let (point, pixel) =
            (sight.point_at(self.screen.to_device(spot)), self.screen.ratio / sight.placement.scale);
        let touch = Touch {
            phase,
            point: point.unwrap_or(Point::new(f64::NAN, f64::NAN)),
            spot,
            pixel,
            run_on: self.run_on,
        };
        (point.is_some() || phase != PointerPhase::Down)
            && self.staging.interactive().is_some_and(|stage| stage.touch(touch))
    }

    fn cell_at(&self, point: Point) -> Option<Cell> {
        let grid = self.staging.grid()?;
        Some(grid.layout().probe(point)?.cell).filter(|&cell| grid.contains(cell))
    }

    /// The end within reach of a pointer at `point`: the start (0) or the goal (1).
    fn end_at(&self, point: Point, Sight { placement: at, seen }: &Sight) -> Option<usize> {
        let puzzle = self.staging.puzzle().filter(|_| self.ends_move)?;
        let layout = seen.as_ref()?.layout();
        let reach = (at.scale * layout.room() / 2.0)
            .max(if self.has_brush { REACH / 2.0 } else { REACH } * self.screen.ratio);
        let [start, goal] =
            puzzle.ends().map(|end| at.to_pixels(layout.centre(end.cell)).distance_squared(point));
        (start.min(goal) < reach * reach).then_some(usize::from(goal < start))
    }
}

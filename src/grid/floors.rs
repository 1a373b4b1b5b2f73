//! Lays out the floors of a maze side by side, in several rows if that lets them be larger on a screen.

use std::ops::Range;
use std::sync::Arc;

use kurbo::{Point, Rect, Size, Vec2};

use super::{Cell, Layout, Probe, Side, Sides, Wall};

pub(super) struct Floors {
    floor: Arc<dyn Layout>,
    cells: u32,
    levels: u32,
    columns: u32,
    /// The offset from one floor to the next, in whole units so that squares on every floor lie on whole pixels.
    pitch: Vec2,
}

impl Floors {
    /// `levels` floors of `cells` cells, with room for a `margin` round each.
    pub(super) fn new(floor: Arc<dyn Layout>, cells: u32, levels: u32, margin: Vec2) -> Self {
        let pitch = (floor.size().to_vec2() + margin).ceil();
        let extent = |columns: &u32| {
            (f64::from(*columns) * pitch.x / 1.6).max(f64::from(levels.div_ceil(*columns)) * pitch.y)
        };
        let columns = (1..=levels).min_by(|a, b| extent(a).total_cmp(&extent(b))).unwrap_or(1);
        Self { floor, cells, levels, columns, pitch }
    }

    fn offset(&self, level: u32) -> Vec2 {
        Vec2::new(
            f64::from(level % self.columns) * self.pitch.x,
            f64::from(level / self.columns) * self.pitch.y,
        )
    }
}

impl Layout for Floors {
    fn size(&self) -> Size {
        let corner = Vec2::new(self.offset(self.columns - 1).x, self.offset(self.levels - 1).y);
        self.floor.size() + corner.to_size()
    }

    fn room(&self) -> f64 {
        self.floor.room()
    }

    fn faces(&self, cell: Cell) -> Sides {
        self.floor.faces(cell % self.cells)
    }

    fn centre(&self, cell: Cell) -> Point {
        self.floor.centre(cell % self.cells) + self.offset(cell / self.cells)
    }

    fn wall(&self, cell: Cell, side: Side) -> Wall {
        let (wall, offset) = (self.floor.wall(cell % self.cells, side), self.offset(cell / self.cells));
        Wall::straight(wall.from + offset, wall.to + offset)
    }

    fn probe(&self, point: Point) -> Option<Probe> {
        let column = ((point.x / self.pitch.x) as u32).min(self.columns - 1);
        let level = ((point.y / self.pitch.y) as u32).min(self.levels) * self.columns + column;
        let probe = self.floor.probe(point - self.offset(level)).filter(|_| level < self.levels)?;
        Some(Probe { cell: level * self.cells + probe.cell, ..probe })
    }

    fn cells_in(&self, area: Rect) -> Vec<Range<Cell>> {
        let mut runs = Vec::new();
        for level in 0..self.levels {
            let (area, first) = (area - self.offset(level), level * self.cells);
            if area.overlaps(self.floor.size().to_rect()) {
                runs.extend(
                    self.floor.cells_in(area).into_iter().map(|run| first + run.start..first + run.end),
                );
            }
        }
        runs
    }
}

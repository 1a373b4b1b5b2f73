//! Pan and zoom.

use kurbo::{Point, Rect, Size, Vec2};
use mazewright::draw::raster::Placement;
use mazewright::{Grid, Tiling};

/// The zoom limit, in pixels per cell. A maze whose cells are already large can still be zoomed to twice its fit.
const LARGEST_CELL: f64 = 320.0;

/// Which part of the maze is in view. Every lane of a race looks through the same camera.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Camera {
    /// The maze's bounding box, in maze units.
    bounds: Rect,
    squares: bool,
    /// Whether the maze is a solid, which stays in the middle of its pane.
    is_centred: bool,
    room: f64,
    /// 1 fits the whole maze.
    zoom: f64,
    centre: Point,
}

impl Camera {
    /// What the outer walls and their doors add to a maze's width and height, in cells.
    pub const BORDER: f64 = 0.3;

    /// The part of a pane's size that a maze may fill.
    pub fn room_in(pane: Size) -> Size {
        let margin = 0.04 * pane.min_side();
        Size::new(pane.width - margin, pane.height - margin)
    }

    /// A camera that fits `bounds`.
    pub fn new(grid: &Grid, bounds: Rect) -> Self {
        let squares = grid.tiling() == Some(Tiling::Square);
        Self {
            bounds,
            squares,
            is_centred: grid.is_posed(),
            room: grid.layout().room(),
            zoom: 1.0,
            centre: bounds.center(),
        }
    }

    /// Returns `other` if it frames the same grid as this camera, so that pan and zoom survive. Otherwise returns `self`.
    pub fn or_kept(self, other: Self) -> Self {
        if self == other.fitted() { other } else { self }
    }

    pub fn fitted(self) -> Self {
        Self { zoom: 1.0, centre: self.bounds.center(), ..self }
    }

    pub fn is_zoomed(&self) -> bool {
        self.zoom > 1.0
    }

    /// The maze's width over its height.
    pub fn aspect(&self) -> f64 {
        (self.bounds.width() + Self::BORDER) / (self.bounds.height() + Self::BORDER)
    }

    fn fit(&self, pane: Rect) -> f64 {
        let (room, maze) = (Self::room_in(pane.size()), self.bounds.size());
        (room.width / (maze.width + Self::BORDER)).min(room.height / (maze.height + Self::BORDER)).max(1e-9)
    }

    /// Where the maze lies in a pane. Squares are put on whole pixels, which keeps walls crisp.
    pub fn placement(&self, pane: Rect) -> Placement {
        let exact = self.fit(pane) * self.zoom;
        let scale = if self.squares && exact >= 4.0 { exact.floor() } else { exact };
        let mut at =
            Placement { scale, origin: (pane.center() - (self.centre.to_vec2() * scale).to_point()).round() };
        if self.squares && at.wall(self.room) % 2.0 > 0.5 {
            at.origin += Vec2::new(0.5, 0.5);
        }
        at
    }

    /// How wide a cell is in a pane, in device pixels.
    pub fn cell_size(&self, pane: Rect) -> f64 {
        self.placement(pane).scale * self.room
    }

    /// Half the maze's height, in pixels.
    pub fn radius(&self, pane: Rect) -> f64 {
        self.placement(pane).scale * self.bounds.height() / 2.0
    }

    pub fn pan(&mut self, pane: Rect, pixels: Vec2) {
        if self.is_centred {
            return;
        }
        let (centre, Rect { x0, y0, x1, y1 }) =
            (self.centre - pixels / self.placement(pane).scale, self.bounds);
        self.centre = Point::new(centre.x.max(x0).min(x1), centre.y.max(y0).min(y1));
    }

    /// Zooms, keeping what is under `pivot` where it is.
    pub fn zoom(&mut self, pane: Rect, pivot: Point, factor: f64) {
        let held = self.placement(pane).to_units(pivot);
        self.zoom = (self.zoom * factor).min((LARGEST_CELL / self.fit(pane)).max(2.0)).max(1.0);
        self.pan(pane, pivot - self.placement(pane).to_pixels(held));
        if self.zoom <= 1.0 {
            *self = self.fitted();
        }
    }

    /// Zooms in until a cell is `pixels` wide, unless cells are nearly that size with the whole maze in view.
    pub fn come_close(&mut self, pane: Rect, pixels: f64) {
        let zoom = pixels / self.room / self.fit(pane);
        if zoom > 1.4 {
            self.zoom = self.zoom.max(zoom);
        }
    }

    /// Zooms in until the maze covers the pane, with its edges out of sight.
    pub fn cover(&mut self, pane: Rect) {
        let along = |pixels: f64, units: f64| pixels / (units - 1.0).max(1.0);
        let scale = along(pane.width(), self.bounds.width()).max(along(pane.height(), self.bounds.height()));
        // Cells that are put on whole pixels are rounded down, so ask for the next size up.
        let scale = if scale < 4.0 { scale } else { scale.ceil() + 0.001 };
        self.zoom = scale / self.fit(pane);
    }

    /// Zooms in until an area would just fit.
    pub fn fill_with(&mut self, pane: Rect, area: Rect) {
        self.zoom = self.zoom.max(Self { bounds: area, ..*self }.fit(pane) / self.fit(pane));
    }

    /// Pans just enough to keep `point` in the middle third, showing as little as possible outside `floor`.
    pub fn follow(&mut self, pane: Rect, point: Point, floor: Rect) {
        if !self.is_zoomed() {
            return;
        }
        let half = pane.size() / (2.0 * self.placement(pane).scale);
        let along = |centre: f64, point: f64, half: f64, low: f64, high: f64| {
            let (low, high) = (low + half - 0.5, high - half + 0.5);
            let centre = centre.max(point - half / 3.0).min(point + half / 3.0);
            if low < high { centre.max(low).min(high) } else { f64::midpoint(low, high) }
        };
        self.centre = Point::new(
            along(self.centre.x, point.x, half.width, floor.x0, floor.x1),
            along(self.centre.y, point.y, half.height, floor.y0, floor.y1),
        );
    }
}

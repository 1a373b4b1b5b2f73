//! The canvas: its panes, the camera on them and their painters.

use kurbo::{Point, Rect, Size, Vec2};
use mazewright::Grid;
use mazewright::draw::raster::Placement;
use mazewright::draw::{Palette, Scene};
use mazewright::grid::Pose;
use mazewright::task::Budget;
use mazewright::text::keyed;

use super::camera::Camera;
use super::painter::{Painter, Surface, Viewport};

/// The height of a lane's heading, in CSS pixels. The stylesheet has it too.
const HEADING: f64 = 44.0;

keyed! {
    pub enum CameraCommand {
        In = "in",
        Out = "out",
        Fit = "fit",
        Left = "arrowleft",
        Right = "arrowright",
        Up = "arrowup",
        Down = "arrowdown",
    }
}

pub struct Screen {
    /// In device pixels.
    pub size: Size,
    /// The device pixel ratio.
    pub ratio: f64,
    /// How much larger than usual the headings and charts are.
    pub type_scale: f64,
    pub camera: Camera,
    /// How each lane holds its cube or its sphere, and whether the user has turned them since that was last asked.
    pub poses: [Pose; 4],
    pub was_turned: bool,
    /// Whether the camera frames a solid that is not laid flat.
    is_posed: bool,
    /// Incremented whenever the picture may have changed.
    pub revision: u64,
    painters: Vec<Painter>,
    painted_panes: Vec<Rect>,
}

impl Default for Screen {
    fn default() -> Self {
        Self {
            size: Size::ZERO,
            ratio: 1.0,
            type_scale: 1.0,
            camera: Camera::default(),
            poses: Default::default(),
            was_turned: false,
            is_posed: false,
            revision: 0,
            painters: Vec::new(),
            painted_panes: Vec::new(),
        }
    }
}

impl Screen {
    /// Converts a point from CSS pixels to device pixels.
    pub fn to_device(&self, spot: Point) -> Point {
        (spot.to_vec2() * self.ratio).to_point()
    }

    /// Fits the camera to a grid, as it is posed.
    pub fn frame(&mut self, grid: &Grid) {
        let grid = grid.posed(self.poses[0]);
        (self.camera, self.is_posed) = (Camera::new(&grid, grid.bounds()), grid.is_posed());
    }

    pub fn is_posed(&self) -> bool {
        self.is_posed
    }

    /// Pushes the maze by some pixels: a solid turns, and a flat maze slides if it is zoomed.
    pub fn push(&mut self, pane: Rect, pixels: Vec2) {
        if self.is_posed {
            let radii = pixels / self.camera.radius(pane);
            self.poses.iter_mut().filter(|_| radii.is_finite()).for_each(|pose| pose.push(radii));
            self.was_turned = true;
        } else if self.camera.is_zoomed() {
            self.camera.pan(pane, pixels);
        }
    }

    /// Zooms, pans or turns by a button or a key.
    pub fn obey(&mut self, command: CameraCommand, lanes: usize) {
        let pane = self.pane_at(lanes, Point::ZERO);
        // An arrow moves the view over a flat maze, and turns a solid its own way.
        let by = |x, y| Vec2::new(x, y) * pane.size().min_side() / if self.is_posed { -9.0 } else { 6.0 };
        match command {
            CameraCommand::In => self.camera.zoom(pane, pane.center(), 1.6),
            CameraCommand::Out => self.camera.zoom(pane, pane.center(), 1.0 / 1.6),
            CameraCommand::Fit => self.camera = self.camera.fitted(),
            CameraCommand::Left => self.push(pane, by(1.0, 0.0)),
            CameraCommand::Right => self.push(pane, by(-1.0, 0.0)),
            CameraCommand::Up => self.push(pane, by(0.0, 1.0)),
            CameraCommand::Down => self.push(pane, by(0.0, -1.0)),
        }
    }

    /// Marks the canvas as blank, as it is after a change of size or theme, so that everything is repainted.
    pub fn wipe(&mut self) {
        self.painters.clear();
    }

    /// Clears every painter's caches. Call this when the mazes are replaced.
    pub fn forget(&mut self) {
        self.painters.iter_mut().for_each(Painter::forget);
    }

    /// Lays out one pane per lane, in whichever number of columns makes the mazes largest.
    pub fn panes(&self, lanes: usize) -> Vec<Rect> {
        let heading = if lanes > 1 { (HEADING * self.type_scale * self.ratio).round() } else { 0.0 };
        let slot = |columns: usize| {
            Size::new(self.size.width / columns as f64, self.size.height / lanes.div_ceil(columns) as f64)
                .floor()
        };
        let tall =
            |columns: usize| (slot(columns).width / self.camera.aspect()).min(slot(columns).height - heading);
        // Another column leaves less room for headings, so add one only if the mazes get 20% larger.
        let columns =
            (1..=lanes).fold(1, |best, next| if tall(next) > 1.2 * tall(best) { next } else { best });
        let mut slot = slot(columns);
        if lanes > 1 {
            // Limit the height so that each heading stays just above its maze, but leave some room for zooming.
            slot.height = slot.height.min((tall(columns).max(slot.width / 2.0) + heading).ceil());
        }
        let top = ((self.size.height - slot.height * lanes.div_ceil(columns) as f64) / 2.0).floor();
        let pane = |lane: usize| {
            let (x, y) = ((lane % columns) as f64 * slot.width, top + (lane / columns) as f64 * slot.height);
            Rect::new(x, y + heading.min(slot.height), x + slot.width, y + slot.height)
        };
        (0..lanes).map(pane).collect()
    }

    /// The pane at a point, or else the first.
    pub fn pane_at(&self, lanes: usize, point: Point) -> Rect {
        let panes = self.panes(lanes.max(1));
        panes.iter().copied().find(|pane| pane.contains(point)).unwrap_or(panes[0])
    }

    /// Where the maze lies when there is one lane.
    pub fn placement(&self) -> Placement {
        self.camera.placement(self.size.to_rect())
    }

    /// How wide a cell looks, in CSS pixels.
    pub fn cell_size(&self, lanes: usize) -> f64 {
        self.camera.cell_size(self.pane_at(lanes, Point::ZERO)) / self.ratio
    }

    /// Paints the scenes, and returns whether the canvas is now up to date.
    pub fn paint(
        &mut self,
        surface: &mut dyn Surface,
        scenes: &[Scene],
        palette: &Palette,
        budget: Budget,
    ) -> bool {
        let (panes, cell_size, mut current) =
            (self.panes(scenes.len().max(1)), self.cell_size(scenes.len()), true);
        if self.painters.len() != scenes.len() || self.painted_panes != panes {
            self.painted_panes.clone_from(&panes);
            self.painters = scenes.iter().map(|_| Painter::default()).collect();
            surface.clip(self.size.to_rect());
            surface.fill(self.size.to_rect(), palette.paper);
        }
        for (((painter, scene), pane), pose) in
            self.painters.iter_mut().zip(scenes).zip(panes).zip(self.poses)
        {
            let viewport = Viewport {
                pane,
                at: self.camera.placement(pane),
                ratio: self.ratio,
                revision: self.revision,
                pose,
            };
            current &= pane.is_zero_area()
                || painter.paint(surface, &Scene { cell_size, ..*scene }, viewport, budget);
        }
        current
    }
}

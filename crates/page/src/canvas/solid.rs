//! Paints a cube or a sphere. When it turns every pixel changes, so it is always painted whole.

use kurbo::Rect;
use mazewright::draw::Scene;
use mazewright::draw::raster::Placement;
use mazewright::grid::Pose;

use super::painter::{Surface, Viewport, least_marker, markers_fit, pens, pixels, units};

/// With more cells than this in sight, paths are slower than pixels.
const MOST_PATH_CELLS: usize = 350;
const MOST_COLLECTIBLES: usize = 2000;

#[derive(Default)]
pub struct SolidPainter {
    /// As last painted: the revision, the pose, the pane and the placement.
    painted: Option<(u64, Pose, Rect, Placement)>,
    pixels: Vec<[u8; 4]>,
}

impl SolidPainter {
    pub fn forget(&mut self) {
        self.painted = None;
    }

    pub fn paint(&mut self, surface: &mut dyn Surface, scene: &Scene, viewport: Viewport) {
        let Viewport { pane, at, pose, revision, .. } = viewport;
        if self.painted.replace((revision, pose, pane, at)) == Some((revision, pose, pane, at)) {
            return;
        }
        let grid = scene.grid().posed(pose);
        let (scene, pens) = (scene.posed(&grid), pens(&grid, at));
        let runs = grid.layout().cells_in(units(at, pane));
        surface.clip(pane);
        surface.fill(pane, scene.palette.paper);
        if runs.iter().map(ExactSizeIterator::len).sum::<usize>() <= MOST_PATH_CELLS {
            surface.draw(&scene.draw(&runs, pens), at);
        } else {
            let area = pixels(at, grid.bounds()).expand().intersect(pane);
            let local = Placement { origin: at.origin - area.origin().to_vec2(), ..at };
            scene.rasterize_solid(
                &runs,
                local,
                [area.width() as usize, area.height() as usize],
                &mut self.pixels,
            );
            surface.put(area, &self.pixels);
            surface.draw(&scene.draw_lines(&runs, pens), at);
            surface.draw(&scene.draw_tree(&runs, pens), at);
        }
        let least = if markers_fit(&grid, viewport) { 0.0 } else { least_marker(viewport) / at.scale };
        surface.draw(&scene.draw_markers(&runs, least, MOST_COLLECTIBLES), at);
    }
}

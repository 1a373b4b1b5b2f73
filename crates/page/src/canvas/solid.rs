//! Paints a cube or a sphere. When it turns every pixel changes, so it is always painted whole.

use kurbo::Rect;
use mazewright::draw::Scene;
use mazewright::draw::raster::Placement;
use mazewright::grid::Pose;

use super::painter::{Surface, Viewport, least_marker, markers_fit, pens, pixels, thinning, units};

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
        let before = self.painted.replace((revision, pose, pane, at));
        if before == self.painted {
            return;
        }
        let grid = scene.grid().posed(pose);
        let (scene, pens) = (scene.posed(&grid), pens(&grid, at));
        let runs = grid.layout().cells_in(units(at, pane));
        surface.clip(pane);
        if before.is_none_or(|before| (before.2, before.3) != (pane, at) || before.1.flatness > 0.0) {
            surface.fill(pane, scene.palette.paper);
        }
        let area =
            pixels(at, grid.bounds().inset(0.5)).inset(least_marker(viewport) / 2.0).expand().intersect(pane);
        let local = Placement { origin: at.origin - area.origin().to_vec2(), ..at };
        scene.rasterize_solid(
            &runs,
            local,
            [area.width() as usize, area.height() as usize],
            &mut self.pixels,
        );
        surface.put(area, &self.pixels);
        surface.clip(area);
        surface.draw(&scene.draw_tree(&runs, pens), at);
        let least = if markers_fit(&grid, viewport) { 0.0 } else { least_marker(viewport) / at.scale };
        let share = runs.iter().map(ExactSizeIterator::len).sum::<usize>() as f64 / f64::from(grid.len());
        surface.draw(&scene.draw_markers(&runs, least, thinning(&scene, share)), at);
    }
}

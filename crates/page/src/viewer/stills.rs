//! Pictures of the maze at another size than the canvas: black on white for printing, and in colour for a wallpaper.

use kurbo::Size;

use mazewright::draw::{Colour, Palette, Scene};
use mazewright::link::{Link, Overlay, View};

use super::Viewer;

use crate::canvas::painter::Surface;
use crate::canvas::screen::Screen;

/// The longer side in pixels: about 300 to the inch across a page.
const SIDE: f64 = 2400.0;

impl Viewer {
    /// The size of the printed picture, if there is a maze on show.
    pub fn print_size(&self) -> Option<Size> {
        let size = self.staging.grid()?.bounds().size();
        Some((size * (SIDE / size.max_side())).clamp(Size::new(200.0, 200.0), Size::new(SIDE, SIDE)).round())
    }

    /// Paints the finished maze, or as much as there is of it, on a surface of [`Self::print_size`].
    pub fn print(&self, link: &Link, surface: &mut dyn Surface) {
        let (Some(stage), Some(size)) = (self.staging.picture(), self.print_size()) else { return };
        let (white, black, grey) = (Colour(0xff_ffff), Colour(0), Colour(0x66_6666));
        let mut palette = Palette::new(false);
        (palette.paper, palette.ink, palette.route, palette.collectible) = (white, black, grey, black);
        (palette.uncarved, palette.stair, palette.quest) = (white, black, black);
        let solved = link.overlays.contains(&Overlay::Solution) && link.view != View::Play;
        let solution = stage.puzzle().filter(|_| solved).and_then(mazewright::maze::Puzzle::solution);
        let scene = match (stage.puzzle(), stage.scenes(&[], &palette).first()) {
            (Some(puzzle), _) => Scene { solution: solution.as_ref(), ..Scene::of_puzzle(puzzle, &palette) },
            (None, Some(scene)) => Scene::new(scene.maze, &palette),
            (None, None) => return,
        };
        let scene = Scene { inset: link.overlays.contains(&Overlay::Inset), ..scene };
        let mut screen = Screen::default();
        (screen.size, screen.ratio) = (size, 2.0);
        // On paper, all of a solid must show.
        screen.poses[0].flatness = 1.0;
        screen.frame(scene.grid());
        screen.paint(surface, &[scene], &palette, &|| true);
    }

    /// Paints what is on show without its markers, on a surface of `size` pixels. A plain sheet of cells covers all of it.
    pub fn wallpaper(&self, link: &Link, size: Size, surface: &mut dyn Surface) {
        let inset = link.overlays.contains(&Overlay::Inset);
        let bare = |scene| Scene { puzzle: None, head: None, target: None, highlight: None, inset, ..scene };
        let scenes: Vec<_> = self.scenes().into_iter().map(bare).collect();
        let Some(grid) = scenes.first().map(Scene::grid) else { return };
        let mut screen = Screen::default();
        (screen.size, screen.poses) = (size, self.screen.poses);
        screen.frame(grid);
        let is_sheet = grid.tiling().is_some_and(|tiling| !tiling.has_one_size()) && !grid.is_masked();
        if is_sheet && grid.topology().levels == 1 && scenes.len() == 1 && self.unfolding.is_flat() {
            screen.camera.cover(size.to_rect());
        }
        screen.paint(surface, &scenes, &self.palette, &|| true);
    }
}

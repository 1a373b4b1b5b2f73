//! The maze alone, black on white, for printing the page.

use kurbo::Size;

use super::App;
use super::camera::Camera;
use super::painter::Surface;
use super::screen::Screen;
use crate::draw::{Colour, Palette, Scene};
use crate::recipe::{Overlay, View};

/// The longer side in pixels: about 300 to the inch across a page.
const SIDE: f64 = 2400.0;

impl App {
    /// The size of the printed picture, if there is a maze on show.
    pub(crate) fn print_size(&self) -> Option<Size> {
        let size = self.staging.stage()?.grid()?.bounds().size();
        Some((size * (SIDE / size.max_side())).clamp(Size::new(200.0, 200.0), Size::new(SIDE, SIDE)).round())
    }

    /// Paints the finished maze, or as much as there is of it, on a surface of [`Self::print_size`].
    pub(crate) fn print(&self, surface: &mut dyn Surface) {
        let (Some(built), Some(size)) = (&self.staging.built, self.print_size()) else { return };
        let (white, black, grey) = (Colour(0xff_ffff), Colour(0), Colour(0x66_6666));
        let mut palette = Palette::new(false);
        (palette.paper, palette.ink, palette.route, palette.collectible) = (white, black, grey, black);
        let solved = self.link.overlays.contains(&Overlay::Solution) && self.link.view != View::Play;
        let puzzle = built.stage.puzzle();
        let solution = puzzle.filter(|_| solved).and_then(crate::maze::Puzzle::solution);
        let scene = match (puzzle, built.stage.scenes(&built.link, &palette).first()) {
            (Some(puzzle), _) => Scene { solution: solution.as_ref(), ..Scene::of_puzzle(puzzle, &palette) },
            (None, Some(scene)) => Scene::new(scene.maze, &palette),
            (None, None) => return,
        };
        let mut screen = Screen::new();
        (screen.size, screen.ratio, screen.camera) =
            (size, 2.0, Camera::new(scene.grid(), scene.grid().bounds()));
        screen.paint(surface, &[scene], &palette, &|| true);
    }
}

//! A loaded maze, which has no making to watch.

use super::gauge::Gauge;
use super::{Report, Setting, Stage, Standing, Turn};
use crate::app::sheet::Sheet;
use crate::draw::{Palette, Scene};
use crate::grid::Grid;
use crate::maze::Puzzle;
use crate::recipe::Link;

pub(super) struct Still {
    pub puzzle: Puzzle,
    pub gauge: Gauge,
}

impl Still {
    pub(super) fn new(puzzle: Puzzle) -> Self {
        Self { puzzle, gauge: Gauge::default() }
    }
}

impl Stage for Still {
    fn work(&mut self, turn: Turn) -> Report {
        let measured =
            self.gauge.work(self.puzzle.maze(), 0, Some(&self.puzzle), turn.link, false, turn.budget);
        let standing = if measured { Standing::Done } else { Standing::Measuring };
        Report { standing, changed: std::mem::take(&mut self.gauge.fresh), busy: !measured }
    }

    fn describe(&self, sheet: &mut Sheet, _: Setting) {
        sheet.text("caption-title", "Loaded maze");
        sheet.text(
            "caption",
            "It came from a file, so there is no carving to watch. Solve it, play it or export it.",
        );
        self.gauge.describe(sheet, None);
    }

    fn announcement(&self, _: &Link) -> String {
        format!("Loaded maze: {}", self.gauge.sentence())
    }

    fn grid(&self) -> Option<&Grid> {
        Some(self.puzzle.grid())
    }

    fn scenes<'a>(&'a self, link: &Link, palette: &'a Palette) -> Vec<Scene<'a>> {
        vec![self.gauge.dress(Scene::of_puzzle(&self.puzzle, palette), link)]
    }

    fn puzzle(&self) -> Option<&Puzzle> {
        Some(&self.puzzle)
    }
}

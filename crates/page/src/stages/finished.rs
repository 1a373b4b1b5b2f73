//! A loaded or edited maze, which has no carving to animate.

use mazewright::draw::{Palette, Scene};
use mazewright::link::Overlay;
use mazewright::{Grid, Puzzle, Stats};

use super::live_stats::LiveStats;
use super::{FrameContext, Picture, Report, Stage, Status, ViewContext, offers};
use crate::patches::Patches;

pub struct FinishedMaze {
    pub puzzle: Puzzle,
    pub live_stats: LiveStats,
    /// How many times the maze has been changed.
    pub edits: u64,
}

impl FinishedMaze {
    pub fn new(puzzle: Puzzle) -> Self {
        Self { puzzle, live_stats: LiveStats::default(), edits: 0 }
    }
}

impl Stage for FinishedMaze {
    offers!(picture);

    fn work(&mut self, frame: FrameContext) -> Report {
        self.live_stats.update_tree([self.puzzle.maze(); 2], self.edits, Some(&self.puzzle), frame.overlays);
        let measured = self.live_stats.work(
            self.puzzle.maze(),
            self.edits,
            Some(&self.puzzle),
            frame.overlays,
            false,
            frame.budget,
        );
        let status = if measured { Status::Done } else { Status::Measuring };
        Report {
            status,
            changed: std::mem::take(&mut self.live_stats.fresh),
            busy: !measured,
            next_tick: None,
        }
    }

    fn describe(&self, patches: &mut Patches, context: ViewContext) {
        patches.text("caption-title", context.title);
        patches.caption(
            "No seed is known to make it, so there is no carving to watch. Solve it, play it or export it.",
            "",
        );
        self.live_stats.describe(patches, None);
    }

    fn announcement(&self, context: ViewContext) -> String {
        format!("{}: {}", context.title, self.live_stats.sentence())
    }
}

impl Picture for FinishedMaze {
    fn grid(&self) -> &Grid {
        self.puzzle.grid()
    }

    fn scenes<'a>(&'a self, overlays: &[Overlay], palette: &'a Palette) -> Vec<Scene<'a>> {
        vec![self.live_stats.decorate(Scene::of_puzzle(&self.puzzle, palette), overlays)]
    }

    fn finals(&self) -> Option<Stats> {
        self.live_stats.stats()
    }

    fn puzzle(&self) -> Option<&Puzzle> {
        Some(&self.puzzle)
    }
}

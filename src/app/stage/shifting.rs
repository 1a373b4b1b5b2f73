//! Origin shift, running on as a living maze.

use super::live_stats::LiveStats;
use super::{FrameContext, LegendKey, Report, Stage, Standing, ViewContext, Work};
use crate::Result;
use crate::app::patches::Patches;
use crate::draw::{Palette, Scene, Trail};
use crate::grid::Grid;
use crate::maze::Puzzle;
use crate::recipe::{Overlay, Recipe, Run, Site};
use crate::task::{SLICE, pause};
use crate::text::counted;

/// The least and the most moves a second. Between them it is one for every four cells.
const RATES: (f64, f64) = (4.0, 20_000.0);

pub(super) struct Shifting {
    run: Run,
    /// The maze from which it ran on, for its ends.
    puzzle: Puzzle,
    /// Moves since every cell had been the origin.
    shifts: u32,
    /// The part of a move that is due.
    due: f64,
    live_stats: LiveStats,
    trail: Trail,
}

impl Shifting {
    pub(super) async fn new(recipe: &Recipe, site: &Site) -> Result<Self> {
        let (mut ended, mut run) =
            (Run::new(recipe, site)?, Run::new(&Recipe { shifts: u32::MAX, ..recipe.clone() }, site)?);
        while run.advance(ended.advance(SLICE.into())) > 0 {
            pause().await;
        }
        let (puzzle, live_stats) = (ended.complete().await, LiveStats::default());
        Ok(Self { run, puzzle, shifts: recipe.shifts, due: 0.0, live_stats, trail: Trail::default() })
    }
}

impl Stage for Shifting {
    fn work(&mut self, frame: FrameContext) -> Report {
        let rate = (f64::from(self.puzzle.grid().cell_count()) / 4.0).clamp(RATES.0, RATES.1);
        let before = self.shifts;
        self.due += frame.seconds * rate;
        while self.due >= 1.0 && self.run.advance(1) == 1 {
            self.run.advance(self.run.is_midway().into());
            (self.shifts, self.due) = (self.shifts + 1, self.due - 1.0);
        }
        let (maze, steps, ends) = (self.run.maze(), self.run.steps(), Some(&self.puzzle));
        self.live_stats.hang([maze; 2], steps, ends, frame.overlays);
        self.live_stats.work(maze, steps, ends, frame.overlays, true, frame.budget);
        let changed = std::mem::take(&mut self.live_stats.fresh) || self.shifts > before;
        Report { standing: Standing::Midway, changed, busy: true }
    }

    fn describe(&self, patches: &mut Patches, _: ViewContext) {
        patches.text("caption-title", "A living maze");
        let moves = format!(
            "{} so far. Stop, and the link is to the walls that you see.",
            counted(self.shifts, "more move")
        );
        patches.caption(
            "It is perfect after every move, so there is always just one way from the start to the goal.",
            &moves,
        );
        self.live_stats.describe(patches, Some(self.run.steps()));
    }

    fn announcement(&self, _: ViewContext) -> String {
        String::new()
    }

    fn grid(&self) -> Option<&Grid> {
        Some(self.puzzle.grid())
    }

    fn scenes<'a>(&'a self, overlays: &[Overlay], palette: &'a Palette) -> Vec<Scene<'a>> {
        let scene = Scene { puzzle: Some(&self.puzzle), ..Scene::of_run(&self.run, &self.trail, palette) };
        vec![self.live_stats.dress(scene, overlays)]
    }

    fn legend(&self, context: ViewContext) -> Vec<LegendKey> {
        let palette = context.palette;
        [
            ("dot", palette.head, "The origin"),
            ("dot", palette.route, "Start"),
            ("star", palette.route, "Goal"),
        ]
        .map(|(shape, colour, name)| (shape, colour, name.to_owned()))
        .into()
    }

    fn take_work(&mut self) -> Option<Work> {
        Some(Work::Shifts(self.shifts))
    }
}

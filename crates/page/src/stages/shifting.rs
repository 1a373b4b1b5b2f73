//! Runs origin shift indefinitely, so that the maze keeps changing.

use mazewright::draw::{Palette, Scene, Trail};
use mazewright::link::Overlay;
use mazewright::recipe::Site;
use mazewright::task::{SLICE, pause};
use mazewright::text::counted;
use mazewright::{Grid, Puzzle, Recipe, Result, Run};

use super::live_stats::LiveStats;
use super::{FrameContext, Interactive, LegendKey, Picture, Report, Stage, Status, ViewContext, offers};
use crate::patches::Patches;
use crate::state::place::UserWork;

/// The minimum and maximum moves a second. Within these limits the rate is one move for every four cells.
const RATES: (f64, f64) = (4.0, 20_000.0);

pub struct Shifting {
    run: Run,
    /// The maze as it was when shifting began, which supplies the start and the goal.
    puzzle: Puzzle,
    /// Moves since every cell had been the origin.
    shifts: u32,
    /// The fraction of a move carried over to the next frame.
    due: f64,
    live_stats: LiveStats,
    trail: Trail,
}

impl Shifting {
    pub async fn new(recipe: &Recipe, site: &Site) -> Result<Self> {
        let mut endless = recipe.clone();
        endless.shifts = u32::MAX;
        let (mut ended, mut run) = (Run::new(recipe, site)?, Run::new(&endless, site)?);
        while run.advance(ended.advance(SLICE.into())) > 0 {
            pause().await;
        }
        let (puzzle, live_stats) = (ended.complete_async().await, LiveStats::default());
        Ok(Self { run, puzzle, shifts: recipe.shifts, due: 0.0, live_stats, trail: Trail::default() })
    }
}

impl Stage for Shifting {
    offers!(picture, interactive);

    fn work(&mut self, frame: FrameContext) -> Report {
        let rate = (f64::from(self.puzzle.grid().cell_count()) / 4.0).clamp(RATES.0, RATES.1);
        let before = self.shifts;
        self.due += frame.seconds * rate;
        while self.due >= 1.0 && self.run.advance(1) == 1 {
            self.run.advance(self.run.is_midway().into());
            (self.shifts, self.due) = (self.shifts + 1, self.due - 1.0);
        }
        let (maze, steps, ends) = (self.run.maze(), self.run.steps(), Some(&self.puzzle));
        self.live_stats.update_tree([maze; 2], steps, ends, frame.overlays);
        self.live_stats.work(maze, steps, ends, frame.overlays, true, frame.budget);
        let changed = std::mem::take(&mut self.live_stats.fresh) || self.shifts > before;
        Report { status: Status::Midway, changed, busy: true, next_tick: None }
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
}

impl Picture for Shifting {
    fn grid(&self) -> &Grid {
        self.puzzle.grid()
    }

    fn scenes<'a>(&'a self, overlays: &[Overlay], palette: &'a Palette) -> Vec<Scene<'a>> {
        let scene = Scene { puzzle: Some(&self.puzzle), ..Scene::of_run(&self.run, &self.trail, palette) };
        vec![self.live_stats.decorate(scene, overlays)]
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
}

impl Interactive for Shifting {
    fn take_work(&mut self) -> Option<UserWork> {
        Some(UserWork::Shifts(self.shifts))
    }
}

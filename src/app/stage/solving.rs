//! A solver at work on the finished maze.

use super::finished::FinishedMaze;
use super::live_stats::show_number;
use super::timelines::{CHECKPOINT_BYTES, Timelines};
use super::{Clock, FrameContext, LegendKey, Report, Stage, Standing, ViewContext};
use crate::app::patches::Patches;
use crate::draw::{Palette, Scene};
use crate::grid::Grid;
use crate::maze::{Puzzle, Stats};
use crate::recipe::Overlay;
use crate::solve::{Attempt, Hand, Solver};
use crate::timeline::Timeline;

pub(super) struct Solving {
    finished: FinishedMaze,
    timelines: Timelines<Attempt>,
}

impl Solving {
    pub(super) fn new(puzzle: Puzzle, solver: Solver, hand: Hand) -> Self {
        let (cells, own) = (puzzle.grid().cell_count().into(), puzzle.clone());
        let begin = move || Attempt::new(solver, hand, &own);
        let timeline = Timeline::new(begin(), move || Some(begin()), cells, CHECKPOINT_BYTES);
        Self { finished: FinishedMaze::new(puzzle), timelines: Timelines::new(vec![timeline]) }
    }

    fn attempt(&self) -> &Attempt {
        self.timelines.lanes[0].shown()
    }

    fn report(&self) -> String {
        self.finished
            .live_stats
            .stats()
            .map(|stats| self.attempt().report(stats.solution))
            .unwrap_or_default()
    }
}

impl Stage for Solving {
    fn work(&mut self, mut frame: FrameContext) -> Report {
        let (before, budget) = (self.attempt().ticks(), frame.budget);
        let there = self.timelines.follow(&mut frame);
        let finished = self.finished.work(frame);
        let scouting = there && self.timelines.scout(budget);
        let standing = match finished.standing {
            _ if !there => Standing::Behind,
            Standing::Done if !self.timelines.at_end() => Standing::Midway,
            standing => standing,
        };
        Report {
            standing,
            changed: finished.changed || before != self.attempt().ticks(),
            busy: finished.busy || !there || scouting,
        }
    }

    fn describe(&self, patches: &mut Patches, ViewContext { link, .. }: ViewContext) {
        let attempt = self.attempt();
        patches.text("caption-title", link.solver.name());
        patches.caption(link.solver.caption(), "");
        patches.text("solve-report", &self.report());
        patches.text("solve-steps-name", link.solver.steps_mean());
        show_number(patches, "solve-steps", Some(attempt.steps()));
        show_number(patches, "solve-seen", Some(attempt.cells_seen().into()));
        show_number(patches, "solve-route", attempt.route_steps().map(u64::from));
        self.finished.live_stats.describe(patches, None);
    }

    fn announcement(&self, ViewContext { link, .. }: ViewContext) -> String {
        format!("{}: {}", link.solver.name(), self.report())
    }

    fn grid(&self) -> Option<&Grid> {
        self.finished.grid()
    }

    fn scenes<'a>(&'a self, overlays: &[Overlay], palette: &'a Palette) -> Vec<Scene<'a>> {
        let attempt = self.attempt();
        let head = attempt.head().map(|cell| attempt.puzzle().grid().layout().centre(cell));
        let scenes = self.finished.scenes(overlays, palette).into_iter();
        scenes.map(|scene| Scene { thinking: Some(attempt), head, ..scene }).collect()
    }

    fn legend(&self, ViewContext { link, palette, .. }: ViewContext) -> Vec<LegendKey> {
        let marks =
            link.solver.legend().iter().map(|&(mark, name)| ("cell", palette.of(mark), name.to_owned()));
        let ticks = link.solver.ticks_mean().map(|name| ("line", palette.route, name.to_owned()));
        marks.chain(ticks).chain([("line", palette.head, "Its route".to_owned())]).collect()
    }

    fn finals(&self) -> Option<Stats> {
        self.finished.finals()
    }

    fn puzzle(&self) -> Option<&Puzzle> {
        self.finished.puzzle()
    }

    fn clock(&self) -> Option<Clock> {
        Some(self.timelines.clock())
    }
}

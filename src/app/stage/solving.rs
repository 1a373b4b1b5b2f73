//! A solver at work on the finished maze.

use super::finished::FinishedMaze;
use super::live_stats::show_number;
use super::narration::Narration;
use super::timelines::{CHECKPOINT_BYTES, Timelines};
use super::{Clock, FrameContext, LegendKey, Report, Stage, Standing, ViewContext};
use crate::app::command::StageCommand;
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
    narration: Narration,
}

impl Solving {
    pub(super) fn new(puzzle: Puzzle, solver: Solver, hand: Hand) -> Self {
        let (cells, own) = (puzzle.grid().cell_count().into(), puzzle.clone());
        let begin = move || Attempt::new(solver, hand, &own);
        let timeline = Timeline::new(begin(), move || Some(begin()), cells, CHECKPOINT_BYTES);
        Self {
            finished: FinishedMaze::new(puzzle),
            timelines: Timelines::new(vec![timeline]),
            narration: Narration::default(),
        }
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
        self.narration.search(self.timelines.lanes[0].shown(), &mut frame);
        let there = self.timelines.follow(&mut frame);
        let told = there && self.narration.follow(&self.timelines.lanes[0], &frame);
        let finished = self.finished.work(frame);
        let scouting = there && self.timelines.scout(budget);
        let standing = match finished.standing {
            _ if !there => Standing::Behind,
            _ if self.narration.is_searching() => Standing::Measuring,
            Standing::Done if !self.timelines.at_end() => Standing::Midway,
            standing => standing,
        };
        Report {
            standing,
            changed: told || finished.changed || before != self.attempt().ticks(),
            busy: finished.busy || !there || scouting || self.narration.is_searching(),
        }
    }

    fn describe(&self, patches: &mut Patches, ViewContext { link, .. }: ViewContext) {
        let attempt = self.attempt();
        patches.text("caption-title", link.solver.name());
        patches.caption(link.solver.caption(), "");
        self.narration.describe(patches);
        patches.text("solve-report", &self.report());
        patches.text("solve-steps-name", link.solver.steps_mean());
        show_number(patches, "solve-steps", Some(attempt.steps()));
        show_number(patches, "solve-seen", Some(attempt.cells_seen().into()));
        show_number(patches, "solve-route", attempt.route_steps().map(u64::from));
        self.finished.live_stats.describe(patches, None);
    }

    fn announcement(&self, ViewContext { link, .. }: ViewContext) -> String {
        format!("{}: {}{}", link.solver.name(), self.narration.sentence(), self.report())
    }

    fn grid(&self) -> Option<&Grid> {
        self.finished.grid()
    }

    fn scenes<'a>(&'a self, overlays: &[Overlay], palette: &'a Palette) -> Vec<Scene<'a>> {
        let attempt = self.attempt();
        let head = attempt.head().map(|cell| attempt.puzzle().grid().layout().centre(cell));
        let scenes = self.finished.scenes(overlays, palette).into_iter();
        scenes
            .map(|scene| Scene {
                thinking: Some(attempt),
                head,
                pointing: Some(&self.narration.pointing),
                ..scene
            })
            .collect()
    }

    fn legend(&self, ViewContext { link, palette, .. }: ViewContext) -> Vec<LegendKey> {
        let marks =
            link.solver.legend().iter().map(|&(mark, name)| ("cell", palette.of(mark), name.to_owned()));
        let ticks = link.solver.ticks_mean().map(|name| ("line", palette.route, name.to_owned()));
        marks
            .chain(ticks)
            .chain([("line", palette.head, "Its route".to_owned())])
            .chain(self.narration.legend(palette))
            .collect()
    }

    fn finals(&self) -> Option<Stats> {
        self.finished.finals()
    }

    fn puzzle(&self) -> Option<&Puzzle> {
        self.finished.puzzle()
    }

    fn narration(&self) -> Option<&str> {
        Some(self.narration.sentence())
    }

    fn obey(&mut self, command: StageCommand, _: bool) {
        if let StageCommand::RunTo(line) = command {
            self.narration.run_to(line);
        }
    }

    fn clock(&self) -> Option<Clock> {
        Some(self.timelines.clock())
    }
}

//! A solver at work on the finished maze, or several racing on it.

use kurbo::Size;
use mazewright::draw::{Palette, Scene};
use mazewright::link::Overlay;
use mazewright::text::{counted, grouped};
use mazewright::timeline::Timeline;
use mazewright::{Attempt, Grid, Hand, Outcome, Puzzle, Solver, Stats};

use super::finished::FinishedMaze;
use super::lanes::{self, Runner};
use super::live_stats::show_number;
use super::narration::Narration;
use super::timelines::{CHECKPOINT_BYTES, Timelines};
use super::{
    Charted, FrameContext, Interactive, LegendKey, Picture, Report, Stage, StageCommand, Status, Timed,
    ViewContext, offers,
};
use crate::canvas::chart::Figure;
use crate::patches::Patches;
use crate::state::playback::Clock;

/// What the lanes count and are ranked by.
const STEPS: &str = "Every action is one step: starting, crossing a passage, bumping into a wall, \
                     examining or filling a cell, or tracing the route by one cell.";

pub struct Solving {
    finished: FinishedMaze,
    timelines: Timelines<Attempt>,
    narration: Narration,
}

impl Solving {
    pub fn new(puzzle: Puzzle, solvers: &[Solver], hand: Hand) -> Self {
        let lane = |&solver: &Solver| {
            let (cells, own) = (puzzle.grid().cell_count().into(), puzzle.clone());
            let begin = move || Attempt::new(solver, hand, &own);
            Timeline::new(begin(), move || Some(begin()), cells, CHECKPOINT_BYTES / solvers.len())
        };
        let timelines = Timelines::new(solvers.iter().map(lane).collect());
        Self { finished: FinishedMaze::new(puzzle), timelines, narration: Narration::default() }
    }

    fn attempts(&self) -> impl Iterator<Item = &Attempt> {
        self.timelines.lanes.iter().map(Timeline::shown)
    }

    fn is_race(&self) -> bool {
        self.timelines.lanes.len() > 1
    }

    /// A solver that has given up is not ranked.
    fn runners(&self) -> Vec<Runner<'_>> {
        let runner = |lane| Runner {
            has_finished: Timeline::<Attempt>::shown(lane).outcome() == Outcome::Solved,
            ..Runner::of(lane)
        };
        self.timelines.lanes.iter().map(runner).collect()
    }

    fn report(&self, attempt: &Attempt) -> String {
        self.finished.live_stats.stats().map(|stats| attempt.report(stats.solution)).unwrap_or_default()
    }

    /// A line for each solver: how it ended, or else how it works.
    fn story(&self) -> String {
        let line = |attempt: &Attempt| {
            let (solver, report) = (attempt.solver(), self.report(attempt));
            format!("{}. {}", solver.name(), if report.is_empty() { solver.caption() } else { &report })
        };
        self.attempts().map(line).collect::<Vec<_>>().join("\n\n")
    }

    fn describe_race(&self, patches: &mut Patches, context: ViewContext) {
        patches.text("caption-title", "One maze, one clock");
        patches
            .caption("The solver that needs the fewest steps wins.", &format!("{}\n\n{STEPS}", self.story()));
        patches.attribute("chart", "aria-label", "Percent of cells seen against steps");
        lanes::describe(patches, &self.runners(), context, &|lane| {
            let attempt = self.timelines.lanes[lane].shown();
            let steps = counted(attempt.ticks(), "step");
            let status = match (attempt.route_steps(), attempt.outcome()) {
                (Some(route), _) => format!("{steps} · route {}", grouped(route)),
                (_, Outcome::Searching) => steps,
                _ => format!("gave up after {steps}"),
            };
            [status, format!(" · {} seen", counted(attempt.cells_seen(), "cell"))]
        });
    }
}

impl Stage for Solving {
    offers!(picture, timed, charted, interactive);

    fn work(&mut self, mut frame: FrameContext) -> Report {
        let progress = |solving: &Self| -> u64 { solving.attempts().map(Attempt::ticks).sum() };
        let (before, budget) = (progress(self), frame.budget);
        self.narration.search(self.timelines.lanes[0].shown(), &mut frame);
        let there = self.timelines.follow(&mut frame);
        let told = there && !self.is_race() && self.narration.follow(&self.timelines.lanes[0], &frame);
        let finished = self.finished.work(frame);
        let looking_ahead = there && self.timelines.look_ahead(budget);
        let status = match finished.status {
            _ if !there => Status::Behind,
            _ if self.narration.is_busy() => Status::Measuring,
            Status::Done if !self.timelines.at_end() => Status::Midway,
            status => status,
        };
        Report {
            status,
            changed: told || finished.changed || before != progress(self),
            busy: finished.busy || !there || looking_ahead || self.narration.is_busy(),
            next_tick: None,
        }
    }

    fn describe(&self, patches: &mut Patches, context: ViewContext) {
        let (attempt, solver) = (self.timelines.lanes[0].shown(), context.link.solver);
        patches.text("solve-report", &self.report(attempt));
        patches.text("solve-steps-name", solver.steps_mean());
        show_number(patches, "solve-steps", Some(attempt.steps()));
        show_number(patches, "solve-seen", Some(attempt.cells_seen().into()));
        show_number(patches, "solve-route", attempt.route_steps().map(u64::from));
        self.finished.live_stats.describe(patches, None);
        if self.is_race() {
            return self.describe_race(patches, context);
        }
        patches.text("caption-title", solver.name());
        patches.caption(solver.caption(), "");
    }

    fn announcement(&self, _: ViewContext) -> String {
        let line = |attempt: &Attempt| {
            format!("{}: {}{}", attempt.solver().name(), self.narration.sentence(), self.report(attempt))
        };
        self.attempts().map(line).collect::<Vec<_>>().join(" ")
    }
}

impl Picture for Solving {
    fn grid(&self) -> &Grid {
        self.finished.grid()
    }

    fn scenes<'a>(&'a self, overlays: &[Overlay], palette: &'a Palette) -> Vec<Scene<'a>> {
        let maze = Scene {
            highlight: Some(&self.narration.highlight),
            ..self.finished.scenes(overlays, palette)[0]
        };
        self.attempts().map(|attempt| maze.solved_by(attempt)).collect()
    }

    fn legend(&self, ViewContext { palette, .. }: ViewContext) -> Vec<LegendKey> {
        let mut keys = Vec::new();
        for solver in self.attempts().map(Attempt::solver) {
            keys.extend(
                solver.legend().iter().map(|&(mark, name)| ("cell", palette.of(mark), name.to_owned())),
            );
            keys.extend(solver.ticks_mean().map(|name| ("line", palette.route, name.to_owned())));
        }
        keys.push(("line", palette.head, "Its route".to_owned()));
        keys
    }

    fn finals(&self) -> Option<Stats> {
        self.finished.finals()
    }

    fn puzzle(&self) -> Option<&Puzzle> {
        self.finished.puzzle()
    }
}

impl Timed for Solving {
    fn narration(&self) -> Option<&Narration> {
        Some(&self.narration)
    }

    fn clock(&self) -> Clock {
        self.timelines.clock()
    }
}

impl Charted for Solving {
    fn figure(&self, size: Size, ViewContext { palette, .. }: ViewContext) -> Option<Figure> {
        let seen = ("Percent of cells seen", self.finished.puzzle.grid().cell_count());
        Some(lanes::chart(size, palette, &self.runners(), self.timelines.clock().length, seen).figure)
    }
}

impl Interactive for Solving {
    fn obey(&mut self, command: StageCommand, _: bool) {
        self.narration.obey(command);
    }
}

//! A solver at work on the finished maze, or several racing on it. When the maze is drawn on, they begin again.

use kurbo::{Point, Size};
use mazewright::draw::{Highlight, Palette, Scene, legend};
use mazewright::link::{Link, Moment, Overlay};
use mazewright::maze::Cost;
use mazewright::task::Task;
use mazewright::text::{Keyed, counted, grouped};
use mazewright::timeline::Timeline;
use mazewright::{Attempt, Cell, Grid, Outcome, Puzzle, Solver, SolverOptions, Source, Stats};

use super::easel::Easel;
use super::finished::FinishedMaze;
use super::lanes::{self, Runner};
use super::live_stats::show_number;
use super::narration::Narration;
use super::timelines::{CHECKPOINT_BYTES, Timelines};
use super::{
    Charted, FrameContext, Interactive, LegendKey, Picture, Report, Stage, StageCommand, Status, Timed,
    Touch, ViewContext, offers, queue,
};
use crate::canvas::chart::Figure;
use crate::patches::{Patches, Prop, choice, flag, sentence};
use crate::state::place::UserWork;
use crate::state::playback::Clock;

/// What the lanes count and are ranked by.
const STEPS: &str = "Every action is one step: starting, crossing a passage, bumping into a wall, \
                     examining or filling a cell, or tracing the route by one cell.";

pub struct Solving {
    finished: FinishedMaze,
    timelines: Timelines<Attempt>,
    narration: Narration,
    /// The cost that the routes are judged against, once `judging` has ended. With no route, there is none.
    cheapest: Option<Cost>,
    judging: Task<Option<Cost>>,
    /// Why jump point search cannot run on this maze, if it cannot.
    jump_fault: String,
    easel: Easel,
    /// The wall that the keyboard would change.
    wall_in_hand: Highlight,
}

fn timelines(source: &Source, solvers: &[Solver], options: SolverOptions) -> Timelines<Attempt> {
    let lane = |&solver: &Solver| {
        let (cells, own) = (source.puzzle.grid().cell_count().into(), source.clone());
        let begin = move || own.attempt(solver, options);
        Timeline::new(begin(), move || Some(begin()), cells, CHECKPOINT_BYTES / solvers.len())
    };
    Timelines::new(solvers.iter().map(lane).collect())
}

impl Solving {
    pub fn new(source: &Source, link: &Link, easel: Easel) -> Self {
        let mut solving = Self {
            finished: FinishedMaze::new(source.puzzle.clone()),
            timelines: timelines(source, &link.all_solvers(), link.solver_options),
            narration: Narration::default(),
            cheapest: None,
            judging: Task::default(),
            jump_fault: String::new(),
            easel,
            wall_in_hand: Highlight::default(),
        };
        solving.begin_to_judge();
        solving
    }

    fn first(&self) -> &Attempt {
        self.timelines.lanes[0].shown()
    }

    fn begin_to_judge(&mut self) {
        let (puzzle, options) = (self.first().puzzle().clone(), self.first().options());
        self.jump_fault = Solver::JumpPoint
            .check(options, &puzzle)
            .err()
            .map(|it| sentence(it.message()))
            .unwrap_or_default();
        (self.cheapest, self.judging) =
            (None, Task::new(async move { puzzle.cheapest(options.diagonal).await }));
    }

    /// Sets the same solvers to work on a maze that has been drawn on.
    fn begin_again(&mut self, puzzle: Puzzle) {
        let solvers: Vec<Solver> = self.attempts().map(Attempt::solver).collect();
        self.timelines = timelines(&Source::new(puzzle.clone()), &solvers, self.first().options());
        (self.finished.puzzle, self.finished.edits) = (puzzle, self.finished.edits + 1);
        self.narration = Narration::default();
        self.begin_to_judge();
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
        if self.judging.is_busy() { String::new() } else { attempt.report_against(self.cheapest) }
    }

    /// A line for each solver: how it ended, or else how it works.
    fn story(&self) -> String {
        let line = |attempt: &Attempt| {
            let (solver, report) = (attempt.solver(), self.report(attempt));
            format!("{}. {}", solver.name(), if report.is_empty() { solver.caption() } else { &report })
        };
        self.attempts().map(line).collect::<Vec<_>>().join("\n\n")
    }

    /// Whether a route's cost can differ from its number of steps.
    fn has_costs(&self) -> bool {
        self.first().options().diagonal || !self.finished.puzzle.costs().are_even()
    }

    /// The buttons that choose the solver and its rivals.
    fn describe_choices(&self, patches: &mut Patches, link: &Link) {
        let all = || {
            [Solver::SEARCHES, Solver::BY_HAND]
                .into_iter()
                .flatten()
                .copied()
                .chain(link.has_solvers_steps().then_some(Solver::Yours))
        };
        let button = |solver: Solver, is_pressed: bool| {
            let fault = if solver == Solver::JumpPoint { &self.jump_fault } else { "" };
            let mut row = choice(solver.key(), solver.name(), is_pressed);
            // It can still be pressed, so that a finger or a screen reader gets the reason too.
            row.push(("", Prop::Optional("aria-disabled"), flag(!fault.is_empty() && !is_pressed)));
            row.push(("", Prop::Optional("title"), fault.to_owned()));
            row
        };
        patches.rows("solvers", all().map(|it| button(it, it == link.solver)).collect());
        let rivals = all().filter(|it| *it != link.solver || link.solvers.contains(it));
        patches.rows("rival-solvers", rivals.map(|it| button(it, link.solvers.contains(&it))).collect());
    }

    fn describe_race(&self, patches: &mut Patches, context: ViewContext) {
        patches.text("caption-title", "One maze, one clock");
        patches.caption(
            "The solver that needs the fewest steps finishes first, though its route may not be the best.",
            &format!("{}\n\n{STEPS}", self.story()),
        );
        patches.attribute("chart", "aria-label", "Percent of cells seen against steps");
        lanes::describe(patches, &self.runners(), context, &|lane| {
            let attempt = self.timelines.lanes[lane].shown();
            let steps = counted(attempt.ticks(), "step");
            let status = match (attempt.route_steps(), attempt.outcome()) {
                (Some(route), _) if self.has_costs() => {
                    format!(
                        "{steps} · route {} · cost {}",
                        grouped(route),
                        attempt.cost().unwrap_or_default()
                    )
                }
                (Some(route), _) => format!("{steps} · route {}", grouped(route)),
                (_, Outcome::Searching) => steps,
                (_, Outcome::Refused) => "cannot run here".to_owned(),
                _ => format!("gave up after {steps}"),
            };
            let verb = if attempt.solver().is_search() { "examined" } else { "seen" };
            [status, format!(" · {} {verb}", grouped(attempt.expanded()))]
        });
    }
}

impl Stage for Solving {
    offers!(picture, timed, charted, interactive);

    fn work(&mut self, mut frame: FrameContext) -> Report {
        self.easel.pose = frame.pose;
        let drawn = self.easel.work(frame.budget);
        let is_redrawn = drawn.is_some();
        if let Some(puzzle) = drawn {
            self.begin_again(puzzle);
            frame.playback.go(Moment::End);
        }
        let progress = |solving: &Self| -> u64 { solving.attempts().map(Attempt::ticks).sum() };
        let (before, budget) = (progress(self), frame.budget);
        self.narration.search(self.timelines.lanes[0].shown(), &mut frame);
        let there = self.timelines.follow(&mut frame);
        let told = there && !self.is_race() && self.narration.follow(&self.timelines.lanes[0], &frame);
        self.cheapest = self.judging.work(budget).unwrap_or(self.cheapest);
        let finished = self.finished.work(frame);
        let looking_ahead = there && self.timelines.look_ahead(budget);
        let is_waiting = self.narration.is_busy() || self.judging.is_busy() || self.easel.is_busy();
        let status = match finished.status {
            _ if !there => Status::Behind,
            _ if is_waiting => Status::Measuring,
            Status::Done if !self.timelines.at_end() => Status::Midway,
            status => status,
        };
        Report {
            status,
            changed: told || is_redrawn || finished.changed || before != progress(self),
            busy: finished.busy || !there || looking_ahead || is_waiting,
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
        patches.text("solve-cost", &attempt.cost().map_or("–".to_owned(), |cost| cost.to_string()));
        patches.attribute(
            "solve-cost",
            "data-value",
            &attempt.cost().map(|cost| cost.to_string().replace(',', "")).unwrap_or_default(),
        );
        queue::describe(
            patches,
            Some(attempt).filter(|_| context.overlays.contains(&Overlay::Queue) && !self.is_race()),
        );
        self.describe_choices(patches, context.link);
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
        self.easel.sentence().unwrap_or_default() + &self.attempts().map(line).collect::<Vec<_>>().join(" ")
    }
}

impl Picture for Solving {
    fn grid(&self) -> &Grid {
        self.finished.grid()
    }

    fn scenes<'a>(&'a self, overlays: &[Overlay], palette: &'a Palette) -> Vec<Scene<'a>> {
        let maze = Scene {
            highlight: Some(if self.easel.wall_in_hand().is_some() {
                &self.wall_in_hand
            } else {
                &self.narration.highlight
            }),
            target: self.easel.cursor,
            ..self.finished.scenes(overlays, palette)[0]
        };
        self.attempts().map(|attempt| maze.solved_by(attempt, overlays)).collect()
    }

    fn legend(&self, ViewContext { palette, overlays, screen, .. }: ViewContext) -> Vec<LegendKey> {
        let cell_size = screen.cell_size(self.timelines.lanes.len());
        let lanes = self.attempts().zip(self.scenes(overlays, palette));
        let keys =
            lanes.flat_map(|(attempt, scene)| legend::of_solver(attempt, &Scene { cell_size, ..scene }));
        keys.chain(self.easel.cursor.map(|_| ("target", palette.route, "Your cursor".to_owned()))).collect()
    }

    fn focus(&self) -> Option<Point> {
        Some(self.grid().layout().centre(self.easel.cursor?))
    }

    fn fault_of(&self, solver: Solver) -> Option<&str> {
        Some(self.jump_fault.as_str()).filter(|fault| solver == Solver::JumpPoint && !fault.is_empty())
    }

    fn finals(&self) -> Option<Stats> {
        self.finished.finals()
    }

    fn puzzle(&self) -> Option<&Puzzle> {
        Some(self.easel.puzzle())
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
        self.easel.obey(command);
        self.wall_in_hand.wall = self.easel.wall_in_hand().map(|wall| (wall, false));
        self.finished.live_stats.fresh = true;
    }

    fn touch(&mut self, touch: Touch) -> bool {
        self.finished.live_stats.fresh |= self.easel.cursor.is_some();
        self.easel.touch(touch.phase, touch.point)
    }

    fn tap(&mut self, point: Point) {
        self.easel.tap(point);
    }

    fn drag_end(&mut self, end: usize, cell: Cell) {
        self.easel.move_end(end, cell);
    }

    fn take_work(&mut self) -> Option<UserWork> {
        self.easel.take_work()
    }
}

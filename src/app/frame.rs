//! One frame: a budget of work, then a budget of painting.

use kurbo::Size;

use super::App;
use super::camera::Camera;
use super::command::{Command, TransportCommand};
use super::figure::{Figure, plot_area};
use super::painter::Surface;
use super::place::{Place, Tool};
use super::stage::{Built, FrameContext, Refusal, Report, Stage, Standing, long_run};
use super::staging::Rest;
use crate::draw::{Palette, Scene};
use crate::lab_worker::Request;
use crate::recipe::{LONG_RUN, Link, Moment, Overlay, Problem, Recipe, View};
use crate::task::Budget;
use crate::timeline::END;

/// Milliseconds of work in a frame that also paints, and in one that keeps the old picture.
const WORK: f64 = 7.0;
const WORK_UNSEEN: f64 = 14.0;
/// Milliseconds into a frame at which painting stops, and the least that it gets.
const PAINT_UNTIL: f64 = 12.0;
const LEAST_PAINT: f64 = 4.0;
/// The share of these budgets that a playing run gets. It has them every frame, so the browser
/// needs room for its own work.
const PLAYING_SHARE: f64 = 0.75;

/// How long the old picture stays while the new one is worked out. After that, the work is shown.
const HOLD: f64 = 250.0;

/// A frame that takes longer than this has missed its turn. Where so many more have than have not, the device is slow.
const LATE: f64 = 25.0;
const SLOW: u32 = 4;

/// How often a slow device's figures are written during a run, so that most frames need no layout.
const FIGURES_EVERY: f64 = 700.0;

/// The least size of a cell in a game, in CSS pixels.
const PLAYABLE_CELL: f64 = 20.0;

/// When the next frame is needed, unless something happens first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Wake {
    Frame,
    /// After this many milliseconds.
    After(f64),
    Never,
}

#[derive(Default)]
#[expect(clippy::struct_excessive_bools, reason = "they are separate facts")]
pub(super) struct Pace {
    /// Whether a control has been used since the last frame.
    pub unsettled: bool,
    pub report: Report,
    painted: bool,
    /// The last frame's time, if it asked for this one.
    previous: Option<f64>,
    /// When building the stage began, and when the picture fell behind.
    begun: f64,
    behind_since: Option<f64>,
    /// Whether the picture has been behind for longer than [`HOLD`].
    overdue: bool,
    /// Of the frames that have written the document during a run, those that were late less those that were not.
    late: u32,
    /// When the document was last written, if that was during a run.
    written: Option<f64>,
    skips_document: bool,
}

impl Pace {
    /// Decides whether this frame, at a time in a run or else not, is to write the document.
    fn plan_document(&mut self, now: f64, is_playing: bool) {
        if let Some(then) = self.previous.filter(|_| is_playing && !self.skips_document) {
            self.late =
                if now - then > LATE { (self.late + 1).min(3 * SLOW) } else { self.late.saturating_sub(1) };
        }
        let is_fresh = self.written.is_some_and(|then| now - then < FIGURES_EVERY);
        self.skips_document = is_playing && self.late >= SLOW && is_fresh && !self.unsettled;
        if !self.skips_document {
            self.written = is_playing.then_some(now);
        }
    }
}

impl App {
    /// Works and paints. `now` is the frame's time and `clock` the time at any moment, in milliseconds.
    pub(crate) fn frame(&mut self, now: f64, clock: &dyn Fn() -> f64, surface: &mut dyn Surface) -> Wake {
        let start = clock();
        // A hidden tab stops the frames, and the run should wait for it.
        let seconds = self.pace.previous.map_or(1.0 / 60.0, |then| ((now - then) / 1000.0).clamp(0.0, 0.1));
        if self.staging.wanted && !self.staging.lacks_code_for(&self.place) && !self.is_worth_finishing(now) {
            self.staging.begin(&self.place);
            (self.pace.begun, self.pace.behind_since) = (now, None);
        }
        let catching_up = self.staging.is_building()
            || !self.playback.transport.playing && self.pace.report.standing != Standing::Done;
        let allowed = if catching_up && !self.pace.overdue { WORK_UNSEEN } else { WORK };
        let share = if self.playback.transport.playing { PLAYING_SHARE } else { 1.0 };
        let budget = || clock() - start < share * allowed;
        match self.staging.work(&budget) {
            Some(Ok(built)) => self.put_on(built),
            Some(Err(refusal)) => self.recover(refusal),
            None => {}
        }
        let building = self.staging.is_building() || self.staging.lacks_code_for(&self.place);
        self.pace.report = match self.staging.built.as_mut().filter(|_| !building) {
            Some(built) => built.stage.work(FrameContext {
                overlays: &self.place.link.overlays,
                playback: &mut self.playback,
                experiments: &mut self.experiments,
                seconds,
                now,
                budget: &budget,
                rest: self.staging.rest,
            }),
            None => Report { busy: true, ..Report::default() },
        };
        let is_finished = self.pace.report.standing == Standing::Done
            && !self.playback.is_held()
            && !self.staging.is_pending();
        let finished = self.staging.stage().and_then(Stage::puzzle).filter(|_| is_finished);
        if self.ending.work(finished, now, &budget) {
            (self.pace.report.changed, self.pace.report.busy) = (true, true);
        }
        self.weigh(&budget);
        self.unfold(seconds);
        if self.place.link.lesson.is_some() {
            self.experiments.start(&Request::guide());
        }
        let behind = self.pace.report.standing == Standing::Behind;
        self.pace.behind_since = behind.then(|| self.pace.behind_since.unwrap_or(now));
        self.pace.overdue = self.pace.behind_since.is_some_and(|since| now - since > HOLD);
        self.screen.revision += u64::from(self.pace.report.changed);
        let deadline = (start + share * PAINT_UNTIL).max(clock() + share * LEAST_PAINT);
        self.pace.painted = (!behind || self.pace.overdue) && self.paint(surface, &|| clock() < deadline);
        let is_narrated =
            self.staging.stage().and_then(Stage::narration).is_some_and(|it| !it.sentence().is_empty());
        self.pace.plan_document(now, self.state() == "playing" && !is_narrated);
        self.pace.unsettled = false;
        let wake = self.next_wake(now);
        self.pace.previous = (wake == Wake::Frame).then_some(now);
        wake
    }

    /// Whether the document should be brought up to date after this frame.
    pub(crate) fn is_document_due(&self) -> bool {
        !self.pace.skips_document
    }

    /// Measures the finished maze's effort, and goes on with any search for another.
    fn weigh(&mut self, budget: Budget) {
        let is_done = self.pace.report.standing == Standing::Done && !self.staging.is_pending();
        let puzzle = self.staging.stage().and_then(Stage::puzzle);
        let finished = puzzle.filter(|_| is_done || matches!(self.place.link.view, View::Solve | View::Play));
        self.pace.report.busy |= self.effort.measure(finished, &self.place.link.recipe, budget);
        if self.staging.rest != Rest::Ready {
            return;
        }
        match self.effort.go_on(&self.place, budget) {
            Some(Ok(seed)) => self.act(Ok(Command::Found(seed)), true),
            Some(Err(excuse)) => self.notify(&excuse),
            None => self.pace.report.busy |= self.effort.is_searching(),
        }
    }

    /// Moves the tree toward hanging while that is asked for and the maze is finished, and else back.
    fn unfold(&mut self, seconds: f64) {
        let is_asked =
            [Overlay::Tree, Overlay::Unfolded].iter().all(|it| self.place.link.overlays.contains(it));
        let clock = self.staging.stage().map(Stage::clock);
        let is_finished = self.playback.transport.target == END
            || clock.is_some_and(|clock| clock.is_none_or(|clock| clock.ended));
        let can_hang = self.may_unfold() && is_finished && self.shows_tree();
        // A maze that is no longer finished has no shape to hang in.
        let is_gradual = can_hang && !self.playback.calm;
        if !self.staging.is_pending()
            && self.unfolding.work(is_asked && can_hang, is_gradual.then_some(seconds))
        {
            let report = &mut self.pace.report;
            (report.changed, report.busy) = (true, true);
            report.standing =
                if report.standing == Standing::Done { Standing::Measuring } else { report.standing };
        }
    }

    fn put_on(&mut self, built: Built) {
        if let Some(grid) = built.stage.grid() {
            let camera = Camera::new(grid, grid.bounds());
            let same_view = self.staging.built.as_ref().is_none_or(|old| old.link.view == built.link.view);
            self.screen.camera = if same_view { camera.or_kept(self.screen.camera) } else { camera };
        }
        if built.steps > LONG_RUN {
            self.playback.go(Moment::Step(0));
            self.notify(&long_run(built.steps, "Play or Finish starts it anyway, and Pause stops it."));
        }
        self.staging.built = Some(built);
        self.screen.forget();
        self.approach();
    }

    /// Whether the code that a link needs is at hand.
    pub(crate) fn can_run(&self, link: &Link) -> bool {
        !self.staging.lacks_code_for(&Place::new(link.clone()))
    }

    /// Says, once, that the code that the first load lacks should be fetched.
    pub(crate) fn asks_for_the_rest(&mut self) -> bool {
        let narration = self.staging.stage().and_then(Stage::narration);
        let is_lacking = self.staging.lacks_code_for(&self.place)
            || self.effort.is_searching()
            || self.experiments.get(&Request::guide()).is_some()
            || narration.is_some_and(|it| it.lacks_code);
        let asks = self.staging.rest == Rest::Absent && is_lacking;
        if asks {
            self.staging.rest = Rest::Asked;
        }
        asks
    }

    /// Takes it that that code has come, or else why not. A link is kept, so that a reload can try again.
    pub(crate) fn hear_of_the_rest(&mut self, failure: Option<&str>) {
        self.staging.rest = if failure.is_some() { Rest::Failed } else { Rest::Ready };
        let Some(failure) = failure else { return };
        self.effort.give_up();
        if self.staging.lacks_code_for(&self.place) {
            if let Some((place, transport)) = self.history.fallback.take().filter(|_| self.staging.wanted) {
                (self.place, self.playback.transport) = (place, transport);
            } else if self.staging.built.is_some() {
                self.place.link.overlays.retain(|&overlay| overlay != Overlay::Tree);
            }
        }
        self.notify(failure);
    }

    /// Goes back from a change that cannot be shown, or mends a link that cannot.
    fn recover(&mut self, Refusal { key, fallback, error }: Refusal) {
        self.staging.wanted = true;
        if let Some((mut place, transport)) = self.history.fallback.take() {
            // The image's controls stay where they were put, so that one can be mended by the other.
            if let (Some(kept), Some(tried)) = (&mut place.outline.image, self.place.outline.image)
                && kept.id == tried.id
            {
                *kept = tried;
            }
            (self.place, self.playback.transport) = (place, transport);
            self.comparison.before = None;
            return self.notify(&error.to_string());
        }
        let refused = self.place.link.clone();
        self.place.tool = Tool::Pan;
        if self.place.link.set(key, fallback).is_err() || self.place.link == refused {
            self.place = Place::new(Link::new(Recipe::new(refused.recipe.seed)));
        }
        self.messages.report(&Problem::new(&[key], error));
    }

    /// While a slider is dragged, a maze that is nearly there is finished before the next is begun.
    /// Otherwise none would ever be seen.
    fn is_worth_finishing(&self, now: f64) -> bool {
        let unfinished =
            self.staging.is_building() || self.pace.report.standing != Standing::Done || !self.pace.painted;
        let same_view =
            self.staging.built.as_ref().is_some_and(|built| built.link.view == self.place.link.view);
        let compares =
            self.playback.transport.target == END && matches!(self.place.link.view, View::Carve | View::Race);
        unfinished && same_view && compares && !self.staging.is_building() && now - self.pace.begun < HOLD
    }

    fn paint(&mut self, surface: &mut dyn Surface, budget: &dyn Fn() -> bool) -> bool {
        let Some(built) = &self.staging.built else { return false };
        if let Some((focus, grid)) =
            built.stage.focus().zip(built.stage.grid()).filter(|_| self.pace.report.changed)
        {
            self.screen.camera.follow(self.screen.size.to_rect(), focus, grid.bounds_of_floor_at(focus));
        }
        let palette = self.palette.with_faded_walls(if self.shows_tree() { Palette::UNDER_TREE } else { 0 });
        let scenes = built.stage.scenes(&self.place.link.overlays, &palette).into_iter();
        let inset = self.place.link.overlays.contains(&Overlay::Inset) && self.place.tool != Tool::Paint;
        let scenes: Vec<_> =
            scenes.map(|scene| self.unfolding.dress(self.ending.dress(Scene { inset, ..scene }))).collect();
        self.screen.paint(surface, &scenes, &palette, budget)
    }

    fn next_wake(&mut self, now: f64) -> Wake {
        if self.staging.lacks_code_for(&self.place) {
            return Wake::Never;
        }
        if self.pace.report.busy || !self.pace.painted || self.staging.is_pending() || self.is_moving() {
            return Wake::Frame;
        }
        let Some((stage, context)) = self.on_show() else { return Wake::Never };
        let (result, tick) = (stage.announcement(context), stage.next_tick());
        let waits = [self.messages.announcer.offer(result, now), tick];
        waits.into_iter().flatten().reduce(f64::min).map_or(Wake::Never, Wake::After)
    }

    /// Whether there is anything for Pause to stop: a run that is playing, or a long seek.
    pub(super) fn is_moving(&self) -> bool {
        let timed = self.staging.stage().is_none_or(|stage| stage.clock().is_some());
        timed && (self.playback.transport.playing || self.pace.overdue)
    }

    /// Whether the stage has been so long in building that the page should say so.
    pub(super) fn is_slow_to_build(&self) -> bool {
        self.pace.overdue && self.staging.is_pending()
    }

    /// The value of the body's `data-state`.
    pub(super) fn state(&self) -> &'static str {
        match self.pace.report.standing {
            _ if self.playback.transport.playing && self.is_moving() && !self.staging.is_pending() => {
                "playing"
            }
            Standing::Midway if self.place.tool == Tool::Shift && !self.staging.is_pending() => "playing",
            // The stats and the maze are final while colour floods it.
            Standing::Done if self.ending.is_flooding() && !self.pace.unsettled => "done",
            _ if self.effort.is_searching() => "working",
            _ if self.staging.is_pending() || self.pace.unsettled || !self.pace.painted => "working",
            Standing::Behind | Standing::Measuring => "working",
            Standing::Midway => "paused",
            Standing::Done => "done",
        }
    }

    /// Takes the canvas's new size in device pixels, and how many of them make a CSS pixel.
    pub(crate) fn resize(&mut self, size: Size, ratio: f64) {
        (self.screen.size, self.screen.ratio) = (size, ratio);
        self.screen.wipe();
        self.approach();
    }

    /// In a game, comes close enough to the player, and the player's floor, to play.
    pub(super) fn approach(&mut self) {
        let stage =
            self.staging.stage().filter(|_| self.place.tool == Tool::Pan && !self.screen.size.is_zero_area());
        if let Some((focus, grid)) = stage.and_then(|stage| stage.focus().zip(stage.grid())) {
            let (pane, floor) = (self.screen.size.to_rect(), grid.bounds_of_floor_at(focus));
            self.screen.camera = self.screen.camera.fitted();
            self.screen.camera.fill_with(pane, floor);
            self.screen.camera.come_close(pane, PLAYABLE_CELL * self.screen.ratio);
            self.screen.camera.follow(pane, focus, floor);
        }
    }

    /// Whether the view may have a chart.
    pub(crate) fn has_figure(&self) -> bool {
        self.staging.built.as_ref().is_some_and(|built| built.link.view != View::Carve)
    }

    /// The view's chart, at a size in CSS pixels.
    pub(crate) fn figure(&self, size: Size) -> Option<Figure> {
        self.on_show().and_then(|(stage, context)| stage.figure(size, context))
    }

    /// Seeks to the step at `x` on the race's chart.
    pub(crate) fn seek_on_chart(&mut self, x: f64, size: Size) {
        let (area, clock) = (plot_area(size), self.staging.stage().and_then(Stage::clock));
        if let Some(clock) = clock {
            let step = ((x - area.x0) / area.width() * clock.length as f64) as u64;
            self.act(Ok(Command::Transport(TransportCommand::Seek(step))), true);
        }
    }
}

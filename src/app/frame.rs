//! One frame: a budget of work, then a budget of painting.

use super::App;
use super::camera::Camera;
use super::command::Command;
use super::pace::{HOLD, Wake};
use super::painter::Surface;
use super::place::{Place, Tool};
use super::rest::Rest;
use super::stage::{Built, FrameContext, Refusal, Report, Stage, Standing, long_run};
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
}

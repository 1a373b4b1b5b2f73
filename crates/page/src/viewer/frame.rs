//! One frame: a budget of work, then a budget of painting.

use mazewright::draw::{Palette, Scene};
use mazewright::link::{Moment, Overlay, View};
use mazewright::recipe::LONG_RUN;
use mazewright::task::Budget;
use mazewright::timeline::END;

use super::Viewer;
use super::pace::{HOLD, Wake};

use crate::canvas::painter::Surface;
use crate::stages::{Built, FrameContext, Refusal, Report, Status, long_run};
use crate::state::place::Tool;
use crate::state::session::Session;

/// Milliseconds of work in a frame that also paints, and in one that keeps the old picture.
const WORK: f64 = 7.0;
const WORK_UNSEEN: f64 = 14.0;
/// Milliseconds into a frame at which painting stops, and the least that it gets.
const PAINT_UNTIL: f64 = 12.0;
const LEAST_PAINT: f64 = 4.0;
/// The fraction of these budgets used during playback, which runs every frame and so must leave the
/// browser time for its own work.
const PLAYING_SHARE: f64 = 0.75;
/// The highest speed, in steps a second, at which a step lasts more than a frame or so.
const FASTEST_GLIDE: f64 = 40.0;

impl Viewer {
    /// Does one frame's work and painting. `now` is the frame's timestamp and `clock` reads the time, in milliseconds.
    pub fn frame(
        &mut self,
        session: &mut Session,
        now: f64,
        clock: &dyn Fn() -> f64,
        surface: &mut dyn Surface,
    ) -> Wake {
        let (start, is_playing) = (clock(), session.playback.transport.playing);
        // Clamp the elapsed time, so that playback does not jump after the tab has been hidden.
        let seconds = self.pace.previous.map_or(1.0 / 60.0, |then| ((now - then) / 1000.0).clamp(0.0, 0.1));
        // Behind a dialog a chaser must not run on, and the loop must not change the maze that is being exported.
        let waits = session.place.link.view == View::Play || self.looping.is_flooding();
        let seconds = if self.is_covered && waits { 0.0 } else { seconds };
        if self.staging.wanted && !self.is_worth_finishing(session, now) {
            self.staging.begin(&session.place);
            (self.pace.begun, self.pace.behind_since) = (now, None);
        }
        let catching_up =
            self.staging.is_building() || !is_playing && self.pace.report.status != Status::Done;
        let allowed = if catching_up && !self.pace.overdue { WORK_UNSEEN } else { WORK };
        let share = if is_playing { PLAYING_SHARE } else { 1.0 };
        self.work(session, now, seconds, &|| clock() - start < share * allowed);

        let behind = self.pace.report.status == Status::Behind;
        self.pace.behind_since = behind.then(|| self.pace.behind_since.unwrap_or(now));
        self.pace.overdue = self.pace.behind_since.is_some_and(|since| now - since > HOLD);
        let share_of_step = self.share_of_step(session);
        let was_gliding = std::mem::replace(&mut self.pace.is_gliding, share_of_step.is_some());
        self.screen.revision += u64::from(self.pace.report.changed || was_gliding || self.pace.is_gliding);
        let deadline = (start + share * PAINT_UNTIL).max(clock() + share * LEAST_PAINT);
        self.pace.painted =
            (!behind || self.pace.overdue) && self.paint(session, surface, &|| clock() < deadline);

        let narration = self.staging.stage().and_then(|stage| stage.timed()?.narration());
        let is_narrated = narration.is_some_and(|it| !it.sentence().is_empty());
        self.pace.plan_document(now, self.state(session) == "playing" && !is_narrated);
        self.pace.unsettled = false;
        let wake = self.next_wake(session, now);
        self.pace.previous = (wake == Wake::Frame).then_some(now);
        wake
    }

    /// Builds the stage, lets it work, and then goes on with whatever depends on its finished maze.
    fn work(&mut self, session: &mut Session, now: f64, seconds: f64, budget: Budget) {
        match self.staging.work(budget) {
            Some(Ok(built)) => self.show(built, session),
            Some(Err(Refusal { key, fallback, error })) => {
                session.recover(key, fallback, error);
                self.staging.wanted = true;
            }
            None => {}
        }
        let building = self.staging.is_building();
        self.pace.report = match self.staging.built.as_mut().filter(|_| !building) {
            Some(built) => built.stage.work(FrameContext {
                overlays: &self.overlays,
                playback: &mut session.playback,
                experiments: &mut self.experiments,
                pose: self.screen.poses[0],
                seconds,
                now,
                budget,
            }),
            None => Report { busy: true, ..Report::default() },
        };
        let (place, report) = (&session.place, &mut self.pace.report);
        let is_done = report.status == Status::Done && !self.staging.is_pending();
        let floods = is_done && place.is_looping() && !session.playback.is_held();
        if self.looping.work(self.staging.puzzle().filter(|_| floods), seconds, budget) {
            (report.changed, report.busy) = (true, true);
        }
        let finished =
            self.staging.puzzle().filter(|_| is_done || matches!(place.link.view, View::Solve | View::Play));
        report.busy |= self.effort.work(finished, place, budget);
        self.unfold(session, seconds);
        self.turn(session, now, seconds);
    }

    /// Animates the tree: unfolds it if that is requested and the maze is finished, and otherwise folds it back.
    fn unfold(&mut self, Session { place, playback, .. }: &Session, seconds: f64) {
        let is_asked = [Overlay::Tree, Overlay::Unfolded].iter().all(|it| place.link.overlays.contains(it));
        let is_finished =
            playback.transport.target == END || self.staging.clock().is_none_or(|clock| clock.ended);
        let can_hang = place.may_unfold() && is_finished && self.shows_tree() && !self.screen.is_posed();
        // If the maze is no longer finished, its tree has no layout to animate from, so fold at once.
        let is_gradual = can_hang && !playback.calm;
        if !self.staging.is_pending()
            && self.unfolding.work(is_asked && can_hang, is_gradual.then_some(seconds))
        {
            let report = &mut self.pace.report;
            (report.changed, report.busy) = (true, true);
            if report.status == Status::Done {
                report.status = Status::Measuring;
            }
        }
    }

    /// Puts a new stage on show.
    fn show(&mut self, built: Built, session: &mut Session) {
        if let Some(picture) = built.stage.picture() {
            let old = self.screen.camera;
            self.screen.frame(picture.grid());
            let camera = self.screen.camera;
            let same_view = self.staging.built.as_ref().is_none_or(|old| old.link.view == built.link.view);
            self.screen.camera = if same_view { camera.or_kept(old) } else { camera };
        }
        if built.steps > LONG_RUN {
            session.playback.go(Moment::Step(0));
            session
                .messages
                .notify(&long_run(built.steps, "Play or Finish starts it anyway, and Pause stops it."));
        }
        self.staging.built = Some(built);
        self.screen.forget();
        self.zoom_to_the_player(&session.place);
    }

    /// How far through its last step to draw a run, if it plays slowly enough for steps to be drawn gradually.
    fn share_of_step(&self, Session { playback, .. }: &Session) -> Option<f64> {
        let rate = playback.transport.rate(self.staging.clock()?.length)?;
        // A step is over in a third of a second at most, so that it is on show while its sentence is read.
        let share = playback.transport.share_of_step() * (3.0 / rate).max(1.0);
        (playback.transport.playing && !playback.calm && rate <= FASTEST_GLIDE && share < 1.0)
            .then_some(share)
    }

    /// Paints the canvas, and returns whether it is now up to date.
    fn paint(&mut self, session: &Session, surface: &mut dyn Surface, budget: Budget) -> bool {
        let (place, share_of_step) = (&session.place, self.share_of_step(session));
        let (link, picture) = (&place.link, self.staging.picture());
        if let Some(picture) = picture.filter(|_| self.pace.report.changed)
            && let Some(focus) = picture.focus().filter(|_| !self.screen.is_posed())
        {
            self.screen.camera.follow(
                self.screen.size.to_rect(),
                focus,
                picture.grid().bounds_of_floor_at(focus),
            );
        }
        let palette = self.palette.with_faded_walls(if self.shows_tree() { Palette::UNDER_TREE } else { 0 });
        let inset = link.overlays.contains(&Overlay::Inset) && place.tool != Tool::Paint;
        let decorated = |scene| {
            let scene = self.looping.decorate(Scene { inset, ..scene }, session.playback.calm);
            self.unfolding.decorate(share_of_step.map_or(scene, |share| scene.part_way(share)))
        };
        let scenes = picture.into_iter().flat_map(|picture| picture.scenes(&self.overlays, &palette));
        let scenes: Vec<_> = scenes.map(decorated).collect();
        self.staging.built.is_some() && self.screen.paint(surface, &scenes, &palette, budget)
    }

    /// Whether to finish the current maze before starting the next. Without this, dragging a slider would restart
    /// the work on every move, and no maze would ever be shown.
    fn is_worth_finishing(&self, Session { place, playback, .. }: &Session, now: f64) -> bool {
        let unfinished = self.pace.report.status != Status::Done || !self.pace.painted;
        let same_view = self.staging.built.as_ref().is_some_and(|built| built.link.view == place.link.view);
        let compares =
            playback.transport.target == END && matches!(place.link.view, View::Carve | View::Race);
        unfinished && same_view && compares && !self.staging.is_building() && now - self.pace.begun < HOLD
    }

    fn next_wake(&self, session: &mut Session, now: f64) -> Wake {
        if self.pace.report.busy || !self.pace.painted || self.staging.is_pending() || self.is_moving(session)
        {
            return Wake::Frame;
        }
        let Some((stage, context)) = self.stage(&session.place) else { return Wake::Never };
        let waits =
            [session.messages.announcer.offer(stage.announcement(context), now), self.pace.report.next_tick];
        waits.into_iter().flatten().reduce(f64::min).map_or(Wake::Never, Wake::After)
    }
}

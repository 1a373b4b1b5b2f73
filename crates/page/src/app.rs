//! The whole page but the browser: takes commands, and passes each to the part that it is for.

use kurbo::{Point, Size};
use mazewright::grid::Stencil;
use mazewright::lab::jobs::{Findings, Request};
use mazewright::link::{Link, Moment, Overlay, View};
use mazewright::maze::Sketch;
use mazewright::recipe::LONG_RUN;
use mazewright::{Error, Result, Seed, Source};

use crate::canvas::chart::{Figure, plot_area};
use crate::canvas::painter::Surface;
use crate::canvas::screen::CameraCommand;
use crate::input::command::Command;
use crate::input::keys;
use crate::input::pointer::{Board, Gesture, Pointers};
use crate::stages::{Charted, Interactive, Picture, PointerPhase, StageCommand};
use crate::state::change::Change;
use crate::state::drawing::Versions;
use crate::state::place::{ImageUse, Outline, Place, Tool, UserWork};
use crate::state::playback::TransportCommand;
use crate::state::session::{OnShow, Session};
use crate::state::{opening, sharing};
use crate::viewer::{Viewer, Wake};

pub struct App {
    pub session: Session,
    pub viewer: Viewer,
    pub pointers: Pointers,
    /// Whether a move in a game runs on to the next junction.
    pub run_on: bool,
}

impl App {
    /// The page as it opens at an address. It is `calm` for someone who has asked for less motion.
    pub fn new(address: &str, calm: bool, fresh_seed: fn() -> Seed) -> Self {
        let (mut session, mut viewer) = (Session::new(address, calm, fresh_seed), Viewer::default());
        viewer.follow(std::mem::take(&mut session.effect), &session.place);
        viewer.open_turned(&session.place.link);
        Self { session, viewer, pointers: Pointers::default(), run_on: false }
    }

    /// Switches to the dark theme, or the light one.
    pub fn set_dark(&mut self, dark: bool) {
        self.viewer.dark = dark;
        self.viewer.restyle(&self.session.place);
    }

    /// Works and paints. `now` is the frame's time and `clock` the time at any moment, in milliseconds.
    pub fn frame(&mut self, now: f64, clock: &dyn Fn() -> f64, surface: &mut dyn Surface) -> Wake {
        let wake = self.viewer.frame(&mut self.session, now, clock, surface);
        match self.viewer.effort.found.take() {
            Some(Ok(seed)) => self.act(Ok(Command::Found(seed)), true),
            Some(Err(reason)) => self.session.messages.notify(&reason),
            None => {}
        }
        if let Some(seed) = self.viewer.looping.take_next(&self.session.place.link.recipe.seed) {
            self.with_session(|session, _| session.carve_next(seed));
        }
        wake
    }

    pub fn on_show(&self) -> OnShow {
        self.viewer.on_show(&self.session.place)
    }

    /// The link to what is on show, with its moment and its speed.
    pub fn link(&self) -> Link {
        self.session.link(self.on_show())
    }

    /// The link that Share offers. A step that was carried over from a longer run is this run's end.
    pub fn link_to_share(&self) -> Link {
        let (link, clock) = (self.link(), self.viewer.staging.clock());
        let is_past_the_end =
            matches!(link.moment, Moment::Step(_)) && self.session.playback.is_at_end(clock);
        Link {
            moment: if is_past_the_end { Moment::End } else { link.moment },
            turn: self.viewer.degrees(),
            ..link
        }
    }

    /// The present place, as an entry of the browser's history.
    pub fn entry(&mut self) -> String {
        // A stroke is kept whole, so that it is undone whole.
        if !(self.session.place.can_draw() && self.pointers.are_down()) {
            self.keep_work();
        }
        self.session.entry(self.on_show())
    }

    /// The entries that have been left since this was last asked, oldest first.
    pub fn take_departures(&mut self) -> Vec<String> {
        std::mem::take(&mut self.session.history.departures)
    }

    /// The keys that make an export show what the page does, if that is more than the finished maze.
    pub fn view_keys(&self) -> Option<String> {
        let grid = self.viewer.staging.grid().filter(|_| self.session.place.tool != Tool::Paint)?;
        let mut link = Link { turn: self.viewer.degrees(), ..self.link() };
        link.overlays.retain(|&overlay| overlay != Overlay::Net || grid.is_solid());
        sharing::view_keys(link, grid.len(), self.viewer.shows_tree())
    }

    /// Lets `change` act on the session, and has the viewer follow.
    fn with_session<T>(&mut self, change: impl FnOnce(&mut Session, OnShow) -> T) -> T {
        let shown = self.on_show();
        let outcome = change(&mut self.session, shown);
        self.viewer.follow(std::mem::take(&mut self.session.effect), &self.session.place);
        outcome
    }

    /// Shows an entry that Back or Forward has gone to.
    pub fn open(&mut self, entry: &str) {
        self.keep_work();
        self.with_session(|session, _| session.open(entry));
    }

    /// Follows a link from within the page, so that Back returns here.
    pub fn visit(&mut self, address: &str) {
        self.keep_work();
        let before = self.session.place.clone();
        self.with_session(Session::depart);
        self.open(address.split('#').next().unwrap_or_default());
        self.offer_undo(before);
    }

    /// Shows a maze that was read from a file, with a `note`. See [`Session::load`].
    pub fn load(&mut self, packed: &str, record: &str, note: &str) {
        self.keep_work();
        let before = self.session.place.clone();
        self.with_session(|session, shown| session.load(packed, record, shown));
        self.offer_undo(before);
        self.session.messages.notify(note);
    }

    /// Opens the lab on a file of many mazes: the recipe of their grid, and what was found of them.
    pub fn load_sample(&mut self, grid: &str, findings: Findings) {
        self.visit(&format!("{grid}&view=lab&lab=file"));
        self.viewer.experiments.keep_file(Request::study(&self.session.place.link), findings);
    }

    /// Acts on a control. A value that is still being typed is not `settled`, and is never complained of.
    pub fn control(&mut self, name: &str, value: &str, settled: bool) {
        // An answer is played only once it is whole.
        if name == "try-answer" && (!settled || value.trim().is_empty()) {
            return;
        }
        self.act(Command::parse(name, value), settled);
    }

    /// Notes that the slider with a name has been pressed.
    pub fn hold(&mut self, name: &str) {
        if let Some(command) = Command::hold(name) {
            self.act(Ok(command), true);
        }
    }

    /// Notes that no slider is pressed, and says whether one was. A press that was `cancelled`, as when it turns out to
    /// be a scroll, is undone.
    pub fn release(&mut self, cancelled: bool) -> bool {
        self.session.playback.is_held().then(|| self.act(Ok(Command::Release(cancelled)), true)).is_some()
    }

    /// Acts on a key, named as browsers name it, and says whether it meant anything.
    pub fn key(&mut self, key: &str, shift: bool) -> bool {
        let command = keys::command(key, shift, &self.session.place, &self.viewer.staging);
        command.map(|command| self.act(Ok(command), true)).is_some()
    }

    /// Takes a pointer event at a point in CSS pixels, and says whether anything changed.
    pub fn pointer(&mut self, id: i32, phase: PointerPhase, spot: Point) -> bool {
        let (place, Viewer { screen, staging, unfolding, .. }) = (&self.session.place, &mut self.viewer);
        let ends_move =
            staging.picture().is_some_and(|picture| picture.shows_ends(&place.drawn_link().drawn_overlays()))
                && unfolding.is_flat()
                && (place.can_draw()
                    || (place.tool, place.link.view) == (Tool::Pan, View::Carve) && place.can_move_ends());
        let board = Board { screen, staging, ends_move, has_brush: place.is_drawing(), run_on: self.run_on };
        match self.pointers.take(id, phase, spot, board) {
            Gesture::Nothing => return false,
            Gesture::Moved => {}
            Gesture::Lifted => self.keep_work(),
            Gesture::End(end, cell, _) if place.can_draw() => {
                if let Some(stage) = self.viewer.staging.interactive() {
                    stage.drag_end(end, cell);
                }
            }
            Gesture::End(end, cell, is_first_move) => {
                if is_first_move {
                    self.with_session(Session::depart);
                }
                self.act(Ok(Command::Change(Change::End(end, cell))), true);
            }
        }
        true
    }

    /// Whether the fingers that are down are at work on the maze, rather than free to scroll the page.
    pub fn has_grip(&self) -> bool {
        self.pointers.has_grip() || self.viewer.screen.camera.is_zoomed() || self.viewer.screen.is_posed()
    }

    /// Zooms about a point in CSS pixels.
    pub fn zoom_at(&mut self, spot: Point, factor: f64) {
        let screen = &mut self.viewer.screen;
        let pivot = screen.to_device(spot);
        screen.camera.zoom(screen.pane_at(self.viewer.staging.lanes(), pivot), pivot, factor);
    }

    /// Seeks to the step at `x` on a race's chart.
    pub fn seek_on_chart(&mut self, x: f64, size: Size) {
        if let Some(clock) = self.viewer.staging.clock() {
            let larger = self.viewer.screen.type_scale;
            let area = plot_area(size / larger);
            let step = ((x / larger - area.x0) / area.width() * clock.length as f64) as u64;
            self.act(Ok(Command::Transport(TransportCommand::Seek(step))), true);
        }
    }

    /// Uses a picture as the mask, on a grid that shows it `rows` cells tall at least. It may be of a `word`.
    pub fn use_stencil(&mut self, stencil: Result<Stencil>, rows: u32, word: &str) {
        let outline = Outline { word: word.to_owned(), rows, ..Outline::default() };
        self.act(stencil.map(|stencil| Command::Change(Change::Picture(stencil, outline))), true);
    }

    /// Uses the dark pixels of an image as the mask, and if that is allowed shows a `note`.
    pub fn use_image(&mut self, width: u32, height: u32, rgba: &[u8], note: &str) {
        let image = self.session.images.add(width, height, rgba);
        self.act(self.session.images.as_mask(Some(image)).map(Command::Change), true);
        if self.session.place.outline.image == Some(image) {
            self.session.messages.notify(note);
        }
    }

    pub fn charted(&self) -> Option<&dyn Charted> {
        self.viewer.staging.stage()?.charted()
    }

    /// The view's chart, at a size in CSS pixels.
    pub fn figure(&self, size: Size) -> Option<Figure> {
        self.charted()?.figure(size, self.viewer.stage(&self.session.place)?.1)
    }

    /// A table of the view's, as CSV.
    pub fn table(&self, name: &str) -> Option<String> {
        self.charted()?.csv(name, &self.viewer.experiments)
    }

    /// What to ask the lab's worker now, if anything.
    pub fn next_request(&mut self) -> Option<Request> {
        self.viewer.experiments.next_request(self.viewer.staging.stage()?.charted()?.requests())
    }

    /// Takes the worker's answer, or the reason why there is none.
    pub fn receive(&mut self, answer: std::result::Result<Findings, String>) {
        let findings = answer.map_err(|reason| self.session.messages.notify(&reason)).ok();
        self.viewer.experiments.receive(findings);
        self.viewer.pace.unsettled = true;
    }

    fn act(&mut self, command: Result<Command>, settled: bool) {
        self.keep_work();
        // The notice holds the verdict on an answer, so it stays while the answer is played.
        let plays_an_answer =
            matches!(command, Ok(Command::Transport(_))) && self.session.place.link.has_solvers_steps();
        let keeps_notice = plays_an_answer || command.as_ref().is_ok_and(Command::keeps_notice);
        // Undo, the duel and the lesson bring back what they replace, so they need no Undo of their own.
        let may_drop_work = !matches!(
            command,
            Ok(Command::Undo
                | Command::TurnVersion(_)
                | Command::Duel
                | Command::Lesson(_)
                | Command::CloseLesson)
        );
        let before = self.session.place.clone();
        let outcome = command.and_then(|command| self.obey(command));
        if settled {
            self.with_session(|session, shown| session.finish_typing(outcome.is_err(), shown));
        } else {
            self.session.keep_typing(before.clone());
        }
        if may_drop_work {
            self.offer_undo(before);
        }
        match outcome {
            Err(error) if settled => self.session.messages.notify(error.message()),
            Ok(true) if !keeps_notice => self.session.messages.notify(""),
            _ => {}
        }
        self.viewer.pace.unsettled = true;
    }

    /// If work of the user's own has been dropped since `before`, offers to go back there.
    fn offer_undo(&mut self, before: Place) {
        if let Some(dropped) = before.work_dropped_in(&self.session.place) {
            self.session.history.undo = Some((before, dropped));
        }
    }

    /// The canvas's size in CSS pixels.
    fn space(&self) -> Size {
        self.viewer.screen.size / self.viewer.screen.ratio
    }

    fn change(&mut self, change: Change) -> Result<bool> {
        if let Change::Solver(solver) | Change::RivalSolver(solver) = change
            && !self.session.place.link.all_solvers().contains(&solver)
            && let Some(fault) = self
                .viewer
                .staging
                .picture()
                .filter(|_| !self.viewer.staging.is_pending())
                .and_then(|it| it.fault_of(solver))
        {
            return Err(Error::Unsupported(fault.to_owned()));
        }
        self.with_session(|session, shown| match change {
            Change::View(view) if session.leave_duel(view, shown) => Ok(true),
            change => session.change(change, shown),
        })
    }

    /// Carries out a command, and says whether the old notice should go.
    fn obey(&mut self, command: Command) -> Result<bool> {
        let (session, viewer) = (&mut self.session, &mut self.viewer);
        let image = session.place.outline.image;
        match command {
            Command::Change(change) => return self.change(change),
            Command::Slide(stop) => return self.with_session(|session, shown| session.slide_to(stop, shown)),
            Command::Carve(algorithm) => {
                self.change(Change::Algorithm(algorithm))?;
                self.session.playback.begin();
            }
            // A run that would take minutes waits to be asked for.
            Command::Hold(_) if viewer.staging.built.as_ref().is_some_and(|built| built.steps > LONG_RUN) => {
            }
            Command::Hold(needs_finish) => session.hold(needs_finish),
            Command::Release(cancelled) => {
                self.with_session(|session, shown| session.release(cancelled, shown));
            }
            Command::Shuffle => return self.change(Change::Seed((self.session.fresh_seed)())),
            Command::Search(harder) => viewer.effort.search(&session.place, harder, (session.fresh_seed)()),
            Command::Found(seed) => {
                self.change(Change::Seed(seed))?;
                if self.session.place.link.view == View::Carve {
                    self.session.playback.go(Moment::End);
                }
            }
            Command::Threshold(threshold) => {
                return self.change(
                    self.session.images.as_mask(image.map(|image| ImageUse { threshold, ..image }))?,
                );
            }
            Command::Invert(invert) => {
                return self
                    .change(self.session.images.as_mask(image.map(|image| ImageUse { invert, ..image }))?);
            }
            Command::Transport(command) => {
                let clock = viewer.staging.clock().filter(|_| !viewer.staging.is_pending());
                session.playback.obey(command, clock, viewer.is_moving(session));
            }
            Command::Camera(command) => viewer.screen.obey(command, viewer.staging.lanes()),
            Command::Stage(command) => self.pass_to_the_stage(command),
            Command::Lab(command) => {
                let charted = viewer.staging.stage().and_then(|stage| stage.charted());
                viewer.experiments.obey(command, charted.map(Charted::requests).unwrap_or_default());
            }
            Command::Lesson(page) => {
                self.with_session(Session::depart);
                self.open(&format!("present={}&lesson={page}", u8::from(self.session.place.link.present)));
                // Opening a link has set the notice.
                return Ok(false);
            }
            Command::Unfold(on) => {
                self.change(Change::Show(Overlay::Unfolded, on))?;
                if on {
                    self.session.playback.go(Moment::End);
                }
            }
            Command::Try(answer) => {
                let Some(mut source) = viewer.staging.puzzle().cloned().map(Source::new) else {
                    return Ok(false);
                };
                let (marking, record) = (source.puzzle.mark(&answer), session.place.subject().0);
                source.steps = Some(marking.recording(&source.puzzle)?);
                self.load(&source.pack()?, &record, &marking.sentence());
                return Ok(false);
            }
            Command::RunOn(on) => self.run_on = on,
            Command::CloseLesson => return self.with_session(Session::close_lesson),
            Command::Duel => {
                let address = opening::duel(&self.session.place.link, self.space());
                self.with_session(|session, shown| session.duel(&address, shown));
            }
            Command::FillScreen => {
                let (width, height) = opening::filling(&self.session.place.link.recipe, self.space());
                return self.change(Change::Sides(width, height));
            }
            Command::Undo => self.with_session(Session::undo),
            Command::TurnVersion(ahead) => {
                self.with_session(|session, shown| session.turn_version(ahead, shown));
            }
            Command::Ground(ground) => {
                let loaded = viewer.staging.puzzle().filter(|_| session.place.link.maze.is_some());
                let grid = loaded.map(|puzzle| Sketch::new(puzzle).grid().clone());
                return self.change(Change::Ground(ground, grid));
            }
            Command::Answer => {
                session.history.answered = session.place.link.lesson;
                if session.playback.transport.moment() == Moment::Step(0) {
                    session.playback.begin();
                }
            }
            Command::Dismiss => session.history.undo = None,
        }
        Ok(true)
    }

    fn pass_to_the_stage(&mut self, command: StageCommand) {
        if matches!(command, StageCommand::Restart | StageCommand::GiveUp)
            && self.session.place.game_in_hand().is_some()
        {
            self.with_session(Session::depart);
        }
        if let Some(stage) = self.viewer.staging.interactive() {
            stage.obey(command, self.run_on);
        }
        self.keep_work();
        match command {
            StageCommand::GiveUp => self.viewer.screen.obey(CameraCommand::Fit, 1),
            StageCommand::Restart => self.viewer.zoom_to_the_player(&self.session.place),
            _ => {}
        }
    }

    /// Puts what has been painted, edited or played on the stage into the place.
    fn keep_work(&mut self) {
        let Some(work) = self.viewer.staging.interactive().and_then(Interactive::take_work) else { return };
        // New work takes the place of what was dropped.
        let moves = self.session.place.game_in_hand().map_or("", |game| &game.moves);
        if !matches!(&work, UserWork::Game(game) if game.moves == moves) {
            self.session.history.undo = None;
        }
        match work {
            UserWork::Drawing(_) | UserWork::Ends(_) => {
                self.with_session(|session, shown| session.keep_drawing(work, shown));
            }
            UserWork::Edit(..) => {
                self.with_session(Session::depart);
                self.session.messages.notify("");
                self.session.place.keep(work);
                self.session.history.versions = Versions::default();
                self.session.earlier_stats = self.viewer.staging.picture().and_then(Picture::finals);
            }
            _ => return self.session.place.keep(work),
        }
        // The stage already shows the edit, so it is not built again.
        if let Some(built) = &mut self.viewer.staging.built {
            built.link.maze.clone_from(&self.session.place.link.maze);
        }
        self.viewer.pace.unsettled = true;
    }
}

//! Carrying out commands.

use kurbo::Point;

use super::command::{CameraCommand, Change, Command, StageCommand};
use super::ending::Ending;
use super::place::{ImageUse, Outline, Place, Tool};
use super::pointer::{Board, Gesture};
use super::stage::{PointerPhase, Stage, Work};
use super::{App, keys};
use crate::Result;
use crate::carve::Algorithm;
use crate::grid::Stencil;
use crate::recipe::{LONG_RUN, MAX_PAGE_CELLS, Moment, Overlay, View};

impl App {
    /// Acts on a control. A value that is still being typed is not `settled`, and is never complained of.
    pub(crate) fn control(&mut self, name: &str, value: &str, settled: bool) {
        self.act(Command::parse(name, value), settled);
    }

    /// Takes it that the slider with a name has been pressed.
    pub(crate) fn hold(&mut self, name: &str) {
        if let Some(command) = Command::hold(name) {
            self.act(Ok(command), true);
        }
    }

    /// Takes it that no slider is pressed, and says whether one was. A press that was `cancelled`, as
    /// when it turns out to be a scroll, is undone.
    pub(crate) fn release(&mut self, cancelled: bool) -> bool {
        self.playback.is_held().then(|| self.act(Ok(Command::Release(cancelled)), true)).is_some()
    }

    /// Acts on a key, named as browsers name it, and says whether it meant anything.
    pub(crate) fn key(&mut self, key: &str, shift: bool) -> bool {
        let timed = self.staging.stage().is_some_and(|stage| stage.clock().is_some());
        keys::command(key, shift, &self.place, timed).map(|command| self.act(Ok(command), true)).is_some()
    }

    /// Takes a pointer event at a point in CSS pixels, and says whether anything changed.
    pub(crate) fn pointer(&mut self, id: i32, phase: PointerPhase, spot: Point) -> bool {
        let shows_ends =
            self.staging.stage().is_some_and(|stage| stage.shows_ends(&self.place.link.overlays));
        let is_flat = self.place.tool == Tool::Pan && self.staging.lanes() == 1 && self.unfolding.is_flat();
        let ends_move = shows_ends
            && is_flat
            && self.place.can_move_ends()
            && matches!(self.place.link.view, View::Carve | View::Solve);
        let board =
            Board { screen: &mut self.screen, staging: &mut self.staging, ends_move, run_on: self.run_on };
        match self.pointers.take(id, phase, spot, board) {
            Gesture::Nothing => return false,
            Gesture::Moved => {}
            Gesture::Lifted => self.keep_work(),
            Gesture::End(end, cell) => self.act(Ok(Command::Change(Change::End(end, cell))), true),
        }
        true
    }

    /// Whether the fingers that are down are at work on the maze, rather than free to scroll the page.
    pub(crate) fn has_grip(&self) -> bool {
        self.pointers.has_grip() || self.screen.camera.is_zoomed()
    }

    /// Zooms about a point in CSS pixels.
    pub(crate) fn zoom_at(&mut self, spot: Point, factor: f64) {
        let pivot = self.screen.to_device(spot);
        self.screen.camera.zoom(self.screen.pane_at(self.staging.lanes(), pivot), pivot, factor);
    }

    /// Uses a picture as the mask, on a grid that shows it `rows` cells tall at least. It may be of a `word`.
    pub(crate) fn use_stencil(&mut self, stencil: Result<Stencil>, rows: u32, word: &str) {
        let outline = Outline { word: word.to_owned(), rows, ..Outline::default() };
        self.act(stencil.map(|stencil| Command::Change(Change::Picture(stencil, outline))), true);
    }

    /// Uses the dark pixels of an image as the mask, and if that is allowed shows a `note`.
    pub(crate) fn use_image(&mut self, width: u32, height: u32, rgba: &[u8], note: &str) {
        let image = self.images.add(width, height, rgba);
        self.act(self.images.as_mask(Some(image)).map(Command::Change), true);
        if self.place.outline.image == Some(image) {
            self.notify(note);
        }
    }

    pub(super) fn act(&mut self, command: Result<Command>, settled: bool) {
        self.keep_work();
        let keeps_notice = command.as_ref().is_ok_and(Command::keeps_notice);
        let is_only_a_look = matches!(command, Ok(Command::Camera(_) | Command::Lab(_) | Command::Dismiss));
        let before = (!settled).then(|| self.place.clone());
        let outcome = command.and_then(|command| self.obey(command));
        if !is_only_a_look {
            self.screen.revision += u64::from(self.ending.is_flooding());
            self.ending.interrupt(&self.place.link);
        }
        let before_typing = self.history.before_typing.take();
        match (outcome, before_typing) {
            (Err(error), before_typing) if settled => {
                // Each digit on the way to a refused number has been acted on.
                if let Some(place) = before_typing.filter(|place| *place != self.place) {
                    self.restage(place);
                }
                self.messages.notify(&error.to_string());
            }
            (outcome, before_typing) => {
                if outcome == Ok(true) && !keeps_notice {
                    self.messages.notify("");
                }
                if let (true, Some(first), Some(fallback)) =
                    (settled, &before_typing, &mut self.history.fallback)
                {
                    fallback.0 = first.clone();
                }
                self.history.before_typing = before.map(|before| before_typing.unwrap_or(before));
            }
        }
        self.pace.unsettled = true;
    }

    /// Says whether anything changed.
    fn obey(&mut self, command: Command) -> Result<bool> {
        let image = self.place.outline.image;
        match command {
            Command::Change(change) => return self.change(change),
            Command::Slide(stop) => return self.slide_to(stop),
            Command::Carve(algorithm) => {
                self.change(Change::Algorithm(algorithm))?;
                self.playback.begin();
            }
            // A run that would take minutes waits to be asked for.
            Command::Hold(_) if self.staging.built.as_ref().is_some_and(|built| built.steps > LONG_RUN) => {}
            Command::Hold(needs_finish) => {
                if !self.playback.is_held() {
                    self.history.before_hold = Some((self.place.clone(), self.comparison.before));
                }
                self.playback.hold(needs_finish);
            }
            Command::Release(cancelled) => {
                if let Some((place, stats)) =
                    self.history.before_hold.take().filter(|held| cancelled && held.0 != self.place)
                {
                    self.restage(place);
                    self.comparison.before = stats;
                }
                self.playback.release(cancelled);
                self.history.skipped = None;
                if !self.playback.transport.playing {
                    self.ending = Ending::Over;
                }
            }
            Command::Shuffle => return self.change(Change::Seed((self.fresh_seed)())),
            Command::Search(harder) => {
                self.staging.try_again();
                self.effort.search(&self.place, harder, (self.fresh_seed)());
            }
            Command::Found(seed) => {
                self.change(Change::Seed(seed))?;
                if self.place.link.view == View::Carve {
                    self.playback.go(Moment::End);
                }
            }
            Command::Threshold(threshold) => {
                return self.change(self.images.as_mask(image.map(|image| ImageUse { threshold, ..image }))?);
            }
            Command::Invert(invert) => {
                return self.change(self.images.as_mask(image.map(|image| ImageUse { invert, ..image }))?);
            }
            Command::Transport(command) => {
                self.staging.try_again();
                let clock = self.staging.current().and_then(|stage| stage.clock());
                self.playback.obey(command, clock, self.is_moving());
            }
            Command::Camera(command) => self.screen.obey(command, self.staging.lanes()),
            Command::Stage(command) => self.direct(command),
            Command::Lab(command) => {
                self.experiments.obey(command, self.staging.stage().map(Stage::requests).unwrap_or_default());
            }
            Command::Lesson(page) => {
                self.depart();
                self.open(&format!("present={}&lesson={page}", u8::from(self.place.link.present)));
                // Opening a link has set the notice.
                return Ok(false);
            }
            Command::Unfold(on) => {
                self.change(Change::Show(Overlay::Unfolded, on))?;
                if on {
                    self.playback.go(Moment::End);
                }
            }
            Command::RunOn(on) => self.run_on = on,
            Command::Retry => self.staging.try_again(),
            Command::Dismiss => {}
        }
        Ok(true)
    }

    /// Passes a command to the stage.
    fn direct(&mut self, command: StageCommand) {
        if matches!(command, StageCommand::Restart | StageCommand::GiveUp)
            && self.place.game_in_hand().is_some()
        {
            self.depart();
        }
        if let Some(stage) = self.staging.current() {
            stage.obey(command, self.run_on);
        }
        self.keep_work();
        match command {
            StageCommand::GiveUp => self.screen.obey(CameraCommand::Fit, 1),
            StageCommand::Restart => self.approach(),
            _ => {}
        }
    }

    /// Puts what has been painted, edited or played into the place.
    pub(super) fn keep_work(&mut self) {
        let Some(work) = self.staging.current().and_then(Stage::take_work) else { return };
        let is_edit = matches!(work, Work::Edit(..));
        if is_edit {
            self.depart();
            self.messages.notify("");
        }
        self.place.keep(work);
        if let Some(built) = self.staging.built.as_mut().filter(|_| is_edit) {
            (built.link.maze, self.comparison.before) = (self.place.link.maze.clone(), built.stage.finals());
            self.pace.unsettled = true;
        }
    }

    fn change(&mut self, change: Change) -> Result<bool> {
        let before = &self.place;
        let change = match change {
            // A labyrinth's chip lets go when it is pressed again.
            Change::Algorithm(chosen) if chosen.is_labyrinth() && chosen == before.link.recipe.algorithm => {
                Change::Algorithm(self.history.before_labyrinth())
            }
            change => change,
        };
        let (to_view, restyles) = (matches!(change, Change::View(_)), change.only_restyles());
        let mut after = before.after(change, self.ends())?;
        let is_elsewhere = to_view && after.link.view != before.link.view;
        let left_behind =
            is_elsewhere.then(|| self.history.come_back(&mut after.link, before.link.view).err()).flatten();
        after.link.check(MAX_PAGE_CELLS)?;
        if after == *before {
            return Ok(false);
        }
        if restyles {
            if before.is_lost_in(&after) {
                self.depart();
            }
            self.staging.try_again();
            (self.place, self.screen.revision) = (after, self.screen.revision + 1);
            return Ok(true);
        }
        // One entry does for all the letters of a seed.
        let has_departed = self.history.before_typing.as_ref().is_some_and(|first| first.is_lost_in(before));
        if before.is_lost_in(&after) && !has_departed {
            self.depart();
        }
        let goes_on = self.playback.is_dragging() || self.history.before_typing.is_some();
        let before = self.restage(after);
        let (old, new) = (&before.link, &self.place.link);
        if (&old.recipe, &old.maze) != (&new.recipe, &new.maze) && !goes_on {
            self.playback.unfix_rate(self.staging.stage().and_then(Stage::clock));
            self.comparison.before =
                self.staging.stage().and_then(Stage::finals).filter(|_| old.view == new.view);
        }
        self.playback.cue(&before, &self.place, self.history.transport_left(&self.place.link));
        if let Some(why) = &left_behind {
            self.messages.notify(&format!("{why}, and was left out"));
        }
        Ok(left_behind.is_none())
    }

    /// Chooses the algorithm at a stop of the slider, or the next one on if that cannot carve the grid.
    fn slide_to(&mut self, stop: usize) -> Result<bool> {
        let (recipe, asked) = (&self.place.link.recipe, Algorithm::MAZES[stop]);
        let is_able = |algorithm: &&Algorithm| algorithm.check(recipe.form()).is_ok();
        let is_skipped = !is_able(&&asked);
        if std::mem::replace(&mut self.history.skipped, is_skipped.then_some(asked)) == Some(asked)
            && self.playback.is_held()
        {
            return Ok(false);
        }
        let next = if Algorithm::MAZES[stop..].contains(&recipe.algorithm) {
            Algorithm::MAZES[..=stop].iter().rfind(is_able)
        } else {
            Algorithm::MAZES[stop..].iter().find(is_able)
        };
        self.change(Change::Algorithm(*next.unwrap_or(&asked)))
    }

    /// Goes to a place and asks for its stage. Gives the place that was left.
    pub(super) fn restage(&mut self, place: Place) -> Place {
        let before = std::mem::replace(&mut self.place, place);
        self.history.leave(&before.link, &self.place.link, &self.playback.transport);
        if before.link.recipe.algorithm.is_labyrinth() && !self.place.link.recipe.algorithm.is_labyrinth() {
            // A labyrinth leaves unchecked the settings that it ignores, and offers no way to mend them.
            self.history.fallback = None;
        } else if !self.staging.is_pending() {
            self.history.fallback = Some((before.clone(), self.playback.transport.clone()));
        }
        self.staging.want();
        before
    }
}

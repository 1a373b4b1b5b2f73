//! The session: the current place, its history, and how a refused change is undone.

use mazewright::link::address::doubts;
use mazewright::link::{Link, Moment, Problem, View};
use mazewright::recipe::{MAX_PAGE_CELLS, Mode};
use mazewright::{Algorithm, Cell, Error, Recipe, Result, Seed, Solver, Stats};

use super::address_bar::TOO_LARGE;
use super::change::Change;
use super::drawing::Versions;
use super::entry;
use super::history::History;
use super::images::Images;
use super::messages::Messages;
use super::place::{Place, Tool, UserWork};
use super::playback::{Clock, Playback};
use super::sharing::is_timed;
use super::size;
use crate::lesson;

/// What the session needs to know of the maze on show.
#[derive(Clone, Copy, Default)]
pub struct OnShow {
    /// The cells of the start and the goal.
    pub ends: Option<[Cell; 2]>,
    pub clock: Option<Clock>,
    /// The stats of the finished maze.
    pub finals: Option<Stats>,
    /// Whether these values describe an earlier place, because the current place's stage is still being built.
    pub is_stale: bool,
}

/// What the viewer must do after a change to the session. Each variant includes the ones before it.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd, Eq, Ord)]
pub enum Effect {
    #[default]
    None,
    /// Paint the same stage again.
    Repaint,
    /// Build a new stage.
    Rebuild,
    /// Start afresh, because a link or a file has been opened.
    Open,
}

pub struct Session {
    pub place: Place,
    pub history: History,
    pub playback: Playback,
    pub images: Images,
    pub messages: Messages,
    /// The finished stats of the maze from before the last change.
    pub earlier_stats: Option<Stats>,
    pub fresh_seed: fn() -> Seed,
    /// The effect that the viewer has yet to apply.
    pub effect: Effect,
}

impl Session {
    /// Starts a session at an address. `calm` is whether the user prefers reduced motion.
    pub fn new(address: &str, calm: bool, fresh_seed: fn() -> Seed) -> Self {
        let mut session = Self {
            place: Place::new(Link::new(Recipe::new(Seed::from(0)))),
            history: History::new(entry::remembered(address)),
            playback: Playback::new(calm),
            images: Images::default(),
            messages: Messages::default(),
            earlier_stats: None,
            fresh_seed,
            effect: Effect::None,
        };
        session.arrive(address);
        session
    }

    /// Opens an address or a history entry, repairing any invalid settings.
    pub fn open(&mut self, address: &str) {
        let (left, transport) = (self.place.clone(), self.playback.transport.clone());
        self.arrive(address);
        self.place.keep_game_of(&left);
        if self.place.subject() != left.subject() {
            self.history.versions = Versions::default();
        }
        self.history.leave(&left.link, &self.place.link, &transport);
        if left.link.lesson.is_none() && self.place.link.lesson.is_some() {
            self.history.remembered.before_lesson =
                Link { moment: Moment::End, ..left.link.clone() }.to_string();
            self.history.before_lesson = Some((left, transport));
        }
    }

    /// Returns to the place where some work was dropped.
    pub fn undo(&mut self, shown: OnShow) {
        if let Some((place, _)) = self.history.undo.take() {
            if self.place.can_draw() && place.can_draw() {
                self.history.versions.keep(self.place.clone());
            }
            self.return_to(place, shown);
            self.playback.go(Moment::End);
        }
    }

    /// Keeps what has been drawn in the Solve view. Back returns to the maze from before the first stroke.
    pub fn keep_drawing(&mut self, work: UserWork, shown: OnShow) {
        if !self.place.is_drawn {
            self.depart(shown);
        }
        self.history.versions.keep(self.place.clone());
        self.messages.notify("");
        // A recipe lays its obstacles and collectibles round its ends, so they may have moved too.
        if matches!(work, UserWork::Ends(_)) {
            self.effect = self.effect.max(Effect::Rebuild);
        }
        self.place.keep(work);
        self.earlier_stats = None;
    }

    /// Undoes the last change to the Solve view's maze or, going `ahead`, redoes it.
    pub fn turn_version(&mut self, ahead: bool, shown: OnShow) {
        if let Some(place) = self.history.versions.turn(&self.place, ahead) {
            if place.is_drawn != self.place.is_drawn {
                self.depart(shown);
            }
            self.go_to(place, shown);
            self.place.link.drop_absent_solver();
            (self.earlier_stats, self.history.undo) = (None, None);
            self.playback.go(Moment::End);
        }
    }

    /// Closes the lesson, and returns to the maze from before it. If it was opened by a link, its example stays.
    pub fn close_lesson(&mut self, shown: OnShow) -> Result<bool> {
        let address = std::mem::take(&mut self.history.remembered.before_lesson);
        let Some((mut place, transport)) = self.history.before_lesson.take() else {
            if address.is_empty() {
                return self.change(Change::Key("lesson", String::new()), shown);
            }
            self.depart(shown);
            self.open(&address);
            return Ok(true);
        };
        place.link.present = self.place.link.present;
        self.return_to(place, shown);
        self.playback.transport = transport;
        Ok(true)
    }

    /// Opens the race at `address`, which has a maze of its own.
    pub fn duel(&mut self, address: &str, shown: OnShow) {
        let (place, transport) = (self.place.clone(), self.playback.transport.clone());
        self.depart(shown);
        self.open(address);
        self.history.before_duel = Some((place, transport, self.place.link.recipe.clone()));
    }

    /// Goes to a `view` of the maze from before the duel, unless the race has been changed. Returns whether it did.
    pub fn leave_duel(&mut self, view: View, shown: OnShow) -> bool {
        let is_unchanged = |it: &(_, _, _)| view != View::Race && self.place.link.recipe == it.2;
        let Some((mut place, transport, _)) = self.history.before_duel.take().filter(is_unchanged) else {
            return false;
        };
        let was = std::mem::replace(&mut place.link.view, view);
        self.return_to(place, shown);
        if view == was {
            self.playback.transport = transport;
        } else {
            self.playback.begin();
        }
        true
    }

    fn return_to(&mut self, place: Place, shown: OnShow) {
        self.depart(shown);
        self.go_to(place, shown);
        (self.earlier_stats, self.effect) = (None, Effect::Open);
    }

    /// Carves the loop's next maze. Back does not go through these.
    pub fn carve_next(&mut self, seed: Seed) {
        (self.place.link.recipe.seed, self.place.link.recipe.shifts) = (seed, 0);
        (self.earlier_stats, self.effect) = (None, Effect::Rebuild);
        self.playback.begin();
    }

    fn arrive(&mut self, address: &str) {
        let address = &lesson::with_example(address);
        let (mut link, mut problems) = Link::mend(address, (self.fresh_seed)(), size::limit_of(address));
        problems.extend(lesson::mend(&mut link));
        self.messages.notify("");
        if address.ends_with(TOO_LARGE) {
            link.maze = None;
            self.messages
                .notify("That maze was too large for a link, so this is another. Open its file to see it.");
        }
        for problem in &problems {
            self.messages.report(problem);
        }
        for doubt in doubts(address) {
            self.messages.add(&doubt);
        }
        self.playback.open(std::mem::take(&mut link.moment), link.speed.take());
        self.place = entry::read(link, address);
        (self.history.fallback, self.history.before_typing, self.history.undo) = (None, None, None);
        (self.earlier_stats, self.effect) = (None, Effect::Open);
    }

    /// Goes to a maze that was read from a file. `record` is the file's recipe or seed, as a query. Where that recipe
    /// makes this very maze, `packed` is empty and the recipe is opened instead.
    pub fn load(&mut self, packed: &str, record: &str, shown: OnShow) {
        self.depart(shown);
        let mut place = if packed.is_empty() {
            let recipe = Link::read(record, (self.fresh_seed)(), MAX_PAGE_CELLS).0.recipe;
            Place::new(Link { maze: None, recipe, ..self.place.link.clone() })
        } else {
            let mut place = self.place.clone();
            (place.link.maze, place.record) = (Some(packed.to_owned()), record.to_owned());
            (place.tool, place.edited, place.is_drawn) = (Tool::Pan, None, false);
            if place.link.has_quest() {
                place.link.recipe.rules.mode = Mode::Quest;
            }
            place
        };
        place.link.drop_absent_solver();
        if place.link.has_solvers_steps() {
            (place.link.view, place.link.solver, place.link.solvers) =
                (View::Solve, Solver::Yours, Vec::new());
        }
        self.history.versions = Versions::default();
        let has_steps = place.link.has_steps();
        if !(matches!(place.link.view, View::Solve | View::Play)
            || has_steps && place.link.view == View::Race)
        {
            place.link.view = View::Carve;
        }
        self.go_to(place, shown);
        (self.earlier_stats, self.effect) = (None, Effect::Open);
        if has_steps || self.place.link.has_solvers_steps() {
            self.playback.begin();
        } else {
            self.playback.go(Moment::End);
        }
    }

    /// The link to what is on show, with its moment and its speed.
    pub fn link(&self, shown: OnShow) -> Link {
        let (link, transport) = (self.place.link.clone(), &self.playback.transport);
        if !is_timed(&link) {
            return link;
        }
        let length = shown.clock.map_or(0, |clock| clock.length);
        Link { moment: transport.moment(), speed: transport.chosen_rate(length), ..link }
    }

    /// The present place, as an entry of the browser's history.
    pub fn entry(&self, shown: OnShow) -> String {
        entry::write(&self.place, &self.history.remembered, &self.link(shown).to_string())
    }

    /// Marks this moment as one that Back should return to.
    pub fn depart(&mut self, shown: OnShow) {
        self.history.departures.push(self.entry(shown));
    }

    /// Applies a change. Returns true if the place changed and no notice was shown.
    pub fn change(&mut self, change: Change, shown: OnShow) -> Result<bool> {
        let before = &self.place;
        let change = match change {
            // Pressing the chosen labyrinth's button again goes back to the algorithm from before.
            Change::Algorithm(chosen) if chosen.is_labyrinth() && chosen == before.link.recipe.algorithm => {
                Change::Algorithm(self.history.before_labyrinth())
            }
            change => change,
        };
        let is_a_ground = matches!(change, Change::Ground(..));
        let (to_view, restyles) = (matches!(change, Change::View(_)), change.only_restyles());
        let mut after = before.after(change, shown.ends)?;
        let is_elsewhere = to_view && after.link.view != before.link.view;
        let left_behind =
            is_elsewhere.then(|| self.history.come_back(&mut after.link, before.link.view).err()).flatten();
        after.link.check(MAX_PAGE_CELLS)?;
        if after == *before {
            return Ok(false);
        }
        // Typing in a field makes one history entry, not one for each letter.
        let has_departed = self.history.before_typing.as_ref().is_some_and(|first| first.is_lost_in(before));
        if self.history.should_keep(before, &after) && (restyles || !has_departed) {
            self.depart(shown);
        }
        if restyles {
            (self.place, self.effect) = (after, self.effect.max(Effect::Repaint));
            return Ok(true);
        }
        let goes_on = self.playback.is_dragging() || self.history.before_typing.is_some();
        let before = self.go_to(after, shown);
        let (old, new) = (&before.link, &self.place.link);
        if (&old.recipe, &old.maze) != (&new.recipe, &new.maze) && !goes_on {
            self.playback.unfix_rate(shown.clock);
            self.earlier_stats = shown.finals.filter(|_| old.view == new.view);
            if old.view == View::Solve && new.view == View::Solve {
                self.history.versions.keep(before.clone());
            } else {
                self.history.versions = Versions::default();
            }
        }
        self.playback.follow_change(&before, &self.place, self.history.transport_left(&self.place.link));
        if is_a_ground {
            self.playback.go(Moment::End);
        }
        if let Some(why) = &left_behind {
            self.messages.notify(&format!("{why}, and was left out"));
        }
        Ok(left_behind.is_none())
    }

    /// Chooses the algorithm at a stop of the slider, or the next one on if that cannot carve the grid.
    pub fn slide_to(&mut self, stop: usize, shown: OnShow) -> Result<bool> {
        let (recipe, asked) = (&self.place.link.recipe, Algorithm::MAZES[stop]);
        let is_able = |algorithm: &&Algorithm| recipe.admits(**algorithm).is_ok();
        let skipped = (!is_able(&&asked)).then_some(asked);
        if std::mem::replace(&mut self.history.skipped, skipped) == Some(asked) && self.playback.is_held() {
            return Ok(false);
        }
        let next = if Algorithm::MAZES[stop..].contains(&recipe.algorithm) {
            Algorithm::MAZES[..=stop].iter().rfind(is_able)
        } else {
            Algorithm::MAZES[stop..].iter().find(is_able)
        };
        self.change(Change::Algorithm(*next.unwrap_or(&asked)), shown)
    }

    /// Records a slider press. `needs_finish` is whether the slider's effect is visible only on a finished maze.
    pub fn hold(&mut self, needs_finish: bool) {
        if !self.playback.is_held() {
            self.history.before_hold = Some((self.place.clone(), self.earlier_stats));
        }
        self.playback.hold(needs_finish);
    }

    /// Notes that the slider has been let go. If the press was `cancelled`, what it did is undone.
    pub fn release(&mut self, cancelled: bool, shown: OnShow) {
        if let Some((place, stats)) =
            self.history.before_hold.take().filter(|held| cancelled && held.0 != self.place)
        {
            self.go_to(place, shown);
            self.earlier_stats = stats;
        }
        self.playback.release(cancelled);
        self.history.skipped = None;
    }

    /// Notes that a command came from a field that is still being typed in. `before` is the place before that command.
    pub fn keep_typing(&mut self, before: Place) {
        self.history.before_typing.get_or_insert(before);
    }

    /// Ends typing. Each keystroke has already been applied, so if the final value is refused, all of them are undone.
    pub fn finish_typing(&mut self, is_refused: bool, shown: OnShow) {
        match (self.history.before_typing.take(), &mut self.history.fallback) {
            (Some(first), _) if is_refused && first != self.place => drop(self.go_to(first, shown)),
            (Some(first), Some(fallback)) if !is_refused => fallback.0 = first,
            _ => {}
        }
    }

    /// Recovers when a stage cannot be built, by returning to the last place that was shown. If there is none,
    /// sets the faulty `key` to the fallback `value`.
    pub fn recover(&mut self, key: &str, value: &str, error: Error) {
        if let Some((mut place, transport)) = self.history.fallback.take() {
            // Keep the new threshold and invert settings, so that the user can fix one by changing the other.
            if let (Some(kept), Some(tried)) = (&mut place.outline.image, self.place.outline.image)
                && kept.id == tried.id
            {
                *kept = tried;
            }
            (self.place, self.playback.transport, self.earlier_stats) = (place, transport, None);
            return self.messages.notify(error.message());
        }
        let refused = self.place.link.clone();
        self.place.tool = Tool::Pan;
        if self.place.link.set(key, value).is_err() || self.place.link == refused {
            self.place = Place::new(Link::new(Recipe::new(refused.recipe.seed)));
        }
        self.messages.report(&Problem::new(&[key], error));
    }

    /// Goes to a place, and returns the place that was left.
    fn go_to(&mut self, place: Place, shown: OnShow) -> Place {
        let before = std::mem::replace(&mut self.place, place);
        self.history.leave(&before.link, &self.place.link, &self.playback.transport);
        if before.link.recipe.algorithm.is_labyrinth() && !self.place.link.recipe.algorithm.is_labyrinth() {
            // A labyrinth does not validate the settings it ignores, and its controls cannot fix them: repair the link.
            self.history.fallback = None;
        } else if !shown.is_stale {
            self.history.fallback = Some((before.clone(), self.playback.transport.clone()));
        }
        self.effect = self.effect.max(Effect::Rebuild);
        before
    }
}

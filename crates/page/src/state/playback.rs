//! Playback state (play, pause, seek and speed), and how commands and setting changes affect it.

use mazewright::link::{Moment, View};
use mazewright::recipe::Part;
use mazewright::timeline::{END, Transport};

use super::place::{Place, Tool, differ};

#[derive(Clone, Copy, Debug)]
pub enum TransportCommand {
    PlayOrPause,
    Step,
    Back,
    Finish,
    Replay,
    Seek(u64),
    Speed(u8),
}

/// A timeline's current step and length.
#[derive(Clone, Copy, Debug)]
pub struct Clock {
    pub shown: u64,
    pub length: u64,
    /// Whether `length` is known rather than estimated.
    pub exact: bool,
    /// Whether the last step is on show.
    pub ended: bool,
}

/// A slider that is being held.
struct Held {
    /// The transport as it was before the press.
    transport: Transport,
    /// Whether the slider's effect is visible only on a finished maze.
    needs_finish: bool,
    has_moved: bool,
}

pub struct Playback {
    pub transport: Transport,
    /// Whether the paused step was carried over from another maze. If so, it is kept even when this run is shorter.
    pub carried: bool,
    /// Whether the user prefers reduced motion.
    pub calm: bool,
    held: Option<Held>,
}

impl Playback {
    pub fn new(calm: bool) -> Self {
        Self { transport: Transport::default(), carried: false, calm, held: None }
    }

    pub fn go(&mut self, moment: Moment) {
        self.transport.go(moment);
        self.carried = false;
    }

    /// Plays from the start or, if the user prefers reduced motion, jumps to the end.
    pub fn begin(&mut self) {
        self.go(if self.calm { Moment::End } else { Moment::Playing });
    }

    /// Opens a link's run, at its moment and speed.
    pub fn open(&mut self, moment: Moment, speed: Option<u32>) {
        *self = Self::new(self.calm);
        self.transport.fixed_rate = speed;
        if moment == Moment::Playing { self.begin() } else { self.go(moment) }
    }

    /// Shows finished mazes until the slider is released.
    pub fn hold(&mut self, needs_finish: bool) {
        if self.held.is_none() {
            self.held = Some(Held { transport: self.transport.clone(), needs_finish, has_moved: false });
            self.go(Moment::End);
        }
    }

    /// Converts a link's fixed steps a second to a speed relative to the run's length. Call before the length changes.
    pub fn unfix_rate(&mut self, clock: Option<Clock>) {
        let speed = clock.map_or(self.transport.speed, |clock| self.transport.nearest_speed(clock.length));
        for transport in self.held.iter_mut().map(|held| &mut held.transport).chain([&mut self.transport]) {
            (transport.speed, transport.fixed_rate) = (speed, None);
        }
    }

    pub fn release(&mut self, cancelled: bool) {
        match self.held.take().map(|held| Held { has_moved: held.has_moved && !cancelled, ..held }) {
            None | Some(Held { has_moved: true, needs_finish: true, .. }) => {}
            Some(Held { has_moved: true, transport, .. }) if transport.playing => self.go(Moment::Playing),
            Some(Held { transport, .. }) => (self.carried, self.transport) = (!transport.playing, transport),
        }
    }

    pub fn is_held(&self) -> bool {
        self.held.is_some()
    }

    /// Whether a slider that is still held has already changed the maze.
    pub fn is_dragging(&self) -> bool {
        self.held.as_ref().is_some_and(|held| held.has_moved)
    }

    pub fn is_at_end(&self, clock: Option<Clock>) -> bool {
        self.transport.target == END || self.carried && clock.is_some_and(|clock| clock.ended)
    }

    /// `moving` says whether there is anything for Pause to stop.
    pub fn obey(&mut self, command: TransportCommand, clock: Option<Clock>, moving: bool) {
        let (target, at_end) = (self.transport.target, self.is_at_end(clock));
        let shown = clock.map_or(target, |clock| clock.shown);
        let from = if at_end || self.transport.playing { shown } else { target };
        match command {
            TransportCommand::Speed(speed) => {
                (self.transport.speed, self.transport.fixed_rate) = (speed, None);
            }
            TransportCommand::PlayOrPause if moving => self.go(Moment::Step(shown)),
            TransportCommand::PlayOrPause if !at_end => {
                (self.transport.playing, self.carried) = (true, false);
            }
            TransportCommand::PlayOrPause | TransportCommand::Replay => self.go(Moment::Playing),
            TransportCommand::Step if !at_end => self.go(Moment::Step(from + 1)),
            TransportCommand::Back if from != END => self.go(Moment::Step(from.saturating_sub(1))),
            TransportCommand::Seek(step) if clock.is_none_or(|clock| step < clock.length) => {
                self.go(Moment::Step(step));
            }
            _ => self.go(Moment::End),
        }
    }

    /// Decides whether to play, pause or seek after the place changes. `left` is where the new view was last left.
    pub fn follow_change(&mut self, before: &Place, after: &Place, left: Option<&Transport>) {
        if let Some(held) = &mut self.held {
            held.has_moved = true;
            return self.go(Moment::End);
        }
        let (old, new) = (&before.link, &after.link);
        let to_labyrinth =
            new.recipe.algorithm.is_labyrinth() && new.recipe.algorithm != old.recipe.algorithm;
        match left.filter(|_| old.view != new.view) {
            _ if [before.tool, after.tool].iter().any(|tool| matches!(tool, Tool::Walls | Tool::Shift))
                && new.view == View::Carve =>
            {
                self.go(Moment::End);
            }
            _ if before.tool != after.tool && old.view == new.view => self.begin(),
            Some(left) => (self.transport.target, self.transport.playing) = (left.target, left.playing),
            None if to_labyrinth => self.begin(),
            None if new.view == View::Carve && !matches!(old.view, View::Carve | View::Race) => {
                self.go(Moment::End);
            }
            // A finished search stays finished while it is tuned, so that the results can be compared.
            None if (old.view, old.all_solvers(), old.solver_options.hand)
                != (new.view, new.all_solvers(), new.solver_options.hand) =>
            {
                self.begin();
            }
            None if !self.transport.playing => self.carried = true,
            None => {
                // The finishing settings leave the carving as it is, so the run goes on from where it is.
                let carved_anew = differ(&old.recipe, &new.recipe, |part| part != Part::Finishing);
                if carved_anew
                    || (&old.rivals, &old.maze, old.solver_options)
                        != (&new.rivals, &new.maze, new.solver_options)
                {
                    self.go(Moment::Playing);
                }
            }
        }
    }
}

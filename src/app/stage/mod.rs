//! What is on stage in each view. A change of setting builds a new stage and drops the old one,
//! and with it any work that it had in hand.

mod build;
mod carving;
mod finished;
mod lab;
mod lab_figures;
mod lanes;
mod live_stats;
mod mask_editor;
mod narration;
mod other_views;
mod playing;
mod race;
mod saved_game;
mod shifting;
mod solving;
mod timelines;
mod wall_editor;

use kurbo::{Point, Size};

pub(crate) use build::{Built, Order, Refusal, build, long_run, needs_the_rest};
pub(crate) use live_stats::show_number;
pub(crate) use narration::Narration;
pub(crate) use saved_game::SavedGame;

use super::command::StageCommand;
use super::experiments::Experiments;
use super::figure::Figure;
use super::patches::Patches;
use super::playback::Playback;
use super::screen::Screen;
use crate::draw::{Colour, Palette, Scene};
use crate::grid::{Cell, Grid, Stencil};
use crate::lab_worker::Request;
use crate::maze::{Puzzle, Stats};
use crate::recipe::{Link, Overlay};
use crate::task::Budget;

/// What a stage is given to do one frame's work.
pub(crate) struct FrameContext<'a> {
    pub overlays: &'a [Overlay],
    pub playback: &'a mut Playback,
    pub experiments: &'a mut Experiments,
    /// Since the last frame, clamped.
    pub seconds: f64,
    /// Milliseconds on the page's clock.
    pub now: f64,
    pub budget: Budget<'a>,
    pub rest: super::rest::Rest,
}

/// What a stage is given to show itself.
#[derive(Clone, Copy)]
pub(crate) struct ViewContext<'a> {
    /// The link that the stage was built for.
    pub link: &'a Link,
    /// A few words that say what its maze is.
    pub title: &'a str,
    pub overlays: &'a [Overlay],
    pub experiments: &'a Experiments,
    pub palette: &'a Palette,
    pub screen: &'a Screen,
}

/// How a stage stands after a frame's work.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Standing {
    /// The picture is not yet the one asked for.
    #[default]
    Behind,
    /// The picture is right, and its figures are still to come.
    Measuring,
    /// All is right, part of the way through.
    Midway,
    /// All is right, and final.
    Done,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Report {
    pub standing: Standing,
    /// Whether the picture may have changed.
    pub changed: bool,
    /// Whether there is more to do next frame.
    pub busy: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PointerPhase {
    Down,
    Move,
    Up,
}

/// A finger or the mouse on the maze.
#[derive(Clone, Copy)]
pub(crate) struct Touch {
    pub phase: PointerPhase,
    /// In the maze's units.
    pub point: Point,
    /// On the screen, in CSS pixels.
    pub spot: Point,
    /// One CSS pixel, in the maze's units.
    pub pixel: f64,
    /// Whether a move in a game runs on to the next junction.
    pub run_on: bool,
}

/// Where a timeline stands.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Clock {
    pub shown: u64,
    pub length: u64,
    /// Whether `length` is known rather than estimated.
    pub exact: bool,
    /// Whether the last step is on show.
    pub ended: bool,
}

/// What the user has done on a stage, which should outlast it.
pub(crate) enum Work {
    Painting(Stencil),
    Game(SavedGame),
    /// The maze, packed, and the cells on either side of the wall that was changed.
    Edit(String, [Cell; 2]),
    /// How many more moves origin shift has made.
    Shifts(u32),
}

/// A swatch's shape (a class in the stylesheet), its colour and what it means.
pub(crate) type LegendKey = (&'static str, Colour, String);

pub(crate) trait Stage {
    fn work(&mut self, frame: FrameContext) -> Report;

    /// Fills in the stats, the caption and the view's own panel.
    fn describe(&self, patches: &mut Patches, context: ViewContext);

    /// The result in a sentence, for those who cannot see it.
    fn announcement(&self, context: ViewContext) -> String;

    fn grid(&self) -> Option<&Grid> {
        None
    }

    /// One scene for each lane.
    fn scenes<'a>(&'a self, _overlays: &[Overlay], _palette: &'a Palette) -> Vec<Scene<'a>> {
        Vec::new()
    }

    /// What the stage's own marks mean.
    fn legend(&self, _context: ViewContext) -> Vec<LegendKey> {
        Vec::new()
    }

    /// The finished maze, once it is known.
    fn puzzle(&self) -> Option<&Puzzle> {
        None
    }

    /// The finished maze's stats, once they are known.
    fn finals(&self) -> Option<Stats> {
        None
    }

    /// Whether the start and the goal are drawn.
    fn shows_ends(&self, _overlays: &[Overlay]) -> bool {
        self.puzzle().is_some()
    }

    fn clock(&self) -> Option<Clock> {
        None
    }

    /// The clock, if it is that of a maze being made.
    fn carving_clock(&self) -> Option<Clock> {
        None
    }

    /// What the step on show did, if it is paused or slow enough to say.
    fn narration(&self) -> Option<&Narration> {
        None
    }

    fn figure(&self, _size: Size, _context: ViewContext) -> Option<Figure> {
        None
    }

    /// The experiments that it shows.
    fn requests(&self) -> &[Request] {
        &[]
    }

    /// A table to download, by the name that its button has.
    fn csv(&self, _name: &str, _experiments: &Experiments) -> Option<String> {
        None
    }

    fn obey(&mut self, _command: StageCommand, _run_on: bool) {}

    /// Says whether the stage has a use for dragging. If not, dragging pans.
    fn touch(&mut self, _touch: Touch) -> bool {
        false
    }

    /// Takes a click or a tap that was no drag, at a point in the maze's units.
    fn tap(&mut self, _point: Point) {}

    /// A point that the camera should keep in view.
    fn focus(&self) -> Option<Point> {
        None
    }

    /// Milliseconds until a stage with no work to do has something new to say.
    fn next_tick(&self) -> Option<f64> {
        None
    }

    /// What the user has done here, if there may be anything new.
    fn take_work(&mut self) -> Option<Work> {
        None
    }
}

//! A stage is what one view shows: a carving, a race, a game. A change of setting builds a new stage and drops the old
//! one, and with it any work that was under way. A stage never changes the link.

mod arrows;
mod build;
mod carving;
mod easel;
mod finished;
mod gallery;
mod lab;
mod lab_figures;
mod lanes;
mod live_stats;
mod mask_editor;
mod narration;
mod playing;
mod queue;
mod race;
mod shifting;
mod solving;
mod timelines;
mod wall_editor;

use kurbo::{Point, Size};

pub use build::{Built, Order, Refusal, build, long_run};
pub use easel::Kit;
pub use live_stats::show_number;
pub use narration::Narration;

use crate::canvas::chart::Figure;
use crate::canvas::screen::Screen;
use crate::patches::Patches;
use crate::state::experiments::Experiments;
use crate::state::place::UserWork;
use crate::state::playback::{Clock, Playback};
use mazewright::draw::{Palette, Scene};
use mazewright::grid::Pose;
use mazewright::lab::jobs::Request;
use mazewright::link::{Link, Overlay};
use mazewright::play::Compass;
use mazewright::task::Budget;
use mazewright::{Cell, Grid, Puzzle, Solver, Stats};

/// Something that only one kind of stage does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StageCommand {
    Go(Compass),
    /// Takes the stair up (true) or down (false).
    Climb(bool),
    /// Uses the editor's tool where the keyboard's cursor is.
    UseTool,
    /// Moves the start (0) or the goal (1) to the keyboard's cursor.
    PlaceEnd(usize),
    Hint,
    /// In a quest, asks the guide for the next errand.
    Ask,
    GiveUp,
    Restart,
    /// Runs forward to the next step that executes this line of the pseudocode.
    RunTo(usize),
}

/// What a stage is given to do one frame's work.
pub struct FrameContext<'a> {
    pub overlays: &'a [Overlay],
    pub playback: &'a mut Playback,
    pub experiments: &'a mut Experiments,
    /// How the maze is held, if it is a solid.
    pub pose: Pose,
    /// The time since the last frame, clamped.
    pub seconds: f64,
    /// Milliseconds on the page's clock.
    pub now: f64,
    pub budget: Budget<'a>,
}

/// What a stage needs in order to fill in the DOM and draw its charts.
#[derive(Clone, Copy)]
pub struct ViewContext<'a> {
    /// The link that the stage was built for.
    pub link: &'a Link,
    /// A short name for the maze, such as "Loaded maze".
    pub title: &'a str,
    pub overlays: &'a [Overlay],
    pub experiments: &'a Experiments,
    pub palette: &'a Palette,
    pub screen: &'a Screen,
}

/// How up to date a stage is after a frame's work.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Status {
    /// The picture is not yet the one asked for.
    #[default]
    Behind,
    /// The picture is up to date, but the stats are still being computed.
    Measuring,
    /// The picture and stats are up to date, and the run has not ended.
    Midway,
    /// The picture and stats are up to date and final.
    Done,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Report {
    pub status: Status,
    /// Whether the picture may have changed.
    pub changed: bool,
    /// Whether there is more to do next frame.
    pub busy: bool,
    /// Milliseconds until an idle stage next needs a frame, for example to advance a game's clock.
    pub next_tick: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerPhase {
    Down,
    Move,
    Up,
}

/// A finger or the mouse on the maze.
#[derive(Clone, Copy)]
pub struct Touch {
    pub phase: PointerPhase,
    /// In the maze's units. On a solid, it is the same place in the flat drawing, or NaN if the pointer is off the solid.
    pub point: Point,
    /// On the screen, in CSS pixels.
    pub spot: Point,
    /// One CSS pixel, in the maze's units.
    pub pixel: f64,
    /// Whether a move in a game runs on to the next junction.
    pub run_on: bool,
}

/// A swatch's shape (a class in the stylesheet), its colour and what it means.
pub type LegendKey = mazewright::draw::legend::Key;

/// What every stage does. Optional abilities are separate traits, which the last four methods return.
pub trait Stage {
    fn work(&mut self, frame: FrameContext) -> Report;

    /// Fills in the stats, the caption and the view's own panel.
    fn describe(&self, patches: &mut Patches, context: ViewContext);

    /// The result in a sentence, for screen readers.
    fn announcement(&self, context: ViewContext) -> String;

    fn picture(&self) -> Option<&dyn Picture> {
        None
    }

    fn timed(&self) -> Option<&dyn Timed> {
        None
    }

    fn charted(&self) -> Option<&dyn Charted> {
        None
    }

    fn interactive(&mut self) -> Option<&mut dyn Interactive> {
        None
    }
}

/// Inside an `impl Stage`, implements each named accessor (such as `picture`) to return `Some(self)`.
macro_rules! offers {
    (picture) => { fn picture(&self) -> Option<&dyn Picture> { Some(self) } };
    (timed) => { fn timed(&self) -> Option<&dyn Timed> { Some(self) } };
    (charted) => { fn charted(&self) -> Option<&dyn Charted> { Some(self) } };
    (interactive) => { fn interactive(&mut self) -> Option<&mut dyn Interactive> { Some(self) } };
    ($($ability:ident),+) => { $(offers!($ability);)+ };
}
use offers;

/// A stage that shows mazes on the canvas.
pub trait Picture {
    fn grid(&self) -> &Grid;

    /// One scene for each lane.
    fn scenes<'a>(&'a self, overlays: &[Overlay], palette: &'a Palette) -> Vec<Scene<'a>>;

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

    /// Why a solver cannot run on this maze, if it cannot.
    fn fault_of(&self, _solver: Solver) -> Option<&str> {
        None
    }

    /// A point that the camera should keep in view.
    fn focus(&self) -> Option<Point> {
        None
    }
}

/// A stage with a run of steps, which the transport plays.
pub trait Timed {
    fn clock(&self) -> Clock;

    /// The explanation of the displayed step. A race has none.
    fn narration(&self) -> Option<&Narration> {
        None
    }
}

/// A stage with a chart, and perhaps experiments behind it.
pub trait Charted {
    fn figure(&self, size: Size, context: ViewContext) -> Option<Figure>;

    /// The experiments whose results the stage shows.
    fn requests(&self) -> &[Request] {
        &[]
    }

    /// Returns a table as CSV. `name` comes from the download button.
    fn csv(&self, _name: &str, _experiments: &Experiments) -> Option<String> {
        None
    }
}

/// A stage that the user acts on.
pub trait Interactive {
    fn obey(&mut self, _command: StageCommand, _run_on: bool) {}

    /// Handles a pointer event, and returns whether the stage uses the drag. If not, dragging pans the camera.
    fn touch(&mut self, _touch: Touch) -> bool {
        false
    }

    /// Handles a click or a tap (not a drag) at a point in maze units.
    fn tap(&mut self, _point: Point) {}

    /// Drags the start (0) or the goal (1) to a cell.
    fn drag_end(&mut self, _end: usize, _cell: Cell) {}

    /// Returns the user's painting, edit or game for the session to keep, if it may have changed.
    fn take_work(&mut self) -> Option<UserWork> {
        None
    }
}

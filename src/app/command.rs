//! What the user can ask for. A control's name and value are parsed here, once.

use super::place::{Outline, Tool};
use super::size;
use crate::Result;
use crate::carve::Algorithm;
use crate::grid::{Cell, Stencil};
use crate::play::Compass;
use crate::random::Seed;
use crate::recipe::{Overlay, Part, Setting, Study, View};
use crate::solve::{Hand, Solver};
use crate::text::{Keyed, keyed, refusal};

#[derive(Debug)]
pub(crate) enum Command {
    Change(Change),
    Transport(TransportCommand),
    Camera(CameraCommand),
    Stage(StageCommand),
    Lab(LabCommand),
    /// Moves the algorithm slider to a stop.
    Slide(usize),
    /// Chooses an algorithm, and plays its run.
    Carve(Algorithm),
    /// One of the sliders that shape the maze is pressed. Says whether it shows only on a finished maze.
    Hold(bool),
    /// It is let go. Says whether the press was cancelled.
    Release(bool),
    /// Makes the maze again with a fresh seed.
    Shuffle,
    /// Looks for a seed whose maze is harder, or else easier.
    Search(bool),
    /// Takes the seed that was found, and shows its maze finished.
    Found(Seed),
    /// Sets where the image's dark pixels begin.
    Threshold(u8),
    /// Takes the image's light pixels instead.
    Invert(bool),
    /// Opens a page of the lesson: its number, then any keys that change its example.
    Lesson(String),
    /// Lifts the tree out of the finished maze, or lays it back.
    Unfold(bool),
    RunOn(bool),
    /// Asks again for code that could not be fetched.
    Retry,
    Dismiss,
}

/// A change to the [place](super::place::Place).
#[derive(Debug)]
pub(crate) enum Change {
    /// A setting of the recipe, and its value as a link has it.
    Setting(&'static Setting, String),
    /// One of the link's other keys, and its value.
    Key(&'static str, String),
    Seed(Seed),
    /// The longer side, or the number of rings.
    Size(u32),
    Algorithm(Algorithm),
    /// Moves the start (0) or the goal (1).
    End(usize, Cell),
    /// A mask made of a picture, and what the picture was.
    Picture(Stencil, Outline),
    /// Paints every cell in, or out.
    Fill(bool),
    Tool(Tool),
    View(View),
    Rival(usize, Option<Algorithm>),
    Solver(Solver),
    /// Puts a solver into the race, or takes it out.
    RivalSolver(Solver),
    Hand(Hand),
    Study(Study),
    Show(Overlay, bool),
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum TransportCommand {
    PlayOrPause,
    Step,
    Back,
    Finish,
    Replay,
    Seek(u64),
    Speed(u8),
}

keyed! {
    pub(crate) enum CameraCommand {
        In = "in",
        Out = "out",
        Fit = "fit",
        Left = "arrowleft",
        Right = "arrowright",
        Up = "arrowup",
        Down = "arrowdown",
    }
}

/// Something that only one kind of stage does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StageCommand {
    Go(Compass),
    /// Takes the stair up, or else down.
    Climb(bool),
    Dab,
    Hint,
    /// Asks the guide of a quest.
    Ask,
    GiveUp,
    Restart,
    /// Runs on to the next step that uses a line of the pseudocode.
    RunTo(usize),
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum LabCommand {
    Guide,
    /// Starts the view's experiment.
    Start,
    /// Stops it, or lets it go on.
    StopOrGo,
    Sort(usize),
}

fn number(value: &str) -> Result<u64> {
    value.trim().parse().map_err(|_| refusal(value, "a whole number"))
}

/// The item at a slider's position.
fn stop<T: Copy>(stops: &[T], value: &str) -> Result<T> {
    Ok(stops[number(value)?.min(stops.len() as u64 - 1) as usize])
}

impl Command {
    /// The command of the control that has a name. A checkbox's value is empty unless it is on.
    pub(crate) fn parse(name: &str, value: &str) -> Result<Self> {
        let on = !value.is_empty();
        Ok(match name {
            "play" => Self::Transport(TransportCommand::PlayOrPause),
            "step" => Self::Transport(TransportCommand::Step),
            "back" => Self::Transport(TransportCommand::Back),
            "finish" => Self::Transport(TransportCommand::Finish),
            "t" if value == "end" => Self::Transport(TransportCommand::Finish),
            "replay" => Self::Transport(TransportCommand::Replay),
            "timeline" | "t" => Self::Transport(TransportCommand::Seek(number(value)?)),
            "speed" => Self::Transport(TransportCommand::Speed(number(value)?.min(100) as u8)),
            "zoom" | "pan" => Self::Camera(Keyed::from_key(value)?),
            "go" => Self::Stage(StageCommand::Go(Keyed::from_key(value)?)),
            "climb" => Self::Stage(StageCommand::Climb(on)),
            "dab" => Self::Stage(StageCommand::Dab),
            "hint" => Self::Stage(StageCommand::Hint),
            "ask" => Self::Stage(StageCommand::Ask),
            "give-up" => Self::Stage(StageCommand::GiveUp),
            "restart" => Self::Stage(StageCommand::Restart),
            "run-to" => Self::Stage(StageCommand::RunTo(number(value)? as usize)),
            "guide" => Self::Lab(LabCommand::Guide),
            "series" => Self::Lab(LabCommand::Start),
            "series-stop" | "lab-stop" => Self::Lab(LabCommand::StopOrGo),
            "sort" => Self::Lab(LabCommand::Sort(number(value)? as usize)),
            "algorithm" => Self::Slide(number(value)?.min(Algorithm::MAZES.len() as u64 - 1) as usize),
            "carve" => Self::Carve(Keyed::from_key(value)?),
            "shuffle" => Self::Shuffle,
            "easier" | "harder" => Self::Search(name == "harder"),
            "lesson" if on => Self::Lesson(value.to_owned()),
            "unfold" => Self::Unfold(on),
            "threshold" => Self::Threshold(number(value)?.min(255) as u8),
            "invert" => Self::Invert(on),
            "run-on" => Self::RunOn(on),
            "retry" => Self::Retry,
            "dismiss" => Self::Dismiss,
            _ => Self::Change(Change::parse(name, value)?),
        })
    }

    /// What pressing a slider means, if anything.
    pub(crate) fn hold(name: &str) -> Option<Self> {
        let part = Setting::by_key(name).map(|setting| setting.part);
        (part.is_some() || matches!(name, "size" | "algorithm" | "threshold"))
            .then_some(Self::Hold(part == Some(Part::Finishing)))
    }

    /// Whether a notice is still worth reading afterwards.
    pub(crate) fn keeps_notice(&self) -> bool {
        matches!(
            self,
            Self::Camera(_)
                | Self::Hold(_)
                | Self::Release(_)
                | Self::Stage(StageCommand::Go(_) | StageCommand::Climb(_))
                | Self::Transport(TransportCommand::Speed(_))
                | Self::Lab(LabCommand::Guide)
        )
    }
}

impl Change {
    /// Whether it leaves the stage as it is, and changes only what is shown on or beside it.
    pub(super) fn only_restyles(&self) -> bool {
        matches!(self, Self::Show(..) | Self::Key("lesson" | "present", _))
    }

    fn parse(name: &str, value: &str) -> Result<Self> {
        let on = !value.is_empty();
        let cell = || value.trim().parse().map_err(|_| refusal(value, "a cell's number"));
        let rival = || on.then(|| Algorithm::from_key(value)).transpose();
        Ok(match name {
            "size" => Self::Size(stop(&size::STOPS, value)?),
            "algo" => Self::Algorithm(Keyed::from_key(value)?),
            "start" => Self::End(0, cell()?),
            "goal" => Self::End(1, cell()?),
            "fill" => Self::Fill(on),
            "paint" => Self::Tool(if on { Tool::Paint } else { Tool::Pan }),
            "edit" => Self::Tool(if on { Tool::Walls } else { Tool::Pan }),
            "shift" => Self::Tool(if on { Tool::Shift } else { Tool::Pan }),
            "rival-solver" => Self::RivalSolver(Keyed::from_key(value)?),
            "view" => Self::View(Keyed::from_key(value)?),
            "vs-0" => Self::Rival(0, rival()?),
            "vs-1" => Self::Rival(1, rival()?),
            "vs-2" => Self::Rival(2, rival()?),
            "solver" => Self::Solver(Keyed::from_key(value)?),
            "hand" => Self::Hand(Keyed::from_key(value)?),
            "lab" => Self::Study(Keyed::from_key(value)?),
            _ => {
                if let Some(setting) = Setting::by_key(name) {
                    Self::Setting(setting, value.to_owned())
                } else if let Some(key) = ["v", "maze", "vs", "solvers", "show", "embed", "lesson", "present"]
                    .into_iter()
                    .find(|&key| key == name)
                {
                    Self::Key(key, value.to_owned())
                } else if let Some(overlay) = name.strip_prefix("show-") {
                    Self::Show(Keyed::from_key(overlay)?, on)
                } else {
                    return Err(refusal(name, "the name of a control"));
                }
            }
        })
    }
}

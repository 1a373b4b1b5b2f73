//! What the user can ask for. A control's name and value are parsed here, once.

use mazewright::recipe::{Part, Setting};
use mazewright::solve::Answer;
use mazewright::text::{Keyed, refusal};
use mazewright::{Algorithm, Result, Seed, SolverOptions};

use crate::canvas::screen::CameraCommand;
use crate::stages::StageCommand;
use crate::state::change::Change;
use crate::state::drawing::Ground;
use crate::state::experiments::LabCommand;
use crate::state::place::Tool;
use crate::state::playback::TransportCommand;
use crate::state::size;

#[derive(Debug)]
pub enum Command {
    Change(Change),
    Transport(TransportCommand),
    Camera(CameraCommand),
    Stage(StageCommand),
    Lab(LabCommand),
    /// Moves the algorithm slider to a stop.
    Slide(usize),
    /// Chooses an algorithm, and plays its run.
    Carve(Algorithm),
    /// A settings slider was pressed. The flag is true if its effect is visible only on a finished maze.
    Hold(bool),
    /// The slider was released. The flag is true if the press was cancelled.
    Release(bool),
    /// Makes the maze again with a fresh seed.
    Shuffle,
    /// Searches for a seed whose maze is harder (true) or easier (false).
    Search(bool),
    /// Switches to the seed that the search found, and shows its finished maze.
    Found(Seed),
    /// Sets the brightness below which a pixel of the mask image counts as dark.
    Threshold(u8),
    /// Uses the image's light pixels as the mask, instead of its dark ones.
    Invert(bool),
    /// Opens a page of the lesson: its number, then any keys that change its example.
    Lesson(String),
    /// Unfolds the finished maze into a tree diagram (true), or folds it back (false).
    Unfold(bool),
    CloseLesson,
    /// Starts the race of Aldous-Broder against Wilson.
    Duel,
    /// Gives the maze the proportions of the canvas.
    FillScreen,
    Undo,
    /// Goes to the Solve view's previous maze (false), or forward again (true).
    TurnVersion(bool),
    /// Lays out something to draw on, on the grid that is on show.
    Ground(Ground),
    /// Shows the answer to the lesson's question.
    Answer,
    RunOn(bool),
    /// Plays a proposed solution over the maze.
    Try(Answer),
    Dismiss,
}

fn number(value: &str) -> Result<u64> {
    value.trim().parse().map_err(|_| refusal(value, "a whole number"))
}

/// The item at a slider's position.
fn stop<T: Copy>(stops: &[T], value: &str) -> Result<T> {
    Ok(stops[number(value)?.min(stops.len() as u64 - 1) as usize])
}

impl Command {
    /// Parses a control's name and value. An unchecked checkbox has an empty value.
    pub fn parse(name: &str, value: &str) -> Result<Self> {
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
            "use-tool" => Self::Stage(StageCommand::UseTool),
            "hint" => Self::Stage(StageCommand::Hint),
            "ask" => Self::Stage(StageCommand::Ask),
            "give-up" => Self::Stage(StageCommand::GiveUp),
            "restart" => Self::Stage(StageCommand::Restart),
            "run-to" => Self::Stage(StageCommand::RunTo(number(value)? as usize)),
            "series" => Self::Lab(LabCommand::Start),
            "series-stop" | "lab-stop" => Self::Lab(LabCommand::StopOrGo),
            "sort" => Self::Lab(LabCommand::Sort(number(value)? as usize)),
            "algorithm" => Self::Slide(number(value)?.min(Algorithm::MAZES.len() as u64 - 1) as usize),
            "carve" => Self::Carve(Keyed::from_key(value)?),
            "shuffle" => Self::Shuffle,
            "easier" | "harder" => Self::Search(name == "harder"),
            "lesson" if on => Self::Lesson(value.to_owned()),
            "lesson" => Self::CloseLesson,
            "duel" => Self::Duel,
            "fill-screen" => Self::FillScreen,
            "undo" => Self::Undo,
            "undo-stroke" | "redo-stroke" => Self::TurnVersion(name == "redo-stroke"),
            "answer" => Self::Answer,
            "try-answer" => Self::Try(value.parse()?),
            "ground" => Self::Ground(Keyed::from_key(value)?),
            "unfold" => Self::Unfold(on),
            "threshold" => Self::Threshold(number(value)?.min(255) as u8),
            "invert" => Self::Invert(on),
            "run-on" => Self::RunOn(on),
            "dismiss" => Self::Dismiss,
            _ => Self::Change(parse_change(name, value)?),
        })
    }

    /// The command for pressing down on the slider `name`, if it has one.
    pub fn hold(name: &str) -> Option<Self> {
        let part = Setting::by_key(name).map(|setting| setting.part);
        (part.is_some() || matches!(name, "size" | "algorithm" | "threshold"))
            .then_some(Self::Hold(part == Some(Part::Finishing)))
    }

    /// Whether the current notice should stay on screen after this command.
    pub fn keeps_notice(&self) -> bool {
        matches!(
            self,
            Self::Camera(_)
                | Self::Hold(_)
                | Self::Release(_)
                | Self::Stage(StageCommand::Go(_) | StageCommand::Climb(_))
                | Self::Transport(TransportCommand::Speed(_))
        )
    }
}

fn parse_change(name: &str, value: &str) -> Result<Change> {
    let on = !value.is_empty();
    let cell = || value.trim().parse().map_err(|_| refusal(value, "a cell's number"));
    let rival = || on.then(|| Algorithm::from_key(value)).transpose();
    Ok(match name {
        "size" => Change::Size(stop(&size::STOPS, value)?),
        "algo" => Change::Algorithm(Keyed::from_key(value)?),
        "start" => Change::End(0, cell()?),
        "goal" => Change::End(1, cell()?),
        "fill" => Change::Fill(on),
        "draws-shape" => Change::DrawsShape(on),
        "paint" => Change::Tool(if on { Tool::Paint } else { Tool::Pan }),
        "edit" => Change::Tool(if on { Tool::Walls } else { Tool::Pan }),
        "shift" => Change::Tool(if on { Tool::Shift } else { Tool::Pan }),
        "rival-solver" => Change::RivalSolver(Keyed::from_key(value)?),
        "view" => Change::View(Keyed::from_key(value)?),
        "vs-0" => Change::Rival(0, rival()?),
        "vs-1" => Change::Rival(1, rival()?),
        "vs-2" => Change::Rival(2, rival()?),
        "solver" => Change::Solver(Keyed::from_key(value)?),
        "brush" => Change::Brush(Keyed::from_key(value)?),
        "mud" => Change::Mud(number(value)?.clamp(1, 9) as u8),

        "lab" => Change::Study(Keyed::from_key(value)?),
        _ => {
            if let Some(setting) = Setting::by_key(name) {
                Change::Setting(setting, value.to_owned())
            } else if let Some(key) =
                ["v", "maze", "vs", "solvers", "show", "embed", "present", "look", "palette", "loop"]
                    .into_iter()
                    .chain(SolverOptions::KEYS)
                    .find(|&key| key == name)
            {
                Change::Key(key, value.to_owned())
            } else if let Some(overlay) = name.strip_prefix("show-") {
                Change::Show(Keyed::from_key(overlay)?, on)
            } else {
                return Err(refusal(name, "the name of a control"));
            }
        }
    })
}

//! The keyboard's shortcuts. The page lists them under "Keys".

use mazewright::Algorithm;
use mazewright::link::View;
use mazewright::play::Compass;
use mazewright::recipe::Mode;
use mazewright::text::Keyed;

use super::command::Command;
use crate::canvas::screen::CameraCommand;
use crate::lesson;
use crate::stages::StageCommand;
use crate::state::change::Change;
use crate::state::drawing::Brush;
use crate::state::place::{Place, Tool};
use crate::state::playback::TransportCommand;
use crate::viewer::Staging;

/// The command for a key, named as in `KeyboardEvent.key`, after `ctrl+` if Control or Command is held.
pub fn command(key: &str, shift: bool, place: &Place, staging: &Staging) -> Option<Command> {
    let (timed, drawing) = (staging.clock().is_some(), place.is_drawing());
    let has_cursor = drawing && staging.picture().is_some_and(|picture| picture.focus().is_some());
    let key = key.to_ascii_lowercase();
    let (game, editing, own) =
        (place.link.view == View::Play, place.tool != Tool::Pan, place.link.maze.is_none());
    let neighbour = |step: isize| {
        let recipe = &place.link.recipe;
        let able: Vec<Algorithm> =
            Algorithm::MAZES.iter().copied().filter(|it| recipe.admits(*it).is_ok()).collect();
        let at = able.iter().position(|&other| other == recipe.algorithm);
        let next = at.map_or(0, |at| at.saturating_add_signed(step).min(able.len() - 1));
        Command::Change(Change::Algorithm(able[next]))
    };
    Some(match (key.as_str(), Compass::from_key(&key)) {
        _ if place.link.view == View::Gallery => return None,
        (arrow, _) if shift && arrow.starts_with("arrow") => Command::Camera(Keyed::from_key(arrow).ok()?),
        ("1" | "2" | "3" | "4" | "5" | "6" | "7" | "8" | "9", _) if place.can_draw() => {
            Command::Change(Change::Mud(key.parse().ok()?))
        }
        (_, Ok(way)) if game || editing || drawing => Command::Stage(StageCommand::Go(way)),
        (" ", _) if editing || has_cursor => Command::Stage(StageCommand::UseTool),
        ("home" | "end", _) if has_cursor => {
            Command::Stage(StageCommand::PlaceEnd(usize::from(key == "end")))
        }
        ("escape", _) if drawing => Command::Change(Change::Brush(Brush::Move)),
        ("ctrl+z" | "ctrl+y", _) if place.can_draw() => Command::TurnVersion(shift || key == "ctrl+y"),
        ("escape", _) if editing => Command::Change(Change::Tool(Tool::Pan)),
        ("escape", _) => Command::Dismiss,
        // A presenter's clicker sends these.
        ("pagedown", _) if place.link.present => Command::Lesson(lesson::turned(&place.link, 1)?),
        ("pageup", _) if place.link.present => Command::Lesson(lesson::turned(&place.link, -1)?),
        ("u", _) if game || editing || drawing => Command::Stage(StageCommand::Climb(true)),
        ("j", _) if game || editing || drawing => Command::Stage(StageCommand::Climb(false)),
        ("h", _) if game => Command::Stage(StageCommand::Hint),
        ("n", _) if game && place.link.recipe.rules.mode == Mode::Quest => Command::Stage(StageCommand::Ask),
        ("r", _) if game => Command::Stage(StageCommand::Restart),
        ("g", _) if game => Command::Stage(StageCommand::GiveUp),
        (" " | "k", _) if timed => Command::Transport(TransportCommand::PlayOrPause),
        ("arrowright" | ".", _) if timed => Command::Transport(TransportCommand::Step),
        ("arrowleft" | ",", _) if timed => Command::Transport(TransportCommand::Back),
        ("f", _) if timed => Command::Transport(TransportCommand::Finish),
        ("r", _) if timed => Command::Transport(TransportCommand::Replay),
        ("n", _) if own => Command::Shuffle,
        ("[", _) if own => neighbour(-1),
        ("]", _) if own => neighbour(1),
        ("+" | "=", _) => Command::Camera(CameraCommand::In),
        ("-", _) => Command::Camera(CameraCommand::Out),
        ("0", _) => Command::Camera(CameraCommand::Fit),
        _ => return None,
    })
}

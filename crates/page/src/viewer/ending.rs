//! The animation after the page's first carving: colour floods the maze once, then the page suggests another algorithm.

use mazewright::draw::Scene;
use mazewright::link::{Link, Moment, View};
use mazewright::maze::Flood;
use mazewright::task::{Budget, Task};
use mazewright::text::Keyed;
use mazewright::{Algorithm, Puzzle};

use crate::patches::Patches;

/// Milliseconds from the start at which the flood is full, begins to fade, and is gone.
const FULL: f64 = 2000.0;
const FADING: f64 = 2600.0;
const GONE: f64 = 3400.0;

#[derive(Default)]
pub enum Ending {
    /// The opening carve has yet to finish.
    Awaited,
    Measuring(Task<Flood>),
    Flooding {
        flood: Flood,
        began: f64,
        now: f64,
    },
    Offering,
    #[default]
    Over,
}

impl Ending {
    /// The initial state for the link that the page opens at. Only a plain carving gets the animation.
    pub fn of(link: &Link) -> Self {
        let is_carving = (link.view, link.moment) == (View::Carve, Moment::Playing) && link.maze.is_none();
        let is_plain = link.overlays.is_empty()
            && !link.embed
            && link.lesson.is_none()
            && !link.recipe.algorithm.is_labyrinth();
        if is_carving && is_plain { Self::Awaited } else { Self::Over }
    }

    /// Cancels the animation after a user action. If the first carving is still running, a change of settings keeps it.
    pub fn interrupt(&mut self, link: &Link) {
        *self = if matches!(self, Self::Awaited) { Self::of(link) } else { Self::Over };
    }

    /// Advances by a frame, and returns whether the picture changed. `finished` is the maze, once carving is done.
    pub fn work(&mut self, finished: Option<&Puzzle>, time: f64, budget: Budget) -> bool {
        match (&mut *self, finished.cloned()) {
            (Self::Awaited, Some(puzzle)) => {
                *self = Self::Measuring(Task::new(async move {
                    Flood::new_async(puzzle.maze(), puzzle.start().cell).await
                }));
            }
            (Self::Measuring(task), _) => {
                if let Some(flood) = task.work(budget) {
                    *self = Self::Flooding { flood, began: time, now: time };
                }
            }
            (Self::Flooding { began, .. }, _) if time - *began >= GONE => *self = Self::Offering,
            (Self::Flooding { now, .. }, _) => *now = time,
            _ => return false,
        }
        true
    }

    pub fn is_flooding(&self) -> bool {
        matches!(self, Self::Measuring(_) | Self::Flooding { .. })
    }

    pub fn decorate<'a>(&'a self, scene: Scene<'a>) -> Scene<'a> {
        let Self::Flooding { flood, began, now } = self else { return scene };
        let out_of_256 = |share: f64| (256.0 * share.clamp(0.0, 1.0)) as u32;
        let flood_reveal =
            (out_of_256((now - began) / FULL), out_of_256((began + GONE - now) / (GONE - FADING)));
        Scene { flood: Some(flood), flood_reveal, ..scene }
    }

    /// Suggests a contrasting algorithm: Prim after a winding one, and otherwise the backtracker.
    pub fn describe(&self, patches: &mut Patches, link: &Link) {
        patches.show("offer", self.is_flooding() || matches!(self, Self::Offering));
        let is_winding = matches!(link.recipe.algorithm, Algorithm::Backtracker | Algorithm::HuntAndKill);
        let next = if is_winding { Algorithm::Prim } else { Algorithm::Backtracker };
        patches.attribute("try-next", "value", next.key());
        patches.text("try-next", &format!("Try {}", next.about().name));
    }
}

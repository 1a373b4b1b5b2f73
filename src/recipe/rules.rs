//! How a maze is played. The modes and their settings are py_maze's.

use crate::text::keyed;

keyed! {
    /// A way to play.
    #[derive(Default)]
    pub enum Mode {
        /// Walk to the goal.
        #[default]
        Plain = "plain",
        /// Walk to the goal with a chaser behind.
        Chase = "chase",
        /// Fetch what opens each door on the way.
        Quest = "quest",
    }
}

/// A mode and the settings of every mode. Settings of the other modes are ignored, and values out of range are clamped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rules {
    /// The way to play.
    pub mode: Mode,
    /// How far along the route the player is when the chaser appears, 20 to 90 percent.
    pub chase_point: u8,
    /// The chaser's speed, 0 to 5. It takes `(chase_speed + 1) / 2` steps a second.
    pub chase_speed: u8,
    /// How many doors a quest has, if there is room, 1 to 9.
    pub quest_stages: u8,
}

impl Default for Rules {
    fn default() -> Self {
        Self { mode: Mode::Plain, chase_point: 55, chase_speed: 2, quest_stages: 3 }
    }
}

impl Rules {
    /// The keys of these settings.
    pub const KEYS: [&str; 4] = ["mode", "chase-point", "chase-speed", "quest-stages"];

    pub(crate) fn clamped(self) -> Self {
        Self {
            mode: self.mode,
            chase_point: self.chase_point.clamp(20, 90),
            chase_speed: self.chase_speed.min(5),
            quest_stages: self.quest_stages.clamp(1, 9),
        }
    }
}

//! The keyboard's shortcuts. The page lists them under "Keys".

use super::{App, patches::flag};
use crate::carve::Algorithm;
use crate::play::Compass;
use crate::recipe::View;
use crate::text::Keyed;

impl App {
    /// Acts on a key, named as browsers name it, and says whether it meant anything.
    pub(crate) fn key(&mut self, key: &str, shift: bool) -> bool {
        let key = key.to_ascii_lowercase();
        let (game, timed) =
            (self.link.view == View::Play, self.staging.stage().is_some_and(|stage| stage.clock().is_some()));
        let position = Algorithm::MAZES.iter().position(|&other| other == self.link.recipe.algorithm);
        let own = self.link.maze.is_none();
        let (name, value) = match key.as_str() {
            arrow if shift && arrow.starts_with("arrow") => ("pan", key.clone()),
            _ if (game || self.painting) && Compass::from_key(&key).is_ok() => ("go", key.clone()),
            " " if self.painting => ("dab", String::new()),
            "escape" if self.painting => ("paint", flag(false)),
            "escape" if !self.notice.is_empty() => ("dismiss", String::new()),
            "h" if game => ("hint", String::new()),
            "r" if game => ("restart", String::new()),
            "g" if game => ("give-up", String::new()),
            " " | "k" if timed => ("play", String::new()),
            "arrowright" | "." if timed => ("step", String::new()),
            "arrowleft" | "," if timed => ("back", String::new()),
            "f" if timed => ("finish", String::new()),
            "r" if timed => ("replay", String::new()),
            "n" if own => ("shuffle", String::new()),
            "[" if own => ("algorithm", position.map_or(0, |at| at.saturating_sub(1)).to_string()),
            "]" if own => ("algorithm", position.map_or(0, |at| at + 1).to_string()),
            "+" | "=" => ("zoom", "in".to_owned()),
            "-" => ("zoom", "out".to_owned()),
            "0" => ("zoom", "fit".to_owned()),
            _ => return false,
        };
        self.control(name, &value, true);
        true
    }
}

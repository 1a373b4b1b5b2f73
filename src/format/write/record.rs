//! The record that is embedded in a drawing beside its recipe, so that the drawing can be opened again.

use form_urlencoded::byte_serialize;

use super::json;
use super::names::fingerprint;
use super::replay::replay;
use crate::format::Options;
use crate::recipe::LONG_RUN;
use crate::{Recipe, Source};

impl Source {
    /// Whether the recipe reproduces exactly this maze, without taking far more steps than usual.
    pub fn is_quickly_remade(&self) -> bool {
        self.steps.is_none() && replay(self, super::replay::quick_steps(self.puzzle.grid())).is_some()
    }
}

/// A query string: `check`, a hash of the maze, if the recipe reproduces it, or else the packed `maze` and its `seed`.
/// A fixed labyrinth has no packed form, so it is stored as `json`.
pub(crate) fn of(source: &Source, options: &Options) -> Option<String> {
    // A recipe that came from a file may not match the file's maze, and the reader does not follow one that takes hours.
    let can_be_followed = |recipe: &Recipe| {
        recipe.expected_steps(source.puzzle.grid()) <= LONG_RUN
            && (options.trusts_recipe || source.is_quickly_remade())
    };
    if source.recipe.as_ref().is_some_and(can_be_followed) {
        return Some(format!("check={}", fingerprint(&source.puzzle)));
    }
    let pair =
        |key: &str, value: &str| format!("{key}={}", byte_serialize(value.as_bytes()).collect::<String>());
    let Ok(packed) = source.puzzle.pack() else {
        return Some(pair("json", json::essentials(source).ok()?.trim_end()));
    };
    let seed = source.seed.as_ref().map(|seed| pair("&seed", seed.as_str()));
    Some(format!("maze={packed}{}", seed.unwrap_or_default()))
}

//! The record that is embedded in a drawing beside its recipe, so that the drawing can be opened again.

use super::names::fingerprint;
use super::replay::replay;
use crate::Source;
use crate::format::Options;

/// Up to this many cells, a recipe is run to check it. A recipe that came from a file may not match the file's maze.
const MOST_TRIED: u32 = 1 << 16;

impl Source {
    /// Whether the recipe reproduces exactly this maze, without taking far more steps than usual.
    pub fn is_quickly_remade(&self) -> bool {
        self.steps.is_none() && replay(self, 20_000_000 + 500 * u64::from(self.puzzle.grid().len())).is_some()
    }
}

/// A query string: `check`, a hash of the maze, if the recipe reproduces it, or else the packed `maze` and its `seed`.
pub(crate) fn of(source: &Source, options: &Options) -> Option<String> {
    if source.recipe.is_some()
        && (options.trusts_recipe || source.puzzle.grid().len() > MOST_TRIED || source.is_quickly_remade())
    {
        return Some(format!("check={}", fingerprint(&source.puzzle)));
    }
    let seed = source.seed.iter().flat_map(|seed| {
        ["&seed="].into_iter().chain(form_urlencoded::byte_serialize(seed.as_str().as_bytes()))
    });
    Some(format!("maze={}{}", source.puzzle.pack().ok()?, seed.collect::<String>()))
}

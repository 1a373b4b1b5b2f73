//! What a drawing carries beside its recipe, so that it can be opened again.

use super::names::fingerprint;
use super::replay::replay;
use crate::Source;
use crate::format::Options;

/// Up to this many cells a recipe is tried before it is trusted. It may be only a loaded file's record.
const MOST_TRIED: u32 = 1 << 16;

impl Source {
    /// Whether its recipe makes exactly this maze, in not far more steps than usual.
    pub fn is_quickly_remade(&self) -> bool {
        self.steps.is_none() && replay(self, 20_000_000 + 500 * u64::from(self.puzzle.grid().len())).is_some()
    }
}

/// A query: the `check` of the maze that the recipe makes, or else the `maze` itself, packed, and its `seed`.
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

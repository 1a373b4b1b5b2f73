//! Parsers for the values of options.

use std::ops::RangeInclusive;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use mazewright::text::{Keyed, grouped, keyed, trimmed};
use mazewright::{MAX_CELLS, Share};

keyed! {
    /// py_maze's sizes.
    pub enum Preset {
        Easy = "easy",
        Normal = "normal",
        Hard = "hard",
    }
}

impl Preset {
    pub fn size(self) -> (u32, u32) {
        match self {
            Self::Easy => (6, 6),
            Self::Normal => (9, 11),
            Self::Hard => (16, 20),
        }
    }
}

/// Parses one of `choices`. Using clap's own list puts the values in the help, and gives a typo a suggestion.
pub fn one_of<T: Keyed + Send + Sync>(choices: &[T]) -> impl TypedValueParser<Value = T> + use<T> {
    let values = choices.iter().map(|choice| PossibleValue::new(choice.key()).aliases(choice.aliases()));
    PossibleValuesParser::new(values).try_map(|key| T::from_key(&key))
}

/// Parses any choice of type `T`.
pub fn key<T: Keyed + Send + Sync>() -> impl TypedValueParser<Value = T> {
    one_of(T::ALL)
}

/// A share from 0 to 1.
pub fn share(text: &str) -> Result<Share, String> {
    match text.trim().parse::<f64>() {
        Ok(share @ 0.0..=1.0) => Ok(Share::fraction(share)),
        Ok(percent @ 2.0..=100.0) => {
            Err(format!("give a share from 0 to 1: {percent}% is {}", percent / 100.0))
        }
        _ => Err("give a share from 0 to 1, such as 0.25".to_owned()),
    }
}

/// Parses a fraction between two limits, and returns it as the percentage that a link uses.
pub fn strength(text: &str, limits: [Share; 2]) -> Result<String, String> {
    let [least, most] = limits.map(Share::as_fraction);
    let wanted = format!("give a share from {least} to {most}");
    match text.trim().parse::<f64>() {
        Ok(share) if (least..=most).contains(&share) => Ok(trimmed(100.0 * share, 1)),
        Ok(percent) if percent.abs() >= 2.0 && (least..=most).contains(&(percent / 100.0)) => {
            Err(format!("{wanted}: {percent}% is {}", percent / 100.0))
        }
        _ => Err(format!("{wanted}, such as 0.5")),
    }
}

/// The most mazes, seeds or races that an option can ask for.
const MOST_COUNTED: u32 = 100_000_000;

/// A whole number from `LEAST` to [`MOST_COUNTED`].
pub fn whole<const LEAST: u32>(text: &str) -> Result<u32, String> {
    let number = text.trim().parse().ok().filter(|number| (LEAST..=MOST_COUNTED).contains(number));
    number.ok_or_else(|| format!("give a whole number from {LEAST} to {}", grouped(MOST_COUNTED)))
}

/// A whole number for a setting. Its upper limit is the recipe's to check, since it may depend on other settings.
pub fn at_least(text: &str, least: u32) -> Result<u32, String> {
    let number = text.trim().parse().ok().filter(|&number| number >= least);
    number.ok_or_else(|| format!("give a whole number from {least} to {}", grouped(MAX_CELLS)))
}

/// The word of `words` that `typed` most resembles, if it is near enough to be a typo.
pub fn nearest<'a>(typed: &str, words: &[&'a str]) -> Option<&'a str> {
    let scored = words.iter().map(|&word| (strsim::jaro(&typed.to_lowercase(), word), word));
    scored.filter(|(score, _)| *score > 0.8).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, word)| word)
}

/// A range such as `10..20`, which includes both ends. Either end may be left off, and one number is a range of one.
pub fn range(text: &str) -> Result<RangeInclusive<u32>, String> {
    let (least, most) = text.split_once("..").unwrap_or((text, text));
    let end = |text: &str, absent: u32| {
        if text.trim().is_empty() { Some(absent) } else { text.trim().parse().ok() }
    };
    match end(least, 0).zip(end(most, u32::MAX)) {
        Some((least, most)) if least <= most && !text.trim().is_empty() => Ok(least..=most),
        _ => Err("it must be a range of whole numbers such as 10..20, 10.. or ..20".into()),
    }
}

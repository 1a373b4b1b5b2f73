//! The settings that tune a solver.

use std::fmt;
use std::str::FromStr;

use super::{Hand, Heuristic, Solver};
use crate::text::{Keyed, hundredths, refusal};
use crate::{Error, Result};

/// How a solver is tuned. Each solver uses only the settings that make sense for it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct SolverOptions {
    /// The wall follower's hand.
    pub hand: Hand,
    /// Whether a search may step to a diagonal neighbour, where all four passages round that corner are open. It costs √2
    /// times the cell entered. Only flat squares have diagonals.
    pub diagonal: bool,
    /// How A* and greedy search guess the cost to the goal. By default, the tightest guess that is never too high.
    pub heuristic: Option<Heuristic>,
    /// What A* multiplies its guess by.
    pub weight: Weight,
}

impl From<Hand> for SolverOptions {
    fn from(hand: Hand) -> Self {
        Self { hand, ..Self::default() }
    }
}

impl SolverOptions {
    /// The keys of these settings, in links and flags.
    pub const KEYS: [&str; 4] = ["hand", "diagonal", "heuristic", "weight"];

    /// Sets one of the [keys](Self::KEYS) from its text. A bad value changes nothing.
    pub fn set(&mut self, key: &str, value: &str) -> Result<()> {
        match (key, value.trim()) {
            ("hand", _) => self.hand = Hand::from_key(value)?,
            ("diagonal", "1" | "true" | "on") => self.diagonal = true,
            ("diagonal", "" | "0" | "false" | "off") => self.diagonal = false,
            ("diagonal", _) => return Err(refusal(value, "1 or 0")),
            ("heuristic", "") => self.heuristic = None,
            ("heuristic", _) => self.heuristic = Some(Heuristic::from_key(value)?),
            ("weight", _) => self.weight = value.parse()?,
            _ => return Err(refusal(key, &crate::text::listed(&Self::KEYS, "or"))),
        }
        Ok(())
    }

    /// The part of a link that holds the settings that some `solvers` use, each after an `&`.
    pub(crate) fn query(self, solvers: &[Solver]) -> String {
        let values = [
            Some(self.hand.key().to_owned()),
            self.diagonal.then(|| "1".to_owned()),
            self.heuristic.map(|heuristic| heuristic.key().to_owned()),
            (self.weight != Weight::default()).then(|| self.weight.to_string()),
        ];
        let pairs = Self::KEYS
            .into_iter()
            .zip(values)
            .filter(|pair| solvers.iter().any(|solver| solver.uses(pair.0)));
        pairs.filter_map(|(key, value)| Some(format!("&{key}={}", value?))).collect()
    }
}

/// A factor from 1 to 5, kept to a hundredth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Weight(pub(super) u16);

impl Default for Weight {
    fn default() -> Self {
        Self(100)
    }
}

impl FromStr for Weight {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let weight = hundredths(text).filter(|weight| (100..=500).contains(weight));
        weight.map(|weight| Self(weight as u16)).ok_or_else(|| refusal(text, "a number from 1 to 5"))
    }
}

impl fmt::Display for Weight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (f64::from(self.0) / 100.0).fmt(f)
    }
}

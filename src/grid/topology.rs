//! Levels, wraps and weaves: the ways in which a grid can be other than flat, and which of them can be combined.

use super::Tiling;
use crate::text::{Keyed, grouped, keyed};
use crate::{Error, Result};

keyed! {
    /// Which edges of a grid of squares are joined to each other.
    #[derive(Default)]
    pub enum Wrap {
        /// None.
        #[default]
        Flat = "none",
        /// Left meets right.
        Cylinder = "cylinder",
        /// Left meets right, and top meets bottom.
        Torus = "torus",
        /// Left meets right upside down.
        Mobius = "mobius" | "moebius" | "möbius",
    }
}

impl Wrap {
    /// Its name in running text.
    pub fn name(self) -> &'static str {
        if self == Self::Mobius { "Möbius strip" } else { self.key() }
    }
}

/// How a grid's cells are connected beyond one flat floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Topology {
    /// How many floors there are. Stairs join a cell to those in the same place on the next floors.
    pub levels: u32,
    /// Which edges of each floor are joined.
    pub wrap: Wrap,
    /// Whether tunnels pass under cells.
    pub weave: bool,
}

impl Default for Topology {
    fn default() -> Self {
        Self::FLAT
    }
}

impl Topology {
    /// One floor, with no seam and no tunnel.
    pub const FLAT: Self = Self { levels: 1, wrap: Wrap::Flat, weave: false };
    /// The most floors that a maze may have.
    pub const MOST_LEVELS: u32 = 100;
    /// Each row of a Möbius strip joins a different row, and so needs classes of its own in the neighbour table.
    const MOST_MOBIUS_ROWS: u32 = 20_000;

    /// Whether it is [`Self::FLAT`].
    #[inline(always)]
    pub fn is_flat(self) -> bool {
        self == Self::FLAT
    }

    /// Names the first feature that makes this topology not flat, for error messages.
    pub(crate) fn feature(self) -> Option<&'static str> {
        [(self.weave, "a weave"), (self.levels > 1, "levels"), (self.wrap != Wrap::Flat, "a wrap")]
            .into_iter()
            .find_map(|(is_used, name)| is_used.then_some(name))
    }

    /// What follows a size in a label: `, 2 levels, on a torus`.
    pub(crate) fn label(self) -> String {
        let parts = [
            (self.weave, ", woven".to_owned()),
            (self.levels > 1, format!(", {} levels", self.levels)),
            (self.wrap != Wrap::Flat, format!(", on a {}", self.wrap.name())),
        ];
        parts.into_iter().filter(|part| part.0).map(|part| part.1).collect()
    }

    /// Refuses a topology that the grid cannot have, or that would give it more than `limit` cells.
    pub fn check(self, tiling: Tiling, width: u32, height: u32, limit: u32) -> Result<()> {
        tiling.check_size(width, height, limit)?;
        let (is_wrapped, name) = (self.wrap != Wrap::Flat, self.wrap.name());
        Err(Error::Setting(match self.wrap {
            _ if !(1..=Self::MOST_LEVELS).contains(&self.levels) => {
                format!("a maze has from 1 to {} levels", Self::MOST_LEVELS)
            }
            _ if self.weave && tiling != Tiling::Square => "a weave is for square grids only".into(),
            _ if self.weave && self.levels > 1 => {
                "a weave cannot have levels: a square has room for tunnels or for stairs, not both".into()
            }
            _ if self.weave && is_wrapped => {
                "a weave cannot be wrapped: no tunnel passes under a seam".into()
            }
            _ if self.levels > 1 && !matches!(tiling, Tiling::Square | Tiling::Hex | Tiling::Triangle) => {
                "levels are for square, hex and triangle grids only".into()
            }
            _ if is_wrapped && tiling != Tiling::Square => format!("a {name} is for square grids only"),
            // Any narrower, and two cells would be neighbours twice over.
            Wrap::Torus if width.min(height) < 3 => "a torus is at least 3 cells wide and 3 high".into(),
            _ if is_wrapped && width < 3 => format!("a {name} is at least 3 cells wide"),
            Wrap::Mobius if height > Self::MOST_MOBIUS_ROWS => {
                format!("a {name} is at most {} cells high", grouped(Self::MOST_MOBIUS_ROWS))
            }
            _ if tiling.cell_count(width, height) * u64::from(self.levels) > limit.into() => format!(
                "{} levels of {} are more than the limit of {} cells",
                self.levels,
                tiling.size_label(width, height),
                grouped(limit)
            ),
            _ => return Ok(()),
        }))
    }
}

//! A proportion with a type of its own, so that it cannot be mistaken for a count or for another unit.

use std::{fmt, str::FromStr};

use crate::text::{hundredths, refusal};
use crate::{Error, Result};

/// A share, kept to a tenth of a percent. Only a bias may be negative.
///
/// ```
/// use mazewright::Share;
///
/// assert_eq!(Share::percent(25), Share::fraction(0.25));
/// assert_eq!(Share::percent(12.5).to_string(), "12.5%");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Share(i16);

impl Share {
    /// 0%.
    pub const NONE: Self = Self(0);
    /// 100%.
    pub const ALL: Self = Self(1000);
    /// The limits of most shares.
    pub const WHOLE_RANGE: [Self; 2] = [Self::NONE, Self::ALL];

    /// The share that is `percent` percent. A share outside a setting's range is refused when the recipe is used.
    pub fn percent(percent: impl Into<f64>) -> Self {
        let thousandths = (10.0 * percent.into()).round();
        Self(if thousandths.is_nan() { i16::MAX } else { thousandths as i16 })
    }

    /// The share that is `fraction` of the whole, where 1 is 100%.
    pub fn fraction(fraction: f64) -> Self {
        Self::percent(100.0 * fraction)
    }

    /// The share as a percentage.
    pub fn as_percent(self) -> f64 {
        f64::from(self.0) / 10.0
    }

    /// The share as a fraction, where 1 is 100%.
    pub fn as_fraction(self) -> f64 {
        f64::from(self.0) / 1000.0
    }

    /// Whether it is 0%.
    pub fn is_none(self) -> bool {
        self == Self::NONE
    }

    /// Refuses a share that is outside the limits of the setting with this `name`.
    pub(crate) fn check(self, name: &str, [least, most]: [Self; 2]) -> Result<()> {
        if (least..=most).contains(&self) {
            return Ok(());
        }
        Err(Error::Setting(format!("{name} is from {least} to {most}, not {self}")))
    }

    pub(crate) const fn from_thousandths(thousandths: i16) -> Self {
        Self(thousandths)
    }

    /// The absolute value in thousandths. Random draws use this integer, so that float rounding cannot change a maze.
    pub(crate) fn thousandths(self) -> u16 {
        self.0.unsigned_abs()
    }
}

impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}%", self.as_percent())
    }
}

/// Parses a percentage as links write it: `25` or `-12.5`.
impl FromStr for Share {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let tenths = hundredths(text).and_then(|it| ((it + 5 * it.signum()) / 10).try_into().ok());
        tenths.map(Self).ok_or_else(|| refusal(text, "a percentage"))
    }
}

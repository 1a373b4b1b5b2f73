//! Real lengths, for paper and for parts.

use std::fmt;
use std::str::FromStr;

use crate::text::{refusal, trimmed};
use crate::{Error, Result};

/// A length, to a thousandth of a millimetre. It is read from `10mm`, `1.5cm`, `0.5in` or `12pt`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Length(pub(crate) u32);

const UNITS: [(&str, f64); 4] = [("mm", 1000.0), ("cm", 10_000.0), ("in", 25_400.0), ("pt", 25_400.0 / 72.0)];

impl Length {
    pub(crate) const fn from_millimetres(count: u32) -> Self {
        Self(1000 * count)
    }

    /// The length in millimetres.
    pub fn millimetres(self) -> f64 {
        f64::from(self.0) / 1000.0
    }

    pub(crate) fn points(self) -> f64 {
        f64::from(self.0) * 72.0 / 25_400.0
    }

    /// Two lengths with one unit, as in `6x9in`.
    pub(crate) fn pair(text: &str) -> Option<[Self; 2]> {
        let (width, height) = text.split_once(['x', 'X', '×'])?;
        let unit = height.trim_start_matches(|c: char| !c.is_alphabetic());
        Some([width.parse().or_else(|_| format!("{width}{unit}").parse()).ok()?, height.parse().ok()?])
    }
}

impl FromStr for Length {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let lower = text.trim().to_ascii_lowercase();
        let measure = |(unit, size): (&str, f64)| {
            let number: f64 = lower.strip_suffix(unit)?.trim().parse().ok()?;
            (number.is_finite() && number >= 0.0).then_some(number * size)
        };
        let length = if lower == "0" { Some(0.0) } else { UNITS.into_iter().find_map(measure) };
        let length = length.map(|length| Self(length.round() as u32));
        length.ok_or_else(|| refusal(text, "a length with its unit, such as 10mm, 1.5cm, 0.5in or 12pt"))
    }
}

impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}mm", trimmed(self.millimetres(), 3))
    }
}

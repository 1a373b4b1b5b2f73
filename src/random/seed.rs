//! The seed: the text from which all of a maze's random draws follow.

use std::fmt;
use std::str::FromStr;

use sha2::{Digest, Sha512};

use crate::{Error, Result};

/// Any text of up to 200 characters, trimmed. Whole numbers are normalised: `007` is `7`.
///
/// ```
/// # use mazewright::Seed;
/// assert_eq!(" 007 ".parse(), Ok(Seed::from(7)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Seed(String);

impl Seed {
    /// The most characters that a seed may have.
    pub const MAX_LENGTH: usize = 200;

    /// A six-digit seed from the system's entropy: short enough to read out to a class.
    #[cfg(feature = "entropy")]
    pub fn fresh() -> Result<Self> {
        let entropy = getrandom::u64()
            .map_err(|_| Error::Setting("no fresh seed can be drawn here; give one".into()))?;
        Ok(Self::from(100_000 + entropy % 900_000))
    }

    /// The seed's text, exactly. Its `Display` form spells out control characters instead.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The seed `offset` places on in a series: `7, 8, 9` or `owl, owl-2, owl-3`.
    pub fn nth(&self, offset: u32) -> Self {
        if offset == 0 {
            return self.clone();
        }
        if let Some(number) = self.0.parse::<i128>().ok().and_then(|n| n.checked_add(offset.into())) {
            return Self(number.to_string());
        }
        let suffix = format!("-{}", u64::from(offset) + 1);
        Self(self.0.chars().take(Self::MAX_LENGTH - suffix.len()).chain(suffix.chars()).collect())
    }

    /// A hashed seed whose series does not overlap that of any other seed.
    pub(crate) fn scrambled(&self) -> Self {
        let key = self.key();
        Self(format!("x{:032x}", u128::from_be_bytes(std::array::from_fn(|index| key[index]))))
    }

    /// The generator's key: the first half of the SHA-512 of the seed's UTF-8.
    pub(super) fn key(&self) -> [u8; 32] {
        let digest = Sha512::digest(&self.0);
        std::array::from_fn(|index| digest[index])
    }
}

impl From<u64> for Seed {
    fn from(number: u64) -> Self {
        Self(number.to_string())
    }
}

impl FromStr for Seed {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let text = text.trim();
        let length = text.chars().count();
        if !(1..=Self::MAX_LENGTH).contains(&length) {
            return Err(Error::Setting(format!(
                "a seed has 1 to {} characters, not {length}",
                Self::MAX_LENGTH
            )));
        }
        let digits = text.strip_prefix(['+', '-']).unwrap_or(text);
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Ok(Self(text.to_owned()));
        }
        Ok(Self(match digits.trim_start_matches('0') {
            "" => "0".to_owned(),
            value if text.starts_with('-') => format!("-{value}"),
            value => value.to_owned(),
        }))
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&crate::text::printable(&self.0))
    }
}

//! The one error type.

use std::fmt;

/// Why something was refused. The message names the cause and is fit to show as it is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// A setting is invalid or past its limit, or two settings cannot go together.
    Setting(String),
    /// The input is not a maze that can be read.
    Unreadable(String),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self::Setting(message) | Self::Unreadable(message)) = self;
        f.write_str(message)
    }
}

impl std::error::Error for Error {}

/// A result whose error is [`Error`].
pub type Result<T> = std::result::Result<T, Error>;

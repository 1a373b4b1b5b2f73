//! The one error type.

use std::fmt;

/// Why something was refused. Match on the variant to decide what to do. Each variant holds a message that names the cause
/// and can be shown to a user unchanged.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// A setting has a value that it does not accept, or two settings cannot go together.
    Setting(String),
    /// A maze, a picture or a file is past one of the stated limits. A smaller one would do.
    TooLarge(String),
    /// The format that was asked for cannot hold this kind of maze, such as hexagons as text.
    Unsupported(String),
    /// The input is not a maze that can be read.
    Unreadable(String),
    /// The input can be read as a maze in two ways. The message names both, and the option that chooses between them.
    Ambiguous(String),
    /// The file was written by a later release, in a version of the format that this one does not know.
    NewerVersion(String),
}

impl Error {
    /// The message, which is also what `Display` prints.
    pub fn message(&self) -> &str {
        let (Self::Setting(message)
        | Self::TooLarge(message)
        | Self::Unsupported(message)
        | Self::Unreadable(message)
        | Self::Ambiguous(message)
        | Self::NewerVersion(message)) = self;
        message
    }

    /// Returns an error of the same variant, with its message passed through `reword`.
    pub fn reworded(self, reword: impl FnOnce(&str) -> String) -> Self {
        let message = reword(self.message());
        match self {
            Self::Setting(_) => Self::Setting(message),
            Self::TooLarge(_) => Self::TooLarge(message),
            Self::Unsupported(_) => Self::Unsupported(message),
            Self::Unreadable(_) => Self::Unreadable(message),
            Self::Ambiguous(_) => Self::Ambiguous(message),
            Self::NewerVersion(_) => Self::NewerVersion(message),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.message())
    }
}

impl std::error::Error for Error {}

/// A result whose error is [`Error`].
pub type Result<T> = std::result::Result<T, Error>;

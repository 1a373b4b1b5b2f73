//! Why a command stopped, and the exit code that says so.

use std::io;
use std::path::Path;

use crate::Error;
use crate::text::printable;

pub(super) type Result<T> = std::result::Result<T, Failure>;

#[derive(Debug)]
pub(super) enum Failure {
    Option(String),
    Unreadable(String),
    File(String),
    NoRoute,
    /// Whoever was reading the output has had enough, which is no fault.
    ClosedPipe,
    /// Ctrl-C, caught as a key while the terminal was ours.
    Interrupted,
}

impl Failure {
    pub(super) fn option(message: impl Into<String>) -> Self {
        Self::Option(message.into())
    }

    /// A failure to `verb` a named file.
    pub(super) fn file(verb: &str, path: &Path, error: &io::Error) -> Self {
        if error.kind() == io::ErrorKind::BrokenPipe {
            return Self::ClosedPipe;
        }
        Self::File(format!("cannot {verb} {}: {error}", shown(path)))
    }

    /// Names the option or the file at fault.
    pub(super) fn about(mut self, subject: &str) -> Self {
        if let Self::Option(message) | Self::Unreadable(message) = &mut self {
            *message = format!("{subject}: {message}");
        }
        self
    }

    pub(super) fn code(&self) -> u8 {
        match self {
            Self::ClosedPipe => 0,
            Self::Option(_) => 2,
            Self::Unreadable(_) => 3,
            Self::File(_) => 4,
            Self::NoRoute => 5,
            Self::Interrupted => 130,
        }
    }

    pub(super) fn message(&self) -> Option<&str> {
        match self {
            Self::Option(message) | Self::Unreadable(message) | Self::File(message) => Some(message),
            Self::NoRoute => Some("there is no route from the start to the goal"),
            Self::ClosedPipe | Self::Interrupted => None,
        }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        match error {
            Error::Setting(message) => Self::Option(message),
            Error::Unreadable(message) => Self::Unreadable(message),
        }
    }
}

/// Errors on named files go through [`Failure::file`], so a bare one is about the standard streams.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::file("write", Path::new("the output"), &error)
    }
}

/// A path that cannot steer the terminal.
pub(super) fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

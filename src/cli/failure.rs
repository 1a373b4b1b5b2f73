//! Why a command stopped, and the exit code that says so.

use std::io;
use std::path::Path;

use mazewright::Error;
use mazewright::text::printable;

pub type Result<T> = std::result::Result<T, Failure>;

#[derive(Debug)]
pub enum Failure {
    Option(String),
    Unreadable(String),
    File(String),
    NoRoute,
    /// The reader of the output has closed the pipe, which is not an error.
    ClosedPipe,
    /// Ctrl-C, received as a key while the terminal was in raw mode.
    Interrupted,
}

impl Failure {
    pub fn option(message: impl Into<String>) -> Self {
        Self::Option(message.into())
    }

    /// A failure to read a file's content. A file that is too large counts as unreadable, not as a bad option.
    pub fn reading(error: Error) -> Self {
        if let Error::TooLarge(message) = error { Self::Unreadable(message) } else { error.into() }
    }

    /// A failure to `verb` a named file.
    pub fn file(verb: &str, path: &Path, error: &io::Error) -> Self {
        if error.kind() == io::ErrorKind::BrokenPipe {
            return Self::ClosedPipe;
        }
        Self::File(format!("cannot {verb} {}: {error}", shown(path)))
    }

    /// Names the option or the file at fault.
    pub fn about(mut self, subject: &str) -> Self {
        if let Self::Option(message) | Self::Unreadable(message) = &mut self {
            *message = format!("{subject}: {message}");
        }
        self
    }

    pub fn code(&self) -> u8 {
        match self {
            Self::ClosedPipe => 0,
            Self::Option(_) => 2,
            Self::Unreadable(_) => 3,
            Self::File(_) => 4,
            Self::NoRoute => 5,
            Self::Interrupted => 130,
        }
    }

    pub fn message(&self) -> Option<&str> {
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
            Error::Unreadable(message) | Error::Ambiguous(message) | Error::NewerVersion(message) => {
                Self::Unreadable(message)
            }
            error => Self::Option(error.to_string()),
        }
    }
}

/// Errors on named files go through [`Failure::file`], so any other is about the standard streams.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::file("write", Path::new("the output"), &error)
    }
}

/// A path for messages, with its control characters escaped.
pub fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

//! Sends messages to standard output or standard error. Nothing here panics on a closed stream, as `println!` would.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use mazewright::Seed;

use crate::failure::{Failure, Result, shown};
use crate::output::paths;

/// Writes a line to standard error. A failure is ignored, since there is nowhere left to report it.
pub fn tell(line: impl Display) {
    let _ = io::stderr().write_all(format!("{line}\n").as_bytes());
}

/// Warns of something that the user might not expect, but that is not an error.
pub fn note(message: impl Display) {
    tell(format_args!("note: {message}"));
}

/// Reports that go to standard output unless it carries data.
#[derive(Clone, Copy)]
pub struct Reporter {
    pub output_is_data: bool,
    pub quiet: bool,
    /// Whether a file is being saved. The work then goes on even if nobody reads standard output.
    pub is_saving: bool,
}

impl Reporter {
    /// For commands whose standard output is a file, a link or a table for a program.
    pub const ASIDE: Self = Self { output_is_data: true, quiet: false, is_saving: false };

    /// For a command that writes to `path`. `is_data` says whether what it writes is for a program rather than a person.
    pub fn writing(path: &Path, is_data: bool, quiet: bool) -> Self {
        let is_saving = !paths::is_standard_output(path);
        Self { output_is_data: is_data && !is_saving, quiet, is_saving }
    }

    /// Passes on the outcome of printing to standard output, except that a closed pipe does not stop a save.
    pub fn printed(self, outcome: Result<()>) -> Result<()> {
        match outcome {
            Err(Failure::ClosedPipe) if self.is_saving => Ok(()),
            outcome => outcome,
        }
    }

    /// Prints a result that the user asked for.
    pub fn answer(self, line: impl Display) -> Result<()> {
        if self.output_is_data {
            tell(line);
            return Ok(());
        }
        self.printed(writeln!(io::stdout(), "{line}").map_err(Failure::from))
    }

    /// Prints a detail that accompanies a result. `--quiet` moves it to standard error.
    pub fn report(self, line: impl Display) -> Result<()> {
        if self.quiet { Self::ASIDE.answer(line) } else { self.answer(line) }
    }

    /// Even a quiet run reports its seed, since without it the maze could not be made again.
    pub fn seed(self, seed: Option<&Seed>) -> Result<()> {
        seed.map_or(Ok(()), |seed| self.report(format_args!("seed: {seed}")))
    }

    pub fn saved(self, path: &Path) {
        if !paths::is_standard_output(path) {
            self.remark(format_args!("saved {}", shown(path)));
        }
    }

    /// A remark that `--quiet` drops.
    pub fn remark(self, line: impl Display) {
        if !self.quiet {
            tell(line);
        }
    }
}

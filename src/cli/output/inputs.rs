//! The files that this run has read, which a save must not replace.
//!
//! Every read is listed here and every save is checked against the list, so no option that names a file can be overlooked.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use sha2::{Digest, Sha256};

use super::paths;
use crate::failure::{Failure, Result, shown};

enum Input {
    File(PathBuf),
    /// What came through a pipe. A file with the same content may be where it came from.
    Piped {
        length: u64,
        digest: [u8; 32],
    },
}

static INPUTS: Mutex<Vec<Input>> = Mutex::new(Vec::new());

fn inputs() -> MutexGuard<'static, Vec<Input>> {
    INPUTS.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Input {
    fn is_replaced_by(&self, save: &Path) -> bool {
        match self {
            Self::File(path) => paths::replaces(save, path),
            Self::Piped { length, digest } => {
                paths::replaced_file(save).is_some()
                    && fs::metadata(save).is_ok_and(|found| found.len() == *length)
                    && fs::read(save).is_ok_and(|bytes| Sha256::digest(bytes)[..] == digest[..])
            }
        }
    }
}

/// Lists `path` as an input, from which `bytes` were read.
pub fn add(path: &Path, bytes: &[u8]) {
    let input = match paths::input_file(path) {
        Some(file) => Input::File(file),
        None => Input::Piped { length: bytes.len() as u64, digest: Sha256::digest(bytes).into() },
    };
    inputs().push(input);
}

/// Whether a save to `save` would replace an input.
pub fn includes(save: &Path) -> bool {
    inputs().iter().any(|input| input.is_replaced_by(save))
}

/// Lets a save replace the input at `save`.
pub fn release(save: &Path) {
    inputs().retain(|input| !input.is_replaced_by(save));
}

/// Refuses a save that would replace an input.
pub fn protect(save: &Path) -> Result<()> {
    if includes(save) {
        return Err(Failure::Option(format!(
            "--save: {} is an input of this command, and would be lost; save to another file",
            shown(save)
        )));
    }
    Ok(())
}

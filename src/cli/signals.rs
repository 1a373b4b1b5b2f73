//! Tidying up when a signal ends the program, which would otherwise skip every destructor.

use std::io;
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};

use tempfile::NamedTempFile;

static UNFINISHED: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

fn unfinished() -> MutexGuard<'static, Vec<PathBuf>> {
    UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// While this lives, a signal removes a half-written file.
pub(super) struct Unfinished(PathBuf);

impl Unfinished {
    /// The list is held while `create` runs, so that no signal falls between making and listing.
    pub(super) fn create(
        create: impl FnOnce() -> io::Result<NamedTempFile>,
    ) -> io::Result<(NamedTempFile, Self)> {
        watch();
        let mut list = unfinished();
        let file = create()?;
        let path = file.path().to_owned();
        list.push(path.clone());
        Ok((file, Self(path)))
    }
}

impl Drop for Unfinished {
    fn drop(&mut self) {
        unfinished().retain(|path| *path != self.0);
    }
}

/// From now on, an interrupt or a request to stop first removes unfinished files and gives the
/// terminal back.
#[cfg(unix)]
pub(super) fn watch() {
    use signal_hook::consts::{SIGINT, SIGTERM};

    static ONCE: std::sync::Once = std::sync::Once::new();
    ONCE.call_once(|| {
        // Without the watch a signal still leaves old files whole, so a failure here stops nothing.
        let Ok(mut signals) = signal_hook::iterator::Signals::new([SIGINT, SIGTERM]) else { return };
        std::thread::spawn(move || {
            for signal in signals.forever() {
                let list = unfinished();
                for path in list.iter() {
                    let _ = std::fs::remove_file(path);
                }
                let _no_more_frames = super::raw_mode::restore();
                let _ = signal_hook::low_level::emulate_default_handler(signal);
            }
        });
    });
}

#[cfg(not(unix))]
pub(super) fn watch() {}

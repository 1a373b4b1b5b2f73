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
pub struct Unfinished(PathBuf);

impl Unfinished {
    /// The list stays locked while `create` runs, so that no signal is handled between creating the file and listing it.
    pub fn create(create: impl FnOnce() -> io::Result<NamedTempFile>) -> io::Result<(NamedTempFile, Self)> {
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

/// Removes unfinished files and restores the terminal. No file is begun and nothing is drawn while the guards are held.
fn tidy() -> impl Sized {
    let list = unfinished();
    for path in list.iter() {
        let _ = std::fs::remove_file(path);
    }
    (list, super::raw_mode::restore())
}

/// Installs handlers that tidy up on an interrupt, a hang-up or a request to stop. A failure to install them is ignored,
/// since a signal leaves old files whole even without them.
pub fn watch() {
    static ONCE: std::sync::Once = std::sync::Once::new();
    ONCE.call_once(listen);
}

#[cfg(unix)]
fn listen() {
    use std::io::IsTerminal;

    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXCPU, SIGXFSZ};

    // A write past the limit on file size ends the program, unless its signal is handled. Then it fails like any other.
    let _ = signal_hook::flag::register(SIGXFSZ, std::sync::Arc::default());

    // Under nohup SIGHUP is ignored, and listening for it would undo that. Only Linux reports which signals are ignored;
    // elsewhere, nohup is assumed if standard error is not a terminal.
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let listed =
        status.lines().find_map(|line| u64::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
    let ignores_hang_up = listed.map_or(!io::stderr().is_terminal(), |mask| mask >> (SIGHUP - 1) & 1 == 1);
    let wanted = [SIGINT, SIGQUIT, SIGTERM, SIGXCPU].into_iter().chain((!ignores_hang_up).then_some(SIGHUP));
    let Ok(mut signals) = signal_hook::iterator::Signals::new(wanted) else { return };
    std::thread::spawn(move || {
        for signal in signals.forever() {
            let _held = tidy();
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    });
}

#[cfg(windows)]
fn listen() {
    let _ = ctrlc::set_handler(|| {
        let _held = tidy();
        std::process::exit(130);
    });
}

#[cfg(not(any(unix, windows)))]
fn listen() {}

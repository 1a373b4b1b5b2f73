//! Tracks whether the terminal is in raw mode on the alternate screen, and restores it.

use std::io;
use std::sync::{Mutex, MutexGuard, PoisonError};

use crossterm::{cursor, execute, terminal};

/// Whether the terminal has been taken over. The lock is held while a frame is written.
static TAKEN: Mutex<bool> = Mutex::new(false);

pub fn taken() -> MutexGuard<'static, bool> {
    TAKEN.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Restores the terminal, if it was taken over. Nothing is drawn while the returned guard is held.
pub fn restore() -> MutexGuard<'static, bool> {
    let mut taken = taken();
    if std::mem::take(&mut *taken) {
        let _ =
            execute!(io::stdout(), terminal::EnableLineWrap, cursor::Show, terminal::LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
    }
    taken
}

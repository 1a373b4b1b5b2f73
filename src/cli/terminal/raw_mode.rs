//! Whether the terminal has been taken over, and giving it back.

use std::io;
use std::sync::{Mutex, MutexGuard, PoisonError};

use crossterm::{cursor, execute, terminal};

/// Whether the terminal is ours. It is locked while a frame is written.
static TAKEN: Mutex<bool> = Mutex::new(false);

pub fn taken() -> MutexGuard<'static, bool> {
    TAKEN.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Gives the terminal back, if it was taken. Nothing is drawn while the result is held.
pub fn restore() -> MutexGuard<'static, bool> {
    let mut taken = taken();
    if std::mem::take(&mut *taken) {
        let _ =
            execute!(io::stdout(), terminal::EnableLineWrap, cursor::Show, terminal::LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
    }
    taken
}

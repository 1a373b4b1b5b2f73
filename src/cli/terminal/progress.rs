//! A progress bar that appears only on a terminal, and only for work that takes a while.

use std::sync::{OnceLock, mpsc};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use crate::cores::is_one_of_several;

const PATIENCE: Duration = Duration::from_millis(300);
const LENGTH: u64 = 1000;
const BAR: &str = "{msg} {wide_bar} {percent:>3}% {elapsed}";

/// Work on fewer cells than this is over before a spinner would show.
const SMALL: u32 = 1 << 18;

pub struct Progress {
    label: &'static str,
    began: Instant,
    bar: OnceLock<ProgressBar>,
}

impl Progress {
    pub fn new(label: &'static str) -> Self {
        Self { label, began: Instant::now(), bar: OnceLock::new() }
    }

    /// Shows a spinner while `work` is done on `size` cells or bytes.
    pub fn during<T>(label: &'static str, size: u32, work: impl FnOnce() -> T) -> T {
        if size < SMALL || is_one_of_several() {
            return work();
        }
        std::thread::scope(|scope| {
            // Dropping the sender, even in a panic, is what ends the spinner.
            let (_working, waiting) = mpsc::channel::<()>();
            scope.spawn(move || {
                let progress = Self::new(label);
                while waiting.recv_timeout(PATIENCE / 3) == Err(mpsc::RecvTimeoutError::Timeout) {
                    progress.bar("{msg} {spinner} {elapsed}").inspect(|bar| bar.tick());
                }
            });
            work()
        })
    }

    /// Shows the share of the work that is done, from 0 to 1.
    pub fn set(&self, share: f64) {
        if let Some(bar) = self.bar(BAR) {
            bar.set_position((share * LENGTH as f64) as u64);
        }
    }

    pub fn tick(&self) {
        if !is_one_of_several() {
            self.bar(BAR).inspect(|bar| bar.inc(0));
        }
    }

    fn bar(&self, template: &str) -> Option<&ProgressBar> {
        let create = || {
            let style =
                ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
            ProgressBar::new(LENGTH).with_style(style).with_message(self.label)
        };
        self.bar.get().or_else(|| {
            (self.began.elapsed() >= PATIENCE && !is_one_of_several()).then(|| self.bar.get_or_init(create))
        })
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some(bar) = self.bar.get() {
            bar.finish_and_clear();
        }
    }
}

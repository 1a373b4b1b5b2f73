//! Frame pacing: tracks how late frames are, when the next is needed, and whether it may skip the DOM update.

use crate::stages::Report;

/// Milliseconds for which the old picture stays while the new one is computed. After that, progress is shown.
pub const HOLD: f64 = 250.0;

/// A frame that takes over this many milliseconds is late.
const LATE: f64 = 25.0;

/// The most milliseconds between DOM updates during playback.
const LONGEST_GAP: f64 = 700.0;

/// When the next frame is needed, unless something happens first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wake {
    Frame,
    /// After this many milliseconds.
    After(f64),
    Never,
}

#[derive(Default)]
#[expect(clippy::struct_excessive_bools, reason = "they are separate facts")]
pub struct Pace {
    /// Whether a control has been used since the last frame.
    pub unsettled: bool,
    pub report: Report,
    pub painted: bool,
    /// Whether the last frame drew a step part of the way through.
    pub is_gliding: bool,
    /// The previous frame's time, if that frame requested this one.
    pub previous: Option<f64>,
    /// When building the stage began, and when the picture fell behind.
    pub begun: f64,
    pub behind_since: Option<f64>,
    /// Whether the picture has been behind for longer than [`HOLD`].
    pub overdue: bool,
    /// Milliseconds between DOM updates during playback. It grows while those updates make frames late, and otherwise shrinks.
    gap: f64,
    /// When the document was last written, if that was during a run.
    written: Option<f64>,
    /// Whether this frame leaves the document as it is.
    pub skips_document: bool,
}

impl Pace {
    /// Decides whether this frame updates the DOM. Updates are skipped only during playback, after some have made frames late.
    pub fn plan_document(&mut self, now: f64, is_playing: bool) {
        if let Some(then) = self.previous.filter(|_| is_playing && !self.skips_document) {
            self.gap =
                if now - then > LATE { (2.0 * self.gap + LATE).min(LONGEST_GAP) } else { 0.9 * self.gap };
        }
        let is_fresh = self.written.is_some_and(|then| now - then < self.gap);
        self.skips_document = is_playing && is_fresh && !self.unsettled;
        if !self.skips_document {
            self.written = is_playing.then_some(now);
        }
    }
}

//! Frame pacing: tracks how late frames are, when the next is needed, and whether it may skip the DOM update.

use crate::stages::Report;

/// Milliseconds for which the old picture stays while the new one is computed. After that, progress is shown.
pub const HOLD: f64 = 250.0;

/// A frame over `LATE` milliseconds is late. The device counts as slow once late frames outnumber the rest by `SLOW`.
const LATE: f64 = 25.0;
const SLOW: u32 = 4;

/// Milliseconds between DOM updates during playback on a slow device, so that most frames need no layout.
const FIGURES_EVERY: f64 = 700.0;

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
    /// Late frames minus punctual ones, counting only frames that updated the DOM during playback.
    late: u32,
    /// When the document was last written, if that was during a run.
    written: Option<f64>,
    /// Whether this frame leaves the document as it is.
    pub skips_document: bool,
}

impl Pace {
    /// Decides whether this frame updates the DOM. Only a slow device skips updates, and only during playback.
    pub fn plan_document(&mut self, now: f64, is_playing: bool) {
        if let Some(then) = self.previous.filter(|_| is_playing && !self.skips_document) {
            self.late =
                if now - then > LATE { (self.late + 1).min(3 * SLOW) } else { self.late.saturating_sub(1) };
        }
        let is_fresh = self.written.is_some_and(|then| now - then < FIGURES_EVERY);
        self.skips_document = is_playing && self.late >= SLOW && is_fresh && !self.unsettled;
        if !self.skips_document {
            self.written = is_playing.then_some(now);
        }
    }
}

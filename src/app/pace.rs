//! How the frames are going, and so when the next is needed and what it may leave out.

use super::App;
use super::place::Tool;
use super::stage::{Report, Standing};
use crate::recipe::View;
use crate::timeline::END;

/// How long the old picture stays while the new one is worked out. After that, the work is shown.
pub(super) const HOLD: f64 = 250.0;

/// A frame that takes longer than this has missed its turn. Where so many more have than have not, the device is slow.
const LATE: f64 = 25.0;
const SLOW: u32 = 4;

/// How often a slow device's figures are written during a run, so that most frames need no layout.
const FIGURES_EVERY: f64 = 700.0;

/// When the next frame is needed, unless something happens first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Wake {
    Frame,
    /// After this many milliseconds.
    After(f64),
    Never,
}

#[derive(Default)]
#[expect(clippy::struct_excessive_bools, reason = "they are separate facts")]
pub(super) struct Pace {
    /// Whether a control has been used since the last frame.
    pub unsettled: bool,
    pub report: Report,
    pub painted: bool,
    /// The last frame's time, if it asked for this one.
    pub previous: Option<f64>,
    /// When building the stage began, and when the picture fell behind.
    pub begun: f64,
    pub behind_since: Option<f64>,
    /// Whether the picture has been behind for longer than [`HOLD`].
    pub overdue: bool,
    /// Of the frames that have written the document during a run, those that were late less those that were not.
    late: u32,
    /// When the document was last written, if that was during a run.
    written: Option<f64>,
    skips_document: bool,
}

impl Pace {
    /// Decides whether this frame, at a time in a run or else not, is to write the document.
    pub(super) fn plan_document(&mut self, now: f64, is_playing: bool) {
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

impl App {
    /// Whether the document should be brought up to date after this frame.
    pub(crate) fn is_document_due(&self) -> bool {
        !self.pace.skips_document
    }

    /// While a slider is dragged, a maze that is nearly there is finished before the next is begun.
    /// Otherwise none would ever be seen.
    pub(super) fn is_worth_finishing(&self, now: f64) -> bool {
        let unfinished =
            self.staging.is_building() || self.pace.report.standing != Standing::Done || !self.pace.painted;
        let same_view =
            self.staging.built.as_ref().is_some_and(|built| built.link.view == self.place.link.view);
        let compares =
            self.playback.transport.target == END && matches!(self.place.link.view, View::Carve | View::Race);
        unfinished && same_view && compares && !self.staging.is_building() && now - self.pace.begun < HOLD
    }

    pub(super) fn next_wake(&mut self, now: f64) -> Wake {
        if self.staging.lacks_code_for(&self.place) {
            return Wake::Never;
        }
        if self.pace.report.busy || !self.pace.painted || self.staging.is_pending() || self.is_moving() {
            return Wake::Frame;
        }
        let Some((stage, context)) = self.on_show() else { return Wake::Never };
        let (result, tick) = (stage.announcement(context), stage.next_tick());
        let waits = [self.messages.announcer.offer(result, now), tick];
        waits.into_iter().flatten().reduce(f64::min).map_or(Wake::Never, Wake::After)
    }

    /// Whether there is anything for Pause to stop: a run that is playing, or a long seek.
    pub(super) fn is_moving(&self) -> bool {
        let timed = self.staging.stage().is_none_or(|stage| stage.clock().is_some());
        timed && (self.playback.transport.playing || self.pace.overdue)
    }

    /// Whether the stage has been so long in building that the page should say so.
    pub(super) fn is_slow_to_build(&self) -> bool {
        self.pace.overdue && self.staging.is_pending()
    }

    /// The value of the body's `data-state`.
    pub(super) fn state(&self) -> &'static str {
        match self.pace.report.standing {
            _ if self.is_stranded() => "error",
            _ if self.playback.transport.playing && self.is_moving() && !self.staging.is_pending() => {
                "playing"
            }
            Standing::Midway if self.place.tool == Tool::Shift && !self.staging.is_pending() => "playing",
            // The stats and the maze are final while colour floods it.
            Standing::Done if self.ending.is_flooding() && !self.pace.unsettled => "done",
            _ if self.effort.is_searching() => "working",
            _ if self.staging.is_pending() || self.pace.unsettled || !self.pace.painted => "working",
            Standing::Behind | Standing::Measuring => "working",
            Standing::Midway => "paused",
            Standing::Done => "done",
        }
    }
}

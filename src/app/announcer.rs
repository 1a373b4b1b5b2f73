//! What is read out to those who cannot see the canvas.

/// How long a result must stand, in milliseconds, before it is worth saying.
const PATIENCE: f64 = 500.0;

#[derive(Default)]
pub(super) struct Announcer {
    pub said: String,
    /// What is waiting to be said, and since when.
    waiting: (String, f64),
}

impl Announcer {
    /// Takes the latest result, and gives the milliseconds until it will be said, if it has yet to be.
    pub(super) fn offer(&mut self, result: String, now: f64) -> Option<f64> {
        if result != self.waiting.0 {
            self.waiting = (result, now);
        }
        let left = self.waiting.1 + PATIENCE - now;
        if left <= 0.0 {
            self.said.clone_from(&self.waiting.0);
        }
        (self.said != self.waiting.0).then_some(left)
    }
}

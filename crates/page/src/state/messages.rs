//! The visible notice, and announcements for screen readers.

use mazewright::link::Problem;

use crate::patches::sentence;

const LINK_PROBLEMS: &str = "Part of this link could not be used, and the rest was kept.";

/// How long a result must stay unchanged, in milliseconds, before it is announced.
const PATIENCE: f64 = 500.0;

#[derive(Default)]
pub struct Messages {
    pub notice: String,
    pub announcer: Announcer,
    /// How many of a link's problems the notice lists.
    problems: usize,
}

impl Messages {
    /// Replaces the notice with a message, formatted as a sentence.
    pub fn notify(&mut self, message: &str) {
        (self.notice, self.problems) = (sentence(message), 0);
    }

    /// Adds a line to the notice.
    pub fn add(&mut self, message: &str) {
        self.notice.extend((!self.notice.is_empty()).then_some('\n'));
        self.notice.push_str(&sentence(message));
    }

    /// Adds to the list of a link's problems. A link can repeat a bad key without end, and a few
    /// reasons are all that anyone reads.
    pub fn report(&mut self, problem: &Problem) {
        let earlier = if self.problems > 0 { &self.notice } else { LINK_PROBLEMS };
        if self.problems < 8 {
            self.notice = sentence(&format!("{earlier}\n{}", problem.worded(|setting| setting.key)));
            self.problems += 1;
        }
    }
}

#[derive(Default)]
pub struct Announcer {
    pub said: String,
    /// The pending announcement, and when it was first offered.
    waiting: (String, f64),
}

impl Announcer {
    /// Debounces the latest result. Returns the milliseconds until it is announced, or `None` if it already has been.
    pub fn offer(&mut self, result: String, now: f64) -> Option<f64> {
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

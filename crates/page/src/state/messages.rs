//! The notice on the page, and what is read out to those who cannot see the canvas.

use mazewright::link::Problem;

use crate::patches::sentence;

const LINK_PROBLEMS: &str = "Part of this link could not be used, and the rest was kept.";

/// How long a result must stand, in milliseconds, before it is worth saying.
const PATIENCE: f64 = 500.0;

#[derive(Default)]
pub struct Messages {
    pub notice: String,
    pub announcer: Announcer,
    /// How many of a link's problems the notice lists.
    problems: usize,
}

impl Messages {
    /// Puts a message on show, as a sentence.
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
    /// What is waiting to be said, and since when.
    waiting: (String, f64),
}

impl Announcer {
    /// Takes the latest result, and gives the milliseconds until it will be said, if it has yet to be.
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

//! Keeps the browser's address and history up to date, within the browser's limits.
//!
//! Safari throws after 100 writes in 30 seconds, and Chromium ignores them after 200 in 10. So writes are rate-limited,
//! and a write that is still refused is retried.

use std::collections::VecDeque;

use mazewright::link::LONGEST_ADDRESS;

/// The placeholder query for a maze that is too large for the address bar.
pub const TOO_LARGE: &str = "v=1&maze=too-large";

/// A token bucket: one write per `INTERVAL` milliseconds, with up to `BURST` saved. That allows 95 in 30 seconds.
const INTERVAL: f64 = 500.0;
const BURST: f64 = 35.0;

/// Returns `query` if `site` and `query` together fit in an address.
pub fn fit<'a>(site: &str, query: &'a str) -> Option<&'a str> {
    (site.len() + 1 + query.len() <= LONGEST_ADDRESS).then_some(query)
}

/// Pushes an entry if the flag is set, and otherwise replaces the current one. Returns whether the browser accepted it.
pub type Write<'a> = &'a mut dyn FnMut(&str, bool) -> bool;

#[derive(Default)]
pub struct AddressBar {
    /// The entry that the browser is at.
    written: String,
    /// Entries that Back should return to, and that have yet to be written.
    departures: VecDeque<String>,
    /// Whether the browser's current entry is a departure, so that the next write must push rather than replace.
    is_departed: bool,
    /// When the last write was tried, and how many tokens of the burst were then used up.
    last_try: Option<(f64, f64)>,
    /// Entries that the user left by Back or Forward before their last change was written, as (written, up to date).
    overtaken: Vec<(String, String)>,
}

impl AddressBar {
    /// Writes the `departures` and then the `present` entry. If it cannot finish, returns the milliseconds to wait.
    pub fn follow(
        &mut self,
        departures: Vec<String>,
        present: impl FnOnce() -> String,
        now: f64,
        write: Write,
    ) -> Option<f64> {
        let (since, used) = self.last_try.map_or((INTERVAL, 0.0), |(then, used)| (now - then, used));
        let mut used = (used - since / INTERVAL).max(0.0);
        // A change that makes no entry, such as a slider's, can wait its turn.
        let can_wait = departures.is_empty();
        self.departures.extend(departures);
        if since < INTERVAL && (can_wait || used + 1.0 > BURST) {
            return Some(INTERVAL - since);
        }
        // When tokens are short, drop the latest departures, which were visited only briefly, to write the address.
        self.departures.truncate(((BURST - used - 1.0) as usize).max(1));
        let mut last_try = self.last_try;
        let is_done = self.flush(Vec::new(), &present(), &mut |entry, is_new| {
            let is_allowed = used + 1.0 <= BURST;
            used += if is_allowed { 1.0 } else { 0.0 };
            last_try = Some((now, used));
            is_allowed && write(entry, is_new)
        });
        self.last_try = last_try;
        (!is_done).then_some(INTERVAL)
    }

    /// Writes everything now, ignoring the rate limit. Returns whether the browser accepted every write.
    pub fn flush(&mut self, departures: Vec<String>, present: &str, write: Write) -> bool {
        self.departures.extend(departures);
        loop {
            let entry = self.departures.front().map_or(present, String::as_str);
            if entry != self.written {
                if !write(entry, self.is_departed) {
                    return false;
                }
                self.written = entry.to_owned();
            }
            self.is_departed = self.departures.pop_front().is_some();
            if !self.is_departed {
                return true;
            }
        }
    }

    /// Records that Back or Forward moved from the entry `left` to the entry `found`. Returns the entry to open:
    /// `found`, including any change to it that was never written.
    pub fn revisit(&mut self, found: String, left: String, departures: &[String]) -> String {
        let kept = self
            .overtaken
            .iter()
            .position(|entry| entry.0 == found)
            .map(|index| self.overtaken.remove(index).1);
        let written = std::mem::take(&mut self.written);
        if written != left && departures.is_empty() && self.departures.is_empty() && !self.is_departed {
            self.overtaken.push((written, left));
        }
        (self.departures, self.is_departed) = (VecDeque::new(), false);
        kept.unwrap_or(found)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A browser that takes at most `limit` writes in any 30 seconds.
    #[derive(Default)]
    struct Browser {
        limit: usize,
        writes: Vec<f64>,
        entries: Vec<String>,
    }

    impl Browser {
        fn write(&mut self, now: f64, entry: &str, is_new: bool) -> bool {
            if self.writes.iter().filter(|&&then| now - then < 30_000.0).count() >= self.limit {
                return false;
            }
            self.writes.push(now);
            self.entries.truncate(self.entries.len().saturating_sub(usize::from(!is_new)));
            self.entries.push(entry.to_owned());
            true
        }
    }

    /// Asks for a new seed every 30 ms. Returns the browser's entries, and how long the address then took to catch up.
    fn after_presses(presses: u32, limit: usize) -> (Vec<String>, f64) {
        let (mut bar, mut browser) = (AddressBar::default(), Browser { limit, ..Browser::default() });
        let mut follow = |left: Option<u32>, seed: u32, now: f64| {
            let departures = left.iter().map(u32::to_string).collect();
            bar.follow(departures, || seed.to_string(), now, &mut |entry, is_new| {
                browser.write(now, entry, is_new)
            })
        };
        let mut wait = (0..=presses)
            .map(|seed| follow(seed.checked_sub(1), seed, 30.0 * f64::from(seed)))
            .last()
            .flatten();
        let mut waited = 0.0;
        while let Some(more) = wait {
            waited += more;
            wait = follow(None, presses, 30.0 * f64::from(presses) + waited);
        }
        (browser.entries, waited)
    }

    #[test]
    fn a_few_quick_departures_each_get_an_entry() {
        assert_eq!(after_presses(30, 100).0, (0..=30).map(|seed| seed.to_string()).collect::<Vec<_>>());
    }

    #[test]
    fn the_address_keeps_up_under_safaris_limit() {
        for presses in [130, 3000] {
            let (entries, waited) = after_presses(presses, 100);
            assert_eq!((&entries[0], entries.last()), (&"0".to_owned(), Some(&presses.to_string())));
            assert!(waited <= 3.0 * INTERVAL, "{waited} ms");
        }
    }

    #[test]
    fn a_refused_write_is_tried_again() {
        assert_eq!(after_presses(20, 5).0.last().map(String::as_str), Some("20"));
    }
}

//! The address bar, and Back and Forward.

use super::{JsResult, window};
use crate::app::{App, fit};

/// Milliseconds between writes. Safari throws after 100 in 30 seconds.
const INTERVAL: f64 = 500.0;

#[derive(Default)]
pub(super) struct History {
    written: String,
    /// When the address may next be written.
    free_at: f64,
    /// Entries that were left before their last change had been written: as written, and as left.
    overtaken: Vec<(String, String)>,
}

impl History {
    /// The present entry, which its state holds whole; or the link, if the page has not yet written one.
    pub(super) fn read() -> JsResult<String> {
        let kept =
            window()?.history().and_then(|history| history.state()).ok().and_then(|state| state.as_string());
        kept.map_or_else(|| window()?.location().search(), Ok)
    }

    /// Follows the browser to another entry.
    pub(super) fn revisit(&mut self, app: &mut App) -> JsResult {
        let (written, left, found) = (std::mem::take(&mut self.written), app.entry(), Self::read()?);
        let kept = self
            .overtaken
            .iter()
            .position(|entry| entry.0 == found)
            .map(|index| self.overtaken.remove(index).1);
        if written != left && app.take_departures().is_empty() {
            self.overtaken.push((written, left));
        }
        app.open(&kept.unwrap_or(found));
        self.flush(app);
        Ok(())
    }

    /// Brings the address up to date now.
    pub(super) fn flush(&mut self, app: &mut App) {
        let free_at = self.free_at;
        self.follow(app, free_at);
        self.free_at = free_at;
    }

    /// Brings the address up to date, or gives the milliseconds until it can be.
    pub(super) fn follow(&mut self, app: &mut App, now: f64) -> Option<f64> {
        let mut entries = app.take_departures();
        if entries.is_empty() && now < self.free_at {
            return Some(self.free_at - now);
        }
        entries.push(app.entry());
        entries.dedup();
        // The first is the entry that the browser is at, and each of the rest is a new one.
        for (index, entry) in entries.into_iter().enumerate() {
            if entry != self.written {
                // A browser that refuses costs the user only the address bar: Share does not read it.
                let _ = write(&entry, index > 0);
                (self.written, self.free_at) = (entry, now + INTERVAL);
            }
        }
        None
    }
}

/// The page's own address, without its query.
pub(super) fn site() -> JsResult<String> {
    Ok(window()?.location().href()?.split(['?', '#']).next().unwrap_or_default().to_owned())
}

fn write(entry: &str, is_new: bool) -> JsResult {
    let query = entry.split('#').next().unwrap_or_default();
    let address = format!("?{}", fit(&site()?, query).unwrap_or_else(|stand_in| stand_in));
    if is_new {
        window()?.history()?.push_state_with_url(&entry.into(), "", Some(&address))
    } else {
        window()?.history()?.replace_state_with_url(&entry.into(), "", Some(&address))
    }
}

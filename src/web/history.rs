//! The address bar, and Back and Forward.

use wasm_bindgen::JsValue;

use super::{JsResult, window};
use crate::app::App;

/// Milliseconds between writes. Safari throws after 100 in 30 seconds.
const INTERVAL: f64 = 500.0;

#[derive(Default)]
pub(super) struct History {
    written: String,
    /// When the address may next be written.
    free_at: f64,
}

impl History {
    /// The link of the present entry. One too long for the address bar is kept in the entry's state.
    pub(super) fn read() -> JsResult<String> {
        let kept =
            window()?.history().and_then(|history| history.state()).ok().and_then(|state| state.as_string());
        kept.map_or_else(|| window()?.location().search(), Ok)
    }

    /// Takes it that the browser has moved to another entry.
    pub(super) fn forget(&mut self) {
        self.written.clear();
    }

    /// Brings the address up to date, or gives the milliseconds until it can be.
    pub(super) fn follow(&mut self, app: &mut App, now: f64) -> Option<f64> {
        let departure = app.take_departure();
        if departure.is_none() && now < self.free_at {
            return Some(self.free_at - now);
        }
        let query = app.query();
        // A browser that refuses costs the user only the address bar: Share does not read it.
        if let Some(left) = departure.filter(|left| *left != query) {
            let _ = (left != self.written).then(|| write(&left, false));
            let _ = write(&query, true);
        } else if query != self.written {
            let _ = write(&query, false);
        } else {
            return None;
        }
        (self.written, self.free_at) = (query, now + INTERVAL);
        None
    }
}

fn write(query: &str, new_entry: bool) -> JsResult {
    let (state, shown) = match App::fit(query) {
        Ok(query) => (JsValue::NULL, query),
        Err(stand_in) => (query.into(), stand_in),
    };
    let (history, address) = (window()?.history()?, format!("?{shown}"));
    if new_entry {
        history.push_state_with_url(&state, "", Some(&address))
    } else {
        history.replace_state_with_url(&state, "", Some(&address))
    }
}

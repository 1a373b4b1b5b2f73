//! Reads and writes the browser's History API.

use super::{JsResult, window};
use crate::state::address_bar::{TOO_LARGE, fit};

/// Returns the current entry from `history.state`, or the address's query if the page has not written an entry yet.
pub fn read() -> JsResult<String> {
    let kept =
        window()?.history().and_then(|history| history.state()).ok().and_then(|state| state.as_string());
    kept.map_or_else(|| window()?.location().search(), Ok)
}

/// The page's own address, without its query.
pub fn site() -> JsResult<String> {
    Ok(window()?.location().href()?.split(['?', '#']).next().unwrap_or_default().to_owned())
}

/// Pushes or replaces an entry, and returns whether that worked. Some browsers refuse by throwing, others silently.
pub fn write(entry: &str, is_new: bool) -> bool {
    let attempt = || {
        let query = entry.split('#').next().unwrap_or_default();
        let address = format!("?{}", fit(&site()?, query).unwrap_or(TOO_LARGE));
        // A frame shares its history with the page that holds it, whose Back button it must leave alone.
        if is_new && window()?.top()? == Some(window()?) {
            window()?.history()?.push_state_with_url(&entry.into(), "", Some(&address))?;
        } else {
            window()?.history()?.replace_state_with_url(&entry.into(), "", Some(&address))?;
        }
        read()
    };
    attempt().is_ok_and(|found| found == entry)
}

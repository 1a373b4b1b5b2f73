//! The browser's own history.

use super::{JsResult, window};
use crate::state::address_bar::{TOO_LARGE, fit};

/// The present entry, which its state holds whole; or the link, if the page has not yet written one.
pub fn read() -> JsResult<String> {
    let kept =
        window()?.history().and_then(|history| history.state()).ok().and_then(|state| state.as_string());
    kept.map_or_else(|| window()?.location().search(), Ok)
}

/// The page's own address, without its query.
pub fn site() -> JsResult<String> {
    Ok(window()?.location().href()?.split(['?', '#']).next().unwrap_or_default().to_owned())
}

/// Writes an entry, and says whether the browser took it. Some refuse by throwing, and some in silence.
pub fn write(entry: &str, is_new: bool) -> bool {
    let attempt = || {
        let query = entry.split('#').next().unwrap_or_default();
        let address = format!("?{}", fit(&site()?, query).unwrap_or(TOO_LARGE));
        if is_new {
            window()?.history()?.push_state_with_url(&entry.into(), "", Some(&address))?;
        } else {
            window()?.history()?.replace_state_with_url(&entry.into(), "", Some(&address))?;
        }
        read()
    };
    attempt().is_ok_and(|found| found == entry)
}

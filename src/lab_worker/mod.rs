//! The page's experiments, which run in a worker so that they are no part of its first load.
//!
//! The page sends a [`Request`] as text. The [`Runner`] works on it for a moment and answers with its
//! [`Findings`] so far, and the page asks again for as long as it wants more.

mod findings;
pub(crate) mod lesson;
mod request;
mod runner;

pub(crate) use findings::Findings;
pub(crate) use request::Request;
pub(crate) use runner::{Runner, sample_findings};

/// Works on a request for about 50 ms, and gives the findings so far.
#[cfg(feature = "lab-worker")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn answer(request: String) -> String {
    thread_local! {
        static RUNNER: std::cell::RefCell<Runner> = std::cell::RefCell::default();
    }
    let deadline = js_sys::Date::now() + 50.0;
    RUNNER.with_borrow_mut(|runner| {
        runner.answer(Request(request), &|| js_sys::Date::now() < deadline).to_string()
    })
}

//! The WebAssembly module that runs the page's experiments in a worker, so that the page stays responsive.

use std::cell::RefCell;

use mazewright::lab::jobs::{Request, Runner};
use wasm_bindgen::prelude::*;

/// How long each call works before it answers, in milliseconds.
const SLICE: f64 = 50.0;

thread_local! {
    static RUNNER: RefCell<Runner> = RefCell::default();
}

/// Works on a request for a moment, and returns the findings so far. The page calls again until they are complete.
#[wasm_bindgen]
pub fn answer(request: String) -> Result<JsValue, JsError> {
    let deadline = js_sys::Date::now() + SLICE;
    let has_time = || js_sys::Date::now() < deadline;
    let findings = RUNNER.with_borrow_mut(|runner| runner.answer(Request(request), &has_time));
    Ok(serde_wasm_bindgen::to_value(&findings)?)
}

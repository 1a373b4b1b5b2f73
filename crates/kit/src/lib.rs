//! The WebAssembly module behind the page's files and the npm package. Without the `full` feature it is `mazewright/lite`.
//!
//! Settings are passed as query strings, and mazes in their packed form. JavaScript holds no handles into the module's
//! memory, so it has nothing to free. Every function throws an `Error` whose message can be shown to the user.

#[cfg(feature = "full")]
pub mod files;
pub mod mazes;
#[cfg(feature = "full")]
pub mod reading;
mod request;
pub mod steps;

use js_sys::{Object, Reflect};
use wasm_bindgen::prelude::*;

fn object<const N: usize>(fields: [(&str, JsValue); N]) -> Object {
    let object = Object::new();
    for (key, value) in fields {
        // Setting a field of a plain new object cannot fail.
        let _ = Reflect::set(&object, &key.into(), &value);
    }
    object
}

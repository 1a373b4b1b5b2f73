//! The WebAssembly module behind the page's files and the npm package. Without the `full` feature it is `mazewright/lite`.
//!
//! Settings cross as query strings and mazes in their packed form. JavaScript holds nothing in the module, so it can
//! leak nothing. Every function throws an `Error` whose message is fit to show.

#[cfg(feature = "full")]
pub mod files;
pub mod mazes;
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

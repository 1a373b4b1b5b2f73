//! The wasm module that runs the page's experiments. Its exports are the library's.

use mazewright as _;

fn main() {}

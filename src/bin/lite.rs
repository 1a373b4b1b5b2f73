//! The wasm module behind `mazewright/lite`. Its exports are the library's.

use mazewright as _;

fn main() {}

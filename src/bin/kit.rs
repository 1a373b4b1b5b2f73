//! The wasm module behind the page's files and the npm package. Its exports are the library's.

use mazewright as _;

fn main() {}

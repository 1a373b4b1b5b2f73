//! The web page. All of its logic runs, and is tested, with no browser: only `browser` touches web-sys.
//!
//! A control, a key or a gesture is parsed once into a `Command`. Most commands change the `Session`, which holds
//! where the user is. The `Viewer` then builds a `Stage` for that place and, each frame, does a budget of work and
//! paints the canvas. Last, `document` lists what the page's elements should say.

// Each module uses only those that are listed before it.
mod patches;

mod canvas;

mod lesson;

mod state;

mod stages;

mod viewer;

mod input;

mod app;

mod document;

pub mod browser;

#[cfg(test)]
mod tests;

//! The terminal: messages, progress bars, and the full screen of a game or an animation.

pub mod animate;
pub mod progress;
pub mod raw_mode;
pub mod reporter;
pub mod screen;
pub mod signals;
pub mod window;

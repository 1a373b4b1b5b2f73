//! The session's state and history, independent of how they are displayed.

pub mod address_bar;
pub mod change;
pub mod drawing;
pub mod entry;
pub mod experiments;
pub mod history;
pub mod images;
pub mod messages;
pub mod opening;
pub mod place;
pub mod playback;
pub mod saved_game;
pub mod session;
pub mod sharing;
pub mod size;

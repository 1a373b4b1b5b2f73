//! Where the user is and has been, with no knowledge of how that is shown.

pub mod address_bar;
pub mod change;
pub mod entry;
pub mod experiments;
pub mod history;
pub mod images;
pub mod messages;
pub mod place;
pub mod playback;
pub mod saved_game;
pub mod session;
pub mod sharing;
pub mod size;

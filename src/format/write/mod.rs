//! The writers, one format a file, and what they share.

pub(super) mod animation;
mod captions;
pub(super) mod gif;
pub(super) mod json;
pub(super) mod json_text;
mod losses;
pub(super) mod names;
pub(super) mod outline;
pub(super) mod pixels;
pub(super) mod png;
pub(super) mod preview;
pub(super) mod py_maze;
pub(super) mod record;
pub(super) mod replay;
pub(super) mod stl;
pub(super) mod svg;
pub(super) mod text;
pub(super) mod tiled;
pub(super) mod view;

//! Mazes pasted from a program's source, as arrays.

pub(crate) mod code;
pub(crate) mod listing;
pub(crate) mod matrix;
pub(crate) mod nesting;
pub(crate) mod wrapping;

//! From controls, keys and pointers to commands.

pub mod command;
pub mod keys;
pub mod pointer;

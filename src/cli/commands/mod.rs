//! The commands, one a file, each with its own options.

pub mod book;
pub mod check;
pub mod lab;
pub mod make;
pub mod play;
pub mod scenarios;

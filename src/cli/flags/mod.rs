//! Groups of options that several commands share.

pub mod batch;
pub mod export;
pub mod links;
pub mod origin;
pub mod picking;
pub mod recipe;
pub mod settings;
pub mod solver;
pub mod values;

//! Groups of options that several commands share, and what they add up to.

pub mod batch;
pub mod export;
pub mod links;
pub mod origin;
pub mod picking;
pub mod recipe;
pub mod settings;
pub mod values;

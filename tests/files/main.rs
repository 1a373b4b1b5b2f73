//! Files, tested from outside.
#![cfg(all(feature = "files", not(target_arch = "wasm32")))]
#![allow(clippy::unwrap_used)]

mod assumptions;
mod damage;
mod drawings;
mod drawn;
mod folded;
mod foreign;
mod forms;
mod images;
mod looks;
mod losses;
mod mixtures;
mod nets;
mod parts;
mod print;
mod quests;
mod refusals;
mod round_trips;
mod saved;
mod steps;
mod support;
mod tiles;
mod views;

#[path = "../core/support.rs"]
#[allow(dead_code, reason = "only its recipes are used here")]
mod core;

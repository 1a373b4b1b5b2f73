//! The `mazewright` command, run as a user would run it.
#![cfg(all(feature = "cli", not(target_arch = "wasm32")))]
#![allow(clippy::unwrap_used)]

mod batches;
#[cfg(unix)]
mod data_sets;
mod docs;
mod exports;
mod lab;
mod links;
mod loading;
mod making;
#[cfg(target_os = "linux")]
mod memory;
mod overwriting;
mod refusals;
mod saving;
mod searching;
mod solving;
mod support;
#[cfg(unix)]
mod terminal;

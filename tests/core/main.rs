//! The core, tested from outside.
#![cfg(not(target_arch = "wasm32"))]
#![allow(clippy::unwrap_used)]

mod answers;
mod carving;
mod choosing;
mod drawn_routes;
mod effort;
mod forms;
mod grids;
mod lab;
mod labyrinths;
mod layers;
mod links;
mod modes;
mod narration;
mod pebbles;
mod playing;
mod py_maze;
mod rooms;
mod searching;
mod solids;
mod solving;
mod stats;
mod support;
mod timeline;

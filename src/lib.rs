//! Mazes, made one step at a time.
//!
//! ```
//! use mazewright::{Algorithm, Recipe, Step};
//!
//! let mut recipe = Recipe::new("owl".parse()?);
//! recipe.algorithm = Algorithm::Wilson;
//!
//! // Watch it being made...
//! let links = recipe.run()?.filter(|step| matches!(step, Step::Link(_))).count();
//! assert_eq!(links, 16 * 16 - 1);
//!
//! // ...or just have it.
//! let puzzle = recipe.build()?;
//! assert_eq!(puzzle.stats().loops, 0);
//! # Ok::<(), mazewright::Error>(())
//! ```
//!
//! Data flows one way: a [`Recipe`] gives a [`Grid`], a [`Run`] of [`Step`]s carves a [`Maze`] on it,
//! and with ends and collectibles that is a [`Puzzle`] to measure, solve, play, draw and save.

// Each module uses only those above it.
mod error;
mod packing;
mod stack;
pub mod task;
#[doc(hidden)]
pub mod text;

mod random;

mod grid;

mod maze;

mod carve;

mod solve;

mod recipe;

#[doc(hidden)]
pub mod timeline;

pub mod lab;

pub mod play;

#[cfg(any(feature = "files", feature = "web", feature = "lab-worker", test))]
#[cfg_attr(
    not(all(feature = "files", feature = "web", feature = "lab-worker")),
    allow(dead_code, unused_imports, reason = "files, the page and its lab each use a part")
)]
mod draw;

#[cfg(feature = "files")]
pub mod format;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;

#[cfg(any(feature = "web", feature = "lab-worker", feature = "kit", test))]
#[cfg_attr(
    not(all(feature = "web", feature = "lab-worker", feature = "kit")),
    allow(dead_code, unused_imports, reason = "the page asks and the worker answers")
)]
mod lab_worker;

#[cfg(feature = "lite")]
mod kit;

#[cfg(any(feature = "web", test))]
#[cfg_attr(
    not(feature = "web"),
    allow(dead_code, reason = "the tests stand in for only part of the browser")
)]
mod app;

#[cfg(feature = "web")]
#[doc(hidden)]
pub mod web;

pub use carve::{About, Algorithm, Carver, Recording, Tuning};
pub use error::{Error, Result};
pub use grid::{
    Bend, Cell, Edge, EdgeKind, Form, Grid, Layout, MAX_CELLS, Mask, Probe, Shape, Side, Sides, Stencil,
    Tiling, Wall, Wrap,
};
/// The geometry crate whose points, sizes and rectangles are in this one's signatures.
pub use kurbo;
pub use maze::{
    Account, Braid, Difficulty, End, Ends, Etching, Flaws, Flood, Mark, Maze, Pins, Puzzle, Quest, Spot,
    Stats, Step, Survey, Tally, Thinking, Thread,
};
pub use random::Seed;
pub use recipe::{
    Compat, FORMAT_VERSION, LONG_RUN, Link, MAX_PAGE_CELLS, Mode, Moment, Overlay, Recipe, Rules, Run, Site,
    Source, Study, View,
};
#[doc(hidden)]
pub use recipe::{Part, SETTINGS, Setting, ValueKind, address};
pub use solve::{Attempt, Hand, Outcome, Solver};
pub use text::Keyed;

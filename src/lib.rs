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
//! A [`Recipe`] holds the settings. Running it yields a [`Run`] of [`Step`]s, which carve a [`Maze`] on a [`Grid`]. With its
//! start and goal, the maze is a [`Puzzle`] to measure, solve, turn into tiles and save.
//!
//! The names at the root are all that most programs need, and `docs/rust.md` shows them at work. The modules hold
//! what the command and the web page are built from, for anyone who is writing a front end of their own.

// Each module uses only those that are listed before it. tests/core/layers.rs checks that.
mod error;

pub mod text;

mod share;

mod packing;

mod stack;

pub mod task;

mod random;

pub mod grid;

pub mod maze;

pub mod carve;

pub mod solve;

pub mod recipe;

pub mod link;

pub mod timeline;

pub mod play;

pub mod tiles;

pub mod draw;

pub mod lab;

#[cfg(feature = "files")]
pub mod format;

pub use carve::Algorithm;
pub use error::{Error, Result};
pub use grid::{Cell, Edge, Grid, MAX_CELLS, Mask, Shape, Side, Sides, Tiling, Wrap};
/// The geometry crate whose points, sizes and rectangles appear in this crate's signatures.
pub use kurbo;
pub use maze::{Cost, End, Ends, Maze, Puzzle, Route, Spot, Stats, Step};
pub use random::Seed;
pub use recipe::{Recipe, Run, Source};
pub use share::Share;
pub use solve::{Attempt, Hand, Heuristic, Outcome, Solver, SolverOptions};

/// Runs the examples in `docs/rust.md` as doctests.
#[cfg(all(doctest, feature = "files"))]
#[doc = include_str!("../docs/rust.md")]
struct Guide;

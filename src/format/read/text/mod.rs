//! Mazes drawn or listed in plain text.

pub(crate) mod arrows;
pub(crate) mod blocks;
pub(crate) mod fields;
pub(crate) mod hex_digits;
pub(crate) mod letters;
pub(crate) mod lines;
pub(crate) mod mouse_numbers;
pub(crate) mod moving_ai;
pub(crate) mod posts;
pub(crate) mod pyamaze;
pub(crate) mod rows;
pub(crate) mod underscores;

//! Mazes as files.

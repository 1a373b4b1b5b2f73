//! What is painted: the mazes in their panes, the camera on them, and charts.

pub mod camera;
pub mod chart;
pub mod painter;
pub mod screen;
mod solid;

//! A maze's stats, and the data for the overlays that come from measuring it.

use super::Scene;
use crate::link::Overlay;
use crate::maze::{Flood, Maze, Puzzle, Route, Stats, Survey};

/// The results of measuring a maze for display.
#[derive(Debug)]
pub struct Measurement {
    /// The maze's measures.
    pub stats: Stats,
    solution: Option<Route>,
    corridor: Option<Vec<bool>>,
    flood: Option<Flood>,
}

impl Measurement {
    /// Whether `overlays` includes the solution, the longest corridor and the flood, in that order.
    pub fn wants(overlays: &[Overlay]) -> [bool; 3] {
        [Overlay::Solution, Overlay::Corridor, Overlay::Flood].map(|it| overlays.contains(&it))
    }

    /// Measures a maze, and keeps the data for the overlays that [`Self::wants`] selected. The puzzle, once it is
    /// known, gives the ends and the doors.
    pub async fn new(maze: &Maze, ends: Option<&Puzzle>, wants: [bool; 3]) -> Self {
        let survey = match ends {
            Some(puzzle) => Survey::of_puzzle(maze, puzzle).await,
            None => Survey::new(maze, None).await,
        };
        let solution = if wants[0] { survey.route(maze).await } else { None };
        let corridor = wants[1].then(|| survey.corridor(maze));
        let flood = (wants[2] && ends.is_some()).then_some(survey.flood);
        Self { stats: survey.stats, solution, corridor, flood }
    }

    /// Whether it has any overlay to add to a scene.
    pub fn is_drawn(&self) -> bool {
        self.solution.is_some() || self.corridor.is_some() || self.flood.is_some()
    }

    /// Returns `scene` with the measured overlays added.
    pub fn decorate<'a>(&'a self, scene: Scene<'a>) -> Scene<'a> {
        Scene {
            solution: self.solution.as_ref(),
            corridor: self.corridor.as_deref(),
            flood: self.flood.as_ref(),
            ..scene
        }
    }
}

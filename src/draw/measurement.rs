//! What is learnt by measuring a maze, and the overlays that show it.

use super::Scene;
use crate::grid::Cell;
use crate::link::Overlay;
use crate::maze::{Flood, Maze, Route, Stats, Survey};

pub struct Measurement {
    pub stats: Stats,
    solution: Option<Route>,
    corridor: Option<Vec<bool>>,
    flood: Option<Flood>,
}

impl Measurement {
    /// Which of the overlays that need measuring are among some.
    pub fn wants(overlays: &[Overlay]) -> [bool; 3] {
        [Overlay::Solution, Overlay::Corridor, Overlay::Flood].map(|it| overlays.contains(&it))
    }

    pub async fn new(maze: &Maze, ends: Option<(Cell, Cell)>, wants: [bool; 3]) -> Self {
        let survey = Survey::new(maze, ends).await;
        let solution = if wants[0] { survey.route(maze).await } else { None };
        let corridor = wants[1].then(|| survey.corridor(maze));
        let flood = (wants[2] && ends.is_some()).then_some(survey.flood);
        Self { stats: survey.stats, solution, corridor, flood }
    }

    pub fn decorate<'a>(&'a self, scene: Scene<'a>) -> Scene<'a> {
        Scene {
            solution: self.solution.as_ref(),
            corridor: self.corridor.as_deref(),
            flood: self.flood.as_ref(),
            ..scene
        }
    }
}

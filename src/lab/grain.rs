//! Grain: how often each wall is open.

use super::{Experiment, Table, Trial, Value};
use crate::Result;
use crate::grid::{Edge, Grid};
use crate::maze::Maze;
use crate::recipe::Recipe;
use crate::text::{counted, fixed, grouped};

/// A count of openings for every wall of a grid, over many seeds.
#[derive(Debug)]
pub struct Grain {
    recipe: Recipe,
    grid: Option<Grid>,
    walls: Vec<(Edge, u32)>,
    mazes: u32,
    planned: u32,
}

impl Grain {
    /// Plans `mazes` mazes of a recipe, from its seed on.
    pub fn new(recipe: &Recipe, mazes: u32) -> Result<Self> {
        Ok(Self {
            recipe: super::wall_by_wall(recipe)?,
            grid: None,
            walls: Vec::new(),
            mazes: 0,
            planned: mazes,
        })
    }

    /// The grid, once there has been a trial.
    pub fn grid(&self) -> Option<&Grid> {
        self.grid.as_ref()
    }

    /// Each inner wall, and the share of mazes in which it was open.
    pub fn shares(&self) -> impl Iterator<Item = (Edge, f64)> {
        self.walls.iter().map(|&(edge, open)| (edge, f64::from(open) / f64::from(self.mazes)))
    }
}

impl Experiment for Grain {
    fn progress(&self) -> (u32, u32) {
        (self.mazes, self.planned)
    }

    fn recipe_of(&self, trial: u32) -> Recipe {
        self.recipe.nth(trial)
    }

    fn record(&mut self, Trial { puzzle, .. }: Trial) {
        if self.grid.is_none() {
            self.walls = Maze::empty(puzzle.grid()).passages().map(|edge| (edge, 0)).collect();
            self.grid = Some(puzzle.grid().clone());
        }
        for (edge, open) in &mut self.walls {
            *open += u32::from(puzzle.maze().open(edge.from).has(edge.side));
        }
        self.mazes += 1;
    }

    fn table(&self) -> Table {
        let row = |(edge, share): (Edge, f64)| {
            vec![Value::whole(edge.from), Value::whole(edge.to), Value::Number(100.0 * share, 1)]
        };
        Table { columns: &["cell", "neighbour", "open_percent"], rows: self.shares().map(row).collect() }
    }

    fn verdict(&self) -> String {
        let (least, most) =
            self.shares().fold((1.0, 0.0), |(least, most), (_, share)| (share.min(least), share.max(most)));
        let always = self.walls.iter().filter(|wall| wall.1 == self.mazes).count() as u64;
        format!(
            "{}{} at {}: over {}, walls were open from {}% to {}% of the time, and {} of {} were open every time.",
            self.recipe.algorithm.about().name,
            super::tuning_label(&self.recipe, &[self.recipe.algorithm]),
            super::ground_label(&self.recipe),
            counted(self.mazes, "maze"),
            fixed(100.0 * least.min(most), 0),
            fixed(100.0 * most, 0),
            grouped(always),
            grouped(self.walls.len() as u64),
        )
    }
}

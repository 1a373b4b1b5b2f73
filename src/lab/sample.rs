//! Mazes from a file, put through the same census and measures as the built-in algorithms.

use super::textures::Means;
use super::{Census, Trial, Value};
use crate::carve::Recording;
use crate::maze::{Ends, Flaws, Maze, Puzzle};
use crate::recipe::{Recipe, Source};
use crate::task::finish;
use crate::text::{counted, grouped};
use crate::{Error, Result};

/// The figures for a set of mazes on one grid. Imperfect mazes are counted, but left out of every other figure.
#[derive(Debug)]
pub struct Sample {
    first: Maze,
    recipe: Recipe,
    census: Result<Census>,
    means: Means,
    mazes: u32,
    /// How many mazes were not perfect, and the number of the first such maze, from 1.
    imperfect: (u32, u32),
    /// What is wrong with the first imperfect maze.
    flaws: String,
    has_steps: bool,
}

impl Sample {
    /// A sample of one maze.
    pub fn new(first: &Source) -> Result<Self> {
        let grid = first.puzzle.grid();
        if grid.tiling().is_none() {
            return Err(Error::Setting("a labyrinth has no choices to measure".into()));
        }
        let recipe = Recipe::new(0.into()).on(grid)?;
        let mut sample = Self {
            first: first.puzzle.maze().clone(),
            census: Census::new(&recipe, Some(0)).map(|census| census.named("your algorithm")),
            recipe,
            means: Means::default(),
            mazes: 0,
            imperfect: (0, 0),
            flaws: String::new(),
            has_steps: true,
        };
        sample.add(first).map(|()| sample)
    }

    /// Adds another maze, which must be on the same grid.
    pub fn add(&mut self, source: &Source) -> Result<()> {
        let maze = source.puzzle.maze();
        if maze.grid().pattern().zip(self.first.grid().pattern()).is_some_and(|(one, other)| one != other) {
            return Err(Error::Setting(
                "this maze's pebbles are not those of the first; each seed lays its own".into(),
            ));
        } else if !maze.grid().is_like(self.first.grid()) {
            let first = self.recipe.grid_label();
            return Err(Error::Setting(format!(
                "this maze is not on the same grid as the first, which is {first}"
            )));
        }
        // The built-in algorithms are measured with the same rule for the ends.
        let puzzle = Puzzle::bare(maze.clone().into(), finish(Ends::Farthest.place(maze, &0.into())));
        let trial = finish(Trial::of(puzzle, source.steps.as_ref().map_or(0, |it| it.steps().len() as u64)));
        self.mazes += 1;
        if trial.stats.loops > 0 || maze.passages().count() + 1 != trial.stats.cells as usize {
            if self.imperfect.0 == 0 {
                let flaws = Flaws::of(maze, source.steps.as_ref().map_or(&[], Recording::steps));
                (self.imperfect.1, self.flaws) =
                    (self.mazes, flaws.map(|it| it.details()).unwrap_or_default());
            }
            self.imperfect.0 += 1;
            return Ok(());
        }
        self.has_steps &= source.steps.is_some();
        self.means.add(&trial);
        self.census.iter_mut().for_each(|census| census.count(maze));
        Ok(())
    }

    /// How many mazes there are.
    pub fn mazes(&self) -> u32 {
        self.mazes
    }

    /// The first of them.
    pub fn first(&self) -> &Maze {
        &self.first
    }

    /// The default recipe on their grid.
    pub fn ground(&self) -> &Recipe {
        &self.recipe
    }

    /// Their census, unless the grid is too large for one.
    pub fn census(&self) -> Result<&Census> {
        self.census.as_ref().map_err(Clone::clone)
    }

    /// Their row of the [textures](super::Textures).
    pub fn texture(&self) -> Vec<Value> {
        let mut row = self.means.row(&Recording::about());
        if !self.has_steps {
            row[6] = Value::Empty;
        }
        row
    }

    /// What was read, and what was left out.
    pub fn summary(&self) -> String {
        let read = format!("The file has {} of {}.", counted(self.mazes, "maze"), self.recipe.grid_label());
        let counts = match self.imperfect {
            (0, _) => read,
            (1, first) => format!("{read} Number {} is not perfect, and is left out.", grouped(first)),
            (count, first) => format!(
                "{read} {} are not perfect, and are left out; the first is number {}.",
                grouped(count),
                grouped(first)
            ),
        };
        counts + &self.flaws
    }
}

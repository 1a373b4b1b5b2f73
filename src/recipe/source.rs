//! A maze, and what is known of where it came from.

use super::Recipe;
use crate::Result;
use crate::carve::Recording;
use crate::maze::Puzzle;
use crate::random::Seed;

/// A finished maze with its recipe and seed, as files hold it. If they disagree, the passages are authoritative.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Source {
    /// The maze.
    pub puzzle: Puzzle,
    /// The recipe that it was made from, if that is known.
    pub recipe: Option<Recipe>,
    /// Its seed, which a py_maze file has without a recipe.
    pub seed: Option<Seed>,
    /// The steps that made it, if a file gave them and its recipe does not.
    pub steps: Option<Recording>,
}

impl Source {
    /// The same maze with other ends. Its recipe is dropped if it no longer describes it.
    pub fn with_ends(mut self, ends: crate::Ends) -> Result<Self> {
        let puzzle = &self.puzzle;
        ends.check(puzzle.grid())?;
        let (start, goal) = crate::task::finish(ends.place(puzzle.maze()));
        self.recipe.take_if(|_| [start, goal] != puzzle.ends());
        self.puzzle = Puzzle::new(puzzle.maze().clone(), start, goal, puzzle.collectibles().to_vec())?
            .with_quest(puzzle.quest().cloned())?;
        Ok(self)
    }

    /// A maze of unknown origin.
    pub fn new(puzzle: Puzzle) -> Self {
        Self { puzzle, recipe: None, seed: None, steps: None }
    }

    /// A maze and the recipe that made it.
    pub fn made(puzzle: Puzzle, recipe: &Recipe) -> Self {
        Self { puzzle, recipe: Some(recipe.clone()), seed: Some(recipe.seed.clone()), steps: None }
    }

    /// Makes a recipe's maze.
    pub fn build(recipe: &Recipe) -> Result<Self> {
        Ok(Self::made(recipe.build()?, recipe))
    }

    /// The version of the files that hold it.
    pub fn version(&self) -> u32 {
        self.recipe
            .as_ref()
            .map_or(1, Recipe::version)
            .max(self.puzzle.grid().version())
            .max(1 + u32::from(self.puzzle.quest().is_some()))
    }

    /// A few words that say what the maze is.
    pub fn label(&self) -> String {
        let grid = self.puzzle.grid();
        let size = grid.tiling().unwrap_or_default().size_label(grid.width(), grid.height());
        self.recipe
            .as_ref()
            .map_or_else(|| format!("Loaded maze, {size}{}", grid.topology().label()), Recipe::label)
    }
}

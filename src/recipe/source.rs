//! A maze, and what is known of where it came from.

use super::Recipe;
use crate::carve::Recording;
use crate::maze::Puzzle;
use crate::random::Seed;
use crate::solve::{Attempt, Outcome, Solver, SolverOptions};
use crate::{Error, Result};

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
    /// The steps that a file gave: those that made it, unless its recipe does, or those of a user's own solver.
    pub steps: Option<Recording>,
}

impl Source {
    /// The same maze with other ends. If they differ, its recipe and any solver's steps are dropped.
    pub fn with_ends(mut self, ends: crate::Ends) -> Result<Self> {
        let puzzle = &self.puzzle;
        ends.check(puzzle.grid())?;
        let (start, goal) =
            crate::task::finish(ends.place(puzzle.maze(), &self.seed.clone().unwrap_or(0.into())));
        if [start, goal] != puzzle.ends() {
            (self.recipe, self.steps) = (None, self.steps.filter(|steps| !steps.is_solvers()));
        }
        self.puzzle = puzzle.redrawn(puzzle.maze().clone().into(), [start, goal], puzzle.costs().clone());
        Ok(self)
    }

    /// The steps that made the maze, if a file gave them.
    pub fn carving(&self) -> Option<&Recording> {
        self.steps.as_ref().filter(|steps| !steps.is_solvers())
    }

    /// Like [`Attempt::new`] on this maze, except that [`Solver::Yours`] plays the solver's steps that its file gave.
    pub fn attempt(&self, solver: Solver, options: SolverOptions) -> Attempt {
        match self.steps.as_ref().filter(|steps| steps.is_solvers() && solver == Solver::Yours) {
            Some(steps) => Attempt::replaying(steps, options, &self.puzzle),
            None => Attempt::new(solver, options, &self.puzzle),
        }
    }

    /// Like [`Self::attempt`], but a solver or an option that does not suit this maze is an error that gives the reason.
    pub fn checked_attempt(&self, solver: Solver, options: SolverOptions) -> Result<Attempt> {
        if options.diagonal && !self.puzzle.grid().is_flat_squares() {
            return Err(Error::Unsupported(
                "only squares with no levels, wrap or weave have diagonal steps".into(),
            ));
        }
        let attempt = self.attempt(solver, options);
        if attempt.outcome() == Outcome::Refused {
            solver.check(options, &self.puzzle)?;
        }
        Ok(attempt)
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

    /// Its recipe's [shortfall](Recipe::shortfall), or a sentence that says that it has no route. Finding that out takes a search.
    pub fn shortfall(&self) -> Option<String> {
        let recipe = self.recipe.as_ref()?;
        if recipe.has_obstacles() && matches!(recipe.ends, crate::Ends::Cells(..)) && self.puzzle.is_cut_off()
        {
            return Some("This maze has no route, because obstacles cut its start off from its goal.".into());
        }
        recipe.shortfall(&self.puzzle)
    }

    /// The version of the files that hold it.
    pub fn version(&self) -> u32 {
        self.recipe
            .as_ref()
            .map_or(1, Recipe::version)
            .max(self.puzzle.grid().version())
            .max(1 + u32::from(self.puzzle.quest().is_some()))
            .max(if self.puzzle.costs().are_even() { 1 } else { 3 })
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

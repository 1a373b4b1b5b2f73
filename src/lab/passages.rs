//! Passages: the share of cells with one, two, three and more, beside the exact values for a uniform maze.

use std::f64::consts::PI;

use super::{Experiment, Table, Trial, Value};
use crate::Result;
use crate::carve::Algorithm;
use crate::grid::{Tiling, Wrap};
use crate::recipe::Recipe;
use crate::text::{counted, percent};

/// How many passages the cells have, for every algorithm on one grid.
#[derive(Debug)]
pub struct Passages {
    recipe: Recipe,
    /// For each algorithm, its cells with none, one, two, three, and four or more.
    counts: Vec<(Algorithm, [u64; 5])>,
    trials: u32,
    seeds: u32,
}

impl Passages {
    /// The name of the row of exact values.
    pub const EXACT: &str = "Uniform, exactly";

    /// Plans `seeds` mazes of each algorithm on the recipe's grid, from its seed on.
    pub fn new(recipe: &Recipe, seeds: u32) -> Result<Self> {
        let recipe = super::plain(&Recipe { algorithm: Algorithm::Backtracker, ..recipe.clone() })?;
        Ok(Self {
            counts: super::able(Algorithm::carvers(), &recipe).into_iter().map(|it| (it, [0; 5])).collect(),
            recipe,
            trials: 0,
            seeds,
        })
    }

    /// The shares in a uniform maze on an endless grid, where they are known. Those of squares are from Manna,
    /// Dhar and Majumdar, *Spanning trees in two dimensions* (1992).
    pub fn exact(tiling: Tiling) -> Option<[f64; 4]> {
        let polynomial = |terms: [f64; 4]| terms.into_iter().rev().fold(0.0, |sum, term| sum / PI + term);
        let squares = [
            [0.0, 0.0, 8.0, -16.0],
            [0.0, 8.0, -36.0, 48.0],
            [2.0, -16.0, 48.0, -48.0],
            [-1.0, 8.0, -20.0, 16.0],
        ];
        match tiling {
            Tiling::Square => Some(squares.map(polynomial)),
            Tiling::Triangle => Some([0.25, 0.5, 0.25, 0.0]),
            _ => None,
        }
    }

    fn known(&self) -> Option<[f64; 4]> {
        Self::exact(self.recipe.grid).filter(|_| self.recipe.levels == 1 && self.recipe.weave.is_none())
    }
}

impl Experiment for Passages {
    fn progress(&self) -> (u32, u32) {
        (self.trials, self.seeds.saturating_mul(self.counts.len() as u32))
    }

    fn recipe_of(&self, trial: u32) -> Recipe {
        let algorithm = self.counts[trial as usize % self.counts.len()].0;
        Recipe { algorithm, ..self.recipe.nth(trial / self.counts.len() as u32) }
    }

    fn record(&mut self, Trial { puzzle, .. }: Trial) {
        let subject = self.trials as usize % self.counts.len();
        for cell in puzzle.grid().cells() {
            self.counts[subject].1[puzzle.maze().open(cell).len().min(4) as usize] += 1;
        }
        self.trials += 1;
    }

    fn table(&self) -> Table {
        let row = |name: &str, shares: Option<[f64; 4]>| {
            let share = |index: usize| shares.map_or(Value::Empty, |shares| Value::Number(shares[index], 2));
            vec![Value::Text(name.into()), share(0), share(1), share(2), share(3)]
        };
        let measured = self.counts.iter().map(|&(algorithm, counts)| {
            let cells: u64 = counts.iter().sum();
            row(
                algorithm.about().name,
                (cells > 0).then(|| [1, 2, 3, 4].map(|index| percent(counts[index], cells))),
            )
        });
        let exact = self.known().map(|shares| row(Self::EXACT, Some(shares.map(|it| 100.0 * it))));
        Table {
            columns: &["algorithm", "one_percent", "two_percent", "three_percent", "four_or_more_percent"],
            rows: exact.into_iter().chain(measured).collect(),
        }
    }

    fn remark(&self) -> Option<String> {
        super::left_out(&self.recipe)
    }

    fn verdict(&self) -> String {
        let exact = if self.known().is_some() && self.recipe.wrap == Wrap::Torus {
            "The exact values are for an endless grid."
        } else if self.known().is_some() {
            "The exact values are for an endless grid. Cells at an edge have fewer neighbours, so a small maze differs a little."
        } else if !self.recipe.weave.is_none() {
            "Exact values are given only for grids with no crossings."
        } else {
            "Exact values are given for one floor of squares or triangles; with no bias, Wilson's row stands for a uniform maze."
        };
        let (seeds, tuning) = (
            counted(self.trials / self.counts.len() as u32, "seed"),
            super::tuning_label(&self.recipe, &Algorithm::carvers()),
        );
        format!("Percent of cells, over {seeds} at {}{tuning}. {exact}", super::ground_label(&self.recipe))
    }
}

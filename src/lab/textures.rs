//! Textures: every algorithm measured over many seeds, and the growing tree at every mix.

use super::{Experiment, Table, Trial, Value};
use crate::carve::{About, Algorithm};
use crate::recipe::Recipe;
use crate::text::{counted, percent};
use crate::{Result, Share};

/// The growing tree is measured at every tenth of its mix.
const MIXES: usize = 11;

/// Mean measures of each algorithm on one grid.
#[derive(Debug)]
pub struct Textures {
    recipe: Recipe,
    algorithms: Vec<Algorithm>,
    /// For each algorithm and then each mix.
    means: Vec<Means>,
    trials: u32,
    seeds: u32,
}

/// Dead ends, solution, corridor, river and steps a cell, summed over some mazes.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Means {
    sums: [f64; 5],
    count: u32,
}

impl Means {
    pub(super) fn add(&mut self, &Trial { stats, river, steps, .. }: &Trial) {
        let (solution, corridor) = (stats.solution.unwrap_or(0).into(), stats.longest_corridor.into());
        let per_cell = steps as f64 / f64::from(stats.cells);
        let measures = [percent(stats.dead_ends, stats.cells), solution, corridor, river, per_cell];
        self.sums.iter_mut().zip(measures).for_each(|(sum, measure)| *sum += measure);
        self.count += 1;
    }

    fn mean(&self, index: usize) -> Option<f64> {
        (self.count > 0).then(|| self.sums[index] / f64::from(self.count))
    }

    pub(super) fn row(&self, about: &About) -> Vec<Value> {
        let mean =
            |index, decimals| self.mean(index).map_or(Value::Empty, |mean| Value::Number(mean, decimals));
        let (name, pullen) =
            (Value::Text(about.name.into()), about.pullen.map_or(Value::Empty, Value::whole));
        vec![name, mean(0, 1), pullen, mean(1, 1), mean(2, 1), mean(3, 2), mean(4, 2)]
    }
}

impl Textures {
    pub(crate) const COLUMNS: &[&str] = &[
        "algorithm",
        "dead_ends_percent",
        "pullen_percent",
        "solution",
        "longest_corridor",
        "river",
        "steps_a_cell",
    ];

    /// Plans `seeds` mazes of each mix and of the slider's algorithms on the recipe's grid, from its seed on.
    /// If the recipe's own algorithm is one of [`Algorithm::MORE`], it gets the last row.
    pub fn new(recipe: &Recipe, seeds: u32) -> Result<Self> {
        let own = Algorithm::MORE.iter().filter(|&&other| other == recipe.algorithm);
        let recipe = super::plain(&Recipe { algorithm: Algorithm::GrowingTree, ..recipe.clone() })?;
        let algorithms = super::able(Algorithm::MAZES.iter().chain(own).copied(), &recipe);
        Ok(Self {
            recipe,
            means: vec![Means::default(); algorithms.len() + MIXES],
            algorithms,
            trials: 0,
            seeds,
        })
    }

    /// The algorithm of each row.
    pub fn algorithms(&self) -> &[Algorithm] {
        &self.algorithms
    }

    fn subjects(&self) -> u32 {
        self.means.len() as u32
    }

    /// Percent of dead ends against the growing tree's mix, in percent.
    pub fn mix_curve(&self) -> Vec<(f64, f64)> {
        let point = |(tenth, means): (u8, &Means)| Some((10.0 * f64::from(tenth), means.mean(0)?));
        (0..).zip(&self.means[self.algorithms.len()..]).filter_map(point).collect()
    }

    /// [`Self::mix_curve`] as a table.
    pub fn mix_table(&self) -> Table {
        let row = |(mix, dead_ends)| vec![Value::Number(mix, 0), Value::Number(dead_ends, 1)];
        Table {
            columns: &["mix_percent", "dead_ends_percent"],
            rows: self.mix_curve().into_iter().map(row).collect(),
        }
    }
}

impl Experiment for Textures {
    fn progress(&self) -> (u32, u32) {
        (self.trials, self.seeds.saturating_mul(self.subjects()))
    }

    fn recipe_of(&self, trial: u32) -> Recipe {
        let (recipe, subject) = (self.recipe.nth(trial / self.subjects()), trial as usize % self.means.len());
        match self.algorithms.get(subject) {
            Some(&algorithm) => Recipe { algorithm, ..recipe },
            None => Recipe { mix: Share::percent(10 * (subject - self.algorithms.len()) as u32), ..recipe },
        }
    }

    fn record(&mut self, trial: Trial) {
        let subject = self.trials as usize % self.means.len();
        self.means[subject].add(&trial);
        self.trials += 1;
    }

    fn table(&self) -> Table {
        let rows =
            self.algorithms.iter().zip(&self.means).map(|(algorithm, means)| means.row(&algorithm.about()));
        Table { columns: Self::COLUMNS, rows: rows.collect() }
    }

    fn remark(&self) -> Option<String> {
        super::left_out(&self.recipe)
    }

    fn verdict(&self) -> String {
        format!(
            "Means over {} at {}{}, without braid, between the farthest cells. \
             Pullen's figures are for large square grids, from Walter Pullen's Think Labyrinth.",
            counted(self.trials / self.subjects(), "seed"),
            super::ground_label(&self.recipe),
            super::tuning_label(&self.recipe, &self.algorithms),
        )
    }
}

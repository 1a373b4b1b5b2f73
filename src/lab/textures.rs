//! Textures: every algorithm measured over many seeds, and the growing tree at every mix.

use super::{Experiment, Table, Trial, Value};
use crate::Result;
use crate::carve::Algorithm;
use crate::recipe::Recipe;
use crate::text::{counted, percent};

/// The growing tree is measured at every tenth of its mix.
const MIXES: usize = 11;
const SUBJECTS: usize = Algorithm::MAZES.len() + MIXES;

/// Mean measures of each algorithm on one grid.
#[derive(Debug)]
pub struct Textures {
    recipe: Recipe,
    /// For each algorithm and then each mix: dead ends, solution, corridor, river and steps a cell.
    sums: [[f64; 5]; SUBJECTS],
    trials: u32,
    seeds: u32,
}

impl Textures {
    /// Plans `seeds` mazes of each algorithm and mix on the recipe's grid, from its seed on.
    pub fn new(recipe: &Recipe, seeds: u32) -> Result<Self> {
        let recipe = super::plain(&Recipe { algorithm: Algorithm::GrowingTree, ..recipe.clone() })?;
        Ok(Self { recipe, sums: [[0.0; 5]; SUBJECTS], trials: 0, seeds })
    }

    fn means(&self, subject: usize) -> Option<[f64; 5]> {
        let count = (self.trials as usize + SUBJECTS - 1 - subject) / SUBJECTS;
        (count > 0).then(|| self.sums[subject].map(|sum| sum / count as f64))
    }

    /// Percent of dead ends against the growing tree's mix, in percent.
    pub fn mix_curve(&self) -> Vec<(f64, f64)> {
        (0..MIXES)
            .filter_map(|tenth| Some((10.0 * tenth as f64, self.means(Algorithm::MAZES.len() + tenth)?[0])))
            .collect()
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
        (self.trials, self.seeds.saturating_mul(SUBJECTS as u32))
    }

    fn next_recipe(&self) -> Recipe {
        let (recipe, subject) =
            (self.recipe.nth(self.trials / SUBJECTS as u32), self.trials as usize % SUBJECTS);
        match Algorithm::MAZES.get(subject) {
            Some(&algorithm) => Recipe { algorithm, ..recipe },
            None => Recipe { mix: 100 * (subject - Algorithm::MAZES.len()) as u16, ..recipe },
        }
    }

    fn record(&mut self, Trial { stats, river, steps, .. }: Trial) {
        let (solution, corridor) = (stats.solution.unwrap_or(0).into(), stats.longest_corridor.into());
        let measures = [
            percent(stats.dead_ends, stats.cells),
            solution,
            corridor,
            river,
            steps as f64 / f64::from(stats.cells),
        ];
        self.sums[self.trials as usize % SUBJECTS]
            .iter_mut()
            .zip(measures)
            .for_each(|(sum, measure)| *sum += measure);
        self.trials += 1;
    }

    fn table(&self) -> Table {
        let row = |(subject, algorithm): (usize, &Algorithm)| {
            let mean = |index: usize, decimals| {
                self.means(subject).map_or(Value::Empty, |means| Value::Number(means[index], decimals))
            };
            let about = algorithm.about();
            let pullen = about.pullen.map_or(Value::Empty, Value::whole);
            vec![
                Value::Text(about.name.into()),
                mean(0, 1),
                pullen,
                mean(1, 1),
                mean(2, 1),
                mean(3, 2),
                mean(4, 2),
            ]
        };
        let columns = &[
            "algorithm",
            "dead_ends_percent",
            "pullen_percent",
            "solution",
            "longest_corridor",
            "river",
            "steps_a_cell",
        ];
        Table { columns, rows: Algorithm::MAZES.iter().enumerate().map(row).collect() }
    }

    fn verdict(&self) -> String {
        format!(
            "Means over {} at {}, without braid. Pullen's figures are for large square grids, from Walter Pullen's Think Labyrinth.",
            counted(self.trials / SUBJECTS as u32, "seed"),
            self.recipe.grid_label(),
        )
    }
}

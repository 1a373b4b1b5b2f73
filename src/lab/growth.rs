//! Growth: how the route from corner to corner lengthens with the side of the maze.

use super::{Experiment, Table, Trial, Value};
use crate::Result;
use crate::carve::Algorithm;
use crate::grid::{Tiling, Wrap};
use crate::maze::Ends;
use crate::recipe::Recipe;
use crate::text::{Keyed, counted};

/// Mean routes of a few algorithms at a few sizes.
#[derive(Debug)]
pub struct Growth {
    recipe: Recipe,
    algorithms: Vec<Algorithm>,
    /// For each algorithm, the steps of its routes at each side.
    sums: Vec<[u64; 4]>,
    trials: u32,
    seeds: u32,
}

impl Growth {
    /// The sides that are measured, in cells. A polar grid has half as many rings, and a solid is a quarter the size.
    pub const SIDES: [u32; 4] = [32, 64, 128, 256];

    /// Plans `seeds` mazes at each side, of the backtracker, Wilson, Kruskal, Prim and the recipe's own algorithm.
    pub fn new(recipe: &Recipe, seeds: u32) -> Result<Self> {
        let mut algorithms =
            vec![Algorithm::Backtracker, Algorithm::Wilson, Algorithm::Kruskal, Algorithm::Prim];
        algorithms.extend(Some(recipe.algorithm).filter(|own| !algorithms.contains(own)));
        let recipe = Recipe { ends: Ends::Corners, mask: None, ..super::plain(recipe)? };
        Ok(Self { recipe, sums: vec![[0; 4]; algorithms.len()], algorithms, trials: 0, seeds })
    }

    fn round(&self) -> u32 {
        4 * self.algorithms.len() as u32
    }

    /// The indices of a trial's algorithm and of its side length.
    fn subject(&self, trial: u32) -> (usize, usize) {
        (trial as usize % self.algorithms.len(), trial as usize / self.algorithms.len() % 4)
    }
}

/// The slope of the least-squares line through the logarithms of `means`, which were measured at sides that double.
fn slope(means: [f64; 4]) -> f64 {
    [-1.5, -0.5, 0.5, 1.5].into_iter().zip(means).map(|(x, mean)| x * libm::log2(mean)).sum::<f64>() / 5.0
}

impl Experiment for Growth {
    fn progress(&self) -> (u32, u32) {
        (self.trials, self.seeds.saturating_mul(self.round()))
    }

    fn recipe_of(&self, trial: u32) -> Recipe {
        let (algorithm, side) = self.subject(trial);
        let side = Self::SIDES[side]
            >> (u32::from(self.recipe.grid == Tiling::Polar) + 2 * u32::from(self.recipe.is_solid()));
        Recipe {
            algorithm: self.algorithms[algorithm],
            width: side,
            height: side,
            ..self.recipe.nth(trial / self.round())
        }
    }

    fn record(&mut self, trial: Trial) {
        let (algorithm, side) = self.subject(self.trials);
        self.sums[algorithm][side] += u64::from(trial.stats.solution.unwrap_or(0));
        self.trials += 1;
    }

    fn table(&self) -> Table {
        let row = |(place, algorithm): (usize, &Algorithm)| {
            let means = [0, 1, 2, 3].map(|side| {
                let first = (side * self.algorithms.len() + place) as u32;
                self.sums[place][side] as f64
                    / f64::from(self.trials.saturating_sub(first).div_ceil(self.round()))
            });
            let number =
                |it: f64, decimals| if it.is_finite() { Value::Number(it, decimals) } else { Value::Empty };
            let mut row = vec![Value::Text(algorithm.about().name.into())];
            row.extend(means.map(|mean| number(mean, 0)).into_iter().chain([number(slope(means), 2)]));
            row
        };
        Table {
            columns: &["algorithm", "side_32", "side_64", "side_128", "side_256", "slope"],
            rows: self.algorithms.iter().enumerate().map(row).collect(),
        }
    }

    fn verdict(&self) -> String {
        let (topology, has_corners) =
            (self.recipe.topology().label(), matches!(self.recipe.wrap, Wrap::Flat | Wrap::Cylinder));
        let route = if has_corners { "corner to corner" } else { "a corner to the cell farthest from it" };
        format!(
            "Mean steps from {route}, over {} at each size of {} grid{topology}, from seed {}{}. \
             A slope of 1 is a route that grows as the side does, and 2 is one that grows as the area. \
             Theory gives 5/4 for a uniform maze on a plane; telling Wilson from Kruskal takes hundreds of seeds.",
            counted(self.trials / self.round(), "seed"),
            self.recipe.grid.key(),
            self.recipe.seed,
            super::tuning_label(&self.recipe, &self.algorithms),
        )
    }
}

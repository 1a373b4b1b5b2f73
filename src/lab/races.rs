//! Many races, so that nobody concludes from one seed.

use super::{Experiment, Table, Trial, Value};
use crate::Result;
use crate::carve::Algorithm;
use crate::recipe::Recipe;
use crate::text::{counted, grouped};

/// The steps that each of some algorithms takes, over a series of seeds.
#[derive(Debug)]
pub struct Races {
    recipe: Recipe,
    lanes: Vec<Algorithm>,
    /// Race by race, lane by lane.
    steps: Vec<u64>,
    planned: u32,
}

impl Races {
    /// Plans `races` races of the recipe's algorithm against `rivals`, from the recipe's seed on.
    pub fn new(recipe: &Recipe, rivals: &[Algorithm], races: u32) -> Result<Self> {
        let lanes: Vec<Algorithm> = [recipe.algorithm].iter().chain(rivals).copied().collect();
        lanes.iter().try_for_each(|&algorithm| super::plain(&recipe.with_algorithm(algorithm)).map(drop))?;
        lanes.iter().try_for_each(|&algorithm| recipe.with_algorithm(algorithm).check(crate::MAX_CELLS))?;
        Ok(Self {
            recipe: Recipe { braid: recipe.braid, compat: recipe.compat, ..super::plain(recipe)? },
            lanes,
            steps: Vec::new(),
            planned: races,
        })
    }

    fn finished(&self) -> impl ExactSizeIterator<Item = &[u64]> {
        self.steps.chunks_exact(self.lanes.len())
    }

    /// Races in which a lane took fewer steps than every other.
    fn wins(&self, lane: usize) -> u32 {
        self.finished().filter(|race| race.iter().filter(|&&steps| steps <= race[lane]).count() == 1).count()
            as u32
    }
}

impl Experiment for Races {
    fn progress(&self) -> (u32, u32) {
        (self.steps.len() as u32, self.planned.saturating_mul(self.lanes.len() as u32))
    }

    fn recipe_of(&self, trial: u32) -> Recipe {
        let algorithm = self.lanes[trial as usize % self.lanes.len()];
        Recipe { algorithm, ..self.recipe.nth(trial / self.lanes.len() as u32) }
    }

    fn record(&mut self, trial: Trial) {
        self.steps.push(trial.steps);
    }

    fn table(&self) -> Table {
        let row = |(lane, algorithm): (usize, &Algorithm)| {
            let steps = self
                .finished()
                .map(|race| race[lane])
                .collect::<std::collections::BinaryHeap<_>>()
                .into_sorted_vec();
            let quantile = |tenths: usize| {
                steps.get((steps.len().max(1) - 1) * tenths / 10).map_or(Value::Empty, |&at| Value::whole(at))
            };
            let mut row = vec![Value::Text(algorithm.about().name.into()), Value::whole(self.wins(lane))];
            row.extend([0, 1, 5, 9, 10].map(quantile));
            row
        };
        let columns = &[
            "algorithm",
            "wins",
            "fewest_steps",
            "tenth_percentile",
            "median_steps",
            "ninetieth_percentile",
            "most_steps",
        ];
        Table { columns, rows: self.lanes.iter().enumerate().map(row).collect() }
    }

    fn remark(&self) -> Option<String> {
        let is_tied = |lane: usize, race: &[u64]| {
            race.iter().all(|&steps| steps >= race[lane])
                && race.iter().filter(|&&steps| steps == race[lane]).count() > 1
        };
        let ties = |(lane, algorithm): (usize, &Algorithm)| {
            let ties = self.finished().filter(|race| is_tied(lane, race)).count() as u64;
            (ties > 0).then(|| format!("{} in {}", algorithm.about().name, grouped(ties)))
        };
        let names: Vec<String> = self.lanes.iter().enumerate().filter_map(ties).collect();
        (!names.is_empty()).then(|| format!("Tied for first: {}.", crate::text::listed(&names, "and")))
    }

    fn verdict(&self) -> String {
        let races = self.finished().len() as u32;
        let wins: Vec<u32> = (0..self.lanes.len()).map(|lane| self.wins(lane)).collect();
        let mut parts: Vec<String> = self
            .lanes
            .iter()
            .zip(&wins)
            .map(|(lane, &wins)| format!("{} won {}", lane.about().name, grouped(wins)))
            .collect();
        let ties = races - wins.iter().sum::<u32>();
        parts.extend((ties > 0).then(|| format!("{} tied", grouped(ties))));
        let (ground, tuning) =
            (super::ground_label(&self.recipe), super::tuning_label(&self.recipe, &self.lanes));
        format!(
            "Of {}, {}. They ran at {ground}{tuning}.",
            counted(races, "race"),
            crate::text::listed(&parts, "and")
        )
    }
}

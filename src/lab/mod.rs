//! Experiments over many recipes. Every figure comes from the real carvers.

mod census;
mod chi_square;
mod count;
mod grain;
mod growth;
pub mod jobs;
mod passages;
mod races;
mod sample;
mod table;
mod textures;

use std::cell::RefCell;

pub use census::Census;
pub use count::{MazeCount, count_mazes, count_mazes_async};
pub use grain::Grain;
pub use growth::Growth;
pub use passages::Passages;
pub use races::Races;
pub use sample::Sample;
pub use table::{Table, Value};
pub use textures::Textures;

use crate::carve::Algorithm;
use crate::maze::{Ends, Puzzle, Stats};
use crate::recipe::{Recipe, Rules, Run, SETTINGS, Setting, Site};
use crate::text::{counted, listed};
use crate::{Error, Result, Share};

/// One maze made for an experiment, and its measures.
#[derive(Debug)]
#[non_exhaustive]
pub struct Trial {
    /// The maze.
    pub puzzle: Puzzle,
    /// Its stats.
    pub stats: Stats,
    /// The mean length of its dead-end branches.
    pub river: f64,
    /// The steps that it took to make.
    pub steps: u64,
}

impl Trial {
    async fn of(puzzle: Puzzle, steps: u64) -> Self {
        let (stats, river) = (puzzle.survey().await.stats, puzzle.maze().river().await);
        Self { puzzle, stats, river, steps }
    }
}

/// A series of mazes, and the figures that come of them.
pub trait Experiment {
    /// Trials recorded, and trials planned.
    fn progress(&self) -> (u32, u32);

    /// The recipe of a trial, from 0. Trials may be made in any order.
    fn recipe_of(&self, trial: u32) -> Recipe;

    /// Records the result of the next trial.
    fn record(&mut self, trial: Trial);

    /// The figures so far.
    fn table(&self) -> Table;

    /// What the figures so far show, in words.
    fn verdict(&self) -> String;

    /// Anything more that the verdict needs.
    fn remark(&self) -> Option<String> {
        None
    }
}

/// Runs trials, reusing the site until the size changes.
#[derive(Debug, Default)]
pub struct TrialMaker(Option<([u32; 2], Site)>);

impl TrialMaker {
    /// Makes and measures the maze of `recipe`.
    pub async fn make(&mut self, recipe: &Recipe) -> Result<Trial> {
        let sides = [recipe.width, recipe.height];
        let site = match self.0.take().filter(|last| last.0 == sides) {
            Some((_, site)) => site,
            None => Site::new_async(recipe).await?,
        };
        let mut run = Run::new(recipe, &self.0.insert((sides, site)).1)?;
        run.drain().await;
        let steps = run.steps();
        Ok(Trial::of(run.complete_async().await, steps).await)
    }
}

/// Runs an experiment's remaining trials.
pub fn conduct(experiment: &RefCell<dyn Experiment>) -> Result<()> {
    crate::task::finish(conduct_async(experiment))
}

/// Like [`conduct`], as a [resumable task](crate::task). The experiment can be read at any pause.
pub async fn conduct_async(experiment: &RefCell<dyn Experiment>) -> Result<()> {
    let mut maker = TrialMaker::default();
    loop {
        let (done, planned) = experiment.borrow().progress();
        if done >= planned {
            return Ok(());
        }
        let recipe = experiment.borrow().recipe_of(done);
        let trial = maker.make(&recipe).await?;
        experiment.borrow_mut().record(trial);
    }
}

/// The recipe without braid, collectibles and other settings that would skew an experiment. Refuses labyrinths.
fn plain(recipe: &Recipe) -> Result<Recipe> {
    if !recipe.algorithm.is_carver() {
        let what = if recipe.algorithm.is_labyrinth() { "a labyrinth" } else { "an open field" };
        return Err(Error::Setting(format!("{what} has no choices to measure; pick one of the algorithms")));
    }
    Ok(Recipe {
        braid: Share::NONE,
        obstacles: Share::NONE,
        terrain: Share::NONE,
        rooms: 0,
        route: None,
        prune: Share::NONE,
        items: 0,
        compat: None,
        rules: Rules::default(),
        ends: Ends::Farthest,
        ..recipe.clone()
    })
}

/// Like [`plain`], for an experiment that counts each wall across seeds, and so must refuse a weave.
fn wall_by_wall(recipe: &Recipe) -> Result<Recipe> {
    if recipe.has_pebbles() {
        return Err(Error::Setting(
            "each seed lays its own pebbles, so their walls cannot be compared; choose another grid".into(),
        ));
    }
    if recipe.topology().weave {
        return Err(Error::Setting(
            "each seed of a weave has its own walls to choose from, so they cannot be compared; set the weave to 0".into(),
        ));
    }
    plain(recipe)
}

/// The `algorithms` that can carve the recipe's grid.
fn able(algorithms: impl IntoIterator<Item = Algorithm>, recipe: &Recipe) -> Vec<Algorithm> {
    algorithms.into_iter().filter(|algorithm| recipe.admits(*algorithm).is_ok()).collect()
}

/// A sentence that says why the row-by-row algorithms are missing from a table, if they are.
fn left_out(recipe: &Recipe) -> Option<String> {
    if let Some(lack) = recipe.grid.lack_of_rows() {
        return Some(format!("Binary tree, sidewinder and Eller go row by row, and {lack}."));
    }
    let feature = recipe.topology().feature()?;
    Some(format!("Binary tree, sidewinder and Eller go row by row, so they cannot have {feature}."))
}

/// The grid and the first seed: `16 × 16 hex, from seed 7`.
fn ground_label(recipe: &Recipe) -> String {
    format!("{}, from seed {}", recipe.grid_label(), recipe.seed)
}

/// The other settings that change what any of the `algorithms` makes: ` with mix 50% and bias 20%`, or nothing.
fn tuning_label(recipe: &Recipe, algorithms: &[Algorithm]) -> String {
    let named = |setting: &Setting| {
        let value = (setting.get)(recipe);
        if !algorithms.iter().any(|&algorithm| (setting.alters)(algorithm)) {
            return None;
        }
        Some(match setting.key {
            "mix" => format!("mix {value}%"),
            _ if value == "0" || value.is_empty() => return None,
            "weave" | "bias" | "braid" => format!("{} {value}%", setting.key),
            "straight" => format!("straightness {value}%"),
            "shifts" => counted(recipe.shifts, "more move"),
            "compat" => format!("{value}'s random numbers"),
            _ => return None,
        })
    };
    let parts: Vec<String> = SETTINGS.iter().filter_map(named).collect();
    if parts.is_empty() { String::new() } else { format!(" with {}", listed(&parts, "and")) }
}

/// A sentence that names the settings that were `asked` for and are not in the recipe that is `measured`, if any.
pub fn ignored(asked: &Recipe, measured: &Recipe) -> Option<String> {
    let default = Recipe::new(0.into());
    let is_ignored = |setting: &&Setting| {
        let differs = |other| (setting.get)(asked) != (setting.get)(other);
        // An experiment varies the seed and the algorithm itself.
        let is_varied = matches!(setting.key, "seed" | "algo");
        !is_varied && (setting.alters)(asked.algorithm) && differs(&default) && differs(measured)
    };
    let names: Vec<&str> = SETTINGS.iter().filter(is_ignored).map(|setting| setting.name).collect();
    (!names.is_empty()).then(|| format!("Settings ignored here: {}.", listed(&names, "and")))
}

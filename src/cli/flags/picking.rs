//! `--pick`: the easiest or the hardest of some seeds.

use clap::Args;
use mazewright::Recipe;
use mazewright::recipe::Extreme;
use mazewright::text::{Keyed, counted, grouped};

use super::values::{key, whole};
use crate::failure::{Failure, Result};
use crate::terminal::progress::Progress;
use crate::terminal::reporter::Reporter;

#[derive(Args)]
#[command(next_help_heading = "The maze")]
pub struct PickArgs {
    /// Make the easiest or the hardest maze, by effort, of the seeds from --seed on, and report its seed
    #[arg(long, value_name = "WHICH", value_parser = key::<Extreme>(), ignore_case = true, conflicts_with = "load")]
    pick: Option<Extreme>,
    /// How many seeds to pick from
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = whole::<1>, allow_negative_numbers = true, requires = "pick")]
    of: u32,
}

impl PickArgs {
    pub fn is_asked(&self) -> bool {
        self.pick.is_some()
    }

    /// The number of seeds that picking `count` mazes tries. Refuses more than a series of seeds has.
    pub fn seeds_for(&self, count: u32) -> Result<u32> {
        count.checked_mul(if self.is_asked() { self.of } else { 1 }).ok_or_else(|| {
            Failure::Option(format!(
                "--count times --of is too many seeds; the limit is {}",
                grouped(u32::MAX)
            ))
        })
    }

    /// The recipe of the maze `index` places into a series. Each is picked from seeds of its own.
    pub fn nth(&self, recipe: &Recipe, index: u32, reporter: Reporter) -> Result<Recipe> {
        let Some(extreme) = self.pick else { return Ok(recipe.nth(index)) };
        let (first, progress) = (recipe.nth(self.seeds_for(index)?), Progress::new("Picking"));
        let picked = first.pick(extreme, self.of, |share| progress.set(share));
        let (picked, efforts) = picked.map_err(|error| Failure::from(error).about("--pick"))?;
        drop(progress);
        let (seeds, [least, most]) = (counted(self.of, "seed"), efforts.map(grouped));
        reporter.remark(format_args!(
            "the {} of {seeds}, whose efforts run from {least} to {most}",
            extreme.key()
        ));
        Ok(picked)
    }
}

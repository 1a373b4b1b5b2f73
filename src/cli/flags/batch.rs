//! `--count`: which seeds a batch has, and how they are reported.

use std::collections::HashSet;

use clap::Args;
use mazewright::lab::{MazeCount, count_mazes};
use mazewright::recipe::Site;
use mazewright::text::{counted, grouped};
use mazewright::{Recipe, Seed};
use sha2::{Digest, Sha256};

use super::values::whole;

use crate::failure::{Failure, Result};
use crate::terminal::progress::Progress;

/// `--unique` gives up after `.0` repeats in a row, plus `.1` more for each different maze found so far.
const PATIENCE: (u64, u64) = (10_000, 20);

#[derive(Args)]
#[command(next_help_heading = "The maze")]
pub struct BatchArgs {
    /// Make this many, with seeds 7, 8, 9 or owl, owl-2, owl-3
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = whole::<1>, allow_negative_numbers = true)]
    #[arg(conflicts_with_all = ["load", "link"])]
    pub count: u32,
    /// Skip any seed whose walls are those of an earlier maze
    #[arg(long, conflicts_with_all = ["load", "link", "pick"])]
    unique: bool,
    /// Report the seeds in one line, at the end
    #[arg(long, conflicts_with_all = ["load", "link"])]
    pub seed_line: bool,
}

impl BatchArgs {
    /// The offset of each maze's seed from the recipe's. With `--unique`, repeats are found before anything is written.
    pub fn offsets(&self, recipe: &Recipe, site: &Site) -> Result<Box<dyn Iterator<Item = u32>>> {
        if !self.unique {
            return Ok(Box::new(0..self.count));
        }
        let wanted = grouped(self.count);
        if recipe.braid.is_none()
            && site.grid().cell_count() <= 100
            && recipe.algorithm.is_carver()
            && !recipe.has_obstacles()
            && !recipe.has_pebbles()
            && !recipe.topology().weave
            && let MazeCount::Exact(digits) = count_mazes(site.grid())
            && let Some(all) = digits.parse::<u32>().ok().filter(|&all| all < self.count)
        {
            return Err(Failure::Option(format!(
                "--unique: this grid has only {}, not {wanted}",
                counted(all, "maze")
            )));
        }
        let (progress, mut seen, mut offsets, mut repeats) =
            (Progress::new("Finding repeats"), HashSet::new(), Vec::new(), 0);
        for offset in 0..u32::MAX {
            let mut run = mazewright::Run::new(&recipe.nth(offset), site)?;
            run.advance(u64::MAX);
            let walls: Vec<u8> =
                (0..run.maze().grid().len()).map(|cell| run.maze().open(cell).bits()).collect();
            let is_new = seen.insert((run.maze().grid().pattern(), Sha256::digest(walls)));
            offsets.extend(is_new.then_some(offset));
            repeats = if is_new { 0 } else { repeats + 1 };
            if offsets.len() == self.count as usize {
                return Ok(Box::new(offsets.into_iter()));
            } else if repeats > PATIENCE.0 + PATIENCE.1 * offsets.len() as u64 {
                break;
            }
            progress.set(offsets.len() as f64 / f64::from(self.count));
        }
        Err(Failure::Option(format!(
            "--unique: {} made only {} on this grid, not {wanted}, and then {} in a row",
            recipe.algorithm.about().name,
            counted(offsets.len() as u64, "different maze"),
            counted(repeats, "repeat")
        )))
    }
}

/// The seeds of a batch, as runs of consecutive seeds.
#[derive(Default)]
pub struct SeedLine(Vec<(Seed, Seed, u32)>);

impl SeedLine {
    /// Adds a seed that is `offset` places into the series.
    pub fn add(&mut self, seed: &Seed, offset: Option<u32>) {
        match self.0.last_mut() {
            Some((_, last, next)) if Some(*next) == offset => (*last, *next) = (seed.clone(), *next + 1),
            _ => self.0.push((seed.clone(), seed.clone(), offset.map_or(u32::MAX, |offset| offset + 1))),
        }
    }

    /// `seeds: 1 to 17, 19, 21 to 30`.
    pub fn text(&self) -> String {
        let run = |(first, last, _): &(Seed, Seed, u32)| {
            if first == last { first.to_string() } else { format!("{first} to {last}") }
        };
        format!("seeds: {}", self.0.iter().map(run).collect::<Vec<_>>().join(", "))
    }
}

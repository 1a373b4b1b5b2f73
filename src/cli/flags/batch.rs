//! `--count`: which seeds a batch has, and how they are reported.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use clap::Args;
use mazewright::lab::{MazeCount, count_mazes};
use mazewright::recipe::Site;
use mazewright::text::{counted, grouped};
use mazewright::{Recipe, Run, Seed};

use super::values::{range, whole};
use crate::cores;
use crate::failure::{Failure, Result};
use crate::terminal::progress::Progress;

/// `--unique` gives up after `.0` repeats in a row, plus `.1` more for each different maze found so far.
const PATIENCE: (u64, u64) = (10_000, 20);
/// `--solution-length` gives up after as many seeds in a row as take about this many steps to carve.
const PATIENT_STEPS: u64 = 100_000_000;

const BUCKETS: u32 = 100;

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
    /// Skip any seed whose solution has a number of steps outside this range; either end may be left off
    #[arg(long, value_name = "MIN..MAX", value_parser = range, conflicts_with_all = ["load", "pick"])]
    solution_length: Option<RangeInclusive<u32>>,
    /// Every maze falls in one of 100 buckets by its walls; skip those outside these: 0..79 to train and 80..99 to test
    #[arg(long, value_name = "MIN..MAX", value_parser = buckets, conflicts_with_all = ["load", "pick"])]
    split: Option<RangeInclusive<u32>>,
    /// Report the seeds in one line, at the end
    #[arg(long, conflicts_with_all = ["load", "link"])]
    pub seed_line: bool,
}

fn buckets(text: &str) -> std::result::Result<RangeInclusive<u32>, String> {
    let is_sound = |buckets: &RangeInclusive<u32>| {
        *buckets.start() < BUCKETS && (*buckets.end() < BUCKETS || *buckets.end() == u32::MAX)
    };
    Some(range(text)?).filter(is_sound).ok_or_else(|| "the buckets are numbered from 0 to 99".into())
}

/// What decides whether a seed is skipped.
struct Candidate {
    offset: u32,
    /// The same for two mazes just if they have the same walls.
    digest: u128,
    length: Option<u32>,
}

/// Why seeds have been skipped since the last that was not.
#[derive(Default)]
struct Misses {
    count: u64,
    repeats: u64,
    lengths: Option<[u32; 2]>,
}

impl BatchArgs {
    /// Whether any seed may be skipped.
    pub fn is_choosy(&self) -> bool {
        self.unique || self.solution_length.is_some() || self.split.is_some()
    }

    /// The offset of each maze's seed from the recipe's. Seeds to skip are found before anything is written.
    pub fn offsets(&self, recipe: &Recipe, site: &Site) -> Result<Box<dyn Iterator<Item = u32>>> {
        if !self.is_choosy() {
            return Ok(Box::new(0..self.count));
        }
        self.refuse_the_impossible(recipe, site)?;
        let (progress, mut seen, mut offsets, mut misses) =
            (Progress::new("Choosing seeds"), HashSet::new(), Vec::new(), Misses::default());
        let patience = (PATIENT_STEPS / recipe.expected_steps(site.grid()).max(recipe.cell_count()).max(1))
            .clamp(20, 200_000);
        let weigh = |candidate: Result<Candidate>| {
            let Candidate { offset, digest, length } = candidate?;
            let is_long_enough = self
                .solution_length
                .as_ref()
                .is_none_or(|range| length.is_some_and(|length| range.contains(&length)));
            let is_wanted = is_long_enough
                && self
                    .split
                    .as_ref()
                    .is_none_or(|buckets| buckets.contains(&((digest % u128::from(BUCKETS)) as u32)));
            if is_wanted && (!self.unique || seen.insert(digest)) {
                offsets.push(offset);
                misses = Misses::default();
                progress.set(offsets.len() as f64 / f64::from(self.count));
                return Ok(offsets.len() == self.count as usize);
            }
            (misses.count, misses.repeats) = (misses.count + 1, misses.repeats + u64::from(is_wanted));
            if let Some(length) = length {
                misses.lengths = Some(
                    misses.lengths.map_or([length; 2], |[least, most]| [least.min(length), most.max(length)]),
                );
            }
            // Once some mazes have been found, a gap of twenty times the usual one is hardly bad luck.
            let usual_gap =
                (u64::from(offset) - misses.count.min(offset.into())) / (offsets.len() as u64).max(1);
            Ok(misses.repeats > PATIENCE.0 + PATIENCE.1 * offsets.len() as u64
                || misses.count - misses.repeats
                    > patience + 20 * usual_gap + 2000 * u64::from(self.split.is_some()))
        };
        cores::until(
            0..u32::MAX,
            recipe.cell_count(),
            || (),
            |(), offset| self.candidate(recipe, site, offset),
            weigh,
        )?;
        if offsets.len() < self.count as usize {
            return Err(Failure::Option(self.shortage(recipe, offsets.len() as u64, &misses)));
        }
        Ok(Box::new(offsets.into_iter()))
    }

    fn candidate(&self, recipe: &Recipe, site: &Site, offset: u32) -> Result<Candidate> {
        let mut run = Run::new(&recipe.nth(offset), site)?;
        run.advance(u64::MAX);
        let digest = if self.unique || self.split.is_some() { run.maze().digest() } else { 0 };
        let route = self.solution_length.as_ref().and_then(|_| run.complete().without_quest().solution());
        Ok(Candidate { offset, digest, length: route.map(|route| route.cells().len() as u32 - 1) })
    }

    fn refuse_the_impossible(&self, recipe: &Recipe, site: &Site) -> Result<()> {
        let cells = site.grid().unblocked().cell_count();
        if self.solution_length.as_ref().is_some_and(|range| *range.start() >= cells && !recipe.has_pebbles())
        {
            let (cells, steps) = (counted(cells, "cell"), counted(cells - 1, "step"));
            return Err(Failure::Option(format!(
                "--solution-length: no route through {cells} has more than {steps}"
            )));
        }
        if self.unique
            && recipe.braid.is_none()
            && cells <= 100
            && recipe.algorithm.is_carver()
            && !(recipe.has_obstacles()
                || recipe.has_pebbles()
                || recipe.is_a_dungeon()
                || recipe.topology().weave)
            && let MazeCount::Exact(digits) = count_mazes(site.grid())
            && let Some(all) = digits.parse::<u32>().ok().filter(|&all| all < self.count)
        {
            return Err(Failure::Option(format!(
                "--unique: this grid has only {}, not {}",
                counted(all, "maze"),
                grouped(self.count)
            )));
        }
        Ok(())
    }

    /// Why only some of the mazes were `found`.
    fn shortage(&self, recipe: &Recipe, found: u64, misses: &Misses) -> String {
        let (wanted, seeds) = (grouped(self.count), counted(misses.count, "seed"));
        match misses.lengths {
            _ if misses.repeats > 0 => format!(
                "--unique: {} made only {} on this grid, not {wanted}, and then {} in a row",
                recipe.algorithm.about().name,
                counted(found, "different maze"),
                counted(misses.repeats, "repeat")
            ),
            Some([least, most]) => format!(
                "--solution-length: found {} of {wanted}, and then none in {seeds}, whose solutions had from {least} to {most} steps",
                grouped(found)
            ),
            None => format!("--split: found {} of {wanted}, and then none in {seeds}", grouped(found)),
        }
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

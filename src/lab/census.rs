//! The census: every perfect maze of a tiny grid, and how often an algorithm draws each.

use std::ops::Range;

use super::{Experiment, Table, Trial, Value, chi_square};
use crate::grid::{Edge, Grid, Sets};
use crate::maze::Maze;
use crate::recipe::{Recipe, Run, Site};
use crate::text::{fixed, grouped};
use crate::{Error, Result};

/// A tally of an algorithm's draws over all the perfect mazes of a grid.
#[derive(Clone, Debug)]
pub struct Census {
    recipe: Recipe,
    /// What is drawn and by which algorithm, as the verdict says it.
    subject: String,
    grid: Grid,
    walls: Vec<Edge>,
    /// Every possible maze, in rising order, as a bit for each of `walls` that is set if the wall is open.
    mazes: Vec<u32>,
    counts: Vec<u32>,
    drawn: u32,
    planned: u32,
}

impl Census {
    /// The most walls that a grid may have: those of 4 by 4 squares, which has 100,352 mazes.
    pub const MAX_WALLS: usize = 24;

    /// Lists every maze of the recipe's grid, and plans `samples` draws: by default 500 per maze, up to a million in all.
    /// Different seeds give independent samples.
    pub fn new(recipe: &Recipe, samples: Option<u32>) -> Result<Self> {
        let recipe = super::wall_by_wall(recipe)?;
        let (ground, tuning) =
            (super::ground_label(&recipe), super::tuning_label(&recipe, &[recipe.algorithm]));
        let subject = format!(" at {ground}, {}{tuning}", recipe.algorithm.about().name);
        // Seeds 7 and 8 would otherwise share all but one of their draws.
        let recipe = Recipe { seed: recipe.seed.scrambled(), ..recipe };
        let too_large = || {
            Error::TooLarge(format!(
                "a census takes at most {} inner walls, as in 4 × 4 squares, 1 ring or a cube of size 1",
                Self::MAX_WALLS
            ))
        };
        if recipe.cell_count() > 64 {
            return Err(too_large());
        }
        let grid = Site::new(&recipe)?.grid().clone();
        let walls: Vec<Edge> = Maze::empty(&grid).passages().collect();
        if walls.len() > Self::MAX_WALLS {
            return Err(too_large());
        }
        let mut mazes = Vec::new();
        enumerate(&walls, &Sets::new(grid.len()), 0, grid.cell_count() - 1, &mut mazes);
        let planned = samples.unwrap_or((500 * mazes.len() as u32).min(1_000_000));
        Ok(Self { counts: vec![0; mazes.len()], recipe, subject, grid, walls, mazes, drawn: 0, planned })
    }

    pub(super) fn named(self, name: &str) -> Self {
        Self { subject: format!(", {name}"), ..self }
    }

    pub(super) fn count(&mut self, maze: &Maze) {
        self.tally(self.index_of(maze));
    }

    fn index_of(&self, maze: &Maze) -> Option<usize> {
        let is_open = |edge: &Edge| u32::from(maze.open(edge.from).has(edge.side));
        self.mazes
            .binary_search(&self.walls.iter().rev().fold(0, |bits, edge| bits << 1 | is_open(edge)))
            .ok()
    }

    /// Carves the mazes of some `trials`, and says which maze each is, to be [tallied](Self::tally). Nothing is measured
    /// and nothing is shared, so this is the quick way to take a census on several threads.
    pub fn carve(&self, trials: Range<u32>) -> Result<Vec<Option<usize>>> {
        let site = Site::new(&self.recipe)?;
        let carve = |trial| {
            let mut run = Run::new(&self.recipe_of(trial), &site)?;
            run.advance(u64::MAX);
            Ok(self.index_of(run.maze()))
        };
        trials.map(carve).collect()
    }

    /// Counts one draw, of the maze at an `index` of [`Self::counts`], or of a maze that is not perfect.
    pub fn tally(&mut self, index: Option<usize>) {
        if let Some(count) = index.and_then(|index| self.counts.get_mut(index)) {
            *count += 1;
        }
        self.drawn += 1;
    }

    /// How often each maze has been drawn.
    pub fn counts(&self) -> &[u32] {
        &self.counts
    }

    /// The maze that one of [`Self::counts`] is for.
    pub fn maze(&self, index: usize) -> Maze {
        let mut maze = Maze::walled(&self.grid);
        let open = self.walls.iter().enumerate().filter(|(wall, _)| self.mazes[index] >> wall & 1 == 1);
        open.for_each(|(_, &edge)| maze.link(edge));
        maze
    }

    /// How many mazes have never been drawn.
    pub fn never_drawn(&self) -> u32 {
        self.counts.iter().filter(|&&count| count == 0).count() as u32
    }

    /// How often a uniform algorithm would have drawn each maze, on average.
    pub fn expected(&self) -> f64 {
        f64::from(self.drawn) / self.mazes.len() as f64
    }

    /// Pearson's chi-square against the uniform distribution, and its p-value.
    pub fn chi_square(&self) -> (f64, f64) {
        let expected = self.expected().max(f64::MIN_POSITIVE);
        let squared = |&count: &u32| (f64::from(count) - expected) * (f64::from(count) - expected);
        let statistic = self.counts.iter().map(squared).sum::<f64>() / expected;
        (statistic, chi_square::tail(statistic, self.mazes.len() as u32 - 1))
    }
}

/// Enumerates spanning trees by trying the last of `walls` closed and then open. It recurses at most `MAX_WALLS` deep.
fn enumerate(walls: &[Edge], sets: &Sets, open: u32, needed: u32, mazes: &mut Vec<u32>) {
    if needed == 0 {
        mazes.push(open);
    } else if let Some((wall, rest)) = walls.split_last().filter(|_| walls.len() >= needed as usize) {
        enumerate(rest, sets, open, needed, mazes);
        let mut joined = sets.clone();
        if joined.join(wall.from, wall.to) {
            enumerate(rest, &joined, open | 1 << rest.len(), needed - 1, mazes);
        }
    }
}

impl Experiment for Census {
    fn progress(&self) -> (u32, u32) {
        (self.drawn, self.planned)
    }

    fn recipe_of(&self, trial: u32) -> Recipe {
        self.recipe.nth(trial)
    }

    fn record(&mut self, trial: Trial) {
        self.count(trial.puzzle.maze());
    }

    fn table(&self) -> Table {
        let row = |(index, &count): (usize, &u32)| {
            let passages: Vec<String> =
                self.maze(index).passages().map(|edge| format!("{}:{}", edge.from, edge.to)).collect();
            let number = Value::whole(index as u64 + 1);
            vec![
                number,
                Value::Text(format!("({})", passages.join(" "))),
                Value::whole(count),
                Value::Number(self.expected(), 1),
            ]
        };
        Table {
            columns: &["maze", "passages", "drawn", "expected"],
            rows: self.counts.iter().enumerate().map(row).collect(),
        }
    }

    fn verdict(&self) -> String {
        let (mazes, never) = (self.mazes.len() as u32, self.never_drawn());
        let (statistic, p) = self.chi_square();
        let seen = format!(
            "In {} draws{} made {} of the {} possible mazes; {} never drawn.",
            grouped(self.drawn),
            self.subject,
            grouped(mazes - never),
            grouped(mazes),
            if never == 1 { "1 was".to_owned() } else { format!("{} were", grouped(never)) },
        );
        if self.expected() < 5.0 {
            return format!("{seen} That is too few draws to judge: the test needs five for each maze.");
        }
        let reading = match p {
            ..0.001 => {
                "Not uniform: a fair algorithm gives counts this uneven less than once in 1,000 censuses."
            }
            ..0.05 => {
                "Unclear: a fair algorithm gives counts this uneven up to once in 20 censuses. Try another seed."
            }
            _ => "Consistent with uniform. A sample cannot prove that, and a small bias could hide in it.",
        };
        let p = if p < 0.001 { "< 0.001".to_owned() } else { format!("= {}", fixed(p, 3)) };
        format!(
            "{seen} Chi-square is {} on {} degrees of freedom, p {p}. {reading}",
            if statistic < 1000.0 { fixed(statistic, 1) } else { grouped(statistic.round() as u64) },
            grouped(mazes - 1)
        )
    }
}

//! The effort of the maze on show, and the search for a seed that is easier or harder.

use mazewright::task::{Budget, Task};
use mazewright::text::counted;
use mazewright::{Puzzle, Recipe, Seed};

use crate::patches::Patches;
use crate::stages::show_number;
use crate::state::place::{Place, Tool};

/// A search tries as many seeds as fit in `SEARCH_STEPS`, within the minimum and maximum in `SEEDS`.
const SEARCH_STEPS: u64 = 20_000_000;
const SEEDS: (u64, u64) = (10, 200);

/// Harder multiplies the target effort by this percentage, and Easier divides by it.
const STRIDE: u64 = 140;

#[derive(Default)]
pub struct Effort {
    of: Option<Puzzle>,
    measuring: Task<Option<u32>>,
    figure: Option<u32>,
    /// The estimated number of steps to carve the measured maze.
    steps: u64,
    /// The recipe that the search began from, and the task, which yields a seed or the reason why none was found.
    search: Option<(Recipe, Task<Result<Seed, String>>)>,
    /// The result of a search that ended in this frame.
    pub found: Option<Result<Seed, String>>,
}

impl Effort {
    /// Measures the `finished` maze and continues any search. Returns whether work remains.
    pub fn work(&mut self, finished: Option<&Puzzle>, place: &Place, budget: Budget) -> bool {
        let recipe = &place.link.recipe;
        let is_known = self.of.as_ref().zip(finished).is_some_and(|(old, new)| old.is_clone_of(new));
        if !is_known {
            (self.of, self.figure) = (finished.cloned(), None);
            let small =
                finished.map(Puzzle::grid).filter(|grid| u64::from(grid.len()) < SEARCH_STEPS / SEEDS.0 / 6);
            self.steps = small.map_or(SEARCH_STEPS, |grid| recipe.expected_steps(grid));
            self.measuring = finished
                .cloned()
                .map(|it| Task::new(async move { it.effort_async().await }))
                .unwrap_or_default();
        }
        self.figure = self.measuring.work(budget).unwrap_or(self.figure);
        // A search is dropped if the maze has been changed since it began.
        self.search.take_if(|search| search.0 != *recipe || place.link.maze.is_some());
        self.found = self.search.as_mut().and_then(|search| search.1.work(budget));
        self.search.take_if(|_| self.found.is_some());
        self.measuring.is_busy() || self.is_searching() || self.found.is_some()
    }

    /// How many seeds a search would try, or `None` if no search is possible.
    fn seeds(&self, place: &Place) -> Option<u32> {
        let recipe = &place.link.recipe;
        let can_change =
            place.link.maze.is_none() && place.tool == Tool::Pan && !recipe.algorithm.is_labyrinth();
        let grid = self.of.as_ref().filter(|_| can_change && self.figure.is_some())?.grid();
        // Measuring effort floods and walks the maze, counted here as six more steps a cell.
        let seeds = SEARCH_STEPS / (self.steps + 6 * u64::from(grid.len()));
        (seeds >= SEEDS.0).then_some(seeds.min(SEEDS.1) as u32)
    }

    /// Starts searching the seeds from `fresh` on for a maze that is one [`STRIDE`] harder or easier than this one.
    pub fn search(&mut self, place: &Place, harder: bool, fresh: Seed) {
        let (Some(seeds), Some(now)) = (self.seeds(place), self.figure) else { return };
        let aim = if harder { u64::from(now) * STRIDE / 100 } else { u64::from(now) * 100 / STRIDE };
        let mut first = place.link.recipe.clone();
        first.seed = fresh;
        let search = async move {
            let mut best = (u64::MAX, None);
            let weigh = |offset, effort: u32| {
                let miss = aim.abs_diff(effort.into());
                if effort != now && (effort > now) == harder && miss < best.0 {
                    best = (miss, Some(offset));
                }
            };
            first.efforts_async(seeds, weigh).await.map_err(|error| error.to_string())?;
            let way = if harder { "harder" } else { "easier" };
            let excuse = || {
                format!(
                    "no maze was {way} among {}; try again, or change the size",
                    counted(seeds, "other seed")
                )
            };
            best.1.map(|offset| first.seed.nth(offset)).ok_or_else(excuse)
        };
        self.search = Some((place.link.recipe.clone(), Task::new(search)));
    }

    pub fn is_searching(&self) -> bool {
        self.search.is_some()
    }

    pub fn describe(&self, patches: &mut Patches, place: &Place) {
        if self.is_searching() {
            patches.text("stat-effort", "searching…");
        } else {
            show_number(patches, "stat-effort", self.figure.map(u64::from));
        }
        let is_off = self.seeds(place).is_none() || self.is_searching();
        for id in ["easier", "harder"] {
            // With `aria-disabled` rather than `disabled`, the button keeps the focus for the next press.
            patches.attribute(id, "aria-disabled", &is_off.to_string());
        }
    }
}

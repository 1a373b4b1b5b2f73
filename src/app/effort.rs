//! The effort of the maze on show, and the search for a seed that is easier or harder.

use super::patches::Patches;
use super::place::{Place, Tool};
use super::stage::show_number;
use crate::maze::Puzzle;
use crate::random::Seed;
use crate::recipe::Recipe;
use crate::task::{Budget, Task};
use crate::text::counted;

/// A search tries as many seeds as fit in these steps, within these bounds.
const SEARCH_STEPS: u64 = 20_000_000;
const SEEDS: (u64, u64) = (10, 200);

/// Each press aims for this many percent of the effort, or the inverse.
const STRIDE: u64 = 140;

#[derive(Default)]
pub(super) struct Effort {
    of: Option<Puzzle>,
    measuring: Task<Option<u32>>,
    figure: Option<u32>,
    /// Roughly how many steps its carving takes.
    steps: u64,
    /// The recipe that is to get another seed, and the search for it, which may end in an excuse.
    search: Option<(Recipe, Task<Result<Seed, String>>)>,
}

impl Effort {
    /// Measures the `finished` maze, and says whether there is more to do.
    pub(super) fn measure(&mut self, finished: Option<&Puzzle>, recipe: &Recipe, budget: Budget) -> bool {
        let is_known = self.of.as_ref().zip(finished).is_some_and(|(old, new)| old.is_clone_of(new));
        if !is_known {
            (self.of, self.figure) = (finished.cloned(), None);
            let small =
                finished.map(Puzzle::grid).filter(|grid| u64::from(grid.len()) < SEARCH_STEPS / SEEDS.0 / 6);
            self.steps = small.map_or(SEARCH_STEPS, |grid| recipe.expected_steps(grid));
            self.measuring =
                finished.cloned().map(|it| Task::new(async move { it.effort().await })).unwrap_or_default();
        }
        self.figure = self.measuring.work(budget).unwrap_or(self.figure);
        self.measuring.is_busy()
    }

    /// How many seeds a search would try, unless there can be none.
    fn seeds(&self, place: &Place) -> Option<u32> {
        let recipe = &place.link.recipe;
        let can_change =
            place.link.maze.is_none() && place.tool == Tool::Pan && !recipe.algorithm.is_labyrinth();
        let grid = self.of.as_ref().filter(|_| can_change && self.figure.is_some())?.grid();
        // Each cell is also flooded and walked.
        let seeds = SEARCH_STEPS / (self.steps + 6 * u64::from(grid.len()));
        (seeds >= SEEDS.0).then_some(seeds.min(SEEDS.1) as u32)
    }

    /// Begins to look, from a `fresh` seed on, for one whose maze is a step `harder` than this one, or else easier.
    pub(super) fn search(&mut self, place: &Place, harder: bool, fresh: Seed) {
        let (Some(seeds), Some(now)) = (self.seeds(place), self.figure) else { return };
        let aim = if harder { u64::from(now) * STRIDE / 100 } else { u64::from(now) * 100 / STRIDE };
        let first = Recipe { seed: fresh, ..place.link.recipe.clone() };
        let search = async move {
            let mut best = (u64::MAX, None);
            let weigh = |offset, effort: u32| {
                let miss = aim.abs_diff(effort.into());
                if effort != now && (effort > now) == harder && miss < best.0 {
                    best = (miss, Some(offset));
                }
            };
            first.efforts(seeds, weigh).await.map_err(|error| error.to_string())?;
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

    /// Goes on with the search, unless the maze has been changed since. Gives its result once.
    pub(super) fn go_on(&mut self, place: &Place, budget: Budget) -> Option<Result<Seed, String>> {
        let (recipe, mut task) =
            self.search.take().filter(|it| it.0 == place.link.recipe && place.link.maze.is_none())?;
        let found = task.work(budget);
        self.search = found.is_none().then_some((recipe, task));
        found
    }

    pub(super) fn give_up(&mut self) {
        self.search = None;
    }

    pub(super) fn is_searching(&self) -> bool {
        self.search.is_some()
    }

    pub(super) fn describe(&self, patches: &mut Patches, place: &Place) {
        if self.is_searching() {
            patches.text("stat-effort", "searching…");
        } else {
            show_number(patches, "stat-effort", self.figure.map(u64::from));
        }
        let is_off = self.seeds(place).is_none() || self.is_searching();
        for id in ["easier", "harder"] {
            // Unlike a disabled button, it keeps the focus for the next press.
            patches.attribute(id, "aria-disabled", &is_off.to_string());
        }
    }
}

//! The loop: when a carving ends, colour floods the maze, and then the next seed is due.

use mazewright::draw::Scene;
use mazewright::maze::Flood;
use mazewright::task::{Budget, Task};
use mazewright::{Puzzle, Seed};

/// Milliseconds from the end of a carving at which the flood begins, is full, and gives way to the next maze.
const FLOOD_BEGINS_MS: f64 = 800.0;
const FLOOD_IS_FULL_MS: f64 = 4800.0;
const NEXT_MAZE_MS: f64 = 7500.0;

#[derive(Default)]
enum Phase {
    #[default]
    Carving,
    Measuring(Task<Flood>),
    /// The flood, and how many milliseconds it has been on show.
    Flooding(Flood, f64),
}

#[derive(Default)]
pub struct Looping {
    phase: Phase,
    /// The seed that the loop began with, and how many have followed it.
    series: Option<(Seed, u32)>,
}

impl Looping {
    /// Advances by a frame, and returns whether the picture changed. `finished` is the maze, while it should be flooded.
    pub fn work(&mut self, finished: Option<&Puzzle>, seconds: f64, budget: Budget) -> bool {
        match (&mut self.phase, finished.cloned()) {
            (Phase::Carving, None) => return false,
            (_, None) => self.phase = Phase::Carving,
            (Phase::Carving, Some(puzzle)) => {
                let flood = async move { Flood::new_async(puzzle.maze(), puzzle.start().cell).await };
                self.phase = Phase::Measuring(Task::new(flood));
            }
            (Phase::Measuring(task), _) => {
                if let Some(flood) = task.work(budget) {
                    self.phase = Phase::Flooding(flood, 0.0);
                }
            }
            (Phase::Flooding(_, age), _) => *age += 1000.0 * seconds,
        }
        true
    }

    /// Drops the flood, which is of a maze that is being replaced.
    pub fn reset(&mut self) {
        self.phase = Phase::Carving;
    }

    pub fn is_flooding(&self) -> bool {
        !matches!(self.phase, Phase::Carving)
    }

    /// The seed that follows `seed`, once the flood has had its time.
    pub fn take_next(&mut self, seed: &Seed) -> Option<Seed> {
        if !matches!(self.phase, Phase::Flooding(_, NEXT_MAZE_MS..)) {
            return None;
        }
        self.reset();
        let series = self.series.take().filter(|(first, count)| first.nth(*count) == *seed);
        let (first, count) = self.series.insert(series.unwrap_or_else(|| (seed.clone(), 0)));
        *count += 1;
        Some(first.nth(*count))
    }

    /// Puts the flood in the place of any other colouring. For someone who is `calm` it appears all at once.
    pub fn decorate<'a>(&'a self, scene: Scene<'a>, calm: bool) -> Scene<'a> {
        let Phase::Flooding(flood, age) = &self.phase else { return scene };
        let share = if calm {
            1.0
        } else {
            ((age - FLOOD_BEGINS_MS) / (FLOOD_IS_FULL_MS - FLOOD_BEGINS_MS)).clamp(0.0, 1.0)
        };
        Scene { flood: Some(flood), flood_reveal: (256.0 * share) as u32, ages: None, ..scene }
    }
}

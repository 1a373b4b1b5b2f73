//! Live stats for the displayed maze, and the overlays that are computed by measuring it.

use mazewright::draw::{Measurement, Scene};
use mazewright::link::Overlay;
use mazewright::maze::{Tally, Tree};
use mazewright::task::{Budget, Task};
use mazewright::text::{counted, fixed, grouped, percent};
use mazewright::{Maze, Puzzle, Stats};

use crate::patches::Patches;

/// The cache key of a `Measurement`: the step, whether the ends were known, and which overlays were wanted.
type Subject = (u64, bool, [bool; 3]);

#[derive(Default)]
pub struct LiveStats {
    cells: u32,
    tally: Option<(u64, Tally)>,
    measurement: Option<Measurement>,
    /// The tree overlay, if enabled, with its cache key: the step, and whether the start was known.
    tree: Option<((u64, bool), Tree)>,
    /// The key of the measurement in progress, or of the last one.
    subject: Option<Subject>,
    task: Task<Measurement>,
    /// Whether the maze, an overlay or the tree has changed since the stage last cleared this flag.
    pub fresh: bool,
}

impl LiveStats {
    /// Brings the cheap counts up to `step`.
    pub fn count(&mut self, maze: &Maze, step: u64) {
        if self.tally.is_none_or(|(at, _)| at != step) {
            (self.cells, self.tally) = (maze.grid().cell_count(), Some((step, Tally::of(maze))));
            self.fresh = true;
        }
    }

    /// Brings the tree up to `step`, if it is wanted and small enough to draw.
    pub fn update_tree(
        &mut self,
        [maze, skeleton]: [&Maze; 2],
        step: u64,
        ends: Option<&Puzzle>,
        overlays: &[Overlay],
    ) {
        let is_wanted = overlays.contains(&Overlay::Tree) && maze.grid().cell_count() <= Tree::MOST_CELLS;
        let subject = is_wanted.then_some((step, ends.is_some()));
        if subject != self.tree.as_ref().map(|tree| tree.0) {
            let root = ends.map_or(maze.grid().cell_from(0).unwrap_or(0), |puzzle| puzzle.start().cell);
            (self.tree, self.fresh) =
                (subject.map(|subject| (subject, Tree::new(maze, skeleton, root))), true);
        }
    }

    /// Measures `maze` at `step`, and returns whether the measurement is up to date. While the run is `moving`, a
    /// measurement in progress is finished rather than restarted, so that the figures keep updating.
    pub fn work(
        &mut self,
        maze: &Maze,
        step: u64,
        ends: Option<&Puzzle>,
        overlays: &[Overlay],
        moving: bool,
        budget: Budget,
    ) -> bool {
        self.count(maze, step);
        let wants = Measurement::wants(overlays);
        let subject = Some((step, ends.is_some(), wants));
        if self.subject != subject && !(moving && self.task.is_busy()) {
            let (maze, ends) = (maze.clone(), ends.cloned());
            self.subject = subject;
            self.task = Task::new(async move { Measurement::new(&maze, ends.as_ref(), wants).await });
        }
        if let Some(measurement) = self.task.work(budget) {
            self.fresh |=
                measurement.is_drawn() || self.measurement.as_ref().is_some_and(Measurement::is_drawn);
            self.measurement = Some(measurement);
        }
        self.subject == subject && !self.task.is_busy()
    }

    pub fn stats(&self) -> Option<Stats> {
        self.measurement.as_ref().map(|measurement| measurement.stats)
    }

    pub fn decorate<'a>(&'a self, scene: Scene<'a>, overlays: &[Overlay]) -> Scene<'a> {
        let scene = Scene {
            tree: self.tree.as_ref().map(|tree| &tree.1),
            dead_ends: overlays.contains(&Overlay::DeadEnds),
            ..scene
        };
        self.measurement.as_ref().map_or(scene, |measurement| measurement.decorate(scene))
    }

    /// Fills in the stats. `steps` are those taken to make the maze, where they are known.
    pub fn describe(&self, patches: &mut Patches, steps: Option<u64>) {
        let (tally, stats) = (self.tally.map(|(_, tally)| tally), self.stats());
        for (id, number) in [
            ("stat-cells", tally.map(|_| self.cells.into())),
            ("stat-dead-ends", tally.map(|tally| tally.dead_ends.into())),
            ("stat-junctions", tally.map(|tally| tally.junctions.into())),
            ("stat-solution", stats.and_then(|stats| stats.solution).map(u64::from)),
            ("stat-corridor", stats.map(|stats| stats.longest_corridor.into())),
            ("stat-loops", stats.map(|stats| stats.loops.into())),
            ("stat-steps", steps),
        ] {
            show_number(patches, id, number);
        }
        let share = tally.map(|tally| format!("{}%", fixed(percent(tally.dead_ends, self.cells), 1)));
        patches.text("stat-dead-ends-share", &share.unwrap_or_default());
    }

    pub fn sentence(&self) -> String {
        self.stats().map_or_else(String::new, |stats| {
            let route = stats.solution.map(|steps| format!("a solution of {}", counted(steps, "step")));
            let (cells, dead_ends) = (counted(stats.cells, "cell"), counted(stats.dead_ends, "dead end"));
            format!("{cells}, {dead_ends} and {}.", route.as_deref().unwrap_or("no route"))
        })
    }
}

/// Shows a number with thousands separators, and puts its plain digits in `data-value`.
pub fn show_number(patches: &mut Patches, id: &str, number: Option<u64>) {
    patches.text(id, &number.map_or_else(|| "–".to_owned(), grouped));
    patches.attribute(id, "data-value", &number.map(|number| number.to_string()).unwrap_or_default());
}

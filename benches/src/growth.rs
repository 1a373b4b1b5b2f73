//! How the time for one step grows with the maze.

use std::hint::black_box;

use mazewright::task::finish;
use mazewright::{Algorithm, Attempt, Ends, Hand, Puzzle, Seed, Solver, Tiling};
use mazewright::maze::{Braid, Flood, Tally};
use mazewright::text::Keyed;

use crate::clock::{Job, best_of};
use crate::{Result, ours};
use crate::table::{figure, within, self};

pub const SIDES: [u32; 3] = [316, 1000, 3162];

pub fn begin(what: &str, unit: &str) {
    let title = format!("Growth of {what} (ns a {unit})");
    table::begin(&title, &["", "316²", "1000²", "3162²", "First rise", "Second rise", "Target"]);
}

/// Times a job for each of [`SIDES`], and prints the row.
pub fn row<'a>(name: &str, target: f64, jobs: impl IntoIterator<Item = Job<'a>>) {
    let times = best_of(jobs.into_iter().collect());
    let mut row = vec![name.to_owned()];
    row.extend(times.iter().map(|&time| figure(time)));
    row.extend(times.windows(2).map(|pair| within(pair[1] / pair[0], target)));
    row.push(format!("{target}×"));
    table::row(&row);
}

/// A maze of each of [`SIDES`].
pub fn puzzles(algorithm: Algorithm) -> Result<Vec<Puzzle>> {
    let build = |side| {
        let mut recipe = ours::recipe(algorithm, Tiling::Square, side, 1);
        recipe.ends = Ends::Corners;
        Ok(recipe.build()?)
    };
    SIDES.into_iter().map(build).collect()
}

pub fn carvers(algorithms: &[Algorithm]) -> Result<()> {
    begin("carving", "step");
    let labyrinth = (algorithms == Algorithm::MAZES).then_some(&Algorithm::Unicursal);
    for &algorithm in algorithms.iter().chain(labyrinth) {
        let target = if algorithm == Algorithm::Kruskal { 4.0 } else { 2.5 };
        let jobs = SIDES.map(|side| ours::steps(algorithm, Tiling::Square, side, u64::MAX));
        row(algorithm.about().name, target, jobs);
    }
    Ok(())
}

/// A row for `work`, which says how many units it did, on each of `puzzles`.
fn on_each(name: &str, puzzles: &[Puzzle], work: &dyn Fn(&Puzzle) -> u64) {
    row(name, 2.5, puzzles.iter().map(|puzzle| -> Job { Box::new(move |_| work(puzzle)) }));
}

fn per_cell<T>(work: impl Fn(&Puzzle) -> T) -> impl Fn(&Puzzle) -> u64 {
    move |puzzle| {
        black_box(work(puzzle));
        puzzle.grid().cell_count().into()
    }
}

/// Long corridors and short ones tax a search in different ways, so both are measured.
pub fn measures(_: &[Algorithm]) -> Result<()> {
    for algorithm in [Algorithm::Backtracker, Algorithm::Prim] {
        let (name, puzzles) = (algorithm.about().name, puzzles(algorithm)?);
        begin(&format!("braid, stats and solvers on a {name} maze"), "step, or a cell for stats");
        on_each("Braid", &puzzles, &|puzzle| Braid::new(puzzle.maze(), &Seed::from(1), 1000).count() as u64);
        on_each("Dead ends and junctions", &puzzles, &per_cell(|puzzle| Tally::of(puzzle.maze())));
        on_each("Distances", &puzzles, &per_cell(|puzzle| Flood::new(puzzle.maze(), 0)));
        on_each("Solution", &puzzles, &per_cell(Puzzle::solution));
        on_each("River", &puzzles, &per_cell(|puzzle| finish(puzzle.maze().river())));
        on_each("All stats", &puzzles, &per_cell(Puzzle::stats));
        // Jump points need a maze with no thin walls, and "your solver" a file of steps.
        for &solver in Solver::ALL.iter().filter(|solver| !matches!(solver, Solver::JumpPoint | Solver::Yours)) {
            on_each(solver.name(), &puzzles, &|puzzle| {
                Attempt::new(solver, Hand::Left, puzzle).count() as u64
            });
        }
    }
    Ok(())
}

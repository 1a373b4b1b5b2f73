//! A* against the `pathfinding` crate's, on MovingAI scenarios.

use mazewright::format::read_scenarios;
use mazewright::{Algorithm, Attempt, Puzzle, Recipe, Seed, Share, Solver, SolverOptions};
use pathfinding::prelude::astar;

use crate::{Result, clock, table};

const STRAIGHT: u32 = 10_000;
const DIAGONAL: u32 = 14_142;

/// The maps named in `MAZEWRIGHT_MAPS`, each with its `.scen` beside it, or else a field of obstacles.
fn problems() -> Result<Vec<(String, Vec<Puzzle>)>> {
    let Some(paths) = std::env::var_os("MAZEWRIGHT_MAPS") else {
        let mut recipe = Recipe::new(Seed::from(1));
        (recipe.algorithm, recipe.obstacles, recipe.width, recipe.height) = (Algorithm::Open, Share::percent(25), 200, 200);
        let fields = (0..50).map(|offset| recipe.nth(offset).build()).collect::<mazewright::Result<_>>()?;
        return Ok(vec![("Obstacles, 200 × 200".to_owned(), fields)]);
    };
    let read = |path: std::path::PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let scenarios = read_scenarios(&std::fs::read(&path)?, &name, &std::fs::read(path.with_extension("map.scen"))?)?;
        Ok((name, scenarios.into_iter().map(|scenario| scenario.puzzle).collect()))
    };
    std::env::split_paths(&paths).map(read).collect()
}

/// The crate's cost for a puzzle. It is given what suits it best: whole numbers, and `free` cells with a blocked border.
fn theirs(puzzle: &Puzzle, free: &[bool]) -> Option<f64> {
    let width = puzzle.grid().width() as i32;
    let [start, goal] = puzzle.ends().map(|end| (end.cell as i32 / width + 1) * (width + 2) + end.cell as i32 % width + 1);
    let (row, is_free) = (width + 2, |cell: i32| free[cell as usize]);
    let ways = [(1, 0), (-1, 0), (0, row), (0, -row), (1, row), (1, -row), (-1, row), (-1, -row)];
    let steps = |&cell: &i32| {
        let open = ways.into_iter().filter(move |&(x, y)| is_free(cell + x + y) && is_free(cell + x) && is_free(cell + y));
        open.map(move |(x, y)| (cell + x + y, if x == 0 || y == 0 { STRAIGHT } else { DIAGONAL }))
    };
    let guess = |&cell: &i32| {
        let (across, down) = ((cell % row).abs_diff(goal % row), (cell / row).abs_diff(goal / row));
        across.abs_diff(down) * STRAIGHT + across.min(down) * DIAGONAL
    };
    astar(&start, steps, guess, |&cell| cell == goal).map(|found| f64::from(found.1) / f64::from(STRAIGHT))
}

fn ours(puzzle: &Puzzle) -> Option<f64> {
    let mut options = SolverOptions::default();
    options.diagonal = true;
    Attempt::new(Solver::AStar, options, puzzle).finished().cost().map(mazewright::Cost::value)
}

fn free_cells(puzzle: &Puzzle) -> Vec<bool> {
    let (grid, width, height) = (puzzle.grid(), puzzle.grid().width(), puzzle.grid().height());
    let is_free = move |x, y| (1..=width).contains(&x) && (1..=height).contains(&y) && grid.contains((y - 1) * width + x - 1);
    (0..height + 2).flat_map(|y| (0..width + 2).map(move |x| is_free(x, y))).collect()
}

pub fn report(_: &[Algorithm]) -> Result<()> {
    table::begin("A* with diagonals, microseconds a route (target: a lead of 1.5×)", &["Map", "Mazewright", "pathfinding", "Lead"]);
    for (name, puzzles) in problems()? {
        let maps: Vec<_> = puzzles.iter().map(|puzzle| (puzzle, free_cells(puzzle))).collect();
        let agree = |(puzzle, free): &(&Puzzle, Vec<bool>)| ours(puzzle).zip(theirs(puzzle, free)).is_some_and(|(a, b)| (a - b).abs() < 0.01);
        if !maps.iter().all(agree) {
            return Err(format!("the two disagree on {name}").into());
        }
        let times = clock::best_of(vec![
            Box::new(|_| maps.iter().filter_map(|map| ours(map.0)).count() as u64),
            Box::new(|_| maps.iter().filter_map(|map| theirs(map.0, &map.1)).count() as u64),
        ]);
        let lead = times[1] / times[0];
        table::row(&[name, table::figure(times[0] / 1e3), table::figure(times[1] / 1e3), table::judged(lead, "×", lead >= 1.5)]);
    }
    Ok(())
}

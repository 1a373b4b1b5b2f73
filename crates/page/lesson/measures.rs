//! The numbers that the lesson's text can ask for.

use std::cell::RefCell;

use mazewright::lab::{Census, Experiment, conduct, count_mazes};
use mazewright::link::Link;
use mazewright::text::{grouped, percent};
use mazewright::{Attempt, Error, Outcome, Puzzle, Recipe, Result, Side};

/// How many mazes a figure for many is taken over: the example's, and those of the seeds that follow its own.
const SEEDS: u32 = 100;

/// A measure of a link's maze, by its name, as the lesson prints it.
pub fn measure(name: &str, Link { recipe, solver, solver_options, .. }: &Link) -> Result<String> {
    let puzzle = recipe.build()?;
    let (stats, recipes) = (puzzle.stats(), || (0..SEEDS).map(|offset| recipe.nth(offset)));
    let each =
        |of: &dyn Fn(&Puzzle) -> f64| recipes().map(|it| Ok(of(&it.build()?))).collect::<Result<Vec<_>>>();
    let sum = |of: &dyn Fn(&Puzzle) -> f64| each(of).map(|all| all.iter().sum::<f64>());
    let steps = |recipe: Recipe| Ok(recipe.run()?.advance(u64::MAX) as f64);
    let solution = |puzzle: &Puzzle| f64::from(puzzle.stats().solution.unwrap_or(0));
    let census = || {
        let census = RefCell::new(Census::new(recipe, None)?);
        conduct(&census).map(|()| census.into_inner())
    };
    let has_open_top = |it: &Puzzle| (1..it.grid().width()).all(|cell| it.maze().open(cell).has(Side::WEST));
    let solved = |puzzle: &Puzzle| Attempt::new(*solver, *solver_options, puzzle).finished();
    let is_unsolved = |puzzle: &Puzzle| solved(puzzle).outcome() != Outcome::Solved;
    let no_route = || Error::Setting(format!("the lesson asks for {name} where there is no route"));
    let (passages, seeds) = (puzzle.maze().passages().count() as f64, f64::from(SEEDS));
    let number = match name {
        "mazes" => return Ok(count_mazes(puzzle.grid()).to_string().replace("exactly ", "")),
        "cells" => stats.cells.into(),
        "passages" => passages,
        "dead-ends" => stats.dead_ends.into(),
        "loops" => stats.loops.into(),
        "solution" => solution(&puzzle),
        "steps" => steps(recipe.clone())?,
        "idle-steps" => steps(recipe.clone())? - passages,
        "seeds" => seeds,
        "mean-steps" => recipes().map(steps).sum::<Result<f64>>()? / seeds,
        "mean-dead-ends" => sum(&|it| it.stats().dead_ends.into())? / seeds,
        "mean-dead-end-percent" => sum(&|it| percent(it.stats().dead_ends, stats.cells))? / seeds,
        "shortest-solution" => each(&solution)?.into_iter().fold(f64::MAX, f64::min),
        "longest-solution" => each(&solution)?.into_iter().fold(0.0, f64::max),
        "open-tops" => sum(&|it| has_open_top(it).into())?,
        "failures" => sum(&|it| is_unsolved(it).into())?,
        "examined" => solved(&puzzle).expanded() as f64,
        "route" => solved(&puzzle).route_steps().ok_or_else(no_route)?.into(),
        "cost" => return Ok(solved(&puzzle).cost().ok_or_else(no_route)?.to_string()),
        "draws" => Census::new(recipe, None)?.progress().1.into(),
        "drawn" => census()?.counts().iter().filter(|&&count| count > 0).count() as f64,
        "chi-square" => census()?.chi_square().0,
        "fair-chi-square" => (Census::new(recipe, None)?.counts().len() - 1) as f64,
        _ => return Err(Error::Setting(format!("the lesson has no measure called {name}"))),
    };
    Ok(grouped(number.round() as u64))
}

//! The same recipe gives the same maze for good, natively and in wasm.
//!
//! Each line of `table.txt` holds a digest of a finished puzzle, a digest of the steps that made it
//! (a link may open at any of them), and its recipe. A released line never changes. To add one,
//! write `- -` for its digests and copy the line that the failing test prints.
//!
//! `solvers.txt` does the same for each solver's route and steps.
#![allow(clippy::unwrap_used)]

use std::collections::BTreeSet;

use mazewright::link::Link;
use mazewright::maze::Thinking;
use mazewright::recipe::Compat;
use mazewright::text::Keyed;
use mazewright::timeline::{END, Timeline};
use mazewright::{
    Algorithm, Attempt, Ends, Hand, MAX_CELLS, Mask, Puzzle, Recipe, Run, Seed, Shape, Solver, Step, Tiling,
};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

/// FNV-1a over the little-endian bytes of some numbers.
fn digest(numbers: impl IntoIterator<Item = u32>) -> String {
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    format!("{:016x}", numbers.into_iter().flat_map(u32::to_le_bytes).fold(0xcbf2_9ce4_8422_2325, mix))
}

fn puzzle_digest(puzzle: &Puzzle) -> String {
    let stats = puzzle.clone().without_quest().stats();
    let mut numbers: Vec<u32> = puzzle.grid().cells().collect();
    numbers.extend(puzzle.maze().passages().flat_map(|edge| [edge.from, edge.to]));
    for end in puzzle.ends() {
        numbers.extend([end.cell, end.door.map_or(u32::MAX, |door| door.index() as u32)]);
    }
    for (cell, beyond) in puzzle.collectibles().iter().map(|spot| spot.cells()) {
        numbers.extend([cell, beyond.unwrap_or(cell)]);
    }
    numbers.extend([stats.dead_ends, stats.junctions, stats.loops, stats.longest_corridor]);
    numbers.extend(stats.solution);
    numbers.extend(puzzle.costs().all().iter().map(|&cost| u32::from(cost)));
    if let Some(quest) = puzzle.quest() {
        numbers.extend(quest.doors.iter().chain(&quest.boxes).flat_map(|it| [it.0.cells().0, it.1]));
        numbers.extend(quest.guide.map(|spot| spot.cells().0));
    }
    digest(numbers)
}

fn steps_digest(run: impl Iterator<Item = Step>) -> String {
    digest(run.flat_map(|step| match step {
        Step::Start(cell) => [0, cell, cell],
        Step::Link(edge) => [1, edge.from, edge.to],
        Step::Wall(edge) => [2, edge.from, edge.to],
        Step::Move(edge) => [3, edge.from, edge.to],
        Step::Keep(edge) => [4, edge.from, edge.to],
        Step::Look(cell) => [5, cell, cell],
        Step::Leave(cell) => [6, cell, cell],
        other => panic!("{other:?} needs a number here"),
    }))
}

fn recipe(query: &str) -> Recipe {
    Link::parse(query, Seed::from(0), MAX_CELLS).unwrap().recipe
}

/// Each line of the table, and its query.
fn table() -> impl Iterator<Item = (&'static str, &'static str)> {
    include_str!("table.txt").lines().map(|line| (line, line.splitn(3, ' ').last().unwrap()))
}

#[test]
fn every_recipe_gives_its_digests() {
    let mut changed = Vec::new();
    for (line, query) in table() {
        let recipe = recipe(query);
        let (puzzle, steps) = (puzzle_digest(&recipe.build().unwrap()), steps_digest(recipe.run().unwrap()));
        changed.extend(Some(format!("{puzzle} {steps} {query}")).filter(|now| now != line));
    }
    assert!(changed.is_empty(), "these recipes now give:\n{}\n", changed.join("\n"));
}

#[test]
fn every_solver_gives_its_digests() {
    let (mut changed, mut covered) = (Vec::new(), Vec::new());
    for line in include_str!("solvers.txt").lines() {
        let query = line.splitn(3, ' ').last().unwrap();
        let link = Link::parse(query, Seed::from(0), MAX_CELLS).unwrap();
        let mut attempt = Attempt::new(link.solver, link.solver_options, &link.recipe.build().unwrap());
        let steps = steps_digest(attempt.by_ref());
        changed
            .extend(Some(format!("{} {steps} {query}", digest(attempt.route()))).filter(|now| now != line));
        covered.push((link.solver, link.solver_options.hand, link.recipe.grid));
    }
    assert!(changed.is_empty(), "these attempts now give:\n{}\n", changed.join("\n"));
    for &grid in Tiling::ALL {
        assert!(covered.contains(&(Solver::WallFollower, Hand::Right, grid)), "the right hand on {grid:?}");
        // Jump point search is for squares alone, and the steps of `Yours` come from a file.
        for &solver in Solver::ALL
            .iter()
            .filter(|&&it| it != Solver::Yours && (it != Solver::JumpPoint || grid == Tiling::Square))
        {
            assert!(covered.contains(&(solver, Hand::Left, grid)), "{solver:?} on {grid:?}");
        }
    }
}

#[test]
fn the_table_covers_every_setting() {
    let recipes: Vec<Recipe> = table().map(|(_, query)| recipe(query)).collect();
    let has = |test: &dyn Fn(&Recipe) -> bool| recipes.iter().any(test);
    for &algorithm in Algorithm::ALL {
        assert!(has(&|recipe| recipe.algorithm == algorithm), "{algorithm:?}");
    }
    for &grid in Tiling::ALL {
        let on_grid = |test: &dyn Fn(&Recipe) -> bool| has(&|recipe| recipe.grid == grid && test(recipe));
        let mut carvers = Algorithm::carvers();
        carvers.retain(|&it| recipe(&format!("grid={}", grid.key())).admits(it).is_ok());
        for (&algorithm, masked) in carvers.iter().flat_map(|each| [(each, false), (each, true)]) {
            let found = on_grid(&|recipe| recipe.algorithm == algorithm && recipe.mask.is_some() == masked);
            assert_eq!(found, !(masked && grid.is_solid()), "{algorithm:?} on {grid:?}, masked: {masked}");
        }
        for algorithm in carvers {
            let is_biased = on_grid(&|recipe| recipe.algorithm == algorithm && !recipe.bias.is_none());
            assert_eq!(is_biased, grid.has_rows(), "{algorithm:?} with bias on {grid:?}");
            let is_straight = on_grid(&|recipe| recipe.algorithm == algorithm && !recipe.straight.is_none());
            assert_eq!(is_straight, algorithm.carves_as_it_walks(), "{algorithm:?} on {grid:?}");
        }
        assert!(
            on_grid(&|recipe| !recipe.obstacles.is_none() && !recipe.terrain.is_none()),
            "ground on {grid:?}"
        );
        assert!(on_grid(&|recipe| recipe.shifts > 0), "more shifts on {grid:?}");
        for ends in [Ends::Farthest, Ends::Corners, Ends::Centre, Ends::Rim] {
            assert_eq!(
                on_grid(&|recipe| recipe.ends == ends),
                !(ends == Ends::Rim && grid.is_solid()),
                "{ends:?} on {grid:?}"
            );
        }
        for &shape in Shape::ALL.iter().filter(|_| !grid.is_solid()) {
            assert!(on_grid(&|recipe| recipe.mask == Some(Mask::Shape(shape))), "{shape:?} on {grid:?}");
        }
        assert_eq!(
            on_grid(&|recipe| matches!(recipe.mask, Some(Mask::Stencil(_)))),
            !grid.is_solid(),
            "a stencil on {grid:?}"
        );
        assert!(on_grid(&|recipe| matches!(recipe.ends, Ends::Cells(..))), "chosen ends on {grid:?}");
        assert!(
            on_grid(&|recipe| !recipe.braid.is_none() && recipe.items > 0),
            "braid and items on {grid:?}"
        );
    }
    for form in ["weave=1", "levels=3", "wrap=cylinder", "wrap=torus", "wrap=mobius"]
        .map(|query| recipe(query).topology())
    {
        for algorithm in Algorithm::carvers().into_iter().filter(|it| it.check(form).is_ok()) {
            assert!(
                has(&|recipe| (recipe.algorithm, recipe.topology()) == (algorithm, form)),
                "{algorithm:?} on {form:?}"
            );
        }
    }
    for &compat in Compat::ALL {
        assert!(has(&|recipe| recipe.compat == Some(compat) && !recipe.braid.is_none() && recipe.items > 0));
    }
}

#[test]
fn seeking_to_a_step_equals_playing_to_it() {
    let picture = |run: &Run| {
        let marks: Vec<_> = run.maze().grid().cells().map(|cell| run.mark(cell)).collect();
        (run.steps(), run.maze().clone(), marks, run.trail())
    };
    for algorithm in Algorithm::carvers() {
        // Large enough for every run to leave a checkpoint, and for the walks to thin theirs out.
        let recipe = recipe(&format!("algo={}&w=200&h=190&braid=50", algorithm.key()));
        let length = recipe.run().unwrap().advance(END);
        let stops = BTreeSet::from([0, 1, 777, length / 3, length / 2, length - 1000, length - 1]);
        let (mut played, mut pictures) = (recipe.run().unwrap(), Vec::new());
        for &stop in &stops {
            while played.steps() < stop {
                played.next().unwrap();
            }
            pictures.push(picture(&played));
        }
        let mut timeline =
            Timeline::new(recipe.run().unwrap(), move || recipe.run().ok(), length / 8, 4 << 20);
        assert!(timeline.seek(END, &|| true));
        for index in [5, 2, 6, 0, 4, 1, 3] {
            assert!(timeline.seek(pictures[index].0, &|| true));
            assert!(picture(timeline.shown()) == pictures[index], "{algorithm:?} at {}", pictures[index].0);
        }
    }
}

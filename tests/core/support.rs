use std::collections::{BTreeMap, BTreeSet};

use mazewright::Share;
use mazewright::grid::Stencil;
use mazewright::link::Link;
use mazewright::recipe::Site;
use mazewright::text::Keyed;
use mazewright::{Algorithm, Cell, Ends, MAX_CELLS, Mask, Maze, Puzzle, Recipe, Seed, Tiling, Wrap};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(2026),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn recipe(query: &str) -> Recipe {
    Link::parse(query, Seed::from(1), MAX_CELLS).unwrap().recipe
}

pub fn puzzle(query: &str) -> Puzzle {
    recipe(query).build().unwrap()
}

/// Any share in a range of thousandths.
pub fn shares(thousandths: std::ops::RangeInclusive<i32>) -> impl Strategy<Value = Share> {
    thousandths.prop_map(|count| Share::fraction(f64::from(count) / 1000.0))
}

fn none_or(shares: impl Strategy<Value = Share>) -> impl Strategy<Value = Share> {
    prop_oneof![Just(Share::NONE), shares]
}

/// Every algorithm with every grid that it can carve.
pub fn carvers_on_grids() -> Vec<(Algorithm, Tiling)> {
    let all = Algorithm::carvers().into_iter().flat_map(|it| Tiling::ALL.iter().map(move |&grid| (it, grid)));
    all.filter(|&(algorithm, grid)| recipe(&format!("grid={}", grid.key())).admits(algorithm).is_ok())
        .collect()
}

/// Any algorithm on any small grid, half of them under a mask of random cells.
pub fn perfect_recipes() -> impl Strategy<Value = Recipe> {
    let mask = proptest::option::of(proptest::collection::vec(proptest::bool::weighted(0.6), 200));
    let choices = proptest::sample::select(carvers_on_grids());
    let steering = (none_or(shares(-900..=900)), none_or(shares(0..=900)));
    (choices, 1..13_u32, 1..13_u32, any::<u64>(), shares(0..=1000), mask, steering).prop_map(
        |((algorithm, grid), w, h, seed, mix, mask, steering)| {
            let mut recipe = Recipe::new(Seed::from(seed));
            let (w, h) = match grid {
                Tiling::Triangle => (w.max(2), h),
                Tiling::Polar => (w, h.div_ceil(2)),
                Tiling::Cube | Tiling::Sphere => (w.div_ceil(3), h),
                _ => (w, h),
            };
            (recipe.algorithm, recipe.grid, recipe.width, recipe.height, recipe.mix) =
                (algorithm, grid, w, h, mix);
            (recipe.bias, recipe.straight) =
                (if grid.has_rows() { steering.0 } else { Share::NONE }, steering.1);
            recipe.mask = mask.filter(|_| !grid.is_solid()).map(|mut cells| {
                cells[(seed % grid.cell_count(w, h)) as usize] = true;
                Mask::Stencil(Stencil::new(grid, w, h, cells).unwrap())
            });
            recipe
        },
    )
}

/// Those on squares, hexagons and triangles, with every weave, number of levels and wrap that each can have.
pub fn folded_recipes() -> impl Strategy<Value = Recipe> {
    let form = (0..6_u8, shares(1..=1000), 2..5_u32, proptest::sample::select(&Wrap::ALL[1..]));
    (recipes(), form).prop_filter_map(
        "it cannot have that form",
        |(mut recipe, (kind, weave, levels, wrap))| {
            match kind {
                0 | 1 => (recipe.grid, recipe.weave) = (Tiling::Square, weave),
                2 | 3 => recipe.levels = levels,
                _ => (recipe.grid, recipe.wrap, recipe.levels) = (Tiling::Square, wrap, u32::from(kind) - 3),
            }
            Site::new(&recipe).is_ok().then_some(recipe)
        },
    )
}

/// Recipes on the flat page and off it.
pub fn all_recipes() -> impl Strategy<Value = Recipe> {
    prop_oneof![recipes(), folded_recipes()]
}

/// Those on the flat page, with any braid, ends and collectibles.
pub fn recipes() -> impl Strategy<Value = Recipe> {
    let ends = proptest::sample::select(&[Ends::Farthest, Ends::Corners, Ends::Centre]);
    (perfect_recipes(), none_or(shares(0..=1000)), ends, 0..9_u32).prop_map(
        |(mut recipe, braid, ends, items)| {
            (recipe.braid, recipe.ends, recipe.items) = (braid, ends, items);
            recipe
        },
    )
}

/// Those that are not on a cube or a sphere.
#[allow(dead_code, reason = "only the tests of files use it")]
pub fn flat_recipes() -> impl Strategy<Value = Recipe> {
    recipes().prop_filter("it is a solid", |recipe| !recipe.is_solid())
}

pub fn passages(maze: &Maze) -> BTreeSet<(Cell, Cell)> {
    maze.passages().map(|edge| (edge.from, edge.to)).collect()
}

/// Distances by relaxing every passage until nothing changes: slow, and nothing like the real flood.
pub fn naive_distances(maze: &Maze, source: Cell) -> BTreeMap<Cell, u32> {
    let (mut distances, passages) = (BTreeMap::from([(source, 0)]), passages(maze));
    loop {
        let before = distances.clone();
        for (from, to) in passages.iter().flat_map(|&(a, b)| [(a, b), (b, a)]) {
            if let Some(near) = distances.get(&from).copied() {
                let far = distances.entry(to).or_insert(near + 1);
                *far = (*far).min(near + 1);
            }
        }
        if distances == before {
            return distances;
        }
    }
}

pub fn assert_spanning_tree(maze: &Maze, what: &dyn std::fmt::Display) {
    let cells = maze.grid().cell_count() as usize;
    assert_eq!(maze.passages().count(), cells - 1, "passages of {what}");
    assert_eq!(
        naive_distances(maze, maze.grid().cells().next().unwrap()).len(),
        cells,
        "cells reached in {what}"
    );
}

/// The solvers that can run on any maze.
pub fn solvers() -> impl Iterator<Item = mazewright::Solver> {
    use mazewright::Solver;
    Solver::ALL.iter().copied().filter(|solver| !matches!(solver, Solver::JumpPoint | Solver::Yours))
}

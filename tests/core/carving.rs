use mazewright::Share;
use mazewright::carve::Carver;
use mazewright::carve::Tuning;
use mazewright::maze::{Tally, Thinking};
use mazewright::text::Keyed;
use mazewright::{Algorithm, Grid, Maze, Seed, Side, Step, Tiling};
use proptest::prelude::*;

use crate::support::{
    assert_spanning_tree, carvers_on_grids, passages, perfect_recipes, puzzle, recipe, recipes, seeded,
};

#[test]
fn every_algorithm_spans_every_small_shape() {
    for (algorithm, grid) in carvers_on_grids() {
        for (w, h) in (1..=5).flat_map(|w| (1..=5).map(move |h| (w, h))).chain([(1, 30), (30, 1)]) {
            let recipe = recipe(&format!("algo={}&grid={}&w={w}&h={h}", algorithm.key(), grid.key()));
            if grid == Tiling::Triangle && w == 1 && h > 2 {
                assert!(recipe.build().unwrap_err().to_string().contains("one cell wide"));
            } else if h < 30 || grid != Tiling::Polar {
                assert_spanning_tree(recipe.build().unwrap().maze(), &recipe);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn every_algorithm_spans_every_grid_and_mask(recipe in perfect_recipes()) {
        assert_spanning_tree(recipe.build().unwrap().maze(), &recipe);
    }

    #[test]
    fn replaying_the_steps_gives_the_drained_maze(recipe in recipes()) {
        let mut run = recipe.run().unwrap();
        let mut maze = run.maze().clone();
        while let Some(step) = run.next() {
            match step {
                Step::Link(edge) => prop_assert!(maze.closed(edge.from).has(edge.side)),
                Step::Wall(edge) => prop_assert!(maze.open(edge.from).has(edge.side)),
                _ => {}
            }
            maze.apply(step);
            // Its thinking can be asked for at any moment, about any cell.
            prop_assert!(run.trail().len() < maze.grid().len() as usize);
            maze.grid().cells().step_by(7).for_each(|cell| _ = run.mark(cell));
        }
        let drained = recipe.build().unwrap();
        prop_assert_eq!(&maze, drained.maze());
    }

    #[test]
    fn mix_zero_is_the_backtrackers_very_maze(mut recipe in perfect_recipes()) {
        (recipe.algorithm, recipe.mix) = (Algorithm::GrowingTree, Share::NONE);
        let grown: Vec<Step> = recipe.run().unwrap().collect();
        recipe.algorithm = Algorithm::Backtracker;
        prop_assert_eq!(grown, recipe.run().unwrap().collect::<Vec<_>>());
    }
}

/// These are our own measurements at 100 by 100. They pin each texture; they are no outside check.
#[test]
fn dead_end_shares_stay_as_we_measured_them() {
    for (settings, expected) in [
        ("hunt-and-kill", 9.4),
        ("backtracker", 10.0),
        ("growing-tree&mix=50", 20.0),
        ("growing-tree&mix=100", 27.6),
        ("binary-tree", 25.0),
        ("division", 27.0),
        ("sidewinder", 27.7),
        ("eller", 29.5),
        ("aldous-broder", 29.3),
        ("wilson", 29.3),
        ("kruskal", 30.6),
        ("prim", 35.6),
    ] {
        let dead_ends = |seed| {
            Tally::of(puzzle(&format!("w=100&h=100&ends=corners&seed={seed}&algo={settings}")).maze())
                .dead_ends
        };
        let share = f64::from((0..20).map(dead_ends).sum::<u32>()) / 2000.0;
        assert!((share - expected).abs() < 0.5, "{settings}: {share}");
    }
}

#[test]
fn the_walkers_make_the_expected_number_of_moves() {
    let mean = |algorithm: &str, counts: fn(&Step) -> bool| {
        let moves =
            |seed| recipe(&format!("algo={algorithm}&seed={seed}")).run().unwrap().filter(counts).count();
        (0..1500).map(moves).sum::<usize>() as f64 / 1500.0
    };
    let aldous_broder = mean("aldous-broder", |step| !matches!(step, Step::Start(_)));
    assert!((aldous_broder / 4467.0 - 1.0).abs() < 0.05, "{aldous_broder}");
    let wilson = mean("wilson", |step| matches!(step, Step::Move(_)));
    assert!((wilson / 1435.0 - 1.0).abs() < 0.05, "{wilson}");
}

#[test]
fn row_methods_have_their_long_passages() {
    let (sidewinder, binary) = (puzzle("algo=sidewinder"), puzzle("algo=binary-tree"));
    for n in 0..15 {
        assert!(sidewinder.maze().open(n).has(Side::EAST) && binary.maze().open(n).has(Side::EAST));
        assert!(binary.maze().open(16 * n).has(Side::SOUTH));
    }
}

#[test]
fn division_starts_empty_and_only_adds_walls() {
    let run = recipe("algo=division").run().unwrap();
    assert_eq!(run.maze(), &Maze::empty(run.maze().grid()));
    assert!(run.into_iter().all(|step| matches!(step, Step::Wall(_))));
}

#[test]
fn wilsons_trail_never_crosses_itself() {
    let (mut run, mut shrank, mut length) = (recipe("algo=wilson").run().unwrap(), 0, 0);
    while let Some(step) = run.next() {
        let trail = run.trail();
        assert!(trail.windows(2).all(|pair| pair[0].to == pair[1].from));
        assert_eq!(
            trail.iter().map(|edge| edge.from).collect::<std::collections::BTreeSet<_>>().len(),
            trail.len()
        );
        shrank += u32::from(matches!(step, Step::Move(_)) && trail.len() + 1 < length);
        length = trail.len();
    }
    assert!(shrank > 0, "no loop was ever erased");
}

#[test]
fn a_bare_carver_makes_the_recipes_maze() {
    let grid = Grid::new(Tiling::Square, 16, 16).unwrap();
    let carver = Carver::new(Algorithm::Kruskal, &grid, &Seed::from(1), Tuning::default()).unwrap();
    let mut maze = carver.blank(&grid);
    carver.for_each(|step| _ = maze.apply(step));
    assert_eq!(passages(&maze), passages(puzzle("algo=kruskal").maze()));
    assert!(Carver::new(Algorithm::Chartres, &grid, &Seed::from(1), Tuning::default()).is_err());
}

#[test]
fn the_expected_steps_follow_a_thin_mask() {
    let side = 61;
    let snake = |x: u32, y: u32| y.is_multiple_of(2) || x == if y % 4 == 1 { side - 1 } else { 0 };
    let comb = |x: u32, y: u32| x.is_multiple_of(2) || y == side - 1;
    for (algorithm, inside) in [
        (Algorithm::AldousBroder, &snake as &dyn Fn(u32, u32) -> bool),
        (Algorithm::Wilson, &snake),
        (Algorithm::HuntAndKill, &comb),
    ] {
        let stencil = mazewright::grid::Stencil::new(
            Tiling::Square,
            side,
            side,
            (0..side * side).map(|cell| inside(cell % side, cell / side)),
        );
        let mut recipe = mazewright::Recipe::new(1.into());
        (recipe.width, recipe.height, recipe.algorithm, recipe.mask) =
            (side, side, algorithm, Some(mazewright::Mask::Stencil(stencil.unwrap())));
        let mean = (0..8).map(|seed| recipe.nth(seed).run().unwrap().advance(u64::MAX)).sum::<u64>() / 8;
        let expected = algorithm.expected_steps(recipe.run().unwrap().maze().grid());
        assert!(mean < 4 * expected && expected < 4 * mean, "{algorithm:?}: {mean} against {expected}");
    }
}

//! Weave, levels, wrap and octagons.

use std::collections::BTreeSet;

use mazewright::Share;
use mazewright::grid::EdgeKind;
use mazewright::lab::MazeCount;
use mazewright::link::Link;
use mazewright::play::Game;
use mazewright::recipe::Rules;
use mazewright::text::Keyed;
use mazewright::{Algorithm, Attempt, Hand, MAX_CELLS, Maze, Outcome, Puzzle, Seed, Solver};
use proptest::prelude::*;

use crate::lab::{census, count};
use crate::support::{
    assert_spanning_tree, folded_recipes, naive_distances, passages, puzzle, recipe, seeded,
};

fn how_many(puzzle: &Puzzle, kind: EdgeKind) -> usize {
    puzzle.maze().passages().filter(|&edge| puzzle.grid().kind(edge) == kind).count()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_algorithm_that_is_offered_spans_every_form(mut recipe in folded_recipes()) {
        recipe.braid = Share::NONE;
        assert_spanning_tree(recipe.build().unwrap().maze(), &recipe);
    }

    #[test]
    fn neighbours_are_mutual_and_the_steps_make_the_maze(recipe in folded_recipes()) {
        let (run, puzzle) = (recipe.run().unwrap(), recipe.build().unwrap());
        let grid = puzzle.grid();
        for edge in grid.cells().flat_map(|cell| grid.edges(cell, grid.sides(cell))) {
            prop_assert_eq!(grid.edge_between(edge.to, edge.from), Some(edge.reversed()));
            prop_assert_eq!(grid.kind(edge), grid.kind(edge.reversed()));
        }
        let mut maze = run.maze().clone();
        run.for_each(|step| _ = maze.apply(step));
        prop_assert_eq!(passages(&maze), passages(puzzle.maze()));
    }

    #[test]
    fn a_star_and_the_flood_find_a_shortest_route(mut recipe in folded_recipes()) {
        recipe.braid = Share::ALL;
        let puzzle = recipe.build().unwrap();
        // With every wall gone, a guess that is too high shows soonest.
        let open = (recipe.weave.is_none()).then(|| Puzzle::new(Maze::empty(puzzle.grid()), puzzle.start(), puzzle.goal(), vec![]));
        for puzzle in open.map(Result::unwrap).into_iter().chain([puzzle]) {
            let shortest = naive_distances(puzzle.maze(), puzzle.start().cell)[&puzzle.goal().cell];
            for solver in [Solver::AStar, Solver::Flood] {
                let mut attempt = Attempt::new(solver, Hand::Left, &puzzle);
                attempt.by_ref().for_each(drop);
                prop_assert_eq!(attempt.route_steps(), Some(shortest));
            }
        }
    }

    #[test]
    fn every_passage_has_a_key_or_is_a_stair_and_the_route_wins(recipe in folded_recipes()) {
        let puzzle = recipe.build().unwrap();
        let mut game = Game::new(puzzle.clone(), Rules::default());
        for &cell in &puzzle.solution().unwrap().cells()[1..] {
            let by_key = game.keys().into_iter().map(|(key, _)| game.way(key).unwrap());
            let ways: Vec<_> = by_key.chain([true, false].into_iter().filter_map(|up| game.stair(up))).collect();
            let reached: BTreeSet<_> = ways.iter().map(|edge| edge.to).collect();
            prop_assert_eq!(reached, puzzle.maze().exits(game.at()).map(|edge| edge.to).collect::<BTreeSet<_>>());
            game.go(*ways.iter().find(|edge| edge.to == cell).unwrap(), false);
        }
        prop_assert!(game.has_won());
    }

    #[test]
    fn nobody_can_turn_at_a_crossing(recipe in folded_recipes()) {
        let (puzzle, width) = (recipe.build().unwrap(), recipe.width);
        let (maze, grid) = (puzzle.maze(), puzzle.grid());
        let tunnels: Vec<_> = maze.passages().filter(|&edge| grid.kind(edge) == EdgeKind::Tunnel).collect();
        prop_assert_eq!(tunnels.len(), maze.crossings().count());
        for tunnel in tunnels {
            let (middle, across) = (tunnel.from.midpoint(tunnel.to), if tunnel.to - tunnel.from == 2 { width } else { 1 });
            let over: BTreeSet<_> = maze.exits(middle).map(|edge| edge.to).collect();
            prop_assert_eq!(over, BTreeSet::from([middle - across, middle + across]));
        }
    }

    #[test]
    fn collectibles_lie_where_they_can_be_seen(mut recipe in folded_recipes()) {
        recipe.items = u32::MAX;
        let puzzle = recipe.build().unwrap();
        let in_passages = puzzle.collectibles().iter().filter(|spot| spot.cells().1.is_some()).count();
        prop_assert_eq!(in_passages, how_many(&puzzle, EdgeKind::Flat));
    }
}

#[test]
fn the_determinant_gives_the_known_counts() {
    for (ground, mazes) in [
        ("w=2&h=2&levels=2", "384"),
        ("w=2&h=2&levels=3", "31500"),
        ("w=3&h=3&levels=3", "8193540096000"),
        ("w=3&h=2&wrap=cylinder", "75"),
        ("w=3&h=3&wrap=cylinder", "1728"),
        ("w=4&h=4&wrap=cylinder", "2558976"),
        ("w=3&h=3&wrap=torus", "11664"),
        ("w=4&h=4&wrap=torus", "42467328"),
        ("w=3&h=2&wrap=mobius", "81"),
        ("w=3&h=3&wrap=mobius", "2160"),
        ("w=2&h=2&grid=upsilon", "8"),
        ("w=3&h=2&grid=upsilon", "55"),
        ("w=3&h=3&grid=upsilon", "2205"),
    ] {
        assert_eq!(count(ground), MazeCount::Exact(mazes.into()), "{ground}");
    }
}

#[test]
fn wilson_is_uniform_on_every_surface_and_prim_is_not() {
    for (ground, draws) in [
        ("w=2&h=2&levels=2", 20_000),
        ("w=2&h=2&levels=2&grid=hex", 30_000),
        ("w=3&h=1&levels=2&grid=triangle", 5_000),
        ("w=3&h=2&wrap=cylinder", 10_000),
        ("w=3&h=3&wrap=torus", 100_000),
        ("w=3&h=2&wrap=mobius", 10_000),
        ("w=3&h=2&grid=upsilon", 10_000),
    ] {
        let p = |algorithm| census(&format!("{ground}&algo={algorithm}"), draws).chi_square().1;
        assert!(p("wilson") > 0.01, "{ground}: {}", p("wilson"));
        assert!(p("prim") < 0.001, "{ground}: {}", p("prim"));
    }
}

#[test]
fn a_full_weave_has_many_crossings_and_a_slight_one_few() {
    for seed in 0..200 {
        let crossings =
            |weave| puzzle(&format!("w=20&h=20&seed={seed}&weave={weave}")).maze().crossings().count();
        assert!(crossings(100) >= 25, "seed {seed}: {}", crossings(100));
        assert!(crossings(10) < crossings(100), "seed {seed}");
    }
}

#[test]
fn stairs_are_rare_unless_the_algorithm_is_uniform() {
    for algorithm in
        Algorithm::carvers().into_iter().filter(|it| it.check(recipe("levels=3").topology()).is_ok())
    {
        let stairs =
            how_many(&puzzle(&format!("levels=3&braid=100&algo={}", algorithm.key())), EdgeKind::Stair);
        assert!(
            if algorithm.is_uniform() { stairs > 100 } else { (2..=10).contains(&stairs) },
            "{algorithm:?}: {stairs}"
        );
    }
}

#[test]
fn what_cannot_go_together_is_refused_with_its_reason() {
    for (query, reason) in [
        ("weave=50&levels=2", "weave: a weave cannot have levels"),
        ("weave=50&wrap=torus", "weave: a weave cannot be wrapped"),
        ("weave=50&grid=hex", "weave: a weave is for square grids only"),
        ("levels=2&grid=polar", "levels: levels are for square, hex and triangle grids only"),
        ("levels=101", "levels: a maze has from 1 to 100 levels"),
        ("levels=2&w=10000&h=10000", "levels: 2 levels of 10000 × 10000 are more than the limit"),
        ("wrap=mobius&grid=triangle", "wrap: a Möbius strip is for square grids only"),
        ("wrap=cylinder&w=2", "wrap: a cylinder is at least 3 cells wide"),
        ("wrap=torus&h=2", "wrap: a torus is at least 3 cells wide and 3 high"),
        ("wrap=torus&algo=eller", "wrap: Eller goes row by row"),
        ("levels=2&view=race&vs=sidewinder", "levels: Sidewinder goes row by row"),
        ("levels=2&compat=py_maze", "compat: py_maze's seeds cannot be read with levels"),
    ] {
        let error = Link::parse(query, Seed::from(1), MAX_CELLS).unwrap_err().to_string();
        assert!(error.starts_with(reason), "{query}: {error}");
    }
}

#[test]
fn they_need_version_two_and_their_defaults_do_not() {
    for query in ["weave=1", "levels=2", "wrap=torus", "grid=upsilon"] {
        let mut link = Link::new(recipe(query));
        assert!(link.to_string().starts_with("v=2&"), "{query}");
        link.maze = Some(puzzle(query).pack().unwrap());
        assert!(link.to_string().starts_with("v=2&maze="), "{query}");
    }
    assert_eq!(recipe("weave=0&levels=1&wrap=none").to_string(), recipe("").to_string());
}

#[test]
fn the_wall_follower_solves_perfect_mazes_and_says_why_it_fails_on_others() {
    for (form, cause) in [
        ("levels=3", "stairs"),
        ("weave=100", "passages cross"),
        ("wrap=cylinder", "seam"),
        ("wrap=mobius&ends=centre", "seam"),
    ] {
        let attempt = |seed, braid| {
            let puzzle =
                puzzle(&format!("w=8&h=8&algo=kruskal&ends=corners&{form}&seed={seed}&braid={braid}"));
            let mut attempt = Attempt::new(Solver::WallFollower, Hand::Left, &puzzle);
            attempt.by_ref().for_each(drop);
            attempt
        };
        assert!((0..20).all(|seed| attempt(seed, 0).outcome() == Outcome::Solved), "{form}");
        let failed = (0..200).map(|seed| attempt(seed, 100)).find(|it| it.outcome() == Outcome::Stranded);
        let failed = failed.unwrap_or_else(|| panic!("it never fails with {form}"));
        let report = failed.report();
        assert!(report.contains(cause) && !report.contains("on an island"), "{form}: {report}");
    }
}

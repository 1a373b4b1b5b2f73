//! Bias, straightness, origin shift, Houston's hybrid and true Prim.

use mazewright::lab::{Experiment, Growth, Passages};
use mazewright::link::Link;
use mazewright::text::Keyed;
use mazewright::{Edge, Maze, Run, Tiling};
use statrs::distribution::{ChiSquared, ContinuousCDF};

use crate::lab::{census, conducted};
use crate::support::{assert_spanning_tree, carvers_on_grids, puzzle, recipe};

/// Whether a passage is along a row or a ring, told from where its cells lie.
fn is_along(maze: &Maze, edge: Edge) -> bool {
    let (grid, layout) = (maze.grid(), maze.grid().layout());
    if grid.tiling() == Some(Tiling::Polar) {
        let radius = |cell| layout.centre(cell).distance(layout.centre(0));
        return (radius(edge.from) - radius(edge.to)).abs() < 0.01;
    }
    edge.from / grid.width() == edge.to / grid.width()
}

fn share_along(query: &str) -> f64 {
    let puzzle = puzzle(query);
    let maze = puzzle.maze();
    maze.passages().filter(|&edge| is_along(maze, edge)).count() as f64 / maze.passages().count() as f64
}

#[test]
fn origin_shift_is_uniform_on_every_grid_and_houston_is_not() {
    for ground in ["w=3&h=3", "grid=hex&w=3&h=2", "grid=triangle&w=5&h=3", "grid=polar&h=1"] {
        let p = |algorithm| census(&format!("{ground}&algo={algorithm}"), 60_000).chi_square().1;
        assert!(p("origin-shift") > 0.01, "{ground}: {}", p("origin-shift"));
    }
    for ground in ["w=3&h=3", "grid=hex&w=3&h=3", "grid=triangle&w=5&h=3", "grid=polar&h=1"] {
        let p = census(&format!("{ground}&algo=houston"), 96_000).chi_square().1;
        assert!(p < 0.001, "{ground}: {p}");
    }
}

#[test]
fn origin_shift_is_perfect_after_every_move_and_its_arrows_lead_to_the_origin() {
    for grid in Tiling::ALL {
        let mut run: Run =
            recipe(&format!("grid={}&w=7&h=4&algo=origin-shift&shifts=50", grid.key())).run().unwrap();
        assert_spanning_tree(run.maze(), &grid.key());
        while let Some(step) = run.next() {
            if run.is_midway() {
                continue;
            }
            let (maze, grid) = (run.maze(), run.maze().grid());
            assert_spanning_tree(maze, &run.steps());
            for cell in grid.cells() {
                let next = |&cell: &u32| {
                    let side = mazewright::maze::Thinking::arrow(&run, cell).first()?;
                    maze.open(cell).has(side).then(|| grid.edge(cell, side).to)
                };
                assert_eq!(std::iter::successors(Some(cell), next).take(200).last(), Some(step.head()));
            }
        }
    }
}

#[test]
fn biased_walks_draw_each_maze_by_its_weight() {
    for (algorithm, bias, weight) in
        [("wilson", 50, 3.0), ("aldous-broder", 50, 3.0), ("origin-shift", -20, 2.0 / 3.0_f64)]
    {
        let census = census(&format!("w=3&h=3&algo={algorithm}&bias={bias}"), 60_000);
        let weigh =
            |maze: Maze| weight.powi(maze.passages().filter(|&edge| is_along(&maze, edge)).count() as i32);
        let weights: Vec<f64> = (0..192).map(|index| weigh(census.maze(index))).collect();
        let scale = 60_000.0 / weights.iter().sum::<f64>();
        let term =
            |(&count, weight): (&u32, &f64)| (f64::from(count) - weight * scale).powi(2) / (weight * scale);
        let p = ChiSquared::new(191.0).unwrap().sf(census.counts().iter().zip(&weights).map(term).sum());
        assert!(p > 0.01 && census.chi_square().1 < 0.001, "{algorithm}: {p}");
        assert!(
            census.verdict().contains(&format!("with bias {bias}%"))
                && census.verdict().contains("Not uniform")
        );
    }
    for algorithm in ["wilson", "aldous-broder"] {
        let share = share_along(&format!("w=150&h=150&algo={algorithm}&bias=50"));
        assert!((share - 2.0 / 3.0).abs() < 0.01, "{algorithm}: {share}");
    }
}

#[test]
fn bias_stretches_every_algorithm_on_every_grid_with_rows() {
    for (algorithm, grid) in carvers_on_grids().into_iter().filter(|(_, grid)| grid.has_rows()) {
        let size = if grid == Tiling::Polar { 24 } else { 48 };
        let query = format!("grid={}&w={size}&h={size}&algo={}", grid.key(), algorithm.key());
        let shares = [-70, 0, 70].map(|bias| share_along(&format!("{query}&bias={bias}")));
        assert!(shares[0] + 0.03 < shares[1] && shares[1] + 0.03 < shares[2], "{query}: {shares:?}");
    }
}

/// The share of cells that lie in a straight line between two cells that are two passages from them.
fn share_straight(query: &str) -> f64 {
    let puzzle = puzzle(query);
    let (maze, layout) = (puzzle.maze(), puzzle.grid().layout());
    let is_straight = |&cell: &u32| {
        let far = maze.exits(cell).flat_map(|edge| maze.exits(edge.to)).filter(|edge| edge.to != cell);
        let ways: Vec<_> =
            far.map(|edge| (layout.centre(edge.to) - layout.centre(cell)).normalize()).collect();
        ways.iter().any(|one| ways.iter().any(|other| one.dot(*other) < -0.93))
    };
    puzzle.grid().cells().filter(is_straight).count() as f64 / f64::from(puzzle.grid().cell_count())
}

#[test]
fn straightness_makes_halls_for_those_that_carve_as_they_walk_and_changes_no_other() {
    for (algorithm, grid) in carvers_on_grids() {
        // Among octagons, with eight ways to branch, an even mix leaves the growing tree few halls to straighten.
        let mix = if grid == Tiling::Upsilon { 25 } else { 50 };
        // Pebbles seldom lie in a line, so they gain less, and it takes more of them to show it.
        let (size, gain) = if grid.is_irregular() { ("w=120&h=100", 0.02) } else { ("w=40&h=20", 0.05) };
        let query = format!("grid={}&{size}&mix={mix}&algo={}", grid.key(), algorithm.key());
        let straight = format!("{query}&straight=90");
        if algorithm.carves_as_it_walks() {
            let shares = [share_straight(&query), share_straight(&straight)];
            assert!(shares[1] > shares[0] + gain, "{query}: {shares:?}");
        } else {
            assert_eq!(
                (puzzle(&straight), recipe(&straight).version()),
                (puzzle(&query), recipe(&query).version())
            );
        }
    }
}

#[test]
fn true_prim_makes_kruskals_very_maze() {
    for more in ["", "grid=hex&mask=star", "grid=polar&bias=40", "grid=triangle&seed=owl"] {
        assert_eq!(puzzle(&format!("algo=true-prim&{more}")), puzzle(&format!("algo=kruskal&{more}")));
    }
}

#[test]
fn only_what_version_1_cannot_make_is_version_2() {
    for (query, version) in [
        ("bias=0&straight=0", 1),
        ("algo=kruskal&straight=50", 1),
        ("bias=-0.5", 2),
        ("straight=1", 2),
        ("algo=houston", 2),
        ("view=race&vs=true-prim", 2),
    ] {
        let link = Link::parse(query, 1.into(), 1000).unwrap();
        assert!(link.to_string().starts_with(&format!("v={version}&grid=")), "{link}");
        assert_eq!(Link::parse(&link.to_string(), 2.into(), 1000), Ok(link));
    }
    for bad in ["bias=91", "bias=-90.1", "bias=--5", "straight=-1", "straight=95", "bias=10&compat=py_maze"] {
        assert!(Link::parse(bad, 1.into(), 1000).is_err(), "{bad}");
    }
}

#[test]
fn routes_grow_by_the_known_powers() {
    let table = conducted(Growth::new(&recipe(""), 12).unwrap()).table();
    for (row, expected) in table.rows.iter().zip([1.73, 1.26, 1.22, 1.02]) {
        assert!((row[5].number() - expected).abs() < 0.09, "{row:?}");
    }
    assert_eq!(table.rows.len(), 4);
}

#[test]
fn a_uniform_maze_has_the_exact_shares_of_passages() {
    for grid in ["square", "triangle"] {
        let table =
            conducted(Passages::new(&recipe(&format!("grid={grid}&w=100&h=100")), 4).unwrap()).table();
        let row = |name| table.rows.iter().find(|row| row[0].shown() == name).unwrap();
        for column in 1..5 {
            assert!(
                (row("Wilson")[column].number() - row("Uniform, exactly")[column].number()).abs() < 1.0,
                "{table:?}"
            );
        }
    }
    let shares = Passages::exact(Tiling::Square).unwrap().map(|share| format!("{:.2}", 100.0 * share));
    assert_eq!(shares, ["29.45", "44.70", "22.24", "3.61"]);
}

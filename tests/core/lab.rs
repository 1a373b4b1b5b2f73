use std::cell::RefCell;

use mazewright::Algorithm;
use mazewright::lab::{
    Census, Experiment, Grain, MazeCount, Races, Table, Textures, Value, conduct, count_mazes,
};
use mazewright::recipe::Site;

use crate::support::{assert_spanning_tree, recipe};

pub fn conducted<E: Experiment + 'static>(experiment: E) -> E {
    let shared = RefCell::new(experiment);
    conduct(&shared).unwrap();
    shared.into_inner()
}

pub fn census(query: &str, samples: u32) -> Census {
    conducted(Census::new(&recipe(query), Some(samples)).unwrap())
}

pub fn count(query: &str) -> MazeCount {
    count_mazes(Site::new(&recipe(query)).unwrap().grid())
}

#[test]
fn the_determinant_and_the_enumeration_give_the_known_counts() {
    for (side, expected) in [(1, 1), (2, 4), (3, 192), (4, 100_352), (5, 557_568_000)] {
        let query = format!("w={side}&h={side}");
        assert_eq!(count(&query), MazeCount::Exact(expected.to_string()));
        assert_eq!(
            Census::new(&recipe(&query), None).map(|census| census.counts().len()).ok(),
            (side < 5).then_some(expected)
        );
    }
    // OEIS A007341
    assert_eq!(count("w=10&h=10"), MazeCount::Exact("5694319004079097795957215725765328371712000".into()));
    assert_eq!(count("w=11&h=11").to_string(), "about 4.0 × 10⁵²");
    assert_eq!(count("w=1&h=500").to_string(), "exactly 1");
    assert!(matches!(count("grid=hex&w=50&h=50"), MazeCount::PowerOfTen(1600.0..1760.0)));
    assert_eq!(count("grid=hex&w=51&h=50"), MazeCount::Unknown);
    let census = Census::new(&recipe("w=3&h=3"), None).unwrap();
    (0..192).for_each(|index| assert_spanning_tree(&census.maze(index), &index));
}

#[test]
fn biased_algorithms_reach_only_some_mazes() {
    for (algorithm, made) in
        [("binary-tree", 16), ("sidewinder", 64), ("backtracker", 88), ("kruskal", 192), ("prim", 192)]
    {
        assert_eq!(
            192 - census(&format!("w=3&h=3&algo={algorithm}"), 30_000).never_drawn(),
            made,
            "{algorithm}"
        );
    }
}

#[test]
fn the_two_walks_pass_the_test_that_kruskal_fails() {
    for algorithm in ["aldous-broder", "wilson"] {
        let census = census(&format!("w=3&h=3&algo={algorithm}"), 96_000);
        assert!(census.chi_square().1 > 0.01, "{}", census.verdict());
    }
    let kruskal = census("w=3&h=3&algo=kruskal", 96_000);
    assert!(kruskal.chi_square().1 < 1e-9 && kruskal.verdict().contains("Not uniform"));
    assert!(census("w=3&h=3&algo=kruskal", 500).verdict().contains("too few draws"));
}

#[test]
fn the_two_walks_are_uniform_on_uneven_grids() {
    for grid in
        ["grid=hex&w=3&h=2", "grid=triangle&w=5&h=3", "grid=polar&h=1", "w=4&h=3&mask=square.4.3.BFBF"]
    {
        for algorithm in ["aldous-broder", "wilson"] {
            let census = census(&format!("{grid}&algo={algorithm}"), 20_000);
            assert!(census.counts().len() > 10);
            assert_eq!(MazeCount::Exact(census.counts().len().to_string()), count(grid));
            assert_eq!(census.counts().iter().sum::<u32>(), 20_000);
            assert!(census.chi_square().1 > 0.001, "{grid}: {}", census.verdict());
        }
    }
}

#[test]
fn wilson_wins_most_races() {
    let races = conducted(Races::new(&recipe("algo=aldous-broder"), &[Algorithm::Wilson], 100).unwrap());
    assert!(matches!(races.table().rows[1][1], Value::Number(90.0..=100.0, _)), "{}", races.verdict());
    let tied = conducted(Races::new(&recipe("algo=prim"), &[Algorithm::BinaryTree], 3).unwrap());
    assert_eq!(
        tied.verdict(),
        "Of 3 races, Prim won 0, Binary tree won 0 and 3 tied. They ran at 16 × 16, from seed 1."
    );
}

#[test]
fn textures_rise_along_the_slider_and_with_the_mix() {
    let textures = conducted(Textures::new(&recipe("w=30&h=30"), 20).unwrap());
    let order = textures.table().order_by(1);
    assert!(order.iter().enumerate().all(|(place, &row)| place.abs_diff(row) <= 2), "{order:?}");
    let curve = textures.mix_curve();
    assert!(curve.len() == 11 && curve[..9].windows(2).all(|two| two[0].1 + 1.0 < two[1].1), "{curve:?}");
    assert!(curve[8..].iter().all(|point| (point.1 - 27.6).abs() < 0.7), "level from 80%: {curve:?}");
    assert_eq!(textures.table().rows[1][6], Value::Number(2.0, 2));
}

#[test]
fn grain_finds_the_long_edges() {
    let always_open = |algorithm| {
        let grain = conducted(Grain::new(&recipe(&format!("w=6&h=6&algo={algorithm}")), 200).unwrap());
        grain.shares().filter(|(_, share)| *share >= 1.0).count()
    };
    assert_eq!(["binary-tree", "sidewinder", "wilson"].map(always_open), [10, 5, 0]);
}

#[test]
fn csv_keeps_text_as_text() {
    let rows = vec![vec![Value::Text("=1+1,\"x\"".into()), Value::Number(1234.5, 1), Value::Empty]];
    assert_eq!(Table { columns: &["a", "b", "c"], rows }.csv(), "a,b,c\r\n\"'=1+1,\"\"x\"\"\",1234.5,\r\n");
}

#[test]
fn neighbouring_seeds_give_independent_censuses() {
    let [one, next] =
        [800_000, 800_001].map(|seed| census(&format!("w=3&h=3&algo=wilson&seed={seed}"), 2000));
    let moved: u32 = one.counts().iter().zip(next.counts()).map(|(a, b)| a.abs_diff(*b)).sum();
    assert!(moved > 400, "{moved}");
}

#[test]
fn a_series_follows_py_maze_and_says_who_tied() {
    let first = recipe("algo=prim&compat=py_maze");
    let races = conducted(Races::new(&first, &[Algorithm::Backtracker], 1).unwrap());
    assert_eq!(races.table().rows[0][2], Value::Number(first.run().unwrap().count() as f64, 0));
    assert!(races.remark().is_none() && Races::new(&first, &[Algorithm::Wilson], 1).is_err());
    let tied =
        conducted(Races::new(&recipe("algo=prim"), &[Algorithm::Wilson, Algorithm::BinaryTree], 3).unwrap());
    assert_eq!(tied.remark().unwrap(), "Tied for first: Prim in 3 and Binary tree in 3.");
}

use mazewright::Solver;
use mazewright::text::Keyed;

use crate::support::{fed, puzzle, run};

const WALLED_APART: &str = "#####\n#S#E#\n#####\n";

/// The goal stands in a ring of passages, which no wall from the start touches.
const ISLAND: &str = "#######\n#S    #\n# # # #\n#  G  #\n# # # #\n#     #\n#######\n";

#[test]
fn solve_dots_a_shortest_route_and_both_gaps() {
    let ran = run("--compat py_maze -d easy -s 2024 --solve").ok();
    assert_eq!(ran.out.matches('.').count(), 35);
    assert_eq!((ran.picture()[0], ran.picture()[12]), ("*.***********", "***********.*"));
    assert_eq!(ran.out.replace('.', " "), run("--compat py_maze -d easy -s 2024").out);
}

#[test]
fn stats_are_the_librarys() {
    let stats = puzzle("w=9&h=11&seed=4&braid=50&ends=corners").stats();
    let out = run("-s 4 -b 0.5 --stats").ok().out;
    for line in [
        "cells: 99\n".to_owned(),
        format!("dead ends: {} (", stats.dead_ends),
        format!("junctions: {}\n", stats.junctions),
        format!("loops: {}\n", stats.loops),
        format!("solution: {}\n", stats.solution.unwrap()),
        format!("longest corridor: {}\n", stats.longest_corridor),
        format!("({})\n", stats.difficulty().unwrap().band()),
    ] {
        assert!(out.contains(&line), "{line:?} is not in {out}");
    }
    let as_data = run("-s 4 -b 0.5 --stats -f json").ok();
    assert_eq!(as_data.json()["stats"]["loops"], stats.loops);
    assert!(out.ends_with(&as_data.err));
}

#[test]
fn format_none_says_only_what_is_asked() {
    assert_eq!(run("--compat py_maze -d easy -s 2024 -f none -S").out, "seed: 2024\nsolution: 16 steps\n");
    assert!(run("--grid polar -H 1 -f none --stats -q").ok().out.starts_with("cells: 7\n"));
}

#[test]
fn every_solver_finds_the_one_route_of_a_perfect_maze() {
    for solver in Solver::ALL.iter().filter(|it| !matches!(it, Solver::JumpPoint | Solver::Yours)) {
        let args = format!("-s 3 --solver {}", solver.key());
        let (text, json) = (run(&args).ok(), run(&format!("{args} -f json")).ok().json());
        assert_eq!(text.picture(), run("-s 3 -S").picture());
        assert!(text.out.contains(&format!("{} took {} steps", solver.name(), json["walk"]["steps"])));
        assert_eq!((&json["walk"]["solved"], &json["walk"]["route"]), (&true.into(), &json["solution"]));
    }
}

#[test]
fn the_two_hands_walk_different_ways() {
    let steps = |hand| {
        run(&format!("-s 3 -f json --solver wall-follower --hand {hand}")).json()["walk"]["steps"].clone()
    };
    assert_ne!(steps("left"), steps("right"));
}

#[test]
fn a_stranded_wall_follower_is_no_error() {
    let ran = fed("-l - --solver wall-follower -f json", ISLAND).ok();
    assert_eq!(ran.json()["walk"]["solved"], false);
    assert!(ran.err.contains("island"));
}

#[test]
fn no_route_exits_5_only_when_one_is_asked_for() {
    for args in ["-S", "--solver astar", "--solver wall-follower"] {
        let ran = fed(&format!("-l - {args}"), WALLED_APART);
        assert_eq!((ran.code, ran.picture()[1]), (Some(5), "*S*G*"));
        assert!(ran.err.ends_with("error: there is no route from the start to the goal\n"));
    }
    assert!(fed("-l - --stats", WALLED_APART).ok().out.contains("solution: none\n"));
    assert!(fed("-l - -f json", WALLED_APART).ok().json()["solution"].is_null());
}

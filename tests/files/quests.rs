//! Quests in files, and py_maze's own measures.

use serde_json::{Value, json};

use crate::support::{Pixels, assert_unreadable, file, load, passes_over, source, text};

#[test]
fn a_py_maze_quest_loads_and_saves_whole() {
    // py_maze puts things in passages as well as in cells.
    let quest = r#""quest": {"doors": [[1, 2, 1], [3, 5, 2]], "boxes": [[1, 1, 1], [1, 5, 2]], "guide": [2, 3]}, "grid""#;
    let theirs = text(&source("compat=py_maze&w=2&h=3&seed=2024"), "format=json&compat=py_maze")
        .replace("\"grid\"", quest);
    let loaded = load(&theirs);
    assert!(!passes_over(&loaded) && loaded.source.puzzle.quest().unwrap().doors.len() == 2);
    let by_way_of_ours = load(text(&loaded.source, "format=json")).source;
    for source in [loaded.source, by_way_of_ours] {
        assert_eq!(text(&source, "format=json&compat=py_maze"), theirs);
    }
    assert_unreadable(theirs.replace("[2, 3]}", "[0, 0]}"), "[0, 0], which is not a room");
}

/// The figures are those of py_maze's manual.
#[test]
fn py_mazes_stats_are_its_own() {
    let written = |more: &str| {
        text(&source(&format!("compat=py_maze&seed=2024&{more}")), "format=json&compat=py_maze&stats=1")
    };
    assert!(written("w=2&h=3").contains(
        r#""stats": {"cells": 35, "open": 13, "dead_ends": 2, "dead_ends_opened": null, "junctions": 2, "longest_corridor": 6, "solution": 8, "solution_share": 0.6923076923076923, "difficulty": 44}"#
    ));
    for (braid, figures) in [(0, json!([73, 3, null, 3, 9, 34, 36])), (50, json!([75, 1, 2, 5, 9, 22, 40]))] {
        let stats =
            &serde_json::from_str::<Value>(&written(&format!("w=6&h=6&braid={braid}"))).unwrap()["stats"];
        let keys = [
            "open",
            "dead_ends",
            "dead_ends_opened",
            "junctions",
            "longest_corridor",
            "solution",
            "difficulty",
        ];
        assert_eq!(json!(keys.map(|key| &stats[key])), figures);
    }
}

#[test]
fn a_quest_comes_back_from_every_file_that_loads() {
    for (recipe, formats) in [("w=9&h=7", "text json steps svg png pdf"), ("grid=polar&h=5", "json svg")] {
        let made = source(&format!("{recipe}&mode=quest&quest-stages=4&items=3"));
        for format in formats.split(' ') {
            let loaded = load(file(&made, &format!("format={format}")).bytes);
            assert_eq!(loaded.source.puzzle, made.puzzle, "{format}");
        }
    }
}

#[test]
fn a_tiled_map_has_the_doors_and_boxes_on_its_floor() {
    let map: Value =
        serde_json::from_str(&text(&source("w=9&h=7&mode=quest"), "format=tiled&corridor=2")).unwrap();
    let objects = map["layers"].as_array().unwrap().last().unwrap()["objects"].as_array().unwrap();
    for kind in ["door", "box"] {
        let things: Vec<_> = objects.iter().filter(|it| it["type"] == kind).collect();
        assert_eq!(things.iter().map(|it| &it["properties"][0]["value"]).collect::<Vec<_>>(), [1, 2, 3]);
        for thing in things {
            let [x, y] = ["x", "y"].map(|key| thing[key].as_u64().unwrap() as usize / 32);
            assert_eq!(map["layers"][0]["data"][y * 28 + x], json!(1));
        }
    }
}

#[test]
fn an_answer_key_goes_by_way_of_the_boxes() {
    let made = source("w=6&h=6&algo=prim&mode=quest");
    let picture = Pixels::of_png(&file(&made, "format=png&solution=1&size=400").bytes);
    let plain = Pixels::of_png(&file(&source("w=6&h=6&algo=prim"), "format=png&solution=1&size=400").bytes);
    let is_route = |pixel: &&[u8; 4]| pixel[2] > 200 && (100..200).contains(&pixel[0]);
    let [with_errands, without] = [picture, plain].map(|it| it.all().iter().filter(is_route).count());
    assert!(without > 0 && with_errands > without, "{with_errands} and {without}");
}

#[test]
fn the_solution_in_json_is_of_the_passages_alone() {
    let (quest, plain) = (source("w=6&h=6&algo=prim&mode=quest"), source("w=6&h=6&algo=prim"));
    assert!(quest.puzzle.stats().solution > plain.puzzle.stats().solution);
    for options in ["format=json", "format=json&compat=py_maze&solution=1&stats=1"] {
        let [quest, plain] =
            [&quest, &plain].map(|it| serde_json::from_str::<Value>(&text(it, options)).unwrap());
        assert_eq!((&quest["solution"], &quest["stats"]), (&plain["solution"], &plain["stats"]), "{options}");
    }
}

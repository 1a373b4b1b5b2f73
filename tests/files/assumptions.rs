//! What a reader says that it assumed, the options that settle a reading, and files of many mazes.

use mazewright::Error;
use mazewright::format::{self, Loaded, ReadOptions, Topic};

use crate::support::{assert_unreadable, load, source, text};

const BLOCKS: &str = "# #######\n#   #   #\n### # # #\n#     # #\n####### #\n";

fn read(text: &str, settings: &str) -> mazewright::Result<Loaded> {
    let mut options = ReadOptions::default();
    for (key, value) in settings.split('&').filter_map(|pair| pair.split_once('=')) {
        options.set(key, value).unwrap();
    }
    format::read(text.as_bytes(), &options)
}

/// The columns, the rows and the steps of the solution.
fn measures(text: &str, settings: &str) -> (u32, u32, Option<u32>) {
    let puzzle = read(text, settings).unwrap_or_else(|error| panic!("{error}\n{text}")).source.puzzle;
    (puzzle.grid().width(), puzzle.grid().height(), puzzle.stats().solution)
}

#[track_caller]
fn assert_ambiguous(text: &str, options: [&str; 2]) {
    let outcome = read(text, "");
    assert!(
        matches!(&outcome, Err(Error::Ambiguous(why)) if options.iter().all(|it| why.contains(it))),
        "{outcome:?}"
    );
}

#[track_caller]
fn assert_doubted(text: &str, topic: Topic, words: &str) {
    let all = load(text).assumptions;
    assert!(
        all.iter().any(|it| it.topic == topic && it.is_doubtful && it.sentence.contains(words)),
        "{all:?}"
    );
}

#[test]
fn a_foreign_file_says_what_was_assumed_and_a_save_has_nothing_to_say() {
    let loaded = load(format!("My first maze\n{BLOCKS}"));
    let all: Vec<_> = loaded.assumptions.iter().map(|it| (it.topic, &*it.sentence)).collect();
    assert_eq!(
        all,
        [
            (Topic::Walls, r##"A wall is "#", and floor is " "."##),
            (Topic::Size, "It has 4 × 2 cells."),
            (Topic::Ends, "The ends are the two gaps in the outer wall."),
            (Topic::PassedOver, r#"Line 1, "My first maze", was passed over."#),
        ]
    );
    assert!(loaded.is_certain());
    for settings in ["", "compat=py_maze", "format=json", "format=json&compat=py_maze"] {
        assert_eq!(load(text(&source("ends=centre&items=2"), settings)).assumptions, [], "{settings}");
    }
}

#[test]
fn what_may_be_wrong_is_doubted() {
    assert_doubted("#####\n#S#G#\n#####\n", Topic::Ends, "No route");
    assert_doubted("1,0,0,0\n1,1,0,1\n0,1,0,0\n1,1,1,1\n", Topic::Walls, "--invert");
    assert_doubted(&BLOCKS.replace("### # # #\n", ""), Topic::Size, "missing or extra");
    assert_doubted(&format!("{BLOCKS}?!?!?!?!?\n"), Topic::PassedOver, "Line 6");
    assert_doubted(
        "a = [[1,0,1,1],[1,0,0,1],[1,1,0,1]]\na.append([1,1,0,1])",
        Topic::PassedOver,
        "around the array",
    );
}

#[test]
fn two_good_readings_are_an_error_that_an_option_settles() {
    let field = "[[0,2,0],[0,1,0],[0,3,0]]";
    assert_ambiguous(field, ["--invert=false", "(--invert)"]);
    assert_eq!(
        [measures(field, "invert=false"), measures(field, "invert=true")],
        [(3, 3, Some(4)), (3, 3, Some(2))]
    );
    assert_ambiguous("qqzqz\nzqzqq\nzqqqz\nqzzqz\nzqqqq\n", ["\"q\"", "\"z\""]);
    assert_eq!(measures("9 5\n..#\n#..\n##.\n", "invert=true").0, 3);
}

#[test]
fn a_form_or_a_size_can_be_named() {
    assert_eq!(measures(BLOCKS, "cells=9x5"), (9, 5, Some(14)));
    assert_eq!(measures(BLOCKS, "cells=4x2&input-format=blocks"), (4, 2, Some(6)));
    assert!(
        read(BLOCKS, "cells=5x5").unwrap_err().message().contains("4 × 2, and cannot be read as --cells 5x5")
    );
    assert_eq!(measures("+  +-----+\n|        |\n+-----+  +\n", "cells=3x1"), (3, 1, Some(2)));
    assert_eq!(measures("+-----+\n|     |\n+-----+\n", "cells=2x1"), (2, 1, Some(1)));
    let list = "0 0 1 0 1 1\n0 1 1 1 1 1\n1 0 0 1 1 0\n1 1 1 1 0 1\n";
    assert_eq!((measures(list, "").0, measures(list, "input-format=blocks").0), (2, 6));
    for form in ["posts", "underscores", "array", "json", "hex-digits", "pyamaze", "micromouse", "movingai"] {
        assert!(read(BLOCKS, &format!("input-format={form}")).is_err(), "{form}");
    }
    let flat = "[0,0,0,1,0, 1,1,0,1,0, 0,0,0,0,0, 0,1,1,1,0, 0,0,0,1,0]";
    assert_unreadable(flat, "--cells");
    assert_eq!(measures(flat, "cells=5x5").0, 5);
}

#[test]
fn the_ends_are_two_cells() {
    assert_unreadable("+  +--+\n      |\n+--+--+\n", "would be the same cell");
    let loaded = load("#######\n#GS   #\n#######\n");
    assert_eq!(loaded.source.puzzle.ends().map(|end| end.cell), [1, 0]);
    assert!(loaded.note.contains("moved"), "{}", loaded.note);
}

#[test]
fn any_two_symbols_are_wall_and_floor() {
    let expected = load(BLOCKS).source;
    for [wall, floor] in [
        ["🟦", "⬜"],
        ["⬛\u{fe0f}", "⬜\u{fe0f}"],
        ["🌲", "🟫"],
        ["🧱", "  "],
        ["M", " "],
        ["w", "f"],
        ["=", "."],
        ["#", "~"],
    ] {
        assert_eq!(load(BLOCKS.replace(' ', floor).replace('#', wall)).source, expected, "{wall} {floor}");
    }
    assert_eq!(measures("🟦🟦🟦🟦🟦\n🟦🧀⬜⬜🟦\n🟦🟦🟦⬜🟦\n🟦🐭⬜⬜🟦\n🟦🟦🟦🟦🟦\n", ""), (2, 2, Some(3)));
    assert_unreadable("1111\n10１1\n1001\n1111\n", "line 2: unexpected character");
    assert_unreadable("🟦🟦🟦🟦\n🟦⬜🟥🟦\n🟦⬜⬜🟦\n🟦🟦🟦🟦\n", "whether 🟥 was meant as wall or as floor");
    assert_eq!(measures("*****\n⇨   *\n* * *\n* * ⇨\n*****\n", ""), (2, 2, Some(2)));
}

#[test]
fn a_map_with_no_outer_wall_keeps_its_rows_and_columns() {
    assert_eq!(measures("S    \n#### \n#  # \n#### \nG    \n", ""), (5, 5, Some(12)));
    assert_eq!(measures("['  # ', '  # ', '    ', '    ']", "").0, 4);
    assert_eq!(measures("SOOOO\nXXXOO\nGOOOO\n", ""), (5, 3, Some(8)));
    assert_doubted("    \n    \n  ##\n#   \n", Topic::Size, "blank space");
    assert_doubted("S \n#### \n#  #\n####\n", Topic::PassedOver, "Line 1");
    assert_eq!(measures("['    ', 'S## ', '### ', 'G   ']", ""), (4, 4, Some(10)));
}

#[test]
fn json_may_list_cells_or_edges() {
    for document in [
        r#"{"cells": [[{"walls": ["n","w","s"]}, {"walls": ["n","e"]}], [{"walls": ["n","w","s"]}, {"walls": ["s","e"]}]],
            "start": {"x": 0, "y": 0.0}, "end": {"x": 0, "y": "1"}}"#,
        r#"[{"row": 1, "col": 1, "exits": ["right"], "isStart": true}, {"row": 1, "col": 2, "exits": ["left", "down"]},
            {"row": 2, "col": 1, "exits": ["right"], "type": "goal"}, {"row": 2, "col": 2, "exits": ["left", "up"]}]"#,
        r#"{"maze": {"width": 2, "cells": [{"rightWall": 0, "bottomWall": 1}, {"rightWall": 1, "bottomWall": 0},
            {"rightWall": 0, "bottomWall": 1}, {"rightWall": 1, "bottomWall": 1}]}, "start": 0, "exit": 2}"#,
        r#"{"width": 2, "edges": [{"from": 0, "to": 1}, {"from": 3, "to": 1}, {"from": 2, "to": 3}], "start": 0, "goal": 2}"#,
        r#"{"edges": [[[0,0],[0,1]], [[0,1],[1,1]], [[1,1],[1,0]]], "start": [0,0], "goal": [1,0]}"#,
    ] {
        assert_eq!(measures(document, ""), (2, 2, Some(3)), "{document}");
        assert_eq!(load(document).source.puzzle.ends().map(|end| end.cell), [0, 2], "{document}");
    }
    let objects =
        "1111|s001|1101|e001".replace('1', r#"{"wall": true},"#).replace('0', r#"{"wall": false},"#);
    let objects = objects
        .replace("|s", r#"|{"wall": false, "start": true},"#)
        .replace("|e", r#"|{"wall": false, "exit": 1},"#);
    let script = format!("const level = [[{}]];", objects.replace(",|", "], [").trim_end_matches(','));
    assert_eq!(measures(&script, ""), (4, 4, Some(6)));
    let tiles = r#"{"name": "One", "grid": [[0,0,0,0],[1,1,1,0],[0,0,0,0]], "start": [0,3], "end": [2,0]}"#;
    assert_eq!(measures(tiles, ""), (4, 3, Some(5)));
    assert_doubted(
        r#"{"width": 2, "edges": [[0,1]], "start": "left"}"#,
        Topic::Ends,
        "\"start\" is not a place",
    );
    assert_unreadable(r#"{"edges": [[0,1],[1,3]]}"#, "--cells");
    assert_unreadable(
        r#"{"width": 2, "edges": [[0,1],[1,2]]}"#,
        "\"[1,2]\" does not join two neighbouring cells",
    );
    assert_unreadable(
        r#"[[{"walls": ["n","w","s"]}, {"walls": ["n","e","s","w"]}]]"#,
        "column 0, row 0 is open to the east",
    );
}

#[test]
fn a_file_of_many_mazes_says_how_many_and_gives_the_nth() {
    let all = [1, 2, 3].map(|seed| source(&format!("seed={seed}&ends=corners")));
    let array = |maze| format!("a = [[{}]]\n", text(maze, "format=tiles").trim().replace('\n', "], ["));
    let files =
        ["", "printed=1", "format=json"].map(|settings| all.each_ref().map(|maze| text(maze, settings)));
    for file in files.into_iter().chain([all.each_ref().map(array)]).map(|parts| parts.concat()) {
        for (nth, maze) in (1..).zip(&all) {
            let loaded = read(&file, &format!("nth={nth}")).unwrap();
            assert_eq!(loaded.source.puzzle, maze.puzzle);
            assert!(loaded.source.seed.is_none() || loaded.source.seed == maze.seed);
            assert!(loaded.note.contains("holds 3 mazes"), "{}", loaded.note);
        }
        assert_eq!(
            read(&file, "nth=4").unwrap_err().message(),
            "--nth 4 is past the end: the file holds 3 mazes"
        );
    }
    assert!(read(BLOCKS, "nth=2").unwrap_err().message().ends_with("holds 1 maze"));
    assert_eq!(measures(" _ _\n|_  |\n|_ _|\n _ _ _\n|_ _  |\n|_ _ _|\n", "nth=2"), (3, 2, Some(5)));
}

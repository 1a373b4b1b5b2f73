//! Files kept from each version. Those that can be read must load for good, and none may change unnoticed.

use std::path::PathBuf;

use mazewright::format;

use crate::core::recipe;
use crate::support::{Pixels, file, load, options, pages, source};

const SQUARE: &str = "w=6&h=4&seed=héllo wörld&braid=30&items=3&ends=centre";
const PY_MAZE: &str = "compat=py_maze&w=4&h=3&seed=2024&items=2&ends=corners";

/// A fixture's name, its recipe and its options.
const READABLE: [(&str, &str, &str); 10] = [
    ("square.txt", SQUARE, ""),
    ("masked.txt", "w=9&h=9&mask=ring&seed=3", ""),
    ("printed.txt", SQUARE, "printed=1&style=block&solution=1"),
    ("py_maze.txt", PY_MAZE, "compat=py_maze"),
    ("py_maze.json", PY_MAZE, "compat=py_maze&format=json&solution=1"),
    ("square.json", SQUARE, "format=json"),
    ("hex.json", "grid=hex&w=5&h=5&mask=hexagon&algo=prim&items=2", "format=json"),
    ("triangle.json", "grid=triangle&w=7&h=3&algo=kruskal&ends=corners", "format=json"),
    ("polar.json", "grid=polar&h=2&algo=wilson&ends=centre", "format=json"),
    ("classical.json", "algo=classical", "format=json"),
];

/// The same, from version 2.
const LATER: [(&str, &str, &str); 8] = [
    ("v2-upsilon.json", "grid=upsilon&w=5&h=4&algo=houston&ends=rim", "format=json"),
    ("v2-weave.json", "w=7&h=7&weave=100&straight=40", "format=json"),
    ("v2-levels.json", "grid=hex&w=4&h=3&levels=2&algo=true-prim&bias=-30", "format=json"),
    ("v2-mobius.json", "w=5&h=3&wrap=mobius&algo=origin-shift&shifts=9", "format=json"),
    ("v2-quest.json", "w=6&h=5&algo=prim&mode=quest&quest-stages=2&items=2", "format=json"),
    ("v2-quest.txt", "w=6&h=5&algo=prim&mode=quest&quest-stages=2&items=2", ""),
    ("v2-chase.txt", "w=4&h=3&mode=chase&chase-point=30&chase-speed=4", ""),
    ("v2-steps.json", "w=3&h=3&algo=origin-shift", "format=steps"),
];

fn path(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests/fixtures/saved", name].iter().collect()
}

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(path(name)).unwrap()
}

#[test]
fn saved_files_load_and_are_written_the_same() {
    for (name, query, settings) in READABLE {
        let (made, loaded) = (source(query), load(fixture(name)).source);
        assert_eq!((&loaded.puzzle, &loaded.seed), (&made.puzzle, &made.seed), "{name}");
        // Their stats have since gained effort.
        let written = String::from_utf8(file(&made, settings).bytes).unwrap();
        let effort = format!(",\"effort\":{}", made.puzzle.effort().unwrap());
        assert_eq!(written.replace(&effort, "").as_bytes(), fixture(name), "{name}");
    }
}

#[test]
fn files_of_version_2_load_and_are_written_the_same() {
    for (name, query, settings) in LATER {
        let (made, loaded) = (source(query), load(fixture(name)).source);
        assert_eq!(
            (&loaded.puzzle, &loaded.recipe, loaded.version()),
            (&made.puzzle, &made.recipe, 2),
            "{name}"
        );
        assert_eq!(file(&made, settings).bytes, fixture(name), "{name}");
    }
}

#[test]
fn drawings_with_a_recipe_and_no_check_open() {
    for name in ["unchecked.svg", "square.png", "helvetica.pdf", "helvetica-book.pdf"] {
        assert_eq!(load(fixture(name)).source, source(SQUARE), "{name}");
    }
}

/// After a change to the look that is meant, `MAZEWRIGHT_REDRAW=1` writes these again.
#[test]
fn pictures_are_drawn_the_same() {
    let made = source(SQUARE);
    let mut book = format::book(&recipe(SQUARE), &options("count=2&per-page=2&title=Mazes"), |_| ()).unwrap();
    for (name, drawn) in [
        ("square.svg", file(&made, "format=svg&solution=1")),
        ("square.tmj", file(&made, "format=tiled")),
        ("square.gif", file(&made, "format=gif&size=96&seconds=1")),
        ("square.png", file(&made, "format=png&size=160")),
        ("square.pdf", file(&made, "format=pdf")),
        ("book.pdf", book.remove(0)),
    ] {
        if std::env::var_os("MAZEWRIGHT_REDRAW").is_some() {
            std::fs::write(path(name), &drawn.bytes).unwrap();
        }
        // These two are compared unpacked, since a compressor may improve.
        let unpacked = |bytes: &[u8]| match drawn.media_type {
            "image/png" => Pixels::of_png(bytes).rgba,
            "application/pdf" => pages(bytes).concat().into_bytes(),
            _ => bytes.to_vec(),
        };
        assert!(
            unpacked(&drawn.bytes) == unpacked(&fixture(name)),
            "{name} has changed; see the note on this test"
        );
    }
}

/// No recipe makes such a maze, but a file may hold one.
#[test]
fn a_file_with_both_ends_in_one_cell_loads() {
    let saved = r#"{"mazewright":1,"recipe":"v=1&w=2&h=1&seed=1&ends=1-1","grid":"square","width":2,"height":1,
        "passages":[[0,1]],"start":1,"goal":1}"#;
    let loaded = load(saved);
    assert_eq!(loaded.source.puzzle.ends().map(|end| end.cell), [1, 1]);
    assert!(!loaded.matches_recipe());
    assert_eq!(load(file(&loaded.source, "").bytes).source.puzzle.ends().map(|end| end.cell), [1, 1]);
}

#[test]
fn a_drawing_with_both_ends_in_one_cell_opens() {
    let puzzle = load(fixture("one-cell-ends.svg")).source.puzzle;
    assert_eq!((puzzle.ends().map(|end| end.cell), puzzle.collectibles().len()), ([5, 5], 2));
}

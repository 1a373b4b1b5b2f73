//! Files kept from version 1. Those that can be read must load for good, and none may change unnoticed.

use std::path::Path;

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

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/saved").join(name)).unwrap()
}

#[test]
fn saved_files_load_and_are_written_the_same() {
    for (name, query, settings) in READABLE {
        let (made, loaded) = (source(query), load(fixture(name)).source);
        assert_eq!((&loaded.puzzle, &loaded.seed), (&made.puzzle, &made.seed), "{name}");
        assert!(file(&made, settings).bytes == fixture(name), "{name}");
    }
}

#[test]
fn pictures_are_drawn_the_same() {
    let made = source(SQUARE);
    for (name, settings) in [
        ("square.svg", "format=svg&solution=1"),
        ("square.tmj", "format=tiled"),
        ("square.gif", "format=gif&size=96&seconds=1"),
    ] {
        assert!(file(&made, settings).bytes == fixture(name), "{name}");
    }
    // These are compared unpacked, since a compressor may improve.
    assert!(
        Pixels::of_png(&file(&made, "format=png&size=160").bytes).rgba
            == Pixels::of_png(&fixture("square.png")).rgba
    );
    assert_eq!(pages(&file(&made, "format=pdf").bytes), pages(&fixture("square.pdf")));
    let book = format::book(&recipe(SQUARE), &options("count=2&per-page=2&title=Mazes"), |_| ()).unwrap();
    assert_eq!(pages(&book[0].bytes), pages(&fixture("book.pdf")));
}

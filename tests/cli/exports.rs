use mazewright::format::{self, Options};
use mazewright::link::Link;
use mazewright::{MAX_CELLS, Recipe, Seed, Source};

use crate::support::{Desk, fed, run};

fn recipe(query: &str) -> Recipe {
    Link::parse(&format!("ends=corners&{query}"), Seed::from(1), MAX_CELLS).unwrap().recipe
}

/// Options from `key=value` words.
fn options(settings: &str) -> Options {
    let mut options = Options::default();
    for (key, value) in settings.split_whitespace().map(|word| word.split_once('=').unwrap()) {
        options.set(key, value).unwrap();
    }
    options
}

#[test]
fn each_option_gives_the_librarys_file() {
    let source = Source::build(&recipe("w=4&h=3")).unwrap();
    for (args, settings) in [
        ("-f svg -S --wall 30 --ink #123 --paper #fed", "format=svg solution=1 wall=30 ink=#123 paper=#fed"),
        ("-f png --size 64 --transparent", "format=png size=64 transparent=1"),
        ("-f pdf --page letter --title Owls", "format=pdf page=letter title=Owls"),
        ("-f gif --seconds 2 --size 32", "format=gif seconds=2 size=32"),
        ("-f tiled", "format=tiled"),
    ] {
        let expected = format::export(&source, &options(settings), drop).unwrap();
        assert!(run(&format!("-w 4 -H 3 -s 1 {args}")).ok().bytes == expected[0].bytes, "{args}");
    }
}

#[test]
fn the_extension_names_the_format_unless_an_option_does() {
    let desk = Desk::new();
    for (name, mark) in [
        ("a.json", "{\"mazewright\""),
        ("a.SVG", "<svg"),
        ("a.png", "PNG"),
        ("a.pdf", "%PDF"),
        ("a.gif", "GIF89a"),
        ("a", "# py_maze save"),
    ] {
        desk.run(&format!("-w 2 -H 2 -o {name}")).ok();
        assert!(desk.text(name).chars().take(80).collect::<String>().contains(mark), "{name}");
    }
    desk.run("-f json -o b.svg").ok();
    assert!(desk.text("b.svg").starts_with('{'));
    desk.run("-o c.jpg").fails(2, ".jpg is not .txt, .json, .svg, .png, .pdf, .gif, .tmj, .stl or .csv");
}

#[test]
fn a_tiled_map_has_its_tileset_beside_it() {
    let desk = Desk::new();
    std::fs::create_dir(desk.path("maps")).unwrap();
    desk.run("-o maps/level.tmj").ok();
    let map: serde_json::Value = serde_json::from_str(&desk.text("maps/level.tmj")).unwrap();
    let image = map["tilesets"][0]["image"].as_str().unwrap();
    assert!(desk.bytes(&format!("maps/{image}")).starts_with(b"\x89PNG"));
    assert!(run("-f tiled").ok().err.contains(image));
}

#[test]
fn a_loaded_maze_exports_too() {
    assert_eq!(fed("-l - -f svg -S", run("-s 1 -o -").out).ok().out, run("-s 1 -f svg -S").out);
}

#[test]
fn a_book_is_the_librarys() {
    for (args, query, settings) in [
        ("--count 2", "w=16&h=20", "count=2"),
        (
            "-d easy -A prim --grid hex --count 5 --per-page 4 --grow --no-keys --title Owls --page letter --wall 20",
            "w=6&h=6&algo=prim&grid=hex",
            "count=5 per-page=4 grow=1 keys=0 title=Owls page=letter wall=20",
        ),
    ] {
        let (desk, book) = (Desk::new(), format::book(&recipe(query), &options(settings), drop).unwrap());
        let ran = desk.run(&format!("book -s 1 {args}")).ok();
        assert_eq!((ran.out, ran.err), ("seed: 1\n".into(), format!("saved ./{}\n", book[0].name)));
        assert!(desk.bytes(&book[0].name) == book[0].bytes, "{args}");
        assert!(desk.run(&format!("book -s 1 -q -o - {args}")).ok().bytes == book[0].bytes, "{args}");
    }
}

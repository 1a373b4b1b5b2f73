//! Arrays of tiles, and JSON with only some keys.

use mazewright::format;
use serde_json::Value;

use crate::support::{Pixels, file, load, options, source, text};

fn rows(csv: &str) -> Vec<Vec<u8>> {
    csv.lines().map(|line| line.split(',').map(|bit| bit.parse().unwrap()).collect()).collect()
}

#[test]
fn tiles_are_the_printed_picture_and_load_back() {
    let made = source("w=7&h=4&ends=corners&braid=30&mask=diamond");
    let (csv, save) = (text(&made, "format=tiles"), text(&made, "format=text"));
    let picture = save.lines().filter(|line| !line.starts_with('#'));
    assert_eq!(
        rows(&csv),
        picture.map(|line| line.bytes().map(|it| u8::from(it == b'*')).collect()).collect::<Vec<Vec<_>>>()
    );
    assert_eq!(load(csv).source.puzzle.maze(), made.puzzle.maze());
}

#[test]
fn corridors_widen_and_walls_do_not() {
    let wide = text(&source("w=2&h=1&ends=corners"), "format=tiles&corridor=2");
    assert_eq!(wide, "1,0,0,1,1,1,1\n1,0,0,0,0,0,1\n1,0,0,0,0,0,1\n1,1,1,1,0,0,1\n");
}

#[test]
fn csv_json_tiled_and_png_have_the_same_tiles() {
    let made = source("w=5&h=3&ends=corners");
    let tiles = rows(&text(&made, "format=tiles&corridor=3"));
    assert_eq!((tiles[0].len(), tiles.len()), (21, 13));
    let json = |settings| serde_json::from_str::<Value>(&text(&made, settings)).unwrap();
    assert_eq!(json("format=json&fields=tiles&corridor=3"), serde_json::json!({ "tiles": tiles }));
    let numbers: Vec<u8> = tiles.concat().iter().map(|bit| bit + 1).collect();
    assert_eq!(json("format=tiled&corridor=3")["layers"][0]["data"], serde_json::json!(numbers));
    let png = Pixels::of_png(&file(&made, "format=png&tile=1&corridor=3").bytes);
    assert_eq!((png.width, png.height), (21, 13));
    assert!(png.all().iter().map(|pixel| pixel[0]).eq(tiles.concat().iter().map(|bit| 255 - 255 * bit)));
}

#[test]
fn fields_choose_the_keys_and_change_no_value() {
    let made = source("grid=hex&w=5&h=3");
    let [all, some] =
        ["", "&fields=solution,seed"].map(|fields| text(&made, &format!("format=json{fields}")));
    let all: Value = serde_json::from_str(&all).unwrap();
    assert_eq!(some, format!("{{\"seed\":{},\"solution\":{}}}\n", all["seed"], all["solution"]));
    assert!(options("").set("fields", "seed,centers").unwrap_err().to_string().contains("centres"));
    let refusal = format::export(&made, &options("format=json&fields=tiles"), |_| ()).unwrap_err();
    assert!(refusal.to_string().contains("for square grids only"));
}

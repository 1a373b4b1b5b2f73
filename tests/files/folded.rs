//! Files of mazes with a weave, levels or a wrap.

use mazewright::format;
use serde_json::{Value, json};

use crate::support::{Pixels, assert_unreadable, file, load, options, source, text};

const FORMS: [&str; 5] =
    ["weave=100", "levels=3&grid=hex&mask=heart", "wrap=torus", "wrap=mobius&levels=2", "grid=upsilon"];

fn document(query: &str) -> Value {
    serde_json::from_str(&text(&source(query), "format=json")).unwrap()
}

fn path<'a>(svg: &'a str, name: &str) -> &'a str {
    svg.lines()
        .find(|line| line.contains(&format!("id=\"{name}\"")))
        .map_or("", |line| line.split(" d=").last().unwrap())
}

#[test]
fn every_file_that_holds_one_gives_it_back() {
    for form in FORMS {
        let made = source(&format!("w=9&h=8&braid=30&items=4&algo=division&{form}"));
        let bare = mazewright::Source::new(made.puzzle.clone());
        for (source, format) in
            [(&made, "steps"), (&made, "pdf"), (&bare, "json"), (&bare, "svg"), (&bare, "png")]
        {
            let loaded = load(file(source, &format!("format={format}")).bytes).source;
            assert_eq!((&loaded.puzzle, loaded.version()), (&made.puzzle, 2), "{form} as {format}");
        }
    }
}

#[test]
fn json_names_them_only_when_they_are_used() {
    let keys = |query| ["levels", "wrap", "crossings"].map(|key| document(query).get(key).cloned());
    assert_eq!(keys(""), [None, None, None]);
    assert_eq!(keys("levels=2&wrap=torus"), [Some(json!(2)), Some(json!("torus")), None]);
    let woven = document("weave=100");
    assert_eq!(woven["passages"].as_array().unwrap().len(), 255);
    for crossing in woven["crossings"].as_array().unwrap().iter().map(|cell| cell.as_u64().unwrap()) {
        let has = |step: u64| {
            woven["passages"].as_array().unwrap().contains(&json!([crossing - step, crossing + step]))
        };
        assert!(has(1) != has(16), "{crossing}");
    }
}

#[test]
fn json_that_could_not_be_drawn_is_refused() {
    let three = |more: &str| format!(r#"{{"mazewright":2,"grid":"square","width":3,"height":3,{more}}}"#);
    for (more, reason) in [
        (r#""passages":[[3,5]]"#, "does not join two neighbouring cells"),
        (r#""crossings":[4],"passages":[[3,5],[1,4]]"#, "not a straight corridor"),
        (r#""crossings":[4],"passages":[[3,5],[1,4],[4,7],[3,4]]"#, "not a straight corridor"),
        (r#""crossings":[4],"passages":[[0,1]]"#, "no passage goes under it"),
        (r#""levels":2,"masked":[0],"passages":[]"#, "the same cells on every level"),
        (r#""levels":2,"passages":[[0,9]],"collectibles":[[0,9]]"#, "on a stair"),
        (r#""levels":0,"passages":[]"#, "from 1 to 100 levels"),
        (r#""wrap":"klein","passages":[]"#, "\"wrap\": "),
    ] {
        assert_unreadable(three(more), reason);
    }
}

#[test]
fn flat_maps_refuse_them() {
    for (form, feature) in [("weave=50", "a weave"), ("levels=2", "levels"), ("wrap=cylinder", "a wrap")] {
        for settings in ["format=text", "format=tiled", "format=json&compat=py_maze"] {
            let error = format::export(&source(form), &options(settings), |_| ()).unwrap_err().to_string();
            assert!(error.contains(&format!("cannot show {feature}")), "{error}");
        }
    }
    let error = format::export(&source("grid=hex"), &options("format=svg&inset=1"), |_| ()).unwrap_err();
    assert_eq!(error.to_string(), "inset corridors are for square grids only");
}

#[test]
fn a_drawing_has_a_sign_at_each_end_of_each_stair_and_a_shadow_at_each_mouth() {
    let shapes = |svg: &str, name| path(svg, name).matches('z').count();
    let floors = source("levels=3&algo=kruskal");
    let stairs = floors.puzzle.maze().passages().filter(|edge| edge.to - edge.from == 256).count();
    let svg = text(&floors, "format=svg");
    assert_eq!([shapes(&svg, "stairs-up"), shapes(&svg, "stairs-down")], [stairs; 2]);
    assert!(!path(&svg, "floors").is_empty());
    let woven = source("weave=100");
    assert_eq!(shapes(&text(&woven, "format=svg"), "shadows"), 2 * woven.puzzle.maze().crossings().count());
    assert!(!path(&text(&source("wrap=cylinder"), "format=svg"), "tab").is_empty());
}

#[test]
fn a_route_is_never_drawn_across_a_wall() {
    for form in FORMS {
        let made = source(&format!("w=9&h=8&{form}"));
        let picture = Pixels::of_png(&file(&made, "format=png&solution=1&size=600").bytes);
        let plain = Pixels::of_png(&file(&made, "format=png&size=600").bytes);
        let changed = || picture.all().iter().zip(plain.all()).filter(|(new, old)| new != old);
        assert!(changed().count() > 500, "{form}");
        let over_walls = changed().filter(|(_, old)| old[..3] == [0, 0, 0]).count();
        assert_eq!(over_walls, 0, "{form}");
    }
}

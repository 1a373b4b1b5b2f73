use mazewright::format::{self, Options, Walk};
use mazewright::text::Keyed;
use mazewright::{Attempt, Ends, Hand, Recipe, Solver, Source, Tiling};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::core::{all_recipes, recipe, recipes, seeded};
use crate::support::{file, load, options, source, text};

/// Square mazes, half of them with their ends at any two cells.
fn squares() -> impl Strategy<Value = Source> {
    (recipes(), any::<Option<[prop::sample::Index; 2]>>()).prop_filter_map(
        "an empty mask",
        |(mut recipe, ends)| {
            recipe.grid = Tiling::Square;
            let cells: Vec<u32> = recipe.build().ok()?.grid().cells().collect();
            recipe.ends =
                ends.map_or(recipe.ends, |[start, goal]| Ends::Cells(*start.get(&cells), *goal.get(&cells)));
            Source::build(&recipe).ok()
        },
    )
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn json_keeps_everything_on_every_grid(recipe in all_recipes()) {
        let source = Source::build(&recipe).unwrap();
        let loaded = load(file(&source, "format=json").bytes);
        prop_assert!(loaded.matches_recipe());
        prop_assert_eq!(loaded.source, source);
    }

    #[test]
    fn a_text_save_keeps_everything_even_when_trimmed(source in squares()) {
        let saved = text(&source, "solution=1&style=box");
        prop_assert!(saved.lines().filter(|line| !line.starts_with('#')).flat_map(str::chars).all(|c| "* $".contains(c)));
        prop_assert_eq!(&load(&saved).source, &source);
        prop_assert_eq!(load(saved.lines().map(str::trim_end).collect::<Vec<_>>().join("\r\n")).source, source);
    }

    #[test]
    fn py_mazes_forms_keep_the_maze_and_its_seed(source in squares()) {
        for format in ["text", "json"] {
            let loaded = load(file(&source, &format!("format={format}&compat=py_maze&solution=1")).bytes).source;
            prop_assert_eq!((&loaded.puzzle, &loaded.seed), (&source.puzzle, &source.seed));
        }
    }

    #[test]
    fn printed_text_keeps_the_maze_in_any_style(source in squares(), style in 0..3_usize, solution: bool) {
        // One tile cannot show two letters.
        prop_assume!(source.puzzle.start() != source.puzzle.goal());
        let style = format::Style::ALL[style].key();
        let loaded = load(text(&source, &format!("printed=1&style={style}&solution={solution}"))).source;
        prop_assert_eq!((loaded.puzzle, loaded.seed), (source.puzzle, source.seed));
    }

    #[test]
    fn any_seed_comes_back(seed in "(\\PC|[\\x00-\\x1f\\u{85}\\u{2028}#:&=+%\"\\\\]){1,200}") {
        let Ok(seed) = seed.parse() else { return Ok(()) };
        let mut recipe = Recipe::new(seed);
        (recipe.width, recipe.height) = (2, 2);
        let source = Source::build(&recipe).unwrap();
        for settings in ["", "compat=py_maze", "format=json", "format=json&compat=py_maze"] {
            let written = text(&source, settings);
            prop_assert!(!written.contains(|c: char| c != '\n' && c.is_control()));
            prop_assert_eq!(&load(written).source.seed, &source.seed);
        }
    }

    #[test]
    fn a_file_cut_short_never_passes_for_the_whole(source in squares(), cut: prop::sample::Index) {
        let json = text(&source, "format=json");
        let cut = &json.as_bytes()[..cut.index(json.len() - 1)];
        prop_assert!(format::read(cut, &format::ReadOptions::default()).is_err());
    }
}

#[test]
fn labyrinths_come_back_from_json() {
    for algorithm in ["classical", "chartres", "unicursal"] {
        let source = source(&format!("algo={algorithm}&items=3"));
        let loaded = load(text(&source, "format=json"));
        assert!(loaded.matches_recipe());
        assert_eq!(loaded.source, source);
    }
}

#[test]
fn a_corridor_between_side_doors_is_a_blank_line_and_still_comes_back() {
    let source = source("w=2&h=3&algo=division&seed=1&ends=2-3&braid=100");
    let saved = text(&source, "");
    assert!(saved.contains("\n     \n"), "{saved}");
    assert_eq!(load(saved).source, source);
    let corridor = load("+--+--+\n\n+--+--+\n").source;
    assert_eq!(load(text(&corridor, "")).source, corridor);
}

#[test]
fn json_has_the_documented_keys() {
    let document = r#"{"mazewright":1,"grid":"square","width":2,"height":2,"seed":"2026",
        "passages":[[0,1],[0,2],[2,3]],"start":1,"goal":3,"collectibles":[[0],[2,3]]}"#;
    let source = load(document).source;
    let mut attempt = Attempt::new(Solver::WallFollower, Hand::Left, &source.puzzle);
    attempt.by_ref().for_each(drop);
    let mut options: Options = options("format=json");
    options.walk = Some(Walk::from(&attempt));
    let bytes = format::export(&source, &options, |_| ()).unwrap().remove(0).bytes;
    assert_eq!(
        serde_json::from_slice::<Value>(&bytes).unwrap(),
        json!({
            "mazewright": 1, "recipe": null, "grid": "square", "width": 2, "height": 2, "seed": "2026",
            "passages": [[0, 1], [0, 2], [2, 3]], "start": 1, "goal": 3,
            "doors": {"start": [1.5, 0], "goal": [1.5, 2]},
            "collectibles": [[0], [2, 3]], "solution": [1, 0, 2, 3],
            "walk": {"solved": true, "steps": 3, "route": [1, 0, 2, 3], "cost": 3, "expanded": 4},
            "centres": [[0.5, 0.5], [1.5, 0.5], [0.5, 1.5], [1.5, 1.5]],
            "stats": {"cells": 4, "dead_ends": 2, "junctions": 0, "loops": 0, "solution": 3, "longest_corridor": 2, "effort": 3}
        })
    );
}

#[test]
fn py_mazes_json_counts_in_characters() {
    let source = source("compat=py_maze&w=2&h=3&seed=2024&items=2");
    let document: Value =
        serde_json::from_str(&text(&source, "format=json&compat=py_maze&solution=1")).unwrap();
    assert_eq!(
        [&document["seed"], &document["entrance"], &document["exit"]],
        [&json!(2024), &json!([1, 0]), &json!([3, 6])]
    );
    assert_eq!(document["collectibles"], json!([[1, 3], [1, 5]]));
    assert_eq!(
        document["solution"],
        json!([[1, 0], [1, 1], [1, 2], [1, 3], [2, 3], [3, 3], [3, 4], [3, 5], [3, 6]])
    );
    assert_eq!(document["grid"][0], json!([true, false, true, true, true]));
}

#[test]
fn the_passages_are_the_truth_and_the_recipe_a_record() {
    let made = source("w=4&h=4&seed=1");
    for other in ["w=4&h=4&seed=2", "w=10000&h=10000&algo=aldous-broder"] {
        let loaded = load(text(&Source::made(made.puzzle.clone(), &recipe(other)), "format=json"));
        assert_eq!((&loaded.source.puzzle, loaded.matches_recipe()), (&made.puzzle, false));
    }
    let loaded = load(text(&made, "").replace("algo=backtracker", "algo=unheard-of"));
    assert_eq!(
        (loaded.source.puzzle, loaded.source.recipe, loaded.source.seed),
        (made.puzzle, None, made.seed)
    );
    assert!(loaded.note.contains("recipe could not be read"));
}

#[test]
fn of_several_mazes_the_first_is_read_and_the_note_says_so() {
    let [first, second] = ["seed=1", "seed=2"].map(source);
    for settings in ["", "printed=1", "format=json"] {
        let loaded = load(text(&first, settings) + &text(&second, settings));
        assert_eq!((&loaded.source.puzzle, &loaded.source.seed), (&first.puzzle, &first.seed));
        assert!(loaded.note.ends_with("this is the first."));
    }
}

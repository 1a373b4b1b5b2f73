//! A file keeps all of its maze, or says what it cannot keep.

use std::collections::BTreeSet;

use mazewright::format;
use mazewright::{Puzzle, Source, Spot};

use crate::core::recipe;
use crate::support::{file, load, options, source};

/// The same maze with its start and goal swapped, which its recipe does not make.
fn reversed(made: &Source) -> Source {
    let (mut edited, puzzle) = (made.clone(), &made.puzzle);
    edited.puzzle =
        Puzzle::new(puzzle.maze().clone(), puzzle.goal(), puzzle.start(), puzzle.collectibles().to_vec())
            .unwrap();
    edited
}

/// A quest's doors, boxes and guide, in any order.
fn quest_of(source: &Source) -> Option<impl PartialEq + use<>> {
    let things = |things: &[(Spot, u32)]| things.iter().copied().collect::<BTreeSet<_>>();
    source.puzzle.quest().map(|quest| (things(&quest.doors), things(&quest.boxes), quest.guide))
}

#[test]
fn a_text_save_for_py_maze_keeps_its_quest_and_its_chase() {
    for mode in ["quest", "chase"] {
        let made = source(&format!("compat=py_maze&w=9&h=11&ends=corners&mode={mode}"));
        let saved = file(&made, "compat=py_maze");
        assert_eq!((load(saved.bytes).source, saved.warning), (made, None));
    }
}

#[test]
fn a_file_that_loads_has_a_warning_exactly_if_it_loses_the_quest() {
    let made = source("w=9&h=7&mode=quest&items=3&ends=corners");
    let mut of_another_seed = made.clone();
    of_another_seed.puzzle = made.puzzle.clone().without_quest().lay_quest(&99.into(), 2);
    for maze in [Source::new(made.puzzle.clone()), of_another_seed, made] {
        for settings in [
            "format=text",
            "format=text&compat=py_maze",
            "format=text&printed=1",
            "format=json",
            "format=json&compat=py_maze",
            "format=tiles",
            "format=svg",
            "format=svg&outline=1",
            "format=png&tile=2",
            "format=pdf",
        ] {
            let saved = file(&maze, settings);
            let is_lost = quest_of(&load(saved.bytes).source) != quest_of(&maze);
            assert_eq!(saved.warning.is_some_and(|it| it.contains("the quest")), is_lost, "{settings}");
        }
    }
}

#[test]
fn a_warning_names_all_that_is_lost() {
    let made = source("ends=centre&items=2&mode=chase");
    assert_eq!(
        file(&made, "format=stl&solution=1").warning.unwrap(),
        "There is no room in STL for the goal, the collectibles, the chase or the route; Mazewright's JSON keeps everything."
    );
    let steps = r#"{"mazewright":1,"grid":"square","width":2,"height":1,"steps":[["link",0,1]]}"#;
    let recorded = load(steps).source;
    assert!(file(&recorded, "format=json").warning.unwrap().contains("the steps of the carving"));
    assert_eq!(file(&recorded, "format=steps").warning, None);
    assert_eq!(file(&source("ends=corners"), "format=stl").warning, None);
}

#[test]
fn a_drawing_of_a_labyrinth_that_no_recipe_makes_loads_back() {
    for algorithm in ["classical", "chartres"] {
        let made = source(&format!("algo={algorithm}&items=3&mode=quest"));
        for maze in [Source::new(made.puzzle.clone()), reversed(&made)] {
            for format in ["svg", "png", "pdf"] {
                assert_eq!(
                    load(file(&maze, &format!("format={format}")).bytes).source,
                    maze,
                    "{algorithm} {format}"
                );
            }
        }
    }
}

#[test]
fn a_drawing_of_a_large_edited_maze_loads_back() {
    let edited = reversed(&source("w=260&h=260"));
    assert!(load(file(&edited, "format=svg").bytes).source == edited);
}

#[test]
fn files_that_differ_have_different_names() {
    let (plain, quest) = (source(""), source("mode=quest"));
    let styles = ["", "outline=1", "wall=20", "ink=navy", "look=ribbons", "title=Owls"];
    let mut names = BTreeSet::new();
    for maze in [&plain, &quest, &source("mode=quest&quest-stages=1"), &source("mode=chase")] {
        names.extend(styles.map(|style| file(maze, &format!("format=svg&{style}")).name));
    }
    for page in ["a4", "letter"] {
        names.insert(
            format::book(&recipe(""), &options(&format!("count=1&page={page}")), drop)
                .unwrap()
                .remove(0)
                .name,
        );
    }
    assert_eq!(names.len(), 4 * styles.len() + 2, "{names:?}");
    let [maze, key] = ["", "&solution=1"].map(|more| file(&plain, &format!("format=svg{more}")).name);
    assert_eq!(key, maze.replace(".svg", "-key.svg"));
}

#[test]
fn a_text_save_gets_its_rooms_blocks_and_picture_back_from_its_recipe_or_says_that_it_cannot() {
    for (query, lost) in [
        ("w=16&h=10&rooms=4&prune=100&mode=quest&items=3", "rooms"),
        ("w=16&h=10&obstacles=30&terrain=40", "blocks"),
        ("w=16&h=10&algo=open&obstacles=45&items=4", "blocks"),
        ("w=24&h=24&route=heart", "picture"),
    ] {
        let made = source(query);
        let saved = file(&made, "format=text");
        assert_eq!((load(saved.bytes).source, saved.warning), (made.clone(), None), "{query}");
        let edited = load(file(&reversed(&made), "format=text").bytes);
        assert!(edited.note.contains("differs from the maze of its recipe"), "{}", edited.note);
        let warning = file(&Source::new(made.puzzle), "format=text").warning.unwrap();
        assert!(warning.contains(lost), "{warning}");
    }
}

#[test]
fn steps_that_change_no_wall_load_as_the_carving_that_they_are() {
    let made = source("algo=open&rooms=3");
    assert_eq!(load(file(&made, "format=steps").bytes).source.puzzle, made.puzzle);
}

#[test]
fn obstacles_put_no_collectible_out_of_reach_and_a_maze_that_they_cut_in_two_says_so() {
    let mut cut_off = 0;
    for (seed, algorithm) in (1..40).zip(["open", "prim"].into_iter().cycle()) {
        let made = source(&format!("seed={seed}&algo={algorithm}&w=9&h=9&obstacles=30&ends=0-80&items=6"));
        let flood = mazewright::maze::Flood::new(made.puzzle.maze(), 0);
        assert!(made.puzzle.collectibles().iter().all(|spot| flood.distance(spot.cells().0).is_some()));
        let (recipe, has_no_route) = (made.recipe.as_ref().unwrap(), flood.distance(80).is_none());
        assert_eq!(made.shortfall().is_some_and(|it| it.contains("no route")), has_no_route);
        if has_no_route {
            let refusal = format::book(recipe, &options("count=1"), drop).unwrap_err().to_string();
            assert!(refusal.contains("maze 1 has no route"), "{refusal}");
            cut_off += 1;
        }
    }
    assert!((5..35).contains(&cut_off));
}

#[test]
fn a_book_says_which_mazes_lack_rooms_and_its_list_refuses_a_misspelt_key() {
    let book = format::book(&recipe("w=6&h=6&rooms=20"), &options("count=3"), drop).unwrap();
    let warning = book[0].warning.as_ref().unwrap();
    assert!(
        warning.starts_with("Maze 1: There was space for") && warning.contains("2 other mazes"),
        "{warning}"
    );
    let refusal =
        format::book_list(b"?w=8&h=8&seed=1&algp=prim", |_| unreachable!()).unwrap_err().to_string();
    assert!(refusal.contains("line 1") && refusal.contains("algp"), "{refusal}");
}

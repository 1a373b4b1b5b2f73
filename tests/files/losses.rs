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

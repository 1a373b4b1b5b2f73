//! Nothing that the user made is lost to one click, and each view comes back as it was left.

use mazewright::Tiling;
use mazewright::grid::Stencil;

use super::Harness;
use crate::input::command::Command;
use crate::patches::Prop;
use crate::stages::PointerPhase::{Down, Move, Up};

/// A page on which a shape has been painted and carved.
fn painted(mut page: Harness) -> (Harness, String) {
    page.set("paint", "1");
    page.press(&["arrowright", " ", "arrowdown", " ", "escape"]);
    page.set("finish", "");
    let link = page.query();
    (page, link)
}

fn type_word(page: &mut Harness, word: &str) {
    let width = 20 * word.len();
    page.app.use_stencil(Stencil::new(Tiling::Square, width as u32, 10, vec![true; 10 * width]), 20, word);
    page.settle();
}

fn word(page: &Harness) -> String {
    page.shown("word", Prop::Value).unwrap_or_default()
}

/// A game on a maze whose top row is one corridor, three steps in.
fn game() -> Harness {
    let mut page = Harness::open("seed=1&algo=sidewinder&ends=corners&view=play");
    page.press(&["d", "d", "h", "d"]);
    assert_eq!(page.number("tally-steps"), Some(3));
    page
}

#[test]
fn back_brings_a_painting_back() {
    for (name, value) in [("mask", "star"), ("mask", ""), ("shuffle", ""), ("algo", "chartres")] {
        let (mut page, link) = painted(Harness::open("seed=1&t=end"));
        page.set(name, value);
        assert_ne!(page.query(), link);
        page.back();
        assert_eq!(page.query(), link, "after {name}");
    }
}

#[test]
fn back_brings_back_a_painting_over_an_image_whose_threshold_was_nudged() {
    let mut page = Harness::open("seed=1&t=end");
    let shades: Vec<u8> = (0..=255).flat_map(|shade| [shade, shade, shade, 255]).collect();
    page.app.use_image(16, 16, &shades, "");
    let (mut page, link) = painted(page);
    for threshold in ["150", "170", "190"] {
        page.set("threshold", threshold);
    }
    assert_eq!(page.number("stat-cells"), Some(190));
    page.back();
    assert_eq!((page.query(), page.shown("threshold", Prop::Value)), (link, Some("128".into())));
}

#[test]
fn clear_outlasts_a_change_of_size_and_back_undoes_it() {
    let (mut page, _) = painted(Harness::open("seed=1&t=end"));
    page.set("paint", "1");
    let painting = page.app.session.place.link.recipe.mask.clone();
    page.set("fill", "");
    page.set("size", "20");
    page.set("paint", "");
    assert!(page.app.session.messages.notice.contains("paint at least one cell"));
    page.back();
    assert_eq!(page.app.session.place.link.recipe.mask, painting);
    assert_eq!(page.shown("page", Prop::Attribute("data-view")).as_deref(), Some("paint"));
}

#[test]
fn back_brings_back_a_loaded_maze_and_its_record() -> mazewright::Result<()> {
    let mut page = Harness::open("seed=1&t=end");
    let packed = mazewright::Recipe::new(5.into()).build()?.pack()?;
    page.app.load(&packed, "seed=five", "");
    page.settle();
    type_word(&mut page, "A");
    assert_eq!(page.app.session.place.subject().1, "");
    page.back();
    assert_eq!(page.app.session.place.subject(), ("seed=five".into(), packed));
    Ok(())
}

#[test]
fn back_brings_back_a_game() {
    for key in ["n", "]", "r", "g"] {
        let mut page = game();
        page.press(&[key]);
        assert!(key == "g" || page.number("tally-steps") == Some(0));
        page.back();
        page.press(&["d"]);
        assert_eq!(page.number("tally-steps"), Some(4), "after {key}");
    }
}

#[test]
fn a_game_goes_on_after_a_look_at_another_view_or_a_reload() {
    let mut page = game();
    (0..200).for_each(|_| _ = page.frame());
    for view in ["carve", "race", "solve", "play"] {
        page.set("view", view);
    }
    assert_eq!(
        (page.number("tally-steps"), page.shown("tally-time", Prop::Text)),
        (Some(3), Some("0:03".into()))
    );
    page.reload();
    page.press(&["g"]);
    let summary = page
        .app
        .viewer
        .stage(&page.app.session.place)
        .map(|(stage, context)| stage.announcement(context))
        .unwrap_or_default();
    assert!(summary.contains("Steps: 3 ") && summary.contains("Hints used: 1."), "{summary}");
}

#[test]
fn back_from_a_labyrinth_is_the_maze_before_it_and_its_chip_lets_go() {
    let mut page = Harness::open("seed=1&algo=prim&t=end");
    let maze = page.query();
    page.set("algo", "chartres");
    page.back();
    assert_eq!(page.query(), maze);
    for chip in ["classical", "chartres", "chartres"] {
        page.set("algo", chip);
    }
    page.expect_link(&["algo=prim"]);
}

#[test]
fn dragged_ends_follow_the_size_while_a_labyrinth_is_on_show() {
    let mut page = Harness::open("seed=5&ends=0-255");
    page.set("algo", "unicursal");
    page.set("size", "8");
    page.reload();
    page.set("algo", "backtracker");
    page.expect_link(&["algo=backtracker", "w=10", "ends=0-99"]);
    assert_eq!(page.app.session.messages.notice, "");
}

#[test]
fn a_setting_that_a_labyrinth_left_unchecked_is_mended_on_leaving_it() {
    let mut page = Harness::open("seed=5&algo=unicursal&w=10&h=10&ends=0-255");
    page.set("algo", "backtracker");
    page.expect_link(&["algo=backtracker", "ends=farthest"]);
    assert!(page.app.session.messages.notice.contains("no cell 255"));
}

#[test]
fn back_brings_back_dragged_ends() {
    let mut page = Harness::open("seed=5&ends=7-70&t=end");
    page.set("ends", "corners");
    page.back();
    page.expect_link(&["ends=7-70"]);
}

#[test]
fn the_race_comes_back_as_it_was_left() {
    let mut page = Harness::open("seed=1&w=3&h=3&algo=eller&lab=census-2&t=end");
    for (name, value) in
        [("view", "race"), ("algo", "kruskal"), ("vs-0", "prim"), ("timeline", "5"), ("view", "lab")]
    {
        page.set(name, value);
    }
    page.expect_link(&["algo=eller"]);
    page.set("view", "race");
    page.expect_link(&["algo=kruskal", "vs=prim", "t=5"]);

    let mut page = Harness::open("seed=1&t=end");
    for (name, value) in
        [("view", "race"), ("algo", "wilson"), ("view", "carve"), ("algo", "aldous-broder"), ("view", "race")]
    {
        page.set(name, value);
    }
    page.expect_link(&["algo=wilson", "vs=aldous-broder"]);
}

#[test]
fn the_other_views_come_back_as_they_were_left_even_by_back() {
    let mut page = Harness::open("seed=1&t=40");
    for (name, value) in [("view", "solve"), ("solver", "tremaux"), ("timeline", "9")] {
        page.set(name, value);
    }
    page.back();
    page.set("view", "solve");
    page.expect_link(&["solver=tremaux", "t=9"]);
    page.set("view", "carve");
    page.expect_link(&["t=40"]);
}

#[test]
fn the_word_field_agrees_with_the_maze() {
    let mut page = Harness::open("seed=1&t=end");
    type_word(&mut page, "H");
    type_word(&mut page, "HI");
    page.set("mask", "star");
    assert_eq!(word(&page), "");
    page.back();
    assert_eq!(word(&page), "HI");
    page.reload();
    assert_eq!(word(&page), "HI");
    page.set("mask", "");
    assert_eq!(page.number("stat-cells"), Some(256));
}

#[test]
fn a_word_is_given_room_again_on_another_grid() {
    let mut page = Harness::open("seed=1&t=end");
    type_word(&mut page, "HI");
    for (grid, size) in
        [("triangle", ["w=160", "h=23"]), ("polar", ["w=16", "h=40"]), ("square", ["w=80", "h=20"])]
    {
        page.set("grid", grid);
        page.expect_link(&size);
    }
}

#[test]
fn a_pause_outlasts_a_maze_that_is_too_small_for_it() {
    let mut page = Harness::open("seed=1&t=200");
    page.set("size", "0");
    assert_eq!((page.state(), page.shown("play", Prop::Attribute("title"))), ("done", Some("Replay".into())));
    page.set("size", "14");
    assert_eq!((page.state(), page.number("stat-steps")), ("paused", Some(200)));
}

#[test]
fn sliders_and_the_letters_of_a_seed_do_not_fill_the_history() {
    let mut page = Harness::open("seed=1&t=end");
    for stop in 0..10 {
        for name in ["size", "algorithm", "mix", "braid"] {
            page.set(name, &stop.to_string());
        }
    }
    assert_eq!(page.earlier.len(), 0);
    for typed in ["o", "ow", "owl"] {
        page.app.control("seed", typed, false);
    }
    page.set("seed", "owl");
    assert_eq!(page.earlier.len(), 1);
}

#[test]
fn the_textures_keep_their_figures_and_their_sort_and_the_csv_follows_it() {
    let mut page = Harness::open("seed=1&w=3&h=3&view=lab&lab=textures");
    page.set("sort", "0");
    page.set("sort", "0");
    let csv = page.app.table("textures").unwrap_or_default();
    assert!(csv.lines().nth(1).is_some_and(|row| row.starts_with("Wilson,")), "{csv}");
    for (name, value) in
        [("algo", "prim"), ("view", "carve"), ("braid", "50"), ("items", "2"), ("view", "lab")]
    {
        page.app.control(name, value, true);
        let asked = (0..20).any(|_| {
            page.app.frame(0.0, &|| 0.0, &mut page.canvas);
            page.app.next_request().is_some()
        });
        assert!(!asked, "after {name}");
    }
    assert_eq!(page.app.table("textures"), Some(csv));
}

#[test]
fn every_control_in_the_document_is_a_command_and_no_other_name_is() {
    let document = include_str!("../../../../index.html");
    // The fields of a dialog's form are options, and have tests of their own.
    let parts = document.split_once("<body").unwrap_or_default().1.split("</form>");
    let body: String = parts.filter_map(|part| part.split("<form").next()).collect();
    let names: Vec<&str> = body.split(" name=\"").skip(1).filter_map(|rest| rest.split('"').next()).collect();
    assert!(names.len() > 50);
    let is_unknown =
        |name| Command::parse(name, "1").is_err_and(|error| error.to_string().contains("name of a control"));
    for name in names {
        assert!(!is_unknown(name), "{name}");
    }
    assert!(is_unknown("shufle"));
}

#[test]
fn a_refused_cell_undoes_the_digits_that_led_to_it() {
    let mut page = Harness::open("seed=1&ends=3-200&t=end");
    for typed in ["9", "99", "999"] {
        page.app.control("goal", typed, false);
        page.settle();
    }
    page.set("goal", "999");
    page.expect_link(&["ends=3-200"]);
    assert!(page.app.session.messages.notice.contains("no cell 999"));
}

#[test]
fn the_lanes_the_algorithm_and_the_places_of_the_ends_outlast_a_reload() {
    let mut page = Harness::open("seed=1&algo=prim&ends=3-200&t=end");
    for (name, value, expected) in [
        ("view", "race", "algo=aldous-broder"),
        ("vs-0", "eller", "vs=eller"),
        ("vs-0", "aldous-broder", "algo=eller"),
        ("view", "solve", "algo=prim"),
        ("view", "race", "algo=eller"),
        ("algo", "unicursal", "view=carve"),
        ("algo", "unicursal", "algo=prim"),
        ("size", "1", "w=3"),
        ("size", "14", "ends=3-200"),
    ] {
        page.set(name, value);
        page.expect_link(&[expected]);
        page.reload();
    }
}

#[test]
fn a_labyrinth_refuses_an_image() {
    let mut page = Harness::open("seed=1&algo=unicursal&t=end");
    let link = page.query();
    page.app.use_image(1, 1, &[0, 0, 0, 255], "It is the shape.");
    assert!(page.app.session.messages.notice.contains("cannot be given a shape"));
    assert_eq!(page.query(), link);
}

#[test]
fn a_game_goes_on_from_its_latest_step_after_back() {
    let mut page = Harness::open("seed=1&algo=sidewinder&ends=corners&t=end");
    for steps in [2, 4, 6] {
        page.set("view", "play");
        page.press(&["d", "d"]);
        page.back();
        page.expect_link(&["view=carve"]);
        page.set("view", "play");
        assert_eq!(page.number("tally-steps"), Some(steps));
        page.set("view", "carve");
    }
}

#[test]
fn back_brings_back_a_whole_word_that_was_erased_or_typed_over() {
    let erased = ["Char", "Cha", "Ch", "C", ""].as_slice();
    for afterwards in [erased, &["B", "Bo"], &[""]] {
        let mut page = Harness::open("seed=1&t=end");
        for &typed in ["C", "Ch", "Cha", "Char", "Charl"].iter().chain(afterwards) {
            if typed.is_empty() { page.set("mask", "") } else { type_word(&mut page, typed) }
        }
        page.back();
        assert_eq!(word(&page), "Charl", "after {afterwards:?}");
    }
}

#[test]
fn back_undoes_each_drag_of_an_end() {
    let mut page = Harness::open("seed=1&w=4&h=4&ends=0-15&t=end");
    for [from, over, to] in [[0, 1, 2], [2, 6, 10]] {
        for (phase, cell) in [(Down, from), (Move, over), (Move, to), (Up, to)] {
            page.touch(phase, cell);
        }
    }
    for ends in ["ends=10-15", "ends=2-15"] {
        page.expect_link(&[ends]);
        page.back();
    }
    page.expect_link(&["ends=0-15"]);
}

#[test]
fn undo_is_offered_for_a_dropped_game_or_drawing_and_for_nothing_else() {
    for (name, value) in
        [("shuffle", ""), ("size", "20"), ("restart", ""), ("give-up", ""), ("mode", "quest")]
    {
        let mut page = game();
        assert!(!page.is_shown("undo"));
        page.set(name, value);
        assert_eq!(page.text("dropped"), "Your game was replaced.", "after {name}");
        page.set("undo", "");
        assert!(!page.is_shown("undo"));
        page.press(&["d"]);
        assert_eq!(page.number("tally-steps"), Some(4), "after {name}");
    }
    let (mut page, link) = painted(Harness::open("seed=1&t=end"));
    page.set("mask", "star");
    assert_eq!(page.text("dropped"), "Your drawing has been replaced.");
    page.set("undo", "");
    assert_eq!(page.query(), link);

    let mut page = game();
    for (name, value) in [("view", "carve"), ("look", "ribbons"), ("view", "race"), ("view", "play")] {
        page.set(name, value);
        assert!(!page.is_shown("undo"), "after {name}={value}");
    }
}

#[test]
fn closing_the_lesson_brings_back_the_maze_from_before_it() {
    let mut page = Harness::open("seed=mine&w=9&algo=prim&t=end");
    let mine = page.query();
    for reloads in [false, true] {
        page.set("lesson", "1");
        page.set("lesson", "2");
        if reloads {
            page.reload();
        }
        page.set("lesson", "");
        assert_eq!(page.query(), mine);
    }
}

#[test]
fn an_edited_maze_shows_no_seed() {
    let mut page = Harness::open("seed=owl&t=end");
    page.set("edit", "1");
    page.press(&["arrowright", "arrowright", "arrowdown", "arrowdown", " "]);
    assert_eq!(page.shown("seed", Prop::Value).as_deref(), Some(""));
}

#[test]
fn a_chaser_waits_behind_a_dialog() {
    let mut page =
        Harness::open("seed=1&algo=sidewinder&w=9&h=2&ends=0-8&view=play&mode=chase&chase-point=20");
    assert!((0..3).all(|_| page.app.key("d", false)));
    page.app.viewer.is_covered = true;
    page.wait(10);
    assert!(!page.is_shown("summary"));
    page.app.viewer.is_covered = false;
    page.wait(10);
    assert!(page.is_shown("summary"));
}

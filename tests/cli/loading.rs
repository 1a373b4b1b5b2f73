use crate::support::{Desk, fed, puzzle, run};

#[test]
fn text_and_json_load_back_unchanged() {
    let desk = Desk::new();
    for args in ["-c 5 -b 0.5", "--ends centre -c 9", "--ends farthest --mask ring", "--compat py_maze -c 4"]
    {
        for file in ["maze.txt", "maze.json"] {
            desk.run(&format!("-s wörd {args} --save {file}")).ok();
            assert_eq!(
                desk.run(&format!("--load {file}")).ok().out,
                run(&format!("-s wörd {args}")).out,
                "{args}"
            );
        }
    }
    let json = run("--grid polar -H 4 -c 3 -f json").ok().out;
    assert_eq!(fed("-l - -f json", &json).ok().out, json);
}

#[test]
fn printed_output_loads_in_any_style() {
    for style in ["ascii", "box", "block"] {
        let printed = run(&format!("-s 8 -c 2 -S --stats --style {style}")).ok().out;
        assert_eq!(fed("-l -", printed).ok().out, run("-s 8 -c 2").out);
    }
}

#[test]
fn the_form_is_told_from_the_content_and_named() {
    let desk = Desk::new();
    desk.put("posts.json", "+  +--+\n|     |\n+--+  +\n");
    let ran = desk.run("-l posts.json").ok();
    assert_eq!(ran.picture(), ["* ***", "*   *", "*** *"]);
    assert!(ran.err.starts_with("posts.json: ") && ran.err.contains("2 × 1"), "{}", ran.err);
    let quiet = desk.run("-l posts.json -q").err;
    assert!(!quiet.contains("Read a picture") && quiet.contains("2 × 1 cells"), "{quiet}");
}

#[test]
fn wall_and_floor_characters_can_be_named() {
    let ran = fed("-l - --wall-char w --open-char f", "wfwww\nwfffw\nwwwfw\n").ok();
    assert_eq!(ran.picture(), ["* ***", "*   *", "*** *"]);
    fed("-l - --wall-char w --open-char w", "www\n").fails(2, "differ");
}

#[test]
fn braid_and_size_do_not_alter_a_loaded_maze() {
    let ran = fed("-l - --braid -w 3 -d easy", run("-s 2 -o -").out).ok();
    assert_eq!(ran.out, run("-s 2").out);
    assert!(ran.err.contains("note: --difficulty, --width and --braid do not alter a loaded maze"));
}

#[test]
fn ends_can_be_moved_and_then_the_recipe_is_dropped() {
    let save = run("-s 2 -o -").out;
    let moved = fed("-l - --ends farthest -f json", &save).ok().source();
    assert_eq!((moved.puzzle, moved.recipe), (puzzle("w=9&h=11&seed=2&ends=farthest"), None));
    fed("-l - --ends 0-99", &save).fails(2, "no cell 99");
}

#[test]
fn what_is_not_a_maze_exits_3() {
    fed("-l -", "").fails(3, "standard input: ");
    fed("-l -", "Dear diary,\nnothing today.\n").fails(3, "standard input: ");
    fed("-l -", "{\"mazewright\": 4}").fails(3, "later");
    fed("--mask -", b"\xff\xd8\xff\xe0\0\x10JFIF\0\x01\x01\0\0\x01").fails(3, "standard input: ");
}

#[test]
fn a_file_past_the_limit_is_refused_unread() {
    let desk = Desk::new();
    std::fs::File::create(desk.path("vast")).unwrap().set_len((512 << 20) + 1).unwrap();
    desk.run("-l vast").fails(3, "over the limit of 536,870,912 bytes");
}

#[test]
fn a_file_that_cannot_be_read_exits_4() {
    run("-l missing.txt").fails(4, "cannot read missing.txt");
    run("--mask missing.png").fails(4, "cannot read missing.png");
    run("-l .").fails(4, "cannot read .");
}

#[test]
fn what_was_assumed_is_said_even_when_quiet_and_options_settle_a_reading() {
    let field = "[[0,2,0],[0,1,0],[0,3,0]]";
    let unsure = fed("-l - -q", field);
    assert!(unsure.code == Some(3) && unsure.err.contains("--invert"), "{}", unsure.err);
    let settled = fed("-l - -q --invert=false -f json --fields stats", field).ok();
    assert!(
        settled.out.contains("\"solution\":4") && settled.err.contains("3 × 3"),
        "{}{}",
        settled.out,
        settled.err
    );
    assert_eq!(fed("-l - --cells 9", field).code, Some(2));
    assert_eq!(fed("-l - --input-format posts", field).code, Some(3));

    let several = run("-s 1 --count 3 -f json").ok().out;
    assert!(fed("-l - -q", &several).ok().err.contains("3 mazes"));
    assert_eq!(fed("-l - --nth 3", &several).ok().out, run("-s 3").out);
    assert_eq!(fed("-l - -q", run("-s 1 -f json").ok().out).ok().err, "seed: 1\n");
}

//! A save never replaces an input that it would lose, and a made-up name never replaces anything.

use crate::support::{Desk, finish};

/// Checks that `args` is refused, and leaves the file `name` as it was.
#[track_caller]
fn assert_kept(desk: &Desk, name: &str, args: &str) {
    let before = desk.bytes(name);
    let ran = desk.run(args);
    assert_eq!(ran.code, Some(2), "{args}: {}", ran.err);
    assert!(ran.err.contains("would be lost") && desk.bytes(name) == before, "{args}: {}", ran.err);
}

#[test]
fn a_users_additions_are_not_saved_over() {
    let desk = Desk::new();
    for (name, old, new) in [
        ("m.svg", "</svg>", "<text>Level 1</text></svg>"),
        ("m.json", "\"grid\"", "\"author\":\"Ada\",\"grid\""),
        ("n.json", "\"cells\"", "\"stars\":3,\"cells\""),
        ("m.txt", "# seed", "# 2nd\n# seed"),
    ] {
        desk.run(&format!("-s 1 -o {name}")).ok();
        desk.put(name, desk.text(name).replace(old, new));
        assert_kept(&desk, name, &format!("-l {name} -o {name}"));
    }
}

#[test]
fn a_file_is_not_saved_over_in_a_form_that_holds_less() {
    let desk = Desk::new();
    for (name, first, second) in [
        ("m.json", "-f steps", ""),
        ("m.json", "--solver tremaux", ""),
        ("m.json", "", "--fields seed"),
        ("m.json", "", "-f stl"),
        ("m.json", "", "--compat py_maze"),
        ("m.txt", "", "--compat py_maze"),
        ("m.txt", "--mode quest", "--ends centre"),
        ("m.svg", "--solve", ""),
        ("m.png", "--ink navy", ""),
        ("m.pdf", "--title Owls", ""),
    ] {
        desk.run(&format!("-s 1 {first} -o {name}")).ok();
        assert_kept(&desk, name, &format!("-l {name} {second} -o {name}"));
    }
}

#[test]
fn a_file_is_saved_over_if_all_that_it_held_is_kept() {
    let desk = Desk::new();
    for (name, first, second) in [
        ("m.json", "-f steps", "-f steps"),
        ("m.json", "--mode quest", "--mode quest"),
        ("m.txt", "--mode quest", "--mode quest"),
        ("m.txt", "", "--mode quest"),
        ("m.svg", "", "--solve --ink navy"),
        ("m.png", "--ink navy", "--ink navy"),
        ("m.pdf", "", "--page letter"),
    ] {
        desk.run(&format!("-s 1 {first} -o {name}")).ok();
        desk.run(&format!("-l {name} {second} -o {name}")).ok();
        desk.run(&format!("-s 1 {second} -o fresh-{name}")).ok();
        assert!(desk.bytes(name) == desk.bytes(&format!("fresh-{name}")), "{name} {second}");
    }
    desk.run("-s 1 --compat py_maze -o theirs.txt").ok();
    desk.run("-l theirs.txt --ends centre -o theirs.txt").ok();
    desk.put("m.json", serde_json::to_string_pretty(&desk.run("-s 1 -f json").json()).unwrap());
    desk.run("-l m.json --ends centre -o m.json").ok();
}

#[test]
fn no_other_input_is_saved_over() {
    let desk = Desk::new();
    desk.run("-s 1 -w 3 -H 3 --size 40 -o logo.png").ok();
    desk.put("m-2.txt", "###\n###\n");
    desk.put("font.pdf", notosans::REGULAR_TTF);
    for (name, args) in [
        ("logo.png", "--mask logo.png -o ./logo.png"),
        ("m-2.txt", "--mask m-2.txt --count 3 -q -o m.txt"),
        ("m-2.txt", "book --mask m-2.txt -o m-2.txt"),
        ("m-2.txt", "race --mask m-2.txt -o m-2.txt"),
        ("font.pdf", "--font font.pdf -o font.pdf"),
        ("font.pdf", "book --count 1 --font font.pdf -o font.pdf"),
    ] {
        assert_kept(&desk, name, args);
    }
}

#[test]
fn a_file_that_was_piped_in_is_an_input_too() {
    let desk = Desk::new();
    desk.run("-s 1 --count 2 -o two.json").ok();
    let two = desk.bytes("two.json");
    finish(&mut desk.command("-l - -o two.json"), &two).fails(2, "would be lost");
    assert!(desk.bytes("two.json") == two);
}

#[test]
fn made_up_names_differ_and_a_second_run_adds_nothing() {
    let desk = Desk::new();
    let runs = ["", "--outline", "--mode quest", "--mode chase", "--ink navy", "--ends 0-98"]
        .map(|args| format!("-s 1 -f svg -o ./ {args}"))
        .into_iter()
        .chain(["a4", "letter"].map(|page| format!("book -s 1 --count 1 --page {page}")));
    for args in runs.clone().chain(runs) {
        desk.run(&args).ok();
    }
    assert_eq!(desk.names().len(), 8, "{:?}", desk.names());
}

#[test]
fn a_made_up_name_that_is_taken_gets_a_number() {
    let desk = Desk::new();
    desk.run("-s 1 -f svg -o ./").ok();
    let name = desk.names().remove(0);
    let (drawn, second) = (desk.bytes(&name), name.replace(".svg", "-2.svg"));
    desk.put(&name, "precious");
    assert_eq!(desk.run("-s 1 -f svg -o ./").ok().err, format!("saved ./{second}\n"));
    assert!(desk.text(&name) == "precious" && desk.bytes(&second) == drawn);
}

#[test]
fn a_tileset_that_has_been_painted_over_is_kept() {
    let (desk, tileset) = (Desk::new(), "maze-tiles-000000-ffffff.png");
    desk.put(tileset, "precious");
    assert!(desk.run("-o level.tmj").ok().err.contains("is used as it is"));
    assert!(desk.text("level.tmj").contains(tileset) && desk.text(tileset) == "precious");
}

//! Every `console` block in the README and the docs that begins `$ mazewright` shows real output.
//!
//! Each `$` line is run by `sh`, in one empty folder for each page, with standard error joined to
//! standard output. A line of `...` stands for any lines.

use std::path::Path;
use std::process::Command;

use crate::support::{Desk, PROGRAM, run};

fn matches(expected: &[&str], actual: &[&str]) -> bool {
    match expected.split_first() {
        None => actual.is_empty(),
        Some((&"...", rest)) => (0..=actual.len()).any(|skipped| matches(rest, &actual[skipped..])),
        Some((line, rest)) => {
            actual.first().is_some_and(|first| first.trim_end() == line.trim_end())
                && matches(rest, &actual[1..])
        }
    }
}

/// Runs a page's examples, and gives how many there were.
fn check(page: &Path) -> usize {
    let (desk, text) = (Desk::new(), std::fs::read_to_string(page).unwrap());
    let path =
        format!("{}:{}", Path::new(PROGRAM).parent().unwrap().display(), std::env::var("PATH").unwrap());
    let blocks = text.split("```console").skip(1).map(|rest| rest.split_once("\n```").unwrap().0);
    let examples = blocks
        .filter(|block| block.starts_with("\n$ mazewright"))
        .flat_map(|block| block.split("\n$ ").skip(1));
    let mut count = 0;
    for lines in examples.map(|example| example.lines().collect::<Vec<_>>()) {
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("exec 2>&1; {}", lines[0])]).current_dir(desk.path(""));
        let output = shell.env("PATH", &path).env_remove("MAZEWRIGHT_SITE").output().unwrap();
        let actual = String::from_utf8(output.stdout).unwrap();
        let shown = matches(&lines[1..], &actual.lines().collect::<Vec<_>>());
        assert!(shown, "{} should show:\n$ {}\n{actual}", page.display(), lines[0]);
        count += 1;
    }
    count
}

#[test]
fn the_python_example_makes_mazes_that_the_lab_takes() {
    let (desk, page) = (Desk::new(), include_str!("../../docs/your-algorithm.md"));
    desk.put("mine.py", page.split_once("```python\n").unwrap().1.split_once("```").unwrap().0);
    for (name, arguments) in [("one.json", ["12", "8", "1"]), ("many.jsonl", ["3", "3", "5000"])] {
        let output = Command::new("python3").arg(desk.path("mine.py")).args(arguments).output().unwrap();
        desk.put(name, output.stdout);
    }
    let maze = desk.run("-l one.json -f json").ok().json();
    assert_eq!((maze["passages"].as_array().unwrap().len(), maze["stats"]["loops"].as_u64()), (95, Some(0)));
    let verdict = desk.run("census --load many.jsonl -f json").ok().json()["verdict"].to_string();
    assert!(verdict.contains("made 88 of the 192") && verdict.contains("Not uniform"), "{verdict}");
    let textures = desk.run("textures --load many.jsonl --count 2 -f json").ok().json();
    assert_eq!(textures["rows"][11]["algorithm"], "Your algorithm");
    assert_eq!(textures["rows"][11]["steps_a_cell"], textures["rows"][1]["steps_a_cell"]);
    desk.run("census --load one.json").fails(2, "at most 24 inner walls");
    desk.run("census --load many.jsonl --save many.jsonl").fails(2, "would replace the mazes");
}

#[test]
fn the_examples_show_real_output() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let files = [root, &root.join("docs")].map(|folder| folder.read_dir().unwrap()).into_iter().flatten();
    let pages =
        files.map(|file| file.unwrap().path()).filter(|path| path.extension().is_some_and(|end| end == "md"));
    assert!(pages.map(|page| check(&page)).sum::<usize>() >= 10);
}

#[test]
fn the_manual_names_every_option() {
    let manual = concat!(include_str!("../../docs/cli.md"), include_str!("../../docs/settings.md"));
    let is_in_name = |c: char| c == '-' || c.is_ascii_lowercase();
    for command in ["", "play", "book", "race", "census", "textures", "check", "scenarios"] {
        let help = run(&format!("{command} --help")).out;
        for option in help.split(|c| !is_in_name(c)).filter(|word| word.starts_with("--")) {
            assert!(manual.split(|c| !is_in_name(c)).any(|word| word == option), "{command} {option}");
        }
    }
}

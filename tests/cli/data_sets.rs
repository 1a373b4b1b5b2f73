//! npz, choosing seeds, and `check`.

use std::collections::BTreeSet;
use std::path::Path;
use std::process::Command;

use crate::support::{Desk, PROGRAM};

/// Runs Python, which must have `NumPy`, in the desk's folder.
fn python(desk: &Desk, program: &str) {
    let path =
        format!("{}:{}", Path::new(PROGRAM).parent().unwrap().display(), std::env::var("PATH").unwrap());
    let output = Command::new("python3")
        .args(["-c", program])
        .current_dir(desk.path(""))
        .env("PATH", path)
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

fn lines(text: &str) -> Vec<serde_json::Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn numpy_finds_in_an_npz_what_the_json_has() {
    let desk = Desk::new();
    for maze in [
        "-s 7 -w 5 -H 4",
        "-s héllo -w 9 -H 8 --mask heart --obstacles 0.1 -b 0.5 --ends random",
        "-s 1 -w 12 -H 9 --rooms 2 --prune",
    ] {
        desk.run(&format!("{maze} --count 12 -o set.npz")).ok();
        desk.run(&format!(
            "{maze} --count 12 --fields seed,width,passages,solution,tiles,places --solve -o set.jsonl"
        ))
        .ok();
        python(
            &desk,
            r#"
import json, numpy as np
arrays = dict(np.load("set.npz", allow_pickle=False))
assert arrays["tiles"].dtype == arrays["solution"].dtype == np.uint8 and len(arrays["seed"]) == 12
for n, maze in enumerate(map(json.loads, open("set.jsonl"))):
    width, places = maze["width"], maze["places"]
    assert arrays["tiles"][n].tolist() == maze["tiles"] and str(arrays["seed"][n]) == maze["seed"]
    assert [arrays[end][n].tolist()[::-1] for end in ("start", "goal")] == [places["start"], places["goal"]]
    assert sorted(np.argwhere(arrays["solution"][n])[:, ::-1].tolist()) == sorted(places["route"])
    assert arrays["length"][n] == len(maze["solution"]) - 1
    found = [[y * width + x, y * width + x + (width, 1)[way]] for way, y, x in np.argwhere(arrays["connections"][n])]
    assert sorted(found) == maze["passages"]
"#,
        );
    }
    desk.run("--grid hex -o hex.npz").fails(2, "square grids only");
}

#[test]
fn the_manuals_python_runs() {
    let blocks = include_str!("../../docs/data-sets.md").split("```python\n").skip(1);
    let program: Vec<&str> = blocks.map(|block| block.split_once("```").unwrap().0).collect();
    assert!(program.len() >= 2);
    python(&Desk::new(), &program.concat());
}

#[test]
fn seeds_are_skipped_for_their_length_and_a_range_out_of_reach_writes_nothing() {
    let desk = Desk::new();
    let set = lines(
        &desk
            .run("-s 1 -w 6 -H 6 --ends random --solution-length 20..22 --unique --count 40 -f json")
            .ok()
            .out,
    );
    let lengths: BTreeSet<u64> = set.iter().map(|maze| maze["stats"]["solution"].as_u64().unwrap()).collect();
    assert_eq!((set.len(), lengths), (40, [20, 21, 22].into()));
    desk.run("-s 1 -w 6 -H 6 --solution-length 36.. -o none.npz").fails(2, "more than 35 steps");
    desk.run("-s 1 -w 3 -H 3 --solution-length ..3 -o none.npz").fails(2, "from 4 to 8 steps");
    assert!(!desk.path("none.npz").exists());
}

#[test]
fn two_splits_share_no_maze_whatever_their_seeds() {
    let desk = Desk::new();
    let set = |options: &str| -> BTreeSet<String> {
        desk.run(&format!("-w 3 -H 3 --count 300 --fields passages -f json {options}"))
            .ok()
            .out
            .lines()
            .map(str::to_owned)
            .collect()
    };
    assert!(!set("-s 1 -A wilson").is_disjoint(&set("-s owl -A kruskal")));
    let [train, test] = ["-s 1 -A wilson --split 0..79", "-s owl -A kruskal --split 80.."].map(set);
    assert!(train.is_disjoint(&test) && train.len() > 100 && test.len() > 20);
}

#[test]
fn check_marks_each_line_and_needs_as_many_answers_as_mazes() {
    let desk = Desk::new();
    desk.run("-s 1 -w 3 -H 1 --count 5 -o mazes.jsonl").ok();
    let answers = "{\"moves\":\"RR\"}\r\n{\"route\":[0,1,0,1,2]}\r\n{\"moves\":\"RU\"}\r\nI think it is RR\r\n{\"moves\":5}\r\n\r\n";
    // As PowerShell saves it.
    desk.put(
        "answers.jsonl",
        format!("\u{feff}{answers}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>(),
    );
    let marked = desk.run("check mazes.jsonl answers.jsonl").ok();
    let brief = |line: &serde_json::Value| {
        ["solved", "optimal", "steps", "fault", "at"].map(|key| line[key].to_string()).join(" ")
    };
    let expected = [
        "true true 2 null null",
        "true false 4 null null",
        r#"false false 1 "outside" 2"#,
        r#"false false 0 "malformed" 1"#,
        r#"false false 0 "malformed" 1"#,
    ];
    assert_eq!(lines(&marked.out).iter().map(brief).collect::<Vec<_>>(), expected);
    assert_eq!(marked.err, "5 answers: 2 (40.0%) solved, 1 (20.0%) optimal\n");
    desk.put("one.jsonl", "{\"moves\":\"RR\"}\n");
    desk.run("check mazes.jsonl one.jsonl").fails(3, "5 mazes but 1 answer");
    desk.run("check one.jsonl one.jsonl").fails(3, "maze on line 1");
}

#[test]
fn a_dungeon_loads_back_and_tiled_has_its_rooms() {
    let desk = Desk::new();
    let dungeon = "-s 5 -w 20 -H 14 --rooms 40 --prune 0.8 --mode quest";
    let made = desk.run(&format!("{dungeon} -f json")).ok();
    assert!(made.err.contains("of the 40 asked for"));
    for file in ["a.json", "a.svg", "steps.json -f steps"] {
        desk.run(&format!("{dungeon} -o {file}")).ok();
        assert_eq!(
            desk.run(&format!("-l {} -f json", file.split(' ').next().unwrap())).ok().out,
            made.out,
            "{file}"
        );
    }
    let map = desk.run(&format!("{dungeon} -f tiled")).ok().json();
    let rooms = map["layers"][1]["objects"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|object| object["type"] == "room")
        .count();
    assert_eq!(rooms, made.json()["rooms"].as_array().unwrap().len());
}

use serde_json::Value;

use crate::support::{Desk, run, run_with};

fn column(json: &Value, name: &str) -> Vec<f64> {
    json["rows"].as_array().unwrap().iter().map(|row| row[name].as_f64().unwrap()).collect()
}

#[test]
fn a_race_counts_wins_and_steps() {
    let json = run("race -A backtracker --vs prim,binary-tree -w 5 -H 4 -s 1 --count 7 -f json").ok().json();
    assert_eq!(column(&json, "median_steps"), [40.0, 20.0, 20.0]);
    assert_eq!(
        json["verdict"],
        "Of 7 races, Backtracker won 0, Prim won 0, Binary tree won 0 and 7 tied. They ran at 5 × 4, from seed 1."
    );
    let braided = run("race -A prim -w 5 -H 4 --count 7 -f json --braid").ok().json();
    assert!(column(&braided, "fewest_steps")[0] > 20.0);
}

#[test]
fn the_default_race_is_the_two_walks_whichever_is_named() {
    for (args, names) in [("", ["Aldous-Broder", "Wilson"]), ("-A wilson", ["Wilson", "Aldous-Broder"])] {
        let json = run(&format!("race --count 1 -f json {args}")).ok().json();
        assert_eq!([&json["rows"][0]["algorithm"], &json["rows"][1]["algorithm"]], names);
    }
}

#[test]
fn a_census_finds_binary_trees_sixteen_mazes() {
    let drawn = column(&run("census -A binary-tree -s 1 --count 999 -f json").ok().json(), "drawn");
    assert_eq!((drawn.len(), drawn.iter().filter(|&&count| count > 0.0).count()), (192, 16));
    assert_eq!(drawn.iter().sum::<f64>() as u32, 999);
    run("census -w 5 -H 5").fails(2, "at most 24 inner walls");
}

#[test]
fn textures_put_the_algorithms_in_order_of_dead_ends() {
    let dead_ends =
        column(&run("textures -s 1 -w 40 -H 40 --count 2 -f json").ok().json(), "dead_ends_percent");
    assert!(
        dead_ends.len() == 11 && (8.0..12.0).contains(&dead_ends[1]) && (33.0..38.0).contains(&dead_ends[10])
    );
    let curve = run("textures -s 1 --count 1 --mix-curve -f json").ok().json();
    assert_eq!(column(&curve, "mix_percent")[..3], [0.0, 10.0, 20.0]);
}

#[test]
fn the_three_layouts_hold_the_same_figures() {
    let (desk, args) = (Desk::new(), "race -s 1 -w 4 -H 4 --count 5");
    let (table, csv) = (run(args).ok(), run(&format!("{args} -f csv")).ok());
    let median = column(&run(&format!("{args} -f json")).json(), "median_steps")[1].to_string();
    assert_eq!(table.out.lines().nth(2).unwrap().split_whitespace().nth(4).unwrap(), median);
    assert_eq!(csv.out.lines().nth(2).unwrap().split(',').nth(4).unwrap(), median);
    assert!(table.out.ends_with(&csv.err) && csv.err.ends_with(".\nseed: 1\n"));
    assert_eq!(run(&format!("{args} -q")).out.lines().count(), 3);
    desk.run(&format!("{args} -o race.csv")).ok();
    assert_eq!(desk.text("race.csv"), csv.out);
}

#[test]
fn a_seed_stays_text_in_json() {
    let ran = run_with("race --count 1 -f json -s", "a\u{9b}2J\"\x1b");
    assert_eq!(ran.json()["seed"], "a\u{9b}2J\"\x1b");
    assert!(!ran.out.trim_end().contains(char::is_control));
}

#[test]
fn a_verdict_says_what_was_ignored() {
    let verdict = run("textures --growth --mask heart --count 1 -f json").ok().json()["verdict"].to_string();
    assert!(verdict.contains("Settings ignored here: mask."), "{verdict}");
}

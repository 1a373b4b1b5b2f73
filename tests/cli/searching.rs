//! Costs, a student's solver and the MovingAI scenarios, through the command.

use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::support::{Desk, fed, finish, run};

const MAP: &str = "type octile\nheight 3\nwidth 4\nmap\n....\n.@@.\n....\n";

fn with_steps(steps: &Value) -> String {
    let mut maze = json!({"mazewright": 1, "grid": "square", "width": 2, "height": 2, "start": 0, "goal": 3});
    (maze["passages"], maze["steps"]) = (json!([[0, 1], [1, 3], [2, 3]]), steps.clone());
    maze.to_string()
}

#[test]
fn costs_reach_the_solution_and_come_back_from_json_and_from_a_text_save() {
    let args = "-A open -w 12 -H 9 --obstacles 0.2 --terrain 0.5 -s 4";
    let made = run(&format!("{args} --solver dijkstra -f json")).ok();
    let json = made.json();
    let entered = json["solution"].as_array().unwrap()[1..].iter();
    let cost: u64 =
        entered.map(|cell| json["costs"][cell.as_u64().unwrap() as usize].as_u64().unwrap()).sum();
    assert_eq!(
        [&json["mazewright"], &json["stats"]["cost"], &json["walk"]["cost"]],
        [&json!(3), &json!(cost), &json!(cost)]
    );
    assert!(run(args).ok().err.contains("does not show the costs"));
    let desk = Desk::new();
    desk.run(&format!("{args} -o field.txt")).ok();
    assert_eq!(desk.run("-l field.txt -f json").ok().source().puzzle.costs(), made.source().puzzle.costs());
    assert_eq!(fed("-l - -f json", &made.out).ok().source().puzzle, made.source().puzzle);
    for format in ["tiles", "tiled", "stl"] {
        assert!(
            desk.run(&format!("{args} -f {format} -o out.{format}")).ok().err.contains("the costs"),
            "{format}"
        );
    }
}

#[test]
fn the_manuals_solver_is_judged() {
    let code =
        include_str!("../../docs/search.md").split("```python").nth(1).unwrap().split("```").next().unwrap();
    for (args, verdict) in
        [("--braid", "which is the shortest"), ("-A open --terrain 0.6", "more than the cheapest")]
    {
        let maze = run(&format!("-s 1 {args} -f json")).ok().out;
        let homework = finish(
            Command::new("python3").args(["-c", code]).stdin(Stdio::piped()).stdout(Stdio::piped()),
            maze.as_bytes(),
        )
        .ok()
        .out;
        let judged = fed("-l - --solver yours", homework).ok();
        assert!(judged.out.contains(verdict), "{}", judged.out);
    }
}

#[test]
fn a_wrong_move_is_refused_with_its_number() {
    fed("-l -", with_steps(&json!([["look", 0], ["move", 0, 2]])))
        .fails(3, "step 2: the move from cell 0 to 2 goes through a wall");
    fed("-l -", with_steps(&json!([["move", 0, 1], ["move", 2, 3]])))
        .fails(3, "step 2: the move is from cell 2");
    fed("-l -", with_steps(&json!([["move", 0, 3]])))
        .fails(3, "step 1: the move from cell 0 to 3 cuts the corner");
    assert!(fed("-l -", with_steps(&json!([["move", 0, 1]]))).ok().err.contains("Not solved"));
}

#[test]
fn scenarios_give_their_costs_and_a_bad_line_is_named() {
    let desk = Desk::new();
    desk.put("yard.map", MAP);
    desk.put("good.scen", "version 1\r\n0\tmaps/yard.map\t4\t3\t0\t0\t3\t2\t5\r\n");
    for solver in ["dijkstra", "astar", "bidirectional", "jps"] {
        let out = desk.run(&format!("scenarios yard.map good.scen --solver {solver}")).ok().out;
        assert!(out.starts_with("expected,cost,expanded\n5,5,"), "{solver}: {out}");
    }
    for (line, cause) in [
        ("0 yard.map 4 3 1 1 3 2 3", "line 3: the start, at 1, 1, is in a wall"),
        ("0 yard.map 4 3 0 0 4 2 3", "line 3: the goal, at 4, 2, is off the map"),
        ("0 lake.map 4 3 0 0 3 2 5", "line 3: it is for the map \"lake.map\""),
        ("0 lake.map 9 9 0 0 3 2 5", "line 3: it is for \"lake.map\", of 9 × 9"),
    ] {
        desk.put("bad.scen", format!("version 1\n0 yard.map 4 3 0 0 3 0 3\n{line}\n"));
        desk.run("scenarios yard.map bad.scen").fails(3, cause);
    }
}

#[test]
fn a_figure_of_a_search_has_its_numbers_and_a_legend() {
    let svg = run(
        "-A open -w 6 -H 5 -s 1 --terrain 0.3 -f svg --view view=solve&solver=astar&show=numbers,queue&t=6",
    )
    .ok()
    .out;
    for part in ["numbers", "parts", "parents", "next", "legend-words"] {
        assert!(svg.contains(&format!("id=\"{part}")), "{part}");
    }
}

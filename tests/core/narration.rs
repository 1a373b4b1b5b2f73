//! What each step's account claims, checked against the maze and against records kept here.

use std::collections::{BTreeMap, BTreeSet};

use mazewright::maze::{Explanation, Flood};
use mazewright::text::Keyed;
use mazewright::{Algorithm, Attempt, Cell, Edge, Hand, Maze, Recipe, Solver, Step};
use proptest::prelude::*;

use crate::support::{all_recipes, recipe, seeded};

fn distance(maze: &Maze, from: Cell, to: Cell) -> Option<u32> {
    Flood::new(maze, from).distance(to)
}

/// The number that a sentence gives just before some words; "its one" is 1.
fn number_before(sentence: &str, words: &str) -> Option<usize> {
    let word = sentence.split_once(words)?.0.trim_end().rsplit(' ').next()?;
    if word == "one" { Some(1) } else { word.parse().ok() }
}

fn edge_of(step: Step) -> Option<Edge> {
    match step {
        Step::Link(edge) | Step::Wall(edge) | Step::Move(edge) | Step::Keep(edge) => Some(edge),
        _ => None,
    }
}

/// What has happened so far, worked out from the steps alone.
#[derive(Default)]
struct Record {
    inside: BTreeSet<Cell>,
    left: usize,
    trail: Vec<Cell>,
}

fn check_carver(step: Step, explanation: &Explanation, before: &Maze, record: &Record) {
    let (grid, says) = (before.grid(), |words: &str| explanation.sentence.contains(words));
    let neighbours = |cell, inside: bool| {
        grid.edges(cell, grid.sides(cell)).filter(|edge| record.inside.contains(&edge.to) == inside).count()
    };
    let claim =
        |words: &str, is_true: bool| assert!(!says(words) || is_true, "{step:?}: {}", explanation.sentence);
    claim("no fresh neighbour", neighbours(step.head(), false) == 0);
    claim("already in the maze", record.inside.contains(&step.head()));
    claim("finds a fresh cell", !record.inside.contains(&step.head()));
    claim("not beside the maze", neighbours(step.head(), true) == 0);
    let Some(edge) = edge_of(step) else { return };
    let is_joined = distance(before, edge.from, edge.to).is_some();
    claim("already joined", is_joined);
    claim("go round a loop", is_joined);
    claim("leads to a fresh cell", !record.inside.contains(&edge.to));
    claim("was pointing at it", before.open(edge.from).has(edge.side));
    claim("Nothing joined", !is_joined);
    claim("different sets", !is_joined);
    claim("fresh cell behind it", !is_joined);
    claim("random dead end", before.open(edge.to).len() == 1);
    claim("reaches the maze", record.inside.contains(&edge.to));
    claim(
        "neither the maze nor the trail",
        !record.inside.contains(&edge.to) && !record.trail.contains(&edge.to),
    );
    let looped = record.trail.iter().position(|&cell| cell == edge.to).map(|at| record.trail.len() - at);
    claim(
        "own trail",
        looped == Some(explanation.erased.len())
            && looped == number_before(&explanation.sentence, "steps is erased"),
    );
    claim(
        "fresh neighbour",
        says("no fresh")
            || number_before(&explanation.sentence, "fresh neighbour") == Some(neighbours(edge.from, false)),
    );
    for words in ["neighbour in the maze", "neighbours in the maze"] {
        claim(words, number_before(&explanation.sentence, words) == Some(neighbours(edge.to, true)));
    }
    claim("at random.", says("moves at random") || explanation.choices.len() > 1);
    let is_among = explanation.choices.iter().any(|&choice| choice == edge || choice == edge.reversed());
    assert!(
        explanation.choices.is_empty() || is_among != matches!(step, Step::Wall(_)),
        "{step:?}: {explanation:?}"
    );
    assert_eq!(explanation.closing.is_some(), says("already joined") || says("go round a loop"));
    if explanation.closing.is_some() {
        let mut after = before.clone();
        after.apply(step);
        assert_eq!(Some(explanation.its_loop(&after).len() as u32), distance(before, edge.from, edge.to));
    }
}

/// Checks every step of a recipe's run, and gives their accounts.
fn narrate(recipe: &Recipe) -> Vec<Explanation> {
    let (mut run, mut record, mut explanations) = (recipe.run().unwrap(), Record::default(), Vec::new());
    // py_maze's carvers are in their first cell before any step.
    record.inside.extend(recipe.compat.map(|_| 0));
    let mut before = run.maze().clone();
    while let Some(step) = run.next() {
        let explanation = run.explain().unwrap();
        if let (Step::Move(edge), true) = (step, record.trail.is_empty()) {
            record.trail.push(edge.from);
        }
        check_carver(step, &explanation, &before, &record);
        match step {
            Step::Start(cell) => drop(record.inside.insert(cell)),
            Step::Link(edge) => {
                record.inside.extend([edge.from, edge.to]);
                record.trail.clear();
            }
            Step::Leave(_) => record.left += 1,
            Step::Move(edge) => {
                record
                    .trail
                    .truncate(record.trail.iter().position(|&cell| cell == edge.to).unwrap_or(usize::MAX));
                record.trail.push(edge.to);
            }
            _ => {}
        }
        before = run.maze().clone();
        let (grid, inside) = (before.grid(), &record.inside);
        let is_beside = |&cell: &Cell| {
            !inside.contains(&cell)
                && grid.edges(cell, grid.sides(cell)).any(|edge| inside.contains(&edge.to))
        };
        let expected = match explanation.store {
            Some(("Stack" | "Active cells", _)) => Some(inside.len() - record.left),
            Some(("Frontier", _)) => Some(grid.cells().filter(is_beside).count()),
            Some(("Sets" | "Pieces", _)) => Some(grid.cell_count() as usize - before.passages().count()),
            Some(("Fresh cells", _)) => Some(grid.cell_count() as usize - inside.len()),
            Some(("Trail", _)) if matches!(step, Step::Move(_)) => Some(record.trail.len() - 1),
            _ => None,
        };
        assert!(
            expected.is_none() || expected == explanation.store.map(|store| store.1 as usize),
            "{step:?}: {explanation:?}"
        );
        explanations.push(explanation);
    }
    explanations
}

fn narrate_solver(solver: Solver, recipe: &Recipe) -> Vec<Explanation> {
    let puzzle = recipe.build().unwrap();
    let (maze, goal) = (puzzle.maze(), puzzle.goal().cell);
    let (mut attempt, mut explanations) = (Attempt::new(solver, Hand::Right, &puzzle), Vec::new());
    let (mut seen, mut filled, mut crossed) = (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
    while let Some(step) = attempt.next() {
        let (explanation, cell) = (attempt.explain().unwrap(), step.head());
        let claim = |words: &str, is_true: bool| {
            assert!(!explanation.sentence.contains(words) || is_true, "{step:?}: {}", explanation.sentence);
        };
        claim("It is the goal", cell == goal);
        claim("a new cell", !seen.contains(&cell));
        claim("been before", seen.contains(&cell));
        claim("been in this cell before", seen.contains(&cell));
        claim("at most one way out", maze.exits(cell).filter(|edge| !filled.contains(&edge.to)).count() <= 1);
        claim(
            "at least",
            number_before(&explanation.sentence, "to go").map(|guess| guess as u32)
                <= distance(maze, cell, goal),
        );
        claim(
            "from the start, and",
            number_before(&explanation.sentence, "step").map(|steps| steps as u32)
                == distance(maze, puzzle.start().cell, cell),
        );
        if let Some(edge) = edge_of(step) {
            let exits = maze.open(edge.from);
            claim("bumps into a wall", !exits.has(edge.side));
            claim("only one passage", exits.len() == 1);
            claim(
                "passages it takes",
                number_before(&explanation.sentence, "passages") == Some(exits.len() as usize),
            );
            claim(
                "Every passage there is chalked",
                maze.exits(edge.from).all(|exit| crossed.contains(&(exit.from, exit.to))),
            );
            claim("an unmarked passage", !crossed.contains(&(edge.from, edge.to)));
            crossed.extend([(edge.from, edge.to), (edge.to, edge.from)]);
        }
        seen.insert(cell);
        filled.extend(matches!(step, Step::Leave(_)).then_some(cell));
        explanations.push(explanation);
    }
    explanations
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn what_a_carver_says_is_true(recipe in all_recipes()) {
        prop_assert!(narrate(&recipe).iter().all(|explanation| explanation.sentence.ends_with('.') && explanation.ran != 0));
    }

    #[test]
    fn what_a_solver_says_is_true(recipe in all_recipes(), solver in proptest::sample::select(Solver::ALL)) {
        prop_assert!(narrate_solver(solver, &recipe).iter().all(|explanation| explanation.sentence.ends_with('.') && explanation.ran != 0));
    }
}

#[test]
fn every_line_of_every_pseudocode_is_reached() {
    let mut explanations = Vec::new();
    for seed in 0..3 {
        let made = |query: String| recipe(&format!("w=8&h=6&braid=50&seed={seed}&{query}"));
        for (algorithm, grid) in
            Algorithm::ALL.iter().flat_map(|it| ["square", "triangle"].map(|grid| (it.key(), grid)))
        {
            explanations.extend(narrate(&made(format!("algo={algorithm}&grid={grid}"))));
        }
        for algorithm in ["backtracker", "prim", "division"] {
            explanations.extend(narrate(&made(format!("algo={algorithm}&compat=py_maze"))));
        }
        explanations
            .extend(Solver::ALL.iter().flat_map(|&solver| narrate_solver(solver, &made(String::new()))));
    }
    let mut reached: BTreeMap<Vec<&str>, u16> = BTreeMap::new();
    for explanation in explanations {
        *reached.entry(explanation.code).or_default() |= explanation.ran;
    }
    assert_eq!(reached.len(), 28);
    for (code, ran) in reached {
        assert!((5..=10).contains(&code.len()) && ran == (1 << code.len()) - 1, "{ran:b} of {code:#?}");
    }
}

#[test]
fn on_rings_a_step_says_what_a_row_is() {
    let says = |query: String| {
        narrate(&recipe(&format!("w=4&h=4&{query}"))).iter().any(|it| it.sentence.contains("a row is a ring"))
    };
    for algorithm in Algorithm::ALL.iter().filter(|it| !it.is_labyrinth()).map(|it| it.key()) {
        let has_rows = ["binary-tree", "sidewinder", "eller", "hunt-and-kill"].contains(&algorithm);
        assert_eq!(says(format!("algo={algorithm}&grid=polar")), has_rows, "{algorithm}");
        assert!(!says(format!("algo={algorithm}")), "{algorithm}");
    }
}

//! What each step's account claims, checked against the maze and against records kept here.

use std::collections::{BTreeMap, BTreeSet};

use mazewright::maze::{Explanation, Flood, Thinking};
use mazewright::text::Keyed;
use mazewright::{Algorithm, Attempt, Cell, Edge, Hand, Maze, Recipe, Solver, Step};
use proptest::prelude::*;

use crate::support::{all_recipes, recipe, seeded};

fn distance(maze: &Maze, from: Cell, to: Cell) -> Option<u32> {
    Flood::new(maze, from).distance(to)
}

/// The number that a sentence gives just before some words; "its only" is 1.
fn number_before(sentence: &str, words: &str) -> Option<usize> {
    let word = sentence.split_once(words)?.0.trim_end().rsplit(' ').next()?;
    if word == "only" { Some(1) } else { word.parse().ok() }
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
    claim("no unvisited neighbour", neighbours(step.head(), false) == 0);
    claim("already in the maze", record.inside.contains(&step.head()));
    claim("finds an unvisited cell", !record.inside.contains(&step.head()));
    claim("not beside the maze", neighbours(step.head(), true) == 0);
    let Some(edge) = edge_of(step) else { return };
    let is_joined = distance(before, edge.from, edge.to).is_some();
    claim("already joined", is_joined);
    claim("there is a loop", is_joined);
    claim("leads to an unvisited cell", !record.inside.contains(&edge.to));
    claim("was pointing at it", before.open(edge.from).has(edge.side));
    claim("Nothing joined", !is_joined);
    claim("different sets", !is_joined);
    claim("unvisited cell behind it", !is_joined);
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
        "unvisited neighbour",
        says("no unvisited")
            || number_before(&explanation.sentence, "unvisited neighbour")
                == Some(neighbours(edge.from, false)),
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
    assert_eq!(explanation.closing.is_some(), says("already joined") || says("there is a loop"));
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
            Some(("Unvisited cells", _)) => Some(grid.cell_count() as usize - inside.len()),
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
    let mut options = mazewright::SolverOptions::from(Hand::Right);
    options.diagonal = solver == Solver::JumpPoint;
    let (mut attempt, mut explanations) = (Attempt::new(solver, options, &puzzle), Vec::new());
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
                "passages. The walker",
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

/// The account of every step of some runs of every algorithm and solver.
fn all_explanations() -> Vec<Explanation> {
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
        explanations.extend(narrate_solver(Solver::JumpPoint, &made("algo=open&obstacles=15".into())));
    }
    explanations
}

#[test]
fn every_line_of_every_pseudocode_is_reached() {
    let mut reached: BTreeMap<Vec<&str>, u16> = BTreeMap::new();
    for explanation in all_explanations() {
        *reached.entry(explanation.code).or_default() |= explanation.ran;
    }
    assert_eq!(reached.len(), 33);
    for (code, ran) in reached {
        assert!((5..=10).contains(&code.len()) && ran == (1 << code.len()) - 1, "{ran:b} of {code:#?}");
    }
}

#[test]
fn on_rings_a_step_says_what_a_row_is() {
    let says = |query: String| {
        narrate(&recipe(&format!("w=4&h=4&{query}"))).iter().any(|it| it.aside.contains("a row is a ring"))
    };
    for algorithm in Algorithm::ALL.iter().filter(|it| !it.is_labyrinth()).map(|it| it.key()) {
        let has_rows = ["binary-tree", "sidewinder", "eller", "hunt-and-kill"].contains(&algorithm);
        assert_eq!(says(format!("algo={algorithm}&grid=polar")), has_rows, "{algorithm}");
        assert!(!says(format!("algo={algorithm}")), "{algorithm}");
    }
}

/// Words of a sentence, and words of the line that must be lit beside it.
const TOLD: &[(&str, &str)] = &[
    ("and put it on the stack", "starting cell on the stack"),
    ("top of the stack carves", "carve to one"),
    ("take it off the stack", "off the stack"),
    ("put it on the list", "on the active list"),
    ("It carves to", "carve to one"),
    ("comes off the list", "off the list"),
    ("walker starts", "put a walker"),
    ("The walker carves", "carve to one"),
    ("hunt for a new place", "hunt along"),
    ("hunt skips", "hunt along"),
    ("hunt finds", "join the first"),
    ("the wall it crossed opens", "open the wall crossed"),
    ("no wall changes", "change nothing"),
    ("Wilson takes over", "then switch"),
    ("nothing to carve", "do nothing"),
    ("This cell carves", "carve to one"),
    ("pick a line", "pick a line"),
    ("wall grows", "build a wall"),
    ("pick two random cells", "pick two"),
    ("One part grows", "grow a part"),
    ("where the two parts meet", "build a wall"),
    ("No cell of this run has a way up", "no way up"),
    ("heads", "heads"),
    ("tails", "tails"),
    ("row stops here", "row stops here"),
    ("keep the wall between", "coin to open it"),
    ("says to open the wall", "coin to open it"),
    ("last row", "last row"),
    ("open downward here", "coin to open down"),
    ("No coin toss", "open one anyway"),
    ("this wall stays", "keep it|never make a loop"),
    ("two sets become one", "merge their sets"),
    ("these two pieces", "open them"),
    ("separate pieces", "list the walls"),
    ("cell starts the maze", "cell in the maze|pick a cell"),
    ("random frontier cell, and join", "join it"),
    ("so we open it", "open it"),
    ("trail grows", "leaving a trail"),
    ("is erased", "erase the loop"),
    ("reaches the maze", "stop walking"),
    ("The trail is carved", "carve along"),
    ("start with a simple maze", "start with a maze"),
    ("wall between them opens", "open it"),
    ("just turns round", "point the origin"),
    ("loses its own arrow", "remove"),
    ("entrance", "entrance"),
    ("one way forward", "only way forward"),
    ("random dead end", "open one"),
    ("begins at the start", "start|one hand"),
    ("waited longest", "waited longest"),
    ("lower estimate", "lowest f"),
    ("We take the cell on top", "cell on top"),
    ("cost is final", "cheapest to reach"),
    ("seems nearer", "seems nearest"),
    ("nearer to its own end", "cheapest cell of either"),
    ("two sides have met", "best meeting"),
    ("which cell it was reached from", "trace"),
    ("It is the goal", "until the goal"),
    ("follow that back", "trace"),
    ("fill it in", "fill it in"),
    ("bumps", "if it is a wall"),
    ("finds it open", "go through"),
    ("nothing new", "go back"),
    ("second trip", "back at the start"),
    ("last used", "remembered exits"),
    ("chalks an unmarked", "take an unmarked"),
    ("turns back", "turn back"),
    ("Every passage there", "go back"),
    ("only one passage", "only one passage"),
    ("takes the first", "take the first"),
];

#[test]
fn the_lit_line_is_the_one_that_the_sentence_tells_of() {
    let mut used: BTreeSet<&(&str, &str)> = BTreeSet::new();
    for explanation in all_explanations() {
        let line = explanation.line.unwrap();
        let rows: Vec<_> = TOLD.iter().filter(|row| explanation.sentence.contains(row.0)).collect();
        let is_lit =
            |row: &&(&str, &str)| row.1.split('|').any(|words| explanation.code[line].contains(words));
        assert!(explanation.has_run(line) && !rows.is_empty() && rows.iter().all(is_lit), "{explanation:?}");
        used.extend(rows);
    }
    assert_eq!(TOLD.iter().find(|row| !used.contains(row)), None);
}

#[test]
fn the_words_fit_a_phone() {
    let steered =
        ["algo=houston&bias=50&straight=50&levels=2", "algo=sidewinder&grid=polar", "algo=kruskal&weave=100"];
    let more = steered.into_iter().flat_map(|query| narrate_plainly(&format!("w=8&h=8&{query}")));
    for explanation in all_explanations().into_iter().chain(more) {
        assert!(explanation.sentence.chars().count() < 110, "{}", explanation.sentence);
        assert!(explanation.code.iter().all(|line| line.chars().count() <= 46), "{:?}", explanation.code);
    }
    assert!(Algorithm::ALL.iter().all(|algorithm| algorithm.about().how.len() < 110));
}

fn narrate_plainly(query: &str) -> Vec<Explanation> {
    let mut run = recipe(query).run().unwrap();
    std::iter::from_fn(|| run.next().and_then(|_| run.explain())).collect()
}

#[test]
fn the_growing_tree_says_which_cell_it_picked() {
    for (mix, shares) in [(0, 0..=0), (30, 22..=38), (100, 100..=100)] {
        let mut run = recipe(&format!("algo=growing-tree&mix={mix}")).run().unwrap();
        let (mut active, mut random) = (vec![run.next().unwrap().head()], 0);
        while let Some(step) = run.next() {
            let (sentence, cell) = (run.explain().unwrap().sentence, step.parts().1);
            let is_random = sentence.contains("a random active cell");
            assert!(
                is_random || sentence.contains("the newest") && active.last() == Some(&cell),
                "{sentence}"
            );
            random += u32::from(is_random);
            match step {
                Step::Link(edge) => active.push(edge.to),
                _ => active.retain(|&other| other != cell),
            }
        }
        assert!(shares.contains(&(100 * random / 511)), "{random} at {mix}");
    }
}

#[test]
fn eller_says_whether_a_coin_opened_the_way_down() {
    // A forced way down is the only one of its set, and in a single column half of the coins fail.
    let told = narrate_plainly("algo=eller&w=1&h=401");
    let count = |words| told.iter().filter(|it| it.sentence.contains(words)).count();
    assert!(
        (170..230).contains(&count("No coin toss"))
            && count("No coin toss") + count("says to open down") == 400
    );
    let mut run = recipe("algo=eller").run().unwrap();
    let mut downs = Vec::new();
    while let Some(step) = run.next() {
        if let Step::Link(edge) = step
            && edge.to == edge.from + 16
        {
            let is_forced = run.explain().unwrap().sentence.contains("No coin toss");
            downs.push((edge.from / 16, format!("{:?}", run.mark(edge.from)), is_forced));
        }
    }
    let siblings =
        |one: &(u32, String, bool)| downs.iter().filter(|it| (it.0, &it.1) == (one.0, &one.1)).count();
    assert!(downs.iter().filter(|it| it.2).all(|it| siblings(it) == 1));
}

#[test]
fn houston_says_when_it_changes_over() {
    let told = narrate_plainly("algo=houston&w=6&h=6");
    let at = told.iter().position(|it| it.sentence.contains("Wilson takes over")).unwrap();
    assert_eq!(told[at].store, Some(("Unvisited cells", 24)));
    assert!(told[..at].iter().all(|it| it.sentence.starts_with("Aldous-Broder: ")));
    assert!(told[at + 1..].iter().all(|it| it.sentence.starts_with("Wilson: ")));
}

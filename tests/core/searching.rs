//! The searches, checked against the `pathfinding` crate on a graph that is built here from the passages alone.

use std::collections::{BTreeMap, BTreeSet};

use mazewright::maze::{Sketch, Thinking};
use mazewright::task::finish;
use mazewright::text::Keyed;
use mazewright::{
    Algorithm, Attempt, Cell, Heuristic, Outcome, Puzzle, Share, Solver, SolverOptions, Source,
};
use pathfinding::prelude::{bfs, dijkstra, kruskal};
use proptest::prelude::*;

use crate::support::{all_recipes, passages, puzzle, recipe, seeded, shares};

/// The reference counts in billionths of a step.
const STEP: f64 = 1e9;

/// For each cell, the cells that are one step away and what each step costs.
fn graph(puzzle: &Puzzle, diagonal: bool) -> BTreeMap<Cell, Vec<(Cell, u64)>> {
    let (open, width) = (passages(puzzle.maze()), puzzle.grid().width());
    let mut steps: Vec<_> = open.iter().map(|&(from, to)| (from, to, 1.0)).collect();
    for cell in puzzle.grid().cells().filter(|cell| diagonal && cell % width + 1 < width) {
        let [right, below, across] = [cell + 1, cell + width, cell + width + 1];
        if [(cell, right), (cell, below), (right, across), (below, across)]
            .iter()
            .all(|pair| open.contains(pair))
        {
            steps.extend([(cell, across, 2_f64.sqrt()), (right, below, 2_f64.sqrt())]);
        }
    }
    let mut graph: BTreeMap<_, _> = puzzle.grid().cells().map(|cell| (cell, Vec::new())).collect();
    for (from, to, length) in steps.into_iter().flat_map(|(a, b, length)| [(a, b, length), (b, a, length)]) {
        graph.get_mut(&from).unwrap().push((to, (length * STEP) as u64 * u64::from(puzzle.costs().of(to))));
    }
    graph
}

/// Mazes and open fields on every grid, with any obstacles and terrain, between any two cells.
fn grounds() -> impl Strategy<Value = Puzzle> {
    let some = |most| prop_oneof![Just(Share::NONE), shares(0..=most)];
    (all_recipes(), any::<bool>(), some(400), some(1000), any::<[usize; 2]>()).prop_filter_map(
        "it has too few cells, or the settings conflict",
        |(mut recipe, is_open, obstacles, terrain, ends)| {
            recipe.algorithm = if is_open { Algorithm::Open } else { recipe.algorithm };
            (recipe.obstacles, recipe.terrain) = (obstacles, terrain);
            let made = recipe.build().ok()?;
            let cells: Vec<Cell> = made.grid().cells().collect();
            made.between(cells[ends[0] % cells.len()], cells[ends[1] % cells.len()]).ok()
        },
    )
}

fn options(pairs: &[(&str, &str)]) -> SolverOptions {
    let mut options = SolverOptions::default();
    for (key, value) in pairs {
        options.set(key, value).unwrap();
    }
    options
}

/// Runs a search, and checks its route, its cost and its verdict. Returns its cost as a multiple of the cheapest.
fn judge(solver: Solver, options: SolverOptions, puzzle: &Puzzle) -> Option<f64> {
    let attempt = Attempt::new(solver, options, puzzle).finished();
    let (graph, [start, goal]) =
        (graph(puzzle, attempt.options().diagonal), puzzle.ends().map(|end| end.cell));
    let Some((_, least)) = dijkstra(&start, |cell| graph[cell].clone(), |&cell| cell == goal) else {
        assert_eq!(attempt.outcome(), Outcome::NoRoute, "{solver:?}");
        return None;
    };
    let route = attempt.route();
    assert_eq!((route.first(), route.last()), (Some(&start), Some(&goal)), "{solver:?}");
    let cost: u64 =
        route.windows(2).map(|pair| graph[&pair[0]].iter().find(|step| step.0 == pair[1]).unwrap().1).sum();
    assert!((attempt.cost().unwrap().value() - cost as f64 / STEP).abs() < 1e-5, "{solver:?}");
    assert_eq!(attempt.report().contains("which is the"), cost == least, "{solver:?}: {}", attempt.report());
    if solver == Solver::Flood {
        let fewest = bfs(&start, |cell| graph[cell].iter().map(|step| step.0), |&cell| cell == goal);
        assert_eq!(route.len(), fewest.unwrap().len());
    }
    Some(cost as f64 / least.max(1) as f64)
}

fn is_cheapest(ratio: Option<f64>) -> bool {
    ratio.is_none_or(|ratio| ratio <= 1.0)
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn every_search_agrees_with_the_reference(puzzle in grounds(), diagonal in any::<bool>()) {
        let plain = options(&[("diagonal", if diagonal { "1" } else { "0" })]);
        for solver in [Solver::Flood, Solver::DepthFirst, Solver::Greedy] {
            judge(solver, plain, &puzzle);
        }
        for solver in [Solver::Dijkstra, Solver::AStar, Solver::Bidirectional] {
            prop_assert!(is_cheapest(judge(solver, plain, &puzzle)), "{:?}", solver);
        }
        for &heuristic in Heuristic::ALL {
            let (mut tuned, is_safe) = (plain, heuristic != Heuristic::Manhattan || !diagonal);
            tuned.heuristic = Some(heuristic);
            prop_assert!(is_cheapest(judge(Solver::AStar, tuned, &puzzle)) || !is_safe, "{:?}", heuristic);
        }
        let mut weighted = plain;
        weighted.set("weight", "1.5").unwrap();
        prop_assert!(judge(Solver::AStar, weighted, &puzzle).is_none_or(|ratio| ratio <= 1.5));
        let cheapest = Attempt::new(Solver::Dijkstra, SolverOptions::default(), &puzzle).finished().cost();
        prop_assert_eq!(puzzle.solution().map(|route| puzzle.costs().of_route(puzzle.grid(), route.cells())), cheapest);
    }

    #[test]
    fn jump_point_search_is_cheapest(w in 2..30_u32, h in 2..30_u32, obstacles in 0..45_u32, seed in any::<u32>(), ends in any::<[usize; 2]>()) {
        let field = puzzle(&format!("algo=open&w={w}&h={h}&obstacles={obstacles}&seed={seed}"));
        let cells: Vec<Cell> = field.grid().cells().collect();
        if let Ok(field) = field.between(cells[ends[0] % cells.len()], cells[ends[1] % cells.len()]) {
            prop_assert!(is_cheapest(judge(Solver::JumpPoint, options(&[("diagonal", "1")]), &field)));
        }
    }

    #[test]
    fn the_first_in_the_queue_is_examined_next(puzzle in grounds(), solver in proptest::sample::select(&Solver::SEARCHES[..6])) {
        let mut attempt = Attempt::new(solver, options(&[("diagonal", "1")]), &puzzle);
        attempt.next();
        while let Some(&(next, _)) = attempt.queue(3).unwrap().first.first() {
            let before = attempt.expanded();
            let step = attempt.next();
            prop_assert!(attempt.expanded() == before || step.map(mazewright::Step::head) == Some(next));
        }
    }

    #[test]
    fn any_drawing_comes_back_from_a_link(puzzle in grounds(), strokes in proptest::collection::vec(any::<(u8, usize)>(), 0..40)) {
        let mut sketch = Sketch::new(&puzzle);
        let (grid, cells) = (sketch.grid().clone(), sketch.grid().cells().collect::<Vec<_>>());
        for (kind, at) in strokes {
            let cell = cells[at % cells.len()];
            match kind % 4 {
                0 => sketch.set_block(cell, kind > 60),
                1 => sketch.set_cost(cell, kind % 9 + 1),
                2 => sketch.move_end(at / 7 % 2, cell),
                _ => grid.edges(cell, grid.sides(cell)).nth(at / 7 % 3).is_some_and(|edge| sketch.set_wall(edge, kind > 100)),
            };
        }
        let drawn = finish(sketch.puzzle());
        prop_assert_eq!(&Source::unpack(&drawn.pack().unwrap(), 10_000).unwrap().puzzle, &drawn);
        prop_assert!(is_cheapest(judge(Solver::AStar, SolverOptions::default(), &drawn)));
    }
}

#[test]
fn jump_point_search_says_what_it_lacks() {
    for (query, diagonal, lack) in [
        ("algo=open&grid=hex", "1", "this grid has no diagonals"),
        ("algo=prim", "1", "this maze has thin walls"),
        ("algo=open&terrain=10", "1", "cost more"),
        ("algo=open", "0", "diagonal steps are off"),
    ] {
        let attempt =
            Attempt::new(Solver::JumpPoint, options(&[("diagonal", diagonal)]), &puzzle(query)).finished();
        assert_eq!((attempt.outcome(), attempt.ticks()), (Outcome::Refused, 0));
        assert!(attempt.report().contains(lack), "{}", attempt.report());
    }
}

#[test]
fn a_verdict_says_by_how_much_a_route_misses() {
    let mut costs = vec![1; 9];
    costs[4] = 9;
    let field = puzzle("algo=open&w=3&h=3&ends=3-5").with_costs(costs).unwrap();
    let report = |solver, diagonal| {
        Attempt::new(solver, options(&[("diagonal", diagonal)]), &field).finished().report()
    };
    assert_eq!(
        report(Solver::Flood, "0"),
        "Solved with a route of 2 steps that costs 10, 6 more than the cheapest."
    );
    assert_eq!(
        report(Solver::AStar, "1"),
        "Solved with a route of 2 steps that costs 2.83, which is the cheapest."
    );
}

#[test]
fn obstacles_and_terrain_cover_their_shares() {
    let field = puzzle("algo=open&w=40&h=25&obstacles=30&terrain=50");
    assert_eq!(field.grid().cell_count(), 700);
    assert_eq!(field.costs().all().iter().filter(|&&cost| cost > 1).count(), 350);
    assert!(field.solution().is_some());
}

#[test]
fn kruskal_and_true_prim_reach_the_minimum_spanning_tree_of_the_weights_on_show() {
    for grid in ["square", "hex", "triangle", "polar&h=4", "upsilon"] {
        let of = |algorithm| recipe(&format!("w=7&h=6&grid={grid}&algo={algorithm}"));
        let (run, carved) = (of("kruskal").run().unwrap(), of("kruskal").build().unwrap());
        let weights = run.weights().unwrap();
        let walls: Vec<_> = carved
            .grid()
            .cells()
            .flat_map(|cell| weights.behind(cell))
            .map(|(edge, weight)| (edge.from.min(edge.to), edge.from.max(edge.to), weight))
            .collect();
        let tree: BTreeSet<_> = kruskal(&walls).map(|(&from, &to, _)| (from.min(to), from.max(to))).collect();
        assert_eq!(passages(carved.maze()), tree, "{grid}");
        assert_eq!(passages(of("true-prim").build().unwrap().maze()), tree, "{grid}");
    }
}

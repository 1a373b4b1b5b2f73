use std::collections::{BTreeMap, BTreeSet};

use mazewright::text::Keyed;
use mazewright::{Attempt, End, Hand, Maze, Outcome, Puzzle, Solver, Step};
use proptest::prelude::*;

use crate::support::{all_recipes, naive_distances, passages, puzzle, seeded};

/// Made mazes, open rooms, and mazes with passages blocked, with the ends anywhere.
fn puzzles() -> impl Strategy<Value = Puzzle> {
    (all_recipes(), 0..4_u8, any::<[usize; 3]>()).prop_filter_map(
        "the damage spoils a crossing",
        |(recipe, damage, [start, goal, stride])| {
            let whole = recipe.build().unwrap();
            let mut maze = if damage == 0 { Maze::empty(whole.grid()) } else { whole.maze().clone() };
            if damage == 1 {
                whole.maze().passages().step_by(stride % 20 + 1).for_each(|edge| maze.wall(edge));
            }
            let cells: Vec<u32> = whole.grid().cells().collect();
            let end = |index: usize| End { cell: cells[index % cells.len()], door: None };
            let damaged = Puzzle::new(maze, end(start), end(goal), Vec::new());
            assert!(damaged.is_ok() || !recipe.weave.is_none());
            if damage == 2 { Some(whole) } else { damaged.ok() }
        },
    )
}

fn attempt(solver: Solver, hand: Hand, puzzle: &Puzzle) -> (Attempt, Vec<Step>) {
    let mut attempt = Attempt::new(solver, hand, puzzle);
    let steps = attempt.by_ref().take(20 * puzzle.grid().len() as usize).collect();
    assert_ne!(attempt.outcome(), Outcome::Searching, "{solver:?} did not end");
    (attempt, steps)
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn every_solver_ends_with_a_true_answer(puzzle in puzzles(), hand in proptest::sample::select(Hand::ALL)) {
        let (start, goal) = (puzzle.start().cell, puzzle.goal().cell);
        let (shortest, open) = (naive_distances(puzzle.maze(), start).get(&goal).copied(), passages(puzzle.maze()));
        for solver in crate::support::solvers() {
            let (attempt, steps) = attempt(solver, hand, &puzzle);
            let route = attempt.route();
            let moves: Vec<_> = steps.iter().filter_map(|step| if let Step::Move(edge) = step { Some(*edge) } else { None }).collect();
            prop_assert!(moves.iter().all(|edge| puzzle.maze().open(edge.from).has(edge.side)));
            if attempt.outcome() == Outcome::Solved {
                prop_assert_eq!((route[0], route[route.len() - 1]), (start, goal));
                prop_assert!(route.windows(2).all(|pair| open.contains(&(pair[0].min(pair[1]), pair[0].max(pair[1])))));
                prop_assert_eq!(route.iter().collect::<BTreeSet<_>>().len(), route.len());
            } else if shortest.is_some() {
                prop_assert_eq!((solver, attempt.outcome()), (Solver::WallFollower, Outcome::Stranded));
                prop_assert!(puzzle.stats().loops > 0 && moves.iter().all(|edge| edge.to != goal));
                prop_assert!(attempt.report().contains("island"));
            } else {
                prop_assert!(attempt.report().contains("no route"));
            }
            match solver {
                Solver::Flood | Solver::AStar | Solver::Dijkstra | Solver::Bidirectional | Solver::DeadEndFilling => prop_assert_eq!(attempt.route_steps(), shortest),
                Solver::Tremaux => {
                    let mut crossings = BTreeMap::new();
                    for edge in &moves {
                        *crossings.entry((edge.from.min(edge.to), edge.from.max(edge.to))).or_insert(0) += 1;
                    }
                    prop_assert!(crossings.values().all(|&count| count <= 2));
                    prop_assert_eq!(attempt.steps() as usize, moves.len());
                }
                Solver::Theseus if shortest.is_some() => {
                    let second_trip = &steps[steps.iter().rposition(|step| matches!(step, Step::Start(_))).unwrap()..];
                    prop_assert_eq!(second_trip.iter().map(|step| step.head()).collect::<Vec<_>>(), route);
                }
                _ => {}
            }
        }
    }
}

#[test]
fn the_hands_take_opposite_turns() {
    // Entering an open room at the top left, heading down: the left hand finds the top wall.
    let corners = puzzle("w=3&h=3&ends=corners");
    let room = Puzzle::new(Maze::empty(corners.grid()), corners.start(), corners.goal(), Vec::new()).unwrap();
    assert_eq!(attempt(Solver::WallFollower, Hand::Left, &room).0.route(), [0, 1, 2, 5, 8]);
    assert_eq!(attempt(Solver::WallFollower, Hand::Right, &room).0.route(), [0, 3, 6, 7, 8]);

    let island =
        Puzzle::new(room.maze().clone(), room.start(), End { cell: 4, door: None }, Vec::new()).unwrap();
    let (stranded, _) = attempt(Solver::WallFollower, Hand::Left, &island);
    assert_eq!((stranded.outcome(), stranded.steps(), stranded.cells_seen()), (Outcome::Stranded, 8, 8));
}

#[test]
fn filling_says_when_loops_stay_standing() {
    let report = |query| {
        let puzzle = puzzle(query);
        attempt(Solver::DeadEndFilling, Hand::Left, &puzzle).0.report()
    };
    assert!(report("braid=50").contains("Loops"));
    assert!(report("braid=0").ends_with("which is the shortest."));
}

#[test]
fn a_star_sees_less_than_the_flood() {
    let puzzle = puzzle("algo=kruskal&braid=100&ends=centre&w=31&h=31");
    let seen = |solver| attempt(solver, Hand::Left, &puzzle).0.cells_seen();
    assert!(seen(Solver::AStar) < seen(Solver::Flood));
}

/// An end with a door is on the outer wall, so the island must be at the other.
#[test]
fn a_stranded_wall_follower_names_the_end_that_is_on_the_island() {
    let mut seen = [0, 0];
    for (grid, seed) in ["square", "hex", "triangle", "polar&h=6"]
        .into_iter()
        .flat_map(|grid| (0..60).map(move |seed| (grid, seed)))
    {
        let puzzle =
            crate::support::recipe(&format!("w=10&h=10&grid={grid}&braid=60&seed={seed}")).build().unwrap();
        for hand in [Hand::Left, Hand::Right] {
            let mut attempt = mazewright::Attempt::new(Solver::WallFollower, hand, &puzzle);
            attempt.by_ref().for_each(drop);
            let report = attempt.report();
            for (end, truth) in ["The goal is on an island", "hand on an island"].into_iter().enumerate() {
                if attempt.outcome() == Outcome::Stranded && puzzle.ends()[end].door.is_some() {
                    assert!(report.contains(truth), "{grid} {seed} {hand:?}: {report}");
                    seen[end] += 1;
                }
            }
        }
    }
    assert!(seen.iter().all(|&count| count > 5), "{seen:?}");
}

#[test]
fn a_solvers_legend_names_the_marks_that_it_makes_and_no_others() {
    use mazewright::maze::{Mark, Thinking};
    for solver in crate::support::solvers().chain([Solver::JumpPoint]) {
        let (mut options, jumps) = (mazewright::SolverOptions::default(), solver == Solver::JumpPoint);
        options.diagonal = jumps;
        let puzzle = puzzle(if jumps { "w=8&h=8&algo=open&obstacles=15" } else { "w=8&h=8&braid=40" });
        let (mut attempt, mut made) = (Attempt::new(solver, options, &puzzle), Vec::new());
        while attempt.next().is_some() {
            made.extend((0..64).map(|cell| attempt.mark(cell)).filter(|&mark| mark != Mark::Settled));
        }
        let named: Vec<Mark> = solver.legend().iter().map(|key| key.0).collect();
        assert!(
            made.iter().all(|mark| named.contains(mark)) && named.iter().all(|mark| made.contains(mark)),
            "{solver:?}"
        );
    }
}

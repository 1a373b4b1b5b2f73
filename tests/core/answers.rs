//! Marking answers.

use mazewright::solve::{Answer, FaultKind, moves_of};
use mazewright::{Solver, SolverOptions, Source};
use proptest::prelude::*;

use crate::support::{all_recipes, puzzle, seeded};

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn the_solution_is_optimal_and_a_detour_only_solves(mut recipe in all_recipes()) {
        recipe.terrain = mazewright::Share::percent(40);
        let made = recipe.build().unwrap();
        let cells = made.solution().unwrap().cells().to_vec();
        let mark = |cells: &[u32]| made.mark(&Answer::Route(cells.iter().map(|&cell| cell.into()).collect()));
        prop_assert_eq!((mark(&cells).is_optimal, Some(mark(&cells).cost as u32)), (true, made.stats().cost));
        if made.grid().is_flat_squares() {
            prop_assert_eq!(made.mark(&Answer::Moves(moves_of(made.grid(), &cells))), mark(&cells));
        }
        if cells.len() > 1 {
            let longer = mark(&[&cells[..2], &cells].concat());
            prop_assert_eq!((longer.fault, longer.is_optimal), (None, false));
        }
    }
}

#[test]
fn the_first_bad_move_is_named_and_played() {
    // Three columns and two rows: the top row is open, and so is the right column.
    let json = r#"{"mazewright":3,"grid":"square","width":3,"height":2,"passages":[[0,1],[1,2],[2,5],[4,5]],"blocked":[3],"start":0,"goal":5}"#;
    let made = Source::load(json.as_bytes()).unwrap();
    for (answer, kind, at) in [
        ("RDR", FaultKind::Wall, 2),
        ("d", FaultKind::Wall, 1),
        ("e, e, s, s", FaultKind::Outside, 4),
        ("RR", FaultKind::Unfinished, 3),
        ("RXD", FaultKind::Malformed, 2),
        ("0 2 5", FaultKind::Jump, 1),
        ("[1, 2, 5]", FaultKind::WrongStart, 1),
        (r#"{"route": [0, 1, -4]}"#, FaultKind::Outside, 2),
    ] {
        let marking = made.puzzle.mark(&answer.parse().unwrap());
        assert_eq!(marking.fault.as_ref().map(|fault| (fault.kind, fault.at)), Some((kind, at)), "{answer}");
        let mut played = made.clone();
        played.steps = Some(marking.recording(&made.puzzle).unwrap());
        assert!(
            played
                .attempt(Solver::Yours, SolverOptions::default())
                .finished()
                .report()
                .starts_with("Not solved"),
            "{answer}"
        );
    }
    assert_eq!(puzzle("grid=hex").mark(&"RR".parse().unwrap()).fault.unwrap().kind, FaultKind::Malformed);
}

#[test]
fn a_saved_solution_that_cannot_be_walked_gets_a_note() {
    let note = |solution: &str| {
        let json = format!(
            r#"{{"mazewright":1,"grid":"square","width":3,"height":1,"passages":[[0,1],[1,2]],"start":0,"goal":2,"solution":{solution}}}"#
        );
        mazewright::format::read(json.as_bytes(), &mazewright::format::ReadOptions::default()).unwrap().note
    };
    assert!(["[0,1,2]", "null"].iter().all(|sound| !note(sound).contains("solution")));
    assert!(
        note("[0,2]").contains("cannot be walked, and is left out: move 1 jumps")
            && note("7").contains("cannot be walked")
    );
}

#[test]
fn an_answer_is_found_among_the_other_keys_of_its_json() {
    let read = |text: &str| text.parse::<Answer>().unwrap();
    assert_eq!(read(r#"{"model": "a", "moves": "RRD", "id": 3}"#), Answer::Moves("RRD".into()));
    assert_eq!(read(r#"{"route":[0,1, 2],"id":3}"#), Answer::Route(vec![0, 1, 2]));
}

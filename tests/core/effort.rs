//! Effort, and ends in the outer wall.

use mazewright::{Ends, Side, Wrap};
use proptest::prelude::*;

use crate::support::{all_recipes, naive_distances, puzzle, recipe, seeded};

#[test]
fn effort_spans_about_six_to_one_over_200_seeds() {
    for (algorithm, expected) in
        [("backtracker", [48, 144, 304]), ("wilson", [44, 112, 272]), ("prim", [34, 88, 294])]
    {
        let mut efforts = Vec::new();
        let first = recipe(&format!("w=16&h=20&ends=corners&seed=1&algo={algorithm}"));
        first.efforts(200, |_, effort| efforts.push(effort)).unwrap();
        efforts.sort_unstable();
        assert_eq!([efforts[0], efforts[100], efforts[199]], expected, "{algorithm}");
    }
}

#[test]
fn with_no_choices_effort_is_the_length_of_the_path() {
    let labyrinth = puzzle("algo=chartres");
    assert_eq!(labyrinth.effort(), labyrinth.stats().solution);
    assert!(recipe("algo=unicursal").efforts(2, |_, _| ()).is_err());
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn effort_is_at_least_the_solution_and_at_most_a_tour(recipe in all_recipes()) {
        let puzzle = recipe.build().unwrap();
        let (stats, effort) = (puzzle.stats(), puzzle.effort().unwrap());
        prop_assert!((stats.solution.unwrap()..2 * stats.cells).contains(&effort));
    }

    #[test]
    fn rim_ends_have_doors_and_no_such_pair_is_farther_apart(mut recipe in all_recipes()) {
        (recipe.ends, recipe.braid) = (Ends::Rim, mazewright::Share::NONE);
        let Ok(puzzle) = recipe.build() else {
            prop_assert!(recipe.wrap == Wrap::Torus || recipe.is_solid());
            return Ok(());
        };
        prop_assert!(puzzle.ends().iter().all(|end| end.door.is_some()));
        let (grid, length) = (puzzle.grid(), puzzle.stats().solution.unwrap());
        for from in grid.cells().filter(|&cell| !grid.is_masked() && !grid.rim(cell).is_empty()).take(12) {
            let distances = naive_distances(puzzle.maze(), from);
            prop_assert!(distances.iter().all(|(&cell, &steps)| grid.rim(cell).is_empty() || steps <= length));
        }
    }
}

#[test]
fn a_door_never_opens_into_a_hole() {
    for seed in 0..40 {
        let ring = puzzle(&format!("w=21&h=21&mask=ring&ends=rim&algo=prim&seed={seed}"));
        let (layout, middle) = (ring.grid().layout(), ring.grid().bounds().center());
        for end in ring.ends() {
            let door: Side = end.door.unwrap();
            assert!(layout.wall(end.cell, door).at(0.5).distance(middle) > 9.0, "seed {seed}");
        }
    }
}

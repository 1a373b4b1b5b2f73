use std::collections::BTreeSet;

use mazewright::maze::Survey;
use mazewright::task::finish;
use mazewright::{Ends, Maze, Side, Spot};
use proptest::prelude::*;

use crate::support::{all_recipes, naive_distances, passages, perfect_recipes, puzzle, recipes, seeded};

/// The sizes of the connected parts among some cells.
fn part_sizes(maze: &Maze, cells: &BTreeSet<u32>) -> Vec<usize> {
    let mut among = Maze::walled(maze.grid());
    maze.passages()
        .filter(|edge| cells.contains(&edge.from) && cells.contains(&edge.to))
        .for_each(|edge| among.link(edge));
    let (mut left, mut sizes) = (cells.clone(), Vec::new());
    while let Some(&cell) = left.first() {
        let part = naive_distances(&among, cell);
        left.retain(|cell| !part.contains_key(cell));
        sizes.push(part.len());
    }
    sizes
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn stats_match_a_naive_count_at_any_step(recipe in all_recipes(), steps in 0..400_u64) {
        let (done, mut run) = (recipe.build().unwrap(), recipe.run().unwrap());
        run.advance(steps);
        let (maze, ends) = (run.maze(), (done.start().cell, done.goal().cell));
        let survey = finish(Survey::new(maze, Some(ends)));
        let (stats, passages) = (survey.stats, passages(maze));
        let degree = |cell: u32| passages.iter().filter(|pair| pair.0 == cell || pair.1 == cell).count();
        let with = |wanted: &dyn Fn(usize) -> bool| maze.grid().cells().filter(|&cell| wanted(degree(cell))).collect::<BTreeSet<_>>();
        let all = with(&|_| true);
        prop_assert_eq!(stats.cells as usize, all.len());
        prop_assert_eq!(stats.dead_ends as usize, with(&|degree| degree == 1).len());
        prop_assert_eq!(stats.junctions as usize, with(&|degree| degree > 2).len());
        prop_assert_eq!(stats.loops as usize, passages.len() + part_sizes(maze, &all).len() - all.len());
        prop_assert_eq!(stats.solution, naive_distances(maze, ends.0).get(&ends.1).copied());
        let longest = part_sizes(maze, &with(&|degree| degree == 2)).into_iter().max().unwrap_or(0);
        prop_assert_eq!(stats.longest_corridor as usize, longest);
        prop_assert_eq!(survey.corridor(maze).iter().filter(|&&inside| inside).count(), longest);
    }

    #[test]
    fn no_pair_is_farther_apart_than_the_ends(recipe in perfect_recipes()) {
        let puzzle = recipe.build().unwrap();
        prop_assume!(puzzle.grid().cell_count() < 60);
        let farthest = puzzle.grid().cells().flat_map(|cell| naive_distances(puzzle.maze(), cell).into_values()).max();
        prop_assert_eq!(puzzle.stats().solution, farthest);
    }

    #[test]
    fn braid_removes_its_share_and_only_ever_opens_walls(mut recipe in perfect_recipes(), low in crate::support::shares(0..=1000), high in crate::support::shares(0..=1000)) {
        let mut before = recipe.build().unwrap();
        let dead_ends = before.stats().dead_ends;
        for braid in [low.min(high), low.max(high)] {
            recipe.braid = braid;
            let after = recipe.build().unwrap();
            prop_assert!(passages(after.maze()).is_superset(&passages(before.maze())));
            prop_assert_eq!(after.ends(), before.ends());
            prop_assert!(after.stats().solution <= before.stats().solution);
            let (removed, wanted) = (dead_ends - after.stats().dead_ends, (f64::from(dead_ends) * (10.0 * braid.as_percent()).round() / 1000.0).round() as u32);
            let stuck = after.grid().cells().all(|cell| after.maze().open(cell).len() != 1 || after.maze().closed(cell).is_empty());
            prop_assert!(removed <= wanted + 1 && (removed >= wanted || stuck), "{} of {}", removed, wanted);
            before = after;
        }
    }

    #[test]
    fn collectibles_fill_free_places_and_leave_the_maze_alone(mut recipe in recipes()) {
        let some = recipe.build().unwrap();
        recipe.items = u32::MAX;
        let all = recipe.build().unwrap();
        prop_assert_eq!((some.maze(), some.ends()), (all.maze(), all.ends()));
        let free = |&cell: &u32| all.ends().iter().all(|end| end.cell != cell || end.door.is_some());
        let mut places: BTreeSet<Spot> = all.grid().cells().filter(free).map(Spot::cell).collect();
        places.extend(all.maze().passages().filter(|edge| !all.grid().seams(edge.from).has(edge.side)).map(|edge| Spot::passage(edge.from, edge.to)));
        prop_assert!(all.collectibles().iter().eq(&places));
        prop_assert!(some.collectibles().iter().all(|spot| places.contains(spot)));
        recipe.items = 3;
        prop_assert_eq!(recipe.build().unwrap().collectibles().len(), places.len().min(3));
    }

    #[test]
    fn ends_on_the_boundary_have_doors(recipe in recipes()) {
        let puzzle = recipe.build().unwrap();
        for end in puzzle.ends() {
            let rim = puzzle.grid().rim(end.cell);
            prop_assert!(end.door.map_or(rim.is_empty(), |door| rim.has(door)));
        }
        prop_assert!(recipe.ends == Ends::Farthest || recipe.is_solid() || puzzle.start().door.is_some());
    }
}

#[test]
fn each_rule_puts_the_ends_where_it_says() {
    let ends = |query| puzzle(query).ends().map(|end| (end.cell, end.door));
    assert_eq!(ends("w=5&h=5&ends=corners"), [(0, Some(Side::NORTH)), (24, Some(Side::SOUTH))]);
    assert_eq!(ends("w=5&h=5&ends=centre"), [(0, Some(Side::NORTH)), (12, None)]);
    assert_eq!(ends("w=5&h=5&ends=14-6"), [(14, Some(Side::EAST)), (6, None)]);
    assert_eq!(ends("grid=polar&h=2&ends=corners"), [(7, Some(Side::OUTWARD)), (13, Some(Side::OUTWARD))]);
    assert_eq!(
        crate::support::recipe("w=2&h=2&ends=0-4").build().unwrap_err().to_string(),
        "ends: there is no cell 4; the last is 3"
    );
    assert!(puzzle("").collectibles().is_empty());
}

#[test]
fn river_is_the_mean_length_of_a_dead_end_branch() {
    // A T of three by two: two arms that bend (two steps each) and a stem of one.
    let mut maze = Maze::walled(puzzle("w=3&h=2").grid());
    for (from, to) in [(0, 1), (1, 2), (0, 3), (1, 4), (2, 5)] {
        maze.link(maze.grid().edge_between(from, to).unwrap());
    }
    assert!((finish(maze.river()) - 5.0 / 3.0).abs() < 1e-12);
}

#[test]
fn difficulty_rises_through_its_bands() {
    let band = |size| puzzle(&format!("w={size}&h={size}")).stats().difficulty().unwrap().band();
    assert_eq!([4, 10, 16, 32, 100].map(band), ["very easy", "easy", "medium", "hard", "very hard"]);
}

use mazewright::play::{Compass, Game, Status};
use mazewright::recipe::Rules;
use mazewright::text::Keyed;
use mazewright::{End, Maze, Puzzle, Spot};
use proptest::prelude::*;

use crate::support::{puzzle, recipes, seeded};

fn press(game: &mut Game, keys: &str) {
    for key in keys.chars() {
        if let Some(edge) = game.way(Compass::from_key(&key.to_string()).unwrap()) {
            game.go(edge, false);
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_passage_has_a_key_and_the_route_wins(recipe in recipes()) {
        let puzzle = recipe.build().unwrap();
        let (route, mut game) = (puzzle.solution().unwrap(), Game::new(puzzle.clone(), Rules::default()));
        for pair in route.cells().windows(2) {
            let keys = game.keys();
            prop_assert_eq!(keys.len() as u32, puzzle.maze().open(pair[0]).len());
            prop_assert!(keys.iter().all(|&(key, edge)| game.way(key) == Some(edge)));
            prop_assert_eq!(game.go(puzzle.grid().edge_between(pair[0], pair[1]).unwrap(), false).len(), 1);
        }
        let mut passed: Vec<Spot> = route.cells().iter().map(|&cell| Spot::cell(cell)).collect();
        passed.extend(route.cells().windows(2).map(|pair| Spot::passage(pair[0], pair[1])));
        prop_assert_eq!(game.found() as usize, puzzle.collectibles().iter().filter(|spot| passed.contains(spot)).count());
        prop_assert_eq!((game.status(), Some(game.steps())), (Status::Arrived, game.shortest()));
    }
}

#[test]
fn walls_block_and_the_thread_rewinds() {
    let mut game = Game::new(puzzle("w=5&h=1&ends=corners"), Rules::default());
    press(&mut game, "wsaddad");
    assert_eq!((game.at(), game.steps()), (2, 4));
    press(&mut game, "a");
    assert!(game.thread(2).is_empty() && game.thread(1).len() == 1);
}

#[test]
fn running_on_stops_at_the_goal_and_the_rest_can_still_be_fetched() {
    let mut game = Game::new(puzzle("w=6&h=1&ends=0-3&items=99"), Rules::default());
    assert_eq!(game.go(game.way(Compass::Right).unwrap(), true).len(), 3);
    assert_eq!((game.status(), game.found(), game.is_over()), (Status::Arrived, 7, false));
    press(&mut game, "ddaaa");
    assert_eq!((game.at(), game.found(), game.is_over()), (3, 11, true));
    let summary = game.summary(67).map(|(name, value)| format!("{name}: {value}"));
    assert_eq!(
        summary,
        ["Time: 1:07", "Steps: 7 (the shortest route is 3)", "Collectibles: 11 of 11", "Hints used: 0"]
    );
}

#[test]
fn running_on_round_a_ring_ends() {
    let grid = puzzle("w=3&h=2").grid().clone();
    let mut maze = Maze::empty(&grid);
    for (from, to) in [(1, 2), (4, 5)] {
        maze.wall(grid.edge_between(from, to).unwrap());
    }
    let end = |cell| End { cell, door: None };
    let mut game = Game::new(Puzzle::new(maze, end(0), end(5), Vec::new()).unwrap(), Rules::default());
    assert_eq!(game.go(game.way(Compass::Right).unwrap(), true).len(), 4);
    game.hint();
    assert_eq!((game.hints(), game.shortest()), (0, None));
}

#[test]
fn hints_point_the_way_and_giving_up_shows_all_of_it() {
    let mut game = Game::new(puzzle(""), Rules::default());
    let route = game.puzzle().solution().unwrap();
    assert!(!game.has_seen(game.puzzle().goal().cell));
    game.hint();
    game.hint();
    assert_eq!(game.hints(), 1);
    assert_eq!(game.pointer().iter().map(|edge| edge.to).collect::<Vec<_>>(), route.cells()[1..6]);
    game.give_up();
    assert_eq!((game.status(), game.pointer().len() + 1), (Status::GaveUp, route.cells().len()));
    assert!(game.go(game.pointer()[0], false).is_empty());
    game.restart();
    assert_eq!((game.status(), game.hints()), (Status::Playing, 0));
}

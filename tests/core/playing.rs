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
    let summary: Vec<_> = game.summary(67).iter().map(|(name, value)| format!("{name}: {value}")).collect();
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

#[test]
fn after_the_goal_hints_lead_to_what_is_left_and_then_back() {
    for query in
        ["w=6&h=1&ends=0-3", "w=7&h=7&ends=centre", "w=7&h=7&braid=60&mode=quest", "w=4&h=4&levels=2"]
    {
        let recipe = crate::support::recipe(&format!("{query}&items=30"));
        let mut game = Game::new(recipe.build().unwrap(), recipe.rules);
        while !game.is_over() {
            game.hint();
            assert!(game.go(game.pointer()[0], false).len() == 1 && game.steps() < 1000, "{query}");
        }
        assert_eq!(game.found() as usize, game.puzzle().collectibles().len());
    }
}

#[test]
fn a_hint_rings_and_names_a_stair() {
    let (mut game, mut stairs) = (Game::new(puzzle("w=4&h=4&levels=2&ends=corners"), Rules::default()), 0);
    while !game.is_over() {
        game.hint();
        let next = game.pointer()[0];
        if game.stair(true) == Some(next) {
            assert_eq!(
                (game.advice(), game.errand()),
                ("Take this stair up to floor 2.", Some(Spot::cell(game.at())))
            );
            stairs += 1;
        }
        game.go(next, false);
        assert_eq!((game.advice(), game.errand()), ("", None));
    }
    assert!(stairs > 0 && game.summary(0).iter().all(|line| line.0 != "Collectibles"));
}

#[test]
fn the_goal_is_not_the_start_unless_there_is_one_cell() {
    let build = |query| crate::support::recipe(query).build();
    assert!(build("ends=5-5").unwrap_err().to_string().contains("cannot both be cell 5"));
    assert!(build("w=1&h=1&ends=0-0").is_ok());
}

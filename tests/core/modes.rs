//! Chase and quest.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use mazewright::play::{Game, Status};
use mazewright::recipe::Mode;

use mazewright::{Attempt, Cell, Hand, MAX_CELLS, Outcome, Puzzle, Recipe, Solver, Spot};
use proptest::prelude::*;

use crate::support::{all_recipes, naive_distances, passages, recipe, seeded};

fn game(recipe: &Recipe) -> Game {
    Game::new(recipe.build().unwrap(), recipe.rules)
}

fn step(game: &mut Game, to: Cell) -> usize {
    game.go(game.puzzle().grid().edge_between(game.at(), to).unwrap(), false).len()
}

/// A shortest walk to the goal, by a search over cells and sets of items that knows nothing of how quests are laid.
fn walk_through(puzzle: &Puzzle, withheld: Option<u32>) -> Option<Vec<Cell>> {
    let (quest, passages) = (puzzle.quest().unwrap(), passages(puzzle.maze()));
    let at = |things: &[(mazewright::Spot, u32)], cell| {
        things.iter().filter(|it| it.0.cells().0 == cell).fold(0_u32, |items, it| items | 1 << it.1)
    };
    let first = (puzzle.start().cell, 0);
    let (mut came_from, mut queue) = (BTreeMap::from([(first, first)]), VecDeque::from([first]));
    while let Some(here @ (cell, items)) = queue.pop_front() {
        if cell == puzzle.goal().cell {
            let back = std::iter::successors(Some(here), |state| (*state != first).then(|| came_from[state]));
            return Some(back.map(|state| state.0).collect::<Vec<_>>().into_iter().rev().collect());
        }
        for to in passages.iter().filter_map(|&(a, b)| (a == cell).then_some(b).or((b == cell).then_some(a)))
        {
            let next = (to, items | at(&quest.boxes, to) & !withheld.map_or(0, |item| 1 << item));
            if at(&quest.doors, to) & !items == 0 && !came_from.contains_key(&next) {
                came_from.insert(next, here);
                queue.push_back(next);
            }
        }
    }
    None
}

/// Plays the solution, each solver's route, the hints and the way shown on giving up. The game refuses a shut door.
fn assert_doors_are_respected(puzzle: &Puzzle) {
    let new_game = || Game::new(puzzle.clone(), recipe("mode=quest").rules);
    let wins = |cells: &[Cell]| {
        let mut game = new_game();
        cells[1..].iter().all(|&cell| step(&mut game, cell) == 1) && game.has_won()
    };
    let (solution, steps) = (puzzle.solution().unwrap(), puzzle.stats().solution);
    assert!(wins(solution.cells()));
    assert_eq!([Some(solution.cells().len() as u32 - 1), new_game().shortest()], [steps; 2]);
    for solver in crate::support::solvers() {
        let mut attempt = Attempt::new(solver, Hand::Left, puzzle);
        while attempt.next().is_some() {
            assert!(attempt.explain().unwrap().sentence.len() < 110);
        }
        assert!(attempt.cells_seen() <= puzzle.grid().cell_count() && !attempt.report().is_empty());
        if attempt.outcome() == Outcome::Stranded && puzzle.stats().loops > 0 {
            continue;
        }
        assert!(wins(&attempt.route()), "{solver:?}");
        assert_eq!(attempt.route_steps(), Some(attempt.route().len() as u32 - 1));
        assert!(attempt.route_steps() == steps || !matches!(solver, Solver::Flood | Solver::AStar));
    }
    let (mut game, mut walked) = (new_game(), vec![puzzle.start().cell]);
    while !game.has_won() {
        game.hint();
        walked.extend(game.go(game.pointer()[0], false).iter().map(|edge| edge.to));
        assert!(walked.len() as u32 == game.steps() + 1 && game.steps() < 9999);
        assert_eq!(game.pointer(), []);
    }
    walked.truncate(walked.len().div_ceil(2));
    game.restart();
    walked[1..].iter().for_each(|&cell| _ = step(&mut game, cell));
    game.give_up();
    walked.extend(game.pointer().iter().map(|edge| edge.to));
    assert!(wins(&walked));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_quest_can_be_finished_and_a_perfect_maze_has_no_way_round_a_door(mut recipe in all_recipes(), stages in 1..=9_u8) {
        let plain = recipe.build().unwrap();
        (recipe.rules.mode, recipe.rules.quest_stages) = (Mode::Quest, stages);
        let (puzzle, mut game) = (recipe.build().unwrap(), game(&recipe));
        prop_assert_eq!((puzzle.maze(), puzzle.ends(), puzzle.collectibles()), (plain.maze(), plain.ends(), plain.collectibles()));
        let Some(quest) = puzzle.quest() else {
            prop_assert!(plain.stats().solution.unwrap() < 4, "there was room for a door");
            return Ok(());
        };
        prop_assert!(quest.doors.len() == quest.boxes.len() && quest.doors.len() <= stages.into());
        prop_assert!(plain.stats().solution.unwrap() < 3 * u32::from(stages + 1) || quest.doors.len() == usize::from(stages));
        let places: BTreeSet<_> = quest.doors.iter().chain(&quest.boxes).map(|it| it.0).chain(quest.guide).collect();
        prop_assert_eq!(places.len(), 2 * quest.doors.len() + quest.guide.iter().len());

        for &cell in &walk_through(&puzzle, None).unwrap()[1..] {
            prop_assert_eq!(step(&mut game, cell), 1);
        }
        prop_assert_eq!(game.status(), Status::Arrived);
        for door in quest.doors.iter().filter(|_| plain.stats().loops == 0) {
            prop_assert_eq!(walk_through(&puzzle, Some(door.1)), None);
        }
        prop_assert_eq!(&Puzzle::unpack(&puzzle.pack().unwrap(), MAX_CELLS).unwrap(), &puzzle);
    }

    #[test]
    fn nothing_goes_through_a_shut_door(mut recipe in all_recipes(), stages in 1..=9_u8) {
        (recipe.rules.mode, recipe.rules.quest_stages) = (Mode::Quest, stages);
        let puzzle = recipe.build().unwrap();
        if puzzle.quest().is_some() {
            assert_doors_are_respected(&puzzle);
            let steps = puzzle.stats().solution.unwrap() as usize;
            prop_assert!(steps + 1 >= walk_through(&puzzle, None).unwrap().len());
        }
    }

    #[test]
    fn the_chaser_takes_a_shortest_way_to_a_player_who_waits(mut recipe in all_recipes()) {
        recipe.rules.mode = Mode::Chase;
        let mut game = game(&recipe);
        for &cell in &game.puzzle().solution().unwrap().cells()[1..] {
            if game.chaser().is_none() {
                step(&mut game, cell);
            }
        }
        let behind = if game.has_won() { 0 } else { naive_distances(game.puzzle().maze(), game.at())[&game.puzzle().start().cell] };
        prop_assert_eq!((game.wait(1e7), game.is_caught()), (behind, !game.has_won()));
    }
}

#[test]
fn the_chaser_sets_out_at_its_point_and_keeps_its_pace() {
    let mut game = game(&recipe("w=21&h=1&ends=corners&mode=chase&chase-point=50&chase-speed=3"));
    (1..10).for_each(|cell| assert_eq!(step(&mut game, cell), 1));
    assert_eq!((game.wait(60_000.0), game.chaser()), (0, None));
    step(&mut game, 10);
    assert_eq!([game.wait(499.0), game.wait(1.0), game.wait(1000.0)], [0, 1, 2]);
    assert_eq!(game.chaser(), Some(3));
    (3..10).rev().for_each(|cell| assert_eq!(step(&mut game, cell), 1));
    assert!(game.is_caught() && game.is_over() && !game.has_won());
    game.restart();
    assert_eq!((game.chaser(), game.is_over()), (None, false));
}

#[test]
fn a_shut_door_costs_no_step_and_the_guide_names_each_errand() {
    let mut game = game(&recipe("seed=3&w=8&h=8&algo=prim&mode=quest&quest-stages=1"));
    let (quest, route) =
        (game.puzzle().quest().unwrap().clone(), game.puzzle().clone().without_quest().solution().unwrap());
    let walked = route.cells()[1..].iter().take_while(|&&cell| step(&mut game, cell) == 1).count();
    assert_eq!((route.cells()[walked + 1], game.steps()), (quest.doors[0].0.cells().0, walked as u32));
    assert_eq!(game.advice(), "Door 1 is shut. It opens with the item in box 1.");
    game.ask_the_guide();
    assert_eq!(game.errand(), Some(quest.boxes[0].0));
    assert_eq!(game.puzzle().maze().open(quest.boxes[0].0.cells().0).len(), 1);
}

#[test]
fn settings_out_of_range_are_clamped() {
    let rules = recipe("mode=chase&chase-point=5&chase-speed=99&quest-stages=0").rules;
    assert_eq!((rules.chase_point, rules.chase_speed, rules.quest_stages), (20, 5, 1));
}

#[test]
fn a_loaded_quest_may_have_things_in_passages_out_of_order_or_out_of_reach() {
    let with = |doors: &[(Spot, u32)], boxes: &[(Spot, u32)]| {
        let mut quest = mazewright::maze::Quest::default();
        (quest.doors, quest.boxes) = (doors.to_vec(), boxes.to_vec());
        recipe("w=9&h=1&ends=3-8").build().unwrap().with_quest(Some(quest)).unwrap()
    };
    let doors = [(Spot::passage(6, 7), 1), (Spot::cell(1), 2)];
    assert_doors_are_respected(&with(&doors, &[(Spot::cell(0), 1), (Spot::passage(4, 5), 2)]));
    let hopeless = with(&doors, &[(Spot::cell(0), 1), (Spot::cell(7), 2)]);
    assert!(hopeless.solution().is_none() && hopeless.stats().solution.is_none());
    for solver in crate::support::solvers() {
        let mut attempt = Attempt::new(solver, Hand::Left, &hopeless);
        attempt.by_ref().for_each(drop);
        assert_eq!(attempt.report(), "There is no route from the start to the goal.");
    }
}

#[test]
fn the_guide_speaks_to_whoever_steps_on_it() {
    let mut game = game(&recipe("seed=1&w=8&h=8&mode=quest"));
    let quest = game.puzzle().quest().unwrap().clone();
    let to_guide = game.puzzle().grid().edge_between(game.at(), quest.guide.unwrap().cells().0).unwrap();
    assert_eq!(game.go(to_guide, true).len(), 1);
    assert!(game.advice().starts_with("Find box 1") && game.errand() == Some(quest.boxes[0].0));
}

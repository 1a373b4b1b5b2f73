//! Rooms and pruning.

use std::collections::{BTreeMap, BTreeSet};

use mazewright::recipe::Stage;
use mazewright::tiles::Tile;
use mazewright::{Cell, Maze, Puzzle, Recipe, Share};
use proptest::prelude::*;

use crate::support::{all_recipes, naive_distances, passages, puzzle, recipe, seeded, shares};

/// Any recipe that can have rooms, made larger so that some fit.
fn dungeons() -> impl Strategy<Value = Recipe> {
    (all_recipes(), 1..8_u32, proptest::bool::weighted(0.3)).prop_filter_map(
        "it is a weave",
        |(mut recipe, rooms, has_obstacles)| {
            (recipe.rooms, recipe.room_size, recipe.width, recipe.height) =
                (rooms, "2..3".parse().unwrap(), recipe.width + 2, recipe.height + 2);
            recipe.obstacles = if has_obstacles { Share::percent(10) } else { Share::NONE };
            recipe.run().is_ok().then_some(recipe)
        },
    )
}

/// The passages between different nodes, where a room is one node, named by its first cell.
fn contracted(maze: &Maze) -> Vec<(Cell, Cell)> {
    let node = |cell| maze.grid().room_of(cell).map_or(cell, |room| maze.grid().rooms()[room][0]);
    passages(maze).into_iter().map(|(a, b)| (node(a), node(b))).filter(|(a, b)| a != b).collect()
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn with_each_room_as_one_node_the_maze_is_a_tree(mut recipe in dungeons()) {
        recipe.braid = Share::NONE;
        let made = recipe.build().unwrap();
        let (maze, grid) = (made.maze(), made.grid());
        let reached = naive_distances(maze, made.start().cell);
        let in_rooms: usize = grid.rooms().iter().map(|room| room.len() - 1).sum();
        prop_assert_eq!(contracted(maze).len() + 1, reached.len() - in_rooms);
        prop_assert!(!recipe.obstacles.is_none() || reached.len() as u32 == grid.cell_count());
        prop_assert_eq!(made.stats().loops, 0);
        for edge in grid.rooms().iter().flatten().flat_map(|&cell| grid.edges(cell, grid.sides(cell))) {
            prop_assert!(!grid.is_in_a_room(edge) || maze.open(edge.from).has(edge.side));
        }
    }

    #[test]
    fn the_steps_make_the_maze_and_each_is_explained(mut recipe in dungeons(), prune in shares(0..=1000)) {
        recipe.prune = prune;
        let mut run = recipe.run().unwrap();
        let (mut maze, mut stages) = (run.maze().clone(), Vec::new());
        while let Some(step) = run.next() {
            maze.apply(step);
            prop_assert!(!run.explain().unwrap().sentence.is_empty());
            stages.push(run.stage());
        }
        let order = [Stage::Laying, Stage::Carving, Stage::Closing, Stage::Braiding, Stage::Pruning];
        prop_assert!(stages.is_sorted_by_key(|stage| order.iter().position(|it| it == stage)));
        let made = recipe.build().unwrap();
        prop_assert!(made.grid().cells().all(|cell| maze.open(cell) == made.maze().open(cell)));
        prop_assert_eq!(Puzzle::unpack(&made.pack().unwrap(), 1 << 20).unwrap(), made);
    }

    #[test]
    fn pruning_spares_the_ends_the_rooms_and_the_route(mut recipe in dungeons(), share in shares(1..=999)) {
        let [whole, some, all] = [Share::NONE, share, Share::ALL].map(|prune| {
            recipe.prune = prune;
            recipe.build().unwrap()
        });
        let cells = |made: &Puzzle| made.grid().cells().collect::<BTreeSet<_>>();
        prop_assert!(cells(&all).is_subset(&cells(&some)));
        let filled = [&some, &all].map(|made| (cells(&whole).len() - cells(made).len()) as f64);
        prop_assert!((filled[0] - share.as_fraction() * filled[1]).abs() <= 0.501);
        prop_assert_eq!((all.ends(), all.stats().solution), (whole.ends(), whole.stats().solution));
        prop_assert!(all.grid().rooms().iter().flatten().all(|&cell| all.grid().contains(cell)));
        let is_spared = |cell| all.ends().iter().any(|end| end.cell == cell) || all.grid().room_of(cell).is_some();
        prop_assert!(all.grid().cells().all(|cell| all.maze().open(cell).len() != 1 || is_spared(cell)));
    }
}

#[test]
fn rooms_are_rectangles_of_the_sizes_asked_for_with_no_pillars() {
    for (seed, corridor) in (0..20).zip([1, 3].into_iter().cycle()) {
        let made =
            puzzle(&format!("w=30&h=20&rooms=6&room-size=3..4&seed={seed}&mode=quest&items=4&ends=corners"));
        let map = made.tiles(corridor).unwrap();
        let (places, is_floor) = (map.places(), |(x, y): (u32, u32)| map.tile(x, y) != Tile::Wall);
        assert_eq!(places.rooms.len(), 6);
        for (room, cells) in places.rooms.iter().zip(made.grid().rooms()) {
            let area = room.area;
            let sides = [area.width, area.height].map(|tiles| (tiles + 1) / (corridor + 1));
            assert!(
                sides.iter().all(|side| (3..=4).contains(side))
                    && (sides[0] * sides[1]) as usize == cells.len()
            );
            assert!(
                (area.x..area.x + area.width)
                    .all(|x| (area.y..area.y + area.height).all(|y| is_floor((x, y))))
            );
            assert!(!room.doors.is_empty() && room.doors.iter().copied().all(is_floor));
        }
        let path = map.path(made.solution().unwrap().cells());
        assert_eq!([path[0], path[path.len() - 1]], [places.start, places.goal]);
        assert!(
            path.windows(2).all(|pair| is_floor(pair[1])
                && pair[0].0.abs_diff(pair[1].0) + pair[0].1.abs_diff(pair[1].1) == 1)
        );
        assert!(
            places.boxes.iter().all(|(at, _)| path.contains(at))
                && places.collectibles.into_iter().all(is_floor)
        );
    }
}

#[test]
fn a_quest_puts_its_doors_in_doorways_and_they_cannot_be_walked_round() {
    let mut kinds = BTreeMap::new();
    for seed in 0..40 {
        let made = puzzle(&format!("w=24&h=18&rooms=12&algo=wilson&prune=100&mode=quest&seed={seed}"));
        for &(spot, _) in &made.quest().unwrap().doors {
            let (cell, beyond) = spot.cells();
            *kinds.entry(beyond.is_some()).or_insert(0) += 1;
            let mut shut = made.maze().clone();
            made.maze()
                .exits(cell)
                .filter(|edge| beyond.is_none_or(|to| to == edge.to))
                .for_each(|edge| shut.wall(edge));
            assert!(!naive_distances(&shut, made.start().cell).contains_key(&made.goal().cell));
        }
        assert!(made.solution().is_some());
    }
    assert!(kinds[&true] > 9 * kinds.get(&false).unwrap_or(&0), "{kinds:?}");
}

#[test]
fn what_did_not_fit_is_said() {
    let said = |query: &str| recipe(query).shortfall(&puzzle(query)).unwrap_or_default();
    assert!(
        said("w=8&h=8&rooms=30").starts_with("There was space for ") && said("w=40&h=40&rooms=3").is_empty()
    );
    let mut missing = 0;
    for query in (0..600).map(|seed| format!("w=9&h=11&braid=30&mode=quest&seed={seed}")) {
        assert_eq!(puzzle(&query).quest().is_none(), said(&query).contains("no quest"));
        missing += u32::from(puzzle(&query).quest().is_none());
    }
    assert!(missing > 0);
}

#[test]
fn random_ends_are_any_two_cells_that_are_joined() {
    let ends = |seed| puzzle(&format!("w=2&h=2&ends=random&seed={seed}")).ends().map(|end| end.cell);
    assert_eq!((0..200).map(ends).filter(|[start, goal]| start != goal).collect::<BTreeSet<_>>().len(), 12);
    assert!(
        (0..50).all(|seed| puzzle(&format!("algo=open&obstacles=45&ends=random&seed={seed}"))
            .solution()
            .is_some())
    );
}

use std::collections::BTreeSet;

use mazewright::grid::Stencil;
use mazewright::maze::Flood;
use mazewright::text::Keyed;
use mazewright::{Algorithm, Mask, Puzzle, Side, Tiling};
use proptest::prelude::*;

use crate::support::{puzzle, recipe, seeded};

/// The share of the picture that the route covers, and the share of the route that is in the picture.
fn shares(puzzle: &Puzzle) -> (f64, f64) {
    let route: BTreeSet<_> = puzzle.solution().unwrap().cells().iter().copied().collect();
    let both = puzzle.picture().iter().filter(|cell| route.contains(cell)).count() as f64;
    (both / puzzle.picture().len() as f64, both / route.len() as f64)
}

fn is_perfect_with_doors(puzzle: &Puzzle) -> bool {
    let has_door = |end: mazewright::End| end.door.is_some_and(|door| puzzle.grid().rim(end.cell).has(door));
    let flood = Flood::new(puzzle.maze(), 0);
    puzzle.maze().passages().count() as u32 == puzzle.grid().len() - 1
        && puzzle.grid().cells().all(|cell| flood.distance(cell).is_some())
        && puzzle.ends().into_iter().all(has_door)
}

#[test]
fn the_route_draws_each_shape_whatever_carves_the_rest() {
    let shapes = mazewright::Shape::ALL.iter().cycle();
    for (algorithm, shape) in Algorithm::carvers().into_iter().zip(shapes) {
        for size in ["w=24&h=24", "w=31&h=27", "w=60&h=20"] {
            let query = format!("{size}&algo={}&route={}", algorithm.key(), shape.key());
            let (drawn, masked) = (puzzle(&query), puzzle(&query.replace("route=", "mask=")));
            let (covered, within) = shares(&drawn);
            assert!(covered >= 0.95 && within >= 0.8, "{query}: {covered} and {within}");
            assert!(is_perfect_with_doors(&drawn), "{query}");
            assert!(drawn.picture().iter().all(|&cell| masked.grid().contains(cell)), "{query}");
        }
    }
}

#[test]
fn false_paths_leave_the_route_all_along_it() {
    let drawn = puzzle("w=40&h=40&route=heart");
    for part in drawn.solution().unwrap().cells().chunks_exact(250) {
        assert!(part.iter().any(|&cell| drawn.maze().open(cell).len() > 2));
    }
}

#[test]
fn a_word_is_drawn_from_its_first_letter_to_its_last() {
    for seed in 0..4 {
        let mut recipe = recipe(&format!("w=74&h=30&seed={seed}"));
        recipe.route = Some(mazewright::format::word_mask("MIA").unwrap());
        let drawn = recipe.build().unwrap();
        assert_eq!(drawn.ends().map(|end| end.door), [Some(Side::WEST), Some(Side::EAST)]);
        assert!(shares(&drawn).0 >= 0.95);
    }
}

#[test]
fn what_would_spoil_the_picture_is_refused() {
    for (other, cause) in
        [("braid=10", "short cuts"), ("grid=hex", "square"), ("mask=ring", "mask"), ("w=300&h=300", "65,536")]
    {
        let mut recipe = recipe(other);
        recipe.route = "heart".parse().ok();
        assert!(recipe.build().unwrap_err().to_string().contains(cause), "{other}");
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn any_painting_gives_a_perfect_maze(w in 2..16_u32, h in 2..16_u32, seed: u16, mut cells in proptest::collection::vec(proptest::bool::weighted(0.3), 256)) {
        let mut recipe = recipe(&format!("w={w}&h={h}&seed={seed}"));
        cells[usize::from(seed) % (w * h) as usize] = true;
        recipe.route = Some(Mask::Stencil(Stencil::new(Tiling::Square, w, h, cells).unwrap()));
        prop_assert!(is_perfect_with_doors(&recipe.build().unwrap()));
    }

    #[test]
    fn across_is_the_farthest_pair_on_opposite_sides(w in 2..10_u32, h in 2..10_u32, seed: u16) {
        let maze = puzzle(&format!("w={w}&h={h}&seed={seed}&algo=wilson&ends=across"));
        let along = |side| maze.grid().cells().filter(|&cell| maze.grid().rim(cell).has(side)).collect::<Vec<_>>();
        let sides = [[Side::WEST, Side::EAST], [Side::NORTH, Side::SOUTH]];
        let pairs = sides.iter().flat_map(|&[near, far]| along(near).into_iter().map(move |start| (start, far)));
        let longest = pairs.flat_map(|(start, far)| {
            let flood = Flood::new(maze.maze(), start);
            along(far).into_iter().filter_map(move |goal| flood.distance(goal))
        });
        prop_assert_eq!(maze.stats().solution, longest.max());
        prop_assert!(sides.contains(&maze.ends().map(|end| end.door.unwrap())));
    }
}

#[test]
fn across_gives_doors_far_apart_on_every_flat_grid() {
    for form in [
        "grid=hex",
        "grid=triangle&w=30",
        "grid=polar",
        "grid=upsilon",
        "grid=voronoi",
        "mask=heart",
        "wrap=cylinder",
    ] {
        for seed in 0..10 {
            let maze = puzzle(&format!("{form}&seed={seed}&ends=across"));
            let [start, goal] =
                maze.ends().map(|end| maze.grid().layout().wall(end.cell, end.door.unwrap()).at(0.5));
            assert!(
                start.distance(goal) > 0.7 * maze.grid().layout().size().min_side(),
                "{form}, seed {seed}"
            );
        }
    }
}

#[test]
fn an_i_keeps_its_dot() {
    let mut recipe = recipe("");
    let Mask::Stencil(word) = mazewright::format::word_mask("Lili").unwrap() else { panic!() };
    ((recipe.width, recipe.height), recipe.mask) = (word.size(), Some(Mask::Stencil(word)));
    assert!(mazewright::recipe::Site::new(&recipe).unwrap().note().unwrap().contains("6 separate pieces"));
}

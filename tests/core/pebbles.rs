//! The Voronoi grid.

use std::collections::BTreeSet;

use mazewright::grid::Wall;
use mazewright::{Grid, Puzzle};

use crate::support::{puzzle, recipe};

fn grids() -> impl Iterator<Item = Grid> {
    let sizes = [(1, 1), (1, 7), (9, 1), (2, 2), (5, 4), (16, 16), (70, 50)];
    let of = move |seed| {
        sizes.map(|(w, h)| puzzle(&format!("grid=voronoi&w={w}&h={h}&seed={seed}")).grid().clone())
    };
    (0..20).flat_map(of)
}

fn walls(grid: &Grid, cell: u32) -> Vec<Wall> {
    grid.layout().faces(cell).iter().map(|side| grid.layout().wall(cell, side)).collect()
}

#[test]
fn eulers_formula_holds() {
    for grid in grids() {
        let ends = |wall: Wall| [wall.from, wall.to].map(|at| (at.x.to_bits(), at.y.to_bits()));
        let edges: BTreeSet<_> =
            grid.cells().flat_map(|cell| walls(&grid, cell)).map(|wall| BTreeSet::from(ends(wall))).collect();
        let corners: BTreeSet<_> = edges.iter().flatten().collect();
        assert_eq!(corners.len() + grid.len() as usize + 1, edges.len() + 2, "{grid:?}");
    }
}

#[test]
fn every_wall_can_be_seen_and_walked_through() {
    for grid in grids() {
        for cell in grid.cells() {
            let centre = grid.layout().centre(cell);
            for Wall { from, to, .. } in walls(&grid, cell) {
                assert!(from.distance(to) > 0.32, "{grid:?}: a wall of {}", from.distance(to));
                assert!(
                    (to - from).cross(centre - from) / from.distance(to) > 0.17 * grid.layout().room(),
                    "{grid:?}: the solution's line would touch a wall"
                );
            }
            for edge in grid.edges(cell, grid.sides(cell)) {
                let (wall, way) = (grid.layout().wall(cell, edge.side), grid.heading(edge));
                assert!(
                    way.cross(wall.from - centre) < 0.0 && way.cross(wall.to - centre) > 0.0,
                    "the route misses its gap"
                );
            }
        }
    }
}

#[test]
fn a_mask_leaves_a_smooth_outline_and_no_narrow_passage() {
    for (mask, seed) in
        ["circle", "heart", "star", "ring"].into_iter().flat_map(|mask| (0..10).map(move |seed| (mask, seed)))
    {
        let made = puzzle(&format!("grid=voronoi&w=30&h=30&mask={mask}&seed={seed}"));
        let (grid, length) = (made.grid(), |wall: Wall| wall.from.distance(wall.to));
        let along = |sides: &dyn Fn(u32) -> mazewright::Sides| -> Vec<f64> {
            grid.cells()
                .flat_map(|cell| sides(cell).iter().map(move |side| length(grid.layout().wall(cell, side))))
                .collect()
        };
        assert!(along(&|cell| grid.sides(cell)).iter().all(|&length| length > 0.32), "{mask} {seed}");
        let outline: f64 = along(&|cell| grid.rim(cell)).iter().sum();
        assert!(mask != "circle" || outline < 1.08 * 30.0 * std::f64::consts::PI, "{outline}");
    }
}

#[test]
fn each_seed_has_its_own_pebbles_and_a_link_keeps_them() {
    let [one, other] = [1, 2].map(|seed| puzzle(&format!("grid=voronoi&w=6&h=5&mask=circle&seed={seed}")));
    assert_ne!(one.grid().layout().centre(8), other.grid().layout().centre(8));
    let back = Puzzle::unpack(&one.pack().unwrap(), 100).unwrap();
    assert_eq!((&back, back.grid().layout().centre(8)), (&one, one.grid().layout().centre(8)));
}

#[test]
fn what_needs_rows_or_is_too_large_is_refused() {
    let refusal = |change: fn(&mut mazewright::Recipe)| {
        let mut recipe = recipe("grid=voronoi");
        change(&mut recipe);
        recipe.build().unwrap_err().to_string()
    };
    assert!(refusal(|it| it.algorithm = mazewright::Algorithm::Eller).contains("pebbles have no rows"));
    assert!(refusal(|it| it.bias = mazewright::Share::percent(20)).contains("a bias favours rows"));
    assert!(refusal(|it| (it.width, it.height) = (1025, 1024)).contains("1,048,576"));
    assert!(refusal(|it| (it.width, it.height) = (5000, 2)).contains("4,096"));
}

#[test]
fn every_neighbour_has_a_key_that_points_its_way() {
    for grid in grids().filter(|grid| grid.len() < 1000) {
        for cell in grid.cells() {
            let keys = mazewright::play::keys_at(&grid, cell);
            assert_eq!(keys.len() as u32, grid.sides(cell).len());
            for (key, edge) in keys {
                let cosine = key.vector().normalize().dot(grid.heading(edge).normalize());
                assert!(cosine > 0.5, "{grid:?}: {key:?} at {cell} is {cosine}");
            }
        }
    }
}

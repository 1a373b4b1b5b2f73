//! The cube and the sphere.

use std::cell::RefCell;
use std::collections::BTreeSet;

use kurbo::{Rect, Vec2};
use mazewright::grid::{EdgeKind, Pose};
use mazewright::lab::{Census, MazeCount, conduct, count_mazes};
use mazewright::link::Link;
use mazewright::{Grid, MAX_CELLS, Tiling};

use crate::support::recipe;

fn grids() -> impl Iterator<Item = Grid> {
    [1, 2, 3, 4, 7, 12]
        .into_iter()
        .flat_map(|w| [Tiling::Cube, Tiling::Sphere].map(|tiling| Grid::new(tiling, w, 1).unwrap()))
}

fn poses() -> impl Iterator<Item = Pose> {
    [[0, 0, 0], [-32, 24, 0], [170, -61, 45], [88, 80, -120]].into_iter().map(Pose::of_degrees)
}

#[test]
fn eulers_formula_holds() {
    for grid in grids() {
        // A corner is found from the order of the neighbours alone: cross a side, take the next side, and so on round it.
        let mut corners = BTreeSet::new();
        for first in grid.cells().flat_map(|cell| grid.edges(cell, grid.sides(cell))) {
            let next = |edge: &mazewright::Edge| {
                let sides = grid.sides(edge.to);
                let side = sides.iter().nth((edge.back.index() + 1) % sides.len() as usize).unwrap();
                Some(grid.edge(edge.to, side)).filter(|&next| next != first)
            };
            corners.insert(
                std::iter::successors(Some(first), next)
                    .map(|edge| (edge.from, edge.side))
                    .collect::<BTreeSet<_>>(),
            );
        }
        let edges = grid.cells().map(|cell| grid.sides(cell).len()).sum::<u32>() / 2;
        assert_eq!(corners.len() as u32 + grid.len(), edges + 2, "{grid:?}");
        let pentagons = grid.cells().filter(|&cell| grid.sides(cell).len() == 5).count();
        assert_eq!(pentagons, if grid.tiling() == Some(Tiling::Sphere) { 12 } else { 0 });
    }
}

#[test]
fn kirchhoff_counts_the_smallest_of_each() {
    for (tiling, count) in [(Tiling::Cube, "384"), (Tiling::Sphere, "5184000")] {
        assert_eq!(count_mazes(&Grid::new(tiling, 1, 1).unwrap()), MazeCount::Exact(count.into()));
    }
}

#[test]
fn wilson_passes_the_census_of_a_cube_and_prim_does_not() {
    // The 99.9th percentile of chi-square with 383 degrees of freedom.
    for (algorithm, is_uniform) in [("wilson", true), ("prim", false)] {
        let census = RefCell::new(
            Census::new(&recipe(&format!("grid=cube&w=1&algo={algorithm}")), Some(38_400)).unwrap(),
        );
        conduct(&census).unwrap();
        let counts = census.borrow().counts().to_vec();
        let chi_square: f64 = counts.iter().map(|&count| (f64::from(count) - 100.0).powi(2) / 100.0).sum();
        assert_eq!((counts.len(), chi_square < 474.3), (384, is_uniform), "{algorithm}: {chi_square}");
    }
}

#[test]
fn neighbours_are_the_nearest_cells_in_space() {
    for grid in grids().filter(|grid| grid.len() < 600) {
        for cell in grid.cells() {
            let here = grid.point_in_space(cell).unwrap();
            let away = |other: &u32| {
                grid.point_in_space(*other)
                    .unwrap()
                    .iter()
                    .zip(here)
                    .map(|(a, b)| (a - b).powi(2))
                    .sum::<f64>()
            };
            let mut others: Vec<u32> = grid.cells().filter(|&other| other != cell).collect();
            others.sort_by(|a, b| away(a).total_cmp(&away(b)));
            let neighbours: BTreeSet<u32> = grid.edges(cell, grid.sides(cell)).map(|edge| edge.to).collect();
            assert_eq!(
                neighbours,
                others[..neighbours.len()].iter().copied().collect(),
                "{grid:?} at {cell}"
            );
        }
    }
}

#[test]
fn in_any_pose_the_cells_in_sight_meet_and_can_be_pointed_at() {
    for (flat, pose) in grids().flat_map(|grid| poses().map(move |pose| (grid.clone(), pose))) {
        let grid = flat.posed(pose);
        let seen: Vec<u32> = grid.layout().cells_in(grid.bounds()).into_iter().flatten().collect();
        assert!(seen.len() as u32 >= grid.len() / 6 && seen.len() as u32 <= grid.len() * 6 / 10, "{grid:?}");
        for &cell in &seen {
            let point = flat.layout().centre(cell) + Vec2::new(0.2, 0.1);
            let back = grid.flat_point(grid.posed_point(point).unwrap());
            // At the very edge of a sphere, cells are seen as slivers, which may overlap.
            assert!(
                back.is_some_and(|back| back.distance(point) < 1e-6) || !pose.is_facing(&flat, cell),
                "{grid:?} at {cell}"
            );
            for edge in grid.edges(cell, grid.sides(cell)).filter(|edge| grid.is_in_sight(edge.to)) {
                let (own, other) =
                    (grid.layout().wall(cell, edge.side), grid.layout().wall(edge.to, edge.back));
                assert!(own.from.distance(other.to) + own.to.distance(other.from) < 1e-9);
            }
        }
        let hidden = grid.cells().filter(|cell| !seen.contains(cell));
        assert!(
            hidden.into_iter().all(|cell| !grid.bounds().inset(1000.0).contains(grid.layout().centre(cell)))
        );
    }
}

#[test]
fn unfolding_ends_in_the_flat_drawing() {
    for flat in grids() {
        let mut pose = Pose::default();
        pose.flatness = 1.0 - 1e-9;
        let grid = flat.posed(pose);
        let shift = grid.layout().centre(0) - flat.layout().centre(0);
        for edge in flat.cells().flat_map(|cell| flat.edges(cell, flat.sides(cell))) {
            let [seen, drawn] = [&grid, &flat].map(|grid| grid.layout().wall(edge.from, edge.side));
            assert!((seen.from - shift).distance(drawn.from) < 1e-5, "{grid:?}: {edge:?}");
            assert!(flat.kind(edge) == EdgeKind::Flat || grid.kind(edge) == EdgeKind::Seam);
        }
        for cell in flat.cells() {
            let spot = flat.layout().centre(cell);
            assert!(
                flat.layout().cells_in(Rect::from_points(spot, spot)).iter().any(|run| run.contains(&cell))
            );
        }
    }
}

#[test]
fn a_pose_survives_being_written_in_degrees() {
    for degrees in [[0, 0, 0], [-32, 24, 0], [170, -61, 45], [88, 80, -120], [0, 90, 30]] {
        assert_eq!(Pose::of_degrees(degrees).degrees(), degrees);
    }
}

#[test]
fn following_brings_any_cell_into_sight_and_then_rests() {
    for grid in grids().filter(|grid| grid.len() < 200) {
        for cell in grid.cells() {
            let (mut watcher, mut player) = (Pose::of_degrees([0, 0, 0]), Pose::default());
            assert!(
                (0..600).any(|_| !watcher.follow(&grid, cell, 1.0 / 60.0))
                    && grid.posed(watcher).is_in_sight(cell),
                "{grid:?} at {cell}"
            );
            assert!(
                (0..200).any(|_| !player.face(&grid, cell, 0.1)) && player.is_facing(&grid, cell),
                "{grid:?} at {cell}"
            );
            let seen = grid.posed(player);
            for (key, edge) in mazewright::play::keys_at(&seen, cell) {
                assert!(
                    key.vector().dot(seen.heading(edge).normalize()) > 0.85,
                    "{grid:?} at {cell}: {key:?}"
                );
            }
        }
    }
}

#[test]
fn what_a_solid_cannot_have_is_named_and_the_rest_of_the_link_is_kept() {
    for (keys, problem) in [
        ("algo=eller", "algo: Eller goes row by row, and a cube has no rows"),
        ("view=race&vs=sidewinder", "vs: Sidewinder goes row by row, and a cube has no rows"),
        ("bias=20", "bias: a bias favours rows, and a cube has no rows"),
        ("mask=heart", "mask: a cube has no outline, so it cannot be cut to a shape"),
        ("levels=2", "levels: levels are for square, hex and triangle grids only"),
    ] {
        let (link, problems) = Link::read(&format!("grid=cube&w=5&{keys}"), 1.into(), MAX_CELLS);
        assert_eq!((problems, link.recipe.build().unwrap().grid().len()), (vec![problem.to_owned()], 150));
    }
    assert!(Grid::new(Tiling::Sphere, 162, 1).unwrap_err().to_string().contains("262,144"));
    assert!(Grid::new(Tiling::Cube, u32::MAX, 1).is_err() && recipe("grid=cube&ends=rim").build().is_err());
}

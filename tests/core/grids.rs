use kurbo::{Point, Rect};
use mazewright::grid::Stencil;
use mazewright::recipe::Site;
use mazewright::task::finish;
use mazewright::text::Keyed;
use mazewright::{Grid, Mask, Shape, Tiling};
use proptest::prelude::*;

use crate::support::{assert_spanning_tree, perfect_recipes, puzzle, recipe, seeded};

fn check_geometry(grid: &Grid) {
    let layout = grid.layout();
    let same = |a: Point, b: Point| a.distance(b) < 1e-6;
    for cell in grid.cells() {
        let centre = layout.centre(cell);
        assert_eq!(layout.probe(centre).unwrap().cell, cell, "the cell under the centre of {cell}");
        assert!(layout.size().to_rect().contains(centre));
        let walls: Vec<_> = layout.faces(cell).iter().map(|side| layout.wall(cell, side)).collect();
        assert!(
            (0..walls.len()).all(|n| same(walls[n].to, walls[(n + 1) % walls.len()].from)),
            "outline of {cell}"
        );
        for edge in grid.edges(cell, grid.sides(cell)) {
            assert!(grid.contains(edge.to) && grid.sides(edge.to).has(edge.back));
            assert_eq!(grid.edge(edge.to, edge.back), edge.reversed(), "neighbours are mutual");
            // Across a seam, a solid's walls meet once it is folded, which its own tests check.
            if grid.seams(cell).has(edge.side) {
                continue;
            }
            let (near, far) = (layout.wall(cell, edge.side), layout.wall(edge.to, edge.back));
            assert!(
                same(near.from, far.to) && same(near.to, far.from) && same(near.at(0.5), far.at(0.5)),
                "{edge:?}"
            );
            let probe = layout.probe(near.at(0.5).lerp(centre, 0.02)).unwrap();
            assert_eq!((probe.cell, probe.side), (cell, edge.side), "just inside a wall");
            assert!(probe.gap < 0.1);
            let track = layout.track(cell, edge.to);
            assert!(same(track.from, centre) && same(track.to, layout.centre(edge.to)));
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn neighbours_are_mutual_and_share_a_wall(recipe in perfect_recipes()) {
        check_geometry(Site::new(&recipe).unwrap().grid());
    }

    #[test]
    fn an_area_lists_every_cell_that_touches_it_once(
        tiling in proptest::sample::select(Tiling::ALL), x in -3.0..25.0, y in -3.0..25.0, w in 0.1..12.0, h in 0.1..12.0,
    ) {
        let grid = Grid::new(tiling, 20, 11).unwrap();
        let listed: Vec<u32> = grid.layout().cells_in(Rect::new(x, y, x + w, y + h)).into_iter().flatten().collect();
        prop_assert_eq!(listed.iter().collect::<std::collections::BTreeSet<_>>().len(), listed.len());
        for n in 0..400 {
            let point = Point::new(x + w * f64::from(n % 20) / 19.01, y + h * f64::from(n / 20) / 19.01);
            prop_assert!(grid.layout().probe(point).is_none_or(|probe| listed.contains(&probe.cell)));
        }
    }

    #[test]
    fn a_mask_survives_its_link(recipe in perfect_recipes()) {
        prop_assert_eq!(crate::support::recipe(&recipe.to_string()).mask, recipe.mask);
    }
}

#[test]
fn labyrinth_rings_are_sound_too() {
    check_geometry(puzzle("algo=classical").grid());
    check_geometry(puzzle("algo=chartres").grid());
}

#[test]
fn polar_cells_stay_near_square() {
    let grid = Grid::new(Tiling::Polar, 1, 60).unwrap();
    assert_eq!(u64::from(grid.len()), Tiling::Polar.cell_count(1, 60));
    for cell in 1..grid.len() {
        let next = grid.edge(cell, mazewright::Side::CLOCKWISE).to;
        let width = grid.layout().centre(cell).distance(grid.layout().centre(next));
        assert!((0.7..1.5).contains(&width), "cell {cell} is {width} wide");
    }
    assert_eq!(puzzle("grid=polar&h=5&ends=centre").goal().cell, 0);
}

#[test]
fn outlines_on_their_own_lattice_are_regular() {
    let cells = |query| puzzle(query).grid().cell_count();
    assert_eq!(cells("grid=hex&w=9&h=9&mask=hexagon"), 61);
    assert_eq!(cells("grid=hex&w=11&h=11&mask=hexagon"), 91);
    assert_eq!(cells("grid=hex&w=8&h=8&mask=triangle"), 36);
    assert_eq!(cells("grid=hex&w=9&h=12&mask=triangle"), 45);
    assert_eq!(cells("grid=triangle&w=16&h=16&mask=hexagon"), 6 * 16);
    assert_eq!(cells("grid=triangle&w=21&h=10&mask=hexagon"), 6 * 25);
    assert_eq!(cells("grid=triangle&w=17&h=9&mask=triangle"), 81);
}

#[test]
fn every_shape_makes_a_maze_on_every_flat_grid() {
    for (shape, grid) in Shape::ALL
        .iter()
        .flat_map(|shape| Tiling::ALL.iter().filter(|grid| !grid.is_solid()).map(move |grid| (shape, grid)))
    {
        for size in [3, 4, 9] {
            let recipe = recipe(&format!("grid={}&w={size}&h={size}&mask={}", grid.key(), shape.key()));
            assert_spanning_tree(recipe.build().unwrap().maze(), &recipe);
        }
    }
}

#[test]
fn separate_pieces_get_the_shortest_bridge_and_a_note() {
    let mut recipe = recipe("w=7&h=2");
    recipe.mask = Some(Mask::Stencil(
        Stencil::new(Tiling::Square, 7, 2, "##...####...##".chars().map(|c| c == '#')).unwrap(),
    ));
    let site = Site::new(&recipe).unwrap();
    assert_eq!(site.grid().cell_count(), 8 + 3);
    assert!(site.note().unwrap().contains("2 separate pieces"));

    (recipe.width, recipe.height) = (21, 6);
    assert_eq!(recipe.build().unwrap().grid().cell_count(), 72 + 9, "the mask rescales");

    recipe.mask = Some(Mask::Stencil(Stencil::new(Tiling::Square, 7, 2, []).unwrap()));
    assert!(recipe.build().unwrap_err().to_string().contains("the mask is empty"));
}

#[test]
fn pixels_are_inside_when_dark_and_never_when_transparent() {
    let pixels = [[0, 0, 0, 255], [255, 255, 255, 255], [0, 0, 0, 0], [100, 100, 100, 255]].concat();
    let grid = Grid::new(Tiling::Square, 4, 1).unwrap();
    let inside = |threshold, invert| {
        finish(Mask::Stencil(Stencil::from_pixels(4, 1, &pixels, threshold, invert).unwrap()).sample(&grid))
    };
    assert_eq!(inside(128, false), [true, false, false, true]);
    assert_eq!(inside(50, false), [true, false, false, false]);
    assert_eq!(inside(128, true), [false, true, false, false]);
}

#[test]
fn painting_changes_one_cell() {
    // Every pattern of six cells, and every cell of it put in and left out.
    let stencil =
        |bits: u32| Stencil::new(Tiling::Hex, 3, 2, (0..6).map(|cell| bits >> cell & 1 == 1)).unwrap();
    let grid = Grid::new(Tiling::Hex, 3, 2).unwrap();
    let through_a_link =
        |stencil| finish(Mask::Stencil(stencil).to_string().parse::<Mask>().unwrap().sample(&grid));
    for (bits, cell) in (0..64).flat_map(|bits| (0..6).map(move |cell| (bits, cell))) {
        for (inside, after) in [(true, bits | 1 << cell), (false, bits & !(1 << cell))] {
            let expected: Vec<bool> = (0..6).map(|cell| after >> cell & 1 == 1).collect();
            assert_eq!(through_a_link(stencil(bits).painted(cell, inside)), expected, "{bits:06b} at {cell}");
        }
    }
}

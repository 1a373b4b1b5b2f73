//! Outlines to cut and solids to print, checked by arithmetic of the tests' own.

use std::collections::BTreeMap;

use mazewright::format;
use mazewright::kurbo::{BezPath, PathEl, Point, Shape, Size};
use proptest::prelude::*;

use crate::core::{flat_recipes, seeded};
use crate::support::{file, load, options, pages, source, text};

/// A path of an SVG, in cells.
fn path(svg: &str, id: &str) -> BezPath {
    let line = svg.lines().find(|line| line.contains(&format!("id=\"{id}\""))).unwrap();
    mazewright::kurbo::Affine::scale(1.0 / 30.0)
        * BezPath::from_svg(line.split('"').nth_back(1).unwrap()).unwrap()
}

/// The volume of a binary STL, which must be closed: each edge is walked once each way.
fn volume(stl: &[u8]) -> f64 {
    let (mut edges, mut volume) = (BTreeMap::new(), 0.0);
    assert_eq!(stl.len(), 84 + 50 * u32::from_le_bytes(stl[80..84].try_into().unwrap()) as usize);
    for facet in stl[84..].chunks(50) {
        let corners = [12, 24, 36].map(|at| &facet[at..at + 12]);
        for index in 0..3 {
            *edges.entry((corners[index], corners[(index + 1) % 3])).or_insert(0) += 1;
        }
        let [a, b, c] = corners
            .map(|it| [0, 4, 8].map(|at| f64::from(f32::from_le_bytes(it[at..at + 4].try_into().unwrap()))));
        volume += (0..3)
            .map(|i| a[i] * (b[(i + 1) % 3] * c[(i + 2) % 3] - b[(i + 2) % 3] * c[(i + 1) % 3]))
            .sum::<f64>()
            / 6.0;
    }
    assert!(
        edges.iter().all(|(&(from, to), &count)| count == 1 && edges.get(&(to, from)) == Some(&1)),
        "it is not closed"
    );
    volume
}

fn check_solid(source: &mazewright::Source, wall: u32) {
    let svg = text(source, &format!("format=svg&outline=1&wall={wall}"));
    let implied = 100.0 * (2.0 * path(&svg, "base").area().abs() + 6.0 * path(&svg, "walls").area().abs());
    let found = volume(&file(source, &format!("format=stl&wall={wall}")).bytes);
    assert!((found / implied - 1.0).abs() < 0.003, "{found} against {implied}");
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_solid_is_closed_and_has_the_volume_that_its_outlines_imply(recipe in flat_recipes(), wall in 1..=60_u32) {
        // Pebbles take walls of up to 40%.
        let wall = if recipe.has_pebbles() { wall.min(40) } else { wall };
        check_solid(&mazewright::Source::build(&recipe).unwrap(), wall);
    }
}

#[test]
fn labyrinths_and_maps_of_tiles_are_solid_too() {
    let map = load("type octile\nheight 4\nwidth 6\nmap\n......\n.@@...\n....@.\n..@...\n").source;
    for source in [source("algo=chartres"), source("algo=classical"), source("algo=unicursal"), map] {
        check_solid(&source, 12);
    }
}

#[test]
fn thin_mazes_are_solid_either_way_round() {
    for grid in ["square", "hex", "triangle", "upsilon"] {
        for size in ["w=2&h=60", "w=60&h=2"] {
            for wall in [12, if grid == "hex" { 56 } else { 60 }] {
                check_solid(&source(&format!("grid={grid}&{size}")), wall);
            }
        }
    }
}

#[test]
fn outlines_hold_every_wall_and_no_passage() {
    for query in
        ["grid=square", "w=3&h=9", "grid=hex&mask=ring", "grid=triangle", "grid=polar&h=5", "grid=upsilon"]
    {
        let made = source(&format!("{query}&braid=40"));
        let (svg, grid) = (text(&made, "format=svg&outline=1"), made.puzzle.grid());
        let (walls, base, start) = (path(&svg, "walls"), path(&svg, "base"), path(&svg, "start"));
        let shift = start.bounding_box().center() - grid.layout().centre(made.puzzle.start().cell);
        let is_solid = |point: Point| walls.winding(point + shift) != 0;
        for cell in grid.cells() {
            let open = made.puzzle.maze().open(cell) | made.puzzle.doors(cell);
            for side in grid.layout().faces(cell).iter() {
                let middle = grid.layout().wall(cell, side).at(0.5);
                assert_eq!(is_solid(middle), !open.has(side), "{query}: cell {cell}, {side:?}");
                assert_ne!(base.winding(middle + shift), 0);
            }
        }
    }
}

#[test]
fn a_wide_kerf_leaves_no_hole_in_a_wall() {
    for (grid, kerf) in [("square", 7.7), ("hex", 4.4), ("triangle", 3.9), ("upsilon", 4.4)] {
        let made = source(&format!("grid={grid}&w=4&h=7&ends=corners"));
        let svg = text(&made, &format!("format=svg&outline=1&cell=10mm&kerf={kerf}mm"));
        let rings =
            |id| path(&svg, id).elements().iter().filter(|it| matches!(it, PathEl::MoveTo(_))).count();
        assert_eq!([rings("walls"), rings("base")], [2, 1], "{grid}");
    }
}

#[test]
fn a_maze_that_is_drawn_in_parts_has_every_wall_once_in_one_path() {
    let made = source("w=300&h=300&ends=corners");
    let svg = text(&made, "format=svg&cell=1mm");
    assert_eq!(svg.matches("id=\"walls").count(), 1);
    let walls = path(&svg, "walls");
    // A perfect maze has as many walls as the grid has corners, and two of them are doors.
    assert!((walls.perimeter(1e-6) - (301.0 * 301.0 - 2.0)).abs() < 0.01, "{}", walls.perimeter(1e-6));
    assert!((walls.bounding_box().size() - Size::new(300.0, 300.0)).to_vec2().hypot() < 0.01);

    let page = pages(&file(&made, "format=pdf").bytes).concat();
    assert!(
        page.lines()
            .all(|line| line.matches(" l").count() + line.matches(" m").count() <= 1 || line.contains("TJ"))
    );
    assert_eq!(page.lines().filter(|&line| line == "S").count(), 2);
}

#[test]
fn a_cell_has_its_real_size_and_the_kerf_is_allowed_for() {
    let made = source("w=5&h=3&ends=centre");
    let width = |settings: &str| {
        let svg = text(&made, &format!("format=svg&cell=10mm&wall=20&{settings}"));
        let attribute = |name: &str| {
            svg.split(&format!(" {name}=\"")).nth(1).unwrap().split('"').next().unwrap().to_owned()
        };
        let millimetres: f64 = attribute("width").strip_suffix("mm").unwrap().parse().unwrap();
        let units: f64 = attribute("viewBox").split(' ').nth(2).unwrap().parse().unwrap();
        (path(&svg, "walls").bounding_box().width() * 30.0 * millimetres / units * 100.0).round() / 100.0
    };
    assert_eq!(
        [width(""), width("outline=1"), width("outline=1&kerf=0.3mm")].map(|it| it.to_string()),
        ["50", "52", "52.3"]
    );
}

#[test]
fn what_cannot_be_made_is_refused() {
    for (query, settings, reason) in [
        ("levels=2", "format=stl", "only a flat maze"),
        ("weave=9", "format=svg&outline=1", "only a flat maze"),
        ("w=300&h=300", "format=stl", "the limit for STL is 65,536 cells"),
        ("w=3&h=65537&wrap=cylinder", "format=pdf", "65,536 rows and columns that wrap round"),
        ("", "format=svg&kerf=1mm", "a kerf needs outlines"),
        ("", "format=svg&outline=1&cell=2mm&kerf=2mm", "would not fit"),
        ("grid=hex", "format=stl&wall=60", "over 56% of a cell"),
        ("", "format=svg&cell=2mm&size=200", "give one"),
    ] {
        let error = format::export(&source(query), &options(settings), |_| ()).unwrap_err().to_string();
        assert!(error.contains(reason), "{error}");
    }
    for bad in ["10", "-1mm", "NaNmm", "1e99in", "ten mm"] {
        assert!(options("").set("cell", bad).is_err(), "{bad}");
    }
}

#[test]
fn pebbles_are_solid_up_to_the_thickest_wall_that_they_take() {
    let made = source("grid=voronoi&w=14&h=11&mask=ring&braid=30");
    check_solid(&made, 40);
    for format in ["stl", "png", "svg", "pdf"] {
        let options = crate::support::options(&format!("format={format}&wall=41"));
        let refusal = mazewright::format::export(&made, &options, |_| ()).err().unwrap().to_string();
        assert!(refusal.contains("over 40%"), "{refusal}");
    }
}

#[test]
fn no_picture_has_walls_so_thick_that_they_close_a_passage() {
    for grid in ["square", "hex", "triangle", "polar", "upsilon", "voronoi"] {
        let made = source(&format!("grid={grid}&w=9&h=9"));
        let layout = made.puzzle.grid().layout();
        let widths = made.puzzle.maze().passages().map(|edge| layout.wall(edge.from, edge.side));
        let narrowest = widths.map(|wall| wall.from.distance(wall.to)).fold(f64::MAX, f64::min);
        let is_drawn = |wall: &u32| {
            mazewright::format::export(&made, &options(&format!("format=svg&wall={wall}")), |_| ()).is_ok()
        };
        let thickest = (1..=60).rev().find(is_drawn).unwrap();
        assert!(
            thickest >= 40 && f64::from(thickest) / 100.0 * layout.room() < narrowest,
            "{grid}: {thickest}"
        );
    }
}

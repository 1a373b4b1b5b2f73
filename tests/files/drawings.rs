//! SVG, PNG, GIF and Tiled, read back by other means than wrote them.

use std::collections::BTreeSet;

use kurbo::{BezPath, ParamCurveNearest, PathSeg, Point, Shape};
use mazewright::format::{self, Picture, Tile};
use mazewright::{Puzzle, Source};
use proptest::prelude::*;
use serde_json::Value;

use crate::core::{flat_recipes, seeded};
use crate::support::{Pixels, file, load, options, source, text};

fn path(svg: &str, id: &str) -> BezPath {
    let element = svg.lines().find(|line| line.contains(&format!("id=\"{id}\""))).unwrap();
    BezPath::from_svg(element.split(" d=\"").nth(1).unwrap().trim_end_matches("\"/>")).unwrap()
}

/// Checks that the middle of each side of each cell is inked if, and only if, it is a wall.
fn assert_walls_drawn(puzzle: &Puzzle, svg: &str) {
    let (grid, layout, walls) = (puzzle.grid(), puzzle.grid().layout(), path(svg, "walls"));
    let shift =
        path(svg, "start").bounding_box().center() - layout.centre(puzzle.start().cell).to_vec2() * 30.0;
    let is_inked = |point: Point| {
        walls.segments().any(|piece| piece.nearest(shift + point.to_vec2() * 30.0, 0.01).distance_sq < 1.0)
    };
    for cell in grid.cells() {
        for side in layout.faces(cell).iter() {
            let is_open = (puzzle.maze().open(cell) | puzzle.doors(cell)).has(side);
            assert_eq!(is_inked(layout.wall(cell, side).at(0.5)), !is_open, "{side:?} of cell {cell}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn an_svg_has_every_wall_and_no_other(recipe in flat_recipes()) {
        let source = Source::build(&recipe).unwrap();
        assert_walls_drawn(&source.puzzle, &text(&source, "format=svg"));
    }
}

#[test]
fn so_has_a_labyrinths() {
    for source in ["algo=classical", "algo=chartres"].map(source) {
        assert_walls_drawn(&source.puzzle, &text(&source, "format=svg"));
    }
}

#[test]
fn straight_runs_are_merged_and_fifty_by_fifty_is_under_40_kb() {
    let walls = path(&text(&source("w=40&h=1&ends=corners"), "format=svg"), "walls");
    assert_eq!(walls.segments().filter(|piece| matches!(piece, PathSeg::Line(_))).count(), 4);
    for grid in ["square", "hex", "triangle", "polar&h=28"] {
        for algorithm in ["backtracker", "prim"] {
            let svg =
                text(&source(&format!("w=50&h=50&grid={grid}&algo={algorithm}")), "format=svg&solution=1");
            assert!(svg.len() < 40_000, "{grid} {algorithm}: {}", svg.len());
        }
    }
}

#[test]
fn an_svg_follows_its_options_and_carries_its_recipe() {
    let source = source("w=8&h=8&items=2");
    let plain = text(&source, "format=svg");
    assert!(plain.contains("<desc>v=1&amp;grid=square&amp;w=8") && plain.contains("id=\"collectibles\""));
    assert!(plain.contains("id=\"paper\" fill=\"#ffffff\"") && !plain.contains("id=\"solution\""));
    let styled = text(&source, "format=svg&solution=1&transparent=1&ink=#c03&wall=50&size=300");
    assert!(styled.contains("stroke=\"#cc0033\" stroke-width=\"15\"") && styled.contains("width=\"300\""));
    assert!(styled.contains("id=\"solution\"") && !styled.contains("id=\"paper\""));
}

#[test]
fn a_seed_or_title_stays_text() {
    let source = source("w=3&h=3&seed=../</svg><script>%1b%22");
    let svg = file(&source, "format=svg&title=</title><script>\u{7}");
    let markup = String::from_utf8(svg.bytes).unwrap();
    assert!(
        markup.contains("<title>&lt;/title&gt;&lt;script&gt;\\u{7}</title>") && !markup.contains("<script")
    );
    assert!(svg.name.starts_with("maze-backtracker-3x3-svg-script-"), "{}", svg.name);
    let mut seed_only = Source::new(source.puzzle.clone());
    seed_only.seed.clone_from(&source.seed);
    for format in ["svg", "json", "tiled"] {
        assert!(!text(&seed_only, &format!("format={format}")).contains("<script"));
    }
}

#[test]
fn names_tell_mazes_and_keys_apart() {
    let mazes =
        ["seed=a", "seed=A", "seed=a!", "seed=a&braid=50", "seed=a&items=1", "seed=a&ends=0-9"].map(source);
    let names = mazes
        .iter()
        .flat_map(|maze| ["format=svg", "format=svg&solution=1"].map(|settings| file(maze, settings).name));
    assert_eq!(names.collect::<BTreeSet<_>>().len(), 12);
}

#[test]
fn a_png_of_squares_is_crisp_and_has_the_size_and_colours_asked_for() {
    let source = source("w=9&h=5&ends=0-1");
    for size in [57, 200, 333] {
        let pixels =
            Pixels::of_png(&file(&source, &format!("format=png&size={size}&ink=#800&paper=#ffc")).bytes);
        assert!(pixels.width == size && pixels.height < size);
        // The marks are all in the top left corner.
        let lower: BTreeSet<[u8; 4]> = pixels.all()[pixels.all().len() / 2..].iter().copied().collect();
        assert_eq!(lower, BTreeSet::from([[0x88, 0, 0, 255], [255, 255, 0xcc, 255]]));
    }
    let inked = |settings| {
        Pixels::of_png(&file(&source, settings).bytes).all().iter().filter(|pixel| pixel[3] > 0).count()
    };
    assert!(
        inked("format=png&size=200&transparent=1&wall=40") > 2 * inked("format=png&size=200&transparent=1")
    );
}

/// The frames of a GIF, the sum of their delays, and the picture that they leave.
fn played(bytes: &[u8]) -> (u32, u32, Vec<[u8; 4]>) {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(bytes).unwrap();
    let width = usize::from(decoder.width());
    let (mut frames, mut delay, mut screen) = (0, 0, vec![[0; 4]; width * usize::from(decoder.height())]);
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let [left, top, across] = [frame.left, frame.top, frame.width].map(usize::from);
        for (index, &pixel) in
            frame.buffer.as_chunks::<4>().0.iter().enumerate().filter(|pixel| pixel.1[3] > 0)
        {
            screen[(top + index / across) * width + left + index % across] = pixel;
        }
        (frames, delay) = (frames + 1, delay + u32::from(frame.delay));
    }
    (frames, delay, screen)
}

#[test]
fn a_gif_lasts_as_long_as_asked_and_ends_on_the_finished_maze() {
    let loaded = Source::new(source("w=6&h=6&braid=50").puzzle);
    for (source, seconds) in
        [(source("w=6&h=6&algo=kruskal"), 1), (source("grid=polar&h=3"), 3), (loaded, 60)]
    {
        let (frames, delay, screen) =
            played(&file(&source, &format!("format=gif&size=120&seconds={seconds}")).bytes);
        assert!(frames > 20);
        assert_eq!(delay, 100 * seconds);
        let still = Pixels::of_png(&file(&source, "format=png&size=120").bytes);
        assert_eq!(screen.len(), still.all().len());
        assert!(screen.iter().zip(still.all()).all(|(a, b)| a[1].abs_diff(b[1]) < 48));
    }
}

#[test]
fn a_tiled_map_has_the_pictures_tiles_its_objects_and_its_tileset() {
    let source = load("# #####\n#  $# #\n### # #\n#    G#\n#######\n").source;
    let files = format::export(&source, &options("format=tiled&solution=1"), |_| ()).unwrap();
    let map: Value = serde_json::from_slice(&files[0].bytes).unwrap();
    let (layers, tileset, picture) =
        (map["layers"].as_array().unwrap(), &map["tilesets"][0], Picture::new(&source.puzzle).unwrap());
    assert!(layers.iter().all(|layer| layer["visible"] == true && layer["opacity"] == 1));
    let kind = |gid: &Value| tileset["tiles"][gid.as_u64().unwrap() as usize - 1]["type"].as_str().unwrap();
    for (index, gid) in (0..).zip(layers[0]["data"].as_array().unwrap()) {
        assert_eq!(kind(gid) == "wall", picture.tile(index % 7, index / 7) == Tile::Wall);
    }
    assert_eq!(layers[1]["data"].as_array().unwrap().iter().filter(|gid| **gid != 0).count(), 8);
    let place = |object: &Value| {
        (kind(&object["gid"]), object["x"].as_u64().unwrap() / 32, object["y"].as_u64().unwrap() / 32 - 1)
    };
    let objects: Vec<_> = layers[2]["objects"].as_array().unwrap().iter().map(place).collect();
    assert_eq!(objects, [("start", 1, 0), ("goal", 5, 3), ("collectible", 3, 1)]);
    assert_eq!(tileset["image"], files[1].name);
    assert_eq!(tileset["imagewidth"], Pixels::of_png(&files[1].bytes).width);
}

#[test]
fn progress_rises_to_one() {
    for format in ["text", "json", "svg", "png", "pdf", "gif", "tiled"] {
        let mut shares = Vec::new();
        format::export(&source("w=5&h=5"), &options(&format!("format={format}&size=64")), |share| {
            shares.push(share);
        })
        .unwrap();
        assert!(
            shares.is_sorted() && shares.first() == Some(&0.0) && shares.last() == Some(&1.0),
            "{format}"
        );
    }
}

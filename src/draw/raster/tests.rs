//! Sampled pixels, checked against the paths of the same scene as tiny-skia fills them.
#![allow(clippy::unwrap_used)]

use kurbo::{PathEl, Vec2};

use super::Placement;
use crate::draw::{Colour, Paint, Palette, Pens, Scene, Trail};
use crate::link::Link;
use crate::maze::Thinking;
use crate::{MAX_CELLS, Recipe};

const WIDTH: usize = 420;
const HEIGHT: u32 = 380;

fn recipe(query: &str) -> Recipe {
    Link::parse(query, 7.into(), MAX_CELLS).unwrap().recipe
}

fn sampled(scene: &Scene, at: Placement, rows: std::ops::Range<u32>) -> Vec<[u8; 4]> {
    let mut pixels = Vec::new();
    scene.rasterize(at, WIDTH, (0..WIDTH, rows), &mut Vec::new(), &mut pixels);
    pixels
}

fn drawn(scene: &Scene, at: Placement) -> Vec<[u8; 4]> {
    let colour = |colour: Colour| {
        let [red, green, blue, alpha] = colour.rgba();
        tiny_skia::Color::from_rgba8(red, green, blue, alpha)
    };
    let mut pixmap = tiny_skia::Pixmap::new(WIDTH as u32, HEIGHT).unwrap();
    pixmap.fill(colour(scene.palette.paper));
    let pens = Pens { wall: at.wall(scene.grid().layout().room()) / at.scale, pixel: at.scale.recip() };
    let cells = 0..scene.grid().len();
    for shape in scene.draw_cells(std::slice::from_ref(&cells), pens).shapes {
        let (mut path, mut paint) = (tiny_skia::PathBuilder::new(), tiny_skia::Paint::default());
        let pixel = |point| (at.to_pixels(point).x as f32, at.to_pixels(point).y as f32);
        kurbo::flatten(&shape.path, 0.001, |element| match element {
            PathEl::MoveTo(to) => path.move_to(pixel(to).0, pixel(to).1),
            PathEl::LineTo(to) => path.line_to(pixel(to).0, pixel(to).1),
            _ => path.close(),
        });
        let mut path = path.finish().unwrap();
        if let Paint::Stroke { width, round } = shape.paint {
            let line_cap = if round { tiny_skia::LineCap::Round } else { tiny_skia::LineCap::Square };
            let stroke =
                tiny_skia::Stroke { width: (width * at.scale) as f32, line_cap, ..Default::default() };
            path = path.stroke(&stroke, 1.0).unwrap();
        }
        paint.set_color(colour(shape.colour));
        pixmap.fill_path(&path, &paint, tiny_skia::FillRule::Winding, tiny_skia::Transform::identity(), None);
    }
    pixmap.data().as_chunks().0.to_vec()
}

#[test]
fn squares_are_the_very_pixels_of_their_paths() {
    let palette = Palette::new(false);
    for query in ["w=20&h=18", "w=20&h=18&mask=ring&braid=50", "w=60&h=60&algo=prim"] {
        let puzzle = recipe(query).build().unwrap();
        let scene = Scene { dead_ends: true, ..Scene::of_puzzle(&puzzle, &palette) };
        for origin in [Vec2::new(9.0, 5.0), Vec2::new(-47.0, -30.0)] {
            let at = Placement { scale: 18.0, origin };
            let plain = Scene { dead_ends: false, ..scene };
            assert!(sampled(&plain, at, 0..HEIGHT) == drawn(&plain, at), "{query} at {origin}");
            let is_ink = |pixels: Vec<[u8; 4]>| pixels.into_iter().map(|pixel| pixel == palette.ink.rgba());
            assert!(
                is_ink(sampled(&scene, at, 0..HEIGHT)).eq(is_ink(drawn(&scene, at))),
                "{query} at {origin}"
            );
        }
    }
}

#[test]
fn every_grid_shows_each_cells_colour_and_each_wall_where_its_paths_do() {
    let palette = Palette::new(false);
    let lightness = |pixel: [u8; 4]| pixel[..3].iter().map(|&part| u32::from(part)).sum::<u32>();
    for grid in ["square", "hex", "triangle", "polar&h=5"] {
        let mut run = recipe(&format!("w=11&h=10&algo=prim&grid={grid}")).run().unwrap();
        run.advance(50);
        let mut trail = Trail::default();
        trail.set(run.maze().grid(), run.trail());
        let (scene, at) =
            (Scene::of_run(&run, &trail, &palette), Placement { scale: 32.0, origin: Vec2::new(8.0, 8.0) });
        let (ours, theirs) = (sampled(&scene, at, 0..HEIGHT), drawn(&scene, at));
        let index = |point| at.to_pixels(point).y as usize * WIDTH + at.to_pixels(point).x as usize;
        let (layout, mut inked) = (scene.grid().layout(), 0);
        for cell in scene.grid().cells() {
            let middle = index(layout.centre(cell));
            assert_eq!(ours[middle], theirs[middle], "cell {cell} of {grid}");
            for side in layout.faces(cell).iter().filter(|_| scene.cell_style(cell).carved) {
                let middle = index(layout.wall(cell, side).at(0.5));
                let around = [middle, middle - 1, middle + 1, middle - WIDTH, middle + WIDTH];
                let [ours, theirs] =
                    [&ours, &theirs].map(|pixels| around.iter().any(|&at| lightness(pixels[at]) < 450));
                assert_eq!(
                    (ours, theirs),
                    (!run.maze().open(cell).has(side), ours),
                    "{side:?} of {cell} on {grid}"
                );
                inked += u32::from(ours);
            }
        }
        assert!(inked > 40, "{grid}");
    }
}

#[test]
fn bands_add_up_to_the_whole_picture() {
    let palette = Palette::new(true);
    for (grid, scale) in [("square", 5.0), ("square", 1.3), ("hex", 4.0), ("polar", 1.5)] {
        let puzzle = recipe(&format!("w=90&h=90&grid={grid}")).build().unwrap();
        let (scene, at) =
            (Scene::of_puzzle(&puzzle, &palette), Placement { scale, origin: Vec2::new(3.0, -9.0) });
        let bands = [0..1, 1..77, 77..HEIGHT].map(|rows| sampled(&scene, at, rows)).concat();
        assert!(bands == sampled(&scene, at, 0..HEIGHT), "{grid} at {scale}");
    }
}

#[test]
fn cells_too_small_for_walls_are_shaded_by_them_and_the_route_still_shows() {
    let (palette, puzzle) = (Palette::new(false), recipe("w=420&h=380&ends=corners").build().unwrap());
    let solution = puzzle.solution().unwrap();
    let scene = Scene { solution: Some(&solution), ..Scene::of_puzzle(&puzzle, &palette) };
    let pixels = sampled(&scene, Placement { scale: 1.0, origin: Vec2::ZERO }, 0..HEIGHT);
    let mut shades = [None; 3];
    for cell in puzzle.grid().cells() {
        let pixel = pixels[cell as usize];
        assert_eq!(pixel == palette.route.rgba(), !solution.sides(cell).is_empty(), "cell {cell}");
        if solution.sides(cell).is_empty() {
            let walls =
                [crate::Side::NORTH, crate::Side::WEST].map(|side| !puzzle.maze().open(cell).has(side));
            assert_eq!(*shades[usize::from(walls[0]) + usize::from(walls[1])].get_or_insert(pixel), pixel);
        }
    }
    assert!(shades[0] == Some(palette.paper.rgba()) && shades[0] > shades[1] && shades[1] > shades[2]);
}

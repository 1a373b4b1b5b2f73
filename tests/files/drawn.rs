//! Pictures of mazes as they are found: smoothed, scaled, tinted and compressed; and pictures of other things.

use std::f32::consts::TAU;

use mazewright::format::{self, Picture, ReadOptions, Tile};
use mazewright::{Puzzle, Side};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tiny_skia::{Color, FillRule, Paint, PathBuilder, Pixmap, Rect, Transform};

use crate::core::puzzle;
use crate::support::{Pixels, assert_unreadable, file, load, source};

type Rgb = [u8; 3];
const WHITE: Rgb = [255; 3];

struct Dice(ChaCha8Rng);

impl Dice {
    fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * (self.0.next_u32() >> 8) as f32 / (1 << 24) as f32
    }

    fn one_of<T: Copy>(&mut self, all: &[T]) -> T {
        all[self.0.next_u32() as usize % all.len()]
    }

    fn colour(&mut self, low: f32, high: f32) -> Rgb {
        [(); 3].map(|()| self.between(low, high) as u8)
    }
}

struct Canvas(Pixmap);

impl Canvas {
    fn new(width: f32, height: f32, ground: Option<Rgb>) -> Self {
        let mut pixmap = Pixmap::new(width.ceil() as u32, height.ceil() as u32).unwrap();
        if let Some([red, green, blue]) = ground {
            pixmap.fill(Color::from_rgba8(red, green, blue, 255));
        }
        Self(pixmap)
    }

    fn fill(&mut self, shapes: PathBuilder, [red, green, blue]: Rgb, turn: f32) {
        let mut paint = Paint::default();
        paint.set_color_rgba8(red, green, blue, 255);
        let turned =
            Transform::from_rotate_at(turn, self.0.width() as f32 / 2.0, self.0.height() as f32 / 2.0);
        if let Some(path) = shapes.finish() {
            self.0.fill_path(&path, &paint, FillRule::Winding, turned, None);
        }
    }

    fn rect(&mut self, [x, y, width, height]: [f32; 4], colour: Rgb) {
        let mut shapes = PathBuilder::new();
        shapes.push_rect(Rect::from_xywh(x, y, width, height).unwrap());
        self.fill(shapes, colour, 0.0);
    }

    /// A JPEG of some quality, or else a PNG.
    fn saved(self, quality: Option<u8>) -> Vec<u8> {
        encoded(
            &Pixels { width: self.0.width(), height: self.0.height(), rgba: self.0.take_demultiplied() },
            quality,
        )
    }
}

fn encoded(Pixels { width, height, rgba }: &Pixels, quality: Option<u8>) -> Vec<u8> {
    let mut bytes = Vec::new();
    if let Some(quality) = quality {
        jpeg_encoder::Encoder::new(&mut bytes, quality)
            .encode(rgba, *width as u16, *height as u16, jpeg_encoder::ColorType::Rgba)
            .unwrap();
    } else {
        let mut encoder = png::Encoder::new(&mut bytes, *width, *height);
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_compression(png::Compression::Fastest);
        encoder.write_header().unwrap().write_image_data(rgba).unwrap();
    }
    bytes
}

/// A maze's walls as lines, with its first post at `corner`.
fn walls(maze: &Puzzle, corner: (f32, f32), pitch: (f32, f32), thickness: f32) -> PathBuilder {
    let (picture, mut shapes) = (Picture::new(maze).unwrap(), PathBuilder::new());
    for (x, y) in (0..picture.height()).flat_map(|y| (0..picture.width()).map(move |x| (x, y))) {
        if (x + y) % 2 == 1 && picture.tile(x, y) == Tile::Wall {
            let (left, top) = (corner.0 + (x / 2) as f32 * pitch.0, corner.1 + (y / 2) as f32 * pitch.1);
            let size = ((x % 2) as f32 * pitch.0 + thickness, (y % 2) as f32 * pitch.1 + thickness);
            shapes.push_rect(
                Rect::from_xywh(left - thickness / 2.0, top - thickness / 2.0, size.0, size.1).unwrap(),
            );
        }
    }
    shapes
}

/// A random maze, drawn in a random way, and what way that was.
fn drawn_at_random(seed: u64) -> (Puzzle, Vec<u8>, String) {
    let mut dice = Dice::new(seed);
    let [width, height] = [(); 2].map(|()| dice.between(4.0, 22.0) as u32);
    let algorithm = dice.one_of(mazewright::Algorithm::MAZES);
    let query = format!(
        "w={width}&h={height}&ends=corners&seed={seed}&algo={}&braid={}",
        mazewright::text::Keyed::key(algorithm),
        dice.one_of(&[0, 0, 40])
    );
    let (maze, across) = (puzzle(&query), dice.between(6.0, 30.0));
    let pitch = (across, across * dice.one_of(&[1.0, 1.0, 1.0, 0.85, 1.3]));
    let thickness = (dice.between(0.2, 0.75).powi(2) * pitch.0.min(pitch.1)).max(1.0);
    let corner = (dice.between(0.0, 25.0) + thickness / 2.0, dice.between(0.0, 25.0) + thickness / 2.0);
    let quality = dice.one_of(&[false, true]).then(|| dice.between(40.0, 96.0) as u8);
    let style = dice.one_of(&["plain", "clear", "tinted", "tinted", "coloured", "night"]);
    let (ink, paper) = match style {
        "night" => (dice.colour(190.0, 255.0), dice.colour(0.0, 60.0)),
        "coloured" => (dice.one_of(&[[20, 50, 200], [170, 20, 20], [0, 90, 30]]), dice.colour(215.0, 255.0)),
        _ => (dice.colour(0.0, 50.0), WHITE),
    };
    let size = (2.0 * corner.0 + width as f32 * pitch.0, 2.0 * corner.1 + height as f32 * pitch.1);
    let mut canvas = Canvas::new(size.0, size.1, (style != "clear" || quality.is_some()).then_some(paper));
    let [near, far] = [(); 2].map(|()| dice.colour(110.0, 255.0));
    for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))).filter(|_| style == "tinted") {
        let share = (x + y) as f32 / (width + height) as f32;
        let tint = [0, 1, 2].map(|channel| {
            (f32::from(near[channel]) * (1.0 - share) + f32::from(far[channel]) * share) as u8
        });
        canvas.rect(
            [corner.0 + x as f32 * pitch.0, corner.1 + y as f32 * pitch.1, pitch.0 + 0.9, pitch.1 + 0.9],
            tint,
        );
    }
    canvas.fill(walls(&maze, corner, pitch, thickness), ink, 0.0);
    (
        maze,
        canvas.saved(quality),
        format!("{query}: {style}, pitch {pitch:?}, walls {thickness}, JPEG {quality:?}"),
    )
}

fn read(bytes: &[u8]) -> mazewright::Result<Puzzle> {
    format::read(bytes, &ReadOptions::default()).map(|loaded| loaded.source.puzzle)
}

/// `MAZEWRIGHT_PICTURES` tries more.
#[test]
fn a_drawn_maze_reads_back_exactly_or_is_refused_and_nearly_all_are_read() {
    let count = std::env::var("MAZEWRIGHT_PICTURES").map_or(200, |count| count.parse().unwrap());
    let (mut refused, mut wrong) = (Vec::new(), Vec::new());
    // In the last two, a door in a hairline wall is darkened by a tint and by compression.
    for seed in (0..count).chain([2916, 5305]) {
        let (maze, bytes, how) = drawn_at_random(seed);
        match read(&bytes) {
            Ok(found) if found == maze => {}
            Ok(found) => wrong.push(format!("{how}: {} by {}", found.grid().width(), found.grid().height())),
            Err(_) => refused.push(how),
        }
    }
    println!("{} of {count} refused: {refused:#?}", refused.len());
    assert!(wrong.is_empty(), "{wrong:#?}");
    assert!(refused.len() as u64 <= 2 + count / 100);
}

#[test]
fn a_small_maze_with_thick_walls_is_not_read_as_a_smaller_one() {
    let mut refused = 0;
    for seed in 0..300 {
        let mut dice = Dice::new(seed);
        let algorithm = dice.one_of(&["backtracker", "binary-tree", "division"]);
        let maze = puzzle(&format!("w=4&h=4&ends=corners&algo={algorithm}&seed={seed}"));
        let pitch = dice.between(16.0, 40.0);
        let (thickness, margin) = (dice.between(0.45, 0.58) * pitch, dice.one_of(&[0.0, 3.0, 10.0]));
        let (corner, side) = (margin + thickness / 2.0, 2.0 * margin + thickness + 4.0 * pitch);
        let mut canvas = Canvas::new(side.floor(), side.floor(), Some(WHITE));
        canvas.fill(walls(&maze, (corner, corner), (pitch, pitch), thickness), [0; 3], 0.0);
        match read(&canvas.saved(dice.one_of(&[None, Some(75)]))) {
            Ok(found) => assert_eq!(found, maze, "seed {seed}"),
            Err(_) => refused += 1,
        }
    }
    assert!(refused <= 15, "{refused} of 300 were refused");
}

#[test]
fn a_coloured_door_is_a_door_and_an_end() {
    for (seed, [ink, paper]) in (0..12).zip([[[0; 3], WHITE], [WHITE, [0; 3]]].into_iter().cycle()) {
        let (maze, pitch) = (puzzle(&format!("w=7&h=6&ends=corners&seed={seed}")), 9.3 + seed as f32);
        let mut canvas = Canvas::new(17.0 * pitch, 15.0 * pitch, Some(paper));
        canvas.fill(walls(&maze, (1.5 * pitch, 1.5 * pitch), (2.0 * pitch, 2.0 * pitch), pitch), ink, 0.0);
        canvas.rect([2.0 * pitch, pitch, pitch, pitch], [255, 0, 0]);
        canvas.rect([14.0 * pitch, 13.0 * pitch, pitch, pitch], [0, 255, 0]);
        assert_eq!(read(&canvas.saved(None)).unwrap(), maze, "seed {seed}");
    }
}

#[test]
fn tiles_are_read_with_their_coloured_ends_at_any_pitch_with_or_without_lines() {
    let rows = ["########", "#S   # #", "#### # #", "#    #G#", "# ## # #", "#      #", "########"];
    for seed in 0..40 {
        let mut dice = Dice::new(seed);
        let (pitch, margin, line) =
            (dice.between(12.0, 34.0), dice.one_of(&[0.0, 0.0, 17.0]), dice.one_of(&[0.0, 1.0, 3.0]));
        let mut canvas = Canvas::new(8.0 * pitch + 2.0 * margin, 7.0 * pitch + 2.0 * margin, Some(WHITE));
        let wall = dice.one_of(&[[0; 3], [40; 3], [20, 30, 110]]);
        canvas.rect([margin, margin, 8.0 * pitch, 7.0 * pitch], if line > 0.0 { [0; 3] } else { wall });
        for (y, row) in (0_u8..).zip(rows) {
            for (x, tile) in (0_u8..).zip(row.chars()) {
                let colour = [wall, [237, 240, 252], [230, 20, 20], [0, 171, 28]]["# SG".find(tile).unwrap()];
                let [x, y] = [x, y].map(|at| margin + f32::from(at) * pitch + line / 2.0);
                let side = if line > 0.0 { pitch - line } else { pitch + 0.9 };
                canvas.rect([x, y, side, side], colour);
            }
        }
        let bytes = canvas.saved(dice.one_of(&[None, Some(80)]));
        assert_eq!(
            read(&bytes),
            Ok(load(rows.join("\n")).source.puzzle),
            "{seed}: {pitch} {margin} {line} {wall:?}"
        );
    }
}

#[test]
fn a_frame_a_title_and_a_route_change_nothing_but_a_wall_off_the_lattice_is_refused() {
    let maze = puzzle("w=9&h=7&ends=corners&algo=kruskal");
    let picture = |more: &dyn Fn(&mut Canvas)| {
        let mut canvas = Canvas::new(300.0, 260.0, Some(WHITE));
        more(&mut canvas);
        canvas.fill(walls(&maze, (50.3, 70.6), (21.4, 21.4), 1.7), [0; 3], 0.0);
        read(&canvas.saved(Some(85)))
    };
    let framed = picture(&|canvas| {
        canvas.rect([0.0, 0.0, 300.0, 260.0], [30; 3]);
        canvas.rect([6.0, 22.0, 288.0, 232.0], WHITE);
        (0_u8..9).for_each(|letter| canvas.rect([90.0 + 11.0 * f32::from(letter), 36.0, 4.0, 13.0], [0; 3]));
    });
    let solved = |colour| {
        picture(&|canvas| {
            for pair in maze.solution().unwrap().cells().windows(2) {
                let (cell, is_across) = (pair[0].min(pair[1]), pair[0].abs_diff(pair[1]) == 1);
                let (width, height) = if is_across { (23.1, 1.7) } else { (1.7, 23.1) };
                canvas.rect(
                    [
                        60.2 + 21.4 * (cell % 9) as f32,
                        80.5 + 21.4 * (cell / 9) as f32,
                        width + 1.0,
                        height + 1.0,
                    ],
                    colour,
                );
            }
        })
    };
    let screenshot = picture(&|canvas| {
        canvas.rect([0.0, 0.0, 300.0, 30.0], [40; 3]);
        canvas.rect([8.0, 60.0, 24.0, 16.0], [90; 3]);
    });
    assert_eq!([framed, solved([240, 30, 30]), screenshot], [(); 3].map(|()| Ok(maze.clone())));
    for dark in [[0; 3], [0, 110, 0], [110; 3]] {
        assert!(solved(dark).ok().is_none_or(|found| found == maze), "{dark:?}");
    }
    let corridor = (0..9).find(|&cell| maze.maze().open(cell).has(Side::EAST)).unwrap();
    assert!(
        picture(&|canvas| canvas.rect([63.0 + 21.4 * corridor as f32, 70.6, 1.7, 21.4], [0; 3])).is_err()
    );
}

#[test]
fn no_silhouette_or_photograph_reads_as_a_maze() {
    for seed in 0..120 {
        let mut dice = Dice::new(seed);
        let (side, is_photograph) = (dice.between(24.0, 260.0), seed % 3 == 0);
        let [ink, paper] = dice.one_of(&[[[0; 3], WHITE], [WHITE, [0; 3]], [[200, 30, 60], WHITE]]);
        let mut canvas = Canvas::new(side, side, Some(paper));
        let is_blocky = seed % 4 == 1;
        for _ in 0..if is_photograph { 150 } else { dice.between(1.0, 9.0) as u32 } {
            let (mut shapes, [x, y, width, height]) =
                (PathBuilder::new(), [0.7, 0.7, 0.4, 0.4].map(|most| dice.between(0.05, most) * side));
            let block = (side / 12.0).floor();
            let [x, y, width, height] =
                [x, y, width, height].map(|it| if is_blocky { (it / block).ceil() * block } else { it });
            let area = Rect::from_xywh(x, y, width, height).unwrap();
            if is_blocky || dice.one_of(&[false, true]) {
                shapes.push_rect(area);
            } else {
                shapes.push_oval(area);
            }
            let turn = if is_blocky { 0.0 } else { dice.between(0.0, TAU.to_degrees()) };
            canvas.fill(
                shapes,
                if is_photograph { dice.colour(0.0, 255.0) } else { dice.one_of(&[ink, ink, ink, paper]) },
                turn,
            );
        }
        let found = read(&canvas.saved(dice.one_of(&[None, None, Some(75)])));
        assert!(found.is_err(), "{seed}: {:?}", found.map(|maze| maze.grid().clone()));
    }
}

#[test]
fn a_maze_that_is_not_of_upright_squares_is_told_what_it_is() {
    let stripped =
        |query: &str| encoded(&Pixels::of_png(&file(&source(query), "format=png&size=500").bytes), Some(90));
    assert_unreadable(stripped("grid=polar&h=9"), "a round maze");
    assert_unreadable(stripped("grid=hex"), "hexagonal");
    assert_unreadable(stripped("grid=triangle&w=21&h=12"), "triangular");
    assert_unreadable(stripped("mask=heart&w=24&h=24"), "rectangular outer wall");
    for turn in [2.0, 17.0] {
        let mut canvas = Canvas::new(400.0, 400.0, Some([210, 200, 185]));
        canvas.fill(walls(&puzzle("w=12&h=12"), (80.0, 80.0), (20.0, 20.0), 2.5), [40; 3], turn);
        assert_unreadable(canvas.saved(Some(70)), "photographed");
    }
    let whole = stripped("ends=corners");
    assert_eq!(read(&whole), Ok(puzzle("ends=corners")));
    assert_unreadable(&whole[..whole.len() / 2], "cut short");
}

/// A picture of [`drawn_at_random`] with a blot, a smudge or a scratch on it, or with a side cut off.
/// The scratch is slanted, because one that lies along a line is simply a wall.
fn damaged(bytes: &[u8], dice: &mut Dice) -> Vec<u8> {
    let mut image = image::load_from_memory(bytes).unwrap();
    let (width, height) = (image.width() as f32, image.height() as f32);
    let kind = dice.one_of(&["blot", "smudge", "scratch", "cut"]);
    if kind == "cut" {
        image = image.crop_imm(
            0,
            0,
            (width * dice.between(0.6, 1.0)) as u32,
            (height * dice.between(0.6, 1.0)) as u32,
        );
    }
    let (mut pixels, radius) = (image.into_rgba8(), dice.between(2.0, 14.0));
    let (left, top, slope) = (dice.between(0.0, width), dice.between(0.0, height), dice.between(0.8, 1.25));
    let [red, green, blue] = dice.one_of(&[[230, 20, 20], [20, 170, 40], [250, 200, 0]]);
    for (x, y, pixel) in pixels.enumerate_pixels_mut() {
        let (across, down) = (x as f32 - left, y as f32 - top);
        match kind {
            "blot" if across.hypot(down) < radius => pixel.0 = [red, green, blue, 255],
            "smudge" if across.hypot(down) < radius => pixel.0 = [128, 128, 128, 255],
            "scratch" if (down - slope * across).abs() < 0.7 && across.abs() < 3.0 * radius => {
                pixel.0 = [0, 0, 0, 255];
            }
            _ => {}
        }
    }
    encoded(&Pixels { width: pixels.width(), height: pixels.height(), rgba: pixels.into_raw() }, None)
}

/// `MAZEWRIGHT_PICTURES` tries more.
#[test]
fn a_damaged_picture_has_the_right_walls_or_is_refused_or_is_said_to_be_in_doubt() {
    let count = std::env::var("MAZEWRIGHT_PICTURES").map_or(150, |count| count.parse().unwrap());
    let (mut right, mut doubted, mut wrong) = (0, 0, Vec::new());
    for seed in 0..count {
        let (maze, bytes, how) = drawn_at_random(seed);
        match format::read(&damaged(&bytes, &mut Dice::new(!seed)), &ReadOptions::default()) {
            Ok(loaded) if loaded.source.puzzle.maze() == maze.maze() => right += 1,
            Ok(loaded) if !loaded.is_certain() => doubted += 1,
            Ok(loaded) => wrong.push(format!("{how}: {}", loaded.note)),
            Err(_) => {}
        }
    }
    println!("of {count}, {right} are right, {doubted} in doubt and {} wrong", wrong.len());
    assert!(wrong.is_empty() && 5 * right > count, "{right} {wrong:#?}");
}

/// One of our PNGs, without its metadata.
fn stripped(query: &str, settings: &str) -> Vec<u8> {
    encoded(&Pixels::of_png(&file(&source(query), &format!("format=png&{settings}")).bytes), None)
}

#[test]
fn our_own_picture_reads_from_its_pixels_with_its_ends_the_right_way_round() {
    for seed in 0..24 {
        let ends = ["farthest", "corners", "centre", "rim"][seed % 4];
        let query = format!("w=9&h=7&seed={seed}&ends={ends}&items={}&braid={}", seed % 3, seed % 2 * 40);
        let found = read(&stripped(&query, ["size=300", "size=411&paper=black"][seed / 12])).unwrap();
        assert_eq!((found.maze(), found.ends()), (puzzle(&query).maze(), puzzle(&query).ends()), "{query}");
    }
}

#[test]
fn a_picture_that_no_longer_matches_its_metadata_says_so() {
    let [own, other] = ["seed=1", "seed=2"].map(|seed| source(&format!("w=6&h=5&ends=corners&{seed}")));
    let (saved, edited) =
        (file(&own, "format=png&size=200").bytes, file(&other, "format=png&size=200").bytes);
    let pixels_at = |png: &[u8]| png.windows(4).position(|name| name == b"IDAT").unwrap() - 4;
    let spliced = [&saved[..pixels_at(&saved)], &edited[pixels_at(&edited)..]].concat();
    assert!(load(&saved).assumptions.is_empty());
    assert!(!load(&spliced).is_certain() && load(&spliced).note.contains("The picture differs"));
    let options = ReadOptions { format: Some(format::InputFormat::Picture), ..ReadOptions::default() };
    assert_eq!(format::read(&spliced, &options).unwrap().source.puzzle, other.puzzle);
}

#[test]
fn walls_under_a_mark_and_a_missing_outer_wall_are_reported() {
    let maze = puzzle("w=9&h=7&ends=corners&algo=kruskal");
    let hidden = |size: f32, mark: f32| {
        let mut canvas = Canvas::new(size + 181.0, size + 141.0, Some(WHITE));
        canvas.fill(walls(&maze, (2.0, 2.0), (20.0, 20.0), 2.0), [0; 3], 0.0);
        let mut dot = PathBuilder::new();
        dot.push_circle(92.0, 72.0, mark);
        canvas.fill(dot, [230, 20, 20], 0.0);
        let loaded = load(canvas.saved(None));
        let said = loaded.assumptions.iter().find(|it| it.topic == format::Topic::Hidden && it.is_doubtful);
        (
            said.map(|it| it.sentence.clone()),
            loaded.source.puzzle.maze() == maze.maze(),
            loaded.tracing.unwrap().hidden.len(),
        )
    };
    assert_eq!(hidden(9.0, 5.0), (None, true, 0));
    assert!(matches!(hidden(9.0, 14.0), (Some(said), _, 4) if said.contains("column 5 of row 4")));
    assert!(matches!(hidden(0.0, 5.0), (Some(said), true, 0) if said.contains("right and bottom")));
}

#[test]
fn the_size_and_the_colour_of_the_walls_can_be_insisted_on_in_any_kind_of_picture() {
    let (maze, png) = (puzzle("w=9&h=7&ends=corners"), stripped("w=9&h=7&ends=corners", "size=300"));
    for kind in [image::ImageFormat::Bmp, image::ImageFormat::WebP] {
        let mut bytes = std::io::Cursor::new(Vec::new());
        image::load_from_memory(&png).unwrap().write_to(&mut bytes, kind).unwrap();
        let with = |key, value| {
            let mut options = ReadOptions::default();
            options.set(key, value)?;
            format::read(bytes.get_ref(), &options).map(|loaded| loaded.source.puzzle)
        };
        assert_eq!([with("cells", "9x7"), with("invert", "false")], [Ok(maze.clone()), Ok(maze.clone())]);
        assert!(with("cells", "8x7").unwrap_err().message().contains("8 × 7"));
        assert!(with("invert", "true").unwrap_err().message().contains("light"));
    }
}

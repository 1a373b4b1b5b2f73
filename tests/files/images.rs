//! PNGs as mazes, and masks.

use mazewright::format::{Picture, Tile, read_mask};
use mazewright::grid::Stencil;
use mazewright::{Mask, Puzzle, Tiling};

use crate::core::puzzle;
use crate::support::{assert_unreadable, load, png};

/// A maze with walls and rooms of so many pixels, in a white margin.
fn drawn(puzzle: &Puzzle, [wall, room, margin]: [u32; 3], [ink, paper]: [u8; 2]) -> Vec<u8> {
    let picture = Picture::new(puzzle).unwrap();
    let side = |tiles: u32| tiles / 2 * (wall + room) + wall + 2 * margin;
    let tile = |pixel: u32| {
        pixel.checked_sub(margin).map(|at| at / (wall + room) * 2 + u32::from(at % (wall + room) >= wall))
    };
    png(side(picture.width()), side(picture.height()), |x, y| {
        let at = tile(x).zip(tile(y)).filter(|&(x, y)| x < picture.width() && y < picture.height());
        if at.is_some_and(|(x, y)| picture.tile(x, y) == Tile::Wall) { ink } else { paper }
    })
}

#[test]
fn a_png_loads_at_any_even_scale_in_either_polarity() {
    for seed in 0..20 {
        let puzzle = puzzle(&format!("w=6&h=5&ends=corners&algo=wilson&seed={seed}"));
        for sizes in [[1, 1, 0], [7, 7, 0], [3, 3, 5], [2, 14, 0], [1, 4, 3]] {
            for shades in [[0, 255], [250, 10]] {
                assert_eq!(load(drawn(&puzzle, sizes, shades)).source.puzzle, puzzle, "{sizes:?} {shades:?}");
            }
        }
    }
}

#[test]
fn a_png_off_the_lattice_loads_as_tiles() {
    let rows = ["# ####", "#    #", "#  # #", "#### #"];
    let bytes =
        png(24, 16, |x, y| if rows[y as usize / 4].as_bytes()[x as usize / 4] == b'#' { 0 } else { 255 });
    assert_eq!(load(bytes).source, load(rows.join("\n")).source);
}

#[test]
fn bright_colours_on_a_tile_picture_are_floor_and_not_blur() {
    let rows = ["# ####", "#rr  #", "#rr# #", "#### #"];
    let colour = |tile| match tile {
        b'#' => [0, 0, 0],
        b'r' => [255, 0, 255],
        _ => [255; 3],
    };
    let (pixels, mut bytes): (Vec<u8>, _) = (rows.concat().bytes().flat_map(colour).collect(), Vec::new());
    let mut encoder = png::Encoder::new(&mut bytes, 6, 4);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
    assert_eq!(
        load(bytes).source.puzzle.maze(),
        load(rows.join("\n").replace('r', " ")).source.puzzle.maze()
    );
}

#[test]
fn a_png_that_is_not_a_maze_says_why() {
    let maze = puzzle("w=6&h=5&ends=corners");
    let (picture, whole) = (Picture::new(&maze).unwrap(), drawn(&maze, [1, 1, 0], [0, 255]));
    let resized = png(46, 39, |x, y| if picture.tile(x * 2 / 7, y * 2 / 7) == Tile::Wall { 0 } else { 255 });
    assert_eq!(load(resized).source.puzzle, maze);
    assert_unreadable(png(64, 64, |x, _| 4 * x as u8), "shades of grey");
    assert_unreadable(png(9, 9, |_, _| 255), "blank");
    assert_unreadable(&whole[..whole.len() - 20], "the PNG is damaged");
    let header = |side| {
        let mut header = Vec::new();
        drop(png::Encoder::new(&mut header, side, side).write_header());
        header
    };
    crate::support::assert_too_large(header(60_000), "limit of 67,108,864 pixels");
    assert_unreadable(header(8000), "too short");
}

#[test]
fn a_mask_is_read_from_a_text_or_a_png() {
    let inside = [false, true, false, true, true, true];
    let expected = Mask::Stencil(Stencil::new(Tiling::Square, 3, 2, inside).unwrap());
    for text in [" #\n###\n", "\n  .#.\r\n  ###\r\n\r\n", "010\n111", "X.X\n...\n", " X\nXXX\n"] {
        assert_eq!(read_mask(text.as_bytes()), Ok(expected.clone()), "{text}");
    }
    assert_eq!(
        read_mask(&png(3, 2, |x, y| if inside[(3 * y + x) as usize] { 40 } else { 220 })),
        Ok(expected)
    );
    for empty in ["", " \n \n", "...\n"] {
        assert!(read_mask(empty.as_bytes()).unwrap_err().to_string().contains("the mask is empty"));
    }
}

#[test]
fn a_mask_takes_its_threshold_from_its_picture() {
    let cells = |mask: Mask| {
        mask == Mask::Stencil(Stencil::new(Tiling::Square, 4, 1, [true, true, true, false]).unwrap())
    };
    // An orange cat, with a black eye, on white.
    let cat = png(4, 1, |x, _| [110, 165, 170, 250][x as usize]);
    assert!(cells(read_mask(&cat).unwrap()));
    assert!(!cells(mazewright::format::read_mask_at(&cat, Some(128)).unwrap()));
}

#[test]
fn a_small_map_of_pixels_is_read_tile_for_tile_and_never_as_lines() {
    let mut refused = 0;
    for seed in 0..240_u32 {
        let maze = puzzle(&format!(
            "w={}&h={}&ends=corners&algo=wilson&seed={seed}",
            3 + seed % 5,
            3 + seed / 5 % 4
        ));
        let (picture, scale) = (Picture::new(&maze).unwrap(), 1 + seed % 3);
        // A row and a column are drawn twice, which takes the maze off the lattice.
        let (width, height) = (picture.width() + 1, picture.height() + 1);
        let once = |at: u32| at - u32::from(at > 2 + seed / 20 % 2);
        let is_wall = |x: u32, y: u32| picture.tile(once(x), once(y)) == Tile::Wall;
        let row = |y| (0..width).map(|x| if is_wall(x, y) { '#' } else { ' ' }).collect::<String>();
        let typed = load((0..height).map(row).collect::<Vec<_>>().join("\n")).source.puzzle;
        let bytes =
            png(width * scale, height * scale, |x, y| if is_wall(x / scale, y / scale) { 0 } else { 255 });
        match mazewright::Source::load(&bytes) {
            Ok(source) => assert_eq!(source.puzzle, typed, "seed {seed}"),
            Err(_) => refused += 1,
        }
    }
    assert!(refused < 12, "{refused} of 240 were refused");
}

/// A maze of black lines, 2 pixels thick and 40 apart, over which `paint` may put another colour.
fn painted(puzzle: &Puzzle, paint: impl Fn(u32, u32) -> Option<[u8; 3]>) -> Vec<u8> {
    let picture = Picture::new(puzzle).unwrap();
    let [width, height] = [picture.width(), picture.height()].map(|tiles| tiles / 2 * 40 + 2);
    let tile = |pixel: u32| pixel / 40 * 2 + u32::from(pixel % 40 >= 2);
    let plain = |x, y| [if picture.tile(tile(x), tile(y)) == Tile::Wall { 0 } else { 255 }; 3];
    let places = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
    let pixels: Vec<u8> = places.flat_map(|(x, y)| paint(x, y).unwrap_or(plain(x, y))).collect();
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
    bytes
}

#[test]
fn a_wall_in_another_colour_is_still_a_wall() {
    let maze = puzzle("w=8&h=6&ends=corners&algo=wilson&seed=1");
    let picture = Picture::new(&maze).unwrap();
    let column = (1..8).find(|column| picture.tile(2 * column, 5) == Tile::Wall).unwrap();
    for colour in [[255, 0, 0], [60, 120, 255], [170; 3]] {
        let bytes = painted(&maze, |x, y| (x / 2 == 20 * column && (82..120).contains(&y)).then_some(colour));
        assert_eq!(load(bytes).source.puzzle, maze, "{colour:?}");
    }
}

#[test]
fn half_of_the_walls_may_be_in_another_colour() {
    let maze = puzzle("w=8&h=6&ends=corners&algo=wilson&seed=1");
    let picture = Picture::new(&maze).unwrap();
    let tile = |pixel: u32| pixel / 40 * 2 + u32::from(pixel % 40 >= 2);
    let is_red =
        |x, y| (2..202).contains(&x) && (2..202).contains(&y) && picture.tile(tile(x), tile(y)) == Tile::Wall;
    assert_eq!(load(painted(&maze, |x, y| is_red(x, y).then_some([255, 0, 0]))).source.puzzle, maze);
}

#[test]
fn small_dots_and_thin_letters_of_colour_mark_the_ends() {
    let maze = puzzle("w=8&h=6&ends=corners&algo=wilson&seed=1");
    let dot: fn(u32, u32) -> bool = |x, y| (18..24).contains(&x) && (18..24).contains(&y);
    let letter: fn(u32, u32) -> bool =
        |x, y| (15..27).contains(&x) && (12..30).contains(&y) && (x < 17 || (y - 12) % 8 < 2);
    // Smoothing leaves the strokes of a small letter apart.
    let scraps: fn(u32, u32) -> bool = |x, y| (17..25).contains(&x) && [16, 20, 24].contains(&y) && x != 20;
    for is_inked in [dot, letter, scraps] {
        let bytes = painted(&maze, |x, y| match (x / 40, y / 40) {
            (2, 1) => is_inked(x % 40, y % 40).then_some([220, 0, 0]),
            (5, 4) => is_inked(x % 40, y % 40).then_some([0, 160, 0]),
            _ => None,
        });
        let read = load(bytes).source.puzzle;
        let route = read.solution().unwrap();
        assert_eq!((route.cells().first(), route.cells().last()), (Some(&10), Some(&37)));
    }
}

#[test]
fn a_map_of_single_pixels_is_not_read_at_half_its_size() {
    for seed in 0..6 {
        let maze = puzzle(&format!("w=20&h=20&ends=corners&algo=wilson&seed={seed}"));
        let picture = Picture::new(&maze).unwrap();
        // Each tile is two pixels wide, but for a few notches of one pixel by two.
        let is_wall =
            |x: u32, y: u32| picture.tile(x / 2, y / 2) == Tile::Wall && !(x % 16 == 4 && y / 2 % 8 == 3);
        let row = |y| (0..82).map(|x| if is_wall(x, y) { '#' } else { ' ' }).collect::<String>();
        let typed = load((0..82).map(row).collect::<Vec<_>>().join("\n")).source.puzzle;
        match mazewright::Source::load(&png(82, 82, |x, y| if is_wall(x, y) { 0 } else { 255 })) {
            Ok(read) => assert!(read.puzzle == typed, "seed {seed}"),
            Err(error) => assert!(matches!(error, mazewright::Error::Unreadable { .. }), "{error}"),
        }
    }
}

#[test]
fn a_picture_of_tiles_loads_after_it_is_smoothly_enlarged() {
    let maze = puzzle("w=12&h=9&ends=corners&algo=wilson&seed=2");
    let picture = Picture::new(&maze).unwrap();
    let shade = |x: f64, y: f64| {
        let is_wall = picture.tile((x as u32).min(24), (y as u32).min(18)) == Tile::Wall;
        if is_wall { 0.0 } else { 255.0 }
    };
    for scale in [5.0, 7.4, 10.0, 16.0] {
        let bytes = png((25.0 * scale) as u32, (19.0 * scale) as u32, |x, y| {
            let [x, y] = [x, y].map(|at| ((f64::from(at) + 0.5) / scale - 0.5).max(0.0));
            let row = |y| shade(x, y) * (1.0 - x.fract()) + shade(x + 1.0, y) * x.fract();
            (row(y) * (1.0 - y.fract()) + row(y + 1.0) * y.fract()) as u8
        });
        assert!(load(bytes).source.puzzle == maze, "{scale}");
    }
}

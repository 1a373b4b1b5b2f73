//! How the time to read a cell grows with the file.

use std::hint::black_box;

use mazewright::{Algorithm, Puzzle, Source};
use mazewright::format::{Options, Picture, ReadOptions, Tile, self};

use crate::clock::Job;
use crate::{Result, growth};

type Writer = fn(&Puzzle) -> Result<Vec<u8>>;

const FORMS: &[(&str, Writer)] = &[
    ("Text save", |puzzle| exported(puzzle, &[("format", "text")])),
    ("Printed text", |puzzle| exported(puzzle, &[("printed", "1"), ("solution", "1"), ("style", "block")])),
    ("JSON", |puzzle| exported(puzzle, &[("format", "json")])),
    ("py_maze's JSON", |puzzle| exported(puzzle, &[("format", "json"), ("compat", "py_maze")])),
    ("Posts and walls", |puzzle| drawn(puzzle, ["+", "--", "|", ""], [" ", "  ", " ", "  "])),
    ("Blocks of 1 and 0", |puzzle| drawn(puzzle, ["1"; 4], ["0"; 4])),
    ("MovingAI map", moving_ai),
    ("PNG", png),
];

fn exported(puzzle: &Puzzle, settings: &[(&str, &str)]) -> Result<Vec<u8>> {
    let mut options = Options::default();
    settings.iter().try_for_each(|(key, value)| options.set(key, value))?;
    Ok(format::export(&Source::new(puzzle.clone()), &options, drop)?.swap_remove(0).bytes)
}

/// The picture with other text for a post, a level wall, an upright wall and a room, shut and open.
fn drawn(puzzle: &Puzzle, shut: [&str; 4], open: [&str; 4]) -> Result<Vec<u8>> {
    let (picture, mut text) = (Picture::new(puzzle)?, String::new());
    for y in 0..picture.height() {
        for x in 0..picture.width() {
            let texts = if picture.tile(x, y) == Tile::Wall { &shut } else { &open };
            text += texts[(y % 2 * 2 + x % 2) as usize];
        }
        text.push('\n');
    }
    Ok(text.into())
}

fn moving_ai(puzzle: &Puzzle) -> Result<Vec<u8>> {
    let side = Picture::new(puzzle)?.width();
    let header = format!("type octile\nheight {side}\nwidth {side}\nmap\n");
    Ok([header.into(), drawn(puzzle, ["@"; 4], ["."; 4])?].concat())
}

fn png(puzzle: &Puzzle) -> Result<Vec<u8>> {
    let (side, mut bytes) = (Picture::new(puzzle)?.width(), Vec::new());
    let tiles = drawn(puzzle, ["1"; 4], ["0"; 4])?.into_iter().filter(|&tile| tile != b'\n');
    let pixels: Vec<u8> = tiles.map(|tile| if tile == b'0' { 255 } else { 0 }).collect();
    png::Encoder::new(&mut bytes, side, side).write_header()?.write_image_data(&pixels)?;
    Ok(bytes)
}

pub fn report(_: &[Algorithm]) -> Result<()> {
    growth::begin("the readers", "cell");
    let puzzles = growth::puzzles(Algorithm::Backtracker)?;
    for (name, write) in FORMS {
        let job = |puzzle| -> Result<Job> {
            let (bytes, cells) = (write(puzzle)?, puzzle.grid().cell_count());
            Ok(Box::new(move |_| {
                black_box(format::read(&bytes, &ReadOptions::default()).expect("a readable maze"));
                cells.into()
            }))
        };
        growth::row(name, 2.5, puzzles.iter().map(job).collect::<Result<Vec<_>>>()?);
    }
    Ok(())
}

//! py_maze's JSON document, spaced and escaped as Python writes it, with its own measures.

use serde::Serialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};

use super::json_text::{Dialect, List};
use crate::format::{Options, Picture, Tile};
use crate::maze::Quest;
use crate::tiles::Position;
use crate::{Cell, Puzzle, Recipe, Result, Share, Source, Spot};

#[derive(Serialize)]
struct Document<Rows> {
    py_maze: u32,
    /// A number of any length, or a string.
    seed: Option<Box<RawValue>>,
    entrance: Position,
    exit: Position,
    collectibles: Vec<Position>,
    solution: Option<Vec<Position>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stats: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    quest: Option<Value>,
    grid: Rows,
}

pub(crate) fn json(source: &Source, options: &Options) -> Result<String> {
    let puzzle = &source.puzzle;
    let picture = &Picture::new(puzzle)?;
    let seed = |seed: &crate::Seed| {
        let digits = seed.as_str().strip_prefix('-').unwrap_or(seed.as_str());
        let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        let text = if is_number { seed.as_str().to_owned() } else { Dialect::Python.line(&seed.as_str())? };
        RawValue::from_string(text).map_err(crate::format::unwritable)
    };
    let [entrance, exit] = puzzle.ends().map(|end| picture.end_position(end));
    let mut collectibles: Vec<Position> =
        puzzle.collectibles().iter().map(|&spot| picture.spot_position(spot)).collect();
    collectibles.sort_unstable_by_key(|&(x, y)| (y, x));
    let row = |y| List(move || (0..picture.width()).map(move |x| picture.tile(x, y) == Tile::Wall));
    Dialect::Python.line(&Document {
        py_maze: 1,
        seed: source.seed.as_ref().map(seed).transpose()?,
        entrance,
        exit,
        collectibles,
        solution: Some(tiles_along(picture, puzzle, &options.route(&puzzle.clone().without_quest())))
            .filter(|route| !route.is_empty()),
        stats: options.stats.then(|| stats(source, picture)).transpose()?,
        quest: puzzle.quest().map(|it| quest(it, picture)),
        grid: List(|| (0..picture.height()).map(row)),
    })
}

/// The tiles of a route, from doorway to doorway.
fn tiles_along(picture: &Picture, puzzle: &Puzzle, cells: &[Cell]) -> Vec<Position> {
    let Some(&first) = cells.first() else { return Vec::new() };
    let steps = cells.windows(2).flat_map(|pair| [Spot::passage(pair[0], pair[1]), Spot::cell(pair[1])]);
    let mut route = vec![picture.end_position(puzzle.start())];
    route.extend([Spot::cell(first)].into_iter().chain(steps).map(|spot| picture.spot_position(spot)));
    route.push(picture.end_position(puzzle.goal()));
    route.dedup();
    route
}

fn quest(quest: &Quest, picture: &Picture) -> Value {
    let in_reading_order = |things: &[(Spot, u32)]| {
        let placed = things.iter().map(|&(spot, item)| (picture.spot_position(spot), item));
        let mut things: Vec<_> = placed.map(|((x, y), item)| [x, y, item]).collect();
        things.sort_by_key(|&[x, y, _]| (y, x));
        things
    };
    json!({
        "doors": in_reading_order(&quest.doors),
        "boxes": in_reading_order(&quest.boxes),
        "guide": quest.guide.map(|spot| picture.spot_position(spot)),
    })
}

/// How many cells have each number of ways out, doors included.
fn ways(puzzle: &Puzzle) -> [u32; 5] {
    let mut counts = [0; 5];
    for cell in puzzle.grid().cells() {
        counts[(puzzle.maze().open(cell) | puzzle.doors(cell)).len() as usize] += 1;
    }
    counts
}

/// Measures that count tiles, as py_maze's manual defines them.
fn stats(source: &Source, picture: &Picture) -> Result<Value> {
    let (puzzle, (width, height)) = (&source.puzzle, (picture.width(), picture.height()));
    let is_open = |x, y| picture.tile(x, y) != Tile::Wall;
    let open = (0..height).map(|y| (0..width).filter(|&x| is_open(x, y)).count()).sum::<usize>() as f64;
    let longest = |lines: u32, length: u32, is_open: &dyn Fn(u32, u32) -> bool| {
        let runs = |line| {
            (0..length).scan(0, move |run, at| {
                *run = if is_open(line, at) { *run + 1 } else { 0 };
                Some(*run)
            })
        };
        (0..lines).flat_map(runs).max().unwrap_or(0_u32)
    };
    let [_, dead_ends, _, forks, crossroads] = ways(puzzle);
    let unbraided = source.recipe.as_ref().filter(|it| !it.braid.is_none() && source.is_quickly_remade());
    let before =
        unbraided.map(|recipe| Recipe { braid: Share::NONE, ..recipe.clone() }.build()).transpose()?;

    let direct = puzzle.clone().without_quest().solution();
    let route = tiles_along(picture, puzzle, &direct.map(|it| it.cells().to_vec()).unwrap_or_default());
    let steps = route.len().checked_sub(1);
    let share = steps.map(|_| route.len() as f64 / open);
    let turns = route.windows(3).filter(|three| three[0].0 != three[2].0 && three[0].1 != three[2].1).count();
    let difficulty = share.zip(steps).map(|(share, steps)| {
        let decisions = (f64::from(forks + crossroads) / open / 0.2).min(1.0);
        (100.0 * (1.0 - share + decisions + turns as f64 / steps.max(1) as f64) / 3.0).round_ties_even()
            as u32
    });
    Ok(json!({
        "cells": u64::from(width) * u64::from(height),
        "open": open as u64,
        "dead_ends": dead_ends,
        "dead_ends_opened": before.map(|before| ways(&before)[1].saturating_sub(dead_ends)),
        "junctions": forks + crossroads,
        "longest_corridor": longest(height, width, &|y, x| is_open(x, y)).max(longest(width, height, &is_open)),
        "solution": steps,
        "solution_share": share,
        "difficulty": difficulty,
    }))
}

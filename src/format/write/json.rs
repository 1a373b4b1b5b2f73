//! Our JSON. A document is one line, written straight from the maze.

use kurbo::Point;
use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_json::json;

use super::json_text::{List, to_json};
use super::replay::replay;
use crate::carve::Recording;
use crate::format::{OnProgress, Options, grid_key};
use crate::solve::moves_of;
use crate::text::{Keyed, grouped, rounded};
use crate::tiles::{Area, Places, TileMap};
use crate::{Cell, End, Error, Maze, Result, Run, Source, Spot, Step, Wrap};

/// The keys that can be asked for, in their order. `moves`, `tiles` and `places` are written only on request.
pub(crate) const FIELDS: [&str; 30] = [
    "mazewright",
    "recipe",
    "grid",
    "width",
    "height",
    "pattern",
    "seed",
    "masked",
    "blocked",
    "levels",
    "wrap",
    "crossings",
    "passages",
    "start",
    "goal",
    "doors",
    "collectibles",
    "quest",
    "costs",
    "rooms",
    "picture",
    "solution",
    "moves",
    "walk",
    "centres",
    "points",
    "neighbours",
    "stats",
    "tiles",
    "places",
];

struct Document<'a> {
    source: &'a Source,
    content: Content<'a>,
}

enum Content<'a> {
    /// The finished maze with its measures, and its tiles if they were asked for.
    Finished(&'a Options, Option<TileMap<'a>>),
    /// The steps that make it. Holds their run, before the first step.
    Steps(&'a Run),
}

fn point(point: Point) -> [f64; 2] {
    [point.x, point.y].map(|coordinate| rounded(coordinate, 3))
}

/// The cell of a spot, or the two cells of its passage.
fn cells(spot: Spot) -> Vec<Cell> {
    let (cell, beyond) = spot.cells();
    std::iter::once(cell).chain(beyond).collect()
}

/// Each passage once, lower cell first, in order.
fn passages(maze: &Maze) -> impl Serialize {
    let onward = move |cell| {
        let mut onward: Vec<[Cell; 2]> = maze.onward(cell).map(|edge| [cell, edge.to]).collect();
        onward.sort_unstable();
        onward
    };
    List(move || maze.grid().cells().flat_map(onward))
}

/// A step as `["link", 0, 1]` or `["start", 0]`.
struct StepRow(Step);

impl Serialize for StepRow {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        match self.0.parts() {
            (kind, cell, Some(edge)) => (Step::KINDS[kind], cell, edge.to).serialize(serializer),
            (kind, cell, None) => (Step::KINDS[kind], cell).serialize(serializer),
        }
    }
}

impl Serialize for Document<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        let (source, puzzle, grid) = (self.source, &self.source.puzzle, self.source.puzzle.grid());
        let only = if let Content::Finished(options, _) = self.content { &options.fields[..] } else { &[] };
        let mut document = serializer.serialize_map(None)?;
        // A value is worked out only if its key is wanted.
        macro_rules! put {
            ($key:literal, $value:expr $(, if $condition:expr)?) => {
                if (only.is_empty() || only.contains(&$key)) $(&& $condition)? {
                    document.serialize_entry($key, &$value)?;
                }
            };
        }
        let topology = grid.topology();
        put!("mazewright", source.version());
        put!("recipe", source.recipe.as_ref().map(ToString::to_string));
        put!("grid", grid_key(grid));
        put!("width", grid.width());
        put!("height", grid.height());
        put!("pattern", grid.pattern(), if grid.pattern().is_some());
        put!("seed", source.seed.as_ref().map(crate::Seed::as_str));
        // The steps of a pruned maze pass through cells that end as blocks.
        let first = match self.content {
            Content::Steps(run) if run.recipe().is_a_dungeon() => run.full_grid(),
            _ => grid,
        };
        put!("masked", List(|| (0..grid.len()).filter(|&cell| !first.contains(cell))), if first.is_masked());
        put!("blocked", List(|| (0..grid.len()).filter(|&cell| first.is_block(cell))), if first.has_blocks());
        put!("levels", topology.levels, if topology.levels > 1);
        put!("wrap", topology.wrap.key(), if topology.wrap != Wrap::Flat);
        put!("crossings", List(|| puzzle.maze().crossings()), if topology.weave);
        if let Content::Steps(run) = self.content {
            put!("passages", passages(run.maze()), if run.maze().passages().next().is_some());
            put!("steps", List(|| run.clone().map(StepRow)));
        } else {
            put!("passages", passages(puzzle.maze()));
        }
        let door = |end: End| end.door.map(|side| point(grid.layout().wall(end.cell, side).at(0.5)));
        put!("start", puzzle.start().cell);
        put!("goal", puzzle.goal().cell);
        put!("doors", json!({ "start": door(puzzle.start()), "goal": door(puzzle.goal()) }));
        put!("collectibles", List(|| puzzle.collectibles().iter().copied().map(cells)));
        put!("quest", puzzle.quest().map(quest), if puzzle.quest().is_some());
        put!("costs", puzzle.costs().all(), if !puzzle.costs().are_even());
        let room = |cells: &Vec<Cell>| {
            let doors: Vec<_> =
                puzzle.maze().doors_of(cells).iter().map(|edge| [edge.from, edge.to]).collect();
            json!({ "cells": cells, "doors": doors })
        };
        put!("rooms", List(|| grid.rooms().iter().map(room)), if !grid.rooms().is_empty());
        put!("picture", puzzle.picture(), if !puzzle.picture().is_empty());
        if let Content::Finished(options, tiles) = &self.content {
            let walk = |walk: &crate::format::Walk| {
                let cost = walk.cost.map(|cost| rounded(cost.value(), 9));
                json!({ "solved": walk.solved, "steps": walk.steps, "route": walk.route, "cost": cost, "expanded": walk.expanded })
            };
            // The format fixes `solution` and `stats` as measures of the passages alone.
            let puzzle = &puzzle.clone().without_quest();
            put!("solution", puzzle.solution().as_ref().map(crate::Route::cells));
            put!("moves", puzzle.solution().map(|route| moves_of(grid, route.cells())), if !only.is_empty());
            put!("walk", options.walk.as_ref().map(walk), if options.walk.is_some());
            put!("centres", List(|| (0..grid.len()).map(|cell| point(grid.layout().centre(cell)))));
            let in_space =
                |cell| grid.point_in_space(cell).map(|point| point.map(|coordinate| rounded(coordinate, 3)));
            put!("points", List(|| (0..grid.len()).map(in_space)), if grid.is_solid());
            let around = |cell| List(move || grid.edges(cell, grid.sides(cell)).map(|edge| edge.to));
            put!("neighbours", List(|| (0..grid.len()).map(around)), if !grid.has_rows());
            put!("stats", stats(puzzle));
            if let Some(map) = tiles {
                put!("tiles", List(|| (0..map.height()).map(|y| List(move || map.bits(y)))));
                put!("places", places(map, options.solution.then(|| options.route(&source.puzzle))));
            }
        }
        document.end()
    }
}

fn quest(quest: &crate::maze::Quest) -> impl Serialize {
    let things = |things: &[(Spot, u32)]| -> Vec<_> {
        things.iter().map(|&(spot, item)| json!({ "item": item, "at": cells(spot) })).collect()
    };
    json!({ "doors": things(&quest.doors), "boxes": things(&quest.boxes), "guide": quest.guide.map(cells) })
}

/// Where things are in tiles, with the `route` if one is wanted.
fn places(map: &TileMap, route: Option<Vec<Cell>>) -> impl Serialize {
    let Places { start, goal, collectibles, doors, boxes, guide, rooms } = map.places();
    let with = |area: Area, key: &str, value: serde_json::Value| {
        let mut object = json!(area);
        object[key] = value;
        object
    };
    let mut places = json!({
        "start": start, "goal": goal, "collectibles": collectibles,
        "doors": doors.into_iter().map(|(area, item)| with(area, "item", item.into())).collect::<Vec<_>>(),
        "boxes": boxes.into_iter().map(|(at, item)| json!({ "item": item, "at": at })).collect::<Vec<_>>(),
        "guide": guide,
        "rooms": rooms.into_iter().map(|room| with(room.area, "doors", json!(room.doors))).collect::<Vec<_>>(),
    });
    if let Some(route) = route {
        places["route"] = json!(Some(map.path(&route)).filter(|path| !path.is_empty()));
    }
    places
}

fn stats(puzzle: &crate::Puzzle) -> impl Serialize {
    let stats = puzzle.stats();
    let mut measures = json!({
    "cells": stats.cells,
           "dead_ends": stats.dead_ends,
           "junctions": stats.junctions,
           "loops": stats.loops,
           "solution": stats.solution,
           "longest_corridor": stats.longest_corridor,
           "effort": puzzle.effort(),
       });
    if !puzzle.costs().are_even() {
        measures["cost"] = stats.cost.into();
    }
    measures
}

pub(crate) fn steps(source: &Source) -> Result<String> {
    let most = Recording::MOST_STEPS;
    let given = source.steps.as_ref().map(|steps| Run::replaying(steps, &source.puzzle));
    let run = given.or_else(|| Some(replay(source, u64::from(most) + 1)?.0)).ok_or_else(|| {
        Error::Unsupported(if source.recipe.is_some() {
            format!(
                "this maze is not made by its recipe within the limit of {} steps for a file",
                grouped(most)
            )
        } else {
            "the steps that made this maze are not known".into()
        })
    })?;
    to_json(&Document { source, content: Content::Steps(&run) })
}

pub(crate) fn ours(source: &Source, options: &Options, progress: OnProgress) -> Result<String> {
    let tiles = options.wants_tiles().then(|| source.puzzle.tiles(options.corridor)).transpose()?;
    progress(0.2);
    to_json(&Document { source, content: Content::Finished(options, tiles) })
}

/// Our JSON with only the keys that are read on loading.
pub(crate) fn essentials(source: &Source) -> Result<String> {
    let fields = FIELDS.into_iter().take_while(|&key| key != "solution").collect();
    to_json(&Document { source, content: Content::Finished(&Options { fields, ..Options::default() }, None) })
}

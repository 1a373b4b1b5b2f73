//! JSON, ours and py_maze's. Each is one line, written straight from the maze.

use std::fmt::Display;

use kurbo::Point;

use super::json_text::{Member, document, escaped, list, object, or_null, string};
use super::picture::Position;
use super::{OnProgress, Options, Picture, Tile, grid_key};
use crate::text::trimmed;
use crate::{FORMAT_VERSION, Result, Source, Spot};

fn point(point: Point) -> String {
    format!("[{},{}]", trimmed(point.x, 3), trimmed(point.y, 3))
}

fn cells(spot: Spot) -> impl Display {
    let (cell, beyond) = spot.cells();
    list(move || std::iter::once(cell).chain(beyond), ",")
}

pub(super) fn ours(source: &Source, options: &Options, progress: OnProgress) -> Result<String> {
    let Source { puzzle, recipe, seed } = source;
    let (maze, grid, layout) = (puzzle.maze(), puzzle.grid(), puzzle.grid().layout());
    let (stats, route) = (puzzle.stats(), puzzle.solution());
    progress(0.2);

    let recipe = or_null(recipe.as_ref().map(|recipe| string(&recipe.to_string())));
    let seed = or_null(seed.as_ref().map(|seed| string(seed.as_str())));
    let masked = list(|| (0..grid.len()).filter(|&cell| !grid.contains(cell)), ",");
    let onward = |cell| {
        let mut onward: Vec<Spot> = maze.onward(cell).map(|edge| Spot::passage(cell, edge.to)).collect();
        onward.sort_unstable();
        onward
    };
    let [start, goal] =
        puzzle.ends().map(|end| or_null(end.door.map(|side| point(layout.wall(end.cell, side).at(0.5)))));
    let walk = options.walk.as_ref().map(|walk| {
        object(&[("solved", &walk.solved), ("steps", &walk.steps), ("route", &list(|| &walk.route, ","))])
    });
    let stats = object(&[
        ("cells", &stats.cells),
        ("dead_ends", &stats.dead_ends),
        ("junctions", &stats.junctions),
        ("loops", &stats.loops),
        ("solution", &or_null(stats.solution)),
        ("longest_corridor", &stats.longest_corridor),
    ]);
    let members: &[Member] = &[
        ("mazewright", &FORMAT_VERSION),
        ("recipe", &recipe),
        ("grid", &string(grid_key(grid))),
        ("width", &grid.width()),
        ("height", &grid.height()),
        ("seed", &seed),
        ("masked", &masked),
        ("passages", &list(|| grid.cells().flat_map(onward).map(cells), ",")),
        ("start", &puzzle.start().cell),
        ("goal", &puzzle.goal().cell),
        ("doors", &object(&[("start", &start), ("goal", &goal)])),
        ("collectibles", &list(|| puzzle.collectibles().iter().copied().map(cells), ",")),
        ("solution", &or_null(route.as_ref().map(|route| list(|| route.cells(), ",")))),
        ("walk", &or_null(walk.as_ref())),
        ("centres", &list(|| (0..grid.len()).map(|cell| point(layout.centre(cell))), ",")),
        ("stats", &stats),
    ];
    let is_wanted = |member: &&Member| match member.0 {
        "masked" => grid.is_masked(),
        "walk" => walk.is_some(),
        _ => true,
    };
    document(&members.iter().filter(is_wanted).copied().collect::<Vec<_>>(), "")
}

/// py_maze's document, spaced and escaped as Python writes it.
pub(super) fn py_maze(source: &Source, options: &Options) -> Result<String> {
    let puzzle = &source.puzzle;
    let picture = &Picture::new(puzzle)?;
    let pair = |(x, y): Position| format!("[{x}, {y}]");
    let seed = or_null(source.seed.as_ref().map(crate::Seed::as_str).map(|seed| {
        let digits = seed.strip_prefix('-').unwrap_or(seed);
        let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        if is_number { seed.to_owned() } else { escaped(seed, |c| !(' '..='~').contains(&c)) }
    }));
    let [entrance, exit] = puzzle.ends().map(|end| picture.end_position(end));
    let mut spots: Vec<Position> =
        puzzle.collectibles().iter().map(|&spot| picture.spot_position(spot)).collect();
    spots.sort_unstable_by_key(|&(x, y)| (y, x));

    let cells = options.route(puzzle);
    let steps = cells.windows(2).flat_map(|pair| [Spot::passage(pair[0], pair[1]), Spot::cell(pair[1])]);
    let places = cells.first().map(|&cell| Spot::cell(cell)).into_iter().chain(steps);
    let mut route = vec![entrance];
    route.extend(places.map(|spot| picture.spot_position(spot)).chain([exit]));
    route.dedup();

    let row = |y| list(move || (0..picture.width()).map(move |x| picture.tile(x, y) == Tile::Wall), ", ");
    let members: &[Member] = &[
        ("py_maze", &1),
        ("seed", &seed),
        ("entrance", &pair(entrance)),
        ("exit", &pair(exit)),
        ("collectibles", &list(|| spots.iter().copied().map(pair), ", ")),
        ("solution", &or_null((!cells.is_empty()).then(|| list(|| route.iter().copied().map(pair), ", ")))),
        ("grid", &list(|| (0..picture.height()).map(row), ", ")),
    ];
    document(members, " ")
}

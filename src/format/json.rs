//! JSON, ours and py_maze's. Each is one line, written straight from the maze.

use std::fmt::{self, Display, Write};

use kurbo::Point;

use super::picture::Position;
use super::{OnProgress, Options, Picture, Tile, grid_key};
use crate::text::{printable, trimmed};
use crate::{FORMAT_VERSION, Result, Source, Spot};

/// A JSON array of whatever an iterator gives, with a separator between the items.
pub(super) fn list<I: IntoIterator<Item: Display>>(items: impl Fn() -> I, separator: &str) -> impl Display {
    fmt::from_fn(move |f| {
        f.write_char('[')?;
        for (index, item) in items().into_iter().enumerate() {
            f.write_str(if index > 0 { separator } else { "" })?;
            item.fmt(f)?;
        }
        f.write_char(']')
    })
}

/// A JSON string that is safe in a terminal and inside an HTML `<script>`.
pub(super) fn string(text: &str) -> String {
    escaped(text, |c| c == '<' || printable(c.encode_utf8(&mut [0; 4])).starts_with("\\u"))
}

fn escaped(text: &str, needs_code: impl Fn(char) -> bool) -> String {
    let mut out = String::from('"');
    for c in text.chars() {
        if c == '"' || c == '\\' {
            out.extend(['\\', c]);
        } else if needs_code(c) {
            for unit in c.encode_utf16(&mut [0; 2]) {
                let _ = write!(out, "\\u{unit:04x}");
            }
        } else {
            out.push(c);
        }
    }
    out + "\""
}

fn or_null(value: Option<impl Display>) -> impl Display {
    fmt::from_fn(move |f| match &value {
        Some(value) => value.fmt(f),
        None => f.write_str("null"),
    })
}

fn point(point: Point) -> String {
    format!("[{},{}]", trimmed(point.x, 3), trimmed(point.y, 3))
}

fn cells(spot: Spot) -> impl Display {
    let (cell, beyond) = spot.cells();
    list(move || std::iter::once(cell).chain(beyond), ",")
}

pub(super) fn ours(source: &Source, options: &Options, progress: OnProgress) -> String {
    let Source { puzzle, recipe, seed } = source;
    let (maze, grid, layout) = (puzzle.maze(), puzzle.grid(), puzzle.grid().layout());
    let (stats, route) = (puzzle.stats(), puzzle.solution());

    let mut out = String::new();
    let mut field = |key: &str, value: &dyn Display| {
        let _ = write!(out, "{}\"{key}\":{value}", if out.is_empty() { '{' } else { ',' });
    };
    field("mazewright", &FORMAT_VERSION);
    field("recipe", &or_null(recipe.as_ref().map(|recipe| string(&recipe.to_string()))));
    field("grid", &string(grid_key(grid)));
    field("width", &grid.width());
    field("height", &grid.height());
    field("seed", &or_null(seed.as_ref().map(|seed| string(seed.as_str()))));
    if grid.is_masked() {
        field("masked", &list(|| (0..grid.len()).filter(|&cell| !grid.contains(cell)), ","));
    }
    progress(0.2);
    let passages = |cell| {
        let mut onward: Vec<Spot> = maze.onward(cell).map(|edge| Spot::passage(cell, edge.to)).collect();
        onward.sort_unstable();
        onward
    };
    field("passages", &list(|| grid.cells().flat_map(passages).map(cells), ","));
    progress(0.5);
    field("start", &puzzle.start().cell);
    field("goal", &puzzle.goal().cell);
    let [start, goal] =
        puzzle.ends().map(|end| or_null(end.door.map(|side| point(layout.wall(end.cell, side).at(0.5)))));
    field("doors", &format_args!(r#"{{"start":{start},"goal":{goal}}}"#));
    field("collectibles", &list(|| puzzle.collectibles().iter().copied().map(cells), ","));
    field("solution", &or_null(route.as_ref().map(|route| list(|| route.cells(), ","))));
    if let Some(walk) = &options.walk {
        let (solved, steps, route) = (walk.solved, walk.steps, list(|| &walk.route, ","));
        field("walk", &format_args!(r#"{{"solved":{solved},"steps":{steps},"route":{route}}}"#));
    }
    field("centres", &list(|| (0..grid.len()).map(|cell| point(layout.centre(cell))), ","));
    let crate::Stats { cells, dead_ends, junctions, loops, solution, longest_corridor } = stats;
    let counts =
        format!(r#""cells":{cells},"dead_ends":{dead_ends},"junctions":{junctions},"loops":{loops}"#);
    let solution = or_null(solution);
    field(
        "stats",
        &format_args!(r#"{{{counts},"solution":{solution},"longest_corridor":{longest_corridor}}}"#),
    );
    out + "}\n"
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
    Ok(format!(
        "{{\"py_maze\": 1, \"seed\": {seed}, \"entrance\": {}, \"exit\": {}, \"collectibles\": {}, \"solution\": {}, \"grid\": {}}}\n",
        pair(entrance),
        pair(exit),
        list(|| spots.iter().copied().map(pair), ", "),
        or_null((!cells.is_empty()).then(|| list(|| route.iter().copied().map(pair), ", "))),
        list(|| (0..picture.height()).map(row), ", "),
    ))
}

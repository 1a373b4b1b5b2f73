//! JSON, ours and py_maze's. Each is one line, written straight from the maze.

use std::fmt::Display;

use kurbo::Point;

use super::animation::replay;
use super::json_text::{Member, document, escaped, list, object, or_null, string};
use super::picture::Position;
use super::{OnProgress, Options, Picture, Tile, grid_key};
use crate::task::finish;
use crate::text::{grouped, trimmed};
use crate::{End, Error, Keyed, Maze, Recording, Result, Source, Spot, Step, Wrap};

fn point(point: Point) -> String {
    format!("[{},{}]", trimmed(point.x, 3), trimmed(point.y, 3))
}

fn cells(spot: Spot) -> impl Display {
    let (cell, beyond) = spot.cells();
    list(move || std::iter::once(cell).chain(beyond), ",")
}

/// Each passage once, lower cell first, in order.
fn passages(maze: &Maze) -> impl Display {
    let onward = move |cell| {
        let mut onward: Vec<Spot> = maze.onward(cell).map(|edge| Spot::passage(cell, edge.to)).collect();
        onward.sort_unstable();
        onward
    };
    list(move || maze.grid().cells().flat_map(onward).map(cells), ",")
}

/// A document of ours: the grid, `walls` to say which are open, the ends, and then `more`.
fn framed(source: &Source, walls: &[Member], more: &[Member]) -> Result<String> {
    let (puzzle, grid) = (&source.puzzle, source.puzzle.grid());
    let door = |end: End| or_null(end.door.map(|side| point(grid.layout().wall(end.cell, side).at(0.5))));
    let head: &[Member] = &[
        ("mazewright", &source.version()),
        ("recipe", &or_null(source.recipe.as_ref().map(|recipe| string(&recipe.to_string())))),
        ("grid", &string(grid_key(grid))),
        ("width", &grid.width()),
        ("height", &grid.height()),
        ("seed", &or_null(source.seed.as_ref().map(|seed| string(seed.as_str())))),
    ];
    let form = grid.form();
    let when_used: [(bool, Member); 4] = [
        (grid.is_masked(), ("masked", &list(|| (0..grid.len()).filter(|&cell| !grid.contains(cell)), ","))),
        (form.levels > 1, ("levels", &form.levels)),
        (form.wrap != Wrap::Flat, ("wrap", &string(form.wrap.key()))),
        (form.weave, ("crossings", &list(|| puzzle.maze().crossings(), ","))),
    ];
    let used: Vec<Member> = when_used.into_iter().filter(|it| it.0).map(|it| it.1).collect();
    let ends: &[Member] = &[
        ("start", &puzzle.start().cell),
        ("goal", &puzzle.goal().cell),
        ("doors", &object(&[("start", &door(puzzle.start())), ("goal", &door(puzzle.goal()))])),
        ("collectibles", &list(|| puzzle.collectibles().iter().copied().map(cells), ",")),
    ];
    document(&[head, &used, walls, ends, more].concat(), "")
}

pub(super) fn steps(source: &Source) -> Result<String> {
    let most = Recording::MOST_STEPS;
    let (run, _) = replay(source, u64::from(most) + 1).ok_or_else(|| {
        Error::Setting(if source.recipe.is_some() {
            format!(
                "this maze is not made by its recipe within the limit of {} steps for a file",
                grouped(most)
            )
        } else {
            "the steps that made this maze are not known".into()
        })
    })?;
    let step = |step: Step| {
        let (kind, cell, edge) = step.parts();
        let to = edge.map(|edge| format!(",{}", edge.to)).unwrap_or_default();
        format!("[\"{}\",{cell}{to}]", Step::KINDS[kind])
    };
    let walls: &[Member] =
        &[("passages", &passages(run.maze())), ("steps", &list(|| run.clone().map(step), ","))];
    framed(source, &walls[usize::from(run.maze().passages().next().is_none())..], &[])
}

pub(super) fn ours(source: &Source, options: &Options, progress: OnProgress) -> Result<String> {
    let (puzzle, grid) = (&source.puzzle, source.puzzle.grid());
    let (stats, route) = (puzzle.stats(), puzzle.solution());
    progress(0.2);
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
        ("effort", &or_null(finish(puzzle.effort()))),
    ]);
    let more: &[Member] = &[
        ("solution", &or_null(route.as_ref().map(|route| list(|| route.cells(), ",")))),
        ("walk", &or_null(walk.as_ref())),
        ("centres", &list(|| (0..grid.len()).map(|cell| point(grid.layout().centre(cell))), ",")),
        ("stats", &stats),
    ];
    let more: Vec<Member> =
        more.iter().copied().filter(|member| member.0 != "walk" || walk.is_some()).collect();
    framed(source, &[("passages", &passages(puzzle.maze()))], &more)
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

//! Our JSON. A document is one line, written straight from the maze.

use std::fmt::Display;

use kurbo::Point;

use super::animation::replay;
use super::json_text::{Member, document, list, object, or_null, string};
use super::tiles::TileMap;
use super::{OnProgress, Options, grid_key};
use crate::task::finish;
use crate::text::{grouped, trimmed};
use crate::{End, Error, Keyed, Maze, Recording, Result, Source, Spot, Step, Wrap};

/// The keys that can be asked for, in their order. The last is written only if it is.
pub(super) const FIELDS: [&str; 21] = [
    "mazewright",
    "recipe",
    "grid",
    "width",
    "height",
    "seed",
    "masked",
    "levels",
    "wrap",
    "crossings",
    "passages",
    "start",
    "goal",
    "doors",
    "collectibles",
    "quest",
    "solution",
    "walk",
    "centres",
    "stats",
    "tiles",
];

fn point(point: Point) -> String {
    format!("[{},{}]", trimmed(point.x, 3), trimmed(point.y, 3))
}

fn cells(spot: Spot) -> impl Display {
    let (cell, beyond) = spot.cells();
    list(move || std::iter::once(cell).chain(beyond), ",")
}

fn rows(map: &TileMap) -> impl Display {
    list(move || (0..map.height()).map(move |y| list(move || map.bits(y), ",")), ",")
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

/// A document of ours: the grid, `walls` to say which are open, the ends, and then `more`. If there are any `fields`, it has only those.
fn framed(source: &Source, walls: &[Member], more: &[Member], fields: &[&str]) -> Result<String> {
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
    let quest = puzzle.quest().map(|quest| {
        let thing = |&(spot, item): &(Spot, u32)| object(&[("item", &item), ("at", &cells(spot))]);
        let [doors, boxes] =
            [&quest.doors, &quest.boxes].map(|things| list(move || things.iter().map(thing), ","));
        object(&[("doors", &doors), ("boxes", &boxes), ("guide", &or_null(quest.guide.map(cells)))])
    });
    let quest: Option<Member> = quest.as_ref().map(|quest| ("quest", quest as _));
    let mut members = [head, &used, walls, ends, quest.as_slice(), more].concat();
    members.retain(|member| fields.is_empty() || fields.contains(&member.0));
    document(&members, "")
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
    framed(source, &walls[usize::from(run.maze().passages().next().is_none())..], &[], &[])
}

pub(super) fn ours(source: &Source, options: &Options, progress: OnProgress) -> Result<String> {
    let (puzzle, grid) = (&source.puzzle, source.puzzle.grid());
    let wants = |key| options.fields.is_empty() || options.fields.contains(&key);
    let (stats, effort) =
        if wants("stats") { (puzzle.stats(), finish(puzzle.effort())) } else { Default::default() };
    let route = wants("solution").then(|| puzzle.solution()).flatten();
    let tiles =
        options.fields.contains(&"tiles").then(|| TileMap::new(puzzle, options, false)).transpose()?;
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
        ("effort", &or_null(effort)),
    ]);
    let more: &[Member] = &[
        ("solution", &or_null(route.as_ref().map(|route| list(|| route.cells(), ",")))),
        ("walk", &or_null(walk.as_ref())),
        ("centres", &list(|| (0..grid.len()).map(|cell| point(grid.layout().centre(cell))), ",")),
        ("stats", &stats),
        ("tiles", &or_null(tiles.as_ref().map(rows))),
    ];
    let more: Vec<Member> = more
        .iter()
        .copied()
        .filter(|it| (it.0 != "walk" || walk.is_some()) && (it.0 != "tiles" || tiles.is_some()))
        .collect();
    framed(source, &[("passages", &passages(puzzle.maze()))], &more, &options.fields)
}

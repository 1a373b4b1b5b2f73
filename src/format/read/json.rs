//! JSON documents: finding them in a file, and reading ours and py_maze's.

use std::iter::successors;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;

use super::ends::Custom;
use super::text::lines::is_fence;
use super::tiles::Tiles;
use super::{
    Loaded, ReadOptions, Topic, check_area, check_version, foreign_json, on_line, steps, unreadable,
};
use crate::carve::Recording;
use crate::grid::Topology;
use crate::maze::{Flaws, Quest};
use crate::recipe::Site;
use crate::solve::Answer;
use crate::task::finish;
use crate::text::{Keyed, counted, printable};
use crate::tiles::{Picture, Position};
use crate::{
    Algorithm, Cell, End, Ends, Error, Grid, Maze, Puzzle, Recipe, Result, Seed, Source, Spot, Step, Tiling,
    Wrap,
};

/// What is read first, since the rest may differ in a later version.
#[derive(Deserialize)]
struct Head<'a> {
    #[serde(borrow)]
    mazewright: Option<&'a RawValue>,
    #[serde(borrow)]
    py_maze: Option<&'a RawValue>,
    /// Kept as text, because a seed can be a number too long for any integer type.
    #[serde(borrow)]
    seed: Option<&'a RawValue>,
}

#[derive(Deserialize)]
struct Ours<'a> {
    recipe: Option<String>,
    grid: String,
    width: Option<u32>,
    height: u32,
    pattern: Option<u32>,
    masked: Option<Vec<Cell>>,
    blocked: Option<Vec<Cell>>,
    costs: Option<Vec<f64>>,
    rooms: Option<Vec<Room>>,
    picture: Option<Vec<Cell>>,
    #[serde(borrow)]
    solution: Option<&'a RawValue>,
    levels: Option<u32>,
    wrap: Option<String>,
    crossings: Option<Vec<Cell>>,
    passages: Option<Vec<(Cell, Cell)>>,
    #[serde(borrow)]
    steps: Option<&'a RawValue>,
    start: Option<Cell>,
    goal: Option<Cell>,
    doors: Option<Doors>,
    collectibles: Option<Vec<Vec<Cell>>>,
    quest: Option<QuestOf<Thing, Vec<Cell>>>,
}

#[derive(Deserialize)]
struct QuestOf<Thing, Place> {
    doors: Option<Vec<Thing>>,
    boxes: Option<Vec<Thing>>,
    guide: Option<Place>,
}

#[derive(Deserialize)]
struct Room {
    cells: Vec<Cell>,
}

#[derive(Deserialize)]
struct Thing {
    item: u32,
    at: Vec<Cell>,
}

impl<Thing, Place> QuestOf<Thing, Place> {
    fn read(
        &self,
        parts: impl Fn(&Thing) -> (Place, u32),
        spot: impl Fn(&Place) -> Result<Spot>,
    ) -> Result<Quest> {
        let thing = |thing| match parts(thing) {
            (_, 0) => Err(unreadable("the items of a quest are numbered from 1")),
            (place, item) => Ok((spot(&place)?, item)),
        };
        let [doors, boxes] =
            [&self.doors, &self.boxes].map(|all| all.iter().flatten().map(thing).collect::<Result<_>>());
        Ok(Quest { doors: doors?, boxes: boxes?, guide: self.guide.as_ref().map(&spot).transpose()? })
    }
}

#[derive(Deserialize)]
struct Doors {
    start: Option<(f64, f64)>,
    goal: Option<(f64, f64)>,
}

#[derive(Deserialize)]
struct PyMazeDocument {
    grid: Vec<Vec<bool>>,
    entrance: Option<Position>,
    exit: Option<Position>,
    collectibles: Option<Vec<Position>>,
    quest: Option<QuestOf<(u32, u32, u32), Position>>,
}

pub(crate) fn recognises(text: &str, _: &ReadOptions) -> bool {
    start(text).is_some()
}

/// Reads a JSON list of cells or of edges, which may have code around it. A list of our documents, or of steps, is refused
/// with how it should have been written. Any other is left to the reader of arrays.
pub(crate) fn offer_a_list(whole: &str, options: &ReadOptions) -> Option<Result<Loaded>> {
    let opening = whole.find(['[', '"']).filter(|&at| whole[at..].starts_with('['))?;
    let (text, first) = (&whole[opening..], whole[opening + 1..].trim_start());
    let is_step =
        |step: &str| Step::KINDS.iter().any(|kind| step.trim_start().starts_with(&format!("\"{kind}\"")));
    let refusal = if first.starts_with('{') && text.contains("\"mazewright\"") {
        "this is a JSON list of mazes; write each maze on a line of its own, with no list around them"
    } else if first.strip_prefix('[').is_some_and(is_step) {
        r#"these steps need their grid: {"mazewright": 1, "grid": "square", "width": 3, "height": 3, "steps": [...]}"#
    } else {
        let reading = foreign_json::offer(text, options)?;
        let mut stream = serde_json::Deserializer::from_str(text).into_iter::<IgnoredAny>();
        let is_whole =
            stream.next()?.map_err(|error| broken(&error, 1 + whole[..opening].matches('\n').count()));
        let code = (whole.trim().len() > stream.byte_offset())
            .then(|| Topic::PassedOver.said("What is around the list was passed over."));
        return Some(
            is_whole.and(reading).and_then(|it| it.assuming(code).load(options)?.one_of(1, options.nth)),
        );
    };
    Some(Err(unreadable(refusal)))
}

/// The error for a document that begins on a line.
fn broken(error: &serde_json::Error, line: usize) -> Error {
    let message = error.to_string();
    let cause = message.rsplit_once(" at line ").map_or(&*message, |parts| parts.0);
    let cause: String =
        if error.is_eof() { "it is cut short".into() } else { cause.chars().take(160).collect() };
    let place = format!("line {}, column {}", line + error.line().saturating_sub(1), error.column());
    unreadable(format!("{place}: the JSON cannot be read: {}", printable(&cause)))
}

/// Where the document begins, if one of the first lines opens an object with a key.
fn start(text: &str) -> Option<usize> {
    let mut offset = 0;
    for line in text.split_inclusive('\n').take(100) {
        let opening = offset + line.len() - line.trim_start().len();
        // In an array from a program, braces hold strings with no colon after the first.
        let is_keyed = |rest: &str| {
            rest.starts_with('}')
                || rest.starts_with(['"', '\'', '“'])
                    && !rest.split([':', '\n']).next().is_some_and(|key| key.contains([',', '}']))
        };
        if line.trim() == "[" {
            // Any object below this is an entry of a list.
            return None;
        } else if line.trim_start().starts_with('{') && is_keyed(text[opening + 1..].trim_start()) {
            return Some(opening);
        }
        offset += line.len();
    }
    None
}

pub(crate) fn read(text: &str, options: &ReadOptions) -> Result<Loaded> {
    let after = |&at: &usize| {
        let mut stream = serde_json::Deserializer::from_str(&text[at..]).into_iter::<IgnoredAny>();
        stream.next()?.ok()?;
        let rest = text[at + stream.byte_offset()..].trim_start();
        rest.starts_with('{').then_some(text.len() - rest.len())
    };
    // A broken document ends the count. If `nth` is past it, it is the one that is read, so that the error names it.
    let documents = successors(Some(start(text).unwrap_or(0)), after).take(options.nth as usize);
    let (before, wanted) = documents.enumerate().last().unwrap_or_default();
    // A single document may hold several arrays, of which `nth` then takes one.
    let inner = ReadOptions { nth: if before == 0 { options.nth } else { 1 }, ..options.clone() };
    let (mut loaded, next) = read_at(text, wanted, &inner)?;
    let count = before + 1 + successors(next, after).count();
    if let Some(puzzle) = steps::remade(&loaded.source) {
        (loaded.source.puzzle, loaded.source.steps) = (puzzle, None);
    }
    match count {
        1 => Ok(loaded),
        // Of a file that is past the limit, the command passes on only the first line and one more byte.
        2 if text.ends_with("\n{") => {
            Ok(loaded.leaving_out(true, "The file holds several mazes, and this is the first."))
        }
        _ => loaded.one_of(count, options.nth),
    }
}

pub(crate) fn read_each(
    text: &str,
    options: &ReadOptions,
    visit: &mut dyn FnMut(Source) -> Result<()>,
) -> Result<()> {
    let mut next = start(text);
    while let Some(start) = next {
        let placed = |error: Error| match error.to_string() {
            message if message.starts_with("line ") => error,
            message => on_line(1 + text[..start].matches('\n').count(), message),
        };
        let loaded;
        (loaded, next) = read_at(text, start, options).map_err(placed)?;
        visit(loaded.source).map_err(placed)?;
    }
    Ok(())
}

/// The document that begins at `start`, and where the next does.
fn read_at(text: &str, start: usize, options: &ReadOptions) -> Result<(Loaded, Option<usize>)> {
    let limit = options.limit;
    let line_at = |offset: usize| 1 + text[..offset].matches('\n').count();
    let broken = |error| broken(&error, line_at(start));
    let mut stream = serde_json::Deserializer::from_str(&text[start..]).into_iter::<Head>();
    let head = stream.next().ok_or_else(|| unreadable("the file is empty"))?.map_err(broken)?;
    let (document, rest) = text[start..].split_at(stream.byte_offset());
    let rest = rest.trim_start();
    if !(rest.is_empty() || rest.starts_with('{') || is_fence(rest)) {
        return Err(on_line(line_at(text.len() - rest.len()), "something follows the end of the JSON"));
    }
    let (seed, mut mazes) = (head.seed.map(seed).transpose(), 1);
    let loaded = match (head.mazewright, head.py_maze) {
        (Some(version), _) => {
            check_version("Mazewright", version.get())?;
            let ours: Ours = serde_json::from_str(document).map_err(broken)?;
            ours.load(document.len(), limit)?.with_record(ours.recipe.as_deref(), seed?)
        }
        (_, Some(version)) => {
            check_version("py_maze", version.get())?;
            serde_json::from_str::<PyMazeDocument>(document)
                .map_err(broken)?
                .load(limit)?
                .stated()
                .with_record(None, seed?)
        }
        _ if document.contains("\"tilesets\"") => {
            return Err(unreadable("this is a Tiled map, which Mazewright writes but does not read"));
        }
        _ if let Some(reading) = foreign_json::offer(document, options) => {
            let reading = reading?;
            mazes = reading.mazes;
            reading.load(options)?
        }
        _ => {
            return Err(unreadable(
                "this JSON is not a maze: it has no array of tiles, cells with their walls by name, or list of \"edges\"",
            ));
        }
    };
    let loaded = loaded.one_of(mazes, options.nth)?;
    Ok((loaded, rest.starts_with('{').then_some(text.len() - rest.len())))
}

fn seed(value: &RawValue) -> Result<Seed> {
    let text = value.get();
    let is_number = text.starts_with(|c: char| c == '-' || c.is_ascii_digit());
    let text = if is_number { Some(text.to_owned()) } else { serde_json::from_str(text).ok() };
    let text = text.ok_or_else(|| unreadable("\"seed\" is not a text, a number or null"))?;
    text.parse().map_err(unreadable)
}

impl Ours<'_> {
    fn load(&self, bytes: usize, limit: u32) -> Result<Loaded> {
        let grid = self
            .grid(bytes, limit)?
            .with_rooms(self.rooms.iter().flatten().map(|room| room.cells.clone()).collect())?;
        let mut maze = Maze::walled(&grid);
        if self.passages.is_none() && self.steps.is_none() {
            return Err(unreadable("the JSON has neither \"passages\" nor \"steps\""));
        }
        for &(a, b) in self.passages.iter().flatten() {
            let refuse = || {
                unreadable(format!("the passage [{a},{b}] does not join two neighbouring cells of this grid"))
            };
            maze.link(grid.edge_between(a, b).ok_or_else(refuse)?);
        }
        let (steps, is_finished) =
            (self.steps.map(|list| steps::read(list, &grid)).transpose()?, self.passages.is_some());
        let (solvers, carvers) = match steps {
            Some(steps)
                if is_finished
                    && self.start.is_some()
                    && steps::are_a_solvers(&steps, self.recipe.as_deref(), &grid) =>
            {
                (Some(steps), None)
            }
            steps => (None, steps.map(steps::of_a_carver(&grid)).transpose()?),
        };
        let steps = carvers.map(|steps| Recording::of(steps, &mut maze));
        if let Some(cell) =
            self.crossings.iter().flatten().find(|&&cell| !grid.contains(cell) || !maze.is_crossing(cell))
        {
            return Err(unreadable(format!("\"crossings\" has cell {cell}, and no passage goes under it")));
        }
        let (rule, whence) = match (self.start, self.goal) {
            (Some(start), Some(goal)) => (Ends::Cells(start, goal), ""),
            (None, None) => (Ends::Farthest, " It names no ends, so they are the two cells farthest apart."),
            _ => return Err(unreadable("the JSON has one of \"start\" and \"goal\" without the other")),
        };
        rule.check_saved(&grid).map_err(unreadable)?;
        let (mut start, mut goal) = finish(rule.place(&maze, &0.into()));
        if let Some(doors) = self.doors.as_ref().filter(|_| rule != Ends::Farthest) {
            (start, goal) = (door(&grid, start.cell, doors.start)?, door(&grid, goal.cell, doors.goal)?);
        }
        let spot = |cells: &Vec<Cell>| match cells[..] {
            [cell] => Ok(Spot::cell(cell)),
            [a, b] => Ok(Spot::passage(a, b)),
            _ => Err(unreadable(format!("a collectible is one cell or two, not {}", cells.len()))),
        };
        let spots = self.collectibles.iter().flatten().map(spot).collect::<Result<_>>()?;
        let quest = self
            .quest
            .as_ref()
            .map(|quest| quest.read(|thing| (thing.at.clone(), thing.item), spot))
            .transpose()?;
        let size = described(&grid);
        let note = match &steps {
            None => format!("Read Mazewright JSON: {size}.{whence}"),
            Some(recording) => {
                // Loops are expected in a braided maze.
                let flaws = Flaws::of(&maze, recording.steps()).filter(|_| self.recipe.is_none());
                let flaws = flaws.map(|flaws| format!(" {}", flaws.sentence())).unwrap_or_default();
                let is_idle =
                    self.passages.is_none() && maze.passages().next().is_none() && grid.cell_count() > 1;
                let hint = if is_idle {
                    " Every wall stands at first, but for those listed in \"passages\"."
                } else {
                    ""
                };
                format!(
                    "Read {}: {size}.{whence}{hint}{flaws}",
                    counted(recording.steps().len() as u64, "step")
                )
            }
        };
        let mut puzzle = Puzzle::new(maze, start, goal, spots)?
            .with_quest(quest)?
            .with_picture(self.picture.clone().unwrap_or_default());
        if let Some(costs) = &self.costs {
            let costs = costs.iter().map(|&cost| if cost.fract() == 0.0 { cost as u8 } else { 0 }).collect();
            puzzle = puzzle
                .with_costs(costs)
                .map_err(|error| error.reworded(|cause| format!("\"costs\": {cause}")))?;
        }
        let mut loaded = Loaded::new(puzzle, note);
        if let Some(solution) = self.solution {
            let answer = serde_json::from_str(solution.get()).map(Answer::Route);
            let fault = answer.map_or(Some("it is not a list of cells".into()), |answer| {
                Some(loaded.source.puzzle.follow(&answer).1?.reason)
            });
            if let Some(fault) = fault {
                loaded = loaded.assuming(
                    Topic::PassedOver
                        .said(format!("Its \"solution\" cannot be walked, and is left out: {fault}.")),
                );
            }
        }
        loaded.source.steps = steps;
        solvers.into_iter().try_fold(loaded, steps::with_solver)
    }

    fn grid(&self, bytes: usize, limit: u32) -> Result<Grid> {
        if self.grid == "labyrinth" {
            let rings = |algorithm| Site::new(&Recipe { algorithm, ..Recipe::new(Seed::from(0)) }).ok();
            let mut grids = [Algorithm::Classical, Algorithm::Chartres]
                .into_iter()
                .filter_map(rings)
                .map(|site| site.grid().clone());
            let refuse = || unreadable(format!("no labyrinth has a height of {}", self.height));
            return grids.find(|grid| grid.height() == self.height).ok_or_else(refuse);
        }
        let tiling =
            Tiling::from_key(&self.grid).map_err(|error| unreadable(format!("\"grid\": {error}")))?;
        let width = self.width.or((tiling == Tiling::Polar).then_some(self.height));
        let width = width.ok_or_else(|| unreadable("the JSON has no \"width\""))?;
        let wrap = self.wrap.as_deref().map(Wrap::from_key).transpose();
        let wrap = wrap.map_err(|error| unreadable(format!("\"wrap\": {error}")))?.unwrap_or_default();
        let topology = Topology { levels: self.levels.unwrap_or(1), wrap, weave: self.crossings.is_some() };
        topology.check(tiling, width, self.height, limit).map_err(super::blame_the_file)?;
        if tiling.cell_count(width, self.height) * u64::from(topology.levels) > 10_000 + bytes as u64 {
            let (size, passages) = (
                tiling.size_label(width, self.height),
                self.passages
                    .as_ref()
                    .map_or("a few steps".into(), |all| counted(all.len() as u64, "passage")),
            );
            return Err(unreadable(format!("the JSON declares {size} but has only {passages}")));
        }
        if tiling.is_irregular() && self.pattern.is_none() {
            return Err(unreadable("the JSON has no \"pattern\", which gives pebbles their shapes"));
        }
        let whole = finish(Grid::patterned(tiling, width, self.height, self.pattern.unwrap_or(0)))
            .map_err(unreadable)?;
        if self.masked.is_none() && self.blocked.is_none() {
            return finish(whole.folded(topology));
        }
        let (floor, cells) = (whole.len() as usize, whole.len() * topology.levels);
        let flags = |key: &str, listed: &Option<Vec<Cell>>| {
            let mut flags = vec![false; cells as usize];
            for &cell in listed.iter().flatten() {
                let refuse =
                    || unreadable(format!("\"{key}\" has cell {cell}, and the last is {}", cells - 1));
                *flags.get_mut(cell as usize).ok_or_else(refuse)? = true;
            }
            Ok::<_, Error>(flags)
        };
        let (masked, blocked) = (flags("masked", &self.masked)?, flags("blocked", &self.blocked)?);
        if masked.iter().zip(&blocked).all(|(&masked, &blocked)| masked || blocked) {
            return Err(unreadable("\"masked\" leaves no cell"));
        }
        let mut inside: Vec<bool> =
            masked.iter().zip(&blocked).map(|(&masked, &blocked)| blocked || !masked).collect();
        if inside.chunks(floor).any(|level| *level != inside[..floor]) {
            return Err(unreadable("\"masked\" must leave out the same cells on every level"));
        }
        inside.truncate(floor);
        let grid = finish(finish(whole.keeping(inside)).folded(topology))?;
        Ok(finish(grid.blocking(|cell| blocked[cell as usize])))
    }
}

/// A grid's size and form, in a few words.
fn described(grid: &Grid) -> String {
    match grid.tiling() {
        None => "a labyrinth".to_owned(),
        Some(Tiling::Polar) => Tiling::Polar.size_label(0, grid.height()),
        Some(tiling) if tiling.is_solid() => format!("a {}", tiling.label(grid.width(), grid.height())),
        Some(tiling) => format!(
            "{} {} cells{}",
            tiling.size_label(grid.width(), grid.height()),
            tiling.key(),
            grid.topology().label()
        ),
    }
}

/// An end whose door, if it has one, is the stretch of outer wall with its middle at `point`.
fn door(grid: &Grid, cell: Cell, point: Option<(f64, f64)>) -> Result<End> {
    let side = |point: (f64, f64)| {
        let is_there =
            |&side: &_| grid.layout().wall(cell, side).at(0.5).distance_squared(point.into()) < 0.01;
        grid.rim(cell)
            .iter()
            .find(is_there)
            .ok_or_else(|| unreadable(format!("the door of cell {cell} is not in its outer wall")))
    };
    Ok(End { cell, door: point.map(side).transpose()? })
}

impl PyMazeDocument {
    fn load(self, limit: u32) -> Result<Loaded> {
        let (width, height) = (self.grid.first().map_or(0, Vec::len), self.grid.len());
        if let Some((index, row)) = self.grid.iter().enumerate().find(|(_, row)| row.len() != width) {
            let found = counted(row.len() as u64, "tile");
            return Err(unreadable(format!(
                "row {} of \"grid\" has {found}, and the first has {width}",
                index + 1
            )));
        }
        if width == 0 {
            return Err(unreadable("\"grid\" is empty"));
        }
        check_area(width, height, limit)?;
        let tiles = Tiles {
            width: width as u32,
            height: height as u32,
            floor: self.grid.iter().flatten().map(|wall| !wall).collect(),
            start: self.entrance,
            goals: self.exit.into_iter().collect(),
            items: self.collectibles.unwrap_or_default(),
        };
        if let Some((x, y)) = tiles.items.iter().find(|&&at| !tiles.is_floor(at)) {
            return Err(unreadable(format!("the collectible at [{x}, {y}] is not on an open tile")));
        }
        let mut loaded = tiles.load("py_maze JSON", Custom::Saved, limit)?;
        let (puzzle, is_lattice) = (&mut loaded.source.puzzle, tiles.is_lattice());
        let picture = Picture::new(puzzle)?;
        let spot = |&(x, y): &Position| {
            let found = if is_lattice {
                picture.spot(x, y)
            } else {
                tiles.is_floor((x, y)).then(|| Spot::cell(y * tiles.width + x))
            };
            found.ok_or_else(|| {
                unreadable(format!("the quest has something at [{x}, {y}], which is not a room or a passage"))
            })
        };
        let quest = self.quest.map(|quest| quest.read(|&(x, y, item)| ((x, y), item), spot)).transpose()?;
        *puzzle = puzzle.clone().with_quest(quest)?;
        Ok(loaded)
    }
}

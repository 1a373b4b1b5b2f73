//! The scenario files of the MovingAI pathfinding benchmarks: pairs of ends on a map, each with its published cost.

use super::text::lines::TextLines;
use super::{InputFormat, ReadOptions, check_length, decode, on_line, text, unreadable};
use crate::task::finish;
use crate::text::quoted;
use crate::{Error, Puzzle, Result};

/// One line of a scenario file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Scenario {
    /// The map, with this line's start and goal.
    pub puzzle: Puzzle,
    /// The published cost of a cheapest route, with diagonal steps.
    pub expected: f64,
    /// Its line in the file, from 1.
    pub line: usize,
}

impl Scenario {
    /// Whether a cost is the published one, which files round to as few as two decimals or six digits.
    pub fn is_met_by(&self, cost: f64) -> bool {
        (cost - self.expected).abs() <= 0.0051_f64.max(1e-5 * cost)
    }
}

/// A map, with a cell for every tile.
fn read_map(bytes: &[u8]) -> Result<Puzzle> {
    check_length(bytes)?;
    let (text, options) =
        (decode::text(bytes)?, ReadOptions { format: Some(InputFormat::MovingAi), ..ReadOptions::default() });
    let reading = text::read(&TextLines::new(&text, 1)?, &options)?;
    let cells = Some((reading.tiles.width, reading.tiles.height));
    Ok(reading.load(&ReadOptions { cells, ..options })?.source.puzzle)
}

/// Reads a line, and returns it with the name that it gives its map.
fn read_line<'a>(
    map: &Puzzle,
    line: usize,
    text: &'a str,
) -> std::result::Result<(Scenario, &'a str), String> {
    let (fields, grid): (Vec<&str>, _) = (text.split_whitespace().collect(), map.grid());
    let [_, .., name, width, height, x, y, to_x, to_y, cost] = fields[..] else {
        return Err("a scenario has a bucket, a map, its width and height, the start's x and y, the goal's, and a cost".into());
    };
    let whole =
        |field: &str| field.parse::<u32>().map_err(|_| format!("{} is not a whole number", quoted(field)));
    let name = name.rsplit(['/', '\\']).next().unwrap_or(name);
    if [whole(width)?, whole(height)?] != [grid.width(), grid.height()] {
        return Err(format!(
            "it is for {}, of {width} × {height}, and this map is {} × {}",
            quoted(name),
            grid.width(),
            grid.height()
        ));
    }
    let end = |which: &str, x: u32, y: u32| match y.saturating_mul(grid.width()).saturating_add(x) {
        _ if x >= grid.width() || y >= grid.height() => {
            Err(format!("the {which}, at {x}, {y}, is off the map"))
        }
        cell if grid.contains(cell) => Ok(cell),
        _ => Err(format!("the {which}, at {x}, {y}, is in a wall")),
    };
    let (start, goal) = (end("start", whole(x)?, whole(y)?)?, end("goal", whole(to_x)?, whole(to_y)?)?);
    let expected = cost.parse().ok().filter(|cost: &f64| cost.is_finite() && *cost >= 0.0);
    let expected = expected.ok_or_else(|| format!("{} is not a cost", quoted(cost)))?;
    Ok((
        Scenario { puzzle: map.between(start, goal).map_err(|error| error.to_string())?, expected, line },
        name,
    ))
}

/// Reads a MovingAI map and a file of scenarios for it. `map_name` is the name of the map's file, without its folder.
///
/// A line that is for another map, or has an end in a wall, is an error that names the line. If every line gives the map
/// some other name, the file may only have been renamed, so it is accepted if every published cost is right for this map.
pub fn read_scenarios(map: &[u8], map_name: &str, scenarios: &[u8]) -> Result<Vec<Scenario>> {
    let about =
        |what: &'static str| move |error: Error| error.reworded(|cause| format!("the {what}: {cause}"));
    let map = read_map(map).map_err(about("map"))?;
    let text = check_length(scenarios).and_then(|()| decode::text(scenarios)).map_err(about("scenarios"))?;
    let lines = (1..)
        .zip(text.lines())
        .filter(|line| !line.1.trim().is_empty() && !line.1.trim_start().starts_with("version"));
    let all: Vec<_> = lines
        .map(|(line, text)| read_line(&map, line, text).map_err(|cause| on_line(line, cause)))
        .collect::<Result<_>>()?;
    let first = all.first().ok_or_else(|| unreadable("the file has no scenarios"))?.1;
    let is_renamed = all.iter().all(|other| other.1 == first);
    let is_foreign = |(scenario, name): &&(Scenario, &str)| {
        let is_right =
            || finish(scenario.puzzle.cheapest(true)).is_some_and(|cost| scenario.is_met_by(cost.value()));
        !(name.eq_ignore_ascii_case(map_name) || is_renamed && is_right())
    };
    // Of several names, the one that is not the first is the stranger, unless the first is wrong too.
    let stranger = all.iter().filter(|other| other.1 != first).chain(&all).find(is_foreign);
    match stranger {
        Some((scenario, name)) => Err(on_line(
            scenario.line,
            format!("it is for the map {}, and this is {}", quoted(name), quoted(map_name)),
        )),
        None => Ok(all.into_iter().map(|scenario| scenario.0).collect()),
    }
}

//! The `steps` of a JSON document: `["link", 0, 1]`, or the npm package's `{"kind": "link", "from": 0, "to": 1}`.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::{Loaded, unreadable};
use crate::carve::Recording;
use crate::format::write::replay::run_within;
use crate::link::Link;
use crate::text::{counted, grouped, listed, quoted};
use crate::{Cell, Grid, Puzzle, Recipe, Result, Run, Solver, SolverOptions, Source, Step};

/// Serde takes this from a list or from an object.
#[derive(Deserialize)]
struct Entry<'a> {
    kind: &'a str,
    from: i64,
    #[serde(default)]
    to: Option<i64>,
}

pub(crate) fn read(list: &RawValue, grid: &Grid) -> Result<Vec<Step>> {
    let most = Recording::MOST_STEPS;
    let too_many =
        || crate::Error::TooLarge(format!("the file has more than the limit of {} steps", grouped(most)));
    if list.get().matches(',').count() > 3 * most as usize {
        return Err(too_many());
    }
    let entries: Vec<&RawValue> =
        serde_json::from_str(list.get()).map_err(|_| unreadable("\"steps\" is not a list"))?;
    if entries.len() > most as usize {
        return Err(too_many());
    }
    let numbered = |(number, entry): (u32, &RawValue)| {
        step(entry.get(), grid).map_err(|cause| unreadable(format!("step {}: {cause}", grouped(number))))
    };
    (1..).zip(entries).map(numbered).collect()
}

fn step(text: &str, grid: &Grid) -> std::result::Result<Step, String> {
    let Entry { kind: name, from, to } = serde_json::from_str(text).map_err(|_| {
        format!("{} is not a kind and one or two cells' numbers, such as [\"link\",0,1]", quoted(text))
    })?;
    let kind = Step::KINDS.iter().position(|&known| known == name);
    let kind = kind.ok_or_else(|| format!("{} is not {}", quoted(name), listed(&Step::KINDS, "or")))?;
    let cell = |number: i64| match Cell::try_from(number).ok().filter(|&cell| cell < grid.len()) {
        Some(cell) if grid.contains(cell) => Ok(cell),
        Some(cell) if grid.is_block(cell) => Err(format!("cell {cell} is blocked")),
        Some(cell) => Err(format!("cell {cell} is masked")),
        None => Err(format!("there is no cell {number}; they are numbered from 0 to {}", grid.len() - 1)),
    };
    let (from, to) = (cell(from)?, to.map(cell).transpose()?);
    match (Step::of_parts(kind, from, to.and_then(|to| grid.step_between(from, to))), to) {
        (Some(step), Some(to)) if step.parts().2.is_none() && to != from => {
            Err(format!("{name} takes one cell"))
        }
        (Some(step), _) => Ok(step),
        (None, Some(to)) => Err(format!("cells {from} and {to} are not neighbours")),
        (None, None) => Err(format!("{name} takes two cells")),
    }
}

/// Whether some steps, in a file that has a whole maze and its ends, are a solver's: they change no wall, do more than start,
/// and are not those of the file's `recipe`, which may have had no wall to change.
pub(crate) fn are_a_solvers(steps: &[Step], recipe: Option<&str>, grid: &Grid) -> bool {
    let retraced = || retrace(&Link::parse(recipe?, 0.into(), grid.len()).ok()?.recipe, grid, steps);
    !steps.iter().any(|step| matches!(step, Step::Link(_) | Step::Wall(_)))
        && steps.iter().any(|step| !matches!(step, Step::Start(_)))
        && retraced().is_none()
}

/// A recipe's run at its end, if it takes exactly these steps.
fn retrace(recipe: &Recipe, grid: &Grid, steps: &[Step]) -> Option<Run> {
    let mut run = run_within(recipe, grid)?;
    run.by_ref().take(steps.len() + 1).eq(steps.iter().copied()).then_some(run)
}

/// Returns a check that refuses diagonal steps, which only a solver may take.
pub(crate) fn of_a_carver(grid: &Grid) -> impl Fn(Vec<Step>) -> Result<Vec<Step>> {
    |steps| {
        let mut edges = (1_u32..).zip(&steps).filter_map(|(number, step)| Some((number, step.parts().2?)));
        match edges.find(|(_, edge)| grid.is_diagonal(edge.from, edge.to)) {
            Some((number, edge)) => Err(unreadable(format!(
                "step {}: cells {} and {} are not neighbours",
                grouped(number),
                edge.from,
                edge.to
            ))),
            None => Ok(steps),
        }
    }
}

/// Checks a solver's steps against a maze, keeps them with it, and adds how the solver fared to its note.
pub(crate) fn with_solver(mut loaded: Loaded, steps: Vec<Step>) -> Result<Loaded> {
    let count = counted(steps.len() as u64, "step");
    loaded.source.steps = Some(Recording::of_solver(steps, &loaded.source.puzzle)?);
    let report = loaded.source.attempt(Solver::Yours, SolverOptions::default()).finished().report();
    let doors =
        loaded.source.puzzle.quest().map_or("", |_| " It is judged as if the quest's doors were open.");
    loaded.note = format!("{} Your solver took {count}. {report}{doors}", loaded.note);
    Ok(loaded)
}

/// The maze of a source's recipe, if the recipe takes exactly the source's steps to the same puzzle. Steps do not say that
/// the cells which were pruned end as blocks, so those may differ.
pub(crate) fn remade(Source { puzzle, recipe, steps, .. }: &Source) -> Option<Puzzle> {
    let (recipe, recording) = recipe.as_ref().zip(steps.as_ref())?;
    let run = retrace(recipe, puzzle.grid(), recording.steps())?;
    let first = run.full_grid().clone();
    Some(run.complete()).filter(|made| made.laid_out(&first) == *puzzle)
}

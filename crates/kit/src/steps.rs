//! The steps of carvers and solvers, a batch at a time.
//!
//! JavaScript may abandon an iterator without telling us, so the running carvers and solvers ("machines") live in a
//! least-recently-used cache. An evicted machine is rebuilt and run forward to its old position when next needed.

use std::cell::RefCell;
use std::collections::VecDeque;

use js_sys::{Array, Object};
use mazewright::recipe::MAX_PAGE_CELLS;
use mazewright::text::Keyed;
use mazewright::{Attempt, Outcome, Solver, SolverOptions, Step};
use wasm_bindgen::prelude::*;

use crate::{object, request};

/// The cache's capacity in cells, and the minimum number of cells that one machine counts for.
const ROOM: u32 = 2 * MAX_PAGE_CELLS;
const LEAST_CELLS: u32 = 1024;

struct Machine {
    /// The number that JavaScript gave its iterator.
    id: f64,
    cells: u32,
    steps: Box<dyn Iterator<Item = Step>>,
}

thread_local! {
    /// The cache, with the most recently used machine last.
    static KEPT: RefCell<VecDeque<Machine>> = const { RefCell::new(VecDeque::new()) };
}

/// Returns up to `count` more steps of iterator `id`, which has yielded `taken` so far. A step is three numbers: its kind
/// (start, link, wall, move, keep, look, leave, from 0) and the two cells of an edge, or one cell twice.
///
/// The steps are those of `solver` on the maze, tuned by the query `options`, or, if `solver` is empty, those that carve the recipe's maze.
#[wasm_bindgen(js_name = takeSteps)]
pub fn take_steps(
    id: f64,
    taken: f64,
    count: usize,
    recipe: &str,
    packed: &str,
    solver: &str,
    options: &str,
) -> Result<Vec<u32>, JsError> {
    let mut machine = if let Some(machine) = withdrawn(id) {
        machine
    } else {
        let (cells, mut steps): (u32, Box<dyn Iterator<Item = Step>>) = if solver.is_empty() {
            let run = request::recipe(recipe)?.run()?;
            (run.maze().grid().len(), Box::new(run))
        } else {
            let attempt = attempt(recipe, packed, solver, options)?;
            (attempt.puzzle().grid().len(), Box::new(attempt))
        };
        (0..taken as u64).zip(&mut steps).for_each(drop);
        Machine { id, cells: cells.max(LEAST_CELLS), steps }
    };
    let numbers = |step: Step| {
        let (kind, cell, edge) = step.parts();
        [kind as u32, cell, edge.map_or(cell, |edge| edge.to)]
    };
    let batch = machine.steps.by_ref().take(count).flat_map(numbers).collect();
    KEPT.with_borrow_mut(|kept| {
        let mut cells = machine.cells + kept.iter().map(|it| it.cells).sum::<u32>();
        while cells > ROOM
            && let Some(oldest) = kept.pop_front()
        {
            cells -= oldest.cells;
        }
        kept.push_back(machine);
    });
    Ok(batch)
}

/// Drops an iterator's machine.
#[wasm_bindgen(js_name = endSteps)]
pub fn end_steps(id: f64) {
    withdrawn(id);
}

fn withdrawn(id: f64) -> Option<Machine> {
    KEPT.with_borrow_mut(|kept| kept.remove(kept.iter().rposition(|it| it.id.to_bits() == id.to_bits())?))
}

fn attempt(recipe: &str, packed: &str, solver: &str, options: &str) -> mazewright::Result<Attempt> {
    let (solver, source, mut tuning) =
        (Solver::from_key(solver)?, request::source(recipe, packed)?, SolverOptions::default());
    for (key, value) in form_urlencoded::parse(options.as_bytes()) {
        tuning.set(&key, &value)?;
    }
    source.checked_attempt(solver, tuning)
}

/// The passages that are open before a recipe's first step, as two cells each.
#[wasm_bindgen(js_name = firstPassages)]
pub fn first_passages(recipe: &str) -> Result<Vec<u32>, JsError> {
    Ok(request::recipe(recipe)?.run()?.maze().passages().flat_map(|edge| [edge.from, edge.to]).collect())
}

/// Runs a solver to its end, and returns `{solved, steps, route, cost, expanded}`.
#[wasm_bindgen(js_name = solverResult)]
pub fn solver_result(recipe: &str, packed: &str, solver: &str, options: &str) -> Result<Object, JsError> {
    let attempt = attempt(recipe, packed, solver, options)?.finished();
    Ok(object([
        ("solved", (attempt.outcome() == Outcome::Solved).into()),
        ("steps", (attempt.steps() as f64).into()),
        ("route", attempt.route().into_iter().map(JsValue::from).collect::<Array>().into()),
        ("cost", attempt.cost().map_or(JsValue::NULL, |cost| cost.value().into())),
        ("expanded", (attempt.expanded() as f64).into()),
    ]))
}

//! The solvers. Each is a step iterator, like the carvers, and ends on every input.

mod answer;
mod bidirectional;
mod dead_end_filling;
mod errands;
mod frontier;
mod heuristic;
mod homework;
mod jump_points;
mod options;
mod search;
mod solver;
mod state;
mod theseus;
mod tremaux;
mod verdict;
mod wall_follower;

pub use answer::{Answer, Fault, FaultKind, Marking, moves_of};
pub use heuristic::Heuristic;
pub use options::{SolverOptions, Weight};
pub use solver::{Hand, Solver};

use crate::carve::Recording;
use crate::grid::{Cell, Sides};
use crate::maze::{CellLines, Cost, Explanation, Mark, Numbers, Puzzle, Queue, Step, Thinking};
use crate::task::SLICE;
use errands::Errands;
use frontier::Order;
use heuristic::Guess;
use search::Search;
use state::SolverState;

/// How an attempt stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// It has not ended yet.
    Searching,
    /// It has a route.
    Solved,
    /// It has been everywhere that it can reach, and the goal is not there.
    NoRoute,
    /// The wall follower has gone right round its wall without meeting the goal.
    Stranded,
    /// The steps in a file have run out before the goal.
    Unfinished,
    /// The solver cannot work on this maze: see [`Solver::check`].
    Refused,
}

/// One solver's algorithm, which acts on the state that all solvers have in common.
trait Method: Fork + Send + Sync {
    /// One step. It is not called again once there is an outcome.
    fn step(&mut self, state: &mut SolverState) -> Option<Step>;

    fn lines(&self, _cell: Cell) -> CellLines {
        CellLines::default()
    }

    fn numbers(&self, _cell: Cell) -> Numbers {
        Numbers::default()
    }

    fn queue(&self, _most: usize) -> Option<Queue> {
        None
    }

    /// What the step that it has just taken did, and why.
    fn explain(&self, step: Step, state: &SolverState) -> Explanation;
}

/// `Clone` for a boxed [`Method`].
trait Fork {
    fn fork(&self) -> Box<dyn Method>;
}

impl<T: Method + Clone + 'static> Fork for T {
    fn fork(&self) -> Box<dyn Method> {
        Box::new(self.clone())
    }
}

impl Clone for Box<dyn Method> {
    fn clone(&self) -> Self {
        self.fork()
    }
}

/// One solver's attempt at one maze, as an iterator of steps.
///
/// ```
/// use mazewright::{Attempt, Hand, Outcome, Recipe, Seed, Solver};
///
/// let puzzle = Recipe::new(Seed::from(1)).build()?;
/// let mut attempt = Attempt::new(Solver::Tremaux, Hand::Left, &puzzle);
/// attempt.by_ref().for_each(drop);
/// assert_eq!(attempt.outcome(), Outcome::Solved);
/// assert_eq!(attempt.route().last(), Some(&puzzle.goal().cell));
/// # Ok::<(), mazewright::Error>(())
/// ```
#[derive(Clone)]
pub struct Attempt {
    solver: Solver,
    options: SolverOptions,
    puzzle: Puzzle,
    errands: Option<Box<Errands>>,
    /// The method and the state work on the whole puzzle, or in a quest on the current leg.
    method: Box<dyn Method>,
    state: SolverState,
    /// The tick on which that work began.
    began: u64,
    ticks: u64,
    last: Option<Step>,
}

crate::text::brief_debug!(Attempt);

fn method(solver: Solver, options: SolverOptions, puzzle: &Puzzle) -> Box<dyn Method> {
    let heuristic = options.heuristic.unwrap_or(Heuristic::tightest(options.diagonal));
    let guess = |weight| Guess::new(puzzle.grid(), puzzle.goal().cell, heuristic, weight);
    let search = |order| Box::new(Search::new(puzzle, order));
    match solver {
        Solver::Flood => search(Order::Oldest),
        Solver::DepthFirst => search(Order::Newest),
        Solver::Dijkstra => search(Order::Cheapest),
        Solver::Greedy => search(Order::Nearest(guess(Weight::default()))),
        Solver::AStar => search(Order::Likeliest(guess(options.weight))),
        Solver::Bidirectional => Box::new(bidirectional::Bidirectional::new(puzzle)),
        Solver::JumpPoint => Box::new(jump_points::JumpPoints::new(puzzle)),
        Solver::WallFollower => Box::new(wall_follower::WallFollower::new(puzzle, options.hand)),
        Solver::Tremaux => Box::new(tremaux::Tremaux::new(puzzle)),
        Solver::DeadEndFilling => Box::new(dead_end_filling::DeadEndFilling::new(puzzle)),
        Solver::Theseus => Box::new(theseus::Theseus::new(puzzle)),
        Solver::Yours => Box::new(homework::Homework::new(Recording::default(), puzzle)),
    }
}

impl Attempt {
    /// Puts a solver at the start. `options` are [`SolverOptions`], or just a [`Hand`]. A solver that cannot work on this
    /// puzzle takes no steps, and its outcome is [`Outcome::Refused`].
    ///
    /// In a quest, shut doors are walls to the solver. It searches for each box that it needs, and then for the goal.
    pub fn new(solver: Solver, options: impl Into<SolverOptions>, puzzle: &Puzzle) -> Self {
        Self::begin(solver, options.into(), puzzle)
    }

    fn begin(solver: Solver, mut options: SolverOptions, puzzle: &Puzzle) -> Self {
        options.diagonal &= puzzle.grid().is_flat_squares();
        let (errands, leg) = Errands::begin(puzzle).unzip();
        let leg = leg.as_ref().unwrap_or(puzzle);
        let (method, mut state) = (method(solver, options, leg), SolverState::new(leg, options.diagonal));
        if solver.check(options, puzzle).is_err() {
            state.outcome = Outcome::Refused;
        }
        Self {
            solver,
            options,
            puzzle: puzzle.clone(),
            errands,
            method,
            state,
            began: 0,
            ticks: 0,
            last: None,
        }
    }

    /// Plays back the steps of a user's own solver. It knows nothing of a quest. If it takes any diagonal step, it is judged
    /// against routes that may too.
    pub(crate) fn replaying(recording: &Recording, mut options: SolverOptions, puzzle: &Puzzle) -> Self {
        let mut edges = recording.steps().iter().filter_map(|step| step.parts().2);
        options.diagonal |= edges.any(|edge| puzzle.grid().is_diagonal(edge.from, edge.to));
        let mut attempt = Self::begin(Solver::Yours, options, &puzzle.clone().without_quest());
        (attempt.method, attempt.state.outcome) =
            (Box::new(homework::Homework::new(recording.clone(), puzzle)), Outcome::Searching);
        attempt
    }

    /// Takes every remaining step.
    pub fn finished(mut self) -> Self {
        self.by_ref().for_each(drop);
        self
    }

    /// How many steps take about as long as a [`SLICE`] of simple ones. One jump can cross the whole grid.
    pub(crate) fn stride(&self) -> u32 {
        if self.solver == Solver::JumpPoint {
            (100 * SLICE / self.puzzle.grid().len()).clamp(1, SLICE)
        } else {
            SLICE
        }
    }

    /// How it is tuned. Diagonals are off on a grid that has none.
    pub fn options(&self) -> SolverOptions {
        self.options
    }

    /// Which solver it is.
    pub fn solver(&self) -> Solver {
        self.solver
    }

    /// The maze being solved.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// How the attempt stands.
    pub fn outcome(&self) -> Outcome {
        if self.is_at_a_box() { Outcome::Searching } else { self.state.outcome }
    }

    fn is_at_a_box(&self) -> bool {
        self.state.outcome == Outcome::Solved && self.sought().is_some()
    }

    /// The number of the box that the solver is looking for, if it is.
    fn sought(&self) -> Option<u32> {
        self.errands.as_ref()?.sought.map(|it| it.1)
    }

    /// The cells of the route so far, less its last, on the legs of a quest that are finished.
    fn behind(&self) -> &[Cell] {
        let cells = self.errands.as_ref().and_then(|errands| errands.behind.cells().split_last());
        cells.map_or(&[], |cells| cells.1)
    }

    /// Steps of the iterator so far.
    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    /// Passages walked so far; for solvers that see the whole maze, cells examined or filled.
    pub fn steps(&self) -> u64 {
        self.state.steps
    }

    /// How many cells it has worked on: for a search, those that it has examined, and for any other solver, those that it has seen.
    pub fn expanded(&self) -> u64 {
        if self.solver.is_search() { self.steps() } else { self.cells_seen().into() }
    }

    /// How many different cells it has seen.
    pub fn cells_seen(&self) -> u32 {
        self.state.seen
    }

    /// The cell that the solver is at, unless it has ended.
    pub fn head(&self) -> Option<Cell> {
        self.last.filter(|_| self.outcome() == Outcome::Searching).map(Step::head)
    }

    /// The last step taken, unless it has not begun.
    pub fn last_step(&self) -> Option<Step> {
        self.last
    }

    /// What the last step did, and why.
    pub fn explain(&self) -> Option<Explanation> {
        let mut explanation = self.method.explain(self.last?, &self.state);
        if self.ticks == self.began + 1 {
            let sentence = self
                .errands
                .as_deref()
                .map_or("The solver begins at the start.".to_owned(), Errands::sentence);
            explanation = Explanation {
                store: explanation.store,
                ..Explanation::new(&explanation.code, &[0], &sentence)
            };
        } else if let Some(item) = self.sought() {
            explanation.sentence = explanation.sentence.replace("the goal", &format!("box {item}"));
            explanation.aside = format!(" For now, the goal is box {item}.");
        }
        Some(explanation)
    }

    /// The number of steps in its route, once it has one.
    pub fn route_steps(&self) -> Option<u32> {
        (self.outcome() == Outcome::Solved)
            .then(|| (self.behind().len() + self.state.thread.cells().len()) as u32 - 1)
    }

    /// Its route from the start to the goal; empty unless it is solved.
    pub fn route(&self) -> Vec<Cell> {
        if self.outcome() == Outcome::Solved {
            [self.behind(), &self.state.route()].concat()
        } else {
            Vec::new()
        }
    }

    /// What its route costs, once it has one.
    pub fn cost(&self) -> Option<Cost> {
        (self.outcome() == Outcome::Solved)
            .then(|| self.puzzle.costs().of_route(self.puzzle.grid(), &self.route()))
    }
}

impl Iterator for Attempt {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        if self.outcome() != Outcome::Searching {
            return None;
        }
        if self.is_at_a_box() {
            let leg = self.errands.as_mut()?.fetch(&self.puzzle, &self.state.route())?;
            (self.method, self.state) =
                (method(self.solver, self.options, &leg), self.state.carried_to(&leg));
            self.began = self.ticks;
        }
        let step =
            if self.ticks == self.began { self.state.begin() } else { self.method.step(&mut self.state)? };
        (self.ticks, self.last) = (self.ticks + 1, Some(step));
        Some(step)
    }
}

impl Thinking for Attempt {
    fn mark(&self, cell: Cell) -> Mark {
        self.state.mark(cell)
    }

    fn lines(&self, cell: Cell) -> CellLines {
        let behind = self.errands.as_ref().map_or(Sides::NONE, |errands| errands.behind.sides(cell));
        CellLines { thread: self.state.thread.sides(cell) | behind, ..self.method.lines(cell) }
    }

    fn numbers(&self, cell: Cell) -> Numbers {
        if self.ticks == 0 { Numbers::default() } else { self.method.numbers(cell) }
    }

    fn queue(&self, most: usize) -> Option<Queue> {
        let is_over = self.state.is_tracing() || self.outcome() != Outcome::Searching;
        // Cells may be left waiting, but none of them is next.
        self.method.queue(if is_over { 0 } else { most })
    }
}

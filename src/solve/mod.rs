//! The solvers, one a file. Each is a step iterator, like the carvers, and ends on every input.

mod astar;
mod dead_end_filling;
mod errands;
mod flood;
mod solver;
mod state;
mod theseus;
mod tremaux;
mod wall_follower;

pub use solver::{Hand, Solver};

use crate::grid::{Cell, EdgeKind, Sides};
use crate::maze::{CellLines, Explanation, Mark, Puzzle, Step, Thinking};
use crate::text::{counted, grouped};
use errands::Errands;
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
}

/// One solver's algorithm, which acts on the state that all solvers have in common.
trait Method: Fork + Send + Sync {
    /// One step. It is not called again once there is an outcome.
    fn step(&mut self, state: &mut SolverState) -> Option<Step>;

    fn lines(&self, _cell: Cell) -> CellLines {
        CellLines::default()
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
    hand: Hand,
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

fn method(solver: Solver, hand: Hand, puzzle: &Puzzle) -> Box<dyn Method> {
    match solver {
        Solver::Flood => Box::new(flood::BreadthFirst::new(puzzle)),
        Solver::AStar => Box::new(astar::AStar::new(puzzle)),
        Solver::WallFollower => Box::new(wall_follower::WallFollower::new(puzzle, hand)),
        Solver::Tremaux => Box::new(tremaux::Tremaux::new(puzzle)),
        Solver::DeadEndFilling => Box::new(dead_end_filling::DeadEndFilling::new(puzzle)),
        Solver::Theseus => Box::new(theseus::Theseus::new(puzzle)),
    }
}

impl Attempt {
    /// Puts a solver at the start. Only the wall follower uses `hand`.
    ///
    /// In a quest, shut doors are walls to the solver. It searches for each box that it needs, and then for the goal.
    pub fn new(solver: Solver, hand: Hand, puzzle: &Puzzle) -> Self {
        let (errands, leg) = Errands::begin(puzzle).unzip();
        let leg = leg.as_ref().unwrap_or(puzzle);
        let (method, state) = (method(solver, hand, leg), SolverState::new(leg));
        Self { solver, hand, puzzle: puzzle.clone(), errands, method, state, began: 0, ticks: 0, last: None }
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

    /// How it ended, in words, given the length of a shortest route.
    pub fn report(&self, shortest: Option<u32>) -> String {
        let (Some(steps), Some(shortest)) = (self.route_steps(), shortest) else {
            let (maze, grid) = (self.puzzle().maze(), self.puzzle().grid());
            let is_stranded = self.outcome() == Outcome::Stranded && shortest.is_some();
            if let Some(item) = self.sought().filter(|_| is_stranded) {
                return format!(
                    "Stopped: the wall that it follows never touches box {item}, so it would circle for ever."
                );
            }
            let mut kinds = maze
                .passages()
                .take_while(|_| is_stranded && !grid.topology().is_flat())
                .map(|edge| grid.kind(edge));
            if let Some(kind) = kinds.find(|&kind| kind != EdgeKind::Flat) {
                return off_the_plane(kind);
            }
            return match self.outcome() {
                Outcome::Stranded if shortest.is_some() && self.state.circled_an_island => {
                    "Stopped: it is about to leave the start by its first passage again, so it would circle for ever. \
                     It began with its hand on an island of wall, which never touches the goal."
                }
                Outcome::Stranded if shortest.is_some() => {
                    "Stopped: it is about to leave the start by its first passage again, so it would circle for ever. \
                     The goal is on an island that its wall never touches."
                }
                Outcome::Stranded | Outcome::NoRoute => "There is no route from the start to the goal.",
                Outcome::Searching | Outcome::Solved => "",
            }
            .to_owned();
        };
        if self.errands.is_some() {
            let against = match steps.saturating_sub(shortest) {
                0 => "as short as the solution".to_owned(),
                more => format!("{} more than the solution", grouped(more)),
            };
            return format!("Solved the quest with a route of {}, {against}.", counted(steps, "step"));
        }
        let against = match steps - shortest {
            0 => "which is the shortest".to_owned(),
            more => format!("{} more than the shortest", grouped(more)),
        };
        let standing = self.puzzle().grid().cell_count() - self.state.spent - (steps + 1);
        let loops = if self.solver == Solver::DeadEndFilling && standing > 0 {
            format!(
                " Loops have no dead end to fill from, so {} off the route stayed open.",
                counted(standing, "cell")
            )
        } else {
            String::new()
        };
        format!("Solved with a route of {}, {against}.{loops}", counted(steps, "step"))
    }
}

/// Explains why the wall follower came back to the start, in a maze that has stairs, tunnels or seams.
fn off_the_plane(kind: EdgeKind) -> String {
    let cause = match kind {
        EdgeKind::Stair => "stairs lead from the walls of one floor to those of another",
        EdgeKind::Tunnel => "passages cross, so a loop need not have an inside and an outside",
        _ => "a loop can go right round through the seam, and part the walls on its two sides",
    };
    format!(
        "Stopped: it is about to leave the start by its first passage again, so it would circle for ever. \
         Loops have parted its wall from the goal's. Off the flat page that need not take an island: {cause}."
    )
}

impl Iterator for Attempt {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        if self.outcome() != Outcome::Searching {
            return None;
        }
        if self.is_at_a_box() {
            let leg = self.errands.as_mut()?.fetch(&self.puzzle, &self.state.route())?;
            (self.method, self.state) = (method(self.solver, self.hand, &leg), self.state.carried_to(&leg));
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
}

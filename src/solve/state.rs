//! What every solver keeps: the cells it has seen, its thread and its outcome.

use super::Outcome;
use crate::grid::{Cell, Edge, Side, Sides};
use crate::maze::{Cost, Explanation, Mark, Maze, Puzzle, Queue, Route, Step};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sight {
    Unseen,
    Queued,
    Seen,
    Filled,
    /// Run over by a jump, and not queued.
    Passed,
}

#[derive(Clone)]
pub(super) struct SolverState {
    pub puzzle: Puzzle,
    pub thread: Route,
    /// Whether a search may take diagonal steps.
    pub diagonal: bool,
    /// Once a search has found a route, the steps from the goal that are still to be traced.
    untraced: Option<std::vec::IntoIter<Side>>,
    pub outcome: Outcome,
    pub steps: u64,
    pub seen: u32,
    /// How many cells are `Filled`.
    pub spent: u32,
    /// Whether a stranded wall follower had its hand on an island, rather than on the outer wall.
    pub circled_an_island: bool,
    /// The last step of a user's solver, if it bumped into a wall or gave up at the end of its route.
    pub stumble: Option<Step>,
    sights: Vec<Sight>,
    /// The cells that were seen on earlier legs of a quest. Empty if there were none.
    seen_before: Vec<bool>,
}

impl SolverState {
    pub(super) fn new(puzzle: &Puzzle, diagonal: bool) -> Self {
        Self {
            diagonal,
            untraced: None,
            thread: Route::new(puzzle.grid(), puzzle.start().cell),
            sights: vec![Sight::Unseen; puzzle.grid().len() as usize],
            puzzle: puzzle.clone(),
            outcome: Outcome::Searching,
            steps: 0,
            seen: 0,
            spent: 0,
            circled_an_island: false,
            stumble: None,
            seen_before: Vec::new(),
        }
    }

    /// The state at the start of a quest's next leg. Only the counts carry over.
    pub(super) fn carried_to(&self, leg: &Puzzle) -> Self {
        let is_seen = |(cell, &sight)| sight != Sight::Unseen || self.was_seen_before(cell);
        let seen_before = (0..).zip(&self.sights).map(is_seen).collect();
        Self { steps: self.steps, seen: self.seen, seen_before, ..Self::new(leg, self.diagonal) }
    }

    #[inline(always)]
    fn was_seen_before(&self, cell: Cell) -> bool {
        self.seen_before.get(cell as usize) == Some(&true)
    }

    #[inline(always)]
    pub(super) fn maze(&self) -> &Maze {
        self.puzzle.maze()
    }

    pub(super) fn start(&self) -> Cell {
        self.puzzle.start().cell
    }

    pub(super) fn goal(&self) -> Cell {
        self.puzzle.goal().cell
    }

    /// The sides and corners by which a search can leave `cell`.
    #[inline(always)]
    pub(super) fn ways(&self, cell: Cell) -> Sides {
        self.maze().open(cell) | if self.diagonal { self.maze().diagonals(cell) } else { Sides::NONE }
    }

    /// The cost of a step along one of the [`Self::ways`].
    #[inline(always)]
    pub(super) fn cost_of(&self, edge: Edge) -> Cost {
        Cost::of_step(self.puzzle.costs().of(edge.to), self.diagonal && edge.side.index() % 2 == 1)
    }

    #[inline(always)]
    pub(super) fn sight(&self, cell: Cell) -> Sight {
        self.sights[cell as usize]
    }

    #[inline(always)]
    pub(super) fn see(&mut self, cell: Cell, sight: Sight) {
        self.seen += u32::from(self.sight(cell) == Sight::Unseen && !self.was_seen_before(cell));
        self.spent += u32::from(sight == Sight::Filled);
        self.sights[cell as usize] = sight;
    }

    /// The first step of every solver.
    pub(super) fn begin(&mut self) -> Step {
        self.see(self.start(), Sight::Seen);
        self.solved_at(self.start(), self.goal());
        Step::Start(self.start())
    }

    fn solved_at(&mut self, cell: Cell, target: Cell) {
        if cell == target {
            self.outcome = Outcome::Solved;
        }
    }

    /// Crosses a passage, without the thread.
    pub(super) fn cross(&mut self, edge: Edge) -> Step {
        self.steps += 1;
        self.see(edge.to, Sight::Seen);
        Step::Move(edge)
    }

    /// Extends the thread along a passage. Reaching `target` solves the maze.
    pub(super) fn extend_thread(&mut self, edge: Edge, target: Cell) -> Step {
        self.thread.follow(edge);
        self.solved_at(edge.to, target);
        Step::Move(edge)
    }

    /// Crosses a passage with the thread.
    pub(super) fn walk(&mut self, edge: Edge) -> Step {
        self.cross(edge);
        self.extend_thread(edge, self.goal())
    }

    /// Examines a cell from a search's queue.
    #[inline(always)]
    pub(super) fn examine(&mut self, cell: Cell) -> Step {
        self.steps += 1;
        self.see(cell, Sight::Seen);
        Step::Look(cell)
    }

    /// Ends a search's spreading. The thread restarts at the goal, to be traced along the `way` to the start.
    pub(super) fn found(&mut self, way: Vec<Side>) {
        (self.thread, self.untraced) = (Route::new(self.puzzle.grid(), self.goal()), Some(way.into_iter()));
    }

    pub(super) fn is_tracing(&self) -> bool {
        self.untraced.is_some()
    }

    /// Once a search has found a route, one step of it back toward the start.
    #[inline(always)]
    pub(super) fn trace_back(&mut self) -> Option<Step> {
        let side = self.untraced.as_mut()?.next()?;
        Some(self.extend_thread(self.puzzle.grid().edge(self.thread.tip(), side), self.start()))
    }

    /// Explains a step of a search whose pseudocode is the five lines of `code`. `reason` says why it took this cell.
    pub(super) fn explain_search(
        &self,
        code: &[&'static str],
        step: Step,
        reason: &str,
        queue: &Queue,
    ) -> Explanation {
        let (ran, sentence): (&[u8], &str) = match step {
            Step::Look(cell) if cell == self.goal() => {
                (&[2, 1], "We take the next cell. It is the goal, so the search ends.")
            }
            Step::Look(_) => (&[1, 3, 2], reason),
            _ => {
                (&[4], "Each cell remembers which cell it was reached from. We follow that back by one step.")
            }
        };
        Explanation::new(code, ran, sentence).storing(queue.name, queue.len as usize)
    }

    /// The thread's cells, from the start. A search lays its thread from the goal.
    pub(super) fn route(&self) -> Vec<Cell> {
        let mut route = self.thread.cells().to_vec();
        if route.first() != Some(&self.start()) {
            route.reverse();
        }
        route
    }

    pub(super) fn give_up(&mut self, outcome: Outcome) -> Option<Step> {
        self.outcome = outcome;
        None
    }

    pub(super) fn mark(&self, cell: Cell) -> Mark {
        match self.sight(cell) {
            Sight::Unseen => Mark::Settled,
            Sight::Queued => Mark::Active,
            Sight::Seen => Mark::Frontier,
            Sight::Filled | Sight::Passed => Mark::Spent,
        }
    }
}

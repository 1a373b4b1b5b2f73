//! Makes a recipe's maze in three stages: a [`Site`] lays out the grid, a [`Run`] carves it, and the result is a [`Puzzle`].

use std::sync::Arc;

use super::{Mode, Recipe, Site};
use crate::Result;
use crate::carve::{About, Algorithm, Carver, PyMaze, Recording, WallWeights, drive};
use crate::grid::{Cell, Edge, Grid, Sides};
use crate::maze::{
    Braid, Ends, Explanation, Mark, Maze, Narrator, Puzzle, Spot, Step, Tally, Thinking, Untangle, scatter,
};
use crate::task::{SLICE, pause};

#[derive(Clone)]
enum Phase {
    Carving(Box<Carver>),
    Untangling(Box<Untangle>),
    Braiding(Box<Braid>),
    Done,
}

/// A maze in the making: an iterator of the carver's steps and then the braid's, which applies each
/// step to its own [`Maze`] as it goes.
#[derive(Clone)]
pub struct Run {
    recipe: Arc<Recipe>,
    phase: Phase,
    maze: Maze,
    /// The full grid. While it is carved, the maze's own may have only some of the stairs and tunnels.
    grid: Arc<Grid>,
    /// The largest piece of that grid, if obstacles have cut it up.
    largest: Option<Arc<Grid>>,
    ends: Ends,
    /// The maze before braiding, if it has been braided.
    perfect: Option<Arc<Maze>>,
    /// Collectibles that the carver has placed itself.
    spots: Option<Vec<Spot>>,
    /// The finished puzzle, if the run replays a file's steps instead of following its recipe.
    known: Option<Arc<Puzzle>>,
    steps: u64,
    changes: u64,
    /// How many walls change before the maze is perfect.
    changes_needed: u64,
    last: Option<Step>,
    /// Empty unless visits are being counted.
    visits: Vec<u32>,
}

crate::text::brief_debug!(Run, recipe, steps);

impl Run {
    /// The run of a recipe on its site, before the first step.
    pub fn new(recipe: &Recipe, site: &Site) -> Result<Self> {
        let run = Self::of_saved(recipe, site)?;
        run.ends.check(&run.grid).map(|()| run)
    }

    /// The same for a recipe from a file, which may have both of its ends in one cell.
    pub(crate) fn of_saved(recipe: &Recipe, site: &Site) -> Result<Self> {
        if !site.suits(recipe) {
            return Self::of_saved(recipe, &Site::new(recipe)?);
        }
        let (grid, Recipe { algorithm, seed, .. }) = (site.grid(), recipe);
        // An algorithm needs a connected grid, so the cells that obstacles cut off keep all their walls.
        let piece = site.largest.as_ref().filter(|_| algorithm.is_carver()).unwrap_or(grid);
        let (carver, ends) = match (&site.path, recipe.compat) {
            (Some(path), _) => (Carver::labyrinth(path.clone()), Ends::Cells(path.start, path.goal)),
            (_, Some(_)) => (
                Carver::py_maze(PyMaze::new(*algorithm, grid, seed, recipe.braid.thousandths())),
                Ends::Corners,
            ),
            _ => (Carver::new(*algorithm, piece, seed, recipe.tuning())?, recipe.ends),
        };
        ends.check_saved(grid)?;
        let run = Self::of(recipe.clone(), grid, carver.blank(piece), carver, ends);
        let mut run = Self { largest: site.largest.clone().map(Arc::new), ..run };
        if run.largest.is_some() && grid.topology().is_flat() {
            run.maze.move_to(grid);
        }
        Ok(run)
    }

    /// A run that replays recorded steps and ends in `puzzle`.
    pub fn replaying(recording: &Recording, puzzle: &Puzzle) -> Self {
        let (first, carver) =
            (recording.first_maze(puzzle.maze()), Carver::recorded(recording.clone(), puzzle.grid()));
        let changes =
            recording.steps().iter().filter(|step| matches!(step, Step::Link(_) | Step::Wall(_))).count();
        Self {
            changes_needed: (changes as u64).max(u64::from(puzzle.grid().cell_count() - 1)),
            known: Some(Arc::new(puzzle.clone())),
            ..Self::of(Recipe::new(0.into()), puzzle.grid(), first, carver, Ends::Corners)
        }
    }

    fn of(recipe: Recipe, grid: &Grid, maze: Maze, carver: Carver, ends: Ends) -> Self {
        let first = maze.grid().cell_from(0).unwrap_or(0);
        let open = if maze.open(first).is_empty() { 0 } else { Tally::of(&maze).passages };
        Self {
            recipe: Arc::new(recipe),
            phase: Phase::Carving(Box::new(carver)),
            grid: Arc::new(grid.clone()),
            largest: None,
            changes_needed: open.abs_diff(maze.grid().cell_count() - 1).into(),
            maze,
            ends,
            perfect: None,
            spots: None,
            known: None,
            steps: 0,
            changes: 0,
            last: None,
            visits: Vec::new(),
        }
    }

    /// Makes a new run count how often each cell is visited.
    pub fn counting_visits(self) -> Self {
        Self { visits: vec![0; self.maze.grid().len() as usize], ..self }
    }

    /// Takes up to `steps` steps, and returns how many there were.
    pub fn advance(&mut self, steps: u64) -> u64 {
        let mut taken = 0;
        while taken < steps {
            let (visit, wanted) =
                (record(&mut self.maze, &mut self.changes, &mut self.visits), steps - taken);
            let (count, last) = match &mut self.phase {
                Phase::Carving(carver) => carver.advance_with_last(wanted, visit),
                Phase::Untangling(untangle) => drive(&mut **untangle, |_| false, wanted, visit),
                Phase::Braiding(braid) => drive(&mut **braid, |_| false, wanted, visit),
                Phase::Done => break,
            };
            (self.last, taken) = (last, taken + count);
            if count < wanted {
                self.next_phase();
            }
        }
        self.steps += taken;
        taken
    }

    fn next_phase(&mut self) {
        match std::mem::replace(&mut self.phase, Phase::Done) {
            Phase::Carving(carver) => {
                self.spots = carver.as_py_maze().map(|machine| machine.collectibles(self.recipe.items));
                self.maze.move_to(&self.grid);
                if self.recipe.topology().weave {
                    self.phase = Phase::Untangling(Box::new(Untangle::new(&self.maze)));
                    return;
                }
            }
            Phase::Untangling(_) => {}
            Phase::Braiding(_) | Phase::Done => return,
        }
        if !self.recipe.braid.is_none() && self.spots.is_none() && self.recipe.algorithm.is_carver() {
            self.perfect = Some(Arc::new(self.maze.clone()));
            let braid = Braid::new(&self.maze, &self.recipe.seed, self.recipe.braid.thousandths());
            self.phase = Phase::Braiding(Box::new(braid));
        }
    }

    /// Takes every remaining step, resumably.
    pub async fn drain(&mut self) {
        while self.advance(SLICE.into()) > 0 {
            pause().await;
        }
    }

    /// Takes every remaining step, then places the ends, the collectibles, the terrain and any quest.
    pub fn complete(self) -> Puzzle {
        crate::task::finish(self.complete_async())
    }

    /// Like [`Self::complete`], as a [resumable task](crate::task).
    pub async fn complete_async(mut self) -> Puzzle {
        if let Some(puzzle) = self.known {
            return Arc::unwrap_or_clone(puzzle);
        }
        self.drain().await;
        // What the seed places goes where it can be reached.
        let largest = self.largest.take().filter(|_| !matches!(self.ends, Ends::Cells(..)));
        let ends = match &largest {
            Some(largest) => self.ends.place(&self.unbraided().within(largest)).await,
            None => self.ends.place(self.unbraided()).await,
        };
        let reachable = largest.map(|largest| Puzzle::bare(Arc::new(self.maze.within(&largest)), ends));
        let (puzzle, Recipe { seed, items, terrain, .. }) =
            (Puzzle::bare(Arc::new(self.maze), ends), &*self.recipe);
        let spots = match self.spots {
            Some(spots) => spots,
            None => scatter(reachable.as_ref().unwrap_or(&puzzle), seed, *items).await,
        };
        let (puzzle, rules) =
            (puzzle.with_collectibles(spots).with_terrain(seed, *terrain).await, self.recipe.rules.clamped());
        if rules.mode == Mode::Quest {
            puzzle.lay_quest_async(&self.recipe.seed, rules.quest_stages).await
        } else {
            puzzle
        }
    }

    /// The recipe being followed.
    pub fn recipe(&self) -> &Recipe {
        &self.recipe
    }

    /// The weights of the walls, if the algorithm [has any](Algorithm::has_weights). It takes time to shuffle them all.
    pub fn weights(&self) -> Option<WallWeights> {
        let recipe = Some(&self.recipe).filter(|recipe| recipe.algorithm.has_weights())?;
        let grid = self.largest.as_ref().unwrap_or(&self.grid);
        Carver::new(Algorithm::TruePrim, grid, &recipe.seed, recipe.tuning()).ok()?.weights()
    }

    /// Whether the run replays a file's steps, in which case its recipe is only a placeholder.
    pub fn is_replay(&self) -> bool {
        self.known.is_some()
    }

    /// The name, description and legend of the run's algorithm or recording.
    pub fn about(&self) -> About {
        if self.is_replay() { Recording::about() } else { self.recipe.algorithm.about() }
    }

    /// Whether the last step was the first half of an origin shift move, which leaves a loop until the next step.
    pub fn is_midway(&self) -> bool {
        matches!(&self.phase, Phase::Carving(carver) if carver.is_midway())
    }

    /// The maze as it stands.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// The maze as it stands, less the passages that the braid has opened.
    pub fn unbraided(&self) -> &Maze {
        self.perfect.as_deref().unwrap_or(&self.maze)
    }

    /// Steps taken so far.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// Steps so far that changed no wall.
    pub fn idle_steps(&self) -> u64 {
        self.steps - self.changes
    }

    /// Progress, out of the number of cells: one for the first cell, and one for each wall opened. It counts the carved
    /// cells only where the maze grows in one piece, unlike Kruskal's. For division, it is the cell count scaled by the
    /// share of walls added so far. For origin shift, it is the cells that have been the origin.
    pub fn cells_carved(&self) -> u32 {
        let cells = self.maze.grid().cell_count();
        if let Phase::Carving(carver) = &self.phase
            && let Some(done) = carver.progress()
        {
            return done;
        }
        match self.changes {
            changes if changes >= self.changes_needed => cells,
            _ if self.steps == 0 => 0,
            changes => 1 + (changes * u64::from(cells - 1) / self.changes_needed) as u32,
        }
    }

    /// How many steps have ended at `cell`, if visits are being counted.
    pub fn visits(&self, cell: Cell) -> Option<u32> {
        self.visits.get(cell as usize).copied()
    }

    /// The cell that the algorithm is at, unless the run has not begun or is known to have ended.
    pub fn head(&self) -> Option<Cell> {
        self.last.filter(|_| !matches!(self.phase, Phase::Done)).map(Step::head)
    }

    /// The last step taken, unless the run has not begun or is known to have ended.
    pub fn last_step(&self) -> Option<Step> {
        self.last
    }

    /// What the last step did, and why.
    pub fn explain(&self) -> Option<Explanation> {
        let explanation = match &self.phase {
            Phase::Carving(carver) => carver.explain(self.last?, &self.maze),
            Phase::Untangling(untangle) => untangle.explain(self.last?, &self.maze),
            Phase::Braiding(braid) => braid.explain(self.last?, &self.maze),
            Phase::Done => return None,
        };
        // The first line of pseudocode is the set-up, which not every algorithm takes a step for.
        Some(Explanation { ran: explanation.ran | u16::from(self.steps == 1), ..explanation })
    }

    /// Whether the carving is over and dead ends are being removed.
    pub fn is_braiding(&self) -> bool {
        matches!(self.phase, Phase::Braiding(_))
    }

    /// An upper bound on the bytes that a clone takes.
    pub(crate) fn bytes(&self) -> usize {
        let grid = self.maze.grid();
        let headings = if self.recipe.straight.is_none() { 0 } else { 2 };
        (1 + headings + self.recipe.algorithm.bytes_per_cell(grid)) * grid.len() as usize
            + 4 * self.visits.len()
    }
}

/// Returns the closure that applies each step. Once it is inlined into an algorithm's loop, its match is optimised away.
fn record(maze: &mut Maze, changes: &mut u64, visits: &mut [u32]) -> impl FnMut(Step) {
    let open = maze.all_open();
    #[inline(always)]
    move |step| {
        *changes += u64::from(step.apply_to(open));
        if !visits.is_empty() {
            std::hint::cold_path();
            visits[step.head() as usize] += 1;
        }
    }
}

impl Iterator for Run {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        (self.advance(1) == 1).then_some(self.last)?
    }
}

impl Thinking for Run {
    fn mark(&self, cell: Cell) -> Mark {
        if let Phase::Carving(carver) = &self.phase { carver.mark(cell) } else { Mark::Settled }
    }

    fn arrow(&self, cell: Cell) -> Sides {
        if let Phase::Carving(carver) = &self.phase { carver.arrow(cell) } else { Sides::NONE }
    }

    fn target(&self) -> Option<Cell> {
        if let Phase::Carving(carver) = &self.phase { carver.target() } else { None }
    }

    fn trail(&self) -> Vec<Edge> {
        if let Phase::Carving(carver) = &self.phase { carver.trail() } else { Vec::new() }
    }
}

//! Makes a recipe's maze in three stages: a [`Site`] lays out the grid, a [`Run`] carves it, and the result is a [`Puzzle`].

use std::sync::Arc;

use super::{Mode, Recipe};
use crate::Result;
use crate::carve::{About, Algorithm, Carver, PyMaze, Recording, drive, labyrinth, unicursal};
use crate::grid::{Cell, Edge, Grid, MAX_CELLS, Sides};
use crate::maze::{
    Braid, Ends, Explanation, Mark, Maze, Narrator, Puzzle, Spot, Step, Tally, Thinking, Untangle, scatter,
};
use crate::task::{SLICE, pause};

/// The grid that a recipe is carved on, with its mask cut, its pieces bridged and its topology applied.
#[derive(Clone)]
pub struct Site {
    grid: Grid,
    pieces: u32,
    path: Option<labyrinth::Path>,
}

crate::text::brief_debug!(Site, grid, pieces);

impl Site {
    /// Lays out a recipe's grid. The site can be reused for any seed, and for any algorithm except a labyrinth.
    pub fn new(recipe: &Recipe) -> Result<Self> {
        crate::task::finish(Self::new_async(recipe))
    }

    /// Like [`Self::new`], as a [resumable task](crate::task).
    pub async fn new_async(recipe: &Recipe) -> Result<Self> {
        recipe.check(MAX_CELLS)?;
        let path = match recipe.algorithm {
            Algorithm::Classical => labyrinth::classical().await,
            Algorithm::Chartres => labyrinth::chartres().await,
            Algorithm::Unicursal => unicursal(recipe.width, recipe.height, &recipe.seed).await?,
            _ => {
                let grid = Grid::new(recipe.grid, recipe.width, recipe.height)?;
                let (grid, pieces) = match &recipe.mask {
                    Some(mask) => mask.cut(&grid).await?,
                    None => (grid, 1),
                };
                return Ok(Self { grid: grid.folded(recipe.topology()).await?, pieces, path: None });
            }
        };
        Ok(Self { grid: path.maze.grid().clone(), pieces: 1, path: Some(path) })
    }

    /// The grid.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// A sentence for the user, if separate pieces of the mask had to be bridged.
    pub fn note(&self) -> Option<String> {
        (self.pieces > 1).then(|| {
            format!("The shape had {} separate pieces; bridges join them into one maze.", self.pieces)
        })
    }
}

#[derive(Clone)]
enum Phase {
    /// The carver, and the full grid, since the carver's own grid may have only some of the stairs and tunnels.
    Carving(Box<Carver>, Box<Grid>),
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
        run.ends.check(&site.grid).map(|()| run)
    }

    /// The same for a recipe from a file, which may have both of its ends in one cell.
    pub(crate) fn of_saved(recipe: &Recipe, site: &Site) -> Result<Self> {
        let (grid, Recipe { algorithm, seed, .. }) = (&site.grid, recipe);
        let (carver, ends) = match (&site.path, recipe.compat) {
            (Some(path), _) => (Carver::labyrinth(path.clone()), Ends::Cells(path.start, path.goal)),
            (_, Some(_)) => (
                Carver::py_maze(PyMaze::new(*algorithm, grid, seed, recipe.braid.thousandths())),
                Ends::Corners,
            ),
            _ => (Carver::new(*algorithm, grid, seed, recipe.tuning())?, recipe.ends),
        };
        ends.check_saved(grid)?;
        Ok(Self::of(recipe.clone(), grid, carver.blank(grid), carver, ends))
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
            phase: Phase::Carving(Box::new(carver), Box::new(grid.clone())),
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
                Phase::Carving(carver, _) => carver.advance_with_last(wanted, visit),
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
            Phase::Carving(carver, grid) => {
                self.spots = carver.as_py_maze().map(|machine| machine.collectibles(self.recipe.items));
                self.maze.move_to(&grid);
                if self.recipe.topology().weave {
                    self.phase = Phase::Untangling(Box::new(Untangle::new(&self.maze)));
                    return;
                }
            }
            Phase::Untangling(_) => {}
            Phase::Braiding(_) | Phase::Done => return,
        }
        if !self.recipe.braid.is_none() && self.spots.is_none() && !self.recipe.algorithm.is_labyrinth() {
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

    /// Takes every remaining step, then places the ends, the collectibles and any quest.
    pub fn complete(self) -> Puzzle {
        crate::task::finish(self.complete_async())
    }

    /// Like [`Self::complete`], as a [resumable task](crate::task).
    pub async fn complete_async(mut self) -> Puzzle {
        if let Some(puzzle) = self.known {
            return Arc::unwrap_or_clone(puzzle);
        }
        self.drain().await;
        let ends = self.ends.place(self.unbraided()).await;
        let puzzle = Puzzle::bare(Arc::new(self.maze), ends);
        let spots = match self.spots {
            Some(spots) => spots,
            None => scatter(&puzzle, &self.recipe.seed, self.recipe.items).await,
        };
        let (puzzle, rules) = (puzzle.with_collectibles(spots), self.recipe.rules.clamped());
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
        matches!(&self.phase, Phase::Carving(carver, _) if carver.is_midway())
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
        if let Phase::Carving(carver, _) = &self.phase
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
            Phase::Carving(carver, _) => carver.explain(self.last?, &self.maze),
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
        if let Phase::Carving(carver, _) = &self.phase { carver.mark(cell) } else { Mark::Settled }
    }

    fn arrow(&self, cell: Cell) -> Sides {
        if let Phase::Carving(carver, _) = &self.phase { carver.arrow(cell) } else { Sides::NONE }
    }

    fn target(&self) -> Option<Cell> {
        if let Phase::Carving(carver, _) = &self.phase { carver.target() } else { None }
    }

    fn trail(&self) -> Vec<Edge> {
        if let Phase::Carving(carver, _) = &self.phase { carver.trail() } else { Vec::new() }
    }
}

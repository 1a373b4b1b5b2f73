//! Makes a recipe's maze in three stages: a [`Site`] lays out the grid, a [`Run`] carves it, and the result is a [`Puzzle`].

use std::sync::Arc;

use super::groundwork::Groundwork;
use super::recorder::Recorder;
use super::script::Script;
use super::{Mode, Recipe, Site, Stage};
use crate::Result;
use crate::carve::{About, Algorithm, Carver, PyMaze, Recording, WallWeights, drive};
use crate::grid::{Cell, Edge, Grid, Sides};
use crate::maze::{
    Braid, End, Ends, Explanation, Flood, Mark, Maze, Narrator, Puzzle, Spot, Step, Tally, Thinking,
    Untangle, prune, scatter,
};
use crate::task::{SLICE, pause};

#[derive(Clone)]
enum Phase {
    /// Holds the carver that comes next, if the script comes before the carving.
    Scripted(Script, Option<Box<Carver>>),
    Carving(Box<Carver>),
    Untangling(Box<Untangle>),
    Braiding(Box<Braid>),
    Done,
}

/// A maze in the making: an iterator of the steps of each [`Stage`] in turn, which applies each step to its own [`Maze`]
/// as it goes.
#[derive(Clone)]
pub struct Run {
    recipe: Arc<Recipe>,
    phase: Phase,
    maze: Maze,
    /// The full grid. While it is carved, the maze's own may have only some of the stairs and tunnels.
    grid: Arc<Grid>,
    /// The largest piece of that grid, if obstacles have cut it up.
    largest: Option<Arc<Grid>>,
    groundwork: Option<Arc<Groundwork>>,
    ends: Ends,
    /// The start and the goal, if they were needed before the run's end.
    placed: Option<(End, End)>,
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
        let piece = site.groundwork.as_ref().map_or(piece, |groundwork| &groundwork.grid);
        let (carver, ends) = match (&site.path, recipe.compat) {
            (Some(path), _) => (Carver::labyrinth(path.clone()), Ends::Cells(path.start, path.goal)),
            (_, Some(_)) => (
                Carver::py_maze(PyMaze::new(*algorithm, grid, seed, recipe.braid.thousandths())),
                Ends::Corners,
            ),
            _ => (
                Carver::new(*algorithm, piece, seed, recipe.tuning())?,
                if recipe.draws() { Ends::Corners } else { recipe.ends },
            ),
        };
        ends.check_saved(grid)?;
        let run = Self::of(recipe.clone(), grid, carver.blank(piece), carver, ends);
        let mut run = Self { largest: site.largest.clone().map(Arc::new), ..run };
        if run.largest.is_some() && grid.topology().is_flat() {
            run.maze.move_to(grid);
        }
        if let (Some(groundwork), Phase::Carving(carver)) = (&site.groundwork, &run.phase) {
            run.placed = groundwork.drawn.as_ref().map(|drawn| drawn.ends);
            let stage = if run.placed.is_some() { Stage::Drawing } else { Stage::Laying };
            let script = Script::new(stage, groundwork.opening(&run.maze));
            run.changes_needed +=
                script.steps.iter().filter(|step| matches!(step, Step::Link(_))).count() as u64;
            (run.phase, run.groundwork) =
                (Phase::Scripted(script, Some(carver.clone())), Some(groundwork.clone()));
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
            groundwork: None,
            placed: None,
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
            let kept = self
                .groundwork
                .as_ref()
                .filter(|_| matches!(self.phase, Phase::Carving(_)))
                .map_or(&[][..], |it| &it.open);
            let (mut recorder, wanted) =
                (Recorder::new(&mut self.maze, &mut self.visits, kept), steps - taken);
            let (count, last) = match &mut self.phase {
                Phase::Carving(carver) => carver.advance_with_last(wanted, &mut recorder),
                Phase::Untangling(untangle) => drive(&mut **untangle, |_| true, wanted, &mut recorder),
                Phase::Braiding(braid) => drive(&mut **braid, |_| true, wanted, &mut recorder),
                Phase::Scripted(script, _) => drive(script, |_| true, wanted, &mut recorder),
                Phase::Done => break,
            };
            self.changes += recorder.changes;
            (self.last, taken) = (last, taken + count);
            if count < wanted {
                self.next_phase();
            }
        }
        self.steps += taken;
        taken
    }

    fn next_phase(&mut self) {
        let (ended, recipe) = (self.stage(), self.recipe.clone());
        match std::mem::replace(&mut self.phase, Phase::Done) {
            Phase::Scripted(_, Some(carver)) => return self.phase = Phase::Carving(carver),
            Phase::Scripted(script, _) if ended == Stage::Pruning => return self.block(&script.steps),
            Phase::Carving(carver) => {
                self.spots = carver.as_py_maze().map(|machine| machine.collectibles(recipe.items));
                self.maze.move_to(&self.grid);
                if recipe.topology().weave {
                    return self.phase = Phase::Untangling(Box::new(Untangle::new(&self.maze)));
                } else if let Some(groundwork) =
                    self.groundwork.as_ref().filter(|_| recipe.algorithm.is_carver())
                {
                    return self.phase = Phase::Scripted(
                        Script::new(Stage::Closing, groundwork.closing(&self.maze, &recipe.seed)),
                        None,
                    );
                }
            }
            Phase::Done => return,
            _ => {}
        }
        if ended != Stage::Braiding
            && !recipe.braid.is_none()
            && self.spots.is_none()
            && recipe.algorithm.is_carver()
        {
            self.perfect = Some(Arc::new(self.maze.clone()));
            self.phase =
                Phase::Braiding(Box::new(Braid::new(&self.maze, &recipe.seed, recipe.braid.thousandths())));
        } else if !recipe.prune.is_none() && recipe.is_a_dungeon() {
            let (start, goal) = *self.placed.insert(crate::task::finish(self.place_ends()));
            let steps = prune(&self.maze, [start.cell, goal.cell], &recipe.seed, recipe.prune);
            self.phase = Phase::Scripted(Script::new(Stage::Pruning, steps), None);
        }
    }

    /// Turns the cells that some steps of pruning have walled off into blocks.
    fn block(&mut self, steps: &[Step]) {
        let mut is_filled = vec![false; self.grid.len() as usize];
        for step in steps {
            is_filled[step.head() as usize] = true;
        }
        let without = |grid: &Grid| {
            crate::task::finish(grid.blocking(|cell| is_filled[cell as usize] || !grid.contains(cell)))
        };
        let grid = without(&self.grid);
        self.largest = self.largest.as_deref().map(without).map(Arc::new);
        self.perfect = self.perfect.as_ref().map(|perfect| Arc::new(perfect.within(&grid)));
        self.maze.move_to(&grid);
    }

    async fn place_ends(&self) -> (End, End) {
        // Ends that the seed places go in one piece of the grid, so that a route joins them.
        match (self.placed, self.largest.as_deref().filter(|_| !matches!(self.ends, Ends::Cells(..)))) {
            (Some(ends), _) => ends,
            (_, Some(largest)) => self.ends.place(&self.unbraided().within(largest), &self.recipe.seed).await,
            _ => self.ends.place(self.unbraided(), &self.recipe.seed).await,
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
        let ends = self.place_ends().await;
        let reachable = if self.largest.is_some() && self.recipe.items > 0 {
            let flood = Flood::new_async(&self.maze, ends.0.cell).await;
            let piece = self.maze.grid().blocking(|cell| flood.distance(cell).is_none()).await;
            Some(Puzzle::bare(Arc::new(self.maze.within(&piece)), ends))
        } else {
            None
        };
        let picture = self.groundwork.as_ref().and_then(|it| Some(it.drawn.as_ref()?.picture.clone()));
        let (puzzle, Recipe { seed, items, terrain, .. }) = (
            Puzzle::bare(Arc::new(self.maze), ends).with_picture(picture.unwrap_or_default()),
            &*self.recipe,
        );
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
        let grid =
            self.groundwork.as_ref().map_or(&**self.largest.as_ref().unwrap_or(&self.grid), |it| &it.grid);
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

    /// The grid that the run began on, with all its stairs, tunnels and doorways.
    pub fn full_grid(&self) -> &Grid {
        &self.grid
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
        let groundwork = self.groundwork.as_ref().filter(|_| matches!(self.phase, Phase::Carving(_)));
        self.last.map(|step| groundwork.map_or(step, |groundwork| groundwork.outcome(step)))
    }

    /// What the last step did, and why.
    pub fn explain(&self) -> Option<Explanation> {
        let explanation = match &self.phase {
            Phase::Carving(carver) if self.last_step() != self.last => Explanation {
                sentence: if self.recipe.draws() {
"The algorithm knows nothing of the solution. This step is along it, so it changes no wall."
} else {
"The algorithm knows nothing of rooms. This step is inside one, so it changes no wall." }.into(),
                closing: None,
                ..carver.explain(self.last?, &self.maze)
            },
            Phase::Carving(carver) => carver.explain(self.last?, &self.maze),
            Phase::Scripted(script, _) => script.explain(self.last?, &self.maze),
            Phase::Untangling(untangle) => untangle.explain(self.last?, &self.maze),
            Phase::Braiding(braid) => braid.explain(self.last?, &self.maze),
            Phase::Done => return None,
        };
        // The first line of pseudocode is the set-up, which not every algorithm takes a step for.
        Some(Explanation { ran: explanation.ran | u16::from(self.steps == 1), ..explanation })
    }

    /// What the run is doing.
    pub fn stage(&self) -> Stage {
        match &self.phase {
            Phase::Carving(_) | Phase::Untangling(_) => Stage::Carving,
            Phase::Braiding(_) => Stage::Braiding,
            Phase::Scripted(script, _) => script.stage,
            Phase::Done => Stage::Done,
        }
    }

    /// Whether the carving is over and dead ends are being opened into loops.
    pub fn is_braiding(&self) -> bool {
        self.stage() == Stage::Braiding
    }

    /// An upper bound on the bytes that a clone takes.
    pub(crate) fn bytes(&self) -> usize {
        let grid = self.maze.grid();
        let headings = if self.recipe.straight.is_none() { 0 } else { 2 };
        (1 + headings + self.recipe.algorithm.bytes_per_cell(grid)) * grid.len() as usize
            + 4 * self.visits.len()
    }
}

impl Iterator for Run {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        (self.advance(1) == 1).then(|| self.last_step())?
    }
}

impl Thinking for Run {
    fn mark(&self, cell: Cell) -> Mark {
        match (&self.phase, self.stage()) {
            (Phase::Carving(carver), _) => carver.mark(cell),
            (_, Stage::Laying | Stage::Drawing) => Mark::Plain,
            (_, Stage::Pruning) if self.maze.open(cell).is_empty() => Mark::Spent,
            _ => Mark::Settled,
        }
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

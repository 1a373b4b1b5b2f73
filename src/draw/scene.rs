//! What is on show, and how each cell of it looks.

use kurbo::Point;

use super::{Ages, Colour, Highlight, Palette};
use crate::carve::WallWeights;
use crate::grid::{Cell, Edge, Grid, Sides, Tiling};
use crate::link::{Look, Overlay};
use crate::maze::{CellLines, Flood, Mark, Maze, Puzzle, Route, Step, Thinking, Tree};
use crate::play::Game;
use crate::recipe::{Run, Stage};
use crate::solve::Attempt;

/// A walk, indexed by cell so that looking up a cell takes constant time.
#[derive(Debug, Default)]
pub struct Trail {
    edges: Vec<Edge>,
    sides: Vec<Sides>,
}

impl Trail {
    /// Replaces the walk with `edges`.
    pub fn set(&mut self, grid: &Grid, edges: Vec<Edge>) {
        for edge in std::mem::replace(&mut self.edges, edges) {
            (self.sides[edge.from as usize], self.sides[edge.to as usize]) = (Sides::NONE, Sides::NONE);
        }
        if !self.edges.is_empty() {
            self.sides.resize(grid.len() as usize, Sides::NONE);
        }
        for Edge { from, side, .. } in self.edges.iter().flat_map(|&edge| [edge, edge.reversed()]) {
            self.sides[from as usize] = self.sides[from as usize] | side;
        }
    }

    #[inline(always)]
    fn sides(&self, cell: Cell) -> Sides {
        if self.edges.is_empty() { Sides::NONE } else { self.sides[cell as usize] }
    }
}

/// How one cell looks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellStyle {
    /// The cell's background colour.
    pub fill: Colour,
    /// Whether its walls are drawn in ink rather than faintly.
    pub carved: bool,
    /// Its passages and doors.
    pub open: Sides,
    /// The thread and the chalk marks in the cell.
    pub lines: CellLines,
    /// Where the solution, or a hint, runs through it.
    pub route: Sides,
    /// Its passages that are no part of the tree, if that is shown.
    pub loops: Sides,
    /// The side that it points to, if it does.
    pub arrow: Sides,
}

/// A maze and whatever is shown over it.
#[derive(Clone, Copy)]
#[expect(clippy::struct_excessive_bools, reason = "they are separate switches")]
#[expect(missing_docs, reason = "most fields are overlays, named for what they show")]
pub struct Scene<'a> {
    pub maze: &'a Maze,
    /// The maze's grid, with the layout that it is drawn in. See [`Self::posed`].
    pub grid: &'a Grid,
    pub palette: &'a Palette,
    /// The finished maze, for its ends and collectibles.
    pub puzzle: Option<&'a Puzzle>,
    /// Whether the maze is finished, so that collectibles have somewhere to lie.
    pub finished: bool,
    pub thinking: Option<&'a dyn Thinking>,
    /// The algorithm's trail; in a game, the hint.
    pub trail: Option<&'a Trail>,
    /// The walker, or the player.
    pub head: Option<Point>,
    /// The step that brought the walker there.
    pub step: Option<Step>,
    /// A passage that is opening, and how far it has opened, from 0 to 1.
    pub opening: Option<(Edge, f64)>,
    pub chaser: Option<Point>,
    /// The cell that the walker is looking for.
    pub target: Option<Cell>,
    pub highlight: Option<&'a Highlight>,
    pub solution: Option<&'a Route>,
    pub corridor: Option<&'a [bool]>,
    pub flood: Option<&'a Flood>,
    /// How far the flood has spread, out of 256.
    pub flood_reveal: u32,
    pub ages: Option<&'a Ages>,
    pub dead_ends: bool,
    pub tree: Option<&'a Tree>,
    /// How far the tree has been lifted out of the maze, from 0 to 1.
    pub unfolded: f64,
    /// A run whose visits are shown, and the count at the top of the scale.
    pub visits: Option<(&'a Run, u32)>,
    pub game: Option<&'a Game>,
    pub fog: bool,
    /// Whether the maze is a map of tiles, whose blocks are filled in.
    pub tiles: bool,
    /// Whether corridors are inset, if they are squares. Those of a weave always are.
    pub inset: bool,
    /// Whether a search's numbers are written in the cells.
    pub numbers: bool,
    /// The cell that a search will take next.
    pub next: Option<Cell>,
    pub weights: Option<&'a WallWeights>,
    /// How wide a cell looks, in CSS pixels. Numbers are written only where they could be read.
    pub cell_size: f64,
}

crate::text::brief_debug!(Scene<'a>, finished);

impl<'a> Scene<'a> {
    /// A maze in the making, with nothing over it.
    pub fn new(maze: &'a Maze, palette: &'a Palette) -> Self {
        Self {
            maze,
            grid: maze.grid(),
            palette,
            puzzle: None,
            finished: false,
            thinking: None,
            trail: None,
            head: None,
            step: None,
            opening: None,
            chaser: None,
            target: None,
            highlight: None,
            solution: None,
            corridor: None,
            flood: None,
            flood_reveal: 256,
            ages: None,
            dead_ends: false,
            tree: None,
            unfolded: 0.0,
            visits: None,
            game: None,
            fog: false,
            tiles: false,
            inset: false,
            numbers: false,
            next: None,
            weights: None,
            cell_size: 0.0,
        }
    }

    /// A finished maze with its ends and collectibles.
    pub fn of_puzzle(puzzle: &'a Puzzle, palette: &'a Palette) -> Self {
        Self {
            puzzle: Some(puzzle),
            finished: true,
            tiles: puzzle.maze().is_tile_map(),
            ..Self::new(puzzle.maze(), palette)
        }
    }

    /// A run in progress, showing the algorithm's state. `trail` must have been set from the same run.
    pub fn of_run(run: &'a Run, trail: &'a Trail, palette: &'a Palette) -> Self {
        let head = run.head().map(|cell| run.maze().grid().layout().centre(cell));
        Self {
            thinking: Some(run),
            trail: Some(trail),
            head,
            step: run.last_step(),
            ..Self::new(run.maze(), palette)
        }
    }

    /// A run as the page shows it: finished if it has `ended`, and otherwise in progress with its target cell marked.
    pub fn of_carving(run: &'a Run, ended: bool, trail: &'a Trail, palette: &'a Palette) -> Self {
        if ended {
            Self { finished: true, ..Self::new(run.maze(), palette) }
        } else {
            Self { target: run.target(), ..Self::of_run(run, trail, palette) }
        }
    }

    /// Whether to draw the start and the goal. They are hidden during carving, when they would look like the walker's
    /// target, unless an overlay depends on them.
    pub fn shows_ends(run: &Run, ended: bool, overlays: &[Overlay]) -> bool {
        ended
            || matches!(run.stage(), Stage::Braiding | Stage::Pruning)
            || overlays.iter().any(|it| matches!(it, Overlay::Solution | Overlay::Flood))
    }

    /// The number of visits that gets the brightest colour, after some steps on a grid.
    pub fn most_visits(steps: u64, grid: &Grid) -> u32 {
        (2 * steps / u64::from(grid.cell_count())).max(4) as u32
    }

    /// This scene of a finished maze, with a solver at work in it.
    pub fn solved_by(self, attempt: &'a Attempt, overlays: &[Overlay]) -> Self {
        let head = attempt.head().map(|cell| self.grid().layout().centre(cell));
        let queue = overlays.contains(&Overlay::Queue).then(|| attempt.queue(1)).flatten();
        let next = queue.and_then(|queue| queue.first.first().map(|entry| entry.0));
        let numbers = overlays.contains(&Overlay::Numbers) && attempt.solver().is_search();
        Self { thinking: Some(attempt), head, step: attempt.last_step(), numbers, next, ..self }
    }

    /// This scene with its last step only partly taken: the walker is a `share` of the way along, and so is a new passage.
    pub fn part_way(self, share: f64) -> Self {
        let (Some(Step::Link(edge) | Step::Move(edge)), Some(_)) = (self.step, self.head) else {
            return self;
        };
        let opening = matches!(self.step, Some(Step::Link(_))).then_some((edge, share));
        Self { head: Some(self.grid().along(edge, share)), opening, ..self }
    }

    /// Whether the opening passage `edge` is the first way into `cell`.
    pub(super) fn is_being_entered(&self, edge: Edge, cell: Cell) -> bool {
        edge.to == cell && self.maze.open(cell).len() == 1
    }

    /// Whether cells are filled with strong colours, so that what lies on them needs an outline.
    pub(super) fn is_colourful(&self) -> bool {
        self.palette.look != Look::Walls || self.ages.is_some() || self.flood.is_some()
    }

    /// A cell's place on the scale of ages. Division can finish without giving a cell a wall; it takes a neighbour's age.
    #[inline(always)]
    fn age(&self, cell: Cell) -> Option<u8> {
        let ages = self.ages?;
        let beside = || self.maze.exits(cell).find_map(|edge| ages.shade(edge.to));
        ages.shade(cell).or_else(|| if self.finished { beside() } else { None })
    }

    /// The grid of the scene's maze.
    pub fn grid(&self) -> &'a Grid {
        self.grid
    }

    /// This scene on its own grid, [posed](Grid::posed). Call it last, since it moves the walker and the chaser.
    pub fn posed(self, grid: &'a Grid) -> Self {
        let [head, chaser] = [self.head, self.chaser].map(|point| grid.posed_point(point?));
        Self { grid, head, chaser, ..self }
    }

    /// The cell that the walker is in, before the scene is posed.
    pub fn walker(&self) -> Option<Cell> {
        Some(self.grid.layout().probe(self.head?)?.cell)
    }

    /// A colour as it looks on a cell, which on a solid may be in shade.
    #[inline(always)]
    pub(super) fn lit(&self, colour: Colour, cell: Cell) -> Colour {
        self.grid
            .posed_layout()
            .and_then(|posed| posed.shade(cell))
            .map_or(colour, |shade| self.palette.shaded(colour, shade))
    }

    /// Whether corridors are drawn inset, which needs square cells and a maze that is not a tile map.
    pub fn is_inset(&self) -> bool {
        (self.inset || self.grid().topology().weave)
            && self.grid().tiling() == Some(Tiling::Square)
            && !self.tiles
            && self.palette.look == Look::Walls
    }

    /// The colour of a cell that the mask leaves out. Under fog, blocks would give the maze away.
    pub(super) fn outside(&self, cell: Cell) -> Colour {
        match self.tiles && self.maze.is_block(cell) || self.grid().is_block(cell) {
            true if self.fog && !self.is_beside_the_seen(cell) => self.palette.uncarved,
            true if self.tiles => self.palette.ink,
            true => self.palette.block(),
            false => self.palette.paper,
        }
    }

    /// Whether `cell` is a block that the player has seen a side of.
    fn is_beside_the_seen(&self, cell: Cell) -> bool {
        let whole = self.grid().unblocked();
        whole.edges(cell, whole.sides(cell) - whole.beyond_faces(cell)).any(|edge| !self.is_fogged(edge.to))
    }

    /// What it costs to enter a cell. Terrain is laid only once the maze is finished.
    #[inline(always)]
    pub(super) fn cost(&self, cell: Cell) -> u8 {
        self.puzzle.filter(|_| self.finished).map_or(1, |puzzle| puzzle.costs().of(cell))
    }

    fn is_in_picture(&self, cell: Cell) -> bool {
        self.puzzle.is_some_and(|puzzle| self.finished && puzzle.picture().binary_search(&cell).is_ok())
    }

    pub(super) fn is_fogged(&self, cell: Cell) -> bool {
        self.fog && self.game.is_some_and(|game| !game.has_seen(cell))
    }

    /// How a cell of the maze looks.
    #[inline]
    pub fn cell_style(&self, cell: Cell) -> CellStyle {
        let (palette, passages) = (self.palette, self.maze.open(cell));
        let (mark, mut lines) = self.thinking.map_or((Mark::Settled, CellLines::default()), |thinking| {
            (thinking.mark(cell), thinking.lines(cell))
        });
        let mut route = self.solution.map_or(Sides::NONE, |solution| solution.sides(cell));
        let trail = self.trail.map_or(Sides::NONE, |trail| trail.sides(cell));
        let mut carved = !passages.is_empty() || mark == Mark::Settled;
        let mut fill = if !carved && mark == Mark::Plain {
            palette.uncarved
        } else {
            let is_floor = matches!(mark, Mark::Plain | Mark::Settled) && self.grid.room_of(cell).is_some();
            palette.muddied(if is_floor { palette.room() } else { palette.of(mark) }, self.cost(cell))
        };
        let mut open = self.puzzle.map_or(passages, |puzzle| passages | puzzle.doors(cell));

        if let Some(game) = self.game {
            (lines.thread, route) = (game.thread(cell), trail);
            if self.is_fogged(cell) {
                (fill, carved, open) = (palette.uncarved, false, Sides::NONE);
            }
        } else if !trail.is_empty() {
            lines.thread = trail;
            fill = if carved { fill } else { palette.active };
        }
        if (self.solution.is_some() && carved || !lines.thread.is_empty())
            && self.is_in_picture(cell)
            && !self.is_fogged(cell)
        {
            fill = palette.picture();
        }
        if let Some(shade) = self.age(cell) {
            fill = palette.ramp[usize::from(shade)];
        }
        if let Some((flood, distance)) = self.flood.and_then(|flood| Some((flood, flood.distance(cell)?))) {
            let share = (u64::from(distance) * 255 / u64::from(flood.depth().max(1))) as u32;
            if share < self.flood_reveal {
                fill = palette.ramp[share as usize];
            }
        }
        if let Some((visits, top)) =
            self.visits.and_then(|(run, top)| Some((run.visits(cell).filter(|&visits| visits > 0)?, top)))
        {
            fill = palette.ramp[(u64::from(visits.min(top)) * 255 / u64::from(top)) as usize];
        }
        if self.corridor.is_some_and(|corridor| corridor[cell as usize]) {
            fill = palette.corridor;
        }
        if self.dead_ends && passages.len() == 1 && self.grid.room_of(cell).is_none() {
            fill = palette.dead_end;
        }
        if let Some((edge, share)) = self.opening
            && palette.look != Look::Ribbons
            && self.is_being_entered(edge, cell)
        {
            fill = palette.uncarved.toward(fill, (256.0 * share) as u32);
        }
        CellStyle {
            fill,
            carved,
            open,
            lines,
            route,
            arrow: self.thinking.map_or(Sides::NONE, |thinking| thinking.arrow(cell)),
            loops: self.tree.map_or(Sides::NONE, |tree| tree.extra(cell)),
        }
    }
}

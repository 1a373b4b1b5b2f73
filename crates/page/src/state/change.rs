//! The changes that can be made to a place, and what each does to it.

use mazewright::grid::Stencil;
use mazewright::link::{Link, Look, Overlay, Study, View};
use mazewright::recipe::{Part, Setting};
use mazewright::text::Keyed;
use mazewright::{Algorithm, Cell, Ends, Error, Grid, Mask, Recipe, Result, Seed, Shape, Solver, Wrap};

use super::drawing::{Brush, Ground};
use super::place::{Outline, Place, Tool, differ};
use super::size::{self, Sizing};

/// A change to the [`Place`].
#[derive(Debug)]
pub enum Change {
    /// A setting of the recipe, and its value as a link has it.
    Setting(&'static Setting, String),
    /// One of the link's other keys, and its value.
    Key(&'static str, String),
    Seed(Seed),
    /// The longer side, or the number of rings.
    Size(u32),
    /// The columns and the rows.
    Sides(u32, u32),
    Algorithm(Algorithm),
    /// Moves the start (0) or the goal (1).
    End(usize, Cell),
    /// A mask made from a word or an image, and a record of its source.
    Picture(Stencil, Outline),
    /// Makes the shape the picture that the solution draws (true), or the outline (false).
    DrawsShape(bool),
    /// Paints every cell in, or out.
    Fill(bool),
    Tool(Tool),
    View(View),
    Rival(usize, Option<Algorithm>),
    Solver(Solver),
    /// Puts a solver into the race, or takes it out.
    RivalSolver(Solver),
    Brush(Brush),
    /// Takes up the mud brush, with a cost.
    Mud(u8),
    /// Something to draw on, and the grid of the loaded maze that it replaces.
    Ground(Ground, Option<Grid>),
    Study(Study),
    Show(Overlay, bool),
}

impl Change {
    /// Whether the change affects only overlays or the page around the maze, so that the stage need not be rebuilt.
    pub fn only_restyles(&self) -> bool {
        matches!(self, Self::Show(..) | Self::Key("lesson" | "present" | "look" | "palette" | "loop", _))
    }
}

impl Place {
    /// Returns the place after a change, or why the change is refused. `ends` are the displayed start and goal.
    pub fn after(&self, change: Change, ends: Option<[Cell; 2]>) -> Result<Self> {
        let mut place = self.clone();
        let link = &mut place.link;
        match change {
            Change::Setting(setting, value) => place.set(setting, &value)?,
            Change::Key(key, value) => link.set(key, &value)?,
            Change::Seed(seed) => (link.recipe.seed, link.maze) = (seed, None),
            Change::Size(size) => place.sizing.resize(&mut link.recipe, size),
            Change::Sides(width, height) => {
                (link.recipe.width, link.recipe.height) = (width, height);
                place.sizing = Sizing::of(&link.recipe);
            }
            Change::Algorithm(algorithm) => place.choose(algorithm),
            Change::End(end, cell) => {
                let mut ends = ends.unwrap_or([0, 0]);
                if ends[1 - end] == cell {
                    return Err(Error::Setting("the start and the goal cannot share a cell".into()));
                }
                ends[end] = cell;
                (link.recipe.ends, place.relative_ends) = (Ends::Cells(ends[0], ends[1]), None);
            }
            Change::Picture(..) if link.recipe.algorithm.is_labyrinth() => {
                return Err(Error::Setting(
                    "a labyrinth cannot be given a shape; choose an algorithm first".into(),
                ));
            }
            Change::Picture(stencil, outline) => {
                link.maze = None;
                // A word is entered at its first letter, and left at its last.
                if !outline.word.is_empty()
                    && link.recipe.ends == Ends::Farthest
                    && link.recipe.wrap == Wrap::Flat
                {
                    link.recipe.ends = Ends::Across;
                }
                place.set_shape(Some(Mask::Stencil(stencil)));
                // Another threshold for the same image leaves the size as it is.
                let same_image =
                    outline.image.is_some_and(|new| self.outline.image.is_some_and(|old| old.id == new.id));
                place.outline = outline;
                if !same_image {
                    place.sizing.make_room(&mut place.link.recipe, place.outline.rows);
                }
            }
            Change::DrawsShape(on) => {
                let shape = link.recipe.shape().cloned().or(on.then_some(Mask::Shape(Shape::Heart)));
                place.draws_shape = on;
                place.set_shape(shape);
                place.sizing.make_room(&mut place.link.recipe, place.outline.rows);
            }
            Change::Fill(inside) => {
                let Recipe { grid, width, height, .. } = link.recipe;
                let empty = Mask::Stencil(Stencil::new(grid, width, height, [])?);
                place.paint((!inside).then_some(empty));
            }
            Change::Tool(tool) => {
                // Fix the ends in place, because the farthest pair would move with every shift.
                if let (Tool::Shift, Ends::Farthest, Some([start, goal])) = (tool, link.recipe.ends, ends) {
                    link.recipe.ends = Ends::Cells(start, goal);
                }
                (place.tool, link.view) = (tool, View::Carve);
            }
            Change::View(view) => (place.tool, link.view) = (Tool::Pan, view),
            Change::Rival(lane, rival) => {
                let (own, old) = (link.recipe.algorithm, link.rivals.get(lane).copied());
                let mut lanes = [0, 1, 2].map(|lane| link.rivals.get(lane).copied());
                lanes[lane] = rival;
                link.rivals = lanes.into_iter().flatten().collect();
                if link.rivals.is_empty() || rival.is_some_and(|rival| !rival.is_carver()) {
                    return Err(Error::Setting(
                        "a race needs a rival, and a labyrinth or an open field cannot be one".into(),
                    ));
                }
                // Choosing the first lane's algorithm as a rival swaps the two lanes.
                link.recipe.algorithm = old.filter(|_| rival == Some(own)).unwrap_or(own);
            }
            Change::Solver(solver) => {
                // Choosing a solver that is already racing swaps the two lanes.
                let old = std::mem::replace(&mut link.solver, solver);
                link.solvers.iter_mut().filter(|rival| **rival == solver).for_each(|rival| *rival = old);
            }
            Change::RivalSolver(solver) if link.solvers.contains(&solver) => {
                link.solvers.retain(|&rival| rival != solver);
            }
            Change::RivalSolver(_) if link.solvers.len() == 3 => {
                return Err(Error::Setting("at most four solvers can race; take one out first".into()));
            }
            Change::RivalSolver(solver) => link.solvers.push(solver),
            Change::Brush(brush) => place.brush = brush,
            Change::Mud(cost) => (place.brush, place.mud) = (Brush::Mud, cost),
            Change::Ground(ground, grid) => ground.lay(&mut place, grid.as_ref())?,
            Change::Study(study) => link.study = study,
            Change::Show(overlay, on) => {
                let wanted = |&other: &Overlay| match (overlay, other) {
                    _ if other == overlay => on,
                    // A tree hangs only from a flat drawing.
                    (Overlay::Tree | Overlay::Net, Overlay::Unfolded) if !on => false,
                    // Cells have one colour.
                    (Overlay::Flood | Overlay::Age, Overlay::Flood | Overlay::Age) => false,
                    _ => link.overlays.contains(&other),
                };
                link.overlays = Overlay::ALL.iter().copied().filter(wanted).collect();
            }
        }
        place.follow_from(self)?;
        Ok(place)
    }

    /// Makes the changes that follow from a change to `before`, and checks the result.
    fn follow_from(&mut self, before: &Self) -> Result<()> {
        // Blocks and walls are drawn as such, and ribbons would hide them.
        if self.is_drawing()
            && (self.brush != before.brush
                || self.link.recipe.algorithm == Algorithm::Open
                    && before.link.recipe.algorithm != Algorithm::Open)
        {
            self.link.look = Look::Walls;
        }
        if self.link.maze != before.link.maze {
            (self.edited, self.is_drawn) = (None, false);
            self.link.drop_absent_solver();
        }
        let (recipe, old) = (&mut self.link.recipe, &before.link.recipe);
        // Extra origin shifts apply only to the maze they were made in, so reset them when the carving changes.
        if recipe.shifts == old.shifts && differ(recipe, old, |part| part != Part::Finishing) {
            recipe.shifts = 0;
        }
        if self.tool == Tool::Shift && recipe.algorithm != Algorithm::OriginShift {
            self.tool = Tool::Pan;
        }
        self.check(before)?;
        self.carry_ends(&before.link.recipe);
        Ok(())
    }

    fn set(&mut self, setting: &Setting, value: &str) -> Result<()> {
        let recipe = &mut self.link.recipe;
        let (before, cells) = (recipe.grid, recipe.grid.cell_count(recipe.width, recipe.height));
        (setting.set)(recipe, value)?;
        match setting.key {
            "grid" if before != recipe.grid && (before.is_solid() || recipe.grid.is_solid()) => {
                self.sizing.keep_cells(recipe, cells);
            }
            "w" if recipe.grid.is_solid() => {}
            "w" | "h" => self.sizing = Sizing::of(recipe),
            "grid" if self.outline.rows > 0 => self.sizing.make_room(recipe, self.outline.rows),
            "mask" | "route" => {
                let shape = if setting.key == "route" { recipe.route.take() } else { recipe.mask.take() };
                // A word that has been erased is likely to be typed again.
                let goes_on = shape.is_some() || !self.outline.word.is_empty();
                self.draws_shape = goes_on && (self.draws_shape || setting.key == "route");
                self.outline = Outline::default();
                self.set_shape(shape);
                self.sizing.make_room(&mut self.link.recipe, 0);
            }
            "mix" => self.choose(Algorithm::GrowingTree),
            "ends" => self.relative_ends = None,
            _ => {}
        }
        Ok(())
    }

    fn choose(&mut self, algorithm: Algorithm) {
        let link = &mut self.link;
        let old = std::mem::replace(&mut link.recipe.algorithm, algorithm);
        if !algorithm.is_carver() {
            self.tool = Tool::Pan;
            if matches!(link.view, View::Race | View::Lab) {
                link.view = View::Carve;
            }
        } else if link.view == View::Race {
            // Choosing an algorithm that is already racing swaps the two lanes.
            link.rivals.iter_mut().filter(|rival| **rival == algorithm).for_each(|rival| *rival = old);
        }
    }

    /// Rejects invalid combinations that can be detected without building the stage.
    fn check(&self, before: &Self) -> Result<()> {
        let Link { recipe, maze, .. } = &self.link;
        let refused = |why: &str| Err(Error::Setting(why.into()));
        if self.tool == Tool::Paint
            && (maze.is_some() || recipe.algorithm.is_labyrinth() || recipe.compat.is_some())
        {
            return refused("a loaded maze, a labyrinth or a py_maze maze cannot be given a shape");
        }
        if self.tool == Tool::Paint && recipe.is_solid() {
            return refused("a cube or a sphere has no outline to paint");
        }
        if self.tool == Tool::Walls && !self.has_walls_to_edit() {
            return refused("the walls of this labyrinth are fixed");
        }
        if self.tool == Tool::Shift && !self.can_shift() {
            return refused(
                "only a maze with no braid, weave, rooms, pruning or drawn route can keep shifting",
            );
        }
        let is_empty = matches!(recipe.shape(), Some(Mask::Stencil(stencil)) if stencil.is_empty());
        if is_empty && (before.tool, self.tool) == (Tool::Paint, Tool::Pan) {
            return refused("the mask is empty: paint at least one cell");
        }
        recipe.check(size::limit(recipe.grid))
    }
}

//! Where the user is: the link, and whatever else Back should bring back.

use super::command::Change;
use super::size::Sizing;
use super::stage::{SavedGame, Work};
use crate::carve::{Algorithm, Recording};
use crate::grid::{Cell, Grid, Mask, Stencil};
use crate::maze::{Ends, Pins};
use crate::recipe::{Link, MAX_PAGE_CELLS, Overlay, Part, Recipe, SETTINGS, Setting, View};
use crate::text::{Keyed, keyed};
use crate::{Error, Result};

keyed! {
    /// What the pointer does on the maze.
    #[derive(Default)]
    pub(crate) enum Tool {
        #[default]
        Pan = "pan",
        Paint = "paint",
        Walls = "walls",
        /// Nothing but panning, while origin shift runs on.
        Shift = "shift",
    }
}

/// How an image is made into a mask.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ImageUse {
    pub id: u32,
    pub threshold: u8,
    pub invert: bool,
}

/// Where the mask came from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Outline {
    pub word: String,
    pub image: Option<ImageUse>,
    /// Whether the brush has changed it since.
    pub painted: bool,
    /// The fewest rows of cells that show it well, or 0 if any will do.
    pub rows: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Place {
    /// Its moment is kept by the playback instead.
    pub link: Link,
    pub tool: Tool,
    pub sizing: Sizing,
    pub outline: Outline,
    /// A loaded file's own recipe or seed, as a query, to be written into its exports.
    pub record: String,
    /// The last game that was played. It goes on whenever its maze is played again.
    pub game: Option<SavedGame>,
    /// Where dragged ends lay before the ground first changed under them.
    pub pins: Option<Pins>,
    /// If the maze has been edited, the cells on either side of the last wall that was changed.
    pub edited: Option<[Cell; 2]>,
}

/// One flat floor of the recipe's grid, before any mask.
pub(super) fn whole_grid(recipe: &Recipe) -> Result<Grid> {
    Grid::new(recipe.grid, recipe.width, recipe.height)
}

impl Place {
    pub(super) fn new(link: Link) -> Self {
        Self {
            tool: Tool::Pan,
            sizing: Sizing::of(&link.recipe),
            outline: Outline::default(),
            record: String::new(),
            game: None,
            pins: None,
            edited: None,
            link,
        }
    }

    /// The place after a change, unless that is refused. `ends` are those on show.
    pub(super) fn after(&self, change: Change, ends: Option<[Cell; 2]>) -> Result<Self> {
        let mut place = self.clone();
        let link = &mut place.link;
        match change {
            Change::Setting(setting, value) => place.set(setting, &value)?,
            Change::Key(key, value) => link.set(key, &value)?,
            Change::Seed(seed) => (link.recipe.seed, link.maze) = (seed, None),
            Change::Size(size) => place.sizing.resize(&mut link.recipe, size),
            Change::Algorithm(algorithm) => place.choose(algorithm),
            Change::End(end, cell) => {
                let mut ends = ends.unwrap_or([0, 0]);
                if ends[1 - end] == cell {
                    return Err(Error::Setting("the start and the goal cannot share a cell".into()));
                }
                ends[end] = cell;
                (link.recipe.ends, place.pins) = (Ends::Cells(ends[0], ends[1]), None);
            }
            Change::Picture(..) if link.recipe.algorithm.is_labyrinth() => {
                return Err(Error::Setting(
                    "a labyrinth cannot be given a shape; choose an algorithm first".into(),
                ));
            }
            Change::Picture(stencil, outline) => {
                (link.maze, link.recipe.mask) = (None, Some(Mask::Stencil(stencil)));
                // Another threshold for the same image leaves the size as it is.
                let same_image =
                    outline.image.is_some_and(|new| self.outline.image.is_some_and(|old| old.id == new.id));
                place.outline = outline;
                if !same_image {
                    place.sizing.make_room(&mut link.recipe, place.outline.rows);
                }
            }
            Change::Fill(inside) => {
                let Recipe { grid, width, height, .. } = link.recipe;
                let empty = Mask::Stencil(Stencil::new(grid, width, height, [])?);
                place.paint((!inside).then_some(empty));
            }
            Change::Tool(tool) => {
                // The farthest pair would move with every shift.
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
                if link.rivals.is_empty() || rival.is_some_and(Algorithm::is_labyrinth) {
                    return Err(Error::Setting("a race needs a rival, and a labyrinth cannot be one".into()));
                }
                // The first lane's algorithm changes lanes, rather than race itself.
                link.recipe.algorithm = old.filter(|_| rival == Some(own)).unwrap_or(own);
            }
            Change::Solver(solver) => {
                // A solver that is already racing changes lanes, rather than race itself.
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
            Change::Hand(hand) => link.hand = hand,
            Change::Study(study) => link.study = study,
            Change::Show(overlay, on) => {
                let wanted = |other: &Overlay| {
                    if *other == overlay || (*other, overlay, on) == (Overlay::Unfolded, Overlay::Tree, false)
                    {
                        on
                    } else {
                        link.overlays.contains(other)
                    }
                };
                link.overlays = Overlay::ALL.iter().copied().filter(wanted).collect();
            }
        }
        place.edited = place.edited.filter(|_| place.link.maze == self.link.maze);
        let (recipe, old) = (&mut place.link.recipe, &self.link.recipe);
        // More moves belong to the one maze that they were made in.
        if recipe.shifts == old.shifts && differ(recipe, old, |part| part != Part::Finishing) {
            recipe.shifts = 0;
        }
        if place.tool == Tool::Shift && recipe.algorithm != Algorithm::OriginShift {
            place.tool = Tool::Pan;
        }
        place.check(self)?;
        place.carry_ends(&self.link.recipe);
        Ok(place)
    }

    fn set(&mut self, setting: &Setting, value: &str) -> Result<()> {
        let recipe = &mut self.link.recipe;
        (setting.set)(recipe, value)?;
        match setting.key {
            "w" | "h" => self.sizing = Sizing::of(recipe),
            "grid" if self.outline.rows > 0 => self.sizing.make_room(recipe, self.outline.rows),
            "mask" => {
                self.outline = Outline::default();
                self.sizing.make_room(recipe, 0);
            }
            "mix" => self.choose(Algorithm::GrowingTree),
            "ends" => self.pins = None,
            _ => {}
        }
        Ok(())
    }

    fn choose(&mut self, algorithm: Algorithm) {
        let link = &mut self.link;
        let old = std::mem::replace(&mut link.recipe.algorithm, algorithm);
        if algorithm.is_labyrinth() {
            self.tool = Tool::Pan;
            if matches!(link.view, View::Race | View::Lab) {
                link.view = View::Carve;
            }
        } else if link.view == View::Race {
            // An algorithm that is already racing changes lanes, rather than race itself.
            link.rivals.iter_mut().filter(|rival| **rival == algorithm).for_each(|rival| *rival = old);
        }
    }

    fn paint(&mut self, mask: Option<Mask>) {
        self.link.recipe.mask = mask;
        self.outline = Outline { image: self.outline.image, painted: true, ..Outline::default() };
    }

    /// Takes in what has been done on the stage, which already shows it.
    pub(super) fn keep(&mut self, work: Work) {
        match work {
            Work::Painting(stencil) => {
                let before = self.link.recipe.clone();
                self.paint(Some(Mask::Stencil(stencil)));
                self.carry_ends(&before);
            }
            Work::Edit(packed, cells) => {
                (self.link.maze, self.edited, self.record) = (Some(packed), Some(cells), String::new());
            }
            Work::Shifts(shifts) => self.link.recipe.shifts = shifts,
            Work::Game(game) if game.moves.is_empty() && self.game_in_hand().is_none() => {}
            Work::Game(game) => self.game = Some(game).filter(|game| !game.moves.is_empty()),
        }
    }

    /// Refuses what can be seen to be impossible without building anything.
    fn check(&self, before: &Self) -> Result<()> {
        let Link { recipe, maze, .. } = &self.link;
        let refused = |why: &str| Err(Error::Setting(why.into()));
        if self.tool == Tool::Paint
            && (maze.is_some() || recipe.algorithm.is_labyrinth() || recipe.compat.is_some())
        {
            return refused("a loaded maze, a labyrinth or a py_maze maze cannot be given a shape");
        }
        if self.tool == Tool::Walls && !self.has_walls_to_edit() {
            return refused("the walls of this labyrinth are fixed");
        }
        if self.tool == Tool::Shift && !self.can_shift() {
            return refused("only a maze with no braid and no weave can keep shifting");
        }
        let is_empty = matches!(&recipe.mask, Some(Mask::Stencil(stencil)) if stencil.is_empty());
        if is_empty && (before.tool, self.tool) == (Tool::Paint, Tool::Pan) {
            return refused("the mask is empty: paint at least one cell");
        }
        recipe.check(MAX_PAGE_CELLS)
    }

    /// Moves dragged ends to the same places on new ground.
    fn carry_ends(&mut self, before: &Recipe) {
        let recipe = &mut self.link.recipe;
        if !matches!(recipe.ends, Ends::Cells(..)) || !differ(recipe, before, |part| part == Part::Ground) {
            return;
        }
        let (Ends::Cells(start, goal), Ok(old), Ok(grid)) =
            (before.ends, whole_grid(before), whole_grid(recipe))
        else {
            return;
        };
        self.pins = self.pins.or_else(|| Pins::of(Ends::Cells(start % old.len(), goal % old.len()), &old));
        let inside = recipe.mask.as_ref().map(|mask| mask.covering(&grid));
        let ends = self
            .pins
            .and_then(|pins| pins.ends(&grid, &|cell| inside.as_ref().is_none_or(|inside| inside(cell))));
        drop(inside);
        if let Some(Ends::Cells(new_start, new_goal)) = ends {
            // Each keeps to its floor, or else the top one.
            let floor = |cell: Cell| (cell / old.len()).min(recipe.levels - 1) * grid.len();
            recipe.ends = Ends::Cells(floor(start) + new_start, floor(goal) + new_goal);
        }
    }

    pub(super) fn can_shift(&self) -> bool {
        self.link.recipe.braid == 0 && self.link.recipe.weave == 0
    }

    pub(super) fn has_walls_to_edit(&self) -> bool {
        self.link.maze.is_some() || !self.link.recipe.algorithm.is_fixed()
    }

    /// A few words that say what the maze is.
    pub(super) fn title(&self) -> String {
        match (&self.link.maze, self.edited) {
            (None, _) => self.link.recipe.label(),
            _ if self.link.has_steps() => Recording::about().name.to_owned(),
            (_, None) => "Loaded maze".to_owned(),
            _ => "Edited maze".to_owned(),
        }
    }

    pub(super) fn can_move_ends(&self) -> bool {
        let recipe = &self.link.recipe;
        self.link.maze.is_none() && recipe.compat.is_none() && !recipe.algorithm.is_labyrinth()
    }

    /// The game that has been begun on this very maze.
    pub(super) fn game_in_hand(&self) -> Option<&SavedGame> {
        self.game.as_ref().filter(|game| game.maze == SavedGame::maze_of(&self.link))
    }

    /// Whether going to another place would lose something that Back should bring back.
    pub(super) fn is_lost_in(&self, next: &Self) -> bool {
        let (old, new) = (&self.link.recipe, &next.link.recipe);
        let image = |place: &Self| place.outline.image.map(|image| image.id);
        let is_adjusted = !self.outline.painted
            && !next.outline.painted
            && (image(self).is_some() || !self.outline.word.is_empty() && !next.outline.word.is_empty());
        let own_mask = self.tool == Tool::Paint || matches!(old.mask, Some(Mask::Stencil(_)));
        (self.link.view, self.link.study, self.link.lesson, self.tool)
            != (next.link.view, next.link.study, next.link.lesson, next.tool)
            || (&self.link.maze, &old.seed, image(self)) != (&next.link.maze, &new.seed, image(next))
            || old.algorithm != new.algorithm
                && (old.algorithm.is_labyrinth() || new.algorithm.is_labyrinth())
            || old.mask != new.mask && own_mask && !is_adjusted
            || matches!(old.ends, Ends::Cells(..)) && !matches!(new.ends, Ends::Cells(..))
            || self.link.view == View::Play && self.game_in_hand().is_some() && next.game_in_hand().is_none()
    }
}

/// Whether two recipes differ in any setting of some parts.
pub(super) fn differ(one: &Recipe, other: &Recipe, among: impl Fn(Part) -> bool) -> bool {
    SETTINGS.iter().any(|setting| among(setting.part) && (setting.get)(one) != (setting.get)(other))
}

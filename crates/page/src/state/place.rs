//! A `Place` is the state that the Back button restores: the link, plus what a link does not hold.

use std::borrow::Cow;

use mazewright::carve::Recording;
use mazewright::grid::Stencil;
use mazewright::link::{Link, Look, View};
use mazewright::maze::RelativeEnds;
use mazewright::recipe::{Part, SETTINGS};
use mazewright::text::keyed;
use mazewright::{Cell, Ends, Grid, Mask, Recipe, Result, Tiling, Wrap};

use super::drawing::{Brush, USUAL_MUD};
use super::saved_game::SavedGame;
use super::size::Sizing;

keyed! {
    /// What the pointer does on the maze.
    #[derive(Default)]
    pub enum Tool {
        #[default]
        Pan = "pan",
        Paint = "paint",
        Walls = "walls",
        /// The pointer only pans, while origin shift keeps changing the maze.
        Shift = "shift",
    }
}

/// How an image is made into a mask.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ImageUse {
    pub id: u32,
    pub threshold: u8,
    pub invert: bool,
}

/// Where the mask came from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outline {
    pub word: String,
    pub image: Option<ImageUse>,
    /// Whether the mask has since been edited with the brush.
    pub painted: bool,
    /// The fewest rows of cells in which the shape is recognisable, or 0 for no minimum.
    pub rows: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    /// The link's `moment` is unused here: `Playback` holds the position on the timeline.
    pub link: Link,
    pub tool: Tool,
    pub sizing: Sizing,
    pub outline: Outline,
    /// Whether a shape is drawn by the solution, rather than being the outline.
    pub draws_shape: bool,
    /// A loaded file's own recipe or seed, as a query, to be written into its exports.
    pub record: String,
    /// The last game that was played. It resumes when the same maze is played again.
    pub game: Option<SavedGame>,
    /// The relative positions of dragged ends, recorded before the grid first changed.
    pub relative_ends: Option<RelativeEnds>,
    /// If the maze has been edited, the cells on either side of the last wall that was changed.
    pub edited: Option<[Cell; 2]>,
    /// Whether the maze was drawn on in the Solve view.
    pub is_drawn: bool,
    pub brush: Brush,
    /// The cost that the mud brush paints.
    pub mud: u8,
}

/// The user's work on a stage, which must be kept when the stage is dropped.
pub enum UserWork {
    Painting(Stencil),
    Game(SavedGame),
    /// The maze, packed, and the cells on either side of the wall that was changed.
    Edit(String, [Cell; 2]),
    /// A maze that has been drawn on, packed.
    Drawing(String),
    /// The cells to which the start and the goal have been moved, in a maze that its recipe still makes.
    Ends([Cell; 2]),
    /// How many more moves origin shift has made.
    Shifts(u32),
}

/// One flat floor of the recipe's grid, before any mask. Pebbles are slow to lay, so the squares that they are numbered by stand in.
pub fn whole_grid(recipe: &Recipe) -> Result<Grid> {
    Grid::new(
        if recipe.grid.is_irregular() { Tiling::Square } else { recipe.grid },
        recipe.width,
        recipe.height,
    )
}

impl Place {
    pub fn new(link: Link) -> Self {
        Self {
            tool: Tool::Pan,
            sizing: Sizing::of(&link.recipe),
            outline: Outline::default(),
            draws_shape: link.recipe.route.is_some(),
            record: String::new(),
            game: None,
            relative_ends: None,
            edited: None,
            is_drawn: false,
            brush: Brush::default(),
            mud: USUAL_MUD,
            link,
        }
    }

    /// Makes a shape the outline, or else the picture that the solution draws.
    pub fn set_shape(&mut self, shape: Option<Mask>) {
        let recipe = &mut self.link.recipe;
        (recipe.mask, recipe.route) = if self.draws_shape { (None, shape) } else { (shape, None) };
    }

    /// Sets a shape that was painted by hand.
    pub fn paint(&mut self, shape: Option<Mask>) {
        self.set_shape(shape);
        self.outline = Outline { image: self.outline.image, painted: true, ..Outline::default() };
    }

    /// Stores work that the user did on the stage. The stage already shows it, so needs no rebuild.
    pub fn keep(&mut self, work: UserWork) {
        match work {
            UserWork::Painting(stencil) => {
                let before = self.link.recipe.clone();
                self.paint(Some(Mask::Stencil(stencil)));
                self.carry_ends(&before);
            }
            UserWork::Edit(packed, cells) => {
                (self.link.maze, self.edited, self.record) = (Some(packed), Some(cells), String::new());
            }
            UserWork::Drawing(packed) => {
                (self.link.maze, self.edited, self.is_drawn, self.record) =
                    (Some(packed), None, true, String::new());
            }
            UserWork::Ends([start, goal]) => {
                (self.link.recipe.ends, self.relative_ends) = (Ends::Cells(start, goal), None);
            }
            UserWork::Shifts(shifts) => self.link.recipe.shifts = shifts,
            UserWork::Game(game) if game.moves.is_empty() && self.game_in_hand().is_none() => {}
            UserWork::Game(game) => self.game = Some(game).filter(|game| !game.moves.is_empty()),
        }
    }

    /// After the grid changes, moves dragged ends to the same relative positions on the new grid.
    pub fn carry_ends(&mut self, before: &Recipe) {
        let recipe = &mut self.link.recipe;
        if !matches!(recipe.ends, Ends::Cells(..)) || !differ(recipe, before, |part| part == Part::Grid) {
            return;
        }
        let (Ends::Cells(start, goal), Ok(old), Ok(grid)) =
            (before.ends, whole_grid(before), whole_grid(recipe))
        else {
            return;
        };
        self.relative_ends = self
            .relative_ends
            .or_else(|| RelativeEnds::of(Ends::Cells(start % old.len(), goal % old.len()), &old));
        let inside = recipe.mask.as_ref().map(|mask| mask.covering(&grid));
        let ends = self.relative_ends.and_then(|relative_ends| {
            relative_ends.ends(&grid, &|cell| inside.as_ref().is_none_or(|inside| inside(cell)))
        });
        drop(inside);
        if let Some(Ends::Cells(new_start, new_goal)) = ends {
            // Each end stays on its floor, or moves to the top floor if its own is gone.
            let floor = |cell: Cell| (cell / old.len()).min(recipe.levels - 1) * grid.len();
            recipe.ends = Ends::Cells(floor(start) + new_start, floor(goal) + new_goal);
        }
    }

    /// What exports are made from: a recipe as a query, and the packed maze if it is a loaded one.
    pub fn subject(&self) -> (String, String) {
        match &self.link.maze {
            Some(packed) => (self.record.clone(), packed.clone()),
            None => (self.link.recipe.to_string(), String::new()),
        }
    }

    /// The recipe with `ends=across`, if the export dialog should offer to move the ends to the outer wall.
    pub fn recipe_with_doors(&self) -> Option<String> {
        let mut recipe = self.link.recipe.clone();
        let lacks_a_rule = self.can_move_ends()
            && recipe.ends == Ends::Farthest
            && recipe.wrap != Wrap::Torus
            && !recipe.is_solid();
        recipe.ends = Ends::Across;
        lacks_a_rule.then(|| recipe.to_string())
    }

    /// The link as it is drawn. An editor always shows walls.
    pub fn drawn_link(&self) -> Cow<'_, Link> {
        match self.tool {
            Tool::Paint | Tool::Walls => Cow::Owned(Link { look: Look::Walls, ..self.link.clone() }),
            Tool::Pan | Tool::Shift => Cow::Borrowed(&self.link),
        }
    }

    /// Whether there is a carving on show that could begin again with another seed.
    pub fn may_loop(&self) -> bool {
        (self.tool, self.link.view) == (Tool::Pan, View::Carve) && self.link.maze.is_none()
    }

    pub fn is_looping(&self) -> bool {
        self.link.loops && self.may_loop()
    }

    /// Whether the view is one in which the tree can be unfolded.
    pub fn may_unfold(&self) -> bool {
        self.tool == Tool::Pan && matches!(self.link.view, View::Carve | View::Race)
    }

    pub fn can_shift(&self) -> bool {
        self.link.recipe.braid.is_none()
            && self.link.recipe.weave.is_none()
            && !self.link.recipe.is_a_dungeon()
            && !self.link.recipe.draws()
    }

    pub fn has_walls_to_edit(&self) -> bool {
        let algorithm = self.link.recipe.algorithm;
        self.link.maze.is_some() || !(algorithm.is_fixed() && algorithm.is_labyrinth())
    }

    /// Whether the user has changed the maze by hand.
    pub fn is_edited(&self) -> bool {
        self.edited.is_some() || self.is_drawn
    }

    /// Whether the view has brushes. A student's steps fit only the maze that they came with.
    pub fn can_draw(&self) -> bool {
        self.link.view == View::Solve && self.has_walls_to_edit() && !self.link.has_solvers_steps()
    }

    /// Whether a brush is in hand.
    pub fn is_drawing(&self) -> bool {
        self.can_draw() && self.brush != Brush::Move
    }

    /// A few words that say what the maze is.
    pub fn title(&self) -> String {
        match (&self.link.maze, self.is_edited()) {
            (None, _) => self.link.recipe.label(),
            _ if self.link.has_steps() => Recording::about().name.to_owned(),
            (_, false) => "Loaded maze".to_owned(),
            _ => "Edited maze".to_owned(),
        }
    }

    pub fn can_move_ends(&self) -> bool {
        let recipe = &self.link.recipe;
        self.link.maze.is_none()
            && recipe.compat.is_none()
            && !recipe.algorithm.is_labyrinth()
            && !recipe.draws()
    }

    /// The saved game, if it belongs to the current maze.
    pub fn game_in_hand(&self) -> Option<&SavedGame> {
        self.game.as_ref().filter(|game| game.maze == SavedGame::maze_of(&self.link))
    }

    /// A sentence that says what of the user's own `next` has dropped, if anything.
    pub fn work_dropped_in(&self, next: &Self) -> Option<&'static str> {
        let goes_on = |game: &SavedGame| next.game_in_hand().is_some_and(|later| later.continues(game));
        // The race has its own algorithm, but the game is there again on the way back.
        let only_looks_away =
            self.link.view != next.link.view && self.link.recipe.seed == next.link.recipe.seed;
        if self.game_in_hand().is_some_and(|game| !goes_on(game))
            && !(only_looks_away && self.game == next.game)
        {
            Some("Your game was replaced.")
        } else if self.outline.painted
            && self.link.recipe.shape().is_some()
            && self.link.recipe.shape() != next.link.recipe.shape()
        {
            Some("Your drawing has been replaced.")
        } else if !self.outline.word.is_empty()
            && next.outline.word.is_empty()
            && next.link.recipe.shape().is_some()
        {
            Some("Your word has been replaced.")
        } else {
            (self.is_edited() && !next.is_edited()).then_some("Your edited maze has been replaced.")
        }
    }

    /// After Back or Forward from `left`, keeps its game unless this place has another one to return to.
    pub fn keep_game_of(&mut self, left: &Self) {
        let Some(game) = &left.game else { return };
        // A step between two entries of the Play view undoes or redoes a restart.
        let is_within_play = (self.link.view, left.link.view) == (View::Play, View::Play);
        if !is_within_play && self.game_in_hand().is_none_or(|earlier| game.continues(earlier)) {
            self.game = Some(game.clone());
        }
    }

    /// Whether moving to `next` would lose something that Back should restore, and so needs a new history entry.
    pub fn is_lost_in(&self, next: &Self) -> bool {
        let (old, new) = (&self.link.recipe, &next.link.recipe);
        let image = |place: &Self| place.outline.image.map(|image| image.id);
        let is_adjusted = !self.outline.painted && !next.outline.painted && image(self).is_some();
        let own_mask = self.tool == Tool::Paint || matches!(old.shape(), Some(Mask::Stencil(_)));
        (self.link.view, self.link.study, self.link.lesson, self.tool)
            != (next.link.view, next.link.study, next.link.lesson, next.tool)
            || (&self.link.maze, &old.seed, image(self)) != (&next.link.maze, &new.seed, image(next))
            || old.algorithm != new.algorithm
                && (old.algorithm.is_labyrinth() || new.algorithm.is_labyrinth())
            || old.shape() != new.shape() && own_mask && !is_adjusted
            || matches!(old.ends, Ends::Cells(..)) && !matches!(new.ends, Ends::Cells(..))
            || self.link.view == View::Play && self.game_in_hand().is_some() && next.game_in_hand().is_none()
    }
}

/// Whether two recipes differ in any setting whose `Part` satisfies `among`.
pub fn differ(one: &Recipe, other: &Recipe, among: impl Fn(Part) -> bool) -> bool {
    SETTINGS.iter().any(|setting| among(setting.part) && (setting.get)(one) != (setting.get)(other))
}

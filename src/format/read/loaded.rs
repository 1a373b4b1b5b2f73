//! A maze from a file, and what had to be assumed to read it.

use super::{no_such_maze, unreadable};
use crate::format::write::replay::{complete_within, quick_steps, run_within};
use crate::link::Link;
use crate::link::address::has_seed;
use crate::text::{grouped, keyed};
use crate::{MAX_CELLS, Puzzle, Recipe, Result, Seed, Source};

keyed! {
    /// What an assumption is about.
    pub enum Topic {
        /// Which character or colour is wall.
        Walls = "walls",
        /// How many columns and rows there are.
        Size = "size",
        /// Where the start and the goal came from.
        Ends = "ends",
        /// Walls that the file does not show, and what was put in their place.
        Hidden = "hidden",
        /// Something in the file that is not in the maze.
        PassedOver = "passed-over",
    }
}

/// Something that a file does not state, and that the reader chose.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Assumption {
    /// What it is about.
    pub topic: Topic,
    /// What was chosen, in a sentence that can be shown to a user.
    pub sentence: String,
    /// Whether another choice was likely enough that someone should check it.
    pub is_doubtful: bool,
}

impl Topic {
    pub(super) fn said(self, sentence: impl Into<String>) -> Assumption {
        Assumption { topic: self, sentence: sentence.into(), is_doubtful: false }
    }

    pub(super) fn doubted(self, sentence: impl Into<String>) -> Assumption {
        self.doubted_if(true, sentence)
    }

    pub(super) fn doubted_if(self, is_doubtful: bool, sentence: impl Into<String>) -> Assumption {
        Assumption { is_doubtful, ..self.said(sentence) }
    }
}

/// Where a maze lies in the picture that it was read from, so that it can be drawn over that picture.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Tracing {
    /// The picture's width and height in pixels, once it is upright.
    pub size: [u32; 2],
    /// The lines between the columns of cells and those between the rows, in pixels, with the outer ones.
    pub lines: [Vec<f64>; 2],
    /// The middle of each wall that a mark hides, in pixels.
    pub hidden: Vec<[f64; 2]>,
}

/// A maze from a file.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Loaded {
    /// The maze, with the recipe and seed that the file records.
    pub source: Source,
    /// What was recognised and what was assumed, in a few sentences.
    pub note: String,
    /// What was assumed. There is nothing here for a whole save of Mazewright's or py_maze's.
    pub assumptions: Vec<Assumption>,
    /// Where the maze lies in the picture, if it was read from pixels.
    pub tracing: Option<Tracing>,
}

impl Loaded {
    /// Whether the file records a recipe that makes exactly this maze. It makes the maze to find out,
    /// but gives up on a random walk far longer than usual, which on a thin grid could take days.
    pub fn matches_recipe(&self) -> bool {
        self.source.is_quickly_remade()
    }

    pub(super) fn new(puzzle: Puzzle, note: String) -> Self {
        Self { source: Source::new(puzzle), note, assumptions: Vec::new(), tracing: None }
    }

    /// The same maze with other ends. Its recipe is dropped if it no longer describes it.
    pub fn with_ends(mut self, ends: crate::Ends) -> Result<Self> {
        self.source = self.source.with_ends(ends)?;
        self.restate(Topic::Ends.said("The ends are those that you chose."));
        Ok(self)
    }

    /// Whether nothing that was assumed is in doubt.
    pub fn is_certain(&self) -> bool {
        !self.assumptions.iter().any(|assumption| assumption.is_doubtful)
    }

    /// Records an assumption, and adds its sentence to the note.
    pub(super) fn assuming(mut self, assumption: Assumption) -> Self {
        self.note = format!("{} {}", self.note, assumption.sentence);
        self.assumptions.push(assumption);
        self
    }

    /// Puts an assumption in the place of the one on the same topic.
    pub(super) fn restate(&mut self, new: Assumption) {
        if let Some(old) = self.assumptions.iter_mut().find(|old| old.topic == new.topic) {
            self.note = self.note.replace(&old.sentence, &new.sentence);
            *old = new;
        }
    }

    /// Forgets what was assumed about a save of Mazewright's or py_maze's, whose format states all that.
    pub(super) fn stated(mut self) -> Self {
        self.assumptions
            .retain(|it| it.topic == Topic::PassedOver || it.is_doubtful && it.topic != Topic::Ends);
        self
    }

    /// If `is` holds, adds a sentence about something in the file that is not in the maze.
    pub(super) fn leaving_out(self, is: bool, sentence: &str) -> Self {
        if is { self.assuming(Topic::PassedOver.said(sentence)) } else { self }
    }

    /// Adds what the file says of the maze's origin. A damaged recipe does not spoil the maze.
    pub(super) fn with_record(mut self, recipe: Option<&str>, seed: Option<Seed>) -> Self {
        let parse = |query: &str| -> Result<Recipe> {
            let names_seed = has_seed(query);
            let seed = seed.clone().or(names_seed.then(|| Seed::from(0)));
            Ok(Link::parse(query, seed.ok_or_else(|| unreadable("it has no seed"))?, MAX_CELLS)?.recipe)
        };
        let grid = self.source.puzzle.grid();
        let fits = |recipe: &Recipe| {
            recipe.algorithm.is_labyrinth()
                || (grid.tiling(), u64::from(grid.len()), grid.topology())
                    == (Some(recipe.grid), recipe.cell_count(), recipe.topology())
        };
        match recipe.map(parse) {
            Some(Ok(recipe)) if !fits(&recipe) => {
                let size = recipe.grid.size_label(recipe.width, recipe.height) + &recipe.topology().label();
                let sentence =
                    format!("Its recipe is for {size}, so rows may be missing; the recipe is left out.");
                self = self.assuming(Topic::Size.doubted(sentence));
            }
            Some(Ok(recipe)) => {
                (self.source.seed, self.source.recipe) = (Some(recipe.seed.clone()), Some(recipe));
            }
            Some(Err(_)) => {
                self =
                    self.assuming(Topic::PassedOver.said("Its recipe could not be read, and is left out."));
            }
            None => {}
        }
        self.source.seed = self.source.seed.or(seed);
        self
    }

    /// Restores from its recipe what text has no room for: terrain and a quest, and if no wall has been changed, rooms, blocks and a picture.
    pub(super) fn with_what_text_lacks(mut self) -> Self {
        if self.source.recipe.as_ref().is_some_and(|it| it.is_a_dungeon() || it.has_obstacles() || it.draws())
        {
            if let Some(whole) = self.remade() {
                self.source.puzzle = whole;
                return self;
            }
            self = self.assuming(Topic::PassedOver.said("It differs from the maze of its recipe, so any rooms, blocks or picture are now plain passages and walls."));
        }
        if let Some(Recipe { seed, terrain, .. }) = &self.source.recipe {
            self.source.puzzle = crate::task::finish(self.source.puzzle.with_terrain(seed, *terrain));
        }
        if let Some(recipe) =
            self.source.recipe.as_ref().filter(|it| it.rules.mode == crate::recipe::Mode::Quest)
        {
            self.source.puzzle = self.source.puzzle.lay_quest(&recipe.seed, recipe.rules.quest_stages);
        }
        self
    }

    /// The recipe's maze, if it has the same passages, ends and collectibles as this one.
    fn remade(&self) -> Option<Puzzle> {
        let (recipe, read) = (self.source.recipe.as_ref()?, &self.source.puzzle);
        let (made, _) = complete_within(run_within(recipe, read.grid())?, quick_steps(read.grid()))?;
        let is_same = made.maze().passages().eq(read.maze().passages())
            && made.ends() == read.ends()
            && made.collectibles() == read.collectibles();
        is_same.then_some(made)
    }

    /// Says which of a file's mazes this is, or refuses an `nth` that is past the last.
    pub(super) fn one_of(self, mazes: usize, nth: u32) -> Result<Self> {
        if nth as usize > mazes {
            return Err(no_such_maze(mazes, nth));
        }
        let which = if nth == 1 { "the first".to_owned() } else { format!("number {}", grouped(nth)) };
        let sentence = format!("The file holds {} mazes, and this is {which}.", grouped(mazes as u64));
        Ok(self.leaving_out(mazes > 1, &sentence))
    }
}

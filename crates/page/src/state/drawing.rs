//! The Solve view's brushes, the grounds to start drawing from, and the record that Undo and Redo go through.

use mazewright::maze::RelativeEnds;
use mazewright::text::keyed;
use mazewright::{Algorithm, Ends, Grid, Recipe, Result, Share};

use super::place::{Place, whole_grid};
use super::size::Sizing;

keyed! {
    /// What dragging on the maze does in the Solve view.
    #[derive(Default)]
    pub enum Brush {
        /// It draws nothing: it pans, or moves an end.
        #[default]
        Move = "move",
        Wall = "wall",
        Block = "block",
        Mud = "mud",
        Eraser = "eraser",
    }
}

/// The cost that the mud brush paints at first.
pub const USUAL_MUD: u8 = 5;

keyed! {
    /// Something to start drawing from.
    pub enum Ground {
        Maze = "maze",
        Open = "open",
        Obstacles = "obstacles",
        Terrain = "terrain",
    }
}

impl Ground {
    /// The ground that a recipe makes.
    pub fn of(recipe: &Recipe) -> Self {
        match recipe.algorithm {
            Algorithm::Open if !recipe.obstacles.is_none() => Self::Obstacles,
            Algorithm::Open if !recipe.terrain.is_none() => Self::Terrain,
            Algorithm::Open => Self::Open,
            _ => Self::Maze,
        }
    }

    /// Lays this ground on the place's grid, and picks a brush that suits it. `shown` is the grid of a loaded maze.
    pub fn lay(self, place: &mut Place, shown: Option<&Grid>) -> Result<()> {
        let (was, recipe) = (Self::of(&place.link.recipe), &mut place.link.recipe);
        let form = |recipe: &Recipe| {
            (recipe.grid, recipe.width, recipe.height, recipe.topology(), recipe.mask.is_some())
        };
        if let Some(other) =
            shown.map(|grid| recipe.on(grid)).transpose()?.filter(|other| form(other) != form(recipe))
        {
            (*recipe, place.sizing) = (other.clone(), Sizing::of(&other));
            (recipe.ends, recipe.compat) = (Ends::Farthest, None);
        }
        let share = |ground, percent| if self == ground { Share::percent(percent) } else { Share::NONE };
        (recipe.obstacles, recipe.terrain) = (share(Self::Obstacles, 25), share(Self::Terrain, 50));
        (place.link.maze, place.brush) = match self {
            Self::Maze => (None, Brush::Wall),
            Self::Terrain => (None, Brush::Mud),
            _ => (None, Brush::Block),
        };
        if self == Self::Maze && was == Self::Maze {
            return Ok(());
        }
        // The farthest cells are always joined, whatever the obstacles.
        (recipe.algorithm, recipe.ends, place.relative_ends) = (Algorithm::Backtracker, Ends::Farthest, None);
        if self != Self::Maze {
            (recipe.algorithm, recipe.compat, recipe.weave) = (Algorithm::Open, None, Share::NONE);
            (recipe.route, place.draws_shape) = (None, false);
        }
        if matches!(self, Self::Open | Self::Terrain) {
            let grid = whole_grid(recipe)?;
            let inside = recipe.mask.as_ref().map(|mask| mask.covering(&grid));
            let ends =
                RelativeEnds::ACROSS.ends(&grid, &|cell| inside.as_ref().is_none_or(|inside| inside(cell)));
            drop(inside);
            (recipe.ends, place.relative_ends) = (ends.unwrap_or(Ends::Farthest), Some(RelativeEnds::ACROSS));
        }
        Ok(())
    }
}

/// The most that Undo keeps: a number of mazes, and the bytes of their packed text.
const MOST_KEPT: (usize, usize) = (500, 32 << 20);

/// The mazes that the Solve view has shown before and after the present one.
#[derive(Default)]
pub struct Versions {
    /// The nearest in each is last.
    before: Vec<Place>,
    after: Vec<Place>,
}

impl Versions {
    /// Records the place whose maze has just been changed.
    pub fn keep(&mut self, place: Place) {
        self.after.clear();
        self.before.push(place);
        let bytes =
            |places: &[Place]| places.iter().flat_map(|it| &it.link.maze).map(String::len).sum::<usize>();
        while self.before.len() > MOST_KEPT.0 || bytes(&self.before) > MOST_KEPT.1 {
            self.before.remove(0);
        }
    }

    /// Whether there is a version to undo to, or one `ahead` to redo to.
    pub fn has_one(&self, ahead: bool) -> bool {
        !if ahead { &self.after } else { &self.before }.is_empty()
    }

    /// The `present` place with the maze of the version before it, or of the one `ahead`.
    pub fn turn(&mut self, present: &Place, ahead: bool) -> Option<Place> {
        let (from, to) =
            if ahead { (&mut self.after, &mut self.before) } else { (&mut self.before, &mut self.after) };
        let (mut place, mut link) = (from.pop()?, present.link.clone());
        to.push(present.clone());
        (link.recipe, link.maze) = (place.link.recipe, place.link.maze);
        (place.link, place.brush, place.mud) = (link, present.brush, present.mud);
        Some(place)
    }
}

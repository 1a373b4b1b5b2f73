//! A solver's progress through a quest.
//!
//! No solver knows of doors. Each [`Leg`] is handed to it as a puzzle of its own, in which the shut doors are walls and the
//! goal is the next box.

use crate::grid::Cell;
use crate::maze::{End, Leg, Puzzle, Route, Spot};
use crate::task::finish;

#[derive(Clone)]
pub(super) struct Errands {
    items: Vec<u32>,
    /// The box that the current leg leads to, unless it is the last leg.
    pub sought: Option<(Spot, u32)>,
    /// The solver's route over the legs that it has finished.
    pub behind: Route,
}

impl Errands {
    /// The errands of a puzzle and its first leg, if it has a quest.
    pub(super) fn begin(puzzle: &Puzzle) -> Option<(Box<Self>, Puzzle)> {
        puzzle.quest()?;
        let behind = Route::new(puzzle.grid(), puzzle.start().cell);
        let mut errands = Self { items: Vec::new(), sought: None, behind };
        let leg = errands.plan(puzzle, puzzle.start())?;
        Some((Box::new(errands), leg))
    }

    fn plan(&mut self, puzzle: &Puzzle, start: End) -> Option<Puzzle> {
        let goal = [Spot::cell(puzzle.goal().cell)];
        let Leg { maze, to, item } =
            finish(puzzle.quest()?.leg(puzzle.maze(), start.cell, &goal, &self.items));
        self.sought = item.map(|item| (to, item));
        Some(puzzle.part(maze, (start, End { cell: to.cells().0, door: None })))
    }

    /// Takes the item at the end of `route`, and returns the next leg.
    pub(super) fn fetch(&mut self, puzzle: &Puzzle, route: &[Cell]) -> Option<Puzzle> {
        let ((spot, item), maze) = (self.sought?, puzzle.maze());
        let way = route.windows(2).filter_map(|pair| maze.exits(pair[0]).find(|edge| edge.to == pair[1]));
        way.clone().chain(spot.detour(maze, way.clone().next_back())).for_each(|edge| self.behind.push(edge));
        self.items.push(item);
        self.plan(puzzle, End { cell: self.behind.tip(), door: None })
    }

    /// The sentence for the first step of a leg.
    pub(super) fn sentence(&self) -> String {
        let target = self.sought.map_or("the goal".to_owned(), |(_, item)| format!("box {item}"));
        match self.items.last() {
            Some(item) => {
                format!("It has the item for door {item}. It starts again from here, to look for {target}.")
            }
            None => format!("Shut doors are walls to the solver. It begins by looking for {target}."),
        }
    }
}

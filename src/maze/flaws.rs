//! Why some steps did not make a perfect maze.

use super::{Mark, Maze, Step, Thinking};
use crate::grid::{Cell, Edge, Sets};
use crate::text::{counted, grouped, listed};

/// The first loop of a maze, and the cells that it leaves out.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Flaws {
    /// The step that closed the first remaining loop, from 1, and its passage. The step is 0 if no step made the loop.
    pub first_loop: Option<(u64, Edge)>,
    /// The cells that are not in the largest piece, in order.
    pub left_out: Vec<Cell>,
}

impl Flaws {
    /// Finds the flaws of the maze that `steps` produced, or returns `None` if it is perfect.
    pub fn of(maze: &Maze, steps: &[Step]) -> Option<Self> {
        // Going backward finds the step that last opened each passage.
        let (mut older, mut opened) = (maze.clone(), Vec::new());
        for (index, step) in steps.iter().enumerate().rev() {
            if let Step::Link(edge) = *step
                && older.open(edge.from).has(edge.side)
            {
                older.wall(edge);
                opened.push((index as u64 + 1, edge));
            }
        }
        let (grid, mut first_loop) = (maze.grid(), None);
        let mut pieces = Sets::new(grid.len());
        for cell in 0..grid.len() {
            older.onward(cell).for_each(|edge| opened.push((0, edge)));
        }
        while let Some((step, edge)) = opened.pop() {
            if !pieces.join(edge.from, edge.to) {
                first_loop = first_loop.or(Some((step, edge)));
            }
        }
        let largest = pieces.root(grid.cells().min_by_key(|&cell| u32::MAX - pieces.size(cell))?);
        let left_out: Vec<Cell> = grid.cells().filter(|&cell| pieces.root(cell) != largest).collect();
        (first_loop.is_some() || !left_out.is_empty()).then_some(Self { first_loop, left_out })
    }

    /// The flaws in a sentence or two.
    pub fn sentence(&self) -> String {
        format!("This is not a perfect maze.{}", self.details())
    }

    /// A sentence for each flaw, with a space before it.
    pub(crate) fn details(&self) -> String {
        let mut text = String::new();
        match self.first_loop {
            Some((0, _)) => text.push_str(" It has a loop that no step made."),
            Some((step, Edge { from, to, .. })) => {
                text = format!(
                    "{text} Step {}, from cell {from} to {to}, closed the first loop.",
                    grouped(step)
                );
            }
            None => {}
        }
        let mut cells: Vec<String> = self.left_out.iter().take(6).map(Cell::to_string).collect();
        if self.left_out.len() > cells.len() {
            cells.push("others".to_owned());
        }
        if !cells.is_empty() {
            let count = counted(self.left_out.len() as u64, "cell");
            text = format!("{text} It leaves out {count}: {}.", listed(&cells, "and"));
        }
        text
    }
}

impl Thinking for Flaws {
    fn mark(&self, cell: Cell) -> Mark {
        if self.left_out.binary_search(&cell).is_ok() { Mark::Spent } else { Mark::Settled }
    }
}

//! What a step did and why, in words, in pseudocode and as lines on the maze.

use super::{Flood, Maze, Step};
use crate::grid::{Cell, Edge, Sides};

/// The explanation of one step. It is built afterwards, on request, so it costs the step loops nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Explanation {
    /// What happened, and why.
    pub sentence: String,
    /// Remarks on the grid and the settings, each after a space. They are apart so that the sentence stays short.
    pub aside: String,
    /// The algorithm's pseudocode.
    pub code: Vec<&'static str>,
    /// A bit for each line of `code` that ran.
    pub ran: u16,
    /// The line that the sentence tells of, which need not be the last that ran.
    pub line: Option<usize>,
    /// The edges that the step chose among, or the gap that a dividing wall leaves.
    pub choices: Vec<Edge>,
    /// The wall whose opening closes a loop, or would have.
    pub closing: Option<Edge>,
    /// The loop that was erased.
    pub erased: Vec<Edge>,
    /// The name of the algorithm's working collection, such as its stack or frontier, and its current size.
    pub store: Option<(&'static str, u32)>,
}

impl Explanation {
    /// `ran` lists the lines that ran, and ends with the one that the sentence tells of.
    pub(crate) fn new(code: &[&'static str], ran: &[u8], sentence: &str) -> Self {
        let line = ran.last().map(|&line| line.into());
        let ran = ran.iter().fold(0, |bits, line| bits | 1 << line);
        Self { sentence: sentence.to_owned(), code: code.to_vec(), ran, line, ..Self::default() }
    }

    pub(crate) fn among(self, maze: &Maze, cell: Cell, sides: Sides) -> Self {
        Self { choices: maze.grid().edges(cell, sides).collect(), ..self }
    }

    /// Returns this explanation with `wall` as the one that closes a loop.
    pub fn closing(self, wall: Edge) -> Self {
        Self { closing: Some(wall), ..self }
    }

    pub(crate) fn storing(self, name: &'static str, count: usize) -> Self {
        Self { store: Some((name, count as u32)), ..self }
    }

    /// Returns this explanation with `lines` put in front of its pseudocode.
    pub(crate) fn after(self, lines: &[&'static str]) -> Self {
        let line = self.line.map(|line| line + lines.len());
        Self { code: [lines, &self.code].concat(), ran: self.ran << lines.len(), line, ..self }
    }

    /// Whether a line of the pseudocode ran.
    pub fn has_run(&self, line: usize) -> bool {
        line < self.code.len() && self.ran >> line & 1 == 1
    }

    /// The loop that the step erased, closed or refused to close. Finding it may search the whole maze.
    pub fn its_loop(&self, maze: &Maze) -> Vec<Edge> {
        let Some(wall) = self.closing else { return self.erased.clone() };
        let mut without = maze.clone();
        without.apply(Step::Wall(wall));
        Flood::new(&without, wall.to).way_from(&without, wall.from)
    }
}

/// Explains the step just taken. There is no default method, so that a wrapper cannot forget to delegate.
pub(crate) trait Narrator {
    /// `maze` is as the step left it.
    fn explain(&self, step: Step, maze: &Maze) -> Explanation;
}

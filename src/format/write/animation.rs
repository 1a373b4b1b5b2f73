//! The steps that lead to a finished maze, for an animation of it.

use super::replay::{MOST_STEPS, replay};
use super::view::Lanes;
use crate::draw::{Drawing, Palette, Pens, Scene, Trail};
use crate::format::Options;
use crate::maze::Thinking;
use crate::{Edge, Maze, Puzzle, Run, Source};

/// What an animation shows, and how far it has got.
pub(crate) enum Animation {
    /// The maze's own carving.
    Carving(Run),
    /// A view of the page.
    View(Lanes),
    /// For a maze whose carving is not known: its passages opening in depth-first order.
    Tracing { maze: Maze, passages: std::vec::IntoIter<Edge>, last: Option<Edge> },
}

impl Animation {
    /// The animation of a maze, and its length in steps.
    pub(crate) fn new(source: &Source, view: Option<Lanes>) -> (Self, u64) {
        if let Some(lanes) = view.filter(|lanes| lanes.length() > 0 || lanes.are_solids()) {
            let steps = lanes.length();
            return (Self::View(lanes), steps);
        }
        if let Some((run, steps)) = replay(source, MOST_STEPS) {
            return (Self::Carving(run), steps);
        }
        let passages = depth_first(&source.puzzle).into_iter();
        let steps = passages.len() as u64;
        (Self::Tracing { maze: Maze::walled(source.puzzle.grid()), passages, last: None }, steps)
    }

    /// Takes some steps, which are shown for some `seconds`.
    pub(crate) fn advance(&mut self, steps: u64, seconds: f64) {
        match self {
            Self::Carving(run) => drop(run.advance(steps)),
            Self::View(lanes) => {
                lanes.advance(steps);
                lanes.follow(seconds);
            }
            Self::Tracing { maze, passages, last } => {
                for edge in passages.take(steps as usize) {
                    maze.link(edge);
                    *last = Some(edge);
                }
            }
        }
    }

    /// The current scene, or `None` for a view, which may have several lanes.
    pub(crate) fn scene<'a>(&'a self, trail: &'a mut Trail, palette: &'a Palette) -> Option<Scene<'a>> {
        match self {
            Self::View(_) => None,
            Self::Carving(run) => {
                trail.set(run.maze().grid(), run.trail());
                Some(Scene::of_run(run, trail, palette))
            }
            Self::Tracing { maze, last, .. } => {
                let head = last.map(|edge| maze.grid().layout().centre(edge.to));
                Some(Scene { head, thinking: Some(&Unmarked), ..Scene::new(maze, palette) })
            }
        }
    }

    pub(crate) fn drawing(&self, options: &Options, pens: Pens) -> Drawing {
        if let Self::View(lanes) = self {
            return lanes.drawing(options, pens, false);
        }
        let (mut trail, palette) = (Trail::default(), options.palette());
        let Some(scene) = self.scene(&mut trail, &palette) else { return Drawing::default() };
        let (cells, scene) = (0..scene.grid().len(), Scene { inset: options.inset, ..scene });
        let cells = std::slice::from_ref(&cells);
        scene.draw_cells(cells, pens).with(scene.draw_markers(cells, 8.0 * pens.pixel, 1))
    }
}

/// Leaves each cell looking uncarved until it has a passage.
struct Unmarked;

impl Thinking for Unmarked {
    fn mark(&self, _: crate::Cell) -> crate::maze::Mark {
        crate::maze::Mark::Plain
    }
}

/// Every passage once, walking from the start and then through any part that it does not reach.
fn depth_first(puzzle: &Puzzle) -> Vec<Edge> {
    let (mut left, mut order) = (puzzle.maze().clone(), Vec::new());
    for first in std::iter::once(puzzle.start().cell).chain(puzzle.grid().cells()) {
        let mut stack = vec![first];
        while let Some(cell) = stack.pop() {
            let Some(side) = left.open(cell).first() else { continue };
            let edge = puzzle.grid().edge(cell, side);
            left.wall(edge);
            order.push(edge);
            stack.extend([cell, edge.to]);
        }
    }
    order
}

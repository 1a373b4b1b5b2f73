//! Highlights the wall, the choices and the loop that a step's explanation refers to.

use kurbo::{BezPath, Rect};

use super::shapes::disc;
use super::{Drawing, Paint, Palette, trace};
use crate::grid::{Edge, EdgeKind, Grid};
use crate::maze::{Explanation, Maze, Step};

/// Past this many cells a loop is not drawn, since finding it searches the whole maze.
const MOST_LOOP_CELLS: u32 = 1 << 18;

/// The parts of the maze that one step's explanation refers to.
#[derive(Debug, Default)]
pub struct Highlight {
    /// The wall that was tested, and whether it now stands.
    pub wall: Option<(Edge, bool)>,
    /// The edges that the step chose among.
    pub choices: Vec<Edge>,
    /// The loop that the step erased, closed or refused to close.
    pub its_loop: Vec<Edge>,
}

impl Highlight {
    pub(crate) fn is_empty(&self) -> bool {
        self.wall.is_none() && self.choices.is_empty() && self.its_loop.is_empty()
    }

    /// The highlight for a step, in the maze as that step left it.
    pub fn of((step, explanation): &(Step, Explanation), maze: &Maze) -> Self {
        let wall = match *step {
            Step::Link(edge) => Some((edge, false)),
            Step::Keep(edge) | Step::Wall(edge) => Some((edge, true)),
            _ => None,
        };
        let its_loop = if maze.grid().len() > MOST_LOOP_CELLS {
            explanation.erased.clone()
        } else {
            explanation.its_loop(maze)
        };
        Self { wall, choices: explanation.choices.clone(), its_loop }
    }

    /// The bounding box of everything that is highlighted.
    pub fn bounds(&self, grid: &Grid) -> Option<Rect> {
        let edges = self.wall.iter().map(|wall| &wall.0).chain(&self.choices).chain(&self.its_loop);
        let around = |edge: &Edge| {
            let lines = grid.tracks(*edge).chain(grid.wall_of(*edge)).chain(grid.wall_of(edge.reversed()));
            let start = Rect::from_center_size(grid.layout().centre(edge.from), (0.3, 0.3));
            lines.fold(start, |area, line| {
                area.union(Rect::from_points(line.from, line.to).inflate(0.15, 0.15)).union_pt(line.at(0.5))
            })
        };
        edges.map(around).reduce(|one, other| one.union(other)).map(|area| area.inflate(0.4, 0.4))
    }

    pub(super) fn draw(&self, grid: &Grid, palette: &Palette, drawing: &mut Drawing) {
        let (layout, mut paths) = (grid.layout(), [(); 3].map(|()| BezPath::new()));
        let line = |share: f64| Paint::round(share * layout.room());
        for track in self.its_loop.iter().flat_map(|&edge| grid.tracks(edge)) {
            trace(&mut paths[0], track);
        }
        if let Some((edge, stands)) = self.wall {
            // A wall that has opened is drawn as its two stumps.
            let parts: &[(f64, f64)] = if stands { &[(0.0, 1.0)] } else { &[(0.0, 0.15), (0.85, 1.0)] };
            let far = (grid.kind(edge) != EdgeKind::Flat).then(|| edge.reversed());
            for end in [edge].into_iter().chain(far) {
                match grid.wall_of(end) {
                    Some(wall) => {
                        for &(from, to) in parts {
                            trace(&mut paths[1], wall.part(from, to));
                        }
                    }
                    // A stair has a ring at each end.
                    None => disc(&mut paths[1], layout.centre(end.from), 0.42 * layout.room()),
                }
            }
        }
        for &edge in &self.choices {
            let place = grid.wall_of(edge).map_or(layout.centre(edge.to), |wall| wall.at(0.5));
            disc(&mut paths[2], place, 0.11 * layout.room());
        }
        let [its_loop, wall, choices] = paths;
        if palette.look != crate::link::Look::Walls {
            drawing.add("halo", its_loop.clone(), palette.paper, line(0.26));
        }
        drawing.add("loop", its_loop, palette.lanes[3], line(0.14));
        drawing.add("tested", wall, palette.route, line(0.2));
        drawing.add("halo", choices.clone(), palette.paper, line(0.08));
        drawing.add("choices", choices, palette.route, Paint::Fill);
    }
}

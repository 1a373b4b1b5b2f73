//! What stands on the maze: the start, the goal, collectibles and the walker.

use std::ops::Range;

use kurbo::BezPath;

use super::shapes::{disc, star};
use super::signs::{Signs, floor_names};
use super::{Colour, Drawing, Paint, Scene, inset, quest};
use crate::grid::{Cell, Tiling};
use crate::maze::{Spot, Step};
use crate::play::Game;

/// Stairs and seam labels are drawn only while the minimum size of a marker is under this many cells.
const LEGIBLE: f64 = 3.2;

impl Scene<'_> {
    /// Draws the markers. The ends and the walker are at least `least` across, so that they can be
    /// found among tiny cells; of the collectibles in `runs`, one in `every` is drawn.
    pub fn draw_markers(&self, runs: &[Range<Cell>], least: f64, every: usize) -> Drawing {
        let (layout, palette, mut drawing) = (self.grid().layout(), self.palette, Drawing::default());
        if let Some(highlight) = self.highlight.filter(|it| !it.is_empty() && self.unfolded <= 0.0) {
            highlight.draw(self.grid(), palette, &mut drawing);
        }
        let size = (layout.room() * if self.is_inset() { inset::SMALLER } else { 1.0 }).max(least);
        if let Some(puzzle) =
            self.puzzle.filter(|it| it.quest().is_some() && self.finished && self.unfolded <= 0.0)
        {
            let room = if self.game.is_some() { layout.room() } else { size };
            drawing = drawing.with(quest::draw(
                puzzle,
                self.grid(),
                self.game,
                &|spot| !self.is_fogged(spot.cells().0),
                room,
                palette,
            ));
        }
        let mut add = |name, colour: Colour, build: &dyn Fn(&mut BezPath)| {
            let mut path = BezPath::new();
            build(&mut path);
            if (least > layout.room() || self.is_colourful()) && name != "collectibles" && name != "target" {
                drawing.add("halo", path.clone(), palette.paper, Paint::round(0.2 * size));
            }
            drawing.add(name, path, colour, Paint::Fill);
        };
        if let Some(puzzle) = self.puzzle {
            add("start", palette.route, &|path| disc(path, self.centre(puzzle.start().cell), 0.3 * size));
            add("goal", palette.route, &|path| {
                star(path, self.centre(puzzle.goal().cell), 0.44 * size, 5, 0.48);
            });
            let all = if self.finished && self.unfolded <= 0.0 { puzzle.collectibles() } else { &[] };
            let from = |cell| all.partition_point(|spot| *spot < Spot::cell(cell));
            let waiting = |spot: &&Spot| {
                !self.is_fogged(spot.cells().0) && self.game.is_none_or(|game| game.is_waiting(**spot))
            };
            let radius = 0.23 * layout.room().max(least * 0.6);
            add("collectibles", palette.collectible, &|path| {
                let places = runs.iter().flat_map(|run| from(run.start)..from(run.end));
                let spots =
                    places.filter(|place| place % every == 0).map(|place| &all[place]).filter(waiting);
                spots.for_each(|spot| star(path, spot.point(self.grid()), radius, 2, 0.8));
            });
        }
        if let Some(centre) = self.target.map(|cell| layout.centre(cell)) {
            for (colour, radius) in [(palette.route, 0.42), (palette.paper, 0.3), (palette.route, 0.16)] {
                add("target", colour, &|path| disc(path, centre, radius * size));
            }
        }
        let is_numbered = self.numbers && self.has_room_for_numbers();
        if let Some(head) = self.head.filter(|_| !is_numbered) {
            add("head", palette.head, &|path| disc(path, head, 0.33 * size));
        }
        if let Some(chaser) = self.chaser {
            add("chaser", palette.quest, &|path| star(path, chaser, 0.48 * size, 8, 0.62));
        }
        let examined = self.step.filter(|_| is_numbered && self.head.is_some()).map(Step::head);
        for (name, cell, colour) in [("head", examined, palette.head), ("next", self.next, palette.route)] {
            let outline = cell.map(|cell| self.outline(cell)).unwrap_or_default();
            drawing.add(name, outline, colour, Paint::round((0.09 * layout.room()).max(0.12 * least)));
        }
        drawing = drawing.with(self.draw_numbers(runs));
        if let Some(errand) = self.game.and_then(Game::errand) {
            let mut ring = BezPath::new();
            disc(&mut ring, errand.point(self.grid()), 0.75 * size);
            drawing.add("errand", ring, palette.route, Paint::round(0.14 * size));
        }
        if let Some(net) = self.grid().net().filter(|_| self.unfolded <= 0.0) {
            let ragged = if self.grid().tiling() == Some(Tiling::Sphere) { 0.3 } else { 0.0 };
            return drawing.with(super::net::letters(net, palette, ragged));
        } else if self.grid().topology().is_flat() || self.unfolded > 0.0 {
            return drawing;
        }
        drawing.with(self.draw_signs(if least < LEGIBLE * layout.room() { runs } else { &[] }))
    }

    fn draw_signs(&self, runs: &[Range<Cell>]) -> Drawing {
        let (grid, mut signs) = (self.grid(), Signs::default());
        for cell in runs.iter().cloned().flatten().filter(|_| !grid.topology().weave) {
            let leaving = self.maze.open(cell) & (grid.beyond_faces(cell) | grid.seams(cell));
            if !leaving.is_empty() && !self.is_fogged(cell) {
                let is_taken = self.puzzle.is_some_and(|puzzle| puzzle.is_marked(cell))
                    || self.head == Some(grid.layout().centre(cell));
                signs.add(grid, cell, leaving, is_taken);
            }
        }
        signs.drawing(grid, self.palette).with(floor_names(grid, self.palette))
    }
}

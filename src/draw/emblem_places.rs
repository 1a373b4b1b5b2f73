//! Where the pictures at a maze's doors stand.

use kurbo::{PathEl, Point, Rect};

use super::signs::floor_names;
use super::{Emblem, PrintDrawing};
use crate::maze::End;

/// The sizes that are tried, as shares of the usual one.
const SIZES: [f64; 4] = [1.0, 0.8, 0.6, 0.45];
/// The moves that are tried at each size: along the wall, as a share of that size, and outward, as a share of a floor's name.
const MOVES: [(f64, f64); 5] = [(0.0, 0.0), (0.5, 0.0), (-0.5, 0.0), (1.0, 0.0), (0.0, 1.0)];

impl PrintDrawing<'_> {
    /// Each picture, with its square beyond the arrow at its door. It steps aside or shrinks, so as to cover no cell, no
    /// floor's name, and nothing of the other end's.
    pub(super) fn placed_emblems(&self) -> Vec<(&Emblem, Rect)> {
        let (ends, mut chosen) = (self.puzzle.ends(), Vec::<(&Emblem, Rect)>::new());
        for (index, emblem) in self.emblems.iter().enumerate() {
            let Some(emblem) = emblem else { continue };
            let marks = self.marks(ends[1 - index]);
            let is_clear = |place: &Rect| {
                !marks.iter().any(|&mark| place.contains(mark))
                    && !chosen.iter().any(|it| it.1.overlaps(*place))
                    && !self.covers_a_cell(*place)
            };
            let place = self.places(ends[index], ends[1 - index]).into_iter().flatten().find(is_clear);
            chosen.extend(place.map(|place| (emblem, place)));
        }
        chosen
    }

    /// The places for a picture at an end that has a door, from the best to the worst. Its first move is away from the `other`
    /// end. If nothing near will do, as in the gap between two floors, they go on along the wall without end.
    fn places(&self, end: End, other: End) -> Option<impl Iterator<Item = Rect>> {
        let (grid, (door, outward)) = (self.puzzle.grid(), self.doorway(end)?);
        let aside =
            outward.turn_90() * outward.turn_90().dot(door - grid.layout().centre(other.cell)).signum();
        let place = move |size: f64, (step, out): (f64, f64)| {
            let side = size * (grid.bounds_of_floor(0).size().max_side() / 7.0).max(2.0);
            let reach = side / 2.0 / outward.x.abs().max(outward.y.abs());
            let centre = door
                + outward * (self.wall / 2.0 + 1.5 * Self::arrow(grid) + reach + out * grid.heading_room());
            Rect::from_center_size(centre + aside * step * side, (side, side))
        };
        let near = SIZES.into_iter().flat_map(move |size| MOVES.map(|by| place(size, by)));
        let far = (2..u32::MAX)
            .flat_map(move |halves| [0.5, -0.5].map(|half| place(0.8, (half * f64::from(halves), 0.0))));
        Some(near.chain(far))
    }

    /// The points of the floors' names, and of the arrow at an end.
    fn marks(&self, end: End) -> Vec<Point> {
        let grid = self.puzzle.grid();
        let arrow = self
            .doorway(end)
            .map(|(door, outward)| door + outward * (self.wall / 2.0 + 1.25 * Self::arrow(grid)));
        let names = floor_names(grid, &self.palette).shapes;
        names
            .iter()
            .flat_map(|name| name.path.elements())
            .filter_map(PathEl::end_point)
            .chain(arrow)
            .collect()
    }

    fn covers_a_cell(&self, place: Rect) -> bool {
        const PROBES: u32 = 16;
        let grid = self.puzzle.grid().unblocked();
        let along = |index: u32| f64::from(index) * place.width() / f64::from(PROBES - 1);
        (0..PROBES * PROBES).any(|index| {
            let point = place.origin() + (along(index % PROBES), along(index / PROBES));
            grid.layout().probe(point).is_some_and(|probe| grid.contains(probe.cell))
        })
    }
}

#[cfg(all(test, feature = "files"))]
mod tests {
    use super::*;
    use crate::draw::Icon;
    use crate::format::Options;
    use crate::link::Link;

    #[test]
    fn a_picture_stands_by_its_door_and_covers_nothing() -> crate::Result<()> {
        let emblems = [Icon::Mouse, Icon::Cheese].map(|it| Some(Emblem::Icon(it)));
        let options = Options { emblems, ..Options::default() };
        for query in [
            "w=20&h=20&ends=4-5",
            "w=9&h=9&levels=2&ends=4-157",
            "w=6&h=6&levels=4&ends=rim",
            "levels=6&ends=across",
            "w=24&h=24&mask=star&ends=rim",
            "w=30&h=30&mask=heart&ends=rim",
        ] {
            for seed in 1..6 {
                let puzzle = Link::parse(query, seed.into(), 10_000)?.recipe.build()?;
                let (print, grid) = (options.print_drawing(&puzzle), puzzle.grid());
                let places: Vec<_> = print.placed_emblems().iter().map(|it| it.1).collect();
                let names = floor_names(grid, &options.palette()).shapes;
                let names = names.iter().flat_map(|it| it.path.elements()).filter_map(PathEl::end_point);
                let mut things = names.chain(grid.cells().map(|cell| grid.layout().centre(cell)));
                assert!(!places[0].overlaps(places[1]), "{query}, seed {seed}");
                assert!(
                    !things.any(|it| places.iter().any(|place| place.contains(it))),
                    "{query}, seed {seed}"
                );
                for (place, end) in places.iter().zip(puzzle.ends()) {
                    assert!(place.width() >= 0.9, "{query}, seed {seed}");
                    let away = place.center().distance(grid.layout().centre(end.cell));
                    assert!(
                        away < 1.5
                            + 2.0 * place.width()
                            + if grid.topology().levels > 1 { grid.bounds().height() / 2.0 } else { 0.0 },
                        "{query}, seed {seed}: {away}"
                    );
                }
            }
        }
        Ok(())
    }
}

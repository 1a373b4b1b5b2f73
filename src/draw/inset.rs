//! Inset corridors: on squares, each with walls of its own, so that one can be seen to pass under another.

use kurbo::{Point, Rect, Vec2};

use crate::grid::{INSET, Side, Sides, Wall};

/// Half the width of a corridor.
const HALF: f64 = 0.5 - INSET;

/// The factors by which walls are thinned and markers are shrunk in inset corridors.
pub(super) const THINNER: f64 = 0.6;
pub(super) const SMALLER: f64 = 0.78;

/// A square cell as a piece of corridor.
#[derive(Clone, Copy)]
pub(crate) struct Corridor {
    pub centre: Point,
    /// The faces that lead on to the next square, and those that lead under it.
    pub open: Sides,
    pub mouths: Sides,
}

impl Corridor {
    /// For each face, its outward direction and how far the corridor runs in that direction.
    fn arms(self) -> impl Iterator<Item = (Vec2, f64)> {
        let ways = [(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)].map(Vec2::from);
        (0..).zip(ways).map(move |(index, way)| match Side::new(2 * index) {
            side if self.mouths.has(side) => (way, 0.5 + INSET),
            side if self.open.has(side) => (way, 0.5),
            _ => (way, HALF),
        })
    }

    /// The box across the corridor between two distances along an arm.
    fn stretch(self, way: Vec2, from: f64, to: f64) -> Rect {
        let across = way.turn_90() * HALF;
        Rect::from_points(self.centre + way * from - across, self.centre + way * to + across)
    }

    pub(crate) fn walls(self) -> impl Iterator<Item = Wall> {
        self.arms().flat_map(move |(way, reach)| {
            let (near, across) = (self.centre + way * HALF, way.turn_90() * HALF);
            let beside = |across: Vec2| Wall::straight(near + across, self.centre + way * reach + across);
            let (first, second) = if reach > HALF {
                (beside(-across), Some(beside(across)))
            } else {
                (Wall::straight(near - across, near + across), None)
            };
            std::iter::once(first).chain(second)
        })
    }

    /// Its floor, as two boxes that cross.
    pub(super) fn floor(self) -> [Rect; 2] {
        let mut boxes = [self.stretch(Vec2::new(1.0, 0.0), -HALF, HALF); 2];
        for (index, (way, reach)) in self.arms().enumerate() {
            boxes[index % 2] = boxes[index % 2].union(self.stretch(way, 0.0, reach));
        }
        boxes
    }

    /// The parts of the cell's square outside the corridor, and outside any tunnel that enters by the faces `under`.
    pub(super) fn verges(self, under: Sides) -> impl Iterator<Item = Rect> {
        let ways = self.open | self.mouths | under;
        (0..).zip(self.arms()).filter_map(move |(index, (way, _))| {
            let [before, own] = [2 * index + 6, 2 * index].map(|side| ways.has(Side::new(side)));
            // The strip along a closed face, or else the corner before an open one.
            let (along, end) = (way.turn_90(), if own { -HALF } else { 0.5 });
            (before || !own).then(|| {
                Rect::from_points(
                    self.centre + way * HALF - along * 0.5,
                    self.centre + way * 0.5 + along * end,
                )
            })
        })
    }

    /// The shadows that bridges cast in the mouths of its tunnels.
    pub(super) fn shadows(self) -> impl Iterator<Item = Rect> {
        self.arms().filter(|arm| arm.1 > 0.5).map(move |(way, reach)| self.stretch(way, reach - 0.17, reach))
    }
}

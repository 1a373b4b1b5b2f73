//! Rings around a centre cell. The first has six cells, and a ring has twice the cells of the one
//! inside it whenever that keeps them nearer to square. Cells run clockwise from twelve o'clock.

use std::f64::consts::TAU;
use std::ops::Range;

use kurbo::{Point, Rect, Size};

use super::neighbour_table::{Class, Hop, NeighbourTable};
use super::turn::{direction, length, turn_of};
use super::{Cell, Layout, Probe, Side, Sides, Wall};

/// The radius of the centre cell. Each ring is one unit wide.
const HUB: f64 = 0.7;

/// The cell numbers of the centre, and then of each ring.
fn rings(count: u32) -> impl Iterator<Item = Range<u64>> {
    let (mut start, mut cells) = (0, 1);
    (0..=u64::from(count)).map(move |ring| {
        cells = match ring {
            0 => 1,
            1 => 6,
            // Split when the cells would be over √2 wide; 2π/√2 is about 40/9.
            _ if 40 * ring > 9 * cells => 2 * cells,
            _ => cells,
        };
        start += cells;
        start - cells..start
    })
}

pub(super) fn cell_count(count: u32) -> u64 {
    // Past this many rings the count is far over every limit, and not worth adding up.
    rings(count.min(20_000)).last().map_or(1, |ring| ring.end)
}

/// Builds a polar grid's neighbour table, with a class for each ring, and lists each cell's sides that have a neighbour.
pub(super) fn hops(count: u32) -> (NeighbourTable, Vec<Sides>) {
    let ranges = Polar::new(count).rings;
    let (mut classes, mut class_of, mut sides) = (Vec::new(), Vec::new(), Vec::new());
    for (index, cells) in ranges.iter().enumerate() {
        let mut hops = [Hop::default(); 8];
        let size = cells.len() as u32;
        let hop_to = |ring: &Range<Cell>, back: Side| Hop {
            start: ring.start,
            cells: ring.len() as u32,
            back: back.0,
            ..Hop::default()
        };
        if let Some(outer) = ranges.get(index + 1) {
            let children = outer.len() as u32 / size;
            for step in 0..children {
                hops[step as usize] =
                    Hop { step, widen: u8::from(children > 1), ..hop_to(outer, Side::INWARD) };
            }
        }
        if let Some(inner) = ranges.get(index.wrapping_sub(1)) {
            let narrow = (size / inner.len() as u32).next_power_of_two().ilog2() as u8;
            hops[Side::INWARD.index()] =
                Hop { narrow, siblings: (1 << narrow) - 1, ..hop_to(inner, Side::OUTWARD) };
            hops[Side::CLOCKWISE.index()] = Hop { step: 1, ..hop_to(cells, Side::ANTICLOCKWISE) };
            hops[Side::ANTICLOCKWISE.index()] = Hop { step: size - 1, ..hop_to(cells, Side::CLOCKWISE) };
        }
        let present = (0..8).filter(|&side| hops[side].cells > 0).fold(0, |bits, side| bits | 1 << side);
        sides.resize(cells.end as usize, Sides(present));
        class_of.resize(cells.end as usize, index as u16);
        classes.push(Class { cells: cells.clone(), hops, is_flat: false });
    }
    (NeighbourTable { classes, class_of, listed: None }, sides)
}

pub(super) struct Polar {
    rings: Vec<Range<Cell>>,
    hub: Point,
}

impl Polar {
    pub(super) fn new(count: u32) -> Self {
        let radius = f64::from(count) + HUB;
        Self {
            rings: rings(count).map(|ring| ring.start as u32..ring.end as u32).collect(),
            hub: Point::new(radius, radius),
        }
    }

    /// A cell's ring, the angle at which the cell begins, and the angle that it spans.
    fn place(&self, cell: Cell) -> (usize, f64, f64) {
        let ring = self.rings.partition_point(|ring| ring.end <= cell);
        let span = 1.0 / self.rings[ring].len() as f64;
        (ring, f64::from(cell - self.rings[ring].start) * span, span)
    }

    /// How many outward sides the cells of a ring have.
    fn children(&self, ring: usize) -> usize {
        self.rings.get(ring + 1).map_or(1, |outer| match ring {
            0 => outer.len(),
            _ => 1 + usize::from(outer.len() > self.rings[ring].len()),
        })
    }
}

impl Layout for Polar {
    fn size(&self) -> Size {
        (self.hub.to_vec2() * 2.0).to_size()
    }

    fn room(&self) -> f64 {
        0.8
    }

    fn faces(&self, cell: Cell) -> Sides {
        let ring = self.place(cell).0;
        let outward = Sides((1 << self.children(ring)) - 1);
        if ring == 0 { outward } else { outward | Side::CLOCKWISE | Side::INWARD | Side::ANTICLOCKWISE }
    }

    fn centre(&self, cell: Cell) -> Point {
        let (ring, start, span) = self.place(cell);
        if ring == 0 {
            self.hub
        } else {
            self.hub + direction(start + span / 2.0) * (ring as f64 + HUB - 0.5)
        }
    }

    fn wall(&self, cell: Cell, side: Side) -> Wall {
        let (ring, start, span) = self.place(cell);
        let (outer, children) = (ring as f64 + HUB, self.children(ring));
        let spoke = |turn, from, to| {
            Wall::straight(self.hub + direction(turn) * from, self.hub + direction(turn) * to)
        };
        match side {
            _ if side.index() < children => {
                let part = span / children as f64;
                Wall::arc(self.hub, outer, start + part * side.index() as f64, part)
            }
            Side::CLOCKWISE => spoke(start + span, outer, outer - 1.0),
            Side::INWARD => Wall::arc(self.hub, outer - 1.0, start + span, -span),
            _ => spoke(start, outer - 1.0, outer),
        }
    }

    fn track(&self, from: Cell, to: Cell) -> Wall {
        let (ring, start, span) = self.place(from);
        if !self.rings[ring].contains(&to) {
            return Wall::straight(self.centre(from), self.centre(to));
        }
        let clockwise = to == from + 1 || from > to + 1;
        Wall::arc(self.hub, ring as f64 + HUB - 0.5, start + span / 2.0, if clockwise { span } else { -span })
    }

    fn probe(&self, point: Point) -> Option<Probe> {
        let radius = length(point - self.hub);
        let rings_out = radius + (1.0 - HUB);
        let ring = rings_out as u32 as usize;
        let cells = self.rings.get(ring)?;
        let count = f64::from(cells.end - cells.start);
        let along = turn_of(point - self.hub) * count;
        let (across, out) = (along - along.floor(), rings_out - rings_out.floor());
        let cell = cells.start + along as u32;
        let outward = (Side((across * self.children(ring) as f64) as u8), 1.0 - out);
        if ring == 0 {
            return Some(Probe::nearest(cell, [outward]));
        }
        let width = radius * TAU / count;
        let (ahead, behind) =
            ((Side::CLOCKWISE, (1.0 - across) * width), (Side::ANTICLOCKWISE, across * width));
        Some(Probe::nearest(cell, [outward, ahead, (Side::INWARD, out), behind]))
    }

    fn cells_in(&self, area: Rect) -> Vec<Range<Cell>> {
        let corners = [(area.x0, area.y0), (area.x1, area.y0), (area.x1, area.y1), (area.x0, area.y1)]
            .map(|corner| Point::from(corner) - self.hub);
        let nearest = Point::new(self.hub.x.min(area.x1).max(area.x0), self.hub.y.min(area.y1).max(area.y0));
        let (near, far) = (length(nearest - self.hub), corners.into_iter().map(length).fold(0.0, f64::max));
        let ring_at = |radius: f64| (radius + 1.0 - HUB) as usize;
        let middle = turn_of(area.center() - self.hub);
        let offsets = corners.map(|corner| turn_of(corner) - middle).map(|offset| offset - offset.round());
        let (first, last) =
            (offsets.into_iter().fold(0.0, f64::min), offsets.into_iter().fold(0.0, f64::max));
        let mut runs = Vec::new();
        for ring in self.rings.iter().take(ring_at(far).saturating_add(1)).skip(ring_at(near)) {
            let count = ring.len() as u32;
            let place = |offset: f64| ((middle + offset + 1.0) * f64::from(count)) as u32;
            let (start, cells) = (place(first) % count, place(last) + 1 - place(first));
            if near == 0.0 || cells >= count {
                runs.push(ring.clone());
            } else {
                runs.push(ring.start..ring.start + (start + cells).saturating_sub(count));
                runs.push(ring.start + start..ring.end.min(ring.start + start + cells));
            }
        }
        runs
    }
}

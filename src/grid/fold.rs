//! Adds tunnels, stairs or seams to a flat grid. Tunnels and stairs use the side numbers that its cells leave free.

use std::ops::Range;
use std::sync::Arc;

use kurbo::{Point, Rect, Vec2};

use super::floors::Floors;
use super::neighbour_table::{Class, Hop, NeighbourTable};
use super::{Cell, Edge, Grid, MAX_CELLS, Side, Sides, Tiling, Topology, Wrap, square};
use crate::task::in_slices;
use crate::{Error, Result};

impl Grid {
    /// Returns this flat grid, with its mask if it has one, in another topology.
    pub async fn folded(&self, topology: Topology) -> Result<Self> {
        if topology.is_flat() {
            return Ok(self.clone());
        }
        let tiling = self.tiling.filter(|_| self.topology.is_flat());
        let tiling =
            tiling.ok_or_else(|| Error::Setting("only a flat grid of cells can be folded".into()))?;
        topology.check(tiling, self.width, self.height, MAX_CELLS)?;
        let mut grid = Self { topology, ..self.clone() };
        if topology.weave {
            let w = self.width as i32;
            grid.offsets = [-w, -2 * w, 1, 2, w, 2 * w, -1, -2].map(i32::cast_unsigned);
        } else {
            grid.hops = Some(Arc::new(self.table(topology).await));
            grid.inside = self.inside.as_ref().map(|inside| inside.repeat(topology.levels as usize).into());
            (grid.cell_count, grid.cut_sides) =
                (self.cell_count * topology.levels, self.cut_sides * topology.levels);
        }
        let mut sides = Vec::with_capacity((self.len() * topology.levels) as usize);
        for level in 0..topology.levels {
            in_slices(self.len(), |cells| {
                self.stretches(cells).for_each(|cells| self.fold_stretch(&grid, cells, level, &mut sides));
            })
            .await;
        }
        grid.sides = sides.into();
        grid.lay_out_floors();
        Ok(grid)
    }

    /// Splits `cells` into runs that have the same stairs and seams: a row's first cell, its middle cells and its last cell.
    fn stretches(&self, mut cells: Range<Cell>) -> impl Iterator<Item = Range<Cell>> + use<> {
        let width = self.width;
        std::iter::from_fn(move || {
            let first = cells.next()?;
            let column = first % width;
            if column > 0 && column + 1 < width {
                cells.start = cells.end.min(first - column + width - 1);
            }
            Some(first..cells.start)
        })
    }

    /// Appends to `sides` the sides that a run of this flat grid's cells has on one level of the `folded` grid.
    fn fold_stretch(&self, folded: &Self, cells: Range<Cell>, level: u32, sides: &mut Vec<Sides>) {
        let topology = folded.topology;
        if topology.weave {
            return sides.extend(cells.map(|cell| {
                let (flat, mut goes_on) = (self.sides(cell), 0);
                self.for_each_neighbour(cell, |side, to| goes_on |= self.sides(to).0 & 1 << side.index());
                Sides(flat.0 | goes_on << 1)
            }));
        }
        let (seams, [down, up]) = (folded.seams(cells.start), folded.stairs(cells.start));
        let stairs =
            [(level > 0, down), (level + 1 < topology.levels, up)].into_iter().filter(|stair| stair.0);
        let stairs = stairs.fold(Sides::NONE, |sides, stair| sides | stair.1);
        sides.extend(cells.map(|cell| {
            let joined = folded.edges(cell, seams).filter(|edge| self.contains(edge.to));
            let inner = self.sides(cell) | stairs;
            if self.contains(cell) {
                joined.fold(inner, |sides, edge| sides | edge.side)
            } else {
                Sides::NONE
            }
        }));
    }

    /// Builds the neighbour table, with a class each for the first, the middle and the last cells of every kind of row.
    async fn table(&self, topology: Topology) -> NeighbourTable {
        let (width, height, floor) = (self.width, self.height, self.len());
        let place =
            |index: u32, count: u32| u32::from(index > 0) + u32::from(index > 0 && index + 1 == count);
        let (kinds, kind_of): (u32, &dyn Fn(u32) -> u32) = match topology.wrap {
            Wrap::Mobius => (height, &|row| row),
            Wrap::Torus => (3, &|row| place(row, height)),
            _ => (2, &|row| row % 2),
        };
        let class = |number: u32| {
            let (kind, column) = (number / 3, number % 3);
            let mut hops: [Hop; 8] =
                std::array::from_fn(|side| Hop::by(self.offsets[side], Side(side as u8 ^ 4)));
            let [down, up] = stair_sides(self.tiling == Some(Tiling::Hex) && kind == 1);
            (hops[down.index()], hops[up.index()]) =
                (Hop::by(floor.wrapping_neg(), up), Hop::by(floor, down));
            let twist = (height - 1).wrapping_sub(2 * kind).wrapping_mul(width);
            let twist = if topology.wrap == Wrap::Mobius { twist } else { 0 };
            let mut is_flat = true;
            for (is_seam, side, offset) in [
                (topology.wrap != Wrap::Flat && column == 0, Side::WEST, twist.wrapping_add(width - 1)),
                (topology.wrap != Wrap::Flat && column == 2, Side::EAST, twist.wrapping_sub(width - 1)),
                (topology.wrap == Wrap::Torus && kind == 0, Side::NORTH, floor - width),
                (topology.wrap == Wrap::Torus && kind == 2, Side::SOUTH, width.wrapping_sub(floor)),
            ] {
                if is_seam {
                    (hops[side.index()].start, is_flat) = (offset, false);
                }
            }
            Class { cells: 0..0, hops, is_flat }
        };
        let mut class_of = Vec::with_capacity(floor as usize);
        in_slices(floor, |cells| {
            for Range { start, end } in self.stretches(cells) {
                class_of
                    .resize(end as usize, (3 * kind_of(start / width) + place(start % width, width)) as u16);
            }
        })
        .await;
        NeighbourTable {
            classes: (0..3 * kinds).map(class).collect(),
            class_of: class_of.repeat(topology.levels as usize),
            listed: None,
        }
    }

    /// Sets the floors side by side, and makes room round each for its name and the marks of its seams.
    fn lay_out_floors(&mut self) {
        let (whole, margin) = (self.layout.size().to_rect(), self.seam_margin());
        let mut floor = match self.topology.wrap {
            Wrap::Flat => self.bounds,
            Wrap::Torus => whole.inflate(margin.x, margin.y),
            _ => Rect { x0: -margin.x, x1: whole.x1 + margin.x, ..self.bounds },
        };
        if self.topology.levels > 1 {
            let heading = self.heading_room();
            let margin = 2.0 * margin + Vec2::new(0.6 * heading, 1.5 * heading);
            self.layout =
                Arc::new(Floors::new(self.layout.clone(), self.floor_len(), self.topology.levels, margin));
            floor.y0 -= heading;
        }
        self.floor_bounds = floor;
        self.bounds =
            (0..self.topology.levels).fold(floor, |all, level| all.union(self.bounds_of_floor(level)));
    }

    /// The margin beside and above a floor that is kept for the labels of its seams.
    pub fn seam_margin(&self) -> Vec2 {
        let across = 0.75 + 0.35 * f64::from(self.height.ilog10());
        let down = 0.85 + 0.35 * f64::from(self.width.ilog(26));
        Vec2::new(
            if self.topology.wrap == Wrap::Flat { 0.0 } else { across },
            if self.topology.wrap == Wrap::Torus { down } else { 0.0 },
        )
    }

    /// The height of the room over each floor for its name.
    pub(crate) fn heading_room(&self) -> f64 {
        (f64::from(self.width.max(self.height)) / 9.0).max(1.6)
    }

    /// The bounding box of one floor, including its name and its seam labels.
    pub(crate) fn bounds_of_floor(&self, level: u32) -> Rect {
        self.floor_bounds + (self.layout.centre(level * self.floor_len()) - self.layout.centre(0))
    }

    /// The bounding box of the floor that contains `point`, or of all the floors if none does.
    pub fn bounds_of_floor_at(&self, point: Point) -> Rect {
        let mut floors = (0..self.topology.levels).map(|level| self.bounds_of_floor(level));
        floors.find(|floor| floor.contains(point)).unwrap_or(self.bounds)
    }

    /// How many cell numbers a floor takes.
    pub fn floor_len(&self) -> u32 {
        self.len() / self.topology.levels
    }

    /// The sides that stairs down and up from `cell` would take.
    pub(crate) fn stairs(&self, cell: Cell) -> [Side; 2] {
        stair_sides(
            self.tiling == Some(Tiling::Hex) && cell % (self.width * self.height) / self.width % 2 == 1,
        )
    }

    /// The faces of `cell` that lie on a seam, where the drawing parts it from its neighbour.
    pub fn seams(&self, cell: Cell) -> Sides {
        if self.topology.wrap == Wrap::Flat {
            return self.seams_of_a_solid(cell);
        }
        let (column, row) = (cell % self.width, cell / self.width % self.height);
        let is_torus = self.topology.wrap == Wrap::Torus;
        let on_edge =
            [is_torus && row == 0, column + 1 == self.width, is_torus && row + 1 == self.height, column == 0];
        square::SIDES.into_iter().zip(on_edge).filter(|it| it.1).fold(Sides::NONE, |sides, it| sides | it.0)
    }

    /// Returns this grid without the `dropped` edges, and with no stairs or tunnels except the `kept` ones.
    pub(crate) fn thinned(&self, kept: &[Edge], dropped: impl Iterator<Item = Edge>) -> Self {
        let mut table = self.sides.to_vec();
        for (first, row) in (0..).step_by(self.width as usize).zip(table.chunks_mut(self.width as usize)) {
            let beyond = self.beyond_faces(first);
            for sides in row {
                *sides = *sides - beyond;
            }
        }
        for Edge { from, side, .. } in kept.iter().flat_map(|&edge| [edge, edge.reversed()]) {
            table[from as usize] = table[from as usize] | side;
        }
        for Edge { from, side, .. } in dropped.flat_map(|edge| [edge, edge.reversed()]) {
            table[from as usize] = table[from as usize] - side;
        }
        Self { sides: table.into(), ..self.clone() }
    }

    /// The side numbers of `cell` that are reserved for stairs or tunnels.
    #[inline]
    pub(crate) fn beyond_faces(&self, cell: Cell) -> Sides {
        match self.topology {
            Topology { weave: true, .. } => Sides(!square::FACES.0),
            Topology { levels: 1, .. } => Sides::NONE,
            _ => Sides::of(&self.stairs(cell)),
        }
    }
}

/// The sides for stairs down and up. Only the way down is among [`Bearings::owned`](super::Bearings::owned).
fn stair_sides(in_odd_row_of_hexagons: bool) -> [Side; 2] {
    if in_odd_row_of_hexagons {
        [Side::NORTH_WEST, Side::SOUTH_WEST]
    } else {
        [Side::NORTH_EAST, Side::SOUTH_EAST]
    }
}

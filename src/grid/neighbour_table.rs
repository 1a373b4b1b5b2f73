//! A lookup table of neighbours, for grids on which they are not at the same eight offsets from every cell.

use std::ops::Range;
use std::sync::Arc;

use super::{Cell, Edge, Side, Sides, Way};

/// The sides of every cell but those of the centre, the rim and the rings whose next ring splits.
pub(super) const USUAL_ON_A_RING: [Side; 4] =
    [Side::OUTWARD, Side::CLOCKWISE, Side::INWARD, Side::ANTICLOCKWISE];

/// How to find the neighbour on one side of any cell of a class.
#[derive(Clone, Copy, Default)]
pub(super) struct Hop {
    /// The first cell and the size of the neighbour's ring. If `cells` is 0, `start` is an offset to add instead.
    pub start: Cell,
    pub cells: u32,
    /// The neighbour's index in its ring is `(place << widen >> narrow) + step`, modulo the ring's size.
    pub step: u32,
    pub widen: u8,
    pub narrow: u8,
    /// The neighbour's side that faces back is `back + (place & siblings)`.
    pub back: u8,
    pub siblings: u8,
}

impl Hop {
    /// The hop that adds `offset` to a cell's number.
    pub(super) fn by(offset: u32, back: Side) -> Self {
        Self { start: offset, back: back.0, ..Self::default() }
    }
}

/// A group of cells that find their neighbours by the same hops.
pub(super) struct Class {
    /// The ring that the cells form, or `0..0` if they are not a ring.
    pub cells: Range<Cell>,
    pub hops: [Hop; 8],
    /// Whether the cells' faces lead to the same neighbours as on a flat grid.
    pub is_flat: bool,
}

impl Class {
    #[inline(always)]
    fn edge(&self, from: Cell, side: Side) -> Edge {
        let (hop, place) = (&self.hops[side.index()], from - self.cells.start);
        let there = (place << hop.widen >> hop.narrow) + hop.step;
        let to = hop.start.wrapping_add(there.min(there.wrapping_sub(hop.cells)));
        Edge { from, to, side, back: Side(hop.back + (place as u8 & hop.siblings)) }
    }
}

/// The neighbours of a grid that has no rows, cell by cell.
pub(super) struct Listed {
    /// For each side, the cell beyond it and that cell's side that faces back.
    pub ways: Arc<[[Way; 8]]>,
    /// The greatest distance between the middles of two neighbours.
    pub longest_step: f64,
}

impl Listed {
    /// What is beyond a side that has no neighbour.
    pub(super) const NOWHERE: Way = Way::new(super::MAX_CELLS, Side::NORTH);

    /// Fills in the side that faces back, in `ways` that so far name only the neighbours, and visits each edge from both ends.
    pub(super) async fn pair_up(ways: &mut [[Way; 8]], mut visit: impl FnMut(Edge)) {
        crate::task::in_slices(ways.len() as u32, |cells| {
            for (from, side) in cells.flat_map(|cell| (0..8).map(move |side| (cell, Side(side)))) {
                let to = ways[from as usize][side.index()].cell();
                if let Some(back) =
                    ways.get(to as usize).and_then(|own| own.iter().position(|way| way.cell() == from))
                {
                    ways[from as usize][side.index()] = Way::new(to, Side(back as u8));
                    visit(Edge { from, to, side, back: Side(back as u8) });
                }
            }
        })
        .await;
    }

    /// Each cell's sides that have a neighbour.
    pub(super) fn sides(&self) -> Arc<[Sides]> {
        let bit = |(side, way): (usize, &Way)| u8::from(way.cell() != Self::NOWHERE.cell()) << side;
        self.ways.iter().map(|ways| Sides(ways.iter().enumerate().map(bit).sum())).collect()
    }
}

pub(super) struct NeighbourTable {
    pub classes: Vec<Class>,
    pub class_of: Vec<u16>,
    /// Takes the place of the classes, on a grid in which no two cells are alike.
    pub listed: Option<Listed>,
}

impl NeighbourTable {
    pub(super) fn of_list(listed: Listed) -> Self {
        Self { classes: Vec::new(), class_of: Vec::new(), listed: Some(listed) }
    }

    /// Whether a cell's faces lead to the same neighbours as on a flat lattice.
    #[inline(always)]
    pub(super) fn is_flat_at(&self, cell: Cell) -> bool {
        self.listed.is_none() && self.class(cell).is_flat
    }
    #[inline(always)]
    pub(super) fn class(&self, cell: Cell) -> &Class {
        &self.classes[usize::from(self.class_of[cell as usize])]
    }

    #[inline(always)]
    pub(super) fn edge(&self, from: Cell, side: Side) -> Edge {
        let Some(listed) = &self.listed else { return self.class(from).edge(from, side) };
        let way = listed.ways[from as usize][side.index()];
        Edge { from, to: way.cell(), side, back: way.side() }
    }

    #[inline(always)]
    pub(super) fn for_each_neighbour(&self, cell: Cell, sides: Sides, mut visit: impl FnMut(Side, Cell)) {
        if let Some(listed) = &self.listed {
            for side in sides.iter() {
                visit(side, listed.ways[cell as usize][side.index()].cell());
            }
            return;
        }
        let class = self.class(cell);
        // Unrolled for the typical polar cell, whose neighbours along the ring need no table.
        if sides == const { Sides::of(&USUAL_ON_A_RING) }
            && class.cells.start < cell
            && cell + 1 < class.cells.end
        {
            visit(Side::OUTWARD, class.edge(cell, Side::OUTWARD).to);
            visit(Side::CLOCKWISE, cell + 1);
            visit(Side::INWARD, class.edge(cell, Side::INWARD).to);
            visit(Side::ANTICLOCKWISE, cell - 1);
            return;
        }
        for side in sides.iter() {
            visit(side, class.edge(cell, side).to);
        }
    }
}

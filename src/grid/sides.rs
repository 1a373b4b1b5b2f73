//! The sides of a cell, and sets of them.

use std::ops::{BitAnd, BitOr, Sub};

/// A cell's number: row by row, or ring by ring from the centre. A mask does not renumber cells.
pub type Cell = u32;

/// One of a cell's sides. On every tiling they are numbered clockwise. A labyrinth's rings are
/// rows bent round a centre that lies to their north, so there the numbers run anticlockwise.
///
/// On grids of rows a side is named for where the neighbour's *number* lies, so a hexagon's `NORTH` is the cell in the same
/// column of the row above. Stairs and tunnels use the side numbers that a cell leaves free. A tunnel's number is one more
/// than that of the face that it leaves by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Side(pub(super) u8);

#[expect(missing_docs, reason = "the names say it")]
impl Side {
    pub const NORTH: Self = Self(0);
    pub const NORTH_EAST: Self = Self(1);
    pub const EAST: Self = Self(2);
    pub const SOUTH_EAST: Self = Self(3);
    pub const SOUTH: Self = Self(4);
    pub const SOUTH_WEST: Self = Self(5);
    pub const WEST: Self = Self(6);
    pub const NORTH_WEST: Self = Self(7);

    pub const OUTWARD: Self = Self(0);
    /// The second outward side of a polar cell whose next ring splits.
    pub const OUTWARD_SECOND: Self = Self(1);
    pub const CLOCKWISE: Self = Self(2);
    pub const INWARD: Self = Self(6);
    pub const ANTICLOCKWISE: Self = Self(7);

    /// The side with this number, modulo 8.
    #[inline(always)]
    pub const fn new(number: u8) -> Self {
        Self(number & 7)
    }

    /// The side's number, under 8.
    #[inline(always)]
    pub const fn index(self) -> usize {
        (self.0 & 7) as usize
    }
}

/// A set of sides, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Sides(pub(crate) u8);

impl Sides {
    /// No side.
    pub const NONE: Self = Self(0);

    /// A bit for each side, at the place of its [index](Side::index).
    pub fn bits(self) -> u8 {
        self.0
    }

    /// The set of the given sides.
    pub const fn of(sides: &[Side]) -> Self {
        let (mut bits, mut index) = (0, 0);
        while index < sides.len() {
            bits |= 1 << sides[index].index();
            index += 1;
        }
        Self(bits)
    }

    /// Whether `side` is in the set.
    #[inline(always)]
    pub const fn has(self, side: Side) -> bool {
        self.0 >> side.index() & 1 == 1
    }

    /// How many sides are in the set.
    #[inline(always)]
    pub const fn len(self) -> u32 {
        self.0.count_ones()
    }

    /// Whether the set is empty.
    #[inline(always)]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The lowest-numbered side.
    #[inline(always)]
    pub fn first(self) -> Option<Side> {
        (self.0 != 0).then(|| Side(self.0.trailing_zeros() as u8))
    }

    /// The sides in order of their numbers.
    #[inline(always)]
    pub fn iter(mut self) -> impl Iterator<Item = Side> {
        std::iter::from_fn(move || {
            let side = self.first()?;
            self.0 &= self.0 - 1;
            Some(side)
        })
    }

    /// Picks one of the sides uniformly at random.
    #[inline(always)]
    pub(crate) fn pick(self, random: &mut crate::random::Random) -> Option<Side> {
        random.bit(self.0).map(Side)
    }
}

impl From<Side> for Sides {
    #[inline(always)]
    fn from(side: Side) -> Self {
        Self(1 << side.index())
    }
}

impl<T: Into<Self>> BitOr<T> for Sides {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: T) -> Self {
        Self(self.0 | other.into().0)
    }
}

impl<T: Into<Self>> BitAnd<T> for Sides {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: T) -> Self {
        Self(self.0 & other.into().0)
    }
}

impl<T: Into<Self>> Sub<T> for Sides {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: T) -> Self {
        Self(self.0 & !other.into().0)
    }
}

/// A cell and one of its sides packed into a `u32`, which [`MAX_CELLS`](super::MAX_CELLS) leaves room for.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Way(u32);

impl Way {
    #[inline(always)]
    pub(crate) const fn new(cell: Cell, side: Side) -> Self {
        Self(cell << 3 | side.index() as u32)
    }

    #[inline(always)]
    pub(crate) fn cell(self) -> Cell {
        self.0 >> 3
    }

    #[inline(always)]
    pub(crate) fn side(self) -> Side {
        Side::new(self.0 as u8)
    }

    #[inline(always)]
    pub(crate) fn edge(self, grid: &super::Grid) -> Edge {
        grid.edge(self.cell(), self.side())
    }
}

/// The wall or passage between two neighbours, seen from one of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge {
    /// The near cell.
    pub from: Cell,
    /// The far cell.
    pub to: Cell,
    /// The side of `from` that faces `to`.
    pub side: Side,
    /// The side of `to` that faces `from`.
    pub back: Side,
}

impl Edge {
    /// The same edge, seen from the far cell.
    #[inline(always)]
    pub fn reversed(self) -> Self {
        Self { from: self.to, to: self.from, side: self.back, back: self.side }
    }
}

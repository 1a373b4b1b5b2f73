//! What it costs to enter each cell, and what a route costs.

use std::fmt;
use std::ops::{Add, Sub};
use std::sync::Arc;

use crate::grid::{Cell, Grid};
use crate::text::{grouped, trimmed};
use crate::{Error, Result};

/// The cost of entering each cell, from 1 to 9. By default every cell costs 1. Clones are cheap.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Costs(Option<Arc<[u8]>>);

impl Costs {
    /// The highest cost of a cell.
    pub const MOST: u8 = 9;

    /// Takes a cost for every cell number of `grid`. Those of cells that are left out are set to 1.
    pub fn new(grid: &Grid, mut costs: Vec<u8>) -> Result<Self> {
        if costs.len() != grid.len() as usize {
            let [found, wanted] = [costs.len() as u32, grid.len()].map(grouped);
            return Err(Error::Unreadable(format!(
                "there are {found} costs, and the grid has {wanted} cell numbers"
            )));
        }
        for (cell, cost) in (0..).zip(&mut costs) {
            if !(1..=Self::MOST).contains(cost) {
                return Err(Error::Unreadable(format!(
                    "the cost of cell {cell} is not a whole number from 1 to 9"
                )));
            }
            *cost = if grid.contains(cell) { *cost } else { 1 };
        }
        Ok(Self::trusted(costs))
    }

    pub(super) fn trusted(costs: Vec<u8>) -> Self {
        Self(costs.iter().any(|&cost| cost > 1).then(|| costs.into()))
    }

    /// The cost of entering `cell`.
    #[inline(always)]
    pub fn of(&self, cell: Cell) -> u8 {
        self.0.as_ref().map_or(1, |costs| costs[cell as usize])
    }

    /// Whether every cell costs 1.
    pub fn are_even(&self) -> bool {
        self.0.is_none()
    }

    /// The cost of every cell number, or nothing if they [are even](Self::are_even).
    pub fn all(&self) -> &[u8] {
        self.0.as_deref().unwrap_or_default()
    }

    /// What a route costs: the sum over the cells that it enters, and √2 times as much for one that it enters diagonally.
    pub fn of_route(&self, grid: &Grid, cells: &[Cell]) -> Cost {
        let step = |pair: &[Cell]| Cost::of_step(self.of(pair[1]), grid.is_diagonal(pair[0], pair[1]));
        cells.windows(2).map(step).fold(Cost::ZERO, Add::add)
    }
}

/// The cost of a route, or a guess at one.
///
/// It is held as a whole number, so that routes with the same steps in another order cost exactly the same, on any platform.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost(pub(crate) u64);

impl Cost {
    /// Nothing.
    pub const ZERO: Self = Self(0);
    /// A straight step. With these two numbers, the cost of any route fits in 47 bits.
    pub(crate) const STRAIGHT: u64 = 80_782;
    /// A diagonal step. Its ratio to a straight one is within 10⁻¹⁰ of √2.
    pub(crate) const DIAGONAL: u64 = 114_243;

    #[inline(always)]
    pub(crate) fn of_step(cost: u8, is_diagonal: bool) -> Self {
        Self(u64::from(cost) * if is_diagonal { Self::DIAGONAL } else { Self::STRAIGHT })
    }

    /// The cost as a number, where a plain step is 1.
    pub fn value(self) -> f64 {
        // DIAGONAL² is 1 more than a multiple of STRAIGHT, so multiplying by it recovers the number of diagonal units.
        let diagonal = self.0 % Self::STRAIGHT * Self::DIAGONAL % Self::STRAIGHT;
        match self.0.checked_sub(diagonal * Self::DIAGONAL) {
            Some(straight) => (straight / Self::STRAIGHT) as f64 + diagonal as f64 * std::f64::consts::SQRT_2,
            None => self.0 as f64 / Self::STRAIGHT as f64,
        }
    }
}

impl From<u32> for Cost {
    fn from(whole: u32) -> Self {
        Self(u64::from(whole) * Self::STRAIGHT)
    }
}

impl Add for Cost {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

/// The difference, or zero if `other` is the greater.
impl Sub for Cost {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

/// With thousands separators and up to two decimals: `1,204.41`.
impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let hundredths = (self.value() * 100.0).round() as u64;
        write!(f, "{}{}", grouped(hundredths / 100), &trimmed((hundredths % 100) as f64 / 100.0, 2)[1..])
    }
}

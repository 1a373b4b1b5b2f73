//! Masks: which cells of a grid are part of the maze.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use kurbo::Size;

use super::luma;
use super::{Cell, Grid, MAX_CELLS, Shape, Tiling, bridge};
use crate::packing::{self, Unpacker};
use crate::task::in_slices;
use crate::text::{Keyed, listed, refusal};
use crate::{Error, Result};

/// The outline of a maze. It is scaled, keeping its proportions, to fit whatever grid it is used on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mask {
    /// A built-in outline.
    Shape(Shape),
    /// A picture, a word or painted cells.
    Stencil(Stencil),
}

/// A set of cells of one grid. It is exact on that grid, and is resampled on any other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stencil {
    tiling: Tiling,
    width: u32,
    height: u32,
    /// Run-length encoding: the cell numbers at which outside changes to inside or back, starting outside.
    flips: Arc<[Cell]>,
}

impl Stencil {
    /// A stencil from a flag for each cell, in order; `true` is inside.
    pub fn new(
        tiling: Tiling,
        width: u32,
        height: u32,
        inside: impl IntoIterator<Item = bool>,
    ) -> Result<Self> {
        tiling.check_size(width, height, MAX_CELLS)?;
        let mut flips = Vec::new();
        for (cell, inside) in (0..tiling.cell_count(width, height) as u32).zip(inside) {
            if inside != (flips.len() % 2 == 1) {
                flips.push(cell);
            }
        }
        Ok(Self {
            tiling,
            width: if tiling == Tiling::Polar { height } else { width },
            height: if tiling.is_solid() { width } else { height },
            flips: flips.into(),
        })
    }

    /// A stencil from RGBA pixels: dark ones are inside, or light ones if `invert`. Transparent ones are always outside.
    pub fn from_pixels(width: u32, height: u32, rgba: &[u8], threshold: u8, invert: bool) -> Result<Self> {
        let inside = |&[red, green, blue, alpha]: &[u8; 4]| {
            alpha >= 128 && (luma(red, green, blue) < threshold) != invert
        };
        Self::new(Tiling::Square, width, height, rgba.as_chunks().0.iter().map(inside))
    }

    /// The stencil that covers exactly the cells of `grid`, and its blocks.
    pub(crate) fn of(grid: &Grid) -> Result<Self> {
        let tiling =
            grid.tiling().ok_or_else(|| Error::Setting("a labyrinth's rings cannot be packed".into()))?;
        Self::new(
            tiling,
            grid.width(),
            grid.height(),
            (0..grid.len()).map(|cell| grid.unblocked().contains(cell)),
        )
    }

    /// The shape of the cells of the stencil's own grid.
    pub fn tiling(&self) -> Tiling {
        self.tiling
    }

    /// The width and height of the stencil's own grid.
    pub fn size(&self) -> (u32, u32) {
        (self.width, self.height)
    }

    /// Whether no cell is inside.
    pub fn is_empty(&self) -> bool {
        self.flips.is_empty()
    }

    fn covers(&self, cell: Cell) -> bool {
        self.flips.partition_point(|&flip| flip <= cell) % 2 == 1
    }

    /// This stencil with one cell put in or left out.
    pub fn painted(&self, cell: Cell, inside: bool) -> Self {
        let mut flips = self.flips.to_vec();
        if self.covers(cell) != inside {
            for flip in [cell, cell + 1] {
                match flips.binary_search(&flip) {
                    Ok(index) => drop(flips.remove(index)),
                    Err(index) => flips.insert(index, flip),
                }
            }
        }
        Self { flips: flips.into(), ..self.clone() }
    }
}

impl Mask {
    /// Returns a predicate that says whether the mask covers a cell of the unmasked `grid`.
    pub fn covering<'a>(&'a self, grid: &'a Grid) -> Box<dyn Fn(Cell) -> bool + 'a> {
        let layout = grid.layout();
        match self {
            Self::Shape(shape) => Box::new(|cell| shape.covers(grid, cell)),
            Self::Stencil(own)
                if (Some(own.tiling), own.size()) == (grid.tiling(), (grid.width(), grid.height())) =>
            {
                Box::new(|cell| own.covers(cell))
            }
            Self::Stencil(stencil) => {
                let source = stencil.tiling.layout(stencil.width, stencil.height);
                let (from, to): (Size, Size) = (source.size(), layout.size());
                let scale = (from.width / to.width).max(from.height / to.height);
                let shift = (from - to * scale).to_vec2() / 2.0;
                Box::new(move |cell| {
                    let point = (layout.centre(cell).to_vec2() * scale + shift).to_point();
                    source.probe(point).is_some_and(|probe| stencil.covers(probe.cell))
                })
            }
        }
    }

    /// For each cell of the unmasked `grid`, whether the mask covers it.
    pub async fn sample(&self, grid: &Grid) -> Vec<bool> {
        let (covers, mut inside) = (self.covering(grid), Vec::with_capacity(grid.len() as usize));
        in_slices(grid.len(), |cells| inside.extend(cells.map(&covers))).await;
        inside
    }

    /// Returns the part of `grid` that the mask covers, with its pieces bridged into one, and how many pieces there were.
    pub async fn cut(&self, grid: &Grid) -> Result<(Grid, u32)> {
        if !grid.topology().is_flat() {
            return Err(Error::Setting("a mask is cut in a flat grid, before that is folded".into()));
        }
        let mut inside = self.sample(grid).await;
        let pieces = bridge::join_pieces(grid, &mut inside).await;
        if pieces == 0 {
            return Err(Error::Setting("the mask is empty: it covers no cell at this size".into()));
        }
        Ok((grid.keeping(inside).await, pieces))
    }
}

/// A shape's key, or a stencil as `TILING.WIDTH.HEIGHT.RUNS`.
impl fmt::Display for Mask {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Shape(shape) => f.write_str(shape.key()),
            Self::Stencil(Stencil { tiling, width, height, flips }) => {
                let (mut runs, mut previous) = (String::new(), 0);
                for &flip in flips.iter() {
                    packing::push_number(&mut runs, flip - std::mem::replace(&mut previous, flip));
                }
                write!(f, "{}.{width}.{height}.{runs}", tiling.key())
            }
        }
    }
}

impl FromStr for Mask {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let stencil = || {
            let mut parts = text.splitn(4, '.');
            let tiling = Tiling::from_key(parts.next()?).ok()?;
            let (width, height) = (parts.next()?.parse().ok()?, parts.next()?.parse().ok()?);
            let blank = Stencil::new(tiling, width, height, []).ok()?;
            let (mut runs, mut flips, mut cell) = (Unpacker::new(parts.next()?), Vec::new(), 0_u32);
            while !runs.is_done() {
                cell = cell.checked_add(runs.number().filter(|&run| run > 0 || flips.is_empty())?)?;
                flips.push(cell);
            }
            (u64::from(cell) <= tiling.cell_count(width, height))
                .then(|| Stencil { flips: flips.into(), ..blank })
        };
        let mask = Shape::from_key(text).ok().map(Self::Shape).or_else(|| stencil().map(Self::Stencil));
        mask.ok_or_else(|| refusal(text, &format!("a packed mask, {}", listed(&Shape::keys(), "or"))))
    }
}

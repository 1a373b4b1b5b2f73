//! Which cells are neighbours, and where they lie.
//!
//! A [`Grid`] answers the first question with integers alone; its [`Layout`] answers the second.
//! Squares, hexagons, triangles and octagons are all one lattice whose cells use different subsets of
//! eight fixed offsets, and a mask only clears bits of those subsets. Rings, stairs and seams take their
//! offsets from a table instead, and pebbles and solids list their neighbours in it.
//! So there is one `Grid` type, and every algorithm is compiled once.

mod bearings;
mod blocks;
mod bridge;
mod floors;
mod fold;
mod hex;
mod labyrinth;
mod layout;
mod mask;
mod neighbour_table;
mod polar;
mod rooms;
mod sets;
mod shades;
mod shape;
mod sides;
mod sites;
mod solid;
mod square;
mod tiling;
mod topology;
mod track;
mod triangle;
pub mod turn;
mod upsilon;
mod voronoi;

use std::ops::Range;
use std::sync::Arc;

use kurbo::Rect;

pub(crate) use bearings::Bearings;
pub(crate) use bridge::join_pieces;
pub(crate) use labyrinth::LabyrinthLayout;
pub use layout::{Bend, Layout, Probe, Wall};
pub use mask::{Mask, Stencil};
pub use rooms::MOST_ROOMS;
pub(crate) use sets::Sets;
#[cfg(feature = "files")]
pub(crate) use shades::dividing_shade;
pub use shades::{luma, shape_threshold};
pub use shape::Shape;
pub(crate) use sides::Way;
pub use sides::{Cell, Edge, Side, Sides};
pub use solid::Pose;
pub(crate) use solid::{Face, MOST_SIDES, Net, Posed};
pub use tiling::Tiling;
pub use topology::{Topology, Wrap};
pub use track::EdgeKind;
pub(crate) use track::INSET;

use crate::random::Random;
use crate::task::{Boxed, in_slices};
use crate::{Error, Result};
use neighbour_table::NeighbourTable;

/// The most cells that any grid may have.
pub const MAX_CELLS: u32 = 100_000_000;

/// The cells of a maze and who neighbours whom. Clones share their tables.
#[derive(Clone)]
pub struct Grid {
    /// `None` for a labyrinth's own rings.
    tiling: Option<Tiling>,
    width: u32,
    height: u32,
    /// Which of the many grids of pebbles of this size it is. For any other tiling, 0.
    pattern: u32,
    /// What crossing each side adds to a cell's number, on a lattice.
    offsets: [u32; 8],
    /// The sides of each cell that have a neighbour.
    sides: Arc<[Sides]>,
    /// The four sides that most cells have on a square or polar grid, as a set and as a list.
    usual: Sides,
    usual_sides: [Side; 4],
    /// Replaces `offsets` on polar grids, and on grids with stairs or seams.
    hops: Option<Arc<NeighbourTable>>,
    topology: Topology,
    /// Which cells the mask leaves in, if there is one.
    inside: Option<Arc<[bool]>>,
    /// The grid before any of its cells were blocked, if some are.
    unblocked: Option<Arc<Grid>>,
    rooms: Option<Arc<rooms::Rooms>>,
    /// Whether some cells that touch are not neighbours.
    has_gaps: bool,
    cell_count: u32,
    /// How many sides lie between a cell that the mask leaves in and one that it leaves out.
    cut_sides: u32,
    bounds: Rect,
    /// The bounds of the first floor.
    floor_bounds: Rect,
    layout: Arc<dyn Layout>,
    solid: Option<Arc<solid::Solid>>,
    /// The same as `layout`, if this is a solid that is seen in some pose.
    posed: Option<Arc<solid::Posed>>,
}

crate::text::brief_debug!(Grid, tiling, width, height, cell_count);

/// A hand-written iterator, because a build optimised for size would not inline a `map` into the search loops.
struct Edges<'a, I> {
    grid: &'a Grid,
    cell: Cell,
    sides: I,
}

impl<I: Iterator<Item = Side>> Iterator for Edges<'_, I> {
    type Item = Edge;

    #[inline(always)]
    fn next(&mut self) -> Option<Edge> {
        Some(self.grid.edge(self.cell, self.sides.next()?))
    }
}

impl Grid {
    /// A whole grid of `width` by `height` cells. Pebbles get the [pattern](Self::pattern) 0.
    pub fn new(tiling: Tiling, width: u32, height: u32) -> Result<Self> {
        crate::task::finish(Self::patterned(tiling, width, height, 0))
    }

    /// Like [`Self::new`], with any [pattern](Self::pattern), as a [resumable task](crate::task).
    #[inline(never)]
    pub fn patterned(tiling: Tiling, width: u32, height: u32, pattern: u32) -> Boxed<'static, Result<Self>> {
        Box::pin(async move {
            tiling.check_size(width, height, MAX_CELLS)?;
            match tiling {
                Tiling::Voronoi => voronoi::grid(width, height, pattern).await,
                Tiling::Cube | Tiling::Sphere => Ok(solid::grid(tiling, width).await),
                _ => Self::regular(tiling, width, height),
            }
        })
    }

    /// The number that, with its size, decides the shapes of a grid's pebbles. A recipe draws it from its seed.
    pub fn pattern(&self) -> Option<u32> {
        self.tiling.is_some_and(Tiling::is_irregular).then_some(self.pattern)
    }

    /// One flat floor of this grid, with no mask and no blocks. A labyrinth's rings have none.
    pub(crate) fn whole_floor(&self) -> Option<Self> {
        let Some(listed) = self.listed() else {
            return Self::regular(self.tiling?, self.width, self.height).ok();
        };
        let whole = Self::unmasked(
            self.tiling,
            [self.width, self.height],
            [0; 8],
            listed.sides(),
            self.layout.clone(),
        );
        Some(Self { hops: self.hops.clone(), pattern: self.pattern, solid: self.solid.clone(), ..whole })
    }

    /// Whether its cells lie in rows or rings, which pebbles and the cells of a solid do not.
    pub fn has_rows(&self) -> bool {
        self.tiling.is_none_or(Tiling::has_rows)
    }

    /// The list of neighbours, on a grid that has no rows.
    fn listed(&self) -> Option<&neighbour_table::Listed> {
        self.hops.as_ref()?.listed.as_ref()
    }

    fn regular(tiling: Tiling, width: u32, height: u32) -> Result<Self> {
        if tiling == Tiling::Triangle && width == 1 && height > 2 {
            return Err(Error::Setting(
                "a triangle grid one cell wide falls into separate pieces; make it at least 2 wide".into(),
            ));
        }
        let layout = tiling.layout(width, height);
        if tiling != Tiling::Polar {
            return Ok(Self::lattice(Some(tiling), width, height, layout));
        }
        let (hops, sides) = polar::hops(height);
        Ok(Self {
            usual: Sides::of(&neighbour_table::USUAL_ON_A_RING),
            usual_sides: neighbour_table::USUAL_ON_A_RING,
            hops: Some(Arc::new(hops)),
            ..Self::unmasked(Some(tiling), [height; 2], [0; 8], sides.into(), layout)
        })
    }

    fn lattice(tiling: Option<Tiling>, width: u32, height: u32, layout: Arc<dyn Layout>) -> Self {
        const UP: Sides = Sides::of(&[Side::NORTH_WEST, Side::NORTH, Side::NORTH_EAST]);
        const DOWN: Sides = Sides::of(&[Side::SOUTH_WEST, Side::SOUTH, Side::SOUTH_EAST]);
        const LEFT: Sides = Sides::of(&[Side::NORTH_WEST, Side::WEST, Side::SOUTH_WEST]);
        const RIGHT: Sides = Sides::of(&[Side::NORTH_EAST, Side::EAST, Side::SOUTH_EAST]);
        let (w, count) = (width as usize, width * height);
        // Filled in place: making it from a `Vec` would touch twice the memory.
        let mut table: Arc<[Sides]> = std::iter::repeat_n(Sides::NONE, count as usize).collect();
        let sides = Arc::make_mut(&mut table);
        // Every lattice repeats after two rows and two columns.
        for (start, row) in [0, width].into_iter().zip(sides.chunks_mut(w)) {
            let pair = [layout.faces(start), layout.faces(start + 1)];
            row.iter_mut().enumerate().for_each(|(column, sides)| *sides = pair[column & 1]);
            row[0] = row[0] - LEFT;
            row[w - 1] = row[w - 1] - RIGHT;
        }
        let mut filled = 2 * w;
        while filled < sides.len() {
            sides.copy_within(..filled.min(sides.len() - filled), filled);
            filled *= 2;
        }
        for (start, outside) in [(0, UP), (sides.len() - w, DOWN)] {
            sides[start..start + w].iter_mut().for_each(|sides| *sides = *sides - outside);
        }
        let w = width as i32;
        let offsets = [-w, 1 - w, 1, w + 1, w, w - 1, -1, -w - 1].map(i32::cast_unsigned);
        Self::unmasked(tiling, [width, height], offsets, table, layout)
    }

    fn unmasked(
        tiling: Option<Tiling>,
        [width, height]: [u32; 2],
        offsets: [u32; 8],
        sides: Arc<[Sides]>,
        layout: Arc<dyn Layout>,
    ) -> Self {
        let (cell_count, bounds) = (sides.len() as u32, layout.size().to_rect());
        Self {
            tiling,
            width,
            height,
            pattern: 0,
            offsets,
            sides,
            usual: square::FACES,
            usual_sides: square::SIDES,
            hops: None,
            topology: Topology::FLAT,
            inside: None,
            unblocked: None,
            rooms: None,
            has_gaps: false,
            cell_count,
            cut_sides: 0,
            bounds,
            floor_bounds: bounds,
            layout,
            solid: None,
            posed: None,
        }
    }

    /// Returns this flat grid without the cells that are not `inside`, which holds a flag for every cell.
    pub(crate) async fn keeping(&self, inside: Vec<bool>) -> Self {
        let (mut sides, mut cell_count, mut cut_sides) = (Vec::with_capacity(inside.len()), 0, 0);
        let mut centres = Rect::new(f64::MAX, f64::MAX, 0.0, 0.0);
        in_slices(self.len(), |cells| {
            for cell in cells {
                let kept = inside[cell as usize];
                if kept {
                    cell_count += 1;
                    centres = centres.union_pt(self.layout.centre(cell));
                }
                let open = if kept { self.sides_to(cell, |to| inside[to as usize]) } else { Sides::NONE };
                cut_sides += u32::from(kept) * (self.sides(cell) - open).len();
                sides.push(open);
            }
        })
        .await;
        if cell_count == self.len() {
            return self.clone();
        }
        let reach = if self.tiling == Some(Tiling::Square) {
            0.5
        } else if self.pattern().is_some() {
            1.0
        } else {
            0.8
        };
        let bounds = centres.inflate(reach, reach).intersect(self.bounds);
        Self {
            layout: self.layout.trimmed(&inside).unwrap_or_else(|| self.layout.clone()),
            sides: sides.into(),
            inside: Some(inside.into()),
            cell_count,
            cut_sides,
            bounds,
            floor_bounds: bounds,
            ..self.clone()
        }
    }

    /// The shape of the cells; `None` for the rings of the classical and Chartres labyrinths.
    pub fn tiling(&self) -> Option<Tiling> {
        self.tiling
    }

    /// The grid's levels, wrap and weave.
    #[inline(always)]
    pub fn topology(&self) -> Topology {
        self.topology
    }

    /// Whether both grids have the same cells with the same neighbours.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        let shape = |grid: &Self| (grid.tiling, grid.width, grid.height, grid.pattern, grid.topology);
        shape(self) == shape(other) && self.rooms == other.rooms && self.cells().eq(other.cells())
    }

    /// The earliest version of links and files that can hold a maze on this grid.
    pub(crate) fn version(&self) -> u32 {
        if self.has_blocks() || !self.has_rows() || self.rooms.is_some() {
            3
        } else {
            1 + u32::from(!self.topology.is_flat() || self.tiling == Some(Tiling::Upsilon))
        }
    }

    /// Cells in a row. On a polar grid, the number of rings, and on a solid, its size.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// Rows on a floor, or rings around the centre cell.
    pub fn height(&self) -> u32 {
        self.height
    }

    /// One more than the highest cell number, masked cells included.
    #[expect(clippy::len_without_is_empty, reason = "a grid always has a cell")]
    pub fn len(&self) -> u32 {
        self.sides.len() as u32
    }

    /// How many cells the maze has.
    pub fn cell_count(&self) -> u32 {
        self.cell_count
    }

    /// Whether a mask leaves any cells out.
    pub fn is_masked(&self) -> bool {
        self.inside.is_some()
    }

    /// The length of the boundary that the mask has cut, in cell sides.
    pub(crate) fn cut_sides(&self) -> u32 {
        self.cut_sides
    }

    /// Whether this is a full rectangle of squares, where every algorithm has its textbook form.
    pub fn is_rectangle(&self) -> bool {
        self.is_flat_squares() && !self.is_masked() && !self.has_gaps
    }

    /// Whether the cells are squares on one floor, with no seam or tunnel. Text and tiles can show only such a grid.
    pub fn is_flat_squares(&self) -> bool {
        self.tiling == Some(Tiling::Square) && self.topology.is_flat()
    }

    /// Whether a cell after the first row may have no neighbour in the previous row, so that a row-by-row algorithm can
    /// leave the maze in pieces.
    #[inline(always)]
    pub(crate) fn rows_may_disconnect(&self) -> bool {
        self.is_masked() || self.has_gaps || self.tiling == Some(Tiling::Triangle) || !self.topology.is_flat()
    }

    /// Whether every cell is there, and finds its neighbours at the same offsets.
    #[inline(always)]
    pub(crate) fn is_plain(&self) -> bool {
        self.inside.is_none() && self.hops.is_none()
    }

    /// Whether `cell` is part of the maze.
    #[inline(always)]
    pub fn contains(&self, cell: Cell) -> bool {
        cell < self.len() && self.inside.as_ref().is_none_or(|inside| inside[cell as usize])
    }

    /// The cells of the maze, in order.
    pub fn cells(&self) -> impl DoubleEndedIterator<Item = Cell> {
        (0..self.len()).filter(|&cell| self.contains(cell))
    }

    /// The first cell of the maze whose number is at least `from`.
    #[inline(always)]
    pub fn cell_from(&self, from: Cell) -> Option<Cell> {
        let mut cell = from;
        while self.inside.as_ref().and_then(|inside| inside.get(cell as usize)) == Some(&false) {
            cell += 1;
        }
        (cell < self.len()).then_some(cell)
    }

    pub(crate) fn random_cell(&self, random: &mut Random) -> Cell {
        loop {
            let cell = random.below(self.len());
            if self.contains(cell) {
                return cell;
            }
        }
    }

    /// The sides of `cell` that have a neighbour.
    #[inline(always)]
    pub fn sides(&self, cell: Cell) -> Sides {
        self.sides[cell as usize]
    }

    pub(crate) fn all_sides(&self) -> &[Sides] {
        &self.sides
    }

    /// The sides of `cell` that are part of the outer wall. The side of a block is not.
    pub fn rim(&self, cell: Cell) -> Sides {
        self.layout.faces(cell) - self.unblocked().sides(cell)
    }

    /// The edge on one of [`Self::sides`].
    #[inline(always)]
    pub fn edge(&self, from: Cell, side: Side) -> Edge {
        match &self.hops {
            None => {
                Edge { from, to: from.wrapping_add(self.offsets[side.index()]), side, back: Side(side.0 ^ 4) }
            }
            Some(hops) => hops.edge(from, side),
        }
    }

    /// The edge to a random neighbour, each equally likely.
    #[inline(always)]
    pub(crate) fn random_edge(&self, from: Cell, random: &mut Random) -> Option<Edge> {
        let sides = self.sides(from);
        // Both branches make the same draw. The test is easy to predict, so on a typical cell a random walk takes its next
        // step without waiting for `sides` to load.
        let side =
            if sides == self.usual { self.usual_sides[random.quarter()] } else { sides.pick(random)? };
        Some(self.edge(from, side))
    }

    /// The edges on some of a cell's sides.
    #[inline(always)]
    pub fn edges(&self, cell: Cell, sides: Sides) -> impl Iterator<Item = Edge> {
        Edges { grid: self, cell, sides: sides.iter() }
    }

    /// The edge between two cells, if they are neighbours.
    pub fn edge_between(&self, from: Cell, to: Cell) -> Option<Edge> {
        self.contains(from).then(|| self.edges(from, self.sides(from)).find(|edge| edge.to == to))?
    }

    /// The edge that a route takes from one cell to the next: to a neighbour, or on flat squares across a corner.
    pub fn step_between(&self, from: Cell, to: Cell) -> Option<Edge> {
        let is_diagonal = self.is_diagonal(from, to) && self.contains(from) && self.contains(to);
        let across = || {
            self.edges(from, self.corners()).find(|edge| {
                edge.to == to && (edge.side < edge.back) == (to % self.width > from % self.width)
            })
        };
        if is_diagonal { across() } else { self.edge_between(from, to) }
    }

    /// Whether two cells of a flat grid of squares meet at a corner only.
    pub fn is_diagonal(&self, one: Cell, other: Cell) -> bool {
        let width = self.width;
        self.is_flat_squares()
            && (one % width).abs_diff(other % width) == 1
            && (one / width).abs_diff(other / width) == 1
    }

    /// The side numbers that diagonal steps use. Only flat squares have any.
    pub(crate) fn corners(&self) -> Sides {
        if self.is_flat_squares() { Sides(!square::FACES.0) } else { Sides::NONE }
    }

    /// The sides of `cell` whose neighbours are `wanted`.
    #[inline(always)]
    pub(crate) fn sides_to(&self, cell: Cell, mut wanted: impl FnMut(Cell) -> bool) -> Sides {
        let mut bits = 0;
        self.for_each_neighbour(cell, |side, to| bits |= u8::from(wanted(to)) << side.index());
        Sides(bits)
    }

    /// Visits the neighbours of `cell` clockwise. The kind of grid is tested once, not once a side,
    /// and a square with all four neighbours needs no loop.
    #[inline(always)]
    pub(crate) fn for_each_neighbour(&self, cell: Cell, mut visit: impl FnMut(Side, Cell)) {
        let sides = self.sides(cell);
        match &self.hops {
            hops if sides == square::FACES && hops.as_ref().is_none_or(|hops| hops.is_flat_at(cell)) => {
                visit(Side::NORTH, cell - self.width);
                visit(Side::EAST, cell + 1);
                visit(Side::SOUTH, cell + self.width);
                visit(Side::WEST, cell - 1);
            }
            None => {
                for side in sides.iter() {
                    visit(side, cell.wrapping_add(self.offsets[side.index()]));
                }
            }
            Some(hops) => hops.for_each_neighbour(cell, sides, visit),
        }
    }

    /// The table of a polar grid, whose classes are its rings.
    #[inline(always)]
    fn rings(&self) -> Option<&NeighbourTable> {
        self.hops.as_deref().filter(|_| self.tiling == Some(Tiling::Polar))
    }

    #[inline(always)]
    pub(crate) fn row_of(&self, cell: Cell) -> Range<Cell> {
        match self.rings() {
            None => cell - cell % self.width..cell - cell % self.width + self.width,
            Some(rings) => rings.class(cell).cells.clone(),
        }
    }

    /// The bounding box of the cells that the mask leaves in, and of any floor names and seam labels.
    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    /// What to call a cell in a list: `(3, 5)` for its column and row from 0, or else its number.
    pub fn name_of(&self, cell: Cell) -> String {
        let has_rows = self.tiling.is_some_and(|tiling| tiling != Tiling::Polar && tiling.has_rows())
            && self.topology.levels == 1;
        if has_rows {
            format!("({}, {})", cell % self.width, cell / self.width)
        } else {
            format!("cell {cell}")
        }
    }

    /// Where the cells lie.
    pub fn layout(&self) -> &dyn Layout {
        &*self.layout
    }
}

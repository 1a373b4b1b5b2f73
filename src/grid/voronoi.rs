//! Pebbles: the cells of a Voronoi diagram of relaxed [`Sites`].
//!
//! Two cells are neighbours exactly when they are in that diagram. Its own walls can be as short as nothing, so each corner
//! is drawn at the middle of the three sites that meet there.

use std::ops::Range;
use std::sync::Arc;

use kurbo::{Point, Rect, Size};

use super::layout::{lattice_cell, lattice_cells_in};
use super::neighbour_table::{Listed, NeighbourTable};
use super::sites::{MOST_NEIGHBOURS, Site, Sites, UNIT};
use super::{Cell, Grid, Layout, Probe, Side, Sides, Tiling, Wall, Way, turn};
use crate::Result;
use crate::task::in_slices;

/// How many times the outline that a mask leaves is smoothed.
const SMOOTHINGS: u32 = 2;

#[derive(Clone, Copy)]
struct Pebble {
    site: Site,
    /// Where marks and routes are drawn: halfway from the site to the mean of the corners, which keeps them off the walls.
    middle: Site,
    /// Side `n` runs from corner `n` to the next.
    corners: [Site; MOST_NEIGHBOURS],
    count: u8,
}

struct Voronoi {
    width: u32,
    height: u32,
    pebbles: Vec<Pebble>,
    ways: Arc<[[Way; MOST_NEIGHBOURS]]>,
    /// The box round every corner, in the sites' units, and how far a cell can stray from the square that it is numbered for.
    bounds: Rect,
    reach: f64,
}

/// Where three cells meet: the middle of their sites.
fn corner(sites: [Site; 3]) -> Site {
    [0, 1].map(|axis| sites.iter().map(|site| site[axis]).sum::<i32>().div_euclid(3))
}

/// The sites round a cell, clockwise from the one with the lowest number.
fn ring(sites: &Sites, cell: Cell) -> Vec<u32> {
    let mut ring: Vec<u32> = sites.around(cell).collect();
    let lowest = (0..ring.len()).min_by_key(|&index| ring[index]).unwrap_or(0);
    ring.rotate_left(lowest);
    ring
}

fn point([x, y]: Site) -> Point {
    Point::new(x.into(), y.into())
}

pub(super) async fn grid(width: u32, height: u32, pattern: u32) -> Result<Grid> {
    let sites = Sites::relaxed(width, height, pattern).await?;
    let (mut pebbles, mut ways) =
        (Vec::with_capacity(sites.cells as usize), Vec::with_capacity(sites.cells as usize));
    let (mut bounds, mut reach, mut longest) = (Rect::new(f64::MAX, f64::MAX, 0.0, 0.0), 0, 1.0_f64);
    in_slices(sites.cells, |cells| {
        for cell in cells {
            let (ring, site) = (ring(&sites, cell), |number: u32| sites.points[number as usize]);
            let square = [cell % width, cell / width].map(|at| at as i32 * UNIT + UNIT / 2);
            let (mut corners, mut own) = ([site(cell); MOST_NEIGHBOURS], [Listed::NOWHERE; MOST_NEIGHBOURS]);
            for (side, &other) in ring.iter().enumerate() {
                corners[side] = corner([cell, ring[(side + ring.len() - 1) % ring.len()], other].map(site));
                bounds = bounds.union_pt(point(corners[side]));
                reach =
                    reach.max((corners[side][0] - square[0]).abs().max((corners[side][1] - square[1]).abs()));
                if other < sites.cells {
                    own[side] = Way::new(other, Side::NORTH);
                }
            }
            let sum = |axis: usize| corners[..ring.len()].iter().map(|corner| corner[axis]).sum::<i32>();
            let middle = [0, 1].map(|axis| (sum(axis) / ring.len() as i32).midpoint(site(cell)[axis]));
            pebbles.push(Pebble { site: site(cell), middle, corners, count: ring.len() as u8 });
            ways.push(own);
        }
    })
    .await;
    Listed::pair_up(&mut ways, |edge| {
        let [here, there] = [edge.from, edge.to].map(|cell| point(pebbles[cell as usize].middle));
        longest = longest.max(turn::length(there - here));
    })
    .await;
    let listed = Listed { ways: ways.into(), longest_step: longest / f64::from(UNIT) };
    let reach = f64::from(reach) / f64::from(UNIT);
    let layout = Arc::new(Voronoi { width, height, pebbles, ways: listed.ways.clone(), bounds, reach });
    let whole = Grid::unmasked(Some(Tiling::Voronoi), [width, height], [0; 8], listed.sides(), layout);
    Ok(Grid { hops: Some(Arc::new(NeighbourTable::of_list(listed))), pattern, ..whole })
}

impl Voronoi {
    fn placed(&self, site: Site) -> Point {
        ((point(site) - self.bounds.origin()) / f64::from(UNIT)).to_point()
    }

    /// A point of the layout, in the columns and rows that the cells are numbered by.
    fn among_squares(&self, point: Point) -> Point {
        point + self.bounds.origin().to_vec2() / f64::from(UNIT)
    }

    fn neighbour(&self, cell: Cell, side: Side) -> Option<Cell> {
        Some(self.ways[cell as usize][side.index()].cell())
            .filter(|&other| (other as usize) < self.pebbles.len())
    }
}

impl Layout for Voronoi {
    fn size(&self) -> Size {
        self.bounds.size() / f64::from(UNIT)
    }

    fn room(&self) -> f64 {
        0.78
    }

    fn faces(&self, cell: Cell) -> Sides {
        Sides(u8::MAX >> (8 - self.pebbles[cell as usize].count))
    }

    fn centre(&self, cell: Cell) -> Point {
        self.placed(self.pebbles[cell as usize].middle)
    }

    fn wall(&self, cell: Cell, side: Side) -> Wall {
        let Pebble { corners, count, .. } = &self.pebbles[cell as usize];
        let next = if side.index() + 1 < usize::from(*count) { side.index() + 1 } else { 0 };
        Wall::straight(self.placed(corners[side.index()]), self.placed(corners[next]))
    }

    /// Whole pebbles would leave a bumpy edge, so each corner of the outline is drawn toward the two beside it.
    fn trimmed(&self, inside: &[bool]) -> Option<Arc<dyn Layout>> {
        // Each outer wall, from its first corner to its second. Three cells meet at a corner, so just one such wall begins there.
        let mut outline: Vec<[Site; 2]> = Vec::new();
        for (cell, Pebble { corners, count, .. }) in
            (0..).zip(&self.pebbles).filter(|&(cell, _)| inside[cell as usize])
        {
            let is_outer = |&side: &u8| {
                self.neighbour(cell, Side::new(side)).is_none_or(|other| !inside[other as usize])
            };
            outline.extend(
                (0..*count)
                    .filter(is_outer)
                    .map(|side| [side, (side + 1) % count].map(|at| corners[usize::from(at)])),
            );
        }
        outline.sort_unstable();
        let place = |corner: Site| outline.binary_search_by_key(&corner, |wall| wall[0]).ok();
        let mut moved: Vec<Site> = outline.iter().map(|wall| wall[0]).collect();
        for _ in 0..SMOOTHINGS {
            let mut sums: Vec<Site> = moved.iter().map(|corner| corner.map(|at| 2 * at)).collect();
            for (from, to) in
                outline.iter().enumerate().filter_map(|(from, wall)| Some((from, place(wall[1])?)))
            {
                for (own, other, axis) in [(from, to, 0), (from, to, 1), (to, from, 0), (to, from, 1)] {
                    sums[own][axis] += moved[other][axis];
                }
            }
            moved = sums.into_iter().map(|sum| sum.map(|at| at.div_euclid(4))).collect();
        }
        let trim = |pebble: &Pebble| Pebble {
            corners: pebble.corners.map(|corner| place(corner).map_or(corner, |index| moved[index])),
            ..*pebble
        };
        let pebbles = self.pebbles.iter().map(trim).collect();
        Some(Arc::new(Self { pebbles, ways: self.ways.clone(), reach: self.reach + 0.5, ..*self }))
    }

    fn probe(&self, point: Point) -> Option<Probe> {
        let Point { x, y } = self.among_squares(point);
        let [column, row] =
            [(x, self.width), (y, self.height)].map(|(at, count)| at.clamp(0.0, f64::from(count - 1)));
        let mut cell = lattice_cell(self.width, self.height, column, row)
            .filter(|_| self.size().to_rect().contains(point))?;
        let away = |cell: Cell| self.placed(self.pebbles[cell as usize].site).distance_squared(point);
        let around = |cell: Cell| self.faces(cell).iter().filter_map(move |side| self.neighbour(cell, side));
        let mut least = away(cell);
        while let Some(nearer) = around(cell).map(|other| (other, away(other))).find(|other| other.1 < least)
        {
            (cell, least) = nearer;
        }
        // The corners have been moved, so the point may be just inside a neighbour of the nearest site's cell.
        std::iter::once(cell)
            .chain(around(cell))
            .map(|cell| Probe::in_polygon(self, cell, point))
            .find(|probe| probe.gap >= -1e-9)
    }

    fn cells_in(&self, area: Rect) -> Vec<Range<Cell>> {
        let area = Rect::from_origin_size(self.among_squares(area.origin()), area.size());
        lattice_cells_in(self.width, self.height, area.inflate(self.reach, self.reach))
    }
}

//! Points that are scattered at random and then evened out by Lloyd's algorithm, and which of them are neighbours.
//!
//! Every coordinate is a whole number and every sum is exact, so no rounding that differs by platform decides a neighbour.

use delaunator::{Triangulation, next_halfedge, prev_halfedge, triangulate};

use crate::random::{Random, Seed, Stream};
use crate::task::{in_slices, pause};
use crate::{Error, Result};

/// The units in the width of an average cell.
pub(super) const UNIT: i32 = 1024;
/// The most neighbours that a cell's [`Sides`](super::Sides) can hold.
pub(super) const MOST_NEIGHBOURS: usize = 8;
/// After the first number of rounds the cells look like pebbles. Later rounds only thin out cells that have too many neighbours.
const ROUNDS: std::ops::Range<u32> = 5..60;

pub(super) type Site = [i32; 2];

pub(super) struct Sites {
    /// One for each cell, and then a fixed frame of others, which only give the outer cells their shapes.
    pub points: Vec<Site>,
    pub cells: u32,
    mesh: Triangulation,
    /// For each cell, one of the mesh's half-edges that leave it.
    leaving: Vec<usize>,
}

fn from(origin: Site, site: Site) -> [i64; 2] {
    [0, 1].map(|axis| i64::from(site[axis] - origin[axis]))
}

fn cross(a: [i64; 2], b: [i64; 2]) -> i64 {
    a[0] * b[1] - a[1] * b[0]
}

/// The point that is equally far from three sites, rounded down. It is the same in whatever order they are given.
fn circumcentre([origin, one, other]: [Site; 3]) -> Site {
    let [a, b] = [one, other].map(|site| from(origin, site));
    let [a, b] = if cross(a, b) < 0 { [b, a] } else { [a, b] };
    let ([a2, b2], area) = ([a, b].map(|[x, y]| x * x + y * y), (2 * cross(a, b)).max(1));
    let offset = [b[1] * a2 - a[1] * b2, a[0] * b2 - b[0] * a2];
    [0, 1].map(|axis| origin[axis] + offset[axis].div_euclid(area) as i32)
}

/// A site at random in each square of a grid, so that cells are numbered roughly row by row, and then the frame.
fn scatter(width: u32, height: u32, pattern: u32) -> Vec<Site> {
    let mut random = Random::new(&Seed::from(u64::from(pattern)), Stream::Pebbles);
    let mut within = |square: u32| square as i32 * UNIT + random.below(UNIT as u32) as i32;
    let mut points: Vec<Site> =
        (0..width * height).map(|cell| [within(cell % width), within(cell / width)]).collect();
    let (right, bottom) = (width as i32, height as i32);
    let rows = (-1..=right).flat_map(|x| [[x, -1], [x, bottom]]);
    let frame = rows.chain((0..bottom).flat_map(|y| [[-1, y], [right, y]]));
    points.extend(frame.map(|square| square.map(|at| at * UNIT + UNIT / 2)));
    points
}

impl Sites {
    pub(super) async fn relaxed(width: u32, height: u32, pattern: u32) -> Result<Self> {
        let (cells, mut points) = (width * height, scatter(width, height, pattern));
        for round in 0..ROUNDS.end {
            let sites = Self::joined(points, cells);
            pause().await;
            if round >= ROUNDS.start && (0..cells).all(|cell| sites.around(cell).count() <= MOST_NEIGHBOURS) {
                return Ok(sites);
            }
            points = sites.points.clone();
            let far = [width, height].map(|squares| squares as i32 * UNIT - 1);
            let mut place = |cell: u32, site: Site| {
                points[cell as usize] = [0, 1].map(|axis| site[axis].clamp(0, far[axis]));
            };
            if round < ROUNDS.start {
                in_slices(cells, |some| some.for_each(|cell| place(cell, sites.middle(cell)))).await;
            }
            if round + 2 >= ROUNDS.start {
                let mut thin_out = |cell| sites.outcast(cell).map(|(other, site)| place(other, site));
                in_slices(cells, |some| some.for_each(|cell| _ = thin_out(cell))).await;
            }
        }
        Err(Error::Setting("this seed's pebbles do not settle; try another seed".into()))
    }

    fn joined(points: Vec<Site>, cells: u32) -> Self {
        let exact: Vec<_> =
            points.iter().map(|&[x, y]| delaunator::Point { x: x.into(), y: y.into() }).collect();
        let (mesh, mut leaving) = (triangulate(&exact), vec![0; points.len()]);
        for (edge, &site) in mesh.triangles.iter().enumerate() {
            leaving[site] = edge;
        }
        Self { points, cells, mesh, leaving }
    }

    /// The sites round a cell, clockwise on the page, from any one of them. The frame surrounds every cell.
    pub(super) fn around(&self, cell: u32) -> impl Iterator<Item = u32> {
        let first = self.leaving[cell as usize];
        let turned =
            move |&edge: &usize| Some(next_halfedge(self.mesh.halfedges[edge])).filter(|&next| next != first);
        std::iter::successors(Some(first), turned).map(|edge| self.mesh.triangles[prev_halfedge(edge)] as u32)
    }

    /// If a cell has too many neighbours: the farthest of them, and a place for it that is a little farther still.
    fn outcast(&self, cell: u32) -> Option<(u32, Site)> {
        self.around(cell).nth(MOST_NEIGHBOURS)?;
        let (own, site) = (self.points[cell as usize], |number: u32| self.points[number as usize]);
        let away = |other: u32| from(own, site(other)).map(|length| length * length).iter().sum::<i64>();
        let other = self
            .around(cell)
            .filter(|&other| other < self.cells)
            .max_by_key(|&other| (away(other), other))?;
        Some((other, [0, 1].map(|axis| site(other)[axis] + (site(other)[axis] - own[axis]) / 12)))
    }

    /// The centre of mass of a cell of the Voronoi diagram.
    fn middle(&self, cell: u32) -> Site {
        let (own, mut area, mut moment) = (self.points[cell as usize], 0, [0; 2]);
        let mut ring = self.around(cell).map(|site| self.points[site as usize]);
        let (Some(first), Some(second)) = (ring.next(), ring.next()) else { return own };
        let corner = |one, other| from(own, circumcentre([own, one, other]));
        let (mut last, mut before) = (second, corner(first, second));
        for site in ring.chain([first, second]) {
            let after = corner(std::mem::replace(&mut last, site), site);
            let wedge = cross(before, after);
            (area, moment) =
                (area + wedge, [0, 1].map(|axis| moment[axis] + wedge * (before[axis] + after[axis])));
            before = after;
        }
        [0, 1].map(|axis| own[axis] + moment[axis].checked_div(3 * area).unwrap_or(0) as i32)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_site_is_inside_the_circle_through_three_that_meet_at_a_corner() {
        let sites = crate::task::finish(Sites::relaxed(12, 10, 7)).unwrap();
        for cell in 0..sites.cells {
            let ring: Vec<u32> = sites.around(cell).collect();
            for (&one, &other) in ring.iter().zip(ring.iter().cycle().skip(1)) {
                for &stranger in &sites.points {
                    let [a, b, c] = [cell, one, other].map(|it| from(stranger, sites.points[it as usize]));
                    let [a2, b2, c2] = [a, b, c].map(|[x, y]| x * x + y * y);
                    assert!(a2 * cross(b, c) + b2 * cross(c, a) + c2 * cross(a, b) <= 0);
                }
            }
        }
    }
}

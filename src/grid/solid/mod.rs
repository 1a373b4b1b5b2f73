//! The cube and the sphere.
//!
//! A solid grid's [`Layout`] is its flat drawing, in which every cell is whole and some neighbours meet at a seam. To draw it
//! as a solid, [`Grid::posed`] returns the same grid with another layout: where each cell is seen, from some [`Pose`].

mod cube;
mod net;
mod pose;
mod posed;
mod sphere;

use std::sync::Arc;

use glam::DVec3;
use kurbo::Point;

pub(super) use cube::Cube;
pub(crate) use net::{Face, Net};
pub use pose::Pose;
pub(crate) use posed::Posed;
pub(super) use sphere::Sphere;

use super::neighbour_table::{Listed, NeighbourTable};
use super::{Cell, Grid, Layout, Side, Sides, Tiling, Way};
use crate::task::in_slices;

pub(crate) const MOST_SIDES: usize = 6;

/// What differs from one kind of solid to another. As a [`Layout`], it is the flat drawing.
trait Surface: Layout {
    fn net(&self) -> Net;

    /// A cell's neighbours, in the order of its sides.
    fn neighbours(&self, net: &Net, cell: Cell) -> Vec<Cell>;

    /// A cell's corners in space, given its own middle and then those of its neighbours.
    fn corners(&self, net: &Net, cell: Cell, middles: &[DVec3]) -> [DVec3; MOST_SIDES];

    /// Where a point of the net is on the solid, which may be rounder than the net can be folded.
    fn blown_up(&self, net: &Net, face: usize, point: Point) -> DVec3 {
        net.in_space(face, point)
    }
}

/// A cell in space. Side `n` runs from corner `n` to the next.
struct Facet {
    middle: DVec3,
    /// Points outward, and has length 1.
    normal: DVec3,
    corners: [DVec3; MOST_SIDES],
}

pub(super) struct Solid {
    surface: Arc<dyn Surface>,
    net: Net,
    ways: Arc<[[Way; 8]]>,
    /// For each cell: its sides, those of them that are apart from their neighbours in the flat drawing, and its face of the net.
    faces: Arc<[Sides]>,
    seams: Vec<Sides>,
    homes: Vec<u8>,
    facets: Arc<[Facet]>,
    /// The distance from the middle of the solid to its farthest corner.
    radius: f64,
}

impl Solid {
    /// The cells in space, if `place` says where each point of a face goes.
    async fn facets(&self, place: &(dyn Fn(usize, Point) -> DVec3 + Sync)) -> Vec<Facet> {
        let (count, mut middles, mut facets) = (self.faces.len() as u32, Vec::new(), Vec::new());
        let middle = |cell: Cell| place(self.homes[cell as usize].into(), self.surface.centre(cell));
        in_slices(count, |cells| middles.extend(cells.map(&middle))).await;
        let facet = |cell: Cell| {
            let around =
                self.faces[cell as usize].iter().map(|side| self.ways[cell as usize][side.index()].cell());
            let near: Vec<DVec3> =
                std::iter::once(cell).chain(around).map(|cell| middles[cell as usize]).collect();
            let corners = self.surface.corners(&self.net, cell, &near);
            Facet {
                middle: near[0],
                normal: (corners[3] - corners[1]).cross(corners[2] - corners[0]).normalize(),
                corners,
            }
        };
        in_slices(count, |cells| facets.extend(cells.map(facet))).await;
        facets
    }
}

/// A cube or a sphere of the size `w`.
pub(super) async fn grid(tiling: Tiling, w: u32) -> Grid {
    let surface: Arc<dyn Surface> =
        if tiling == Tiling::Cube { Arc::new(Cube(w)) } else { Arc::new(Sphere(w)) };
    let (net, count) = (surface.net(), tiling.cell_count(w, w) as u32);
    let (mut ways, mut homes, mut seams) = (Vec::new(), Vec::new(), vec![Sides::NONE; count as usize]);
    in_slices(count, |cells| {
        for cell in cells {
            let around = surface.neighbours(&net, cell);
            ways.push(std::array::from_fn(|side| {
                around.get(side).map_or(Listed::NOWHERE, |&to| Way::new(to, Side::NORTH))
            }));
            homes.push(net.face_at(surface.centre(cell)) as u8);
        }
    })
    .await;
    Listed::pair_up(&mut ways, |edge| {
        let (own, other) = (surface.wall(edge.from, edge.side), surface.wall(edge.to, edge.back));
        if own.at(0.5).distance_squared(other.at(0.5)) > 1e-6 {
            seams[edge.from as usize] = seams[edge.from as usize] | edge.side;
        }
    })
    .await;
    let mut listed = Listed { ways: ways.into(), longest_step: 0.0 };
    let ways = listed.ways.clone();
    let mut solid =
        Solid { surface, net, ways, faces: listed.sides(), seams, homes, facets: Arc::new([]), radius: 0.0 };
    let mut facets = solid.facets(&|face, point| solid.surface.blown_up(&solid.net, face, point)).await;
    for facet in &mut facets {
        // A cell is drawn flat, so its middle lies a little under the surface of a sphere.
        facet.middle -= facet.normal * (facet.middle - facet.corners[0]).dot(facet.normal);
    }
    solid.facets = facets.into();
    for (facet, ways) in solid.facets.iter().zip(listed.ways.iter()) {
        let steps = ways
            .iter()
            .filter_map(|way| Some(solid.facets.get(way.cell() as usize)?.middle.distance(facet.middle)));
        listed.longest_step = steps.fold(listed.longest_step, f64::max);
        solid.radius = facet.corners.iter().map(|corner| corner.length()).fold(solid.radius, f64::max);
    }
    let whole = Grid::unmasked(Some(tiling), [w; 2], [0; 8], solid.faces.clone(), solid.surface.clone());
    // The letters of the seams, and the tabs, go round the net.
    let bounds = whole.bounds.inset(solid.net.tab_depth() + 0.2);
    let hops = Some(Arc::new(NeighbourTable::of_list(listed)));
    Grid { hops, solid: Some(Arc::new(solid)), bounds, floor_bounds: bounds, ..whole }
}

impl Grid {
    /// Whether this is a cube or a sphere.
    pub fn is_solid(&self) -> bool {
        self.solid.is_some()
    }

    /// Where the middle of a cell is on a cube or a sphere, whose own middle is the origin. The axes are right-handed.
    pub fn point_in_space(&self, cell: Cell) -> Option<[f64; 3]> {
        Some(self.solid.as_ref()?.facets[cell as usize].middle.to_array())
    }

    /// The distance between two cells through a cube or a sphere.
    pub(super) fn chord(&self, a: Cell, b: Cell) -> Option<f64> {
        let facets = &self.solid.as_ref()?.facets;
        Some(facets[a as usize].middle.distance(facets[b as usize].middle))
    }

    /// The net of a cube or a sphere, unless the grid is [posed](Self::posed).
    pub(crate) fn net(&self) -> Option<&Net> {
        Some(&self.solid.as_ref().filter(|_| self.posed.is_none())?.net)
    }

    /// The cell in the middle of the face of the net that is in front when the solid has not been turned.
    pub(crate) fn front_cell(&self) -> Option<Cell> {
        Some(self.layout.probe(self.net()?.faces[0].centre() + (0.01, -0.02))?.cell)
    }

    /// The [seams](Self::seams) of a cell of a cube or a sphere.
    pub(super) fn seams_of_a_solid(&self, cell: Cell) -> Sides {
        match (&self.posed, &self.solid) {
            (Some(posed), _) => posed.seams(cell),
            (_, Some(solid)) => solid.seams[cell as usize],
            _ => Sides::NONE,
        }
    }
}

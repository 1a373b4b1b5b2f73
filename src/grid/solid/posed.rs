//! Where the cells of a solid are seen.

use std::ops::Range;
use std::sync::Arc;

use glam::{DAffine3, DMat3, DVec3};
use kurbo::{Affine, Point, Rect, Size, Vec2};

use super::net::{flattened, lifted};
use super::{Face, Facet, MOST_SIDES, Pose, Solid};
use crate::grid::{Cell, Grid, Layout, Probe, Side, Sides, Tiling, Wall};

/// A cell that is out of sight is laid out this far away. So whatever is drawn in it is outside any picture.
const OUT_OF_SIGHT: Vec2 = Vec2::new(1e5, 0.0);

/// Toward the lamp, which is over the viewer's left shoulder.
const LAMP: DVec3 = DVec3::new(-0.33, -0.45, -0.83);
/// How much darker a cell is when it faces away from the lamp, in 256ths.
const DEEPEST_SHADE: f64 = 88.0;

pub(crate) struct Posed {
    solid: Arc<Solid>,
    facets: Arc<[Facet]>,
    /// A point is seen at the sum of two parts: this map of its place on the solid, and while the solid is unfolding, its
    /// face's map of its place in the flat drawing.
    view: DAffine3,
    unfolding: Vec<DAffine3>,
    /// For each cell that is in sight, how much darker it is, in 256ths.
    shades: Vec<Option<u8>>,
    /// Whether a line from one face of the net to the next has to bend at the edge.
    has_creases: bool,
    bounds: Rect,
}

impl Posed {
    fn new(solid: &Arc<Solid>, pose: Pose, has_creases: bool) -> Self {
        let (turn, round) = (DAffine3::from_quat(pose.rotation()), 1.0 - pose.flatness);
        let frames = if pose.flatness > 0.0 { solid.net.folded(round) } else { Vec::new() };
        let part = |(frame, closed): (&DAffine3, &DAffine3)| {
            turn * DAffine3::from_mat3_translation(
                frame.matrix3 - closed.matrix3 * round,
                frame.translation - closed.translation * round,
            )
        };
        let unfolding: Vec<DAffine3> = frames.iter().zip(&solid.net.closed).map(part).collect();
        let view = DAffine3::from_mat3(turn.matrix3 * round);
        let shade = |(facet, &home): (&Facet, &u8)| {
            let flat = unfolding
                .get(usize::from(home))
                .map_or(DVec3::ZERO, |part| part.transform_vector3(DVec3::NEG_Z));
            let normal = view.transform_vector3(facet.normal) + flat;
            // Few shades make few paths to fill.
            (normal.z < -1e-6)
                .then(|| (DEEPEST_SHADE * round * (1.0 - normal.dot(LAMP)).clamp(0.0, 1.0)) as u8 & !1)
        };
        let shades = solid.facets.iter().zip(&solid.homes).map(shade).collect();
        let mut bounds = Rect::ZERO.inset(solid.radius * round);
        for (frame, face) in frames.iter().zip(&solid.net.faces) {
            for &corner in &face.0 {
                let seen = flattened((turn * *frame).transform_point3(lifted(corner)));
                bounds = bounds.union(
                    Rect::from_points(seen, seen).inset(pose.flatness * (solid.net.tab_depth() + 0.2)),
                );
            }
        }
        Self {
            solid: solid.clone(),
            facets: solid.facets.clone(),
            view,
            unfolding,
            shades,
            has_creases,
            bounds,
        }
    }

    /// How much darker a cell is than it would be in full light, in 256ths, unless it is out of sight.
    #[inline(always)]
    pub(crate) fn shade(&self, cell: Cell) -> Option<u8> {
        self.shades[cell as usize]
    }

    /// How nearly a cell faces the viewer, from 0 if it is edge-on to 1 if it is square-on.
    #[inline(always)]
    pub(crate) fn facing(&self, cell: Cell) -> f32 {
        let flat = self
            .unfolding
            .get(usize::from(self.solid.homes[cell as usize]))
            .map_or(0.0, |part| part.matrix3.z_axis.z);
        (flat - self.view.transform_vector3(self.facets[cell as usize].normal).z) as f32
    }

    /// Where a point of a cell is seen, given its places on the solid and in the flat drawing.
    #[inline(always)]
    fn seen(&self, cell: Cell, on_solid: DVec3, flat: impl FnOnce() -> Point) -> Point {
        let DAffine3 { matrix3: DMat3 { x_axis: x, y_axis: y, z_axis: z }, translation } = &self.view;
        let mut point = Point::new(
            x.x * on_solid.x + y.x * on_solid.y + z.x * on_solid.z + translation.x,
            x.y * on_solid.x + y.y * on_solid.y + z.y * on_solid.z + translation.y,
        );
        if !self.unfolding.is_empty() {
            let part = self.unfolding[usize::from(self.solid.homes[cell as usize])];
            point += flattened(part.transform_point3(lifted(flat()))).to_vec2();
        }
        if self.shade(cell).is_some() { point } else { point + OUT_OF_SIGHT }
    }

    /// Where a cell's side begins.
    #[inline(always)]
    pub(crate) fn corner(&self, cell: Cell, side: usize) -> Point {
        let corner = self.facets[cell as usize].corners[side % MOST_SIDES];
        self.seen(cell, corner, || self.solid.surface.wall(cell, Side::new(side as u8)).from)
    }

    /// The linear map that takes a circle of radius 1 to the ellipse that just fits in a cell, as that is seen.
    pub(crate) fn slant(&self, cell: Cell) -> Affine {
        let (wall, sides) = (self.wall(cell, Side::NORTH), self.faces(cell).len());
        // The length of a side of a square, a pentagon and a hexagon round that circle.
        let length = [2.0, 1.453, 1.155][sides as usize - 4];
        let (out, along) = (wall.at(0.5) - self.centre(cell), (wall.to - wall.from) / length);
        Affine::new([out.x, out.y, along.x, along.y, 0.0, 0.0])
    }

    /// The sides at which a cell is not seen to go straight on into its neighbour.
    pub(super) fn seams(&self, cell: Cell) -> Sides {
        let Solid { ways, homes, faces, seams, .. } = &*self.solid;
        let is_parted = |side: &Side| {
            let other = ways[cell as usize][side.index()].cell();
            self.shade(other).is_none()
                || self.shade(cell).is_none()
                || self.has_creases && homes[other as usize] != homes[cell as usize]
        };
        let cut = if self.unfolding.is_empty() { Sides::NONE } else { seams[cell as usize] };
        faces[cell as usize].iter().filter(is_parted).fold(cut, |seams, side| seams | side)
    }
}

impl Layout for Posed {
    fn size(&self) -> Size {
        self.bounds.size()
    }

    fn room(&self) -> f64 {
        self.solid.surface.room()
    }

    fn faces(&self, cell: Cell) -> Sides {
        self.solid.faces[cell as usize]
    }

    fn centre(&self, cell: Cell) -> Point {
        self.seen(cell, self.facets[cell as usize].middle, || self.solid.surface.centre(cell))
    }

    fn wall(&self, cell: Cell, side: Side) -> Wall {
        let next = if side.index() + 1 < self.faces(cell).len() as usize { side.index() + 1 } else { 0 };
        Wall::straight(self.corner(cell, side.index()), self.corner(cell, next))
    }

    fn probe(&self, point: Point) -> Option<Probe> {
        let near = self.cells_in(Rect::from_points(point, point)).into_iter().flatten();
        near.map(|cell| Probe::in_polygon(self, cell, point)).find(|probe| probe.gap > -1e-9)
    }

    fn cells_in(&self, area: Rect) -> Vec<Range<Cell>> {
        let (area, mut runs) = (area.inset(1.0), Vec::<Range<Cell>>::new());
        let is_all = area.contains_rect(self.bounds);
        for cell in (0..self.shades.len() as Cell)
            .filter(|&cell| self.shade(cell).is_some() && (is_all || area.contains(self.centre(cell))))
        {
            match runs.last_mut().filter(|run| run.end == cell) {
                Some(run) => run.end += 1,
                None => runs.push(cell..cell + 1),
            }
        }
        runs
    }
}

/// The point of the layout `to` that is at the same place in the same cell as a point of the layout `from`.
fn carried(point: Point, from: &dyn Layout, to: &dyn Layout) -> Option<Point> {
    // A point that is on a seam may be just outside its cell.
    let nudges = [(0.0, 0.0), (1e-6, 2e-6), (-1e-6, -2e-6)];
    let cell = nudges.into_iter().find_map(|nudge| from.probe(point + nudge))?.cell;
    let spokes = |layout: &dyn Layout, side| {
        let (wall, centre) = (layout.wall(cell, side), layout.centre(cell));
        [wall.from - centre, wall.to - centre]
    };
    from.faces(cell).iter().find_map(|side| {
        let ([a, b], offset, [new_a, new_b]) =
            (spokes(from, side), point - from.centre(cell), spokes(to, side));
        let (along_a, along_b) = (offset.cross(b) / a.cross(b), a.cross(offset) / a.cross(b));
        (along_a.min(along_b) > -1e-9).then(|| to.centre(cell) + new_a * along_a + new_b * along_b)
    })
}

impl Grid {
    /// This grid, laid out as it is seen in a pose. Cells that are out of sight lie far outside its bounds. A flat grid has
    /// only one pose.
    pub fn posed(&self, pose: Pose) -> Self {
        match self.solid.as_ref().filter(|_| pose.flatness < 1.0) {
            Some(solid) => self.laid_out(Posed::new(solid, pose, self.tiling == Some(Tiling::Cube))),
            None => self.clone(),
        }
    }

    fn laid_out(&self, posed: Posed) -> Self {
        let (bounds, posed) = (posed.bounds, Arc::new(posed));
        Self { layout: posed.clone(), posed: Some(posed), bounds, floor_bounds: bounds, ..self.clone() }
    }

    /// Each face of a solid's net, with this grid laid out to show just the cells that touch that face. A sphere's cells lie
    /// across the edges of its faces, so what is drawn on one has to be clipped to it.
    pub(crate) fn face_by_face(&self) -> impl Iterator<Item = (Face, Self)> + use<> {
        let (grid, solid) = (self.clone(), self.solid.clone());
        solid.into_iter().flat_map(move |solid| {
            let facets: Arc<[Facet]> =
                crate::task::finish(solid.facets(&|face, point| solid.net.in_space(face, point))).into();
            let grid = grid.clone();
            (0..solid.net.faces.len()).map(move |face| {
                let view = solid.net.closed[face].inverse();
                let shades = facets
                    .iter()
                    .map(|facet| (view.transform_point3(facet.middle).z < 1e-6).then_some(0))
                    .collect();
                let (facets, unfolding, bounds) = (facets.clone(), Vec::new(), grid.bounds);
                let posed = Posed {
                    solid: solid.clone(),
                    facets,
                    view,
                    unfolding,
                    shades,
                    has_creases: false,
                    bounds,
                };
                (solid.net.faces[face].clone(), grid.laid_out(posed))
            })
        })
    }

    /// Its layout, if it is [posed](Self::posed).
    pub(crate) fn posed_layout(&self) -> Option<&Posed> {
        self.posed.as_deref()
    }

    /// Whether it is a solid that is [posed](Self::posed), and not laid flat.
    pub fn is_posed(&self) -> bool {
        self.posed.is_some()
    }

    /// Whether a cell is in sight. Only a [posed](Self::posed) solid has any that are not.
    #[inline]
    pub fn is_in_sight(&self, cell: Cell) -> bool {
        self.posed.as_ref().is_none_or(|posed| posed.shade(cell).is_some())
    }

    /// Where a cell would be seen if the solid were made of glass.
    pub fn centre_through(&self, cell: Cell) -> Point {
        self.layout.centre(cell) - if self.is_in_sight(cell) { Vec2::ZERO } else { OUT_OF_SIGHT }
    }

    /// Where a point of the flat drawing is in this grid's layout, unless it is in no cell of a posed solid.
    pub fn posed_point(&self, flat: Point) -> Option<Point> {
        self.posed.as_ref().map_or(Some(flat), |posed| carried(flat, &*posed.solid.surface, &**posed))
    }

    /// The reverse of [`Self::posed_point`].
    pub fn flat_point(&self, seen: Point) -> Option<Point> {
        self.posed.as_ref().map_or(Some(seen), |posed| carried(seen, &**posed, &*posed.solid.surface))
    }
}

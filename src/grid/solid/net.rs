//! A net: flat faces that fold up into a solid. Space has x to the right, y down and z away from the viewer.

use glam::{DAffine3, DQuat, DVec3};
use kurbo::{Point, Vec2};

use crate::grid::{Wall, turn};

/// A point of the page, in space.
pub(super) fn lifted(point: Point) -> DVec3 {
    DVec3::new(point.x, point.y, 0.0)
}

/// A point in space, as it is seen from the front.
pub(super) fn flattened(point: DVec3) -> Point {
    Point::new(point.x, point.y)
}

/// A rotation by some `turns` about an axis of length 1.
pub(super) fn rotation(axis: DVec3, turns: f64) -> DQuat {
    let half = turn::direction(turns / 2.0);
    DQuat::from_xyzw(axis.x * half.x, axis.y * half.x, axis.z * half.x, -half.y)
}

/// One face of a net: a regular polygon, with its corners in clockwise order.
#[derive(Clone, Debug)]
pub(crate) struct Face(pub Vec<Point>);

impl Face {
    pub(crate) fn edges(&self) -> impl Iterator<Item = Wall> {
        (0..self.0.len()).map(|index| Wall::straight(self.0[index], self.0[(index + 1) % self.0.len()]))
    }

    pub(super) fn centre(&self) -> Point {
        (self.0.iter().fold(Vec2::ZERO, |sum, corner| sum + corner.to_vec2()) / self.0.len() as f64)
            .to_point()
    }

    /// Whether a point is in the face or on its edge.
    fn contains(&self, point: Point) -> bool {
        self.edges().all(|edge| edge.depth_of(point) > -1e-6)
    }
}

/// The faces of a regular solid, laid flat.
pub(crate) struct Net {
    /// Each face after the first is hinged to an earlier one.
    pub faces: Vec<Face>,
    /// For each face after the first, that earlier face and its edge.
    pub hinges: Vec<(usize, Wall)>,
    /// How far each hinge turns when the solid is closed.
    fold: f64,
    /// The distance from the middle of the solid to a face.
    depth: f64,
    /// Where each face goes when the solid is closed.
    pub(super) closed: Vec<DAffine3>,
}

impl Net {
    /// The net of some faces that are joined edge to edge. The one at `front` stays still as the others fold.
    pub(super) fn new(mut loose: Vec<Face>, front: usize, fold: f64, depth: f64) -> Self {
        let (mut faces, mut hinges) = (vec![loose.remove(front)], Vec::new());
        for parent in 0..=loose.len() {
            for edge in faces[parent].clone().edges() {
                if let Some(index) = loose.iter().position(|face| face.contains(edge.at(0.5))) {
                    faces.push(loose.remove(index));
                    hinges.push((parent, edge));
                }
            }
        }
        let open = Self { faces, hinges, fold, depth, closed: Vec::new() };
        Self { closed: open.folded(1.0), ..open }
    }

    /// Where each face goes when the hinges have turned a `share` of the way. The closed solid is centred on the origin.
    pub(super) fn folded(&self, share: f64) -> Vec<DAffine3> {
        let mut frames =
            vec![DAffine3::from_translation(-lifted(self.faces[0].centre()) - DVec3::Z * self.depth)];
        for &(parent, Wall { from, to, .. }) in &self.hinges {
            let (pivot, swing) =
                (lifted(from), rotation((lifted(to) - lifted(from)).normalize(), -self.fold * share));
            frames.push(frames[parent] * DAffine3::from_rotation_translation(swing, pivot - swing * pivot));
        }
        frames
    }

    /// The first face that holds a point.
    pub(super) fn face_at(&self, point: Point) -> usize {
        self.faces.iter().position(|face| face.contains(point)).unwrap_or(0)
    }

    /// Where a point of a face is on the closed solid.
    pub(super) fn in_space(&self, face: usize, point: Point) -> DVec3 {
        self.closed[face].transform_point3(lifted(point))
    }

    /// Where a point of the closed solid's surface is in the net.
    pub(super) fn on_the_page(&self, point: DVec3) -> Point {
        let seen_from_faces = self.closed.iter().map(|frame| frame.inverse().transform_point3(point));
        seen_from_faces.min_by(|a, b| a.z.total_cmp(&b.z)).map(flattened).unwrap_or_default()
    }

    /// The pairs of edges that are apart in the net and meet in the solid.
    pub(crate) fn glued_edges(&self) -> Vec<[Wall; 2]> {
        let edges = self
            .faces
            .iter()
            .enumerate()
            .flat_map(|(index, face)| face.edges().map(move |edge| (index, edge)));
        let edges: Vec<(Wall, DVec3)> =
            edges.map(|(face, edge)| (edge, self.in_space(face, edge.at(0.5)))).collect();
        let partner = |(index, (edge, middle)): (usize, &(Wall, DVec3))| {
            let (other, _) = edges[..index].iter().find(|other| other.1.distance_squared(*middle) < 1e-6)?;
            (other.from.distance_squared(edge.to) + other.to.distance_squared(edge.from) > 1e-6)
                .then_some([*other, *edge])
        };
        edges.iter().enumerate().filter_map(partner).collect()
    }

    /// How far a tab for gluing stands out from its edge.
    pub(crate) fn tab_depth(&self) -> f64 {
        0.13 * turn::length(self.faces[0].0[1] - self.faces[0].0[0])
    }
}

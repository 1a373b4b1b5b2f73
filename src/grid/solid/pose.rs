//! How a solid is held: which way it is turned, and how far it is unfolded.

use std::f64::consts::TAU;

use glam::{DMat3, DQuat, DVec3};
use kurbo::Vec2;

use super::net::rotation;
use crate::grid::{Cell, Grid, turn};

/// A walker may stray this far from the middle of the view, in turns, before the solid follows it.
const SLACK: f64 = 0.07;
/// The fastest that the solid follows a walker, in turns a second.
const FASTEST: f64 = 0.25;
/// The solid follows the mean of where the walker has been in about this many seconds, so that it does not shake.
const MEMORY: f64 = 0.35;
/// Toward the viewer.
const FRONT: DVec3 = DVec3::NEG_Z;

/// How a cube or a sphere is held.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    turn: DQuat,
    /// How far it is unfolded, from 0 for the solid to 1 for its flat drawing.
    pub flatness: f64,
    /// The mean direction of the walker that it has been following, on the solid's own axes.
    lately: DVec3,
}

impl Default for Pose {
    /// Turned so that three faces of a cube show.
    fn default() -> Self {
        Self::of_degrees([-32, 24, 0])
    }
}

/// The angle of a point from the x axis, in turns from -0.5 to 0.5.
fn angle(x: f64, y: f64) -> f64 {
    let turns = turn::turn_of(Vec2::new(y, -x));
    turns - turns.round()
}

impl Pose {
    /// A solid that is spun to the right, then tipped forward, and then rolled clockwise, by so many degrees.
    pub fn of_degrees(degrees: [i16; 3]) -> Self {
        let [spin, tip, roll] = degrees.map(|degrees| f64::from(degrees) / 360.0);
        let turn = rotation(DVec3::Z, roll) * rotation(DVec3::X, tip) * rotation(DVec3::NEG_Y, spin);
        Self { turn, flatness: 0.0, lately: DVec3::ZERO }
    }

    /// The reverse of [`Self::of_degrees`], to the nearest degree.
    pub fn degrees(self) -> [i16; 3] {
        let DMat3 { x_axis: x, y_axis: y, z_axis: z } = DMat3::from_quat(self.turn);
        let level = turn::length(Vec2::new(x.z, z.z));
        // Looking straight down on the top, a spin and a roll are the same thing.
        let (spin, roll) =
            if level > 1e-6 { (angle(z.z, x.z), angle(y.y, -y.x)) } else { (0.0, angle(x.x, x.y)) };
        [spin, angle(level, y.z), roll].map(|turns| (360.0 * turns).round() as i16)
    }

    /// How the solid is turned. As it unfolds, it comes back to face the viewer.
    pub(super) fn rotation(self) -> DQuat {
        self.turn.lerp(DQuat::IDENTITY, self.flatness)
    }

    fn rotate(&mut self, axis: DVec3, turns: f64) {
        self.turn = (rotation(axis.normalize_or(DVec3::Y), turns) * self.turn).normalize();
    }

    /// Turns the solid as a finger would that pushes the middle of it by a vector, which is measured in radii.
    pub fn push(&mut self, by: Vec2) {
        self.rotate(DVec3::new(by.y, -by.x, 0.0), turn::length(by) / TAU);
    }

    /// Turns the solid, for some `seconds`, to keep a walker in view. Returns whether there is more turning to do.
    pub fn follow(&mut self, grid: &Grid, walker: Cell, seconds: f64) -> bool {
        let Some(solid) = &grid.solid else { return false };
        let way = solid.facets[walker as usize].middle.normalize();
        self.lately = self.lately.lerp(way, seconds / (seconds + MEMORY));
        let (seen, axis) = (self.turn * self.lately, (self.turn * self.lately).cross(FRONT));
        let excess = (angle(seen.dot(FRONT), axis.length()) - SLACK).max(0.0);
        // A walker that jumps all over the solid has a short mean, and hardly moves it.
        let speed = (3.0 * excess).min(FASTEST) * seen.length_squared();
        if excess > 0.002 {
            self.rotate(axis, (speed * seconds).min(excess));
        }
        excess > 0.002 || self.lately.distance(way) > 0.05
    }

    /// Whether a cell faces the viewer well enough to be played in.
    pub fn is_facing(self, grid: &Grid, cell: Cell) -> bool {
        grid.solid
            .as_ref()
            .is_none_or(|solid| (self.turn * solid.facets[cell as usize].normal).dot(FRONT) > 0.6)
    }

    /// Turns the solid a `share` of the way to where a cell is in front with one of its neighbours straight to the right,
    /// so that arrow keys suit it. Returns whether there is more turning to do.
    pub fn face(&mut self, grid: &Grid, cell: Cell, share: f64) -> bool {
        let Some(solid) = &grid.solid else { return false };
        let facet = &solid.facets[cell as usize];
        // On a cube, leaning toward the normal keeps the cell's face nearly square-on.
        let way = (facet.middle.normalize() + 1.2 * facet.normal).normalize();
        let turn = DQuat::from_rotation_arc(self.turn * way, FRONT) * self.turn;
        let heading = |corners: &[DVec3]| turn * (corners[0].midpoint(corners[1]) - facet.middle);
        let headings =
            facet.corners.windows(2).map(heading).chain([heading(&[facet.corners[5], facet.corners[0]])]);
        let roll =
            headings.map(|way| angle(way.x, way.y)).min_by(|a, b| a.abs().total_cmp(&b.abs())).unwrap_or(0.0);
        let wanted = rotation(DVec3::Z, -roll) * turn;
        let is_there = self.turn.dot(wanted).abs() > 0.999_995;
        if !is_there {
            self.turn = self.turn.lerp(wanted, share.min(1.0));
        }
        !is_there
    }
}

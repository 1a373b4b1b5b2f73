//! Where an edge is drawn. Only a flat edge is a single line from cell to cell.

use kurbo::{Point, Vec2};

use super::{Edge, Grid, Side, Wall};

/// How far the walls of an inset corridor stand inside its square.
pub(crate) const INSET: f64 = 0.18;

/// How an edge joins its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EdgeKind {
    /// Through a wall that they share.
    Flat,
    /// Off one edge of the page, and on at another.
    Seam,
    /// Under the cell between them.
    Tunnel,
    /// From one floor to the next.
    Stair,
}

impl Grid {
    /// How an edge joins its cells.
    #[inline]
    pub fn kind(&self, edge: Edge) -> EdgeKind {
        match self.beyond_faces(edge.from).has(edge.side) {
            true if self.topology.weave => EdgeKind::Tunnel,
            true => EdgeKind::Stair,
            false if self.seams(edge.from).has(edge.side) => EdgeKind::Seam,
            false => EdgeKind::Flat,
        }
    }

    /// The wall of `edge.from` that the edge passes through, or `None` for a stair.
    pub(crate) fn wall_of(&self, edge: Edge) -> Option<Wall> {
        let face = match self.kind(edge) {
            EdgeKind::Stair => return None,
            EdgeKind::Tunnel => Side(edge.side.0 - 1),
            _ => edge.side,
        };
        Some(self.layout.wall(edge.from, face))
    }

    /// The vector from `edge.from` to where `edge.to` would be drawn if the page had no seams. It is zero for a stair.
    pub fn heading(&self, edge: Edge) -> Vec2 {
        let centre = self.layout.centre(edge.from);
        match self.kind(edge) {
            EdgeKind::Flat | EdgeKind::Tunnel => self.layout.centre(edge.to) - centre,
            _ => self.wall_of(edge).map_or(Vec2::ZERO, |wall| 2.0 * (wall.at(0.5) - centre)),
        }
    }

    /// The line from the middle of `edge.from` to `edge.to`, or to where the edge goes out of sight if it is not flat.
    pub fn track(&self, edge: Edge) -> Wall {
        let share = match self.kind(edge) {
            EdgeKind::Flat => return self.layout.track(edge.from, edge.to),
            // The line stops short of the bridge by more than half its own width.
            EdgeKind::Tunnel => (0.5 + INSET - 0.16) / 2.0,
            _ => 0.5,
        };
        let centre = self.layout.centre(edge.from);
        Wall::straight(centre, centre + self.heading(edge) * share)
    }

    /// The visible parts of an edge, in order.
    pub(crate) fn tracks(&self, edge: Edge) -> impl Iterator<Item = Wall> {
        let far = (self.kind(edge) != EdgeKind::Flat).then(|| self.track(edge.reversed()).part(1.0, 0.0));
        std::iter::once(self.track(edge)).chain(far)
    }

    /// The point a `share` of the way along the visible parts of an edge.
    pub fn along(&self, edge: Edge, share: f64) -> Point {
        match self.kind(edge) {
            EdgeKind::Flat => self.track(edge).at(share),
            _ if share < 0.5 => self.track(edge).at(2.0 * share),
            _ => self.track(edge.reversed()).at(2.0 - 2.0 * share),
        }
    }
}

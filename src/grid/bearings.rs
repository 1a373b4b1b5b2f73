//! Directions and distances on a grid, as the carvers and A* need them.

use super::{Cell, Edge, EdgeKind, Grid, Side, Sides, Tiling, Wrap, turn};

/// The sides that lead to earlier cells in row order. On every grid, side 2 leads to the next cell in the row.
#[derive(Clone, Copy)]
pub(crate) struct Bearings {
    /// Sides that face the previous row. They include stairs down, and tunnels that go up or left.
    pub above: Sides,
    /// The side that faces back along the row.
    pub before: Side,
}

impl Bearings {
    pub(crate) const AFTER: Side = Side::EAST;

    /// Every edge of the grid is on one of these sides of exactly one of its two cells, or where there are no rows, of both.
    pub(crate) fn owned(self) -> Sides {
        self.above | self.before
    }
}

impl Grid {
    /// The sides that lead to earlier cells. The row-by-row algorithms follow these, and Kruskal and the bridging of masks
    /// use them to decide which of a wall's two cells owns it.
    pub(crate) fn bearings(&self) -> Bearings {
        let three = Sides::of(&[Side::NORTH_WEST, Side::NORTH, Side::NORTH_EAST]);
        match self.tiling {
            Some(Tiling::Polar) => Bearings { above: Side::INWARD.into(), before: Side::ANTICLOCKWISE },
            _ if !self.has_rows() => Bearings { above: Sides(u8::MAX), before: Side::WEST },
            Some(Tiling::Hex | Tiling::Upsilon) => Bearings { above: three, before: Side::WEST },
            _ if self.topology.weave || self.topology.levels > 1 => {
                Bearings { above: three, before: Side::WEST }
            }
            _ => Bearings { above: Side::NORTH.into(), before: Side::WEST },
        }
    }

    pub(crate) fn along_rows(&self) -> Sides {
        let flat = Sides::from(Bearings::AFTER) | self.bearings().before;
        if self.topology.weave { flat | Sides(flat.0 << 1) } else { flat }
    }

    /// The sides that continue straight on after `edge`, for a walker whose previous step left by the side `earlier`.
    pub(crate) fn straight_on(&self, edge: Edge, earlier: Sides) -> Sides {
        let back = edge.back;
        match self.tiling {
            _ if self.topology.weave => Sides(0b11 << (edge.side.index() & 6)),
            _ if self.kind(edge) == EdgeKind::Stair => Sides::NONE,
            // A straight strip of triangles alternates between two sides.
            Some(Tiling::Triangle) => earlier - back - self.beyond_faces(edge.to),
            Some(Tiling::Polar) if back == Side::INWARD => Sides::of(&[Side::OUTWARD, Side::OUTWARD_SECOND]),
            Some(Tiling::Voronoi) => {
                let way = |edge: Edge| self.heading(edge) / turn::length(self.heading(edge));
                let turning = |onward: &Edge| -way(*onward).dot(way(edge));
                let ahead = self.edges(edge.to, self.sides(edge.to)).filter(|onward| turning(onward) < -0.8);
                ahead
                    .min_by(|a, b| turning(a).total_cmp(&turning(b)))
                    .map_or(Sides::NONE, |onward| onward.side.into())
            }
            // The opposite side, which a pentagon does not have.
            Some(Tiling::Cube | Tiling::Sphere) => match self.layout.faces(edge.to).len() as u8 {
                5 => Sides::NONE,
                count => Side((back.0 + count / 2) % count).into(),
            },
            Some(Tiling::Hex) => {
                let faces = self.layout.faces(edge.to);
                let place = faces.iter().take_while(|&face| face != back).count();
                faces.iter().nth((place + 3) % 6).map_or(Sides::NONE, Sides::from)
            }
            _ => edge.side.into(),
        }
    }

    /// The length of the straight line between two cells, in units of the grid's longest step, so that no route has fewer
    /// steps. It may cross a seam, and a floor counts as one.
    pub(crate) fn straight_line(&self, a: Cell, b: Cell) -> f64 {
        let (width, height, floor) = (self.width, self.height, self.floor_len());
        let longest_step = match self.tiling {
            Some(Tiling::Hex) => 1.0,
            Some(Tiling::Triangle) => 0.5774,
            Some(Tiling::Upsilon) => 1.4143,
            Some(Tiling::Polar) => 2.0,
            Some(Tiling::Voronoi | Tiling::Cube | Tiling::Sphere) => {
                self.listed().map_or(f64::MAX, |listed| listed.longest_step)
            }
            _ if self.topology.weave => 2.0,
            Some(Tiling::Square) => 1.0,
            None => return 0.0,
        };
        if let Some(chord) = self.chord(a, b) {
            return chord / longest_step;
        }
        let [from, to] = [a, b].map(|cell| self.layout.centre(cell % floor));
        let (across, down) = ((from.x - to.x).abs(), (from.y - to.y).abs());
        let [round_across, round_down] = [f64::from(width) - across, f64::from(height) - down];
        let length = |x: f64, y: f64| turn::length((x, y).into());
        let flat = match self.topology.wrap {
            Wrap::Flat => length(across, down),
            Wrap::Cylinder => length(across.min(round_across), down),
            Wrap::Torus => length(across.min(round_across), down.min(round_down)),
            Wrap::Mobius => length(across, down).min(length(round_across, f64::from(height) - from.y - to.y)),
        };
        length(flat / longest_step, (a / floor).abs_diff(b / floor).into())
    }

    /// A lower bound on the number of steps in any route between two cells.
    pub(crate) fn fewest_steps(&self, a: Cell, b: Cell) -> u32 {
        if self.listed().is_some() {
            return (self.straight_line(a, b) - 1e-9).ceil() as u32;
        }
        if let Some(rings) = self.rings() {
            return rings.class_of[a as usize].abs_diff(rings.class_of[b as usize]).into();
        }
        let (width, height) = (self.width, self.height);
        let [(level_a, row_a, column_a), (level_b, row_b, column_b)] =
            [a, b].map(|cell| (cell / width / height, cell / width % height, cell % width));
        let (rows, columns) = (row_a.abs_diff(row_b), column_a.abs_diff(column_b));
        let on_one_floor = match (self.tiling, self.topology.wrap) {
            (Some(Tiling::Hex), _) => {
                let half_cells = (2 * column_a + row_a % 2).abs_diff(2 * column_b + row_b % 2);
                rows + half_cells.saturating_sub(rows) / 2
            }
            (Some(Tiling::Upsilon), _) => rows.max(columns),
            _ if self.topology.weave => rows.div_ceil(2) + columns.div_ceil(2),
            (_, Wrap::Flat) => rows + columns,
            (_, Wrap::Cylinder) => rows + columns.min(width - columns),
            (_, Wrap::Torus) => rows.min(height - rows) + columns.min(width - columns),
            (_, Wrap::Mobius) => (rows + columns).min(row_a.abs_diff(height - 1 - row_b) + width - columns),
        };
        on_one_floor + level_a.abs_diff(level_b)
    }
}

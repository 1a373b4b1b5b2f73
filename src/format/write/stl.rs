//! Binary STL: the walls on their base as one closed surface, in millimetres.

use i_triangle::i_overlay::core::overlay::{IntOverlayOptions, Overlay};
use i_triangle::i_overlay::core::{fill_rule::FillRule, overlay_rule::OverlayRule, solver::Solver};
use i_triangle::int::unchecked::IntUncheckedTriangulatable;

use super::outline::{Corner, Outlines, Pieces};
use crate::Source;
use crate::draw::{Drawing, Paint, PrintDrawing};
use crate::format::{Length, Options};

const USUAL_CELL: Length = Length::from_millimetres(10);

fn print_of<'a>(source: &'a Source, options: &Options) -> PrintDrawing<'a> {
    Options { wall: options.wall, ..Options::default() }.print_drawing(&source.puzzle)
}

pub(crate) fn solid(source: &Source, options: &Options) -> Vec<u8> {
    let Outlines { walls, base, axes } = Outlines::of(&print_of(source, options), 0.0);
    let cell = options.cell.unwrap_or(USUAL_CELL).millimetres();
    let floor = options.base.map_or(0.2 * cell, Length::millimetres);
    let top = floor + options.wall_height.map_or(0.6 * cell, Length::millimetres);
    let between_walls = Overlay::from_subj_and_clip_custom(
        &base,
        &walls,
        IntOverlayOptions::keep_all_points(),
        Solver::default(),
    )
    .overlay(OverlayRule::Difference, FillRule::NonZero);

    let bounds = kurbo::Shape::bounding_box(&axes.path(&base));
    // Triangulating takes much memory, so it is over before the file is begun.
    let faces = [(&base, 0.0, false), (&between_walls, floor, true), (&walls, top, true)]
        .map(|(pieces, z, faces_up)| (triangles(pieces), z, faces_up));
    let edges: usize = base.iter().chain(&walls).flatten().map(Vec::len).sum();
    let mut mesh = Mesh::new(2 * edges + faces.iter().map(|face| face.0.len()).sum::<usize>());
    // The maze must not be mirrored when seen from above, so y is flipped, and with it the winding of each triangle.
    let mut add = |[a, b, c]: [(Corner, f64); 3]| {
        let corners = [a, c, b].map(|(at, z)| (axes.point(at), z));
        mesh.add(corners.map(|(at, z)| [(at.x - bounds.x0) * cell, (bounds.y1 - at.y) * cell, z]));
    };
    for (triangles, z, faces_up) in faces {
        for [a, b, c] in triangles {
            add(if faces_up { [a, b, c] } else { [a, c, b] }.map(|corner| (corner, z)));
        }
    }
    for (pieces, low, high) in [(&base, 0.0, floor), (&walls, floor, top)] {
        for ring in pieces.iter().flatten() {
            for (&from, &to) in ring.iter().zip(ring.iter().cycle().skip(1)) {
                add([(from, low), (to, low), (to, high)]);
                add([(from, low), (to, high), (from, high)]);
            }
        }
    }
    mesh.bytes
}

/// The solid from above.
pub(crate) fn plan(source: &Source, options: &Options) -> Drawing {
    let (print, mut drawing) = (print_of(source, options), Drawing::default());
    let Outlines { walls, base, axes } = Outlines::of(&print, 0.0);
    drawing.add("base", axes.path(&base), print.palette.uncarved, Paint::Fill);
    drawing.add("walls", axes.path(&walls), print.palette.ink, Paint::Fill);
    drawing
}

fn triangles(pieces: &Pieces) -> Vec<[Corner; 3]> {
    let mesh = pieces.uncheck_triangulate();
    mesh.triangle_indices::<usize>()
        .as_chunks::<3>()
        .0
        .iter()
        .map(|corners| corners.map(|index| mesh.points()[index]))
        .collect()
}

struct Mesh {
    bytes: Vec<u8>,
}

impl Mesh {
    /// The header of a file of `count` triangles, with room for them.
    fn new(count: usize) -> Self {
        let mut bytes = Vec::with_capacity(84 + 50 * count);
        bytes.extend(
            format!("{:80}", "Mazewright maze, in millimetres").bytes().chain((count as u32).to_le_bytes()),
        );
        Self { bytes }
    }

    /// Adds a triangle whose corners run anticlockwise, seen from outside.
    fn add(&mut self, [a, b, c]: [[f64; 3]; 3]) {
        let [first, second] = [b, c].map(|corner| [0, 1, 2].map(|axis| corner[axis] - a[axis]));
        let normal = [(1, 2), (2, 0), (0, 1)]
            .map(|(one, other)| first[one] * second[other] - first[other] * second[one]);
        let length = normal.iter().map(|part| part * part).sum::<f64>().sqrt().max(f64::MIN_POSITIVE);
        let numbers = [normal.map(|part| part / length), a, b, c];
        self.bytes.extend(
            numbers.as_flattened().iter().flat_map(|&number| (number as f32).to_le_bytes()).chain([0, 0]),
        );
    }
}

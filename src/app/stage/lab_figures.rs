//! The lab's pictures, and the words that go with them.

use kurbo::{BezPath, Point, Rect, Shape as _, Size, Vec2};

use crate::app::figure::{Chart, Figure, Label};
use crate::draw::{Colour, Drawing, Paint, Palette, trace};
use crate::grid::{Cell, Grid};
use crate::lab::Value;
use crate::recipe::Study;
use crate::text::trimmed;

/// A study's title, its caption, and what its figure shows.
pub(super) fn words(study: Study) -> (&'static str, &'static str, &'static str) {
    match study {
        Study::Census | Study::SmallCensus => (
            "Is it fair?",
            "A tiny grid has so few perfect mazes that they can all be listed. A uniform algorithm draws each as often \
             as any other, so its bars hug the line. Try Wilson, then Kruskal, then the backtracker.",
            "A histogram of how often each maze was drawn, against the uniform line.",
        ),
        Study::Textures => (
            "Why does it look that way?",
            "Every algorithm is run over many seeds on the current grid. River is the mean length of a dead-end \
             branch. Click a heading to sort.",
            "A curve of dead ends against the growing tree's mix; its figures download as CSV.",
        ),
        Study::Grain => (
            "Does it have a grain?",
            "Each stroke is a passage, coloured by how often it was open over many seeds. Binary tree always opens \
             two edges of the maze, and sidewinder one.",
            "A heat map of how often each wall was open.",
        ),
    }
}

/// Each row is a maze's number, its passages, how often it was drawn and how often it should be.
pub(super) fn histogram(rows: &[&[Value]], size: Size, palette: &Palette) -> Figure {
    let counts: Vec<u32> = rows.iter().map(|row| row[2].number() as u32).collect();
    let (mazes, expected) = (rows.len() as f64, rows.first().map_or(0.0, |row| row[3].number()));
    let top = f64::from(counts.iter().copied().max().unwrap_or(0)).max(1.4 * expected);
    let mut chart =
        Chart::new(size, palette, ("Each possible maze, in the order below", mazes), ("Times drawn", top));
    chart.bars(&counts, palette.route);
    chart.line(&[(0.0, expected), (mazes, expected)], palette.lanes[0], 2.0);
    let text = format!("— uniform: {} each", trimmed(expected, 0));
    chart.label(text, Point::new(size.width - 18.0, 9.0), "right", palette.lanes[0]);
    chart.figure
}

/// Each row is a mix and its dead ends, in percent.
pub(super) fn mix_curve(rows: &[&[Value]], size: Size, palette: &Palette) -> Figure {
    let points = rows.iter().map(|row| (row[0].number(), row[1].number())).collect::<Vec<_>>();
    let top = points.iter().fold(30.0, |top, point| point.1.max(top));
    let x = ("Growing-tree mix, percent of random picks", 100.0);
    let mut chart = Chart::new(size, palette, x, ("Dead ends, percent of cells", top));
    chart.line(&points, palette.route, 2.0);
    for point in points {
        chart.dot(point, palette.route);
    }
    chart.figure
}

/// Each row is two neighbours, and how often the wall between them was open, in percent.
pub(super) fn heat_map(grid: &Grid, rows: &[&[Value]], size: Size, palette: &Palette) -> Figure {
    const SHADES: usize = 41;
    const KEY_HEIGHT: f64 = 44.0;
    let (mut figure, mut map) = (Figure::default(), Drawing::default());
    let shade = |index: usize| Colour::from(colorous::VIRIDIS.eval_rational(index, SHADES));
    let mut paths = vec![BezPath::new(); SHADES];
    for row in rows {
        let (from, to, open) = (row[0].number() as Cell, row[1].number() as Cell, row[2].number() / 100.0);
        let path = &mut paths[(open * (SHADES - 1) as f64).round() as usize];
        trace(path, grid.layout().track(from, to).part(0.2, 0.8));
    }
    let key =
        Rect::from_center_size((size.width / 2.0, size.height - 28.0), (size.width.min(320.0) - 40.0, 10.0));
    for (index, path) in paths.into_iter().enumerate() {
        map.add(
            "passages",
            path,
            shade(index),
            Paint::Stroke { width: 0.34 * grid.layout().room(), round: true },
        );
        let left = key.x0 + key.width() * index as f64 / SHADES as f64;
        figure.drawing.add("key", Rect { x0: left, ..key }.to_path(1.0), shade(index), Paint::Fill);
    }
    let bounds = grid.bounds();
    let scale = (size.width / bounds.width()).min((size.height - KEY_HEIGHT) / bounds.height());
    let middle = Vec2::new(size.width, size.height - KEY_HEIGHT) / 2.0;
    figure.drawing.place(map, scale, middle - bounds.center().to_vec2() * scale);
    for (text, x, align) in
        [("never open", key.x0, "left"), ("50%", key.center().x, "center"), ("always open", key.x1, "right")]
    {
        figure.labels.push(Label {
            text: text.to_owned(),
            at: Point::new(x, key.y1 + 12.0),
            align,
            colour: palette.ink,
        });
    }
    figure
}

//! The lab's pictures, and the words that go with them.

use kurbo::{BezPath, Point, Rect, Shape as _, Size, Vec2};
use mazewright::draw::{Colour, Drawing, Paint, Palette, trace};
use mazewright::grid::{EdgeKind, Wall};
use mazewright::lab::{Growth, Value};
use mazewright::link::{Link, Study};
use mazewright::text::trimmed;
use mazewright::{Cell, Grid};

use crate::canvas::chart::{Chart, Figure, Label, Tick};

/// A study's title, its caption, and what its figure shows.
pub fn words(study: Study) -> (&'static str, &'static str, &'static str) {
    match study {
        Study::Census | Study::SmallCensus => (
            "Is it fair?",
            "A tiny grid has so few perfect mazes that they can all be listed. A fair, or uniform, algorithm is as likely \
             to make one as any other, so its bars hug the line. Try Wilson, then Kruskal, then the backtracker.",
            "A histogram of how often each maze was drawn, against the uniform line.",
        ),
        Study::Textures => (
            "Why does it look that way?",
            "Every algorithm is run over many seeds on the current grid. River is the mean length of a dead-end \
             branch. Click a heading to sort.",
            "A curve of dead ends against the growing tree's mix; its figures download as CSV.",
        ),
        Study::Growth => (
            "How long is the way?",
            "Double the side, and the route across the maze grows by a factor that belongs to the algorithm. On \
             logarithmic axes that is a straight line, and its slope says how much the route winds.",
            "Lines of the route's length against the side, on logarithmic axes.",
        ),
        Study::Passages => (
            "How many ways out?",
            "A cell with one passage is a dead end, with two a corridor, and with more a junction. For a uniform maze \
             of squares the share of each is known exactly.",
            "Bars of the share of cells with each number of passages, for the chosen algorithm.",
        ),
        Study::File => (
            "Is yours fair?",
            "Have your own program print many mazes of one small size. They get the census here, and a row among the textures.",
            "A histogram of how often each maze is in the file, against the uniform line.",
        ),
        Study::Grain => (
            "Does it have a grain?",
            "Each stroke is a passage, coloured by how often it was open over many seeds. On a whole rectangle of \
             squares, binary tree always opens two edges of the maze, and sidewinder one.",
            "A heat map of how often each wall was open.",
        ),
    }
}

/// Each row is a maze's number, its passages, how often it was drawn and how often it should be.
pub fn histogram(rows: &[&[Value]], size: Size, palette: &Palette) -> Figure {
    let counts: Vec<f64> = rows.iter().map(|row| row[2].number()).collect();
    let (mazes, expected) = (rows.len() as f64, rows.first().map_or(0.0, |row| row[3].number()));
    let top = counts.iter().copied().fold(1.4 * expected, f64::max);
    let mut chart =
        Chart::new(size, palette, ("Each possible maze, in the order below", mazes), ("Times drawn", top));
    chart.bars(&counts, palette.route);
    chart.line(&[(0.0, expected), (mazes, expected)], palette.lanes[0], 2.0);
    let text = format!("— uniform: {} each", trimmed(expected, 0));
    chart.label(text, Point::new(size.width - 18.0, 9.0), "right", palette.lanes[0]);
    chart.figure
}

/// Each row is a mix and its dead ends, in percent.
pub fn mix_curve(rows: &[&[Value]], size: Size, palette: &Palette) -> Figure {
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

/// Whether a row is that of the link's algorithm.
pub fn is_chosen(row: &[Value], link: &Link) -> bool {
    row[0].shown() == link.recipe.algorithm.about().name
}

/// Each row is an algorithm, its route at each of [`Growth::SIDES`], and its slope.
pub fn growth(rows: &[&[Value]], size: Size, palette: &Palette) -> Figure {
    // The axes count doublings, from a side of 32 and a route of 25.
    let height = |route: f64| (route.max(25.0) / 25.0).log2();
    let top = rows.iter().fold(9.0, |top, row| height(row[4].number()).max(top));
    let sides: Vec<Tick> = (0..).map(f64::from).zip(Growth::SIDES.map(u64::from)).collect();
    let routes = [100, 1000, 10_000].map(|route: u32| (height(route.into()), route.into()));
    let (x, y) =
        (("Side, in cells", 3.0 + 330.0 / (size.width - 170.0).max(100.0)), ("Steps across the maze", top));
    let mut chart = Chart::ticked(size, palette, [x, y], [&sides, &routes]);
    let mut places: Vec<f64> = Vec::new();
    for (row, &colour) in
        rows.iter().zip(palette.lanes.iter().chain([&palette.branch])).filter(|row| row.0[5] != Value::Empty)
    {
        let points: Vec<(f64, f64)> =
            (0..).map(f64::from).zip(row[1..5].iter().map(|it| height(it.number()))).collect();
        let middle = points.iter().map(|point| point.1).sum::<f64>() / 4.0;
        let fitted = [0.0, 3.0].map(|x| (x, middle + (x - 1.5) * row[5].number()));
        chart.line(&fitted, colour, 1.5);
        for point in points {
            chart.dot(point, colour);
        }
        let mut at = chart.at(fitted[1]) + Vec2::new(8.0, 0.0);
        while places.iter().any(|place| (place - at.y).abs() < 12.0) {
            at.y += 1.0;
        }
        places.push(at.y);
        chart.label(format!("{} {}", row[0].shown(), row[5].shown()), at, "left", colour);
    }
    chart.figure
}

/// Each row is an algorithm and its percentages of cells with one to four passages. The first row may hold exact values.
pub fn passages(rows: &[&[Value]], link: &Link, size: Size, palette: &Palette) -> Figure {
    let counts: Vec<Tick> = (1..5_u8).map(|count| (f64::from(count) - 0.5, count.into())).collect();
    let shares = [0, 25, 50, 75, 100].map(|share: u8| (share.into(), share.into()));
    let name = link.recipe.algorithm.about().name;
    let mut chart = Chart::ticked(
        size,
        palette,
        [("Passages of a cell", 4.0), (&format!("{name}, percent of cells"), 100.0)],
        [&counts, &shares],
    );
    for &row in rows {
        let shares: Vec<f64> = row[1..].iter().map(Value::number).collect();
        if is_chosen(row, link) {
            chart.bars(&shares, palette.route);
        }
    }
    if let Some(exact) = rows
        .first()
        .filter(|row| matches!(&row[0], Value::Text(name) if name == mazewright::lab::Passages::EXACT))
    {
        for (x, share) in (0..).map(f64::from).zip(&exact[1..]) {
            chart.line(&[(x + 0.05, share.number()), (x + 0.95, share.number())], palette.lanes[0], 2.0);
        }
        chart.label("— uniform".to_owned(), Point::new(size.width - 18.0, 9.0), "right", palette.lanes[0]);
    }
    chart.figure
}

/// Each row is two neighbours, and how often the wall between them was open, in percent.
pub fn heat_map(grid: &Grid, rows: &[&[Value]], size: Size, palette: &Palette) -> Figure {
    const SHADES: usize = 41;
    const KEY_HEIGHT: f64 = 44.0;
    let (mut figure, mut map) = (Figure::default(), Drawing::default());
    let shade = |index: usize| Colour::from(colorous::VIRIDIS.eval_rational(index, SHADES));
    let mut paths = vec![BezPath::new(); SHADES];
    for row in rows {
        let (from, to, open) = (row[0].number() as Cell, row[1].number() as Cell, row[2].number() / 100.0);
        let path = &mut paths[(open * (SHADES - 1) as f64).round() as usize];
        let Some(edge) = grid.edge_between(from, to) else { continue };
        match grid.kind(edge) {
            EdgeKind::Flat => trace(path, grid.track(edge).part(0.2, 0.8)),
            // A stair is a dot in the cell at its foot.
            EdgeKind::Stair => trace(
                path,
                Wall::straight(grid.layout().centre(from), grid.layout().centre(from) + (1e-3, 0.0)),
            ),
            _ => [edge, edge.reversed()]
                .into_iter()
                .for_each(|end| trace(path, grid.track(end).part(0.5, 1.0))),
        }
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
            colour: palette.branch,
        });
    }
    figure
}

//! Charts: shapes and labels, in CSS pixels.

use kurbo::{BezPath, Point, Rect, Shape as _, Size};
use mazewright::draw::{Colour, Drawing, Paint, Palette};
use mazewright::text::{grouped, trimmed};

pub struct Label {
    pub text: String,
    /// The anchor point, at the vertical middle of the text.
    pub at: Point,
    /// `left`, `center` or `right`.
    pub align: &'static str,
    pub colour: Colour,
}

#[derive(Default)]
pub struct Figure {
    pub drawing: Drawing,
    pub labels: Vec<Label>,
}

/// A figure with two labelled axes that start at zero.
pub struct Chart {
    pub figure: Figure,
    area: Rect,
    top: (f64, f64),
}

/// Where the data goes in a chart of some size.
pub fn plot_area(size: Size) -> Rect {
    Rect::new(48.0, 24.0, (size.width - 18.0).max(49.0), (size.height - 36.0).max(25.0))
}

/// A place on an axis, and the number that is written there.
pub type Tick = (f64, u64);

/// Round numbers from 0 to `top`, at most about `count` of them.
fn ticks(top: f64, count: f64) -> Vec<Tick> {
    let steps = (0..19).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u64.pow(power)));
    let step = steps.into_iter().find(|&step| top / step as f64 <= count.max(1.0)).unwrap_or(u64::MAX);
    (0..=top as u64 / step).map(|index| ((index * step) as f64, index * step)).collect()
}

fn short(number: u64) -> String {
    match number {
        1_000_000.. => format!("{}M", trimmed(number as f64 / 1e6, 1)),
        100_000.. => format!("{}k", number / 1000),
        _ => grouped(number),
    }
}

impl Chart {
    /// Each axis is a title and its highest value.
    pub fn new(size: Size, palette: &Palette, x: (&str, f64), y: (&str, f64)) -> Self {
        let area = plot_area(size);
        let (across, up) =
            (ticks(x.1.max(1.0), area.width() / 64.0), ticks(y.1.max(1.0), area.height() / 22.0));
        Self::ticked(size, palette, [x, y], [&across, &up])
    }

    /// Like [`Self::new`], with ticks supplied by the caller.
    pub fn ticked(
        size: Size,
        palette: &Palette,
        [x, y]: [(&str, f64); 2],
        [across, up]: [&[Tick]; 2],
    ) -> Self {
        let (area, soft) = (plot_area(size), palette.branch.toward(palette.paper, 70));
        let mut chart = Self { figure: Figure::default(), area, top: (x.1.max(1.0), y.1.max(1.0)) };
        let mut rules = BezPath::new();
        for &(place, tick) in up {
            let level = chart.at((0.0, place)).y.round() + 0.5;
            rules.move_to((area.x0, level));
            rules.line_to((area.x1, level));
            chart.label(short(tick), Point::new(area.x0 - 6.0, level), "right", soft);
        }
        for &(place, tick) in across {
            chart.label(short(tick), Point::new(chart.at((place, 0.0)).x, area.y1 + 11.0), "center", soft);
        }
        chart.figure.drawing.add("rules", rules, palette.faint(), Paint::Stroke { width: 1.0, round: false });
        chart.label(x.0.to_owned(), Point::new(area.center().x, area.y1 + 27.0), "center", soft);
        chart.label(y.0.to_owned(), Point::new(4.0, 9.0), "left", soft);
        chart
    }

    pub fn at(&self, (x, y): (f64, f64)) -> Point {
        let area = self.area;
        Point::new(area.x0 + area.width() * x / self.top.0, area.y1 - area.height() * y / self.top.1)
    }

    pub fn label(&mut self, text: String, at: Point, align: &'static str, colour: Colour) {
        self.figure.labels.push(Label { text, at, align, colour });
    }

    pub fn line(&mut self, points: &[(f64, f64)], colour: Colour, width: f64) {
        let mut path = BezPath::new();
        for (index, &point) in points.iter().enumerate() {
            if index == 0 { path.move_to(self.at(point)) } else { path.line_to(self.at(point)) }
        }
        self.figure.drawing.add("line", path, colour, Paint::Stroke { width, round: true });
    }

    pub fn dot(&mut self, point: (f64, f64), colour: Colour) {
        self.line(&[point, (point.0 + self.top.0 * 1e-5, point.1)], colour, 8.0);
    }

    /// One bar for each whole number from 0.
    pub fn bars(&mut self, heights: &[f64], colour: Colour) {
        let mut path = BezPath::new();
        for (index, &height) in heights.iter().enumerate() {
            let (from, to) = ((index as f64 + 0.1, 0.0), (index as f64 + 0.9, height));
            path.extend(Rect::from_points(self.at(from), self.at(to)).path_elements(1.0));
        }
        self.figure.drawing.add("bars", path, colour, Paint::Fill);
    }
}

//! The words round a maze in a figure: a lane's heading, and a search's queue.

use kurbo::{BezPath, Point, Rect, Shape as _};

use crate::Attempt;
use crate::draw::{Colour, Drawing, Paint, Palette, lettering};
use crate::maze::Thinking;
use crate::text::grouped;

/// A name with a smaller line under it, at the top of `area`. The name's letters are `height` tall.
pub(super) fn heading([name, standing]: [&str; 2], area: Rect, height: f64, colours: [Colour; 2]) -> Drawing {
    let (mut drawing, small) =
        (Drawing::default(), (0.7 * height).min(0.9 * area.width() / lettering::width(standing)));
    for (text, down, size, colour) in [(name, 0.6, height, colours[0]), (standing, 2.2, small, colours[1])] {
        let top = Point::new(area.center().x, area.y0 + down * height);
        drawing.add("heading", lettering::line(text, top, size), colour, Paint::round(0.14 * size));
    }
    drawing
}

/// As many of a search's waiting cells as fit in `area`, in order, with a frame round the next one.
pub(super) fn queue(attempt: &Attempt, area: Rect, palette: &Palette) -> Drawing {
    let (height, mut drawing, mut words) = (area.width() / 18.0, Drawing::default(), BezPath::new());
    let Some(queue) = attempt.queue(((area.height() / (2.2 * height)) as usize).saturating_sub(2)) else {
        return drawing;
    };
    let row = |index: usize| area.y0 + (0.3 + 2.2 * index as f64) * height;
    let mut write = |text: &str, index: usize, share: f64| {
        let width = lettering::width(text) * height;
        let left = area.x0 + 0.5 * height + share * (area.width() - 3.0 * height - width);
        words.extend(lettering::line(text, Point::new(left + width / 2.0, row(index)), height));
    };
    write(queue.name, 0, 0.0);
    for (index, &(cell, number)) in (1..).zip(&queue.first) {
        write(&attempt.puzzle().grid().name_of(cell), index, 0.0);
        write(&number.to_string(), index, 1.0);
    }
    if let more @ 1.. = queue.len - queue.first.len() as u32 {
        write(
            &format!("{} {}", grouped(more), if queue.first.is_empty() { "not needed" } else { "more" }),
            queue.first.len() + 1,
            0.0,
        );
    }
    if !queue.first.is_empty() {
        let next = Rect::new(area.x0, row(1) - 0.5 * height, area.x1 - 2.0 * height, row(1) + 1.5 * height);
        drawing.add("next", next.to_path(1.0), palette.route, Paint::round(0.18 * height));
    }
    drawing.add("queue", words, palette.ink, Paint::round(0.13 * height));
    drawing
}

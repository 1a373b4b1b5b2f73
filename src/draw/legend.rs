//! The legend of a search and of the ground that it crosses, for the page and for figures.

use kurbo::{BezPath, Point, Rect, Shape as _, Vec2};

use super::numbers::arrowhead;
use super::shapes::{disc, star};
use super::{Colour, Drawing, Paint, Scene, lettering};
use crate::maze::Costs;
use crate::solve::{Attempt, Solver, Weight};

/// The shape of a swatch (a class in the page's stylesheet), its colour, and what it means.
pub type Key = (&'static str, Colour, String);

/// What a solver's marks and numbers mean, in the scene that shows it.
pub fn of_solver(attempt: &Attempt, scene: &Scene) -> Vec<Key> {
    let (solver, palette) = (attempt.solver(), scene.palette);
    let mut keys: Vec<Key> =
        solver.legend().iter().map(|&(mark, name)| ("cell", palette.of(mark), name.to_owned())).collect();
    keys.extend(solver.ticks_mean().map(|name| ("line", palette.route, name.to_owned())));
    keys.extend(scene.next.map(|_| ("hollow", palette.route, "Next".to_owned())));
    keys.push(("line", scene.thread().0, "Its route".to_owned()));
    let Some(meaning) = solver.numbers_mean().filter(|_| scene.numbers) else { return keys };
    if !scene.has_room_for_numbers() {
        keys.push(("words", palette.branch, "The cells are too small for numbers".to_owned()));
        return keys;
    }
    let weight = Some(attempt.options().weight)
        .filter(|&weight| solver == Solver::AStar && weight != Weight::default());
    let meaning = match meaning.strip_suffix(" (right)") {
        Some(_) if !scene.has_room_for_three() => "f = cost so far + guess".to_owned(),
        Some(start) => {
            format!("{start}{} (right)", weight.map(|weight| format!(" × {weight}")).unwrap_or_default())
        }
        None => meaning.to_owned(),
    };
    keys.extend([("arrow", palette.branch, "To its parent".to_owned()), ("number", palette.branch, meaning)]);
    keys
}

/// What a scene's blocks, mud and weights mean.
pub fn of_ground(scene: &Scene) -> Vec<Key> {
    let palette = scene.palette;
    let has_mud = scene.puzzle.is_some_and(|puzzle| !puzzle.costs().are_even()) && scene.finished;
    let (has_weights, has_room) = (scene.weights.is_some(), scene.has_room_for_numbers());
    let keys = [
        (
            !scene.grid().rooms().is_empty() && scene.ages.is_none() && scene.flood.is_none(),
            "cell",
            palette.room(),
            "Room",
        ),
        (scene.grid().has_blocks(), "cell", palette.block(), "Blocked"),
        (has_mud, "cell", palette.muddied(palette.carved(), 2), "Costs 2"),
        (has_mud, "cell", palette.muddied(palette.carved(), Costs::MOST), "Costs 9"),
        (has_weights && has_room, "number", palette.branch, "Weight of a wall"),
        (has_weights && has_room, "number", palette.route, "Weight of a passage"),
        (has_weights && !has_room, "words", palette.branch, "The cells are too small for weights"),
    ];
    let shown = keys.into_iter().filter(|key| key.0 && scene.unfolded <= 0.0);
    shown.map(|(_, shape, colour, name)| (shape, colour, name.to_owned())).collect()
}

/// Draws keys in rows from the top left of `area`, with letters `height` tall. Also returns how tall the rows are together.
pub fn draw(keys: &[Key], area: Rect, height: f64, ink: Colour) -> (Drawing, f64) {
    let (mut drawing, mut words, mut at) = (Drawing::default(), BezPath::new(), area.origin());
    for (shape, colour, name) in keys {
        let width = (lettering::width(name) + 2.3) * height;
        if at.x + width > area.x1 && at.x > area.x0 {
            at = Point::new(area.x0, at.y + 2.3 * height);
        }
        let (middle, mut path) = (at + Vec2::new(0.8, 0.8) * height, BezPath::new());
        let square = Rect::from_center_size(middle, (1.5 * height, 1.5 * height));
        match *shape {
            "cell" | "hollow" => path = square.to_path(1.0),
            "line" => path = square.inflate(0.0, -0.55 * height).to_path(1.0),
            "dot" => disc(&mut path, middle, 0.6 * height),
            "star" => star(&mut path, middle, 0.85 * height, 5, 0.48),
            "arrow" => arrowhead(&mut path, middle, Vec2::new(-1.0, 0.0), 0.45 * height),
            "number" => path = lettering::fitted("12", middle, height, 2.0 * height),
            _ => {}
        }
        let is_stroked = matches!(*shape, "hollow" | "number");
        drawing.add(
            "legend",
            path,
            *colour,
            if is_stroked { Paint::round(0.18 * height) } else { Paint::Fill },
        );
        words.extend(lettering::line(
            name,
            Point::new(at.x + width / 2.0 + 1.15 * height, at.y + 0.3 * height),
            height,
        ));
        at.x += width + 1.8 * height;
    }
    drawing.add("legend-words", words, ink, Paint::round(0.13 * height));
    (drawing, if keys.is_empty() { 0.0 } else { at.y - area.y0 + 2.3 * height })
}

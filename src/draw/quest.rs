//! A quest's doors, boxes and guide. A door is solid and its box hollow, with the same number in each.

use kurbo::{BezPath, Rect, Shape, Vec2};

use super::shapes::disc;
use super::{Drawing, Paint, Palette, lettering};
use crate::grid::Grid;
use crate::maze::{Puzzle, Spot};
use crate::play::Game;

/// Draws a quest's unopened doors and boxes, and its guide, at the spots that are `seen`, in spaces `room` across.
pub(super) fn draw(
    puzzle: &Puzzle,
    grid: &Grid,
    game: Option<&Game>,
    seen: &dyn Fn(Spot) -> bool,
    room: f64,
    palette: &Palette,
) -> Drawing {
    let (mut drawing, mut paths) = (Drawing::default(), [(); 5].map(|()| BezPath::new()));
    let Some(quest) = puzzle.quest() else { return drawing };
    let doors = quest.doors.iter().filter(|door| game.is_none_or(|game| !game.has_opened(door.0)));
    let boxes = quest.boxes.iter().filter(|it| game.is_none_or(|game| !game.items().contains(&it.1)));
    for (kind, &(spot, item)) in
        doors.map(|it| (0, it)).chain(boxes.map(|it| (1, it))).filter(|it| seen(it.1.0))
    {
        let (centre, side) = (spot.point(grid), [0.8, 0.62][kind] * room);
        paths[kind].extend(Rect::from_center_size(centre, (side, side)).path_elements(1.0));
        let height = if item < 10 { 0.38 } else { 0.26 } * room;
        paths[2 + kind].extend(lettering::line(
            &item.to_string(),
            centre - Vec2::new(0.0, height / 2.0),
            height,
        ));
    }
    if let Some(spot) = quest.guide.filter(|&spot| seen(spot)) {
        disc(&mut paths[4], spot.point(grid), 0.24 * room);
    }
    let ([doors, boxes, door_numbers, box_numbers, guide], line) = (paths, Paint::round(0.07 * room));
    if palette.look != crate::link::Look::Walls {
        for path in [&guide, &doors] {
            drawing.add("halo", path.clone(), palette.paper, Paint::round(0.2 * room));
        }
    }
    drawing.add("guide", guide, palette.quest, line);
    drawing.add("doors", doors, palette.quest, Paint::Fill);
    drawing.add("door-numbers", door_numbers, palette.paper, line);
    drawing.add("lids", boxes.clone(), palette.paper, Paint::Fill);
    drawing.add("boxes", boxes, palette.quest, line);
    drawing.add("box-numbers", box_numbers, palette.quest, line);
    drawing
}

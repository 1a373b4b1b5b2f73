//! From a verified reading to a maze, with all that had to be assumed.

use super::Verified;
use crate::format::read::ends::Custom;
use crate::format::read::likeness::{self, Likeness};
use crate::format::read::tiles::Tiles;
use crate::format::read::{Assumption, Loaded, Topic, Tracing};
use crate::grid::Sets;
use crate::text::{counted, listed};
use crate::tiles::Position;
use crate::{MAX_CELLS, Result};

/// Closes the hidden stretches, and then opens those that join two pieces of the maze. Returns how many are open.
/// A map of tiles is left as it was read.
fn settle(tiles: &mut Tiles, hidden: &[Position]) -> usize {
    if hidden.is_empty() || !tiles.is_lattice() || hidden.iter().any(|(x, y)| (x + y) % 2 == 0) {
        return hidden.len();
    }
    for &at in hidden {
        tiles.build_wall(at);
    }
    let (width, mut sets) = (tiles.width, Sets::new(tiles.width * tiles.height));
    let rooms = |(x, y): Position| {
        if x % 2 == 0 { [(x.wrapping_sub(1), y), (x + 1, y)] } else { [(x, y.wrapping_sub(1)), (x, y + 1)] }
    };
    let mut joins = |at: &Position| {
        let [one, other] = rooms(*at).map(|(x, y)| tiles.is_floor((x, y)).then(|| y * width + x));
        one.zip(other).is_some_and(|(one, other)| sets.join(one, other))
    };
    tiles.floors().filter(|(x, y)| (x + y) % 2 == 1).for_each(|at| _ = joins(&at));
    let open: Vec<Position> = hidden.iter().copied().filter(joins).collect();
    for (x, y) in &open {
        tiles.floor[(y * width + x) as usize] = true;
    }
    open.len()
}

/// Settles them so that the ends are as far apart as they can be, as a puzzle's are. A wrong choice makes a short cut.
fn settle_for_the_longest_route(tiles: &mut Tiles, mut hidden: Vec<Position>) -> usize {
    let mut length = |order: &[Position]| {
        settle(tiles, order);
        Some(tiles.load("", Custom::Gaps, MAX_CELLS).ok()?.source.puzzle.solution()?.cells().len())
    };
    for first in hidden.clone().into_iter().filter(|_| hidden.len() <= 16).collect::<Vec<_>>() {
        let other: Vec<Position> =
            [first].into_iter().chain(hidden.iter().copied().filter(|&at| at != first)).collect();
        hidden = if length(&other) > length(&hidden) { other } else { hidden };
    }
    settle(tiles, &hidden)
}

impl Verified<'_> {
    pub(super) fn load(mut self, kind: &str, limit: u32) -> Result<Loaded> {
        self.leftovers.strokes.iter().for_each(|&at| self.reading.tiles.build_wall(at));
        settle(&mut self.reading.tiles, &self.leftovers.hidden);
        let (gaps, tiles) = (self.reading.tiles.gaps(), &mut self.reading.tiles);
        let marked = self.marks.ends(if likeness::is_enclosed(tiles) { &gaps } else { &[] });
        // The other door may have gone with the outer wall.
        let opposite = match gaps[..] {
            [(x, y)] if marked.is_none() && !self.reading.unwalled.is_empty() => {
                let room = |at: u32, size: u32| (size - 1 - at).clamp(1, size - 2);
                Some([(x, y), (room(x, tiles.width), room(y, tiles.height))])
                    .filter(|ends| tiles.is_floor(ends[1]))
            }
            _ => None,
        };
        if let Some([start, goal]) = marked.or(opposite) {
            (tiles.start, tiles.goals) = (Some(start), vec![goal]);
        }
        let opened = settle_for_the_longest_route(tiles, self.leftovers.hidden.clone());
        let Self { reading, marks, leftovers, is_part } = &self;
        let form = format!("a {kind} of {}", if reading.has_lines { "drawn walls" } else { "tiles" });
        let mut loaded = reading.tiles.load(&form, Custom::Gaps, limit)?;
        if opposite.is_some() {
            loaded.restate(
                Topic::Ends.doubted("The start is the only door, and the goal was put opposite it."),
            );
        }
        let (hidden, spare) = (
            leftovers.hidden.len(),
            marks.spots.iter().filter(|spot| spot.tile.is_some()).count()
                - if marked.is_some() { 2 } else { 0 },
        );
        let is_a_shape = reading.likeness != Likeness::Sure && marked.is_none();
        let tone = if reading.has_dark_walls() { "dark" } else { "light" };
        let assumptions = [
            Some(Topic::Walls.said(format!("The {tone} parts are wall."))),
            (hidden > 0).then(|| Topic::Hidden.doubted(format!(
                "Marks at {} hide {} that may be wall or gap. The reader left {opened} open, so that the maze joins up; check them.",
                self.where_hidden(),
                counted(hidden as u64, "place"),
            ))),
            (!reading.unwalled.is_empty()).then(|| Topic::Hidden.doubted(format!(
                "The picture has no outer wall at the {}, so one was added. If the maze was cut off there, part of it is missing.",
                listed(&reading.unwalled, "and")
            ))),
            (gaps.len() > 2 && marked.is_none()).then(|| Topic::Hidden.doubted(format!(
                "Its edge is open in {} places. If the maze was cut off there, part of it is missing.",
                gaps.len()
            ))),
            reading.goes_on.then(|| Topic::PassedOver.doubted("Walls carry on past the outer wall. If the maze was cut off there, part of it is missing.")),
            // Beside a maze that fills most of the picture there is no room for another.
            is_part.then(|| Assumption {
                is_doubtful: 2.0 * reading.area() < reading.image.rgba.len() as f64,
                ..Topic::PassedOver.said("Only the largest maze in the picture was read.")
            }),
            marks.has_washes.then(|| Topic::PassedOver.said("Coloured areas, such as a route, were taken as floor.")),
            (spare > 0).then(|| Assumption {
                is_doubtful: marked.is_none(),
                ..Topic::PassedOver.said(format!("{} of colour marked no end.", counted(spare as u64, "spot")))
            }),
            (leftovers.blots > 0).then(|| Topic::PassedOver.doubted(format!("Ink in {} was passed over.", counted(leftovers.blots as u64, "cell")))),
            (!leftovers.strokes.is_empty()).then(|| Topic::Walls.doubted(format!("A line of another colour was taken as wall in {}.", counted(leftovers.strokes.len() as u64, "place")))),
            // A damaged maze of lines may pass for one of tiles, with wall and floor swapped. It then has no ends.
 (!is_a_shape && !reading.has_lines && marked.is_none() && gaps.len() != 2 && !reading.is_on_whole_pixels())
 .then(|| Topic::Walls.doubted("It has no doors or marks, so wall and floor may be the other way round.")),
is_a_shape.then(|| Topic::Walls.doubted(likeness::DOUBT.trim())),
        ];
        loaded = assumptions.into_iter().flatten().fold(loaded, Loaded::assuming);
        loaded.tracing = Some(self.tracing());
        Ok(loaded)
    }

    /// The cells of the spots that hide walls, as "column 3 of row 4".
    fn where_hidden(&self) -> String {
        let is_near = |&(x, y): &Position| {
            self.leftovers.hidden.iter().any(|at| at.0.abs_diff(x) + at.1.abs_diff(y) < 4)
        };
        let places = self.marks.spots.iter().filter_map(|spot| spot.tile).filter(is_near).take(4);
        let names: Vec<String> =
            places.map(|(x, y)| format!("column {} of row {}", x / 2 + 1, y / 2 + 1)).collect();
        if names.is_empty() { "its edge".to_owned() } else { listed(&names, "and") }
    }

    fn tracing(&self) -> Tracing {
        let (reading, is_lattice) = (&self.reading, self.reading.tiles.is_lattice());
        let lines = reading.bands.each_ref().map(|bands| match bands.last() {
            Some(last) if !is_lattice => bands.iter().map(|band| band[0]).chain([last[1]]).collect(),
            _ => bands.iter().step_by(2).map(|band| band[0].midpoint(band[1])).collect(),
        });
        let hidden = self.leftovers.hidden.iter().map(|&at| reading.middle(at)).collect();
        Tracing { size: [reading.image.width, reading.image.height], lines, hidden }
    }
}

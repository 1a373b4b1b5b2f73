//! Where things are on a map of tiles.

use super::{Position, TileMap};
use crate::grid::Cell;
use crate::maze::Spot;

/// A rectangle of tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Area {
    /// Its first column.
    pub x: u32,
    /// Its first row.
    pub y: u32,
    /// Its number of columns.
    pub width: u32,
    /// Its number of rows.
    pub height: u32,
}

/// A room on a map.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Room {
    /// Its floor.
    pub area: Area,
    /// The middle tile of each gap in its walls.
    pub doors: Vec<Position>,
}

/// Where things are on a [`TileMap`]. A position is a column and a row.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Places {
    /// The start: its gap in the outer wall if it has one, and otherwise the middle of its cell.
    pub start: Position,
    /// The goal, likewise.
    pub goal: Position,
    /// The collectibles.
    pub collectibles: Vec<Position>,
    /// The doors of a quest, each with its item. A door spans its corridor.
    pub doors: Vec<(Area, u32)>,
    /// The boxes of a quest, each with its item.
    pub boxes: Vec<(Position, u32)>,
    /// The guide of a quest.
    pub guide: Option<Position>,
    /// The rooms.
    pub rooms: Vec<Room>,
}

impl TileMap<'_> {
    /// The tiles that cover everything from one tile of [`Self::picture`] to another.
    fn area(&self, (left, top): Position, (right, bottom): Position) -> Area {
        let [(x, _), (y, _), (last_x, across), (last_y, down)] =
            [left, top, right, bottom].map(|at| self.span(at));
        Area { x, y, width: last_x + across - x, height: last_y + down - y }
    }

    /// Where the ends, the collectibles, any quest and the rooms are.
    pub fn places(&self) -> Places {
        let (puzzle, picture) = (self.puzzle, self.picture());
        let [start, goal] = puzzle.ends().map(|end| self.widened(picture.end_position(end)));
        let quest = puzzle.quest().cloned().unwrap_or_default();
        let door = |&(spot, item): &(Spot, u32)| {
            (self.area(picture.spot_position(spot), picture.spot_position(spot)), item)
        };
        let room = |cells: &Vec<Cell>| {
            let corner = |pick: fn(u32, u32) -> u32| {
                cells
                    .iter()
                    .map(|&cell| picture.position(cell))
                    .reduce(|a, b| (pick(a.0, b.0), pick(a.1, b.1)))
                    .unwrap_or_default()
            };
            let doors = puzzle
                .maze()
                .doors_of(cells)
                .into_iter()
                .map(|edge| self.spot_position(Spot::passage(edge.from, edge.to)));
            Room { area: self.area(corner(u32::min), corner(u32::max)), doors: doors.collect() }
        };
        Places {
            start,
            goal,
            collectibles: puzzle.collectibles().iter().map(|&spot| self.spot_position(spot)).collect(),
            doors: quest.doors.iter().map(door).collect(),
            boxes: quest.boxes.iter().map(|&(spot, item)| (self.spot_position(spot), item)).collect(),
            guide: quest.guide.map(|spot| self.spot_position(spot)),
            rooms: puzzle.grid().rooms().iter().map(room).collect(),
        }
    }

    /// Every tile along a route through some cells, from the start's place to the goal's if it joins them.
    pub fn path(&self, cells: &[Cell]) -> Vec<Position> {
        let door = |end: crate::End, cell: Option<&Cell>| {
            (cell == Some(&end.cell)).then(|| self.widened(self.picture().end_position(end)))
        };
        let middles = cells.iter().map(|&cell| self.position(cell));
        let mut path: Vec<Position> = Vec::new();
        for (x, y) in door(self.puzzle.start(), cells.first())
            .into_iter()
            .chain(middles)
            .chain(door(self.puzzle.goal(), cells.last()))
        {
            let toward = |from: u32, to: u32| from + u32::from(from < to) - u32::from(from > to);
            while path.last() != Some(&(x, y)) {
                // Along the row first, so that a diagonal step goes round the corner.
                path.push(path.last().map_or((x, y), |&at| {
                    if at.0 == x { (x, toward(at.1, y)) } else { (toward(at.0, x), at.1) }
                }));
            }
        }
        path
    }
}

//! From tiles to a maze: its cells and passages, and then its ends.

use super::tiles::Tiles;
use super::{Loaded, Topic, unreadable};
use crate::maze::Flood;
use crate::task::finish;
use crate::text::{counted, grouped};
use crate::tiles::Position;
use crate::{Cell, End, Ends, Grid, Maze, Puzzle, Result, Side, Spot, Tiling};

/// Where a form of file has its ends when no marks say.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Custom {
    /// At the gaps in the outer wall.
    Gaps,
    /// At the gaps, or in a closed maze of contest size from the bottom left to the centre.
    Micromouse,
    /// From the bottom right to the top left.
    Pyamaze,
    /// An open edge is not a door.
    NoDoors,
    /// At the gaps, in a file that Mazewright may have written. Only there can the two ends share a cell.
    Saved,
}

const STEPS: [(Side, i32, i32); 4] =
    [(Side::NORTH, 0, -1), (Side::SOUTH, 0, 1), (Side::WEST, -1, 0), (Side::EAST, 1, 0)];

fn beside((x, y): Position, dx: i32, dy: i32) -> Position {
    (x.wrapping_add_signed(dx), y.wrapping_add_signed(dy))
}

/// Tiles, and the maze that they draw.
struct Plan<'a> {
    tiles: &'a Tiles,
    maze: Maze,
    /// Whether cells are the rooms of a lattice, or else all the tiles.
    lattice: bool,
}

impl Tiles {
    /// Makes a maze of these tiles. `form` says what kind of file they came from.
    pub(crate) fn load(&self, form: &str, custom: Custom, limit: u32) -> Result<Loaded> {
        self.load_as(form, custom, true, limit)
    }

    /// The same, but without `has_rooms` every floor tile is a cell, even in a picture of rooms and walls.
    pub(crate) fn load_as(&self, form: &str, custom: Custom, has_rooms: bool, limit: u32) -> Result<Loaded> {
        // One room cannot hold both ends.
        let is_too_small = self.floor.len() == 9 && custom != Custom::Saved;
        let plan = Plan::new(self, has_rooms && !is_too_small && self.is_lattice(), limit)?;
        let (start, goal, whence, spare_gaps) = plan.ends(custom)?;
        if start.cell == goal.cell && custom != Custom::Saved {
            return Err(unreadable(format!(
                "no maze was found in {form}: its start and goal would be the same cell"
            )));
        }
        let is_in_a_passage = |at| plan.cell(at).is_none() && plan.ways_in(at).count() > 1;
        let moved = if self.marks().any(is_in_a_passage) {
            " A mark between two rooms was moved into one."
        } else {
            ""
        };
        let spots = self.items.iter().filter_map(|&at| plan.spot(at)).collect();
        let grid = plan.maze.grid();
        let size = format!("{} × {}", grid.width(), grid.height());
        let size = if plan.lattice {
            format!("{size} cells")
        } else {
            format!("{size} tiles, with a cell for each floor tile ({} in all)", grouped(grid.cell_count()))
        };
        let puzzle = Puzzle::new(plan.maze, start, goal, spots)?;
        // A missing route is the usual sign that a picture's walls were mistaken for its floor.
        let lacks_a_route = puzzle.solution().is_none().then(|| Topic::Ends.doubted("No route joins them."));
        let closed =
            format!("The outer wall is closed at {} that led to neither.", counted(spare_gaps, "gap"));
        let mut loaded = Loaded::new(puzzle, format!("Read {form}: {size}."));
        loaded.assumptions.push(Topic::Size.said(format!("It has {size}.")));
        let doubts = (spare_gaps > 0).then(|| Topic::Walls.doubted(closed)).into_iter().chain(lacks_a_route);
        Ok(doubts.fold(loaded.assuming(Topic::Ends.said(format!("{whence}{moved}"))), Loaded::assuming))
    }
}

impl<'a> Plan<'a> {
    fn new(tiles: &'a Tiles, lattice: bool, limit: u32) -> Result<Self> {
        let (pitch, first) = if lattice { (2, 1) } else { (1, 0) };
        let (width, height) = (tiles.width / pitch, tiles.height / pitch);
        Tiling::Square.check_size(width, height, limit).map_err(super::blame_the_file)?;
        let place = |cell: Cell| (cell % width * pitch + first, cell / width * pitch + first);
        let inside: Vec<bool> = (0..width * height).map(|cell| tiles.is_floor(place(cell))).collect();
        if !inside.contains(&true) {
            return Err(unreadable("no maze was found: the picture is all wall"));
        }
        if !lattice && (width < 3 || height < 3) && tiles.marks().count() < 2 {
            return Err(unreadable(format!("no maze was found: the picture is only {width} × {height}")));
        }
        let whole = Grid::new(Tiling::Square, width, height).map_err(unreadable)?;
        let grid = if inside.contains(&false) { finish(whole.keeping(inside)) } else { whole };
        let mut maze = Maze::empty(&grid);
        for cell in grid.cells().filter(|_| lattice) {
            for (side, dx, dy) in [STEPS[1], STEPS[3]] {
                if grid.sides(cell).has(side) && !tiles.is_floor(beside(place(cell), dx, dy)) {
                    maze.wall(grid.edge(cell, side));
                }
            }
        }
        Ok(Self { tiles, maze, lattice })
    }

    /// The cell whose middle is at a tile.
    fn cell(&self, (x, y): Position) -> Option<Cell> {
        let (width, is_floor) = (self.maze.grid().width(), self.tiles.is_floor((x, y)));
        if self.lattice {
            (is_floor && x % 2 == 1 && y % 2 == 1).then(|| y / 2 * width + x / 2)
        } else {
            is_floor.then(|| y * width + x)
        }
    }

    /// The cell or passage at a tile. What lies in a doorway is moved indoors.
    fn spot(&self, at: Position) -> Option<Spot> {
        let mut rooms = STEPS.iter().filter_map(|&(_, dx, dy)| self.cell(beside(at, dx, dy)));
        let between = || rooms.next().map(|near| Spot::passage(near, rooms.next().unwrap_or(near)));
        self.cell(at).map(Spot::cell).or_else(between)
    }

    /// Each room beside an opening, with the opening as its door.
    fn ways_in(&self, at: Position) -> impl Iterator<Item = End> {
        let behind = move |&(side, dx, dy): &(Side, i32, i32)| {
            Some(End { cell: self.cell(beside(at, -dx, -dy))?, door: Some(side) })
        };
        STEPS.iter().filter_map(behind).filter(move |_| self.tiles.is_floor(at))
    }

    /// The end that is at a tile: a doorway and the room behind it, or a cell. In a passage between two rooms, it is one
    /// of them that is not `taken`.
    fn end(&self, at: Position, taken: Option<Cell>) -> Option<End> {
        let Some(cell) = self.cell(at) else {
            return match self.ways_in(at).collect::<Vec<_>>()[..] {
                [one, other] => Some(End { door: None, ..if Some(one.cell) == taken { other } else { one } }),
                ref ways => ways.first().copied(),
            };
        };
        let leads_out = |&&(_, dx, dy): &&(Side, i32, i32)| {
            let (x, y) = beside(at, dx, dy);
            x >= self.tiles.width || y >= self.tiles.height
        };
        Some(End { cell, door: STEPS.iter().find(leads_out).map(|step| step.0) })
    }

    /// The start, the goal, a sentence on how they were chosen, and how many gaps in the outer wall are not their doors.
    fn ends(&self, custom: Custom) -> Result<(End, End, &'static str, u64)> {
        let marked = |(x, y): Position, taken: Option<End>| {
            self.end((x, y), taken.map(|end| end.cell))
                .ok_or_else(|| unreadable(format!("an end is put at {x},{y}, which is not an open tile")))
        };
        let first_goal = self.tiles.goals.first().and_then(|&at| self.end(at, None));
        let mut start = self.tiles.start.map(|at| marked(at, first_goal)).transpose()?;
        let mut goals: Vec<End> =
            self.tiles.goals.iter().map(|&at| marked(at, start)).collect::<Result<_>>()?;
        let gaps = if custom == Custom::NoDoors { Vec::new() } else { self.tiles.gaps() };
        let mut gaps: Vec<End> = gaps.into_iter().filter_map(|at| self.end(at, None)).collect();
        let closed = gaps.is_empty();
        // A gap at or beside a mark is its door. Only so many marks can have one.
        for beside in [false, true] {
            for end in
                start.iter_mut().chain(goals.iter_mut().take(16)).filter(|end| end.door.is_none() == beside)
            {
                if let Some(index) =
                    gaps.iter().position(|gap| gap == end || (beside && gap.cell == end.cell))
                {
                    *end = gaps.remove(index);
                }
            }
        }

        let (grid, inside) = (self.maze.grid(), |cell| End { cell, door: None });
        let side = grid.width();
        let contest =
            custom == Custom::Micromouse && closed && side == grid.height() && matches!(side, 16 | 32);
        let whence = match (start, goals.is_empty(), gaps.len()) {
            (Some(_), false, _) => "The ends are the marked ones.",
            (None, true, 2) => {
                (goals, start) = (gaps.split_off(1), gaps.pop());
                "The ends are the two gaps in the outer wall."
            }
            (Some(_), true, 1) => {
                goals.append(&mut gaps);
                "The start is marked, and the goal is the gap in the outer wall."
            }
            (None, false, 1) => {
                start = gaps.pop();
                "The goal is marked, and the start is the gap in the outer wall."
            }
            _ if custom == Custom::Pyamaze => {
                (start, goals) = (Some(inside(grid.len() - 1)), vec![inside(0)]);
                "As in pyamaze, the start is at the bottom right and the goal at the top left."
            }
            _ if contest => {
                start = start.or(Some(inside(side * (side - 1))));
                if goals.is_empty() {
                    goals = [0, 1, side, side + 1]
                        .map(|offset| inside((side / 2 - 1) * (side + 1) + offset))
                        .into();
                }
                "As in a micromouse contest, an end that is not marked is at the bottom left or the centre."
            }
            (None, true, _) => {
                let (one, other) = finish(Ends::Farthest.place(&self.maze, &0.into()));
                // If no two cells are joined, any two are as far apart as any others.
                let other = [other.cell]
                    .into_iter()
                    .chain(grid.cells())
                    .find(|&cell| cell != one.cell)
                    .unwrap_or(one.cell);
                (start, goals) = (Some(inside(one.cell)), vec![inside(other)]);
                "Nothing marks the ends, so they are the two cells farthest apart."
            }
            _ => "Only one end is marked, so the other is the cell farthest from it.",
        };
        let flood = |from: End| Flood::new(&self.maze, from.cell);
        let start = start.unwrap_or_else(|| inside(flood(goals[0]).farthest()));
        let goal = if let [goal] = goals[..] {
            goal
        } else {
            let flood = flood(start);
            let nearest = goals.into_iter().min_by_key(|goal| flood.distance(goal.cell).unwrap_or(u32::MAX));
            nearest.unwrap_or(inside(flood.farthest()))
        };
        Ok((start, goal, whence, if self.lattice { gaps.len() as u64 } else { 0 }))
    }
}

//! A loaded maze, packed for a link: `CELLS~NUMBERS~WALLS`.
//!
//! `CELLS` is a packed mask, which also names the grid. `NUMBERS` are the start, its door, the goal,
//! its door (a side plus one, or 0 for none), then two cells for each collectible. `WALLS` is one bit
//! for each pair of neighbours, set if open, in order of the lower cell and then of its side.
//!
//! If the topology is not flat, `LEVELS.WRAP.WEAVE~` comes before those three, and `CELLS` is one floor.
//!
//! For pebbles, `pattern.NUMBER~` comes in place of that.
//!
//! Rooms come before that, as `rooms.RUNS~`. A run of cells is two numbers: its length, and its room from 1, or 0.
//!
//! A quest comes before that, as `quest.NUMBERS~`: for each door (0), box (1) or guide (2), its kind, item and two cells.
//!
//! Blocks and costs come before that, as `ground.RUNS~`. A run of cells of one kind is a number: ten times its length less
//! one, plus the cost, or plus 0 for blocks. With these, `WALLS` may instead be `.NUMBERS`: the count of open pairs before
//! each closed one.
//!
//! If the steps that made it are known, `~STEPS~` comes first, and if a solver's are, `~solver.STEPS~`. A step is a digit for
//! its kind and side, and a number: 0 if it is from where the step before ended, or else its cell plus one.

use super::Source;
use crate::carve::Recording;
use crate::grid::{Edge, Grid, MOST_ROOMS, Mask, Side, Stencil, Tiling, Topology, Wrap};
use crate::maze::{End, Maze, Puzzle, Quest, Spot, Step};
use crate::packing::{Unpacker, push_digit, push_number};
use crate::task::{SLICE, finish, in_slices, pause};
use crate::text::Keyed;
use crate::{Error, Result};

fn pairs(grid: &Grid, cells: std::ops::Range<u32>) -> impl Iterator<Item = Edge> {
    cells.flat_map(|cell| grid.edges(cell, grid.sides(cell))).filter(|edge| edge.from < edge.to)
}

impl Puzzle {
    /// The maze as text that is safe in a link. The two fixed labyrinths cannot be packed, and are linked by recipe instead.
    pub fn pack(&self) -> Result<String> {
        let grid = self.grid();
        let mut text = format!("{}~", Mask::Stencil(Stencil::of(grid)?));
        let ends = self.ends().map(|end| [end.cell, end.door.map_or(0, |door| door.index() as u32 + 1)]);
        let spots = self.collectibles().iter().map(|spot| spot.cells()).map(|(a, b)| [a, b.unwrap_or(a)]);
        ends.into_iter().chain(spots).flatten().for_each(|number| push_number(&mut text, number));
        text.push('~');
        let ground = pack_ground(self);
        text += &pack_walls(self.maze(), ground.is_some());
        let topology @ Topology { levels, wrap, weave } = grid.topology();
        let topology = if let Some(pattern) = grid.pattern() {
            format!("{PATTERN}{pattern}~")
        } else if topology.is_flat() {
            String::new()
        } else {
            format!("{levels}.{}.{}~", wrap.key(), u8::from(weave))
        };
        Ok(format!(
            "{}{}{}{topology}{text}",
            ground.unwrap_or_default(),
            self.quest().map(pack_quest).unwrap_or_default(),
            pack_rooms(grid)
        ))
    }

    /// Reads what [`Self::pack`] wrote, refusing more than `limit` cells.
    pub fn unpack(text: &str, limit: u32) -> Result<Self> {
        finish(Self::unpack_async(text, limit))
    }

    /// Like [`Self::unpack`], as a [resumable task](crate::task).
    pub async fn unpack_async(text: &str, limit: u32) -> Result<Self> {
        let text = without_steps(text).1;
        let (ground, text) =
            text.strip_prefix(GROUND).and_then(|rest| rest.split_once('~')).unwrap_or(("", text));
        let quest = text.strip_prefix(QUEST).and_then(|rest| rest.split_once('~'));
        let text = quest.map_or(text, |quest| quest.1);
        let (rooms, text) =
            text.strip_prefix(ROOMS).and_then(|rest| rest.split_once('~')).unwrap_or(("", text));
        let (pattern, text) =
            text.strip_prefix(PATTERN).and_then(|rest| rest.split_once('~')).unwrap_or(("0", text));
        let parts: Vec<&str> = text.split('~').collect();
        let quest = quest.map(|quest| read_quest(quest.0).ok_or_else(damaged)).transpose()?;
        let (cells, numbers, walls, topology) = match parts[..] {
            [cells, numbers, walls] => (cells, numbers, walls, Topology::FLAT),
            [topology, cells, numbers, walls] => {
                (cells, numbers, walls, read_topology(topology).ok_or_else(damaged)?)
            }
            _ => return Err(damaged()),
        };
        let Ok(Mask::Stencil(stencil)) = cells.parse() else { return Err(damaged()) };
        let (tiling, (width, height)) = (stencil.tiling(), stencil.size());
        topology.check(tiling, width, height, limit)?;
        let whole = Grid::patterned(tiling, width, height, pattern.parse().map_err(|_| damaged())?).await?;
        let grid = whole.keeping(Mask::Stencil(stencil).sample(&whole).await).await.folded(topology).await?;

        let costs = read_ground(ground, grid.len()).ok_or_else(damaged)?;
        let grid =
            if costs.contains(&0) { grid.blocking(|cell| costs[cell as usize] == 0).await } else { grid };
        let grid = grid.with_rooms(read_rooms(rooms, grid.len()).ok_or_else(damaged)?)?;
        let maze = read_walls(walls, &grid).await.ok_or_else(damaged)?;

        let mut numbers = Unpacker::new(numbers);
        let mut pair = || (!numbers.is_done()).then(|| numbers.number().zip(numbers.number()));
        let pairs: Vec<(u32, u32)> =
            std::iter::from_fn(&mut pair).collect::<Option<_>>().ok_or_else(damaged)?;
        let [start, goal, spots @ ..] = pairs.as_slice() else {
            return Err(damaged());
        };
        let end = |&(cell, door): &(u32, u32)| End {
            cell,
            door: door.checked_sub(1).map(|side| Side::new(side as u8)),
        };
        let spots = spots.iter().map(|&(a, b)| Spot::passage(a, b)).collect();
        let puzzle = Self::new(maze, end(start), end(goal), spots)?.with_quest(quest)?;
        if costs.is_empty() {
            Ok(puzzle)
        } else {
            puzzle.with_costs(costs.into_iter().map(|cost| cost.max(1)).collect())
        }
    }
}

/// The walls as bits or, if they `may_be_listed` and that is shorter, as a list of those that stand.
fn pack_walls(maze: &Maze, may_be_listed: bool) -> String {
    let (mut digits, mut list) = (String::new(), ".".to_owned());
    let (mut bits, mut count, mut open) = (0, 0, 0);
    for edge in pairs(maze.grid(), 0..maze.grid().len()) {
        let is_open = maze.open(edge.from).has(edge.side);
        (bits, count, open) = (bits | u8::from(is_open) << count, (count + 1) % 6, open + u32::from(is_open));
        if count == 0 {
            push_digit(&mut digits, std::mem::take(&mut bits));
        }
        if may_be_listed && !is_open {
            push_number(&mut list, std::mem::take(&mut open));
        }
    }
    if count > 0 {
        push_digit(&mut digits, bits);
    }
    // The open pairs after the last wall are counted too, so that a list that is cut short is noticed.
    push_number(&mut list, open);
    if may_be_listed && list.len() < digits.len() { list } else { digits }
}

async fn read_walls(text: &str, grid: &Grid) -> Option<Maze> {
    let (list, mut maze) = (text.strip_prefix('.'), Maze::walled(grid));
    let mut digits = Unpacker::new(list.unwrap_or(text));
    // In a list, the open pairs before the next wall. Otherwise the bits that are left of a digit, under a 1.
    let mut left = if list.is_some() { digits.number() } else { Some(1) };
    in_slices(grid.len(), |cells| {
        for edge in pairs(grid, cells) {
            let is_open;
            (is_open, left) = match left {
                Some(0) => (false, digits.number()),
                Some(open) if list.is_some() => (true, Some(open - 1)),
                bits => {
                    let bits = if bits == Some(1) {
                        digits.digit().map(|digit| u32::from(digit) | 64)
                    } else {
                        bits
                    };
                    (bits.is_some_and(|bits| bits & 1 == 1), bits.map(|bits| bits >> 1))
                }
            };
            if is_open {
                maze.link(edge);
            }
        }
    })
    .await;
    (left.is_some_and(|left| list.is_none() || left == 0) && digits.is_done()).then_some(maze)
}

const PATTERN: &str = "pattern.";
const GROUND: &str = "ground.";
pub(crate) const SOLVER: &str = "~solver.";

/// The blocks and the costs, if there are any.
fn pack_ground(puzzle: &Puzzle) -> Option<String> {
    let (grid, costs, mut text) = (puzzle.grid(), puzzle.costs(), GROUND.to_owned());
    let kind = |cell| if grid.is_block(cell) { 0 } else { costs.of(cell) };
    let kinds: Vec<u8> =
        (grid.has_blocks() || !costs.are_even()).then(|| (0..grid.len()).map(kind).collect())?;
    for run in kinds.chunk_by(|a, b| a == b) {
        push_number(&mut text, 10 * (run.len() as u32 - 1) + u32::from(run[0]));
    }
    Some(text + "~")
}

/// Each cell's cost, or 0 for a block. It is empty for an empty text.
fn read_ground(text: &str, cells: u32) -> Option<Vec<u8>> {
    let (mut runs, mut kinds) = (Unpacker::new(text), Vec::new());
    while !runs.is_done() {
        let run = runs.number().filter(|run| kinds.len() as u32 + run / 10 < cells)?;
        kinds.resize(kinds.len() + 1 + run as usize / 10, (run % 10) as u8);
    }
    (text.is_empty() || kinds.len() == cells as usize).then_some(kinds)
}

const ROOMS: &str = "rooms.";

fn pack_rooms(grid: &Grid) -> String {
    if grid.rooms().is_empty() {
        return String::new();
    }
    let numbers: Vec<u32> =
        (0..grid.len()).map(|cell| grid.room_of(cell).map_or(0, |room| room as u32 + 1)).collect();
    let mut text = ROOMS.to_owned();
    for run in numbers.chunk_by(|a, b| a == b) {
        push_number(&mut text, run.len() as u32);
        push_number(&mut text, run[0]);
    }
    text + "~"
}

fn read_rooms(text: &str, cells: u32) -> Option<Vec<Vec<u32>>> {
    let (mut runs, mut rooms, mut first) = (Unpacker::new(text), Vec::new(), 0_u32);
    while !runs.is_done() {
        let end = first.checked_add(runs.number()?).filter(|&end| end <= cells)?;
        if let Some(room) = runs.number().filter(|&room| room <= MOST_ROOMS)?.checked_sub(1) {
            rooms.resize(rooms.len().max(room as usize + 1), Vec::new());
            rooms[room as usize].extend(first..end);
        }
        first = end;
    }
    (text.is_empty() || first == cells).then_some(rooms)
}

pub(crate) const QUEST: &str = "quest.";

fn pack_quest(quest: &Quest) -> String {
    let mut text = QUEST.to_owned();
    for (kind, things) in
        (0..).zip([&quest.doors[..], &quest.boxes, quest.guide.map(|spot| (spot, 0)).as_slice()])
    {
        for &(spot, item) in things {
            let (cell, beyond) = spot.cells();
            for number in [kind, item, cell, beyond.unwrap_or(cell)] {
                push_number(&mut text, number);
            }
        }
    }
    text + "~"
}

fn read_quest(text: &str) -> Option<Quest> {
    let (mut numbers, mut quest) = (Unpacker::new(text), Quest::default());
    while !numbers.is_done() {
        let (kind, item, spot) =
            (numbers.number()?, numbers.number()?, Spot::passage(numbers.number()?, numbers.number()?));
        match kind {
            0 => quest.doors.push((spot, item)),
            1 => quest.boxes.push((spot, item)),
            _ => quest.guide = Some(spot),
        }
    }
    Some(quest)
}

fn read_topology(text: &str) -> Option<Topology> {
    let mut parts = text.splitn(3, '.');
    let (levels, wrap) = (parts.next()?.parse().ok()?, Wrap::from_key(parts.next()?).ok()?);
    Some(Topology { levels, wrap, weave: parts.next().filter(|it| matches!(*it, "0" | "1"))? == "1" })
}

/// The earliest version of links that can hold a packed maze.
pub(crate) fn version(packed: &str) -> u32 {
    let is_solid = packed.split('~').any(|part| part.starts_with("cube.") || part.starts_with("sphere."));
    if packed.starts_with(SOLVER)
        || without_steps(packed).1.starts_with(GROUND)
        || packed.contains(PATTERN)
        || is_solid
        || packed.contains(ROOMS)
    {
        return 3;
    }
    1 + u32::from(packed.matches('~').count() > 2 || packed.starts_with(Tiling::Upsilon.key()))
}

fn damaged() -> Error {
    Error::Unreadable("the packed maze is damaged or cut short".into())
}

/// Splits a packed maze into its steps, if it has any, and the rest.
fn without_steps(packed: &str) -> (Option<&str>, &str) {
    packed
        .strip_prefix(SOLVER)
        .or(packed.strip_prefix('~'))
        .and_then(|rest| rest.split_once('~'))
        .map_or((None, packed), |(steps, rest)| (Some(steps), rest))
}

impl Source {
    /// Like [`Puzzle::pack`], with the steps if they are known.
    pub fn pack(&self) -> Result<String> {
        let Some(recording) = &self.steps else { return self.puzzle.pack() };
        let (mut text, mut head) = (if recording.is_solvers() { SOLVER } else { "~" }.to_owned(), None);
        for step in recording.steps() {
            let (kind, cell, edge) = step.parts();
            push_digit(&mut text, (kind << 3 | edge.map_or(0, |edge| edge.side.index())) as u8);
            push_number(&mut text, if head.replace(step.head()) == Some(cell) { 0 } else { cell + 1 });
        }
        Ok(format!("{text}~{}", self.puzzle.pack()?))
    }

    /// Reads what [`Self::pack`] wrote, refusing more than `limit` cells.
    pub fn unpack(text: &str, limit: u32) -> Result<Self> {
        finish(Self::unpack_async(text, limit))
    }

    /// Like [`Self::unpack`], as a [resumable task](crate::task).
    pub async fn unpack_async(text: &str, limit: u32) -> Result<Self> {
        let source = Self::new(Puzzle::unpack_async(text, limit).await?);
        let Some(packed) = without_steps(text).0 else { return Ok(source) };
        let (grid, mut digits, mut steps) = (source.puzzle.grid(), Unpacker::new(packed), Vec::new());
        let mut step = |head: Option<u32>| {
            let (digit, number) = (digits.digit()?, digits.number()?);
            let (cell, side) =
                (number.checked_sub(1).or(head).filter(|&cell| grid.contains(cell))?, Side::new(digit));
            let is_diagonal = text.starts_with(SOLVER)
                && grid.corners().has(side)
                && source.puzzle.maze().diagonals(cell).has(side);
            let edge = (grid.sides(cell).has(side) || is_diagonal).then(|| grid.edge(cell, side));
            Some((Step::of_parts(usize::from(digit >> 3), cell, edge)?, digits.is_done()))
        };
        let mut is_done = packed.is_empty();
        while !is_done {
            let (next, is_last) = step(steps.last().copied().map(Step::head)).ok_or_else(damaged)?;
            steps.push(next);
            is_done = is_last;
            if steps.len() % SLICE as usize == 0 {
                pause().await;
            }
        }
        let recording = if text.starts_with(SOLVER) {
            Recording::of_solver(steps, &source.puzzle)?
        } else {
            Recording::trusted(steps)
        };
        Ok(Self { steps: Some(recording), ..source })
    }
}

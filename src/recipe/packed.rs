//! A loaded maze, packed for a link: `CELLS~NUMBERS~WALLS`.
//!
//! `CELLS` is a packed mask, which also names the grid. `NUMBERS` are the start, its door, the goal,
//! its door (a side plus one, or 0 for none), then two cells for each collectible. `WALLS` is one bit
//! for each pair of neighbours, set if open, in order of the lower cell and then of its side.
//!
//! If the topology is not flat, `LEVELS.WRAP.WEAVE~` comes before those three, and `CELLS` is one floor.
//!
//! A quest comes before that, as `quest.NUMBERS~`: for each door (0), box (1) or guide (2), its kind, item and two cells.
//!
//! If the steps that made it are known, `~STEPS~` comes first. A step is a digit for its kind and side, and
//! a number: 0 if it is from where the step before ended, or else its cell plus one.

use super::Source;
use crate::carve::Recording;
use crate::grid::{Edge, Grid, Mask, Side, Stencil, Tiling, Topology, Wrap};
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
        let (mut bits, mut count) = (0, 0);
        for edge in pairs(grid, 0..grid.len()) {
            bits |= u8::from(self.maze().open(edge.from).has(edge.side)) << count;
            count = (count + 1) % 6;
            if count == 0 {
                push_digit(&mut text, std::mem::take(&mut bits));
            }
        }
        if count > 0 {
            push_digit(&mut text, bits);
        }
        let topology @ Topology { levels, wrap, weave } = grid.topology();
        let topology = if topology.is_flat() {
            String::new()
        } else {
            format!("{levels}.{}.{}~", wrap.key(), u8::from(weave))
        };
        Ok(format!("{}{topology}{text}", self.quest().map(pack_quest).unwrap_or_default()))
    }

    /// Reads what [`Self::pack`] wrote, refusing more than `limit` cells.
    pub fn unpack(text: &str, limit: u32) -> Result<Self> {
        finish(Self::unpack_async(text, limit))
    }

    /// Like [`Self::unpack`], as a [resumable task](crate::task).
    pub async fn unpack_async(text: &str, limit: u32) -> Result<Self> {
        let text = without_steps(text).1;
        let quest = text.strip_prefix(QUEST).and_then(|rest| rest.split_once('~'));
        let parts: Vec<&str> = quest.map_or(text, |quest| quest.1).split('~').collect();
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
        let whole = Grid::new(tiling, width, height)?;
        let grid = whole.keeping(Mask::Stencil(stencil).sample(&whole).await).await.folded(topology).await?;

        let (mut maze, mut walls) = (Maze::walled(&grid), Unpacker::new(walls));
        let (mut bits, mut count, mut whole) = (0, 0, true);
        in_slices(grid.len(), |cells| {
            for edge in pairs(&grid, cells) {
                if count == 0 {
                    let digit = walls.digit();
                    (bits, whole) = (digit.unwrap_or(0), whole && digit.is_some());
                }
                if bits >> count & 1 == 1 {
                    maze.link(edge);
                }
                count = (count + 1) % 6;
            }
        })
        .await;

        let mut numbers = Unpacker::new(numbers);
        let mut pair = || (!numbers.is_done()).then(|| numbers.number().zip(numbers.number()));
        let pairs: Vec<(u32, u32)> =
            std::iter::from_fn(&mut pair).collect::<Option<_>>().ok_or_else(damaged)?;
        let ([start, goal, spots @ ..], true) = (pairs.as_slice(), whole && walls.is_done()) else {
            return Err(damaged());
        };
        let end = |&(cell, door): &(u32, u32)| End {
            cell,
            door: door.checked_sub(1).map(|side| Side::new(side as u8)),
        };
        Self::new(maze, end(start), end(goal), spots.iter().map(|&(a, b)| Spot::passage(a, b)).collect())?
            .with_quest(quest)
    }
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
    1 + u32::from(packed.matches('~').count() > 2 || packed.starts_with(Tiling::Upsilon.key()))
}

fn damaged() -> Error {
    Error::Unreadable("the packed maze is damaged or cut short".into())
}

/// Splits a packed maze into its steps, if it has any, and the rest.
fn without_steps(packed: &str) -> (Option<&str>, &str) {
    packed
        .strip_prefix('~')
        .and_then(|rest| rest.split_once('~'))
        .map_or((None, packed), |(steps, rest)| (Some(steps), rest))
}

impl Source {
    /// Like [`Puzzle::pack`], with the steps if they are known.
    pub fn pack(&self) -> Result<String> {
        let Some(recording) = &self.steps else { return self.puzzle.pack() };
        let (mut text, mut head) = ("~".to_owned(), None);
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
            let edge = grid.sides(cell).has(side).then(|| grid.edge(cell, side));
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
        Ok(Self { steps: Some(Recording::trusted(steps)), ..source })
    }
}

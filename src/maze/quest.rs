//! A quest: doors on the way to the goal, and boxes that hold the items that open them.

use super::{Flood, Maze, Spot};
use crate::grid::Cell;
use crate::random::{Random, Seed, Stream};
use crate::task::{SLICE, pause};

/// Doors and boxes, each with the number of its item, from 1.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Quest {
    /// A door can be passed only with its item, which is never spent.
    pub doors: Vec<(Spot, u32)>,
    /// A box gives its item to whoever comes to it.
    pub boxes: Vec<(Spot, u32)>,
    /// Where the guide stands, if there is one.
    pub guide: Option<Spot>,
}

impl Quest {
    pub(crate) fn spots(&self) -> impl Iterator<Item = Spot> {
        self.doors.iter().chain(&self.boxes).map(|it| it.0).chain(self.guide)
    }

    /// Returns this quest with each spot mapped through `to`.
    pub(crate) fn moved(&self, to: impl Fn(Spot) -> Spot) -> Self {
        let moved = |things: &[(Spot, u32)]| things.iter().map(|&(spot, item)| (to(spot), item)).collect();
        Self { doors: moved(&self.doors), boxes: moved(&self.boxes), guide: self.guide.map(&to) }
    }

    /// A walk from the start to each box in turn and on to the goal, unless a shut door is in its way.
    pub fn walk(&self, open: &Maze, [start, goal]: [Cell; 2]) -> Option<Vec<Cell>> {
        let (mut boxes, mut walk) = (self.boxes.clone(), vec![start]);
        boxes.sort_unstable_by_key(|it| it.1);
        let stops = boxes.iter().map(|&(spot, item)| (spot.cells().0, item));
        for (stop, lacking) in stops.chain([(goal, u32::MAX)]) {
            let mut maze = open.clone();
            for (cell, beyond) in
                self.doors.iter().filter(|door| door.1 >= lacking).map(|door| door.0.cells())
            {
                let shut = open.exits(cell).filter(|edge| beyond.is_none_or(|it| it == edge.to));
                shut.for_each(|edge| maze.wall(edge));
            }
            let leg = Flood::new(&maze, stop).route_from(&maze, *walk.last()?)?;
            walk.extend(&leg.cells()[1..]);
        }
        Some(walk)
    }

    /// Spaces up to `stages` doors evenly along a shortest route. Each door's box goes before that door, preferably in a
    /// dead end of the part that the previous door opened, so the quest can always be finished. `None` if no door fits.
    pub(crate) async fn lay(
        maze: &Maze,
        [start, goal]: [Cell; 2],
        is_taken: impl Fn(Cell) -> bool,
        seed: &Seed,
        stages: u8,
    ) -> Option<Self> {
        let route = Flood::new_async(maze, goal).await.route_from_async(maze, start).await?;
        let (route, parts) = (route.cells(), usize::from(stages) + 1);
        let places = (1..parts).map(|stage| {
            ((2 * stage as u64 * (route.len() as u64 - 1) + parts as u64) / (2 * parts as u64)) as usize
        });
        let mut doors: Vec<Cell> =
            places.filter(|&place| 1 < place && place + 1 < route.len()).map(|place| route[place]).collect();
        doors.dedup();

        // The breadth-first search stops at each door until that door's turn.
        let (mut reached, mut is_known) = (Vec::new(), vec![false; maze.grid().len() as usize]);
        for &door in &doors {
            is_known[door as usize] = true;
        }
        let (mut quest, mut random, mut opened) = (Self::default(), Random::new(seed, Stream::Quest), start);
        for &door in &doors {
            let first = reached.len();
            reached.push(opened);
            is_known[opened as usize] = true;
            for index in first.. {
                let Some(&cell) = reached.get(index) else { break };
                reached.extend(
                    maze.exits(cell)
                        .map(|edge| edge.to)
                        .filter(|&to| !std::mem::replace(&mut is_known[to as usize], true)),
                );
                if index % SLICE as usize == 0 {
                    pause().await;
                }
            }
            let is_free = |cell: Cell| {
                cell != start
                    && cell != goal
                    && !doors.contains(&cell)
                    && quest.spots().all(|it| it != Spot::cell(cell))
            };
            let fault = |cell: Cell| 2 * u8::from(is_taken(cell)) + u8::from(maze.open(cell).len() > 1);
            let choices = [&reached[first..], &reached[..]].into_iter().find_map(|part| {
                let least = part.iter().copied().filter(|&cell| is_free(cell)).map(fault).min()?;
                Some(
                    part.iter()
                        .copied()
                        .filter(|&cell| is_free(cell) && fault(cell) == least)
                        .collect::<Vec<_>>(),
                )
            });
            if let Some(choices) = choices {
                let item = quest.doors.len() as u32 + 1;
                quest.boxes.push((Spot::cell(choices[random.index(choices.len())]), item));
                quest.doors.push((Spot::cell(door), item));
            }
            opened = door;
        }
        let inside = route.get(1).map(|&cell| Spot::cell(cell));
        quest.guide = inside.filter(|&spot| !is_taken(spot.cells().0) && quest.spots().all(|it| it != spot));
        (!quest.doors.is_empty()).then_some(quest)
    }
}

//! A quest: doors on the way to the goal, and boxes that hold the items that open them.

use super::{Costs, Flood, Maze, Route, Spot};
use crate::grid::{Cell, Edge, EdgeKind};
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

/// One part of a quest: a trip to a box, or the last trip. The solution, the hints and the solvers all go leg by leg.
pub(crate) struct Leg {
    /// The maze, with walls in place of the doors that cannot be opened yet.
    pub maze: Maze,
    pub to: Spot,
    /// The item that is fetched, unless this is the last leg.
    pub item: Option<u32>,
}

impl Leg {
    /// The passages of a cheapest way from a cell to the end of the leg, if there is one.
    pub(crate) async fn way(&self, costs: &Costs, from: Cell) -> Option<Vec<Edge>> {
        let flood = Flood::over(&self.maze, costs, self.to.cells().0).await;
        flood.distance(from)?;
        let mut way = flood.way_from(&self.maze, from);
        way.extend(self.to.detour(&self.maze, way.last().copied()));
        Some(way)
    }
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

    /// The next leg for someone who carries `items`: to the nearest `wanted` spot that no shut door cuts off, or else to
    /// the lowest-numbered box in reach. Items are never spent, so this finishes every quest that can be finished.
    pub(crate) async fn leg(&self, open: &Maze, from: Cell, wanted: &[Spot], items: &[u32]) -> Leg {
        let mut maze = open.clone();
        let shut = self.doors.iter().filter(|door| !items.contains(&door.1) && door.0 != Spot::cell(from));
        for (cell, beyond) in shut.map(|door| door.0.cells()) {
            open.exits(cell)
                .filter(|edge| beyond.is_none_or(|it| it == edge.to))
                .for_each(|edge| maze.wall(edge));
        }
        let flood = Flood::new_async(&maze, from).await;
        let distance = |spot: Spot| {
            let (cell, beyond) = spot.cells();
            flood
                .distance(cell)
                .filter(|_| beyond.is_none_or(|to| maze.exits(cell).any(|edge| edge.to == to)))
        };
        let nearest = wanted.iter().filter_map(|&spot| Some((distance(spot)?, spot))).min();
        let boxes = self.boxes.iter().filter(|it| !items.contains(&it.1) && distance(it.0).is_some());
        let (to, item) = match (nearest, boxes.min_by_key(|it| it.1)) {
            (Some((_, spot)), _) => (spot, None),
            (None, Some(&(spot, item))) => (spot, Some(item)),
            (None, None) => (wanted.first().copied().unwrap_or(Spot::cell(from)), None),
        };
        Leg { maze, to, item }
    }

    /// The passages of every leg from a cell to the goal, for someone who carries `items`.
    pub(crate) async fn way(
        &self,
        open: &Maze,
        costs: &Costs,
        [mut from, goal]: [Cell; 2],
        items: &[u32],
    ) -> Option<Vec<Edge>> {
        let (mut way, mut items) = (Vec::new(), items.to_vec());
        loop {
            let leg = self.leg(open, from, &[Spot::cell(goal)], &items).await;
            way.extend(leg.way(costs, from).await?);
            let Some(item) = leg.item else { return Some(way) };
            items.push(item);
            from = leg.to.cells().0;
        }
    }

    /// The solution, as a route that may double back.
    pub(crate) async fn route(&self, open: &Maze, costs: &Costs, ends: [Cell; 2]) -> Option<Route> {
        let mut route = Route::new(open.grid(), ends[0]);
        self.way(open, costs, ends, &[]).await?.into_iter().for_each(|edge| route.push(edge));
        Some(route)
    }

    /// Spaces up to `stages` doors evenly along a shortest route, or in the doorways of rooms nearest to those places.
    /// Each door's box goes before that door, preferably in a room or a dead end of
    /// the part that the previous door opened, so the quest can always be finished. `None` if no door fits.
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
        let grid = maze.grid();
        let entry = |place: usize| grid.edge_between(route[place - 1], route[place]);
        let is_doorway = |place: usize| {
            entry(place).is_some_and(|edge| {
                grid.room_of(edge.from) != grid.room_of(edge.to) && grid.kind(edge) == EdgeKind::Flat
            })
        };
        let (mut doors, fits): (Vec<usize>, _) = (Vec::new(), 2..route.len() - 1);
        let doorways: Vec<usize> = fits
            .clone()
            .take_while(|_| !grid.rooms().is_empty())
            .filter(|&place| is_doorway(place))
            .collect();
        for place in places.filter(|place| fits.contains(place)) {
            // A door in the middle of a room could be walked round.
            let is_later = |place: &usize| doors.last().is_none_or(|last| place > last);
            let later: Vec<usize> = doorways.iter().copied().filter(is_later).collect();
            let nearest = |among: &[usize]| among.iter().copied().min_by_key(|other| other.abs_diff(place));
            // Enough doorways are left for the doors still to come. Where there are too few, only one that is near is taken.
            let spare = &later[..later.len().saturating_sub(parts - 2 - doors.len())];
            let near = nearest(&later).filter(|doorway| doorway.abs_diff(place) <= route.len() / parts / 2);
            let corridor =
                Some(place).filter(|place| is_later(place) && grid.room_of(route[*place]).is_none());
            doors.extend(nearest(spare).or(near).or(corridor).or(nearest(&later)));
        }
        let spot_at =
            |place: usize| Spot::passage(route[place - usize::from(is_doorway(place))], route[place]);
        let (spots, doors): (Vec<Spot>, Vec<Cell>) =
            doors.into_iter().map(|place| (spot_at(place), route[place])).unzip();

        // The breadth-first search stops at each door until that door's turn.
        let (mut reached, mut is_known) = (Vec::new(), vec![false; maze.grid().len() as usize]);
        for &door in &doors {
            is_known[door as usize] = true;
        }
        let (mut quest, mut random, mut opened) = (Self::default(), Random::new(seed, Stream::Quest), start);
        for (&door, &spot) in doors.iter().zip(&spots) {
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
            let is_a_thoroughfare = |cell: Cell| maze.open(cell).len() > 1 && grid.room_of(cell).is_none();
            let fault = |cell: Cell| 2 * u8::from(is_taken(cell)) + u8::from(is_a_thoroughfare(cell));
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
                quest.doors.push((spot, item));
            }
            opened = door;
        }
        let inside = route.get(1).map(|&cell| Spot::cell(cell));
        quest.guide = inside.filter(|&spot| !is_taken(spot.cells().0) && quest.spots().all(|it| it != spot));
        (!quest.doors.is_empty()).then_some(quest)
    }
}

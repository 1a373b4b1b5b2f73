//! A finished maze, ready to be solved.

use std::sync::Arc;

use super::{End, Flood, Maze, Quest, Route, Spot, Stats, Survey};
use crate::grid::{Cell, Edge, EdgeKind, Grid, Sides};
use crate::random::Seed;
use crate::task::finish;
use crate::{Error, Result};

/// A maze with its start, its goal and its collectibles. Clones are cheap.
#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    maze: Arc<Maze>,
    start: End,
    goal: End,
    collectibles: Arc<[Spot]>,
    quest: Option<Arc<Quest>>,
}

impl Puzzle {
    /// Builds a puzzle. Refuses ends, doors and collectibles that are not in the maze, and crossings that cannot be drawn.
    pub fn new(maze: Maze, start: End, goal: End, collectibles: Vec<Spot>) -> Result<Self> {
        let grid = maze.grid();
        for (name, end) in [("start", start), ("goal", goal)] {
            if !grid.contains(end.cell) {
                return Err(Error::Unreadable(format!("the {name}, cell {}, is not in the maze", end.cell)));
            }
            if end.door.is_some_and(|door| !grid.rim(end.cell).has(door)) {
                return Err(Error::Unreadable(format!("the {name}'s door is not in the outer wall")));
            }
        }
        collectibles.iter().try_for_each(|&spot| check_spot(&maze, spot, "a collectible"))?;
        if let Some(cell) = maze.tangles().next() {
            return Err(Error::Unreadable(format!(
                "a tunnel passes under cell {cell}, which is not a straight corridor across it"
            )));
        }
        Ok(Self::bare(Arc::new(maze), (start, goal)).with_collectibles(collectibles))
    }

    pub(crate) fn bare(maze: Arc<Maze>, (start, goal): (End, End)) -> Self {
        Self { maze, start, goal, collectibles: Arc::new([]), quest: None }
    }

    /// Returns this puzzle with its quest replaced or removed. Refuses a quest that uses a spot outside the maze.
    pub fn with_quest(self, quest: Option<Quest>) -> Result<Self> {
        const MOST: usize = 1000;
        if quest.iter().flat_map(Quest::spots).count() > MOST {
            return Err(Error::Unreadable("a quest has at most 1,000 doors, boxes and guides".into()));
        }
        quest
            .iter()
            .flat_map(Quest::spots)
            .try_for_each(|spot| check_spot(&self.maze, spot, "a part of the quest"))?;
        Ok(Self { quest: quest.map(Arc::new), ..self })
    }

    /// Returns this puzzle with a quest of up to `stages` doors, unless it has a quest already or no room for one.
    pub fn lay_quest(self, seed: &Seed, stages: u8) -> Self {
        crate::task::finish(self.lay_quest_async(seed, stages))
    }

    /// Like [`Self::lay_quest`], as a [resumable task](crate::task).
    pub async fn lay_quest_async(self, seed: &Seed, stages: u8) -> Self {
        if self.quest.is_some() {
            return self;
        }
        let ends = self.ends().map(|end| end.cell);
        let quest = Quest::lay(&self.maze, ends, |cell| self.is_marked(cell), seed, stages).await;
        Self { quest: quest.map(Arc::new), ..self }
    }

    /// Returns this puzzle with no doors, boxes or guide.
    pub fn without_quest(self) -> Self {
        Self { quest: None, ..self }
    }

    /// Its doors and boxes, if it has any.
    pub fn quest(&self) -> Option<&Quest> {
        self.quest.as_deref()
    }

    pub(crate) fn with_collectibles(self, spots: Vec<Spot>) -> Self {
        // A heap sort is a tenth of the code of `sort_unstable`, which the page would load for this alone.
        let mut spots = std::collections::BinaryHeap::from(spots).into_sorted_vec();
        spots.dedup();
        Self { collectibles: spots.into(), ..self }
    }

    /// Returns this puzzle with a wall opened, or closed if it was open. Anything in that passage moves into a cell.
    pub fn with_wall_changed(&self, edge: Edge) -> Self {
        let mut maze = self.maze().clone();
        if maze.open(edge.from).has(edge.side) {
            maze.wall(edge);
        } else {
            maze.link(edge);
        }
        let moved = |spot: Spot| {
            if spot == Spot::passage(edge.from, edge.to) { Spot::cell(spot.cells().0) } else { spot }
        };
        let quest = self.quest().map(|quest| Arc::new(quest.moved(moved)));
        Self { quest, ..Self::bare(Arc::new(maze), (self.start, self.goal)) }
            .with_collectibles(self.collectibles.iter().copied().map(moved).collect())
    }

    /// Whether both puzzles share one maze in memory and have the same ends. It takes constant time.
    pub fn is_clone_of(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.maze, &other.maze) && self.ends() == other.ends()
    }

    /// The passages.
    #[inline(always)]
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// The grid that the maze is on.
    #[inline(always)]
    pub fn grid(&self) -> &Grid {
        self.maze.grid()
    }

    /// Where the player begins.
    pub fn start(&self) -> End {
        self.start
    }

    /// Where the player is going.
    pub fn goal(&self) -> End {
        self.goal
    }

    /// The start and the goal.
    pub fn ends(&self) -> [End; 2] {
        [self.start, self.goal]
    }

    /// The sides of `cell` that are doors.
    #[inline]
    pub fn doors(&self, cell: Cell) -> Sides {
        let door = |end: End| end.door.filter(|_| end.cell == cell).map_or(Sides::NONE, Sides::from);
        door(self.start) | door(self.goal)
    }

    /// Whether an end or a collectible is in `cell`.
    pub(crate) fn is_marked(&self, cell: Cell) -> bool {
        [self.start.cell, self.goal.cell].contains(&cell)
            || self.collectibles.binary_search(&Spot::cell(cell)).is_ok()
    }

    /// The collectibles, in order of their cells.
    pub fn collectibles(&self) -> &[Spot] {
        &self.collectibles
    }

    /// Measures the maze, resumably.
    pub async fn survey(&self) -> Survey {
        Survey::of_puzzle(&self.maze, self).await
    }

    /// Measures the maze.
    pub fn stats(&self) -> Stats {
        finish(self.survey()).stats
    }

    /// A shortest route from the start to the goal, if there is one. In a quest it goes [by way of the boxes](Quest::walk).
    pub fn solution(&self) -> Option<Route> {
        finish(async {
            if let Some(quest) = self.quest() {
                return quest.route(&self.maze, self.ends().map(|end| end.cell)).await;
            }
            Flood::new_async(&self.maze, self.goal.cell)
                .await
                .route_from_async(&self.maze, self.start.cell)
                .await
        })
    }
}

fn check_spot(maze: &Maze, spot: Spot, what: &str) -> Result<()> {
    let (cell, beyond) = spot.cells();
    let passage = |to| maze.exits(cell).find(|edge| edge.to == to).map(|edge| maze.grid().kind(edge));
    let fault =
        match maze.grid().contains(cell).then(|| beyond.map_or(Some(EdgeKind::Flat), passage)).flatten() {
            Some(EdgeKind::Flat) => return Ok(()),
            Some(_) => "is on a stair, in a tunnel or in a seam, where it could not be seen",
            None => "is not in a cell or a passage",
        };
    Err(Error::Unreadable(format!("{what} at cell {cell} {fault}")))
}

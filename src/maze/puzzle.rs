//! A finished maze, ready to be solved.

use std::sync::Arc;

use super::{Costs, End, Flood, Maze, Quest, Route, Spot, Stats, Survey};
use crate::grid::{Cell, Edge, EdgeKind, Grid, Sides};
use crate::random::Seed;
use crate::task::finish;
use crate::{Error, Result};

/// A maze with its start, its goal, its collectibles and its costs. Clones are cheap.
#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    maze: Arc<Maze>,
    start: End,
    goal: End,
    collectibles: Arc<[Spot]>,
    quest: Option<Arc<Quest>>,
    costs: Costs,
    picture: Arc<[Cell]>,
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
        Self {
            maze,
            start,
            goal,
            collectibles: Arc::new([]),
            quest: None,
            costs: Costs::default(),
            picture: Arc::new([]),
        }
    }

    /// Returns this puzzle with the cells of the picture that its route draws. Any that are not in the maze are left out.
    pub fn with_picture(self, mut cells: Vec<Cell>) -> Self {
        cells.retain(|&cell| self.grid().contains(cell));
        cells.sort_unstable();
        cells.dedup();
        Self { picture: cells.into(), ..self }
    }

    /// The cells of the picture that its route draws, in order. Most mazes have none.
    pub fn picture(&self) -> &[Cell] {
        &self.picture
    }

    /// Returns this puzzle with a cost from 1 to 9 for every cell number.
    pub fn with_costs(self, costs: Vec<u8>) -> Result<Self> {
        Ok(Self { costs: Costs::new(self.grid(), costs)?, ..self })
    }

    /// Returns this puzzle with the costs of a seed's terrain, which covers a `share` of the cells.
    pub(crate) async fn with_terrain(self, seed: &Seed, share: crate::Share) -> Self {
        Self { costs: Costs::of_terrain(self.grid(), seed, share).await, ..self }
    }

    /// What it costs to enter each cell.
    #[inline(always)]
    pub fn costs(&self) -> &Costs {
        &self.costs
    }

    /// Returns this puzzle with other ends, which have no doors. It takes constant time.
    pub fn between(&self, start: Cell, goal: Cell) -> Result<Self> {
        super::Ends::Cells(start, goal).check_saved(self.grid())?;
        Ok(Self {
            start: End { cell: start, door: None },
            goal: End { cell: goal, door: None },
            ..self.clone()
        })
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

    /// This puzzle on another grid, which must have every edge that its own has.
    pub(crate) fn laid_out(&self, grid: &Grid) -> Self {
        let mut maze = self.maze().clone();
        maze.move_to(grid);
        Self { maze: Arc::new(maze), ..self.clone() }
    }

    /// Whether no passages join the start to the goal.
    pub(crate) fn is_cut_off(&self) -> bool {
        Flood::new(&self.maze, self.start.cell).distance(self.goal.cell).is_none()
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
        self.redrawn(Arc::new(maze), self.ends(), self.costs.clone())
    }

    /// This puzzle's collectibles and quest in a changed maze. Anything in a passage that has closed moves into a cell.
    pub(crate) fn redrawn(&self, maze: Arc<Maze>, ends: [End; 2], costs: Costs) -> Self {
        let moved = |spot: Spot| match spot.cells() {
            (cell, Some(beyond)) if maze.exits(cell).all(|edge| edge.to != beyond) => Spot::cell(cell),
            _ => spot,
        };
        let quest = self.quest().map(|quest| Arc::new(quest.moved(moved)));
        let spots = self.collectibles.iter().copied().map(moved).collect();
        Self { quest, costs, ..Self::bare(maze, ends.into()) }.with_collectibles(spots)
    }

    /// Only the costs of this puzzle, in another maze with other ends.
    pub(crate) fn part(&self, maze: Maze, ends: (End, End)) -> Self {
        Self { costs: self.costs.clone(), ..Self::bare(Arc::new(maze), ends) }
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

    /// A cheapest route from the start to the goal, if there is one. Where every cell costs the same, that is a shortest
    /// route. In a quest it goes by way of the boxes.
    pub fn solution(&self) -> Option<Route> {
        finish(self.solution_in(&self.maze))
    }

    /// The solution with this puzzle's ends, doors and costs, in a `maze` that may be unfinished.
    pub(crate) async fn solution_in(&self, maze: &Maze) -> Option<Route> {
        if let Some(quest) = self.quest() {
            return quest.route(maze, &self.costs, self.ends().map(|end| end.cell)).await;
        }
        Flood::over(maze, &self.costs, self.goal.cell).await.route_from_async(maze, self.start.cell).await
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

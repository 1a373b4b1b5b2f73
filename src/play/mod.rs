//! The rules of the game, for page and terminal alike.

mod compass;

pub use compass::Compass;
pub(crate) use compass::keys_at;

use kurbo::Vec2;

use crate::grid::{Cell, Edge, EdgeKind, Side, Sides};
use crate::maze::{Flood, Puzzle, Spot, Thread};
use crate::text::{grouped, stopwatch};

/// How many steps a hint shows.
const HINT_STEPS: usize = 5;

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// The player is on the way.
    Playing,
    /// The player is at the goal. While collectibles remain they may walk on and come back, since
    /// some may lie beyond it. It is also how a game stands that was ended after that.
    Arrived,
    /// The player has given up, and is shown the route.
    GaveUp,
}

/// One player in one maze. Keeping time is left to the caller.
pub struct Game {
    puzzle: Puzzle,
    to_goal: std::sync::Arc<Flood>,
    thread: Thread,
    /// For each of the puzzle's collectibles, whether it has been picked up.
    taken: Vec<bool>,
    found: u32,
    seen: Vec<bool>,
    /// The passages that a hint, or giving up, is pointing along.
    pointer: Vec<Edge>,
    steps: u32,
    hints: u32,
    gave_up: bool,
    /// Whether the player has been to the goal.
    has_won: bool,
}

crate::text::brief_debug!(Game, steps, found, hints, gave_up);

impl Game {
    /// Puts the player at the start. Anything lying there is picked up with the first step.
    pub async fn new(puzzle: Puzzle) -> Self {
        let to_goal = Flood::new(puzzle.maze(), puzzle.goal().cell).await;
        Self::begin(puzzle, to_goal.into())
    }

    fn begin(puzzle: Puzzle, to_goal: std::sync::Arc<Flood>) -> Self {
        let start = puzzle.start().cell;
        let mut game = Self {
            thread: Thread::new(puzzle.grid(), start),
            taken: vec![false; puzzle.collectibles().len()],
            seen: vec![false; puzzle.grid().len() as usize],
            puzzle,
            to_goal,
            found: 0,
            pointer: Vec::new(),
            steps: 0,
            hints: 0,
            gave_up: false,
            has_won: false,
        };
        game.look_from(start);
        // There may be no first step.
        if game.status() == Status::Arrived || game.exits().next().is_none() {
            game.pick_up(Spot::cell(start));
        }
        game
    }

    /// Starts the same maze again.
    pub fn restart(&mut self) {
        *self = Self::begin(self.puzzle.clone(), self.to_goal.clone());
    }

    fn pick_up(&mut self, spot: Spot) {
        if let Ok(index) = self.puzzle.collectibles().binary_search(&spot) {
            self.found += u32::from(!std::mem::replace(&mut self.taken[index], true));
        }
    }

    /// The player sees two steps in every direction, and as far as a passage runs straight.
    fn look_from(&mut self, cell: Cell) {
        let maze = self.puzzle.maze();
        self.seen[cell as usize] = true;
        for edge in maze.exits(cell) {
            let straight_on = |edge: &Edge| {
                let is_level = maze.grid().kind(*edge) != EdgeKind::Stair;
                (is_level && maze.open(edge.to).has(edge.side)).then(|| maze.grid().edge(edge.to, edge.side))
            };
            for edge in std::iter::successors(Some(edge), straight_on).take(12).chain(maze.exits(edge.to)) {
                self.seen[edge.to as usize] = true;
            }
        }
    }

    /// Crosses a passage that leads from the player's cell, and with `run_on` carries on to the next
    /// junction or stair. Gives the passages crossed: none if the way is shut or the game is over.
    pub fn go(&mut self, edge: Edge, run_on: bool) -> Vec<Edge> {
        let mut crossed = Vec::new();
        let is_exit = !self.is_over() && self.puzzle.maze().exits(self.at()).any(|exit| exit == edge);
        let mut next = is_exit.then_some(edge);
        while let Some(step) = next {
            self.pointer.clear();
            self.steps += 1;
            self.thread.follow(step);
            self.has_won |= step.to == self.puzzle.goal().cell;
            for spot in [Spot::cell(step.from), Spot::passage(step.from, step.to), Spot::cell(step.to)] {
                self.pick_up(spot);
            }
            self.look_from(step.to);
            crossed.push(step);
            let stop = !run_on || self.status() == Status::Arrived || step.to == edge.from;
            let is_stair = |edge: Edge| self.puzzle.grid().kind(edge) == EdgeKind::Stair;
            next = self.puzzle.maze().through(step).filter(|&on| !(stop || is_stair(step) || is_stair(on)));
        }
        crossed
    }

    /// The key for each of the passages from the player's cell, but for [stairs](Self::stair).
    pub fn keys(&self) -> Vec<(Compass, Edge)> {
        let (maze, cell) = (self.puzzle.maze(), self.at());
        let passage = |(key, edge): (Compass, Edge)| {
            let side = Side::new(edge.side.index() as u8 + u8::from(maze.mouths(cell).has(edge.side)));
            maze.open(cell).has(side).then(|| (key, maze.grid().edge(cell, side)))
        };
        keys_at(maze.grid(), cell).into_iter().filter_map(passage).collect()
    }

    /// The stair that leads `up` from the player's cell, or else down, if there is one.
    pub fn stair(&self, up: bool) -> Option<Edge> {
        self.exits()
            .find(|&edge| self.puzzle.grid().kind(edge) == EdgeKind::Stair && (edge.to > edge.from) == up)
    }

    /// The player's floor, from 0.
    pub fn level(&self) -> u32 {
        self.at() / self.puzzle.grid().floor_len()
    }

    /// The passage that a key means: its own, or else the only one that leads roughly its way.
    pub fn way(&self, key: Compass) -> Option<Edge> {
        let own = self.keys().into_iter().find(|(compass, _)| *compass == key).map(|(_, edge)| edge);
        let mut near =
            self.exits().filter(|&edge| compass::agreement(self.puzzle.grid(), edge, key.vector()) > 0.75);
        own.or_else(|| near.next().filter(|_| near.next().is_none()))
    }

    /// The passage that best follows a swipe, if any leads roughly that way.
    pub fn way_along(&self, swipe: Vec2) -> Option<Edge> {
        let ways = self.exits().map(|edge| (compass::agreement(self.puzzle.grid(), edge, swipe), edge));
        ways.filter(|way| way.0 > 0.6).max_by(|a, b| a.0.total_cmp(&b.0)).map(|way| way.1)
    }

    fn exits(&self) -> impl Iterator<Item = Edge> {
        self.puzzle.maze().exits(self.at())
    }

    fn point_the_way(&mut self, steps: usize) {
        let downhill = |cell| self.to_goal.downhill(self.puzzle.maze(), cell);
        self.pointer =
            std::iter::successors(downhill(self.at()), |edge| downhill(edge.to)).take(steps).collect();
    }

    /// Points out the next few steps toward the goal, until the player moves.
    pub fn hint(&mut self) {
        if self.status() == Status::Playing && self.pointer.is_empty() {
            self.point_the_way(HINT_STEPS);
            self.hints += u32::from(!self.pointer.is_empty());
        }
    }

    /// Ends the game and points out the rest of the way. A player who has won and walked on has still won.
    pub fn give_up(&mut self) {
        if self.status() == Status::Playing {
            self.gave_up = true;
            self.point_the_way(if self.has_won { 0 } else { usize::MAX });
        }
    }

    /// How the game stands.
    pub fn status(&self) -> Status {
        match self.at() == self.puzzle.goal().cell {
            _ if self.gave_up && self.has_won => Status::Arrived,
            _ if self.gave_up => Status::GaveUp,
            true => Status::Arrived,
            false => Status::Playing,
        }
    }

    /// Whether the player has been to the goal, even if they have walked on since.
    pub fn has_won(&self) -> bool {
        self.has_won || self.status() == Status::Arrived
    }

    /// Whether the player can no longer move.
    pub fn is_over(&self) -> bool {
        self.gave_up || (self.status() == Status::Arrived && self.found as usize == self.taken.len())
    }

    /// The maze being played.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The player's cell.
    pub fn at(&self) -> Cell {
        self.thread.tip()
    }

    /// The sides of `cell` that the player's thread runs through.
    pub fn thread(&self, cell: Cell) -> Sides {
        self.thread.sides(cell)
    }

    /// The passages that a hint, or giving up, is pointing along.
    pub fn pointer(&self) -> &[Edge] {
        &self.pointer
    }

    /// Whether the player has had sight of `cell`.
    pub fn has_seen(&self, cell: Cell) -> bool {
        self.seen[cell as usize]
    }

    /// Whether a collectible is still lying at `spot`.
    pub fn is_waiting(&self, spot: Spot) -> bool {
        self.puzzle.collectibles().binary_search(&spot).is_ok_and(|index| !self.taken[index])
    }

    /// Collectibles picked up.
    pub fn found(&self) -> u32 {
        self.found
    }

    /// Passages crossed.
    pub fn steps(&self) -> u32 {
        self.steps
    }

    /// Hints used.
    pub fn hints(&self) -> u32 {
        self.hints
    }

    /// Steps on a shortest route from start to goal, if there is one.
    pub fn shortest(&self) -> Option<u32> {
        self.to_goal.distance(self.puzzle.start().cell)
    }

    /// The closing summary, as a name and a value a line.
    pub fn summary(&self, seconds: u64) -> [(&'static str, String); 4] {
        let shortest = self.shortest().map_or("there is no route".to_owned(), |steps| {
            format!("the shortest route is {}", grouped(steps))
        });
        [
            ("Time", stopwatch(seconds)),
            ("Steps", format!("{} ({shortest})", grouped(self.steps))),
            ("Collectibles", format!("{} of {}", grouped(self.found), grouped(self.taken.len() as u64))),
            ("Hints used", grouped(self.hints)),
        ]
    }
}

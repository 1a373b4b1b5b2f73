//! The rules of the game, for page and terminal alike.

mod chase;
mod compass;
mod errands;

pub use compass::{Compass, keys_at};

use kurbo::Vec2;

use crate::grid::{Cell, Edge, EdgeKind, Grid, Pose, Side, Sides};
use crate::maze::{Flood, Puzzle, Quest, Route, Spot};
use crate::random::Seed;
use crate::recipe::{Mode, Rules};
use crate::task::finish;
use crate::text::{fingerprint, grouped, stopwatch};
use chase::Chaser;
use errands::Errands;

const HINT_STEPS: usize = 5;

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// The player is on the way.
    Playing,
    /// The player is at the goal. While collectibles remain they may walk on and come back, since some may lie beyond the
    /// goal. A game that is given up after reaching the goal also has this status.
    Arrived,
    /// The player has given up or [been caught](Game::is_caught), and is shown the route.
    GaveUp,
}

/// One player in one maze. The caller keeps the time, and in a chase reports it through [`Self::wait`].
pub struct Game {
    puzzle: Puzzle,
    /// The grid as the player sees it, which decides where keys and swipes lead.
    seen_grid: Grid,
    to_goal: std::sync::Arc<Flood>,
    /// The steps of the solution, and its cost.
    shortest: Option<(u32, u32)>,
    thread: Route,
    /// For each of the puzzle's collectibles, whether it has been picked up.
    taken: Vec<bool>,
    found: u32,
    seen: Vec<bool>,
    pointer: Vec<Edge>,
    steps: u32,
    hints: u32,
    /// The cost of the cells that the player has entered.
    cost: u32,
    gave_up: bool,
    has_won: bool,
    rules: Rules,
    chaser: Option<Chaser>,
    errands: Errands,
    /// What the guide is pointing at, and the last thing that the guide or a door has said.
    advice: (Option<Spot>, String),
}

crate::text::brief_debug!(Game, steps, found, hints, gave_up);

impl Game {
    /// Puts the player at the start. Anything lying there is picked up with the first step.
    ///
    /// A quest is played only in [`Mode::Quest`], which lays one if the maze has none.
    pub fn new(puzzle: Puzzle, rules: Rules) -> Self {
        finish(Self::new_async(puzzle, rules))
    }

    /// Like [`Self::new`], as a [resumable task](crate::task).
    pub async fn new_async(puzzle: Puzzle, rules: Rules) -> Self {
        let (rules, maze) = (rules.clamped(), puzzle.maze());
        let to_goal = Flood::over(maze, puzzle.costs(), puzzle.goal().cell).await;
        let puzzle = if rules.mode == Mode::Quest {
            let seed = Seed::from(u64::from(fingerprint(
                maze.grid().cells().take(1000).map(|cell| maze.open(cell).0.into()),
            )));
            puzzle.lay_quest_async(&seed, rules.quest_stages).await
        } else {
            puzzle.without_quest()
        };
        let ends = puzzle.ends().map(|end| end.cell);
        let way = match puzzle.quest() {
            Some(quest) => quest.way(puzzle.maze(), puzzle.costs(), ends, &[]).await,
            None => to_goal.distance(ends[0]).map(|_| to_goal.way_from(puzzle.maze(), ends[0])),
        };
        let cost = |edge: &Edge| u32::from(puzzle.costs().of(edge.to));
        let shortest = way.map(|way| (way.len() as u32, way.iter().map(cost).sum()));
        Self::begin(puzzle, to_goal.into(), shortest, rules)
    }

    fn begin(
        puzzle: Puzzle,
        to_goal: std::sync::Arc<Flood>,
        shortest: Option<(u32, u32)>,
        rules: Rules,
    ) -> Self {
        let start = puzzle.start().cell;
        let mut game = Self {
            thread: Route::new(puzzle.grid(), start),
            seen_grid: puzzle.grid().clone(),
            taken: vec![false; puzzle.collectibles().len()],
            seen: vec![false; puzzle.grid().len() as usize],
            puzzle,
            to_goal,
            shortest,
            found: 0,
            pointer: Vec::new(),
            steps: 0,
            hints: 0,
            cost: 0,
            gave_up: false,
            has_won: false,
            rules,
            chaser: None,
            errands: Errands::default(),
            advice: (None, String::new()),
        };
        game.look_from(start);
        if let Some(quest) = game.puzzle.quest() {
            game.errands.visit(quest, Spot::cell(start));
        }
        // The player may never take a step, so pick up what is at the start now.
        if game.status() == Status::Arrived || game.exits().next().is_none() {
            game.pick_up(Spot::cell(start));
        }
        game
    }

    /// Starts the same maze again.
    pub fn restart(&mut self) {
        *self = Self::begin(self.puzzle.clone(), self.to_goal.clone(), self.shortest, self.rules);
    }

    fn pick_up(&mut self, spot: Spot) {
        if let Some(quest) = self.puzzle.quest() {
            self.errands.visit(quest, spot);
        }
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

    /// Crosses a passage from the player's cell, and with `run_on` carries on to the next junction, stair or guide.
    /// Returns the passages crossed: none if the way is shut or the game is over.
    pub fn go(&mut self, edge: Edge, run_on: bool) -> Vec<Edge> {
        let mut crossed = Vec::new();
        let is_exit = !self.is_over() && self.puzzle.maze().exits(self.at()).any(|exit| exit == edge);
        let mut next = is_exit.then_some(edge);
        while let Some(step) = next {
            if let Some(item) = self.puzzle.quest().and_then(|quest| self.errands.lacking(quest, step)) {
                self.advice = (None, format!("Door {item} is shut. It opens with the item in box {item}."));
                break;
            }
            self.pointer.clear();
            self.advice.1.clear();
            let reached = [Spot::passage(step.from, step.to), Spot::cell(step.to)];
            self.advice.0.take_if(|errand| reached.contains(errand));
            (self.steps, self.cost) =
                (self.steps + 1, self.cost + u32::from(self.puzzle.costs().of(step.to)));
            self.thread.follow(step);
            self.has_won |= step.to == self.puzzle.goal().cell;
            for spot in [Spot::cell(step.from), Spot::passage(step.from, step.to), Spot::cell(step.to)] {
                self.pick_up(spot);
            }
            self.look_from(step.to);
            crossed.push(step);
            self.update_chase();
            let guide = self.puzzle.quest().and_then(|quest| quest.guide);
            let meets_guide = guide.is_some_and(|guide| reached.contains(&guide));
            if meets_guide {
                self.ask_the_guide();
            }
            let stop = !run_on || meets_guide || self.status() != Status::Playing || step.to == edge.from;
            let is_stair = |edge: Edge| self.puzzle.grid().kind(edge) == EdgeKind::Stair;
            next = self.puzzle.maze().through(step).filter(|&on| !(stop || is_stair(step) || is_stair(on)));
        }
        crossed
    }

    /// Releases the chaser once the player is far enough along, removes it at the goal, and ends the game if the two meet.
    fn update_chase(&mut self) {
        let [whole, left] = [self.puzzle.start().cell, self.at()]
            .map(|cell| u64::from(self.to_goal.distance(cell).unwrap_or(0)));
        let is_due =
            whole > 0 && 100 * whole.saturating_sub(left) >= whole * u64::from(self.rules.chase_point);
        if self.has_won {
            self.chaser = None;
        } else if self.rules.mode == Mode::Chase && is_due {
            self.chaser.get_or_insert_with(|| Chaser::new(self.puzzle.start().cell));
        }
        if self.is_caught() {
            self.give_up();
        }
    }

    /// Lets some milliseconds pass, and returns how many steps the chaser took in that time.
    pub fn wait(&mut self, milliseconds: f64) -> u32 {
        let (pace, is_over, mut steps) = (Chaser::pace(self.rules), self.is_over(), 0);
        let Some(chaser) = self.chaser.as_mut().filter(|_| !is_over) else { return 0 };
        let due = ((chaser.waited + milliseconds) / pace) as u32;
        chaser.waited = (chaser.waited + milliseconds) - f64::from(due) * pace;
        while steps < due && !self.is_over() {
            self.move_the_chaser();
            steps += 1;
        }
        steps
    }

    /// Moves the chaser one step toward the player, if it has appeared.
    pub fn move_the_chaser(&mut self) {
        let player = self.at();
        if let Some(chaser) = &mut self.chaser {
            chaser.step_toward(self.puzzle.maze(), player);
            self.update_chase();
        }
    }

    /// The chaser's cell, once it has appeared and until the player has won.
    pub fn chaser(&self) -> Option<Cell> {
        self.chaser.as_ref().map(|chaser| chaser.at)
    }

    /// The chaser's last step, and the milliseconds since.
    pub fn chasers_step(&self) -> Option<(Edge, f64)> {
        self.chaser.as_ref().and_then(|chaser| Some((chaser.came_by?, chaser.waited)))
    }

    /// Whether the chaser and the player have met, which ends the game.
    pub fn is_caught(&self) -> bool {
        self.chaser() == Some(self.at())
    }

    /// Has the guide say what the next errand is, and point to it until the player gets there. Stepping on
    /// the guide does this too.
    pub fn ask_the_guide(&mut self) {
        if let Some(quest) = self.puzzle.quest().filter(|_| !self.is_over()) {
            self.advice = self.errands.next(quest);
            let level = self.advice.0.map(|errand| errand.cells().0 / self.puzzle.grid().floor_len());
            self.advice.1.extend(
                level
                    .filter(|&level| level != self.level())
                    .map(|level| format!(" It is on floor {}.", level + 1)),
            );
        }
    }

    /// What the guide is pointing to, or else the stair that a hint takes.
    pub fn errand(&self) -> Option<Spot> {
        self.advice.0.or_else(|| self.hinted_stair().map(|stair| Spot::cell(stair.from)))
    }

    /// What the guide, a hint or a shut door has said since the last step, if anything.
    pub fn advice(&self) -> &str {
        &self.advice.1
    }

    /// The items that are carried.
    pub fn items(&self) -> &[u32] {
        &self.errands.items
    }

    /// Whether a door has been opened.
    pub fn has_opened(&self, door: Spot) -> bool {
        self.errands.opened.contains(&door)
    }

    /// The rules that this game is played by.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The key for each passage from the player's cell, except [stairs](Self::stair).
    pub fn keys(&self) -> Vec<(Compass, Edge)> {
        let (maze, cell) = (self.puzzle.maze(), self.at());
        let passage = |(key, edge): (Compass, Edge)| {
            let side = Side::new(edge.side.index() as u8 + u8::from(maze.mouths(cell).has(edge.side)));
            maze.open(cell).has(side).then(|| (key, maze.grid().edge(cell, side)))
        };
        keys_at(&self.seen_grid, cell).into_iter().filter_map(passage).collect()
    }

    /// Tells the game how its cube or its sphere is held, so that keys and swipes lead the way that they point on screen.
    pub fn hold(&mut self, pose: Pose) {
        self.seen_grid = self.puzzle.grid().posed(pose);
    }

    /// The grid, as it is [held](Self::hold).
    pub fn seen_grid(&self) -> &Grid {
        &self.seen_grid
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

    /// The passage for a key: the one assigned to it, or else the only one that leads roughly in its direction.
    pub fn way(&self, key: Compass) -> Option<Edge> {
        let own = self.keys().into_iter().find(|(compass, _)| *compass == key).map(|(_, edge)| edge);
        let mut near =
            self.exits().filter(|&edge| compass::agreement(&self.seen_grid, edge, key.vector()) > 0.75);
        own.or_else(|| near.next().filter(|_| near.next().is_none()))
    }

    /// The passage that best follows a swipe, if any leads roughly that way.
    pub fn way_along(&self, swipe: Vec2) -> Option<Edge> {
        let ways = self.exits().map(|edge| (compass::agreement(&self.seen_grid, edge, swipe), edge));
        ways.filter(|way| way.0 > 0.6).max_by(|a, b| a.0.total_cmp(&b.0)).map(|way| way.1)
    }

    fn exits(&self) -> impl Iterator<Item = Edge> {
        self.puzzle.maze().exits(self.at())
    }

    /// The way from the player to the goal, or its first `steps` if no door can be in the way.
    fn way_to_the_goal(&self, steps: usize) -> Vec<Edge> {
        let (maze, ends) = (self.puzzle.maze(), [self.at(), self.puzzle.goal().cell]);
        if let Some(quest) = self.puzzle.quest() {
            return finish(quest.way(maze, self.puzzle.costs(), ends, self.items())).unwrap_or_default();
        }
        let downhill = |cell| self.to_goal.downhill(maze, cell);
        std::iter::successors(downhill(self.at()), |edge| downhill(edge.to)).take(steps).collect()
    }

    /// The way to the nearest of some spots, or to the next box if doors cut them all off.
    fn way_to(&self, spots: &[Spot]) -> Option<Vec<Edge>> {
        let none = Quest::default();
        let leg = finish(self.puzzle.quest().unwrap_or(&none).leg(
            self.puzzle.maze(),
            self.at(),
            spots,
            self.items(),
        ));
        finish(leg.way(self.puzzle.costs(), self.at())).filter(|way| !way.is_empty())
    }

    /// A stair has no line to draw, so a hint that takes one also rings it and says so.
    fn hinted_stair(&self) -> Option<Edge> {
        let hint = if self.gave_up { &[][..] } else { &self.pointer };
        hint.iter().copied().find(|&edge| self.puzzle.grid().kind(edge) == EdgeKind::Stair)
    }

    /// Points out the next few steps, until the player moves. They lead to the goal, or to a box that is needed first.
    /// Once the player has been to the goal, they lead to the nearest collectible that is left.
    pub fn hint(&mut self) {
        if self.is_over() || !self.pointer.is_empty() {
            return;
        }
        let spots = if self.has_won() { self.puzzle.collectibles() } else { &[] };
        let left: Vec<Spot> = spots.iter().copied().filter(|&spot| self.is_waiting(spot)).collect();
        let to_the_rest = if left.is_empty() { None } else { self.way_to(&left) };
        self.pointer = to_the_rest.unwrap_or_else(|| match self.puzzle.quest() {
            Some(_) => self.way_to(&[Spot::cell(self.puzzle.goal().cell)]).unwrap_or_default(),
            None => self.way_to_the_goal(HINT_STEPS),
        });
        self.pointer.truncate(HINT_STEPS);
        self.hints += u32::from(!self.pointer.is_empty());
        if let Some(Edge { from, to, .. }) = self.hinted_stair() {
            let lead =
                if from == self.at() { "Take this stair" } else { "Follow the line, and take the stair" };
            let (way, floor) =
                (if to > from { "up" } else { "down" }, to / self.puzzle.grid().floor_len() + 1);
            self.advice.1 = format!("{lead} {way} to floor {floor}.");
        }
    }

    /// Ends the game and points out the rest of the way. A player who has won and walked on has still won.
    pub fn give_up(&mut self) {
        if self.status() == Status::Playing {
            self.gave_up = true;
            self.pointer = if self.has_won { Vec::new() } else { self.way_to_the_goal(usize::MAX) };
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

    /// Steps in the [solution](Puzzle::solution), if there is one.
    pub fn shortest(&self) -> Option<u32> {
        self.shortest.map(|shortest| shortest.0)
    }

    /// The cost of the cells that the player has entered, unless every cell costs the same.
    pub fn cost(&self) -> Option<u32> {
        (!self.puzzle.costs().are_even()).then_some(self.cost)
    }

    /// In a quest, an extra line for the summary that counts the items found.
    pub fn inventory(&self) -> Option<(&'static str, String)> {
        self.puzzle.quest().map(|quest| ("Items", format!("{} of {}", self.items().len(), quest.boxes.len())))
    }

    /// The closing summary, as a name and a value a line.
    pub fn summary(&self, seconds: u64) -> Vec<(&'static str, String)> {
        let against = |own: u32, best: Option<u32>, route: &str| {
            let name = if self.puzzle.quest().is_some() { "solution" } else { route };
            let best = best
                .map_or("there is no route".to_owned(), |best| format!("the {name} is {}", grouped(best)));
            format!("{} ({best})", grouped(own))
        };
        let mut lines = vec![("Time", stopwatch(seconds))];
        match self.cost() {
            Some(cost) => lines.extend([
                ("Steps", grouped(self.steps)),
                ("Cost", against(cost, self.shortest.map(|it| it.1), "cheapest route")),
            ]),
            None => lines.push(("Steps", against(self.steps, self.shortest(), "shortest route"))),
        }
        if !self.taken.is_empty() {
            lines.push((
                "Collectibles",
                format!("{} of {}", grouped(self.found), grouped(self.taken.len() as u64)),
            ));
        }
        lines.push(("Hints used", grouped(self.hints)));
        lines
    }
}

//! The Play view: the game, its clock, and the animation of the player between cells.

use std::collections::VecDeque;

use kurbo::{Point, Vec2};
use mazewright::draw::{Palette, Scene, Trail};
use mazewright::grid::{EdgeKind, Layout, turn};
use mazewright::link::Overlay;
use mazewright::play::{Compass, Game, Status};
use mazewright::recipe::{Mode, Rules};
use mazewright::text::{Keyed, fixed, grouped, listed, stopwatch};
use mazewright::{Edge, Grid, Puzzle, Stats, Tiling};

use super::finished::FinishedMaze;
use super::live_stats::show_number;
use super::{
    FrameContext, Interactive, LegendKey, Picture, PointerPhase, Report, Stage, StageCommand, Touch,
    ViewContext, offers,
};
use crate::canvas::screen::Screen;
use crate::patches::{Patches, Prop};
use crate::state::place::UserWork;
use crate::state::saved_game::{CHASERS_STEP, GIVE_UP, HINT, SavedGame};

/// The player's animation speed in passages a second. It rises when moves are queued.
const GLIDE: f64 = 10.0;

/// A stroke of this many CSS pixels is a swipe.
const SWIPE: f64 = 24.0;
const MOST_LED_STEPS: usize = 12;

const HOW: &str = "Drag the dot along the passages, or press the arrows.";
const NO_ROUTE: &str = "There is no route from the start to the goal in this maze.";

/// How far inside the canvas the pointer to the goal stays, in CSS pixels.
const POINTER_MARGIN: f64 = 18.0;

/// How a drag moves the player.
#[derive(Clone, Copy)]
enum Drag {
    /// No drag is active, or the drag has ended by leading the player to the goal or through a seam.
    Idle,
    /// The drag began on the player, who follows the pointer.
    Lead,
    /// The drag began elsewhere. Holds the start of the current stroke, and the direction of the previous one.
    Swipe(Point, Vec2),
}

pub struct Playing {
    game: Game,
    saved: SavedGame,
    drag: Drag,
    /// The maze as it was given. The game adds a quest or removes one, to suit its mode.
    puzzle: Puzzle,
    finished: FinishedMaze,
    pointer: Trail,
    /// Moves that are made but not yet animated, and the animation's progress along the first, from 0 to 1.
    glide: (VecDeque<Edge>, f64),
    /// When the clock was last read, while it runs.
    ticked: Option<f64>,
    milliseconds: f64,
    changed: bool,
}

impl Playing {
    pub async fn new(puzzle: Puzzle, rules: Rules, saved: SavedGame) -> Self {
        let mut game = Game::new_async(puzzle.clone(), rules).await;
        saved.replay(&mut game);
        Self {
            finished: FinishedMaze::new(game.puzzle().clone()),
            game,
            puzzle,
            drag: Drag::Idle,
            pointer: Trail::default(),
            glide: Default::default(),
            ticked: None,
            milliseconds: saved.milliseconds.into(),
            saved,
            changed: true,
        }
    }

    /// Makes a move, and returns whether the player moved.
    fn go(&mut self, way: Option<Edge>, run_on: bool) -> bool {
        let crossed = way.map(|edge| self.game.go(edge, run_on)).unwrap_or_default();
        self.glide.0.extend(&crossed);
        self.saved.note(&crossed);
        self.changed = true;
        !crossed.is_empty()
    }

    /// Where the player is drawn.
    fn head(&self) -> Point {
        let gliding = self.glide.0.front().map(|&edge| self.game.puzzle().grid().along(edge, self.glide.1));
        gliding.unwrap_or_else(|| self.layout().centre(self.game.at()))
    }

    /// Where the chaser is drawn.
    fn chaser(&self) -> Option<Point> {
        let gliding = self.game.chasers_step().filter(|_| !self.game.is_over());
        let gliding = gliding
            .map(|(edge, since)| self.game.puzzle().grid().along(edge, (since * GLIDE / 2000.0).min(1.0)));
        gliding.or(self.game.chaser().map(|cell| self.layout().centre(cell)))
    }

    /// The current instruction to the player in a chase or a quest.
    fn task(&self) -> String {
        let game = &self.game;
        match game.rules().mode {
            _ if game.is_over() => String::new(),
            _ if !game.advice().is_empty() => game.advice().to_owned(),
            _ if game.has_won() => String::new(),
            Mode::Chase if game.chaser().is_some() => "The chaser is after you!".into(),
            Mode::Chase => {
                format!("A chaser sets out when you are {}% of the way there.", game.rules().chase_point)
            }
            Mode::Quest if game.puzzle().quest().is_none() => "This maze has no room for a quest.".into(),
            Mode::Quest => {
                let guide = if self.guide().is_some() { " Step on the ring to ask the guide." } else { "" };
                format!("Each solid door opens with the item in the hollow box of its number.{guide}")
            }
            Mode::Plain => String::new(),
        }
    }

    /// Where the guide stands, if there is one.
    fn guide(&self) -> Option<Point> {
        Some(self.game.puzzle().quest()?.guide?.point(self.game.puzzle().grid()))
    }

    fn layout(&self) -> &dyn Layout {
        self.game.puzzle().grid().layout()
    }

    /// Walks toward a point for as long as each passage leads nearer to it.
    fn lead(&mut self, point: Point) {
        let Some(point) = self.game.seen_grid().posed_point(point) else { return };
        for _ in 0..MOST_LED_STEPS {
            let grid = self.game.seen_grid();
            let here = grid.layout().centre(self.game.at());
            let gap = |edge: &Edge| (here + grid.heading(*edge)).distance_squared(point);
            let nearest =
                self.game.puzzle().maze().exits(self.game.at()).min_by(|a, b| gap(a).total_cmp(&gap(b)));
            // The margin keeps a finger that rests between two cells from shuttling the player.
            let way = nearest.filter(|edge| gap(edge) + 0.1 < here.distance_squared(point));
            let leaves_the_finger = way.is_some_and(|edge| {
                grid.kind(edge) == EdgeKind::Seam && !(grid.is_posed() && grid.is_in_sight(edge.to))
            });
            if !self.go(way, false) {
                break;
            }
            if self.game.status() == Status::Arrived || leaves_the_finger {
                self.drag = Drag::Idle;
                break;
            }
        }
    }

    /// Puts an arrow at the edge of the canvas while the goal, or what the guide points to, is beyond it.
    fn point_to_the_goal(&self, patches: &mut Patches, screen: &Screen) {
        let cell = self.game.errand().map_or(self.game.puzzle().goal().cell, |errand| errand.cells().0);
        let goal = screen.placement().to_pixels(self.game.seen_grid().centre_through(cell));
        let is_behind = !self.game.seen_grid().is_in_sight(cell);
        let (away, half) =
            ((goal - screen.size.to_rect().center()) / screen.ratio, screen.size / screen.ratio / 2.0);
        let is_on_this_floor = cell / self.game.puzzle().grid().floor_len() == self.game.level();
        patches.show(
            "goal-pointer",
            is_on_this_floor && (is_behind || away.x.abs() > half.width || away.y.abs() > half.height),
        );
        let share =
            ((half.width - POINTER_MARGIN) / away.x.abs()).min((half.height - POINTER_MARGIN) / away.y.abs());
        // If the goal is round the back of a solid, the arrow stands at the solid's edge.
        let most = if is_behind {
            screen.camera.radius(screen.size.to_rect()) / screen.ratio / turn::length(away).max(1.0)
        } else {
            1.0
        };
        let (at, way) = (half.to_vec2() + away * share.min(most), away / turn::length(away).max(1.0));
        let matrix = [way.x, way.y, -way.y, way.x, at.x, at.y].map(|number| fixed(number, 2)).join(",");
        patches.set("goal-pointer", Prop::Style("transform"), &format!("matrix({matrix})"));
    }

    fn seconds(&self) -> u64 {
        (self.milliseconds / 1000.0) as u64
    }

    fn headline(&self) -> &'static str {
        match self.game.status() {
            Status::GaveUp if self.game.is_caught() => "Caught! The rest of the route is shown.",
            Status::GaveUp if self.game.shortest().is_none() => "There is no route in this maze.",
            Status::GaveUp => "You gave up. The route is shown.",
            Status::Arrived if self.game.is_over() => "You made it!",
            Status::Arrived => "You made it! Walk on if you want the rest of the collectibles.",
            Status::Playing => "",
        }
    }
}

impl Stage for Playing {
    offers!(picture, interactive);

    fn work(&mut self, frame: FrameContext) -> Report {
        self.game.hold(frame.pose);
        // A chase is timed by frames rather than by the clock, so that it pauses in a hidden tab.
        let is_chased = self.game.chaser().is_some() && !self.game.is_over();
        self.milliseconds +=
            self.ticked.map_or(0.0, |then| if is_chased { 1000.0 * frame.seconds } else { frame.now - then });
        let chased = self.game.wait(1000.0 * frame.seconds);
        self.saved.moves.extend((0..chased).map(|_| CHASERS_STEP));
        self.changed |= chased > 0;
        self.ticked = (self.game.steps() > 0 && self.game.status() == Status::Playing).then_some(frame.now);
        let (queue, along) = &mut self.glide;
        let gliding = !queue.is_empty();
        *along += frame.seconds * GLIDE * (queue.len() as f64 * 0.6).max(1.0);
        queue.drain(..if frame.playback.calm { queue.len() } else { queue.len().min(*along as usize) });
        *along = if queue.is_empty() { 0.0 } else { along.fract() };
        let changed = std::mem::take(&mut self.changed);
        if changed {
            self.pointer.set(self.game.puzzle().grid(), self.game.pointer().to_vec());
        }
        let finished = self.finished.work(frame);
        Report {
            changed: changed || gliding || is_chased,
            busy: finished.busy || gliding || is_chased,
            next_tick: self.ticked.map(|_| 1000.0 - self.milliseconds % 1000.0),
            ..finished
        }
    }

    fn describe(&self, patches: &mut Patches, context: ViewContext) {
        let (game, keys) = (&self.game, self.game.keys());
        let squares = matches!(game.puzzle().grid().tiling(), Some(Tiling::Square | Tiling::Cube));
        let diagonals = if squares { "" } else { " Q, E, Z and C go slantwise." };
        let levels = game.puzzle().grid().topology().levels;
        let stairs = if levels > 1 { " On a stair, U goes up and J goes down." } else { "" };
        let moves = format!("On a keyboard, use the arrow keys or W, A, S and D.{diagonals}{stairs}");
        patches.show("stairs", levels > 1);
        patches.text("tally-floor", &format!("{} of {levels}", game.level() + 1));
        for (id, up) in [("upstairs", true), ("downstairs", false)] {
            patches.attribute(id, "aria-disabled", &(game.is_over() || game.stair(up).is_none()).to_string());
        }
        if game.is_over() {
            patches.text("caption-title", "The game is over");
            patches.caption("Restart to play this maze again.", "");
        } else if game.shortest().is_some() {
            let floor = game.puzzle().goal().cell / game.puzzle().grid().floor_len() + 1;
            let place = if levels > 1 { format!(", on floor {floor}") } else { String::new() };
            patches.text("caption-title", &format!("Reach the star{place}"));
            let task = self.task();
            patches.caption(if task.is_empty() { HOW } else { &task }, &moves);
        } else {
            patches.text("caption-title", "No way through");
            patches.caption(NO_ROUTE, &moves);
        }
        patches.text("give-up", if game.has_won() { "End the game" } else { "Give up" });
        self.point_to_the_goal(patches, context.screen);
        patches.attribute("pad", "data-diagonals", if squares { "false" } else { "true" });
        for compass in Compass::ALL {
            let open = !game.is_over() && keys.iter().any(|(key, _)| key == compass);
            patches.attribute(
                &format!("go-{}", compass.key()),
                "aria-disabled",
                if open { "false" } else { "true" },
            );
        }
        show_number(patches, "tally-found", Some(game.found().into()));
        show_number(patches, "tally-steps", Some(game.steps().into()));
        patches.show("tally-costs", game.cost().is_some());
        show_number(patches, "tally-cost", game.cost().map(u64::from));
        patches.text("tally-all", &grouped(game.puzzle().collectibles().len() as u64));
        patches.show("tally-collectibles", !game.puzzle().collectibles().is_empty());
        patches.attribute("hint", "aria-disabled", &game.is_over().to_string());
        patches.attribute("give-up", "aria-disabled", &(game.status() != Status::Playing).to_string());
        patches.attribute("restart", "aria-disabled", &self.saved.moves.is_empty().to_string());
        let inventory = game.inventory();
        patches.show("tally-quest", inventory.is_some());
        patches.show("ask", inventory.is_some());
        patches.attribute("ask", "aria-disabled", &game.is_over().to_string());
        patches.text("tally-items", &inventory.clone().unwrap_or_default().1);
        patches.text("tally-time", &stopwatch(self.seconds()));
        patches.show("summary", game.status() != Status::Playing && self.glide.0.is_empty());
        patches.text("summary-title", self.headline());
        let line = |(name, value): (&str, String)| {
            vec![("name", Prop::Text, name.to_owned()), ("value", Prop::Text, value)]
        };
        patches.rows(
            "summary-lines",
            game.summary(self.seconds()).into_iter().chain(inventory).map(line).collect(),
        );
        self.finished.live_stats.describe(patches, None);
    }

    fn announcement(&self, _: ViewContext) -> String {
        let game = &self.game;
        if game.status() != Status::Playing {
            let lines: Vec<_> = game
                .summary(self.seconds())
                .iter()
                .map(|(name, value)| format!("{name}: {value}."))
                .collect();
            return format!("{} {}", self.headline(), lines.join(" "));
        }
        let stairs =
            [("upstairs", true), ("downstairs", false)].map(|(name, up)| Some((name, game.stair(up)?)));
        let keys: Vec<(&str, Edge)> = game
            .keys()
            .into_iter()
            .map(|(key, edge)| (key.name(), edge))
            .chain(stairs.into_iter().flatten())
            .collect();
        let ways: Vec<&str> =
            keys.iter().map(|key| key.0).chain(keys.is_empty().then_some("no way")).collect();
        let hint = keys.iter().find(|(_, edge)| game.pointer().first() == Some(edge));
        let hint = hint.map(|(key, _)| format!(" Hint: go {key}.")).unwrap_or_default();
        let warning = if game.shortest().is_none() { NO_ROUTE.to_owned() } else { self.task() };
        format!(
            "Step {}, {} found. Open: {}.{hint} {warning}",
            game.steps(),
            game.found(),
            listed(&ways, "and")
        )
    }
}

impl Picture for Playing {
    fn grid(&self) -> &Grid {
        self.finished.grid()
    }

    fn scenes<'a>(&'a self, overlays: &[Overlay], palette: &'a Palette) -> Vec<Scene<'a>> {
        vec![Scene {
            game: Some(&self.game),
            trail: Some(&self.pointer),
            head: Some(self.head()),
            chaser: self.chaser(),
            fog: overlays.contains(&Overlay::Fog) && !self.game.is_over(),
            ..Scene::of_puzzle(self.game.puzzle(), palette)
        }]
    }

    fn legend(&self, ViewContext { palette, .. }: ViewContext) -> Vec<LegendKey> {
        let keys = [
            ("dot", palette.head, "You"),
            ("line", palette.head, "Your thread"),
            ("line", palette.route, "Hint"),
        ];
        let chaser = (self.game.rules().mode == Mode::Chase).then_some(("burr", palette.quest, "Chaser"));
        keys.into_iter().chain(chaser).map(|(shape, colour, name)| (shape, colour, name.to_owned())).collect()
    }

    fn finals(&self) -> Option<Stats> {
        self.finished.finals()
    }

    fn puzzle(&self) -> Option<&Puzzle> {
        Some(&self.puzzle)
    }

    /// The camera does not follow while a finger leads the player: the maze would slide under the finger for ever.
    fn focus(&self) -> Option<Point> {
        (!matches!(self.drag, Drag::Lead)).then(|| self.head())
    }
}

impl Interactive for Playing {
    fn obey(&mut self, command: StageCommand, run_on: bool) {
        let playing = self.game.status() == Status::Playing;
        match command {
            StageCommand::Go(key) => drop(self.go(self.game.way(key), run_on)),
            StageCommand::Climb(up) => drop(self.go(self.game.stair(up), false)),
            StageCommand::Ask => self.game.ask_the_guide(),
            StageCommand::Hint if !self.game.is_over() => {
                self.game.hint();
                self.saved.moves.push(HINT);
            }
            StageCommand::GiveUp if playing => {
                self.game.give_up();
                self.saved.moves.push(GIVE_UP);
            }
            StageCommand::Restart => {
                self.game.restart();
                self.saved.moves.clear();
                self.glide = Default::default();
                (self.milliseconds, self.ticked) = (0.0, None);
            }
            _ => {}
        }
        self.changed = true;
    }

    fn take_work(&mut self) -> Option<UserWork> {
        Some(UserWork::Game(SavedGame { milliseconds: self.seconds() as u32 * 1000, ..self.saved.clone() }))
    }

    fn touch(&mut self, Touch { phase, point, spot, pixel, run_on }: Touch) -> bool {
        match (phase, self.drag) {
            (PointerPhase::Down, _) => {
                let reach = (0.8 * self.layout().room()).max(SWIPE * pixel);
                let on_player = point.distance_squared(self.head()) < reach * reach;
                if !on_player
                    && self.guide().is_some_and(|guide| point.distance_squared(guide) < 0.25 * reach * reach)
                {
                    self.obey(StageCommand::Ask, false);
                }
                self.drag = if on_player { Drag::Lead } else { Drag::Swipe(spot, Vec2::ZERO) };
            }
            (PointerPhase::Move, Drag::Lead) => self.lead(point),
            (PointerPhase::Move, Drag::Swipe(from, last)) if spot.distance_squared(from) > SWIPE * SWIPE => {
                // One straight stroke is one move, however long; a turn in it makes another.
                let stroke = spot - from;
                let turned = stroke.dot(last) <= stroke.cross(last).abs();
                let moved = turned && self.go(self.game.way_along(stroke), run_on);
                self.drag = Drag::Swipe(spot, if moved { stroke } else { last });
            }
            (PointerPhase::Up, _) => (self.drag, self.changed) = (Drag::Idle, true),
            _ => {}
        }
        true
    }
}

//! `play`: the game in the terminal.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use clap::Args;
use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use crossterm::style::Color;
use mazewright::format::{Picture, Style, Tile};
use mazewright::grid::Topology;
use mazewright::link::View;
use mazewright::play::{Game, Status};
use mazewright::text::{counted, grouped, stopwatch};
use mazewright::{Side, Spot, Tiling};

use crate::carving;
use crate::failure::{Failure, Result};
use crate::flags::links::{self, LinkArgs};
use crate::flags::origin::{Origin, OriginArgs};
use crate::flags::values::key;
use crate::terminal::reporter::Reporter;
use crate::terminal::screen::{self, Glyph, Terminal};
use crate::terminal::window::{HEAD, Window, coloured};

/// How often the timer and the chaser are updated.
const TICK: Duration = Duration::from_millis(50);

const KEYS: &str = "q quit   h hint   r restart   g give up   Arrows or WASD move, Shift runs";

#[derive(Args)]
pub struct PlayArgs {
    /// The character of the walls [default: ascii]
    #[arg(long, value_parser = key::<Style>(), ignore_case = true)]
    style: Option<Style>,
    #[command(flatten)]
    origin: OriginArgs,
    #[command(flatten)]
    link: LinkArgs,
}

pub fn run(args: &PlayArgs) -> Result<()> {
    let reporter = Reporter { output_is_data: false, ..Reporter::ASIDE };
    if args.link.link {
        let mut link = links::to(args.origin.resolve(reporter)?)?;
        (link.view, link.recipe.rules) = (View::Play, args.origin.recipe.rules()?);
        return links::print(&args.link, &link);
    }
    if !screen::is_attended() {
        return Err(Failure::option(
            "play needs a terminal, and its input or output is a pipe or a file; --load takes a file's name",
        ));
    }
    let square = |tiling, topology: Topology| match tiling {
        Some(Tiling::Square) if topology.is_flat() => Ok(()),
        _ => Err(Failure::option(
            "the terminal's game is for square grids only, with no weave, levels or wrap; --link opens this one in the page",
        )),
    };
    let rules = args.origin.recipe.rules()?;
    let source = match args.origin.resolve(reporter)? {
        Origin::Loaded(source) => source,
        Origin::Recipe(recipe) => {
            square(recipe.tiling(), recipe.topology())?;
            let site = carving::site(&recipe)?;
            carving::warn_if_long(&[recipe.algorithm], site.grid());
            carving::complete(mazewright::Run::new(&recipe, &site)?)
        }
    };
    square(source.puzzle.grid().tiling(), source.puzzle.grid().topology())?;
    if source.puzzle.quest().is_some() && rules.mode != mazewright::recipe::Mode::Quest {
        crate::terminal::reporter::note("this maze has a quest, which --mode quest plays");
    }
    let game = Game::new(source.puzzle, rules);
    game.shortest().ok_or(Failure::NoRoute)?;

    let mut playing = TerminalGame { game, began: None, seconds: 0, style: args.style.unwrap_or_default() };
    let ending = playing.play();
    reporter.answer(match playing.game.status() {
        _ if playing.game.has_won() => "You reached the goal.",
        _ if playing.game.is_caught() => "The chaser caught you.",
        Status::GaveUp => "You gave up.",
        _ => "You left the maze.",
    })?;
    for (name, value) in playing.game.summary(playing.seconds).into_iter().chain(playing.game.inventory()) {
        reporter.answer(format_args!("{name}: {value}"))?;
    }
    reporter.seed(source.seed.as_ref())?;
    ending
}

struct TerminalGame {
    game: Game,
    /// The clock starts with the first step.
    began: Option<Instant>,
    seconds: u64,
    style: Style,
}

impl TerminalGame {
    fn play(&mut self) -> Result<()> {
        let (mut screen, mut window, mut looked) = (Terminal::take()?, Window::default(), Instant::now());
        while self.game.status() == Status::GaveUp || !self.game.is_over() {
            screen.show(self.lines(&mut window)?, &[self.tally(), self.advice()])?;
            let key = Terminal::key(TICK)?;
            // Time in which the program was stopped does not count against the player.
            let passed = std::mem::replace(&mut looked, Instant::now()).elapsed().min(4 * TICK);
            self.game.wait(1000.0 * passed.as_secs_f64());
            if let Some(began) = self.began.filter(|_| !self.game.is_over()) {
                self.seconds = began.elapsed().as_secs();
            }
            if key.is_some_and(|key| !self.press(key)) {
                break;
            }
        }
        Ok(())
    }

    /// Acts on a key, and returns whether the game goes on.
    fn press(&mut self, key: KeyEvent) -> bool {
        let letter = key.code.as_char().map(|letter| letter.to_ascii_lowercase());
        let side = match (key.code, letter) {
            (KeyCode::Esc, _) | (_, Some('q')) => return false,
            (KeyCode::Up, _) | (_, Some('w')) => Side::NORTH,
            (KeyCode::Right, _) | (_, Some('d')) => Side::EAST,
            (KeyCode::Down, _) | (_, Some('s')) => Side::SOUTH,
            (KeyCode::Left, _) | (_, Some('a')) => Side::WEST,
            _ => {
                self.command(letter);
                return true;
            }
        };
        let exit = self.game.puzzle().maze().exits(self.game.at()).find(|edge| edge.side == side);
        if let Some(edge) = exit {
            self.began.get_or_insert_with(Instant::now);
            self.game.go(edge, key.modifiers.contains(KeyModifiers::SHIFT));
        }
        true
    }

    fn command(&mut self, letter: Option<char>) {
        match letter {
            Some('h') => self.game.hint(),
            Some('n') => self.game.ask_the_guide(),
            Some('g') => self.game.give_up(),
            Some('r') => {
                self.game.restart();
                (self.began, self.seconds) = (None, 0);
            }
            _ => {}
        }
    }

    fn lines(&self, window: &mut Window) -> Result<Vec<Vec<Glyph>>> {
        let (game, picture) = (&self.game, Picture::new(self.game.puzzle())?);
        let (player, goal) = (picture.position(game.at()), picture.position(game.puzzle().goal().cell));
        let pointed: HashSet<Spot> = game
            .pointer()
            .iter()
            .flat_map(|edge| [Spot::passage(edge.from, edge.to), Spot::cell(edge.to)])
            .collect();
        window.follow(&picture, player);
        Ok(window.lines(&picture, |x, y| {
            let tile = match picture.spot(x, y) {
                spot if spot.is_some() && spot == game.chaser().map(Spot::cell) => {
                    return ('X', Some(Color::Red));
                }
                _ if (x, y) == player => return HEAD,
                Some(spot) if let Some(mark) = self.quest_mark(spot) => {
                    return (mark, Some(if game.errand() == Some(spot) { Color::Red } else { Color::Green }));
                }
                _ if (x, y) == goal => Tile::Goal,
                Some(spot) if game.is_waiting(spot) => Tile::Collectible,
                Some(spot) if pointed.contains(&spot) => Tile::Route,
                _ if picture.tile(x, y) == Tile::Wall => Tile::Wall,
                _ => Tile::Floor,
            };
            coloured(tile, self.style)
        }))
    }

    /// The character for a door, a box or the guide, as in py_maze, except that its guide would look like our player.
    fn quest_mark(&self, spot: Spot) -> Option<char> {
        let (game, quest) = (&self.game, self.game.puzzle().quest()?);
        let is_door = quest.doors.iter().any(|door| door.0 == spot) && !game.has_opened(spot);
        let is_box = quest.boxes.iter().any(|it| it.0 == spot && !game.items().contains(&it.1));
        [(is_door, '#'), (is_box, '&'), (quest.guide == Some(spot), '?')]
            .into_iter()
            .find(|it| it.0)
            .map(|it| it.1)
    }

    /// The errand's offset from the player, in words, since colour alone may not show it and it may be out of view.
    fn bearing(&self) -> Option<String> {
        let (grid, errand) = (self.game.puzzle().grid(), self.game.errand()?.cells().0);
        let offset = |part: fn(u32, u32) -> u32, [back, on]: [&str; 2]| {
            let [from, to] = [self.game.at(), errand].map(|cell| part(cell, grid.width()));
            (from != to).then(|| format!("{} {}", from.abs_diff(to), if to < from { back } else { on }))
        };
        let offsets = [
            offset(|cell, width| cell % width, ["left", "right"]),
            offset(|cell, width| cell / width, ["up", "down"]),
        ];
        let offsets: Vec<String> = offsets.into_iter().flatten().collect();
        (!offsets.is_empty()).then(|| format!(" It is {}.", offsets.join(", ")))
    }

    fn tally(&self) -> String {
        let (game, total) = (&self.game, self.game.puzzle().collectibles().len() as u64);
        let mut parts =
            vec![format!("Time {}", stopwatch(self.seconds)), format!("Steps {}", grouped(game.steps()))];
        parts.extend(
            (total > 0).then(|| format!("Collected {} of {}", grouped(game.found()), grouped(total))),
        );
        parts.extend(game.inventory().map(|(name, value)| format!("{name} {value}")));
        parts.push(format!("Hints {}", grouped(game.hints())));
        parts.join("   ")
    }

    fn advice(&self) -> String {
        let left = self.game.puzzle().collectibles().len() as u32 - self.game.found();
        match self.game.status() {
            Status::Playing if !self.game.advice().is_empty() => {
                self.game.advice().to_owned() + &self.bearing().unwrap_or_default()
            }
            Status::Playing if self.game.puzzle().quest().is_some() => {
                format!("n guide  {}", KEYS.replace("   ", "  "))
            }
            Status::Playing => KEYS.to_owned(),
            Status::GaveUp if self.game.is_caught() => {
                "Caught! The dots show the way   r restart   q quit".to_owned()
            }
            Status::Arrived => format!(
                "At the goal, with {} left. Go back for more, or q to finish",
                counted(left, "collectible")
            ),
            Status::GaveUp => "The dots show the way   r restart   q quit".to_owned(),
        }
    }
}

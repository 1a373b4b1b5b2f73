//! `play`: the game in the terminal.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use clap::Args;
use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::carving;
use super::failure::{Failure, Result};
use super::links::{self, LinkArgs};
use super::origin::{Origin, OriginArgs};
use super::reporter::Reporter;
use super::screen::{self, Glyph, Terminal};
use super::values::key;
use super::window::{HEAD, Window, coloured};
use crate::format::{Picture, Style, Tile};
use crate::play::{Game, Status};
use crate::task::finish;
use crate::text::{counted, grouped, stopwatch};
use crate::{Form, Side, Spot, Tiling, View};

/// How often the clock under the maze is redrawn.
const TICK: Duration = Duration::from_millis(250);

const KEYS: &str = "q quit   h hint   r restart   g give up   Arrows or WASD move, Shift runs";

#[derive(Args)]
pub(super) struct PlayArgs {
    /// The character of the walls [default: ascii]
    #[arg(long, value_parser = key::<Style>(), ignore_case = true)]
    style: Option<Style>,
    #[command(flatten)]
    origin: OriginArgs,
    #[command(flatten)]
    link: LinkArgs,
}

pub(super) fn run(args: &PlayArgs) -> Result<()> {
    let reporter = Reporter { output_is_data: false, quiet: false };
    if args.link.link {
        let mut link = links::to(args.origin.resolve(reporter, None)?)?;
        link.view = View::Play;
        return links::print(&args.link, &link);
    }
    if !screen::is_attended() {
        return Err(Failure::option(
            "play needs a terminal, and its input or output is a pipe or a file; --load takes a file's name",
        ));
    }
    let square = |tiling, form: Form| match tiling {
        Some(Tiling::Square) if form.is_flat() => Ok(()),
        _ => Err(Failure::option(
            "the terminal's game is for square grids only, with no weave, levels or wrap; --link opens this one in the page",
        )),
    };
    let source = match args.origin.resolve(reporter, None)? {
        Origin::Loaded(source) => source,
        Origin::Recipe(recipe) => {
            square(recipe.tiling(), recipe.form())?;
            let site = carving::site(&recipe)?;
            carving::warn_if_long(&[recipe.algorithm], site.grid());
            carving::complete(carving::start(&recipe, 0, &site)?)
        }
    };
    square(source.puzzle.grid().tiling(), source.puzzle.grid().form())?;
    let game = finish(Game::new(source.puzzle));
    game.shortest().ok_or(Failure::NoRoute)?;

    let mut playing = TerminalGame { game, began: None, seconds: 0, style: args.style.unwrap_or_default() };
    let ending = playing.play();
    reporter.answer(match playing.game.status() {
        _ if playing.game.has_won() => "You reached the goal.",
        Status::GaveUp => "You gave up.",
        _ => "You left the maze.",
    })?;
    for (name, value) in playing.game.summary(playing.seconds) {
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
        let (mut screen, mut window) = (Terminal::take()?, Window::default());
        while self.game.status() == Status::GaveUp || !self.game.is_over() {
            screen.show(self.lines(&mut window)?, &[self.tally(), self.advice()])?;
            let key = Terminal::key(TICK)?;
            if let Some(began) = self.began.filter(|_| !self.game.is_over()) {
                self.seconds = began.elapsed().as_secs();
            }
            if key.is_some_and(|key| !self.press(key)) {
                break;
            }
        }
        Ok(())
    }

    /// Acts on a key, and says whether the game goes on.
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
                _ if (x, y) == player => return HEAD,
                _ if (x, y) == goal => Tile::Goal,
                Some(spot) if game.is_waiting(spot) => Tile::Collectible,
                Some(spot) if pointed.contains(&spot) => Tile::Route,
                _ if picture.tile(x, y) == Tile::Wall => Tile::Wall,
                _ => Tile::Floor,
            };
            coloured(tile, self.style)
        }))
    }

    fn tally(&self) -> String {
        let (game, total) = (&self.game, self.game.puzzle().collectibles().len() as u64);
        let mut parts =
            vec![format!("Time {}", stopwatch(self.seconds)), format!("Steps {}", grouped(game.steps()))];
        parts.extend(
            (total > 0).then(|| format!("Collected {} of {}", grouped(game.found()), grouped(total))),
        );
        parts.push(format!("Hints {}", grouped(game.hints())));
        parts.join("   ")
    }

    fn advice(&self) -> String {
        let left = self.game.puzzle().collectibles().len() as u32 - self.game.found();
        match self.game.status() {
            Status::Playing => KEYS.to_owned(),
            Status::Arrived => format!(
                "At the goal, with {} left. Go back for more, or q to finish",
                counted(left, "collectible")
            ),
            Status::GaveUp => "The dots show the way   r restart   q quit".to_owned(),
        }
    }
}

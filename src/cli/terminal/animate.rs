//! `--animate`: the carving or a solver, step by step in the terminal.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use crossterm::style::Color;
use mazewright::format::{Picture, Style, Tile};
use mazewright::grid::Topology;
use mazewright::maze::Mark;
use mazewright::text::grouped;
use mazewright::timeline::Watchable;
use mazewright::{Attempt, Run, Solver, Spot, Tiling};

use super::reporter::note;
use super::screen::{self, Glyph, Terminal};
use super::window::{HEAD, Window, coloured};
use crate::failure::{Failure, Result};

const FRAME: Duration = Duration::from_millis(33);

/// How long the finished picture stays before the terminal is given back.
const LINGER: Duration = Duration::from_millis(500);

/// The least and the most steps a second, so that a small maze does not drag and a huge one still responds to keys.
const RATES: (f64, f64) = (30.0, 3e7);

/// The viewport scrolls only once in this many frames, since some algorithms jump about.
const FRAMES_A_SCROLL: u32 = 10;

#[derive(Clone, Copy)]
pub struct Pace {
    /// Roughly how long the animation should last.
    pub seconds: u8,
    pub style: Style,
}

/// Refuses a grid that text cannot show, and notes when there is no terminal to show it on.
pub fn is_possible(tiling: Option<Tiling>, topology: Topology) -> Result<bool> {
    if tiling != Some(Tiling::Square) || !topology.is_flat() {
        return Err(Failure::option(
            "--animate is for square grids only, with no weave, levels or wrap; --format gif or --link shows the others in motion",
        ));
    }
    if !screen::is_attended() {
        note("--animate needs a terminal, so only the result is shown");
    }
    Ok(screen::is_attended())
}

/// Shows a run until it ends or a key is pressed.
pub fn carving(run: &mut Run, pace: Pace) -> Result<()> {
    let steps = if run.is_replay() {
        run.clone().advance(u64::MAX)
    } else {
        run.recipe().expected_steps(run.maze().grid())
    };
    watch(run, |run| Picture::of_maze(run.maze()), run.about().legend, steps, pace)
}

/// Shows an attempt until it ends or a key is pressed.
pub fn solving(attempt: &mut Attempt, solver: Solver, pace: Pace) -> Result<()> {
    let steps = attempt.clone().count() as u64;
    watch(attempt, |attempt| Picture::new(attempt.puzzle()), solver.legend(), steps, pace)
}

fn watch<W: Watchable>(
    subject: &mut W,
    picture: fn(&W) -> mazewright::Result<Picture<'_>>,
    legend: &[(Mark, &str)],
    steps: u64,
    pace: Pace,
) -> Result<()> {
    let rate = (steps as f64 / f64::from(pace.seconds)).clamp(RATES.0, RATES.1);
    let meanings =
        legend.iter().filter_map(|&(mark, meaning)| Some(format!("{} {meaning}   ", glyph(mark)?.0)));
    let legend = meanings.collect::<String>() + "Any key skips";
    let (mut screen, mut window) = (Terminal::take()?, Window::default());
    let (mut clock, mut owed) = (Instant::now(), 0.0);
    for frame in 0_u32.. {
        // A frame that comes late is not made up for, or a slow terminal would fall ever further behind.
        owed += rate * std::mem::replace(&mut clock, Instant::now()).elapsed().min(3 * FRAME).as_secs_f64();
        let due = owed as u64;
        owed -= due as f64;
        let ended = subject.advance(due) < due;
        let lines = lines(subject, &picture(subject)?, &mut window, frame % FRAMES_A_SCROLL == 1, pace.style);
        screen.show(
            lines,
            &[format!("{}: step {}", subject.name(), grouped(subject.position())), legend.clone()],
        )?;
        if Terminal::key(if ended { LINGER } else { FRAME })?.is_some() || ended {
            break;
        }
    }
    Ok(())
}

fn glyph(mark: Mark) -> Option<Glyph> {
    const SETS: [Color; 5] = [Color::Blue, Color::Yellow, Color::Magenta, Color::Green, Color::DarkCyan];
    Some(match mark {
        Mark::Plain | Mark::Settled => return None,
        Mark::Active => ('o', Some(Color::Yellow)),
        Mark::Frontier => (':', Some(Color::Blue)),
        Mark::Spent => ('x', Some(Color::DarkGrey)),
        Mark::Set(set) => (':', Some(SETS[set as usize % SETS.len()])),
    })
}

fn lines(
    subject: &impl Watchable,
    picture: &Picture,
    window: &mut Window,
    scroll: bool,
    style: Style,
) -> Vec<Vec<Glyph>> {
    let maze = subject.maze();
    let head = subject.head().map(|cell| picture.position(cell));
    if let Some(head) = head.filter(|_| scroll) {
        window.follow(picture, head);
    }
    let places = subject
        .trail()
        .into_iter()
        .flat_map(|edge| [Spot::cell(edge.from), Spot::passage(edge.from, edge.to)]);
    let trail: HashSet<(u32, u32)> = places.map(|spot| picture.spot_position(spot)).collect();
    let threaded = |cell, beyond| {
        let thread = subject.lines(cell).thread;
        maze.grid().edges(cell, thread).any(|edge| beyond == edge.to || beyond == cell)
    };
    window.lines(picture, |x, y| {
        let tile = picture.tile(x, y);
        let marked = match picture.spot(x, y).map(Spot::cells) {
            _ if head == Some((x, y)) => Some(HEAD),
            _ if trail.contains(&(x, y)) => glyph(Mark::Active),
            _ if tile != Tile::Floor => None,
            Some((cell, beyond)) if threaded(cell, beyond.unwrap_or(cell)) => {
                Some(coloured(Tile::Route, style))
            }
            // A cell that has not been carved is still rock.
            Some((cell, None)) if subject.mark(cell) == Mark::Plain && maze.open(cell).is_empty() => {
                Some(coloured(Tile::Wall, style))
            }
            Some((cell, beyond))
                if beyond.is_none_or(|beyond| subject.mark(beyond) == subject.mark(cell)) =>
            {
                glyph(subject.mark(cell))
            }
            _ => None,
        };
        marked.unwrap_or_else(|| coloured(tile, style))
    })
}

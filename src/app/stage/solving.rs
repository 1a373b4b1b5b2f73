//! A solver at work on the finished maze.

use super::gauge::show_number;
use super::reel::{CHECKPOINT_BYTES, Reel};
use super::still::Still;
use super::{Clock, Key, Report, Setting, Stage, Standing, Turn};
use crate::app::sheet::Sheet;
use crate::draw::{Palette, Scene};
use crate::grid::Grid;
use crate::maze::Puzzle;
use crate::recipe::Link;
use crate::solve::{Attempt, Hand, Solver};
use crate::timeline::Timeline;

pub(super) struct Solving {
    still: Still,
    reel: Reel<Attempt>,
}

impl Solving {
    pub(super) fn new(puzzle: Puzzle, solver: Solver, hand: Hand) -> Self {
        let (cells, own) = (puzzle.grid().cell_count().into(), puzzle.clone());
        let begin = move || Attempt::new(solver, hand, &own);
        let timeline = Timeline::new(begin(), move || Some(begin()), cells, CHECKPOINT_BYTES);
        Self { still: Still::new(puzzle), reel: Reel::new(vec![timeline]) }
    }

    fn attempt(&self) -> &Attempt {
        self.reel.lanes[0].shown()
    }

    fn report(&self) -> String {
        self.still.gauge.stats().map(|stats| self.attempt().report(stats.solution)).unwrap_or_default()
    }
}

impl Stage for Solving {
    fn work(&mut self, mut turn: Turn) -> Report {
        let (before, budget) = (self.attempt().ticks(), turn.budget);
        let there = self.reel.follow(&mut turn);
        let still = self.still.work(turn);
        let scouting = there && self.reel.scout(budget);
        let standing = match still.standing {
            _ if !there => Standing::Behind,
            Standing::Done if !self.reel.at_end() => Standing::Midway,
            standing => standing,
        };
        Report {
            standing,
            changed: still.changed || before != self.attempt().ticks(),
            busy: still.busy || !there || scouting,
        }
    }

    fn describe(&self, sheet: &mut Sheet, Setting { link, .. }: Setting) {
        let attempt = self.attempt();
        sheet.text("caption-title", link.solver.name());
        sheet.text("caption", link.solver.caption());
        sheet.text("solve-report", &self.report());
        show_number(sheet, "solve-steps", Some(attempt.steps()));
        show_number(sheet, "solve-seen", Some(attempt.cells_seen().into()));
        show_number(sheet, "solve-route", attempt.route_steps().map(u64::from));
        self.still.gauge.describe(sheet, None);
    }

    fn announcement(&self, link: &Link) -> String {
        format!("{}: {}", link.solver.name(), self.report())
    }

    fn grid(&self) -> Option<&Grid> {
        self.still.grid()
    }

    fn scenes<'a>(&'a self, link: &Link, palette: &'a Palette) -> Vec<Scene<'a>> {
        let attempt = self.attempt();
        let head = attempt.head().map(|cell| attempt.puzzle().grid().layout().centre(cell));
        let scenes = self.still.scenes(link, palette).into_iter();
        scenes.map(|scene| Scene { thinking: Some(attempt), head, ..scene }).collect()
    }

    fn legend(&self, Setting { link, palette, .. }: Setting) -> Vec<Key> {
        let marks =
            link.solver.legend().iter().map(|&(mark, name)| ("cell", palette.of(mark), name.to_owned()));
        let ticks = link.solver.ticks_mean().map(|name| ("line", palette.route, name.to_owned()));
        marks.chain(ticks).chain([("line", palette.head, "Its route".to_owned())]).collect()
    }

    fn puzzle(&self) -> Option<&Puzzle> {
        self.still.puzzle()
    }

    fn clock(&self) -> Option<Clock> {
        Some(self.reel.clock())
    }
}

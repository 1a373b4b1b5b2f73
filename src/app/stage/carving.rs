//! A maze being made, or several side by side.

use super::gauge::Gauge;
use super::reel::{CHECKPOINT_BYTES, Reel};
use super::{Clock, Key, Report, Setting, Stage, Standing, Turn};
use crate::Result;
use crate::app::sheet::Sheet;
use crate::carve::Algorithm;
use crate::draw::{Palette, Scene, Trail};
use crate::grid::Grid;
use crate::maze::{Mark, Puzzle, Thinking};
use crate::recipe::{Link, Recipe, Run, Site};
use crate::task::{Budget, Task};
use crate::timeline::Timeline;

/// What a lane has beside its timeline.
#[derive(Default)]
struct Lane {
    step: Option<u64>,
    trail: Trail,
    puzzle: Option<Puzzle>,
    placing_ends: Task<Puzzle>,
    gauge: Gauge,
}

pub(super) struct Carving {
    pub reel: Reel<Run>,
    lanes: Vec<Lane>,
    scout_first: bool,
}

impl Carving {
    /// The recipe's own lane, and one for each rival.
    pub(super) fn new(recipe: &Recipe, rivals: &[Algorithm], site: &Site) -> Result<Self> {
        let (racing, mut timelines) = (!rivals.is_empty(), Vec::new());
        for &algorithm in [recipe.algorithm].iter().chain(rivals) {
            let (recipe, own_site) = (Recipe { algorithm, ..recipe.clone() }, site.clone());
            recipe.check(crate::recipe::MAX_PAGE_CELLS)?;
            let begin = move || {
                Run::new(&recipe, &own_site).map(|run| if racing { run.counting_visits() } else { run })
            };
            let (estimate, memory) =
                (algorithm.expected_steps(site.grid()), CHECKPOINT_BYTES / (rivals.len() + 1));
            timelines.push(Timeline::new(begin()?, move || begin().ok(), estimate, memory));
        }
        let lanes = timelines.iter().map(|_| Lane::default()).collect();
        Ok(Self { reel: Reel::new(timelines), lanes, scout_first: false })
    }

    fn run(&self) -> &Run {
        self.reel.lanes[0].shown()
    }

    /// Fills in the first lane's stats.
    pub(super) fn describe_stats(&self, sheet: &mut Sheet) {
        self.lanes[0].gauge.describe(sheet, Some(self.run().steps()));
    }

    /// A lane's stats in a sentence.
    pub(super) fn sentence(&self, lane: usize) -> String {
        self.lanes[lane].gauge.sentence()
    }

    /// Finds each run's end, and then its start and goal. Says whether there is more to do.
    fn look_ahead(&mut self, budget: Budget) -> bool {
        let mut busy = self.reel.scout(budget);
        for (lane, timeline) in self.lanes.iter_mut().zip(&self.reel.lanes) {
            let Some(end) = timeline.end().filter(|_| lane.puzzle.is_none()) else { continue };
            if !lane.placing_ends.is_busy() {
                lane.placing_ends = Task::new(end.clone().complete());
            }
            lane.puzzle = lane.placing_ends.work(budget);
            lane.gauge.fresh |= lane.puzzle.is_some();
            busy |= lane.puzzle.is_none();
        }
        busy
    }
}

impl Stage for Carving {
    fn work(&mut self, mut turn: Turn) -> Report {
        let there = self.reel.follow(&mut turn);
        let (moving, mut busy, mut changed, mut measured) = (turn.transport.playing, !there, false, there);
        // What cannot be put off comes first, so that the rest gets only what is left of the budget.
        for (lane, timeline) in self.lanes.iter_mut().zip(&self.reel.lanes) {
            let run = timeline.shown();
            if lane.step.replace(run.steps()) != Some(run.steps()) {
                lane.trail.set(run.maze().grid(), run.trail());
                changed = true;
            }
            if there {
                lane.gauge.count(run.maze(), run.steps());
            }
        }
        // While playing, looking ahead and measuring take turns at the budget, so neither starves.
        self.scout_first = !self.scout_first || !moving;
        if there && self.scout_first {
            busy |= self.look_ahead(turn.budget);
        }
        for (lane, timeline) in self.lanes.iter_mut().zip(&self.reel.lanes) {
            let run = timeline.shown();
            let ready = there && (lane.puzzle.is_some() || !timeline.at_end());
            measured &= ready
                && lane.gauge.work(
                    run.maze(),
                    run.steps(),
                    lane.puzzle.as_ref(),
                    turn.link,
                    moving,
                    turn.budget,
                );
        }
        if there && !self.scout_first {
            self.look_ahead(turn.budget);
            busy = true;
        }
        self.lanes.iter_mut().for_each(|lane| changed |= std::mem::take(&mut lane.gauge.fresh));
        let standing = match self.reel.at_end() {
            _ if !there => Standing::Behind,
            _ if !measured => Standing::Measuring,
            true => Standing::Done,
            false => Standing::Midway,
        };
        Report { standing, changed, busy: busy || !measured }
    }

    fn describe(&self, sheet: &mut Sheet, _: Setting) {
        let (run, recipe) = (self.run(), self.run().recipe());
        let about = recipe.algorithm.about();
        let how = if run.is_braiding() {
            "The maze is carved; now the braid opens dead ends into loops."
        } else {
            about.how
        };
        let departure = recipe.algorithm.departure(run.maze().grid()).unwrap_or_default();
        sheet.text("caption-title", about.name);
        sheet.text("caption", &format!("{how} {} {departure}", about.texture));
        self.describe_stats(sheet);
    }

    fn announcement(&self, link: &Link) -> String {
        format!("{}: {}", link.recipe.label(), self.sentence(0))
    }

    fn grid(&self) -> Option<&Grid> {
        Some(self.run().maze().grid())
    }

    fn scenes<'a>(&'a self, link: &Link, palette: &'a Palette) -> Vec<Scene<'a>> {
        let scene = |(lane, timeline): (&'a Lane, &'a Timeline<Run>)| {
            let scene = if timeline.at_end() {
                Scene { finished: true, ..Scene::new(timeline.shown().maze(), palette) }
            } else {
                Scene::of_run(timeline.shown(), &lane.trail, palette)
            };
            lane.gauge.dress(Scene { puzzle: lane.puzzle.as_ref(), ..scene }, link)
        };
        self.lanes.iter().zip(&self.reel.lanes).map(scene).collect()
    }

    fn legend(&self, Setting { palette, .. }: Setting) -> Vec<Key> {
        let mut keys = Vec::new();
        if !self.reel.at_end() {
            keys.push(("cell", palette.uncarved, "Uncarved".to_owned()));
            keys.push(("cell", palette.paper, "Carved".to_owned()));
            for &(mark, name) in
                self.reel.lanes.iter().flat_map(|lane| lane.shown().recipe().algorithm.about().legend)
            {
                let shape = if matches!(mark, Mark::Set(_)) { "sets" } else { "cell" };
                keys.push((shape, palette.of(mark), name.to_owned()));
            }
            let divides = |lane: &Timeline<Run>| lane.shown().recipe().algorithm == Algorithm::Division;
            if self.reel.lanes.iter().any(divides) && !self.run().maze().grid().is_rectangle() {
                keys.push(("sets", palette.paper, "Its two parts".to_owned()));
            }
            keys.push(("dot", palette.head, "Working here".to_owned()));
        }
        keys
    }

    fn puzzle(&self) -> Option<&Puzzle> {
        self.lanes[0].puzzle.as_ref()
    }

    fn clock(&self) -> Option<Clock> {
        Some(self.reel.clock())
    }
}

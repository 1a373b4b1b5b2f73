//! A maze being made, or several side by side.

use mazewright::carve::{Recording, WallWeights};
use mazewright::draw::{Ages, Highlight, Palette, Scene, Trail};
use mazewright::link::Overlay;
use mazewright::maze::{Explanation, Flaws, Mark, Thinking};
use mazewright::recipe::Site;
use mazewright::task::{Budget, SLICE, Task};
use mazewright::timeline::Timeline;
use mazewright::{Algorithm, Grid, Puzzle, Recipe, Result, Run, Stats, Step};

use super::live_stats::LiveStats;
use super::narration::Narration;
use super::timelines::{CHECKPOINT_BYTES, Timelines};
use super::{
    FrameContext, Interactive, LegendKey, Picture, Report, Stage, StageCommand, Status, Timed, ViewContext,
    offers,
};
use crate::patches::Patches;
use crate::state::playback::Clock;

/// The display state of one lane, apart from its timeline.
#[derive(Default)]
struct Lane {
    step: Option<u64>,
    trail: Trail,
    puzzle: Option<Puzzle>,
    placing_ends: Task<Puzzle>,
    live_stats: LiveStats,
    ages: Option<Ages>,
    /// The weights of the walls, if the run has them and they are wanted.
    weights: Option<WallWeights>,
}

impl Lane {
    /// Brings the ages up to the step on show, if they are `wanted`. Returns whether they got there.
    fn follow_ages(&mut self, timeline: &Timeline<Run>, wanted: bool, budget: Budget) -> bool {
        let shown = timeline.shown().steps();
        let kept = self.ages.take().filter(|ages| wanted && ages.steps() <= shown);
        self.ages = kept.or_else(|| wanted.then(|| timeline.beginning()).flatten().map(Ages::new));
        let Some(ages) = &mut self.ages else { return true };
        while ages.steps() < shown {
            ages.advance((shown - ages.steps()).min(SLICE.into()));
            self.live_stats.fresh = true;
            if !budget() {
                break;
            }
        }
        ages.steps() == shown
    }
}

pub struct Carving {
    pub timelines: Timelines<Run>,
    lanes: Vec<Lane>,
    /// The narration of the first lane. Unused in a race.
    narration: Narration,
    /// For steps loaded from a file: a highlight of the first loop, and why the result is not a perfect maze.
    flaws: Option<(Highlight, Flaws)>,
    looks_ahead_first: bool,
    /// The first lane's finished stats.
    finals: Option<Stats>,
    surveying: Task<Stats>,
}

impl Carving {
    /// Creates a lane for the recipe, or for the steps of `file` if given, and one more for each rival.
    pub fn new(
        recipe: &Recipe,
        rivals: &[Algorithm],
        site: &Site,
        file: Option<(&Recording, &Puzzle)>,
    ) -> Result<Self> {
        let (racing, mut timelines) = (!rivals.is_empty(), Vec::new());
        for &algorithm in [recipe.algorithm].iter().chain(rivals) {
            let (recipe, own_site) = (recipe.with_algorithm(algorithm), site.clone());
            recipe.check(mazewright::recipe::MAX_PAGE_CELLS)?;
            let file = file.filter(|_| timelines.is_empty());
            let estimate =
                file.map_or_else(|| recipe.expected_steps(site.grid()), |file| file.0.steps().len() as u64);
            let replay = file.map(|(recording, puzzle)| Run::replaying(recording, puzzle));
            let begin = move || -> Result<Run> {
                let run = replay.clone().map_or_else(|| Run::new(&recipe, &own_site), Ok)?;
                Ok(if racing { run.counting_visits() } else { run })
            };
            timelines.push(Timeline::new(
                begin()?,
                move || begin().ok(),
                estimate,
                CHECKPOINT_BYTES / (rivals.len() + 1),
            ));
        }
        let flaws = file.and_then(|(recording, puzzle)| {
            let flaws = Flaws::of(puzzle.maze(), recording.steps())?;
            let closing = |(_, wall)| {
                Highlight::of(&(Step::Link(wall), Explanation::default().closing(wall)), puzzle.maze())
            };
            Some((flaws.first_loop.map(closing).unwrap_or_default(), flaws))
        });
        let lanes = timelines.iter().map(|_| Lane::default()).collect();
        Ok(Self {
            timelines: Timelines::new(timelines),
            lanes,
            flaws,
            narration: Narration::default(),
            looks_ahead_first: false,
            finals: None,
            surveying: Task::default(),
        })
    }

    fn run(&self) -> &Run {
        self.timelines.lanes[0].shown()
    }

    /// Why the steps loaded from a file do not end in a perfect maze, if they do not.
    pub fn flaws(&self) -> Option<&Flaws> {
        self.flaws.as_ref().map(|flaws| &flaws.1)
    }

    /// Fills in the first lane's stats.
    pub fn describe_stats(&self, patches: &mut Patches) {
        self.lanes[0].live_stats.describe(patches, Some(self.run().steps()));
    }

    /// A lane's stats in a sentence.
    pub fn sentence(&self, lane: usize) -> String {
        self.lanes[lane].live_stats.sentence()
    }

    /// Brings every lane's ages up to date, as far as the budget allows. Returns whether they all are.
    fn follow_ages(&mut self, frame: &FrameContext) -> bool {
        let (wanted, mut there) = (frame.overlays.contains(&Overlay::Age), true);
        for (lane, timeline) in self.lanes.iter_mut().zip(&self.timelines.lanes) {
            there &= lane.follow_ages(timeline, wanted, frame.budget);
        }
        there
    }

    /// Runs ahead to each lane's finished maze, then places its start and goal. Returns whether work remains.
    fn look_ahead(&mut self, budget: Budget) -> bool {
        let mut busy = self.timelines.look_ahead(budget);
        for (lane, timeline) in self.lanes.iter_mut().zip(&self.timelines.lanes) {
            let Some(end) = timeline.end().filter(|_| lane.puzzle.is_none()) else { continue };
            if !lane.placing_ends.is_busy() {
                lane.placing_ends = Task::new(end.clone().complete_async());
            }
            lane.puzzle = lane.placing_ends.work(budget);
            lane.live_stats.fresh |= lane.puzzle.is_some();
            busy |= lane.puzzle.is_none();
        }
        // At the end the live stats are the finished ones, and a second survey would only slow them.
        if let Some(puzzle) = self.lanes[0]
            .puzzle
            .as_ref()
            .filter(|_| self.finals.is_none() && !self.timelines.lanes[0].at_end())
        {
            if !self.surveying.is_busy() {
                let puzzle = puzzle.clone();
                self.surveying = Task::new(async move { puzzle.survey().await.stats });
            }
            self.finals = self.surveying.work(budget);
            busy |= self.finals.is_none();
        }
        busy
    }
}

fn shows_ends(lane: &Timeline<Run>, overlays: &[Overlay]) -> bool {
    Scene::shows_ends(lane.shown(), lane.at_end(), overlays)
}

impl Stage for Carving {
    offers!(picture, timed, interactive);

    fn work(&mut self, mut frame: FrameContext) -> Report {
        self.narration.search(self.timelines.lanes[0].shown(), &mut frame);
        // A run that plays waits for its colours, and a picture that is still waits to be shown until it has them.
        let is_playing = frame.playback.transport.playing;
        let waits = is_playing && !self.follow_ages(&frame);
        let there = waits
            || self.timelines.follow(&mut frame)
                && (self.follow_ages(&frame) || frame.playback.transport.playing);
        let (moving, mut busy, mut changed, mut measured) =
            (frame.playback.transport.playing, !there, false, there);
        if there && self.lanes.len() == 1 {
            changed |= self.narration.follow(&self.timelines.lanes[0], &frame);
        }
        // Do the work that this frame needs first. Looking ahead and measuring get what is left of the budget.
        for (lane, timeline) in self.lanes.iter_mut().zip(&self.timelines.lanes) {
            let run = timeline.shown();
            if !frame.overlays.contains(&Overlay::Weights) {
                lane.weights = None;
            } else if lane.weights.is_none() {
                lane.weights = run.weights();
                changed |= lane.weights.is_some();
            }
            if lane.step.replace(run.steps()) != Some(run.steps()) {
                lane.trail.set(run.maze().grid(), run.trail());
                changed = true;
            }
            if there {
                lane.live_stats.count(run.maze(), run.steps());
            }
        }
        // While playing, looking ahead and measuring take turns at the budget, so neither starves.
        self.looks_ahead_first = !self.looks_ahead_first || !moving;
        if there && self.looks_ahead_first {
            busy |= self.look_ahead(frame.budget);
        }
        for (lane, timeline) in self.lanes.iter_mut().zip(&self.timelines.lanes) {
            let run = timeline.shown();
            lane.live_stats.update_tree(
                [run.maze(), run.unbraided()],
                run.steps(),
                lane.puzzle.as_ref(),
                frame.overlays,
            );
            let ready = there && (lane.puzzle.is_some() || !timeline.at_end());
            measured &= ready
                && lane.live_stats.work(
                    run.maze(),
                    run.steps(),
                    lane.puzzle.as_ref(),
                    frame.overlays,
                    moving,
                    frame.budget,
                );
        }
        if there && !self.looks_ahead_first {
            self.look_ahead(frame.budget);
            busy = true;
        }
        self.lanes.iter_mut().for_each(|lane| changed |= std::mem::take(&mut lane.live_stats.fresh));
        if measured && self.timelines.lanes[0].at_end() {
            self.finals = self.lanes[0].live_stats.stats();
        }
        let status = match self.timelines.at_end() {
            _ if !there => Status::Behind,
            // Painting the finished maze before it has its ends would mean painting it twice.
            true if !moving && self.lanes.iter().any(|lane| lane.puzzle.is_none()) => Status::Behind,
            _ if !measured || self.narration.is_busy() => Status::Measuring,
            true => Status::Done,
            false => Status::Midway,
        };
        Report { status, changed, busy: busy || !measured || self.narration.is_busy(), next_tick: None }
    }

    fn describe(&self, patches: &mut Patches, _: ViewContext) {
        let (run, recipe) = (self.run(), self.run().recipe());
        let about = run.about();
        let how = run.stage().caption().unwrap_or(about.how);
        let (grid, flaws) = (run.maze().grid(), self.flaws());
        let more = match flaws {
            Some(flaws) => flaws.sentence(),
            None if run.is_replay() => "They end in a perfect maze.".to_owned(),
            None => {
                format!("{} {}", recipe.texture(grid), recipe.algorithm.departure(grid).unwrap_or_default())
            }
        };
        let first_loop = flaws.and_then(|flaws| flaws.first_loop).map(|found| found.0.to_string());
        patches.show("first-loop", first_loop.is_some());
        patches.attribute("first-loop", "value", &first_loop.unwrap_or_default());
        patches.text("caption-title", about.name);
        patches.caption(how, &more);
        self.describe_stats(patches);
    }

    fn announcement(&self, ViewContext { link, .. }: ViewContext) -> String {
        let label =
            if self.run().is_replay() { self.run().about().name.to_owned() } else { link.recipe.label() };
        format!("{label}: {} {}", self.narration.sentence(), self.sentence(0))
    }
}

impl Picture for Carving {
    fn grid(&self) -> &Grid {
        self.run().maze().grid()
    }

    fn scenes<'a>(&'a self, overlays: &[Overlay], palette: &'a Palette) -> Vec<Scene<'a>> {
        let scene = |(lane, timeline): (&'a Lane, &'a Timeline<Run>)| {
            let scene = Scene::of_carving(timeline.shown(), timeline.at_end(), &lane.trail, palette);
            let puzzle = lane.puzzle.as_ref().filter(|_| shows_ends(timeline, overlays));
            let scene =
                match self.flaws.as_ref().filter(|_| timeline.at_end() && timeline.shown().is_replay()) {
                    Some((highlight, flaws)) => {
                        Scene { highlight: Some(highlight), thinking: Some(flaws), ..scene }
                    }
                    None => Scene { highlight: Some(&self.narration.highlight), ..scene },
                };
            lane.live_stats.decorate(
                Scene { puzzle, ages: lane.ages.as_ref(), weights: lane.weights.as_ref(), ..scene },
                overlays,
            )
        };
        self.lanes.iter().zip(&self.timelines.lanes).map(scene).collect()
    }

    fn legend(&self, ViewContext { palette, overlays, .. }: ViewContext) -> Vec<LegendKey> {
        let (mut keys, by_age) = (Vec::new(), overlays.contains(&Overlay::Age));
        if !self.timelines.at_end() {
            if !self
                .timelines
                .lanes
                .iter()
                .all(|lane| lane.shown().recipe().algorithm == Algorithm::OriginShift)
            {
                keys.push((
                    if palette.look == mazewright::link::Look::Ribbons { "pip" } else { "cell" },
                    palette.uncarved,
                    "Uncarved".to_owned(),
                ));
                keys.extend((!by_age).then(|| ("cell", palette.carved(), "Carved".to_owned())));
            }
            for run in self.timelines.lanes.iter().map(Timeline::shown) {
                // Ages cover the marks of carved cells. A frontier and a walk's trail are not yet carved.
                let walks = matches!(
                    run.recipe().algorithm,
                    Algorithm::Wilson | Algorithm::Houston | Algorithm::Division
                );
                for &(mark, name) in
                    run.about().legend.iter().filter(|key| !by_age || walks || key.0 == Mark::Frontier)
                {
                    let shape = if matches!(mark, Mark::Set(_)) { "sets" } else { "cell" };
                    keys.push((shape, palette.of(mark), name.to_owned()));
                }
            }
            let divides = |lane: &Timeline<Run>| lane.shown().recipe().algorithm == Algorithm::Division;
            if self.timelines.lanes.iter().any(divides) && !self.run().maze().grid().is_rectangle() {
                keys.push(("sets", palette.paper, "Its two parts".to_owned()));
            }
            if self.timelines.lanes.iter().any(|lane| lane.shown().target().is_some()) {
                keys.push(("target", palette.route, "Its target".to_owned()));
            }
            if self
                .timelines
                .lanes
                .iter()
                .any(|lane| lane.shown().stage() == mazewright::recipe::Stage::Pruning)
                && !by_age
            {
                keys.push(("cell", palette.of(Mark::Spent), "Filled in".to_owned()));
            }
            keys.push(("dot", palette.head, "Working here".to_owned()));
        }
        if let Some((highlight, flaws)) = self.flaws.as_ref().filter(|_| self.timelines.lanes[0].at_end()) {
            keys.extend(super::narration::legend(highlight, palette));
            keys.extend(
                flaws.left_out.first().map(|_| ("cell", palette.of(Mark::Spent), "Left out".to_owned())),
            );
        }
        keys
    }

    fn shows_ends(&self, overlays: &[Overlay]) -> bool {
        self.puzzle().is_some() && shows_ends(&self.timelines.lanes[0], overlays)
    }

    fn finals(&self) -> Option<Stats> {
        self.finals
    }

    fn puzzle(&self) -> Option<&Puzzle> {
        self.lanes[0].puzzle.as_ref()
    }
}

impl Timed for Carving {
    fn narration(&self) -> Option<&Narration> {
        Some(&self.narration)
    }

    fn clock(&self) -> Clock {
        self.timelines.clock()
    }
}

impl Interactive for Carving {
    fn obey(&mut self, command: StageCommand, _: bool) {
        self.narration.obey(command);
    }
}

//! A maze as the page shows it: at some step, in lanes, with overlays or as its tree.

use kurbo::{Rect, Vec2};

use super::captions;
use super::replay::{MOST_STEPS, replay};
use crate::carve::WallWeights;
use crate::draw::legend::{self, Key};
use crate::draw::{Ages, Drawing, Highlight, Measurement, Palette, Pens, Scene, Trail};
use crate::format::{Format, Options};
use crate::grid::Pose;
use crate::link::{Link, Moment, Overlay, View};
use crate::maze::{Thinking, Tree};
use crate::task::finish;
use crate::text::{counted, grouped};
use crate::timeline::{END, Stepper, Watchable};
use crate::{Attempt, Error, Puzzle, Result, Run, Source};

enum Work {
    /// The maze is finished, and the steps that made it are not known.
    None,
    Carving(Run),
    Solving(Attempt),
}

struct Lane {
    work: Work,
    puzzle: Puzzle,
    length: u64,
    ages: Option<Ages>,
    weights: Option<WallWeights>,
    pose: Pose,
}

/// The lanes of a link's view, on one clock.
pub(crate) struct Lanes {
    all: Vec<Lane>,
    overlays: Vec<Overlay>,
    step: u64,
    /// The step that the link names.
    moment: u64,
    /// The box round one maze with its heading and its queue, and the height of the heading's letters, or 0 if it has none.
    slot: Rect,
    letters: f64,
    /// Where a lane lists its queue, and where the legend is. Either may have no area.
    queue: Rect,
    legend: Rect,
}

impl Lane {
    fn carving((run, length): (Run, u64)) -> Self {
        Self {
            puzzle: run.clone().complete(),
            work: Work::Carving(run.counting_visits()),
            length,
            ages: None,
            weights: None,
            pose: Pose::default(),
        }
    }

    fn solving(attempt: Attempt) -> Self {
        Self {
            puzzle: attempt.puzzle().clone(),
            length: attempt.clone().count() as u64,
            work: Work::Solving(attempt),
            ages: None,
            weights: None,
            pose: Pose::default(),
        }
    }
}

fn lanes_of(source: &Source, link: &Link) -> Result<Vec<Lane>> {
    let refuse = |why: &str| Error::Setting(format!("view: {why}"));
    let own = || replay(source, MOST_STEPS);
    match (link.view, link.moment) {
        (View::Solve, _) => {
            let lane = |solver| source.checked_attempt(solver, link.solver_options).map(Lane::solving);
            link.all_solvers().into_iter().map(lane).collect()
        }
        (View::Carve, Moment::End | Moment::Playing) => Ok(vec![own().map_or_else(
            || Lane {
                work: Work::None,
                puzzle: source.puzzle.clone(),
                length: 0,
                ages: None,
                weights: None,
                pose: Pose::default(),
            },
            Lane::carving,
        )]),
        (View::Carve | View::Race, _) => {
            let (run, length) =
                own().ok_or_else(|| refuse("the carving of this maze is not known, or too long to draw"))?;
            let recipe =
                if run.is_replay() { run.recipe().on(run.maze().grid())? } else { run.recipe().clone() };
            let rival = |&algorithm| {
                let run = recipe.with_algorithm(algorithm).run()?;
                let length = run.clone().advance(MOST_STEPS);
                (length < MOST_STEPS)
                    .then(|| Lane::carving((run, length)))
                    .ok_or_else(|| refuse("the race is too long to draw"))
            };
            std::iter::once(Ok(Lane::carving((run.clone(), length))))
                .chain(link.racing().iter().map(rival))
                .collect()
        }
        _ => Err(refuse("only carve, race and solve can be drawn")),
    }
}

impl Lanes {
    /// The lanes before their first step.
    pub(crate) fn new(source: &Source, link: &Link) -> Result<Self> {
        let mut pose = link.turn.map_or_else(Pose::default, Pose::of_degrees);
        pose.flatness = link.shows_net().into();
        let grid = &source.puzzle.grid().posed(pose);
        let most = if link.overlays.contains(&Overlay::Tree) && grid.cell_count() > Tree::MOST_CELLS {
            Some(format!("the tree is drawn for up to {} cells", grouped(Tree::MOST_CELLS)))
        } else {
            (u64::from(grid.len()) * u64::from(link.lanes()) > Link::MOST_DRAWN_CELLS).then(|| {
                format!(
                    "a maze is drawn as on screen up to {} cells, in all lanes together",
                    grouped(Link::MOST_DRAWN_CELLS)
                )
            })
        };
        if let Some(most) = most {
            return Err(Error::TooLarge(most));
        }
        // Whole units keep the walls of every lane on whole pixels.
        let margin = (grid.bounds().size().max_side() / 30.0).ceil();
        let mut slot = grid.bounds().inflate(margin, margin).expand();
        let letters = match link.view {
            _ if link.lanes() > 1 => slot.width() / 22.0,
            View::Solve => slot.width() / 36.0,
            _ => 0.0,
        };
        let moment = if let Moment::Step(step) = link.moment { step } else { END };
        let (mut all, mut overlays) = (lanes_of(source, link)?, link.drawn_overlays());
        for lane in &mut all {
            lane.pose = pose;
        }
        let queue_width = if overlays.contains(&Overlay::Queue) { (10.0 * letters).ceil() } else { 0.0 };
        let queue = Rect { x0: slot.x1, x1: slot.x1 + queue_width, ..grid.bounds() };
        (slot.x1, slot.y0) = (queue.x1, slot.y0 - (3.0 * letters).ceil());
        // The link of a view names no algorithm, so only the runs can tell whether there are weights.
        if link.overlays.contains(&Overlay::Weights) {
            for lane in &mut all {
                lane.weights = if let Work::Carving(run) = &lane.work { run.weights() } else { None };
            }
            if all.iter().all(|lane| lane.weights.is_none()) {
                return Err(Error::Setting(
                    "view: only the carvings of kruskal and true-prim have weights".into(),
                ));
            }
            overlays.push(Overlay::Weights);
        }
        for lane in all.iter_mut().filter(|_| overlays.contains(&Overlay::Age)) {
            let Work::Carving(run) = &lane.work else {
                return Err(Error::Setting(
                    "view: the carving of this maze is not known, so its cells have no ages; use show=flood"
                        .into(),
                ));
            };
            lane.ages = Some(Ages::new(run.clone()));
        }
        let mut lanes = Self { all, overlays, step: 0, moment, slot, letters, queue, legend: Rect::ZERO };
        let frame = lanes.frame();
        lanes.legend = Rect::new(frame.x0 + margin, frame.y1, frame.x1 - margin, frame.y1);
        // The longest legend is the one for cells that have room for all their numbers.
        let keys = lanes.keys(&Palette::default(), 1e-3, true);
        lanes.legend.y1 += lanes.draw_legend(&keys, &Palette::default()).1.ceil();
        Ok(lanes)
    }

    /// The lanes, advanced to the step that the link names.
    pub(crate) fn at_its_moment(source: &Source, link: &Link) -> Result<Self> {
        let mut lanes = Self::new(source, link)?;
        lanes.advance(lanes.moment.min(lanes.length()));
        for _ in (0..100).take_while(|_| link.turn.is_none()) {
            lanes.follow(0.1);
        }
        Ok(lanes)
    }

    pub(crate) fn are_solids(&self) -> bool {
        self.all.iter().any(|lane| lane.puzzle.grid().is_solid() && lane.pose.flatness < 1.0)
    }

    /// Whether cells take their colours from the palette's scale.
    pub(crate) fn are_coloured(&self) -> bool {
        self.overlays.iter().any(|it| matches!(it, Overlay::Age | Overlay::Flood | Overlay::Visits))
    }

    pub(crate) fn length(&self) -> u64 {
        self.all.iter().map(|lane| lane.length).max().unwrap_or(0)
    }

    pub(crate) fn advance(&mut self, steps: u64) {
        self.step += steps;
        for lane in &mut self.all {
            // One step more lets a lane find that it has ended.
            let steps = steps + u64::from(self.step >= lane.length);
            lane.ages.iter_mut().for_each(|ages| ages.advance(steps));
            match &mut lane.work {
                Work::None => {}
                Work::Carving(run) => drop(run.advance(steps)),
                Work::Solving(attempt) => drop(Stepper::advance(attempt, steps)),
            }
        }
    }

    /// Turns each lane's solid for some `seconds`, to keep its walker in view.
    pub(crate) fn follow(&mut self, seconds: f64) {
        for lane in self.all.iter_mut().filter(|lane| self.step < lane.length) {
            let walker = match &lane.work {
                Work::None => None,
                Work::Carving(run) => run.head(),
                Work::Solving(attempt) => attempt.head(),
            };
            if let Some(walker) = walker {
                lane.pose.follow(lane.puzzle.grid(), walker, seconds);
            }
        }
    }

    /// Turns each lane's solid as that of `other` is turned.
    pub(crate) fn turn_like(&mut self, other: &Self) {
        self.all.iter_mut().zip(&other.all).for_each(|(lane, other)| lane.pose = other.pose);
    }

    /// How far a lane lies from the first. Four make a square.
    fn offset(&self, lane: usize) -> Vec2 {
        let columns = if self.all.len() == 4 { 2 } else { 3 };
        Vec2::new((lane % columns) as f64 * self.slot.width(), (lane / columns) as f64 * self.slot.height())
    }

    pub(crate) fn frame(&self) -> Rect {
        let lanes = self.slot.union(self.slot + self.offset(self.all.len() - 1));
        Rect { y1: lanes.y1 + self.legend.height(), ..lanes }
    }

    /// The legend of a search, or of weights. Any other view has none.
    fn keys(&self, palette: &Palette, pixel: f64, with_ends: bool) -> Vec<Key> {
        let mut keys: Vec<Key> = Vec::new();
        for lane in &self.all {
            let cell_size = Scene::cell_size_in_a_file(lane.puzzle.grid(), pixel);
            let scene = Scene {
                cell_size,
                weights: lane.weights.as_ref(),
                ..Scene::of_puzzle(&lane.puzzle, palette)
            };
            let own = match &lane.work {
                Work::Solving(attempt) => {
                    let ends = [("dot", "Start"), ("star", "Goal")]
                        .map(|(shape, name)| (shape, palette.route, name.to_owned()));
                    let searched = legend::of_solver(attempt, &scene.solved_by(attempt, &self.overlays));
                    [&ends[..2 * usize::from(with_ends)], &searched, &legend::of_ground(&scene)].concat()
                }
                _ if lane.weights.is_some() => legend::of_ground(&scene),
                _ => Vec::new(),
            };
            for key in own {
                keys.extend((!keys.contains(&key)).then_some(key));
            }
        }
        keys
    }

    fn draw_legend(&self, keys: &[Key], palette: &Palette) -> (Drawing, f64) {
        legend::draw(keys, self.legend, self.legend.width() / 56.0, palette.ink)
    }

    /// Draws the lanes at their current step. A `still` picture of one lane also highlights what that step did.
    pub(crate) fn drawing(&self, options: &Options, pens: Pens, still: bool) -> Drawing {
        let (palette, mut drawing) = (options.palette(), Drawing::default());
        let mut overlays = self.overlays.clone();
        overlays.extend(options.solution.then_some(Overlay::Solution));
        overlays.extend(options.inset.then_some(Overlay::Inset));
        for (index, lane) in self.all.iter().enumerate() {
            let (maze, height) =
                self.draw_lane(lane, &overlays, &palette, pens, still && self.all.len() == 1);
            let queue = match &lane.work {
                Work::Solving(attempt) if self.queue.width() > 0.0 => {
                    captions::queue(attempt, self.queue, &palette)
                }
                _ => Drawing::default(),
            };
            drawing.place(
                maze.with(queue).with(self.heading(index, height, &palette)),
                1.0,
                self.offset(index),
            );
        }
        // A PDF's page names the ends at its foot.
        drawing.with(
            self.draw_legend(&self.keys(&palette, pens.pixel, options.format != Format::Pdf), &palette).0,
        )
    }

    /// Draws a lane. Also returns the depth of its tree in words, if the tree is unfolded.
    fn draw_lane(
        &self,
        lane: &Lane,
        overlays: &[Overlay],
        palette: &Palette,
        pens: Pens,
        highlights: bool,
    ) -> (Drawing, Option<String>) {
        let (shows, ended) = (|overlay| overlays.contains(&overlay), self.step >= lane.length);
        let (puzzle, mut trail) = (&lane.puzzle, Trail::default());
        let palette = &palette.with_faded_walls(if shows(Overlay::Tree) { Palette::UNDER_TREE } else { 0 });
        let (scene, skeleton, explained) = match &lane.work {
            Work::None => (Scene::of_puzzle(puzzle, palette), puzzle.maze(), None),
            Work::Solving(attempt) => (
                Scene::of_puzzle(puzzle, palette).solved_by(attempt, overlays),
                puzzle.maze(),
                attempt.explained_step(),
            ),
            Work::Carving(run) => {
                trail.set(puzzle.grid(), run.trail());
                let most = Scene::most_visits(self.step, puzzle.grid());
                let scene = Scene {
                    puzzle: Scene::shows_ends(run, ended, overlays).then_some(puzzle),
                    visits: (shows(Overlay::Visits) && self.all.len() > 1).then_some((run, most)),
                    ..Scene::of_carving(run, ended, &trail, palette)
                };
                (scene, run.unbraided(), run.explained_step())
            }
        };
        let start = puzzle.start().cell;
        let wants = Measurement::wants(overlays);
        let measurement =
            wants.contains(&true).then(|| finish(Measurement::new(scene.maze, Some(puzzle), wants)));
        let highlight =
            explained.filter(|_| highlights && !ended).map(|explained| Highlight::of(&explained, scene.maze));
        let tree = shows(Overlay::Tree).then(|| Tree::new(scene.maze, skeleton, start));
        let hangs = tree.is_some()
            && shows(Overlay::Unfolded)
            && self.step >= self.length()
            && scene.thinking.is_none();
        let scene = Scene {
            highlight: highlight.as_ref(),
            ages: lane.ages.as_ref(),
            weights: lane.weights.as_ref(),
            cell_size: Scene::cell_size_in_a_file(puzzle.grid(), pens.pixel),
            tree: tree.as_ref(),
            unfolded: f64::from(u8::from(hangs)),
            dead_ends: shows(Overlay::DeadEnds),
            inset: shows(Overlay::Inset),
            ..measurement.as_ref().map_or(scene, |measurement| measurement.decorate(scene))
        };
        let grid = puzzle.grid().posed(lane.pose);
        let drawing = if grid.is_posed() { scene.posed(&grid) } else { scene }.draw_whole(pens);
        (drawing, tree.as_ref().filter(|_| hangs).map(Tree::height))
    }

    /// Draws a lane's name and its steps, or its tree's `height`. A single carving has no heading.
    fn heading(&self, index: usize, height: Option<String>, palette: &Palette) -> Drawing {
        let lane = &self.all[index];
        let steps = counted(self.step.min(lane.length), "step");
        let (name, standing) = match &lane.work {
            Work::Carving(run) if self.all.len() > 1 => {
                (run.name(), if self.step < lane.length { steps } else { format!("done in {steps}") })
            }
            Work::Solving(attempt) if self.step < lane.length => (attempt.name(), steps),
            Work::Solving(attempt) => {
                let result = |cost| format!("done in {steps}, at a cost of {cost}");
                (attempt.name(), attempt.cost().map_or_else(|| format!("gave up after {steps}"), result))
            }
            _ => return Drawing::default(),
        };
        let (area, colours) = (Rect { x1: self.queue.x0, ..self.slot }, [palette.lanes[index], palette.ink]);
        captions::heading([name, &height.unwrap_or(standing)], area, self.letters, colours)
    }
}

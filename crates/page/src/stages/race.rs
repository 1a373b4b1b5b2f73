//! The Race view: several carvers on one clock, their chart, and the results of a series of races.

use kurbo::{Size, Vec2};
use mazewright::draw::{Palette, Scene};
use mazewright::lab::jobs::Request;
use mazewright::link::{Link, Overlay};
use mazewright::text::{counted, fixed, grouped, listed, percent};
use mazewright::timeline::{Timeline, Watchable, last_change_of_lead};
use mazewright::{Grid, Puzzle, Run};

use super::carving::Carving;
use super::lanes::{self, Runner};
use super::{Charted, FrameContext, LegendKey, Picture, Report, Stage, Timed, ViewContext, offers};
use crate::canvas::chart::Figure;
use crate::patches::Patches;
use crate::state::experiments::{Experiment, Experiments, table_row};
use crate::state::playback::Clock;

pub struct Race {
    carving: Carving,
    series: Request,
    /// The sentence on the settings that the series ignores.
    ignored: String,
}

impl Race {
    pub fn new(carving: Carving, link: &Link) -> Self {
        let series = Request::series(link);
        Self { carving, ignored: series.ignored(&link.recipe), series }
    }

    fn lanes(&self) -> &[Timeline<Run>] {
        &self.carving.timelines.lanes
    }

    fn cells(&self) -> u32 {
        self.lanes()[0].shown().maze().grid().cell_count()
    }

    /// How much of its maze a run has made. It is no count of cells: one of Kruskal's passages may carve two, or none.
    fn percent_done(&self, run: &Run) -> String {
        fixed(percent(run.cells_carved(), self.cells()).floor(), 0)
    }

    /// The number of visits that gets the brightest colour.
    fn most_visits(&self) -> u32 {
        Scene::most_visits(self.carving.timelines.clock().shown, self.lanes()[0].shown().maze().grid())
    }

    fn change_of_lead(&self) -> Option<(u64, usize)> {
        let curves: Vec<_> = self.lanes().iter().map(Timeline::curve).collect();
        let change = last_change_of_lead(&curves, self.carving.timelines.clock().shown)?;
        // Ranks go by total steps, and the first lane to join every cell may still have steps to take.
        let all = self.runners();
        let winners: Vec<usize> = (0..all.len()).filter(|&lane| all[lane].place(&all) == "1st").collect();
        match winners[..] {
            _ if winners.is_empty() || winners.contains(&change.1) => Some(change),
            [winner] => Some((self.lanes()[winner].length(), winner)),
            _ => None,
        }
    }

    fn runners(&self) -> Vec<Runner<'_>> {
        let mut all: Vec<Runner> = self.lanes().iter().map(Runner::of).collect();
        all[0].has_finished &= self.carving.flaws().is_none();
        all
    }

    /// A text description of the chart.
    fn story(&self) -> String {
        let status = |lane: &Timeline<Run>| match lane.shown() {
            run if lane.at_end() => {
                format!("{} finished in {}", lane.shown().name(), counted(run.steps(), "step"))
            }
            run => format!("{} is {}% done", run.name(), self.percent_done(run)),
        };
        let lead = self.change_of_lead().map(|(step, lane)| {
            format!(
                " The lead last changed near step {}, to {}.",
                grouped(step),
                self.lanes()[lane].shown().name()
            )
        });
        format!(
            "{}.{}",
            listed(&self.lanes().iter().map(status).collect::<Vec<_>>(), "and"),
            lead.unwrap_or_default()
        )
    }
}

impl Stage for Race {
    offers!(picture, timed, charted);

    fn work(&mut self, frame: FrameContext) -> Report {
        self.carving.work(frame)
    }

    fn describe(&self, patches: &mut Patches, context: ViewContext) {
        self.carving.describe_stats(patches);
        lanes::describe(patches, &self.runners(), context, &|lane| {
            let run = self.lanes()[lane].shown();
            let (done, steps) = (self.percent_done(run), counted(run.steps(), "step"));
            [format!("{done}% done · {steps}"), format!(" · {} carved nothing", grouped(run.idle_steps()))]
        });
        let how = |(index, lane): (usize, &Timeline<Run>)| {
            let how = lane.shown().about().how.to_owned();
            let finished = self.carving.timelines.at_end();
            let words = match self.carving.flaws().filter(|_| index == 0) {
                Some(flaws) => format!("{} So it has no place.", flaws.sentence()),
                None if finished => self.carving.sentence(index),
                None => how,
            };
            format!("{}: {words}", lane.shown().name())
        };
        let has_seed = context.link.maze.is_none();
        patches.text(
            "caption-title",
            if has_seed { "Same grid, same seed, one clock" } else { "Same grid, one clock" },
        );
        let lanes: Vec<_> = self.lanes().iter().enumerate().map(how).collect();
        patches.caption(
            "The algorithms take their steps together, so the one that needs the fewest wins.",
            &lanes.join("\n\n"),
        );
        patches.attribute("chart", "aria-label", &format!("Percent done against steps. {}", self.story()));
        if let Some(series) = context.experiments.get(&self.series) {
            series.show_progress(patches, "series");
            patches.text("series-verdict", &super::lab::verdict(series, &self.ignored));
            patches.rows("series-rows", series.rows("figures").into_iter().map(table_row).collect());
        }
    }

    fn announcement(&self, context: ViewContext) -> String {
        let series = context.experiments.get(&self.series).filter(|series| series.is_complete());
        series.map_or_else(|| self.story(), Experiment::verdict)
    }
}

impl Picture for Race {
    fn grid(&self) -> &Grid {
        self.carving.grid()
    }

    fn scenes<'a>(&'a self, overlays: &[Overlay], palette: &'a Palette) -> Vec<Scene<'a>> {
        let most = overlays.contains(&Overlay::Visits).then(|| self.most_visits());
        let scenes = self.carving.scenes(overlays, palette).into_iter().zip(self.lanes());
        scenes.map(|(scene, lane)| Scene { visits: most.map(|most| (lane.shown(), most)), ..scene }).collect()
    }

    fn legend(&self, context: ViewContext) -> Vec<LegendKey> {
        let mut keys = self.carving.legend(context);
        if context.overlays.contains(&Overlay::Visits) {
            keys.push((
                "ramp",
                context.palette.paper,
                format!("Visits, 1 to {} or more", self.most_visits()),
            ));
        }
        keys
    }

    fn shows_ends(&self, overlays: &[Overlay]) -> bool {
        self.lanes().iter().any(Timeline::at_end) || self.carving.shows_ends(overlays)
    }

    fn puzzle(&self) -> Option<&Puzzle> {
        self.carving.puzzle()
    }
}

impl Timed for Race {
    fn clock(&self) -> Clock {
        self.carving.clock()
    }
}

impl Charted for Race {
    fn figure(&self, size: Size, ViewContext { palette, .. }: ViewContext) -> Option<Figure> {
        let clock = self.carving.timelines.clock();
        let mut chart =
            lanes::chart(size, palette, &self.runners(), clock.length, ("Percent done", self.cells()));
        if let Some((step, lane)) = self.change_of_lead() {
            let (x, text) = (step as f64, format!("{} overtakes", self.lanes()[lane].shown().name()));
            let (align, gap) = if 2 * step > clock.length { ("right", -5.0) } else { ("left", 5.0) };
            chart.line(&[(x, 0.0), (x, 100.0)], palette.branch, 1.0);
            chart.label(text, chart.at((x, 0.0)) + Vec2::new(gap, -10.0), align, palette.lanes[lane]);
        }
        Some(chart.figure)
    }

    fn requests(&self) -> &[Request] {
        std::slice::from_ref(&self.series)
    }

    fn csv(&self, _: &str, experiments: &Experiments) -> Option<String> {
        experiments.get(&self.series).and_then(|series| series.csv("figures", &series.rows("figures")))
    }
}

//! What a race of carvers and a race of solvers share: places, headings and a chart.

use kurbo::Size;
use mazewright::draw::Palette;
use mazewright::text::{fixed, percent};
use mazewright::timeline::{Curve, Timeline, Watchable};

use super::ViewContext;
use crate::canvas::chart::Chart;
use crate::patches::{Patches, Prop};

/// One lane's progress in a race.
pub struct Runner<'a> {
    pub name: &'static str,
    pub steps: u64,
    /// Whether the lane has ended successfully.
    pub has_finished: bool,
    pub progress: u32,
    pub curve: &'a Curve,
}

impl<'a> Runner<'a> {
    pub fn of<W: Watchable>(lane: &'a Timeline<W>) -> Self {
        let shown = lane.shown();
        Self {
            name: shown.name(),
            steps: shown.position(),
            has_finished: lane.at_end(),
            progress: shown.progress(),
            curve: lane.curve(),
        }
    }

    /// The lane's rank, such as `1st`, or `""` until it finishes. Fewer steps rank higher.
    pub fn place(&self, all: &[Self]) -> &'static str {
        let ahead = all.iter().filter(|other| other.has_finished && other.steps < self.steps);
        if self.has_finished { ["1st", "2nd", "3rd", "4th"][ahead.count()] } else { "" }
    }
}

/// Fills in each lane's heading: name, rank and two `counts`. The second count is shown only in a wide lane.
pub fn describe(
    patches: &mut Patches,
    all: &[Runner],
    context: ViewContext,
    counts: &dyn Fn(usize) -> [String; 2],
) {
    let pixels = |length: f64| format!("{}px", fixed(length / context.screen.ratio, 1));
    let panes = context.screen.panes(all.len());
    let heading = |(index, runner): (usize, &Runner)| {
        let [counts, more] = counts(index);
        vec![
            ("", Prop::Style("left"), pixels(panes[index].x0)),
            ("", Prop::Style("top"), pixels(panes[index].y0)),
            ("", Prop::Style("width"), pixels(panes[index].width())),
            ("", Prop::Style("--colour"), context.palette.lanes[index].to_string()),
            ("name", Prop::Text, runner.name.to_owned()),
            ("place", Prop::Text, runner.place(all).to_owned()),
            ("counts", Prop::Text, counts),
            ("idle", Prop::Text, more),
        ]
    };
    patches.rows("lanes", all.iter().enumerate().map(heading).collect());
}

/// Plots each lane's progress, as a percentage of `cells`, against steps from 0 to `length`.
pub fn chart(
    size: Size,
    palette: &Palette,
    all: &[Runner],
    length: u64,
    (title, cells): (&str, u32),
) -> Chart {
    let mut chart = Chart::new(size, palette, ("Steps", length as f64), (title, 100.0));
    for (runner, &colour) in all.iter().zip(&palette.lanes) {
        let point = |step: u64| (step as f64, percent(runner.curve.at(step), cells));
        let mut points: Vec<_> = (0..200).map(|sample| point(runner.steps * sample / 200)).collect();
        points.push((runner.steps as f64, percent(runner.progress, cells)));
        chart.line(&points, colour, 2.0);
        chart.dot(points[200], colour);
    }
    chart
}

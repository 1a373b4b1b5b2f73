//! Explains the displayed step in words and pseudocode, and runs forward to a chosen line of the pseudocode.

use mazewright::draw::{Highlight, Palette};
use mazewright::link::{Moment, Overlay};
use mazewright::maze::Explanation;
use mazewright::task::{Task, pause};
use mazewright::text::grouped;
use mazewright::timeline::{Timeline, Watchable};

use super::{FrameContext, LegendKey, StageCommand};
use crate::patches::{Patches, Prop};

/// The highest speed, in steps a second, at which each step's sentence can still be read.
pub const READABLE: f64 = 3.0;

#[derive(Default)]
pub struct Narration {
    /// The step that was last explained, whether in words, and whether in pseudocode.
    told: Option<(u64, bool, bool)>,
    /// The explanation of that step. If no step is displayed, it holds only the pseudocode.
    explanation: Explanation,
    pub highlight: Highlight,
    /// The line that the user last asked to run to, and the step that runs it, once found.
    wanted: Option<(usize, Option<u64>)>,
    /// Whether the requested line never runs again.
    is_spent: bool,
    /// The final step's explanation, computed one step early because a finished run no longer has it.
    ending: Option<Explanation>,
    /// The search for the next step that runs the `wanted` line, and the step that the search began from.
    search: (Task<Option<u64>>, u64),
}

impl Narration {
    /// Handles [`StageCommand::RunTo`], and ignores other commands.
    pub fn obey(&mut self, command: StageCommand) {
        if let StageCommand::RunTo(line) = command {
            (self.wanted, self.search.0) = (Some((line, None)), Task::default());
        }
    }

    pub fn is_busy(&self) -> bool {
        self.wanted.is_some_and(|wanted| wanted.1.is_none())
    }

    /// Continues the search for the requested line, and seeks to its step once found.
    pub fn search(&mut self, shown: &impl Watchable, frame: &mut FrameContext) {
        let Some((line, None)) = self.wanted else { return };
        if !self.search.0.is_busy() {
            frame.playback.go(Moment::Step(shown.position()));
            self.search = (Task::new(next_use(shown.clone(), line)), shown.position());
        }
        if frame.playback.transport.moment() != Moment::Step(self.search.1) {
            (self.wanted, self.search.0) = (None, Task::default());
        } else if let Some(found) = self.search.0.work(frame.budget) {
            frame.playback.go(Moment::Step(found.unwrap_or(self.search.1)));
            (self.wanted, self.is_spent) = (found.map(|_| (line, found)), found.is_none());
        }
    }

    /// Updates the explanation to match the displayed step, and returns whether it changed.
    pub fn follow<F: Watchable>(&mut self, lane: &Timeline<F>, frame: &FrameContext) -> bool {
        let (shown, transport) = (lane.shown(), &frame.playback.transport);
        let is_slow =
            !transport.playing || transport.rate(lane.length()).is_some_and(|rate| rate <= READABLE);
        let (in_words, in_code) = (is_slow && !lane.at_end(), frame.overlays.contains(&Overlay::Code));
        let told = (in_words || in_code).then_some((shown.position(), in_words, in_code));
        // The length may become known while the step before the last is on show.
        if in_words && self.ending.is_none() && self.told == told {
            self.look_ahead(lane);
        }
        if std::mem::replace(&mut self.told, told) == told {
            return false;
        }
        self.is_spent = false;
        let (ending, last) =
            (self.ending.take(), told.filter(|_| !lane.at_end()).and_then(|_| shown.explained_step()));
        self.highlight = last
            .as_ref()
            .filter(|_| in_words)
            .map(|last| Highlight::of(last, shown.maze()))
            .unwrap_or_default();
        self.explanation = match (last, ending.filter(|_| lane.at_end())) {
            (Some((_, explanation)), _) | (None, Some(explanation)) => explanation,
            _ if in_code && (shown.position() == 0 || self.explanation.code.is_empty()) => {
                Explanation { code: first_code(lane), ..Explanation::default() }
            }
            _ => Explanation { code: std::mem::take(&mut self.explanation.code), ..Explanation::default() },
        };
        if !in_words && !lane.at_end() {
            self.explanation.sentence.clear();
        } else {
            self.look_ahead(lane);
        }
        true
    }

    fn look_ahead<F: Watchable>(&mut self, lane: &Timeline<F>) {
        if lane.end().is_some() && lane.shown().position() + 1 == lane.length() {
            let mut ahead = lane.shown().clone();
            self.ending = (ahead.advance(1), ahead.explained_step()).1.map(|told| told.1);
        }
    }

    pub fn sentence(&self) -> &str {
        &self.explanation.sentence
    }

    pub fn describe(&self, patches: &mut Patches) {
        if let Some((step, _, true)) = self.told {
            self.describe_code(patches, step);
        }
    }

    fn describe_code(&self, patches: &mut Patches, step: u64) {
        let explanation = &self.explanation;
        let asked = self.wanted.filter(|wanted| wanted.1 == Some(step)).map(|wanted| wanted.0);
        let running = asked.or(explanation.line);
        let row = |(line, text): (usize, &&str)| {
            vec![
                ("", Prop::Flag("data-ran"), crate::patches::flag(explanation.has_run(line))),
                (
                    "",
                    Prop::Optional("aria-current"),
                    if running == Some(line) { "step" } else { "" }.to_owned(),
                ),
                ("line", Prop::Attribute("value"), line.to_string()),
                ("line", Prop::Text, (*text).to_owned()),
            ]
        };
        patches.rows("code", explanation.code.iter().enumerate().map(row).collect());
        let store =
            explanation.store.map(|(name, count)| format!("{name}: {}", grouped(count))).unwrap_or_default();
        let period = if store.is_empty() || explanation.aside.is_empty() { "" } else { "." };
        let store = format!("{store}{period}{}", explanation.aside);
        patches.text(
            "code-store",
            if self.is_spent { "That line does not run again." } else { store.trim_start() },
        );
    }

    pub fn legend(&self, palette: &Palette) -> impl Iterator<Item = LegendKey> {
        legend(&self.highlight, palette)
    }
}

/// The legend entries for a step's highlight.
pub fn legend(highlight: &Highlight, palette: &Palette) -> impl Iterator<Item = LegendKey> {
    let Highlight { wall, choices, its_loop } = highlight;
    let is_gap =
        wall.is_some_and(|(edge, _)| !choices.iter().any(|&way| way == edge || way == edge.reversed()));
    let stands = wall.is_some_and(|wall| wall.1);
    let keys = [
        (stands, "line", palette.route, "This wall"),
        (wall.is_some() && !stands, "stumps", palette.route, "Opened"),
        (!choices.is_empty(), "pip", palette.route, if is_gap { "The gap" } else { "Choices" }),
        (!its_loop.is_empty(), "line", palette.lanes[3], "The loop"),
    ];
    keys.into_iter().filter(|key| key.0).map(|(_, shape, colour, name)| (shape, colour, name.to_owned()))
}

/// The pseudocode that a run begins with.
fn first_code<F: Watchable>(lane: &Timeline<F>) -> Vec<&'static str> {
    let first = lane.beginning().and_then(|mut run| (run.advance(1), run.explained_step()).1);
    first.map(|told| told.1.code).unwrap_or_default()
}

/// The next step that runs a line of the pseudocode now on show, if any does.
async fn next_use(mut run: impl Watchable, line: usize) -> Option<u64> {
    let mut code = run.explained_step().map(|told| told.1.code);
    while run.advance(1) == 1 {
        let (_, explanation) = run.explained_step()?;
        if *code.get_or_insert_with(|| explanation.code.clone()) == explanation.code
            && explanation.has_run(line)
        {
            return Some(run.position());
        }
        pause().await;
    }
    None
}

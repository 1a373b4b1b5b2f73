//! Shows two comparisons beside the live stats: their final values, and their values before the last change.

use mazewright::Stats;
use mazewright::text::{grouped, trimmed};

use crate::patches::{Patches, Prop};
use crate::stages::Picture;
use crate::state::playback::Clock;

type Measure = fn(Stats) -> Option<u32>;

/// Each stat's element id, how to read it, and whether it is a headline stat, which shows the comparisons.
const STATS: [(&str, Measure, bool); 6] = [
    ("stat-dead-ends", |stats| Some(stats.dead_ends), true),
    ("stat-solution", |stats| stats.solution, true),
    ("stat-corridor", |stats| Some(stats.longest_corridor), true),
    ("stat-cells", |stats| Some(stats.cells), false),
    ("stat-junctions", |stats| Some(stats.junctions), false),
    ("stat-loops", |stats| Some(stats.loops), false),
];

/// `was 28`, with the factor if it is large enough to be worth saying.
fn was(before: u32, now: Option<u32>) -> String {
    let factor =
        now.filter(|&now| now > 0 && before > 0).map_or(1.0, |now| f64::from(now) / f64::from(before));
    let (sign, factor) = if factor < 1.0 { ('÷', factor.recip()) } else { ('×', factor) };
    match (grouped(before), factor) {
        _ if now == Some(before) => "as before".to_owned(),
        (before, ..1.5) => format!("was {before}"),
        (before, _) => format!("was {before}, {sign}{}", trimmed(factor, u32::from(factor < 10.0))),
    }
}

/// `carving` is the clock of a maze that is being carved, and `before` holds the stats from before the last change.
pub fn describe(
    patches: &mut Patches,
    picture: Option<&dyn Picture>,
    carving: Option<Clock>,
    before: Option<Stats>,
) {
    let finals = picture.and_then(Picture::finals);
    for (id, measure, leads) in STATS {
        let finished = finals.and_then(measure);
        patches.attribute(id, "data-final", &finished.map(|number| number.to_string()).unwrap_or_default());
        if leads {
            let to_come = finished.filter(|_| carving.is_some_and(|clock| !clock.ended));
            patches.text(&format!("{id}-final"), &to_come.map(grouped).unwrap_or_default());
            let before = before.and_then(measure).map(|before| was(before, finished));
            patches.text(&format!("{id}-was"), &before.unwrap_or_default());
        }
    }
    let steps = carving.filter(|clock| clock.exact).map(|clock| clock.length.to_string());
    patches.attribute("stat-steps", "data-final", &steps.unwrap_or_default());
    let is_large = picture.is_some_and(|picture| picture.grid().cell_count() > 2500);
    patches.set("lead", Prop::Attribute("data-large"), &is_large.to_string());
}

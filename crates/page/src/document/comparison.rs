//! Marks each headline stat that the last change raised or lowered, and gives programs the final values.

use mazewright::Stats;
use mazewright::text::grouped;

use crate::patches::Patches;
use crate::stages::Picture;
use crate::state::playback::Clock;

type Measure = fn(Stats) -> Option<u32>;

/// Each stat's element id, how to read it, and whether it is a headline stat, which shows the last change.
const STATS: [(&str, Measure, bool); 6] = [
    ("stat-dead-ends", |stats| Some(stats.dead_ends), true),
    ("stat-solution", |stats| stats.solution, true),
    ("stat-corridor", |stats| Some(stats.longest_corridor), true),
    ("stat-cells", |stats| Some(stats.cells), false),
    ("stat-junctions", |stats| Some(stats.junctions), false),
    ("stat-loops", |stats| Some(stats.loops), false),
];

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
            let change = before.and_then(measure).zip(finished).filter(|(before, now)| before != now);
            let (sign, words) = change.map_or(("", String::new()), |(before, now)| {
                let (sign, way) = if now > before { ("↑", "up") } else { ("↓", "down") };
                (sign, format!("Finishes {way} from {}", grouped(before)))
            });
            let id = format!("{id}-was");
            patches.text(&id, sign);
            patches.show(&id, change.is_some());
            for name in ["title", "aria-label"] {
                patches.attribute(&id, name, &words);
            }
        }
    }
    let steps = carving.filter(|clock| clock.exact).map(|clock| clock.length.to_string());
    patches.attribute("stat-steps", "data-final", &steps.unwrap_or_default());
}

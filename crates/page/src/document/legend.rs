//! The legend, which names every mark that is in view.

use mazewright::draw::{Scene, legend};
use mazewright::link::{Overlay, View};

use crate::patches::{Patches, Prop};
use crate::stages::{LegendKey, Picture, Timed, ViewContext};

pub fn describe(
    patches: &mut Patches,
    stage: &dyn Picture,
    timed: Option<&dyn Timed>,
    context: ViewContext,
    scenes: &[Scene],
    flooding: bool,
) {
    let (ViewContext { link, overlays, palette, .. }, mut keys) = (context, stage.legend(context));
    keys.extend(timed.and_then(Timed::narration).into_iter().flat_map(|narration| narration.legend(palette)));
    keys.extend(scenes.iter().flat_map(legend::of_ground));
    let mut add = |shape, colour, name: &str| keys.push((shape, colour, name.to_owned()));
    let hangs = scenes.iter().any(|scene| scene.unfolded > 0.0);
    for tree in scenes.iter().filter_map(|scene| scene.tree) {
        if hangs {
            add("ramp", palette.paper, "Shallow to deep");
        } else {
            add("line", palette.branch, "The tree");
        }
        if tree.has_loops() {
            add("line", palette.lanes[3], "Makes a loop");
        }
    }
    if stage.grid().topology().levels > 1 && !hangs && !scenes.is_empty() {
        add("up", palette.stair, "Stair up");
        add("down", palette.stair, "Stair down");
    }
    if flooding {
        add("ramp", palette.paper, "Distance: near to far");
    }
    if !flooding && scenes.iter().any(|scene| scene.ages.is_some() && scene.visits.is_none()) {
        add("ramp", palette.paper, "Order of carving: first to last");
    }
    if let Some(puzzle) = stage.puzzle() {
        if stage.shows_ends(overlays) {
            add("dot", palette.route, "Start");
            add("star", palette.route, "Goal");
        }
        if !puzzle.collectibles().is_empty()
            && !hangs
            && (link.view == View::Solve || timed.is_none_or(|timed| timed.clock().ended))
        {
            add("gem", palette.collectible, "Collectible");
        }
        let quest =
            scenes.first().filter(|scene| scene.finished && !hangs).and_then(|scene| scene.puzzle?.quest());
        if let Some(quest) = quest {
            add("cell", palette.quest, "Door");
            add("hollow", palette.quest, "Box");
            if quest.guide.is_some() {
                add("hollow dot", palette.quest, "Guide");
            }
        }
        for overlay in overlays.iter().filter(|_| link.view != View::Play) {
            match overlay {
                Overlay::Solution => add("line", palette.route, "Solution"),
                Overlay::DeadEnds => add("cell", palette.dead_end, "Dead end"),
                Overlay::Corridor => add("cell", palette.corridor, "Longest corridor"),
                Overlay::Flood => add("ramp", palette.paper, "Distance: near to far"),
                Overlay::Visits
                | Overlay::Age
                | Overlay::Fog
                | Overlay::Code
                | Overlay::Tree
                | Overlay::Unfolded
                | Overlay::Inset
                | Overlay::Weights
                | Overlay::Numbers
                | Overlay::Queue
                | Overlay::Net => {}
            }
        }
    }
    let is_first = |&(index, key): &(usize, &LegendKey)| !keys[..index].contains(key);
    let row = |(_, (shape, colour, name)): (usize, &LegendKey)| {
        vec![
            ("swatch", Prop::Attribute("class"), (*shape).to_owned()),
            ("swatch", Prop::Style("--colour"), colour.to_string()),
            ("name", Prop::Text, name.clone()),
        ]
    };
    patches.rows("legend", keys.iter().enumerate().filter(is_first).map(row).collect());
}

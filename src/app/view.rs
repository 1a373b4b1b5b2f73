//! What the document shows of the page's state.

use super::patches::{Patches, Prop};
use super::place::Tool;
use super::rest::Rest;
use super::stage::{LegendKey, Narration, Stage, ViewContext};
use super::{App, lesson, settings_view};
use crate::carve::{Algorithm, Recording};
use crate::draw::Scene;
use crate::grid::{Grid, Wrap};
use crate::recipe::{Link, Overlay, Study, View};
use crate::solve::{Hand, Solver};
use crate::text::{Keyed, counted, grouped, listed};

pub(crate) fn patches(app: &App) -> Patches {
    let mut patches = Patches::default();
    describe_page(app, &mut patches);
    settings_view::describe(app, &mut patches);
    describe_views(&app.place.link, &mut patches);
    describe_transport(app, &mut patches);
    app.effort.describe(&mut patches, &app.place);
    lesson::describe(&mut patches, &app.place.link);
    if app.staging.rest == Rest::Ready {
        lesson::describe_pages(&mut patches, &app.place, &app.experiments);
    }
    if let Some((stage, context)) = app.on_show() {
        let note = app.staging.built.as_ref().and_then(|built| built.note.as_deref());
        let advice =
            stage.grid().filter(|_| context.link.view != View::Lab).map(how_to_read).unwrap_or_default();
        patches.text("remark", format!("{} {advice}", note.unwrap_or_default()).trim());
        stage.describe(&mut patches, context);
        patches.text("narration", stage.narration().map_or("", Narration::sentence));
        stage.narration().iter().for_each(|narration| narration.describe(&mut patches));
        patches.show("pseudocode", context.overlays.contains(&Overlay::Code) && stage.clock().is_some());
        app.comparison.describe(&mut patches, stage);
        let scenes = app.scenes();
        app.unfolding.describe(&mut patches, &scenes, context, app.may_unfold());
        describe_legend(&mut patches, stage, context, &scenes, app.ending.is_flooding());
    }
    patches
}

/// What a stranger needs to be told of a grid that leaves the flat page.
fn how_to_read(grid: &Grid) -> String {
    let form = grid.form();
    let seam = match form.wrap {
        Wrap::Flat => None,
        Wrap::Cylinder => {
            Some("Left meets right: a passage that leaves at a number comes back at the same number.")
        }
        Wrap::Torus => Some(
            "Left meets right and top meets bottom: a passage that leaves at a mark comes back at the same mark.",
        ),
        Wrap::Mobius => Some(
            "Left meets right upside down: a passage that leaves at a number comes back at the same number.",
        ),
    };
    let stairs = (form.levels > 1).then_some("A stair comes out in the same place on the next floor.");
    let bridges = form.weave.then_some("A passage goes straight on under a bridge, and cannot turn there.");
    [seam, stairs, bridges].into_iter().flatten().collect::<Vec<_>>().join(" ")
}

fn describe_page(app: &App, patches: &mut Patches) {
    let (link, tool, zoomed) = (&app.place.link, app.place.tool, app.screen.camera.is_zoomed());
    patches.attribute("page", "data-state", app.state());
    // Solvers that race are laid out as carvers are.
    let layout = if link.lanes() > 1 { View::Race } else { link.view };
    patches.attribute(
        "page",
        "data-view",
        match tool {
            Tool::Pan => layout.key(),
            Tool::Paint => "paint",
            Tool::Walls | Tool::Shift => "walls",
        },
    );
    patches.show("edited", tool == Tool::Walls);
    patches.show("stop-shifting", tool == Tool::Shift);
    let can_shift = link.recipe.algorithm == Algorithm::OriginShift && link.maze.is_none();
    patches.enable("keep-shifting", app.place.can_shift());
    patches.text(
        "keep-shifting",
        if app.place.can_shift() { "Keep shifting" } else { "Keep shifting (with no braid or weave)" },
    );
    patches.show("living", can_shift && (link.view, tool) == (View::Carve, Tool::Pan));
    patches.show("solver-lineup", link.view == View::Solve);
    patches.show("carver-lineup", link.view == View::Race);
    patches.enable("edit", tool == Tool::Pan && app.place.has_walls_to_edit());
    patches.attribute("page", "data-study", link.study.key());
    patches.attribute("page", "data-embed", &link.embed.to_string());
    patches.attribute(
        "page",
        "data-loaded",
        &if link.has_steps() { "steps".into() } else { link.maze.is_some().to_string() },
    );
    patches.text("notice", &app.messages.notice);
    patches.show("dismiss", !app.messages.notice.is_empty());
    patches.text("announcer", &app.messages.announcer.said);
    let label = app.place.title();
    patches.text("title", &format!("{label} · Mazewright"));
    patches.attribute("maze", "aria-label", &format!("Maze: {label}"));
    let cursor = match link.view {
        _ if matches!(tool, Tool::Paint | Tool::Walls) => "crosshair",
        _ if app.pointers.over_an_end => "move",
        View::Play => "pointer",
        _ if zoomed => "grab",
        _ => "default",
    };
    patches.set("maze", Prop::Style("cursor"), cursor);
    patches.enable("zoom-out", zoomed);
    patches.enable("zoom-fit", zoomed);
    patches.check("run-on", app.run_on);
    let waits = app.staging.lacks_code_for(&app.place);
    patches.show("busy", app.is_slow_to_build() && !waits);
    patches.show("waiting", waits);
    app.ending.describe(patches, link);
    if link.embed {
        let algorithm =
            if link.has_steps() { Recording::about() } else { link.recipe.algorithm.about() }.name;
        let rivals: Vec<&str> = link.rivals.iter().map(|rival| rival.about().name).collect();
        let name = match link.view {
            View::Solve => format!(
                "{label}, solved by {}",
                listed(&link.all_solvers().iter().map(|it| it.name()).collect::<Vec<_>>(), "and")
            ),
            View::Race => format!("{algorithm} against {}", listed(&rivals, "and")),
            View::Lab => format!("{algorithm} in the lab"),
            _ => label,
        };
        patches.text("embed-name", &name);
        patches.attribute("full-page", "href", &format!("?{}", Link { embed: false, ..app.link() }));
    }
}

/// The tabs, and the controls that belong to one view.
fn describe_views(link: &Link, patches: &mut Patches) {
    patches.press_one("view", Some(link.view));
    patches.enable("view-race", link.has_carving());
    for id in ["view-lab", "first-lane", "series"] {
        patches.enable(id, link.maze.is_none());
    }
    for overlay in
        Overlay::ALL.iter().filter(|overlay| !matches!(overlay, Overlay::Unfolded | Overlay::Inset))
    {
        patches.check(&format!("show-{}", overlay.key()), link.overlays.contains(overlay));
    }
    patches.choices("solvers", &mut Solver::ALL.iter().map(|&it| (it.key(), it.name(), it == link.solver)));
    let rivals = Solver::ALL.iter().filter(|it| **it != link.solver || link.solvers.contains(it));
    patches.choices("rival-solvers", &mut rivals.map(|it| (it.key(), it.name(), link.solvers.contains(it))));
    patches.show("hands", link.all_solvers().contains(&Solver::WallFollower));
    patches.press_one::<Hand>("hand", Some(link.hand));
    patches.press_one::<Study>("lab", Some(link.study));
    let option = |(key, name): (&str, &str)| {
        vec![("", Prop::Attribute("value"), key.to_owned()), ("", Prop::Text, name.to_owned())]
    };
    let lanes =
        [link.recipe.algorithm].into_iter().chain(link.rivals.iter().copied()).map(Keyed::key).chain([""; 2]);
    for (lane, (id, chosen)) in ["first-lane", "vs-0", "vs-1", "vs-2"]
        .into_iter()
        .zip(lanes)
        .enumerate()
        .filter(|_| link.view == View::Race)
    {
        let name =
            |it: Algorithm| if lane == 0 && link.has_steps() { Recording::about() } else { it.about() }.name;
        let able = Algorithm::carvers().into_iter().filter(|it| it.check(link.recipe.form()).is_ok());
        let algorithms = able.map(|it| (it.key(), name(it)));
        patches.rows(
            id,
            (lane > 1).then_some(("", "Nobody")).into_iter().chain(algorithms).map(option).collect(),
        );
        patches.value(id, chosen);
    }
}

fn describe_transport(app: &App, patches: &mut Patches) {
    let (transport, clock) = (&app.playback.transport, app.staging.stage().and_then(Stage::clock));
    let name = if app.is_moving() {
        "Pause"
    } else if app.playback.is_at_end(clock) {
        "Replay"
    } else {
        "Play"
    };
    patches.attribute("play", "aria-label", name);
    patches.attribute("play", "title", name);
    let Some(clock) = clock else { return };
    patches.value("speed", &transport.nearest_speed(clock.length).to_string());
    let length = format!("{}{}", if clock.exact { "" } else { "about " }, grouped(clock.length));
    patches.attribute("timeline", "max", &clock.length.to_string());
    patches.value("timeline", &transport.target.min(clock.length).to_string());
    patches.text("timeline-text", &format!("{} of {length}", grouped(clock.shown)));
    let rate = transport.rate(clock.length).map(|rate| format!("{}/s", counted(rate.round() as u64, "step")));
    let rate = rate.as_deref().unwrap_or("fastest");
    patches.text("speed-text", rate);
    patches.attribute("speed", "aria-valuetext", rate);
}

fn describe_legend(
    patches: &mut Patches,
    stage: &dyn Stage,
    context: ViewContext,
    scenes: &[Scene],
    flooding: bool,
) {
    let (ViewContext { link, overlays, palette, .. }, mut keys) = (context, stage.legend(context));
    keys.extend(stage.narration().into_iter().flat_map(|narration| narration.legend(palette)));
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
    if stage.grid().is_some_and(|grid| grid.form().levels > 1) && !hangs && !scenes.is_empty() {
        add("up", palette.stair, "Stair up");
        add("down", palette.stair, "Stair down");
    }
    if flooding {
        add("ramp", palette.paper, "Near the start to far");
    }
    if let Some(puzzle) = stage.puzzle() {
        if stage.shows_ends(overlays) {
            add("dot", palette.route, "Start");
            add("star", palette.route, "Goal");
        }
        if !puzzle.collectibles().is_empty()
            && !hangs
            && (link.view == View::Solve || stage.clock().is_none_or(|clock| clock.ended))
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
                Overlay::Flood => add("ramp", palette.paper, "Near the start to far"),
                Overlay::Visits
                | Overlay::Fog
                | Overlay::Code
                | Overlay::Tree
                | Overlay::Unfolded
                | Overlay::Inset => {}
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

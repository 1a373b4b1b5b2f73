//! Turns the app's state into [`Patches`] for the DOM.

mod comparison;
mod legend;
mod lesson;
mod looks;
mod settings;
mod solving;

use mazewright::carve::Recording;
use mazewright::link::{Link, Overlay, Study, View};
use mazewright::text::{Keyed, counted, grouped, listed};
use mazewright::{Algorithm, Grid, Wrap};

use crate::app::App;
use crate::patches::{Patches, Prop};
use crate::stages::{Narration, Timed};
use crate::state::place::{Place, Tool};

pub fn patches(app: &App) -> Patches {
    let mut patches = Patches::default();
    describe_page(app, &mut patches);
    settings::describe(app, &mut patches);
    looks::describe(app, &mut patches);
    solving::describe(app, &mut patches);
    describe_views(&app.session.place.link, &mut patches);
    describe_transport(app, &mut patches);
    app.viewer.effort.describe(&mut patches, &app.session.place);
    lesson::describe(&mut patches, &app.session.place.link);
    lesson::describe_pages(&mut patches, &app.session.place, app.session.history.answered);
    describe_stage(app, &mut patches);
    patches
}

fn describe_stage(App { session, viewer, .. }: &App, patches: &mut Patches) {
    let Some((stage, context)) = viewer.stage(&session.place) else { return };
    let note = viewer.staging.built.as_ref().and_then(|built| built.note.as_deref());
    let advice = viewer
        .staging
        .grid()
        .filter(|grid| !grid.is_solid() || viewer.unfolding.is_flat())
        .map(|grid| how_to_read(grid, &session.place))
        .unwrap_or_default();
    let made = viewer.staging.puzzle().filter(|_| context.link.maze.is_none());
    let shortfall = made.and_then(|puzzle| context.link.recipe.shortfall(puzzle)).unwrap_or_default();
    patches.text("remark", [note.unwrap_or_default(), &shortfall, &advice].join(" ").trim());
    stage.describe(patches, context);
    let narration = stage.timed().and_then(Timed::narration);
    patches.text("narration", narration.map_or("", Narration::sentence));
    narration.inspect(|narration| narration.describe(patches));
    patches.show("pseudocode", context.overlays.contains(&Overlay::Code) && stage.timed().is_some());
    let carving = viewer.staging.clock().filter(|_| context.link.view == View::Carve);
    comparison::describe(patches, stage.picture(), carving, session.earlier_stats);
    let scenes = viewer.scenes();
    viewer.unfolding.describe(patches, &scenes, context, session.place.may_unfold());
    match stage.picture() {
        Some(picture) => {
            legend::describe(patches, picture, stage.timed(), context, &scenes, viewer.looping.is_flooding());
        }
        None => patches.rows("legend", Vec::new()),
    }
}

/// Instructions for reading a solid, or a maze that has a wrap, levels or a weave.
fn how_to_read(grid: &Grid, place: &Place) -> String {
    let is_busy = place.link.view == View::Play || place.is_drawing();
    match (grid.is_solid(), place.link.shows_net()) {
        (true, true) => return "Edges with the same letter meet, and passages carry on across them.".into(),
        (true, false) if is_busy => return "Drag beside it to turn it, or press Shift and an arrow.".into(),
        (true, false) => return "Drag it to turn it, or press Shift and an arrow.".into(),
        _ => {}
    }
    let topology = grid.topology();
    let seam = match topology.wrap {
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
    let stairs = (topology.levels > 1).then_some("A stair comes out in the same place on the next floor.");
    let bridges =
        topology.weave.then_some("A passage goes straight on under a bridge, and cannot turn there.");
    [seam, stairs, bridges].into_iter().flatten().collect::<Vec<_>>().join(" ")
}

fn describe_page(app: &App, patches: &mut Patches) {
    let (link, tool, zoomed) =
        (&app.session.place.link, app.session.place.tool, app.viewer.screen.camera.is_zoomed());
    patches.attribute("page", "data-state", app.viewer.state(&app.session));
    // A race of solvers uses the same layout as a race of carvers.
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
    let is_watched = matches!((link.view, tool), (View::Carve | View::Race | View::Solve, Tool::Pan));
    patches.attribute("page", "data-watching", &(is_watched && link.lesson.is_none()).to_string());
    patches.show("edited", tool == Tool::Walls);
    patches.show("stop-shifting", tool == Tool::Shift);
    let can_shift = link.recipe.algorithm == Algorithm::OriginShift && link.maze.is_none();
    patches.enable("keep-shifting", app.session.place.can_shift());
    patches.text(
        "keep-shifting",
        if app.session.place.can_shift() {
            "Keep shifting"
        } else {
            "Keep shifting (with no braid, weave, rooms or pruning)"
        },
    );
    patches.show("living", can_shift && (link.view, tool) == (View::Carve, Tool::Pan));

    patches.show("carver-lineup", link.view == View::Race);
    patches.enable("edit", tool == Tool::Pan && app.session.place.has_walls_to_edit());
    patches.attribute("page", "data-study", link.study.key());
    patches.attribute("page", "data-embed", &link.embed.to_string());
    patches.attribute(
        "page",
        "data-loaded",
        &if link.has_steps() { "steps".into() } else { link.maze.is_some().to_string() },
    );
    patches.text("notice", &app.session.messages.notice);
    let dropped = app.session.history.undo.as_ref().map(|undo| undo.1);
    patches.text("dropped", dropped.unwrap_or_default());
    patches.show("undo", dropped.is_some());
    patches.show("dismiss", dropped.is_some() || !app.session.messages.notice.is_empty());
    patches.text("announcer", &app.session.messages.announcer.said);
    let label = app.session.place.title();
    patches.text("title", &format!("{label} · Mazewright"));
    patches.attribute("maze", "aria-label", &format!("Maze: {label}"));
    let cursor = match link.view {
        _ if matches!(tool, Tool::Paint | Tool::Walls) => "crosshair",
        _ if app.pointers.over_an_end => "move",
        _ if app.session.place.is_drawing() => "crosshair",
        View::Play => "pointer",
        _ if zoomed || app.viewer.screen.is_posed() => "grab",
        _ => "default",
    };
    patches.set("maze", Prop::Style("cursor"), cursor);
    patches.enable("zoom-out", zoomed);
    patches.show("zoom-fit", zoomed && link.view != View::Play);
    patches.check("run-on", app.run_on);
    patches.show("busy", app.viewer.is_slow_to_build());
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
    patches.press_one::<Study>("lab", Some(link.study));
    // Only the smallest cube has few enough mazes to count.
    let is_cube = link.recipe.grid == mazewright::Tiling::Cube;
    patches.show("lab-census-2", !is_cube);
    patches.text("lab-census", if is_cube { "Census" } else { "Census 3 × 3" });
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
        let able = Algorithm::carvers().into_iter().filter(|it| link.recipe.admits(*it).is_ok());
        let algorithms = able.map(|it| (it.key(), name(it)));
        patches.rows(
            id,
            (lane > 1).then_some(("", "Nobody")).into_iter().chain(algorithms).map(option).collect(),
        );
        patches.value(id, chosen);
    }
}

fn describe_transport(app: &App, patches: &mut Patches) {
    let (transport, clock) = (&app.session.playback.transport, app.viewer.staging.clock());
    let name = if app.viewer.is_moving(&app.session) {
        "Pause"
    } else if app.session.playback.is_at_end(clock) {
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

//! The controls for the look, the palette and the loop.

use mazewright::draw::Palette;
use mazewright::link::{Look, Overlay, Scheme, View};
use mazewright::text::Keyed;

use crate::app::App;
use crate::patches::{Patches, Prop};
use crate::state::place::Tool;

pub fn describe(App { session, viewer, .. }: &App, patches: &mut Patches) {
    let (place, link) = (&session.place, session.place.drawn_link());
    let (look, overlays) = (link.drawn_look(), link.drawn_overlays());
    let has_picture = !matches!(link.view, View::Lab | View::Gallery);
    patches.press_one("look", Some(look));
    patches.press_one::<Scheme>("palette", Some(link.scheme));
    patches.enable("look-ribbons", matches!(place.tool, Tool::Pan | Tool::Shift));
    patches.enable(
        "look-solid",
        matches!(place.tool, Tool::Pan | Tool::Shift) && !matches!(link.view, View::Solve | View::Play),
    );
    patches.enable("looks", has_picture);
    for overlay in
        Overlay::ALL.iter().filter(|it| !matches!(it, Overlay::Unfolded | Overlay::Inset | Overlay::Net))
    {
        patches.check(&format!("show-{}", overlay.key()), overlays.contains(overlay));
    }
    // Solid colour must be coloured by something.
    let is_needed = |overlay| look == Look::Solid && overlays.contains(&overlay);
    patches.enable("show-age", link.has_ages() && place.tool == Tool::Pan && !is_needed(Overlay::Age));
    patches.enable("show-flood", link.has_ages() || !is_needed(Overlay::Flood));
    patches.enable("show-weights", link.has_weights());
    patches.set("legend", Prop::Style("--ramp"), &gradient(&viewer.palette));
    for id in ["loop", "full-loop"] {
        patches.check(id, place.is_looping());
        patches.enable(id, place.may_loop());
    }
    patches.show(
        "show-net",
        viewer.staging.grid().is_some_and(mazewright::Grid::is_solid) && viewer.unfolding.is_flat(),
    );
    patches.text("show-net", if link.shows_net() { "Fold up" } else { "Lay flat" });
    patches.attribute("show-net", "value", if link.shows_net() { "" } else { "1" });
    let has_sides = link.maze.is_none() && link.recipe.tiling().is_some_and(|tiling| !tiling.has_one_size());
    patches.enable("fill-screen", has_picture && has_sides && link.lanes() == 1);
}

/// The palette's scale, as the stops of a CSS gradient.
fn gradient(palette: &Palette) -> String {
    palette.ramp.iter().step_by(51).map(ToString::to_string).collect::<Vec<_>>().join(",")
}

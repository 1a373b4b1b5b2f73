//! The Solve view's brushes, and the controls that tune its solvers.

use mazewright::link::View;
use mazewright::text::Keyed;
use mazewright::{Grid, Hand};

use crate::app::App;
use crate::patches::Patches;
use crate::state::drawing::{Brush, Ground};

pub fn describe(App { session, viewer, .. }: &App, patches: &mut Patches) {
    let (place, link) = (&session.place, &session.place.link);
    patches.show("easel", place.can_draw());
    patches.show("solver-lineup", link.view == View::Solve);
    if link.view != View::Solve {
        return;
    }
    patches.press_one::<Brush>("brush", Some(place.brush));
    patches.value("mud", &place.mud.to_string());
    patches.enable("undo-stroke", session.history.versions.has_one(false));
    patches.enable("redo-stroke", session.history.versions.has_one(true));
    patches.press_one("ground", link.maze.is_none().then(|| Ground::of(&link.recipe)));

    let (options, has_diagonals) =
        (link.solver_options, viewer.staging.grid().is_some_and(Grid::is_flat_squares));
    for (id, key) in [("hands", "hand"), ("guess", "heuristic"), ("weighting", "weight")] {
        patches.show(id, link.all_solvers().iter().any(|solver| solver.uses(key)));
    }
    patches.press_one::<Hand>("hand", Some(options.hand));
    patches.check("diagonal", options.diagonal && has_diagonals);
    patches.enable("diagonal", has_diagonals);
    patches.value("heuristic", options.heuristic.map_or("", Keyed::key));
    patches.value("weight", &options.weight.to_string());
    patches.text("weight-text", &format!("× {}", options.weight));
    for id in ["show-numbers", "show-queue"] {
        patches.enable(id, link.has_search());
    }
}

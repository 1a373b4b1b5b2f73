//! What the controls that shape the maze show.

use super::patches::{Patches, Prop, choice, flag, sentence};
use super::place::{Place, Tool};
use super::stage::Stage;
use super::{App, size};
use crate::carve::Algorithm;
use crate::grid::{Mask, Shape, Tiling};
use crate::maze::Ends;
use crate::recipe::{MAX_PAGE_CELLS, Mode, Overlay, Part, Recipe, Rules, SETTINGS, Setting, Study, View};
use crate::text::{Keyed, percentage};

pub(super) fn describe(app: &App, patches: &mut Patches) {
    describe_sliders(app, patches);
    describe_fields(app, patches);
    describe_choices(&app.place, patches);
    describe_outline(app, patches);
    describe_form(app, patches);
    describe_rules(&app.place, patches);
    let place = &app.place;
    patches.enable("settings", place.link.maze.is_none());
    patches.enable("algorithms", place.link.maze.is_none() && study(place) != Some(Study::File));
    let has_use = |key| Setting::by_key(key).is_some_and(|setting| has_use(setting, place));
    for (id, key) in [
        ("size", "h"),
        ("height", "h"),
        ("mix", "mix"),
        ("braid", "braid"),
        ("bias", "bias"),
        ("straight", "straight"),
        ("seed", "seed"),
        ("shuffle", "seed"),
        ("compat", "compat"),
        ("grids", "grid"),
        ("outline", "mask"),
    ] {
        patches.enable(id, has_use(key));
    }
    patches.enable("width", has_use("w") && place.link.recipe.tiling() != Some(Tiling::Polar));
    patches.enable("end-settings", has_use("ends") && place.can_move_ends());
    patches.enable("paint", place.tool == Tool::Pan);
}

fn study(place: &Place) -> Option<Study> {
    (place.link.view == View::Lab).then_some(place.link.study)
}

/// Whether a setting would change what is on show.
fn has_use(setting: &Setting, place: &Place) -> bool {
    let recipe = &place.link.recipe;
    match setting.key {
        _ if place.tool == Tool::Paint && setting.part != Part::Ground => false,
        "weave" | "levels" | "wrap" if place.tool == Tool::Paint => false,
        _ if place.tool == Tool::Shift && setting.part == Part::Finishing => false,
        _ if study(place) == Some(Study::File) => false,
        key if study(place) == Some(Study::Growth) && setting.part == Part::Ground => key == "grid",
        _ if place.link.view == View::Lab && matches!(setting.part, Part::Method | Part::Finishing) => false,
        "seed" => !recipe.algorithm.is_fixed() || recipe.items > 0,
        // Moving it chooses the growing tree.
        "mix" => true,
        "bias" | "straight" if recipe.compat.is_some() => false,
        "straight" if study(place).is_some_and(Study::is_of_many) => true,
        "straight" => place.link.racing().iter().chain([&recipe.algorithm]).any(|it| it.carves_as_it_walks()),
        _ => (setting.alters)(recipe.algorithm),
    }
}

fn describe_sliders(app: &App, patches: &mut Patches) {
    let (link, recipe) = (&app.place.link, &app.place.link.recipe);
    let mut slider = |id: &str, value: &str, text: &str| {
        patches.value(id, value);
        patches.attribute(id, "aria-valuetext", text);
        patches.text(&format!("{id}-text"), text);
    };
    let label =
        match (app.staging.stage().and_then(Stage::grid).filter(|_| link.maze.is_some()), recipe.tiling()) {
            (Some(grid), _) => grid.tiling().unwrap_or_default().size_label(grid.width(), grid.height()),
            (None, Some(tiling)) => tiling.size_label(recipe.width, recipe.height),
            (None, None) => "fixed".to_owned(),
        };
    slider("size", &size::stop_of(recipe).to_string(), &label);
    for (id, permille) in [("mix", recipe.mix), ("braid", recipe.braid)] {
        slider(id, &((permille + 5) / 10).to_string(), &format!("{}%", percentage(permille)));
    }
    let way = match (recipe.grid == Tiling::Polar, recipe.bias.signum()) {
        (_, 0) => "",
        (false, 1) => " along rows",
        (false, _) => " across rows",
        (true, 1) => " round",
        (true, _) => " outward",
    };
    slider(
        "bias",
        &(recipe.bias / 10).to_string(),
        &format!("{}%{way}", percentage(recipe.bias.unsigned_abs())),
    );
    let is_off = Setting::by_key("straight").is_some_and(|setting| !has_use(setting, &app.place));
    let straight = if is_off {
        format!("off for {}", recipe.algorithm.about().name)
    } else {
        format!("{}%", percentage(recipe.straight))
    };
    slider("straight", &(recipe.straight / 10).to_string(), &straight);
    let is_idle = recipe.algorithm != Algorithm::GrowingTree;
    patches.attribute("mix", "data-idle", &is_idle.to_string());
    patches.show("mix-idle", is_idle);
    patches.text("algorithm-text", recipe.algorithm.about().name);
    if let Some(position) = Algorithm::MAZES.iter().position(|&other| other == recipe.algorithm) {
        patches.value("algorithm", &position.to_string());
    }
    patches.attribute("algorithm", "aria-valuetext", recipe.algorithm.about().name);
    patches.attribute("algorithm", "max", &(Algorithm::MAZES.len() - 1).to_string());
    patches.set("algorithm", Prop::Style("--stops"), &Algorithm::MAZES.len().to_string());
    patches.attribute("size", "max", &(size::STOPS.len() - 1).to_string());
}

fn describe_fields(app: &App, patches: &mut Patches) {
    let recipe = &app.place.link.recipe;
    patches.value("seed", recipe.seed.as_str());
    patches.value("width", &recipe.width.to_string());
    patches.value("height", &recipe.height.to_string());
    patches.text("height-name", if recipe.tiling() == Some(Tiling::Polar) { "Rings" } else { "Height" });
    for (id, index) in [("start", 0), ("goal", 1)] {
        patches.value(id, &app.ends().map(|ends| ends[index].to_string()).unwrap_or_default());
    }
    patches.check("compat", recipe.compat.is_some());
    let field = |setting: &Setting| {
        Some(vec![
            ("name", Prop::Text, setting.label?.to_owned()),
            ("field", Prop::Attribute("id"), setting.key.to_owned()),
            ("field", Prop::Attribute("name"), setting.key.to_owned()),
            ("field", Prop::Value, (setting.get)(recipe)),
            ("field", Prop::Flag("disabled"), flag(!has_use(setting, &app.place))),
        ])
    };
    patches.rows("fields", SETTINGS.iter().filter_map(field).collect());
}

fn describe_choices(Place { link, .. }: &Place, patches: &mut Patches) {
    let (recipe, own) = (&link.recipe, link.maze.is_none());
    for (id, algorithms) in [
        ("stops", Algorithm::MAZES),
        ("more-algorithms", Algorithm::MORE),
        ("labyrinths", Algorithm::LABYRINTHS),
    ] {
        let chosen = |it: Algorithm| it == recipe.algorithm && own;
        let row = |&algorithm: &Algorithm| {
            let fault = algorithm.check(Recipe { algorithm, ..recipe.clone() }.form()).err();
            let mut row = choice(algorithm.key(), algorithm.about().name, chosen(algorithm));
            row.push(("", Prop::Flag("disabled"), flag(fault.is_some())));
            row.push((
                "",
                Prop::Attribute("title"),
                sentence(&fault.map(|it| it.to_string()).unwrap_or_default()),
            ));
            row
        };
        patches.rows(id, algorithms.iter().map(row).collect());
    }
    let rules = [
        ("farthest", "Farthest", Ends::Farthest),
        ("corners", "Corners", Ends::Corners),
        ("centre", "Centre", Ends::Centre),
        ("rim", "Rim", Ends::Rim),
    ];
    patches.choices(
        "end-rules",
        &mut rules.into_iter().map(|(key, name, ends)| (key, name, ends == recipe.ends)),
    );
    patches.press_one("grid", Some(recipe.grid).filter(|_| own && !recipe.algorithm.is_labyrinth()));
}

/// Each of weave, levels and wrap is disabled, with the reason, while it cannot go with the rest.
fn describe_form(App { place, staging, .. }: &App, patches: &mut Patches) {
    let (link, recipe) = (&place.link, &place.link.recipe);
    for (key, least) in [("weave", "1"), ("levels", "2"), ("wrap", "cylinder")] {
        let (mut tried, setting) = (link.clone(), Setting::by_key(key));
        let fault = tried.set(key, least).and_then(|()| tried.check(MAX_PAGE_CELLS)).err();
        patches.enable(key, fault.is_none() && setting.is_some_and(|setting| has_use(setting, place)));
        let unused = if key == "wrap" && recipe.algorithm.is_labyrinth() {
            "a labyrinth has none of these"
        } else {
            ""
        };
        patches.text(
            &format!("{key}-why"),
            &sentence(&fault.map_or(unused.to_owned(), |fault| fault.to_string())),
        );
    }
    patches.value("weave", &((recipe.weave + 5) / 10).to_string());
    patches.text("weave-text", &format!("{}%", percentage(recipe.weave)));
    patches.attribute("levels", "max", &recipe.levels.max(8).to_string());
    patches.value("levels", &recipe.levels.to_string());
    patches.text("levels-text", &recipe.levels.to_string());
    patches.press_one("wrap", Some(recipe.wrap));
    let grid = staging.stage().and_then(Stage::grid).filter(|grid| grid.tiling() == Some(Tiling::Square));
    let is_woven = grid.is_some_and(|grid| grid.form().weave);
    patches.attribute("export-form", "data-can-inset", &(grid.is_some() && !is_woven).to_string());
    for id in ["show-inset", "loaded-inset"] {
        patches.check(id, is_woven || grid.is_some() && link.overlays.contains(&Overlay::Inset));
        patches
            .enable(id, grid.is_some() && !is_woven && link.view != View::Lab && place.tool != Tool::Paint);
    }
}

fn describe_rules(Place { link, .. }: &Place, patches: &mut Patches) {
    let Rules { mode, chase_point, chase_speed, quest_stages } = link.recipe.rules;
    patches.press_one("mode", Some(mode));
    patches.show("chase-settings", mode == Mode::Chase);
    patches.show("quest-settings", mode == Mode::Quest && !link.has_quest());
    for (id, value, text) in [
        ("chase-point", chase_point, format!("{chase_point}% of the way")),
        (
            "chase-speed",
            chase_speed,
            format!("{} steps a second", percentage(5 * u16::from(chase_speed + 1))),
        ),
        ("quest-stages", quest_stages, quest_stages.to_string()),
    ] {
        patches.value(id, &value.to_string());
        patches.text(&format!("{id}-text"), &text);
    }
}

fn describe_outline(app: &App, patches: &mut Patches) {
    let (mask, outline) = (&app.place.link.recipe.mask, &app.place.outline);
    let shapes = Shape::ALL.iter().map(|&it| (it.key(), it.key(), *mask == Some(Mask::Shape(it))));
    patches.choices("shapes", &mut [("", "none", mask.is_none())].into_iter().chain(shapes));
    patches.value("word", &outline.word);
    let image = outline.image.filter(|&image| app.images.has(image));
    patches.show("image-settings", image.is_some());
    if let Some(image) = image {
        patches.value("threshold", &image.threshold.to_string());
        patches.check("invert", image.invert);
    }
}

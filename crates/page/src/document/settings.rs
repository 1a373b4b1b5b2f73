//! The values, labels and enabled states of the controls for the maze's settings.

use mazewright::link::{Look, Overlay, Study, View};
use mazewright::recipe::{MAX_PAGE_CELLS, Mode, Part, Rules, SETTINGS, Setting};
use mazewright::text::{Keyed, fixed};
use mazewright::{Algorithm, Ends, Mask, Shape, Share, Tiling};

use crate::app::App;
use crate::patches::{Patches, Prop, choice, flag, sentence};
use crate::state::place::{Place, Tool};
use crate::state::size;

pub fn describe(app: &App, patches: &mut Patches) {
    describe_sliders(app, patches);
    describe_fields(app, patches);
    describe_choices(&app.session.place, patches);
    describe_outline(app, patches);
    describe_topology(app, patches);
    describe_rules(&app.session.place, patches);
    let place = &app.session.place;
    patches.enable("settings", place.link.maze.is_none());
    for id in ["algorithm", "algorithms"] {
        patches.enable(
            id,
            place.link.maze.is_none() && study(place) != Some(Study::File) && place.tool != Tool::Paint,
        );
    }
    let has_use = |key| Setting::by_key(key).is_some_and(|setting| has_use(setting, place));
    for (id, key) in [
        ("size", "h"),
        ("mix", "mix"),
        ("braid", "braid"),
        ("obstacles", "obstacles"),
        ("terrain", "terrain"),
        ("rooms", "rooms"),
        ("room-size", "room-size"),
        ("prune", "prune"),
        ("bias", "bias"),
        ("straight", "straight"),
        ("seed", "seed"),
        ("shuffle", "seed"),
        ("compat", "compat"),
        ("grids", "grid"),
        ("outline", "mask"),
        ("draws-shape", "route"),
    ] {
        patches.enable(id, has_use(key) && place.link.maze.is_none());
    }
    patches.enable("width", has_use("w") && place.link.recipe.tiling() != Some(Tiling::Polar));
    patches.enable("height", has_use("h") && place.link.maze.is_none() && !place.link.recipe.is_solid());
    patches.enable("end-settings", has_use("ends") && place.can_move_ends());
    patches.enable("paint", place.tool == Tool::Pan);
}

fn study(place: &Place) -> Option<Study> {
    (place.link.view == View::Lab).then_some(place.link.study)
}

/// Whether changing a setting would affect the current view.
fn has_use(setting: &Setting, place: &Place) -> bool {
    let recipe = &place.link.recipe;
    match setting.key {
        _ if place.tool == Tool::Paint && setting.part != Part::Grid => false,
        "weave" | "levels" | "wrap" if place.tool == Tool::Paint => false,
        _ if place.tool == Tool::Shift && setting.part == Part::Finishing => false,
        _ if study(place) == Some(Study::File) || place.link.view == View::Gallery => false,
        key if study(place) == Some(Study::Growth) && setting.part == Part::Grid => key == "grid",
        _ if place.link.view == View::Lab && matches!(setting.part, Part::Method | Part::Finishing) => false,
        "seed" => {
            !recipe.algorithm.is_fixed()
                || recipe.items > 0
                || !recipe.obstacles.is_none()
                || !recipe.terrain.is_none()
                || recipe.has_pebbles()
                || recipe.is_a_dungeon()
                || recipe.ends == Ends::Random
        }
        // Always enabled, because moving the mix slider selects the growing tree.
        "mix" => true,
        "rooms" | "room-size" | "prune" if recipe.compat.is_some() || recipe.topology().weave => false,
        "braid" | "rooms" | "prune" | "obstacles" | "compat" | "grid" if recipe.draws() => false,
        "room-size" if recipe.rooms == 0 => false,
        "bias" | "straight" if recipe.compat.is_some() => false,
        "bias" if !recipe.grid.has_rows() => false,
        "mask" if recipe.is_solid() => false,
        "straight" if study(place).is_some_and(Study::is_of_many) => true,
        "straight" => place.link.racing().iter().chain([&recipe.algorithm]).any(|it| it.carves_as_it_walks()),
        _ => (setting.alters)(recipe.algorithm),
    }
}

fn describe_sliders(app: &App, patches: &mut Patches) {
    let (link, recipe) = (&app.session.place.link, &app.session.place.link.recipe);
    let mut slider = |id: &str, value: &str, text: &str| {
        patches.value(id, value);
        patches.attribute(id, "aria-valuetext", text);
        patches.text(&format!("{id}-text"), text);
    };
    let label = match (app.viewer.staging.grid().filter(|_| link.maze.is_some()), recipe.tiling()) {
        (Some(grid), _) => grid.tiling().unwrap_or_default().size_label(grid.width(), grid.height()),
        (None, Some(tiling)) => tiling.size_label(recipe.width, recipe.height),
        (None, None) => "fixed".to_owned(),
    };
    slider("size", &size::stop_of(recipe).to_string(), &label);
    for (id, share) in [
        ("mix", recipe.mix),
        ("braid", recipe.braid),
        ("obstacles", recipe.obstacles),
        ("terrain", recipe.terrain),
        ("prune", recipe.prune),
    ] {
        slider(id, &fixed(share.as_percent(), 0), &share.to_string());
    }
    slider("rooms", &recipe.rooms.to_string(), &recipe.rooms.to_string());
    let way = match (recipe.grid == Tiling::Polar, recipe.bias.cmp(&Share::NONE) as i8) {
        (_, 0) => "",
        (false, 1) => " along rows",
        (false, _) => " across rows",
        (true, 1) => " round",
        (true, _) => " outward",
    };
    slider(
        "bias",
        &fixed(recipe.bias.as_percent().trunc(), 0),
        &format!("{}%{way}", recipe.bias.as_percent().abs()),
    );
    let is_off = Setting::by_key("straight").is_some_and(|setting| !has_use(setting, &app.session.place));
    let straight = if is_off {
        format!("off for {}", recipe.algorithm.about().name)
    } else {
        recipe.straight.to_string()
    };
    slider("straight", &fixed(recipe.straight.as_percent().trunc(), 0), &straight);
    let is_idle = recipe.algorithm != Algorithm::GrowingTree;
    patches.attribute("mix", "data-idle", &is_idle.to_string());
    patches.show("mix-idle", is_idle);
    patches.text("algorithm-text", recipe.algorithm.about().name);
    if let Some(position) = Algorithm::MAZES.iter().position(|&other| other == recipe.algorithm) {
        patches.value("algorithm", &position.to_string());
    }
    patches.attribute("rooms", "max", &recipe.rooms.max(60).to_string());
    patches.value("room-size", &recipe.room_size.to_string());
    patches.attribute("algorithm", "aria-valuetext", recipe.algorithm.about().name);
    patches.attribute("algorithm", "max", &(Algorithm::MAZES.len() - 1).to_string());
    patches.attribute("size", "max", &size::last_stop(recipe.grid).to_string());
}

fn describe_fields(app: &App, patches: &mut Patches) {
    let recipe = &app.session.place.link.recipe;
    // No seed makes a loaded or edited maze.
    patches.value("seed", if app.session.place.link.maze.is_none() { recipe.seed.as_str() } else { "" });
    patches.value("width", &recipe.width.to_string());
    patches.value("height", &recipe.height.to_string());
    patches.text("height-name", if recipe.tiling() == Some(Tiling::Polar) { "Rings" } else { "Height" });
    for (id, index) in [("start", 0), ("goal", 1)] {
        patches.value(id, &app.on_show().ends.map(|ends| ends[index].to_string()).unwrap_or_default());
    }
    patches.check("compat", recipe.compat.is_some());
    let field = |setting: &Setting| {
        Some(vec![
            ("name", Prop::Text, setting.label?.to_owned()),
            ("field", Prop::Attribute("id"), setting.key.to_owned()),
            ("field", Prop::Attribute("name"), setting.key.to_owned()),
            ("field", Prop::Value, (setting.get)(recipe)),
            ("field", Prop::Flag("disabled"), flag(!has_use(setting, &app.session.place))),
        ])
    };
    patches.rows("fields", SETTINGS.iter().filter_map(field).collect());
}

fn describe_choices(Place { link, .. }: &Place, patches: &mut Patches) {
    let (recipe, own) = (&link.recipe, link.maze.is_none());
    for (id, algorithms) in [
        ("stops", Algorithm::MAZES),
        ("more-algorithms", &[Algorithm::MORE, &[Algorithm::Open]].concat()),
        ("labyrinths", Algorithm::LABYRINTHS),
    ] {
        let chosen = |it: Algorithm| it == recipe.algorithm && own;
        let row = |&algorithm: &Algorithm| {
            let fault = recipe.with_algorithm(algorithm).admits(algorithm).err();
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
        ("across", "Across", Ends::Across),
        ("random", "Random", Ends::Random),
    ];
    patches.choices(
        "end-rules",
        &mut rules
            .into_iter()
            .filter(|rule| !rule.2.needs_a_rim() || !recipe.is_solid())
            .map(|(key, name, ends)| (key, name, ends == recipe.ends)),
    );
    patches.press_one("grid", Some(recipe.grid).filter(|_| own && !recipe.algorithm.is_labyrinth()));
}

/// The topology controls. Weave, levels and wrap are each disabled, with a reason, while another setting rules them out.
fn describe_topology(app: &App, patches: &mut Patches) {
    let (place, staging) = (&app.session.place, &app.viewer.staging);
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
    patches.value("weave", &fixed(recipe.weave.as_percent(), 0));
    patches.text("weave-text", &recipe.weave.to_string());
    patches.attribute("levels", "max", &recipe.levels.max(8).to_string());
    patches.value("levels", &recipe.levels.to_string());
    patches.text("levels-text", &recipe.levels.to_string());
    patches.press_one("wrap", Some(recipe.wrap));
    let grid = staging
        .grid()
        .filter(|grid| grid.tiling() == Some(Tiling::Square) && app.viewer.palette.look == Look::Walls);
    let is_woven = grid.is_some_and(|grid| grid.topology().weave);
    patches.attribute("export-form", "data-can-inset", &(grid.is_some() && !is_woven).to_string());
    patches.check("show-inset", is_woven || grid.is_some() && link.overlays.contains(&Overlay::Inset));
    patches.enable("show-inset", grid.is_some() && !is_woven && place.tool != Tool::Paint);
}

fn describe_rules(Place { link, .. }: &Place, patches: &mut Patches) {
    let Rules { mode, chase_point, chase_speed, quest_stages, .. } = link.recipe.rules;
    patches.press_one("mode", Some(mode));
    patches.show("chase-settings", mode == Mode::Chase);
    patches.show("quest-settings", mode == Mode::Quest && !link.has_quest());
    for (id, value, text) in [
        ("chase-point", chase_point, format!("{chase_point}% of the way")),
        ("chase-speed", chase_speed, format!("{} steps a second", f64::from(chase_speed + 1) / 2.0)),
        ("quest-stages", quest_stages, quest_stages.to_string()),
    ] {
        patches.value(id, &value.to_string());
        patches.text(&format!("{id}-text"), &text);
    }
}

fn describe_outline(app: &App, patches: &mut Patches) {
    let (mask, outline) = (app.session.place.link.recipe.shape(), &app.session.place.outline);
    let shapes = Shape::ALL.iter().map(|&it| (it.key(), it.key(), mask == Some(&Mask::Shape(it))));
    patches.choices("shapes", &mut [("", "none", mask.is_none())].into_iter().chain(shapes));
    patches.value("word", &outline.word);
    patches.check("draws-shape", app.session.place.draws_shape);
    let image = outline.image.filter(|&image| app.session.images.has(image));
    patches.show("image-settings", image.is_some());
    if let Some(image) = image {
        patches.value("threshold", &image.threshold.to_string());
        patches.check("invert", image.invert);
    }
}

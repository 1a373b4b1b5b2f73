//! What the document shows of the page's state.

use super::patches::{Patches, Prop};
use super::stage::{Built, LegendKey, Stage, ViewContext};
use super::{App, size};
use crate::carve::Algorithm;
use crate::grid::{Mask, Shape, Tiling};
use crate::maze::Ends;
use crate::recipe::{Overlay, View};
use crate::solve::Solver;
use crate::text::{Keyed, counted, grouped, trimmed};
use crate::timeline::END;

const OVERLAYS: [&str; 6] =
    ["show-solution", "show-dead-ends", "show-corridor", "show-flood", "show-visits", "show-fog"];

impl App {
    pub(crate) fn patches(&self) -> Patches {
        let mut patches = Patches::default();
        self.describe_page(&mut patches);
        self.describe_sliders(&mut patches);
        self.describe_choices(&mut patches);
        self.describe_transport(&mut patches);
        let entry = |entry: &super::guide::Entry| {
            vec![
                ("link", Prop::Text, entry.title.to_owned()),
                ("link", Prop::Attribute("href"), format!("?{}", entry.link)),
                ("sentence", Prop::Text, entry.sentence.clone()),
            ]
        };
        patches.rows("guide-entries", self.guide.iter().map(entry).collect());
        if let Some(built) = &self.staging.built {
            let context = ViewContext { link: &built.link, palette: &self.palette, screen: &self.screen };
            patches.text("remark", built.note.as_deref().unwrap_or_default());
            built.stage.describe(&mut patches, context);
            describe_legend(&mut patches, built, context);
        }
        patches
    }

    fn describe_page(&self, patches: &mut Patches) {
        let link = &self.link;
        patches.attribute("page", "data-state", self.state());
        patches.attribute("page", "data-view", if self.painting { "paint" } else { link.view.key() });
        patches.attribute("page", "data-study", link.study.key());
        patches.attribute("page", "data-embed", &link.embed.to_string());
        patches.attribute("page", "data-loaded", &link.maze.is_some().to_string());
        patches.text("notice", &self.notice);
        patches.show("dismiss", !self.notice.is_empty());
        patches.text("announcer", &self.announcer.said);
        let label = if link.maze.is_some() { "Loaded maze".to_owned() } else { link.recipe.label() };
        patches.text("title", &format!("{label} · Mazewright"));
        patches.attribute("maze", "aria-label", &format!("Maze: {label}"));
        patches.set("maze", Prop::Style("cursor"), self.cursor());
        patches.enable("zoom-fit", self.screen.camera.is_zoomed());
        for (id, view) in
            ["view-carve", "view-race", "view-solve", "view-play", "view-lab"].into_iter().zip(View::ALL)
        {
            patches.press(id, *view == link.view);
            patches.enable(id, link.maze.is_none() || !matches!(view, View::Race | View::Lab));
        }
        for (id, overlay) in OVERLAYS.into_iter().zip(Overlay::ALL) {
            patches.check(id, link.overlays.contains(overlay));
        }
        patches.check("run-on", self.run_on);
    }

    fn describe_sliders(&self, patches: &mut Patches) {
        let (recipe, own) = (&self.link.recipe, self.link.maze.is_none());
        let (algorithm, labyrinth) = (recipe.algorithm, recipe.algorithm.is_labyrinth());
        let mut slider = |id, output, value: &str, text: &str| {
            patches.value(id, value);
            patches.attribute(id, "aria-valuetext", text);
            patches.text(output, text);
        };
        let tiling = if labyrinth { Tiling::Square } else { recipe.grid };
        let loaded = self.staging.stage().and_then(Stage::grid).filter(|_| !own);
        let label = if let Some(grid) = loaded {
            grid.tiling().unwrap_or_default().size_label(grid.width(), grid.height())
        } else if algorithm.is_fixed() {
            "fixed".to_owned()
        } else {
            tiling.size_label(recipe.width, recipe.height)
        };
        slider("size", "size-text", &size::stop_of(recipe).to_string(), &label);
        for (id, output, permille) in [("mix", "mix-text", recipe.mix), ("braid", "braid-text", recipe.braid)]
        {
            let percent = trimmed(f64::from(permille) / 10.0, 1);
            slider(id, output, &((permille + 5) / 10).to_string(), &format!("{percent}%"));
        }
        if let Some(position) = Algorithm::MAZES.iter().position(|&other| other == algorithm) {
            patches.value("algorithm", &position.to_string());
        }
        patches.attribute("algorithm", "aria-valuetext", algorithm.about().name);
        patches.attribute("algorithm", "max", &(Algorithm::MAZES.len() - 1).to_string());
        patches.set("algorithm", Prop::Style("--stops"), &Algorithm::MAZES.len().to_string());
        patches.attribute("size", "max", &(size::STOPS.len() - 1).to_string());
        patches.value("seed", recipe.seed.as_str());
        for (id, number) in [("width", recipe.width), ("height", recipe.height), ("items", recipe.items)] {
            patches.value(id, &number.to_string());
        }
        for (id, index) in [("start", 0), ("goal", 1)] {
            patches.value(id, &self.ends().map(|ends| ends[index].to_string()).unwrap_or_default());
        }
        patches.text("height-name", if tiling == Tiling::Polar { "Rings" } else { "Height" });
        patches.check("compat", recipe.compat.is_some());
        let sized = own && !algorithm.is_fixed();
        for (id, enabled) in [
            ("settings", own),
            ("algorithms", own),
            ("size", sized),
            ("width", sized && tiling != Tiling::Polar),
            ("height", sized),
            ("braid", !labyrinth),
            ("grids", !labyrinth),
            ("outline", !labyrinth),
            ("end-settings", self.can_move_ends()),
        ] {
            patches.enable(id, enabled);
        }
    }

    fn describe_choices(&self, patches: &mut Patches) {
        let (link, recipe) = (&self.link, &self.link.recipe);
        for (id, algorithms) in [("stops", Algorithm::MAZES), ("labyrinths", Algorithm::LABYRINTHS)] {
            let chosen = |it: Algorithm| it == recipe.algorithm && link.maze.is_none();
            patches.choices(id, &mut algorithms.iter().map(|&it| (it.key(), it.about().name, chosen(it))));
        }
        let shapes = Shape::ALL.iter().map(|&it| (it.key(), it.key(), recipe.mask == Some(Mask::Shape(it))));
        patches.choices("shapes", &mut [("", "none", recipe.mask.is_none())].into_iter().chain(shapes));
        patches
            .choices("solvers", &mut Solver::ALL.iter().map(|&it| (it.key(), it.name(), it == link.solver)));
        let rules = [
            ("farthest", "Farthest", Ends::Farthest),
            ("corners", "Corners", Ends::Corners),
            ("centre", "Centre", Ends::Centre),
        ];
        patches.choices(
            "end-rules",
            &mut rules.into_iter().map(|(key, name, ends)| (key, name, ends == recipe.ends)),
        );
        for (id, &tiling) in
            ["grid-square", "grid-hex", "grid-triangle", "grid-polar"].into_iter().zip(Tiling::ALL)
        {
            patches
                .press(id, tiling == recipe.grid && link.maze.is_none() && !recipe.algorithm.is_labyrinth());
        }
        for (id, key) in [
            ("lab-census", "census"),
            ("lab-census-2", "census-2"),
            ("lab-textures", "textures"),
            ("lab-grain", "grain"),
        ] {
            patches.press(id, key == link.study.key());
        }
        patches.show("hands", link.solver == Solver::WallFollower);
        for (id, key) in [("hand-left", "left"), ("hand-right", "right")] {
            patches.press(id, key == link.hand.key());
        }
        if link.view == View::Race {
            for (lane, id) in ["vs-0", "vs-1", "vs-2"].into_iter().enumerate() {
                let algorithms = Algorithm::MAZES.iter().map(|it| (it.key(), it.about().name));
                let option = |(key, name): (&str, &str)| {
                    vec![("", Prop::Attribute("value"), key.to_owned()), ("", Prop::Text, name.to_owned())]
                };
                patches.rows(
                    id,
                    (lane > 0).then_some(("", "Nobody")).into_iter().chain(algorithms).map(option).collect(),
                );
                patches.value(id, link.rivals.get(lane).map_or("", |rival| rival.key()));
            }
        }
    }

    fn describe_transport(&self, patches: &mut Patches) {
        let (transport, clock) = (&self.transport, self.staging.stage().and_then(Stage::clock));
        let name = if self.is_moving() {
            "Pause"
        } else if transport.target == END {
            "Replay"
        } else {
            "Play"
        };
        patches.attribute("play", "aria-label", name);
        patches.attribute("play", "title", name);
        patches.value("speed", &transport.speed.to_string());
        let Some(clock) = clock else { return };
        let length = format!("{}{}", if clock.exact { "" } else { "about " }, grouped(clock.length));
        patches.attribute("timeline", "max", &clock.length.to_string());
        patches.value("timeline", &transport.target.min(clock.length).to_string());
        patches.text("timeline-text", &format!("{} of {length}", grouped(clock.shown)));
        let rate =
            transport.rate(clock.length).map(|rate| format!("{}/s", counted(rate.round() as u64, "step")));
        let rate = rate.as_deref().unwrap_or("fastest");
        patches.text("speed-text", rate);
        patches.attribute("speed", "aria-valuetext", rate);
    }
}

fn describe_legend(patches: &mut Patches, built: &Built, context: ViewContext) {
    let (ViewContext { link, palette, .. }, mut keys) = (context, built.stage.legend(context));
    let mut add = |shape, colour, name: &str| keys.push((shape, colour, name.to_owned()));
    if let Some(puzzle) = built.stage.puzzle() {
        add("dot", palette.route, "Start");
        add("star", palette.route, "Goal");
        if !puzzle.collectibles().is_empty() {
            add("gem", palette.collectible, "Collectible");
        }
        for overlay in link.overlays.iter().filter(|_| link.view != View::Play) {
            match overlay {
                Overlay::Solution => add("line", palette.route, "Solution"),
                Overlay::DeadEnds => add("cell", palette.dead_end, "Dead end"),
                Overlay::Corridor => add("cell", palette.corridor, "Longest corridor"),
                Overlay::Flood => add("ramp", palette.paper, "Near the start to far"),
                Overlay::Visits | Overlay::Fog => {}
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

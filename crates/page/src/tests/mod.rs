//! The page's logic, driven without a browser.

mod drawing;
mod explaining;
mod export_dialog;
mod first_minute;
mod history;
mod honesty;
mod looks;
mod narration;
mod repainting;
mod rooms;
mod solids;
mod truth;

use std::cell::Cell;

use kurbo::{Rect, Size};
use mazewright::draw::raster::Placement;
use mazewright::draw::{Colour, Drawing};
use mazewright::lab::jobs::Runner;
use mazewright::link::Link;
use mazewright::recipe::MAX_PAGE_CELLS;

use crate::app::App;
use crate::canvas::chart::Label;
use crate::canvas::painter::Surface;
use crate::document::patches;
use crate::patches::Prop;
use crate::viewer::Wake;

/// A canvas that only adds up the area that was repainted.
#[derive(Default)]
struct AreaCounter(f64);

impl Surface for AreaCounter {
    fn clip(&mut self, _: Rect) {}
    fn fill(&mut self, area: Rect, _: Colour) {
        self.0 += area.area();
    }
    fn draw(&mut self, _: &Drawing, _: Placement) {}
    fn label(&mut self, _: &Label, _: Placement) {}
    fn put(&mut self, area: Rect, pixels: &[[u8; 4]]) {
        assert_eq!(pixels.len(), area.area() as usize);
        self.0 += area.area();
    }
    fn copy(&mut self, _: Rect, _: Rect) {}
}

struct Harness {
    app: App,
    canvas: AreaCounter,
    now: f64,
    lab: Runner,
    /// Whether the lab's worker fails to load, as it does offline.
    lab_is_unreachable: bool,
    /// The entries that Back would go through, the latest last.
    earlier: Vec<String>,
}

impl Harness {
    fn new(query: &str) -> Self {
        let mut app = App::new(query, false, || 99.into());
        app.viewer.resize(Size::new(600.0, 500.0), 1.0, &app.session.place);
        Self {
            app,
            canvas: AreaCounter::default(),
            now: 0.0,
            lab: Runner::default(),
            lab_is_unreachable: false,
            earlier: Vec::new(),
        }
    }

    fn open(query: &str) -> Self {
        let mut page = Self::new(query);
        page.settle();
        page
    }

    /// One frame, on a clock that moves a tenth of a millisecond each time it is read.
    fn frame(&mut self) -> Wake {
        self.now += 1000.0 / 60.0;
        let clock = Cell::new(self.now);
        let wake = self.app.frame(self.now, &|| clock.replace(clock.get() + 0.1), &mut self.canvas);
        self.earlier.extend(self.app.take_departures());
        let Some(request) = self.app.next_request() else { return wake };
        if self.lab_is_unreachable {
            self.app.receive(Err("the lab could not be loaded".into()));
            return Wake::Frame;
        }
        let slices = Cell::new(0);
        let findings = self.lab.answer(request, &|| slices.replace(slices.get() + 1) < 20_000);
        self.app.receive(Ok(findings));
        Wake::Frame
    }

    /// Runs until the page is at rest, or playing.
    fn settle(&mut self) {
        let at_rest = (0..5000).any(|_| {
            self.frame() != Wake::Frame || self.state() == "playing" && !self.app.viewer.staging.is_pending()
        });
        assert!(at_rest, "stuck at {}", self.query());
    }

    fn state(&self) -> &'static str {
        self.app.viewer.state(&self.app.session)
    }

    fn puzzle(&self) -> mazewright::Puzzle {
        self.app.viewer.staging.puzzle().cloned().unwrap_or_else(|| panic!("no maze"))
    }

    fn query(&self) -> String {
        self.app.link().to_string()
    }

    fn set(&mut self, name: &str, value: &str) {
        self.app.control(name, value, true);
        self.settle();
    }

    /// What the document is told of an element's property.
    fn shown(&self, id: &str, prop: Prop) -> Option<String> {
        patches(&self.app)
            .0
            .into_iter()
            .rfind(|patch| patch.id == id && patch.prop == prop)
            .map(|patch| patch.value)
    }

    fn number(&self, id: &str) -> Option<u64> {
        self.shown(id, Prop::Attribute("data-value"))?.parse().ok()
    }

    fn back(&mut self) {
        let entry = self.earlier.pop();
        assert!(entry.is_some(), "there is nothing to go back to from {}", self.query());
        self.app.open(&entry.unwrap_or_default());
        self.settle();
    }

    fn reload(&mut self) {
        *self = Self { earlier: self.earlier.clone(), ..Self::open(&self.app.entry()) };
    }

    fn press(&mut self, keys: &[&str]) {
        for key in keys {
            assert!(self.app.key(key, false), "{key}");
            self.settle();
        }
    }

    #[track_caller]
    fn expect_link(&self, parts: &[&str]) {
        let query = format!("{}&", self.query());
        for part in parts {
            assert!(query.contains(&format!("&{part}&")), "{part} in {query}");
        }
    }
}

#[test]
fn no_setting_resets_another() {
    let settings = [
        ("algo", "prim"),
        ("w", "12"),
        ("h", "9"),
        ("braid", "30"),
        ("items", "4"),
        ("grid", "hex"),
        ("mask", "heart"),
        ("ends", "corners"),
        ("seed", "owl"),
    ];
    for first in 0..settings.len() {
        let mut page = Harness::open("seed=1&mix=20&t=end");
        for (name, value) in settings.iter().cycle().skip(first).take(settings.len()) {
            page.set(name, value);
        }
        let query = format!("{}&", page.query());
        for (name, value) in settings.iter().chain(&[("mix", "20"), ("t", "end")]) {
            assert!(query.contains(&format!("&{name}={value}&")), "{name} in {query}");
        }
    }
}

#[test]
fn a_new_maze_is_finished_playing_or_paused_as_the_last_was() {
    for (moment, state) in [("&t=end", "done"), ("", "playing"), ("&t=40", "paused")] {
        for (name, value) in
            [("size", "20"), ("algorithm", "9"), ("mix", "10"), ("braid", "50"), ("shuffle", "")]
        {
            let mut page = Harness::open(&format!("seed=1{moment}"));
            let before = page.query();
            page.set(name, value);
            assert_ne!(page.query(), before);
            assert_eq!(page.state(), state, "after {name}");
        }
    }
}

#[test]
fn a_study_stops_while_the_lab_cannot_be_loaded_and_goes_on_when_it_can() {
    let mut page = Harness { lab_is_unreachable: true, ..Harness::new("seed=1&view=lab&lab=census-2") };
    page.settle();
    assert_eq!(page.app.session.messages.notice, "The lab could not be loaded.");
    assert_eq!((page.state(), page.shown("lab-stop", Prop::Text)), ("paused", Some("Go on".into())));
    page.lab_is_unreachable = false;
    page.set("lab-stop", "");
    assert_eq!((page.state(), page.app.session.messages.notice.as_str()), ("done", ""));
}

#[test]
fn a_run_lasts_about_ten_seconds_at_any_size() {
    for query in ["w=8&h=8", "w=16&h=16&algo=aldous-broder", "w=40&h=40&algo=wilson&braid=50"] {
        let mut page = Harness::open(&format!("seed=1&{query}"));
        while page.state() == "playing" {
            page.frame();
        }
        assert!((8000.0..12_000.0).contains(&page.now), "{query} took {} ms", page.now);
    }
}

#[test]
fn a_refused_setting_is_explained_and_changes_nothing() {
    for (name, value, cause) in
        [("w", "1", "triangle"), ("h", "9999999", "4,194,304"), ("items", "x", "\"x\"")]
    {
        let mut page = Harness::open("seed=1&grid=triangle&t=end");
        let before = page.query();
        page.set(name, value);
        assert!(page.app.session.messages.notice.contains(cause), "{}", page.app.session.messages.notice);
        assert_eq!((page.query(), page.state()), (before, "done"));
    }
}

#[test]
fn a_value_that_is_still_being_typed_is_not_complained_of() {
    let mut page = Harness::open("seed=1&t=end");
    page.app.control("w", "", false);
    assert_eq!(page.app.session.messages.notice, "");
    page.app.control("w", "", true);
    assert_ne!(page.app.session.messages.notice, "");
}

#[test]
fn a_link_that_cannot_be_shown_is_mended_and_keeps_its_seed() {
    for (query, key) in [
        ("grid=triangle&w=1", "w:"),
        ("ends=0-900", "ends:"),
        ("maze=nonsense", "maze:"),
        ("algo=chartres&view=race", "view:"),
    ] {
        let page = Harness::open(&format!("seed=kept&t=end&{query}"));
        assert!(
            page.app.session.messages.notice.contains(key),
            "{query}: {}",
            page.app.session.messages.notice
        );
        assert!(page.query().contains("seed=kept&"), "{query}");
        assert_eq!(page.state(), "done", "{query}");
    }
}

#[test]
fn dragged_ends_keep_their_places_when_the_grid_grows() {
    let mut page = Harness::open("seed=1&w=3&h=3&ends=0-4&t=end");
    page.set("w", "9");
    page.set("h", "9");
    assert_eq!(page.app.on_show().ends, Some([0, 4 * 9 + 4]));
}

#[test]
fn a_walk_of_billions_of_steps_waits_to_be_asked_and_can_be_stopped() {
    let mut page = Harness::open("seed=1&w=1&h=200000&algo=aldous-broder&t=end");
    assert!(
        page.app.session.messages.notice.contains("billion steps"),
        "{}",
        page.app.session.messages.notice
    );
    assert_eq!((page.state(), page.number("stat-steps")), ("paused", Some(0)));
    page.app.control("finish", "", true);
    assert!((0..30).all(|_| page.frame() == Wake::Frame));
    page.set("play", "");
    assert_eq!(page.state(), "paused");
    assert!(page.number("stat-steps") > Some(0));
}

#[test]
fn a_step_repaints_a_small_part_and_rest_repaints_nothing() {
    let mut page = Harness::open("seed=1&t=50");
    page.canvas.0 = 0.0;
    page.set("step", "");
    assert!((1.0..600.0 * 500.0 / 10.0).contains(&page.canvas.0), "{}", page.canvas.0);
    page.canvas.0 = 0.0;
    assert!((0..60).any(|_| page.frame() == Wake::Never));
    assert!(page.canvas.0 < 1.0);
}

#[test]
fn only_a_result_that_stands_is_announced() {
    let mut page = Harness::open("seed=1&t=end");
    for side in 2..30 {
        page.set("w", &side.to_string());
        assert_eq!(page.app.session.messages.announcer.said, "");
    }
    while page.frame() != Wake::Never {}
    assert!(
        page.app.session.messages.announcer.said.contains("464 cells"),
        "{}",
        page.app.session.messages.announcer.said
    );
}

#[test]
fn the_stats_on_show_are_those_of_the_link() -> mazewright::Result<()> {
    for query in
        ["w=90&h=90&algo=eller&braid=20", "grid=polar&algo=division", "algo=unicursal", "mask=star&w=30&h=30"]
    {
        let page = Harness::open(&format!("seed=1&t=end&{query}"));
        let stats = Link::parse(&page.query(), 0.into(), MAX_PAGE_CELLS)?.recipe.build()?.stats();
        let shown =
            ["stat-cells", "stat-dead-ends", "stat-solution", "stat-corridor"].map(|id| page.number(id));
        let made = [Some(stats.cells), Some(stats.dead_ends), stats.solution, Some(stats.longest_corridor)];
        assert_eq!(shown, made.map(|number| number.map(u64::from)), "{query}");
    }
    Ok(())
}

#[test]
fn the_document_has_every_element_that_a_view_fills_in() {
    let document = include_str!("../../../../index.html");
    for view in [
        "carve&lesson=1",
        "carve#tool=walls",
        "solve&solvers=astar",
        "race",
        "solve",
        "play",
        "gallery",
        "lab&lab=census-2",
        "lab&lab=textures",
        "lab&lab=grain",
    ] {
        for patch in patches(&Harness::open(&format!("seed=1&w=3&h=3&t=end&view={view}")).app).0 {
            assert!(document.contains(&format!(" id=\"{}\"", patch.id)), "{view} needs #{}", patch.id);
        }
    }
}

#[test]
fn a_refused_number_undoes_the_digits_that_led_to_it() {
    let mut page = Harness::open("seed=1&t=end");
    for typed in ["9", "99", "999999"] {
        page.app.control("w", typed, false);
    }
    page.set("w", "999999");
    assert!(page.app.session.messages.notice.contains("limit"), "{}", page.app.session.messages.notice);
    assert_eq!(page.number("stat-cells"), Some(256));
}

#[test]
fn the_size_comes_back_when_a_word_goes() {
    let mut page = Harness::open("seed=1&t=end");
    for (width, cells) in [(80, 160), (20, 40)] {
        let word = mazewright::grid::Stencil::new(
            mazewright::Tiling::Square,
            width,
            10,
            vec![true; 10 * width as usize],
        );
        page.app.use_stencil(word, 20, "");
        assert_eq!(page.app.session.place.link.recipe.width, cells);
    }
    page.set("mask", "");
    assert_eq!(page.number("stat-cells"), Some(256));
}

#[test]
fn an_algorithm_changes_lanes_rather_than_race_itself() {
    let mut page = Harness::open("seed=1&view=race&t=end");
    page.set("algo", "wilson");
    for query in [page.query(), Harness::open("view=race&algo=wilson").app.link().to_string()] {
        assert!(query.contains("algo=wilson&") && query.contains("vs=aldous-broder"), "{query}");
    }
}

#[test]
fn a_game_shows_all_of_a_small_maze_and_of_one_given_up() {
    for (query, is_close) in [("w=3&h=3&ends=corners", false), ("w=90&h=90", true)] {
        let mut page = Harness::open(&format!("seed=1&view=play&items=99999&{query}"));
        assert_eq!(page.number("tally-found"), Some(0));
        let is_fitted =
            |page: &Harness| page.app.viewer.screen.camera == page.app.viewer.screen.camera.fitted();
        assert_eq!(is_fitted(&page), !is_close, "{query}");
        page.set("give-up", "");
        assert!(is_fitted(&page), "{query}");
    }
}

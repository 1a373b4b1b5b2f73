//! Sliders that always answer, the links that are shared, and the game's rough edges.

use kurbo::Point;
use mazewright::link::Link;
use mazewright::recipe::MAX_PAGE_CELLS;

use super::Harness;
use crate::patches::Prop;
use crate::stages::PointerPhase;
use crate::state::sharing::offers;

impl Harness {
    pub fn text(&self, id: &str) -> String {
        self.shown(id, Prop::Text).unwrap_or_default()
    }

    pub fn is_shown(&self, id: &str) -> bool {
        self.shown(id, Prop::Flag("hidden")).is_some_and(|hidden| hidden.is_empty())
    }

    pub fn wait(&mut self, seconds: u32) {
        (0..60 * seconds).for_each(|_| _ = self.frame());
    }

    /// Presses a slider and moves it through some positions.
    fn drag(&mut self, name: &str, values: &[&str]) {
        self.app.hold(name);
        for value in values {
            self.set(name, value);
        }
        self.settle();
    }

    fn let_go(&mut self) {
        self.app.release(false);
        self.settle();
    }

    pub fn touch(&mut self, phase: PointerPhase, cell: u32) -> Option<Point> {
        let centre = self.app.viewer.staging.grid()?.layout().centre(cell);
        let spot = self.app.viewer.screen.placement().to_pixels(centre);
        self.app.pointer(0, phase, spot);
        self.settle();
        Some(spot)
    }
}

fn stats(query: &str) -> mazewright::Result<mazewright::Stats> {
    Ok(Link::parse(query, 0.into(), MAX_PAGE_CELLS)?.recipe.build()?.stats())
}

#[test]
fn a_held_slider_shows_finished_mazes_and_the_transport_then_goes_on_as_it_was() -> mazewright::Result<()> {
    for (moment, state) in [("", "playing"), ("&t=40", "paused"), ("&t=end", "done")] {
        for name in ["size", "algorithm", "mix", "braid"] {
            let mut page = Harness::open(&format!("seed=1{moment}"));
            page.wait(1);
            page.drag(name, &["5", "9"]);
            assert_eq!(page.state(), "done");
            assert_eq!(page.number("stat-solution"), stats(&page.query())?.solution.map(u64::from));
            page.let_go();
            assert_eq!(page.state(), if name == "braid" { "done" } else { state }, "{name}{moment}");
            assert!(page.state() != "playing" || page.number("stat-steps") < Some(10));
        }
    }
    Ok(())
}

#[test]
fn a_slider_that_is_only_touched_leaves_the_run_where_it_was() {
    let mut page = Harness::open("seed=1");
    page.wait(2);
    let steps = page.number("stat-steps");
    page.drag("braid", &[]);
    page.let_go();
    assert!(page.state() == "playing" && page.number("stat-steps") >= steps && steps > Some(50));
}

#[test]
fn a_stat_says_which_way_a_drag_has_moved_it() -> mazewright::Result<()> {
    let (winding, bushy) = (stats("seed=7")?.dead_ends, stats("seed=7&algo=prim")?.dead_ends);
    let mut page = Harness::open("seed=7&t=30");
    page.wait(1);
    assert_eq!(page.shown("stat-dead-ends", Prop::Attribute("data-final")), Some(winding.to_string()));
    assert!(!page.is_shown("stat-dead-ends-was"));
    page.drag("algorithm", &["4", "7", "10"]);
    assert_eq!((winding, bushy), (26, 90));
    assert_eq!([page.text("stat-dead-ends-was"), page.text("stat-solution-was")], ["↑", "↓"]);
    assert_eq!(
        page.shown("stat-dead-ends-was", Prop::Attribute("aria-label")),
        Some("Finishes up from 26".into())
    );
    Ok(())
}

#[test]
fn an_algorithms_name_carves_it_and_the_mix_is_off_for_all_but_one() {
    let mut page = Harness::open("seed=1&t=end");
    for (algorithm, is_off) in [("backtracker", true), ("growing-tree", false)] {
        page.set("carve", algorithm);
        assert_eq!((page.state(), page.is_shown("mix-idle")), ("playing", is_off));
        page.set("finish", "");
    }
}

#[test]
fn the_ends_wait_for_the_carving_and_wilson_shows_its_real_target() {
    let marks = |query: &str| {
        let page = Harness::open(query);
        let scene = page.app.viewer.staging.picture().and_then(|stage| {
            stage.scenes(&page.app.session.place.link.overlays, &page.app.viewer.palette).pop()
        });
        scene.map(|scene| (scene.puzzle.is_some(), scene.target))
    };
    let root = Link::parse("seed=7&algo=wilson", 0.into(), 256)
        .and_then(|link| link.recipe.run())
        .ok()
        .and_then(|mut run| run.next());
    assert_eq!(marks("seed=7&algo=wilson&t=40"), Some((false, root.map(mazewright::Step::head))));
    assert_eq!(marks("seed=7&algo=wilson&t=3600"), Some((false, None)));
    assert_eq!(marks("seed=7&t=40&show=solution"), Some((true, None)));
    assert_eq!(marks("seed=7&t=end"), Some((true, None)));
}

#[test]
fn the_link_that_is_shared_plays_unless_the_run_is_paused() {
    for (query, moment, does) in [
        ("t=end", None, "plays the carving"),
        ("t=40", Some("40"), "paused at step 40"),
        ("view=play", None, "new game"),
    ] {
        let [_, sentence, link] = offers(&Harness::open(query).app.link()).remove(0);
        assert!(sentence.contains(does) && link.split("&t=").nth(1) == moment, "{sentence} {link}");
    }
}

#[test]
fn a_shared_link_names_no_step_past_the_end_and_a_challenge_has_no_answer() {
    let mut page = Harness::open("seed=1&t=486");
    page.set("w", "3");
    let [_, sentence, link] = offers(&page.app.link_to_share()).remove(0);
    assert!(!sentence.contains("486") && !link.contains("t=486"), "{sentence} {link}");
    let [_, _, link] =
        offers(&Harness::open("view=play&show=solution,flood,fog").app.link_to_share()).remove(0);
    assert!(link.ends_with("&show=fog"), "{link}");
}

#[test]
fn a_chosen_speed_rides_in_the_link() {
    for position in ["0", "20", "80", "100"] {
        let mut page = Harness::open("seed=1&t=5");
        page.wait(1);
        assert!(!page.query().contains("speed"));
        page.set("speed", position);
        let opened = Harness::open(&page.query());
        assert_eq!(opened.text("speed-text"), page.text("speed-text"));
        assert_eq!(opened.query(), page.query());
    }
    let mut page = Harness::open("seed=1&speed=7");
    page.wait(3);
    // The first frame builds the stage, and the next two bring the 21st step.
    (0..2).for_each(|_| _ = page.frame());
    assert_eq!(page.number("stat-steps"), Some(21));
}

#[test]
fn the_start_cannot_be_put_on_the_goal() {
    let mut page = Harness::open("seed=1&w=4&h=4&ends=0-2&t=end");
    for (phase, cell) in
        [(PointerPhase::Down, 0), (PointerPhase::Move, 1), (PointerPhase::Move, 2), (PointerPhase::Up, 2)]
    {
        page.touch(phase, cell);
    }
    page.set("start", "2");
    page.expect_link(&["ends=1-2"]);
    assert!(page.app.session.messages.notice.contains("cannot share"));
}

#[test]
fn a_zoomed_game_holds_still_under_a_resting_finger_and_points_to_the_goal() {
    let mut page = Harness::open("seed=1&w=90&h=90&algo=sidewinder&ends=corners&view=play");
    assert!(page.is_shown("goal-pointer") && !Harness::open("seed=1&view=play").is_shown("goal-pointer"));
    page.touch(PointerPhase::Down, 0);
    let rest = page.touch(PointerPhase::Move, 25).unwrap_or_default();
    for _ in 0..100 {
        page.app.pointer(0, PointerPhase::Move, rest);
        page.frame();
    }
    assert_eq!(page.number("tally-steps"), Some(25));
}

#[test]
fn a_win_is_still_a_win_after_walking_on() {
    let mut page = Harness::open("seed=1&algo=sidewinder&ends=0-2&items=9&view=play");
    page.press(&["d", "d", "d"]);
    assert_eq!(page.text("give-up"), "End the game");
    page.press(&["g"]);
    assert_eq!(page.text("summary-title"), "You made it!");
}

#[test]
fn a_game_with_no_route_says_so_at_once() -> mazewright::Result<()> {
    let grid = mazewright::Grid::new(mazewright::Tiling::Square, 2, 2)?;
    let end = |cell| mazewright::End { cell, door: None };
    let packed =
        mazewright::Puzzle::new(mazewright::Maze::walled(&grid), end(0), end(3), Vec::new())?.pack()?;
    let mut page = Harness::open(&format!("maze={packed}&view=play"));
    page.wait(1);
    assert!(page.text("caption").contains("no route") && page.text("announcer").contains("no route"));
    Ok(())
}

#[test]
fn a_large_game_says_that_it_is_being_made() {
    let mut page = Harness::new("seed=1&w=1500&h=1500&algo=wilson&view=play");
    (0..20).for_each(|_| _ = page.frame());
    assert_eq!((page.state(), page.is_shown("busy")), ("working", true));
}

#[test]
fn a_pale_picture_is_a_shape_on_a_clear_ground_or_a_white_one() {
    for ground in [[0, 0, 0, 0], [255; 4]] {
        let mut page = Harness::open("seed=1&t=end");
        let pixels: Vec<u8> =
            (0..256).flat_map(|pixel| if pixel < 64 { [230, 220, 160, 255] } else { ground }).collect();
        page.app.use_image(16, 16, &pixels, "");
        page.settle();
        assert_eq!((page.number("stat-cells"), page.text("notice")), (Some(64), String::new()));
    }
}

#[test]
fn a_press_on_a_slider_that_becomes_a_scroll_is_undone() {
    let mut page = Harness::open("seed=1&algo=sidewinder&ends=corners&view=play");
    page.press(&["d"]);
    let link = page.query();
    page.drag("size", &["30"]);
    page.app.release(true);
    page.settle();
    assert_eq!((page.query(), page.number("tally-steps")), (link, Some(1)));
}

#[test]
fn a_links_speed_follows_the_run_once_the_maze_changes() {
    let mut page = Harness::open("seed=1&speed=51");
    page.wait(1);
    page.drag("size", &["33"]);
    page.let_go();
    assert_eq!(page.text("speed-text"), "2,000 steps/s");
}

#[test]
fn a_slow_device_writes_its_figures_less_often_during_a_run() {
    let written = |lateness: f64| {
        let mut page = Harness::open("seed=1");
        let frame = |_: &u32| {
            page.now += lateness;
            page.frame();
            !page.app.viewer.pace.skips_document
        };
        let count = (0..100).filter(frame).count();
        page.set("finish", "");
        assert!(!page.app.viewer.pace.skips_document);
        count
    };
    assert_eq!(written(0.0), 100);
    assert!((5..15).contains(&written(20.0)));
}

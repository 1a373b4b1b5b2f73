//! The opening maze, the looks, smooth motion and the loop.

use kurbo::Size;
use mazewright::link::Link;
use mazewright::recipe::MAX_PAGE_CELLS;

use super::Harness;
use crate::app::App;
use crate::patches::Prop;
use crate::state::opening;

#[test]
fn the_opening_maze_has_the_shape_of_its_space() -> mazewright::Result<()> {
    for (width, height) in [(1240.0, 500.0), (1880.0, 830.0), (370.0, 310.0), (800.0, 900.0)] {
        let recipe =
            Link::parse(&opening::address(Size::new(width, height)), 0.into(), MAX_PAGE_CELLS)?.recipe;
        let (across, down) = (width / f64::from(recipe.width), height / f64::from(recipe.height));
        assert!((across / down - 1.0).abs() < 0.06 && (14.0..36.0).contains(&down), "{across} by {down}");
    }
    for space in [Size::ZERO, Size::new(9000.0, 0.0), Size::new(0.0, 700.0)] {
        Link::parse(&opening::address(space), 0.into(), MAX_PAGE_CELLS)?.recipe.build()?;
    }
    Ok(())
}

#[test]
fn the_duel_plays_in_the_look_on_show_and_back_returns() {
    let mut page = Harness::open("seed=1&look=solid&palette=ember&t=end");
    let before = page.query();
    page.set("duel", "");
    page.expect_link(&["algo=aldous-broder", "vs=wilson", "look=solid", "palette=ember"]);
    assert_eq!(page.state(), "playing");
    page.back();
    assert_eq!(page.query(), before);
    page.set("duel", "");
    page.set("view", "carve");
    assert_eq!(page.query(), before);
}

#[test]
fn a_change_of_look_keeps_the_run_at_its_step_and_cells_have_one_colouring() {
    let mut page = Harness::open("seed=1&t=40");
    for (name, value) in [("look", "ribbons"), ("palette", "ocean"), ("show-flood", "on"), ("show-age", "on")]
    {
        page.set(name, value);
    }
    page.expect_link(&["show=age", "look=ribbons", "palette=ocean", "t=40"]);
    assert!(page.earlier.is_empty());
}

#[test]
fn ages_are_the_same_however_a_step_is_reached() {
    let colours = |page: &Harness| {
        let scene = page.app.viewer.scenes()[0];
        scene.grid().cells().map(|cell| scene.cell_style(cell).fill).collect::<Vec<_>>()
    };
    let opened = Harness::open("seed=1&algo=prim&show=age&t=90");
    assert_ne!(colours(&opened), colours(&Harness::open("seed=1&algo=prim&t=90")));
    for from in ["3", "end"] {
        let mut page = Harness::open(&format!("seed=1&algo=prim&show=age&t={from}"));
        page.set("timeline", "90");
        assert_eq!(colours(&page), colours(&opened), "from {from}");
    }
}

#[test]
fn a_slow_run_glides_unless_less_motion_is_asked_for() {
    let painted_frames = |calm: bool| {
        let mut page = Harness::new("");
        page.app = App::new("seed=1&speed=2&t=5", calm, || 99.into());
        page.app.viewer.resize(Size::new(600.0, 500.0), 1.0, &page.app.session.place);
        page.settle();
        page.set("play", "");
        let paints = |_: &u32| {
            page.canvas.0 = 0.0;
            page.frame();
            page.canvas.0 > 0.0
        };
        (0..120).filter(paints).count()
    };
    assert!(painted_frames(false) > 60 && painted_frames(true) < 8);
}

#[test]
fn the_loop_carves_floods_and_goes_on_to_the_next_seed_without_filling_the_history() {
    let mut page = Harness::open("seed=7&w=5&h=5&speed=100&loop=1");
    let mut phases = Vec::new();
    for _ in 0..60 * 18 {
        page.frame();
        let seed = page.shown("seed", Prop::Value).unwrap_or_default();
        phases.push(format!(
            "{seed} {}",
            if page.app.viewer.looping.is_flooding() { "floods" } else { "carves" }
        ));
    }
    phases.dedup();
    assert_eq!(phases, ["7 carves", "7 floods", "8 carves", "8 floods", "9 carves", "9 floods"]);
    assert!(page.earlier.is_empty());

    page.app.viewer.is_covered = true;
    page.wait(20);
    page.expect_link(&["seed=9"]);
    page.app.viewer.is_covered = false;
    page.set("loop", "");
    page.wait(20);
    page.expect_link(&["seed=9", "t=end"]);
}

#[test]
fn every_tile_of_the_gallery_opens_with_no_complaint() {
    let gallery =
        include_str!("../../../../index.html").split("<ul id=\"gallery\"").nth(1).unwrap_or_default();
    let tiles = gallery.split("</ul>").next().unwrap_or_default().split("href=\"").skip(1);
    let addresses: Vec<_> =
        tiles.filter_map(|tile| tile.split('"').next()).map(|it| it.replace("&amp;", "&")).collect();
    assert!(addresses.len() >= 12);
    for address in addresses {
        let page = Harness::new(&address);
        assert!(
            address.contains("seed=") && page.text("notice").is_empty(),
            "{address}: {}",
            page.text("notice")
        );
    }
}

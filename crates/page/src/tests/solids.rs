//! The cube and the sphere on show.

use kurbo::Point;
use mazewright::{Cell, Grid};

use super::Harness;
use crate::app::App;
use crate::patches::Prop;
use crate::stages::PointerPhase;

impl Harness {
    /// The first lane's grid, as it is seen.
    fn seen(&self) -> Grid {
        self.puzzle().grid().posed(self.app.viewer.screen.poses[0])
    }

    fn spot_of(&self, point: Point) -> Point {
        self.app.viewer.screen.placement().to_pixels(point)
    }

    fn slide_pointer(&mut self, from: Point, to: Point) {
        for (phase, spot) in [(PointerPhase::Down, from), (PointerPhase::Move, to), (PointerPhase::Up, to)] {
            self.app.pointer(1, phase, spot);
            self.frame();
        }
        self.settle();
    }

    fn walker(&self, lane: usize) -> Option<Cell> {
        self.app.viewer.scenes()[lane].walker()
    }
}

#[test]
fn a_drag_or_a_key_turns_the_solid_and_a_shared_link_keeps_the_turn() {
    let mut page = Harness::open("seed=1&grid=sphere&w=5&t=end&turn=0,0&ends=0-251");
    page.slide_pointer(Point::new(300.0, 250.0), Point::new(400.0, 250.0));
    let turned = page.app.viewer.degrees().unwrap_or_default();
    assert!((20..32).contains(&turned[0]) && turned[1..] == [0, 0], "{turned:?}");
    assert!(page.app.key("ArrowDown", true));
    let shared = Harness::open(&page.app.link_to_share().to_string());
    assert_eq!(shared.app.viewer.degrees(), page.app.viewer.degrees());
    assert!(page.app.viewer.degrees().is_some_and(|degrees| degrees[1] > 5));
    assert!(page.app.view_keys().is_some_and(|keys| keys.contains("turn=")));
}

#[test]
fn each_lane_follows_its_own_carver_unless_less_motion_is_asked_for() {
    let query = "seed=3&grid=sphere&w=6&algo=backtracker&view=race&vs=wilson&t=330";
    let page = Harness::open(query);
    let (poses, Some(grid)) = (page.app.viewer.screen.poses, page.app.viewer.staging.grid()) else {
        panic!("no maze")
    };
    assert_ne!(poses[0].degrees(), poses[1].degrees());
    assert!((0..2).all(|lane| page.walker(lane).is_some_and(|cell| poses[lane].is_facing(grid, cell))));
    let mut calm = Harness { app: App::new(query, true, || 99.into()), ..Harness::new(query) };
    calm.settle();
    assert_eq!(calm.app.viewer.degrees(), Some(mazewright::grid::Pose::default().degrees()));
}

#[test]
fn one_press_unfolds_it_and_another_folds_it_up() {
    let mut page = Harness::open("seed=1&grid=cube&w=4&t=end");
    page.app.control("show-net", "1", true);
    (0..30).for_each(|_| _ = page.frame());
    assert!((0.1..0.9).contains(&page.app.viewer.screen.poses[0].flatness));
    page.settle();
    assert!(!page.seen().is_posed() && page.app.viewer.screen.camera.aspect() > 1.2);
    assert_eq!(page.shown("show-net", Prop::Text).as_deref(), Some("Fold up"));
    page.set("show-net", "");
    assert!(page.seen().is_posed() && page.app.viewer.screen.camera.aspect() < 1.01);
}

#[test]
fn a_game_is_won_by_the_keys_that_point_the_way_on_screen() {
    use mazewright::text::Keyed;
    for grid in ["cube&w=3", "sphere&w=2", "cube&w=3&show=net"] {
        let mut page = Harness::open(&format!("seed=4&grid={grid}&view=play"));
        let route = page.puzzle().solution().map(|route| route.cells().to_vec()).unwrap_or_default();
        for pair in route.windows(2) {
            let seen = page.seen();
            assert!(seen.is_in_sight(pair[0]));
            let way = seen.edge_between(pair[0], pair[1]).map(|edge| seen.heading(edge)).unwrap_or_default();
            let keys = mazewright::play::Compass::ALL
                .iter()
                .filter(|key| grid.starts_with("sphere") || (**key as u8).is_multiple_of(2));
            let key = keys.max_by(|a, b| a.vector().dot(way).total_cmp(&b.vector().dot(way)));
            page.press(&[key.map_or("", |key| key.key())]);
        }
        assert_eq!(page.shown("summary-title", Prop::Text).as_deref(), Some("You made it!"), "{grid}");
    }
}

#[test]
fn a_brush_paints_just_the_cells_under_it_across_a_seam() {
    let mut page =
        Harness::open("seed=1&grid=cube&w=4&algo=open&ends=90-95&view=solve&t=end&turn=-90,45#brush=block");
    let (seen, flat) = (page.seen(), page.puzzle().grid().clone());
    let is_seen_seam = |edge: &mazewright::Edge| seen.is_in_sight(edge.from) && seen.is_in_sight(edge.to);
    let seam = flat.cells().flat_map(|cell| flat.edges(cell, flat.seams(cell))).find(is_seen_seam);
    let ends = seam.map(|edge| [edge.from, edge.to]).unwrap_or_default();
    let [from, to] = ends.map(|cell| page.spot_of(seen.layout().centre(cell)));
    page.slide_pointer(from, to);
    let drawn = page.puzzle();
    assert_eq!((0..96).filter(|&cell| drawn.grid().is_block(cell)).collect::<Vec<_>>(), ends);
}

#[test]
fn changing_to_a_solid_and_back_keeps_about_as_many_cells() {
    let mut page = Harness::open("seed=1&w=40&h=20&t=end");
    page.set("grid", "sphere");
    assert_eq!(page.puzzle().grid().len(), 812);
    page.set("grid", "square");
    page.expect_link(&["w=40&h=20"]);
    page.set("grid", "cube");
    let last = page.shown("size", Prop::Attribute("max")).unwrap_or_default();
    page.set("size", &last);
    assert_eq!(page.puzzle().grid().len(), 60_000);
    page.set("w", "105");
    assert!(page.app.session.messages.notice.contains("65,536"));
}

#[test]
fn one_press_hangs_the_tree_of_a_solid() {
    let mut page = Harness::open("seed=1&grid=sphere&w=3&t=end&show=tree");
    page.set("unfold", "1");
    assert_eq!(page.shown("unfold", Prop::Text).as_deref(), Some("Fold"));
}

#[test]
fn the_lab_takes_the_census_of_the_smallest_cube() {
    let page = Harness::open("seed=1&grid=cube&algo=wilson&view=lab");
    assert!(page.shown("lab-verdict", Prop::Text).is_some_and(|verdict| verdict.contains("384")));
}

#[test]
fn a_link_to_too_large_a_solid_is_told_the_limit_of_the_page() {
    for side in [110, 300] {
        let notice = Harness::open(&format!("seed=1&grid=cube&w={side}&t=end")).app.session.messages.notice;
        assert!(notice.contains("limit of 65,536 cells"), "{notice}");
    }
    assert!(Harness::open("seed=1&grid=voronoi&w=700&h=700&view=race").query().contains("w=16&h=16"));
}

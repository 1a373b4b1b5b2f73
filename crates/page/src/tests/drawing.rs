//! Drawing in the Solve view.

use kurbo::Point;
use mazewright::Cell;

use super::Harness;
use crate::patches::Prop;
use crate::stages::PointerPhase;

/// Five columns and three rows, with the ends at either side of the middle row.
const FIELD: &str = "seed=1&w=5&h=3&algo=open&ends=5-9&view=solve&solver=dijkstra&t=end";

impl Harness {
    /// Moves a pointer to a point in the maze's units, in the last lane, and draws one frame.
    fn point(&mut self, phase: PointerPhase, at: impl Into<Point>) {
        let (screen, lanes) = (&self.app.viewer.screen, self.app.viewer.staging.lanes());
        let spot = screen.camera.placement(screen.panes(lanes)[lanes - 1]).to_pixels(at.into());
        self.app.pointer(1, phase, spot);
        self.frame();
    }

    fn stroke(&mut self, from: impl Into<Point>, to: impl Into<Point> + Copy) {
        self.point(PointerPhase::Down, from);
        self.point(PointerPhase::Move, to);
        self.point(PointerPhase::Up, to);
        self.settle();
    }

    fn blocks(&self) -> Vec<Cell> {
        let puzzle = self.puzzle();
        (0..puzzle.grid().len()).filter(|&cell| puzzle.grid().is_block(cell)).collect()
    }

    fn cost(&self) -> Option<u64> {
        self.number("solve-cost")
    }
}

#[test]
fn the_route_follows_a_stroke_in_the_same_frame() {
    let mut page = Harness::open(&format!("{FIELD}#brush=block"));
    assert_eq!(page.cost(), Some(4));
    page.point(PointerPhase::Down, (2.5, 1.5));
    assert_eq!((page.cost(), page.state()), (Some(6), "done"));
    page.point(PointerPhase::Move, (2.5, 0.5));
    page.app.entry();
    page.point(PointerPhase::Move, (2.5, 2.5));
    assert_eq!(
        page.shown("solve-report", Prop::Text).as_deref(),
        Some("There is no route from the start to the goal.")
    );
    page.point(PointerPhase::Up, (2.5, 2.5));
    assert_eq!(Harness::open(&page.query()).blocks(), [2, 7, 12]);
    page.set("undo-stroke", "");
    assert_eq!((page.blocks(), page.cost()), (vec![], Some(4)));
}

#[test]
fn each_brush_does_its_work_and_undo_and_redo_go_through_them() {
    let mut page = Harness::open(FIELD);
    let first = page.query();
    page.set("mud", "3");
    page.stroke((1.5, 0.5), (1.5, 2.5));
    assert_eq!(page.cost(), Some(6));
    page.set("brush", "wall");
    page.stroke((3.05, 0.02), (2.9, 2.0));
    assert_eq!((page.cost(), page.puzzle().maze().passages().count()), (Some(8), 20));
    page.stroke((3.02, 1.5), (3.02, 1.5));
    assert_eq!(page.cost(), Some(6), "a tap opens a wall");
    page.set("brush", "eraser");
    page.stroke((1.5, 1.5), (1.5, 1.5));
    let last = page.query();
    for cost in [4, 6, 8, 6] {
        assert_eq!(page.cost(), Some(cost));
        page.press(&["ctrl+z"]);
    }
    assert_eq!(page.query(), first);
    assert_eq!(page.shown("undo-stroke", Prop::Flag("disabled")).as_deref(), Some("true"));
    page.press(&["ctrl+y"; 4]);
    assert_eq!(page.query(), last);
    page.back();
    assert_eq!(page.query(), first);
}

#[test]
fn the_wall_brush_draws_an_unbroken_line_on_every_grid() {
    for grid in ["square", "hex", "triangle&w=21", "polar&h=6", "upsilon", "voronoi"] {
        let mut page = Harness::open(&format!("seed=1&w=11&h=11&grid={grid}&view=solve&t=end"));
        page.set("ground", "open");
        page.set("brush", "wall");
        let size = page.puzzle().grid().layout().size();
        page.stroke((0.47 * size.width, -0.1), (0.55 * size.width, size.height + 0.1));
        assert_eq!(page.cost(), None, "{grid}");
    }
}

#[test]
fn a_stroke_to_any_distance_ends() {
    let mut page = Harness::open(&format!("{FIELD}#brush=block"));
    page.stroke((1.5, 1.5), (1.5, 1e12));
    assert!(page.blocks().contains(&6));
}

#[test]
fn a_dragged_end_keeps_the_recipe_or_the_drawing_in_any_lane() {
    let mut page = Harness::open(&format!("{FIELD}&solvers=astar#brush=block"));
    page.stroke((4.5, 1.5), (3.5, 0.5));
    page.expect_link(&["algo=open", "ends=5-3"]);
    page.stroke((1.5, 1.5), (1.5, 1.5));
    page.stroke((0.5, 1.5), (0.5, 2.5));
    page.reload();
    assert_eq!((page.blocks(), page.puzzle().ends().map(|end| end.cell)), (vec![6], [10, 3]));
}

#[test]
fn the_keyboard_draws_too() {
    let mut page = Harness::open(&format!("{FIELD}#brush=block"));
    page.press(&["ArrowRight", " ", "ArrowUp", "7", " ", "ArrowRight", "End"]);
    assert_eq!((page.blocks(), page.puzzle().costs().of(1), page.puzzle().goal().cell), (vec![6], 7, 2));
    page.set("brush", "wall");
    page.press(&["ArrowLeft", " "]);
    assert!(page.puzzle().maze().exits(1).all(|edge| edge.to != 2));
}

#[test]
fn a_drawing_that_is_replaced_can_be_had_back() {
    let mut page = Harness::open(&format!("{FIELD}#brush=block"));
    page.stroke((2.5, 1.5), (2.5, 1.5));
    page.set("ground", "terrain");
    assert!(page.blocks().is_empty() && !page.puzzle().costs().are_even());
    page.set("undo-stroke", "");
    assert_eq!(page.blocks(), [7]);
}

#[test]
fn jump_point_search_is_refused_with_its_reason() {
    let mut page = Harness::open(FIELD);
    page.set("solver", "jps");
    assert!(page.app.session.messages.notice.contains("diagonal steps are off"));
    page.set("diagonal", "1");
    page.set("solver", "jps");
    page.expect_link(&["solver=jps", "diagonal=1"]);
    page.set("mud", "2");
    page.stroke((2.5, 1.5), (2.5, 1.5));
    assert!(
        page.shown("solve-report", Prop::Text).is_some_and(|report| report.contains("cost more than others"))
    );
}

#[test]
fn the_second_chapter_asks_before_it_tells() {
    for (number, _) in (1..).zip(crate::lesson::PAGES).filter(|(_, page)| page.chapter == 2) {
        let mut page = Harness::open(&format!("lesson={number}"));
        let is_hidden = |page: &Harness| {
            page.shown("lesson-text", Prop::Flag("hidden")).is_some_and(|flag| !flag.is_empty())
        };
        assert_eq!((is_hidden(&page), page.state()), (true, "paused"));
        page.set("answer", "");
        assert_eq!((is_hidden(&page), page.state()), (false, "playing"));
    }
}

#[test]
fn a_ground_is_laid_on_the_grid_that_is_on_show_and_has_a_route() {
    let mut page = Harness::open("seed=2&grid=triangle&w=16&h=12&view=solve&t=end#brush=mud");
    page.stroke((3.0, 3.0), (4.0, 3.0));
    page = Harness::open(&page.query());
    page.set("ground", "obstacles");
    page.expect_link(&["grid=triangle", "w=16", "h=12"]);
    for seed in 0..15 {
        page.set("seed", &seed.to_string());
        assert!(page.cost().is_some(), "{seed}");
    }
}

#[test]
fn a_freed_block_is_the_same_whether_or_not_the_page_was_reloaded() {
    let freed = [false, true].map(|reloads| {
        let mut page = Harness::open("seed=2&w=5&h=3&ends=5-9&view=solve&t=end#brush=block");
        page.stroke((2.5, 0.5), (2.5, 2.5));
        if reloads {
            page.reload();
        }
        page.stroke((2.5, 0.5), (2.5, 2.5));
        page.puzzle()
    });
    assert_eq!((&freed[0], freed[0].maze().open(7).len()), (&freed[1], 4));
}

#[test]
fn a_labyrinth_that_no_link_could_hold_has_no_brushes() {
    let mut page = Harness::open("seed=1&algo=chartres&view=solve&t=end#brush=block");
    let (first, middle) = (page.puzzle(), page.puzzle().grid().bounds().center());
    page.stroke((middle.x, 0.5), middle);
    assert_eq!((page.puzzle(), page.shown("easel", Prop::Flag("hidden")).as_deref()), (first, Some("true")));
}

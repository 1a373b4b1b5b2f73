//! The tree, editing walls, racing solvers and the lesson.

use mazewright::link::Link;
use mazewright::maze::Flood;
use mazewright::recipe::MAX_PAGE_CELLS;
use mazewright::{Attempt, Edge, Hand, Puzzle, Result, Solver};

use super::Harness;
use crate::document::patches;
use crate::lesson::PAGES;
use crate::patches::Prop;
use crate::stages::PointerPhase;

impl Harness {
    /// Presses just inside a wall, and lets go `stray` pixels away.
    fn click_wall(&mut self, wall: Edge, stray: f64) {
        let grid = self.puzzle().grid().clone();
        let near =
            grid.layout().wall(wall.from, wall.side).at(0.5).lerp(grid.layout().centre(wall.from), 0.2);
        let spot = self.app.viewer.screen.placement().to_pixels(near);
        self.app.pointer(1, PointerPhase::Down, spot);
        self.app.pointer(1, PointerPhase::Up, spot + (stray, 0.0));
        self.settle();
    }

    /// One property of each row of a list.
    fn column(&self, id: &str, slot: &str, prop: Prop) -> Vec<String> {
        let is_wanted = |patch: &crate::patches::Patch| {
            patch.id == id && patch.prop == prop && patch.row.is_some_and(|row| row.1 == slot)
        };
        patches(&self.app).0.into_iter().filter(is_wanted).map(|patch| patch.value).collect()
    }
}

#[test]
fn the_tree_is_counted_at_every_stage_up_to_its_limit() {
    for (query, count) in [
        ("t=end", "256 cells, 255 passages, no loops: a spanning tree."),
        ("t=11", "256 cells, 10 passages, no loops: 246 separate pieces."),
        ("algo=division&w=3&h=3&t=0", "9 cells, 12 passages, 4 loops: more than a tree."),
        ("w=100&h=100&view=solve&t=0", "10,000 cells, 9,999 passages, no loops: a spanning tree."),
        ("w=101&h=100&t=end", "The tree is drawn for mazes of up to 10,000 cells."),
    ] {
        assert_eq!(Harness::open(&format!("seed=1&show=tree&{query}")).text("tree-count"), count);
    }
}

#[test]
fn unfolding_finishes_the_maze_takes_a_moment_and_is_in_the_link() {
    let mut page = Harness::open("seed=1&show=tree&t=11");
    page.app.control("unfold", "1", true);
    let shares: Vec<f64> = (0..200).map(|_| (page.frame(), page.app.viewer.scenes()[0].unfolded).1).collect();
    assert!(shares.windows(2).all(|pair| (0.0..0.02).contains(&(pair[1] - pair[0]))) && shares[199] >= 1.0);
    page.expect_link(&["show=tree,unfolded", "t=end"]);
    assert!(
        page.text("tree-count")
            .ends_with(&format!("{} steps deep.", page.number("stat-solution").unwrap_or(0)))
    );
    page.set("back", "");
    assert!(page.app.viewer.unfolding.is_flat());
}

#[test]
fn each_edit_says_what_is_true_and_back_undoes_it() -> Result<()> {
    for query in [
        "w=5&h=4&items=99",
        "grid=hex&w=4&h=4&braid=50",
        "grid=polar&h=3",
        "grid=triangle&w=6&h=4&mask=diamond",
    ] {
        let mut page = Harness::open(&format!("seed=1&t=3&{query}"));
        page.set("edit", "1");
        let (first, mut mazes) = (page.query(), Vec::new());
        for wall in mazewright::Maze::empty(page.puzzle().grid()).passages().step_by(2).collect::<Vec<_>>() {
            mazes.push(page.puzzle());
            let before = page.puzzle().stats();
            page.click_wall(wall, 0.0);
            let (puzzle, sentence) = (page.puzzle(), page.text("caption"));
            let (is_open, loops) = (puzzle.maze().open(wall.from).has(wall.side), puzzle.stats().loops);
            assert_ne!(is_open, mazes[mazes.len() - 1].maze().open(wall.from).has(wall.side));
            let parted = if is_open { &mazes[mazes.len() - 1] } else { &puzzle };
            let [near, far] = [wall.from, wall.to].map(|cell| Flood::new(parted.maze(), cell));
            let claim = match (is_open, near.distance(wall.to)) {
                (true, Some(steps)) if loops == before.loops + 1 => {
                    format!("a loop of {} passages", steps + 1)
                }
                (false, Some(steps)) if loops + 1 == before.loops => {
                    format!("still joined, {steps} steps apart")
                }
                _ => format!("two pieces, of {} cell", near.reached().max(far.reached())),
            };
            assert!(sentence.contains(&claim), "{sentence} / {claim}");
            assert_eq!(page.number("stat-loops"), Some(loops.into()));
            let (record, packed) = page.app.session.place.subject();
            assert_eq!((record.as_str(), Puzzle::unpack(&packed, MAX_PAGE_CELLS)?), ("", puzzle));
            assert!(!page.query().contains("seed"));
        }
        for maze in mazes.into_iter().rev() {
            page.back();
            assert_eq!(page.puzzle(), maze);
        }
        assert_eq!(page.query(), first);
    }
    Ok(())
}

#[test]
fn the_keyboard_reaches_a_wall_and_the_edit_is_solved_and_played() {
    let mut page = Harness::open("seed=1&w=4&h=1&ends=corners&t=end");
    page.set("edit", "1");
    page.click_wall(page.puzzle().grid().edge(0, mazewright::Side::EAST), 30.0);
    assert_eq!(page.number("stat-solution"), Some(3), "a drag is no click");
    page.press(&["ArrowRight", "ArrowRight"]);
    assert_eq!(page.text("caption"), "The dot is in cell 1, facing right, at a gap. Space closes it.");
    page.press(&[" ", "Escape"]);
    page.reload();
    assert_eq!((page.text("caption-title"), page.number("stat-solution")), ("Edited maze".into(), None));
    page.set("view", "solve");
    page.set("finish", "");
    assert!(page.text("solve-report").contains("no route"));
    page.set("view", "play");
    assert_eq!(page.text("caption-title"), "No way through");
}

#[test]
fn solvers_are_placed_by_their_steps_and_one_that_gives_up_has_no_place() {
    let mut page = Harness::open("seed=1&w=10&h=10&braid=100&ends=centre&view=solve&solver=wall-follower");
    for rival in ["flood", "astar", "tremaux", "theseus"] {
        page.set("rival-solver", rival);
    }
    assert!(page.app.session.messages.notice.contains("four solvers"));
    page.set("finish", "");
    page.expect_link(&["solvers=flood,astar,tremaux", "hand=left"]);
    let steps = [Solver::Flood, Solver::AStar, Solver::Tremaux]
        .map(|solver| Attempt::new(solver, Hand::Left, &page.puzzle()).count());
    let places = steps.map(|own| ["1st", "2nd", "3rd"][steps.iter().filter(|&&other| other < own).count()]);
    assert_eq!(page.column("lanes", "place", Prop::Text), [&[""], &places[..]].concat());
    assert!(page.column("lanes", "counts", Prop::Text)[0].starts_with("gave up"));
    page.set("solver", "astar");
    page.expect_link(&["solver=astar", "solvers=flood,wall-follower,tremaux"]);
}

#[test]
fn every_page_and_button_of_the_lesson_opens_something_of_its_own() -> Result<()> {
    let mut page = Harness::open("lesson=1&present=1");
    page.wait(1);
    for (number, example) in (1..).zip(PAGES.iter().map(|page| page.example)) {
        assert_eq!(
            page.app.session.place.link.recipe,
            Link::parse(example, 0.into(), MAX_PAGE_CELLS)?.recipe
        );
        assert!(
            page.column("lesson-text", "", Prop::Text).concat().len() > 200
                && page.text("lesson-number").starts_with(&format!("{number} of"))
        );
        let mut seen = Vec::new();
        for value in page.column("lesson-tries", "", Prop::Attribute("value")) {
            page.app.control("lesson", &value, true);
            (0..20).for_each(|_| _ = page.frame());
            assert_eq!(
                (page.app.session.messages.notice.as_str(), page.app.session.place.link.lesson),
                ("", Some(number)),
                "{value}"
            );
            assert!(!seen.contains(&page.app.entry()), "{value}");
            seen.push(page.app.entry());
        }
        let pressed = page.column("lesson-tries", "", Prop::Attribute("aria-pressed"));
        assert!(
            seen.len() > 1 && pressed.iter().position(|it| it == "true") == Some(seen.len() - 1),
            "{number}"
        );
        assert_eq!(page.app.key("PageDown", false), (number as usize) < PAGES.len());
    }
    Ok(())
}

#[test]
fn the_lesson_outlasts_a_change_and_a_page_that_is_not_there_is_said() {
    let mut page = Harness::open("lesson=5");
    page.set("mix", "30");
    page.reload();
    page.expect_link(&["lesson=5", "mix=30"]);
    page.set("lesson", "");
    assert!(!page.query().contains("lesson"));
    page.back();
    page.expect_link(&["lesson=5", "mix=30"]);
    assert!(Harness::open("lesson=99&t=end").app.session.messages.notice.contains("a page from 1 to"));
}

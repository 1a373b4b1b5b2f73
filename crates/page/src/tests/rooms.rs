//! Rooms, and trying an answer.

use super::Harness;
use crate::patches::Prop;

#[test]
fn each_stage_of_a_dungeon_has_its_caption_and_too_many_rooms_are_remarked_on() {
    let mut page = Harness::open("seed=1&w=14&h=12&rooms=30&prune=100&t=end");
    assert!(page.shown("remark", Prop::Text).is_some_and(|remark| remark.contains("of the 30 asked for")));
    assert_eq!(page.number("stat-loops"), Some(0));
    let length = page.number("stat-steps").unwrap_or(0);
    for (step, words) in
        [(5, "rooms are placed"), (length / 2, "carves into"), (length - 2, "filled back in")]
    {
        page.set("t", &step.to_string());
        assert!(page.shown("caption", Prop::Text).is_some_and(|caption| caption.contains(words)), "{words}");
    }
}

#[test]
fn a_wrong_answer_is_played_up_to_its_wall() {
    let mut page = Harness::open("seed=1&w=2&h=2&algo=binary-tree&ends=3-0&view=solve&t=end");
    let wall = if page.puzzle().maze().open(3).has(mazewright::Side::NORTH) { "L" } else { "U" };
    page.set("try-answer", wall);
    assert!(page.app.session.messages.notice.contains("move 1 goes through the wall"));
    page.set("finish", "");
    assert!(page.app.session.messages.notice.contains("move 1 goes through the wall"));
    assert!(
        page.shown("solve-report", Prop::Text)
            .is_some_and(|report| report.contains("into the wall from cell 3"))
    );
    assert!(!page.app.viewer.scenes()[0].cell_style(3).lines.once.is_empty());
}

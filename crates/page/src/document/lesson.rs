//! The lesson panel beside the maze, and the lesson's table of contents.

use mazewright::link::Link;
use mazewright::recipe::MAX_PAGE_CELLS;

use crate::lesson::{LessonPage, PAGES, page, turned, with_example};
use crate::patches::{Patches, Prop};
use crate::state::entry;
use crate::state::place::Place;

/// Whether `place` is where a lesson button leads, ignoring the position on the timeline.
fn is_at(place: &Place, button: &str) -> bool {
    let address = with_example(&format!("lesson={button}"));
    let Link { recipe, view, study, overlays, solver, solvers, solver_options, .. } = &place.link;
    let other = entry::read(Link::read(&address, 0.into(), MAX_PAGE_CELLS).0, &address);
    (other.tool, &other.link.recipe, &other.link.view, &other.link.study) == (place.tool, recipe, view, study)
        && (&other.link.overlays, &other.link.solvers) == (overlays, solvers)
        && (&other.link.solver, &other.link.solver_options, &other.link.maze)
            == (solver, solver_options, &place.link.maze)
}

pub fn describe(patches: &mut Patches, link: &Link) {
    patches.attribute("page", "data-present", &link.present.to_string());
    patches.attribute("page", "data-lesson", &(link.lesson.is_some() && !link.embed).to_string());
    patches.text("type-size", if link.present { "Ordinary type" } else { "Large type, for a room" });
    patches.attribute("type-size", "value", if link.present { "" } else { "1" });
}

/// `answered` is the page whose answer has been asked for.
pub fn describe_pages(patches: &mut Patches, place: &Place, answered: Option<u32>) {
    let link = &place.link;
    let entry = |(number, page): (u32, &LessonPage)| {
        let address = format!("?lesson={number}{}", if link.present { "&present=1" } else { "" });
        vec![
            ("link", Prop::Text, page.title.to_owned()),
            ("link", Prop::Attribute("href"), address),
            ("sentence", Prop::Text, page.gist.to_owned()),
        ]
    };
    for (id, chapter) in [("guide-entries", 1), ("guide-searches", 2)] {
        patches.rows(id, (1..).zip(PAGES).filter(|(_, page)| page.chapter == chapter).map(entry).collect());
    }

    let Some((number, page)) = link.lesson.and_then(|number| Some((number, page(number)?))) else { return };
    patches.text("lesson-number", &format!("{number} of {}", PAGES.len()));
    patches.text("lesson-title", page.title);
    patches
        .rows("lesson-text", page.text.lines().map(|line| vec![("", Prop::Text, line.to_owned())]).collect());
    patches.text("lesson-credit", page.credit);
    let is_told = page.ask.is_empty() || answered == Some(number);
    patches.text("lesson-ask", page.ask);
    patches.show("lesson-ask", !page.ask.is_empty());
    for (id, shown) in [("lesson-answer", !is_told), ("lesson-text", is_told), ("lesson-credit", is_told)] {
        patches.show(id, shown);
    }
    let button = |(label, keys): &(&str, &str)| {
        let value = format!("{number}&{keys}");
        vec![
            ("", Prop::Text, (*label).to_owned()),
            ("", Prop::Attribute("aria-pressed"), is_at(place, &value).to_string()),
            ("", Prop::Attribute("value"), value),
        ]
    };
    patches.rows("lesson-tries", page.tries.iter().map(button).collect());
    for (id, by) in [("lesson-back", -1), ("lesson-next", 1)] {
        let other = turned(link, by);
        patches.enable(id, other.is_some());
        patches.attribute(id, "value", &other.unwrap_or_default());
    }
    patches.check("present", link.present);
}

//! The lesson beside the maze, and its contents. The lab's worker writes the pages.

use super::entry;
use super::experiments::Experiments;
use super::patches::{Patches, Prop};
use super::place::Place;
use crate::lab::Value;
use crate::lab_worker::Request;
use crate::lab_worker::lesson::EXAMPLES;
use crate::recipe::{Link, MAX_PAGE_CELLS, Problem, address};
use crate::text::refusal;

fn example(page: u32) -> Option<&'static str> {
    EXAMPLES.get(page.checked_sub(1)? as usize).copied()
}

/// An address that names a page stands for that page's example, changed by its other keys. A whole link does not.
pub(super) fn with_example(given: &str) -> String {
    let page = address::value(given, "lesson").filter(|_| address::value(given, "v").is_none());
    match page.and_then(|page| example(page.trim().parse().ok()?)) {
        Some(example) => format!("{example}&{}", given.split_once('?').map_or(given, |parts| parts.1)),
        None => given.to_owned(),
    }
}

/// Closes a page that there is not, and says so.
pub(super) fn mend(link: &mut Link) -> Option<Problem> {
    let page = link.lesson.take_if(|page| example(*page).is_none())?;
    Some(Problem::new(
        &["lesson"],
        refusal(&page.to_string(), &format!("a page from 1 to {}", EXAMPLES.len())),
    ))
}

/// The number of the page before or after the link's, if there is one.
pub(super) fn turned(link: &Link, by: i32) -> Option<String> {
    link.lesson?.checked_add_signed(by).filter(|&page| example(page).is_some()).map(|page| page.to_string())
}

/// Whether a place is the one that a button of the lesson leads to, at any moment of its run.
fn is_at(place: &Place, button: &str) -> bool {
    let address = with_example(&format!("lesson={button}"));
    let Link { recipe, view, study, overlays, solvers, .. } = &place.link;
    let other = entry::read(Link::read(&address, 0.into(), MAX_PAGE_CELLS).0, &address);
    (other.tool, &other.link.recipe, &other.link.view, &other.link.study) == (place.tool, recipe, view, study)
        && (&other.link.overlays, &other.link.solvers) == (overlays, solvers)
}

pub(super) fn describe(patches: &mut Patches, link: &Link) {
    patches.attribute("page", "data-present", &link.present.to_string());
    patches.attribute("page", "data-lesson", &(link.lesson.is_some() && !link.embed).to_string());
    patches.text("type-size", if link.present { "Ordinary type" } else { "Large type, for a room" });
    patches.attribute("type-size", "value", if link.present { "" } else { "1" });
}

pub(super) fn describe_pages(patches: &mut Patches, place: &Place, experiments: &Experiments) {
    let link = &place.link;
    let Some(guide) = experiments.get(&Request::guide()) else { return };
    let wait = match guide.stopped {
        _ if guide.is_complete() => "",
        true => "The lesson could not be loaded. Try again when online.",
        false => "Working out the numbers…",
    };
    patches.text("guide-wait", wait);
    let pages = guide.rows("pages");
    let entry = |(page, row): (u32, &&[Value])| {
        vec![
            ("link", Prop::Text, row[0].shown()),
            (
                "link",
                Prop::Attribute("href"),
                format!("?lesson={page}{}", if link.present { "&present=1" } else { "" }),
            ),
            ("sentence", Prop::Text, row[1].shown()),
        ]
    };
    patches.rows("guide-entries", (1..).zip(&pages).map(entry).collect());

    let Some(page) = link.lesson else { return };
    let part = |index: usize| pages.get(page as usize - 1).map(|row| row[index].shown());
    patches.text("lesson-number", &format!("{page} of {}", EXAMPLES.len()));
    patches.text("lesson-title", &part(0).unwrap_or_else(|| "Lesson".to_owned()));
    let text = part(2).unwrap_or_else(|| wait.to_owned());
    patches
        .rows("lesson-text", text.split('\n').map(|line| vec![("", Prop::Text, line.to_owned())]).collect());
    patches.text("lesson-credit", &part(3).unwrap_or_default());
    let tries = guide.rows("tries").into_iter().filter(|row| row[0].number() as u32 == page);
    let button = |row: &[Value]| {
        let value = format!("{page}&{}", row[2].shown());
        vec![
            ("", Prop::Text, row[1].shown()),
            ("", Prop::Attribute("aria-pressed"), is_at(place, &value).to_string()),
            ("", Prop::Attribute("value"), value),
        ]
    };
    patches.rows("lesson-tries", tries.map(button).collect());
    for (id, by) in [("lesson-back", -1), ("lesson-next", 1)] {
        let other = turned(link, by);
        patches.enable(id, other.is_some());
        patches.attribute(id, "value", &other.unwrap_or_default());
    }
    patches.check("present", link.present);
}

//! The lesson: short pages, each beside a live example. Their words are in `crates/page/lesson/lesson.txt`.

use mazewright::link::{Link, Problem, address};
use mazewright::text::refusal;

pub struct LessonPage {
    /// What the page shows, as a query.
    pub example: &'static str,
    pub title: &'static str,
    /// A sentence for the contents.
    pub gist: &'static str,
    pub chapter: u8,
    /// A question to put first. The text is then its answer, which waits to be asked for.
    pub ask: &'static str,
    /// Paragraphs, a line each.
    pub text: &'static str,
    pub credit: &'static str,
    /// Buttons, each with the keys by which it changes the example.
    pub tries: &'static [(&'static str, &'static str)],
}

pub const PAGES: &[LessonPage] = include!(concat!(env!("OUT_DIR"), "/lesson.rs"));

/// A page, by its number from 1.
pub fn page(number: u32) -> Option<&'static LessonPage> {
    PAGES.get(number.checked_sub(1)? as usize)
}

fn example(number: u32) -> Option<&'static str> {
    page(number).map(|page| page.example)
}

/// An address that names a page stands for that page's example, changed by its other keys. A whole link does not.
pub fn with_example(given: &str) -> String {
    let page = address::value(given, "lesson").filter(|_| address::value(given, "v").is_none());
    match page.and_then(|page| example(page.trim().parse().ok()?)) {
        Some(example) => format!("{example}&{}", given.split_once('?').map_or(given, |parts| parts.1)),
        None => given.to_owned(),
    }
}

/// Closes a page that there is not, and says so.
pub fn mend(link: &mut Link) -> Option<Problem> {
    let page = link.lesson.take_if(|page| example(*page).is_none())?;
    Some(Problem::new(&["lesson"], refusal(&page.to_string(), &format!("a page from 1 to {}", PAGES.len()))))
}

/// The number of the page before or after the link's, if there is one.
pub fn turned(link: &Link, by: i32) -> Option<String> {
    link.lesson?.checked_add_signed(by).filter(|&page| example(page).is_some()).map(|page| page.to_string())
}

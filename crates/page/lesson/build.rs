//! The page's build script. It turns lesson.txt into Rust, measuring every number from the maze that its page shows.
//!
//! A recipe always gives the same maze, so the numbers need not be measured again in each reader's browser.

mod measures;

use std::error::Error;
use std::path::Path;

use mazewright::link::Link;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// A text with each `{measure keys}` replaced by that measure of the example.
fn with_numbers(text: &str, example: &str) -> Result<String> {
    let Some((before, rest)) = text.split_once('{') else { return Ok(text.to_owned()) };
    let (wanted, after) = rest.split_once('}').ok_or("a brace in the lesson is not closed")?;
    let (name, keys) = wanted.split_once(' ').unwrap_or((wanted, ""));
    let link = Link::parse(&format!("{example}&{keys}"), 0.into(), mazewright::MAX_CELLS)?;
    Ok(format!("{before}{}{}", measures::measure(name, &link)?, with_numbers(after, example)?))
}

/// One page, as a `LessonPage` in Rust.
fn source_of(page: &str, chapter: usize) -> Result<String> {
    const FIELDS: [&str; 6] = ["title: ", "ask: ", "example: ", "gist: ", "credit: ", "try: "];
    let values = |field| page.lines().filter_map(move |line| line.strip_prefix(field));
    let [title, ask, example, gist, credit, _] = FIELDS.map(|field| values(field).next().unwrap_or_default());
    let tries: Vec<_> =
        values("try: ").filter_map(|it| it.split_once(" =")).map(|it| (it.0, it.1.trim())).collect();
    let text: Vec<&str> =
        page.lines().filter(|line| !FIELDS.iter().any(|field| line.starts_with(field))).collect();
    let ask = with_numbers(ask, example)?;
    let (gist, text) = (with_numbers(gist, example)?, with_numbers(&text.join("\n"), example)?);
    Ok(format!(
        "LessonPage {{ chapter: {chapter}, ask: {ask:?}, example: {example:?}, title: {title:?}, gist: {gist:?}, text: {text:?}, credit: {credit:?}, tries: &{tries:?} }},"
    ))
}

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=lesson");
    let chapters = (1..).zip(include_str!("lesson.txt").split("====="));
    let pages = chapters.flat_map(|(chapter, text)| {
        text.split("-----").skip(1).map(move |page| source_of(page.trim(), chapter))
    });
    let source = format!("&[{}]", pages.collect::<Result<String>>()?);
    Ok(std::fs::write(Path::new(&std::env::var("OUT_DIR")?).join("lesson.rs"), source)?)
}

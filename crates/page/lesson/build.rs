//! The page's build script. It writes out the lesson, measuring every number in it from the mazes that its pages show.
//!
//! A recipe always gives the same maze, so the numbers need not be measured again in each reader's browser.

mod pages;

use std::error::Error;
use std::path::Path;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=lesson");
    let source = |(example, page): (&str, pages::LessonPage)| {
        let pages::LessonPage { title, gist, text, credit, tries } = page;
        format!(
            "LessonPage {{ example: {example:?}, title: {title:?}, gist: {gist:?}, text: {text:?}, credit: {credit:?}, tries: &{tries:?} }},\n"
        )
    };
    let pages: String = pages::all()?.into_iter().map(source).collect();
    Ok(std::fs::write(Path::new(&std::env::var("OUT_DIR")?).join("lesson.rs"), format!("&[{pages}]"))?)
}

//! The export dialog is written by hand, so it is held to the table of options.

use mazewright::format::{EXPORT_OPTIONS, Field};
use mazewright::text::Keyed;

#[test]
fn the_pages_dialog_has_each_option_for_its_formats_within_its_limits() {
    let form =
        include_str!("../../../../index.html").split("<form id=\"export-form\"").nth(1).unwrap_or_default();
    for option in EXPORT_OPTIONS.iter().filter(|it| {
        !["format", "view", "look", "palette", "printed", "compat", "stats", "unique"].contains(&it.key)
    }) {
        let line = form
            .lines()
            .find(|line| line.contains(&format!(" name=\"{}\"", option.key)))
            .unwrap_or(option.key);
        let mut formats: Vec<&str> = option.used_by.0.iter().map(|format| format.key()).collect();
        formats.extend(option.used_by.1.then_some("book"));
        assert!(line.contains(&format!("data-formats=\"{}\"", formats.join(" "))), "{line}");
        if let Field::Number(_, range) | Field::Automatic(_, range) = &option.field {
            assert!(line.contains(&format!("min=\"{}\" max=\"{}\"", range.start(), range.end())), "{line}");
        }
    }
}

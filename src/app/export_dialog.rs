//! The fields of the export dialog, from the table of options.

use form_urlencoded::Serializer;

use crate::export::{EXPORT_OPTIONS, ExportOption, Field, Options};
use crate::text::Keyed;

/// A query for each field: its `label`, the `formats` that show it, and either its input's attributes
/// or a `choice` and a `text` for each of its options.
pub(crate) fn export_fields() -> Vec<String> {
    EXPORT_OPTIONS.iter().filter_map(describe).collect()
}

fn describe(option: &ExportOption) -> Option<String> {
    let (label, first) = option.label?;
    let formats: Vec<&str> =
        option.formats.iter().map(|format| format.key()).chain(option.book.then_some("book")).collect();
    let value =
        first.map(str::to_owned).or_else(|| option.value(&mut Options::default())).unwrap_or_default();
    let mut query = Serializer::new(String::new());
    let mut add = |key: &str, value: &str| _ = query.append_pair(key, value);
    add("label", label);
    add("formats", &formats.join(" "));
    add("name", option.key);
    match &option.field {
        Field::Switch(_) => {
            add("type", "checkbox");
            if value == "true" {
                add("checked", "");
            }
        }
        Field::Number(_, range) | Field::Automatic(_, range) => {
            add("type", "number");
            add("min", &range.start().to_string());
            add("max", &range.end().to_string());
            add("value", &value);
            if value.is_empty() { add("placeholder", "automatic") } else { add("required", "") }
        }
        Field::Colour(_) => {
            add("type", "color");
            add("value", &value);
        }
        Field::Text(_) => add("type", "text"),
        Field::Choice(_, choices) => {
            for (key, text) in *choices {
                add("choice", key);
                add("text", text);
            }
        }
    }
    Some(query.finish())
}

//! A table of figures, for people and for programs.

use serde_json::{Map, Value as Json, json};

use crate::lab::{Table, Value};
use crate::text::fixed;
use crate::{FORMAT_VERSION, Recipe};

/// Words to the left of their columns and numbers to the right.
pub(super) fn aligned(table: &Table) -> String {
    let title =
        |name: &&str| name.strip_suffix("percent").map_or((*name).to_owned(), |stem| format!("{stem}%"));
    let header: Vec<String> = table.columns.iter().map(|name| title(name).replace('_', " ")).collect();
    let rows = table.rows.iter().map(|row| row.iter().map(Value::shown).collect());
    let lines: Vec<Vec<String>> = std::iter::once(header).chain(rows).collect();
    let columns: Vec<(usize, bool)> = (0..table.columns.len())
        .map(|column| {
            let width = lines.iter().map(|line| line[column].chars().count()).max().unwrap_or(0);
            (width, table.rows.iter().any(|row| matches!(row[column], Value::Text(_))))
        })
        .collect();
    let pad = |(text, &(width, is_text)): (&String, &(usize, bool))| {
        if is_text { format!("{text:<width$}") } else { format!("{text:>width$}") }
    };
    lines
        .iter()
        .map(|line| line.iter().zip(&columns).map(pad).collect::<Vec<_>>().join("  ") + "\n")
        .collect()
}

pub(super) fn as_json(table: &Table, recipe: &Recipe, verdict: &str) -> String {
    let entry = |value: &Value| match *value {
        Value::Text(ref text) => Json::from(text.as_str()),
        // Through its text, so that all three layouts show the same digits.
        Value::Number(number, decimals) => fixed(number, decimals).parse().unwrap_or(Json::Null),
        Value::Empty => Json::Null,
    };
    let row = |row: &Vec<Value>| -> Map<String, Json> {
        table.columns.iter().map(|&name| name.to_owned()).zip(row.iter().map(entry)).collect()
    };
    let document = json!({
        "mazewright": FORMAT_VERSION,
        "recipe": recipe.to_string(),
        "seed": recipe.seed.as_str(),
        "verdict": verdict,
        "columns": table.columns,
        "rows": table.rows.iter().map(row).collect::<Vec<_>>(),
    });
    // JSON allows some control characters as they are, and a terminal would obey them.
    let escaped = |c: char| if c.is_control() { format!("\\u{:04x}", u32::from(c)) } else { c.to_string() };
    document.to_string().chars().map(escaped).collect::<String>() + "\n"
}

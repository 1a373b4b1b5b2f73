//! A table of figures, for people and for programs.

use std::collections::BTreeMap;

use mazewright::Recipe;
use mazewright::format::to_json;
use mazewright::lab::{Table, Value};
use mazewright::text::fixed;
use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};

/// The table as plain text, with words aligned left and numbers aligned right.
pub fn aligned(table: &Table) -> String {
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

#[derive(Serialize)]
struct Document<'a> {
    columns: &'a [&'a str],
    mazewright: u32,
    recipe: String,
    rows: Vec<BTreeMap<&'a str, Option<Box<RawValue>>>>,
    seed: &'a str,
    verdict: &'a str,
}

pub fn as_json(table: &Table, recipe: &Recipe, verdict: &str) -> mazewright::Result<String> {
    // A number is written with its own count of decimals.
    let entry = |value: &Value| match *value {
        Value::Text(ref text) => to_raw_value(text).ok(),
        Value::Number(number, decimals) => RawValue::from_string(fixed(number, decimals)).ok(),
        Value::Empty => None,
    };
    let row = |row: &Vec<Value>| table.columns.iter().copied().zip(row.iter().map(entry)).collect();
    to_json(&Document {
        columns: table.columns,
        mazewright: recipe.version(),
        recipe: recipe.to_string(),
        rows: table.rows.iter().map(row).collect(),
        seed: recipe.seed.as_str(),
        verdict,
    })
}

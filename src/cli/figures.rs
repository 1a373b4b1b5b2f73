//! A table of figures, for people and for programs.

use crate::Recipe;
use crate::format::json_text::{Member, escaped, list, object};
use crate::lab::{Table, Value};
use crate::text::fixed;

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
    // JSON allows some control characters as they are, and a terminal would obey them.
    let string = |text: &str| escaped(text, char::is_control);
    let entry = |value: &Value| match *value {
        Value::Text(ref text) => string(text),
        Value::Number(number, decimals) => fixed(number, decimals),
        Value::Empty => "null".to_owned(),
    };
    let row = |row: &Vec<Value>| {
        let entries: Vec<String> = row.iter().map(entry).collect();
        let mut members: Vec<Member> =
            table.columns.iter().zip(&entries).map(|(&name, entry)| (name, entry as _)).collect();
        members.sort_by_key(|member| member.0);
        object(&members)
    };
    object(&[
        ("columns", &list(|| table.columns.iter().map(|name| string(name)), ",")),
        ("mazewright", &recipe.version()),
        ("recipe", &string(&recipe.to_string())),
        ("rows", &list(|| table.rows.iter().map(row), ",")),
        ("seed", &string(recipe.seed.as_str())),
        ("verdict", &string(verdict)),
    ]) + "\n"
}

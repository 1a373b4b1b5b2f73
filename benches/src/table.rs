//! Markdown tables, printed a row at a time.

/// Prints a heading and a table's header. Every column but the first is aligned right.
pub fn begin(title: &str, columns: &[&str]) {
    println!("\n### {title}\n\n| {} |\n|---|{}", columns.join(" | "), "--:|".repeat(columns.len() - 1));
}

pub fn row(cells: &[String]) {
    println!("| {} |", cells.join(" | "));
}

/// About three significant figures.
pub fn figure(value: f64) -> String {
    if value < 100.0 { format!("{value:.1}") } else { mazewright::text::grouped(value.round() as u64) }
}

/// A figure with its unit, marked if it misses its target.
pub fn judged(value: f64, unit: &str, met: bool) -> String {
    let text = if value < 10.0 { format!("{value:.2}") } else { figure(value) };
    if met { format!("{text}{unit}") } else { format!("**{text}{unit} (miss)**") }
}

/// A ratio that should be no more than `most`.
pub fn within(ratio: f64, most: f64) -> String {
    judged(ratio, "×", ratio <= most)
}

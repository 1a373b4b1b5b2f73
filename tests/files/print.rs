//! PDF pages and books.

use mazewright::format;

use crate::core::recipe;
use crate::support::{file, options, pages, source};

fn book(query: &str, settings: &str) -> Vec<String> {
    pages(&format::book(&recipe(query), &options(settings), |_| ()).unwrap()[0].bytes)
}

/// The strings that a page shows, with each code read as Latin-1.
fn words(page: &str) -> Vec<String> {
    let decode = |shown: &str| match shown.strip_prefix('<') {
        Some(hex) => (0..hex.len() / 2)
            .map(|at| char::from(u8::from_str_radix(&hex[2 * at..][..2], 16).unwrap()))
            .collect(),
        None => shown[1..shown.len() - 1].to_owned(),
    };
    page.lines().filter_map(|line| line.strip_suffix(" Tj")).map(decode).collect()
}

fn strokes(page: &str) -> usize {
    page.lines().filter(|line| *line == "S").count()
}

#[test]
fn a_sheet_has_its_paper_size_its_recipe_and_its_seed() {
    for (query, page, size) in
        [("", "a4", "595.276 841.89"), ("", "letter", "612 792"), ("w=40", "letter", "792 612")]
    {
        let source = source(&format!("seed=owl&{query}"));
        let pdf = file(&source, &format!("format=pdf&page={page}")).bytes;
        let raw = String::from_utf8_lossy(&pdf);
        assert!(
            raw.contains(&format!("/MediaBox [0 0 {size}]"))
                && raw.contains(&source.recipe.unwrap().to_string())
        );
        assert!(words(&pages(&pdf)[0])[0].ends_with("seed owl"));
    }
}

#[test]
fn a_book_numbers_its_mazes_and_has_matching_keys_at_the_back() {
    let pages = book("w=6&h=4&seed=owl", "count=5&per-page=2&grow=1");
    let entries = |pages: &[String]| -> Vec<String> {
        pages
            .iter()
            .flat_map(|page| words(page))
            .filter(|text| text.starts_with("Maze") || text.contains("seed"))
            .collect()
    };
    let puzzles = entries(&pages[..3]);
    assert_eq!(pages.len(), 3 + 2);
    assert_eq!(puzzles[..2], ["Maze 1", "Backtracker, 6 × 4  ·  seed owl"]);
    assert_eq!(puzzles[8..], ["Maze 5", "Backtracker, 12 × 8  ·  seed owl-5"]);
    assert_eq!(entries(&pages[3..]), puzzles);
    assert_eq!(words(&pages[3])[0], "Answers");
    // Walls alone; then the heading's rule, and walls and a route.
    assert_eq!([strokes(&pages[0]), strokes(&pages[3])], [2, 1 + 4 * 2]);
    assert_eq!(book("", "count=7&per-page=6&keys=0").len(), 2);
}

#[test]
fn text_is_drawn_correctly_or_refused() {
    let shown = words(&book("seed=迷路", "count=1&title=Léa’s € Œuvre")[0]);
    assert_eq!(shown[0], "Léa\u{92}s \u{80} \u{8c}uvre");
    assert!(shown[2].ends_with("seed, as in a link: %E8%BF%B7%E8%B7%AF"));
    assert!(book("", "count=1&title=a) Tj (b\\")[0].contains("(a\\) Tj \\(b\\\\) Tj"));
    let refusal = format::book(&recipe(""), &options("title=Лабиринт"), |_| ()).unwrap_err().to_string();
    assert!(refusal.starts_with("the title has \"Л\" (U+041B), which the PDF's font lacks"));
}

#[test]
fn a_long_seed_goes_on_in_further_lines_and_is_all_there() {
    let seed = "W".repeat(200);
    let shown = words(&book(&format!("seed={seed}"), "count=1&per-page=6&keys=0")[0]);
    assert!(shown.iter().filter(|line| line.contains('W')).count() > 1 && shown.concat().contains(&seed));
}

//! PDF pages and books.

use std::collections::BTreeMap;

use mazewright::format::{self, Font};

use crate::core::{puzzle, recipe};
use crate::support::{file, load, options, pages, source, streams};

fn book(query: &str, settings: &str) -> Vec<u8> {
    format::book(&recipe(query), &options(settings), |_| ()).unwrap().remove(0).bytes
}

fn refusal(query: &str, settings: &str) -> String {
    format::book(&recipe(query), &options(settings), |_| ()).unwrap_err().to_string()
}

fn units(hex: &str) -> Vec<u16> {
    (0..hex.len() / 4).map(|at| u16::from_str_radix(&hex[4 * at..][..4], 16).unwrap()).collect()
}

/// The codes in the strings of a `TJ`, which are written in hexadecimal or with octal escapes.
fn codes(array: &str) -> Vec<u16> {
    let (mut bytes, mut rest) = (Vec::new(), array.chars());
    while let Some(opening) = rest.next() {
        if opening == '<' {
            bytes.extend(
                units(&rest.by_ref().take_while(|&c| c != '>').collect::<String>())
                    .iter()
                    .flat_map(|it| it.to_be_bytes()),
            );
        }
        let mut depth = i32::from(opening == '(');
        while depth > 0 {
            match rest.next().unwrap() {
                '\\' => bytes.push(match rest.next().unwrap() {
                    digit @ '0'..='3' => u8::from_str_radix(
                        &[digit].into_iter().chain(rest.by_ref().take(2)).collect::<String>(),
                        8,
                    )
                    .unwrap(),
                    letter => "nrtbf".find(letter).map_or(letter as u8, |index| [10, 13, 9, 8, 12][index]),
                }),
                letter => {
                    depth += i32::from(letter == '(') - i32::from(letter == ')');
                    bytes.extend((depth > 0).then_some(letter as u8));
                }
            }
        }
    }
    bytes.chunks(2).map(|pair| u16::from_be_bytes([pair[0], pair[1]])).collect()
}

/// For each page of a PDF in one font, the lines that it shows, as a reader would copy them, and where each begins.
fn placed(pdf: &[u8]) -> Vec<Vec<(String, [f64; 2])>> {
    let map = String::from_utf8(streams(pdf).pop().unwrap()).unwrap();
    let pairs = map
        .split("beginbfchar")
        .skip(1)
        .flat_map(|part| part.lines().filter_map(|line| line.split_once("> <")));
    let meanings: BTreeMap<u16, String> =
        pairs.map(|(code, text)| (units(&code[1..])[0], String::from_utf16(&units(text)).unwrap())).collect();
    let line = |text: &str| {
        let place: Vec<&str> = text.lines().find(|line| line.ends_with(" Tm")).unwrap().split(' ').collect();
        let shown = text.lines().filter_map(|line| line.strip_suffix(" TJ")).flat_map(codes);
        (
            shown.map(|code| meanings[&code].as_str()).collect(),
            [4, 5].map(|index| place[index].parse().unwrap()),
        )
    };
    pages(pdf).iter().map(|page| page.split("\nBT\n").skip(1).map(line).collect()).collect()
}

fn words(pdf: &[u8]) -> Vec<Vec<String>> {
    placed(pdf).into_iter().map(|page| page.into_iter().map(|line| line.0).collect()).collect()
}

fn strokes(page: &str) -> usize {
    page.lines().filter(|line| *line == "S").count()
}

#[test]
fn a_sheet_has_its_paper_size_its_recipe_and_its_seed() {
    for (query, page, size) in [
        ("", "a4", "595.276 841.89"),
        ("", "letter", "612 792"),
        ("w=40", "letter", "792 612"),
        ("w=40", "6x9in", "432 648"),
        ("", "148 × 210 mm", "419.528 595.276"),
    ] {
        let source = source(&format!("seed=owl&{query}"));
        let pdf = file(&source, &format!("format=pdf&page={page}")).bytes;
        let raw = String::from_utf8_lossy(&pdf);
        assert!(
            raw.contains(&format!("/MediaBox [0 0 {size}]"))
                && raw.contains(&source.recipe.unwrap().to_string())
        );
        assert!(words(&pdf)[0].last().unwrap().ends_with("seed owl"));
    }
}

#[test]
fn a_book_numbers_its_mazes_and_has_matching_keys_at_the_back() {
    let pdf = book("w=6&h=4&seed=owl", "count=5&per-page=2&grow=1");
    let (shown, pages) = (words(&pdf), pages(&pdf));
    let entries = |pages: &[Vec<String>]| -> Vec<String> {
        pages.concat().into_iter().filter(|text| text.starts_with("Maze") || text.contains("seed")).collect()
    };
    let puzzles = entries(&shown[..3]);
    assert_eq!(pages.len(), 3 + 2);
    assert_eq!(puzzles[..2], ["Maze 1", "Backtracker, 6 × 4  ·  seed owl"]);
    assert_eq!(puzzles[8..], ["Maze 5", "Backtracker, 12 × 8  ·  seed owl-5"]);
    assert_eq!(entries(&shown[3..]), puzzles);
    assert_eq!(shown[3][0], "Answers");
    // Walls alone; then the heading's rule, and walls and a route.
    assert_eq!([strokes(&pages[0]), strokes(&pages[3])], [2, 1 + 4 * 2]);
    assert_eq!(words(&book("", "count=7&per-page=6&keys=0")).len(), 2);
}

#[test]
fn text_is_drawn_correctly_or_refused() {
    for title in ["Léa’s € Œuvre", "Zażółć gęślą jaźń", "Işığın fişi", "Λαβύρινθος", "Лабиринт", "a) Tj (b\\"]
    {
        let shown = words(&book("seed=迷路", &format!("count=1&title={title}"))).remove(0);
        assert_eq!(shown[0], title);
        assert!(shown.last().unwrap().ends_with("seed, as in a link: %E8%BF%B7%E8%B7%AF"));
    }
    assert!(refusal("", "title=迷路").starts_with("\"迷路\" has \"迷\" (U+8FF7), which cannot be printed"));
    assert!(refusal("", "goal-word=出口").contains("U+51FA"));
}

#[test]
fn every_font_is_embedded_as_a_subset_and_a_chosen_one_comes_first() {
    let usual = book("", "count=1&title=Mazes");
    let mut chosen = options("");
    chosen.font = Some(Font::new(notosans::BOLD_TTF).unwrap());
    let chosen = format::book(&recipe(""), &chosen, |_| ()).unwrap().remove(0).bytes;
    for (pdf, name) in [(usual, "+NotoSans"), (chosen, "+NotoSans-Bold")] {
        let raw = String::from_utf8_lossy(&pdf);
        assert!(
            raw.lines().filter(|line| line.contains("/BaseFont")).all(|line| line.contains(name)),
            "{name}"
        );
        assert_eq!([raw.matches("/Subtype /Type0").count(), raw.matches("/FontFile2").count()], [1, 1]);
        let program = streams(&pdf).into_iter().rev().nth(1).unwrap();
        assert!(program.starts_with(&[0, 1, 0, 0]) && program.len() < notosans::REGULAR_TTF.len() / 10);
    }
    assert!(Font::new(b"wOF2 and so on").unwrap_err().to_string().contains("not a whole TrueType"));
}

#[test]
fn a_long_seed_goes_on_in_further_lines_and_is_all_there() {
    let seed = "W".repeat(200);
    let shown = words(&book(&format!("seed={seed}"), "count=1&per-page=6&keys=0")).remove(0);
    assert!(shown.iter().filter(|line| line.contains('W')).count() > 1 && shown.concat().contains(&seed));
}

#[test]
fn a_long_title_breaks_between_words() {
    let title = "Wonderful winding labyrinths for rainy afternoons and interminable journeys";
    let shown = words(&book("", &format!("count=1&page=4x6in&title-page=1&title={title}")));
    assert!(shown[0].len() > 2 && shown[0].join(" ") == title, "{:?}", shown[0]);
    assert!(shown[1].is_empty() && shown[2].join(" ").starts_with(title), "{:?}", shown[2]);
}

#[test]
fn a_bound_book_keeps_out_of_its_margins_and_has_its_numbers_on_the_outer_edge() {
    let pdf = book(
        "w=30&h=45&ends=rim&items=3",
        "count=3&page=6x9in&margin=0.5in&gutter=0.25in&first-page=7&first=41&title=Mazes",
    );
    for ((number, page), lines) in (7..).zip(pages(&pdf)).zip(placed(&pdf)) {
        let (left, right) = if number % 2 == 1 { (54.0, 396.0) } else { (36.0, 378.0) };
        let points = page.lines().filter(|line| line.ends_with(" l") || line.ends_with(" m"));
        let points = points
            .map(|line| [0, 1].map(|index| line.split(' ').nth(index).unwrap().parse::<f64>().unwrap()));
        for [x, y] in points.chain(lines.iter().map(|line| line.1)) {
            assert!((left..=right).contains(&x) && (36.0..=612.0).contains(&y), "page {number}: {x}, {y}");
        }
        let folio = lines.iter().find(|line| line.0 == number.to_string()).unwrap().1[0];
        assert!(if number % 2 == 1 { folio > right - 12.0 } else { folio < left + 1.0 }, "page {number}");
    }
    assert!(words(&pdf)[0].contains(&"Maze 41".to_owned()));
    assert!(refusal("", "page=6x9in&margin=3in").contains("no room"));
}

#[test]
fn black_uses_no_other_ink_and_the_words_can_be_changed() {
    let settings = "count=1&black=1&small-print=0&maze-word=Labirynt&answers-word=Rozwiązania&start-word=wejście&goal-word=meta";
    let pdf = book("", settings);
    assert_eq!(
        words(&pdf),
        [
            vec!["1", "wejście", "meta", "Labirynt 1"],
            vec!["Rozwiązania", "2", "wejście", "meta", "Labirynt 1"]
        ]
    );
    let colours = |pdf: &[u8], page: usize| -> Vec<String> {
        let is_colour = |line: &&str| [" g", " G", " rg", " RG"].iter().any(|it| line.ends_with(it));
        pages(pdf)[page].lines().filter(is_colour).map(str::to_ascii_lowercase).collect()
    };
    assert!(
        colours(&pdf, 0).iter().all(|it| it == "0 g") && colours(&pdf, 1).iter().all(|it| it.ends_with(" g"))
    );
    assert!(colours(&book("", "count=1"), 0).iter().any(|it| it.ends_with(" rg")));
    assert!(refusal("", "black=1&ink=#f00").contains("cannot go with other colours"));
}

#[test]
fn in_a_graded_book_effort_never_falls_and_the_first_maze_opens_again() {
    let pdf = book("w=8&h=8&seed=1&ends=rim", "count=40&graded=1&grow=1&keys=0");
    let (mut efforts, mut grades) = (Vec::new(), Vec::new());
    for (page, content) in words(&pdf).into_iter().zip(pages(&pdf)) {
        let record: Vec<&str> = page.last().unwrap().split(' ').collect();
        let query = format!("ends=rim&w={}&h={}&seed={}", record[1], record[3], record.last().unwrap());
        efforts.push(puzzle(&query).effort().unwrap());
        // The stars that are earned are the last shape that is filled before the five outlines.
        let stars = content.split("\nf\n").collect::<Vec<_>>()[2];
        grades.push(stars.matches("\nh").count());
    }
    assert!(
        efforts.is_sorted() && grades.is_sorted() && (grades[0], grades[39]) == (1, 5),
        "{efforts:?} {grades:?}"
    );
    assert_eq!(load(pdf).source.puzzle.effort(), Some(efforts[0]));
}

#[test]
fn a_mixed_book_has_every_combination_at_about_one_size() {
    let pdf = book(
        "w=16&h=20",
        "count=12&keys=0&grids=square,polar&shapes=none,heart&algorithms=wilson,prim,kruskal",
    );
    let labels: Vec<String> =
        words(&pdf).iter().map(|page| page.last().unwrap().split("  ·").next().unwrap().to_owned()).collect();
    assert_eq!(labels[..2], ["Wilson, 16 × 20", "Prim, 10 rings, heart"]);
    assert_eq!(labels.iter().collect::<std::collections::BTreeSet<_>>().len(), 12, "{labels:?}");
    assert!(refusal("weave=50", "grids=square,hex").contains("hex, woven: a weave is for square grids only"));
}

#[test]
fn a_real_size_is_kept_or_refused() {
    let error = format::export(&source(""), &options("format=pdf&cell=2cm"), |_| ()).unwrap_err();
    assert_eq!(error.to_string(), "cell: this maze fits the page with cells of up to 10.1mm");
    // The walls are 12% of a cell, and 72 points are an inch.
    assert!(pages(&file(&source("w=4&h=4"), "format=pdf&cell=1in").bytes)[0].contains("\n8.64 w\n"));
}

#[test]
fn a_preview_shows_the_first_pages_and_refuses_what_the_book_would() {
    let preview = |settings| format::preview_book(&recipe(""), &options(settings));
    let sheets = |settings| preview(settings).unwrap().unwrap().matches("id=\"page").count();
    assert_eq!(
        [sheets("count=9&title=A&title-page=1"), sheets("count=9&keys=0"), sheets("count=1")],
        [4, 2, 2]
    );
    assert_eq!(preview("title=迷路").unwrap_err().to_string(), refusal("", "title=迷路"));
}

fn numbers_before(content: &str, operator: &str) -> Vec<f64> {
    let operands = content.lines().filter_map(|line| line.strip_suffix(operator));
    operands.map(|operands| operands.rsplit(' ').next().unwrap().parse().unwrap()).collect()
}

#[test]
fn a_book_has_no_line_or_type_too_fine_for_a_press() {
    let settings =
        "count=12&grow=1&graded=1&grids=square,hex,polar&page=6x9in&margin=0.5in&gutter=0.25in&title=T";
    let least = |settings: &str, operator| {
        let content = pages(&book("w=16&h=20&ends=across&items=3", settings)).concat();
        numbers_before(&content, operator).into_iter().fold(f64::MAX, f64::min)
    };
    assert!(least(settings, " w") >= 0.75 && least(settings, " Tf") >= 7.0);
    assert!(least(&format!("{settings}&press=0"), " w") < 0.4);
}

#[test]
fn a_maze_too_fine_for_a_press_is_refused_with_a_size_that_fits() {
    let error = refusal("w=100&h=120", "count=1&page=6x9in");
    let size: Vec<&str> = error.split("this page holds ").nth(1).unwrap().split([' ', '.']).collect();
    assert!(size[0].parse::<u32>().unwrap() > 38, "{error}");
    assert_eq!(words(&book(&format!("w={}&h={}", size[0], size[2]), "count=1&page=6x9in")).len(), 2);
}

#[test]
fn a_wide_maze_is_turned_on_its_side_to_fit() {
    assert_eq!(words(&book("w=105&h=30", "count=1")).len(), 2);
    assert!(refusal("w=105&h=105", "count=1").contains("too fine"));
}

#[test]
fn coloured_paper_bleeds_past_the_trim() {
    let has = |settings, text| String::from_utf8_lossy(&book("", settings)).contains(text);
    assert!(has("count=1&page=6x9in&paper=ivory", "/MediaBox [0 0 450 666]"));
    assert!(has("count=1&page=6x9in&paper=ivory", "/TrimBox [9 9 441 657]"));
    assert!(has("count=1&page=6x9in", "/MediaBox [0 0 432 648]"));
}

#[test]
fn a_list_makes_a_book_in_chapters() {
    let list = "\u{feff}# Easy\r\n?w=4&h=4&seed=1 | A | B\r\n\r\n# Hard\r\ncave.json\r\n?w=5&h=5&seed=2\r\n";
    let mazes = format::book_list(list.as_bytes(), |_| Ok(source("w=7&h=7"))).unwrap();
    let settings = options("per-page=2&title=Gift&title-page=1&front=For Mia\nfrom Dad");
    let shown = words(&format::book_of(mazes, &settings, drop).unwrap()[0].bytes);
    let expected: [&[&str]; 5] = [
        &["Gift"],
        &["For Mia", "from Dad"],
        &["Easy", "1. A | B"],
        &["Hard", "Maze 2", "Maze 3"],
        &["Gift: answers"],
    ];
    assert_eq!(shown.len(), expected.len());
    for (page, lines) in shown.iter().zip(expected) {
        assert!(lines.iter().all(|&line| page.iter().any(|shown| shown == line)), "{page:?}");
    }
    let error = format::book_list(b"\n?w=4&h=4", |_| Ok(source(""))).unwrap_err().to_string();
    assert!(error.starts_with("line 2") && error.contains("no seed"), "{error}");
}

#[test]
fn a_book_picks_its_seeds_and_can_refuse_repeats() {
    let effort = |settings| load(book("w=9&h=9", settings)).source.puzzle.effort();
    assert!(effort("count=1&pick=easiest&of=30") < effort("count=1"));
    assert!(effort("count=1&pick=hardest&of=30") > effort("count=1"));
    // Two by two cells have four mazes.
    assert_eq!(words(&book("w=2&h=2&algo=wilson", "count=4&unique=1&keys=0")).len(), 4);
    assert!(refusal("w=2&h=2&algo=wilson", "count=5&unique=1").contains("only 4 different mazes"));
}

#[test]
fn pictures_stand_outside_the_doors() {
    let svg = |options: &format::Options| {
        format::export(&source("w=10&h=10&ends=corners"), options, drop).unwrap().remove(0).bytes
    };
    let height = |svg: &[u8]| {
        String::from_utf8_lossy(svg)
            .split("viewBox=")
            .nth(1)
            .unwrap()
            .split([' ', '"'])
            .nth(4)
            .unwrap()
            .parse::<u32>()
            .unwrap()
    };
    let mut own = options("format=svg&goal-picture=cheese");
    own.emblems[0] = format::read_emblem(&file(&source("w=2&h=2"), "format=png&paper=red").bytes).ok();
    assert!(String::from_utf8_lossy(&svg(&own)).contains("fill=\"#ff0000\""));
    assert!(height(&svg(&own)) > height(&svg(&options("format=svg"))) + 100);
    let error = format::export(&source("ends=random"), &own, drop).unwrap_err().to_string();
    assert!(error.contains("no door"), "{error}");
}

#[test]
fn in_a_book_of_drawn_routes_the_shapes_are_what_the_routes_draw() {
    let first = source("w=24&h=24&route=heart").recipe.unwrap();
    let recipes = format::book_recipes(&first, &options("count=2&shapes=star,ring")).unwrap();
    for (recipe, shape) in recipes.iter().zip(["star", "ring"]) {
        assert_eq!(recipe.route, source(&format!("w=24&h=24&route={shape}")).recipe.unwrap().route);
        assert!(recipe.mask.is_none());
    }
}

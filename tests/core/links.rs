use mazewright::Share;
use mazewright::link::{Link, Moment, Overlay, View};
use mazewright::recipe::MAX_PAGE_CELLS;
use mazewright::{Algorithm, Puzzle, Recipe, Seed, Tiling};
use proptest::prelude::*;

use crate::support::{all_recipes, puzzle, recipe, seeded};

fn read(query: &str) -> (Link, Vec<String>) {
    Link::read(query, Seed::from(2026), MAX_PAGE_CELLS)
}

#[test]
fn the_default_link_names_every_setting() {
    let written = "v=1&grid=square&w=16&h=16&algo=backtracker&seed=2026&mix=50&braid=0&items=0&ends=farthest&view=carve";
    assert_eq!(read("").0.to_string(), written);
    assert_eq!(
        read(&format!("https://example.org/a/?{written}&t=end&utm=x#top")).0.to_string(),
        format!("{written}&t=end")
    );
}

#[test]
fn a_bad_value_falls_back_and_the_rest_is_kept() {
    for bad in [
        "w=0",
        "h=x",
        "algo=dfs",
        "grid=brick",
        "mix=101",
        "braid=-1",
        "braid=1e1",
        "braid=.",
        "items=1.5",
        "ends=1-",
        "t=soon",
        "vs=",
        "vs=chartres",
        "mask=square.2.2.zz",
        "view=",
        "v=0",
    ] {
        let (link, problems) = read(&format!("{bad}&seed=owl"));
        assert_eq!(link, read("seed=owl").0, "{bad}");
        assert!(
            problems.len() == 1 && problems[0].starts_with(&format!("{}: ", bad.split('=').next().unwrap())),
            "{problems:?}"
        );
    }
    assert_eq!(
        read("grid=brick").1,
        ["grid: \"brick\" is not square, hex, triangle, polar, upsilon, voronoi, cube or sphere"]
    );
    assert!(read("v=4").1[0].contains("from a later Mazewright"));
    assert!(
        read("compat=py_maze&algo=eller").1[0].starts_with("compat: seeds are read as py_maze does only")
    );
}

#[test]
fn the_size_limit_counts_every_lane() {
    assert!(read("w=2048&h=2048").1.is_empty());
    for too_large in
        ["w=2049&h=2048", "w=4294967295&h=4294967295", "grid=polar&h=4294967295", "w=2048&h=1025&view=race"]
    {
        let (link, problems) = read(too_large);
        assert_eq!((link.recipe.width, link.recipe.height), (16, 16));
        assert!(problems[0].contains("4,194,304"), "{problems:?}");
    }
}

#[test]
fn values_are_read_generously() {
    let (link, problems) =
        read("?grid=SIGMA&amp;braid=12.34&mix=.5&view=race&vs=prim,eller&show=visits&t=12");
    assert!(problems.is_empty());
    assert_eq!(
        (link.recipe.grid, link.recipe.braid, link.recipe.mix),
        (Tiling::Hex, Share::percent(12.3), Share::percent(0.5))
    );
    assert_eq!(
        (link.view, link.recipe.algorithm, link.moment),
        (View::Race, Algorithm::AldousBroder, Moment::Step(12))
    );
    assert_eq!(
        (&link.rivals, &link.overlays),
        (&vec![Algorithm::Prim, Algorithm::Eller], &vec![Overlay::Visits])
    );
    assert_eq!(read(&link.to_string()).0, link);
}

#[test]
fn seeds_go_by_value_and_count_on() {
    let seed = |text: &str| text.parse::<Seed>().unwrap();
    assert_eq!(
        ["007", " +7 ", "-0", "-007", "0x7", "-"].map(|text| seed(text).to_string()),
        ["7", "7", "0", "-7", "0x7", "-"]
    );
    assert_eq!([seed("-1").nth(2), seed("owl").nth(0), seed("owl").nth(1)], ["1", "owl", "owl-2"].map(seed));
    assert_eq!(seed(&"é".repeat(200)).nth(9).as_str().chars().count(), 200);
    assert!("é".repeat(201).parse::<Seed>().is_err() && " ".parse::<Seed>().is_err());
    assert_eq!(seed("a\u{1b}[2J").to_string(), "a\\u{1b}[2J");
    assert_eq!(puzzle("seed=007"), puzzle("seed=7"));
    assert_ne!(puzzle("seed=0"), puzzle("seed=1"));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_recipe_survives_its_link(mut original in all_recipes(), seed in "[!-~]\\PC{0,20}") {
        original.seed = seed.parse().unwrap();
        prop_assert_eq!(recipe(&original.to_string()), original);
    }

    #[test]
    fn a_packed_maze_comes_back_whole_or_not_at_all(recipe in all_recipes(), cut in any::<usize>()) {
        let puzzle = Recipe::build(&recipe).unwrap();
        let packed = puzzle.pack().unwrap();
        prop_assert_eq!(Puzzle::unpack(&packed, 1000).unwrap(), puzzle);
        prop_assert!(Puzzle::unpack(&packed[..cut % packed.len()], 1000).is_err());
    }

    #[test]
    fn any_query_gives_a_link_that_can_be_used(query in "((w|h|mix|braid|ends|mask|seed|t|vs)=[-0-9a-z.%,]{0,4}&){0,6}") {
        let link = read(&query).0;
        prop_assert!(link.check(MAX_PAGE_CELLS).is_ok());
        prop_assert_eq!(read(&link.to_string()).0.recipe, link.recipe);
    }
}

fn link_of(address: &str) -> (mazewright::link::Link, Vec<String>) {
    let (link, mut notices) =
        mazewright::link::Link::read(address, 0.into(), mazewright::recipe::MAX_PAGE_CELLS);
    notices.extend(mazewright::link::address::doubts(address));
    (link, notices)
}

#[test]
fn a_link_cut_anywhere_gives_its_maze_or_a_notice() {
    let stencil =
        mazewright::grid::Stencil::new(mazewright::Tiling::Square, 30, 9, (0..270).map(|cell| cell % 7 < 4))
            .unwrap();
    let packed = mazewright::Recipe::new(5.into()).build().unwrap().pack().unwrap();
    for query in [
        format!("w=40&seed=123&braid=25&items=12&ends=1-22&mask={}&t=17", mazewright::Mask::Stencil(stencil)),
        "seed=owl&algo=prim&compat=py_maze".to_owned(),
        format!("maze={packed}"),
    ] {
        let whole = link_of(&query).0;
        let address = format!("https://example.org/?{whole}");
        assert_eq!(link_of(&address).1, Vec::<String>::new());
        for end in "https://example.org/?v".len()..address.len() {
            let (link, notices) = link_of(&address[..end]);
            let is_same = link.maze == whole.maze && link.recipe == whole.recipe;
            let is_damaged = link.maze.is_some_and(|maze| mazewright::Puzzle::unpack(&maze, 999).is_err());
            assert!(is_same || is_damaged || !notices.is_empty(), "{}", &address[..end]);
        }
    }
}

#[test]
fn a_key_is_understood_by_any_of_its_names_and_a_slip_gets_a_notice() {
    let meant = link_of("?algo=prim&w=9&seed=7");
    for address in [
        "?algorithm=prim&width=9&seed=7",
        "?ALGO=prim&W=9&Seed=7",
        "?algo%3Dprim%26w%3D9%26seed%3D7",
        "?algo%3Dprim%26w%3D9%26seed%3D7=&utm_source=mail",
        "?algo=prim&w=9&seed=7&fbclid=x&utm_medium=&si=1&ref=a&s=20&other=1",
    ] {
        assert_eq!(link_of(address), meant, "{address}");
    }
    assert!(link_of("seed=7&size=40").1[0].contains("give w and h"));
    for (typed, key) in [
        ("sead=7", "seed"),
        ("sed=7", "seed"),
        ("alog=prim", "algo"),
        ("braids=5", "braid"),
        ("w=5&se", "seed"),
    ] {
        assert!(link_of(typed).1.join(" ").ends_with(&format!("did you mean {key}?")), "{typed}");
    }
}

#[test]
fn only_our_own_links_are_taken_for_links() {
    for (text, is_ours) in [
        ("https://here.test/m/?w=9", true),
        (" ?seed=7\n", true),
        ("algo=prim&w=5", true),
        ("https://elsewhere.test/?algo=wilson&seed=7&embed=1&utm_source=x&fbclid=y", true),
        ("file:///a/mazewright.html?v=1&maze=abc&view=play", true),
        ("https://here.test/m/index.html?w=9&h=9", true),
        ("https://elsewhere.test/?algo=prim", true),
        ("https://other.test/?grid=true&mix=2", false),
        ("https://other.test/?seed=5", false),
        ("https://video.test/watch?v=123&t=5", false),
        ("https://shop.test/item?v=2&id=7&seed=packet", false),
        ("https://pictures.test/a.png?w=200&h=100", false),
        ("https://here.test/m/?page=2", false),
        ("# seed=7\n***", false),
    ] {
        assert_eq!(mazewright::link::address::is_link(text, "https://here.test/m/"), is_ours, "{text}");
    }
}

#[test]
fn no_rule_puts_both_ends_on_one_cell() {
    for grid in ["square", "hex", "triangle", "polar"] {
        for (size, ends) in ["w=2&h=2", "w=2&h=1", "w=1&h=2", "w=3&h=2"]
            .into_iter()
            .flat_map(|size| ["centre", "corners", "farthest"].map(|ends| (size, ends)))
        {
            let puzzle = link_of(&format!("grid={grid}&{size}&ends={ends}")).0.recipe.build().unwrap();
            assert!(
                puzzle.start().cell != puzzle.goal().cell || puzzle.grid().cell_count() == 1,
                "{grid} {size} {ends}"
            );
        }
    }
}

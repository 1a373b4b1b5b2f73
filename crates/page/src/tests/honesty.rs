//! The game, the lanes, the lesson and the lab say only what is true.

use std::cell::Cell;

use mazewright::Result;
use mazewright::lab::jobs::{Request, Runner};
use mazewright::link::Link;
use mazewright::recipe::{MAX_PAGE_CELLS, SETTINGS};

use super::Harness;
use crate::document::patches;
use crate::lesson::PAGES;
use crate::patches::Prop;
use crate::stages::PointerPhase;

fn link(query: &str) -> Result<Link> {
    Link::parse(query, 1.into(), MAX_PAGE_CELLS)
}

/// The text in one slot of each row of a list.
fn slots(page: &Harness, id: &str, slot: &str) -> Vec<String> {
    let all = patches(&page.app).0.into_iter().filter(|it| it.id == id && it.prop == Prop::Text);
    all.filter(|it| it.row.is_some_and(|row| row.1 == slot)).map(|it| it.value).collect()
}

#[test]
fn a_quests_figure_overlay_and_solver_go_by_way_of_the_boxes() -> Result<()> {
    let query = "seed=3&w=8&h=8&algo=prim&mode=quest&show=solution&t=end";
    let puzzle = link(query)?.recipe.build()?;
    let steps = puzzle.stats().solution;
    assert!(steps > puzzle.clone().without_quest().stats().solution);
    for view in ["carve", "play", "solve"] {
        assert_eq!(
            Harness::open(&format!("{query}&view={view}")).number("stat-solution"),
            steps.map(u64::from)
        );
    }
    let page = Harness::open(&format!("{query}&view=solve"));
    assert_eq!(page.number("solve-route"), steps.map(u64::from));
    let scene = page.app.viewer.scenes()[0];
    let mut boxes = puzzle.quest().into_iter().flat_map(|quest| &quest.boxes);
    assert!(boxes.all(|it| !scene.cell_style(it.0.cells().0).route.is_empty()));
    Ok(())
}

#[test]
fn pressing_the_guide_asks_it() -> Result<()> {
    let query = "seed=1&w=8&h=8&mode=quest&view=play";
    let (mut page, puzzle) = (Harness::open(query), link(query)?.recipe.build()?);
    let guide = puzzle.quest().and_then(|quest| quest.guide).map(|spot| spot.point(puzzle.grid()));
    let spot = page.app.viewer.screen.placement().to_pixels(guide.unwrap_or_default());
    page.app.pointer(1, PointerPhase::Down, spot);
    page.app.pointer(1, PointerPhase::Up, spot);
    page.settle();
    assert!(page.text("caption").starts_with("Find box 1"), "{}", page.text("caption"));
    Ok(())
}

#[test]
fn only_the_second_caption_of_a_game_speaks_of_keys() {
    for query in ["grid=square", "grid=hex&levels=2", "mode=quest", "mode=chase"] {
        let page = Harness::open(&format!("seed=1&view=play&{query}"));
        let caption = page.text("caption");
        assert!(caption.len() < 110 && !caption.contains("key") && !caption.contains("W, A"), "{caption}");
        assert!(page.text("caption-more").contains("W, A, S and D"));
    }
}

#[test]
fn every_census_in_the_lesson_has_a_clear_verdict() {
    let mut fair = 0;
    for page in PAGES.iter().filter(|page| page.example.contains("lab=census")) {
        for (_, keys) in page.tries.iter().filter(|it| !it.1.contains("view=race")) {
            let page = Harness::open(&format!("{}&{keys}", page.example));
            let is_fair = page.app.link().recipe.algorithm.is_uniform();
            let verdict = page.text("lab-verdict");
            assert!(
                verdict.contains(if is_fair { "Consistent with uniform" } else { "Not uniform" }),
                "{verdict}"
            );
            assert!(!verdict.contains("ignored"), "{verdict}");
            fair += u32::from(is_fair);
        }
    }
    assert_eq!(fair, 4);
}

#[test]
fn the_lesson_explains_a_term_where_it_first_uses_it() {
    let pages: Vec<_> = PAGES
        .iter()
        .map(|page| [page.title, page.gist, page.text, page.credit].join(" ").to_lowercase())
        .collect();
    for (term, definition) in [
        ("seed", "a seed is a number"),
        ("uniform", "is called uniform"),
        ("fair", "is called uniform, or fair"),
        ("chi-square", "chi-square is a score"),
        ("carve", "to carve is"),
    ] {
        let text = pages.concat();
        let defined = text.find(definition).zip(definition.find(term)).map(|(at, within)| at + within);
        assert!(defined.is_some() && defined == text.find(term), "{term}");
    }
    // A census's verdict uses these terms too.
    let first_census = PAGES.iter().position(|page| page.example.contains("lab=census")).unwrap_or(0);
    let read = pages[..=first_census].concat();
    assert!(["seed", "uniform", "chi-square"].iter().all(|term| read.contains(term)));
    assert!(
        pages.concat().contains("one fair run in twenty looks odd") && !pages.concat().contains("lightest")
    );
}

#[test]
fn a_lane_gives_its_progress_and_the_steps_that_changed_no_wall() -> Result<()> {
    let query = "seed=7&w=10&h=10&view=race&algo=kruskal&vs=prim&t=70";
    let (page, mut run) = (Harness::open(query), link(query)?.recipe.run()?);
    run.advance(70);
    let passages = run.maze().passages().count();
    assert_eq!(slots(&page, "lanes", "counts")[0], format!("{}% done · 70 steps", passages + 1));
    assert_eq!(slots(&page, "lanes", "idle")[0], format!(" · {} carved nothing", 70 - passages));
    Ok(())
}

#[test]
fn a_race_of_solvers_names_every_kind_of_step_that_it_counts() {
    let page = Harness::open("seed=1&w=2&h=1&ends=corners&view=solve&solver=flood&solvers=tremaux&t=end");
    // The flood starts, examines two cells and traces one step back. Trémaux starts, and crosses one passage.
    assert_eq!(slots(&page, "lanes", "counts"), ["4 steps · route 1", "2 steps · route 1"]);
    for action in ["starting", "crossing", "bumping", "examining", "filling", "tracing"] {
        assert!(page.text("caption-more").contains(action), "{action}");
    }
}

#[test]
fn a_link_with_both_ends_in_one_cell_is_mended() {
    let page = Harness::open("seed=1&ends=5-5&t=end");
    assert!(page.app.session.messages.notice.contains("cannot both be cell 5"));
    page.expect_link(&["ends=farthest"]);
}

#[test]
fn the_arrows_alone_face_all_six_walls_of_a_hexagon() {
    for (keys, way) in [
        (["ArrowLeft", "ArrowUp"], "up left"),
        (["ArrowRight", "ArrowUp"], "up right"),
        (["ArrowLeft", "ArrowDown"], "down left"),
        (["ArrowRight", "ArrowDown"], "down right"),
    ] {
        let mut page = Harness::open("seed=1&grid=hex&w=7&h=7&ends=24-0&t=end");
        page.set("edit", "1");
        page.press(&keys);
        assert!(
            page.text("caption").contains(&format!("cell 24, facing {way},")),
            "{}",
            page.text("caption")
        );
        page.press(&keys[1..]);
        assert!(!page.text("caption").contains("cell 24") && page.text("caption").contains(way));
    }
}

/// A study's verdict after its first trial, or its refusal.
fn conditions(request: &Request) -> String {
    let mut runner = Runner::default();
    loop {
        let slices = Cell::new(0);
        let findings = runner.answer(request.clone(), &|| slices.replace(slices.get() + 1) < 1);
        if findings.done > 0 || findings.is_refusal() {
            return findings.verdict;
        }
    }
}

#[test]
fn the_lab_names_every_setting_or_says_that_it_ignores_it() -> Result<()> {
    // Each setting's key, a value, and the words that name it.
    let rows = [
        ("w", "5", "5 × 4"),
        ("h", "5", "4 × 5"),
        ("seed", "owl", "seed owl"),
        ("grid", "hex", "hex"),
        ("mask", "circle", "circle"),
        ("weave", "40", "weave"),
        ("levels", "2", "2 levels"),
        ("wrap", "torus", "torus"),
        ("mix", "20", "mix 20%"),
        ("bias", "80", "bias 80%"),
        ("straight", "30", "straightness 30%"),
        ("shifts", "9", "9 more moves"),
        ("braid", "50", "braid 50%"),
        ("items", "3", ""),
        ("obstacles", "20", ""),
        ("terrain", "20", ""),
        ("rooms", "2", ""),
        ("room-size", "2..3", ""),
        ("prune", "50", ""),
        ("route", "heart", ""),
        ("ends", "centre", ""),
        ("compat", "py_maze", "py_maze"),
        ("mode", "quest", ""),
        ("chase-point", "30", ""),
        ("chase-speed", "4", ""),
        ("quest-stages", "5", ""),
    ];
    // The algorithm is named by each row of a table, or by the verdict.
    for setting in SETTINGS.iter().filter(|setting| setting.key != "algo") {
        let Some(&(key, value, words)) = rows.iter().find(|it| it.0 == setting.key) else {
            panic!("{} needs a row here", setting.key);
        };
        let algorithm = match key {
            "shifts" => "origin-shift",
            "compat" => "backtracker",
            _ => "growing-tree",
        };
        for study in ["census", "census-2", "textures", "grain", "growth", "passages", "series"] {
            let (view, request): (_, fn(&Link) -> Request) = match study {
                "series" => ("race&vs=prim".to_owned(), Request::series),
                _ => (format!("lab&lab={study}"), Request::study),
            };
            let base = format!("w=4&h=4&algo={algorithm}&view={view}");
            let changed = link(&format!("{base}&{key}={value}"))?;
            let is_used = request(&changed) != request(&link(&base)?);
            let ignored = request(&changed).ignored(&changed.recipe);
            let mut names = ignored.split([' ', ',', '.']);
            assert_eq!(names.any(|name| name == setting.name), !is_used, "{study}, {key}: {ignored}");
            if is_used {
                let verdict = conditions(&request(&changed));
                assert!(!words.is_empty() && verdict.contains(words), "{study}, {key}: {verdict}");
            }
        }
    }
    Ok(())
}

#[test]
fn the_page_shows_what_the_lab_used_and_ignored() {
    let verdict =
        Harness::open("seed=1&w=4&h=4&algo=wilson&bias=80&braid=50&view=lab&lab=grain").text("lab-verdict");
    assert!(verdict.starts_with("Wilson with bias 80% at 4 × 4, from seed 1:"), "{verdict}");
    assert!(verdict.ends_with("Settings ignored here: braid."), "{verdict}");
}

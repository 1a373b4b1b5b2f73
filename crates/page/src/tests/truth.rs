//! What the page says agrees with what it shows.

use super::Harness;
use crate::patches::Prop;

#[test]
fn the_last_leader_of_a_race_is_placed_first() {
    let mut named = 0;
    for seed in 0..20 {
        let query =
            format!("view=race&grid=hex&algo=backtracker&vs=kruskal,eller,hunt-and-kill&seed={seed}&t=end");
        let story = Harness::open(&query).shown("chart", Prop::Attribute("aria-label")).unwrap_or_default();
        let steps = |name: &str| {
            let figure = story.split_once(&format!("{name} finished in "))?.1.split(' ').next()?;
            figure.replace(',', "").parse::<u32>().ok()
        };
        if let Some((_, leader)) = story.trim_end_matches('.').split_once(", to ") {
            let fewest =
                ["Backtracker", "Kruskal", "Eller", "Hunt-and-kill"].into_iter().filter_map(steps).min();
            assert_eq!(steps(leader), fewest, "{story}");
            named += 1;
        }
    }
    assert!(named > 10);
}

#[test]
fn the_lab_counts_the_grid_that_it_names() {
    let count = |query: &str| {
        let page = Harness::open(&format!("seed=1&view=lab&lab=census-2&{query}"));
        (page.text("count-grid"), page.text("count"))
    };
    assert_eq!(count("w=3&h=3&algo=chartres"), ("3 × 3".into(), "exactly 192".into()));
    assert_eq!(count("grid=hex&mask=heart").0, "16 × 16 hex, cut to a heart");
}

#[test]
fn only_a_solver_that_walks_is_said_to() {
    for (solver, heading) in [("astar", "Cells examined"), ("tremaux", "Steps walked")] {
        assert_eq!(
            Harness::open(&format!("view=solve&solver={solver}&t=3")).text("solve-steps-name"),
            heading
        );
    }
}

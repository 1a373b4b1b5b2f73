//! The step on show, in words and pseudocode.

use super::Harness;
use crate::document::patches;
use crate::patches::Prop;

/// The running line of the pseudocode.
fn running(page: &Harness) -> Option<usize> {
    let mut lit = patches(&page.app)
        .0
        .into_iter()
        .filter(|patch| patch.prop == Prop::Optional("aria-current") && !patch.value.is_empty());
    lit.next().filter(|_| lit.next().is_none())?.row.map(|row| row.0)
}

#[test]
fn a_step_is_told_only_when_paused_or_slow() {
    for (moment, is_told) in [("t=23", true), ("speed=2", true), ("speed=30", false), ("t=end", false)] {
        let mut page = Harness::open(&format!("algo=kruskal&w=6&h=6&seed=7&{moment}"));
        page.wait(1);
        assert_eq!(!page.text("narration").is_empty(), is_told, "{moment}");
    }
}

#[test]
fn the_account_is_the_same_however_its_step_was_reached() {
    for query in ["algo=wilson&braid=50", "algo=eller&grid=triangle", "view=solve&solver=theseus"] {
        let told = |page: &Harness| (page.text("narration"), running(page), page.text("code-store"));
        let mut page = Harness::open(&format!("seed=3&show=code&t=end&{query}"));
        for step in ["90", "7", "91", "40"] {
            page.set("timeline", step);
            assert!(running(&page).is_some());
            assert_eq!(told(&page), told(&Harness::open(&page.query())));
        }
    }
}

#[test]
fn a_line_runs_to_its_next_use_if_it_has_one() {
    let mut page = Harness::open("algo=kruskal&w=6&h=6&seed=7&show=code&t=0");
    let first_refusal = page
        .app
        .session
        .place
        .link
        .recipe
        .run()
        .ok()
        .and_then(|mut run| run.position(|step| matches!(step, mazewright::Step::Keep(_))));
    page.set("run-to", "3");
    assert_eq!((page.number("stat-steps"), running(&page)), (first_refusal.map(|at| at as u64 + 1), Some(3)));
    page.set("run-to", "2");
    assert_eq!((page.number("stat-steps"), running(&page)), (first_refusal.map(|at| at as u64 + 2), Some(2)));
    page.set("run-to", "0");
    assert_eq!(page.number("stat-steps"), first_refusal.map(|at| at as u64 + 2));
    assert_eq!(page.text("code-store"), "That line does not run again.");
}

#[test]
fn stepping_onto_the_last_step_tells_of_it() {
    let mut page = Harness::open("algo=kruskal&w=6&h=6&seed=7&show=code&t=55");
    page.wait(1);
    page.set("step", "");
    assert_eq!((page.state(), page.text("code-store"), running(&page)), ("done", "Sets: 1".into(), Some(4)));
    assert!(page.text("narration").starts_with("Nothing joined"));
}

#[test]
fn the_start_shows_the_carvers_code_even_after_the_braids() {
    let mut page = Harness::open("algo=kruskal&w=6&h=6&seed=7&braid=100&show=code&t=58");
    page.set("timeline", "0");
    assert!(patches(&page.app).0.iter().any(|patch| patch.value == "until there is one set:"));
}

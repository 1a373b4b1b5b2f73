//! Steps as a file: ours, and those of anybody's algorithm.

use mazewright::format::{self, ReadOptions};
use mazewright::lab::Experiment;
use mazewright::maze::Flaws;
use mazewright::text::Keyed;
use mazewright::{Algorithm, Run, Source, Step, Tiling};

use crate::support::{assert_unreadable, load, source, text};

fn document(steps: &str) -> String {
    format!(r#"{{"mazewright": 1, "grid": "square", "width": 3, "height": 2, "steps": [{steps}]}}"#)
}

const PERFECT: &str =
    r#"["start",0], ["link",0,1], ["link",1,2], ["move",2,1], ["link",1,4], ["link",4,3], ["link",4,5]"#;

#[test]
fn our_steps_load_back_as_the_same_run_with_or_without_their_recipe() {
    for (algorithm, grid) in Algorithm::carvers()
        .into_iter()
        .zip(Tiling::ALL.iter().filter(|grid| grid.has_rows()).cycle())
        .chain([
            (Algorithm::Division, &Tiling::Square),
            (Algorithm::Wilson, &Tiling::Voronoi),
            (Algorithm::Prim, &Tiling::Cube),
            (Algorithm::Kruskal, &Tiling::Sphere),
        ])
    {
        let made = source(&format!(
            "algo={}&grid={}&w=9&h=6&mask={}&braid=30&items=3",
            algorithm.key(),
            grid.key(),
            if grid.is_solid() { "" } else { "circle" }
        ));
        let (written, run) = (text(&made, "format=steps"), made.recipe.as_ref().unwrap().run().unwrap());
        assert_eq!(load(&written).source, made);

        let anonymous = load(written.replacen("\"recipe\"", "\"was\"", 1)).source;
        let replay = Run::replaying(anonymous.steps.as_ref().unwrap(), &anonymous.puzzle);
        assert_eq!((replay.maze(), &anonymous.puzzle), (run.maze(), &made.puzzle));
        assert_eq!(replay.collect::<Vec<Step>>(), run.collect::<Vec<Step>>());
        let unpacked = Source::unpack(&anonymous.pack().unwrap(), 1000).unwrap();
        assert_eq!((&unpacked.steps, &unpacked.puzzle), (&anonymous.steps, &anonymous.puzzle));
        assert_eq!(load(text(&anonymous, "format=steps")).source, anonymous);
    }
}

#[test]
fn a_bad_step_is_refused_with_its_number() {
    for (step, cause) in [
        (r#"["link",0,4]"#, "step 2: cells 0 and 4 are not neighbours"),
        (r#"["link",2,3]"#, "step 2: cells 2 and 3 are not neighbours"),
        (r#"["link",5,6]"#, "step 2: there is no cell 6"),
        (r#"["link",0]"#, "step 2: link takes two cells"),
        (r#"["look",0,1]"#, "step 2: look takes one cell"),
        (r#"["carve",0,1]"#, "step 2: \"carve\" is not start, link"),
        (r#"["link",[0,0],[0,1]]"#, "is not a kind and one or two cells"),
        (r#"["link",-1,0]"#, "step 2: there is no cell -1"),
    ] {
        assert_unreadable(document(&format!(r#"["start",0], {step}"#)), cause);
    }
    assert_unreadable(format!("[{PERFECT}]"), "these steps need their grid");
    assert_unreadable(format!("[{0}, {0}]", document(PERFECT)), "each maze on a line of its own");
    assert!(load(document(r#"["wall",0,1]"#)).note.contains("Every wall stands at first"));
    let as_objects = r#"{"kind":"start","from":0,"to":0}, {"kind":"link","from":0,"to":1}"#;
    assert_eq!(load(document(as_objects)), load(document(r#"["start",0], ["link",0,1]"#)));
}

#[test]
fn what_is_not_perfect_is_loaded_with_its_flaws() {
    let flaws = |steps: &str| {
        let loaded = load(document(steps));
        let flaws = Flaws::of(loaded.source.puzzle.maze(), loaded.source.steps.unwrap().steps());
        assert!(flaws.as_ref().is_none_or(|flaws| loaded.note.ends_with(&flaws.sentence())));
        flaws.map(|flaws| (flaws.first_loop.map(|found| found.0), flaws.left_out))
    };
    assert_eq!(flaws(PERFECT), None);
    assert_eq!(flaws(&format!(r#"{PERFECT}, ["link",1,0], ["link",0,3], ["wall",0,1]"#)), None);
    assert_eq!(flaws(&format!(r#"{PERFECT}, ["link",5,2], ["link",0,3]"#)), Some((Some(8), vec![])));
    assert_eq!(
        flaws(r#"["link",1,2], ["link",2,5], ["link",5,4], ["link",4,1]"#),
        Some((Some(4), vec![0, 3]))
    );
}

#[test]
fn a_file_of_mazes_gets_the_census_and_says_what_it_left_out() {
    let line = |seed: u32| {
        text(
            &source(&format!("w=3&h=2&algo=wilson&seed={seed}")),
            if seed.is_multiple_of(2) { "format=json" } else { "format=steps" },
        )
    };
    let lines: String = (0..600).map(line).collect();
    let read = |more: &str| format::read_sample(format!("{lines}{more}").as_bytes(), &ReadOptions::default());
    let sample = read(&document(r#"["link",0,1]"#)).unwrap();
    assert!(sample.summary().ends_with("601 mazes of 3 × 2. Number 601 is not perfect, and is left out. It leaves out 4 cells: 2, 3, 4 and 5."));
    let verdict = sample.census().unwrap().verdict();
    assert!(
        verdict.starts_with("In 600 draws, your algorithm made 15 of the 15")
            && verdict.contains("Consistent"),
        "{verdict}"
    );
    for (more, cause) in [
        (document(r#"["link",0,2]"#), "line 601: step 1: cells 0 and 2"),
        (document("").replace('3', "4"), "line 601: this maze is not on the same grid"),
        ("{\"mazewright\": 1,".to_owned(), "line 601, column"),
    ] {
        let error = read(&more).unwrap_err().to_string();
        assert!(error.starts_with(cause), "{error}");
    }
}

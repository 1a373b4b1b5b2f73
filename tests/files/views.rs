//! Pictures of what the page shows.

use mazewright::Source;
use mazewright::format::{self, File};

use crate::support::{Pixels, options, source};

const UNCARVED: [u8; 4] = [0xe4, 0xe1, 0xda, 255];

fn export(source: &Source, settings: &str, view: &str) -> mazewright::Result<File> {
    let mut options = options(settings);
    options.set("view", view)?;
    Ok(format::export(source, &options, |_| ())?.remove(0))
}

fn svg(source: &Source, view: &str) -> String {
    String::from_utf8(export(source, "format=svg", view).unwrap().bytes).unwrap()
}

#[test]
fn a_paused_run_is_drawn_as_far_as_it_has_got() {
    let maze = source("w=6&h=6&algo=backtracker");
    let uncarved = |view: &str| {
        let pixels = Pixels::of_png(&export(&maze, "format=png&size=320&wall=1", view).unwrap().bytes);
        let count = pixels.all().iter().filter(|&&pixel| pixel == UNCARVED).count();
        // Eight cells across, with the margins; the lines between uncarved cells take a little.
        (count as f64 / (39.0 * 39.0)).round()
    };
    for step in [0, 5, 30] {
        let mut run = maze.recipe.as_ref().unwrap().run().unwrap();
        run.advance(step);
        assert_eq!(uncarved(&format!("t={step}")) as u32, 36 - run.cells_carved());
    }
    assert_eq!(uncarved("t=end") as u32, 0);
}

#[test]
fn each_view_has_its_own_parts_its_own_name_and_no_id_twice() {
    let (maze, mut names) = (source("w=6&h=6&algo=kruskal&seed=7&braid=50"), Vec::new());
    for (view, part) in [
        ("t=23", "loop"),
        ("show=flood", "cells"),
        ("show=solution", "solution"),
        ("show=tree", "loops"),
        ("show=tree,unfolded", "branches"),
        ("view=race&vs=prim,eller,wilson&t=9", "heading"),
        ("view=solve&solver=tremaux&t=9", "ticks"),
        ("solvers=astar", "heading"),
    ] {
        let text = svg(&maze, view);
        let ids: Vec<&str> = text.split(" id=\"").skip(1).filter_map(|rest| rest.split('"').next()).collect();
        assert!(
            ids.contains(&part) && !svg(&maze, "t=end").contains(&format!("id=\"{part}\"")),
            "{view}: {ids:?}"
        );
        assert!(ids.iter().enumerate().all(|(index, id)| !ids[..index].contains(id)), "{ids:?}");
        assert_eq!(ids.contains(&"walls"), !view.contains("unfolded"));
        let name = export(&maze, "format=svg", view).unwrap().name;
        assert!(!names.contains(&name), "{name}");
        names.push(name);
    }
}

#[test]
fn a_gif_of_a_race_or_a_solver_has_a_frame_a_step_and_a_lane_each() {
    let maze = source("w=3&h=3&algo=prim");
    for (view, lanes, least) in [("view=race&vs=backtracker", 2, 18), ("view=solve&solver=flood", 1, 9)] {
        let bytes = export(&maze, "format=gif&size=200", view).unwrap().bytes;
        let gif = gif::DecodeOptions::new().read_info(bytes.as_slice()).unwrap();
        assert_eq!((f64::from(gif.width()) / f64::from(gif.height())).round() as u32, lanes);
        assert!(gif.into_iter().count() > least, "{view}");
    }
}

#[test]
fn a_view_that_cannot_be_drawn_is_refused_with_its_cause() {
    let (made, large) = (source("w=3&h=3"), source("w=400&h=400"));
    let loaded = Source::new(made.puzzle.clone());
    for (maze, view, cause) in [
        (&loaded, "view=race", "not known"),
        (&loaded, "t=3", "not known"),
        (&made, "view=lab", "only carve"),
        (&made, "show=trees", "trees"),
        (&made, "race", "one of the keys"),
        (&made, "w=5&t=1", "given apart"),
        (&large, "show=tree", "10,000 cells"),
        (&large, "view=race", "262,144 cells"),
    ] {
        let error = export(maze, "format=png", view).unwrap_err().to_string();
        assert!(error.contains(cause), "{view}: {error}");
    }
    assert!(svg(&loaded, "view=solve&show=tree&t=2").contains("id=\"head\""));
}

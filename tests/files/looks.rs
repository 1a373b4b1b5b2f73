//! Looks, palettes and colouring by age, in each kind of picture.

use std::collections::HashSet;

use mazewright::draw::{Ages, Palette, Scene};
use mazewright::format::{self, Look, Scheme};
use mazewright::text::Keyed;
use mazewright::{Step, Tiling};

use crate::support::{Pixels, file, options, source, text};

#[test]
fn every_look_and_palette_changes_every_kind_of_picture_on_every_grid() {
    for grid in Tiling::ALL {
        let maze = source(&format!("grid={}&w=4&h=3", grid.key()));
        for format in ["svg", "png&size=120", "pdf", "gif&size=60&seconds=1"] {
            let looks = Look::ALL.iter().map(|look| format!("look={}", look.key()));
            let palettes = Scheme::ALL[1..].iter().map(|scheme| format!("palette={}", scheme.key()));
            let files: HashSet<_> = looks
                .chain(palettes)
                .map(|style| file(&maze, &format!("format={format}&view=show=age&{style}")).bytes)
                .collect();
            assert_eq!(files.len(), Look::ALL.len() + Scheme::ALL.len() - 1, "{format} of {grid:?}");
        }
    }
}

#[test]
fn ribbons_cross_each_passage_and_no_wall() {
    let maze = source("w=6&h=6&algo=wilson&braid=30&ends=farthest");
    let pixels = Pixels::of_png(&file(&maze, "format=png&size=320&look=ribbons").bytes);
    let grid = maze.puzzle.grid();
    // Eight cells across, with the margins.
    let is_ink = |x: f64, y: f64| {
        let at = |along: f64| (40.0 * (along + 1.0)) as usize;
        pixels.all()[at(y) * 320 + at(x)] != [255; 4]
    };
    for edge in grid.cells().flat_map(|cell| grid.edges(cell, grid.sides(cell))) {
        let middle = grid.along(edge, 0.5);
        assert_eq!(is_ink(middle.x, middle.y), maze.puzzle.maze().open(edge.from).has(edge.side), "{edge:?}");
    }
    assert!(!text(&maze, "format=svg&look=ribbons").contains("id=\"walls\""));
}

#[test]
fn a_cell_that_is_carved_later_is_further_along_the_scale() {
    let (maze, palette) = (source("w=9&h=9&algo=prim"), Palette::styled(false, Look::Solid, Scheme::Dusk));
    let run = maze.recipe.as_ref().unwrap().run().unwrap();
    let mut ages = Ages::new(run.clone());
    ages.advance(u64::MAX);
    let scene = Scene { ages: Some(&ages), ..Scene::of_puzzle(&maze.puzzle, &palette) };
    let shade = |cell| palette.ramp.iter().position(|&colour| colour == scene.cell_style(cell).fill).unwrap();
    let shades: Vec<_> = run
        .filter_map(|step| if let Step::Link(edge) = step { Some(shade(edge.to)) } else { None })
        .collect();
    assert!(
        shades.is_sorted_by(|earlier, later| earlier < later) && shades[0] < 10 && shades[79] > 245,
        "{shades:?}"
    );
}

#[test]
fn a_picture_in_any_look_opens_as_its_maze() {
    let maze = source("w=7&h=5&algo=kruskal");
    for settings in ["format=svg&look=ribbons", "format=png&look=solid&palette=ember"] {
        assert_eq!(
            crate::support::load(file(&maze, settings).bytes).source.puzzle,
            maze.puzzle,
            "{settings}"
        );
    }
}

#[test]
fn what_a_look_cannot_go_with_is_refused() {
    for (settings, reason) in [
        ("format=svg&look=solid&black=1", "coloured cells"),
        ("format=svg&look=ribbons&outline=1", "a look"),
        ("format=png&look=ribbons&tile=4", "look"),
    ] {
        let error = format::export(&source("w=3&h=3"), &options(settings), |_| ()).unwrap_err();
        assert!(error.to_string().contains(reason), "{settings}: {error}");
    }
}

use mazewright::Step;

use crate::support::{puzzle, recipe};

/// The circuits that the path runs along, numbered from the outside, each with the signed number of
/// quarters walked (clockwise is positive), measured from the drawing.
fn circuits_walked(name: &str) -> Vec<(u32, i32)> {
    let puzzle = puzzle(&format!("algo={name}"));
    let (layout, path) = (puzzle.grid().layout(), puzzle.solution().unwrap());
    assert_eq!(path.cells().len() as u32, puzzle.grid().cell_count());
    assert_eq!((puzzle.stats().junctions, puzzle.stats().loops), (0, 0));
    let hub = layout.size().to_rect().center();
    assert_eq!(layout.centre(puzzle.goal().cell), hub);
    assert!(puzzle.start().door.is_some() && puzzle.goal().door.is_none());
    assert!(layout.centre(puzzle.start().cell).y > 2.0 * hub.y - 1.0, "it enters at the bottom");

    let circuit = |cell| (hub.x - layout.centre(cell).distance(hub)).ceil() as u32;
    let turned = |pair: &[u32]| {
        (layout.centre(pair[0]) - hub)
            .cross(layout.centre(pair[1]) - hub)
            .atan2((layout.centre(pair[0]) - hub).dot(layout.centre(pair[1]) - hub))
    };
    let stretches = path.cells().chunk_by(|&a, &b| circuit(a) == circuit(b)).filter(|cells| cells.len() > 1);
    stretches
        .map(|cells| {
            (
                circuit(cells[0]),
                (cells.windows(2).map(turned).sum::<f64>() / std::f64::consts::FRAC_PI_2).round() as i32,
            )
        })
        .collect()
}

#[test]
fn classical_walks_its_seven_circuits_in_order() {
    assert_eq!(circuits_walked("classical"), [(3, 4), (2, -4), (1, 4), (4, -4), (7, 4), (6, -4), (5, 4)]);
}

#[test]
fn chartres_walks_its_quarters_in_order() {
    let walked = circuits_walked("chartres");
    let written: Vec<String> =
        walked.iter().map(|(circuit, quarters)| format!("{circuit}({})", quarters.abs())).collect();
    assert_eq!(
        written.join(" "),
        "5(1) 6(1) 11(2) 10(2) 9(1) 8(1) 7(2) 8(1) 9(2) 10(1) 11(2) 10(1) 9(1) 8(2) 7(1) 6(2) 5(1) 4(2) 3(1) 2(1) 1(2) \
         2(1) 3(2) 4(1) 5(2) 4(1) 3(1) 2(2) 1(2) 6(1) 7(1)"
    );
    assert!(walked.iter().enumerate().all(|(index, step)| (step.1 > 0) == (index % 2 == 0)));
    assert_eq!(walked.windows(2).filter(|pair| pair[0].0.abs_diff(pair[1].0) == 1).count(), 28);
}

#[test]
fn unicursal_is_one_path_at_every_size_drawn_as_it_is_walked() {
    for (w, h) in (1..10).flat_map(|w| (1..10).map(move |h| (w, h))) {
        let recipe = recipe(&format!("algo=unicursal&w={w}&h={h}&seed={w}{h}&braid=100"));
        let puzzle = recipe.build().unwrap();
        let walked: Vec<u32> = recipe.run().unwrap().map(Step::head).collect();
        assert_eq!(walked, puzzle.solution().unwrap().cells());
        assert_eq!((walked.len(), puzzle.maze().passages().count()), (w * h, w * h - 1), "{w} by {h}");
    }
    assert_ne!(puzzle("algo=unicursal&seed=1"), puzzle("algo=unicursal&seed=2"));
}

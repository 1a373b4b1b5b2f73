//! The paper nets of the cube and the sphere, checked from the lines in the PDF alone.

use kurbo::{Line, ParamCurve, ParamCurveNearest, Point};
use mazewright::Source;

use crate::support::{file, load, pages, source, text};

/// The straight lines of each stroked path on a page, in the order in which they are painted.
fn strokes(page: &str) -> Vec<Vec<Line>> {
    let (mut paths, mut lines, mut pen) = (Vec::new(), Vec::new(), Point::ZERO);
    for operation in page.lines() {
        match operation.split(' ').collect::<Vec<_>>()[..] {
            [x, y, kind @ ("m" | "l")] => {
                let to = Point::new(x.parse().unwrap(), y.parse().unwrap());
                lines.extend((kind == "l").then_some(Line::new(pen, to)));
                pen = to;
            }
            ["S"] => paths.push(std::mem::take(&mut lines)),
            ["f"] => lines.clear(),
            _ => {}
        }
    }
    paths
}

/// The pairs of edges that are to be glued, and the lines of the maze.
fn net(source: &Source, settings: &str) -> (Vec<[Line; 2]>, Vec<Line>) {
    let mut paths = strokes(&pages(&file(source, settings).bytes)[0]).into_iter();
    // For each pair, the cut goes round three sides of a tab and then along the other edge. The folds and the letters come next.
    let cuts = paths.next().unwrap();
    let pairs = cuts.chunks(4).map(|cut| [Line::new(cut[0].p0, cut[2].p1), cut[3]]).collect();
    (pairs, paths.skip(2).flatten().collect())
}

/// Whether there is a line on each of the places where the cells on either side of an edge would be walled off.
fn inked(edge: Line, lines: &[Line], places: u32) -> Vec<bool> {
    let is_inked = |point: Point| lines.iter().any(|line| line.nearest(point, 1e-6).distance_sq < 1e-3);
    (0..places).map(|place| is_inked(edge.eval((f64::from(place) + 0.5) / f64::from(places)))).collect()
}

#[test]
fn walls_and_the_route_meet_across_every_glued_edge() {
    for (grid, pairs) in [("cube", 7), ("sphere", 11)] {
        for (w, seed) in [(2, 1), (3, 2), (5, 3), (8, 4)] {
            let made = source(&format!("grid={grid}&w={w}&seed={seed}&algo=wilson&braid=20"));
            let (mut walled, mut open) = (0, 0);
            for settings in ["format=pdf", "format=pdf&solution=1"] {
                let (edges, lines) = net(&made, settings);
                assert_eq!(edges.len(), pairs);
                for [one, other] in edges {
                    let here = inked(one, &lines, w);
                    assert_eq!(here, inked(other.reversed(), &lines, w), "{grid} {w}");
                    (walled, open) = (
                        walled + here.iter().filter(|&&it| it).count(),
                        open + here.iter().filter(|&&it| !it).count(),
                    );
                }
            }
            assert!(walled > 0 && open > 0);
        }
    }
}

#[test]
fn a_net_has_the_whole_length_of_every_wall() {
    let made = source("grid=sphere&w=4&seed=9");
    let (edges, lines) = net(&made, "format=pdf");
    let wall = edges[0][0].length() / 4.0 / 3.0_f64.sqrt();
    let drawn: f64 = lines.iter().map(|line| line.length()).sum();
    assert!((drawn / wall - f64::from(480 - 161)).abs() < 0.01, "{}", drawn / wall);
}

#[test]
fn pictures_show_the_solid_as_it_is_turned_and_load_back() {
    for grid in ["cube", "sphere"] {
        let made = source(&format!("grid={grid}&w=3&seed=1&items=4"));
        let views = ["turn=0,0", "turn=120,-40", "show=net"]
            .map(|view| text(&made, &format!("format=svg&view={view}")));
        assert!(
            views[0] != views[1] && views[2].contains("edge-letters") && !views[0].contains("edge-letters")
        );
        for format in ["svg", "png", "pdf", "json"] {
            assert_eq!(load(file(&made, &format!("format={format}")).bytes).source.puzzle, made.puzzle);
        }
        let json: serde_json::Value = serde_json::from_str(&text(&made, "format=json")).unwrap();
        let cells = made.puzzle.grid().len() as usize;
        assert_eq!(json["mazewright"], 3);
        assert_eq!(
            ["centres", "points", "neighbours"].map(|key| json[key].as_array().unwrap().len()),
            [cells; 3]
        );
    }
}

//! The explanations that several algorithms share.

use crate::grid::{Edge, EdgeKind, Grid, Tiling};
use crate::maze::{Explanation, Maze, Step};

pub(crate) const ALREADY_JOINED: &str =
    "These two cells are already joined, so this wall stays: opening it would make a loop.";

/// `its one way up` or `one of its 3 ways up, at random`.
pub(crate) fn pick_of(count: u32, one: &str, many: &str) -> String {
    if count == 1 { format!("its one {one}") } else { format!("one of its {count} {many}, at random") }
}

/// Explains a step into a fresh neighbour. `before` is the subject of the sentence, and `after` is appended to it.
pub(crate) fn entering(
    code: &[&'static str],
    ran: &[u8],
    maze: &Maze,
    edge: Edge,
    [before, after]: [&str; 2],
) -> Explanation {
    // The cell that was just entered was fresh too, before this step opened `edge`.
    let fresh = maze.grid().sides_to(edge.from, |to| maze.open(to).is_empty()) | edge.side;
    let pick = pick_of(fresh.len(), "fresh neighbour", "fresh neighbours");
    Explanation::new(code, ran, &format!("{before} opens the wall to {pick}.{after}"))
        .among(maze, edge.from, fresh)
}

pub(crate) fn backtracker(step: Step, maze: &Maze, stack: usize) -> Explanation {
    const CODE: &[&str] = &[
        "put a first cell on the stack",
        "while the stack is not empty:",
        "  look at the cell on top",
        "  if it has fresh neighbours:",
        "    open to a random one, and stack it",
        "  else take it off the stack",
    ];
    match step {
        Step::Link(edge) => {
            entering(CODE, &[1, 2, 3, 4], maze, edge, ["The cell on top of the stack", " That goes on top."])
        }
        Step::Leave(_) => Explanation::new(
            CODE,
            &[1, 2, 5],
            "This cell has no fresh neighbour, so it comes off the stack and the work backs up.",
        ),
        _ => Explanation::new(CODE, &[0], "A random cell is the first on the stack."),
    }
    .storing("Stack", stack)
}

/// The sentence to append for an edge that is a seam, a tunnel or a stair.
pub(crate) fn of_kind(kind: EdgeKind) -> &'static str {
    match kind {
        EdgeKind::Flat => "",
        EdgeKind::Seam => " These two cells meet at the seam.",
        EdgeKind::Tunnel => " The way between these two cells is a tunnel, under a third.",
        EdgeKind::Stair => " The way between these two cells is a stair.",
    }
}

/// The sentence to append when the pseudocode speaks of rows but the grid has rings.
pub(crate) fn of_rows(explanation: &Explanation, grid: &Grid) -> &'static str {
    let has_rings = grid.tiling() == Some(Tiling::Polar);
    if has_rings && explanation.code.iter().any(|line| line.contains(" row")) {
        " Here a row is a ring, and up is inward."
    } else {
        ""
    }
}

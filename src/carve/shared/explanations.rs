//! The explanations that several algorithms share.

use crate::grid::{Edge, EdgeKind, Grid, Tiling};
use crate::maze::{Explanation, Maze, Step};

pub(crate) const ALREADY_JOINED: &str =
    "These two cells are already joined, so this wall stays: opening it would make a loop.";

/// `its only way up` or `one of its 3 ways up, picked at random`.
pub(crate) fn pick_of(count: u32, one: &str, many: &str) -> String {
    if count == 1 {
        format!("its only {one}")
    } else {
        format!("one of its {count} {many}, picked at random")
    }
}

/// Explains a step into an unvisited neighbour. `subject` begins the sentence.
pub(crate) fn entering(
    code: &[&'static str],
    ran: &[u8],
    maze: &Maze,
    edge: Edge,
    subject: &str,
) -> Explanation {
    // The cell that was just entered was unvisited too, before this step opened `edge`.
    let fresh = maze.grid().sides_to(edge.from, |to| maze.open(to).is_empty()) | edge.side;
    let pick = pick_of(fresh.len(), "unvisited neighbour", "unvisited neighbours");
    Explanation::new(code, ran, &format!("{subject} carves to {pick}.")).among(maze, edge.from, fresh)
}

pub(crate) fn backtracker(step: Step, maze: &Maze, stack: usize) -> Explanation {
    const CODE: &[&str] = &[
        "put a starting cell on the stack",
        "while the stack is not empty:",
        "  look at the cell on top",
        "  if it has an unvisited neighbour:",
        "    carve to one, and put that on top",
        "  otherwise take the cell off the stack",
    ];
    match step {
        Step::Link(edge) => entering(CODE, &[1, 2, 3, 4], maze, edge, "The cell on top of the stack"),
        Step::Leave(_) => Explanation::new(
            CODE,
            &[1, 2, 5],
            "This cell has no unvisited neighbour, so we take it off the stack and go back one cell.",
        ),
        _ => Explanation::new(CODE, &[0], "We pick a random cell to start from, and put it on the stack."),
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
